boot-language-name = Deutsch
boot-unsupported = Fourfold braucht JavaScript und WebAssembly, ab Chrome 108, Firefox 121 oder Safari 16.4.
boot-crash-title = Etwas ist schiefgelaufen
boot-crash = Fourfold kommt nicht weiter. Deine Spiele sind gespeichert und nach dem Neuladen wieder da.
boot-reload = Neu laden
boot-export = Meine Spiele exportieren
boot-unreachable-title = Keine Verbindung
boot-unreachable = Fourfold konnte nicht geladen werden. Prüfe deine Verbindung.
name-connect-four = Vier gewinnt
name-twenty48 = 2048
title-home = Fourfold: Vier gewinnt und 2048
title-page = { $page } · Fourfold
home-headline = Zwei Klassiker warten auf dich
heading-review = { $game }: Auswertung
heading-replay = { $game }: Replay
heading-drills = { $game }: Übungen
heading-analysis = { $game }: Analyse
heading-live = { $game } mit Freunden
heading-puzzle = Vier-gewinnt-Rätsel
heading-daily = Tages-2048
heading-calendar = Kalender
heading-past-games = Meine Spiele
heading-practice = Training für heute
heading-learn = Lernen
heading-not-found = Seite nicht gefunden
no-such-page = Unter dieser Adresse gibt es keine Seite.
go-to-the-games = Zu den Spielen
menu = Menü
site-links = Seiten
settings = Einstellungen
open-or-import = Öffnen oder importieren
move-to-device = Auf anderes Gerät übertragen
keyboard-shortcuts = Tastenkürzel
loading = Lädt…
not-loaded = Das konnte nicht geladen werden. Prüfe deine Verbindung.
retry = Erneut versuchen
close = Schließen
dismiss = Ausblenden
link = Link
link-copied = Link kopiert. Füge ihn in einen Chat ein.
copy-this-link = Kopiere diesen Link
new-game = Neues Spiel
undo = Zurück
redo = Vor
hint = Tipp
share = Teilen
review = Auswerten
result = Ergebnis
play-again = Noch mal
options = Optionen
rules = Regeln

engine-downloading = Die Engine wird einmalig geladen: { $megabytes } MB
engine-download = Download
engine-unreachable = Die Engine konnte nicht geladen werden. Prüfe deine Verbindung.
engine-outdated = Es gibt eine neuere Engine. Aktualisiere die Seite, um sie zu nutzen.
engine-stopped = Die Engine wurde unerwartet beendet.
engine-data-damaged = Die Daten der Engine sind beschädigt angekommen.
engine-illegal-game = Dieses Spiel ist nach den Regeln nicht möglich.
engine-game-over = Das Spiel ist vorbei.
engine-unsupported = Bei diesem Spiel kann die Engine das nicht.

board = Brett
cell-empty = leer
cell-disc =
    { $side ->
        [red] rot
       *[yellow] gelb
    }{ $winning ->
        [yes] , Teil des Vierers
       *[no] { "" }
    }
column-button = Spalte { $column }
column-button-valued = Spalte { $column }, { $value } { $detail }
value-win = Sieg
value-loss = Verl.
value-draw = Remis
value-in = in { $moves }
value-estimated =
    { $leaning ->
        [poor] Mäßig
        [good] Gut
       *[even] Offen
    }
value-estimate = circa
said-took-back-column = Spalte { $column } zurückgenommen.
said-column-full = Spalte { $column } ist voll.
said-dropped =
    { $side ->
        [red] Rot
       *[yellow] Gelb
    } wirft in Spalte { $column }, Reihe { $row }.
said-empty-board =
    { $side ->
        [red] Leeres Brett; Rot beginnt.
       *[yellow] Leeres Brett; Gelb beginnt.
    }
slide-button =
    { $direction ->
        [left] Nach links schieben
        [up] Hochschieben
        [right] Nach rechts schieben
       *[down] Runterschieben
    }
help-discs = Wähle eine Spalte. Ein Vierer gewinnt.
help-tiles = Wischen oder Pfeiltasten. Gleiches verschmilzt.

replay = Replay
update = Aktualisieren
update-ready = Eine neue Version ist da.
how-to-play = So geht’s
said-hint = Tipp: { $hint }
status-you-win = Du gewinnst!
help-bring-back = Neues Spiel. „Voriges Spiel“ holt das alte zurück.
way-back-own = Mein Spiel
way-back-replaced = Voriges Spiel
way-back-result = Ergebnis zurück
help-restore-result = Zurücknehmen gilt als Hilfe. „Ergebnis zurück“ hebt das auf.
way-back-other = Anderes Spiel
way-back-daily = Tages-2048

opponent = Gegner
opponent-here = Zu zweit
opponent-computer = Computer
match-score = Match
match-draws = { $draws } Remis
player-you = Du
player-friend = Freund
player-colour =
    { $side ->
        [red] Rot
       *[yellow] Gelb
    }
level-name =
    { $level ->
        [rookie] Küken
        [beginner] Anfänger
        [casual] Amateur
        [club] Kenner
        [expert] Profi
       *[perfect] Meister
    }
character-name =
    { $level ->
        [rookie] Pip
        [beginner] Klee
        [casual] Moos
        [club] Bruno
        [expert] Funke
       *[perfect] Uhu
    }
level-line =
    { $level ->
        [rookie] Für kleine Kinder. Macht Vierer, vergisst aber oft zu blocken.
        [beginner] Plant nichts und blockt etwa jeden zweiten Vierer.
        [casual] Denkt einen Zug voraus, fällt auf Doppeldrohungen herein.
        [club] Sieht einfache Fallen und stellt selbst welche.
        [expert] Plant weit voraus und patzt selten.
       *[perfect] Rechnet bis zum Ende und schätzt nur, wenn das zu lange dauert.
    }
whom-to-play = Gegen wen willst du spielen?
ladder-results = { $wins } von { $games } gewonnen
status-your-turn = Du bist dran
status-friends-turn = Dein Freund ist dran
status-thinking = { $name } überlegt
status-name-to-move = { $name } ist dran
status-colour-to-move =
    { $side ->
        [red] Rot ist dran
       *[yellow] Gelb ist dran
    }
status-you-are =
    { $side ->
        [red] Du bist Rot
       *[yellow] Du bist Gelb
    }
status-name-wins = { $name } gewinnt
status-friend-wins = Dein Freund gewinnt
status-colour-wins =
    { $side ->
        [red] Rot gewinnt
       *[yellow] Gelb gewinnt
    }
status-draw = Remis
help-threat = Achtung, drei in einer Linie! Blocke Spalte { $column }.
help-threats = Achtung! In Spalte { $others } oder { $last } droht ein Vierer.
picture-hint-win = Hier gewinnen
picture-hint-block = Hier blocken
picture-hint-try = Versuch es hier
said-picture-hint = Tipp: { $words }, in Spalte { $column }.
help-seeking-column = Zugsuche läuft…
help-valuing-columns = Spaltenanalyse läuft…
help-estimate = Die Zeit war zu knapp: Der Zug war geschätzt.
help-link-move = Mach deinen Zug und sende ihn als Link.
help-link-differs = Ein Zug weicht von deinem Spiel ab. Spielst du weiter, bleiben beide.
try-opponent = Gegen { $name }
result-you-beat = { $name } besiegt!
result-won =
    { $helped ->
        [yes] Ein Vierer, mit Hilfe.
       *[no] Ein Vierer.
    }
result-lost = Warum? Werte es aus.
result-moves =
    { $moves ->
        [one] Zug
       *[other] Züge
    }
result-quickest =
    { $moves ->
        [one] Zug: der schnellste Sieg
       *[other] Züge: der schnellste Sieg
    }
result-slower =
    { $moves ->
        [one] Zug; Rekord: { $quickest }
       *[other] Züge; Rekord: { $quickest }
    }
result-wins-of = { $wins } von { $games }
result-games-won = hast du gewonnen
result-board-full = Das Brett ist voll, keiner hat einen Vierer.
result-resigned = Das Spiel endete vorzeitig.

score = Punkte
best = Rekord
best-assisted = Rekord mit Hilfe
clock = Uhr
moves-made =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
status-game-over = Spiel vorbei
status-won-and-over = Gewonnen! Spiel vorbei
aim-tile = Ziel: { $tile }
aim-daily = Tages-2048 { $day }
aim-to-beat = Zu schlagen: { $target }
aim-beaten = { $target } übertroffen!
help-daily = An diesem Tag haben alle dieselben Kacheln.
help-same-tiles = Alle mit diesem Link bekommen dieselben Kacheln.
help-play-on = Spiel weiter, dann ist es deins. Dein altes Spiel bleibt.
help-seeking-move = Zugsuche läuft…
said-slide =
    { $direction ->
        [left] Links
        [up] Hoch
        [right] Rechts
       *[down] Runter
    }{ $merged ->
        [yes] { " " }ergibt { $made }
       *[no] { "" }
    }; neue { $tile } in Reihe { $row }, Spalte { $column }.
said-took-back-slide =
    { $direction ->
        [left] „Links“ zurückgenommen.
        [up] „Hoch“ zurückgenommen.
        [right] „Rechts“ zurückgenommen.
       *[down] „Runter“ zurückgenommen.
    }
said-nothing-slides = In diese Richtung bewegt sich nichts.
said-new-board = Ein neues Brett.
said-points = Punkte: { $points }.
autoplay = Autopilot
feat-goal = { $tile } geschafft!
feat-first-tile = Deine erste { $tile }!
feat-new-best = Neuer Rekord!
feat-challenge = Du hast deinen Freund überholt!
past-race =
    { $result ->
        [won] Rennen gewonnen
        [lost] Rennen verloren
       *[drawn] Gleichstand im Rennen
    }
past-race-with =
    { $result ->
        [won] Rennen gegen { $name } gewonnen
        [lost] Rennen gegen { $name } verloren
       *[drawn] Gleichstand im Rennen gegen { $name }
    }
result-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
result-above-best =
    { $assisted ->
        [yes] { $gap } über dem Rekord mit Hilfe
       *[no] { $gap } über dem alten Rekord
    }
result-below-best =
    { $assisted ->
        [yes] { $gap } unter dem Rekord mit Hilfe
       *[no] { $gap } unter deinem Rekord
    }
result-is-best =
    { $assisted ->
        [yes] Dein Rekord mit Hilfe
       *[no] Dein bisheriger Rekord
    }
result-given-tiles = Kacheln vorgegeben: kein Rekord
result-place = Platz { $place }
result-of-games =
    { $assisted ->
        [yes] deiner { $games } Spiele mit Hilfe
       *[no] deiner { $games } Spiele
    }
result-average = ist dein Schnitt
result-top-tile = Kachel
keep-going = Weiter
share-result = Ergebnis teilen
same-tiles-again = Gleiche Kacheln
race = Rennen

standings = Rangliste
standings-today = Tages-2048 von heute
standings-today-and-week = Heute und die bisherige Woche
standings-week = Summe der letzten 7 Tage
standing-own = { $name } (du)
standing-assisted = mit Hilfe
standing-so-far = bisher
standings-remove = { $name } entfernen
standings-removed = { $name } steht nicht mehr in deiner Rangliste.

size = Größe
sounds = Ton
invite-a-friend = Freund einladen
open-in-analysis = Auf dem Analysebrett öffnen
level = Stufe
who-starts = Wer beginnt
starter-name =
    { $starter ->
        [you] Du
        [computer] Computer
       *[turns] Abwechselnd
    }
name-of-player =
    { $side ->
        [red] Name für Rot
       *[yellow] Name für Gelb
    }
warn-of-three = Vor drei in einer Linie warnen
show-column-values = Analyse: Ergebnis jeder Spalte zeigen
name-corrected = { $old } heißt jetzt { $new } und behält den Spielstand.
name-new-player = { $new } ist jemand anderes und bekommt ein eigenes Match.
name-someone-else = Nein, jemand anderes
name-same-person = Nein, dieselbe Person
new-match = Neues Match
show-clock = Uhr und Zugzähler
daily-game = Tages-2048
sprint = Sprint

rules-discs-aim = Werft abwechselnd einen Stein in eine Spalte. Wer zuerst vier in einer Linie hat, einen Vierer, gewinnt: waagerecht, senkrecht oder schräg. Ist das Brett voll, endet das Spiel unentschieden (Remis).
rules-discs-input = Tippe oder klicke auf eine Spalte oder drücke ihre Nummer. Mit den Pfeiltasten zielst du, mit Enter oder der Leertaste wirfst du ein.
rules-discs-opponents = In den Optionen wählst du deinen Gegner: jemanden neben dir, den Computer oder einen Freund online.
rules-tiles-moves = Jeder Zug schiebt alle Kacheln so weit wie möglich. Treffen sich zwei gleiche, verschmelzen sie zu einer, und du bekommst ihre Zahl als Punkte. Dann erscheint eine neue 2 oder, in einem von zehn Fällen, eine 4.
rules-tiles-aim = Mit einer 2048 gewinnst du (auf den kleinsten Brettern mit weniger) und kannst danach weiterspielen. Das Spiel ist vorbei, wenn sich nichts mehr bewegen lässt.
rules-tiles-input = Wische oder ziehe, oder nimm die Pfeiltasten, WASD oder HJKL.
rules-tiles-assisted = Nutzt du „Zurück“, einen Tipp oder den Autopiloten, gilt das Spiel als „mit Hilfe“. Dafür gibt es einen eigenen Rekord.
rules-learn = Zu den Lektionen

home-intro = Kein Konto, keine Werbung. Läuft offline.
home-pitch-discs = Vier in eine Linie bringen
home-pitch-tiles = Kacheln schieben, Zahlen verschmelzen
home-play-alone = Allein spielen
home-continue = Weiterspielen
home-unfinished =
    { $games ->
        [one] { $games } offenes Spiel
       *[other] { $games } offene Spiele
    }
home-play-computer = Gegen den Computer
home-play-friend = Zu zweit hier
home-play-far-away = Mit Freunden in der Ferne
today = Heute
today-your-move = Du bist dran
today-send-move = Sende deinen Zug
today-link-game =
    { $moves ->
        [one] Mit einem Freund, nach { $moves } Zug
       *[other] Mit einem Freund, nach { $moves } Zügen
    }
today-practice =
    { $done ->
        [0] Ein paar kurze Aufgaben
       *[other] { $done } von { $tasks } erledigt
    }
today-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
today-open-calendar = Kalender öffnen
today-no-streak = Starte mit dem Tages-2048 eine Serie
today-tiles-new = Dieselben Kacheln für alle
today-tiles-begun =
    { $points ->
        [one] Bisher { $points } Punkt
       *[other] Bisher { $points } Punkte
    }
today-tiles-done =
    { $points ->
        [one] Fertig: { $points } Punkt
       *[other] Fertig: { $points } Punkte
    }{ $assisted ->
        [yes] , mit Hilfe
       *[no] { "" }
    }
today-puzzle = Tagesrätsel
today-puzzle-new = Finde den Zug in Vier gewinnt
today-puzzle-solved = Gelöst
risk-heading = Sichere deine Spiele
risk-about = Dieser Browser löscht deine Spiele vielleicht, wenn du länger wegbleibst. Speichere eine Kopie oder installiere Fourfold über das Browsermenü. Auf iPhone und iPad importierst du die Kopie dann in der App.
unreadable-export = Kopie speichern

link-cannot-be-opened = Dieser Link lässt sich nicht öffnen. { $cause }.
storage-blocked =
    { $losing ->
        [yes] Dieser Browser sperrt den Speicher. Deine Spiele gehen verloren, wenn du die Seite schließt.
       *[no] Die Datenbank dieses Browsers funktioniert nicht. Spiele werden dort nicht gespeichert, und frühere lassen sich nicht anzeigen.
    }
storage-full =
    { $losing ->
        [yes] Der Speicher ist voll, neue Züge werden nicht gespeichert.
       *[no] Der Speicher ist voll, neue Züge werden nicht bei deinen anderen Spielen gespeichert und bald gar nicht mehr.
    } Exportiere, lösche dann ein paar alte Spiele und leere den Papierkorb.
storage-no-settings = Dieser Browser speichert keine Einstellungen, Änderungen daran gehen darum verloren.
storage-damaged =
    { $kind ->
        [setting] Eine Einstellung
        [best] Ein Rekord
        [game] Ein gespeichertes Spiel
        [moves] Ein gespeichertes Spiel
        [current] Ein gespeichertes Spiel
       *[other] Ein Teil deines Fortschritts
    } ist beschädigt und nicht lesbar. Der Eintrag bleibt, wie er ist, und Änderungen daran werden nicht gespeichert.
storage-newer =
    { $kind ->
        [setting] Eine Einstellung
        [best] Ein Rekord
        [game] Ein gespeichertes Spiel
        [moves] Ein gespeichertes Spiel
        [current] Ein gespeichertes Spiel
       *[other] Ein Teil deines Fortschritts
    } stammt aus einer neueren Version und ist nicht lesbar. Der Eintrag bleibt, wie er ist, und Änderungen daran werden nicht gespeichert.
storage-export = Exportieren

input-not-a-move = Zug { $number } lautet „{ $found }“, und das ist kein Zug
input-move-after-end = Zug { $number } kommt nach dem Ende des Spiels
input-too-many-moves = Ein Spiel kann höchstens 1.000.000 Züge haben
input-two-values = Der Link nennt zwei verschiedene Werte für { $name }
input-wanted-number = Im Link muss { $name } eine ganze Zahl sein, nicht „{ $found }“
input-wanted-seed = Im Link muss { $name } eine ganze Zahl von 0 bis 18446744073709551615 sein, nicht „{ $found }“
input-wanted-date = Im Link muss { $name } ein Datum wie 2027-01-31 sein, nicht „{ $found }“
input-wanted-id = Im Link muss { $name } die ID eines Spiels sein, nicht „{ $found }“
input-wanted-one-of = Im Link muss { $name } den Wert { $others } oder { $last } haben, nicht „{ $found }“
input-missing = Die Angabe { $name } fehlt
input-unknown-name = „{ $name }“ hat in einem Link zu diesem Spiel keine Bedeutung
input-no-game = Der Link enthält kein Spiel
input-unknown-game = Es gibt kein Spiel namens „{ $name }“
input-cursor-past-end = Die Zahl der gespielten Züge übersteigt die Länge der Zugliste

input-column-full = Zug { $number } geht in Spalte { $column }, aber die ist voll
input-column-off-board = Zug { $number } geht in Spalte { $column }, aber das Brett hat { $columns } Spalten
input-column-zero = Zug { $number } ist Spalte 0, aber Spalten zählen ab 1
input-not-a-column = Zug { $number } lautet „{ $found }“, und das ist keine Spalte
input-number-among-letters = Zug { $number } ist die Zahl { $found }, aber die Liste benennt Spalten mit Buchstaben
input-letter-among-numbers = Zug { $number } ist der Buchstabe { $found }, aber die Liste benennt Spalten mit Zahlen
input-wrong-row = Zug { $number } ist { $stated }, aber der Stein würde auf { $lands } landen
input-list-too-long = Das ist zu lang für ein Vier-gewinnt-Spiel
input-word-in-list = „{ $found }“ ist keine Spalte. Gib nur die Züge an
input-score-in-list = „{ $found }“ sieht aus wie ein Ergebnis. Gib nur die Züge an
input-discs-size-unreadable = Schreib die Größe als Spalten x Reihen, etwa 7x6
input-discs-size-out-of-range = Ein Brett hat 4 bis 9 Spalten und 4 bis 7 Reihen, bei 9 Spalten höchstens 6 Reihen

input-move-changes-nothing =
    Zug { $number } ist „{ $direction ->
        [left] Links
        [up] Hoch
        [right] Rechts
       *[down] Runter
    }“ und ändert nichts
input-not-a-direction = Zug { $number } lautet „{ $found }“, aber die Züge heißen L, U, R und D
input-tiles-size = Ein Brett hat 2 bis 6 Spalten und Reihen, geschrieben als 5 oder 4x3
input-cell-count = Die Zahl der Felder, { $cells }, ergibt kein Quadrat von 2×2 bis 6×6. Schreib das Brett in Reihen
input-not-a-tile = In Reihe { $row }, Spalte { $column } steht { $value }, aber Kacheln sind 2, 4, 8, 16 und so weiter
input-tile-too-large = In Reihe { $row }, Spalte { $column } steht { $value }, und so viel erreicht kein Spiel
input-no-tiles = Das Brett hat keine Kacheln
input-uneven-rows = Reihe { $row } ist { $cells } breit, Reihe 1 aber { $first }. Schreib 0 für ein leeres Feld
input-not-a-cell = In Reihe { $row } steht „{ $found }“, und das ist keine Kachel
input-board-too-long = Das ist zu lang für ein 2048-Brett
input-size-disagrees = Die Größe passt nicht zum Brett
input-score-too-large = So viele Punkte erreicht kein Spiel
input-daily-has-own-tiles = Ein Tages-2048 hat seinen eigenen Startwert und sein eigenes Brett
input-sprint-has-own-tiles = Ein Sprint hat seinen eigenen Startwert und sein eigenes Brett
input-sprint-tile = Ein Sprint braucht eine Kachel ab 128, die auf seinem Brett erreichbar ist
input-moves-twice = Der Link nennt seine Züge doppelt
input-moves-without-seed = Der Link hat Züge, aber keinen Startwert (seed) dafür
input-packed-damaged = Die gepackten Züge im Link sind beschädigt
input-packed-cut-short = Der Link wurde abgeschnitten, darum fehlen einige Züge
input-scores-damaged = Die Punktzahlen im Link sind beschädigt oder abgeschnitten. Lass ihn dir noch mal senden
input-tiles-damaged = Die Liste der neuen Kacheln ist beschädigt

c4-side =
    { $side ->
        [red] Rot
       *[yellow] Gelb
    }
c4-forced-win =
    { $you ->
        [yes] { $moves ->
            [one] Du kannst im nächsten Zug gewinnen.
           *[other] Du kannst in { $moves } Zügen gewinnen.
        }
       *[no] { $moves ->
            [one] { $side } kann im nächsten Zug gewinnen.
           *[other] { $side } kann in { $moves } Zügen gewinnen.
        }
    }
c4-level = Bestes Spiel führt zum Remis.
c4-hint-four = Spalte { $column } macht den Vierer und gewinnt.
c4-hint-blocks = Spalte { $column } blockt einen Vierer.
c4-hint-blocks-one = Spalte { $column } blockt einen Vierer, doch in Spalte { $other } droht noch einer.
c4-hint-two-threats = Spalte { $column } schafft zwei Drohungen, nur eine lässt sich blocken.
c4-hint-threatens = Spalte { $column } schafft eine Drohung und erzwingt Spalte { $block }.
c4-hint-later-threat = Spalte { $column } baut eine spätere Drohung auf.
c4-hint-quickest = Spalte { $column } gewinnt am schnellsten.
c4-hint-level = Spalte { $column } wahrt den Ausgleich.
c4-hint-longest = Spalte { $column } hält am längsten.
c4-hint-strongest = Spalte { $column } wirkt am besten.
c4-hint-estimate = Das ist geschätzt, denn die Stellung wurde nicht rechtzeitig gelöst.

live-game-with = { $game } mit { $name }
live-game-with-a-friend = { $game } mit einem Freund
live-invitation-open = Noch ist niemand dabei
live-waiting-for-friend = Warten auf einen Freund
live-not-sent = Noch nicht gesendet
live-answer-wanted = Wartet auf deine Antwort
live-see-result = Sieh nach, wie es ausging
live-race-is-on = Das Rennen läuft

### Fetched on need

swipe-name = { $direction ->
    [L] Links
    [U] Hoch
    [R] Rechts
   *[D] Runter
}
edge-name = { $wall ->
    [L] linke Spalte
    [U] obere Reihe
    [R] rechte Spalte
   *[D] untere Reihe
}
merit-only-move = Nur „{ $way }“ ist möglich.
merit-leaves-corner = { $forced ->
    [yes] „{ $way }“ ist am besten. Jeder Zug holt deine { $tile } aus der Ecke.
   *[no] „{ $way }“ holt deine { $tile } aus der Ecke, aber Bleiben ist hier riskanter.
}
merit-avoids-end = „{ $way }“ ist bei jeder neuen Kachel sicher. Sonst droht das Spielende.
merit-takes-corner = „{ $way }“ bringt die { $tile } in eine Ecke.
merit-merges = „{ $way }“ verschmilzt zwei { $tile }er.
merit-merges-in-corner = „{ $way }“ verschmilzt zwei { $tile }er und hält die { $top } in der Ecke.
merit-lines-up = „{ $way }“ macht zwei { $tile }er zum Paar.
merit-lines-up-in-corner = „{ $way }“ macht zwei { $tile }er zum Paar und hält deine { $top } in der Ecke.
merit-locks-edge = „{ $way }“ füllt die { $edge }, so rutscht sie nicht aus der Ecke.
merit-keeps-corner = „{ $way }“ hält deine { $tile } in der Ecke.
merit-safest = Mit „{ $way }“ verstopft das Brett am seltensten.
swipe-rating = { $rating ->
    [advised] am besten
    [as-good] gleich gut
    [worse] schlechter
    [leaves-corner] Ecke weg
   *[much-worse] viel schlechter
}
swipe-moves-nothing = kein Zug
swipes-compared = Die Züge im Vergleich
swipe-risk = { $percent ->
    [100] Spielende
   *[other] { $percent } % Risiko
}
best-time = Bestzeit { $time }
feat-time = { $tile } in { $time }. Deine Bestzeit: { $best }.
feat-best-time = { $tile } in { $time }, so schnell wie nie.
said-autoplay = Der Autopilot läuft. Mit jeder Taste übernimmst du.
autoplay-play = Start
autoplay-pause = Pause
autoplay-step = Schritt
autoplay-speed =
    { $speed ->
        [slow] Tempo: Langsam
        [steady] Tempo: Mittel
        [fast] Tempo: Schnell
       *[flat-out] Tempo: Vollgas
    }
autoplay-close = Autopilot schließen
sprint-aim = Sprint bis { $tile }
sprint-time = Zeit
sprint-tile = Zielkachel
sprint-help = Die Uhr läuft ab dem ersten Zug.
sprint-rules = Die Uhr läuft vom ersten Zug bis zur Zielkachel, auch wenn die Seite verborgen ist. Zurück, Tipp und Autopilot gibt es nicht. Ab der 128 steht ein Lauf unter „Meine Spiele“.
sprint-restart = Neustart
sprint-again = Noch mal
sprint-leave = Sprint verlassen
sprint-finished = Im Ziel!
sprint-made = { $tile } in { $time }
sprint-gap =
    { $way ->
        [ahead] { $gap } vor deinem besten Lauf
        [behind] { $gap } hinter deinem besten Lauf
       *[level] Gleichauf mit deinem besten Lauf
    }
said-split = { $tile } in { $time }.
said-split-gap = { $tile } in { $time }. { $gap }.
sprint-first-time = Deine bisher beste Zeit
sprint-new-best = Neuer Rekord, um { $gap }
sprint-stuck = Vor { $tile } festgefahren
sprint-given-up = Vor { $tile } aufgegeben
sprint-helped = Dieser Lauf hatte Hilfe und bekommt keine Zeit.
message-sprint = Ein 2048-Sprint auf { $size }: Ich habe { $tile } in { $time } geschafft. Bist du schneller?

your-name = Dein Name
standings-lead =
    { $you ->
        [yes] Du liegst um { $gap } vorn.
       *[no] { $name } liegt um { $gap } vorn.
    }
standings-place = Platz { $place } von { $count }
challenge-won = Mit { $gap } Vorsprung gewonnen!
challenge-earlier-stands = Deine { $points } zählen
challenge-tied = Gleichstand im Duell
challenge-lost = Mit { $gap } Rückstand verloren
message-assisted = { $message } (mit Hilfe)
message-so-far = Bisher: { $message }
message-challenge =
    { $points ->
        [one] Dieselben Kacheln wie bei mir: Schaffst du mehr als { $points } Punkt?
       *[other] Dieselben Kacheln wie bei mir: Schaffst du mehr als { $points } Punkte?
    }
message-daily = Tages-2048 bei Fourfold, { $day }
message-score =
    { $points ->
        [one] { $points } Punkt, größte Kachel { $tile }
       *[other] { $points } Punkte, größte Kachel { $tile }
    }
message-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }

language = Sprache
language-of-browser = Wie im Browser
language-failed = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung.
theme = Design
theme-name =
    { $theme ->
        [light] Hell
        [dark] Dunkel
       *[system] System
    }
animation-speed = Animationstempo
animation-speed-name =
    { $speed ->
        [slow] Langsam
        [fast] Schnell
        [instant] Sofort
       *[normal] Normal
    }
haptics = Vibration
single-key-shortcuts = Kürzel mit einer Taste
export-everything = Alles exportieren
small-print = Deine Spiele werden auf diesem Gerät gespeichert. 2048 stammt von Gabriele Cirulli. Vier gewinnt (Connect Four) ist eine Marke von Hasbro.

move-here-heading = Auf diesem Gerät
move-here = Alle deine Spiele und Fortschritte kommen in eine Datei. Sie bleiben auch hier.
move-send = Datei senden
move-save = Datei speichern
move-there-heading = Auf dem anderen Gerät
move-there = Öffne { $address } und wähle „Öffnen oder importieren“, dann „Datei importieren“. Die Spiele kommen zu den dort vorhandenen hinzu.

keys-digits = 1 bis 9
keys-drop-in-column = In diese Spalte werfen
keys-aim = Zielen
keys-enter = Enter, Leertaste
keys-drop = Einwerfen
keys-arrows = Pfeile, WASD, HJKL
keys-slide = Schieben
keys-restart = Sprint neu starten
keys-steps = ← →, Pos1, Ende
keys-step = Zug für Zug durchs Spiel
keys-escape = Esc
keys-back = Zurück zum Spiel
keys-everywhere = Überall
keys-undo = Strg oder ⌘ + Z
keys-redo = Strg + Y, ⌘ + Umschalt + Z
keys-this-list = Diese Liste
keys-can-be-off = Buchstaben, Ziffern und ? kannst du in den Einstellungen abschalten.

offline-fetch = Alles für offline laden
offline-fetch-size = Alles für offline laden ({ $megabytes } MB)
offline-fetching = Alles wird für offline geladen…
offline-whole = Alles ist auf diesem Gerät und läuft offline.
offline-failed = Nicht alles konnte geladen werden. Prüfe deine Verbindung.
offline-impossible = Dieser Browser kann die Seite unter dieser Adresse nicht offline speichern.

calendar-streak =
    { $days ->
        [0] Spiele das Tages-2048 an seinem Tag, um eine Serie zu starten. Auch frühere Tage kannst du spielen.
        [one] Du hast das Tages-2048 an { $days } Tag gespielt. Komm morgen wieder, dann wird eine Serie daraus.
       *[other] Du hast das Tages-2048 an { $days } Tagen in Folge gespielt.
    }
calendar-streak-open =
    { $days ->
        [one] Deine Serie steht bei { $days } Tag.
       *[other] Deine Serie steht bei { $days } Tagen.
    } Spiele das heutige 2048, um sie zu halten.
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-day =
    { $date }{ $played ->
        [yes] , 2048 gespielt
       *[no] { "" }
    }{ $solved ->
        [yes] , Rätsel gelöst
       *[no] { "" }
    }

past-show = Anzeigen
past-tab-games = Spiele
past-tab-records = Statistik
past-tab-bin = Papierkorb
past-kept-here = Deine Spiele sind nur auf diesem Gerät gespeichert.
past-export = Als Datei exportieren
past-filter-game = Spiel
past-all-games = Alle Spiele
past-filter-result = Ergebnis
past-filter =
    { $only ->
        [unfinished] Offen
        [finished] Beendet
        [won] Gewonnen
       *[any] Jeder Stand
    }
past-none-found = Dazu passt keins deiner Spiele. Wähle einen anderen Filter.
past-show-more = Mehr anzeigen
past-no-games = Noch keine Spiele
past-no-games-about = Deine Spiele landen hier, zum Fortsetzen, Ansehen oder Auswerten.
past-play = { $game } spielen
past-resume = Fortsetzen
past-review = Auswerten
past-replay = Replay
past-share = Teilen
past-delete = Löschen
past-more = Mehr
past-select = Auswählen
past-delete-ticked =
    { $games ->
        [one] { $games } Spiel löschen
       *[other] { $games } Spiele löschen
    }
past-delete-all = Alle { $games } löschen
past-damaged = Dieses Spiel ist beschädigt und lässt sich nicht öffnen. Es bleibt, wie es ist.
past-deleted =
    { $games ->
        [one] Spiel gelöscht.
       *[other] { $games } Spiele gelöscht.
    }
past-undo = Rückgängig
past-your-move = Du bist dran

past-bin-empty = Der Papierkorb ist leer
past-bin-about =
    { $days ->
        [one] Ein gelöschtes Spiel kannst du { $days } Tag lang zurückholen.
       *[other] Ein gelöschtes Spiel kannst du { $days } Tage lang zurückholen.
    } Für deine Statistik und deine Serie zählt es auch danach noch.
past-days-left =
    { $days ->
        [one] Noch { $days } Tag
       *[other] Noch { $days } Tage
    }
past-restore = Zurückholen
past-restored =
    { $games ->
        [one] Spiel zurückgeholt.
       *[other] { $games } Spiele zurückgeholt.
    }
past-not-restored =
    { $games ->
        [one] { $games } Spiel ließ sich nicht zurückholen, weil es endgültig gelöscht wurde.
       *[other] { $games } Spiele ließen sich nicht zurückholen, weil sie endgültig gelöscht wurden.
    }
past-empty-bin = Papierkorb leeren
past-empty-bin-confirm =
    { $games ->
        [one] Dieses Spiel löschen, um Platz zu schaffen?
       *[other] Diese { $games } Spiele löschen, um Platz zu schaffen?
    } Das lässt sich nicht rückgängig machen.
past-keep-them = Abbrechen
past-erase = Endgültig löschen

unreadable-items =
    { $items ->
        [one] { $items } gespeicherter Eintrag ist nicht lesbar.
       *[other] { $items } gespeicherte Einträge sind nicht lesbar.
    } Ein Export enthält eine Kopie von allem, so wie es gespeichert ist.
unreadable-clear = Unlesbares löschen
unreadable-confirm = Prüfe zuerst, ob dein Export gespeichert wurde. Gelöschtes lässt sich nicht zurückholen.
unreadable-clear-for-good = Endgültig löschen

past-unfinished =
    { $moves ->
        [one] Offen nach { $moves } Zug
       *[other] Offen nach { $moves } Zügen
    }
past-drawn = Remis
past-won-by =
    { $moves ->
        [one] { $name } hat in { $moves } Zug gewonnen
       *[other] { $name } hat in { $moves } Zügen gewonnen
    }
past-against =
    { $result ->
        [won]
            { $moves ->
                [one] Sieg gegen { $name } in { $moves } Zug
               *[other] Sieg gegen { $name } in { $moves } Zügen
            }
        [lost]
            { $moves ->
                [one] Niederlage gegen { $name } in { $moves } Zug
               *[other] Niederlage gegen { $name } in { $moves } Zügen
            }
       *[drawn] Remis gegen { $name }
    }
past-against-friend =
    { $result ->
        [won]
            { $moves ->
                [one] In { $moves } Zug gewonnen
               *[other] In { $moves } Zügen gewonnen
            }
        [lost]
            { $moves ->
                [one] In { $moves } Zug verloren
               *[other] In { $moves } Zügen verloren
            }
       *[drawn] Remis
    }
past-two-players = Vier gewinnt { $size }, zu zweit
past-named-players = Vier gewinnt { $size }, { $red } und { $yellow }
past-computer = Vier gewinnt { $size }, gegen { $name }
past-played-on = Vier gewinnt { $size }, gegen { $name } ab Zug { $number }
past-with-friend = Vier gewinnt { $size }, mit einem Freund
past-with-name = Vier gewinnt { $size }, mit { $name }
past-helped = Mit Hilfe
past-one-helped = { $name } hatte Hilfe
past-resigned = Vorzeitig beendet

past-points =
    { $over ->
        [yes]
            { $points ->
                [one] { $points } Punkt
               *[other] { $points } Punkte
            }
       *[no]
            { $points ->
                [one] { $points } Punkt, noch offen
               *[other] { $points } Punkte, noch offen
            }
    }
past-tiles = 2048 auf { $size }, größte Kachel { $tile }
past-daily = Tages-2048 { $day }
past-daily-again = Weiterer Versuch für { $day }
past-challenge =
    { $result ->
        [won] Duell: { $target } übertroffen
        [drawn] Duell: Gleichstand bei { $target }
        [lost] Duell: { $target } verfehlt
       *[open] Zu schlagen: { $target }
    }
past-assisted = Mit Hilfe

records-connect-four = Vier gewinnt { $size }
records-ladder = Gegen den Computer
records-two-players = Zu zweit
records-friends = Online mit Freunden
records-played = Gespielt
records-won = Gewonnen
records-lost = Verloren
records-red-won = Siege Rot
records-yellow-won = Siege Gelb
records-quickest-win = Schnellster Sieg
records-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
records-not-played = Noch nicht gespielt
records-tally = { $won } gewonnen · { $drawn } remis · { $lost } verloren
records-helped-wins =
    { $wins ->
        [one] { $wins } Sieg mit Hilfe
       *[other] { $wins } Siege mit Hilfe
    }
records-beaten = Besiegt
records-play = Spielen
records-2048 =
    { $assisted ->
        [yes] 2048 auf { $size }, mit Hilfe
       *[no] 2048 auf { $size }
    }
records-best-score = Rekord
records-highest-tile = Größte Kachel
records-average = Schnitt
records-no-tiles-yet = Spiele ein Spiel zu Ende, dann siehst du hier deinen Schnitt, deine Kacheln und deinen Trend.
records-play-2048 = 2048 spielen
records-reached =
    { $games ->
        [one] Erreichte Kacheln in { $games } beendeten Spiel
       *[other] Erreichte Kacheln in { $games } beendeten Spielen
    }
records-share = { $percent } %
records-trend-heading = Trend
records-trend =
    { $way ->
        [up] Du wirst besser: Der Schnitt deiner letzten { $games } Spiele ist von { $before } auf { $latest } gestiegen.
        [down] Der Schnitt deiner letzten { $games } Spiele ist von { $before } auf { $latest } gesunken.
       *[level] Du hältst deine Form: Der Schnitt deiner letzten { $games } Spiele liegt bei { $latest }, davor bei { $before }.
    }
records-chart = Punkte in deinen letzten { $games } beendeten Spielen
records-chart-game = Spiel
records-best-times = Deine Bestzeit bis zu jeder Kachel
records-sprints = Deine besten Sprints

import-refused = { $cause }. Es wurde nichts geändert.
import-too-large = Dieser Export ist größer als 200 MB, und mehr lässt sich nicht importieren
import-cut-short = Das ist kein vollständiger Fourfold-Export: Er wurde abgeschnitten
import-not-json = Das ist kein vollständiger Fourfold-Export: In Zeile { $line } bei Zeichen { $column } ist er unlesbar
import-wrong-field = Das ist kein vollständiger Fourfold-Export: In Zeile { $line } bei Zeichen { $column } fehlt etwas oder passt nicht
import-other-format = Das ist kein Fourfold-Export
import-newer = Dieser Export stammt aus einer neueren Version von Fourfold. Aktualisiere und versuch es noch mal
import-bad-game = Spiel { $number } in diesem Export ist nicht lesbar. { $cause }
import-damaged-game = Bei Spiel { $number } in diesem Export fehlt ein Teil, oder einer hat den falschen Typ
import-bad-value = Spiel { $number } in diesem Export hat einen unmöglichen Wert für { $name }: „{ $found }“
import-two-values = Spiel { $number } in diesem Export hat zwei verschiedene Werte für { $name }
import-impossible-date = Spiel { $number } in diesem Export hat ein unmögliches Datum
import-bad-record =
    { $kind ->
        [drill] Einer Übung in diesem Export fehlt die Lösung oder ein anderer Teil
        [best] Ein Rekord in diesem Export ist keine ganze Zahl
       *[other] „{ $key }“ in diesem Export ist nicht lesbar
    }
import-blocked = Dieser Browser sperrt den Speicher, darum ist kein Import möglich
import-full = Der Speicher ist voll. Lösche ein paar alte Spiele, leere den Papierkorb und versuche es noch mal
import-nothing-new = Alle Spiele aus diesem Export waren schon da.
import-only-records = Alle Spiele aus diesem Export waren schon da. Seine Statistik und seine Fortschritte wurden übernommen.
import-games =
    { $games ->
        [one] { $games } Spiel importiert.
       *[other] { $games } Spiele importiert.
    }
import-games-and-drills =
    { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    } und { $drills ->
        [one] { $drills } Übung
       *[other] { $drills } Übungen
    } importiert.
import-erased =
    { $games ->
        [one] { $games } Spiel, das du hier endgültig gelöscht hast, wurde ausgelassen.
       *[other] { $games } Spiele, die du hier endgültig gelöscht hast, wurden ausgelassen.
    }
import-restore-erased = Trotzdem importieren
import-not-written =
    { $items ->
        [one] Der Browser hat am Ende { $items } Eintrag nicht gespeichert.
       *[other] Der Browser hat die letzten { $items } Einträge nicht gespeichert, es sind die ältesten.
    } Behalte die Datei. Um den Rest zu holen, lösche ein paar Spiele, leere den Papierkorb und wiederhole den Import.
import-unreadable =
    { $items ->
        [one] { $items } Eintrag war nicht lesbar und bleibt in der Datei.
       *[other] { $items } Einträge waren nicht lesbar und bleiben in der Datei.
    }

open-field = Füge einen Link, Vier-gewinnt-Züge (4453), ein Brett oder ein Replay ein, oder zieh eine Datei hierher
open-button = Öffnen
open-choose-file = Datei importieren
open-file-name = Aus der Datei „{ $name }“
open-others =
    { $fit ->
        [yes] { $readings ->
            [one] Es lässt sich auch so lesen:
           *[other] Es lässt sich auch auf diese Arten lesen:
        }
       *[no] { $readings ->
            [one] Du kannst stattdessen das hier öffnen:
           *[other] Du kannst stattdessen eins davon öffnen:
        }
    }
open-importing = Import läuft
open-problem = { $cause }.
open-discs =
    { $moves ->
        [one] Vier gewinnt, { $moves } Zug
       *[other] Vier gewinnt, { $moves } Züge
    }
open-discs-sized =
    { $moves ->
        [one] Vier gewinnt, { $moves } Zug auf { $columns }×{ $rows }
       *[other] Vier gewinnt, { $moves } Züge auf { $columns }×{ $rows }
    }
open-to-move =
    { $side ->
        [red] Rot ist dran
       *[yellow] Gelb ist dran
    }
open-won =
    { $side ->
        [red] Rot hat gewonnen
       *[yellow] Gelb hat gewonnen
    }
open-drawn = Remis
open-from-zero = Spalten ab 0 gezählt
open-from-drawing = Eine Zugfolge, die zu dieser Zeichnung führt
open-sign-is =
    { $side ->
        [red] „{ $sign }“ ist Rot
       *[yellow] „{ $sign }“ ist Gelb
    }
open-upside-down = Zeichnung auf den Kopf gestellt
open-tiles-board =
    { $points ->
        [0] 2048, { $size }-Brett
        [one] 2048, { $size }-Brett, { $points } Punkt
       *[other] 2048, { $size }-Brett, { $points } Punkte
    }
open-tiles-game =
    { $moves ->
        [one] 2048, { $moves } Zug,
       *[other] 2048, { $moves } Züge,
    } { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
open-exponents = Zahlen als Exponenten gelesen: 1 ist die Kachel 2, und 3 ist 8
open-given-tiles = Die neuen Kacheln sind vorgegeben, darum zählt es nie als Rekord
open-page = Die Seite „{ $page }“
open-export =
    { $games ->
        [0] Ein Fourfold-Export ohne Spiele
        [one] Ein Fourfold-Export mit { $games } Spiel
       *[other] Ein Fourfold-Export mit { $games } Spielen
    }
open-export-merges = Er ergänzt, was schon da ist. Nichts wird entfernt
open-passed-over = Übersprungen: „{ $part }“
open-passed-over-more =
    { $parts ->
        [one] Und { $parts } weitere Zeile
       *[other] Und { $parts } weitere Zeilen
    }

open-nothing = Es gibt nichts zu öffnen. Füge einen Link, eine Zugliste oder ein Brett ein
open-too-large = Das ist größer als 20 MB, und mehr lässt sich nicht öffnen
open-unreadable-file = Diese Datei konnte nicht gelesen werden
open-too-long = Das ist zu lang für ein Brett oder eine Zugliste, und es ist kein Link, Replay oder Export
open-unknown-json = Das ist JSON, aber weder ein Fourfold-Export noch ein Spielstand aus einer 2048-App, die Fourfold kennt
open-no-moves = Das enthält keine Züge und keine Kacheln
open-several-games =
    { $games ->
        [2] Das sind zwei Spiele, eins pro Zeile. Öffne sie einzeln
       *[other] Das sind { $games } Spiele, eins pro Zeile. Öffne sie einzeln
    }
open-gaps = Das hat leere Felder, ist also keine Zugliste. Die Reihen ergeben aber auch kein ganzes Brett
open-numbering = Die Züge sind nummeriert, aber statt Nummer { $expected } steht dort „{ $found }“
open-uneven-row = In Zeile { $row } der Liste fehlt ein Zug, oder es ist einer zu viel
open-no-number = Die Züge sind nummeriert, aber Nummer { $expected } fehlt
open-out-of-turn = Zug { $number } ist von „{ $mover }“, aber zwei Spieler müssen sich abwechseln
open-third-mover = Zug { $number } ist von „{ $mover }“, aber „{ $expected }“ ist dran
open-ragged-drawing =
    Reihe { $row } der Zeichnung hat { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }, die anderen aber { $usual }
open-not-a-disc = In Reihe { $row } der Zeichnung steht „{ $found }“, und das ist weder ein Stein der Spieler noch ein leeres Feld
open-drawing-size = Die Zeichnung ist { $columns }×{ $rows } groß, aber ein Brett hat 4 bis 9 Spalten und 4 bis 7 Reihen, bei 9 Spalten höchstens 6 Reihen
open-broken-game-state = Das ist kein vollständiger gameState von 2048. Kopiere alles, von der ersten geschweiften Klammer bis zur letzten
open-broken-final-board = Das ist kein vollständiger Export aus dem 2048 von andstatus. Kopiere alles, von der ersten geschweiften Klammer bis zur letzten
open-replay-digit = „{ $found }“ kann nicht zu einem 2048verse-Replay gehören. Öffne die Datei so, wie 2048verse sie gespeichert hat, unter demselben Namen
open-replay-cut-short = Dieses 2048verse-Replay ist abgeschnitten
open-replay-tile = Die neue Kachel Nr. { $number } in diesem 2048verse-Replay ist keine 2 oder 4 auf einem leeren Feld

diagram-floating = Ein Stein in Spalte { $column } schwebt über einem leeren Feld
diagram-too-many =
    { $side ->
        [red] Rot hat zu viele Steine: { $discs }, Gelb nur { $others }. Die Spieler wechseln sich ab
       *[yellow] Gelb hat zu viele Steine: { $discs }, Rot nur { $others }. Die Spieler wechseln sich ab
    }
diagram-other-began =
    { $side ->
        [red] Rot hat einen Stein mehr, also muss Rot begonnen haben
       *[yellow] Gelb hat einen Stein mehr, also muss Gelb begonnen haben
    }
diagram-both-have-four = Beide Spieler haben einen Vierer, aber ein Spiel endet mit dem ersten
diagram-won-earlier =
    { $side ->
        [red] Rot hatte schon vor dem letzten Stein einen Vierer, das Spiel wäre also früher vorbei gewesen
       *[yellow] Gelb hatte schon vor dem letzten Stein einen Vierer, das Spiel wäre also früher vorbei gewesen
    }
diagram-no-order = Wenn beide abwechselnd ziehen, lassen sich die Steine nicht so stapeln
diagram-gave-up = In { $positions } Versuchen fand sich keine Zugfolge für dieses Brett. Es kann trotzdem eine geben

study-side =
    { $side ->
        [red] Rot
       *[yellow] Gelb
    }
study-drop =
    { $side ->
        [red] Rot, Spalte { $column }
       *[yellow] Gelb, Spalte { $column }
    }
study-column = Spalte { $column }
study-direction =
    { $direction ->
        [L] Links
        [U] Hoch
        [R] Rechts
       *[D] Runter
    }
study-four-made =
    { $side ->
        [red] Rot hat gewonnen.
       *[yellow] Gelb hat gewonnen.
    }
study-board-full = Das Brett ist voll: Remis.
study-no-move-left = Kein Zug ist mehr möglich.
study-find-column =
    { $side ->
        [red] Finde eine bessere Spalte für Rot.
       *[yellow] Finde eine bessere Spalte für Gelb.
    }
study-find-direction = Finde eine bessere Richtung.
study-move = Zug { $number }: { $name }
study-moves = Züge
study-start = Anfang
study-previous = Zurück
study-next = Weiter
study-end = Ende
study-thinking = Berechnung läuft…
study-try-again = Noch mal
study-analyse = Analyse
study-lesson = Lektion: { $idea }
study-go-to-game = Zum Spiel

connect-four-idea =
    { $idea ->
        [four] Vierer machen und blocken
        [centre] Die Mitte
        [double-threat] Die Doppeldrohung
        [under] Nie unters Gewinnfeld
        [stacked] Gestapelte Drohungen
        [forcing] Drohketten
        [parity] Gerade und ungerade Reihen
       *[opening] Die ersten Züge
    }
twenty48-idea =
    { $idea ->
        [merging] Verschmelzen
        [corner] Die Ecke
        [three-directions] Drei Richtungen
        [locked-row] Eine Reihe verriegeln
        [chain] Die Kette
        [buried] Eingeklemmte Kacheln befreien
        [corner-back] Die Ecke zurückholen
       *[finish] Von 1024 zu 2048
    }

review-no-game = Wähle „Auswerten“ in einem Spiel oder unter „Meine Spiele“.
review-no-moves = Dieses Spiel hat noch keine Züge, also gibt es nichts auszuwerten.
review-waiting = Jeder Zug wird geprüft…
review-judging = Züge werden bewertet
review-the-start = Der Anfang
review-show-line = Variante zeigen
review-try-others = Andere Züge testen
review-back = Zurück zum Spiel
review-retry-heading = Noch mal Zug { $number }
review-key-moments = Wichtige Momente
review-turning-point = Wendepunkt
review-drills =
    { $count ->
        [one] { $count } Übung machen
       *[other] { $count } Übungen machen
    }
review-move = Zug
review-move-of = Zug { $number } von { $moves }.
story-play-out = Ausspielen
viewer-analysis = Analyse
viewer-play = Ablauf
viewer-pause = Pause
viewer-speed = Tempo
viewer-speed-name =
    { $speed ->
        [slow] Langsam
        [normal] Normal
        [fast] Schnell
       *[fastest] Rasant
    }
viewer-speed-now = Tempo: { $speed }
viewer-score = Punkte: { $score }.
viewer-time =
    { $exact ->
        [yes] Zeit: { $time }.
       *[no] Zeit: etwa { $time }.
    }
viewer-error = Gespielt: { $played }. Besser: { $better }.
viewer-good-move = Gespielt: { $played }, ein guter Zug.
viewer-find-better = Besseren Zug finden
explorer-caption =
    { $games ->
        [one] Was du hier gespielt hast, in { $games } der letzten Partien
       *[other] Was du hier gespielt hast, in { $games } der letzten Partien
    }
explorer-move = Spalte
explorer-value = Bei bestem Spiel
explorer-chosen = Gewählt
explorer-won = Siege
explorer-drawn = Remis
explorer-lost = Verloren

exercise-right = Genau dieser Zug
exercise-go-on = Finde jetzt den nächsten.
exercise-wrong = Der ist es nicht
exercise-checking = Fortsetzung wird berechnet…
exercise-shown = Lösung gezeigt
exercise-answer-was = Der gesuchte Zug war: { $name }.
exercise-show-answer = Lösung zeigen
exercise-try-alone = Jetzt du
exercise-hint-cells = Achte auf die markierten Felder.
exercise-hint-move = Spiele „{ $name }“.
drill-in-the-game = Im Spiel: { $sentence }
drill-returns =
    { $days ->
        [one] Diese Übung kommt in { $days } Tag wieder.
       *[other] Diese Übung kommt in { $days } Tagen wieder.
    }
drill-solved = Diese Übung ist endgültig geschafft.
drills-none = Keine Übung ist fällig. Wenn du Spiele auswertest, werden deine Fehler zu Übungen.
practice-heading = { $number } von { $tasks }: { $title }
practice-drill = Aus deinem Spiel
practice-puzzle = Ein Rätsel
practice-finish = Abschließen
practice-finished =
    { $daily ->
        [yes] Für heute geschafft
       *[no] Runde geschafft
    }
practice-result = Beim ersten Versuch gelöst: { $unaided } von { $tasks }.
practice-past-lessons = Keine Übung ist fällig. Versuch ein Endspiel.
practice-tomorrow = Morgen gibt es eine neue Runde.
practice-play = { $game } spielen

analysis-damaged-link = Dieser Link lässt sich nicht öffnen. Seine Varianten passen nicht zu seinem Spiel.
analysis-edit = Ändern
analysis-play-on = Spielen
analysis-open = Import
analysis-lines = Varianten
analysis-main-line = Hauptvariante
analysis-branch = Ab Zug { $number }: { $moves }
analysis-promote = Zur Hauptvariante machen
analysis-cut = Ab diesem Zug löschen
analysis-deleted = Die Züge wurden gelöscht.
analysis-replaced = Diese Stellung hat eine andere ersetzt.
analysis-bring-back = Zurückholen
analysis-most-branches = Ein Spiel kann höchstens { $most } Varianten haben. Lösche eine, um Platz zu schaffen.
analysis-save = In „Meine Spiele“ speichern
analysis-saved = In „Meine Spiele“ gespeichert.
analysis-play-on-title = Gegen den Computer weiterspielen
analysis-your-side = Du spielst
analysis-level = Stufe
analysis-start-game = Starten
analysis-by-hand = Jede neue Kachel selbst setzen
analysis-place-tile = Tippe auf das Feld, auf dem die neue Kachel erschien.
analysis-new-tile = Neue Kachel
editor-damaged-link = Dieser Link lässt sich nicht öffnen. Seine Stellung passt auf kein Brett.

editor-cells = Felder
editor-disc =
    { $disc ->
        [red] Spalte { $column }, Reihe { $row }: rot
        [yellow] Spalte { $column }, Reihe { $row }: gelb
       *[empty] Spalte { $column }, Reihe { $row }: leer
    }
editor-tile =
    { $empty ->
        [yes] Reihe { $row }, Spalte { $column }: leer
       *[no] Reihe { $row }, Spalte { $column }: { $tile }
    }
editor-place = Setzen
editor-erase = Löschen
editor-first = Wer begann
editor-size-name = { $columns }×{ $rows }
editor-to-move =
    { $side ->
        [red] Rot ist dran. Wähle eine Farbe und tippe auf die Felder.
       *[yellow] Gelb ist dran. Wähle eine Farbe und tippe auf die Felder.
    }
editor-tiles-help = Wähle eine Kachel und tippe auf die Felder.
editor-impossible = { $why }.
editor-cancel = Abbrechen
editor-clear = Leeren
editor-done = Analyse

trial-heading = Schaffe von hier eine { $tile }
trial-help = Aufgeben oder ein Tipp zählt als Fehlversuch.
trial-hinted = Mit Tipp zählt dies als Fehlversuch.
trial-reached = Du hast die { $tile } geschafft!
trial-jammed = Kein Zug mehr
trial-rate =
    { $tries ->
        [one] Geschafft in { $successes } von { $tries } Versuch: { $percent } %.
       *[other] Geschafft in { $successes } von { $tries } Versuchen: { $percent } %.
    }
trial-engine-rate =
    { $games ->
        [one] Die Engine: { $percent } % von { $games } Versuch.
       *[other] Die Engine: { $percent } % von { $games } Versuchen.
    }
trial-give-up = Aufgeben
trial-carry-on = Versuch zurückholen
trial-goal = Ziel
trial-back = Zurück zur Analyse

c4-title-missed-four = Vierer verpasst
c4-title-missed-block = Block verpasst
c4-title-played-under = Unter ein Gewinnfeld
c4-title-spent-threat = Drohung verschenkt
c4-title-allowed =
    { $idea ->
        [double-threat] Doppeldrohung zugelassen
        [stacked] Gestapelte Drohungen zugelassen
        [forcing] Drohkette zugelassen
        [deep] Versteckte Falle
       *[other] Dauerdrohung zugelassen
    }
c4-title-missed-win =
    { $idea ->
        [double-threat] Doppeldrohung verpasst
        [stacked] Gestapelte Drohungen verpasst
        [forcing] Drohkette verpasst
        [deep] Versteckter Sieg
       *[other] Sieg durch Abwarten verpasst
    }
c4-title-opening = Schwacher Eröffnungszug
c4-title-unexplained = Versteckter Fehler

c4-makes-four =
    { $you ->
        [yes] Du spielst Spalte { $column } und machst einen Vierer.
       *[no] { $side } spielt Spalte { $column } und macht einen Vierer.
    }
c4-played-under =
    { $reader ->
        [side] Du hast Spalte { $played } gespielt, direkt unter ein Gewinnfeld von { $rival }. So kann { $rival } obendrauf spielen und gewinnen.
        [rival] { $side } hat Spalte { $played } gespielt, direkt unter dein Gewinnfeld. So kannst du obendrauf spielen und gewinnen.
       *[neither] { $side } hat Spalte { $played } gespielt, direkt unter ein Gewinnfeld von { $rival }. So kann { $rival } obendrauf spielen und gewinnen.
    }
c4-spent-threat =
    { $reader ->
        [side] Du hast Spalte { $played } gespielt, direkt unter das Feld, das dir zum Vierer fehlt. So kann { $rival } obendrauf spielen und es blocken.
        [rival] { $side } hat Spalte { $played } gespielt, direkt unter das Feld, das { $side } zum Vierer fehlt. So kannst du obendrauf spielen und es blocken.
       *[neither] { $side } hat Spalte { $played } gespielt, direkt unter das Feld, das { $side } zum Vierer fehlt. So kann { $rival } obendrauf spielen und es blocken.
    }
c4-allowed-at-once =
    { $reader ->
        [side] { $rival } hat Spalte { $played } gespielt. So kannst du mit Spalte { $first } eine Falle stellen.
        [rival] Du hast Spalte { $played } gespielt. So kann { $side } mit Spalte { $first } eine Falle stellen.
       *[neither] { $rival } hat Spalte { $played } gespielt. So kann { $side } mit Spalte { $first } eine Falle stellen.
    }
c4-allowed-forcing =
    { $reader ->
        [side] { $rival } hat Spalte { $played } gespielt. So kannst du mit Spalte { $first } eine Drohkette starten. { $rival } muss immer wieder blocken.
        [rival] Du hast Spalte { $played } gespielt. So kann { $side } mit Spalte { $first } eine Drohkette starten. Du musst immer wieder blocken.
       *[neither] { $rival } hat Spalte { $played } gespielt. So kann { $side } mit Spalte { $first } eine Drohkette starten. { $rival } muss immer wieder blocken.
    }
c4-allowed-in-time =
    { $reader ->
        [side] { $rival } hat Spalte { $played } gespielt. So kannst du den Sieg erzwingen.
        [rival] Du hast Spalte { $played } gespielt. So kann { $side } den Sieg erzwingen.
       *[neither] { $rival } hat Spalte { $played } gespielt. So kann { $side } den Sieg erzwingen.
    }
c4-sets-trap = Das stellt eine Falle.
c4-starts-forcing =
    { $you ->
        [yes] Das startet eine Drohkette, und du musst immer wieder blocken.
       *[no] Das startet eine Drohkette, und { $side } muss immer wieder blocken.
    }
c4-best-line =
    { $turns ->
        [one] In der besten Variante, in der beide perfekt spielen, kommt die Falle einen Zug später.
       *[other] In der besten Variante, in der beide perfekt spielen, kommt die Falle { $turns } Züge später.
    }
c4-trap-double =
    { $reader ->
        [side] Dann kannst du in Spalte { $left } oder Spalte { $right } einen Vierer machen, und { $rival } kann nur einen blocken.
        [rival] Dann kann { $side } in Spalte { $left } oder Spalte { $right } einen Vierer machen, und du kannst nur einen blocken.
       *[neither] Dann kann { $side } in Spalte { $left } oder Spalte { $right } einen Vierer machen, und { $rival } kann nur einen blocken.
    }
c4-trap-stacked =
    { $reader ->
        [side] Dann hast du in Spalte { $column } zwei Gewinnfelder übereinander. Blockt { $rival } das untere, gewinnst du auf dem oberen.
        [rival] Dann hat { $side } in Spalte { $column } zwei Gewinnfelder übereinander. Blockst du das untere, gewinnt { $side } auf dem oberen.
       *[neither] Dann hat { $side } in Spalte { $column } zwei Gewinnfelder übereinander. Blockt { $rival } das untere, gewinnt { $side } auf dem oberen.
    }
c4-trap-no-safe-move =
    { $reader ->
        [side] Dann kannst du im markierten Feld von Spalte { $column } einen Vierer machen, sobald das Feld darunter besetzt ist. { $rival } hat irgendwann keinen sicheren Zug mehr und muss es besetzen.
        [rival] Dann kann { $side } im markierten Feld von Spalte { $column } einen Vierer machen, sobald das Feld darunter besetzt ist. Du hast irgendwann keinen sicheren Zug mehr und musst es besetzen.
       *[neither] Dann kann { $side } im markierten Feld von Spalte { $column } einen Vierer machen, sobald das Feld darunter besetzt ist. { $rival } hat irgendwann keinen sicheren Zug mehr und muss es besetzen.
    }
c4-own-row =
    { $odd ->
        [yes] Das Feld liegt auf ungerader Höhe. Füllt sich das Brett, gehen solche Felder meist an den, der begonnen hat.
       *[no] Das Feld liegt auf gerader Höhe. Füllt sich das Brett, gehen solche Felder meist an den, der als Zweiter dran war.
    }

c4-headline-won =
    { $you ->
        [yes] Du hast in { $moves } Zügen gewonnen
       *[no] { $side } hat in { $moves } Zügen gewonnen
    }
c4-headline-drawn = Remis
c4-headline-unfinished =
    { $moves ->
        [one] Kein Vierer nach { $moves } Zug
       *[other] Kein Vierer nach { $moves } Zügen
    }
c4-card-decided =
    { $lost ->
        [yes] Vermeidbar: Zug { $number }
       *[no] Die Entscheidung: Zug { $number }
    }
c4-card-ending =
    { $ending ->
        [won] So hast du gewonnen
        [lost-from-start] Von Anfang an verloren
        [lost] So ging es aus
        [drawn] Warum es remis wurde
       *[unfinished] So steht die Partie
    }
c4-card-habit = Eine Gewohnheit, wie in Zug { $number }
c4-card-best =
    { $you ->
        [yes] Dein bester Zug: Zug { $number }
       *[no] Bester Zug von { $side }: Zug { $number }
    }
c4-caption-after = Nach Spalte { $column }
c4-caption-reply = Spalte { $column }, dann { $reply }
c4-caption-on-top = Spalte { $column } und die Antwort darauf
c4-caption-later = Spalte { $column }, dann { $moves } gedachte Steine
c4-caption-move = Nach Zug { $number }
c4-caption-end = Die letzte Stellung
c4-dots = Punkte zeigen, wer welches Feld bekommt.
c4-plan-task =
    { $side ->
        [red] Du bist Rot.
       *[yellow] Du bist Gelb.
    } { $spares ->
        [yes] Antworte immer direkt darüber, auf ein Feld ohne Punkt aber mit einem anderen.
       *[no] Antworte auf jeden Zug direkt darüber.
    }
c4-plan-left = Du hast den Plan verlassen. Mit „Zurück“ kommst du wieder hin.
c4-because = { $claim }: { $sight }.
c4-next-time = { $claim }; nächstes Mal { $rule }.
c4-because-next-time = { $claim }: { $sight }; nächstes Mal { $rule }.
c4-rule =
    { $rule ->
        [missed-block] prüfe vor jedem Zug gegnerische Dreier
        [missed-four] prüfe vor jedem Zug, ob einer gewinnt
        [under] sieh dir erst das Feld darüber an
        [allowed-trap] achte auf gegnerische Doppeldrohungen
        [missed-trap] suche nach Doppeldrohungen
        [wide] spiele anfangs nahe der Mitte
        [cut] nimm Felder, die gegnerische Linien brauchen
       *[wait] baue Dreier, die noch nicht zu blocken sind
    }
c4-played-ignores = Spalte { $column } übersieht eine Drohung
c4-played-opens = Nach Spalte { $column } kann { $rival } obendrauf spielen
c4-played-allows = Nach Spalte { $column } spielt { $rival } Spalte { $reply }
c4-played-allows-run = Spalte { $column } erlaubt eine Drohkette
c4-played-allows-trap = Nach Spalte { $column } kann { $rival } diese Falle bauen
c4-played-opens-four = Spalte { $column } öffnet das Feld darüber
c4-played-allows-four = Spalte { $column } verliert auf lange Sicht
c4-played-wide = Spalte { $column } liegt zu weit außen, so hat { $rival } Zeit für diesen Vierer.
c4-played-off-centre = Spalte { $column } liegt zu weit von der Mitte, wo ein Stein in mehr Vierer passt.
c4-better-in-time = Bei perfektem Spiel gewinnt Spalte { $column }, etwa mit diesem Vierer
c4-played-loses =
    { $trap ->
        [yes] Nach Spalte { $column } kann { $rival } diese Falle bauen.
       *[no] Nach Spalte { $column } kann { $rival } diesen Vierer machen.
    }
c4-played-wastes = Nach Spalte { $column } kann { $rival } obendrauf spielen und diesen Vierer blocken.
c4-played-too-deep =
    { $lost ->
        [yes] Spalte { $column } verliert auf lange Sicht.
       *[no] Spalte { $column } vergibt den Sieg.
    }
c4-better-achieves =
    { $result ->
        [four] Spalte { $column } gewinnt dagegen
        [trap] Spalte { $column } gewinnt mit dieser Falle
        [run] Spalte { $column } gewinnt mit einer Drohkette
        [win] Spalte { $column } gewinnt
        [draw] Spalte { $column } hält remis
        [safe] Spalte { $column } ist sicher
        [lost] Theoretisch seit Zug { $since } verloren, doch Spalte { $column } hält länger
        [lost-already] Theoretisch schon verloren, doch Spalte { $column } hält länger
       *[longer] Spalte { $column } hält länger
    }
c4-better-how =
    { $how ->
        [first] { $claim } und kommt dem zuvor
        [blocks] { $claim } und blockt jenen Vierer
        [blocks-later] { $claim } und blockt jenen Vierer später
        [out-of-reach] { $claim } und hält den Ring unerreichbar
        [more-fours] { $claim }, denn dort passt ein Stein in mehr Vierer
       *[threat] { $claim } und droht zuerst diesen Vierer
    }
c4-sight-four-next =
    { $you ->
        [yes] du könntest im Ring einen Vierer machen
       *[no] { $side } könnte im Ring einen Vierer machen
    }
c4-sight-four-made = sie macht sofort diesen Vierer
c4-sight-double = beide Ringe ergeben einen Vierer, und nur einer lässt sich blocken
c4-sight-stacked = beide Ringe ergeben einen Vierer, und ein Block öffnet den oberen
c4-sight-no-safe-move =
    { $you ->
        [yes] du musst unter einen Ring spielen, was diesen Vierer öffnet
       *[no] { $side } muss unter einen Ring spielen, was diesen Vierer öffnet
    }
c4-sight-plan =
    { $reader ->
        [side] { $spares ->
            [yes] du spielst dann meist in dieselbe Spalte, bis { $rival } unter einen Ring muss und diesen Vierer öffnet
           *[no] du spielst dann immer in dieselbe Spalte, bis { $rival } unter einen Ring muss und diesen Vierer öffnet
        }
        [rival] { $spares ->
            [yes] { $side } spielt dann meist in deine Spalte, bis du unter einen Ring musst und diesen Vierer öffnest
           *[no] { $side } spielt dann immer in deine Spalte, bis du unter einen Ring musst und diesen Vierer öffnest
        }
       *[neither] { $spares ->
            [yes] { $side } spielt dann meist in dieselbe Spalte, bis { $rival } unter einen Ring muss und diesen Vierer öffnet
           *[no] { $side } spielt dann immer in dieselbe Spalte, bis { $rival } unter einen Ring muss und diesen Vierer öffnet
        }
    }
c4-sight-taken = sie blockt einen Vierer (Linie), den { $rival } bauen könnte
c4-sight-threat =
    { $now ->
        [yes] sie droht diesen Vierer und erzwingt einen Block
       *[no] sie hält diesen Vierer für später bereit
    }
c4-sight-too-deep = das zeigt sich erst viel später
c4-finish-trap =
    { $you ->
        [yes] Dein Stein in Spalte { $column } ließ keinen Ausweg
       *[no] Der Stein von { $side } in Spalte { $column } ließ keinen Ausweg
    }
c4-finish-left-open =
    { $you ->
        [yes] Du hast Spalte { $column } gespielt und dies übersehen
       *[no] { $side } hat Spalte { $column } gespielt und dies übersehen
    }
c4-lost-from-start =
    { $started ->
        [yes] { $rival } hat angefangen, und wer anfängt, gewinnt bei perfektem Spiel immer.
       *[no] Auf diesem Brett gewinnt { $rival } im Nachzug bei perfektem Spiel immer.
    }
c4-defence-held = Die Verteidigung hielt { $moves } Züge
c4-no-error-proved = Ein entscheidender Fehler ließ sich nicht beweisen.
c4-drawn-full = Das Brett wurde voll, ohne dass ein Vierer entstand.
c4-drawn-since =
    { $number ->
        [0] Keine Seite konnte je einen Sieg erzwingen.
       *[other] Nach Zug { $number } konnte keine Seite mehr einen Sieg erzwingen.
    }
c4-unfinished = Noch hat niemand einen Vierer.
c4-unfinished-unsolved = Wer gewinnen kann, lässt sich noch nicht sagen.
c4-habit-times =
    { $twice ->
        [yes] Zweimal
       *[no] { $times }-mal
    }
c4-habit =
    { $slip ->
        [missed-block] { $often } blieb ein drohender Vierer (Linie) ungeblockt. Prüfe vor jedem Zug, wo die andere Seite einen Vierer machen könnte.
        [missed-four] { $often } lag ein Vierer (Linie) bereit. Prüfe vor jedem Zug, ob ein Stein sofort gewinnt.
        [under] { $often } fiel ein Stein direkt unter ein Gewinnfeld (Linie). Sieh dir vor dem Zug das Feld darüber an.
        [allowed-trap] { $often } ließ ein Zug eine Falle zu (Linien). Prüfe vor jedem Zug, wo die andere Seite zwei Drohungen zugleich schaffen könnte.
        [missed-trap] { $often } blieb eine Falle (Linien) ungenutzt, die gewonnen hätte. Suche einen Stein, der zwei Drohungen schafft oder zuerst einen Block erzwingt.
       *[wide] { $often } fiel ein früher Stein (Kreuz) zu weit an den Rand. Beginne nahe der Mitte, wo ein Stein zu mehr Vierern gehören kann.
    }
c4-best-trap =
    { $run ->
        [yes] Spalte { $column } begann eine siegreiche Drohkette
       *[no] Spalte { $column } stellte eine Falle
    }
c4-best-kept =
    { $alone ->
        [yes] { $win ->
            [yes] Nur Spalte { $column } hielt den Sieg fest
           *[no] Nur Spalte { $column } verhinderte die Niederlage
        }
       *[no] { $win ->
            [yes] Spalte { $column } war einer von zwei Gewinnzügen
           *[no] Spalte { $column } war einer von zwei Zügen, die nicht verlieren
        }
    }

c4-standing-won =
    { $you ->
        [yes] Du hast gewonnen.
       *[no] { $side } hat gewonnen.
    }
c4-standing-drawn = Das Spiel endet remis.
c4-standing-forced =
    { $you ->
        [yes] Du kannst den Sieg erzwingen.
       *[no] { $side } kann den Sieg erzwingen.
    }
c4-standing-looks-even = Nicht rechtzeitig gelöst. Vermutlich steht es ausgeglichen.
c4-standing-looks-ahead =
    { $you ->
        [yes] Nicht rechtzeitig gelöst. Vermutlich liegst du vorn.
       *[no] Nicht rechtzeitig gelöst. Vermutlich liegt { $side } vorn.
    }
c4-axis-title = Wer den Sieg erzwingen kann
c4-axis-side =
    { $you ->
        [yes] Du
       *[no] { $side }
    }
c4-axis-draw = Remis

c4-nudge-attack =
    { $idea ->
        [four] Du kannst sofort einen Vierer machen.
        [centre] Setze deinen Stein dorthin, wo er zu vielen Vierern gehören kann.
        [double-threat] Versuche, an zwei Stellen zugleich zu drohen.
        [under] Zwinge den Gegner, unter dein Gewinnfeld zu spielen.
        [stacked] Suche zwei Gewinnfelder übereinander.
        [forcing] Drohe Zug um Zug, sodass jede Antwort ein Block sein muss.
        [parity] Du brauchst ein Gewinnfeld in der richtigen Reihe. Warte dann, bis dem Gegner die sicheren Züge ausgehen.
       *[opening] Suche einen Zug, der deine Linien aufbaut und die des Gegners stört.
    }
c4-nudge-defend =
    { $idea ->
        [four] { $side } macht gleich einen Vierer.
        [double-threat] { $side } will an zwei Stellen zugleich drohen.
        [stacked] { $side } will zwei Gewinnfelder übereinander.
        [forcing] { $side } will eine Drohkette starten, bei der du immer wieder blocken musst.
        [parity] { $side } will, dass dir die sicheren Züge ausgehen. Überlege, wer welche Reihe bekommt.
       *[under] Sieh dir bei jedem Zug das Feld darüber an. Wem bringt es einen Vierer?
    }
c4-merit-stays-clear = Mit Spalte { $column } spielst du nicht unter das Gewinnfeld von { $rival }.
c4-merit-keeps-threat = Mit Spalte { $column } bleibt dein Gewinnfeld unerreichbar und lässt sich noch nicht blocken.
c4-merit-wins = Spalte { $column } gewinnt.
c4-merit-lasts = Spalte { $column } verhindert den schnellen Sieg von { $rival } und hält länger stand.
c4-merit-holds = Nach Spalte { $column } kann { $rival } keinen Sieg erzwingen.
c4-merit-book = Spalte { $column } ist ein guter Eröffnungszug.
c4-objection-reply =
    { $blocks ->
        [yes] { $rival } blockt in Spalte { $column }.
       *[no] { $rival } antwortet in Spalte { $column }.
    }
c4-objection-win =
    { $kept ->
        [yes] Du kannst noch gewinnen, aber es wäre schneller gegangen.
       *[no] Jetzt kannst du den Sieg nicht mehr erzwingen.
    }
c4-objection-few-fours = In einer anderen Spalte kann dein Stein zu mehr Vierern gehören als in Spalte { $played } (dort: { $few }).
c4-objection-not-in-book = Spalte { $played } gehört hier nicht zu den guten Eröffnungszügen.
c4-objection-weaker = Es gibt einen stärkeren Zug als Spalte { $played }.

puzzle-no-such-number = Dieses Rätsel gibt es nicht. Die Nummern gehen von 1 bis { $last }
puzzle-none-of-theme = Es gibt kein Rätsel dieser Art
puzzle-not-yet = Dieser Tag kommt erst noch, sein Rätsel ist also noch geheim
puzzle-link-fault = { $cause }.
puzzle-today = Das Rätsel von heute
puzzle-of-day = Rätsel vom { $date }
puzzle-numbered = Rätsel { $number }
puzzle-task-win =
    { $moves ->
        [one] { $side } zieht und gewinnt in { $moves } Zug.
       *[other] { $side } zieht und gewinnt in { $moves } Zügen.
    }
puzzle-task-hold = { $side } ist dran. Nur ein Zug verliert nicht.
puzzle-won-by =
    { $idea ->
        [double-threat] Die Idee war eine Doppeldrohung: zwei Wege zum Vierer, und { $rival } kann nur einen blocken.
        [stacked] Die Idee waren gestapelte Drohungen: Blockt { $rival } das untere Feld, gewinnst du auf dem darüber.
        [forcing] Die Idee war eine Drohkette: { $rival } muss so lange blocken, bis deine Falle steht.
        [parity] Die Idee waren gerade und ungerade Reihen: Liegt dein Gewinnfeld in der richtigen Reihe, gehen { $rival } zuerst die sicheren Züge aus.
       *[under] Die Idee war das Feld unter dem Gewinnfeld: { $rival } kann nirgends sonst mehr spielen.
    }
puzzle-held-off =
    { $idea ->
        [double-threat] Die Gefahr war eine Doppeldrohung: { $rival } wollte zwei Wege zum Vierer auf einmal.
        [stacked] Die Gefahr waren gestapelte Drohungen: { $rival } wollte zwei Gewinnfelder übereinander.
        [forcing] Die Gefahr war eine Drohkette: { $rival } wollte dich so lange blocken lassen, bis eine Falle steht.
        [parity] Die Gefahr waren gerade und ungerade Reihen: { $rival } wollte, dass dir zuerst die sicheren Züge ausgehen.
       *[under] Die Gefahr war das Feld unter dem Gewinnfeld: Ein Stein dort schenkt { $rival } einen Vierer.
    }
puzzle-next = Nächstes Rätsel
puzzle-already-solved = Das hast du schon gelöst.
puzzle-shared =
    { $unaided ->
        [yes] Ich habe das Fourfold-Rätsel vom { $date } auf Anhieb gelöst. Schaffst du das auch?
       *[no] Ich habe das Fourfold-Rätsel vom { $date } gelöst. Schaffst du das auch?
    }

puzzle-rating-change =
    { $way ->
        [up] Deine Wertung steigt um { $points }.
        [down] Deine Wertung sinkt um { $points }.
       *[level] Deine Wertung bleibt gleich.
    }
puzzle-your-rating = Deine Wertung: { $rating }
puzzle-rating-title = Deine Rätselwertung
puzzle-figures =
    { $provisional ->
        [yes] Vorläufige Wertung: { $rating }. Gelöst: { $solved }. Dieses Rätsel: etwa { $puzzle }.
       *[no] Wertung: { $rating }. Gelöst: { $solved }. Dieses Rätsel: etwa { $puzzle }.
    }
puzzle-chart-title = Deine Wertung nach jedem Rätsel
puzzle-chart-counted = Rätsel
puzzle-ideas = Eine Idee üben
puzzle-idea-results =
    { $tried ->
        [0] Noch nicht versucht
       *[other] { $weakest ->
            [yes] { $unaided } von { $tried } auf Anhieb: deine Schwachstelle
           *[no] { $unaided } von { $tried } auf Anhieb
        }
    }
puzzle-rating-explained = Bei jedem Rätsel zählt nur dein erster Versuch, und eine Lösung mit Tipp zählt halb. Die Wertung eines Rätsels wird daraus geschätzt, wie oft die Stufen des Computers es lösen.

flaw-title = { $flaw ->
    [risks-end] Spielende riskiert
    [leaves-corner] Ecke verlassen
    [misses-corner] Ecke verpasst
    [forces-swipe] Schlechter Zug erzwungen
    [risks-corner] Ecke riskiert
    [lifts-tile] Große Kachel weggezogen
    [blocks-tile] Kleine Kachel im Weg
    [buries-tile] Kleine Kachel eingeklemmt
    [misses-merge] Verschmelzen verpasst
    [splits-pair] Paar getrennt
    [breaks-chain] Kette gerissen
    [loosens-edge] Rand nicht verriegelt
    [risks-jam] Verstopftes Brett riskiert
    [scatters] Große Kacheln verstreut
    [crowds] Brett zu voll
   *[none] Schwächerer Zug
}
flaw-risks-end = { $percent ->
    [100] „{ $way }“ beendet das Spiel, egal welche Kachel kommt.
   *[other] Bei „{ $way }“ beendet die nächste Kachel in { $percent } % der Fälle das Spiel.
}
flaw-leaves-corner = { $gap ->
    [yes] „{ $way }“ zieht deine { $tile } aus der Ecke, weil die { $edge } nicht voll ist.
   *[no] „{ $way }“ zieht deine { $tile } aus der Ecke, weil die { $edge } ein Paar hat, das verschmilzt.
}
flaw-misses-corner = „{ $way }“ vergibt die Chance, deine größte Kachel, die { $tile }, in eine Ecke zu bringen.
flaw-forces-swipe = Nach „{ $way }“ bleibt dir in { $percent } % der Fälle nur „{ $forbidden }“, und das reißt die { $edge } auf.
flaw-risks-corner = Bei „{ $way }“ zwingen die nächsten zwei Kacheln deine { $tile } in { $percent } % der Fälle aus der Ecke.
flaw-lifts-tile = Bei „{ $way }“ verlässt deine { $tile } die { $edge }, und eine neue Kachel kann ihren Platz einnehmen.
flaw-blocks-tile = Bei „{ $way }“ steckt eine kleine { $small } hinter deiner { $big } fest, wo du schwer an sie herankommst.
flaw-buries-tile = „{ $way }“ klemmt eine kleine { $tile } zwischen viel größeren Kacheln ein, wo sie mit nichts verschmelzen kann.
flaw-misses-merge = „{ $way }“ trennt zwei { $tile }er, die du hättest verschmelzen können.
flaw-splits-pair = Bei „{ $way }“ liegen deine { $tile }er so, dass kein Zug sie verschmelzen kann.
flaw-breaks-chain = Bei „{ $way }“ liegt deine { $tile } nicht neben deiner { $double }. Verdoppelt sich die { $tile }, können die beiden nicht verschmelzen.
flaw-loosens-edge = Bei „{ $way }“ kann die { $edge } verrutschen. Dein nächster Zug an ihr entlang kann dich die Ecke kosten.
flaw-risks-jam = { $percent ->
    [100] Bei „{ $way }“ verstopft das Brett in höchstens { $tiles } Zügen, egal wie gut du spielst.
   *[other] Bei „{ $way }“ verstopft das Brett in { $percent } % der Fälle nach höchstens { $tiles } Zügen, egal wie gut du spielst.
}
flaw-scatters = „{ $way }“ verstreut deine größten Kacheln. So lassen sie sich schwer verschmelzen.
flaw-crowds = { $free ->
    [one] „{ $way }“ lässt nur ein Feld frei.
   *[other] „{ $way }“ lässt nur { $free } Felder frei.
}
flaw-unseen = „{ $way }“ schadet nicht sofort, aber das Brett verstopft später eher.

good-move-title = Gut gespielt
remedy = { $remedy ->
    [keeps-corner] „{ $way }“ hält die { $tile } in ihrer Ecke, wo sie keinen anderen Kacheln im Weg ist.
    [takes-corner] „{ $way }“ bringt die { $tile } in eine Ecke, wo sie keinen anderen Kacheln im Weg ist.
    [keeps-on-edge] Mit „{ $way }“ behält die { $edge } die { $tile } und die größte Kachel, also bleiben sie zusammen.
    [leaves-swipe] Nach „{ $way }“ ist noch „{ $next }“ möglich, also kann die { $tile } in ihrer Ecke bleiben.
    [frees] „{ $way }“ gibt der { $tile } einen Ausweg, also kann sie noch verschmelzen und ihr Feld räumen.
    [makes] „{ $way }“ verschmilzt ein Paar zur { $tile } und macht so ein Feld für neue Kacheln frei.
    [lines-up] „{ $way }“ macht zwei { $tile }er zum Paar, das der nächste Zug verschmelzen kann, um ein Feld zu räumen.
    [links] Nach „{ $way }“ liegt die { $tile } neben der { $double }, und eine weitere { $tile } kann eine ganze Kette auslösen.
    [locks] Nach „{ $way }“ ist die { $edge } voll und bleibt liegen, während die anderen Kacheln vorbeigleiten.
    [leaves-pair] Nach „{ $way }“ liegen zwei { $tile }er als Paar bereit, also kann der nächste Zug Platz schaffen.
   *[leaves-opening] „{ $way }“ lässt neben der { $tile } eine Lücke, in der eine passende Kachel erscheinen kann.
}

outcome-ended = Mit diesen Kacheln ist kein Zug mehr möglich.
outcome-corner-taken = Eine neue Kachel kann in der Ecke landen und deine { $tile } aussperren.
outcome-forced = Mit dieser neuen Kachel ist „{ $forbidden }“ der einzige Zug.
outcome-corner-lost = Mit diesen Kacheln holt jeder Zug deine { $tile } aus der Ecke.

nudge = { $habit ->
    [leaving-corner] Sieh dir deine größte Kachel an. Welche Züge lassen sie an ihrem Platz?
    [staying-out-of-corner] Kommt deine größte Kachel in eine Ecke?
    [forcing-swipes] Stell dir das Brett nach deinem Zug vor. Bleibt dir ein sicherer Zug?
    [loose-edge] Sieh dir den Rand mit deiner größten Kachel an. Bekommst du ihn voll?
    [burying-tiles] Achte auf die kleinen Kacheln neben den großen. Halte sie erreichbar.
    [breaking-chain] Halte deine großen Kacheln der Größe nach nebeneinander.
    [missing-merges] Suche zwei gleiche Kacheln, die jetzt oder im nächsten Zug verschmelzen.
    [crowding] Das Brett ist fast voll. Nach welchem Zug kannst du wieder verschmelzen?
   *[none] Welcher Zug hält die großen Kacheln zusammen und schafft Platz?
}

judged-on-standard-board = Züge werden nur auf dem 4×4-Brett bewertet. Du kannst dieses Spiel trotzdem durchgehen.
score-and-top-tile = { $score ->
    [one] { $score } Punkt, größte Kachel { $tile }
   *[other] { $score } Punkte, größte Kachel { $tile }
}
card-error-title = { $over ->
    [yes] Was die { $goal } gekostet hat: Zug { $number }
   *[no] Der lehrreichste Zug: Zug { $number }
}
card-caption-chance = „{ $way }“: ≈{ $percent } % Chance auf { $goal }
card-caption-line = { $more ->
    [0] „{ $way }“ + neue Kachel
    [one] „{ $way }“ + { $more } Zug
   *[other] „{ $way }“ + { $more } Züge
}
card-caption-line-chance = { $more ->
    [one] „{ $way }“: ≈{ $percent } %, dann noch { $more } Zug
   *[other] „{ $way }“: ≈{ $percent } %, dann noch { $more } Züge
}
card-caption-after = Nach „{ $way }“
card-caption-move = Nach Zug { $number }
card-caption-last = { $over ->
    [yes] Das letzte Brett
   *[no] Das Brett jetzt
}
card-harm = { $flaw ->
    [risks-end] Nach „{ $way }“ kann eine einzige neue Kachel (markiert) das Brett verstopfen: voll und ohne Paar.
    [leaves-corner] „{ $way }“ zog die { $tile } aus ihrer Ecke, wo nun eine neue Kachel landen kann.
    [misses-corner] Nach „{ $way }“ liegt die { $tile } in keiner Ecke und ist kleineren Kacheln im Weg.
    [forces-swipe] Nach „{ $way }“ kann eine neue Kachel (markiert) „{ $forced }“ erzwingen, und die { $tile } verlässt die { $edge }.
    [risks-corner] Nach „{ $way }“ kann eine neue Kachel (markiert) nur Züge übrig lassen, die die { $tile } aus ihrer Ecke ziehen.
    [lifts-tile] Mit „{ $way }“ verließ die { $tile } die { $edge }, und eine neue Kachel kann ihren Platz einnehmen.
    [stays-buried] Nach „{ $way }“ bleibt die { $tile } von größeren Kacheln eingeschlossen und kann mit nichts verschmelzen.
    [buries-tile] Nach „{ $way }“ ist die { $tile } von größeren Kacheln eingeschlossen und kann mit nichts verschmelzen.
    [misses-merge] „{ $way }“ trennte zwei { $tile }er, also brauchen beide weiter Platz.
    [splits-pair] Nach „{ $way }“ liegen zwei { $tile }er so, dass kein Zug sie verschmelzen kann.
    [breaks-chain] Nach „{ $way }“ ist die { $tile } von der { $other } getrennt, zu der sie nach dem Verdoppeln muss.
    [loosens-edge] Nach „{ $way }“ kann die { $edge } verrutschen und die größte Kachel aus der Ecke ziehen.
   *[risks-jam] Nach „{ $way }“ können wenige neue Kacheln (die letzte ist markiert) das Brett verstopfen: voll und ohne Paar.
}
card-clog-title = Was die { $goal } gekostet hat: { $clog ->
    [pair-apart] getrennte große Kacheln
    [out-of-corner] die { $tile } hatte keine Ecke
    [chain-broken] große Kacheln durcheinander
    [shut-in] eingeklemmte kleine Kacheln
   *[no-pairs] kein Platz mehr
}
card-clog = { $clog ->
    [pair-apart] Das Brett war voll, bevor sich die zwei { $tile }er auf dem Weg zur { $goal } trafen. Halte die großen Kacheln nebeneinander an einem Rand, die größte in einer Ecke.
    [out-of-corner] Außerhalb der Ecken trennte die { $tile } kleinere Kacheln, bis das Brett voll war. Halte die größte Kachel in einer Ecke und baue die nächste daneben.
    [chain-broken] Das Brett lief voll, und die { $tile } war von der { $top } abgeschnitten, zu der sie aufschließen musste. Baue die zweitgrößte Kachel am Rand direkt neben der größten.
    [shut-in] Jede markierte Kachel war von größeren eingeklemmt, so fehlte der Platz für die { $goal }. Verschmilz eine eingeklemmte Kachel, bevor du weiterbaust, und halte kleine auf der offenen Seite.
   *[no-pairs] Die { $top } blieb in ihrer Ecke, aber das Brett lief ohne gleiche Nachbarn voll. Wenn es fast voll ist, wähle den Zug, der ein Paar übrig lässt.
}
card-win-title = So entstand die { $tile }: Zug { $number }
card-win = Die markierten Kacheln ergeben zusammen { $tile } und lagen nah genug beieinander. { $moves ->
    [1] Ein weiterer Zug genügte.
   *[other] In den nächsten { $moves } Zügen verschmolzen sie.
}
card-open-title = Auf dem Weg zur { $goal }
card-open = { $cornered ->
    [yes] Die { $tile } liegt in einer Ecke und ist kleineren Kacheln nicht im Weg. Halte sie dort und baue die zweitgrößte daneben.
   *[no] Die { $tile } ist bisher die größte Kachel. Bring sie in eine Ecke und halte sie dort, damit kleinere Platz zum Verschmelzen haben.
}
card-habit-title = { $times ->
    [one] { $habit }: einmal in diesem Spiel
   *[other] { $habit }: { $times }-mal in diesem Spiel
}
card-habit-example = In Zug { $number } { $flaw ->
    [leaves-corner] gab „{ $way }“ die Ecke der { $tile } für eine neue Kachel frei, „{ $better }“ hätte das nicht getan.
    [misses-corner] hätte „{ $better }“ die { $tile } in eine Ecke gebracht, „{ $way }“ tat es nicht.
    [forces-swipe] riskierte „{ $way }“, dass eine neue Kachel (markiert) „{ $forced }“ erzwingt und die { $tile } wegzieht; „{ $better }“ ist sicherer.
    [risks-corner] riskierte „{ $way }“, dass eine neue Kachel (markiert) die { $tile } aus der Ecke zwingt; „{ $better }“ ist sicherer.
    [lifts-tile] verließ die { $tile } mit „{ $way }“ die { $edge } und machte einer neuen Kachel Platz, mit „{ $better }“ nicht.
    [stays-buried] bleibt die { $tile } nach „{ $way }“ eingeschlossen, nach „{ $better }“ hat sie einen Ausweg.
    [buries-tile] ist die { $tile } nach „{ $way }“ eingeschlossen, nach „{ $better }“ hat sie einen Ausweg.
    [misses-merge] trennte „{ $way }“ zwei { $tile }er, die „{ $better }“ zur { $other } verschmilzt.
    [splits-pair] hielt „{ $way }“ zwei { $tile }er getrennt, während „{ $better }“ sie zusammenbringt.
    [breaks-chain] hielt „{ $way }“ die { $tile } von der { $other } fern, nach „{ $better }“ liegen sie nebeneinander.
    [loosens-edge] ist die { $edge } nach „{ $way }“ lose, nach „{ $better }“ aber voll und fest.
   *[risks-jam] riskierte „{ $way }“, dass eine neue Kachel (markiert) das Brett verstopft; „{ $better }“ lässt den umrandeten Ausweg.
}
card-habit-advice = { $habit ->
    [leaving-corner] Prüfe vor jedem Zug, ob die größte Kachel liegen bleibt.
    [staying-out-of-corner] Wähle eine Ecke für die größte Kachel und bring sie sofort dorthin zurück.
    [forcing-swipes] Prüfe, ob ein sicherer Zug bleibt, bevor du die Kacheln zu einem Block packst.
    [loose-edge] Fülle zuerst den Rand mit der größten Kachel, damit er nicht verrutscht.
    [burying-tiles] Halte kleine Kacheln auf der offenen Seite des Bretts, wo sie verschmelzen können.
    [breaking-chain] Halte große Kacheln nach Größe geordnet, so führt eine Verschmelzung zur nächsten.
    [missing-merges] Suche vor jedem Zug gleiche Kacheln und die Richtung, die sie aufreiht.
   *[crowding] Wähle auf fast vollem Brett den Zug, der etwas zum Verschmelzen übrig lässt.
}
card-best-title = { $you ->
    [yes] Dein bester Zug: Zug { $number }
   *[no] Der beste Zug: Zug { $number }
}
card-best-chances = Chance auf die nächste große Kachel: { $better } %, gegenüber { $worse } % nach dem zweitbesten Zug.
figure-percent = { $percent } %
next-tile-chart = Chance auf die nächste große Kachel
next-tile-standing = Die Chance auf { $goal } liegt hier bei etwa { $percent } %.
next-tile-stuck = Kein Zug ist mehr möglich.
chance-about = ≈{ $percent } %
chance-under = <{ $percent } %
chance-over = >{ $percent } %
chance-standard-only = Chancen werden nur auf dem 4×4-Brett berechnet.
chance-legend =
    { $exact ->
        [all] Chance auf { $goal }: exakt, bei bestem Spiel.
        [some] { $engine ->
            [yes] Chance auf { $goal }: exakt bei bestem Spiel oder geschätzt (≈) für das Spiel der Engine.
           *[no] Chance auf { $goal }: exakt bei bestem Spiel oder geschätzt (≈) für jemanden, der oft { $level } schafft.
        }
       *[none] { $engine ->
            [yes] Chance auf { $goal }: geschätzt für das Spiel der Engine.
           *[no] Chance auf { $goal }: geschätzt für jemanden, der oft { $level } schafft.
        }
    }

habits-heading = Deine Gewohnheiten bei 2048
habits-counting = Deine letzten Spiele werden durchgesehen…
habits-no-games = Beende ein 4×4-Spiel, dann siehst du hier, welche Fehler dich am meisten kosten.
habits-none-found = { $games ->
    [one] In deinem letzten Spiel hat dich keine Gewohnheit etwas gekostet.
   *[other] In deinen letzten { $games } Spielen hat dich keine Gewohnheit etwas gekostet.
}
habits-found = { $trends ->
    [yes] Deine Fehler in den letzten { $games } Spielen, und die neuere Hälfte im Vergleich zur älteren.
   *[no] { $games ->
        [one] Deine Fehler im letzten Spiel. Nach vier Spielen siehst du, welche seltener werden.
       *[other] Deine Fehler in den letzten { $games } Spielen. Nach vier Spielen siehst du, welche seltener werden.
    }
}
habit-name = { $habit ->
    [leaving-corner] Die Ecke verlassen
    [staying-out-of-corner] Keine Ecke besetzen
    [forcing-swipes] Keinen sicheren Zug behalten
    [loose-edge] Den Rand nicht verriegeln
    [burying-tiles] Kleine Kacheln einklemmen
    [breaking-chain] Die Kette zerreißen
    [missing-merges] Verschmelzen verpassen
   *[crowding] Verstopftes Brett riskieren
}
habit-frequency = { $moves ->
    [one] Bei jedem Zug
   *[other] Alle { $moves } Züge
}
habit-trend = { $trend ->
    [rarer] Wird seltener
    [commoner] Wird häufiger
   *[steady] Kaum verändert
}
habits-lesson = Lektion: { $lesson }

learn-lessons = Lektionen
learn-practice = Mehr
learn-start = Starten
learn-continue = Fortsetzen
learn-exercises =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
learn-solved-of = { $solved } von { $length } gelöst
learn-finished = Geschafft
learn-first-in-course = Fang hier an.
learn-at-your-level = Nach deinen Spielen zu urteilen, fängst du am besten hier an.
learn-for-errors =
    { $count ->
        [one] Sie hätte dir bei { $count } Fehler in deinen letzten Spielen geholfen.
       *[other] Sie hätte dir bei { $count } Fehlern in deinen letzten Spielen geholfen.
    }
learn-analysis = Analysebrett
learn-explorer = Eröffnungen und Analyse
learn-daily-puzzle = Tagesrätsel
learn-puzzles = Rätsel mit Wertung
learn-puzzles-rated = Wertung { $rating }
learn-by-length = Rätsel nach Länge
learn-win-in = Sieg in { $moves }
learn-puzzles-solved =
    { $count ->
        [0] Keins gelöst
       *[other] { $count } gelöst
    }
learn-road = Der Weg zur 2048
learn-road-stage = Von { $from } zu { $goal }
learn-road-rate = { $percent } %: { $successes } von { $tries }
learn-road-engine = Engine { $percent } %
learn-road-onward = Weiter bis 32768
learn-road-practise = Endspiel zur { $goal } üben
learn-road-formations = Formation
learn-road-formation =
    { $formation ->
        [snake] Die Schlange
       *[perimeter] Randverteidigung
    }
learn-road-task =
    { $formation ->
        [snake] Halte die großen Kacheln in der Schlange und baue an ihrem Ende.
       *[perimeter] Halte die sechs größten im Block und baue um ihn herum.
    }
learn-road-unknown = Dieser Link nennt einen Start, den der Weg zur 2048 nicht hat. Es gibt 256, 512 und 1024, und von 2048 bis 16384 die Formationen „perimeter“ und „snake“.

lesson-parts = Aufgaben
lesson-part =
    { $solved ->
        [yes] Aufgabe { $number }, gelöst
       *[no] Aufgabe { $number }
    }
lesson-all = Alle Lektionen
lesson-next = Weiter
lesson-next-lesson = Nächste Lektion
lesson-more-practice = Weiter üben
lesson-finished = Du hast diese Lektion geschafft.
lesson-unknown = Dieser Link nennt eine Lektion, die es nicht gibt.
lesson-no-such-part = Dieser Link nennt eine Aufgabe, die es in der Lektion nicht gibt. Die Nummern gehen von 1 bis { $length }.

live-games = Live-Spiele
live-lobby = Sende einen Link, und dein Freund spielt auf seinem eigenen Gerät mit.
live-lobby-by-link = Dein Freund spielt auf seinem eigenen Gerät mit. Nach jedem Zug sendest du einen Link per Chat.
live-lobby-race = Sende einen Link, und ihr spielt mit denselben Kacheln um die Wette, höchstens zu acht.
live-lobby-tiles = Alle, die deinen Link öffnen, bekommen dieselben Kacheln. Nach dem Spiel vergleicht ihr eure Punkte mit „Ergebnis teilen“.
live-goal = Rennen um Punkte oder bis zu einer Kachel
live-three-minutes = 3 Min.
live-terms-discs =
    { $side ->
        [red]
            { $you_start ->
                [yes] { $size }. Du spielst Rot und beginnst.
               *[no] { $size }. Du spielst Rot, dein Freund beginnt.
            }
       *[yellow]
            { $you_start ->
                [yes] { $size }. Du spielst Gelb und beginnst.
               *[no] { $size }. Du spielst Gelb, dein Freund beginnt.
            }
    }
live-terms-points = { $size }. Wer in drei Minuten die meisten Punkte holt, gewinnt.
live-terms-tile = { $size }. Wer die { $tile } am schnellsten schafft, gewinnt.
live-other-terms = Anders einstellen
live-invitation = Einladung
live-send-link = Link senden
live-link-copied = Link kopiert
live-invitation-message = Spiel { $game } mit mir!
live-link-to-play = Wer zuerst „Mitspielen“ drückt, spielt gegen dich. Der Link gilt auch, wenn du weg bist.
live-link-to-race = Bis zu acht können mitspielen. Der Link gilt auch, wenn du weg bist.
live-link-by-links = Ihr zieht abwechselnd per Link. Sende diesen hier. Die Antwort deines Freundes öffnet dasselbe Spiel.
live-link-to-watch = Alle Plätze sind besetzt. Wer diesen Link noch öffnet, kann zuschauen.
live-link-shows-game = Dieser Link zeigt den jetzigen Stand des Spiels.
live-link-while-out-of-reach = Live-Spiele sind gerade nicht erreichbar. Der Link gilt trotzdem, und die Seite versucht es weiter.
live-go-to-game = Zum Spiel
live-optional = Optional
live-done = Fertig
live-show-link = Einladen

live-link-incomplete = Dieser Link ist abgeschnitten oder beschädigt. Bitte deinen Freund, ihn noch mal zu senden.
live-link-newer = Diese Einladung stammt aus einer neueren Version. Lade die Seite neu und öffne die Einladung dann noch mal.
live-link-unreadable = Diese Einladung ist nicht lesbar. { $cause }.
live-carried-damaged = Der Zug in diesem Link ist beschädigt. Bitte deinen Freund, ihn noch mal zu senden.
live-link-without-seat =
    { $name } hat den Link gesendet, hat aber keinen Platz in diesem Spiel.{ $host ->
        [yes] { " " }Sende dieser Person eine eigene Einladung.
       *[no] { "" }
    }
live-no-key = Dieser Browser konnte keinen Schlüssel für deinen Platz erzeugen.
live-no-broker = Diese Seite hat keine Live-Spiele, darum geht das Rennen hier nicht weiter.

live-your-friend = Dein Freund
live-title = ● { $call } · Fourfold
live-looking = Einen Moment…
live-connecting = Das Spiel deines Freundes wird gesucht.
live-invites-you = { $name } lädt dich ein
live-join = Mitspielen
live-has-joined = { $name } ist dabei.
live-waiting-for-players = Warten auf den Spielstand
live-host-unheard = Wer dich eingeladen hat, hat sich noch nicht gemeldet. Du kannst ziehen, aber war jemand vor dir da, ist der Platz weg.
live-watching = Du schaust zu. Ist das dein Spiel, öffne diese Seite in dem Browser, in dem du beigetreten bist.
live-race-full = Es sind schon acht im Rennen, darum schaust du zu.
live-play-as = Hier als { $name } spielen
live-play-yourself = Selbst spielen
live-seat-lost = Jemand anderes hat den Platz, darum schaust du zu.
live-seat-undecided = Noch jemand ist beigetreten. Die Antwort an euch beide zeigt, wer spielt.
live-free-seat = Platz räumen
live-seat-freed = Wer dich eingeladen hat, hat deinen Platz geräumt.
live-give-up-seat = Diesen Platz freigeben
live-leave-consequence = Du gibst dieses Spiel auf, und es gibt keine Revanche.
live-seat-given-up = Du hast deinen Platz freigegeben.
live-has-left = { $name } hat den Platz freigegeben.
live-withdrawn = Diese Einladung wurde zurückgezogen.
live-called-off = Abgesagt
live-other-browser = In anderem Browser fortsetzen
live-other-browser-about = Öffne diesen Link in deinem anderen Browser oder auf deinem anderen Gerät. Behalte ihn für dich, denn wer ihn hat, kann in deinem Namen spielen.
live-seat-carried = Zu diesem Link gehört ein Platz. Mit „Mitspielen“ geht es in diesem Browser weiter.

live-out-of-reach = Live-Spiele sind nicht erreichbar. Die Seite versucht es weiter.
live-out-of-reach-unsent = Noch nicht gesendet: Live-Spiele sind nicht erreichbar. Das wird nachgeholt, sobald es geht.
live-refused =
    { $cause ->
        [login] Der Live-Server lehnt die Anmeldung dieser Seite ab. Wer die Seite betreibt, kann das beheben.
        [busy] Der Live-Server meldet, dass er nicht verfügbar ist. Die Seite versucht es später wieder.
        [topic] Der Live-Server lässt die Spiele dieser Seite nicht zu. Wer die Seite betreibt, kann das beheben.
       *[protocol] Der Live-Server lehnt diese Art von Verbindung ab. Wer die Seite betreibt, kann das beheben.
    }
live-unsent-notice = Dein Zug an einen Freund ist noch nicht gesendet. Er geht raus, sobald Live-Spiele wieder erreichbar sind.
live-sent-notice = Dein Zug wurde gesendet.
live-newer-version = Dieses Spiel braucht eine neuere Version von Fourfold. Aktualisiere, um weiterzuspielen.
live-update = Aktualisieren

live-take-back = Zug zurück
live-asks-take-back = { $name } möchte den Zug zurücknehmen.
live-accept = Annehmen
live-decline = Ablehnen
live-take-back-asked = Du hast gefragt, ob du deinen Zug zurücknehmen darfst.
live-take-back-accepted = Du hast zugestimmt. Die Züge werden zurückgenommen, sobald dein Freund davon erfährt.
live-take-back-declined = { $name } möchte lieber weiterspielen.
live-resign = Aufgeben
live-resign-question = Dieses Spiel aufgeben?
live-resign-consequence = Das zählt als Niederlage.
live-resign-confirm = Ja, aufgeben
live-keep-playing = Weiterspielen
live-claim-win = Sieg einfordern
live-claimed = Eingefordert nach einer Woche ohne Zug.
live-you-won = Du hast gewonnen
live-won = { $name } hat gewonnen
live-you-resigned = Du hast aufgegeben.
live-resigned = { $name } hat aufgegeben.
live-both-resigned = Alle haben gleichzeitig aufgegeben.
live-rematch = Revanche
live-rematch-offered = Du hast eine Revanche angeboten.
live-wants-rematch = { $name } will eine Revanche.
live-react = Emoji
live-reaction =
    { $reaction ->
        [nice] 👏 Gut gespielt
        [oops] 🙈 Hoppla
        [wow] 😮 Wow
       *[thanks] 🤝 Gutes Spiel
    }
live-reacted = { $name }: { $words }

live-you-play =
    { $side ->
        [red] Du spielst Rot.
       *[yellow] Du spielst Gelb.
    }
live-nobody-yet =
    { $side ->
        [red] Du spielst Rot. Noch ist niemand dabei.
       *[yellow] Du spielst Gelb. Noch ist niemand dabei.
    }
live-friend-here =
    { $side ->
        [red] { $name } ist da. Du spielst Rot.
       *[yellow] { $name } ist da. Du spielst Gelb.
    }
live-friend-away =
    { $side ->
        [red] { $name } ist gerade weg. Du spielst Rot.
       *[yellow] { $name } ist gerade weg. Du spielst Gelb.
    }
live-link-move =
    { $side ->
        [red] Du spielst Rot. Mach deinen Zug und sende ihn als Link.
       *[yellow] Du spielst Gelb. Mach deinen Zug und sende ihn als Link.
    }
live-link-send = Sende jetzt den Link, damit dein Freund antworten kann.
live-link-tell = Sende den Link, um Bescheid zu geben.
live-friend-behind = { $name } hat nicht alle Züge. Dein Link enthält sie.
live-link-wait = Warte auf den Antwortlink. Er öffnet dieses Spiel.
live-send-result = Sende den Link, damit dein Freund es sieht.
send-move = Zug senden
live-move-message = Du bist dran!
live-rematch-message = Revanche?
live-take-back-message = Darf ich meinen Zug zurücknehmen?
live-news-message = Hier ist unsere Partie.
live-four-in-a-row = Vier in einer Linie.

live-race-for-points = Wer hat mehr Punkte?
live-race-to-tile = Zuerst zur { $tile }
live-no-racers-yet = Du kannst starten, sobald noch jemand dabei ist.
live-first-move-starts = Der erste Zug startet die Uhr für alle, die da sind.
live-has-started = Das Rennen hat begonnen, deine Uhr läuft. Los!
live-rivals-board = { $name } spielt auf dem kleinen Brett.
live-time-to-beat = { $name } hat die Kachel in { $time } geschafft. Sei schneller!
live-still-racing = { $name } ist noch im Rennen.
live-others-finished = Alle anderen sind fertig.
live-race-waits = { $name } ist gerade weg und noch nicht fertig.
live-end-race = Rennen beenden
live-no-moves-left = Kein Zug mehr
live-time-is-up = Die Zeit ist um
live-you-made-tile = Du hast die { $tile } geschafft
live-tile-in-time = { $tile } in { $time }.
live-by-points =
    { $points ->
        [0] Punktgleich.
        [one] Mit { $points } Punkt Abstand.
       *[other] Mit { $points } Punkten Abstand.
    }
live-tie = Geteilter erster Platz
live-of-racers = von { $count }
live-note-away = weg
live-note-finished = fertig
live-note-resigned = gab auf
live-note-cut-short = unbeendet
live-race-message = Wir haben mit denselben Kacheln um die Wette gespielt. So ging es aus.

lesson-merging-1 = Wische oder drücke eine Pfeiltaste, und alle Kacheln rutschen dorthin. Zwei gleiche, die sich treffen, werden zu einer. Mach in einem Zug eine 4.
lesson-merging-1-done = Das heißt Verschmelzen. Nach jedem Zug erscheint eine neue Kachel.
lesson-merging-2 = Kacheln rutschen über leere Felder, aber nie über andere Kacheln. Mach in einem Zug eine 16.
lesson-merging-2-done = Die 2 hat ein 8er-Paar getrennt. Beim anderen Paar lag nichts dazwischen.
lesson-merging-3 = Eine Kachel verschmilzt nur einmal pro Zug. Mach in zwei Zügen eine 16.
lesson-merging-3-done = Erst wurden die 4er zur 8, dann die 8er zur 16.
lesson-merging-4 = Von drei gleichen Kacheln in einer Linie verschmelzen die zwei an der Wand, zu der du wischst. Mach in zwei Zügen eine 16.
lesson-merging-4-done = Wische zu der Seite, auf der du die größere Kachel haben willst.
lesson-merging-5 = Diese 8er liegen noch nicht in einer Linie. Ändere das zuerst und mach in zwei Zügen eine 16.
lesson-merging-5-done = Gute Spieler bereiten mit einem Zug oft den nächsten vor.

lesson-corner-1 = Eine große Kachel ist den kleinen im Weg, außer in einer Ecke. Bring die 64 in einem Zug in die markierte Ecke.
lesson-corner-1-done = Jede Ecke geht, wenn du bei ihr bleibst. Die Lektionen nehmen diese.
lesson-corner-2 = Bring die 64 in zwei Zügen in die markierte Ecke.
lesson-corner-2-done = „Links“ und „Runter“ schieben beide zu dieser Ecke. Das werden deine wichtigsten Züge.
lesson-corner-3 = Halte die große Kachel jetzt dort. Mach in einem Zug eine 32 und lass die 128 in ihrer Ecke.
lesson-corner-3-done = „Rechts“ macht auch eine 32, zieht aber die 128 heraus.
lesson-corner-4 = Die untere Reihe ist voll, aber beim Verschmelzen entsteht eine Lücke. Mach in einem Zug eine 32 und halte die Ecke.
lesson-corner-4-done = Eine Reihe mit einem Paar kann verrutschen, auch wenn sie voll ist.
lesson-corner-5 = Mach in einem Zug eine 256 und halte die Ecke.
lesson-corner-5-done = Verschmilz deine größten Kacheln immer zur Ecke hin.

lesson-three-directions-1 = Deine großen Kacheln gehören in die untere Reihe, darum ist eine Richtung fast immer schlecht. Mach in einem Zug eine 32 und halte die Ecke.
lesson-three-directions-1-done = „Hoch“ verschmilzt dasselbe Paar, hebt aber die ganze untere Reihe an.
lesson-three-directions-2 = „Links“ und „Runter“ bewegen hier nichts. Mach einen Zug, der die untere Reihe lässt, wie sie ist.
lesson-three-directions-2-done = Die untere Reihe ist voll und hat kein Paar, also kann „Rechts“ sie nicht bewegen.
lesson-three-directions-3 = Die linke Spalte ist voll, also verschiebt kein Zug die 256. Mach einen Zug, der die untere Reihe lässt, wie sie ist.
lesson-three-directions-3-done = „Hoch“ würde die 64 und die 32 anheben, und darunter könnte eine neue Kachel landen.
lesson-three-directions-4 = Drei Richtungen reichen für fast alles. Mach in zwei Zügen eine 64.
lesson-three-directions-4-done = „Links“ oder „Rechts“ bringt eine Kachel in Stellung, „Runter“ lässt sie fallen.
lesson-three-directions-5 = Manchmal geht nur „Hoch“, und das ist gerade passiert. Hol dir die Ecke in einem Zug zurück.
lesson-three-directions-5-done = Auf „Hoch“ folgt sofort wieder „Runter“.

lesson-locked-row-1 = Eine volle Reihe ohne Paar kann nicht zur Seite rutschen. Sie ist verriegelt. Verriegle die untere Reihe in einem Zug.
lesson-locked-row-1-done = Jetzt kannst du nach rechts wischen, ohne die Ecke zu verlieren.
lesson-locked-row-2 = Die untere Reihe ist verriegelt, also können die Kacheln darüber hin und her. Mach in zwei Zügen eine 16.
lesson-locked-row-2-done = Die verriegelte Reihe blieb liegen, während du die 8er in eine Linie gebracht hast.
lesson-locked-row-3 = Diese Reihe ist voll, hat aber ein Paar und ist darum nicht verriegelt. Verriegle sie in zwei Zügen.
lesson-locked-row-3-done = Verschmilzt etwas in der unteren Reihe, fülle die Lücke so bald wie möglich.
lesson-locked-row-4 = Die obere 16 muss nach rechts, aber die untere Reihe würde mitrutschen. Mach in drei Zügen eine 32.
lesson-locked-row-4-done = Erst verriegeln, dann nach rechts wischen.

lesson-chain-1 = Nach Größe geordnete Kacheln bilden eine Kette: Eine verschmilzt nach der anderen. Mach in drei Zügen eine 256.
lesson-chain-1-done = Halte deine Kacheln geordnet, mit der größten in der Ecke.
lesson-chain-2 = Eine Kette beginnt an ihrem kleinen Ende. Mach in vier Zügen eine 256.
lesson-chain-2-done = Eine 16 am richtigen Platz hat die ganze Reihe aufgerollt.
lesson-chain-3 = An der Wand biegt die Kette ab und läuft in der nächsten Reihe zurück, wie eine Schlange. Mach in drei Zügen eine 128.
lesson-chain-3-done = Verschmilz in der unteren Reihe nach links und in der darüber nach rechts.
lesson-chain-4 = Du kannst auch mitten in eine Kette einsteigen. Mach in vier Zügen eine 1024.
lesson-chain-4-done = Suche eine Kachel, die zu einer in der Kette passt, und bring sie über ihren Zwilling.

lesson-buried-1 = Die markierte 2 ist zwischen großen Kacheln eingeklemmt und stört deine Kette. Frei kommt sie nur, wenn sie wächst. Mach sie in einem Zug zur 4.
lesson-buried-1-done = Füttere eine eingeklemmte Kachel, solange es geht. Andere Paare können warten.
lesson-buried-2 = Bring einen Zwilling über die markierte 4 und mach sie in zwei Zügen zur 8.
lesson-buried-2-done = Die 8 war eine gute Wand: Sie hat die 4 genau am richtigen Platz gestoppt.
lesson-buried-3 = Lass die markierte 4 in zwei Zügen zur 16 wachsen.
lesson-buried-3-done = Eine kleine Kette über einer eingeklemmten Kachel befreit sie schnell.
lesson-buried-4 = Die untere 16 ist fast groß genug, um mit ihrer Nachbarin zu verschmelzen. Mach in drei Zügen eine 64.
lesson-buried-4-done = Die untere Reihe ist wieder geordnet.
lesson-buried-5 = Am besten klemmst du gar keine Kachel ein. Bring die zwei 64er in einem Zug in eine Linie, ohne eine 8 dazwischen.
lesson-buried-5-done = Mit „Runter“ wäre die 64 hinter die 8 gefallen. Jetzt können die 64er verschmelzen.

lesson-corner-back-1 = Deine 256 ist herausgerutscht, aber die Ecke ist noch leer. Es locken auch einige Paare. Hol dir die Ecke in einem Zug zurück.
lesson-corner-back-1-done = Geh sofort zurück, bevor eine andere Kachel die Ecke besetzt.
lesson-corner-back-2 = Eine 4 hat die Ecke besetzt. Aber die Reihe mit der 256 ist verriegelt. Hol dir die Ecke in zwei Zügen zurück.
lesson-corner-back-2-done = Die verriegelte Reihe hielt die 256 fest, während die 4 wegrutschte.
lesson-corner-back-3 = Auch eine Spalte kann verriegelt sein. Hol dir die Ecke in zwei Zügen zurück, selbst wenn du eine Regel brechen musst.
lesson-corner-back-3-done = Hier war „Hoch“ richtig: Die volle Spalte hielt die 256 fest, während die 4 herausgehoben wurde.
lesson-corner-back-4 = Will die Kachel in der Ecke nicht weg, mach sie zur größten. Lass sie in drei Zügen zur 256 wachsen.
lesson-corner-back-4-done = Füttere eine Kachel, die im Weg ist, bis sie mit deiner großen verschmelzen kann.
lesson-corner-back-5 = Noch ist nichts verriegelt. Schiebe die 256 erst in eine volle Spalte und hol dir die Ecke in drei Zügen zurück.
lesson-corner-back-5-done = Das braucht etwas Glück mit den neuen Kacheln, ist aber einen Versuch wert.

lesson-finish-1 = Auf dieses Brett arbeitest du hin. Mach in vier Zügen die 2048.
lesson-finish-1-done = Eine 2048 ist eine lange, aufgerollte Kette.
lesson-finish-2 = Gegen Ende wird es eng, und ein unbedachter Zug kann das Spiel kosten. Mach einen Zug mit dem kleinsten Risiko, dass das Spiel endet.
lesson-finish-2-done = „Links“ hätte das Spiel in 9 von 10 Fällen beendet.
lesson-finish-3 = Überleben ist wichtiger als jede Regel. Stell dir jeden Zug vor, mit einer neuen Kachel in der Lücke, die er lässt. Mach einen Zug mit dem kleinsten Risiko, dass das Spiel endet.
lesson-finish-3-done = „Hoch“ bewegt nur die kleine 2. Die anderen Züge beenden das Spiel in 9 von 10 Fällen.

lesson-last-stretch = Jetzt kommen die neuen Kacheln zufällig, wie im echten Spiel. Deine Kette ist fast fertig. Vollende sie und mach die 2048.
lesson-whole-way = Geh den ganzen Weg von 1024 zu 2048. Das sind fast 500 Züge. Machst du Pause, bleibt dein Brett gespeichert.

lesson-nudge =
    { $idea ->
        [merging] Suche zwei gleiche Kacheln und bring sie in eine Linie, ohne etwas dazwischen.
        [corner] Stell dir vor, wo deine größte Kachel nach jedem Zug landet.
        [three-directions] Stell dir vor, was jeder Zug mit der unteren Reihe macht.
        [locked-row] „Rechts“ ist nur sicher, wenn die untere Reihe voll ist und kein Paar hat.
        [chain] Finde das kleinste Paar, das die Kette ins Rollen bringt.
        [buried] Bring eine gleich große Kachel direkt über die, die wachsen soll.
        [corner-back] Eine volle Reihe oder Spalte ohne Paar hält ihre Kacheln fest, während die anderen rutschen.
       *[finish] Teste jeden Zug im Kopf: Was könnte danach verschmelzen?
    }
lesson-nudge-last-merge = Die zwei Kacheln, die du brauchst, liegen jetzt in einer Linie. Verschmilz sie.
lesson-moves-left =
    { $moves ->
        [one] Noch { $moves } Zug.
       *[other] Noch { $moves } Züge.
    }
lesson-not-made =
    { $last ->
        [yes] Die markierten Kacheln sind nicht verschmolzen, darum fehlt dir die { $tile }.
       *[no] Schau, wo die markierten Kacheln jetzt liegen. Die { $tile } schaffst du nicht mehr rechtzeitig.
    }
lesson-corner-given-up = Geschafft, auch wenn deine größte Kachel ihre Ecke verlassen hat. Lass sie im echten Spiel möglichst dort.
lesson-corner-taken = So blieb die Ecke frei, und eine neue Kachel hat sie der { $tile } weggenommen.
lesson-corner-missed = In der Ecke liegt eine andere Kachel, und die { $tile } kommt nicht rechtzeitig dorthin.
lesson-not-locked = Die untere Reihe kann noch verrutschen. Sie braucht vier Kacheln ohne Paar.

lesson-four-1 = Du bist Rot. Vier deiner Steine in einer Linie gewinnen. Mach in einem Zug einen Vierer.
lesson-four-1-done = Ein waagerechter Vierer. Suche immer zuerst deinen eigenen.
lesson-four-2 = Auch eine schräge Linie zählt, und die übersieht man am leichtesten. Mach in einem Zug einen Vierer.
lesson-four-2-done = Prüfe vor jedem Zug beide Schrägen.
lesson-four-3 = Gelb fehlt nur ein Stein zum Vierer. Das nennt man eine Drohung. Blocke sie.
lesson-four-3-done = Auch eine Linie mit einer Lücke in der Mitte ist eine Drohung.
lesson-four-4 = Auch hier hat Gelb eine Drohung. Finde und blocke sie.
lesson-four-4-done = Frag dich nach jedem Zug von Gelb: Kann Gelb gleich einen Vierer machen?
lesson-four-5 = Gelb hat drei in einer Linie. Sieh dir das ganze Brett an, bevor du blockst. Finde den schnellsten Sieg.
lesson-four-5-done = Wenn du einen Vierer machen kannst, musst du nicht blocken. Du bist schneller.

lesson-centre-1 = Manche Felder gehören zu mehr Linien als andere. Wirf deinen Stein dort ein, wo er zu den meisten Vierern gehören kann.
lesson-centre-1-done = In der Ecke wären es nur 3.
lesson-centre-2 = Gelb hat auf deinen Stein gespielt. Wo kann dein nächster zu den meisten Vierern gehören?
lesson-centre-2-done = Die Felder in der Mitte des Bretts sind die allerbesten.
lesson-centre-3 = Gelb hat einen Stein am Rand verschenkt. Nimm das beste Feld, das noch frei ist.
lesson-centre-3-done = Bei perfektem Spiel gewinnt nur dieser Zug.
lesson-centre-4 = Eine Linie mit einem gelben Stein nützt dir nichts. Finde das Feld mit den meisten offenen Linien.
lesson-centre-4-done = Denk an die Mitte des Bretts, nicht nur an die mittlere Spalte.
lesson-centre-5 = Auch die Höhe zählt. Welches erreichbare Feld hat die meisten offenen Linien?
lesson-centre-5-done = Ein Feld auf halber Höhe kann besser sein als das unterste der mittleren Spalte.

lesson-double-threat-1 = Gelb kann eine Drohung blocken, aber nicht zwei. Mach einen Dreier mit zwei offenen Enden und gewinne in zwei Zügen.
lesson-double-threat-1-done = Ein Dreier mit zwei offenen Enden ist nicht zu stoppen.
lesson-double-threat-2 = Ein Stein kann zu zwei Linien gehören. Finde das Feld, das zwei Drohungen schafft, und gewinne in zwei Zügen.
lesson-double-threat-2-done = Suche das Feld, auf dem sich zwei deiner Linien kreuzen.
lesson-double-threat-3 = Gewinne in zwei Zügen. Denk an die schrägen Linien.
lesson-double-threat-3-done = Eine Drohung war senkrecht, die andere schräg.
lesson-double-threat-4 = Jetzt bist du Gelb. Rot hat zwei Steine in der unteren Reihe und Platz auf beiden Seiten. Verhindere die Falle.
lesson-double-threat-4-done = Schließe ein Ende, solange es zwei sind. Bei drei ist es zu spät.
lesson-double-threat-5 = Du bist wieder Rot. Der nächste gelbe Stein könnte eine Doppeldrohung schaffen. Verhindere das.
lesson-double-threat-5-done = Gelb wollte Spalte 5. Nimm das Feld, auf dem sich die Linien kreuzen, oder verbaue eine davon.

lesson-under-1 = Auf dem markierten Feld hätte Gelb einen Vierer, kommt aber noch nicht an dieses Gewinnfeld. Spiele so, dass es dabei bleibt.
lesson-under-1-done = Bevor du einen Stein einwirfst, sieh dir das Feld direkt darüber an.
lesson-under-2 = Diesmal ist nichts markiert. Drei Spalten sind übrig, und nur eine ist sicher.
lesson-under-2-done = Nach Spalte 2 oder 6 hätte Gelb obendrauf einen Vierer gemacht.
lesson-under-3 = Das markierte Feld ist deins: Es brächte dir einen Vierer. Spiele so, dass Gelb es nicht blocken kann.
lesson-under-3-done = Halte dein Gewinnfeld unerreichbar und lass Gelb davor zittern.
lesson-under-4 = Jetzt haben beide ein Gewinnfeld. Finde den Zug, der nichts verschenkt.
lesson-under-4-done = Du hast unter keins der beiden Felder gespielt.
lesson-under-5 = Gewinne in zwei Zügen. Sorge dafür, dass Gelb nur noch unter eins deiner Gewinnfelder spielen kann.
lesson-under-5-done = Gelb musste ziehen, hatte aber nur Verlustzüge.

lesson-stacked-1 = Du hast zwei Gewinnfelder übereinander, einen Stapel. Hier ist es richtig, darunter zu spielen. Gewinne in zwei Zügen.
lesson-stacked-1-done = Der Block auf dem unteren Feld hat dir das obere geschenkt.
lesson-stacked-2 = Ein Stein kann beide Felder eines Stapels schaffen. Finde ihn und gewinne in zwei Zügen.
lesson-stacked-2-done = Von diesem Stein gehen zwei Linien aus, eine waagerecht und eine schräg.
lesson-stacked-3 = Ein Stapel kann auch weiter oben liegen. Baue einen, fülle die Spalte bis dorthin und gewinne in drei Zügen.
lesson-stacked-3-done = Ein Stapel gewinnt in jeder Höhe, wenn der Gegner nichts Schnelleres hat.
lesson-stacked-4 = Gelb fehlt nur ein Stein zu einem Stapel. Verhindere das.
lesson-stacked-4-done = Gelb wollte Spalte 2, mit zwei Gewinnfeldern in Spalte 3.

lesson-forcing-1 = Eine Drohung erzwingt die Antwort, also bestimmst du, wo Gelb spielt. Drohe erst einfach, dann doppelt. Gewinne in drei Zügen.
lesson-forcing-1-done = Der Block von Gelb war die Stufe, die du für ein höheres Feld gebraucht hast.
lesson-forcing-2 = Gewinne in drei Zügen. Jeder Zug muss eine Drohung sein.
lesson-forcing-2-done = Gelb hatte nie die Wahl.
lesson-forcing-3 = Gewinne in vier Zügen. Stell dir jeden Block vor, bevor du spielst.
lesson-forcing-3-done = Zwei einfache Drohungen haben einen Stapel vorbereitet.
lesson-forcing-4 = Jetzt wird es lang: Gewinne in fünf Zügen und drohe jedes Mal. Fang links an.
lesson-forcing-4-done = Wenn jede Antwort erzwungen ist, kannst du weit vorausschauen.

lesson-parity-1 = Zähle die Reihen von unten. Füllt sich das Brett, bekommt Rot meist die Reihen 1, 3 und 5. Dein Feld liegt in Reihe 3, also warte ab. Gewinne in drei Zügen.
lesson-parity-1-done = Gelb hatte keine anderen Züge mehr und musste unter dein Feld spielen.
lesson-parity-2 = Rot hat begonnen und will darum ungerade Reihen. Zwei Spalten bieten je ein Gewinnfeld. Wähle die richtige.
lesson-parity-2-done = Dieses Feld liegt in Reihe 3 und gewinnt am Ende. Spalte 6 schafft eins in Reihe 2 und verliert.
lesson-parity-3 = Jetzt bist du Gelb. Rot hat begonnen, also bekommst du meist die Reihen 2, 4 und 6. Warte auf dein Feld. Gewinne in drei Zügen.
lesson-parity-3-done = Diesmal hatte Rot keine anderen Züge mehr.
lesson-parity-4 = Du bist Gelb und willst darum gerade Reihen. Zwei Spalten bieten je ein Gewinnfeld. Wähle die richtige.
lesson-parity-4-done = Dieses Feld liegt in Reihe 4 und gewinnt am Ende. Spalte 2 schafft eins in Reihe 5 und reicht nur zum Remis.
lesson-parity-5 = Du bist Gelb. Rot fehlt nur ein Stein zu einem Gewinnfeld in einer ungeraden Reihe. Verhindere das.
lesson-parity-5-done = Ein roter Stein dort hätte ein Gewinnfeld in Reihe 3 geschaffen. Jetzt kannst du ein Remis halten.

lesson-opening-1 = Computer haben dieses Spiel gelöst, und ein Buch nennt die besten ersten Züge. Du hast in der Mitte begonnen. Finde die nächsten zwei.
lesson-opening-1-done = Solange Gelb in der Mitte auf deine Steine spielt, mach dort weiter.
lesson-opening-2 = Gelb hat direkt neben dir gespielt. Die Antwort im Buch überrascht: Schau auf die Seite mit mehr Platz.
lesson-opening-2-done = Geh auf die offene Seite und lass eine Lücke. Die mittlere Spalte reicht hier nur zum Remis.
lesson-opening-3 = Gelb hat neben dir eine Lücke gelassen. Zwei Züge halten deinen Sieg fest. Finde einen.
lesson-opening-3-done = Spiele auf den gelben Stein oder in die gespiegelte Spalte auf der anderen Seite.
lesson-opening-4 = Gelb ist an den Rand gegangen, wo ein Stein am wenigsten bringt. Halte deinen Sieg fest.
lesson-opening-4-done = Gegen den Randzug gewinnen fünf Spalten. Die mittlere ist die schnellste.
lesson-opening-5 = Jetzt bist du Gelb. Rot hat zu weit weg von der Mitte begonnen, und eine Antwort gewinnt. Finde sie.
lesson-opening-5-done = Spiele direkt neben diesen Stein, auf die Seite mit mehr Platz.

lesson-trainer = Der Eröffnungstrainer. Du bist Rot, und Gelb antwortet jedes Mal anders. Spiele { $moves } Züge, die alle deinen Sieg festhalten.
lesson-trainer-done = Spiele noch mal, um andere Antworten kennenzulernen.
lesson-trainer-kept =
    { $left ->
        [0] Du hast deinen Sieg sicher durch die Eröffnung gebracht.
        [one] Das hält deinen Sieg fest. Noch { $left } Zug.
       *[other] Das hält deinen Sieg fest. Noch { $left } Züge.
    }

lesson-nudge-wait = Du hast schon ein Gewinnfeld in der richtigen Reihe. Spiele nicht darunter.
lesson-one-threat = Jetzt droht ein Vierer, also muss { $rival } in Spalte { $column } blocken.
lesson-two-threats = Das sind zwei Drohungen, und { $rival } kann nur eine blocken.
lesson-stacked-threats = { $rival } muss blocken, direkt unter deinem nächsten Gewinnfeld.
lesson-most-fours =
    { $fours ->
        [one] Dieser Stein kann zu { $fours } Vierer gehören.
       *[other] Dieser Stein kann zu { $fours } verschiedenen Vierern gehören.
    }
lesson-few-fours =
    { $fours ->
        [one] Dieser Stein kann nur zu { $fours } Vierer gehören. Ein anderes Feld bietet mehr.
       *[other] Dieser Stein kann nur zu { $fours } verschiedenen Vierern gehören. Ein anderes Feld bietet mehr.
    }
lesson-book-verdict =
    { $draws ->
        [yes] Laut Buch kann { $rival } nach Spalte { $column } ein Remis halten.
       *[no] Laut Buch kann nach Spalte { $column } stattdessen { $rival } den Sieg erzwingen.
    }
