boot-language-name = Français
boot-unsupported = Fourfold a besoin de JavaScript et de WebAssembly, avec Chrome 108, Firefox 121, Safari 16.4 ou une version plus récente.
boot-crash-title = Une erreur s’est produite
boot-crash = Fourfold a dû s’arrêter. Tes parties sont enregistrées : recharge la page pour les retrouver.
boot-reload = Recharger
boot-export = Exporter mes parties
boot-unreachable-title = Pas de connexion
boot-unreachable = Impossible de charger Fourfold. Vérifie ta connexion.
name-connect-four = Puissance 4
name-twenty48 = 2048
title-home = Fourfold : Puissance 4 et 2048
title-page = { $page } · Fourfold
home-headline = Deux classiques qui n’attendent que toi
heading-review = { $game } : bilan
heading-replay = { $game } : replay
heading-drills = { $game } : révisions
heading-analysis = { $game } : analyse
heading-live = { $game } entre amis
heading-puzzle = Problème de Puissance 4
heading-daily = 2048 du jour
heading-calendar = Calendrier
heading-past-games = Mes parties
heading-practice = Entraînement du jour
heading-learn = Apprendre
heading-not-found = Page introuvable
no-such-page = Il n’y a pas de page à cette adresse.
go-to-the-games = Voir les jeux
menu = Menu
site-links = Pages
settings = Réglages
open-or-import = Ouvrir ou importer
move-to-device = Changer d’appareil
keyboard-shortcuts = Raccourcis clavier
loading = Chargement…
not-loaded = Chargement impossible. Vérifie ta connexion.
retry = Réessayer
close = Fermer
dismiss = Masquer
link = Lien
link-copied = Lien copié. Colle-le dans un message.
copy-this-link = Copie ce lien
new-game = Nouveau
undo = Annuler
redo = Rétablir
hint = Indice
share = Partager
review = Bilan
result = Résultat
play-again = Rejouer
options = Options
rules = Règles

engine-downloading = Téléchargement du moteur, une seule fois : { $megabytes } Mo
engine-download = Téléchargement
engine-unreachable = Impossible de charger le moteur. Vérifie ta connexion.
engine-outdated = Le moteur a une nouvelle version. Mets la page à jour pour l’utiliser.
engine-stopped = Le moteur s’est arrêté sans prévenir.
engine-data-damaged = Les données du moteur sont arrivées abîmées.
engine-illegal-game = Les règles ne permettent pas cette partie.
engine-game-over = La partie est terminée.
engine-unsupported = Le moteur ne peut pas faire ça pour cette partie.

board = Grille
cell-empty = vide
cell-disc =
    { $side ->
        [red] rouge
       *[yellow] jaune
    }{ $winning ->
        [yes] , gagnant
       *[no] { "" }
    }
column-button = Colonne { $column }
column-button-valued = Colonne { $column }, { $value } { $detail }
value-win = Gagne
value-loss = Perd
value-draw = Nul
value-in = en { $moves }
value-estimated =
    { $leaning ->
        [poor] Faible
        [good] Bon
       *[even] Égal
    }
value-estimate = estimé
said-took-back-column = Coup en colonne { $column } annulé.
said-column-full = La colonne { $column } est pleine.
said-dropped =
    { $side ->
        [red] Rouge
       *[yellow] Jaune
    } a joué en colonne { $column }, rangée { $row }.
said-empty-board =
    { $side ->
        [red] Grille vide ; Rouge commence.
       *[yellow] Grille vide ; Jaune commence.
    }
slide-button =
    { $direction ->
        [left] Glisser à gauche
        [up] Glisser en haut
        [right] Glisser à droite
       *[down] Glisser en bas
    }
help-discs = Choisis une colonne. Aligne 4 jetons.
help-tiles = Glisse (ou flèches) : les tuiles égales fusionnent.

replay = Revoir
update = Mettre à jour
update-ready = Une nouvelle version est prête.
how-to-play = Comment jouer
said-hint = Indice : { $hint }
status-you-win = Tu as gagné !
help-bring-back = Nouvelle partie. « Revenir » rouvre l’ancienne.
way-back-own = Ma partie
way-back-replaced = Revenir
way-back-result = Restaurer
help-restore-result = Annuler compte comme une aide. « Restaurer » l’efface.
way-back-other = Autre partie
way-back-daily = Jeu du jour

opponent = Adversaire
opponent-here = À deux
opponent-computer = Ordinateur
match-score = Match
match-draws =
    { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }
player-you = Toi
player-friend = Ami
player-colour =
    { $side ->
        [red] Rouge
       *[yellow] Jaune
    }
level-name =
    { $level ->
        [rookie] Poussin
        [beginner] Débutant
        [casual] Amateur
        [club] Confirmé
        [expert] Expert
       *[perfect] Parfait
    }
character-name =
    { $level ->
        [rookie] Piou
        [beginner] Trèfle
        [casual] Mousse
        [club] Bruno
        [expert] Braise
       *[perfect] Sage
    }
level-line =
    { $level ->
        [rookie] Pour les petits. Sait gagner, mais oublie souvent de te bloquer.
        [beginner] Ne prévoit rien, et te bloque environ une fois sur deux.
        [casual] Prévoit un coup, mais tombe dans les doubles menaces.
        [club] Voit les pièges simples, et en tend aussi.
        [expert] Voit loin et se trompe rarement.
       *[perfect] Calcule jusqu’au bout, et n’estime que si c’est trop long.
    }
whom-to-play = Contre qui veux-tu jouer ?
ladder-results = Gagné : { $wins } sur { $games }
status-your-turn = À toi de jouer
status-friends-turn = À ton ami de jouer
status-thinking = { $name } réfléchit
status-name-to-move = { $name } doit jouer
status-colour-to-move =
    { $side ->
        [red] À Rouge de jouer
       *[yellow] À Jaune de jouer
    }
status-you-are =
    { $side ->
        [red] Tu es Rouge
       *[yellow] Tu es Jaune
    }
status-name-wins = { $name } gagne
status-friend-wins = Ton ami gagne
status-colour-wins =
    { $side ->
        [red] Rouge gagne
       *[yellow] Jaune gagne
    }
status-draw = Match nul
help-threat = Attention, 3 alignés ! Bloque la colonne { $column }.
help-threats = Attention ! Quatre possibles en colonne { $others } ou { $last }.
picture-hint-win = Gagne ici
picture-hint-block = Bloque ici
picture-hint-try = Essaie ici
said-picture-hint = Indice : { $words }, en colonne { $column }.
help-seeking-column = Recherche du meilleur coup…
help-valuing-columns = Calcul de chaque colonne…
help-estimate = Pas résolu à temps : ce coup était une estimation.
help-link-move = Joue ton coup, puis envoie-le par lien.
help-link-differs = Un coup diffère de ta partie. Si tu continues, les deux sont gardées.
try-opponent = Défier { $name }
result-you-beat = Tu as battu { $name } !
result-won =
    { $helped ->
        [yes] Quatre alignés, avec aide.
       *[no] Quatre alignés.
    }
result-lost = Le bilan te dit pourquoi.
result-moves =
    { $moves ->
        [one] coup
       *[other] coups
    }
result-quickest =
    { $moves ->
        [one] coup : la victoire la plus rapide
       *[other] coups : la victoire la plus rapide
    }
result-slower =
    { $moves ->
        [one] coup ; record : { $quickest }
       *[other] coups ; record : { $quickest }
    }
result-wins-of = { $wins } sur { $games }
result-games-won = pour toi
result-board-full = La grille est pleine, sans alignement.
result-resigned = La partie a été écourtée.

score = Score
best = Record
best-assisted = Record aidé
clock = Chrono
moves-made =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
status-game-over = Partie terminée
status-won-and-over = Gagné ! Partie terminée
aim-tile = Atteins { $tile }
aim-daily = Jeu du { $day }
aim-to-beat = Score à battre : { $target }
aim-beaten = Tu as battu { $target } !
help-daily = Ce jour-là, mêmes tuiles pour tout le monde.
help-same-tiles = Avec ce lien, tout le monde a les mêmes tuiles.
help-play-on = Joue pour en faire ta partie. L’ancienne est gardée.
help-seeking-move = Recherche du meilleur coup…
said-slide =
    { $direction ->
        [left] Gauche
        [up] Haut
        [right] Droite
       *[down] Bas
    }{ $merged ->
        [yes] { " " }a formé { $made }
       *[no] { "" }
    } ; nouveau { $tile } en rangée { $row }, colonne { $column }.
said-took-back-slide =
    { $direction ->
        [left] Coup annulé : Gauche.
        [up] Coup annulé : Haut.
        [right] Coup annulé : Droite.
       *[down] Coup annulé : Bas.
    }
said-nothing-slides = Rien ne glisse dans ce sens.
said-new-board = Nouvelle grille.
said-points = Score : { $points }.
autoplay = Jeu auto
feat-goal = Tu as atteint { $tile } !
feat-first-tile = Ton premier { $tile } !
feat-new-best = Nouveau record !
feat-challenge = Tu as dépassé le score de ton ami !
past-race =
    { $result ->
        [won] Course gagnée
        [lost] Course perdue
       *[drawn] Course à égalité
    }
past-race-with =
    { $result ->
        [won] Course gagnée contre { $name }
        [lost] Course perdue contre { $name }
       *[drawn] Course à égalité avec { $name }
    }
result-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
result-above-best =
    { $assisted ->
        [yes] Record aidé battu de { $gap }
       *[no] Ancien record battu de { $gap }
    }
result-below-best =
    { $assisted ->
        [yes] À { $gap } de ton record aidé
       *[no] À { $gap } de ton record
    }
result-is-best =
    { $assisted ->
        [yes] Ton meilleur score aidé
       *[no] Ton meilleur score
    }
result-given-tiles = Tuiles imposées : pas de record
result-place = Nº { $place }
result-of-games =
    { $assisted ->
        [yes] de tes { $games } parties avec aide
       *[no] de tes { $games } parties
    }
result-average = est ta moyenne
result-top-tile = Tuile
keep-going = Jouer encore
share-result = Partager le résultat
same-tiles-again = Mêmes tuiles
race = Course

standings = Classement
standings-today = Jeu du jour
standings-today-and-week = Aujourd’hui et la semaine jusqu’ici
standings-week = Total des 7 derniers jours
standing-own = { $name } (toi)
standing-assisted = avec aide
standing-so-far = en cours
standings-remove = Retirer { $name }
standings-removed = { $name } ne figure plus dans ton classement.

size = Taille
sounds = Sons
invite-a-friend = Inviter un ami
open-in-analysis = Ouvrir dans la grille d’analyse
level = Niveau
who-starts = Qui commence
starter-name =
    { $starter ->
        [you] Toi
        [computer] L’ordinateur
       *[turns] Tour à tour
    }
name-of-player =
    { $side ->
        [red] Nom de Rouge
       *[yellow] Nom de Jaune
    }
warn-of-three = Signaler trois jetons alignés
show-column-values = Analyse : afficher l’issue de chaque colonne
name-corrected = { $old } devient { $new } et garde son score.
name-new-player = { $new } est une autre personne, avec son propre match.
name-someone-else = Non, quelqu’un d’autre
name-same-person = Non, la même personne
new-match = Nouveau match
show-clock = Chrono et nombre de coups
daily-game = Jeu du jour
sprint = Sprint

rules-discs-aim = Chacun son tour, on lâche un jeton dans une colonne. Le premier qui en aligne quatre gagne : à l’horizontale, à la verticale ou en diagonale. Si la grille est pleine, c’est match nul.
rules-discs-input = Touche une colonne, clique dessus ou tape son numéro. Les flèches servent à viser, Entrée ou Espace à lâcher le jeton.
rules-discs-opponents = Dans Options, choisis ton adversaire : quelqu’un à côté de toi, l’ordinateur ou un ami à distance.
rules-tiles-moves = Chaque coup fait glisser toutes les tuiles aussi loin que possible. Deux tuiles égales qui se rencontrent fusionnent, et le nombre obtenu s’ajoute à ton score. Puis un nouveau 2 apparaît ou, une fois sur dix, un 4.
rules-tiles-aim = Forme une tuile 2048 pour gagner (moins sur les plus petites grilles), puis continue si tu veux. La partie est terminée quand plus rien ne peut bouger.
rules-tiles-input = Fais glisser ton doigt ou la souris, ou utilise les flèches, ZQSD (WASD en QWERTY) ou HJKL.
rules-tiles-assisted = Une partie avec un coup annulé, un indice ou du jeu auto est marquée « avec aide » et a son propre record.
rules-learn = Suivre une leçon

home-intro = Sans compte, sans pub, même hors ligne.
home-pitch-discs = Aligne quatre jetons
home-pitch-tiles = Fais glisser et fusionner les tuiles
home-play-alone = Jouer en solo
home-continue = Continuer
home-unfinished =
    { $games ->
        [one] { $games } partie en cours
       *[other] { $games } parties en cours
    }
home-play-computer = Contre l’ordinateur
home-play-friend = Avec un ami ici
home-play-far-away = Avec un ami à distance
today = Aujourd’hui
today-your-move = À toi de jouer
today-send-move = Envoie ton coup
today-link-game =
    { $moves ->
        [one] Avec un ami, après { $moves } coup
       *[other] Avec un ami, après { $moves } coups
    }
today-practice =
    { $done ->
        [0] Quelques exercices courts
       *[other] Faits : { $done } sur { $tasks }
    }
today-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
today-open-calendar = Ouvrir le calendrier
today-no-streak = Joue au 2048 du jour pour lancer une série
today-tiles-new = Les mêmes tuiles pour tous
today-tiles-begun =
    { $points ->
        [one] { $points } point pour l’instant
       *[other] { $points } points pour l’instant
    }
today-tiles-done =
    { $points ->
        [one] Terminé : { $points } point
       *[other] Terminé : { $points } points
    }{ $assisted ->
        [yes] , avec aide
       *[no] { "" }
    }
today-puzzle = Problème du jour
today-puzzle-new = Trouve le coup au Puissance 4
today-puzzle-solved = Résolu
risk-heading = Mets tes parties à l’abri
risk-about = Ce navigateur peut effacer tes parties si tu restes longtemps sans revenir. Enregistre une copie, ou installe Fourfold depuis son menu. Sur iPhone ou iPad, importe ensuite la copie dans l’appli.
unreadable-export = Enregistrer une copie

link-cannot-be-opened = Impossible d’ouvrir ce lien. { $cause }.
storage-blocked =
    { $losing ->
        [yes] Ce navigateur bloque le stockage : tes parties seront perdues quand tu fermeras la page.
       *[no] La base de données de ce navigateur ne fonctionne pas : les parties n’y sont pas enregistrées, et les anciennes ne peuvent pas être affichées.
    }
storage-full =
    { $losing ->
        [yes] Le stockage est plein : les nouveaux coups ne sont pas enregistrés.
       *[no] Le stockage est plein : les nouveaux coups ne sont pas enregistrés avec tes autres parties, et bientôt ils ne le seront plus du tout.
    } Exporte tes parties, supprimes-en quelques-unes, puis vide la corbeille.
storage-no-settings = Ce navigateur refuse de stocker les réglages : leurs modifications ne sont pas enregistrées.
storage-damaged =
    { $kind ->
        [setting] Un réglage est abîmé
        [best] Un record est abîmé
        [game] Une partie enregistrée est abîmée
        [moves] Une partie enregistrée est abîmée
        [current] Une partie enregistrée est abîmée
       *[other] Une sauvegarde est abîmée
    } et illisible. Fourfold n’y touche pas et n’enregistre pas ses modifications.
storage-newer =
    { $kind ->
        [setting] Un réglage
        [best] Un record
        [game] Une partie enregistrée
        [moves] Une partie enregistrée
        [current] Une partie enregistrée
       *[other] Une sauvegarde
    } vient d’une version plus récente et est illisible. Fourfold n’y touche pas et n’enregistre pas ses modifications.
storage-export = Exporter

input-not-a-move = Le coup { $number } est « { $found } », ce qui n’est pas un coup
input-move-after-end = Le coup { $number } arrive après la fin de la partie
input-too-many-moves = Une partie ne peut pas dépasser 1 000 000 de coups
input-two-values = Le lien donne deux valeurs différentes pour { $name }
input-wanted-number = Dans le lien, { $name } doit être un nombre entier, pas « { $found } »
input-wanted-seed = Dans le lien, { $name } doit être un nombre entier de 0 à 18446744073709551615, pas « { $found } »
input-wanted-date = Dans le lien, { $name } doit être une date comme 2027-01-31, pas « { $found } »
input-wanted-id = Dans le lien, { $name } doit être l’identifiant d’une partie, pas « { $found } »
input-wanted-one-of = Dans le lien, { $name } doit être { $others } ou { $last }, pas « { $found } »
input-missing = Il manque { $name }
input-unknown-name = « { $name } » ne veut rien dire dans un lien vers ce jeu
input-no-game = Le lien ne contient aucune partie
input-unknown-game = Aucun jeu ne s’appelle « { $name } »
input-cursor-past-end = Il annonce plus de coups joués qu’il n’en contient

input-column-full = Le coup { $number } est joué en colonne { $column }, qui est pleine
input-column-off-board = Le coup { $number } est joué en colonne { $column }, mais la grille a { $columns } colonnes
input-column-zero = Le coup { $number } est joué en colonne 0, mais les colonnes commencent à 1
input-not-a-column = Le coup { $number } est « { $found } », ce qui n’est pas une colonne
input-number-among-letters = Le coup { $number } est le chiffre { $found }, mais la liste désigne les colonnes par des lettres
input-letter-among-numbers = Le coup { $number } est la lettre { $found }, mais la liste désigne les colonnes par des chiffres
input-wrong-row = Le coup { $number } est { $stated }, mais ce jeton tomberait en { $lands }
input-list-too-long = C’est trop long pour une partie de Puissance 4
input-word-in-list = « { $found } » n’est pas une colonne. Ne donne que les coups
input-score-in-list = « { $found } » ressemble à un score. Ne donne que les coups
input-discs-size-unreadable = Écris la taille sous la forme colonnes x rangées, comme 7x6
input-discs-size-out-of-range = Une grille a de 4 à 9 colonnes et de 4 à 7 rangées (6 rangées au plus avec 9 colonnes)

input-move-changes-nothing =
    Le coup { $number } est { $direction ->
        [left] Gauche
        [up] Haut
        [right] Droite
       *[down] Bas
    }, ce qui ne change rien
input-not-a-direction = Le coup { $number } est « { $found } », mais les coups s’écrivent L (gauche), U (haut), R (droite) et D (bas)
input-tiles-size = Une grille a de 2 à 6 colonnes et rangées, notées 5 ou 4x3
input-cell-count = Le nombre de cases, { $cells }, ne forme aucun carré de 2×2 à 6×6. Écris la grille par rangées
input-not-a-tile = La case en rangée { $row }, colonne { $column } contient { $value }, mais les tuiles valent 2, 4, 8, 16, etc
input-tile-too-large = La case en rangée { $row }, colonne { $column } contient { $value }, ce qu’aucune partie ne peut atteindre
input-no-tiles = La grille n’a aucune tuile
input-uneven-rows = La rangée { $row } est large de { $cells }, mais la rangée 1 de { $first }. Écris 0 pour une case vide
input-not-a-cell = La rangée { $row } contient « { $found } », ce qui n’est pas une tuile
input-board-too-long = C’est trop long pour une grille de 2048
input-size-disagrees = La taille ne correspond pas à la grille
input-score-too-large = Aucune partie ne peut atteindre ce score
input-daily-has-own-tiles = Un 2048 du jour a son propre tirage (seed) et sa propre grille
input-sprint-has-own-tiles = Un sprint a son propre tirage (seed) et sa propre grille
input-sprint-tile = Un sprint demande une tuile d’au moins 128 que sa grille permet de former
input-moves-twice = Le lien donne ses coups deux fois
input-moves-without-seed = Le lien contient des coups, mais pas de tirage (seed) pour les jouer
input-packed-damaged = Les coups compressés du lien sont abîmés
input-packed-cut-short = Le lien a été coupé : il lui manque des coups
input-scores-damaged = Les scores du lien sont abîmés ou coupés. Redemande-le
input-tiles-damaged = La liste des nouvelles tuiles est abîmée

c4-side =
    { $side ->
        [red] Rouge
       *[yellow] Jaune
    }
c4-forced-win =
    { $you ->
        [yes] { $moves ->
            [one] Tu peux gagner au prochain coup.
           *[other] Tu peux forcer le gain en { $moves } coups.
        }
       *[no] { $moves ->
            [one] { $side } peut gagner au prochain coup.
           *[other] { $side } peut forcer le gain en { $moves } coups.
        }
    }
c4-level = Sans erreur, c’est match nul.
c4-hint-four = La colonne { $column } aligne 4 jetons et gagne.
c4-hint-blocks = La colonne { $column } pare la menace.
c4-hint-blocks-one = La colonne { $column } pare une menace, mais il en reste une en colonne { $other }.
c4-hint-two-threats = La colonne { $column } crée deux menaces : une seule peut être parée.
c4-hint-threatens = La colonne { $column } menace et oblige à bloquer en colonne { $block }.
c4-hint-later-threat = La colonne { $column } prépare une menace.
c4-hint-quickest = La colonne { $column } gagne le plus vite.
c4-hint-level = La colonne { $column } garde l’équilibre.
c4-hint-longest = La colonne { $column } résiste le mieux.
c4-hint-strongest = La colonne { $column } semble meilleure.
c4-hint-estimate = C’est une estimation : la position n’a pas été résolue à temps.

live-game-with = { $game } avec { $name }
live-game-with-a-friend = { $game } avec un ami
live-invitation-open = Personne n’est encore là
live-waiting-for-friend = En attente d’un ami
live-not-sent = Pas encore envoyé
live-answer-wanted = Attend ta réponse
live-see-result = Regarde le résultat
live-race-is-on = La course est lancée

### Fetched on need

swipe-name = { $direction ->
    [L] Gauche
    [U] Haut
    [R] Droite
   *[D] Bas
}
edge-name = { $wall ->
    [L] colonne de gauche
    [U] rangée du haut
    [R] colonne de droite
   *[D] rangée du bas
}
merit-only-move = { $way } est le seul coup.
merit-leaves-corner = { $forced ->
    [yes] { $way } est le mieux. Tous les coups sortent ton { $tile } du coin.
   *[no] { $way } sort ton { $tile } de son coin, mais y rester est plus risqué.
}
merit-avoids-end = { $way } est sans risque immédiat. Un autre coup peut être fatal.
merit-takes-corner = { $way } met ton { $tile } dans un coin.
merit-merges = { $way } fusionne deux { $tile }.
merit-merges-in-corner = { $way } fusionne deux { $tile } et garde ton { $top } dans son coin.
merit-lines-up = { $way } prépare la fusion de deux { $tile }.
merit-lines-up-in-corner = { $way } prépare la fusion de deux { $tile } et garde ton { $top } dans son coin.
merit-locks-edge = { $way } remplit la { $edge }, qui ne peut plus glisser.
merit-keeps-corner = { $way } garde ton { $tile } dans son coin.
merit-safest = { $way } risque le moins de bloquer la grille.
swipe-rating = { $rating ->
    [advised] meilleur
    [as-good] aussi bon
    [worse] moins bon
    [leaves-corner] perd le coin
   *[much-worse] mauvais
}
swipe-moves-nothing = sans effet
swipes-compared = Comparaison des coups
swipe-risk = { $percent ->
    [100] fatal
   *[other] risque { $percent } %
}
best-time = record { $time }
feat-time = { $tile } en { $time }. Ton record : { $best }.
feat-best-time = { $tile } en { $time }, ton meilleur temps.
said-autoplay = Le jeu auto est lancé. Appuie sur une touche pour reprendre la main.
autoplay-play = Lancer
autoplay-pause = Pause
autoplay-step = Un coup
autoplay-speed =
    { $speed ->
        [slow] Vitesse : lente
        [steady] Vitesse : moyenne
        [fast] Vitesse : rapide
       *[flat-out] Vitesse : à fond
    }
autoplay-close = Fermer le jeu auto
sprint-aim = Sprint vers { $tile }
sprint-time = Temps
sprint-tile = Tuile à former
sprint-help = Le chrono part au premier coup.
sprint-rules = Le chrono tourne du premier coup jusqu’à la tuile visée, même si la page est masquée. Il n’y a ni annulation, ni indice, ni jeu automatique. Un essai rejoint tes parties dès qu’il forme 128.
sprint-restart = Relancer
sprint-again = Rejouer
sprint-leave = Quitter le sprint
sprint-finished = Terminé !
sprint-made = { $tile } en { $time }
sprint-gap =
    { $way ->
        [ahead] { $gap } d’avance sur ton meilleur essai
        [behind] { $gap } de retard sur ton meilleur essai
       *[level] À égalité avec ton meilleur essai
    }
said-split = { $tile } en { $time }.
said-split-gap = { $tile } en { $time }. { $gap }.
sprint-first-time = Ton meilleur temps à ce jour
sprint-new-best = Nouveau record, de { $gap }
sprint-stuck = Blocage avant { $tile }
sprint-given-up = Abandon avant { $tile }
sprint-helped = Cet essai a été aidé, donc son temps ne compte pas.
message-sprint = Un sprint de 2048 en { $size } : j’ai formé { $tile } en { $time }. Feras-tu mieux ?

your-name = Ton nom
standings-lead =
    { $you ->
        [yes] Tu mènes de { $gap }.
       *[no] { $name } mène de { $gap }.
    }
standings-place = Nº { $place } sur { $count }
challenge-won = Tu gagnes de { $gap } !
challenge-earlier-stands = Tes { $points } restent
challenge-tied = Défi à égalité
challenge-lost = Tu perds de { $gap }
message-assisted = { $message } (avec aide)
message-so-far = Pour l’instant : { $message }
message-challenge =
    { $points ->
        [one] Mêmes tuiles que moi : feras-tu mieux que { $points } point ?
       *[other] Mêmes tuiles que moi : feras-tu mieux que { $points } points ?
    }
message-daily = 2048 du jour sur Fourfold, { $day }
message-score =
    { $points ->
        [one] { $points } point, meilleure tuile : { $tile }
       *[other] { $points } points, meilleure tuile : { $tile }
    }
message-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }

language = Langue
language-of-browser = Celle du navigateur
language-failed = Cette langue n’a pas pu être téléchargée. Vérifie ta connexion.
theme = Thème
theme-name =
    { $theme ->
        [light] Clair
        [dark] Sombre
       *[system] Système
    }
animation-speed = Vitesse des animations
animation-speed-name =
    { $speed ->
        [slow] Lente
        [fast] Rapide
        [instant] Immédiate
       *[normal] Normale
    }
haptics = Vibrations
single-key-shortcuts = Raccourcis à une touche
export-everything = Tout exporter
small-print = Tes parties sont gardées sur cet appareil. 2048 a été créé par Gabriele Cirulli. Puissance 4 est une marque de Hasbro.

move-here-heading = Sur cet appareil
move-here = Toutes tes parties et ta progression vont dans un seul fichier. Elles restent aussi ici.
move-send = Envoyer le fichier
move-save = Enregistrer le fichier
move-there-heading = Sur l’autre appareil
move-there = Ouvre { $address } et choisis « Ouvrir ou importer », puis « Importer un fichier ». Les parties s’ajoutent à celles qui s’y trouvent déjà.

keys-digits = 1 à 9
keys-drop-in-column = Jouer dans cette colonne
keys-aim = Viser
keys-enter = Entrée, Espace
keys-drop = Lâcher le jeton
keys-arrows = Flèches, ZQSD/WASD, HJKL
keys-slide = Glisser
keys-restart = Relancer un sprint
keys-steps = ← →, Début, Fin
keys-step = Parcourir la partie
keys-escape = Échap
keys-back = Retour à la partie
keys-everywhere = Partout
keys-undo = Ctrl ou ⌘ + Z
keys-redo = Ctrl + Y, ⌘ + Maj + Z
keys-this-list = Cette liste
keys-can-be-off = Les lettres, les chiffres et « ? » se désactivent dans les Réglages.

offline-fetch = Tout télécharger pour jouer hors ligne
offline-fetch-size = Tout télécharger pour jouer hors ligne ({ $megabytes } Mo)
offline-fetching = Téléchargement pour jouer hors ligne…
offline-whole = Tout est sur cet appareil et fonctionne hors ligne.
offline-failed = Tout n’a pas pu être téléchargé. Vérifie ta connexion.
offline-impossible = À cette adresse, ce navigateur ne peut pas garder le site pour jouer hors ligne.

calendar-streak =
    { $days ->
        [0] Joue au 2048 du jour le jour même pour lancer une série. Tu peux aussi jouer les jours passés.
        [one] Tu as joué au 2048 du jour pendant { $days } jour. Reviens demain pour continuer ta série.
       *[other] Tu as joué au 2048 du jour { $days } jours de suite.
    }
calendar-streak-open =
    { $days ->
        [one] Ta série est de { $days } jour.
       *[other] Ta série est de { $days } jours.
    } Joue au 2048 du jour pour la continuer.
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-day =
    { $date }{ $played ->
        [yes] , 2048 joué
       *[no] { "" }
    }{ $solved ->
        [yes] , problème résolu
       *[no] { "" }
    }

past-show = Afficher
past-tab-games = Mes parties
past-tab-records = Records
past-tab-bin = Corbeille
past-kept-here = Tes parties ne sont gardées que sur cet appareil.
past-export = Exporter dans un fichier
past-filter-game = Jeu
past-all-games = Tous les jeux
past-filter-result = Résultat
past-filter =
    { $only ->
        [unfinished] En cours
        [finished] Finies
        [won] Gagnées
       *[any] Toutes
    }
past-none-found = Aucune de tes parties ne correspond. Choisis un autre filtre.
past-show-more = Afficher plus
past-no-games = Pas encore de partie
past-no-games-about = Tes parties sont gardées ici, pour les reprendre, les revoir ou en faire le bilan.
past-play = Jouer au { $game }
past-resume = Reprendre
past-review = Bilan
past-replay = Revoir
past-share = Partager
past-delete = Supprimer
past-more = Plus
past-select = Sélectionner
past-delete-ticked =
    { $games ->
        [one] Supprimer { $games } partie
       *[other] Supprimer { $games } parties
    }
past-delete-all = Tout supprimer ({ $games })
past-damaged = Cette partie est abîmée et ne peut pas être ouverte. Fourfold n’y touche pas.
past-deleted =
    { $games ->
        [one] Partie supprimée.
       *[other] { $games } parties supprimées.
    }
past-undo = Annuler
past-your-move = À toi de jouer

past-bin-empty = La corbeille est vide
past-bin-about =
    { $days ->
        [one] Une partie supprimée peut être restaurée pendant { $days } jour.
       *[other] Une partie supprimée peut être restaurée pendant { $days } jours.
    } Même après, elle compte toujours pour tes records et ta série.
past-days-left =
    { $days ->
        [one] Encore { $days } jour
       *[other] Encore { $days } jours
    }
past-restore = Restaurer
past-restored =
    { $games ->
        [one] Partie restaurée.
       *[other] { $games } parties restaurées.
    }
past-not-restored =
    { $games ->
        [one] { $games } partie n’a pas pu être restaurée, car elle a été effacée définitivement.
       *[other] { $games } parties n’ont pas pu être restaurées, car elles ont été effacées définitivement.
    }
past-empty-bin = Vider la corbeille
past-empty-bin-confirm =
    { $games ->
        [one] Effacer cette partie pour faire de la place ?
       *[other] Effacer ces { $games } parties pour faire de la place ?
    } C’est définitif.
past-keep-them = Annuler
past-erase = Effacer pour de bon

unreadable-items =
    { $items ->
        [one] { $items } élément enregistré est illisible.
       *[other] { $items } éléments enregistrés sont illisibles.
    } Un export contient une copie de tout, tel quel.
unreadable-clear = Effacer ce qui est illisible
unreadable-confirm = Vérifie d’abord que ton export est bien enregistré. Ce qui est effacé ne peut pas être récupéré.
unreadable-clear-for-good = Effacer pour de bon

past-unfinished =
    { $moves ->
        [one] En cours après { $moves } coup
       *[other] En cours après { $moves } coups
    }
past-drawn = Match nul
past-won-by =
    { $moves ->
        [one] { $name } a gagné en { $moves } coup
       *[other] { $name } a gagné en { $moves } coups
    }
past-against =
    { $result ->
        [won]
            { $moves ->
                [one] Victoire contre { $name } en { $moves } coup
               *[other] Victoire contre { $name } en { $moves } coups
            }
        [lost]
            { $moves ->
                [one] Défaite contre { $name } en { $moves } coup
               *[other] Défaite contre { $name } en { $moves } coups
            }
       *[drawn] Match nul contre { $name }
    }
past-against-friend =
    { $result ->
        [won]
            { $moves ->
                [one] Tu as gagné en { $moves } coup
               *[other] Tu as gagné en { $moves } coups
            }
        [lost]
            { $moves ->
                [one] Tu as perdu en { $moves } coup
               *[other] Tu as perdu en { $moves } coups
            }
       *[drawn] Match nul
    }
past-two-players = Puissance 4 en { $size }, à deux
past-named-players = Puissance 4 en { $size }, { $red } et { $yellow }
past-computer = Puissance 4 en { $size }, contre { $name }
past-played-on = Puissance 4 en { $size }, contre { $name } à partir du coup { $number }
past-with-friend = Puissance 4 en { $size }, avec un ami
past-with-name = Puissance 4 en { $size }, avec { $name }
past-helped = Avec aide
past-one-helped = { $name } a eu de l’aide
past-resigned = Écourtée

past-points =
    { $over ->
        [yes]
            { $points ->
                [one] { $points } point
               *[other] { $points } points
            }
       *[no]
            { $points ->
                [one] { $points } point, en cours
               *[other] { $points } points, en cours
            }
    }
past-tiles = 2048 en { $size }, meilleure tuile : { $tile }
past-daily = Jeu du { $day }
past-daily-again = Nouvel essai au jeu du { $day }
past-challenge =
    { $result ->
        [won] Défi de { $target } réussi
        [drawn] Défi de { $target } égalé
        [lost] Défi de { $target } manqué
       *[open] { $target } à battre
    }
past-assisted = Avec aide

records-connect-four = Puissance 4 en { $size }
records-ladder = Contre l’ordinateur
records-two-players = À deux
records-friends = Avec des amis à distance
records-played = Jouées
records-won = Gagnées
records-lost = Perdues
records-red-won = Victoires de Rouge
records-yellow-won = Victoires de Jaune
records-quickest-win = Victoire la plus rapide
records-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
records-not-played = Pas encore joué
records-tally = Gagné { $won } · Nul { $drawn } · Perdu { $lost }
records-helped-wins =
    { $wins ->
        [one] { $wins } victoire avec aide
       *[other] { $wins } victoires avec aide
    }
records-beaten = Battu
records-play = Jouer
records-2048 =
    { $assisted ->
        [yes] 2048 en { $size }, avec aide
       *[no] 2048 en { $size }
    }
records-best-score = Meilleur score
records-highest-tile = Meilleure tuile
records-average = Moyenne
records-no-tiles-yet = Termine une partie pour voir ici ta moyenne, tes tuiles et ta tendance.
records-play-2048 = Jouer au 2048
records-reached =
    { $games ->
        [one] Tuiles atteintes en { $games } partie terminée
       *[other] Tuiles atteintes en { $games } parties terminées
    }
records-share = { $percent } %
records-trend-heading = Tendance
records-trend =
    { $way ->
        [up] Tu progresses : { $latest } de moyenne sur tes { $games } dernières parties, contre { $before } avant.
        [down] Ta moyenne baisse : { $latest } sur tes { $games } dernières parties, contre { $before } avant.
       *[level] Ton niveau est stable : { $latest } de moyenne sur tes { $games } dernières parties, contre { $before } avant.
    }
records-chart = Score de tes { $games } dernières parties terminées
records-chart-game = Partie
records-best-times = Ton meilleur temps pour chaque tuile
records-sprints = Tes meilleurs sprints

import-refused = { $cause }. Rien n’a été modifié.
import-too-large = Cet export dépasse 200 Mo, le maximum qui peut être importé
import-cut-short = Cet export Fourfold est incomplet : il a été coupé
import-not-json = Cet export Fourfold est incomplet : il est illisible à la ligne { $line }, caractère { $column }
import-wrong-field = Cet export Fourfold est incomplet : un élément manque ou n’est pas du bon type à la ligne { $line }, caractère { $column }
import-other-format = Ce n’est pas un export Fourfold
import-newer = Cet export vient d’une version plus récente de Fourfold. Fais la mise à jour, puis réessaie
import-bad-game = La partie { $number } de cet export est illisible. { $cause }
import-damaged-game = La partie { $number } de cet export a un élément manquant ou du mauvais type
import-bad-value = La partie { $number } de cet export a une valeur impossible pour { $name } : « { $found } »
import-two-values = La partie { $number } de cet export a deux valeurs différentes pour { $name }
import-impossible-date = La partie { $number } de cet export a une date impossible
import-bad-record =
    { $kind ->
        [drill] Il manque la réponse, ou un autre élément, à une révision de cet export
        [best] Un record de cet export n’est pas un nombre entier
       *[other] Dans cet export, « { $key } » est illisible
    }
import-blocked = Ce navigateur bloque le stockage : impossible d’importer
import-full = Le stockage est plein. Supprime quelques anciennes parties, vide la corbeille, puis réessaie
import-nothing-new = Toutes les parties de cet export étaient déjà là.
import-only-records = Toutes les parties de cet export étaient déjà là. Ses records et sa progression ont été ajoutés.
import-games =
    { $games ->
        [one] { $games } partie importée.
       *[other] { $games } parties importées.
    }
import-games-and-drills =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } et { $drills ->
        [one] { $drills } révision
       *[other] { $drills } révisions
    } importées.
import-erased =
    { $games ->
        [one] { $games } partie que tu as effacée ici n’a pas été importée.
       *[other] { $games } parties que tu as effacées ici n’ont pas été importées.
    }
import-restore-erased = Importer quand même
import-not-written =
    { $items ->
        [one] Le navigateur a refusé de stocker { $items } élément, le dernier.
       *[other] Le navigateur a refusé de stocker les { $items } derniers éléments, qui sont les plus anciens.
    } Garde le fichier. Pour ajouter le reste, supprime des parties, vide la corbeille et importe-le de nouveau.
import-unreadable =
    { $items ->
        [one] { $items } élément illisible est resté dans le fichier.
       *[other] { $items } éléments illisibles sont restés dans le fichier.
    }

open-field = Colle un lien, des coups de Puissance 4 (4453), une grille ou un replay, ou dépose un fichier ici
open-button = Ouvrir
open-choose-file = Importer un fichier
open-file-name = Depuis le fichier « { $name } »
open-others =
    { $fit ->
        [yes] { $readings ->
            [one] Autre lecture possible :
           *[other] Autres lectures possibles :
        }
       *[no] { $readings ->
            [one] Tu peux ouvrir ceci à la place :
           *[other] À la place, tu peux ouvrir au choix :
        }
    }
open-importing = Import en cours
open-problem = { $cause }.
open-discs =
    { $moves ->
        [one] Puissance 4, { $moves } coup
       *[other] Puissance 4, { $moves } coups
    }
open-discs-sized =
    { $moves ->
        [one] Puissance 4, { $moves } coup en { $columns }×{ $rows }
       *[other] Puissance 4, { $moves } coups en { $columns }×{ $rows }
    }
open-to-move =
    { $side ->
        [red] À Rouge de jouer
       *[yellow] À Jaune de jouer
    }
open-won =
    { $side ->
        [red] Rouge a gagné
       *[yellow] Jaune a gagné
    }
open-drawn = Match nul
open-from-zero = En comptant les colonnes à partir de 0
open-from-drawing = Un ordre de coups qui mène à ce schéma
open-sign-is =
    { $side ->
        [red] « { $sign } » est Rouge
       *[yellow] « { $sign } » est Jaune
    }
open-upside-down = Avec le schéma à l’envers
open-tiles-board =
    { $points ->
        [0] 2048, grille { $size }
        [one] 2048, grille { $size }, { $points } point
       *[other] 2048, grille { $size }, { $points } points
    }
open-tiles-game =
    { $moves ->
        [one] 2048, { $moves } coup,
       *[other] 2048, { $moves } coups,
    } { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
open-exponents = En lisant les nombres comme des exposants : 1 est la tuile 2, et 3 la tuile 8
open-given-tiles = Ses nouvelles tuiles sont imposées : cette partie ne compte pas pour le record
open-page = La page « { $page } »
open-export =
    { $games ->
        [0] Un export Fourfold sans partie
        [one] Un export Fourfold avec { $games } partie
       *[other] Un export Fourfold avec { $games } parties
    }
open-export-merges = Il s’ajoute à ce que tu as déjà. Rien n’est supprimé
open-passed-over = Ignoré : « { $part } »
open-passed-over-more =
    { $parts ->
        [one] Et { $parts } autre ligne
       *[other] Et { $parts } autres lignes
    }

open-nothing = Il n’y a rien à ouvrir. Colle un lien, une liste de coups ou une grille
open-too-large = Impossible d’ouvrir plus de 20 Mo
open-unreadable-file = Impossible de lire ce fichier
open-too-long = C’est trop long pour une grille ou une liste de coups, et ce n’est ni un lien, ni un replay, ni un export
open-unknown-json = C’est du JSON, mais ni un export Fourfold, ni la sauvegarde d’une appli 2048 connue de Fourfold
open-no-moves = Il n’y a là ni coups ni tuiles
open-several-games =
    { $games ->
        [2] Il y a deux parties, une par ligne. Ouvre-les une par une
       *[other] Il y a { $games } parties, une par ligne. Ouvre-les une par une
    }
open-gaps = Il y a des cases vides, donc ce n’est pas une liste de coups, mais les rangées ne forment pas non plus une grille entière
open-numbering = Les coups sont numérotés, mais il y a « { $found } » à la place du numéro { $expected }
open-uneven-row = La ligne { $row } de la liste a un coup en moins ou en trop
open-no-number = Les coups sont numérotés, mais il manque le numéro { $expected }
open-out-of-turn = Le coup { $number } est joué par « { $mover } », mais deux joueurs doivent jouer chacun leur tour
open-third-mover = Le coup { $number } est joué par « { $mover } », mais c’est le tour de « { $expected } »
open-ragged-drawing =
    La rangée { $row } du schéma a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, mais les autres en ont { $usual }
open-not-a-disc = La rangée { $row } du schéma contient « { $found } », qui n’est ni le jeton d’un joueur ni une case vide
open-drawing-size = Le schéma fait { $columns }×{ $rows }, mais une grille a de 4 à 9 colonnes et de 4 à 7 rangées (6 rangées au plus avec 9 colonnes)
open-broken-game-state = Ce gameState de 2048 est incomplet. Copie-le en entier, de la première accolade à la dernière
open-broken-final-board = Cet export du 2048 d’andstatus est incomplet. Copie-le en entier, de la première accolade à la dernière
open-replay-digit = « { $found } » ne peut pas faire partie d’un replay 2048verse. Ouvre le fichier tel que 2048verse l’a enregistré, sous le même nom
open-replay-cut-short = Ce replay 2048verse est coupé
open-replay-tile = La nouvelle tuile numéro { $number } de ce replay 2048verse n’est pas un 2 ou un 4 sur une case vide

diagram-floating = Un jeton flotte en colonne { $column }, avec une case vide en dessous
diagram-too-many =
    { $side ->
        [red] Rouge a trop de jetons : { $discs }, contre { $others } pour Jaune. On joue chacun son tour
       *[yellow] Jaune a trop de jetons : { $discs }, contre { $others } pour Rouge. On joue chacun son tour
    }
diagram-other-began =
    { $side ->
        [red] Rouge a un jeton de plus : c’est donc Rouge qui a commencé
       *[yellow] Jaune a un jeton de plus : c’est donc Jaune qui a commencé
    }
diagram-both-have-four = Les deux joueurs ont quatre jetons alignés, mais la partie s’arrête au premier alignement
diagram-won-earlier =
    { $side ->
        [red] Rouge avait quatre jetons alignés avant le dernier coup : la partie aurait fini plus tôt
       *[yellow] Jaune avait quatre jetons alignés avant le dernier coup : la partie aurait fini plus tôt
    }
diagram-no-order = En jouant chacun son tour, aucun ordre de coups n’empile les jetons ainsi
diagram-gave-up = Aucun ordre de coups n’a été trouvé pour cette grille en { $positions } essais, mais il en existe peut-être un

study-side =
    { $side ->
        [red] Rouge
       *[yellow] Jaune
    }
study-drop =
    { $side ->
        [red] Rouge, colonne { $column }
       *[yellow] Jaune, colonne { $column }
    }
study-column = la colonne { $column }
study-direction =
    { $direction ->
        [L] Gauche
        [U] Haut
        [R] Droite
       *[D] Bas
    }
study-four-made =
    { $side ->
        [red] Rouge a gagné.
       *[yellow] Jaune a gagné.
    }
study-board-full = La grille est pleine : match nul.
study-no-move-left = Plus aucun coup possible.
study-find-column =
    { $side ->
        [red] Trouve une meilleure colonne pour Rouge.
       *[yellow] Trouve une meilleure colonne pour Jaune.
    }
study-find-direction = Trouve une meilleure direction.
study-move = Coup { $number } : { $name }
study-moves = Coups
study-start = Début
study-previous = Précédent
study-next = Suivant
study-end = Fin
study-thinking = Calcul des coups…
study-try-again = Réessayer
study-analyse = Analyser
study-lesson = Leçon : { $idea }
study-go-to-game = Aller au jeu

connect-four-idea =
    { $idea ->
        [four] Aligner et bloquer
        [centre] Le centre
        [double-threat] La double menace
        [under] Ne pas jouer dessous
        [stacked] Les menaces superposées
        [forcing] Les suites forcées
        [parity] Rangées paires et impaires
       *[opening] Les premiers coups
    }
twenty48-idea =
    { $idea ->
        [merging] La fusion
        [corner] Le coin
        [three-directions] Trois directions
        [locked-row] Verrouiller une rangée
        [chain] La chaîne
        [buried] Libérer une tuile coincée
        [corner-back] Reprendre le coin
       *[finish] De 1024 à 2048
    }

review-no-game = Choisis « Bilan » dans une partie ou dans la liste de tes parties.
review-no-moves = Cette partie n’a pas encore de coups : pas de bilan à faire.
review-waiting = Examen de chaque coup…
review-judging = Évaluation des coups
review-the-start = Le début
review-show-line = Voir la suite
review-try-others = Essayer d’autres coups
review-back = Retour à la partie
review-retry-heading = Rejoue le coup { $number }
review-key-moments = Moments clés
review-turning-point = Tournant
review-drills =
    { $count ->
        [one] Faire { $count } révision
       *[other] Faire { $count } révisions
    }
review-move = Coup
review-move-of = Coup { $number } sur { $moves }.
story-play-out = Jouer la suite
viewer-analysis = Analyse
viewer-play = Lire
viewer-pause = Pause
viewer-speed = Vitesse
viewer-speed-name =
    { $speed ->
        [slow] Lente
        [normal] Normale
        [fast] Rapide
       *[fastest] Maximale
    }
viewer-speed-now = Vitesse : { $speed }
viewer-score = Score : { $score }.
viewer-time =
    { $exact ->
        [yes] Temps : { $time }.
       *[no] Temps : environ { $time }.
    }
viewer-error = Joué : { $played }. Mieux : { $better }.
viewer-good-move = Joué : { $played }, un bon coup.
viewer-find-better = Trouver mieux
explorer-caption =
    { $games ->
        [one] Ce que tu as joué ici, dans { $games } partie récente
       *[other] Ce que tu as joué ici, dans { $games } parties récentes
    }
explorer-move = Colonne
explorer-value = Avec le meilleur jeu
explorer-chosen = Choisie
explorer-won = Gagnées
explorer-drawn = Nulles
explorer-lost = Perdues

exercise-right = C’est le bon coup
exercise-go-on = Trouve maintenant le suivant.
exercise-wrong = Pas celui-là
exercise-checking = Calcul de la suite…
exercise-shown = Voici la réponse
exercise-answer-was = Il fallait jouer { $name }.
exercise-show-answer = Réponse
exercise-try-alone = À toi d’essayer
exercise-hint-cells = Regarde les cases marquées.
exercise-hint-move = Joue { $name }.
drill-in-the-game = Dans la partie : { $sentence }
drill-returns =
    { $days ->
        [one] Cette révision reviendra dans { $days } jour.
       *[other] Cette révision reviendra dans { $days } jours.
    }
drill-solved = Cette révision est acquise pour de bon.
drills-none = Aucune révision à faire. Quand tu fais le bilan d’une partie, tes erreurs deviennent des révisions.
practice-heading = { $number } sur { $tasks } : { $title }
practice-drill = De ta propre partie
practice-puzzle = Un problème
practice-finish = Terminer
practice-finished =
    { $daily ->
        [yes] C’est tout pour aujourd’hui
       *[no] Série terminée
    }
practice-result = Réussis du premier coup : { $unaided } sur { $tasks }.
practice-past-lessons = Aucune révision à faire. Essaie une finale.
practice-tomorrow = Il y aura une nouvelle série demain.
practice-play = Jouer à { $game }

analysis-damaged-link = Impossible d’ouvrir ce lien. Ses variantes ne correspondent pas à sa partie.
analysis-edit = Modifier
analysis-play-on = Continuer
analysis-open = Importer
analysis-lines = Variantes
analysis-main-line = Variante principale
analysis-branch = À partir du coup { $number } : { $moves }
analysis-promote = En faire la variante principale
analysis-cut = Supprimer à partir de ce coup
analysis-deleted = Les coups ont été supprimés.
analysis-replaced = Cette position en a remplacé une autre.
analysis-bring-back = Récupérer
analysis-most-branches = Une partie peut avoir au plus { $most } variantes. Supprimes-en une pour faire de la place.
analysis-save = Ajouter à « Mes parties »
analysis-saved = Ajoutée à « Mes parties ».
analysis-play-on-title = Continuer contre l’ordinateur
analysis-your-side = Tu joues
analysis-level = Niveau
analysis-start-game = Commencer
analysis-by-hand = Placer moi-même chaque nouvelle tuile
analysis-place-tile = Touche la case où la nouvelle tuile est apparue.
analysis-new-tile = Nouvelle tuile
editor-damaged-link = Impossible d’ouvrir ce lien. Sa position ne correspond à aucune grille.

editor-cells = Cases
editor-disc =
    { $disc ->
        [red] Colonne { $column }, rangée { $row } : rouge
        [yellow] Colonne { $column }, rangée { $row } : jaune
       *[empty] Colonne { $column }, rangée { $row } : vide
    }
editor-tile =
    { $empty ->
        [yes] Rangée { $row }, colonne { $column } : vide
       *[no] Rangée { $row }, colonne { $column } : { $tile }
    }
editor-place = Placer
editor-erase = Gomme
editor-first = Qui a commencé
editor-size-name = { $columns }×{ $rows }
editor-to-move =
    { $side ->
        [red] À Rouge de jouer. Choisis une couleur, puis touche les cases.
       *[yellow] À Jaune de jouer. Choisis une couleur, puis touche les cases.
    }
editor-tiles-help = Choisis une tuile, puis touche les cases.
editor-impossible = { $why }.
editor-cancel = Annuler
editor-clear = Vider
editor-done = Analyser

trial-heading = Forme un { $tile } à partir d’ici
trial-help = Abandonner ou prendre un indice compte comme un échec.
trial-hinted = Avec un indice, cet essai compte comme un échec.
trial-reached = Tu as atteint { $tile } !
trial-jammed = Plus aucun coup
trial-rate =
    { $tries ->
        [one] Tu as réussi { $successes } fois sur { $tries } essai : { $percent } %.
       *[other] Tu as réussi { $successes } fois sur { $tries } essais : { $percent } %.
    }
trial-engine-rate =
    { $games ->
        [one] Le moteur a réussi { $percent } % de { $games } essai.
       *[other] Le moteur a réussi { $percent } % de { $games } essais.
    }
trial-give-up = Abandonner
trial-carry-on = Récupérer cet essai
trial-goal = Objectif
trial-back = Retour à l’analyse

c4-title-missed-four = Alignement manqué
c4-title-missed-block = Menace non parée
c4-title-played-under = Sous une case gagnante
c4-title-spent-threat = Menace gâchée
c4-title-allowed =
    { $idea ->
        [double-threat] Double menace concédée
        [stacked] Menaces superposées concédées
        [forcing] Suite de menaces concédée
        [deep] Piège caché
       *[other] Menace durable concédée
    }
c4-title-missed-win =
    { $idea ->
        [double-threat] Double menace manquée
        [stacked] Menaces superposées manquées
        [forcing] Suite de menaces manquée
        [deep] Victoire cachée
       *[other] Victoire par l’attente manquée
    }
c4-title-opening = Coup d’ouverture faible
c4-title-unexplained = Erreur cachée

c4-makes-four =
    { $you ->
        [yes] Tu joues en colonne { $column } et tu alignes quatre jetons.
       *[no] { $side } joue en colonne { $column } et aligne quatre jetons.
    }
c4-played-under =
    { $reader ->
        [side] Tu as joué en colonne { $played }, juste sous une case gagnante de { $rival }. { $rival } peut donc jouer par-dessus et gagner.
        [rival] { $side } a joué en colonne { $played }, juste sous une de tes cases gagnantes. Tu peux donc jouer par-dessus et gagner.
       *[neither] { $side } a joué en colonne { $played }, juste sous une case gagnante de { $rival }. { $rival } peut donc jouer par-dessus et gagner.
    }
c4-spent-threat =
    { $reader ->
        [side] Tu as joué en colonne { $played }, juste sous ta case gagnante. { $rival } peut donc jouer par-dessus et la bloquer.
        [rival] { $side } a joué en colonne { $played }, juste sous sa case gagnante. Tu peux donc jouer par-dessus et la bloquer.
       *[neither] { $side } a joué en colonne { $played }, juste sous sa case gagnante. { $rival } peut donc jouer par-dessus et la bloquer.
    }
c4-allowed-at-once =
    { $reader ->
        [side] { $rival } a joué en colonne { $played }, ce qui te permet de tendre un piège en colonne { $first }.
        [rival] Tu as joué en colonne { $played }, ce qui permet à { $side } de tendre un piège en colonne { $first }.
       *[neither] { $rival } a joué en colonne { $played }, ce qui permet à { $side } de tendre un piège en colonne { $first }.
    }
c4-allowed-forcing =
    { $reader ->
        [side] { $rival } a joué en colonne { $played }, ce qui te permet de lancer une suite de menaces en colonne { $first }. { $rival } doit bloquer à chaque coup.
        [rival] Tu as joué en colonne { $played }, ce qui permet à { $side } de lancer une suite de menaces en colonne { $first }. Tu dois bloquer à chaque coup.
       *[neither] { $rival } a joué en colonne { $played }, ce qui permet à { $side } de lancer une suite de menaces en colonne { $first }. { $rival } doit bloquer à chaque coup.
    }
c4-allowed-in-time =
    { $reader ->
        [side] { $rival } a joué en colonne { $played }, ce qui te permet de forcer le gain.
        [rival] Tu as joué en colonne { $played }, ce qui permet à { $side } de forcer le gain.
       *[neither] { $rival } a joué en colonne { $played }, ce qui permet à { $side } de forcer le gain.
    }
c4-sets-trap = Ce coup tend un piège.
c4-starts-forcing =
    { $you ->
        [yes] Ce coup lance une suite de menaces, et tu dois bloquer à chaque fois.
       *[no] Ce coup lance une suite de menaces, et { $side } doit bloquer à chaque fois.
    }
c4-best-line =
    { $turns ->
        [one] Si chacun joue au mieux, le piège arrive un tour plus tard.
       *[other] Si chacun joue au mieux, le piège arrive { $turns } tours plus tard.
    }
c4-trap-double =
    { $reader ->
        [side] Tu peux alors gagner en colonne { $left } ou en colonne { $right }, et { $rival } ne peut en bloquer qu’une.
        [rival] { $side } peut alors gagner en colonne { $left } ou en colonne { $right }, et tu ne peux en bloquer qu’une.
       *[neither] { $side } peut alors gagner en colonne { $left } ou en colonne { $right }, et { $rival } ne peut en bloquer qu’une.
    }
c4-trap-stacked =
    { $reader ->
        [side] Tu as alors deux cases gagnantes l’une sur l’autre en colonne { $column }. Si { $rival } bloque celle du bas, tu gagnes sur celle du haut.
        [rival] { $side } a alors deux cases gagnantes l’une sur l’autre en colonne { $column }. Si tu bloques celle du bas, { $side } gagne sur celle du haut.
       *[neither] { $side } a alors deux cases gagnantes l’une sur l’autre en colonne { $column }. Si { $rival } bloque celle du bas, { $side } gagne sur celle du haut.
    }
c4-trap-no-safe-move =
    { $reader ->
        [side] Tu peux alors gagner sur la case marquée de la colonne { $column }, dès que la case du dessous est remplie. À court de coups sûrs, { $rival } finit par la remplir.
        [rival] { $side } peut alors gagner sur la case marquée de la colonne { $column }, dès que la case du dessous est remplie. À court de coups sûrs, tu finis par la remplir.
       *[neither] { $side } peut alors gagner sur la case marquée de la colonne { $column }, dès que la case du dessous est remplie. À court de coups sûrs, { $rival } finit par la remplir.
    }
c4-own-row =
    { $odd ->
        [yes] La case est à une hauteur impaire, et quand la grille se remplit, ces cases reviennent en général au premier joueur.
       *[no] La case est à une hauteur paire, et quand la grille se remplit, ces cases reviennent en général au second joueur.
    }

c4-headline-won =
    { $you ->
        [yes] Tu as gagné en { $moves } coups
       *[no] { $side } a gagné en { $moves } coups
    }
c4-headline-drawn = Match nul
c4-headline-unfinished =
    { $moves ->
        [one] Aucun alignement après { $moves } coup
       *[other] Aucun alignement après { $moves } coups
    }
c4-card-decided =
    { $lost ->
        [yes] L’erreur à éviter : coup { $number }
       *[no] Le moment décisif : coup { $number }
    }
c4-card-ending =
    { $ending ->
        [won] Comment tu as gagné
        [lost-from-start] Perdue dès le départ
        [lost] Comment elle s’est finie
        [drawn] Pourquoi c’est match nul
       *[unfinished] Où en est la partie
    }
c4-card-habit = Une habitude, comme au coup { $number }
c4-card-best =
    { $you ->
        [yes] Ton meilleur coup : coup { $number }
       *[no] Le meilleur coup de { $side } : coup { $number }
    }
c4-caption-after = Après la colonne { $column }
c4-caption-reply = Colonne { $column }, puis { $reply }
c4-caption-on-top = Colonne { $column } et réponse dessus
c4-caption-later = Colonne { $column }, puis { $moves } pions imaginés
c4-caption-move = Après le coup { $number }
c4-caption-end = La dernière position
c4-dots = Les points montrent à qui ira chaque case.
c4-plan-task =
    { $side ->
        [red] Tu es Rouge.
       *[yellow] Tu es Jaune.
    } { $spares ->
        [yes] Réponds toujours au-dessus, mais à une case sans point par une autre.
       *[no] Réponds à chaque coup juste au-dessus.
    }
c4-plan-left = Tu as quitté le plan. « Annuler » y ramène.
c4-because = { $claim } : { $sight }.
c4-next-time = { $claim } ; la prochaine fois, { $rule }.
c4-because-next-time = { $claim } : { $sight } ; la prochaine fois, { $rule }.
c4-rule =
    { $rule ->
        [missed-block] repère les trios adverses avant chaque coup
        [missed-four] cherche un gain avant chaque coup
        [under] regarde d’abord la case du dessus
        [allowed-trap] guette les doubles menaces adverses
        [missed-trap] cherche deux menaces à la fois
        [wide] commence près du centre
        [cut] prends les cases dont ses lignes ont besoin
       *[wait] bâtis des trios encore impossibles à bloquer
    }
c4-played-ignores = La colonne { $column } ignore une menace
c4-played-opens = La colonne { $column } laisse { $rival } jouer dessus
c4-played-allows = La colonne { $column } laisse { $rival } jouer en colonne { $reply }
c4-played-allows-run = La colonne { $column } permet une série de menaces
c4-played-allows-trap = La colonne { $column } laisse { $rival } tendre ce piège
c4-played-opens-four = La colonne { $column } ouvre la case du dessus
c4-played-allows-four = La colonne { $column } perd à la longue
c4-played-wide = La colonne { $column } est trop loin du centre, ce qui laisse à { $rival } le temps de bâtir cette ligne.
c4-played-off-centre = La colonne { $column } est trop loin du centre, où un pion entre dans plus de lignes.
c4-better-in-time = En jouant parfaitement, la colonne { $column } gagne, par exemple sur cette ligne
c4-played-loses =
    { $trap ->
        [yes] La colonne { $column } laisse { $rival } tendre ce piège.
       *[no] La colonne { $column } laisse { $rival } compléter cette ligne.
    }
c4-played-wastes = La colonne { $column } laisse { $rival } jouer dessus et bloquer cette ligne.
c4-played-too-deep =
    { $lost ->
        [yes] La colonne { $column } perd à la longue.
       *[no] La colonne { $column } laisse filer la victoire.
    }
c4-better-achieves =
    { $result ->
        [four] La colonne { $column }, elle, gagne
        [trap] La colonne { $column } gagne avec ce piège
        [run] La colonne { $column } gagne par une série de menaces
        [win] La colonne { $column } gagne
        [draw] La colonne { $column } fait nul
        [safe] La colonne { $column } est sûre
        [lost] En théorie perdu depuis le coup { $since }, mais la colonne { $column } résiste plus
        [lost-already] En théorie déjà perdu, mais la colonne { $column } résiste plus
       *[longer] La colonne { $column } résiste plus longtemps
    }
c4-better-how =
    { $how ->
        [first] { $claim }, en prenant les devants
        [blocks] { $claim }, en bloquant cette ligne
        [blocks-later] { $claim }, en bloquant plus tard cette ligne
        [out-of-reach] { $claim }, en laissant le cercle hors d’atteinte
        [more-fours] { $claim }, car un pion y entre dans plus de lignes
       *[threat] { $claim }, en menaçant d’abord sur cette ligne
    }
c4-sight-four-next =
    { $you ->
        [yes] tu pourrais aligner quatre pions dans le cercle
       *[no] { $side } pourrait aligner quatre pions dans le cercle
    }
c4-sight-four-made = elle complète aussitôt cette ligne
c4-sight-double = les deux cercles gagnent, et un seul peut être bloqué
c4-sight-stacked = les deux cercles gagnent, et bloquer l’un ouvre l’autre
c4-sight-no-safe-move =
    { $you ->
        [yes] tu dois jouer sous un cercle, ce qui ouvre cette ligne
       *[no] { $side } doit jouer sous un cercle, ce qui ouvre cette ligne
    }
c4-sight-plan =
    { $reader ->
        [side] { $spares ->
            [yes] tu copies ensuite le plus souvent sa colonne, et { $rival } finit par jouer sous un cercle, ouvrant cette ligne
           *[no] tu copies ensuite toujours sa colonne, et { $rival } finit par jouer sous un cercle, ouvrant cette ligne
        }
        [rival] { $spares ->
            [yes] { $side } copie ensuite le plus souvent ta colonne, et tu finis par jouer sous un cercle, ouvrant cette ligne
           *[no] { $side } copie ensuite toujours ta colonne, et tu finis par jouer sous un cercle, ouvrant cette ligne
        }
       *[neither] { $spares ->
            [yes] { $side } copie ensuite le plus souvent la colonne, et { $rival } finit par jouer sous un cercle, ouvrant cette ligne
           *[no] { $side } copie ensuite toujours la colonne, et { $rival } finit par jouer sous un cercle, ouvrant cette ligne
        }
    }
c4-sight-taken = elle bloque une ligne que { $rival } pourrait bâtir
c4-sight-threat =
    { $now ->
        [yes] elle menace sur cette ligne et force un blocage
       *[no] elle garde cette ligne pour plus tard
    }
c4-sight-too-deep = cela ne se voit que bien plus tard
c4-finish-trap =
    { $you ->
        [yes] Ton jeton en colonne { $column } n’a laissé aucune issue
       *[no] Le jeton de { $side } en colonne { $column } n’a laissé aucune issue
    }
c4-finish-left-open =
    { $you ->
        [yes] Tu as joué en colonne { $column } sans voir ceci
       *[no] { $side } a joué en colonne { $column } sans voir ceci
    }
c4-lost-from-start =
    { $started ->
        [yes] { $rival } a commencé, et qui commence gagne toujours en jouant parfaitement.
       *[no] Sur cette grille, { $rival }, qui joue en second, gagne toujours en jouant parfaitement.
    }
c4-defence-held = La défense a tenu { $moves } coups
c4-no-error-proved = Aucune erreur décisive n’a pu être prouvée.
c4-drawn-full = La grille s’est remplie sans quatre jetons alignés.
c4-drawn-since =
    { $number ->
        [0] Personne n’a jamais pu forcer la victoire.
       *[other] Après le coup { $number }, personne ne pouvait forcer la victoire.
    }
c4-unfinished = Personne n’a encore aligné quatre jetons.
c4-unfinished-unsolved = Il est trop tôt pour dire qui peut gagner.
c4-habit-times =
    { $twice ->
        [yes] Deux fois
       *[no] { $times } fois
    }
c4-habit =
    { $slip ->
        [missed-block] { $often }, une menace (ligne) n’a pas été parée. Avant chaque coup, regarde où l’adversaire pourrait en aligner quatre.
        [missed-four] { $often }, un alignement (ligne) était à prendre. Avant chaque coup, regarde si un jeton gagne tout de suite.
        [under] { $often }, un jeton est tombé juste sous une case gagnante (ligne). Avant de jouer, regarde la case du dessus.
        [allowed-trap] { $often }, un coup a permis un piège (lignes). Avant chaque coup, regarde où l’adversaire pourrait créer deux menaces à la fois.
        [missed-trap] { $often }, un piège gagnant (lignes) n’a pas été joué. Cherche un jeton qui crée deux menaces à la fois, ou qui force d’abord à bloquer.
       *[wide] { $often }, un des premiers jetons (croix) est tombé trop sur le côté. Commence près du centre, où un jeton sert à plus d’alignements.
    }
c4-best-trap =
    { $run ->
        [yes] La colonne { $column } a lancé une suite de menaces gagnante
       *[no] La colonne { $column } a tendu un piège
    }
c4-best-kept =
    { $alone ->
        [yes] { $win ->
            [yes] Seule la colonne { $column } gardait la victoire
           *[no] Seule la colonne { $column } évitait la défaite
        }
       *[no] { $win ->
            [yes] La colonne { $column } était l’un des deux coups gagnants
           *[no] La colonne { $column } était l’un des deux coups qui évitaient la défaite
        }
    }

c4-standing-won =
    { $you ->
        [yes] Tu as gagné.
       *[no] { $side } a gagné.
    }
c4-standing-drawn = C’est un match nul.
c4-standing-forced =
    { $you ->
        [yes] Tu peux forcer le gain.
       *[no] { $side } peut forcer le gain.
    }
c4-standing-looks-even = Pas résolu à temps. La partie semble équilibrée.
c4-standing-looks-ahead =
    { $you ->
        [yes] Pas résolu à temps. Tu sembles avoir l’avantage.
       *[no] Pas résolu à temps. { $side } semble avoir l’avantage.
    }
c4-axis-title = Qui peut forcer le gain
c4-axis-side =
    { $you ->
        [yes] Toi
       *[no] { $side }
    }
c4-axis-draw = Nul

c4-nudge-attack =
    { $idea ->
        [four] Tu peux gagner tout de suite.
        [centre] Place ton jeton là où il entre dans beaucoup d’alignements.
        [double-threat] Cherche à menacer à deux endroits à la fois.
        [under] Oblige l’adversaire à jouer sous ta case gagnante.
        [stacked] Cherche deux cases gagnantes l’une sur l’autre.
        [forcing] Enchaîne les menaces, pour que l’adversaire doive toujours bloquer.
        [parity] Il te faut une case gagnante sur la bonne rangée. Puis attends que l’adversaire n’ait plus de coup sûr.
       *[opening] Cherche un coup qui construit tes lignes et casse celles de l’adversaire.
    }
c4-nudge-defend =
    { $idea ->
        [four] { $side } va aligner quatre jetons.
        [double-threat] { $side } veut menacer à deux endroits à la fois.
        [stacked] { $side } veut deux cases gagnantes l’une sur l’autre.
        [forcing] { $side } veut lancer une suite de menaces qu’il te faudrait toutes bloquer.
        [parity] { $side } veut te priver de coups sûrs. Calcule qui aurait chaque rangée.
       *[under] Regarde la case au-dessus de chaque coup. Qui ferait-elle gagner ?
    }
c4-merit-stays-clear = La colonne { $column } évite de jouer sous la case gagnante de { $rival }.
c4-merit-keeps-threat = La colonne { $column } laisse ta case gagnante hors de portée : impossible de la bloquer pour l’instant.
c4-merit-wins = La colonne { $column } gagne.
c4-merit-lasts = La colonne { $column } empêche { $rival } de gagner vite et résiste plus longtemps.
c4-merit-holds = Après la colonne { $column }, { $rival } ne peut pas forcer le gain.
c4-merit-book = La colonne { $column } est un bon coup d’ouverture.
c4-objection-reply =
    { $blocks ->
        [yes] { $rival } bloque en colonne { $column }.
       *[no] { $rival } répond en colonne { $column }.
    }
c4-objection-win =
    { $kept ->
        [yes] Tu peux encore gagner, mais il y avait plus rapide.
       *[no] Tu ne peux plus forcer le gain.
    }
c4-objection-few-fours = Une autre colonne offre à ton jeton plus d’alignements possibles que la colonne { $played }, qui en offre { $few }.
c4-objection-not-in-book = Ici, la colonne { $played } ne fait pas partie des bons coups d’ouverture.
c4-objection-weaker = Il y a un coup plus fort que la colonne { $played }.

puzzle-no-such-number = Ce problème n’existe pas. Ils sont numérotés de 1 à { $last }
puzzle-none-of-theme = Il n’y a aucun problème de ce genre
puzzle-not-yet = Ce jour n’est pas encore arrivé : son problème reste secret
puzzle-link-fault = { $cause }.
puzzle-today = Problème du jour
puzzle-of-day = Problème du { $date }
puzzle-numbered = Problème { $number }
puzzle-task-win = { $side } joue et gagne en { $moves }.
puzzle-task-hold = À { $side } de jouer. Un seul coup ne perd pas.
puzzle-won-by =
    { $idea ->
        [double-threat] L’idée était une double menace : deux façons de gagner, alors que { $rival } ne peut en bloquer qu’une.
        [stacked] L’idée était de superposer les menaces : quand { $rival } bloque la case du bas, tu gagnes sur celle du haut.
        [forcing] L’idée était une suite forcée : { $rival } doit bloquer jusqu’à ce que ton piège soit prêt.
        [parity] L’idée était de compter les rangées paires et impaires : avec ta case gagnante sur la bonne rangée, { $rival } manque de coups sûrs avant toi.
       *[under] L’idée était la case sous laquelle il ne faut pas jouer : { $rival } n’a plus d’autre choix.
    }
puzzle-held-off =
    { $idea ->
        [double-threat] Le danger venait d’une double menace : { $rival } voulait deux façons de gagner à la fois.
        [stacked] Le danger venait de menaces superposées : { $rival } voulait deux cases gagnantes l’une sur l’autre.
        [forcing] Le danger venait d’une suite forcée : { $rival } voulait t’obliger à bloquer jusqu’à ce que son piège soit prêt.
        [parity] Le danger venait des rangées paires et impaires : { $rival } voulait que tu manques de coups sûrs en premier.
       *[under] Le danger venait de la case sous laquelle il ne faut pas jouer : un jeton dessous offre la victoire à { $rival }.
    }
puzzle-next = Problème suivant
puzzle-already-solved = Tu as déjà résolu celui-ci.
puzzle-shared =
    { $unaided ->
        [yes] J’ai résolu le problème Fourfold du { $date } au premier essai. Et toi ?
       *[no] J’ai résolu le problème Fourfold du { $date }. Et toi ?
    }

puzzle-rating-change =
    { $way ->
        [up] Ton classement monte de { $points }.
        [down] Ton classement baisse de { $points }.
       *[level] Ton classement ne change pas.
    }
puzzle-your-rating = Ton classement : { $rating }
puzzle-rating-title = Ton classement aux problèmes
puzzle-figures =
    { $provisional ->
        [yes] Classement provisoire : { $rating }. Résolus : { $solved }. Ce problème : environ { $puzzle }.
       *[no] Classement : { $rating }. Résolus : { $solved }. Ce problème : environ { $puzzle }.
    }
puzzle-chart-title = Ton classement après chaque problème
puzzle-chart-counted = Problème
puzzle-ideas = Travailler une idée
puzzle-idea-results =
    { $tried ->
        [0] Pas encore essayé
       *[other] { $weakest ->
            [yes] { $unaided } sur { $tried } au premier essai : ton point faible
           *[no] { $unaided } sur { $tried } au premier essai
        }
    }
puzzle-rating-explained = Seul ton premier essai compte, et un problème résolu avec un indice compte pour moitié. Le classement de chaque problème est estimé d’après la réussite des différents niveaux de l’ordinateur.

flaw-title = { $flaw ->
    [risks-end] Partie mise en danger
    [leaves-corner] Coin quitté
    [misses-corner] Coin manqué
    [forces-swipe] Mauvais coup forcé
    [risks-corner] Coin mis en danger
    [lifts-tile] Grosse tuile décollée
    [blocks-tile] Petite tuile gênante
    [buries-tile] Petite tuile coincée
    [misses-merge] Fusion manquée
    [splits-pair] Paire séparée
    [breaks-chain] Chaîne brisée
    [loosens-edge] Bord non verrouillé
    [risks-jam] Risque de blocage
    [scatters] Grosses tuiles dispersées
    [crowds] Grille encombrée
   *[none] Coup plus faible
}
flaw-risks-end = { $percent ->
    [100] { $way } met fin à la partie, quelle que soit la tuile suivante.
   *[other] Après { $way }, la tuile suivante met fin à la partie dans { $percent } % des cas.
}
flaw-leaves-corner = { $gap ->
    [yes] { $way } sort ton { $tile } de son coin, car la { $edge } n’est pas pleine.
   *[no] { $way } sort ton { $tile } de son coin, car deux tuiles de la { $edge } fusionnent.
}
flaw-misses-corner = { $way } laisse passer une occasion de mettre ta plus grosse tuile, le { $tile }, dans un coin.
flaw-forces-swipe = Après { $way }, il y a { $percent } % de risque que ton seul coup soit { $forbidden }, qui décolle des tuiles de la { $edge }.
flaw-risks-corner = Après { $way }, il y a { $percent } % de risque que les deux tuiles suivantes chassent ton { $tile } de son coin.
flaw-lifts-tile = { $way } décolle ton { $tile } de la { $edge }, et une nouvelle tuile peut prendre sa place.
flaw-blocks-tile = { $way } laisse un petit { $small } coincé derrière ton { $big }, où il est dur à atteindre.
flaw-buries-tile = { $way } laisse un petit { $tile } coincé parmi des tuiles bien plus grosses, sans fusion possible.
flaw-misses-merge = { $way } sépare deux { $tile } que tu pouvais fusionner.
flaw-splits-pair = { $way } laisse tes { $tile } séparés, là où aucun coup ne peut les fusionner.
flaw-breaks-chain = { $way } laisse ton { $tile } loin de ton { $double } : ils ne pourront pas fusionner quand le { $tile } doublera.
flaw-loosens-edge = { $way } laisse la { $edge } libre de glisser : ton prochain coup le long de ce bord peut te coûter le coin.
flaw-risks-jam = { $percent ->
    [100] Après { $way }, la grille se bloque en { $tiles } coups au plus, même en jouant au mieux.
   *[other] Après { $way }, la grille se bloque en { $tiles } coups au plus dans { $percent } % des cas, même en jouant au mieux.
}
flaw-scatters = { $way } disperse tes plus grosses tuiles, qui deviennent dures à fusionner.
flaw-crowds = { $free ->
    [0] { $way } ne laisse aucune case libre.
    [one] { $way } ne laisse qu’une case libre.
   *[other] { $way } ne laisse que { $free } cases libres.
}
flaw-unseen = { $way } ne fait pas de dégât tout de suite, mais la grille risque davantage de se bloquer plus tard.

good-move-title = Bien joué
remedy = { $remedy ->
    [keeps-corner] { $way } garde le { $tile } dans son coin, où il ne gêne pas les tuiles à fusionner.
    [takes-corner] { $way } met le { $tile } dans un coin, où il ne gêne pas les tuiles à fusionner.
    [keeps-on-edge] { $way } garde le { $tile } dans la { $edge } avec la plus grosse tuile, donc ils restent ensemble.
    [leaves-swipe] { $way } permet de jouer { $next } ensuite, donc le { $tile } peut rester dans son coin.
    [frees] { $way } donne une issue au { $tile } : il peut encore fusionner et libérer sa case.
    [makes] { $way } fusionne une paire en { $tile }, ce qui libère une case pour les nouvelles tuiles.
    [lines-up] { $way } aligne deux { $tile } : le coup suivant peut les fusionner et libérer une case.
    [links] { $way } laisse le { $tile } à côté du { $double } : un autre { $tile } peut lancer une série de fusions.
    [locks] { $way } laisse la { $edge } pleine : ses tuiles restent en place pendant que les autres glissent.
    [leaves-pair] { $way } laisse deux { $tile } prêts à fusionner, donc le coup suivant peut faire de la place.
   *[leaves-opening] { $way } laisse une case libre à côté du { $tile }, où une tuile égale peut arriver.
}

outcome-ended = Avec ces tuiles, il ne reste aucun coup.
outcome-corner-taken = Une nouvelle tuile peut apparaître dans le coin et en priver ton { $tile }.
outcome-forced = Avec cette nouvelle tuile, { $forbidden } est le seul coup.
outcome-corner-lost = Avec ces tuiles, tous les coups sortent ton { $tile } de son coin.

nudge = { $habit ->
    [leaving-corner] Regarde ta plus grosse tuile. Quels coups la laissent en place ?
    [staying-out-of-corner] Peux-tu mettre ta grosse tuile dans un coin ?
    [forcing-swipes] Imagine la grille après ton coup. Te restera-t-il un coup sûr ?
    [loose-edge] Regarde le bord où se trouve ta plus grosse tuile. Peux-tu le remplir ?
    [burying-tiles] Surveille les petites tuiles près des grosses. Garde-les à portée.
    [breaking-chain] Garde tes grosses tuiles côte à côte, dans l’ordre.
    [missing-merges] Cherche deux tuiles égales à fusionner, maintenant ou au prochain coup.
    [crowding] La grille est presque pleine. Quel coup te laisse une fusion pour après ?
   *[none] Quel coup regroupe tes grosses tuiles et fait de la place ?
}

judged-on-standard-board = Les coups ne sont évalués que sur la grille 4×4. Tu peux quand même parcourir cette partie.
score-and-top-tile = { $score ->
    [one] { $score } point, meilleure tuile : { $tile }
   *[other] { $score } points, meilleure tuile : { $tile }
}
card-error-title = { $over ->
    [yes] Ce qui a coûté le { $goal } : coup { $number }
   *[no] Le coup à retenir : coup { $number }
}
card-caption-chance = { $way } : ≈{ $percent } % de faire { $goal }
card-caption-line = { $more ->
    [0] { $way } + nouvelle tuile
    [one] { $way } + { $more } coup
   *[other] { $way } + { $more } coups
}
card-caption-line-chance = { $more ->
    [one] { $way } : ≈{ $percent } %, puis { $more } coup
   *[other] { $way } : ≈{ $percent } %, puis { $more } coups
}
card-caption-after = Après { $way }
card-caption-move = Après le coup { $number }
card-caption-last = { $over ->
    [yes] La dernière grille
   *[no] La grille actuelle
}
card-harm = { $flaw ->
    [risks-end] Après { $way }, une seule nouvelle tuile (marquée) peut bloquer la grille : pleine, sans fusion possible.
    [leaves-corner] { $way } a sorti le { $tile } de son coin, où une nouvelle tuile peut prendre sa place.
    [misses-corner] Après { $way }, le { $tile } n’est dans aucun coin et gêne les tuiles plus petites.
    [forces-swipe] Après { $way }, une nouvelle tuile (marquée) peut ne laisser que { $forced }, qui décolle le { $tile } de la { $edge }.
    [risks-corner] Après { $way }, une nouvelle tuile (marquée) peut ne laisser que des coups qui sortent le { $tile } de son coin.
    [lifts-tile] { $way } a décollé le { $tile } de la { $edge }, où une nouvelle tuile peut prendre sa place.
    [stays-buried] Après { $way }, le { $tile } reste enfermé parmi des tuiles plus grosses, sans fusion possible.
    [buries-tile] Après { $way }, le { $tile } est enfermé parmi des tuiles plus grosses, sans fusion possible.
    [misses-merge] { $way } a séparé deux { $tile }, qui prennent donc toujours deux cases.
    [splits-pair] Après { $way }, deux { $tile } sont séparés, et aucun coup ne peut les fusionner.
    [breaks-chain] Après { $way }, le { $tile } est coupé du { $other }, qu’il devra rejoindre une fois doublé.
    [loosens-edge] Après { $way }, la { $edge } peut glisser et entraîner la plus grosse tuile hors de son coin.
   *[risks-jam] Après { $way }, quelques nouvelles tuiles (la dernière est marquée) peuvent bloquer la grille : pleine, sans fusion possible.
}
card-clog-title = Ce qui a coûté le { $goal } : { $clog ->
    [pair-apart] de grosses tuiles séparées
    [out-of-corner] le { $tile } n’avait pas de coin
    [chain-broken] de grosses tuiles en désordre
    [shut-in] de petites tuiles coincées
   *[no-pairs] le manque de place
}
card-clog = { $clog ->
    [pair-apart] La grille s’est remplie avant que les deux { $tile } se rejoignent en route vers { $goal }. Garde les grosses tuiles côte à côte sur un bord, la plus grosse dans un coin.
    [out-of-corner] Hors des coins, le { $tile } a séparé les petites tuiles jusqu’à ce que la grille soit pleine. Garde la plus grosse tuile dans un coin, et construis la suivante à côté.
    [chain-broken] La grille s’est remplie avec le { $tile } coupé du { $top }, qu’il devait rattraper. Construis la deuxième plus grosse tuile juste à côté de la première, sur un bord.
    [shut-in] Chaque tuile entourée était coincée par de plus grosses, et la place a manqué pour faire { $goal }. Fusionne une tuile coincée avant de continuer, et garde les petites du côté ouvert.
   *[no-pairs] Le { $top } a gardé son coin, mais la grille s’est remplie sans tuiles égales côte à côte. Quand elle est presque pleine, choisis le coup qui laisse une paire à fusionner.
}
card-win-title = Comment le { $tile } a été fait : coup { $number }
card-win = Les tuiles entourées font { $tile } à elles toutes, et étaient assez proches pour fusionner. { $moves ->
    [1] Un coup de plus a suffi.
   *[other] Elles se sont réunies dans les { $moves } coups suivants.
}
card-open-title = En route vers { $goal }
card-open = { $cornered ->
    [yes] Le { $tile } est dans un coin, où il ne gêne pas les petites tuiles. Garde-le là, et construis la suivante à côté.
   *[no] Le { $tile } est la plus grosse tuile pour l’instant. Mets-le dans un coin et garde-le là, pour laisser aux petites la place de fusionner.
}
card-habit-title = { $times ->
    [one] { $habit } : une fois dans cette partie
   *[other] { $habit } : { $times } fois dans cette partie
}
card-habit-example = Au coup { $number }, { $flaw ->
    [leaves-corner] { $way } a laissé le coin du { $tile } à une nouvelle tuile, ce que { $better } aurait évité.
    [misses-corner] { $better } aurait mis le { $tile } dans un coin, mais pas { $way }.
    [forces-swipe] après { $way }, une nouvelle tuile (marquée) pouvait forcer { $forced } et déloger le { $tile } ; { $better } est plus sûr.
    [risks-corner] après { $way }, une nouvelle tuile (marquée) pouvait chasser le { $tile } ; { $better } est plus sûr.
    [lifts-tile] { $way } a décollé le { $tile } de la { $edge } et fait place à une nouvelle tuile, mais pas { $better }.
    [stays-buried] le { $tile } reste enfermé après { $way }, mais a une issue après { $better }.
    [buries-tile] le { $tile } est enfermé après { $way }, mais a une issue après { $better }.
    [misses-merge] { $way } a séparé deux { $tile } que { $better } fusionne en { $other }.
    [splits-pair] { $way } a laissé deux { $tile } séparés, alors que { $better } les réunit.
    [breaks-chain] { $way } a tenu le { $tile } à l’écart du { $other }, alors que { $better } les met côte à côte.
    [loosens-edge] la { $edge } peut glisser après { $way }, mais elle est pleine et stable après { $better }.
   *[risks-jam] après { $way }, une nouvelle tuile (marquée) pouvait bloquer la grille ; { $better } laisse l’issue entourée.
}
card-habit-advice = { $habit ->
    [leaving-corner] Vérifie avant chaque coup que la plus grosse tuile restera en place.
    [staying-out-of-corner] Choisis un coin pour la plus grosse tuile, et ramène-la aussitôt.
    [forcing-swipes] Avant de tasser les tuiles en un bloc, vérifie qu’il restera un coup sûr.
    [loose-edge] Remplis d’abord le bord de la plus grosse tuile, pour qu’il ne glisse pas.
    [burying-tiles] Garde les petites tuiles du côté ouvert de la grille, où elles peuvent fusionner.
    [breaking-chain] Range les grosses tuiles par taille : chaque fusion amène la suivante.
    [missing-merges] Avant chaque coup, cherche des tuiles égales et le sens qui les aligne.
   *[crowding] Sur une grille presque pleine, choisis le coup qui laisse une fusion à faire.
}
card-best-title = { $you ->
    [yes] Ton meilleur coup : coup { $number }
   *[no] Le meilleur coup : coup { $number }
}
card-best-chances = Chances d’atteindre la prochaine grosse tuile : { $better } %, contre { $worse } % après le deuxième meilleur coup.
figure-percent = { $percent } %
next-tile-chart = Chances d’atteindre la prochaine grosse tuile
next-tile-standing = À ce stade, les chances d’atteindre { $goal } sont d’environ { $percent } %.
next-tile-stuck = Plus aucun coup possible.
chance-about = ≈{ $percent } %
chance-under = <{ $percent } %
chance-over = >{ $percent } %
chance-standard-only = Les chances ne sont calculées que sur la grille 4×4.
chance-legend =
    { $exact ->
        [all] Chances de { $goal } : exactes, en jouant au mieux.
        [some] { $engine ->
            [yes] Chances de { $goal } : exactes en jouant au mieux, ou estimées (≈) pour le jeu du moteur.
           *[no] Chances de { $goal } : exactes en jouant au mieux, ou estimées (≈) pour qui atteint souvent { $level }.
        }
       *[none] { $engine ->
            [yes] Chances de { $goal } : estimées pour le jeu du moteur.
           *[no] Chances de { $goal } : estimées pour qui atteint souvent { $level }.
        }
    }

habits-heading = Tes habitudes au 2048
habits-counting = Examen de tes dernières parties…
habits-no-games = Termine une partie en 4×4 pour voir ici les erreurs qui te coûtent le plus.
habits-none-found = { $games ->
    [one] Tes habitudes ne t’ont rien coûté dans ta dernière partie.
   *[other] Tes habitudes ne t’ont rien coûté dans tes { $games } dernières parties.
}
habits-found = { $trends ->
    [yes] Tes erreurs dans tes { $games } dernières parties, et leur évolution entre la première moitié et la seconde.
   *[no] { $games ->
        [one] Tes erreurs dans ta dernière partie. Après quatre parties, tu verras lesquelles se font plus rares.
       *[other] Tes erreurs dans tes { $games } dernières parties. Après quatre, tu verras lesquelles se font plus rares.
    }
}
habit-name = { $habit ->
    [leaving-corner] Quitter le coin
    [staying-out-of-corner] Ne pas prendre de coin
    [forcing-swipes] Manquer de coups sûrs
    [loose-edge] Ne pas verrouiller le bord
    [burying-tiles] Coincer des petites tuiles
    [breaking-chain] Briser la chaîne
    [missing-merges] Manquer des fusions
   *[crowding] Risquer le blocage
}
habit-frequency = { $moves ->
    [one] À chaque coup
   *[other] Un coup sur { $moves }
}
habit-trend = { $trend ->
    [rarer] Moins souvent
    [commoner] Plus souvent
   *[steady] Pas de changement net
}
habits-lesson = Leçon : { $lesson }

learn-lessons = Leçons
learn-practice = Plus
learn-start = Commencer
learn-continue = Continuer
learn-exercises =
    { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }
learn-solved-of = Résolus : { $solved } sur { $length }
learn-finished = Terminée
learn-first-in-course = Commence ici.
learn-at-your-level = D’après tes parties, c’est ici qu’il faut commencer.
learn-for-errors =
    { $count ->
        [one] Elle aurait pu t’éviter { $count } erreur dans tes dernières parties.
       *[other] Elle aurait pu t’éviter { $count } erreurs dans tes dernières parties.
    }
learn-analysis = Grille d’analyse
learn-explorer = Ouvertures et analyse
learn-daily-puzzle = Problème du jour
learn-puzzles = Problèmes classés
learn-puzzles-rated = Classement { $rating }
learn-by-length = Problèmes par longueur
learn-win-in = Gagne en { $moves }
learn-puzzles-solved =
    { $count ->
        [0] Aucun résolu
       *[other] { $count ->
            [one] { $count } résolu
           *[other] { $count } résolus
        }
    }
learn-road = En route vers 2048
learn-road-stage = De { $from } à { $goal }
learn-road-rate = { $percent } % : { $successes } sur { $tries }
learn-road-engine = Moteur { $percent } %
learn-road-onward = Jusqu’à 32768
learn-road-practise = Travailler la finale du { $goal }
learn-road-formations = Formation
learn-road-formation =
    { $formation ->
        [snake] Le serpent
       *[perimeter] Défense du périmètre
    }
learn-road-task =
    { $formation ->
        [snake] Garde les grosses tuiles en serpent et construis à son bout.
       *[perimeter] Garde les six plus grosses en bloc et construis autour.
    }
learn-road-unknown = Ce lien indique un départ qui n’existe pas. Il y a 256, 512 et 1024, et de 2048 à 16384 les formations « perimeter » et « snake ».

lesson-parts = Exercices
lesson-part =
    { $solved ->
        [yes] Exercice { $number }, résolu
       *[no] Exercice { $number }
    }
lesson-all = Toutes les leçons
lesson-next = Suivant
lesson-next-lesson = Leçon suivante
lesson-more-practice = S’entraîner encore
lesson-finished = Tu as terminé cette leçon.
lesson-unknown = Ce lien mène à une leçon qui n’existe pas.
lesson-no-such-part = Ce lien mène à un exercice que la leçon n’a pas. Ils vont de 1 à { $length }.

live-games = Parties en direct
live-lobby = Envoie un lien, et ton ami joue contre toi sur son appareil.
live-lobby-by-link = Ton ami joue contre toi sur son appareil. Après chaque coup, tu envoies un lien par message.
live-lobby-race = Envoie un lien, et faites la course avec les mêmes tuiles, jusqu’à huit personnes.
live-lobby-tiles = Quiconque ouvre ton lien a les mêmes tuiles. Après la partie, « Partager le résultat » compare vos scores.
live-goal = Course aux points ou à une tuile
live-three-minutes = 3 min
live-terms-discs =
    { $side ->
        [red]
            { $you_start ->
                [yes] { $size }. Tu as les rouges et tu commences.
               *[no] { $size }. Tu as les rouges et ton ami commence.
            }
       *[yellow]
            { $you_start ->
                [yes] { $size }. Tu as les jaunes et tu commences.
               *[no] { $size }. Tu as les jaunes et ton ami commence.
            }
    }
live-terms-points = { $size }. Le meilleur score en trois minutes gagne.
live-terms-tile = { $size }. Le meilleur temps jusqu’à { $tile } gagne.
live-other-terms = Changer les réglages
live-invitation = Invitation
live-send-link = Envoyer le lien
live-link-copied = Lien copié
live-invitation-message = Viens jouer au { $game } avec moi !
live-link-to-play = La première personne qui appuie sur « Rejoindre » joue contre toi. Le lien marche même en ton absence.
live-link-to-race = La course se joue jusqu’à huit. Le lien marche même en ton absence.
live-link-by-links = Vous jouez à tour de rôle, par lien. Envoie celui-ci, et la réponse de ton ami ouvrira la même partie.
live-link-to-watch = Toutes les places sont prises. Les autres peuvent regarder en ouvrant ce lien.
live-link-shows-game = Ce lien montre la partie telle qu’elle est maintenant.
live-link-while-out-of-reach = Le direct est indisponible pour l’instant. Le lien reste valable, et la page continue d’essayer.
live-go-to-game = Aller à la partie
live-optional = Facultatif
live-done = OK
live-show-link = Inviter

live-link-incomplete = Ce lien est coupé ou abîmé. Demande à ton ami de le renvoyer.
live-link-newer = Cette invitation vient d’une version plus récente. Recharge la page pour la mettre à jour, puis rouvre l’invitation.
live-link-unreadable = Cette invitation est illisible. { $cause }.
live-carried-damaged = Le coup contenu dans ce lien est abîmé. Demande à ton ami de le renvoyer.
live-link-without-seat =
    { $name } a envoyé ce lien, mais n’a pas de place dans cette partie.{ $host ->
        [yes] { " " }Envoie-lui sa propre invitation.
       *[no] { "" }
    }
live-no-key = Ce navigateur n’a pas pu créer de clé pour ta place.
live-no-broker = Ce site n’a pas de direct : la course ne peut pas continuer ici.

live-your-friend = Ton ami
live-title = ● { $call } · Fourfold
live-looking = Un instant…
live-connecting = Recherche de la partie de ton ami.
live-invites-you = { $name } t’invite
live-join = Rejoindre
live-has-joined = { $name } a rejoint la partie.
live-waiting-for-players = En attente de la partie
live-host-unheard = Pas de nouvelles de l’hôte. Tu peux jouer, mais si quelqu’un t’a pris de vitesse, la place lui revient.
live-watching = Tu regardes la partie. Si c’est la tienne, ouvre cette page dans le navigateur où tu l’as rejointe.
live-race-full = Il y a déjà huit personnes en course : tu regardes.
live-play-as = Jouer ici : { $name }
live-play-yourself = Jouer ta propre partie
live-seat-lost = Quelqu’un d’autre a la place : tu regardes la partie.
live-seat-undecided = Quelqu’un d’autre a aussi rejoint. La réponse dira qui de vous deux joue.
live-free-seat = Rouvrir la place
live-seat-freed = L’hôte a libéré ta place.
live-give-up-seat = Libérer cette place
live-leave-consequence = Tu abandonnes cette partie, et il n’y aura pas de revanche.
live-seat-given-up = Tu as libéré ta place.
live-has-left = { $name } a libéré sa place.
live-withdrawn = Cette invitation a été retirée.
live-called-off = Partie annulée
live-other-browser = Continuer dans un autre navigateur
live-other-browser-about = Ouvre ce lien dans ton autre navigateur ou sur ton autre appareil. Garde-le pour toi : il permet à quiconque de jouer en ton nom.
live-seat-carried = Ce lien contient une place. Rejoins la partie pour continuer dans ce navigateur.

live-out-of-reach = Le direct est indisponible. La page continue d’essayer.
live-out-of-reach-unsent = Pas encore envoyé : le direct est indisponible. L’envoi se fera dès son retour.
live-refused =
    { $cause ->
        [login] Le serveur du direct refuse les identifiants de ce site. La personne qui l’héberge peut y remédier.
        [busy] Le serveur du direct se dit indisponible. La page réessaiera plus tard.
        [topic] Le serveur du direct n’autorise pas les parties de ce site. La personne qui l’héberge peut y remédier.
       *[protocol] Le serveur du direct refuse ce type de connexion. La personne qui héberge le site peut y remédier.
    }
live-unsent-notice = Ton coup n’a pas encore été envoyé à ton ami. Il partira dès le retour du direct.
live-sent-notice = Ton coup a été envoyé.
live-newer-version = Cette partie demande une version plus récente de Fourfold. Fais la mise à jour pour continuer.
live-update = Mettre à jour

live-take-back = Annuler
live-asks-take-back = { $name } demande à annuler son coup.
live-accept = Accepter
live-decline = Refuser
live-take-back-asked = Tu as demandé à annuler ton coup.
live-take-back-accepted = Tu as accepté. Les coups seront annulés quand ton ami recevra ta réponse.
live-take-back-declined = { $name } préfère continuer.
live-resign = Abandon
live-resign-question = Abandonner cette partie ?
live-resign-consequence = Ça compte comme une défaite.
live-resign-confirm = Oui, abandonner
live-keep-playing = Continuer à jouer
live-claim-win = Réclamer la victoire
live-claimed = Victoire réclamée après une semaine sans coup.
live-you-won = Tu as gagné
live-won = { $name } a gagné
live-you-resigned = Tu as abandonné.
live-resigned = { $name } a abandonné.
live-both-resigned = Tout le monde a abandonné en même temps.
live-rematch = Revanche
live-rematch-offered = Tu as proposé une revanche.
live-wants-rematch = { $name } veut une revanche.
live-react = Réagir
live-reaction =
    { $reaction ->
        [nice] 👏 Bien joué
        [oops] 🙈 Oups
        [wow] 😮 Waouh
       *[thanks] 🤝 Belle partie
    }
live-reacted = { $name } : { $words }

live-you-play =
    { $side ->
        [red] Tu as les rouges.
       *[yellow] Tu as les jaunes.
    }
live-nobody-yet =
    { $side ->
        [red] Tu as les rouges. Personne n’est encore là.
       *[yellow] Tu as les jaunes. Personne n’est encore là.
    }
live-friend-here =
    { $side ->
        [red] { $name } est là. Tu as les rouges.
       *[yellow] { $name } est là. Tu as les jaunes.
    }
live-friend-away =
    { $side ->
        [red] { $name } n’est pas là. Tu as les rouges.
       *[yellow] { $name } n’est pas là. Tu as les jaunes.
    }
live-link-move =
    { $side ->
        [red] Tu as les rouges. Joue ton coup, puis envoie-le par lien.
       *[yellow] Tu as les jaunes. Joue ton coup, puis envoie-le par lien.
    }
live-link-send = Envoie maintenant le lien pour que ton ami réponde.
live-link-tell = Envoie le lien pour prévenir.
live-friend-behind = { $name } n’a pas tous les coups. Ton lien les contient.
live-link-wait = Attends le lien de ton ami : il ouvre cette partie.
live-send-result = Envoie le lien pour prévenir ton ami.
send-move = Envoyer
live-move-message = À toi de jouer !
live-rematch-message = Une revanche ?
live-take-back-message = Je peux reprendre mon coup ?
live-news-message = Voici notre partie.
live-four-in-a-row = Quatre jetons alignés.

live-race-for-points = Le meilleur score gagne
live-race-to-tile = Le premier à { $tile }
live-no-racers-yet = Tu pourras commencer dès qu’une autre personne sera là.
live-first-move-starts = Le premier coup lance le chrono de toutes les personnes présentes.
live-has-started = La course est lancée, ton chrono aussi. Fonce !
live-rivals-board = { $name } joue sur la petite grille.
live-time-to-beat = { $name } a atteint la tuile en { $time }. Fais mieux !
live-still-racing = { $name } est encore en course.
live-others-finished = Les autres ont terminé.
live-race-waits = { $name } n’est pas là et n’a pas fini.
live-end-race = Finir la course
live-no-moves-left = Plus aucun coup
live-time-is-up = Temps écoulé
live-you-made-tile = Tu as atteint { $tile }
live-tile-in-time = { $tile } en { $time }.
live-by-points =
    { $points ->
        [0] Égalité de points.
        [one] Avec { $points } point d’écart.
       *[other] Avec { $points } points d’écart.
    }
live-tie = Égalité en tête
live-of-racers = sur { $count }
live-note-away = pas là
live-note-finished = a fini
live-note-resigned = abandon
live-note-cut-short = inachevé
live-race-message = On a fait la course avec les mêmes tuiles. Voici le résultat.

lesson-merging-1 = Glisse ou appuie sur une flèche : toutes les tuiles partent de ce côté. Deux tuiles égales qui se rencontrent fusionnent. Forme un 4 en un coup.
lesson-merging-1-done = C’est une fusion. Après chaque coup, une nouvelle tuile apparaît.
lesson-merging-2 = Les tuiles glissent sur les cases vides, jamais par-dessus une autre tuile. Forme un 16 en un coup.
lesson-merging-2-done = Le 2 séparait une paire de 8. Rien ne séparait l’autre paire.
lesson-merging-3 = Une tuile ne fusionne qu’une fois par coup. Forme un 16 en deux coups.
lesson-merging-3-done = Les 4 ont d’abord formé un 8, puis les 8 ont formé un 16.
lesson-merging-4 = Sur trois tuiles égales alignées, les deux plus proches du bord visé fusionnent. Forme un 16 en deux coups.
lesson-merging-4-done = Glisse vers le côté où tu veux la plus grosse tuile.
lesson-merging-5 = Ces 8 ne sont pas encore alignés. Aligne-les d’abord, et forme un 16 en deux coups.
lesson-merging-5-done = Les bons joueurs utilisent souvent un coup pour préparer le suivant.

lesson-corner-1 = Une grosse tuile gêne les petites, sauf dans un coin. Mets le 64 dans le coin marqué en un coup.
lesson-corner-1-done = N’importe quel coin convient, si tu t’y tiens. Ces leçons utilisent celui-ci.
lesson-corner-2 = Amène le 64 dans le coin marqué en deux coups.
lesson-corner-2-done = Gauche et Bas poussent vers ce coin. Ce seront tes coups principaux.
lesson-corner-3 = Maintenant, garde la grosse tuile à sa place. Forme un 32 en un coup, et laisse le 128 dans son coin.
lesson-corner-3-done = Droite forme aussi un 32, mais sort le 128 du coin.
lesson-corner-4 = La rangée du bas est pleine, mais une fusion y ouvre un trou. Forme un 32 en un coup, et garde le coin.
lesson-corner-4-done = Une rangée qui contient une paire peut glisser, même pleine.
lesson-corner-5 = Forme un 256 en un coup, et garde le coin.
lesson-corner-5-done = Fusionne toujours tes plus grosses tuiles vers le coin.

lesson-three-directions-1 = Tes grosses tuiles restent sur la rangée du bas : une direction est donc presque toujours mauvaise. Forme un 32 en un coup, et garde le coin.
lesson-three-directions-1-done = Haut fait la même fusion, mais soulève toute ta rangée du bas.
lesson-three-directions-2 = Ici, Gauche et Bas ne déplacent rien. Joue un coup qui laisse la rangée du bas telle quelle.
lesson-three-directions-2-done = La rangée du bas est pleine et sans paire : Droite ne peut pas la déplacer.
lesson-three-directions-3 = La colonne de gauche est pleine : aucun coup ne peut déplacer le 256. Joue un coup qui laisse la rangée du bas telle quelle.
lesson-three-directions-3-done = Haut soulèverait le 64 et le 32, et une nouvelle tuile pourrait apparaître dessous.
lesson-three-directions-4 = Trois directions suffisent pour presque tout. Forme un 64 en deux coups.
lesson-three-directions-4-done = Gauche ou Droite aligne une tuile, et Bas la fait tomber en place.
lesson-three-directions-5 = Parfois, Haut est le seul coup, et ça vient d’arriver. Reprends le coin en un coup.
lesson-three-directions-5-done = Après Haut, joue tout de suite Bas.

lesson-locked-row-1 = Une rangée pleine et sans paire ne peut pas glisser sur le côté : elle est verrouillée. Verrouille la rangée du bas en un coup.
lesson-locked-row-1-done = Tu peux maintenant jouer Droite sans perdre le coin.
lesson-locked-row-2 = La rangée du bas est verrouillée : les tuiles du dessus peuvent aller des deux côtés. Forme un 16 en deux coups.
lesson-locked-row-2-done = La rangée verrouillée n’a pas bougé pendant que tu alignais les 8.
lesson-locked-row-3 = Cette rangée est pleine, mais elle a une paire : elle n’est pas verrouillée. Verrouille-la en deux coups.
lesson-locked-row-3-done = Après une fusion dans la rangée du bas, bouche le trou dès que possible.
lesson-locked-row-4 = Le 16 du haut doit aller à droite, mais la rangée du bas glisserait aussi. Forme un 32 en trois coups.
lesson-locked-row-4-done = Verrouille d’abord, puis joue Droite.

lesson-chain-1 = Des tuiles rangées dans l’ordre font une chaîne : chaque fusion prépare la suivante. Forme un 256 en trois coups.
lesson-chain-1-done = Garde tes tuiles dans l’ordre, la plus grosse dans le coin.
lesson-chain-2 = Une chaîne démarre par le petit bout. Forme un 256 en quatre coups.
lesson-chain-2-done = Un seul 16 bien placé a fait fusionner toute la rangée.
lesson-chain-3 = Au bord, la chaîne tourne et repart sur la rangée suivante, comme un serpent. Forme un 128 en trois coups.
lesson-chain-3-done = Fusionne vers la gauche dans la rangée du bas, et vers la droite juste au-dessus.
lesson-chain-4 = Tu peux aussi entrer dans une chaîne par le milieu. Forme un 1024 en quatre coups.
lesson-chain-4-done = Cherche une tuile égale à une tuile de la chaîne, et amène-la au-dessus de sa jumelle.

lesson-buried-1 = Le 2 marqué est coincé entre de grosses tuiles et brise ta chaîne. Il ne peut s’en sortir qu’en grandissant. Fais-en un 4 en un coup.
lesson-buried-1-done = Nourris une tuile coincée tant que tu le peux. Les autres fusions attendront.
lesson-buried-2 = Amène un autre 4 au-dessus du 4 marqué, et fais-en un 8 en deux coups.
lesson-buried-2-done = Le 8 a servi de mur : il a arrêté le 4 pile au bon endroit.
lesson-buried-3 = Transforme le 4 marqué en 16 en deux coups.
lesson-buried-3-done = Une petite chaîne au-dessus d’une tuile coincée la libère vite.
lesson-buried-4 = Le 16 du bas est presque assez gros pour fusionner avec son voisin. Forme un 64 en trois coups.
lesson-buried-4-done = La rangée du bas est de nouveau en ordre.
lesson-buried-5 = Le mieux est de ne coincer aucune tuile. En un coup, aligne les deux 64, sans 8 coincé entre eux.
lesson-buried-5-done = Bas aurait fait tomber le 64 derrière le 8. Maintenant, les 64 sont prêts à fusionner.

lesson-corner-back-1 = Ton 256 a quitté le coin, mais celui-ci est encore vide. Il y a aussi des fusions tentantes. Reprends le coin en un coup.
lesson-corner-back-1-done = Reviens tout de suite, avant qu’une autre tuile prenne le coin.
lesson-corner-back-2 = Un 4 a pris le coin. Mais la rangée du 256 est verrouillée. Reprends le coin en deux coups.
lesson-corner-back-2-done = La rangée verrouillée a retenu le 256 pendant que le 4 s’en allait.
lesson-corner-back-3 = Une colonne aussi peut être verrouillée. Reprends le coin en deux coups, quitte à enfreindre une règle.
lesson-corner-back-3-done = Ici, Haut était le bon coup : la colonne pleine a retenu le 256 pendant que le 4 montait.
lesson-corner-back-4 = Si la tuile du coin ne veut pas partir, fais-en la plus grosse. Transforme-la en 256 en trois coups.
lesson-corner-back-4-done = Fais grandir la tuile qui gêne jusqu’à ce qu’elle puisse fusionner avec la grosse.
lesson-corner-back-5 = Rien n’est encore verrouillé. Mets d’abord le 256 dans une colonne pleine, et reprends le coin en trois coups.
lesson-corner-back-5-done = Il faut un peu de chance avec les nouvelles tuiles, mais ça vaut la peine d’essayer.

lesson-finish-1 = Voici la grille que tu vises. Forme le 2048 en quatre coups.
lesson-finish-1-done = Un 2048, c’est une longue chaîne fusionnée de bout en bout.
lesson-finish-2 = Vers la fin, la grille s’encombre, et un coup trop rapide peut te faire perdre. Joue un coup qui risque le moins de finir la partie.
lesson-finish-2-done = Gauche aurait mis fin à la partie 9 fois sur 10.
lesson-finish-3 = Survivre passe avant toutes les règles. Imagine chaque coup, avec une nouvelle tuile dans le trou qu’il laisse. Joue un coup qui risque le moins de finir la partie.
lesson-finish-3-done = Haut ne déplace que le petit 2. Les autres coups mettent fin à la partie 9 fois sur 10.

lesson-last-stretch = Les nouvelles tuiles arrivent maintenant au hasard, comme en vraie partie. Ta chaîne est presque prête. Termine-la et forme le 2048.
lesson-whole-way = Fais tout le chemin de 1024 à 2048. Il faut près de 500 coups, et ta grille est enregistrée si tu t’arrêtes.

lesson-nudge =
    { $idea ->
        [merging] Cherche deux tuiles égales, et un moyen de les aligner sans rien entre elles.
        [corner] Imagine où finit ta plus grosse tuile après chaque coup.
        [three-directions] Imagine l’effet de chaque coup sur la rangée du bas.
        [locked-row] Droite n’est sûr que si la rangée du bas est pleine et sans paire.
        [chain] Trouve la plus petite fusion qui déclenche les autres.
        [buried] Amène une tuile égale juste au-dessus de celle que tu veux faire grandir.
        [corner-back] Une rangée ou une colonne pleine et sans paire retient ses tuiles pendant que les autres glissent.
       *[finish] Essaie chaque coup dans ta tête, et cherche ce qui fusionnerait ensuite.
    }
lesson-nudge-last-merge = Les deux tuiles qu’il te faut sont alignées. Fusionne-les.
lesson-moves-left =
    { $moves ->
        [one] Encore { $moves } coup.
       *[other] Encore { $moves } coups.
    }
lesson-not-made =
    { $last ->
        [yes] Les tuiles marquées n’ont pas fusionné : tu n’as pas obtenu le { $tile }.
       *[no] Regarde où sont maintenant les tuiles marquées. Tu ne peux plus obtenir le { $tile } à temps.
    }
lesson-corner-given-up = C’est réussi, même si ta plus grosse tuile a quitté son coin. Dans une vraie partie, garde-la dans le coin si tu peux.
lesson-corner-taken = Ce coup a libéré le coin, et une nouvelle tuile l’a pris au { $tile }.
lesson-corner-missed = Une autre tuile est dans le coin, et le { $tile } ne peut pas y arriver à temps.
lesson-not-locked = La rangée du bas peut encore glisser. Il lui faut quatre tuiles, sans paire.

lesson-four-1 = Tu es Rouge. Pour gagner, il faut aligner quatre de tes jetons. Aligne quatre jetons en un coup.
lesson-four-1-done = Quatre jetons à l’horizontale. Cherche toujours ton propre alignement en premier.
lesson-four-2 = Une diagonale compte aussi, et c’est la plus facile à rater. Aligne quatre jetons en un coup.
lesson-four-2-done = Vérifie les deux diagonales avant chaque coup.
lesson-four-3 = Il ne manque qu’un jeton à Jaune pour en aligner quatre. C’est une menace. Bloque-la.
lesson-four-3-done = Une ligne avec un trou au milieu reste une menace.
lesson-four-4 = Ici aussi, Jaune a une menace. Trouve-la et bloque-la.
lesson-four-4-done = Après chaque coup de Jaune, demande-toi : peut-il gagner au prochain ?
lesson-four-5 = Jaune a trois jetons alignés. Regarde toute la grille avant de bloquer. Trouve la victoire la plus rapide.
lesson-four-5-done = Quand tu peux en aligner quatre, inutile de bloquer : tu gagnes avant.

lesson-centre-1 = Certaines cases font partie de plus de lignes que d’autres. Joue là où ton jeton entre dans le plus d’alignements.
lesson-centre-1-done = Dans le coin, il n’entrerait que dans 3 alignements.
lesson-centre-2 = Jaune a joué au-dessus de toi. Où ton prochain jeton entre-t-il dans le plus d’alignements ?
lesson-centre-2-done = Les cases au centre de la grille sont les meilleures de toutes.
lesson-centre-3 = Jaune a gâché un jeton sur le bord. Prends la meilleure case qui reste.
lesson-centre-3-done = Avec un jeu parfait, c’est le seul coup qui gagne.
lesson-centre-4 = Une ligne qui contient un jeton jaune ne te sert à rien. Trouve la case qui a le plus de lignes encore ouvertes.
lesson-centre-4-done = Pense au centre de la grille, pas seulement à la colonne du centre.
lesson-centre-5 = La hauteur compte aussi. Quelle case à ta portée a le plus de lignes encore ouvertes ?
lesson-centre-5-done = Une case à mi-hauteur peut valoir mieux que le bas de la colonne du centre.

lesson-double-threat-1 = Jaune peut bloquer une menace, mais pas deux. Aligne trois jetons avec les deux bouts libres, et gagne en deux coups.
lesson-double-threat-1-done = Trois jetons avec les deux bouts libres, c’est imparable.
lesson-double-threat-2 = Un jeton peut appartenir à deux lignes. Trouve la case qui crée deux menaces, et gagne en deux coups.
lesson-double-threat-2-done = Cherche la case où deux de tes lignes se croisent.
lesson-double-threat-3 = Gagne en deux coups. N’oublie pas les diagonales.
lesson-double-threat-3-done = Une menace était à la verticale, l’autre en diagonale.
lesson-double-threat-4 = Maintenant, tu es Jaune. Rouge a deux jetons sur la rangée du bas, avec de la place des deux côtés. Déjoue le piège.
lesson-double-threat-4-done = Ferme un bout tant qu’il n’y a que deux jetons. À trois, c’est trop tard.
lesson-double-threat-5 = Tu es de nouveau Rouge. Le prochain jeton de Jaune pourrait créer deux menaces à la fois. Empêche-le.
lesson-double-threat-5-done = Jaune visait la colonne 5. Prends la case où les lignes se croisent, ou casse l’une des deux.

lesson-under-1 = Jaune gagnerait sur la case marquée, mais ne peut pas encore l’atteindre. Joue un coup qui la laisse hors de portée.
lesson-under-1-done = Avant de lâcher un jeton, regarde la case juste au-dessus.
lesson-under-2 = Cette fois, rien n’est marqué. Il reste trois colonnes, et une seule est sûre.
lesson-under-2-done = La colonne 2 ou la colonne 6 aurait laissé Jaune gagner en jouant par-dessus.
lesson-under-3 = La case marquée est à toi : elle te ferait gagner. Joue un coup qui ne laisse pas Jaune la bloquer.
lesson-under-3-done = Garde ta case gagnante hors de portée, et laisse Jaune s’en inquiéter.
lesson-under-4 = Chacun a maintenant une case gagnante. Trouve le coup qui ne cède rien.
lesson-under-4-done = Tu n’as joué sous aucune des deux cases.
lesson-under-5 = Gagne en deux coups. Oblige Jaune à jouer sous une de tes cases gagnantes.
lesson-under-5-done = Jaune devait jouer, et tous ses coups perdaient.

lesson-stacked-1 = Tu as deux cases gagnantes l’une sur l’autre. Ici, il faut jouer dessous. Gagne en deux coups.
lesson-stacked-1-done = En bloquant la case du bas, Jaune t’a donné celle du haut.
lesson-stacked-2 = Un seul jeton peut créer deux cases gagnantes superposées. Trouve-le, et gagne en deux coups.
lesson-stacked-2-done = Deux lignes partent de ce jeton, l’une à l’horizontale, l’autre en diagonale.
lesson-stacked-3 = Les menaces superposées peuvent être plus haut. Crée-les, remplis la colonne jusqu’à elles et gagne en trois coups.
lesson-stacked-3-done = Des menaces superposées gagnent à toute hauteur, si l’adversaire n’a rien de plus rapide.
lesson-stacked-4 = Il ne manque qu’un jeton à Jaune pour superposer deux menaces. Empêche-le.
lesson-stacked-4-done = Jaune visait la colonne 2, pour avoir deux cases gagnantes en colonne 3.

lesson-forcing-1 = Une menace force la réponse : tu choisis donc où joue Jaune. Crée une menace, puis une double. Gagne en trois coups.
lesson-forcing-1-done = En bloquant, Jaune t’a offert la marche qu’il te fallait pour atteindre une case plus haute.
lesson-forcing-2 = Gagne en trois coups. Chaque coup doit être une menace.
lesson-forcing-2-done = Jaune n’a jamais eu le choix.
lesson-forcing-3 = Gagne en quatre coups. Avant de jouer, imagine chaque fois où Jaune va bloquer.
lesson-forcing-3-done = Deux menaces simples ont préparé des menaces superposées.
lesson-forcing-4 = Celui-ci est long : gagne en cinq coups, avec une menace à chaque fois. Commence à gauche.
lesson-forcing-4-done = Quand chaque réponse est forcée, tu peux voir très loin.

lesson-parity-1 = Compte les rangées depuis le bas. Quand la grille se remplit, Rouge a souvent les rangées 1, 3 et 5. Ta case est en rangée 3 : attends-la. Gagne en trois coups.
lesson-parity-1-done = Jaune n’avait plus d’autre coup et a dû jouer sous ta case.
lesson-parity-2 = Rouge a commencé et veut donc les rangées impaires. Deux coups te donneraient une case gagnante. Choisis le bon.
lesson-parity-2-done = Cette case est en rangée 3 et finit par gagner. La colonne 6 en crée une en rangée 2, et perd.
lesson-parity-3 = Maintenant, tu es Jaune. Tu joues en second : tu as donc souvent les rangées 2, 4 et 6. Attends ta case. Gagne en trois coups.
lesson-parity-3-done = Cette fois, c’est Rouge qui n’avait plus d’autre coup.
lesson-parity-4 = Tu es Jaune : tu veux donc les rangées paires. Deux coups te donneraient une case gagnante. Choisis le bon.
lesson-parity-4-done = Cette case est en rangée 4 et finit par gagner. La colonne 2 en crée une en rangée 5, et ne donne qu’un nul.
lesson-parity-5 = Tu es Jaune. Il ne manque qu’un jeton à Rouge pour avoir une case gagnante sur une rangée impaire. Empêche-le.
lesson-parity-5-done = Un jeton rouge à cet endroit aurait créé une case gagnante en rangée 3. Tu peux maintenant tenir le match nul.

lesson-opening-1 = Les ordinateurs ont résolu ce jeu, et un livre donne les meilleurs premiers coups. Tu as commencé au centre. Trouve les deux suivants.
lesson-opening-1-done = Tant que Jaune joue au-dessus de toi au centre, continue.
lesson-opening-2 = Jaune a joué juste à côté de toi. La réponse du livre est surprenante : regarde du côté où il y a plus de place.
lesson-opening-2-done = Va du côté libre, en laissant un trou. Ici, la colonne du centre ne donnerait qu’un nul.
lesson-opening-3 = Jaune a laissé un trou à côté de toi. Deux coups restent gagnants. Trouves-en un.
lesson-opening-3-done = Joue au-dessus de Jaune, ou dans la colonne symétrique, de l’autre côté.
lesson-opening-4 = Jaune a joué sur le bord, là où un jeton sert le moins. Ne laisse pas filer la victoire.
lesson-opening-4-done = Contre un coup sur le bord, cinq colonnes gagnent. Celle du centre est la plus rapide.
lesson-opening-5 = Maintenant, tu es Jaune. Rouge a commencé trop loin du centre, et une réponse gagne. Trouve-la.
lesson-opening-5-done = Joue juste à côté de ce jeton, du côté où il y a plus de place.

lesson-trainer = Entraînement aux ouvertures. Tu es Rouge, et les réponses de Jaune changent à chaque fois. Joue { $moves } coups sans laisser filer la victoire.
lesson-trainer-done = Rejoue pour découvrir d’autres réponses.
lesson-trainer-kept =
    { $left ->
        [0] Tu sors de l’ouverture en position gagnante.
        [one] Ta position reste gagnante. Encore { $left } coup.
       *[other] Ta position reste gagnante. Encore { $left } coups.
    }

lesson-nudge-wait = Tu as déjà une case gagnante sur la bonne rangée. Ne joue pas dessous.
lesson-one-threat = C’est une menace : { $rival } doit bloquer en colonne { $column }.
lesson-two-threats = Ça crée deux menaces, et { $rival } ne peut en bloquer qu’une.
lesson-stacked-threats = { $rival } doit bloquer, juste sous ton autre case gagnante.
lesson-most-fours =
    { $fours ->
        [one] Ce jeton peut entrer dans { $fours } alignement.
       *[other] Ce jeton peut entrer dans { $fours } alignements différents.
    }
lesson-few-fours =
    { $fours ->
        [one] Ce jeton ne peut entrer que dans { $fours } alignement. Une autre case en offre plus.
       *[other] Ce jeton ne peut entrer que dans { $fours } alignements différents. Une autre case en offre plus.
    }
lesson-book-verdict =
    { $draws ->
        [yes] Selon le livre, après la colonne { $column }, { $rival } peut tenir le match nul.
       *[no] Selon le livre, après la colonne { $column }, c’est { $rival } qui peut forcer le gain.
    }
