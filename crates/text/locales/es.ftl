boot-language-name = Español
boot-unsupported = Fourfold necesita JavaScript y WebAssembly, en Chrome 108, Firefox 121, Safari 16.4 o posterior.
boot-crash-title = Algo salió mal
boot-crash = Fourfold no pudo continuar. Tus partidas están guardadas y volverán al recargar.
boot-reload = Recargar
boot-export = Exportar mis partidas
boot-unreachable-title = Sin conexión
boot-unreachable = No se pudo cargar Fourfold. Revisa tu conexión.
name-connect-four = Conecta 4
name-twenty48 = 2048
title-home = Fourfold: Conecta 4 y 2048
title-page = { $page } · Fourfold
home-headline = Dos clásicos, listos cuando quieras
heading-review = Revisión de { $game }
heading-replay = Repetición de { $game }
heading-drills = Repasos de { $game }
heading-analysis = Análisis de { $game }
heading-live = { $game } con amigos
heading-puzzle = Acertijo de Conecta 4
heading-daily = 2048 diario
heading-calendar = Calendario
heading-past-games = Historial
heading-practice = Práctica de hoy
heading-learn = Aprender
heading-not-found = Página no encontrada
no-such-page = No hay ninguna página en esta dirección.
go-to-the-games = Ir a los juegos
menu = Menú
site-links = Páginas
settings = Ajustes
open-or-import = Abrir o importar
move-to-device = Pasar a otro dispositivo
keyboard-shortcuts = Atajos de teclado
loading = Cargando…
not-loaded = No se pudo cargar. Revisa tu conexión.
retry = Reintentar
close = Cerrar
dismiss = Descartar
link = Enlace
link-copied = Enlace copiado. Pégalo en cualquier chat.
copy-this-link = Copia este enlace
new-game = Nuevo juego
undo = Deshacer
redo = Rehacer
hint = Pista
share = Compartir
review = Revisar
result = Resultado
play-again = Otra vez
options = Opciones
rules = Reglas

engine-downloading = Descargando el motor, solo esta vez: { $megabytes } MB
engine-download = Descarga
engine-unreachable = No se pudo cargar el motor. Revisa tu conexión.
engine-outdated = Hay una versión nueva del motor. Actualiza la página para usarla.
engine-stopped = El motor se detuvo de repente.
engine-data-damaged = Los datos del motor llegaron dañados.
engine-illegal-game = Esta partida no es posible según las reglas.
engine-game-over = La partida terminó.
engine-unsupported = El motor no puede hacer eso en esta partida.

board = Tablero
cell-empty = vacía
cell-disc =
    { $side ->
        [red] roja
       *[yellow] amarilla
    }{ $winning ->
        [yes] , ganadora
       *[no] { "" }
    }
column-button = Columna { $column }
column-button-valued = Columna { $column }, { $value } { $detail }
value-win = Gana
value-loss = Pierde
value-draw = Empata
value-in = en { $moves }
value-estimated =
    { $leaning ->
        [poor] Mala
        [good] Buena
       *[even] Neutra
    }
value-estimate = aprox.
said-took-back-column = Se deshizo la jugada en la columna { $column }.
said-column-full = La columna { $column } está llena.
said-dropped =
    { $side ->
        [red] Rojo
       *[yellow] Amarillo
    } jugó en la columna { $column }, fila { $row }.
said-empty-board =
    { $side ->
        [red] Tablero vacío; empieza Rojo.
       *[yellow] Tablero vacío; empieza Amarillo.
    }
slide-button =
    { $direction ->
        [left] Deslizar a la izquierda
        [up] Deslizar hacia arriba
        [right] Deslizar a la derecha
       *[down] Deslizar hacia abajo
    }
help-discs = Elige columna. Gana con cuatro en línea.
help-tiles = Desliza o usa las flechas. Une fichas iguales.

replay = Revivir
update = Actualizar
update-ready = Hay una versión nueva.
how-to-play = Cómo se juega
said-hint = Pista: { $hint }
status-you-win = ¡Ganaste!
help-bring-back = Partida nueva. «Retomar» te lleva a la anterior.
way-back-own = Mi partida
way-back-replaced = Retomar
way-back-result = Restaurar
help-restore-result = Deshacer cuenta como ayuda. «Restaurar» lo anula.
way-back-other = Otra partida
way-back-daily = Partida diaria

opponent = Rival
opponent-here = 2 jugadores
opponent-computer = Máquina
match-score = Marcador
match-draws =
    { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }
player-you = Tú
player-friend = Amigo
player-colour =
    { $side ->
        [red] Rojo
       *[yellow] Amarillo
    }
level-name =
    { $level ->
        [rookie] Novato
        [beginner] Aprendiz
        [casual] Amateur
        [club] Veterano
        [expert] Experto
       *[perfect] Perfecto
    }
character-name =
    { $level ->
        [rookie] Pío
        [beginner] Trébol
        [casual] Musgo
        [club] Bruno
        [expert] Brasa
       *[perfect] Sabio
    }
level-line =
    { $level ->
        [rookie] Para los pequeños. Conecta cuatro, pero suele olvidar bloquearte.
        [beginner] No planea nada, y te bloquea más o menos la mitad de las veces.
        [casual] Prevé una jugada y cae ante dos amenazas a la vez.
        [club] Ve las trampas sencillas y tiende algunas.
        [expert] Planea a fondo y rara vez falla.
       *[perfect] Calcula hasta el final, y solo estima si eso tarda demasiado.
    }
whom-to-play = ¿Con quién quieres jugar?
ladder-results = { $wins } de { $games } ganadas
status-your-turn = Te toca
status-friends-turn = Le toca a tu amigo
status-thinking = { $name } piensa
status-name-to-move = Juega { $name }
status-colour-to-move =
    { $side ->
        [red] Juega Rojo
       *[yellow] Juega Amarillo
    }
status-you-are =
    { $side ->
        [red] Eres Rojo
       *[yellow] Eres Amarillo
    }
status-name-wins = Gana { $name }
status-friend-wins = Gana tu amigo
status-colour-wins =
    { $side ->
        [red] Gana Rojo
       *[yellow] Gana Amarillo
    }
status-draw = Empate
help-threat = Ojo: tres en línea. Bloquea la columna { $column }.
help-threats = Ojo: puede conectar cuatro en la columna { $others } o { $last }.
picture-hint-win = Gana aquí
picture-hint-block = Bloquea aquí
picture-hint-try = Prueba aquí
said-picture-hint = Pista: { $words }, en la columna { $column }.
help-seeking-column = Buscando la mejor columna…
help-valuing-columns = Calculando cada columna…
help-estimate = Faltó tiempo: esa jugada fue una estimación.
help-link-move = Haz tu jugada y envíala como enlace.
help-link-differs = Una jugada no coincide con tu partida. Si sigues, se guardan ambas.
try-opponent = Probar { $name }
result-you-beat = ¡Venciste a { $name }!
result-won =
    { $helped ->
        [yes] Cuatro en línea, con ayuda.
       *[no] Cuatro en línea.
    }
result-lost = Revisa qué pasó.
result-moves =
    { $moves ->
        [one] jugada
       *[other] jugadas
    }
result-quickest =
    { $moves ->
        [one] jugada: la victoria más rápida
       *[other] jugadas: la victoria más rápida
    }
result-slower =
    { $moves ->
        [one] jugada; el récord es { $quickest }
       *[other] jugadas; el récord es { $quickest }
    }
result-wins-of = { $wins } de { $games }
result-games-won = ganadas por ti
result-board-full = Tablero lleno, y nadie conectó cuatro.
result-resigned = La partida acabó antes de tiempo.

score = Puntos
best = Récord
best-assisted = Récord con ayuda
clock = Reloj
moves-made =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
status-game-over = Fin de la partida
status-won-and-over = ¡Ganaste! Fin de la partida
aim-tile = Llega a { $tile }
aim-daily = Diario { $day }
aim-to-beat = Supera { $target }
aim-beaten = ¡Superaste { $target }!
help-daily = En esta fecha, todos tienen las mismas fichas.
help-same-tiles = Con este enlace, todos reciben las mismas fichas.
help-play-on = Juega y esta partida será tuya. La anterior se guarda.
help-seeking-move = Buscando la mejor jugada…
said-slide =
    { $direction ->
        [left] Izquierda
        [up] Arriba
        [right] Derecha
       *[down] Abajo
    }{ $merged ->
        [yes] { " " }formó { $made }
       *[no] { "" }
    }; nuevo { $tile } en la fila { $row }, columna { $column }.
said-took-back-slide =
    { $direction ->
        [left] Se deshizo Izquierda.
        [up] Se deshizo Arriba.
        [right] Se deshizo Derecha.
       *[down] Se deshizo Abajo.
    }
said-nothing-slides = Nada se mueve en esa dirección.
said-new-board = Tablero nuevo.
said-points = Puntos: { $points }.
autoplay = Automático
feat-goal = ¡Llegaste a { $tile }!
feat-first-tile = ¡Tu primer { $tile }!
feat-new-best = ¡Nuevo récord!
feat-challenge = ¡Superaste los puntos de tu amigo!
past-race =
    { $result ->
        [won] Carrera ganada
        [lost] Carrera perdida
       *[drawn] Carrera empatada
    }
past-race-with =
    { $result ->
        [won] Carrera ganada contra { $name }
        [lost] Carrera perdida contra { $name }
       *[drawn] Carrera empatada con { $name }
    }
result-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
result-above-best =
    { $assisted ->
        [yes] { $gap } sobre tu récord con ayuda
       *[no] { $gap } sobre tu récord previo
    }
result-below-best =
    { $assisted ->
        [yes] A { $gap } de tu récord con ayuda
       *[no] A { $gap } de tu récord
    }
result-is-best =
    { $assisted ->
        [yes] Tu récord con ayuda
       *[no] Tu récord hasta ahora
    }
result-given-tiles = Con fichas dadas no hay récord
result-place = N.º { $place }
result-of-games =
    { $assisted ->
        [yes] de tus { $games } partidas con ayuda
       *[no] de tus { $games } partidas
    }
result-average = es tu media
result-top-tile = Máxima
keep-going = Seguir jugando
share-result = Compartir resultado
same-tiles-again = Mismas fichas
race = Carrera

standings = Posiciones
standings-today = Partida diaria de hoy
standings-today-and-week = Hoy y lo que va de semana
standings-week = Total de los últimos 7 días
standing-own = { $name } (tú)
standing-assisted = con ayuda
standing-so-far = en curso
standings-remove = Quitar a { $name }
standings-removed = { $name } ya no está en tu tabla de posiciones.

size = Tamaño
sounds = Sonidos
invite-a-friend = Invitar a un amigo
open-in-analysis = Abrir en el tablero de análisis
level = Nivel
who-starts = Quién empieza
starter-name =
    { $starter ->
        [you] Tú
        [computer] La máquina
       *[turns] Por turnos
    }
name-of-player =
    { $side ->
        [red] Nombre de Rojo
       *[yellow] Nombre de Amarillo
    }
warn-of-three = Avisar si hay tres en línea
show-column-values = Análisis: ver el resultado de cada columna
name-corrected = { $old } pasa a llamarse { $new } y conserva el marcador.
name-new-player = { $new } es otra persona, con su propio marcador.
name-someone-else = No, es otra persona
name-same-person = No, es la misma
new-match = Marcador a cero
show-clock = Reloj y contador de jugadas
daily-game = Partida diaria
sprint = Sprint

rules-discs-aim = Por turnos, cada jugador suelta una ficha en una columna. Gana el primero que conecta cuatro en línea: en horizontal, vertical o diagonal. Si el tablero se llena, es empate.
rules-discs-input = Toca una columna, haz clic en ella o pulsa su número. Con las flechas apuntas, y con Enter o Espacio sueltas la ficha.
rules-discs-opponents = En Opciones, elige con quién juegas: alguien a tu lado, la máquina o un amigo a distancia.
rules-tiles-moves = Cada jugada desliza todas las fichas hasta donde puedan llegar. Dos fichas iguales que chocan se unen en una, y su número se suma a tus puntos. Luego aparece un 2 o, una de cada diez veces, un 4.
rules-tiles-aim = Forma la ficha 2048 para ganar (una menor en los tableros más pequeños) y sigue si quieres. La partida termina cuando ya nada puede moverse.
rules-tiles-input = Desliza o arrastra, o usa las flechas, WASD o HJKL.
rules-tiles-assisted = Si deshaces una jugada, pides una pista o usas el modo automático, la partida se marca «con ayuda» y cuenta para un récord aparte.
rules-learn = Hacer una lección

home-intro = Sin cuenta ni anuncios. Funciona sin conexión.
home-pitch-discs = Gana con cuatro en línea
home-pitch-tiles = Desliza las fichas, une los números
home-play-alone = Jugar a solas
home-continue = Continuar
home-unfinished =
    { $games ->
        [one] { $games } partida en curso
       *[other] { $games } partidas en curso
    }
home-play-computer = Contra la máquina
home-play-friend = Con un amigo aquí
home-play-far-away = Con un amigo a distancia
today = Hoy
today-your-move = Te toca
today-send-move = Envía tu jugada
today-link-game =
    { $moves ->
        [one] Con un amigo, tras { $moves } jugada
       *[other] Con un amigo, tras { $moves } jugadas
    }
today-practice =
    { $done ->
        [0] Unos ejercicios cortos
       *[other] Hechos: { $done } de { $tasks }
    }
today-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
today-open-calendar = Abrir el calendario
today-no-streak = Juega el 2048 diario y empieza una racha
today-tiles-new = Las mismas fichas para todos
today-tiles-begun =
    { $points ->
        [one] Llevas { $points } punto
       *[other] Llevas { $points } puntos
    }
today-tiles-done =
    { $points ->
        [one] Hecho: { $points } punto
       *[other] Hecho: { $points } puntos
    }{ $assisted ->
        [yes] , con ayuda
       *[no] { "" }
    }
today-puzzle = Acertijo diario
today-puzzle-new = Encuentra la jugada en Conecta 4
today-puzzle-solved = Resuelto
risk-heading = Protege tus partidas
risk-about = Este navegador puede borrar tus partidas si tardas en volver. Guarda una copia o instala Fourfold desde el menú del navegador. En un iPhone o iPad, importa luego la copia en la app.
unreadable-export = Guardar una copia

link-cannot-be-opened = No se puede abrir este enlace. { $cause }.
storage-blocked =
    { $losing ->
        [yes] Este navegador bloquea el almacenamiento, así que tus partidas se perderán al cerrar la página.
       *[no] La base de datos de este navegador no funciona, así que las partidas no se guardan en ella y no se pueden mostrar las anteriores.
    }
storage-full =
    { $losing ->
        [yes] No queda espacio y las jugadas nuevas no se están guardando.
       *[no] No queda espacio: las jugadas nuevas no se guardan con tus otras partidas, y pronto dejarán de guardarse del todo.
    } Exporta, luego elimina partidas del historial y vacía la papelera.
storage-no-settings = Este navegador no permite guardar los ajustes, así que los cambios que hagas en ellos se perderán.
storage-damaged =
    { $kind ->
        [setting] Un ajuste está dañado
        [best] Un récord está dañado
        [game] Una partida guardada está dañada
        [moves] Una partida guardada está dañada
        [current] Una partida guardada está dañada
       *[other] Parte de tu progreso está dañada
    } y no se puede leer. Se deja como está, y sus cambios no se guardan.
storage-newer =
    { $kind ->
        [setting] Un ajuste
        [best] Un récord
        [game] Una partida guardada
        [moves] Una partida guardada
        [current] Una partida guardada
       *[other] Parte de tu progreso
    } viene de una versión más nueva y no se puede leer. Se deja como está, y sus cambios no se guardan.
storage-export = Exportar

input-not-a-move = La jugada { $number } es «{ $found }», que no es una jugada
input-move-after-end = La jugada { $number } llega cuando la partida ya terminó
input-too-many-moves = Una partida puede tener como máximo un millón de jugadas
input-two-values = El enlace da dos valores distintos para { $name }
input-wanted-number = En el enlace, { $name } debe ser un número entero, no «{ $found }»
input-wanted-seed = En el enlace, { $name } debe ser un número entero de 0 a 18446744073709551615, no «{ $found }»
input-wanted-date = En el enlace, { $name } debe ser una fecha como 2027-01-31, no «{ $found }»
input-wanted-id = En el enlace, { $name } debe ser el identificador de una partida, no «{ $found }»
input-wanted-one-of = En el enlace, { $name } debe ser { $others } o { $last }, no «{ $found }»
input-missing = Le falta { $name }
input-unknown-name = «{ $name }» no significa nada en un enlace a este juego
input-no-game = El enlace no contiene ninguna partida
input-unknown-game = No hay ningún juego llamado «{ $name }»
input-cursor-past-end = Indica más jugadas hechas de las que contiene

input-column-full = La jugada { $number } cae en la columna { $column }, que está llena
input-column-off-board = La jugada { $number } cae en la columna { $column }, pero el tablero tiene { $columns } columnas
input-column-zero = La jugada { $number } es la columna 0, pero las columnas se cuentan desde 1
input-not-a-column = La jugada { $number } es «{ $found }», que no es una columna
input-number-among-letters = La jugada { $number } es el número { $found }, pero la lista nombra las columnas con letras
input-letter-among-numbers = La jugada { $number } es la letra { $found }, pero la lista nombra las columnas con números
input-wrong-row = La jugada { $number } es { $stated }, pero esa ficha caería en { $lands }
input-list-too-long = Es demasiado largo para ser una partida de Conecta 4
input-word-in-list = «{ $found }» no es una columna. Escribe solo las jugadas
input-score-in-list = «{ $found }» parece un resultado. Escribe solo las jugadas
input-discs-size-unreadable = Escribe el tamaño como columnas x filas, por ejemplo 7x6
input-discs-size-out-of-range = Un tablero tiene de 4 a 9 columnas y de 4 a 7 filas; con 9 columnas, 6 filas como máximo

input-move-changes-nothing =
    La jugada { $number } es { $direction ->
        [left] Izquierda
        [up] Arriba
        [right] Derecha
       *[down] Abajo
    }, que no cambia nada
input-not-a-direction = La jugada { $number } es «{ $found }», pero las jugadas son L (izquierda), U (arriba), R (derecha) y D (abajo)
input-tiles-size = Un tablero tiene de 2 a 6 columnas y filas, y se escribe 5 o 4x3
input-cell-count = El número de casillas, { $cells }, no forma un cuadrado de 2×2 a 6×6. Escribe el tablero por filas
input-not-a-tile = En la fila { $row }, columna { $column }, hay un { $value }, pero las fichas son 2, 4, 8, 16, etcétera
input-tile-too-large = En la fila { $row }, columna { $column }, hay un { $value }, más de lo que se puede alcanzar en una partida
input-no-tiles = El tablero no tiene fichas
input-uneven-rows = La fila { $row } mide { $cells }, pero la fila 1 mide { $first }. Escribe 0 en cada casilla vacía
input-not-a-cell = La fila { $row } contiene «{ $found }», que no es una ficha
input-board-too-long = Es demasiado largo para ser un tablero de 2048
input-size-disagrees = El tamaño no coincide con el tablero
input-score-too-large = Son más puntos de los que se pueden lograr en una partida
input-daily-has-own-tiles = Una partida diaria tiene su propia semilla y su propio tablero
input-sprint-has-own-tiles = Un sprint tiene su propia semilla y su propio tablero
input-sprint-tile = Un sprint necesita una ficha de 128 o más que se pueda formar en su tablero
input-moves-twice = El enlace trae las jugadas dos veces
input-moves-without-seed = El enlace tiene jugadas, pero le falta la semilla para jugarlas
input-packed-damaged = Las jugadas comprimidas del enlace están dañadas
input-packed-cut-short = El enlace está cortado y le faltan jugadas
input-scores-damaged = Las puntuaciones del enlace están dañadas o cortadas. Pídelo otra vez
input-tiles-damaged = La lista de fichas nuevas está dañada

c4-side =
    { $side ->
        [red] Rojo
       *[yellow] Amarillo
    }
c4-forced-win =
    { $you ->
        [yes] { $moves ->
            [one] Puedes ganar en tu próxima jugada.
           *[other] Ganas por fuerza en { $moves } jugadas.
        }
       *[no] { $moves ->
            [one] { $side } puede ganar en una jugada.
           *[other] { $side } gana por fuerza en { $moves } jugadas.
        }
    }
c4-level = Sin errores, es empate.
c4-hint-four = La columna { $column } conecta cuatro y gana.
c4-hint-blocks = Bloquea en la columna { $column }.
c4-hint-blocks-one = La columna { $column } bloquea una amenaza, pero hay otra en la { $other }.
c4-hint-two-threats = La columna { $column } crea dos amenazas y solo se puede bloquear una.
c4-hint-threatens = La columna { $column } crea una amenaza y obliga a bloquear en la { $block }.
c4-hint-later-threat = La columna { $column } crea una amenaza futura.
c4-hint-quickest = La columna { $column } es la que gana más rápido.
c4-hint-level = La columna { $column } conserva el empate.
c4-hint-longest = La columna { $column } resiste más.
c4-hint-strongest = La columna { $column } parece mejor.
c4-hint-estimate = Es una estimación: la posición no se resolvió a tiempo.

live-game-with = { $game } con { $name }
live-game-with-a-friend = { $game } con un amigo
live-invitation-open = Aún no ha entrado nadie
live-waiting-for-friend = Esperando a un amigo
live-not-sent = Aún sin enviar
live-answer-wanted = Espera tu respuesta
live-see-result = Mira cómo acabó
live-race-is-on = Carrera en marcha

### Fetched on need

swipe-name = { $direction ->
    [L] Izquierda
    [U] Arriba
    [R] Derecha
   *[D] Abajo
}
edge-name = { $wall ->
    [L] columna izquierda
    [U] fila superior
    [R] columna derecha
   *[D] fila inferior
}
merit-only-move = { $way } es la única jugada.
merit-leaves-corner = { $forced ->
    [yes] { $way } es lo mejor. Toda jugada saca tu { $tile } de su esquina.
   *[no] { $way } saca tu { $tile } de su esquina, pero quedarse es más arriesgado.
}
merit-avoids-end = { $way } es segura, salga lo que salga. Con otra jugada podrías perder.
merit-takes-corner = { $way } lleva tu { $tile } a una esquina.
merit-merges = { $way } une dos { $tile }.
merit-merges-in-corner = { $way } une dos { $tile } y mantiene tu { $top } en su esquina.
merit-lines-up = { $way } prepara la unión de dos { $tile }.
merit-lines-up-in-corner = { $way } prepara la unión de dos { $tile } y mantiene tu { $top } en su esquina.
merit-locks-edge = { $way } llena la { $edge }, que ya no puede alejarse de la esquina.
merit-keeps-corner = { $way } mantiene tu { $tile } en su esquina.
merit-safest = { $way } deja el menor riesgo de atasco.
swipe-rating = { $rating ->
    [advised] la mejor
    [as-good] igual
    [worse] peor
    [leaves-corner] sin esquina
   *[much-worse] mucho peor
}
swipe-moves-nothing = no mueve
swipes-compared = Comparación de las jugadas
swipe-risk = { $percent ->
    [100] pierdes
   *[other] riesgo { $percent }%
}
best-time = récord { $time }
feat-time = { $tile } en { $time }. Tu récord es { $best }.
feat-best-time = { $tile } en { $time }, tu mejor tiempo.
said-autoplay = Modo automático en marcha. Pulsa cualquier tecla para jugar tú.
autoplay-play = Iniciar
autoplay-pause = Pausar
autoplay-step = Un paso
autoplay-speed =
    { $speed ->
        [slow] Ritmo: lento
        [steady] Ritmo: medio
        [fast] Ritmo: rápido
       *[flat-out] Ritmo: máximo
    }
autoplay-close = Cerrar el modo automático
sprint-aim = Sprint a { $tile }
sprint-time = Tiempo
sprint-tile = Ficha objetivo
sprint-help = El reloj arranca con tu primer movimiento.
sprint-rules = El reloj corre desde tu primer movimiento hasta que formas la ficha, aunque la página esté oculta. No hay deshacer, pistas ni juego automático. Un intento pasa a tu historial al formar el 128.
sprint-restart = Reiniciar
sprint-again = Otra vez
sprint-leave = Salir del sprint
sprint-finished = ¡Meta!
sprint-made = { $tile } en { $time }
sprint-gap =
    { $way ->
        [ahead] { $gap } por delante de tu mejor intento
        [behind] { $gap } por detrás de tu mejor intento
       *[level] Igual que tu mejor intento
    }
said-split = { $tile } en { $time }.
said-split-gap = { $tile } en { $time }. { $gap }.
sprint-first-time = Tu mejor tiempo hasta ahora
sprint-new-best = Nuevo récord, por { $gap }
sprint-stuck = Sin salida antes del { $tile }
sprint-given-up = Abandono antes del { $tile }
sprint-helped = Este intento tuvo ayuda, así que no marca tiempo.
message-sprint = Un sprint de 2048 en { $size }: formé el { $tile } en { $time }. ¿Puedes superarlo?

your-name = Tu nombre
standings-lead =
    { $you ->
        [yes] Vas ganando por { $gap }.
       *[no] { $name } va ganando por { $gap }.
    }
standings-place = N.º { $place } de { $count }
challenge-won = ¡Ganaste por { $gap }!
challenge-earlier-stands = Valen tus { $points }
challenge-tied = Empataste el reto
challenge-lost = Perdiste por { $gap }
message-assisted = { $message } (con ayuda)
message-so-far = Por ahora: { $message }
message-challenge =
    { $points ->
        [one] Con mis mismas fichas, ¿puedes superar { $points } punto?
       *[other] Con mis mismas fichas, ¿puedes superar { $points } puntos?
    }
message-daily = 2048 diario de Fourfold, { $day }
message-score =
    { $points ->
        [one] { $points } punto, ficha máxima { $tile }
       *[other] { $points } puntos, ficha máxima { $tile }
    }
message-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }

language = Idioma
language-of-browser = El del navegador
language-failed = No se pudo descargar ese idioma. Comprueba tu conexión.
theme = Tema
theme-name =
    { $theme ->
        [light] Claro
        [dark] Oscuro
       *[system] Sistema
    }
animation-speed = Velocidad de animación
animation-speed-name =
    { $speed ->
        [slow] Lenta
        [fast] Rápida
        [instant] Inmediata
       *[normal] Normal
    }
haptics = Vibración
single-key-shortcuts = Atajos de una sola tecla
export-everything = Exportar todo
small-print = Tus partidas se guardan en este dispositivo. 2048 es una creación de Gabriele Cirulli. Conecta 4 es una marca de Hasbro.

move-here-heading = En este dispositivo
move-here = Todas tus partidas y tu progreso van en un solo archivo. También se quedan aquí.
move-send = Enviar el archivo
move-save = Guardar el archivo
move-there-heading = En el otro dispositivo
move-there = Abre { $address } y elige «Abrir o importar» y luego «Importar un archivo». Las partidas se añaden a las que ya haya allí.

keys-digits = 1 a 9
keys-drop-in-column = Soltar en esa columna
keys-aim = Apuntar
keys-enter = Enter, Espacio
keys-drop = Soltar
keys-arrows = Flechas, WASD, HJKL
keys-slide = Deslizar
keys-restart = Reiniciar un sprint
keys-steps = ← →, Inicio, Fin
keys-step = Recorrer la partida
keys-escape = Esc
keys-back = Volver a la partida
keys-everywhere = En todas partes
keys-undo = Ctrl o ⌘ + Z
keys-redo = Ctrl + Y, ⌘ + Mayús + Z
keys-this-list = Esta lista
keys-can-be-off = Las letras, los números y ? se pueden desactivar en Ajustes.

offline-fetch = Descargar todo para jugar sin conexión
offline-fetch-size = Descargar todo para jugar sin conexión ({ $megabytes } MB)
offline-fetching = Descargando todo para jugar sin conexión…
offline-whole = Todo está en este dispositivo y funciona sin conexión.
offline-failed = No se pudo descargar todo. Revisa tu conexión.
offline-impossible = En esta dirección, este navegador no puede guardar el sitio para usarlo sin conexión.

calendar-streak =
    { $days ->
        [0] Juega el 2048 diario en su día para empezar una racha. También puedes jugar días anteriores.
        [one] Llevas { $days } día jugando el 2048 diario. Vuelve mañana para alargar la racha.
       *[other] Llevas { $days } días seguidos jugando el 2048 diario.
    }
calendar-streak-open =
    { $days ->
        [one] Tu racha es de { $days } día.
       *[other] Tu racha es de { $days } días.
    } Juega el 2048 de hoy para mantenerla.
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-day =
    { $date }{ $played ->
        [yes] , 2048 jugado
       *[no] { "" }
    }{ $solved ->
        [yes] , acertijo resuelto
       *[no] { "" }
    }

past-show = Mostrar
past-tab-games = Historial
past-tab-records = Récords
past-tab-bin = Papelera
past-kept-here = Tus partidas se guardan solo en este dispositivo.
past-export = Exportar a un archivo
past-filter-game = Juego
past-all-games = Todos
past-filter-result = Resultado
past-filter =
    { $only ->
        [unfinished] En curso
        [finished] Acabadas
        [won] Ganadas
       *[any] Todas
    }
past-none-found = No tienes partidas así. Elige otro filtro.
past-show-more = Mostrar más
past-no-games = Aún no hay partidas
past-no-games-about = Aquí se guardan tus partidas, para continuarlas, verlas o revisarlas.
past-play = Jugar a { $game }
past-resume = Continuar
past-review = Revisar
past-replay = Ver partida
past-share = Compartir
past-delete = Eliminar
past-more = Más
past-select = Seleccionar
past-delete-ticked =
    { $games ->
        [one] Eliminar { $games } partida
       *[other] Eliminar { $games } partidas
    }
past-delete-all = Eliminar todas ({ $games })
past-damaged = Esa partida está dañada y no se puede abrir. Se deja como está.
past-deleted =
    { $games ->
        [one] Partida eliminada.
       *[other] { $games } partidas eliminadas.
    }
past-undo = Deshacer
past-your-move = Te toca

past-bin-empty = La papelera está vacía
past-bin-about =
    { $days ->
        [one] Una partida eliminada se puede restaurar durante { $days } día.
       *[other] Una partida eliminada se puede restaurar durante { $days } días.
    } Sigue contando para tus récords y tu racha, incluso después.
past-days-left =
    { $days ->
        [one] Queda { $days } día
       *[other] Quedan { $days } días
    }
past-restore = Restaurar
past-restored =
    { $games ->
        [one] Partida restaurada.
       *[other] { $games } partidas restauradas.
    }
past-not-restored =
    { $games ->
        [one] No se pudo restaurar { $games } partida porque se borró para siempre.
       *[other] No se pudieron restaurar { $games } partidas porque se borraron para siempre.
    }
past-empty-bin = Vaciar la papelera
past-empty-bin-confirm =
    { $games ->
        [one] ¿Borrar esta partida para liberar espacio?
       *[other] ¿Borrar estas { $games } partidas para liberar espacio?
    } No se puede deshacer.
past-keep-them = Cancelar
past-erase = Borrar para siempre

unreadable-items =
    { $items ->
        [one] No se puede leer { $items } elemento guardado.
       *[other] No se pueden leer { $items } elementos guardados.
    } Al exportar obtienes una copia de todo, tal como está guardado.
unreadable-clear = Borrar lo que no se puede leer
unreadable-confirm = Antes, comprueba que tu copia se guardó. Lo que borres no se podrá recuperar.
unreadable-clear-for-good = Borrar para siempre

past-unfinished =
    { $moves ->
        [one] En curso, tras { $moves } jugada
       *[other] En curso, tras { $moves } jugadas
    }
past-drawn = Empate
past-won-by =
    { $moves ->
        [one] { $name } ganó en { $moves } jugada
       *[other] { $name } ganó en { $moves } jugadas
    }
past-against =
    { $result ->
        [won]
            { $moves ->
                [one] Venciste a { $name } en { $moves } jugada
               *[other] Venciste a { $name } en { $moves } jugadas
            }
        [lost]
            { $moves ->
                [one] Perdiste contra { $name } en { $moves } jugada
               *[other] Perdiste contra { $name } en { $moves } jugadas
            }
       *[drawn] Empataste con { $name }
    }
past-against-friend =
    { $result ->
        [won]
            { $moves ->
                [one] Ganaste en { $moves } jugada
               *[other] Ganaste en { $moves } jugadas
            }
        [lost]
            { $moves ->
                [one] Perdiste en { $moves } jugada
               *[other] Perdiste en { $moves } jugadas
            }
       *[drawn] Empate
    }
past-two-players = Conecta 4 en { $size }, dos jugadores
past-named-players = Conecta 4 en { $size }, { $red } contra { $yellow }
past-computer = Conecta 4 en { $size }, contra { $name }
past-played-on = Conecta 4 en { $size }, contra { $name } desde la jugada { $number }
past-with-friend = Conecta 4 en { $size }, con un amigo
past-with-name = Conecta 4 en { $size }, con { $name }
past-helped = Con ayuda
past-one-helped = { $name } tuvo ayuda
past-resigned = Final anticipado

past-points =
    { $over ->
        [yes]
            { $points ->
                [one] { $points } punto
               *[other] { $points } puntos
            }
       *[no]
            { $points ->
                [one] { $points } punto, en curso
               *[other] { $points } puntos, en curso
            }
    }
past-tiles = 2048 en { $size }, ficha máxima { $tile }
past-daily = Diario { $day }
past-daily-again = Otro intento del { $day }
past-challenge =
    { $result ->
        [won] Reto de { $target } superado
        [drawn] Reto de { $target } empatado
        [lost] Reto de { $target } no superado
       *[open] Reto: superar { $target }
    }
past-assisted = Con ayuda

records-connect-four = Conecta 4 en { $size }
records-ladder = Contra la máquina
records-two-players = Dos jugadores
records-friends = Con amigos a distancia
records-played = Partidas
records-won = Ganadas
records-lost = Perdidas
records-red-won = Ganó Rojo
records-yellow-won = Ganó Amarillo
records-quickest-win = Victoria más rápida
records-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
records-not-played = Aún sin jugar
records-tally = Ganadas { $won } · Empates { $drawn } · Perdidas { $lost }
records-helped-wins =
    { $wins ->
        [one] { $wins } victoria con ayuda
       *[other] { $wins } victorias con ayuda
    }
records-beaten = Vencido
records-play = Jugar
records-2048 =
    { $assisted ->
        [yes] 2048 en { $size }, con ayuda
       *[no] 2048 en { $size }
    }
records-best-score = Récord
records-highest-tile = Ficha máxima
records-average = Promedio
records-no-tiles-yet = Juega una partida hasta el final y aquí verás tu promedio, tus fichas y tu tendencia.
records-play-2048 = Jugar a 2048
records-reached =
    { $games ->
        [one] Fichas logradas en { $games } partida acabada
       *[other] Fichas logradas en { $games } partidas acabadas
    }
records-share = { $percent }%
records-trend-heading = Tendencia
records-trend =
    { $way ->
        [up] Estás mejorando: en tus últimas { $games } partidas, tu promedio subió de { $before } a { $latest }.
        [down] En tus últimas { $games } partidas, tu promedio bajó de { $before } a { $latest }.
       *[level] Te mantienes: en tus últimas { $games } partidas, tu promedio es { $latest }; antes era { $before }.
    }
records-chart = Puntos en tus últimas { $games } partidas acabadas
records-chart-game = Partida
records-best-times = Tu mejor tiempo hasta cada ficha
records-sprints = Tus mejores sprints

import-refused = { $cause }. No se cambió nada.
import-too-large = Esa exportación ocupa más de 200 MB, el máximo que se puede importar
import-cut-short = No es una exportación completa de Fourfold: está cortada
import-not-json = No es una exportación completa de Fourfold: está dañada en la línea { $line }, carácter { $column }
import-wrong-field = No es una exportación completa de Fourfold: algo falta o no es del tipo correcto en la línea { $line }, carácter { $column }
import-other-format = No es una exportación de Fourfold
import-newer = Esa exportación viene de una versión más nueva de Fourfold. Actualiza y vuelve a intentarlo
import-bad-game = No se puede leer la partida { $number } de esa exportación. { $cause }
import-damaged-game = A la partida { $number } de esa exportación le falta una parte, o tiene una de tipo incorrecto
import-bad-value = La partida { $number } de esa exportación tiene un valor imposible para { $name }: «{ $found }»
import-two-values = La partida { $number } de esa exportación tiene dos valores distintos para { $name }
import-impossible-date = La partida { $number } de esa exportación tiene una fecha imposible
import-bad-record =
    { $kind ->
        [drill] A un repaso de esa exportación le falta la respuesta u otra parte
        [best] Un récord de esa exportación no es un número entero
       *[other] No se puede leer «{ $key }» en esa exportación
    }
import-blocked = Este navegador bloquea el almacenamiento, así que no hay dónde importar
import-full = No queda espacio. Elimina partidas del historial, vacía la papelera e inténtalo de nuevo
import-nothing-new = Todas las partidas de esa exportación ya estaban aquí.
import-only-records = Todas las partidas de esa exportación ya estaban aquí. Se añadieron sus récords y su progreso.
import-games =
    { $games ->
        [one] Importaste { $games } partida.
       *[other] Importaste { $games } partidas.
    }
import-games-and-drills =
    Importaste { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } y { $drills ->
        [one] { $drills } repaso
       *[other] { $drills } repasos
    }.
import-erased =
    { $games ->
        [one] Se omitió { $games } partida que borraste aquí.
       *[other] Se omitieron { $games } partidas que borraste aquí.
    }
import-restore-erased = Importar igualmente
import-not-written =
    { $items ->
        [one] El navegador se negó a guardar { $items } elemento, el último.
       *[other] El navegador se negó a guardar los últimos { $items } elementos, que son los más antiguos.
    } Conserva el archivo. Para traer el resto, elimina algunas partidas, vacía la papelera e impórtalo de nuevo.
import-unreadable =
    { $items ->
        [one] { $items } elemento no se pudo leer y quedó en el archivo.
       *[other] { $items } elementos no se pudieron leer y quedaron en el archivo.
    }

open-field = Pega un enlace, jugadas de Conecta 4 (4453), un tablero o una repetición, o suelta aquí un archivo
open-button = Abrir
open-choose-file = Importar un archivo
open-file-name = Del archivo «{ $name }»
open-others =
    { $fit ->
        [yes] { $readings ->
            [one] También se puede leer así:
           *[other] También se puede leer de estas formas:
        }
       *[no] { $readings ->
            [one] En su lugar, puedes abrir esto:
           *[other] En su lugar, puedes abrir una de estas opciones:
        }
    }
open-importing = Importando
open-problem = { $cause }.
open-discs =
    { $moves ->
        [one] Conecta 4, { $moves } jugada
       *[other] Conecta 4, { $moves } jugadas
    }
open-discs-sized =
    { $moves ->
        [one] Conecta 4, { $moves } jugada en { $columns }×{ $rows }
       *[other] Conecta 4, { $moves } jugadas en { $columns }×{ $rows }
    }
open-to-move =
    { $side ->
        [red] Juega Rojo
       *[yellow] Juega Amarillo
    }
open-won =
    { $side ->
        [red] Ganó Rojo
       *[yellow] Ganó Amarillo
    }
open-drawn = Empate
open-from-zero = Con las columnas contadas desde 0
open-from-drawing = Un orden de jugadas que lleva al dibujo
open-sign-is =
    { $side ->
        [red] «{ $sign }» es Rojo
       *[yellow] «{ $sign }» es Amarillo
    }
open-upside-down = Con el dibujo cabeza abajo
open-tiles-board =
    { $points ->
        [0] 2048, tablero de { $size }
        [one] 2048, tablero de { $size }, { $points } punto
       *[other] 2048, tablero de { $size }, { $points } puntos
    }
open-tiles-game =
    { $moves ->
        [one] 2048, { $moves } jugada,
       *[other] 2048, { $moves } jugadas,
    } { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
open-exponents = Con los números como exponentes: 1 es la ficha 2, y 3 es la 8
open-given-tiles = Sus fichas nuevas vienen dadas, así que no cuenta para el récord
open-page = La página «{ $page }»
open-export =
    { $games ->
        [0] Una exportación de Fourfold sin partidas
        [one] Una exportación de Fourfold con { $games } partida
       *[other] Una exportación de Fourfold con { $games } partidas
    }
open-export-merges = Se añade a lo que ya tienes. No se borra nada
open-passed-over = Se omitió: «{ $part }»
open-passed-over-more =
    { $parts ->
        [one] Y { $parts } línea más
       *[other] Y { $parts } líneas más
    }

open-nothing = No hay nada que abrir. Pega un enlace, una lista de jugadas o un tablero
open-too-large = Ocupa más de 20 MB, el máximo que se puede abrir
open-unreadable-file = No se pudo leer ese archivo
open-too-long = Es demasiado largo para ser un tablero o una lista de jugadas, y no es un enlace, una repetición ni una exportación
open-unknown-json = Es JSON, pero no es una exportación de Fourfold ni una partida de una app de 2048 que Fourfold conozca
open-no-moves = No contiene jugadas ni fichas
open-several-games =
    { $games ->
        [2] Son dos partidas, una en cada línea. Ábrelas de una en una
       *[other] Son { $games } partidas, una en cada línea. Ábrelas de una en una
    }
open-gaps = Tiene casillas vacías, así que no es una lista de jugadas, pero sus filas tampoco forman un tablero completo
open-numbering = Las jugadas están numeradas, pero aparece «{ $found }» donde debería ir el número { $expected }
open-uneven-row = En la fila { $row } de la lista falta o sobra una jugada
open-no-number = Las jugadas están numeradas, pero falta el número { $expected }
open-out-of-turn = La jugada { $number } es de «{ $mover }», pero los dos jugadores deben turnarse
open-third-mover = La jugada { $number } es de «{ $mover }», pero le toca a «{ $expected }»
open-ragged-drawing =
    La fila { $row } del dibujo tiene { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, pero las demás tienen { $usual }
open-not-a-disc = La fila { $row } del dibujo contiene «{ $found }», que no es la ficha de un jugador ni una casilla vacía
open-drawing-size = El dibujo es de { $columns }×{ $rows }, pero un tablero tiene de 4 a 9 columnas y de 4 a 7 filas; con 9 columnas, 6 filas como máximo
open-broken-game-state = No es un gameState de 2048 completo. Cópialo entero, desde la primera llave hasta la última
open-broken-final-board = No es una exportación completa del 2048 de andstatus. Cópiala entera, desde la primera llave hasta la última
open-replay-digit = «{ $found }» no puede formar parte de una repetición de 2048verse. Abre el archivo tal como lo guardó 2048verse, con el mismo nombre
open-replay-cut-short = Esa repetición de 2048verse está cortada
open-replay-tile = La ficha nueva n.º { $number } de esa repetición de 2048verse no es un 2 ni un 4 en una casilla vacía

diagram-floating = Una ficha de la columna { $column } está flotando, con una casilla vacía debajo
diagram-too-many =
    { $side ->
        [red] Rojo tiene demasiadas fichas: { $discs }, y Amarillo, { $others }. Se juega por turnos
       *[yellow] Amarillo tiene demasiadas fichas: { $discs }, y Rojo, { $others }. Se juega por turnos
    }
diagram-other-began =
    { $side ->
        [red] Rojo tiene una ficha más, así que tuvo que empezar Rojo
       *[yellow] Amarillo tiene una ficha más, así que tuvo que empezar Amarillo
    }
diagram-both-have-four = Los dos jugadores tienen cuatro en línea, pero la partida termina en cuanto uno lo logra
diagram-won-earlier =
    { $side ->
        [red] Rojo ya tenía cuatro en línea antes de la última ficha, así que la partida habría terminado antes
       *[yellow] Amarillo ya tenía cuatro en línea antes de la última ficha, así que la partida habría terminado antes
    }
diagram-no-order = Jugando por turnos, ningún orden de jugadas deja las fichas así
diagram-gave-up = No se encontró un orden de jugadas para este tablero en { $positions } intentos, aunque puede que exista

study-side =
    { $side ->
        [red] Rojo
       *[yellow] Amarillo
    }
study-drop =
    { $side ->
        [red] Rojo, columna { $column }
       *[yellow] Amarillo, columna { $column }
    }
study-column = la columna { $column }
study-direction =
    { $direction ->
        [L] Izquierda
        [U] Arriba
        [R] Derecha
       *[D] Abajo
    }
study-four-made =
    { $side ->
        [red] Ganó Rojo.
       *[yellow] Ganó Amarillo.
    }
study-board-full = El tablero está lleno: es empate.
study-no-move-left = No quedan jugadas.
study-find-column =
    { $side ->
        [red] Busca una columna mejor para Rojo.
       *[yellow] Busca una columna mejor para Amarillo.
    }
study-find-direction = Busca una dirección mejor.
study-move = Jugada { $number }: { $name }
study-moves = Jugadas
study-start = Inicio
study-previous = Anterior
study-next = Siguiente
study-end = Final
study-thinking = Calculando las jugadas…
study-try-again = Reintentar
study-analyse = Analizar
study-lesson = Lección: { $idea }
study-go-to-game = Ir a la partida

connect-four-idea =
    { $idea ->
        [four] Conectar cuatro y bloquear
        [centre] El centro
        [double-threat] Dos amenazas a la vez
        [under] No juegues debajo
        [stacked] Amenazas apiladas
        [forcing] Secuencias forzadas
        [parity] Filas pares e impares
       *[opening] Las primeras jugadas
    }
twenty48-idea =
    { $idea ->
        [merging] Unir fichas
        [corner] La esquina
        [three-directions] Tres direcciones
        [locked-row] Fijar una fila
        [chain] La cadena
        [buried] Liberar una ficha atrapada
        [corner-back] Recuperar la esquina
       *[finish] De 1024 a 2048
    }

review-no-game = Elige Revisar en una partida o en el historial.
review-no-moves = Esta partida aún no tiene jugadas, así que no hay nada que revisar.
review-waiting = Mirando cada jugada…
review-judging = Evaluando las jugadas
review-the-start = El inicio
review-show-line = Ver la variante
review-try-others = Probar otras jugadas
review-back = Volver a la partida
review-retry-heading = La jugada { $number }, otra vez
review-key-moments = Momentos clave
review-turning-point = Momento decisivo
review-drills =
    { $count ->
        [one] Hacer { $count } repaso
       *[other] Hacer { $count } repasos
    }
review-move = Jugada
review-move-of = Jugada { $number } de { $moves }.
story-play-out = Jugarlo
viewer-analysis = Análisis
viewer-play = Ver
viewer-pause = Pausa
viewer-speed = Velocidad
viewer-speed-name =
    { $speed ->
        [slow] Lenta
        [normal] Normal
        [fast] Rápida
       *[fastest] Máxima
    }
viewer-speed-now = Velocidad: { $speed }
viewer-score = Puntos: { $score }.
viewer-time =
    { $exact ->
        [yes] Tiempo: { $time }.
       *[no] Tiempo: aprox. { $time }.
    }
viewer-error = Se jugó: { $played }. Mejor: { $better }.
viewer-good-move = Se jugó: { $played }, una buena jugada.
viewer-find-better = Buscar una mejor
explorer-caption =
    { $games ->
        [one] Lo que jugaste aquí, en { $games } partida reciente
       *[other] Lo que jugaste aquí, en { $games } partidas recientes
    }
explorer-move = Columna
explorer-value = Con el mejor juego
explorer-chosen = Elegida
explorer-won = Ganadas
explorer-drawn = Tablas
explorer-lost = Perdidas

exercise-right = Esa es la jugada
exercise-go-on = Ahora busca la siguiente.
exercise-wrong = Esa no es
exercise-checking = Calculando lo que sigue…
exercise-shown = Esta es la solución
exercise-answer-was = La jugada correcta era { $name }.
exercise-show-answer = Ver solución
exercise-try-alone = Ahora tú
exercise-hint-cells = Mira las casillas marcadas.
exercise-hint-move = Juega { $name }.
drill-in-the-game = En la partida: { $sentence }
drill-returns =
    { $days ->
        [one] Este repaso volverá en { $days } día.
       *[other] Este repaso volverá en { $days } días.
    }
drill-solved = Este repaso ya está superado.
drills-none = No hay repasos pendientes. Tus errores en las partidas que revisas se convierten en repasos.
practice-heading = { $number } de { $tasks }: { $title }
practice-drill = De tu propia partida
practice-puzzle = Un acertijo
practice-finish = Terminar
practice-finished =
    { $daily ->
        [yes] Listo por hoy
       *[no] Ronda terminada
    }
practice-result = Has acertado { $unaided } de { $tasks } al primer intento.
practice-past-lessons = No hay repasos pendientes. Prueba un final.
practice-tomorrow = Mañana habrá una ronda nueva.
practice-play = Jugar a { $game }

analysis-damaged-link = No se puede abrir este enlace. Sus variantes no encajan con su partida.
analysis-edit = Editar
analysis-play-on = Seguir
analysis-open = Importar
analysis-lines = Variantes
analysis-main-line = Variante principal
analysis-branch = Desde la jugada { $number }: { $moves }
analysis-promote = Convertir en variante principal
analysis-cut = Eliminar desde esta jugada
analysis-deleted = Jugadas eliminadas.
analysis-replaced = Esta posición ha sustituido a otra.
analysis-bring-back = Recuperar
analysis-most-branches = Una partida puede tener como máximo { $most } variantes. Borra una para hacer sitio.
analysis-save = Guardar en el Historial
analysis-saved = Guardada en el Historial.
analysis-play-on-title = Seguir contra la máquina
analysis-your-side = Tu color
analysis-level = Nivel
analysis-start-game = Empezar
analysis-by-hand = Colocar yo cada ficha nueva
analysis-place-tile = Toca la casilla donde salió la ficha nueva.
analysis-new-tile = Ficha nueva
editor-damaged-link = No se puede abrir este enlace. Su posición no encaja en ningún tablero.

editor-cells = Casillas
editor-disc =
    { $disc ->
        [red] Columna { $column }, fila { $row }: roja
        [yellow] Columna { $column }, fila { $row }: amarilla
       *[empty] Columna { $column }, fila { $row }: vacía
    }
editor-tile =
    { $empty ->
        [yes] Fila { $row }, columna { $column }: vacía
       *[no] Fila { $row }, columna { $column }: { $tile }
    }
editor-place = Colocar
editor-erase = Borrar
editor-first = Quién empezó
editor-size-name = { $columns }×{ $rows }
editor-to-move =
    { $side ->
        [red] Juega Rojo. Elige un color y toca las casillas.
       *[yellow] Juega Amarillo. Elige un color y toca las casillas.
    }
editor-tiles-help = Elige una ficha y toca las casillas.
editor-impossible = { $why }.
editor-cancel = Cancelar
editor-clear = Vaciar
editor-done = Analizar

trial-heading = Llega a { $tile } desde aquí
trial-help = Rendirse o pedir una pista cuenta como fallo.
trial-hinted = Con una pista, este intento cuenta como fallo.
trial-reached = ¡Llegaste a { $tile }!
trial-jammed = No quedan jugadas
trial-rate =
    { $tries ->
        [one] Lo lograste en { $successes } de { $tries } intento: { $percent }%.
       *[other] Lo lograste en { $successes } de { $tries } intentos: { $percent }%.
    }
trial-engine-rate =
    { $games ->
        [one] El motor lo logró en el { $percent }% de { $games } intento.
       *[other] El motor lo logró en el { $percent }% de { $games } intentos.
    }
trial-give-up = Rendirse
trial-carry-on = Recuperar el intento
trial-goal = Meta
trial-back = Volver al análisis

c4-title-missed-four = Faltó conectar cuatro
c4-title-missed-block = Faltó bloquear
c4-title-played-under = Bajo una casilla ganadora
c4-title-spent-threat = Amenaza desperdiciada
c4-title-allowed =
    { $idea ->
        [double-threat] Permite una doble amenaza
        [stacked] Permite amenazas apiladas
        [forcing] Permite amenazas seguidas
        [deep] Trampa oculta
       *[other] Permite una amenaza duradera
    }
c4-title-missed-win =
    { $idea ->
        [double-threat] Doble amenaza omitida
        [stacked] Amenazas apiladas omitidas
        [forcing] Amenazas seguidas omitidas
        [deep] Victoria oculta
       *[other] Se ganaba esperando
    }
c4-title-opening = Jugada de apertura débil
c4-title-unexplained = Error oculto

c4-makes-four =
    { $you ->
        [yes] Juegas en la columna { $column } y conectas cuatro.
       *[no] { $side } juega en la columna { $column } y conecta cuatro.
    }
c4-played-under =
    { $reader ->
        [side] Jugaste en la columna { $played }, justo debajo de una casilla ganadora de { $rival }. Así { $rival } puede jugar encima y ganar.
        [rival] { $side } jugó en la columna { $played }, justo debajo de una casilla ganadora tuya. Así puedes jugar encima y ganar.
       *[neither] { $side } jugó en la columna { $played }, justo debajo de una casilla ganadora de { $rival }. Así { $rival } puede jugar encima y ganar.
    }
c4-spent-threat =
    { $reader ->
        [side] Jugaste en la columna { $played }, justo debajo de la casilla que necesitas para conectar cuatro. Así { $rival } puede jugar encima y bloquearla.
        [rival] { $side } jugó en la columna { $played }, justo debajo de la casilla que necesita para conectar cuatro. Así puedes jugar encima y bloquearla.
       *[neither] { $side } jugó en la columna { $played }, justo debajo de la casilla que necesita para conectar cuatro. Así { $rival } puede jugar encima y bloquearla.
    }
c4-allowed-at-once =
    { $reader ->
        [side] { $rival } jugó en la columna { $played }, lo que te permite tender una trampa en la { $first }.
        [rival] Jugaste en la columna { $played }, lo que permite a { $side } tender una trampa en la { $first }.
       *[neither] { $rival } jugó en la columna { $played }, lo que permite a { $side } tender una trampa en la { $first }.
    }
c4-allowed-forcing =
    { $reader ->
        [side] { $rival } jugó en la columna { $played }, lo que te permite hacer amenazas seguidas, empezando por la { $first }. { $rival } tiene que bloquear una y otra vez.
        [rival] Jugaste en la columna { $played }, lo que permite a { $side } hacer amenazas seguidas, empezando por la { $first }. Tienes que bloquear una y otra vez.
       *[neither] { $rival } jugó en la columna { $played }, lo que permite a { $side } hacer amenazas seguidas, empezando por la { $first }. { $rival } tiene que bloquear una y otra vez.
    }
c4-allowed-in-time =
    { $reader ->
        [side] { $rival } jugó en la columna { $played }, lo que te permite forzar la victoria.
        [rival] Jugaste en la columna { $played }, lo que permite a { $side } forzar la victoria.
       *[neither] { $rival } jugó en la columna { $played }, lo que permite a { $side } forzar la victoria.
    }
c4-sets-trap = Esa jugada tiende una trampa.
c4-starts-forcing =
    { $you ->
        [yes] Con ella empiezan las amenazas seguidas, y tienes que bloquear una y otra vez.
       *[no] Con ella empiezan las amenazas seguidas, y { $side } tiene que bloquear una y otra vez.
    }
c4-best-line =
    { $turns ->
        [one] Si los dos juegan lo mejor posible, la trampa llega un turno después.
       *[other] Si los dos juegan lo mejor posible, la trampa llega { $turns } turnos después.
    }
c4-trap-double =
    { $reader ->
        [side] Entonces puedes conectar cuatro en la columna { $left } o en la { $right }, y { $rival } solo puede bloquear una.
        [rival] Entonces { $side } puede conectar cuatro en la columna { $left } o en la { $right }, y tú solo puedes bloquear una.
       *[neither] Entonces { $side } puede conectar cuatro en la columna { $left } o en la { $right }, y { $rival } solo puede bloquear una.
    }
c4-trap-stacked =
    { $reader ->
        [side] Entonces tienes dos casillas ganadoras en la columna { $column }, una sobre otra. Si { $rival } bloquea la de abajo, ganas en la de arriba.
        [rival] Entonces { $side } tiene dos casillas ganadoras en la columna { $column }, una sobre otra. Si bloqueas la de abajo, { $side } gana en la de arriba.
       *[neither] Entonces { $side } tiene dos casillas ganadoras en la columna { $column }, una sobre otra. Si { $rival } bloquea la de abajo, { $side } gana en la de arriba.
    }
c4-trap-no-safe-move =
    { $reader ->
        [side] Entonces puedes conectar cuatro en la casilla marcada de la columna { $column }, en cuanto se ocupe la casilla de debajo. { $rival } se queda sin jugadas seguras y acaba ocupándola.
        [rival] Entonces { $side } puede conectar cuatro en la casilla marcada de la columna { $column }, en cuanto se ocupe la casilla de debajo. Te quedas sin jugadas seguras y acabas ocupándola.
       *[neither] Entonces { $side } puede conectar cuatro en la casilla marcada de la columna { $column }, en cuanto se ocupe la casilla de debajo. { $rival } se queda sin jugadas seguras y acaba ocupándola.
    }
c4-own-row =
    { $odd ->
        [yes] La casilla está a una altura impar y, al llenarse el tablero, esas suelen ser para quien empezó.
       *[no] La casilla está a una altura par y, al llenarse el tablero, esas suelen ser para quien jugó segundo.
    }

c4-headline-won =
    { $you ->
        [yes] Ganaste en { $moves } jugadas
       *[no] { $side } ganó en { $moves } jugadas
    }
c4-headline-drawn = Empate
c4-headline-unfinished =
    { $moves ->
        [one] Sin cuatro en línea tras { $moves } jugada
       *[other] Sin cuatro en línea tras { $moves } jugadas
    }
c4-card-decided =
    { $lost ->
        [yes] El fallo evitable: jugada { $number }
       *[no] Lo que la decidió: jugada { $number }
    }
c4-card-ending =
    { $ending ->
        [won] Cómo ganaste
        [lost-from-start] Perdida desde el principio
        [lost] Cómo terminó
        [drawn] Por qué fue empate
       *[unfinished] Cómo va la partida
    }
c4-card-habit = Un hábito, como en la jugada { $number }
c4-card-best =
    { $you ->
        [yes] Tu mejor jugada: jugada { $number }
       *[no] La mejor jugada de { $side }: jugada { $number }
    }
c4-caption-after = Tras la columna { $column }
c4-caption-reply = Columna { $column }, luego { $reply }
c4-caption-on-top = Columna { $column } y respuesta encima
c4-caption-later = Columna { $column } y { $moves } fichas imaginadas
c4-caption-move = Tras la jugada { $number }
c4-caption-end = La última posición
c4-dots = Los puntos indican de quién será cada casilla.
c4-plan-task =
    { $side ->
        [red] Eres Rojo.
       *[yellow] Eres Amarillo.
    } { $spares ->
        [yes] Responde siempre encima, pero a una casilla sin punto, con otra.
       *[no] Responde a cada jugada justo encima.
    }
c4-plan-left = Has dejado el plan. Con «Deshacer» vuelves a él.
c4-because = { $claim }: { $sight }.
c4-next-time = { $claim }; la próxima vez, { $rule }.
c4-because-next-time = { $claim }: { $sight }; la próxima vez, { $rule }.
c4-rule =
    { $rule ->
        [missed-block] busca tríos rivales antes de cada jugada
        [missed-four] mira si ganas antes de cada jugada
        [under] mira antes la casilla de encima
        [allowed-trap] vigila las amenazas dobles del rival
        [missed-trap] busca dos amenazas a la vez
        [wide] empieza cerca del centro
        [cut] ocupa las casillas que necesitan sus líneas
       *[wait] forma tríos que aún no se puedan bloquear
    }
c4-played-ignores = La columna { $column } ignora una amenaza
c4-played-opens = La columna { $column } deja a { $rival } jugar encima
c4-played-allows = La columna { $column } deja a { $rival } jugar en la columna { $reply }
c4-played-allows-run = La columna { $column } permite una serie de amenazas
c4-played-allows-trap = La columna { $column } deja a { $rival } tender esta trampa
c4-played-opens-four = La columna { $column } abre la casilla de encima
c4-played-allows-four = La columna { $column } pierde a la larga
c4-played-wide = La columna { $column } queda lejos del centro y da tiempo a { $rival } para formar esta línea.
c4-played-off-centre = La columna { $column } queda lejos del centro, donde una ficha entra en más líneas.
c4-better-in-time = Con juego perfecto, la columna { $column } gana, por ejemplo con esta línea
c4-played-loses =
    { $trap ->
        [yes] La columna { $column } deja a { $rival } tender esta trampa.
       *[no] La columna { $column } deja a { $rival } completar esta línea.
    }
c4-played-wastes = La columna { $column } deja a { $rival } jugar encima y bloquear esta línea.
c4-played-too-deep =
    { $lost ->
        [yes] La columna { $column } pierde a la larga.
       *[no] La columna { $column } deja escapar la victoria.
    }
c4-better-achieves =
    { $result ->
        [four] La columna { $column }, en cambio, gana
        [trap] La columna { $column } gana con esta trampa
        [run] La columna { $column } gana con una serie de amenazas
        [win] La columna { $column } gana
        [draw] La columna { $column } empata
        [safe] La columna { $column } es segura
        [lost] En teoría, perdida desde la jugada { $since }, pero la columna { $column } resiste más
        [lost-already] En teoría ya estaba perdida, pero la columna { $column } resiste más
       *[longer] La columna { $column } resiste más
    }
c4-better-how =
    { $how ->
        [first] { $claim }, al llegar antes
        [blocks] { $claim }, al bloquear esa línea
        [blocks-later] { $claim }, al bloquear luego esa línea
        [out-of-reach] { $claim }, al dejar el aro fuera de alcance
        [more-fours] { $claim }, pues ahí una ficha entra en más líneas
       *[threat] { $claim }, al amenazar antes esta línea
    }
c4-sight-four-next =
    { $you ->
        [yes] podrías conectar cuatro en el aro
       *[no] { $side } podría conectar cuatro en el aro
    }
c4-sight-four-made = completa esta línea en el acto
c4-sight-double = ambos aros conectan cuatro, y solo se puede bloquear uno
c4-sight-stacked = ambos aros conectan cuatro, y bloquear uno abre el otro
c4-sight-no-safe-move =
    { $you ->
        [yes] debes jugar bajo un aro, lo que abre esta línea
       *[no] { $side } debe jugar bajo un aro, lo que abre esta línea
    }
c4-sight-plan =
    { $reader ->
        [side] { $spares ->
            [yes] luego copias casi siempre su columna hasta que { $rival } debe jugar bajo un aro y abre esta línea
           *[no] luego copias siempre su columna hasta que { $rival } debe jugar bajo un aro y abre esta línea
        }
        [rival] { $spares ->
            [yes] { $side } copia luego casi siempre tu columna hasta que debes jugar bajo un aro y abres esta línea
           *[no] { $side } copia luego siempre tu columna hasta que debes jugar bajo un aro y abres esta línea
        }
       *[neither] { $spares ->
            [yes] { $side } copia luego casi siempre la columna hasta que { $rival } debe jugar bajo un aro y abre esta línea
           *[no] { $side } copia luego siempre la columna hasta que { $rival } debe jugar bajo un aro y abre esta línea
        }
    }
c4-sight-taken = bloquea una línea que { $rival } podría formar
c4-sight-threat =
    { $now ->
        [yes] amenaza esta línea y obliga a bloquear
       *[no] deja esta línea lista para después
    }
c4-sight-too-deep = eso solo se ve mucho después
c4-finish-trap =
    { $you ->
        [yes] Tu ficha en la columna { $column } no dejó salida
       *[no] La ficha de { $side } en la columna { $column } no dejó salida
    }
c4-finish-left-open =
    { $you ->
        [yes] Jugaste en la columna { $column } y no viste esto
       *[no] { $side } jugó en la columna { $column } y no vio esto
    }
c4-lost-from-start =
    { $started ->
        [yes] Empezó { $rival }, y quien empieza siempre gana si juega perfecto.
       *[no] En este tablero, { $rival }, que va segundo, siempre gana si juega perfecto.
    }
c4-defence-held = La defensa aguantó { $moves } jugadas
c4-no-error-proved = No se pudo demostrar ningún error decisivo.
c4-drawn-full = El tablero se llenó sin ningún cuatro en línea.
c4-drawn-since =
    { $number ->
        [0] Nadie pudo forzar la victoria en ningún momento.
       *[other] Tras la jugada { $number }, nadie podía forzar la victoria.
    }
c4-unfinished = Nadie tiene aún cuatro en línea.
c4-unfinished-unsolved = Es pronto para saber quién puede ganar.
c4-habit-times =
    { $twice ->
        [yes] Dos veces
       *[no] { $times } veces
    }
c4-habit =
    { $slip ->
        [missed-block] { $often } quedó sin bloquear una amenaza (línea). Antes de cada jugada, mira dónde podría hacer cuatro el rival.
        [missed-four] { $often } quedó sin hacer un cuatro en línea (línea). Antes de cada jugada, mira si una ficha gana al instante.
        [under] { $often } cayó una ficha justo bajo una casilla ganadora (línea). Antes de soltarla, mira la casilla de encima.
        [allowed-trap] { $often } una jugada permitió una trampa (líneas). Antes de jugar, mira dónde podría el rival crear dos amenazas a la vez.
        [missed-trap] { $often } quedó sin jugar una trampa ganadora (líneas). Busca una ficha que cree dos amenazas a la vez, o que antes obligue a bloquear.
       *[wide] { $often } una de las primeras fichas (con aspa) cayó muy al borde. Empieza cerca del centro, donde una ficha entra en más líneas.
    }
c4-best-trap =
    { $run ->
        [yes] La columna { $column } inició una serie ganadora de amenazas
       *[no] La columna { $column } tendió una trampa
    }
c4-best-kept =
    { $alone ->
        [yes] { $win ->
            [yes] Solo la columna { $column } conservaba la victoria
           *[no] Solo la columna { $column } evitaba la derrota
        }
       *[no] { $win ->
            [yes] La columna { $column } era una de las dos jugadas ganadoras
           *[no] La columna { $column } era una de las dos jugadas que evitaban la derrota
        }
    }

c4-standing-won =
    { $you ->
        [yes] Ganaste.
       *[no] Ganó { $side }.
    }
c4-standing-drawn = La partida acabó en empate.
c4-standing-forced =
    { $you ->
        [yes] Puedes forzar la victoria.
       *[no] { $side } puede forzar la victoria.
    }
c4-standing-looks-even = No se resolvió a tiempo. Parece que la partida está igualada.
c4-standing-looks-ahead =
    { $you ->
        [yes] No se resolvió a tiempo. Parece que llevas ventaja.
       *[no] No se resolvió a tiempo. Parece que { $side } lleva ventaja.
    }
c4-axis-title = Quién puede forzar la victoria
c4-axis-side =
    { $you ->
        [yes] Tú
       *[no] { $side }
    }
c4-axis-draw = Empate

c4-nudge-attack =
    { $idea ->
        [four] Ya puedes conectar cuatro.
        [centre] Pon tu ficha donde entre en muchas líneas de cuatro.
        [double-threat] Busca cómo amenazar en dos lugares a la vez.
        [under] Obliga al rival a jugar debajo de tu casilla ganadora.
        [stacked] Busca dos casillas ganadoras, una sobre otra.
        [forcing] Haz una amenaza tras otra, para que el rival solo pueda bloquear.
        [parity] Necesitas una casilla ganadora en la fila adecuada. Luego espera a que el rival se quede sin jugadas seguras.
       *[opening] Busca una jugada que construya tus líneas y corte las del rival.
    }
c4-nudge-defend =
    { $idea ->
        [four] { $side } va a conectar cuatro.
        [double-threat] { $side } quiere amenazar en dos lugares a la vez.
        [stacked] { $side } quiere dos casillas ganadoras, una sobre otra.
        [forcing] { $side } quiere hacer amenazas seguidas, que tendrías que bloquear una a una.
        [parity] { $side } quiere dejarte sin jugadas seguras. Calcula para quién sería cada fila.
       *[under] Mira la casilla que queda sobre cada jugada. ¿Quién ganaría ahí?
    }
c4-merit-stays-clear = La columna { $column } evita jugar bajo la casilla ganadora de { $rival }.
c4-merit-keeps-threat = La columna { $column } deja tu casilla ganadora fuera de alcance: aún no se puede bloquear.
c4-merit-wins = La columna { $column } gana.
c4-merit-lasts = La columna { $column } evita la victoria rápida de { $rival } y resiste más.
c4-merit-holds = Tras la columna { $column }, { $rival } no puede forzar la victoria.
c4-merit-book = La columna { $column } es una buena jugada de apertura.
c4-objection-reply =
    { $blocks ->
        [yes] { $rival } bloquea en la columna { $column }.
       *[no] { $rival } responde en la columna { $column }.
    }
c4-objection-win =
    { $kept ->
        [yes] Aún puedes ganar, pero había un camino más rápido.
       *[no] Ya no puedes forzar la victoria.
    }
c4-objection-few-fours = En otra columna, tu ficha entra en más líneas de cuatro que en la columna { $played }, donde entra en { $few }.
c4-objection-not-in-book = Aquí, la columna { $played } no es una de las buenas jugadas de apertura.
c4-objection-weaker = Hay una jugada mejor que la columna { $played }.

puzzle-no-such-number = Ese acertijo no existe. Van del 1 al { $last }
puzzle-none-of-theme = No hay acertijos de ese tipo
puzzle-not-yet = Ese día aún no ha llegado, así que su acertijo sigue siendo secreto
puzzle-link-fault = { $cause }.
puzzle-today = Acertijo de hoy
puzzle-of-day = Acertijo del { $date }
puzzle-numbered = Acertijo { $number }
puzzle-task-win = { $side } juega y gana en { $moves }.
puzzle-task-hold = Juega { $side }. Solo una jugada evita perder.
puzzle-won-by =
    { $idea ->
        [double-threat] La idea era una doble amenaza: dos formas de conectar cuatro, y { $rival } solo puede bloquear una.
        [stacked] La idea era apilar amenazas: cuando { $rival } bloquea la casilla de abajo, ganas en la de arriba.
        [forcing] La idea era una secuencia forzada: { $rival } tiene que ir bloqueando hasta que tu trampa está lista.
        [parity] La idea estaba en las filas pares e impares: con tu casilla ganadora en la fila adecuada, { $rival } se queda antes sin jugadas seguras.
       *[under] La idea era obligar a jugar bajo tu casilla ganadora: a { $rival } no le queda otro lugar.
    }
puzzle-held-off =
    { $idea ->
        [double-threat] El peligro era una doble amenaza: { $rival } quería dos formas de conectar cuatro a la vez.
        [stacked] El peligro eran las amenazas apiladas: { $rival } quería dos casillas ganadoras, una sobre otra.
        [forcing] El peligro era una secuencia forzada: { $rival } quería tenerte bloqueando hasta preparar una trampa.
        [parity] El peligro estaba en las filas pares e impares: { $rival } quería que te quedaras antes sin jugadas seguras.
       *[under] El peligro era jugar bajo una casilla ganadora: una ficha ahí le regala la victoria a { $rival }.
    }
puzzle-next = Otro acertijo
puzzle-already-solved = Este ya lo resolviste.
puzzle-shared =
    { $unaided ->
        [yes] Resolví el acertijo de Fourfold del { $date } al primer intento. ¿Te atreves?
       *[no] Resolví el acertijo de Fourfold del { $date }. ¿Te atreves?
    }

puzzle-rating-change =
    { $way ->
        [up] Tu rating sube { $points }.
        [down] Tu rating baja { $points }.
       *[level] Tu rating sigue igual.
    }
puzzle-your-rating = Tu rating: { $rating }
puzzle-rating-title = Tu rating de acertijos
puzzle-figures =
    { $provisional ->
        [yes] Rating provisional: { $rating }. Resueltos: { $solved }. Este acertijo: aprox. { $puzzle }.
       *[no] Rating: { $rating }. Resueltos: { $solved }. Este acertijo: aprox. { $puzzle }.
    }
puzzle-chart-title = Tu rating tras cada acertijo
puzzle-chart-counted = Acertijo
puzzle-ideas = Practica una idea
puzzle-idea-results =
    { $tried ->
        [0] Aún sin intentar
       *[other] { $weakest ->
            [yes] { $unaided } de { $tried } al primer intento: tu punto débil
           *[no] { $unaided } de { $tried } al primer intento
        }
    }
puzzle-rating-explained = El rating mide tu fuerza. Solo cuenta tu primer intento en cada acertijo, y resolverlo con pista vale la mitad. El rating de un acertijo se estima según cuántas veces lo resuelven los niveles de la máquina.

flaw-title = { $flaw ->
    [risks-end] Partida en riesgo
    [leaves-corner] Esquina abandonada
    [misses-corner] Esquina desaprovechada
    [forces-swipe] Fuerza una mala jugada
    [risks-corner] Esquina en riesgo
    [lifts-tile] Ficha grande desplazada
    [blocks-tile] Ficha pequeña que estorba
    [buries-tile] Ficha pequeña atrapada
    [misses-merge] Unión desaprovechada
    [splits-pair] Pareja separada
    [breaks-chain] Cadena rota
    [loosens-edge] Borde suelto
    [risks-jam] Riesgo de atasco
    [scatters] Fichas grandes dispersas
    [crowds] Tablero muy lleno
   *[none] Jugada más débil
}
flaw-risks-end = { $percent ->
    [100] { $way } acaba la partida, salga la ficha que salga.
   *[other] Tras { $way }, la siguiente ficha acaba la partida el { $percent }% de las veces.
}
flaw-leaves-corner = { $gap ->
    [yes] { $way } saca tu { $tile } de su esquina, porque la { $edge } no está llena.
   *[no] { $way } saca tu { $tile } de su esquina, porque se unen dos fichas de la { $edge }.
}
flaw-misses-corner = { $way } deja pasar la ocasión de llevar tu ficha más grande, el { $tile }, a una esquina.
flaw-forces-swipe = Tras { $way }, hay un { $percent }% de riesgo de que tu única jugada sea { $forbidden }, que saca fichas de la { $edge }.
flaw-risks-corner = Tras { $way }, hay un { $percent }% de riesgo de que las dos próximas fichas te obliguen a sacar tu { $tile } de su esquina.
flaw-lifts-tile = { $way } saca tu { $tile } de la { $edge }, y una ficha nueva puede ocupar su lugar.
flaw-blocks-tile = { $way } deja una ficha pequeña, un { $small }, atrapada detrás de tu { $big }, donde cuesta llegar.
flaw-buries-tile = { $way } deja un { $tile } atrapado entre fichas mucho más grandes, sin otro igual al que unirse.
flaw-misses-merge = { $way } separa dos fichas de { $tile } que podías unir.
flaw-splits-pair = { $way } deja separadas tus fichas de { $tile }, y ninguna jugada puede unirlas.
flaw-breaks-chain = { $way } deja tu { $tile } lejos de tu { $double }, y no podrán unirse cuando el { $tile } se duplique.
flaw-loosens-edge = { $way } deja suelta la { $edge }, así que al deslizar a lo largo de ella puedes perder la esquina.
flaw-risks-jam = { $percent ->
    [100] Tras { $way }, el tablero se atasca en { $tiles } jugadas o menos, por muy bien que juegues.
   *[other] Tras { $way }, el { $percent }% de las veces el tablero se atasca en { $tiles } jugadas o menos, por muy bien que juegues.
}
flaw-scatters = { $way } deja dispersas tus fichas más grandes, y así cuesta unirlas.
flaw-crowds = { $free ->
    [one] { $way } deja solo una casilla libre.
   *[other] { $way } deja solo { $free } casillas libres.
}
flaw-unseen = { $way } no hace daño a simple vista, pero es más probable que el tablero se atasque después.

good-move-title = Bien jugado
remedy = { $remedy ->
    [keeps-corner] { $way } mantiene el { $tile } en su esquina, donde no estorba a las fichas que deben unirse.
    [takes-corner] { $way } lleva el { $tile } a una esquina, donde no estorba a las fichas que deben unirse.
    [keeps-on-edge] { $way } mantiene el { $tile } en la { $edge } con la ficha más grande, así que siguen juntos.
    [leaves-swipe] { $way } permite jugar { $next } después, así que el { $tile } puede seguir en su esquina.
    [frees] { $way } da una salida al { $tile }, así que aún puede unirse y liberar su casilla.
    [makes] { $way } une una pareja en el { $tile } y libera una casilla para fichas nuevas.
    [lines-up] { $way } alinea dos { $tile }, así que la próxima jugada puede unirlos y liberar una casilla.
    [links] { $way } deja el { $tile } junto al { $double }, así que otro { $tile } puede iniciar una serie de uniones.
    [locks] { $way } deja llena la { $edge }, y sus fichas no se mueven mientras las demás se deslizan.
    [leaves-pair] { $way } deja dos { $tile } listos para unirse, así que la próxima jugada puede hacer sitio.
   *[leaves-opening] { $way } deja un hueco junto al { $tile }, donde puede salir una ficha que se le una.
}

outcome-ended = Con estas fichas, no quedan jugadas.
outcome-corner-taken = Una ficha nueva puede salir en la esquina y dejar fuera tu { $tile }.
outcome-forced = Con esta ficha nueva, { $forbidden } es la única jugada.
outcome-corner-lost = Con estas fichas, cualquier jugada saca tu { $tile } de su esquina.

nudge = { $habit ->
    [leaving-corner] Mira tu ficha más grande. ¿Qué jugadas la dejan donde está?
    [staying-out-of-corner] ¿Llega a una esquina tu ficha más grande?
    [forcing-swipes] Imagina el tablero tras deslizar. ¿Te quedará alguna jugada segura?
    [loose-edge] Mira el borde donde está tu ficha más grande. ¿Puedes llenarlo?
    [burying-tiles] Vigila las fichas pequeñas junto a las grandes. Mantenlas a tu alcance.
    [breaking-chain] Mantén juntas tus fichas grandes, por orden de tamaño.
    [missing-merges] Busca dos fichas iguales que puedas unir, ahora o en la próxima jugada.
    [crowding] El tablero está casi lleno. ¿Qué jugada deja una unión para después?
   *[none] ¿Qué jugada mantiene juntas tus fichas grandes y abre espacio?
}

judged-on-standard-board = Las jugadas solo se evalúan en el tablero de 4×4. Aun así, puedes recorrer esta partida.
score-and-top-tile = { $score ->
    [one] { $score } punto, ficha máxima { $tile }
   *[other] { $score } puntos, ficha máxima { $tile }
}
card-error-title = { $over ->
    [yes] Lo que costó el { $goal }: jugada { $number }
   *[no] La jugada de la que aprender: jugada { $number }
}
card-caption-chance = { $way }: ≈{ $percent }% de lograr { $goal }
card-caption-line = { $more ->
    [0] { $way } + ficha nueva
    [one] { $way } + { $more } jugada
   *[other] { $way } + { $more } jugadas
}
card-caption-line-chance = { $more ->
    [one] { $way }: ≈{ $percent }%, luego { $more } jugada
   *[other] { $way }: ≈{ $percent }%, luego { $more } jugadas
}
card-caption-after = Tras { $way }
card-caption-move = Tras la jugada { $number }
card-caption-last = { $over ->
    [yes] El último tablero
   *[no] El tablero ahora
}
card-harm = { $flaw ->
    [risks-end] Tras { $way }, una sola ficha nueva (marcada) puede atascar el tablero: lleno y sin nada que unir.
    [leaves-corner] { $way } sacó el { $tile } de su esquina, y una ficha nueva puede ocupar su lugar.
    [misses-corner] Tras { $way }, el { $tile } queda fuera de las esquinas y estorba a las fichas menores.
    [forces-swipe] Tras { $way }, una ficha nueva (marcada) puede dejar solo { $forced }, que saca el { $tile } de la { $edge }.
    [risks-corner] Tras { $way }, una ficha nueva (marcada) puede dejar solo jugadas que sacan el { $tile } de su esquina.
    [lifts-tile] { $way } sacó el { $tile } de la { $edge }, y una ficha nueva puede ocupar su lugar.
    [stays-buried] Tras { $way }, el { $tile } sigue encerrado entre fichas mayores, sin otra a la que unirse.
    [buries-tile] Tras { $way }, el { $tile } queda encerrado entre fichas mayores, sin otra a la que unirse.
    [misses-merge] { $way } separó dos { $tile }, y ambos siguen ocupando sitio.
    [splits-pair] Tras { $way }, dos { $tile } quedan separados y ninguna jugada puede unirlos.
    [breaks-chain] Tras { $way }, el { $tile } queda separado del { $other }, al que debe llegar cuando se duplique.
    [loosens-edge] Tras { $way }, la { $edge } queda suelta y puede arrastrar la ficha más grande fuera de su esquina.
   *[risks-jam] Tras { $way }, unas pocas fichas nuevas (la última, marcada) pueden atascar el tablero: lleno y sin nada que unir.
}
card-clog-title = Lo que costó el { $goal }: { $clog ->
    [pair-apart] fichas grandes separadas
    [out-of-corner] el { $tile } no tenía esquina
    [chain-broken] fichas grandes en desorden
    [shut-in] fichas pequeñas atrapadas
   *[no-pairs] no quedó sitio
}
card-clog = { $clog ->
    [pair-apart] El tablero se llenó antes de que los dos { $tile } se juntaran camino del { $goal }. Mantén las fichas grandes juntas en un borde, con la mayor en una esquina.
    [out-of-corner] Fuera de las esquinas, el { $tile } separó a las fichas menores hasta que el tablero se llenó. Mantén la ficha más grande en una esquina y forma la siguiente a su lado.
    [chain-broken] El tablero se llenó con el { $tile } aislado del { $top }, al que debía alcanzar y unirse. Forma la segunda ficha más grande justo al lado de la mayor, en un borde.
    [shut-in] Cada ficha marcada quedó atrapada por otras mayores, y faltó sitio para formar el { $goal }. Une una ficha atrapada antes de seguir y mantén las pequeñas en el lado abierto.
   *[no-pairs] El { $top } conservó su esquina, pero el tablero se llenó sin fichas iguales contiguas. Cuando esté casi lleno, elige la jugada que deje una pareja por unir.
}
card-win-title = Cómo se logró el { $tile }: jugada { $number }
card-win = Las fichas marcadas suman { $tile } y estaban lo bastante cerca para unirse. { $moves ->
    [1] Bastó una jugada más.
   *[other] Se unieron en las { $moves } jugadas siguientes.
}
card-open-title = Camino del { $goal }
card-open = { $cornered ->
    [yes] El { $tile } está en una esquina, donde no estorba a las fichas menores. Mantenlo ahí y forma a su lado la siguiente más grande.
   *[no] El { $tile } es la ficha más grande por ahora. Llévalo a una esquina y mantenlo ahí, para que las menores tengan sitio para unirse.
}
card-habit-title = { $times ->
    [one] { $habit }: una vez en esta partida
   *[other] { $habit }: { $times } veces en esta partida
}
card-habit-example = En la jugada { $number }, { $flaw ->
    [leaves-corner] { $way } dejó la esquina del { $tile } a una ficha nueva, y { $better } lo habría evitado.
    [misses-corner] { $better } habría llevado el { $tile } a una esquina, y { $way } no lo hizo.
    [forces-swipe] con { $way } una ficha nueva (marcada) podía forzar { $forced } y desplazar el { $tile }; { $better } es más seguro.
    [risks-corner] con { $way } una ficha nueva (marcada) podía obligar al { $tile } a salir; { $better } es más seguro.
    [lifts-tile] { $way } sacó el { $tile } de la { $edge } y dejó sitio a una ficha nueva; { $better } no.
    [stays-buried] el { $tile } sigue encerrado tras { $way }, pero tiene salida tras { $better }.
    [buries-tile] el { $tile } queda encerrado tras { $way }, pero tiene salida tras { $better }.
    [misses-merge] { $way } separó dos { $tile } que { $better } une en el { $other }.
    [splits-pair] { $way } dejó separados dos { $tile }, mientras que { $better } los junta.
    [breaks-chain] { $way } dejó el { $tile } apartado del { $other }, mientras que { $better } los deja juntos.
    [loosens-edge] la { $edge } queda suelta tras { $way }, pero llena y firme tras { $better }.
   *[risks-jam] con { $way } una ficha nueva (marcada) podía atascar el tablero; { $better } deja la salida rodeada.
}
card-habit-advice = { $habit ->
    [leaving-corner] Antes de cada jugada, comprueba que la ficha más grande no se moverá.
    [staying-out-of-corner] Elige una esquina para la ficha más grande y devuélvela allí enseguida.
    [forcing-swipes] Antes de apretar las fichas en un bloque, comprueba que quedará una jugada segura.
    [loose-edge] Llena primero el borde de la ficha más grande, para que no se deslice.
    [burying-tiles] Mantén las fichas pequeñas en el lado abierto del tablero, donde pueden unirse.
    [breaking-chain] Ordena las fichas grandes por tamaño: así cada unión lleva a la siguiente.
    [missing-merges] Antes de cada jugada, busca fichas iguales y la dirección que las alinea.
   *[crowding] Con el tablero casi lleno, elige la jugada que deje algo por unir.
}
card-best-title = { $you ->
    [yes] Tu mejor jugada: jugada { $number }
   *[no] La mejor jugada: jugada { $number }
}
card-best-chances = Probabilidad de la próxima ficha grande: { $better }%, frente al { $worse }% con la segunda mejor jugada.
figure-percent = { $percent }%
next-tile-chart = Probabilidad de lograr la próxima ficha grande
next-tile-standing = Desde aquí, la probabilidad de llegar a { $goal } ronda el { $percent }%.
next-tile-stuck = No quedan jugadas.
chance-about = ≈{ $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%
chance-standard-only = Las probabilidades solo se calculan en el tablero de 4×4.
chance-legend =
    { $exact ->
        [all] Probabilidad de { $goal }: exacta, con el mejor juego.
        [some] { $engine ->
            [yes] Probabilidad de { $goal }: exacta con el mejor juego, o estimada (≈) para el juego del motor.
           *[no] Probabilidad de { $goal }: exacta con el mejor juego, o estimada (≈) para quien suele llegar a { $level }.
        }
       *[none] { $engine ->
            [yes] Probabilidad de { $goal }: estimada para el juego del motor.
           *[no] Probabilidad de { $goal }: estimada para quien suele llegar a { $level }.
        }
    }

habits-heading = Tus hábitos en 2048
habits-counting = Mirando tus partidas recientes…
habits-no-games = Termina una partida de 4×4 y aquí verás los descuidos que más te cuestan.
habits-none-found = { $games ->
    [one] Ningún hábito te costó nada en tu última partida.
   *[other] Ningún hábito te costó nada en tus últimas { $games } partidas.
}
habits-found = { $trends ->
    [yes] Tus descuidos en tus últimas { $games } partidas, y cómo cambian de la primera mitad a la segunda.
   *[no] { $games ->
        [one] Tus descuidos en tu última partida. Cuando lleves cuatro, verás cuáles van disminuyendo.
       *[other] Tus descuidos en tus últimas { $games } partidas. Cuando lleves cuatro, verás cuáles van disminuyendo.
    }
}
habit-name = { $habit ->
    [leaving-corner] Salir de la esquina
    [staying-out-of-corner] No ocupar una esquina
    [forcing-swipes] Quedarse sin jugadas seguras
    [loose-edge] Dejar suelto el borde
    [burying-tiles] Dejar atrapadas fichas pequeñas
    [breaking-chain] Romper la cadena
    [missing-merges] Dejar pasar uniones
   *[crowding] Arriesgarse a un atasco
}
habit-frequency = { $moves ->
    [one] En cada jugada
   *[other] Una vez cada { $moves } jugadas
}
habit-trend = { $trend ->
    [rarer] Cada vez menos
    [commoner] Cada vez más
   *[steady] Sin cambio claro
}
habits-lesson = Lección: { $lesson }

learn-lessons = Lecciones
learn-practice = Más
learn-start = Empezar
learn-continue = Continuar
learn-exercises =
    { $count ->
        [one] { $count } ejercicio
       *[other] { $count } ejercicios
    }
learn-solved-of = Resueltos: { $solved } de { $length }
learn-finished = Completada
learn-first-in-course = Empieza aquí.
learn-at-your-level = A juzgar por tus partidas, lo mejor es empezar aquí.
learn-for-errors =
    { $count ->
        [one] Te habría ayudado con { $count } error de tus partidas recientes.
       *[other] Te habría ayudado con { $count } errores de tus partidas recientes.
    }
learn-analysis = Tablero de análisis
learn-explorer = Aperturas y análisis
learn-daily-puzzle = Acertijo diario
learn-puzzles = Acertijos con rating
learn-puzzles-rated = Rating { $rating }
learn-by-length = Acertijos por jugadas
learn-win-in = Gana en { $moves }
learn-puzzles-solved =
    { $count ->
        [0] Ninguno resuelto
       *[other] Resueltos: { $count }
    }
learn-road = Camino al 2048
learn-road-stage = De { $from } a { $goal }
learn-road-rate = { $percent } %: { $successes } de { $tries }
learn-road-engine = Motor { $percent } %
learn-road-onward = Hasta 32768
learn-road-practise = Practicar el final de { $goal }
learn-road-formations = Formación
learn-road-formation =
    { $formation ->
        [snake] La serpiente
       *[perimeter] Defensa perimetral
    }
learn-road-task =
    { $formation ->
        [snake] Mantén las fichas grandes en serpiente y construye en su cola.
       *[perimeter] Mantén las seis mayores en su bloque y construye alrededor.
    }
learn-road-unknown = Este enlace indica un inicio que Camino al 2048 no tiene. Hay 256, 512 y 1024, y de 2048 a 16384 las formaciones «perimeter» y «snake».

lesson-parts = Ejercicios
lesson-part =
    { $solved ->
        [yes] Ejercicio { $number }, resuelto
       *[no] Ejercicio { $number }
    }
lesson-all = Todas las lecciones
lesson-next = Siguiente
lesson-next-lesson = Siguiente lección
lesson-more-practice = Practicar más
lesson-finished = Completaste esta lección.
lesson-unknown = Este enlace lleva a una lección que no existe.
lesson-no-such-part = Este enlace lleva a un ejercicio que la lección no tiene. Van del 1 al { $length }.

live-games = Partidas en vivo
live-lobby = Envía un solo enlace y juega con un amigo, cada uno en su dispositivo.
live-lobby-by-link = Juega con un amigo, cada uno en su dispositivo. Tras cada jugada, envías un enlace por cualquier chat.
live-lobby-race = Envía un solo enlace para una carrera de hasta ocho personas con las mismas fichas.
live-lobby-tiles = Quien abra tu enlace tendrá las mismas fichas. Tras la partida, compara los puntos con «Compartir resultado».
live-goal = Carrera por puntos o hasta una ficha
live-three-minutes = 3 min
live-terms-discs =
    { $side ->
        [red]
            { $you_start ->
                [yes] { $size }. Juegas con las rojas y empiezas tú.
               *[no] { $size }. Juegas con las rojas y empieza tu amigo.
            }
       *[yellow]
            { $you_start ->
                [yes] { $size }. Juegas con las amarillas y empiezas tú.
               *[no] { $size }. Juegas con las amarillas y empieza tu amigo.
            }
    }
live-terms-points = { $size }. Gana quien sume más en tres minutos.
live-terms-tile = { $size }. Gana quien tarde menos en llegar a { $tile }.
live-other-terms = Cambiar condiciones
live-invitation = Invitación
live-send-link = Enviar enlace
live-link-copied = Enlace copiado
live-invitation-message = ¡Juega a { $game } conmigo!
live-link-to-play = Quien pulse primero «Entrar» jugará contigo. El enlace funciona aunque no estés.
live-link-to-race = Pueden competir hasta ocho personas. El enlace funciona aunque no estés.
live-link-by-links = Se juega por turnos con enlaces. Envía este, y la respuesta de tu amigo abrirá la misma partida.
live-link-to-watch = Todos los puestos están ocupados. Quien abra ahora este enlace podrá mirar.
live-link-shows-game = Este enlace muestra la partida tal como está ahora.
live-link-while-out-of-reach = Ahora no hay conexión con el juego en vivo. El enlace sigue sirviendo, y la página lo sigue intentando.
live-go-to-game = Ir a la partida
live-optional = Opcional
live-done = Listo
live-show-link = Invitar

live-link-incomplete = Este enlace está cortado o dañado. Pide a tu amigo que lo envíe otra vez.
live-link-newer = Esta invitación es de una versión más nueva. Recarga la página para actualizar y vuelve a abrirla.
live-link-unreadable = No se puede leer esta invitación. { $cause }.
live-carried-damaged = La jugada de ese enlace está dañada. Pide a tu amigo que la envíe otra vez.
live-link-without-seat =
    { $name } envió ese enlace, pero no tiene puesto en esta partida.{ $host ->
        [yes] { " " }Envíale su propia invitación.
       *[no] { "" }
    }
live-no-key = Este navegador no pudo crear una clave para tu puesto.
live-no-broker = Este sitio no tiene juego en vivo, así que la carrera no puede seguir aquí.

live-your-friend = Tu amigo
live-title = ● { $call } · Fourfold
live-looking = Un momento…
live-connecting = Buscando la partida de tu amigo.
live-invites-you = { $name } te invita
live-join = Entrar
live-has-joined = { $name } ya entró.
live-waiting-for-players = Esperando datos de la partida
live-host-unheard = No hay noticias de quien te invitó. Puedes jugar, pero si alguien entró antes, el puesto es suyo.
live-watching = Estás mirando. Si es tu partida, abre esta página en el navegador con el que entraste.
live-race-full = Ya hay ocho en carrera, así que te toca mirar.
live-play-as = Jugar aquí como { $name }
live-play-yourself = Jugar tu propia partida
live-seat-lost = Otra persona tiene el puesto, así que te toca mirar.
live-seat-undecided = Alguien más se ha unido. La respuesta dirá quién de los dos juega.
live-free-seat = Liberar el puesto
live-seat-freed = Quien te invitó liberó tu puesto.
live-give-up-seat = Dejar este puesto
live-leave-consequence = Te rindes en esta partida y no habrá revancha.
live-seat-given-up = Dejaste tu puesto.
live-has-left = { $name } dejó su puesto.
live-withdrawn = Esta invitación se retiró.
live-called-off = Partida cancelada
live-other-browser = Seguir en otro navegador
live-other-browser-about = Abre este enlace en tu otro navegador o dispositivo. No lo compartas: quien lo tenga puede jugar en tu nombre.
live-seat-carried = Este enlace incluye un puesto. Entra para seguir jugando en este navegador.

live-out-of-reach = No hay conexión con el juego en vivo. La página lo sigue intentando.
live-out-of-reach-unsent = Aún sin enviar: no hay conexión con el juego en vivo. Se enviará en cuanto vuelva.
live-refused =
    { $cause ->
        [login] El servidor de juego rechaza las credenciales de este sitio. Quien lo administra puede arreglarlo.
        [busy] El servidor de juego indica que no está disponible. La página volverá a intentarlo más tarde.
        [topic] El servidor de juego no admite las partidas de este sitio. Quien lo administra puede arreglarlo.
       *[protocol] El servidor de juego rechaza este tipo de conexión. Quien administra el sitio puede arreglarlo.
    }
live-unsent-notice = Tu jugada aún no se envió a tu amigo. Se enviará en cuanto vuelva el juego en vivo.
live-sent-notice = Tu jugada se envió.
live-newer-version = Esta partida necesita una versión más nueva de Fourfold. Actualiza para seguir.
live-update = Actualizar

live-take-back = Deshacer
live-asks-take-back = { $name } pide deshacer su jugada.
live-accept = Aceptar
live-decline = Rechazar
live-take-back-asked = Pediste deshacer tu jugada.
live-take-back-accepted = Aceptaste. Las jugadas se desharán cuando tu amigo reciba la respuesta.
live-take-back-declined = { $name } prefiere seguir jugando.
live-resign = Rendirse
live-resign-question = ¿Quieres rendirte?
live-resign-consequence = Cuenta como derrota.
live-resign-confirm = Sí, me rindo
live-keep-playing = Seguir jugando
live-claim-win = Reclamar victoria
live-claimed = Victoria reclamada tras una semana sin jugadas.
live-you-won = Ganaste
live-won = { $name } ganó
live-you-resigned = Te rendiste.
live-resigned = { $name } se rindió.
live-both-resigned = Todos se rindieron a la vez.
live-rematch = Revancha
live-rematch-offered = Propusiste la revancha.
live-wants-rematch = { $name } quiere la revancha.
live-react = Emoji
live-reaction =
    { $reaction ->
        [nice] 👏 Bien jugado
        [oops] 🙈 Uy
        [wow] 😮 Guau
       *[thanks] 🤝 Buena partida
    }
live-reacted = { $name }: { $words }

live-you-play =
    { $side ->
        [red] Juegas con las rojas.
       *[yellow] Juegas con las amarillas.
    }
live-nobody-yet =
    { $side ->
        [red] Juegas con las rojas. Aún no ha entrado nadie.
       *[yellow] Juegas con las amarillas. Aún no ha entrado nadie.
    }
live-friend-here =
    { $side ->
        [red] { $name } está aquí. Juegas con las rojas.
       *[yellow] { $name } está aquí. Juegas con las amarillas.
    }
live-friend-away =
    { $side ->
        [red] { $name } está ausente. Juegas con las rojas.
       *[yellow] { $name } está ausente. Juegas con las amarillas.
    }
live-link-move =
    { $side ->
        [red] Juegas con las rojas. Haz tu jugada y envíala como enlace.
       *[yellow] Juegas con las amarillas. Haz tu jugada y envíala como enlace.
    }
live-link-send = Ahora envía el enlace para que tu amigo responda.
live-link-tell = Envía el enlace para avisar.
live-friend-behind = { $name } no tiene todas las jugadas. Tu enlace las lleva.
live-link-wait = Espera el enlace de tu amigo: abre esta partida.
live-send-result = Envía el enlace para que tu amigo lo vea.
send-move = Enviar jugada
live-move-message = ¡Te toca!
live-rematch-message = ¿Revancha?
live-take-back-message = ¿Puedo deshacer mi jugada?
live-news-message = Aquí está nuestra partida.
live-four-in-a-row = Cuatro en línea.

live-race-for-points = Gana quien sume más
live-race-to-tile = Carrera a { $tile }
live-no-racers-yet = Podrás empezar cuando entre alguien más.
live-first-move-starts = La primera jugada arranca el reloj de quienes estén aquí.
live-has-started = La carrera ya empezó y tu reloj corre. ¡Vamos!
live-rivals-board = { $name } juega en el tablero pequeño.
live-time-to-beat = { $name } logró la ficha en { $time }. Mejora ese tiempo.
live-still-racing = { $name } sigue en carrera.
live-others-finished = Los demás ya han terminado.
live-race-waits = { $name } está ausente y no ha terminado.
live-end-race = Terminar la carrera
live-no-moves-left = No quedan jugadas
live-time-is-up = Se acabó el tiempo
live-you-made-tile = Llegaste a { $tile }
live-tile-in-time = { $tile } en { $time }.
live-by-points =
    { $points ->
        [0] Empate en puntos.
        [one] Por { $points } punto.
       *[other] Por { $points } puntos.
    }
live-tie = Empate en cabeza
live-of-racers = de { $count }
live-note-away = ausente
live-note-finished = terminó
live-note-resigned = se rindió
live-note-cut-short = sin acabar
live-race-message = Hicimos una carrera con las mismas fichas. Así quedó.

lesson-merging-1 = Desliza o pulsa una flecha, y todas las fichas irán hacia ese lado. Dos fichas iguales que chocan se vuelven una. Forma un 4 en una jugada.
lesson-merging-1-done = Eso es una unión. Tras cada jugada aparece una ficha nueva.
lesson-merging-2 = Las fichas cruzan casillas vacías, pero nunca saltan otra ficha. Forma un 16 en una jugada.
lesson-merging-2-done = El 2 separaba una pareja de ochos. Entre los otros dos no había nada.
lesson-merging-3 = Una ficha solo se une una vez por jugada. Forma un 16 en dos jugadas.
lesson-merging-3-done = Primero los cuatros formaron un 8, y luego los ochos, un 16.
lesson-merging-4 = Con tres fichas iguales en línea, se unen las dos más cercanas a la pared hacia la que deslizas. Forma un 16 en dos jugadas.
lesson-merging-4-done = Desliza hacia el lado donde quieres la ficha más grande.
lesson-merging-5 = Estos ochos aún no están en línea. Alinéalos primero y forma un 16 en dos jugadas.
lesson-merging-5-done = Los buenos jugadores suelen usar una jugada para preparar la siguiente.

lesson-corner-1 = Una ficha grande estorba a las pequeñas, salvo en una esquina. Pon el 64 en la esquina marcada en una jugada.
lesson-corner-1-done = Cualquier esquina sirve, si no la cambias. Aquí usaremos siempre esta.
lesson-corner-2 = Lleva el 64 a la esquina marcada en dos jugadas.
lesson-corner-2-done = Izquierda y Abajo empujan hacia esta esquina. Serán tus jugadas principales.
lesson-corner-3 = Ahora mantén ahí la ficha grande. Forma un 32 en una jugada y deja el 128 en su esquina.
lesson-corner-3-done = Derecha también forma un 32, pero saca el 128.
lesson-corner-4 = La fila inferior está llena, pero una unión le abre un hueco. Forma un 32 en una jugada y conserva la esquina.
lesson-corner-4-done = Una fila con una pareja puede deslizarse, aunque esté llena.
lesson-corner-5 = Forma un 256 en una jugada y conserva la esquina.
lesson-corner-5-done = Une siempre tus fichas más grandes hacia la esquina.

lesson-three-directions-1 = Tus fichas grandes van en la fila inferior, así que hay una dirección casi siempre mala. Forma un 32 en una jugada y conserva la esquina.
lesson-three-directions-1-done = Arriba hace la misma unión, pero levanta toda tu fila inferior.
lesson-three-directions-2 = Aquí, Izquierda y Abajo no mueven nada. Haz una jugada que deje la fila inferior como está.
lesson-three-directions-2-done = La fila inferior está llena y sin parejas, así que Derecha no puede moverla.
lesson-three-directions-3 = La columna izquierda está llena, así que nada puede mover el 256. Haz una jugada que deje la fila inferior como está.
lesson-three-directions-3-done = Arriba levantaría el 64 y el 32, y podría salir una ficha nueva debajo.
lesson-three-directions-4 = Tres direcciones bastan para casi todo. Forma un 64 en dos jugadas.
lesson-three-directions-4-done = Izquierda o Derecha alinean la ficha, y Abajo la deja caer.
lesson-three-directions-5 = A veces Arriba es la única jugada, y acaba de pasar. Recupera la esquina en una jugada.
lesson-three-directions-5-done = Después de Arriba, vuelve enseguida con Abajo.

lesson-locked-row-1 = Una fila llena y sin parejas no puede deslizarse de lado: está fija. Fija la fila inferior en una jugada.
lesson-locked-row-1-done = Ahora puedes jugar Derecha sin perder la esquina.
lesson-locked-row-2 = La fila inferior está fija, así que las fichas de encima pueden ir a los dos lados. Forma un 16 en dos jugadas.
lesson-locked-row-2-done = La fila fija se quedó quieta mientras alineabas los ochos.
lesson-locked-row-3 = Esta fila está llena, pero tiene una pareja, así que no está fija. Fíjala en dos jugadas.
lesson-locked-row-3-done = Tras una unión en la fila inferior, llena el hueco cuanto antes.
lesson-locked-row-4 = El 16 de arriba debe ir a la derecha, pero la fila inferior también se movería. Forma un 32 en tres jugadas.
lesson-locked-row-4-done = Primero fija la fila y luego juega Derecha.

lesson-chain-1 = Las fichas ordenadas por tamaño forman una cadena: cada unión prepara la siguiente. Forma un 256 en tres jugadas.
lesson-chain-1-done = Mantén tus fichas en orden, con la más grande en la esquina.
lesson-chain-2 = Una cadena empieza por su extremo pequeño. Forma un 256 en cuatro jugadas.
lesson-chain-2-done = Un solo 16 bien colocado unió toda la fila.
lesson-chain-3 = En la pared, la cadena gira y vuelve por la fila siguiente, como una serpiente. Forma un 128 en tres jugadas.
lesson-chain-3-done = Une hacia la izquierda en la fila inferior y hacia la derecha en la de encima.
lesson-chain-4 = También puedes entrar en una cadena por el medio. Forma un 1024 en cuatro jugadas.
lesson-chain-4-done = Busca una ficha igual a una de la cadena y ponla sobre su gemela.

lesson-buried-1 = El 2 marcado está atrapado entre fichas grandes y rompe tu cadena. Solo saldrá si crece. Conviértelo en un 4 en una jugada.
lesson-buried-1-done = Alimenta la ficha atrapada mientras puedas. Las otras uniones pueden esperar.
lesson-buried-2 = Pon una ficha gemela sobre el 4 marcado y conviértelo en un 8 en dos jugadas.
lesson-buried-2-done = El 8 hizo de pared: frenó el 4 en el lugar justo.
lesson-buried-3 = Haz crecer el 4 marcado hasta 16 en dos jugadas.
lesson-buried-3-done = Una pequeña cadena sobre una ficha atrapada la libera rápido.
lesson-buried-4 = Al 16 de abajo le falta poco para unirse a su vecino. Forma un 64 en tres jugadas.
lesson-buried-4-done = La fila inferior vuelve a estar en orden.
lesson-buried-5 = Lo mejor es que ninguna ficha quede atrapada. En una jugada, deja los dos 64 listos para unirse, sin un 8 en medio.
lesson-buried-5-done = Abajo habría dejado el 64 detrás del 8. Ahora los dos 64 están listos para unirse.

lesson-corner-back-1 = Tu 256 se salió, pero la esquina sigue vacía. También hay uniones tentadoras. Recupera la esquina en una jugada.
lesson-corner-back-1-done = Vuelve enseguida, antes de que otra ficha ocupe la esquina.
lesson-corner-back-2 = Un 4 ocupó la esquina, pero la fila del 256 está fija. Recupera la esquina en dos jugadas.
lesson-corner-back-2-done = La fila fija sujetó el 256 mientras el 4 se apartaba.
lesson-corner-back-3 = Una columna también puede estar fija. Recupera la esquina en dos jugadas, aunque tengas que romper una regla.
lesson-corner-back-3-done = Aquí Arriba era lo correcto: la columna llena sujetó el 256 mientras el 4 subía.
lesson-corner-back-4 = Si la ficha de la esquina no se va, haz que sea la más grande. Hazla crecer hasta 256 en tres jugadas.
lesson-corner-back-4-done = Haz crecer la ficha que estorba hasta que pueda unirse con la grande.
lesson-corner-back-5 = Aún no hay nada fijo. Lleva primero el 256 a una columna llena y recupera la esquina en tres jugadas.
lesson-corner-back-5-done = Hace falta algo de suerte con las fichas nuevas, pero vale la pena intentarlo.

lesson-finish-1 = Este es el tablero que buscas. Forma el 2048 en cuatro jugadas.
lesson-finish-1-done = Un 2048 es una larga cadena, unida de punta a punta.
lesson-finish-2 = Cerca del final el tablero se llena, y un descuido te puede hacer perder. Haz una jugada con el menor riesgo de acabar la partida.
lesson-finish-2-done = Izquierda habría acabado la partida 9 de cada 10 veces.
lesson-finish-3 = Sobrevivir importa más que cualquier regla. Imagina cada jugada, con una ficha nueva en el hueco que deja. Haz una jugada con el menor riesgo de acabar la partida.
lesson-finish-3-done = Arriba solo mueve el 2. Las otras jugadas acaban la partida 9 de cada 10 veces.

lesson-last-stretch = Ahora las fichas nuevas salen al azar, como en una partida real. Tu cadena está casi lista. Termínala y forma el 2048.
lesson-whole-way = Recorre todo el camino de 1024 a 2048. Son casi 500 jugadas, y tu tablero se guarda si paras.

lesson-nudge =
    { $idea ->
        [merging] Busca dos fichas iguales y una forma de alinearlas sin nada en medio.
        [corner] Imagina dónde queda tu ficha más grande tras cada jugada.
        [three-directions] Imagina qué le hace cada jugada a la fila inferior.
        [locked-row] Derecha solo es segura con la fila inferior llena y sin parejas.
        [chain] Busca la unión más pequeña que desata las demás.
        [buried] Pon una ficha igual justo encima de la que quieres hacer crecer.
        [corner-back] Una fila o columna llena y sin parejas sujeta sus fichas mientras las demás se deslizan.
       *[finish] Prueba cada jugada en tu cabeza y piensa qué podría unirse después.
    }
lesson-nudge-last-merge = Las dos fichas que necesitas ya están alineadas. Únelas.
lesson-moves-left =
    { $moves ->
        [one] Queda { $moves } jugada.
       *[other] Quedan { $moves } jugadas.
    }
lesson-not-made =
    { $last ->
        [yes] Las fichas marcadas no se unieron, así que no lograste el { $tile }.
       *[no] Mira dónde están ahora las fichas marcadas. Ya no puedes lograr el { $tile } a tiempo.
    }
lesson-corner-given-up = Lo lograste, aunque tu ficha más grande salió de su esquina. En una partida real, déjala ahí si puedes.
lesson-corner-taken = Así la esquina quedó libre, y una ficha nueva se la quitó al { $tile }.
lesson-corner-missed = Hay otra ficha en la esquina, y el { $tile } no puede llegar a tiempo.
lesson-not-locked = La fila inferior aún puede deslizarse. Necesita cuatro fichas, sin parejas.

lesson-four-1 = Eres Rojo. Con cuatro fichas tuyas en línea ganas la partida. Conecta cuatro en una jugada.
lesson-four-1-done = Cuatro en línea, en horizontal. Mira siempre primero si puedes ganar tú.
lesson-four-2 = La diagonal también vale, y es la que más cuesta ver. Conecta cuatro en una jugada.
lesson-four-2-done = Mira las dos diagonales antes de cada jugada.
lesson-four-3 = A Amarillo le falta una ficha para conectar cuatro. Eso se llama amenaza. Bloquéala.
lesson-four-3-done = Una línea con un hueco en medio también es una amenaza.
lesson-four-4 = Aquí Amarillo también tiene una amenaza. Encuéntrala y bloquéala.
lesson-four-4-done = Tras cada jugada de Amarillo, pregúntate: ¿puede conectar cuatro en la próxima?
lesson-four-5 = Amarillo tiene tres en línea. Mira todo el tablero antes de bloquear. Busca la victoria más rápida.
lesson-four-5-done = Si puedes conectar cuatro, no hace falta bloquear. Tú llegas primero.

lesson-centre-1 = Por unas casillas pasan más líneas que por otras. Suelta tu ficha donde entre en más líneas de cuatro.
lesson-centre-1-done = En la esquina solo entraría en 3.
lesson-centre-2 = Amarillo puso su ficha encima de la tuya. ¿Dónde entra tu próxima ficha en más líneas de cuatro?
lesson-centre-2-done = Las casillas del centro del tablero son las mejores.
lesson-centre-3 = Amarillo desperdició una ficha en el borde. Ocupa la mejor casilla que queda.
lesson-centre-3-done = Con juego perfecto, esta es la única jugada que gana.
lesson-centre-4 = Una línea con una ficha amarilla no te sirve. Busca la casilla con más líneas aún abiertas.
lesson-centre-4-done = Piensa en el centro del tablero, no solo en la columna central.
lesson-centre-5 = La altura también importa. ¿Qué casilla a tu alcance tiene más líneas aún abiertas?
lesson-centre-5-done = Una casilla a media altura puede valer más que el fondo de la columna central.

lesson-double-threat-1 = Amarillo puede bloquear una amenaza, pero no dos. Pon tres en línea con los dos extremos libres y gana en dos jugadas.
lesson-double-threat-1-done = No hay forma de parar tres en línea con los dos extremos libres.
lesson-double-threat-2 = Una ficha puede estar en dos líneas. Busca la casilla que crea dos amenazas y gana en dos jugadas.
lesson-double-threat-2-done = Busca la casilla donde se cruzan dos de tus líneas.
lesson-double-threat-3 = Gana en dos jugadas. Recuerda las diagonales.
lesson-double-threat-3-done = Una amenaza era vertical, y la otra, diagonal.
lesson-double-threat-4 = Ahora eres Amarillo. Rojo tiene dos fichas en la fila inferior, con espacio a los dos lados. Evita la trampa.
lesson-double-threat-4-done = Cierra un extremo mientras sean dos. Con tres ya es tarde.
lesson-double-threat-5 = Vuelves a ser Rojo. La próxima ficha de Amarillo podría crear dos amenazas a la vez. Evítalo.
lesson-double-threat-5-done = Amarillo quería la columna 5. Ocupa la casilla donde se cruzan las líneas o corta una de ellas.

lesson-under-1 = Amarillo conectaría cuatro en la casilla marcada, pero aún no la alcanza. Juega de modo que siga así.
lesson-under-1-done = Antes de soltar una ficha, mira la casilla que queda justo encima.
lesson-under-2 = Esta vez no hay nada marcado. Quedan tres columnas y solo una es segura.
lesson-under-2-done = Con la columna 2 o la 6, Amarillo habría conectado cuatro encima.
lesson-under-3 = La casilla marcada es tuya: con ella conectarías cuatro. Juega de modo que Amarillo no pueda bloquearla.
lesson-under-3-done = Deja tu casilla ganadora fuera de alcance, y que se preocupe Amarillo.
lesson-under-4 = Ahora cada uno tiene una casilla ganadora. Busca la jugada que no regala nada.
lesson-under-4-done = No jugaste debajo de ninguna de las dos casillas.
lesson-under-5 = Gana en dos jugadas. Haz que Amarillo solo pueda jugar debajo de una de tus casillas ganadoras.
lesson-under-5-done = Amarillo tenía que jugar, y todas sus jugadas perdían.

lesson-stacked-1 = Tienes dos casillas ganadoras, una sobre otra. Aquí sí conviene jugar debajo. Gana en dos jugadas.
lesson-stacked-1-done = El bloqueo en la casilla de abajo te dio la de arriba.
lesson-stacked-2 = Una sola ficha puede crear las dos casillas de una pila. Encuéntrala y gana en dos jugadas.
lesson-stacked-2-done = De esa ficha salen dos líneas, una horizontal y otra diagonal.
lesson-stacked-3 = Una pila puede estar más arriba. Crea una, llena la columna hasta ella y gana en tres jugadas.
lesson-stacked-3-done = Una pila gana por muy alta que esté, si el rival no tiene algo más rápido.
lesson-stacked-4 = A Amarillo le falta una ficha para crear una pila. Evítalo.
lesson-stacked-4-done = Amarillo quería la columna 2, con dos casillas ganadoras en la 3.

lesson-forcing-1 = Una amenaza fuerza la respuesta, así que tú eliges dónde juega Amarillo. Haz una amenaza y luego una doble. Gana en tres jugadas.
lesson-forcing-1-done = El bloqueo de Amarillo fue el escalón que necesitabas para llegar más arriba.
lesson-forcing-2 = Gana en tres jugadas. Cada una debe ser una amenaza.
lesson-forcing-2-done = Amarillo no tuvo ni una jugada libre.
lesson-forcing-3 = Gana en cuatro jugadas. Imagina cada bloqueo antes de jugar.
lesson-forcing-3-done = Dos amenazas simples prepararon el tablero para una pila.
lesson-forcing-4 = Este es largo: gana en cinco jugadas, amenazando en todas. Empieza por la izquierda.
lesson-forcing-4-done = Cuando todas las respuestas son forzadas, puedes calcular muy lejos.

lesson-parity-1 = Cuenta las filas desde abajo. Al llenarse el tablero, Rojo suele quedarse con la 1, la 3 y la 5. Tu casilla está en la fila 3: espérala. Gana en tres jugadas.
lesson-parity-1-done = Amarillo se quedó sin otras jugadas y tuvo que jugar debajo de tu casilla.
lesson-parity-2 = Rojo empezó, así que le convienen las filas impares. Dos jugadas te darían una casilla ganadora. Elige la buena.
lesson-parity-2-done = Esta casilla está en la fila 3 y acaba ganando. La columna 6 crea una en la fila 2, y pierde.
lesson-parity-3 = Ahora eres Amarillo. Juegas en segundo lugar, así que sueles quedarte con las filas 2, 4 y 6. Espera tu casilla. Gana en tres jugadas.
lesson-parity-3-done = Esta vez fue Rojo quien se quedó sin otras jugadas.
lesson-parity-4 = Eres Amarillo, así que te convienen las filas pares. Dos jugadas te darían una casilla ganadora. Elige la buena.
lesson-parity-4-done = Esta casilla está en la fila 4 y acaba ganando. La columna 2 crea una en la fila 5, y solo empata.
lesson-parity-5 = Eres Amarillo. A Rojo le falta una ficha para tener una casilla ganadora en fila impar. Evítalo.
lesson-parity-5-done = Una ficha roja ahí habría creado una casilla ganadora en la fila 3. Ahora puedes asegurar el empate.

lesson-opening-1 = Las máquinas ya resolvieron este juego, y un libro reúne las mejores primeras jugadas. Empezaste en el centro. Busca las dos siguientes.
lesson-opening-1-done = Mientras Amarillo juegue encima de tu ficha en el centro, sigue ahí.
lesson-opening-2 = Amarillo jugó justo a tu lado. La respuesta del libro sorprende: mira el lado con más espacio.
lesson-opening-2-done = Ve al lado libre y deja un hueco. Aquí la columna central solo empataría.
lesson-opening-3 = Amarillo dejó un hueco a tu lado. Dos jugadas conservan tu victoria. Encuentra una.
lesson-opening-3-done = Juega encima de Amarillo o en la columna simétrica del otro lado.
lesson-opening-4 = Amarillo se fue al borde, donde menos sirve una ficha. Conserva tu victoria.
lesson-opening-4-done = Contra una jugada en el borde ganan cinco columnas. La central es la más rápida.
lesson-opening-5 = Ahora eres Amarillo. Rojo empezó demasiado lejos del centro, y hay una respuesta que gana. Encuéntrala.
lesson-opening-5-done = Juega justo al lado de esa ficha, por donde hay más espacio.

lesson-trainer = Entrenador de aperturas. Eres Rojo, y las respuestas de Amarillo cambian cada vez. Haz { $moves } jugadas que conserven tu victoria.
lesson-trainer-done = Repítelo para ver otras respuestas.
lesson-trainer-kept =
    { $left ->
        [0] Superaste la apertura con tu victoria a salvo.
        [one] Así conservas tu victoria. Queda { $left } jugada.
       *[other] Así conservas tu victoria. Quedan { $left } jugadas.
    }

lesson-nudge-wait = Ya tienes una casilla ganadora en la fila correcta. No juegues debajo.
lesson-one-threat = Eso es una amenaza, así que { $rival } tiene que bloquear en la columna { $column }.
lesson-two-threats = Eso crea dos amenazas, y { $rival } solo puede bloquear una.
lesson-stacked-threats = { $rival } tiene que bloquear, justo debajo de tu siguiente casilla ganadora.
lesson-most-fours =
    { $fours ->
        [one] Esta ficha entra en { $fours } línea de cuatro.
       *[other] Esta ficha entra en { $fours } líneas de cuatro distintas.
    }
lesson-few-fours =
    { $fours ->
        [one] Esta ficha solo entra en { $fours } línea de cuatro. Otra casilla tiene más.
       *[other] Esta ficha solo entra en { $fours } líneas de cuatro distintas. Otra casilla tiene más.
    }
lesson-book-verdict =
    { $draws ->
        [yes] Según el libro, tras la columna { $column }, { $rival } puede asegurar el empate.
       *[no] Según el libro, tras la columna { $column }, es { $rival } quien puede forzar la victoria.
    }
