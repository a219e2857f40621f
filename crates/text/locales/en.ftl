## The frame

# The language's own name for itself, for the list in Settings.
boot-language-name = English
boot-unsupported = Fourfold needs JavaScript and WebAssembly, in Chrome 108, Firefox 121, Safari 16.4 or later.
boot-crash-title = Something went wrong
boot-crash = Fourfold could not go on. Your games are saved, and a reload brings them back.
boot-reload = Reload
boot-export = Export my games
boot-unreachable-title = No connection
boot-unreachable = Fourfold could not be loaded. Check your connection.
name-connect-four = Connect Four
name-twenty48 = 2048
title-home = Fourfold: Connect Four and 2048
title-page = { $page } · Fourfold
home-headline = Two classics, ready when you are
heading-review = { $game } review
heading-replay = { $game } replay
heading-drills = { $game } drills
heading-analysis = { $game } analysis
heading-live = { $game } with friends
heading-puzzle = Connect Four puzzle
heading-daily = Daily 2048
heading-calendar = Calendar
heading-past-games = Past games
heading-practice = Today’s practice
heading-learn = Learn
heading-not-found = Page not found
no-such-page = There is no page at this address.
go-to-the-games = Go to the games
menu = Menu
site-links = Pages
settings = Settings
open-or-import = Open or import
move-to-device = Move to another device
keyboard-shortcuts = Keyboard shortcuts
loading = Loading…
not-loaded = This could not be loaded. Check your connection.
retry = Retry
close = Close
dismiss = Dismiss
link = Link
link-copied = Link copied. Paste it into any chat.
copy-this-link = Copy this link
new-game = New game
undo = Undo
redo = Redo
hint = Hint
share = Share
review = Review
result = Result
play-again = Play again
options = Options
rules = Rules

## The engines

engine-downloading = Getting the engine, once: { $megabytes } MB
engine-download = Download
engine-unreachable = The engine could not be loaded. Check your connection.
engine-outdated = The engine has a newer version. Update the page to use it.
engine-stopped = The engine stopped unexpectedly.
engine-data-damaged = The engine’s data arrived damaged.
engine-illegal-game = This game breaks the rules.
engine-game-over = The game is over.
engine-unsupported = The engine cannot do that for this game.

## The boards

board = Board
cell-empty = empty
cell-disc =
    { $side ->
        [red] red
       *[yellow] yellow
    }{ $winning ->
        [yes] , winning
       *[no] { "" }
    }
column-button = Column { $column }
# The value is a word such as "Win", and the detail a few more, such as "in 5".
column-button-valued = Column { $column }, { $value } { $detail }
# The next seven stand above a column, so each has room for about six letters.
value-win = Win
value-loss = Loss
value-draw = Draw
value-in = in { $moves }
value-estimated =
    { $leaning ->
        [poor] Poor
        [good] Good
       *[even] Even
    }
value-estimate = estimate
said-took-back-column = Took back column { $column }.
said-column-full = Column { $column } is full.
said-dropped =
    { $side ->
        [red] Red
       *[yellow] Yellow
    } dropped in column { $column }, row { $row }.
said-empty-board =
    { $side ->
        [red] Empty board; Red starts.
       *[yellow] Empty board; Yellow starts.
    }
slide-button =
    { $direction ->
        [left] Slide Left
        [up] Slide Up
        [right] Slide Right
       *[down] Slide Down
    }
help-discs = Pick a column. Four in a line wins.
help-tiles = Swipe or use the arrow keys. Equal tiles join.

## Playing either game

replay = Replay
update = Update
update-ready = A new version is ready.
how-to-play = How to play
said-hint = Hint: { $hint }
status-you-win = You win!
help-bring-back = A new game. “Bring back” returns to the last one.
way-back-own = My game
way-back-replaced = Bring back
way-back-result = Restore result
help-restore-result = Undo counts as help. “Restore result” cancels it.
way-back-other = Other game
way-back-daily = Daily game

## Playing Connect Four

opponent = Opponent
# The next three share a row about 280 pixels wide.
opponent-here = Two players
opponent-computer = Computer
match-score = Match
match-draws =
    { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    }
player-you = You
player-friend = Friend
player-colour =
    { $side ->
        [red] Red
       *[yellow] Yellow
    }
level-name =
    { $level ->
        [rookie] Rookie
        [beginner] Beginner
        [casual] Casual
        [club] Club
        [expert] Expert
       *[perfect] Perfect
    }
# The characters who play the levels: a chick, a rabbit, a frog, a bear, a fox and an owl.
character-name =
    { $level ->
        [rookie] Pip
        [beginner] Clover
        [casual] Moss
        [club] Bruno
        [expert] Ember
       *[perfect] Sage
    }
level-line =
    { $level ->
        [rookie] For small children. Takes a four, but often forgets to block yours.
        [beginner] Plans nothing, and blocks your four about half the time.
        [casual] Looks one move ahead, and falls for two threats at once.
        [club] Sees simple traps, and sets some of its own.
        [expert] Plans far ahead, and seldom slips.
       *[perfect] Works the game out to its end, and guesses only if that takes too long.
    }
whom-to-play = Who do you want to play?
# The player's own wins against a level.
ladder-results = Won { $wins } of { $games }
status-your-turn = Your turn
status-friends-turn = Your friend’s turn
status-thinking = { $name } is thinking
status-name-to-move = { $name } to move
status-colour-to-move =
    { $side ->
        [red] Red to move
       *[yellow] Yellow to move
    }
status-you-are =
    { $side ->
        [red] You are Red
       *[yellow] You are Yellow
    }
status-name-wins = { $name } wins
status-friend-wins = Your friend wins
status-colour-wins =
    { $side ->
        [red] Red wins
       *[yellow] Yellow wins
    }
status-draw = Draw
help-threat = Watch out: three in a row. Block column { $column }.
help-threats = Watch out: a four can come in column { $others } or { $last }.
# The next three point at a cell, as a small child's hint.
picture-hint-win = Win here
picture-hint-block = Block here
picture-hint-try = Try here
said-picture-hint = Hint: { $words }, in column { $column }.
help-seeking-column = Looking for the best column…
help-valuing-columns = Working out each column…
help-estimate = Not solved in time: that move was an estimate.
help-link-move = Make your move, then send it as a link.
help-link-differs = A move here differs from your saved game. Playing on keeps both.
try-opponent = Try { $name }
result-you-beat = You beat { $name }!
result-won =
    { $helped ->
        [yes] Four in a row, with help.
       *[no] Four in a row.
    }
result-lost = Review shows why.
# The next three stand under the number of the game's moves.
result-moves =
    { $moves ->
        [one] move
       *[other] moves
    }
result-quickest =
    { $moves ->
        [one] move: the quickest win yet
       *[other] moves: the quickest win yet
    }
result-slower =
    { $moves ->
        [one] move; the record is { $quickest }
       *[other] moves; the record is { $quickest }
    }
# A figure, and the words under it: the player's wins against this opponent.
result-wins-of = { $wins } of { $games }
result-games-won = won by you
result-board-full = The board is full, and nobody made four.
result-resigned = The game ended early.

## Playing 2048

score = Score
best = Best
best-assisted = Best assisted
clock = Clock
moves-made =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
status-game-over = Game over
status-won-and-over = You win! Game over
aim-tile = Reach { $tile }
aim-daily = Daily { $day }
aim-to-beat = Score to beat: { $target }
aim-beaten = You beat { $target }!
help-daily = Everyone gets the same tiles on this date.
help-same-tiles = Everyone with this link gets the same tiles.
help-play-on = Play on to make this your game. Your last one is kept.
help-seeking-move = Looking for the best move…
# $made lists the tiles that the move made, such as "4, 16".
said-slide =
    { $direction ->
        [left] Left
        [up] Up
        [right] Right
       *[down] Down
    }{ $merged ->
        [yes] { " " }made { $made }
       *[no] { "" }
    }; new { $tile } at row { $row }, column { $column }.
said-took-back-slide =
    { $direction ->
        [left] Took back Left.
        [up] Took back Up.
        [right] Took back Right.
       *[down] Took back Down.
    }
said-nothing-slides = Nothing can slide that way.
said-new-board = A new board.
said-points = Score: { $points }.
autoplay = Autoplay
feat-goal = You made { $tile }!
feat-first-tile = Your first { $tile }!
feat-new-best = A new best!
feat-challenge = You have passed your friend’s score!
past-race =
    { $result ->
        [won] Won the race
        [lost] Lost the race
       *[drawn] Tied the race
    }
past-race-with =
    { $result ->
        [won] Won the race with { $name }
        [lost] Lost the race with { $name }
       *[drawn] Tied the race with { $name }
    }
result-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
result-above-best =
    { $assisted ->
        [yes] { $gap } above your assisted best
       *[no] { $gap } above your old best
    }
result-below-best =
    { $assisted ->
        [yes] { $gap } short of your assisted best
       *[no] { $gap } short of your best
    }
result-is-best =
    { $assisted ->
        [yes] Your best assisted score
       *[no] Your best score so far
    }
result-given-tiles = Given tiles set no best score
# A figure, and the words under it: a score's place among two or more games on that size of board.
result-place = No. { $place }
result-of-games =
    { $assisted ->
        [yes] of your { $games } assisted games
       *[no] of your { $games } games
    }
result-average = is your average
result-top-tile = Top tile
keep-going = Keep going
share-result = Share result
same-tiles-again = Same tiles
race = Race

## Standings: people who have played the same tiles

standings = Standings
standings-today = Today’s daily
standings-today-and-week = Today’s daily, and the week so far
standings-week = The past week, added up
standing-own = { $name } (you)
standing-assisted = assisted
standing-so-far = so far
standings-remove = Remove { $name }
standings-removed = { $name } is no longer in your standings.

## A game's options

size = Size
sounds = Sounds
invite-a-friend = Invite a friend
open-in-analysis = Open on the analysis board
level = Level
who-starts = Who starts
starter-name =
    { $starter ->
        [you] You
        [computer] The computer
       *[turns] Take turns
    }
name-of-player =
    { $side ->
        [red] Red’s name
       *[yellow] Yellow’s name
    }
warn-of-three = Warn of three in a row
show-column-values = Analysis: show each column’s result
# Under the two names, when one is changed after the pair has finished a game.
name-corrected = { $old } becomes { $new }, and keeps the score.
name-new-player = { $new } is another player, with a match of their own.
name-someone-else = No, someone else
name-same-person = No, the same person
new-match = New match
show-clock = Clock and move count
daily-game = Daily game
# A game against the clock.
sprint = Sprint

## How to play

rules-discs-aim = Take turns to drop a disc into a column. The first to make a line of four wins: across, upright or slanting. A full board is a draw.
rules-discs-input = Tap or click a column, or press its number. The arrow keys aim, and Enter or Space drops.
rules-discs-opponents = In Options, choose who you play: someone beside you, the computer, or a friend elsewhere.
rules-tiles-moves = Each move slides every tile as far as it can go. Two equal tiles that meet join into one, and its number is added to your score. Then a new 2 or, one time in ten, a 4 appears.
rules-tiles-aim = Make a 2048 tile to win (a smaller one on the smallest boards), and keep going if you like. The game is over when nothing can move.
rules-tiles-input = Swipe or drag, or use the arrow keys, WASD or HJKL.
rules-tiles-assisted = A game with an undo, a hint or autoplay in it is marked assisted, and has its own best score.
rules-learn = Take a lesson

## The home page

home-intro = No account, no adverts. Works offline.
home-pitch-discs = Four in a line wins
home-pitch-tiles = Slide the tiles, join the numbers
home-play-alone = Play alone
home-continue = Continue
home-unfinished =
    { $games ->
        [one] { $games } unfinished game
       *[other] { $games } unfinished games
    }
home-play-computer = Against the computer
home-play-friend = With a friend here
home-play-far-away = With a friend far away
today = Today
today-your-move = Your move
today-send-move = Send your move
today-link-game =
    { $moves ->
        [one] With a friend, after { $moves } move
       *[other] With a friend, after { $moves } moves
    }
today-practice =
    { $done ->
        [0] A few short exercises
       *[other] { $done } of { $tasks } done
    }
today-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
today-open-calendar = Open the calendar
today-no-streak = Play the daily 2048 to start a streak
today-tiles-new = The same tiles for everyone
today-tiles-begun =
    { $points ->
        [one] { $points } point so far
       *[other] { $points } points so far
    }
today-tiles-done =
    { $points ->
        [one] Done: { $points } point
       *[other] Done: { $points } points
    }{ $assisted ->
        [yes] , assisted
       *[no] { "" }
    }
today-puzzle = Daily puzzle
today-puzzle-new = Find the move in Connect Four
today-puzzle-solved = Solved
risk-heading = Keep your games safe
risk-about = This browser may clear your games if you stay away. Save a copy, or install Fourfold from the browser’s menu. On an iPhone or iPad, then import the copy in the app.
unreadable-export = Save a copy

## Links and storage

link-cannot-be-opened = This link cannot be opened. { $cause }.
# $losing says whether the small storage that stands in for the database has failed too.
storage-blocked =
    { $losing ->
        [yes] This browser blocks storage, so your games are not being kept after you close the page.
       *[no] This browser’s database is not working, so games are not being kept in it, and earlier ones cannot be shown.
    }
storage-full =
    { $losing ->
        [yes] Storage is full, so new moves are not being kept.
       *[no] Storage is full, so new moves are not being kept with your other games, and soon not at all.
    } Export, then delete some past games and empty the bin.
storage-no-settings = This browser refuses to store settings, so changes to them are not being kept.
storage-damaged =
    { $kind ->
        [setting] A setting
        [best] A best score
        [game] A saved game
        [moves] A saved game
        [current] A saved game
       *[other] Some saved progress
    } is damaged and cannot be read. It is left untouched, and changes to it are not being kept.
storage-newer =
    { $kind ->
        [setting] A setting
        [best] A best score
        [game] A saved game
        [moves] A saved game
        [current] A saved game
       *[other] Some saved progress
    } comes from a newer version and cannot be read. It is left untouched, and changes to it are not being kept.
storage-export = Export

## What is wrong with a link, a save or typed text. Each is a sentence without its full stop.

input-not-a-move = Move { $number } is “{ $found }”, which is not a move
input-move-after-end = Move { $number } comes after the game has ended
input-too-many-moves = A game can have at most 1,000,000 moves
input-two-values = The link gives two different values for { $name }
input-wanted-number = In the link, { $name } must be a whole number, not “{ $found }”
input-wanted-seed = In the link, { $name } must be a whole number from 0 to 18446744073709551615, not “{ $found }”
input-wanted-date = In the link, { $name } must be a date such as 2027-01-31, not “{ $found }”
input-wanted-id = In the link, { $name } must be a game’s id, not “{ $found }”
input-wanted-one-of = In the link, { $name } must be { $others } or { $last }, not “{ $found }”
input-missing = It has no { $name }
input-unknown-name = “{ $name }” means nothing in a link to this game
input-no-game = The link holds no game
input-unknown-game = There is no game called “{ $name }”
input-cursor-past-end = It says that more moves are played than it has

input-column-full = Move { $number } drops into column { $column }, which is full
input-column-off-board = Move { $number } drops into column { $column }, but the board has { $columns } columns
input-column-zero = Move { $number } is column 0, but columns count from 1
input-not-a-column = Move { $number } is “{ $found }”, which is not a column
input-number-among-letters = Move { $number } is the number { $found }, but the list names columns by letter
input-letter-among-numbers = Move { $number } is the letter { $found }, but the list names columns by number
input-wrong-row = Move { $number } is { $stated }, but that disc would land on { $lands }
input-list-too-long = That is too long to be a Connect Four game
input-word-in-list = “{ $found }” is not a column. Give only the moves
input-score-in-list = “{ $found }” looks like a score. Give only the moves
input-discs-size-unreadable = Write the size as columns x rows, such as 7x6
input-discs-size-out-of-range = A board has 4 to 9 columns and 4 to 7 rows, and 9 columns allow at most 6 rows

input-move-changes-nothing =
    Move { $number } is { $direction ->
        [left] Left
        [up] Up
        [right] Right
       *[down] Down
    }, which changes nothing
input-not-a-direction = Move { $number } is “{ $found }”, but moves are L, U, R and D
input-tiles-size = A board has 2 to 6 columns and rows, written as 5 or 4x3
input-cell-count = The number of cells, { $cells }, makes no square from 2×2 to 6×6. Write the board in rows
input-not-a-tile = Row { $row }, column { $column } holds { $value }, but tiles are 2, 4, 8, 16 and so on
input-tile-too-large = Row { $row }, column { $column } holds { $value }, which is more than any game can reach
input-no-tiles = The board has no tiles
input-uneven-rows = Row { $row } is { $cells } wide, but row 1 is { $first }. Write 0 for an empty cell
input-not-a-cell = Row { $row } holds “{ $found }”, which is not a tile
input-board-too-long = That is too long to be a 2048 board
input-size-disagrees = The size does not match the board
input-score-too-large = That score is more than any game can reach
input-daily-has-own-tiles = A daily game has its own seed and board
input-sprint-has-own-tiles = A sprint has its own seed and board
input-sprint-tile = A sprint needs a tile from 128 up that its board can reach
input-moves-twice = The link gives its moves twice
input-moves-without-seed = The link has moves, but no seed to play them on
input-packed-damaged = The link’s packed moves are damaged
input-packed-cut-short = The link was cut short, so some of its moves are missing
input-scores-damaged = The link’s scores are damaged or cut short. Ask for it again
input-tiles-damaged = The list of new tiles is damaged

## Connect Four: hints
## $side and $rival are names from c4-side. $you says whether $side is the reader, and $reader
## says which of the two is: side, rival or neither.

c4-side =
    { $side ->
        [red] Red
       *[yellow] Yellow
    }
c4-forced-win =
    { $you ->
        [yes] { $moves ->
            [one] You can win with your next move.
           *[other] You can force a win in { $moves } moves.
        }
       *[no] { $moves ->
            [one] { $side } can win with the next move.
           *[other] { $side } can force a win in { $moves } moves.
        }
    }
c4-level = Best play leads to a draw.
c4-hint-four = Column { $column } makes four in a row and wins.
c4-hint-blocks = Column { $column } blocks a four.
c4-hint-blocks-one = Column { $column } blocks one four, but there is another in column { $other }.
c4-hint-two-threats = Column { $column } makes two threats, and only one can be blocked.
c4-hint-threatens = Column { $column } threatens four, which forces a block in column { $block }.
c4-hint-later-threat = Column { $column } sets up a threat for later.
c4-hint-quickest = Column { $column } is the quickest way to win.
c4-hint-level = Column { $column } keeps the game even.
c4-hint-longest = Column { $column } holds out longest.
c4-hint-strongest = Column { $column } looks strongest.
c4-hint-estimate = This is an estimate, as the position was not solved in time.

## Games with friends, on the home page

live-game-with = { $game } with { $name }
live-game-with-a-friend = { $game } with a friend
live-invitation-open = Nobody has joined yet
live-waiting-for-friend = Waiting for a friend
live-not-sent = Not sent yet
live-answer-wanted = Waiting for your answer
live-see-result = See how it ended
live-race-is-on = The race is on

### Fetched on need

## 2048: hints. $way is a swipe-name, and $edge an edge-name. Tiles are the numbers on them.

swipe-name = { $direction ->
    [L] Left
    [U] Up
    [R] Right
   *[D] Down
}
edge-name = { $wall ->
    [L] left column
    [U] top row
    [R] right column
   *[D] bottom row
}
merit-only-move = { $way } is the only move.
merit-leaves-corner = { $forced ->
    [yes] { $way } is best. Every move takes your { $tile } out of its corner.
   *[no] { $way } takes your { $tile } out of its corner, but here staying is riskier.
}
merit-avoids-end = { $way } is safe from the next tile. Another move could end the game.
merit-takes-corner = { $way } puts your { $tile } in a corner.
merit-merges = { $way } joins two { $tile }s.
merit-merges-in-corner = { $way } joins two { $tile }s and keeps your { $top } in its corner.
merit-lines-up = { $way } gets two { $tile }s ready to join.
merit-lines-up-in-corner = { $way } gets two { $tile }s ready to join, and keeps your { $top } in its corner.
merit-locks-edge = { $way } fills the { $edge }, so it cannot slide away from the corner.
merit-keeps-corner = { $way } keeps your { $tile } in its corner.
merit-safest = { $way } leaves the board least likely to jam.
swipe-rating = { $rating ->
    [advised] best
    [as-good] as good
    [worse] worse
    [leaves-corner] loses corner
   *[much-worse] much worse
}
swipe-moves-nothing = no move
swipes-compared = How the moves compare
swipe-risk = { $percent ->
    [100] ends game
   *[other] { $percent }% risk
}

## 2048: the clock and autoplay

best-time = best { $time }
feat-time = { $tile } in { $time }. Your best is { $best }.
feat-best-time = { $tile } in { $time }, your quickest yet.
said-autoplay = Autoplay is running. Any key takes over.
autoplay-play = Play
autoplay-pause = Pause
autoplay-step = Step
autoplay-speed =
    { $speed ->
        [slow] Speed: Slow
        [steady] Speed: Steady
        [fast] Speed: Fast
       *[flat-out] Speed: Flat out
    }
autoplay-close = Close autoplay

## 2048: a sprint, which is a game to one tile against the clock. Times are such as 1:04.27.

sprint-aim = Sprint to { $tile }
sprint-time = Time
sprint-tile = Tile to make
sprint-help = The clock starts with your first move.
sprint-rules = The clock runs from your first move until you make the tile, even while the page is hidden. There is no undo, hint or autoplay. A run is among your past games once it has made 128.
sprint-restart = Restart
sprint-again = Run again
sprint-leave = Leave the sprint
sprint-finished = Finished!
sprint-made = { $tile } in { $time }
sprint-gap =
    { $way ->
        [ahead] { $gap } ahead of your best run
        [behind] { $gap } behind your best run
       *[level] Level with your best run
    }
said-split = { $tile } in { $time }.
said-split-gap = { $tile } in { $time }. { $gap }.
sprint-first-time = Your best time so far
sprint-new-best = A new best, by { $gap }
sprint-stuck = Stuck before { $tile }
sprint-given-up = Given up before { $tile }
sprint-helped = This run had help, so it sets no time.
message-sprint = A 2048 sprint on { $size }: I made { $tile } in { $time }. Can you beat that?

## Comparing scores, and messages for a chat

your-name = Your name
standings-lead =
    { $you ->
        [yes] You are winning by { $gap }.
       *[no] { $name } is winning by { $gap }.
    }
standings-place = No. { $place } of { $count }
challenge-won = You won by { $gap }!
# After a second try that scored less.
challenge-earlier-stands = Your { $points } stands
challenge-tied = You tied the challenge
challenge-lost = You lost by { $gap }
message-assisted = { $message } (assisted)
message-so-far = So far: { $message }
message-challenge =
    { $points ->
        [one] Same tiles as mine: can you beat { $points } point?
       *[other] Same tiles as mine: can you beat { $points } points?
    }
message-daily = Fourfold daily 2048, { $day }
message-score =
    { $points ->
        [one] { $points } point, highest tile { $tile }
       *[other] { $points } points, highest tile { $tile }
    }
message-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }

## Settings

language = Language
language-of-browser = As in the browser
language-failed = That language could not be fetched. Check your connection.
theme = Theme
theme-name =
    { $theme ->
        [light] Light
        [dark] Dark
       *[system] System
    }
animation-speed = Animation speed
animation-speed-name =
    { $speed ->
        [slow] Slow
        [fast] Fast
        [instant] Instant
       *[normal] Normal
    }
haptics = Haptics
single-key-shortcuts = Single-key shortcuts
export-everything = Export everything
small-print = Your games are kept on this device. 2048 was created by Gabriele Cirulli. Connect Four is a trademark of Hasbro.

## Moving to another device

move-here-heading = On this device
move-here = All your games and progress go into one file. They stay here too.
move-send = Send the file
move-save = Save the file
move-there-heading = On the other device
move-there = Open { $address } and choose “Open or import”, then “Import a file”. The games are added to any that are there.

## Keyboard shortcuts

keys-digits = 1 to 9
keys-drop-in-column = Drop in that column
keys-aim = Aim
keys-enter = Enter, Space
keys-drop = Drop
keys-arrows = Arrows, WASD, HJKL
keys-slide = Slide
keys-restart = Restart a sprint
keys-steps = ← →, Home, End
keys-step = Step through the game
keys-escape = Esc
keys-back = Back to the game
keys-everywhere = Everywhere
keys-undo = Ctrl or ⌘ + Z
keys-redo = Ctrl + Y, ⌘ + Shift + Z
keys-this-list = This list
keys-can-be-off = Letters, digits and ? can be turned off in Settings.

## Offline use

offline-fetch = Get everything for offline use
offline-fetch-size = Get everything for offline use ({ $megabytes } MB)
offline-fetching = Getting everything for offline use…
offline-whole = Everything is on this device, and works offline.
offline-failed = Not everything could be fetched. Check your connection.
offline-impossible = This browser cannot keep the site for offline use at this address.

## The calendar

calendar-streak =
    { $days ->
        [0] Play the daily 2048 on its day to start a streak. Earlier days can be played too.
        [one] You have played the daily 2048 for { $days } day. Come back tomorrow to make it a run.
       *[other] You have played the daily 2048 for { $days } days running.
    }
calendar-streak-open =
    { $days ->
        [one] Your streak is { $days } day.
       *[other] Your streak is { $days } days.
    } Play today’s 2048 to keep it going.
calendar-earlier = Earlier month
calendar-later = Later month
calendar-day =
    { $date }{ $played ->
        [yes] , 2048 played
       *[no] { "" }
    }{ $solved ->
        [yes] , puzzle solved
       *[no] { "" }
    }

## Past games

past-show = Show
past-tab-games = Past games
past-tab-records = Records
past-tab-bin = Bin
past-kept-here = Your games are kept on this device only.
past-export = Export to a file
past-filter-game = Game
past-all-games = All games
past-filter-result = Result
past-filter =
    { $only ->
        [unfinished] Unfinished
        [finished] Finished
        [won] Won
       *[any] Any result
    }
past-none-found = None of your games is like that. Choose another filter.
past-show-more = Show more
past-no-games = No games yet
past-no-games-about = Your games are kept here, to go on with, replay or review.
past-play = Play { $game }
past-resume = Resume
past-review = Review
past-replay = Replay
past-share = Share
past-delete = Delete
past-more = More
past-select = Select
past-delete-ticked =
    { $games ->
        [one] Delete { $games } game
       *[other] Delete { $games } games
    }
# Deletes every game that the filters show.
past-delete-all = Delete all { $games }
past-damaged = That game is damaged and cannot be opened. It is left untouched.
past-deleted =
    { $games ->
        [one] Game deleted.
       *[other] { $games } games deleted.
    }
past-undo = Undo
past-your-move = Your move

past-bin-empty = The bin is empty
past-bin-about =
    { $days ->
        [one] A deleted game can be restored for { $days } day.
       *[other] A deleted game can be restored for { $days } days.
    } It still counts for your records and your streak, even after that.
past-days-left =
    { $days ->
        [one] { $days } day left
       *[other] { $days } days left
    }
past-restore = Restore
past-restored =
    { $games ->
        [one] Game restored.
       *[other] { $games } games restored.
    }
past-not-restored =
    { $games ->
        [one] { $games } game could not be restored, because it has been erased for good.
       *[other] { $games } games could not be restored, because they have been erased for good.
    }
past-empty-bin = Empty the bin
past-empty-bin-confirm =
    { $games ->
        [one] Erase this game to make room?
       *[other] Erase these { $games } games to make room?
    } This cannot be undone.
past-keep-them = Cancel
past-erase = Erase for good

unreadable-items =
    { $items ->
        [one] { $items } saved item cannot be read.
       *[other] { $items } saved items cannot be read.
    } An export holds a copy of everything, as it is stored.
unreadable-clear = Clear what cannot be read
unreadable-confirm = Check that your export was saved first. What is cleared cannot be brought back.
unreadable-clear-for-good = Clear for good

## A past game of Connect Four

past-unfinished =
    { $moves ->
        [one] Unfinished after { $moves } move
       *[other] Unfinished after { $moves } moves
    }
past-drawn = Drawn
past-won-by =
    { $moves ->
        [one] { $name } won in { $moves } move
       *[other] { $name } won in { $moves } moves
    }
past-against =
    { $result ->
        [won]
            { $moves ->
                [one] Beat { $name } in { $moves } move
               *[other] Beat { $name } in { $moves } moves
            }
        [lost]
            { $moves ->
                [one] Lost to { $name } in { $moves } move
               *[other] Lost to { $name } in { $moves } moves
            }
       *[drawn] Drew with { $name }
    }
past-against-friend =
    { $result ->
        [won]
            { $moves ->
                [one] You won in { $moves } move
               *[other] You won in { $moves } moves
            }
        [lost]
            { $moves ->
                [one] You lost in { $moves } move
               *[other] You lost in { $moves } moves
            }
       *[drawn] Drawn
    }
past-two-players = Connect Four { $size }, two players
past-named-players = Connect Four { $size }, { $red } and { $yellow }
past-computer = Connect Four { $size }, against { $name }
past-played-on = Connect Four { $size }, against { $name } from move { $number }
past-with-friend = Connect Four { $size }, with a friend
past-with-name = Connect Four { $size }, with { $name }
past-helped = Helped
past-one-helped = { $name } had help
past-resigned = Ended early

## A past game of 2048

past-points =
    { $over ->
        [yes]
            { $points ->
                [one] { $points } point
               *[other] { $points } points
            }
       *[no]
            { $points ->
                [one] { $points } point, unfinished
               *[other] { $points } points, unfinished
            }
    }
past-tiles = 2048 on { $size }, top tile { $tile }
past-daily = Daily { $day }
past-daily-again = Another try at { $day }
past-challenge =
    { $result ->
        [won] Beat the challenge of { $target }
        [drawn] Tied the challenge of { $target }
        [lost] Short of the challenge of { $target }
       *[open] { $target } to beat
    }
past-assisted = Assisted

## Records

records-connect-four = Connect Four { $size }
records-ladder = Against the computer
records-two-players = Two players
records-friends = With friends elsewhere
records-played = Played
records-won = Won
records-lost = Lost
records-red-won = Red won
records-yellow-won = Yellow won
records-quickest-win = Quickest win
records-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
records-not-played = Not played yet
records-tally = Won { $won } · Drew { $drawn } · Lost { $lost }
records-helped-wins =
    { $wins ->
        [one] { $wins } win with help
       *[other] { $wins } wins with help
    }
records-beaten = Beaten
records-play = Play
records-2048 =
    { $assisted ->
        [yes] 2048 on { $size }, assisted
       *[no] 2048 on { $size }
    }
records-best-score = Best score
records-highest-tile = Highest tile
records-average = Average
records-no-tiles-yet = Play a game to its end, and your average, your tiles and your trend appear here.
records-play-2048 = Play 2048
records-reached =
    { $games ->
        [one] Tiles reached in { $games } finished game
       *[other] Tiles reached in { $games } finished games
    }
records-share = { $percent }%
records-trend-heading = Trend
records-trend =
    { $way ->
        [up] You are improving: your last { $games } games average { $latest }, up from { $before }.
        [down] Your last { $games } games average { $latest }, down from { $before }.
       *[level] You are steady: your last { $games } games average { $latest }, after { $before }.
    }
records-chart = Score in your last { $games } finished games
records-chart-game = Game
records-best-times = Your quickest time to each tile
records-sprints = Your best sprints

## Importing. A reason for refusing is a sentence without its full stop.

import-refused = { $cause }. Nothing was changed.
import-too-large = That export is larger than 200 MB, the most that can be imported
import-cut-short = That is not a whole Fourfold export: it was cut short
import-not-json = That is not a whole Fourfold export: it is garbled at line { $line }, character { $column }
import-wrong-field = That is not a whole Fourfold export: something is missing or of the wrong kind at line { $line }, character { $column }
import-other-format = That is not a Fourfold export
import-newer = That export comes from a newer version of Fourfold. Update, then try again
import-bad-game = Game { $number } in that export cannot be read. { $cause }
import-damaged-game = Game { $number } in that export lacks a part, or has one of the wrong kind
import-bad-value = Game { $number } in that export has an impossible value for { $name }: “{ $found }”
import-two-values = Game { $number } in that export has two different values for { $name }
import-impossible-date = Game { $number } in that export has an impossible date
import-bad-record =
    { $kind ->
        [drill] A drill in that export has no answer, or lacks another part
        [best] A best score in that export is not a whole number
       *[other] “{ $key }” in that export cannot be read
    }
import-blocked = This browser blocks storage, so there is nowhere to import to
import-full = Storage is full. Delete some past games and empty the bin, then try again
import-nothing-new = Every game in that export was already here.
import-only-records = Every game in that export was already here. Its records and progress were added.
import-games =
    { $games ->
        [one] Imported { $games } game.
       *[other] Imported { $games } games.
    }
import-games-and-drills =
    Imported { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $drills ->
        [one] { $drills } drill
       *[other] { $drills } drills
    }.
import-erased =
    { $games ->
        [one] { $games } game that you erased here was left out.
       *[other] { $games } games that you erased here were left out.
    }
import-restore-erased = Import anyway
import-not-written =
    { $items ->
        [one] The browser refused to store the last { $items } item.
       *[other] The browser refused to store the last { $items } items, which are the oldest.
    } Keep the file. To bring in the rest, delete some games, empty the bin, and import it again.
import-unreadable =
    { $items ->
        [one] { $items } item could not be read and stayed in the file.
       *[other] { $items } items could not be read and stayed in the file.
    }

## The Open box, and what it has read.

open-field = Paste a link, Connect Four moves (4453), a board or a replay, or drop a file here
open-button = Open
open-choose-file = Import a file
open-file-name = From the file “{ $name }”
open-others =
    { $fit ->
        [yes] { $readings ->
            [one] It can also be read like this:
           *[other] It can also be read in these ways:
        }
       *[no] { $readings ->
            [one] You can open this instead:
           *[other] You can open one of these instead:
        }
    }
open-importing = Importing
open-problem = { $cause }.
open-discs =
    { $moves ->
        [one] Connect Four, { $moves } move
       *[other] Connect Four, { $moves } moves
    }
open-discs-sized =
    { $moves ->
        [one] Connect Four, { $moves } move on { $columns }×{ $rows }
       *[other] Connect Four, { $moves } moves on { $columns }×{ $rows }
    }
open-to-move =
    { $side ->
        [red] Red to move
       *[yellow] Yellow to move
    }
open-won =
    { $side ->
        [red] Red has won
       *[yellow] Yellow has won
    }
open-drawn = A draw
open-from-zero = With columns counted from 0
open-from-drawing = One order of moves that reaches the drawing
open-sign-is =
    { $side ->
        [red] “{ $sign }” is Red
       *[yellow] “{ $sign }” is Yellow
    }
open-upside-down = With the drawing turned upside down
open-tiles-board =
    { $points ->
        [0] 2048, { $size } board
        [one] 2048, { $size } board, { $points } point
       *[other] 2048, { $size } board, { $points } points
    }
open-tiles-game =
    { $moves ->
        [one] 2048, { $moves } move,
       *[other] 2048, { $moves } moves,
    } { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
open-exponents = With its numbers as exponents: 1 is the tile 2, and 3 is 8
open-given-tiles = Its new tiles are given, so it never counts for a best score
open-page = The page “{ $page }”
open-export =
    { $games ->
        [0] A Fourfold export with no games
        [one] A Fourfold export with { $games } game
       *[other] A Fourfold export with { $games } games
    }
open-export-merges = It is added to what is here. Nothing is removed
open-passed-over = Passed over: “{ $part }”
open-passed-over-more =
    { $parts ->
        [one] And { $parts } more line
       *[other] And { $parts } more lines
    }

## Why a pasted text cannot be opened. Each is a sentence without its last full stop.

open-nothing = There is nothing to open. Paste a link, a list of moves or a board
open-too-large = That is larger than 20 MB, the most that can be opened
open-unreadable-file = That file could not be read
open-too-long = That is too long to be a board or a list of moves, and it is no link, replay or export
open-unknown-json = That is JSON, but neither a Fourfold export nor a save from a 2048 app that Fourfold knows
open-no-moves = That holds no moves and no tiles
open-several-games =
    { $games ->
        [2] This is two games, one on each line. Open one at a time
       *[other] This is { $games } games, one on each line. Open one at a time
    }
open-gaps = That has empty cells, so it is not a list of moves, but its rows do not make a whole board either
open-numbering = The moves are numbered, but “{ $found }” stands where number { $expected } should
open-uneven-row = Row { $row } of the list has a move missing, or one too many
open-no-number = The moves are numbered, but number { $expected } is missing
open-out-of-turn = Move { $number } is by “{ $mover }”, but two players must take turns
open-third-mover = Move { $number } is by “{ $mover }”, but it is the turn of “{ $expected }”
open-ragged-drawing =
    Row { $row } of the drawing has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but the others have { $usual }
open-not-a-disc = Row { $row } of the drawing holds “{ $found }”, which is neither player’s disc nor an empty cell
open-drawing-size = The drawing is { $columns }×{ $rows }, but a board has 4 to 9 columns and 4 to 7 rows, and 9 columns allow at most 6 rows
open-broken-game-state = That is not a whole 2048 gameState. Copy all of it, from the first brace to the last
open-broken-final-board = That is not a whole export from andstatus’s 2048. Copy all of it, from the first brace to the last
open-replay-digit = “{ $found }” cannot be part of a 2048verse replay. Open the file just as 2048verse saved it, under the same name
open-replay-cut-short = That 2048verse replay is cut short
open-replay-tile = New tile { $number } of that 2048verse replay is not a 2 or a 4 on an empty cell

## Why no game can reach a drawn Connect Four position.

diagram-floating = A disc in column { $column } is floating, with an empty cell below it
diagram-too-many =
    { $side ->
        [red] Red has too many discs: { $discs } to Yellow’s { $others }. The players take turns
       *[yellow] Yellow has too many discs: { $discs } to Red’s { $others }. The players take turns
    }
diagram-other-began =
    { $side ->
        [red] Red has one disc more, so Red must have moved first
       *[yellow] Yellow has one disc more, so Yellow must have moved first
    }
diagram-both-have-four = Both players have four in a row, but a game ends at the first
diagram-won-earlier =
    { $side ->
        [red] Red had four in a row before the last disc fell, so the game would have ended sooner
       *[yellow] Yellow had four in a row before the last disc fell, so the game would have ended sooner
    }
diagram-no-order = No order of moves, taken in turns, stacks the discs like this
diagram-gave-up = No order of moves was found for this board in { $positions } tries, though there may be one

## Moves and positions, on any study page

study-side =
    { $side ->
        [red] Red
       *[yellow] Yellow
    }
study-drop =
    { $side ->
        [red] Red, column { $column }
       *[yellow] Yellow, column { $column }
    }
# Goes into a sentence such as "Play column 4."
study-column = column { $column }
study-direction =
    { $direction ->
        [L] Left
        [U] Up
        [R] Right
       *[D] Down
    }
study-four-made =
    { $side ->
        [red] Red has won.
       *[yellow] Yellow has won.
    }
study-board-full = The board is full, so it is a draw.
study-no-move-left = No move is left.
study-find-column =
    { $side ->
        [red] Find a better column for Red.
       *[yellow] Find a better column for Yellow.
    }
study-find-direction = Find a better direction.
study-move = Move { $number }: { $name }
study-moves = Moves
study-start = Start
study-previous = Previous
study-next = Next
study-end = End
study-thinking = Working out the moves…
study-try-again = Try again
study-analyse = Analyse
study-lesson = Lesson: { $idea }
study-go-to-game = Go to the game

## The titles of the lessons

connect-four-idea =
    { $idea ->
        [four] Making and blocking four
        [centre] The centre
        [double-threat] Two threats at once
        [under] The cell not to play under
        [stacked] Stacked threats
        [forcing] Forcing sequences
        [parity] Odd and even rows
       *[opening] The first moves
    }
twenty48-idea =
    { $idea ->
        [merging] Merging
        [corner] The corner
        [three-directions] Three directions
        [locked-row] Locking a row
        [chain] The chain
        [buried] Freeing a buried tile
        [corner-back] Getting the corner back
       *[finish] From 1024 to 2048
    }

## The viewer

review-no-game = Choose Review in a game, or in the list of past games.
review-no-moves = This game has no moves yet, so there is nothing to review.
review-waiting = Looking at every move…
review-judging = Judging the moves
review-the-start = The start
review-show-line = Show the line
review-try-others = Try other moves
review-back = Back to the game
review-retry-heading = Move { $number } again
review-key-moments = Key moments
review-turning-point = Turning point
review-drills =
    { $count ->
        [one] Practise { $count } drill
       *[other] Practise { $count } drills
    }
# What the chart counts along its foot, and the name of its slider.
review-move = Move
review-move-of = Move { $number } of { $moves }.
story-play-out = Play it out
viewer-analysis = Analysis
viewer-play = Play
viewer-pause = Pause
viewer-speed = Speed
viewer-speed-name =
    { $speed ->
        [slow] Slow
        [normal] Normal
        [fast] Fast
       *[fastest] Fastest
    }
# On a button that changes the speed. $speed is a viewer-speed-name.
viewer-speed-now = Speed: { $speed }
viewer-score = Score: { $score }.
viewer-time =
    { $exact ->
        [yes] Time: { $time }.
       *[no] Time: about { $time }.
    }
# $played and $better are "column 4" or "Left". The board marks both.
viewer-error = Played: { $played }. Better: { $better }.
viewer-good-move = Played: { $played }, a good move.
viewer-find-better = Find a better move

## The opening explorer: a table with a row for each column of Connect Four

explorer-caption =
    { $games ->
        [one] What you played here, in { $games } recent game
       *[other] What you played here, in { $games } recent games
    }
explorer-move = Column
explorer-value = With best play
explorer-chosen = Chosen
explorer-won = Won
explorer-drawn = Drawn
explorer-lost = Lost

## Exercises and drills

exercise-right = That is the move
exercise-go-on = Now find the next one.
exercise-wrong = Not that one
exercise-checking = Working out what follows…
exercise-shown = Answer shown
# $name is "column 4" or "Left".
exercise-answer-was = The move to find was { $name }.
exercise-show-answer = Show answer
exercise-try-alone = Now you try
exercise-hint-cells = Look at the marked cells.
exercise-hint-move = Play { $name }.
# $sentence is in English: it was stored by an early release.
drill-in-the-game = In the game: { $sentence }
drill-returns =
    { $days ->
        [one] This drill comes back in { $days } day.
       *[other] This drill comes back in { $days } days.
    }
drill-solved = This drill is solved for good.
drills-none = No drills are due. Your errors in the games that you review become drills.
practice-heading = { $number } of { $tasks }: { $title }
practice-drill = From your own game
practice-puzzle = A puzzle
practice-finish = Finish
practice-finished =
    { $daily ->
        [yes] Done for today
       *[no] Round finished
    }
practice-result = You got { $unaided } of { $tasks } at the first try.
practice-past-lessons = No drills are due. Try an endgame.
practice-tomorrow = There will be a new round tomorrow.
practice-play = Play { $game }

## The viewer with the engine’s values

analysis-damaged-link = This link cannot be opened. Its branches do not fit its game.
analysis-edit = Edit
analysis-play-on = Play on
analysis-open = Import
analysis-lines = Lines
analysis-main-line = Main line
analysis-branch = From move { $number }: { $moves }
analysis-promote = Make this the main line
analysis-cut = Delete from this move
analysis-deleted = The moves were deleted.
analysis-replaced = This position took the place of another.
analysis-bring-back = Bring back
analysis-most-branches = A game can have at most { $most } branches. Delete one to make room.
analysis-save = Save to Past games
analysis-saved = Saved to Past games.
analysis-play-on-title = Play on against the computer
analysis-your-side = You play
analysis-level = Level
analysis-start-game = Start
analysis-by-hand = Place each new tile myself
analysis-place-tile = Tap the cell where the new tile came.
analysis-new-tile = New tile

## The editor

editor-damaged-link = This link cannot be opened. Its drawing does not fit a board.
editor-cells = Cells
editor-disc =
    { $disc ->
        [red] Column { $column }, row { $row }: red
        [yellow] Column { $column }, row { $row }: yellow
       *[empty] Column { $column }, row { $row }: empty
    }
editor-tile =
    { $empty ->
        [yes] Row { $row }, column { $column }: empty
       *[no] Row { $row }, column { $column }: { $tile }
    }
editor-place = Place
editor-erase = Erase
editor-first = Who began
editor-size-name = { $columns }×{ $rows }
editor-to-move =
    { $side ->
        [red] Red to move. Choose a colour, then tap the cells.
       *[yellow] Yellow to move. Choose a colour, then tap the cells.
    }
editor-tiles-help = Choose a tile, then tap the cells.
# $why is a sentence with no full stop.
editor-impossible = { $why }.
editor-cancel = Cancel
editor-clear = Clear
editor-done = Analyse

## Playing on from a 2048 board

trial-heading = Make a { $tile } from here
trial-help = Giving up or taking a hint counts as a miss.
trial-hinted = With a hint, this try counts as a miss.
trial-reached = You made the { $tile }!
trial-jammed = No move is left
trial-rate =
    { $tries ->
        [one] You have made it in { $successes } of { $tries } try: { $percent }%.
       *[other] You have made it in { $successes } of { $tries } tries: { $percent }%.
    }
trial-engine-rate =
    { $games ->
        [one] The engine made it in { $percent }% of { $games } try.
       *[other] The engine made it in { $percent }% of { $games } tries.
    }
trial-give-up = Give up
trial-carry-on = Bring back that try
trial-goal = Goal
trial-back = Back to the analysis

## Connect Four: the titles of errors

c4-title-missed-four = Missed four
c4-title-missed-block = Missed block
c4-title-played-under = Under a winning cell
c4-title-spent-threat = Wasted threat
c4-title-allowed =
    { $idea ->
        [double-threat] Double threat allowed
        [stacked] Stacked threats allowed
        [forcing] Run of threats allowed
        [deep] Hidden trap
       *[other] Lasting threat allowed
    }
c4-title-missed-win =
    { $idea ->
        [double-threat] Missed double threat
        [stacked] Missed stacked threats
        [forcing] Missed run of threats
        [deep] Hidden win
       *[other] Missed waiting win
    }
c4-title-opening = Weak opening move
c4-title-unexplained = Hidden error

## Connect Four: why a move was an error

c4-makes-four =
    { $you ->
        [yes] You play column { $column } and make four.
       *[no] { $side } plays column { $column } and makes four.
    }
c4-played-under =
    { $reader ->
        [side] You played column { $played }, right under a cell that gives { $rival } four. That lets { $rival } play on top and win.
        [rival] { $side } played column { $played }, right under a cell that gives you four. That lets you play on top and win.
       *[neither] { $side } played column { $played }, right under a cell that gives { $rival } four. That lets { $rival } play on top and win.
    }
c4-spent-threat =
    { $reader ->
        [side] You played column { $played }, right under the cell that you need for four. That lets { $rival } play on top and block it.
        [rival] { $side } played column { $played }, right under the cell that { $side } needs for four. That lets you play on top and block it.
       *[neither] { $side } played column { $played }, right under the cell that { $side } needs for four. That lets { $rival } play on top and block it.
    }
c4-allowed-at-once =
    { $reader ->
        [side] { $rival } played column { $played }, which lets you set a trap by playing column { $first }.
        [rival] You played column { $played }, which lets { $side } set a trap by playing column { $first }.
       *[neither] { $rival } played column { $played }, which lets { $side } set a trap by playing column { $first }.
    }
c4-allowed-forcing =
    { $reader ->
        [side] { $rival } played column { $played }, which lets you start a run of threats with column { $first }. { $rival } has to keep blocking.
        [rival] You played column { $played }, which lets { $side } start a run of threats with column { $first }. You have to keep blocking.
       *[neither] { $rival } played column { $played }, which lets { $side } start a run of threats with column { $first }. { $rival } has to keep blocking.
    }
c4-allowed-in-time =
    { $reader ->
        [side] { $rival } played column { $played }, which lets you force a win.
        [rival] You played column { $played }, which lets { $side } force a win.
       *[neither] { $rival } played column { $played }, which lets { $side } force a win.
    }
c4-sets-trap = It sets a trap.
c4-starts-forcing =
    { $you ->
        [yes] It starts a run of threats, and you have to keep blocking.
       *[no] It starts a run of threats, and { $side } has to keep blocking.
    }
c4-best-line =
    { $turns ->
        [one] In the best line, where both sides play their best, the trap comes one turn later.
       *[other] In the best line, where both sides play their best, the trap comes { $turns } turns later.
    }
c4-trap-double =
    { $reader ->
        [side] Then you can make four in column { $left } or column { $right }, and { $rival } can block only one.
        [rival] Then { $side } can make four in column { $left } or column { $right }, and you can block only one.
       *[neither] Then { $side } can make four in column { $left } or column { $right }, and { $rival } can block only one.
    }
c4-trap-stacked =
    { $reader ->
        [side] Then you have two winning cells in column { $column }, one on top of the other. If { $rival } blocks the lower one, you win on the upper one.
        [rival] Then { $side } has two winning cells in column { $column }, one on top of the other. If you block the lower one, { $side } wins on the upper one.
       *[neither] Then { $side } has two winning cells in column { $column }, one on top of the other. If { $rival } blocks the lower one, { $side } wins on the upper one.
    }
c4-trap-no-safe-move =
    { $reader ->
        [side] Then you can make four in the marked cell of column { $column } as soon as the cell under it is filled. { $rival } runs out of safe moves and ends up filling it.
        [rival] Then { $side } can make four in the marked cell of column { $column } as soon as the cell under it is filled. You run out of safe moves and end up filling it.
       *[neither] Then { $side } can make four in the marked cell of column { $column } as soon as the cell under it is filled. { $rival } runs out of safe moves and ends up filling it.
    }
c4-own-row =
    { $odd ->
        [yes] The cell is an odd number of places up, and as the board fills, such cells usually go to whoever went first.
       *[no] The cell is an even number of places up, and as the board fills, such cells usually go to whoever went second.
    }

## Connect Four: a whole game

c4-headline-won =
    { $you ->
        [yes] You won in { $moves } moves
       *[no] { $side } won in { $moves } moves
    }
c4-headline-drawn = A draw
c4-headline-unfinished =
    { $moves ->
        [one] No four after { $moves } move
       *[other] No four after { $moves } moves
    }
c4-card-decided =
    { $lost ->
        [yes] The slip to avoid: move { $number }
       *[no] What decided it: move { $number }
    }
c4-card-ending =
    { $ending ->
        [won] How you won
        [lost-from-start] Lost from the start
        [lost] How it ended
        [drawn] Why it was a draw
       *[unfinished] Where the game stands
    }
c4-card-habit = A habit, as on move { $number }
c4-card-best =
    { $you ->
        [yes] Your best move: move { $number }
       *[no] { $side }’s best move: move { $number }
    }
c4-caption-after = After column { $column }
c4-caption-reply = Column { $column }, then { $reply }
c4-caption-on-top = Column { $column }, and a reply on top
c4-caption-later = Column { $column }, then { $moves } imagined discs
c4-caption-move = After move { $number }
c4-caption-end = The last position
c4-dots = Dots show who gets each cell.
c4-plan-task =
    { $side ->
        [red] You are Red.
       *[yellow] You are Yellow.
    } { $spares ->
        [yes] Answer each move on top. If it takes a cell with no dot, take another such cell.
       *[no] Answer each move on top.
    }
c4-plan-left = You have left the plan. Undo goes back to it.
# A claim about a move, then one of the c4-sight messages. Neither has a full stop of its own.
c4-because = { $claim }: { $sight }.
c4-next-time = { $claim }; next time, { $rule }.
c4-because-next-time = { $claim }: { $sight }; next time, { $rule }.
c4-rule =
    { $rule ->
        [missed-block] check for enemy threes first
        [missed-four] check for a win first
        [under] check the cell above first
        [allowed-trap] watch for double threats
        [missed-trap] look for double threats
        [wide] start near the middle
        [cut] take cells their lines need
       *[wait] make threes they cannot block yet
    }
c4-played-ignores = Column { $column } ignores a threat
c4-played-opens = Column { $column } lets { $rival } play on top
c4-played-allows = Column { $column } lets { $rival } play column { $reply }
c4-played-allows-run = Column { $column } allows a run of threats
c4-played-allows-trap = Column { $column } lets { $rival } build this trap
c4-played-opens-four = Column { $column } opens the cell above
c4-played-allows-four = Column { $column } loses slowly
c4-played-wide = Column { $column } is too far from the middle, which gives { $rival } time to build this four.
c4-played-off-centre = Column { $column } is too far from the middle, where a disc can join more fours.
c4-better-in-time = With perfect play, column { $column } wins, for instance with this four
c4-played-loses =
    { $trap ->
        [yes] Column { $column } lets { $rival } build this trap.
       *[no] Column { $column } lets { $rival } make this four.
    }
c4-played-wastes = Column { $column } lets { $rival } play on top and block this four.
c4-played-too-deep =
    { $lost ->
        [yes] Column { $column } loses in the long run.
       *[no] Column { $column } lets the win go.
    }
c4-better-achieves =
    { $result ->
        [four] Column { $column } wins instead
        [trap] Column { $column } wins with this trap
        [run] Column { $column } wins by a run of threats
        [win] Column { $column } wins
        [draw] Column { $column } draws
        [safe] Column { $column } is safe
        [lost] In theory lost since move { $since }, but column { $column } lasts longer
        [lost-already] Already lost in theory, but column { $column } lasts longer
       *[longer] Column { $column } lasts longer
    }
c4-better-how =
    { $how ->
        [first] { $claim }, getting there first
        [blocks] { $claim }, blocking that line
        [blocks-later] { $claim }, blocking it later
        [out-of-reach] { $claim }, keeping the ring out of reach
        [more-fours] { $claim }, as a disc there can join more fours
       *[threat] { $claim }, threatening this four first
    }
c4-sight-four-next =
    { $you ->
        [yes] you could make four in the ring
       *[no] { $side } could make four in the ring
    }
c4-sight-four-made = it makes this four at once
c4-sight-double = both rings make four, and only one can be blocked
c4-sight-stacked = both rings make four, and blocking one opens the other
c4-sight-no-safe-move =
    { $you ->
        [yes] you must play under a ring, which opens this four
       *[no] { $side } must play under a ring, which opens this four
    }
# With $spares, a few moves are answered in another column.
c4-sight-plan =
    { $reader ->
        [side] { $spares ->
            [yes] you then mostly copy { $rival }’s column until { $rival } must play below a ring, opening this four
           *[no] you then copy { $rival }’s column until { $rival } must play below a ring, opening this four
        }
        [rival] { $spares ->
            [yes] { $side } then mostly copies your column until you must play below a ring, opening this four
           *[no] { $side } then copies your column until you must play below a ring, opening this four
        }
       *[neither] { $spares ->
            [yes] { $side } then mostly copies { $rival }’s column until { $rival } must play below a ring, opening this four
           *[no] { $side } then copies { $rival }’s column until { $rival } must play below a ring, opening this four
        }
    }
c4-sight-taken = it blocks a four (line) that { $rival } could build
c4-sight-threat =
    { $now ->
        [yes] it threatens this four, forcing a block
       *[no] it leaves this four waiting for later
    }
c4-sight-too-deep = that shows only much later
c4-finish-trap =
    { $you ->
        [yes] Your disc in column { $column } left no way out
       *[no] { $side }’s disc in column { $column } left no way out
    }
c4-finish-left-open =
    { $you ->
        [yes] You played column { $column } and overlooked this
       *[no] { $side } played column { $column } and overlooked this
    }
c4-lost-from-start =
    { $started ->
        [yes] { $rival } went first, and perfect play from there always wins.
       *[no] On this board, perfect play always wins for { $rival }, going second.
    }
c4-defence-held = The defence held for { $moves } moves
c4-no-error-proved = No deciding error could be proved.
c4-drawn-full = The board filled up with no four in a row.
c4-drawn-since =
    { $number ->
        [0] Neither side could ever force a win.
       *[other] After move { $number }, neither side could force a win.
    }
c4-unfinished = Nobody has four in a row yet.
c4-unfinished-unsolved = It is too early to say who can win.
c4-habit-times =
    { $twice ->
        [yes] Twice
       *[no] { $times } times
    }
# $often is c4-habit-times.
c4-habit =
    { $slip ->
        [missed-block] { $often }, a threat of four (line) went unblocked. Before each move, check where the other side could make four.
        [missed-four] { $often }, a four (line) was there for the taking. Before each move, check whether one disc wins at once.
        [under] { $often }, a disc went right under a winning cell (line). Before dropping one, look at the cell above it.
        [allowed-trap] { $often }, a move allowed a trap (lines). Before each move, check where the other side could make two threats at once.
        [missed-trap] { $often }, a winning trap (lines) went unplayed. Look for a disc that makes two threats at once, or forces a block first.
       *[wide] { $often }, an early disc (crossed) went too far to the side. Start near the middle, where a disc can join more fours.
    }
c4-best-trap =
    { $run ->
        [yes] Column { $column } began a winning run of threats
       *[no] Column { $column } set a trap
    }
c4-best-kept =
    { $alone ->
        [yes] { $win ->
            [yes] Only column { $column } kept the win
           *[no] Only column { $column } avoided a loss
        }
       *[no] { $win ->
            [yes] Column { $column } was one of two winning moves
           *[no] Column { $column } was one of two moves that avoided a loss
        }
    }

## Connect Four: how a position stands

c4-standing-won =
    { $you ->
        [yes] You have won.
       *[no] { $side } has won.
    }
c4-standing-drawn = The game is drawn.
c4-standing-forced =
    { $you ->
        [yes] You can force a win.
       *[no] { $side } can force a win.
    }
c4-standing-looks-even = Not solved in time. As an estimate, the game looks even.
c4-standing-looks-ahead =
    { $you ->
        [yes] Not solved in time. As an estimate, you are ahead.
       *[no] Not solved in time. As an estimate, { $side } is ahead.
    }
c4-axis-title = Who can force a win
c4-axis-side =
    { $you ->
        [yes] You
       *[no] { $side }
    }
c4-axis-draw = Draw

## Connect Four: exercises

c4-nudge-attack =
    { $idea ->
        [four] You can make four right now.
        [centre] Put your disc where it can be part of many fours.
        [double-threat] Look for a way to threaten four in two places at once.
        [under] Make the other side play under a cell that gives you four.
        [stacked] Look for two winning cells, one on top of the other.
        [forcing] Make one threat after another, so that every reply has to be a block.
        [parity] You need a winning cell on the right row. Then wait for the other side to run out of safe moves.
       *[opening] Look for a move that builds your own lines and spoils the other side’s.
    }
c4-nudge-defend =
    { $idea ->
        [four] { $side } is about to make four.
        [double-threat] { $side } wants to threaten four in two places at once.
        [stacked] { $side } wants two winning cells, one on top of the other.
        [forcing] { $side } wants to start a run of threats that you would have to keep blocking.
        [parity] { $side } wants you to run out of safe moves. Work out who would get each row.
       *[under] Look at the cell just above each move. Whose four would it make?
    }
c4-merit-stays-clear = Column { $column } stays out from under { $rival }’s winning cell.
c4-merit-keeps-threat = Column { $column } keeps your winning cell out of reach, so it cannot be blocked yet.
c4-merit-wins = Column { $column } wins.
c4-merit-lasts = Column { $column } stops { $rival }’s quick win, and holds out longer.
c4-merit-holds = After column { $column }, { $rival } cannot force a win.
c4-merit-book = Column { $column } is a good opening move.
c4-objection-reply =
    { $blocks ->
        [yes] { $rival } blocks in column { $column }.
       *[no] { $rival } answers in column { $column }.
    }
c4-objection-win =
    { $kept ->
        [yes] You can still win, but there was a quicker way.
       *[no] Now you can no longer force a win.
    }
c4-objection-few-fours = Another column gives your disc more ways to be part of a four than the { $few } in column { $played }.
c4-objection-not-in-book = Column { $played } is not one of the good opening moves here.
c4-objection-weaker = There is a stronger move than column { $played }.

## Connect Four puzzles. $side is the player's colour, and $rival the other.

puzzle-no-such-number = There is no such puzzle. They are numbered from 1 to { $last }
puzzle-none-of-theme = There is no puzzle of that kind
puzzle-not-yet = That day has not come yet, so its puzzle is still a secret
puzzle-link-fault = { $cause }.
puzzle-today = Today’s puzzle
puzzle-of-day = Puzzle for { $date }
puzzle-numbered = Puzzle { $number }
puzzle-task-win = { $side } to play and win in { $moves }.
puzzle-task-hold = { $side } to play. Only one move does not lose.
puzzle-won-by =
    { $idea ->
        [double-threat] The idea was a double threat: two ways to make four, when { $rival } can block only one.
        [stacked] The idea was stacked threats: when { $rival } blocks the lower cell, you win on the one above.
        [forcing] The idea was a forcing sequence: { $rival } has to keep blocking until your trap is ready.
        [parity] The idea was odd and even rows: with your winning cell on the right row, { $rival } runs out of safe moves first.
       *[under] The idea was the cell not to play under: { $rival } is left with nowhere else to go.
    }
puzzle-held-off =
    { $idea ->
        [double-threat] The danger was a double threat: { $rival } wanted two ways to make four at once.
        [stacked] The danger was stacked threats: { $rival } wanted two winning cells, one on top of the other.
        [forcing] The danger was a forcing sequence: { $rival } wanted to keep you blocking until a trap was ready.
        [parity] The danger was odd and even rows: { $rival } wanted you to run out of safe moves first.
       *[under] The danger was the cell not to play under: a disc below it hands { $rival } a four.
    }
puzzle-next = Next puzzle
puzzle-already-solved = You have solved this one.
puzzle-shared =
    { $unaided ->
        [yes] I solved Fourfold’s puzzle for { $date } at the first try. Can you?
       *[no] I solved Fourfold’s puzzle for { $date }. Can you?
    }

## The puzzle rating

puzzle-rating-change =
    { $way ->
        [up] Your rating goes up by { $points }.
        [down] Your rating goes down by { $points }.
       *[level] Your rating stays as it was.
    }
puzzle-your-rating = Your rating: { $rating }
puzzle-rating-title = Your puzzle rating
puzzle-figures =
    { $provisional ->
        [yes] Rating so far: { $rating }. Solved: { $solved }. This puzzle: about { $puzzle }.
       *[no] Rating: { $rating }. Solved: { $solved }. This puzzle: about { $puzzle }.
    }
puzzle-chart-title = Your rating after each puzzle
puzzle-chart-counted = Puzzle
puzzle-ideas = Practise one idea
puzzle-idea-results =
    { $tried ->
        [0] Not tried yet
       *[other] { $weakest ->
            [yes] { $unaided } of { $tried } at the first try: your weakest
           *[no] { $unaided } of { $tried } at the first try
        }
    }
puzzle-rating-explained = Only your first try at a puzzle counts, and a solve with a hint counts half. Each puzzle’s rating is an estimate, from how often the computer’s levels solve it.

## 2048: what a move does wrong

flaw-title = { $flaw ->
    [risks-end] Game put at risk
    [leaves-corner] Corner left
    [misses-corner] Corner missed
    [forces-swipe] Bad swipe forced
    [risks-corner] Corner put at risk
    [lifts-tile] Big tile lifted
    [blocks-tile] Small tile in the way
    [buries-tile] Small tile buried
    [misses-merge] Merge missed
    [splits-pair] Pair kept apart
    [breaks-chain] Chain broken
    [loosens-edge] Edge left loose
    [risks-jam] Jam risked
    [scatters] Big tiles scattered
    [crowds] Board crowded
   *[none] Weaker move
}
flaw-risks-end = { $percent ->
    [100] { $way } ends the game, whatever tile comes.
   *[other] After { $way }, the next tile ends the game { $percent }% of the time.
}
flaw-leaves-corner = { $gap ->
    [yes] { $way } pulls your { $tile } out of its corner, because the { $edge } is not full.
   *[no] { $way } pulls your { $tile } out of its corner, because two tiles in the { $edge } join.
}
flaw-misses-corner = { $way } passes up a chance to get your biggest tile, the { $tile }, into a corner.
flaw-forces-swipe = After { $way }, there is a { $percent }% risk that your only move is { $forbidden }, which pulls tiles off the { $edge }.
flaw-risks-corner = After { $way }, there is a { $percent }% risk that the next two tiles force your { $tile } out of its corner.
flaw-lifts-tile = { $way } pulls your { $tile } off the { $edge }, and a new tile can take its place.
flaw-blocks-tile = { $way } leaves a small { $small } stuck behind your { $big }, where it is hard to reach.
flaw-buries-tile = { $way } leaves a small { $tile } buried among much bigger tiles, with nothing to join.
flaw-misses-merge = { $way } moves two { $tile }s apart, when you could have joined them.
flaw-splits-pair = { $way } leaves your { $tile }s apart, where no swipe can join them.
flaw-breaks-chain = { $way } leaves your { $tile } away from your { $double }, so the two cannot join when the { $tile } doubles.
flaw-loosens-edge = { $way } leaves the { $edge } free to slide, so your next swipe along it can lose the corner.
flaw-risks-jam = { $percent ->
    [100] After { $way }, the board jams within { $tiles } moves, however well you play.
   *[other] After { $way }, the board jams within { $tiles } moves { $percent }% of the time, however well you play.
}
flaw-scatters = { $way } leaves your biggest tiles spread out, which makes them hard to join.
flaw-crowds = { $free ->
    [one] { $way } leaves only one cell free.
   *[other] { $way } leaves only { $free } cells free.
}
flaw-unseen = { $way } does no harm that shows at once, but the board is more likely to jam later.

## 2048: what the better move does instead

good-move-title = Well played
# Said on cards and after a drill. $next is a swipe-name, and $double is twice $tile.
remedy = { $remedy ->
    [keeps-corner] { $way } keeps the { $tile } in its corner, where it cannot get between tiles that need to join.
    [takes-corner] { $way } puts the { $tile } in a corner, where it cannot get between tiles that need to join.
    [keeps-on-edge] { $way } keeps the { $tile } in the { $edge } with the biggest tile, so they stay together.
    [leaves-swipe] { $way } leaves room to swipe { $next } next, so the { $tile } can stay in its corner.
    [frees] { $way } gives the { $tile } a way out, so it can still join and free its cell.
    [makes] { $way } joins a pair to make the { $tile }, which frees a cell for new tiles.
    [lines-up] { $way } lines up two { $tile }s, so the next swipe can join them and free a cell.
    [links] { $way } leaves the { $tile } beside the { $double }, so one more { $tile } can start a run of merges.
    [locks] { $way } leaves the { $edge } full, so its tiles stay put while the others slide past.
    [leaves-pair] { $way } leaves two { $tile }s ready to join, so the next swipe can make room.
   *[leaves-opening] { $way } leaves a gap beside the { $tile }, so a new tile there may join it.
}

## 2048: what a line of play shows

outcome-ended = With these tiles, no move is left.
outcome-corner-taken = A new tile can land in the corner and keep your { $tile } out.
outcome-forced = With this new tile, { $forbidden } is the only move.
outcome-corner-lost = With these tiles, every move takes your { $tile } out of its corner.

## 2048: a first hint in a drill, which names no move

nudge = { $habit ->
    [leaving-corner] Look at your biggest tile. Which swipes leave it where it is?
    [staying-out-of-corner] Can your biggest tile reach a corner?
    [forcing-swipes] Picture the board after your swipe. Will you still have a safe swipe?
    [loose-edge] Look at the edge that holds your biggest tile. Can you have it full?
    [burying-tiles] Watch the small tiles next to your big ones. Keep them within reach.
    [breaking-chain] Keep your big tiles side by side, in order of size.
    [missing-merges] Look for two equal tiles that you can join, now or on the next move.
    [crowding] The board is nearly full. Which swipe leaves a merge for next time?
   *[none] Which swipe keeps your big tiles together and makes room?
}

## 2048: the review

judged-on-standard-board = Moves are judged on the 4×4 board only. You can still step through this game.
score-and-top-tile = { $score ->
    [one] { $score } point, top tile { $tile }
   *[other] { $score } points, top tile { $tile }
}
# A card's words are at most two sentences and 35 words, and name only tiles that its pictures hold.
card-error-title = { $over ->
    [yes] What cost the { $goal }: move { $number }
   *[no] The move to learn from: move { $number }
}
card-caption-chance = { $way }: ≈{ $percent }% chance of { $goal }
# For a board that shows more than the swipe: its new tile, or $more further moves with theirs.
card-caption-line = { $more ->
    [0] { $way } + new tile
    [one] { $way } + { $more } move
   *[other] { $way } + { $more } moves
}
card-caption-line-chance = { $more ->
    [one] { $way }: ≈{ $percent }%, then { $more } more move
   *[other] { $way }: ≈{ $percent }%, then { $more } more moves
}
card-caption-after = After { $way }
card-caption-move = After move { $number }
card-caption-last = { $over ->
    [yes] The last board
   *[no] The board now
}
# Comes before a remedy. $other is the flaw's second tile, and $forced is a swipe-name.
card-harm = { $flaw ->
    [risks-end] After { $way }, one new tile (ringed) can jam the board: full, with nothing to join.
    [leaves-corner] { $way } pulled the { $tile } out of its corner, where a new tile can take its place.
    [misses-corner] After { $way }, the { $tile } is away from the corners, in the way of smaller tiles.
    [forces-swipe] After { $way }, a new tile (ringed) can leave only { $forced }, which pulls the { $tile } off the { $edge }.
    [risks-corner] After { $way }, a new tile (ringed) can leave only swipes that pull the { $tile } from its corner.
    [lifts-tile] { $way } pulled the { $tile } off the { $edge }, where a new tile can take its place.
    [stays-buried] After { $way }, the { $tile } is still walled in by bigger tiles, with nothing to join.
    [buries-tile] After { $way }, the { $tile } is walled in by bigger tiles, with nothing to join.
    [misses-merge] { $way } pulled two { $tile }s apart, so both still take up room.
    [splits-pair] After { $way }, two { $tile }s are apart, and no swipe can join them.
    [breaks-chain] After { $way }, the { $tile } is cut off from the { $other }, which it must reach once it has doubled.
    [loosens-edge] After { $way }, the { $edge } is free to slide, which can drag the biggest tile from its corner.
   *[risks-jam] After { $way }, a few new tiles (the last is ringed) can jam the board: full, with nothing to join.
}
card-clog-title = What cost the { $goal }: { $clog ->
    [pair-apart] big tiles kept apart
    [out-of-corner] the { $tile } was not in a corner
    [chain-broken] big tiles out of order
    [shut-in] trapped small tiles
   *[no-pairs] no room left
}
card-clog = { $clog ->
    [pair-apart] The board filled up before the two { $tile }s could meet on the way to { $goal }. Keep the big tiles side by side along one edge, with the biggest in a corner.
    [out-of-corner] Away from the corners, the { $tile } was in the way of smaller tiles as the board filled up. Keep the biggest in one corner, and build the next beside it.
    [chain-broken] The board filled up with the { $tile } cut off from the { $top }, instead of growing beside it. Build the second biggest tile right beside the biggest, along one edge.
    [shut-in] Each ringed tile was trapped by bigger ones, which left too little room to build { $goal }. Join a trapped tile before building on, and keep small tiles on the open side.
   *[no-pairs] The { $top } held its corner, but the board filled up with no equal tiles side by side. When it is nearly full, pick the swipe that leaves a pair to join next.
}
card-win-title = How the { $tile } was made: move { $number }
card-win = The ringed tiles add up to { $tile }, and were kept close enough to join. { $moves ->
    [1] One more swipe did it.
   *[other] They came together in the next { $moves } moves.
}
card-open-title = On the way to { $goal }
card-open = { $cornered ->
    [yes] The { $tile } is in a corner, out of the way of smaller tiles. Keep it there, and build the next biggest tile beside it.
   *[no] The { $tile } is the biggest tile so far. Move it into a corner and keep it there, so that smaller tiles have room to join.
}
# $habit is a habit-name.
card-habit-title = { $times ->
    [one] { $habit }: once in this game
   *[other] { $habit }: { $times } times in this game
}
# Comes before card-habit-advice. $better is a swipe-name.
card-habit-example = On move { $number }, { $flaw ->
    [leaves-corner] { $way } let a new tile take the corner from the { $tile }, and { $better } would not have.
    [misses-corner] { $better } would have put the { $tile } in a corner, and { $way } did not.
    [forces-swipe] { $way } risked a new tile (ringed) forcing { $forced }, dislodging the { $tile }; { $better } is safer.
    [risks-corner] { $way } risked a new tile (ringed) forcing the { $tile } out next; { $better } is safer.
    [lifts-tile] { $way } took the { $tile } off the { $edge }, letting a new tile in; { $better } does not.
    [stays-buried] the { $tile } stays walled in after { $way }, but has a way out after { $better }.
    [buries-tile] the { $tile } is walled in after { $way }, but has a way out after { $better }.
    [misses-merge] { $way } parted two { $tile }s that { $better } joins into the { $other }.
    [splits-pair] { $way } kept two { $tile }s apart, while { $better } lines them up.
    [breaks-chain] { $way } kept the { $tile } away from the { $other }; { $better } has them side by side.
    [loosens-edge] the { $edge } is loose after { $way }, but full and steady after { $better }.
   *[risks-jam] { $way } risked a new tile (ringed) jamming the board; { $better } leaves room to go on.
}
card-habit-advice = { $habit ->
    [leaving-corner] Before each swipe, check that the biggest tile will stay put.
    [staying-out-of-corner] Pick one corner for the biggest tile, and bring it back at once.
    [forcing-swipes] Before packing tiles into a solid block, check that a safe swipe will remain.
    [loose-edge] Fill the edge with the biggest tile first, so that it cannot slide.
    [burying-tiles] Keep small tiles on the open side of the board, where they can join.
    [breaking-chain] Keep big tiles in order of size, so each merge feeds the next.
    [missing-merges] Before each swipe, see which way brings equal tiles together.
   *[crowding] On a nearly full board, pick the swipe that leaves something to join.
}
card-best-title = { $you ->
    [yes] Your best move: move { $number }
   *[no] The best move: move { $number }
}
# Comes after a remedy.
card-best-chances = Chance of the next big tile: { $better }%, against { $worse }% for the second-best swipe.
figure-percent = { $percent }%
next-tile-chart = Chance of the next big tile
next-tile-standing = The chance of { $goal } from here is about { $percent }%.
next-tile-stuck = No move is left.
# The next three stand on a move's button, which has room for about eight characters.
chance-about = ≈{ $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%
chance-standard-only = Chances are worked out on the 4×4 board only.
# Under those buttons, in two lines at most. $exact says how many of the chances are solved.
chance-legend =
    { $exact ->
        [all] Chance of { $goal }: exact, with best play.
        [some] { $engine ->
            [yes] Chance of { $goal }: exact with best play, or an estimate (≈) for the engine’s play.
           *[no] Chance of { $goal }: exact with best play, or an estimate (≈) for a player who often reaches { $level }.
        }
       *[none] { $engine ->
            [yes] Chance of { $goal }: an estimate for the engine’s play.
           *[no] Chance of { $goal }: an estimate for a player who often reaches { $level }.
        }
    }

## 2048: habits in the records

habits-heading = Your 2048 habits
habits-counting = Looking through your recent games…
habits-no-games = Finish a 4×4 game, and the slips that cost you most will show here.
habits-none-found = { $games ->
    [one] No habit cost you anything in your last game.
   *[other] No habit cost you anything in your last { $games } games.
}
habits-found = { $trends ->
    [yes] Your slips in your last { $games } games, and how the later half compares with the earlier.
   *[no] { $games ->
        [one] Your slips in your last game. After four games, you will see which are getting rarer.
       *[other] Your slips in your last { $games } games. After four, you will see which are getting rarer.
    }
}
habit-name = { $habit ->
    [leaving-corner] Leaving the corner
    [staying-out-of-corner] Not taking a corner
    [forcing-swipes] Running out of safe swipes
    [loose-edge] Leaving the edge loose
    [burying-tiles] Burying small tiles
    [breaking-chain] Breaking the chain
    [missing-merges] Missing merges
   *[crowding] Risking a jam
}
habit-frequency = { $moves ->
    [one] On every move
   *[other] Once in { $moves } moves
}
habit-trend = { $trend ->
    [rarer] Getting rarer
    [commoner] More often
   *[steady] No clear change
}
habits-lesson = Lesson: { $lesson }

## The Learn page. A step has a title, and a short line with it.

learn-lessons = Lessons
learn-practice = More
learn-start = Start
learn-continue = Continue
learn-exercises =
    { $count ->
        [one] { $count } exercise
       *[other] { $count } exercises
    }
learn-solved-of = { $solved } of { $length } solved
learn-finished = Finished
learn-first-in-course = Begin here.
learn-at-your-level = Going by your games, this is the place to start.
learn-for-errors =
    { $count ->
        [one] It would have helped with { $count } error in your recent games.
       *[other] It would have helped with { $count } errors in your recent games.
    }
learn-analysis = Analysis board
learn-explorer = Openings and analysis
learn-daily-puzzle = Daily puzzle
learn-puzzles = Rated puzzles
learn-puzzles-rated = Rating { $rating }
learn-by-length = Puzzles by length
learn-win-in = Win in { $moves }
learn-puzzles-solved =
    { $count ->
        [0] None solved
       *[other] { $count } solved
    }
learn-road = Road to 2048
learn-road-stage = From { $from } to { $goal }
learn-road-rate = { $percent }%: { $successes } of { $tries }
learn-road-engine = Engine { $percent }%
learn-road-onward = On to 32768
learn-road-practise = Practise the { $goal } endgame
learn-road-formations = Formation
learn-road-formation =
    { $formation ->
        [snake] The snake
       *[perimeter] Perimeter defence
    }
learn-road-task =
    { $formation ->
        [snake] Keep the big tiles in their snake, and build at its tail.
       *[perimeter] Keep the six biggest in their block, and build round it.
    }
learn-road-unknown = This link names a start that Road to 2048 does not have. It has 256, 512 and 1024, and from 2048 to 16384 the formations “perimeter” and “snake”.

## In a lesson

lesson-parts = Exercises
lesson-part =
    { $solved ->
        [yes] Exercise { $number }, solved
       *[no] Exercise { $number }
    }
lesson-all = All lessons
lesson-next = Next
lesson-next-lesson = Next lesson
lesson-more-practice = More practice
lesson-finished = You have finished this lesson.
lesson-unknown = This link names a lesson that does not exist.
lesson-no-such-part = This link names an exercise that the lesson does not have. They go from 1 to { $length }.

## Inviting

live-games = Live games
live-lobby = Send one link, and play a friend on their own device.
live-lobby-by-link = Play a friend on their own device. After each move, you send a link in any chat.
live-lobby-race = Send one link, and up to eight of you race on the same tiles.
live-lobby-tiles = Everyone who opens your link gets the same tiles. After a game, “Share result” compares your scores.
live-goal = Race for points, or to a tile
live-three-minutes = 3 min
live-terms-discs =
    { $side ->
        [red]
            { $you_start ->
                [yes] { $size }. You play red, and start.
               *[no] { $size }. You play red, and your friend starts.
            }
       *[yellow]
            { $you_start ->
                [yes] { $size }. You play yellow, and start.
               *[no] { $size }. You play yellow, and your friend starts.
            }
    }
live-terms-points = { $size }. Most points in three minutes wins.
live-terms-tile = { $size }. The quickest to { $tile } wins.
live-other-terms = Change the setup
live-invitation = Invitation
live-send-link = Send link
live-link-copied = Link copied
live-invitation-message = Play { $game } with me!
live-link-to-play = The first to press “Join” plays you. The link works even while you are away.
live-link-to-race = Up to eight can race. The link works even while you are away.
live-link-by-links = You take turns by link. Send this one, and your friend’s reply opens the same game.
live-link-to-watch = Every seat is taken. Anyone else who opens this link can watch.
live-link-shows-game = This link shows the game as it stands now.
live-link-while-out-of-reach = Live play is out of reach just now. The link still works, and the page keeps trying.
live-go-to-game = Go to the game
live-optional = Optional
live-done = Done
live-show-link = Invite

## Links that lead nowhere

live-link-incomplete = This link is cut short or damaged. Ask your friend to send it again.
live-link-newer = This invitation is from a newer version. Reload the page to update, then open it again.
live-link-unreadable = This invitation cannot be read. { $cause }.
live-carried-damaged = The move in that link is damaged. Ask your friend to send it again.
live-link-without-seat =
    { $name } sent that link, but has no seat in this game.{ $host ->
        [yes] { " " }Send them an invitation of their own.
       *[no] { "" }
    }
live-no-key = This browser could not make a key for your seat.
live-no-broker = This site has no live play, so the race cannot go on here.

## Seats. A name, or “Your friend” in its place, always begins its sentence.

live-your-friend = Your friend
live-title = ● { $call } · Fourfold
live-looking = One moment…
live-connecting = Looking for your friend’s game.
live-invites-you = { $name } invites you
live-join = Join
live-has-joined = { $name } has joined.
live-waiting-for-players = Waiting for news of the game
live-host-unheard = The host has not been heard from. You can move, but if someone joined first, they keep the seat.
live-watching = You are watching. If this is your game, open this page in the browser where you joined.
live-race-full = Eight are racing already, so you are watching.
live-play-as = Play here as { $name }
live-play-yourself = Play your own game
live-seat-lost = Someone else has the seat, so you are watching.
live-seat-undecided = Someone else has joined too. The reply to you both will say who plays.
live-free-seat = Free the seat
live-seat-freed = The host has freed your seat.
live-give-up-seat = Give up this seat
live-leave-consequence = You resign this game, and there is no rematch.
live-seat-given-up = You gave up your seat.
live-has-left = { $name } has given up their seat.
live-withdrawn = This invitation has been withdrawn.
live-called-off = Called off
live-other-browser = Continue in another browser
live-other-browser-about = Open this link in your other browser or device. Keep it to yourself, since whoever has it can play as you.
live-seat-carried = This link carries a seat. Join to play on in this browser.

## Trouble

live-out-of-reach = Live play is out of reach. The page keeps trying.
live-out-of-reach-unsent = Not sent yet, as live play is out of reach. It goes as soon as that is back.
live-refused =
    { $cause ->
        [login] The live server refuses this site’s login. Whoever hosts the site can mend that.
        [busy] The live server says that it is unavailable. The page will try again later.
        [topic] The live server does not allow this site’s games. Whoever hosts the site can mend that.
       *[protocol] The live server refuses this kind of connection. Whoever hosts the site can mend that.
    }
live-unsent-notice = Your move to a friend has not been sent yet. It goes as soon as live play is back.
live-sent-notice = Your move has been sent.
live-newer-version = This game needs a newer version of Fourfold. Update to go on.
live-update = Update

## Taking back, resigning, rematches and reactions

live-take-back = Take back
live-asks-take-back = { $name } asks to take back their move.
live-accept = Accept
live-decline = Decline
live-take-back-asked = You asked to take back your move.
live-take-back-accepted = You agreed. The moves go back when your friend hears of it.
live-take-back-declined = { $name } would rather play on.
live-resign = Resign
live-resign-question = Resign this game?
live-resign-consequence = It counts as a loss.
live-resign-confirm = Yes, resign
live-keep-playing = Keep playing
live-claim-win = Claim the win
live-claimed = Claimed after a week without a move.
live-you-won = You won
live-won = { $name } won
live-you-resigned = You resigned.
live-resigned = { $name } resigned.
live-both-resigned = Everyone resigned at once.
live-rematch = Rematch
live-rematch-offered = You offered a rematch.
live-wants-rematch = { $name } wants a rematch.
live-react = React
live-reaction =
    { $reaction ->
        [nice] 👏 Well played
        [oops] 🙈 Oops
        [wow] 😮 Wow
       *[thanks] 🤝 Good game
    }
live-reacted = { $name }: { $words }

## A match of Connect Four. $side is the player's own colour.

live-you-play =
    { $side ->
        [red] You play red.
       *[yellow] You play yellow.
    }
live-nobody-yet =
    { $side ->
        [red] You play red. Nobody has joined yet.
       *[yellow] You play yellow. Nobody has joined yet.
    }
live-friend-here =
    { $side ->
        [red] { $name } is here. You play red.
       *[yellow] { $name } is here. You play yellow.
    }
live-friend-away =
    { $side ->
        [red] { $name } is away. You play red.
       *[yellow] { $name } is away. You play yellow.
    }
live-link-move =
    { $side ->
        [red] You play red. Make your move, then send it as a link.
       *[yellow] You play yellow. Make your move, then send it as a link.
    }
live-link-send = Now send the link, for your friend to reply.
live-link-tell = Send the link to tell your friend.
live-friend-behind = { $name } is missing some moves. Your link has them.
live-link-wait = Wait for your friend’s link. It opens this game.
live-send-result = Send the link, so that your friend sees the result.
send-move = Send move
live-move-message = Your move!
live-rematch-message = Rematch?
live-take-back-message = May I take back my move?
live-news-message = Here is our game.
live-four-in-a-row = Four in a row.

## A race in 2048

live-race-for-points = Most points wins
live-race-to-tile = First to { $tile }
live-no-racers-yet = You can start once someone else has joined.
live-first-move-starts = The first move starts the clock for everyone who is here.
live-has-started = The race is on, and your clock is running. Go!
live-rivals-board = { $name } is playing on the small board.
live-time-to-beat = { $name } made the tile in { $time }. Beat that time.
live-still-racing = { $name } is still racing.
live-others-finished = Everyone else has finished.
live-race-waits = { $name } is away, and has not finished.
live-end-race = End the race now
live-no-moves-left = No moves left
live-time-is-up = Time is up
live-you-made-tile = You made { $tile }
live-tile-in-time = { $tile } in { $time }.
live-by-points =
    { $points ->
        [0] Level on points.
        [one] By { $points } point.
       *[other] By { $points } points.
    }
live-tie = A tie for first
live-of-racers = of { $count }
live-note-away = away
live-note-finished = finished
live-note-resigned = resigned
live-note-cut-short = unfinished
live-race-message = We raced on the same tiles. Here is how it went.

## The 2048 lessons. An exercise has a task, shown above its board, and words for when it is done.
## The biggest tile belongs at the bottom left. Left, Right, Up and Down are the names of moves.

lesson-merging-1 = Swipe or press an arrow key, and every tile slides that way. Two equal tiles that meet become one. In one move, make a 4.
lesson-merging-1-done = That is a merge. After every move, a new tile appears.
lesson-merging-2 = Tiles slide over empty cells, but never over another tile. Make a 16 in one move.
lesson-merging-2-done = The 2 kept one pair of 8s apart. Nothing stood between the other pair.
lesson-merging-3 = A tile merges only once in a move. Make a 16 in two moves.
lesson-merging-3-done = First the 4s made an 8, then the 8s made a 16.
lesson-merging-4 = With three equal tiles in a line, the two nearest the wall that you swipe to merge. Make a 16 in two moves.
lesson-merging-4-done = Swipe towards the side where you want the bigger tile.
lesson-merging-5 = These 8s are not in line yet. Line them up first, and make a 16 in two moves.
lesson-merging-5-done = Good players often use one move to get the next one ready.

lesson-corner-1 = A big tile is in the way of the small ones, except in a corner. Put the 64 in the marked corner in one move.
lesson-corner-1-done = Any corner will do, if you stick to it. These lessons use this one.
lesson-corner-2 = Bring the 64 to the marked corner in two moves.
lesson-corner-2-done = Left and Down both push towards this corner. They will be your main moves.
lesson-corner-3 = Now keep the big tile there. Make a 32 in one move, and leave the 128 in its corner.
lesson-corner-3-done = Right makes a 32 too, but it drags the 128 out.
lesson-corner-4 = The bottom row is full, but a merge opens a gap in it. Make a 32 in one move, and keep the corner.
lesson-corner-4-done = A row with a pair in it can slide, even when it is full.
lesson-corner-5 = Make a 256 in one move, and keep the corner.
lesson-corner-5-done = Always merge your biggest tiles towards the corner.

lesson-three-directions-1 = Your big tiles live on the bottom row, so one direction is almost always bad. Make a 32 in one move, and keep the corner.
lesson-three-directions-1-done = Up makes the same merge, but lifts your whole bottom row.
lesson-three-directions-2 = Left and Down move nothing here. Play one move that leaves the bottom row as it is.
lesson-three-directions-2-done = The bottom row is full and has no pair, so Right cannot move it.
lesson-three-directions-3 = The left column is full, so no move can shift the 256. Play one move that leaves the bottom row as it is.
lesson-three-directions-3-done = Up would lift the 64 and the 32, and a new tile could land under them.
lesson-three-directions-4 = Three directions are enough for nearly everything. Make a 64 in two moves.
lesson-three-directions-4-done = Left or Right lines a tile up, and Down drops it in.
lesson-three-directions-5 = Sometimes Up is the only move, and it has just happened. Get the corner back in one move.
lesson-three-directions-5-done = After Up, come straight back Down.

lesson-locked-row-1 = A full row with no pair in it cannot slide sideways. It is locked. Lock the bottom row in one move.
lesson-locked-row-1-done = Now you can swipe Right without losing the corner.
lesson-locked-row-2 = The bottom row is locked, so the tiles above it can go both ways. Make a 16 in two moves.
lesson-locked-row-2-done = The locked row stayed still while you lined up the 8s.
lesson-locked-row-3 = This row is full, but it has a pair, so it is not locked. Lock it in two moves.
lesson-locked-row-3-done = After a merge in the bottom row, fill the gap as soon as you can.
lesson-locked-row-4 = The upper 16 has to go right, but the bottom row would slide too. Make a 32 in three moves.
lesson-locked-row-4-done = Lock first, then swipe Right.

lesson-chain-1 = Tiles in order of size make a chain: each merge sets up the next. Make a 256 in three moves.
lesson-chain-1-done = Keep your tiles in order, with the biggest in the corner.
lesson-chain-2 = A chain starts from its small end. Make a 256 in four moves.
lesson-chain-2-done = One 16 in the right place folded up the whole row.
lesson-chain-3 = At the wall, the chain turns and runs back along the next row, like a snake. Make a 128 in three moves.
lesson-chain-3-done = Merge to the left in the bottom row, and to the right in the row above it.
lesson-chain-4 = You can join a chain in the middle too. Make a 1024 in four moves.
lesson-chain-4-done = Look for a tile that matches one in the chain, and bring it above its twin.

lesson-buried-1 = The marked 2 is buried between big tiles, and breaks your chain. It can only get out by growing. Make it a 4 in one move.
lesson-buried-1-done = Feed a buried tile while you can. Other merges can wait.
lesson-buried-2 = Bring a twin above the marked 4, and make it an 8 in two moves.
lesson-buried-2-done = The 8 made a good wall: it stopped the 4 in just the right place.
lesson-buried-3 = Grow the marked 4 into a 16 in two moves.
lesson-buried-3-done = A little chain above a buried tile frees it fast.
lesson-buried-4 = The low 16 is nearly big enough to join its neighbour. Make a 64 in three moves.
lesson-buried-4-done = The bottom row is back in order.
lesson-buried-5 = It is better not to bury a tile at all. In one move, get the two 64s ready to merge, with no 8 stuck between.
lesson-buried-5-done = Down would have dropped the 64 behind the 8. Now the 64s are ready to merge.

lesson-corner-back-1 = Your 256 has slipped out, but the corner is still empty. There are tempting merges too. Get the corner back in one move.
lesson-corner-back-1-done = Go straight back, before another tile takes the corner.
lesson-corner-back-2 = A 4 has taken the corner. But the row with the 256 is locked. Get the corner back in two moves.
lesson-corner-back-2-done = The locked row held the 256 still while the 4 slid away.
lesson-corner-back-3 = A column can be locked too. Get the corner back in two moves, even if you have to break a rule.
lesson-corner-back-3-done = Here Up was right: the full column held the 256 while the 4 was lifted out.
lesson-corner-back-4 = If the tile in the corner will not leave, make it the biggest. Grow it into a 256 in three moves.
lesson-corner-back-4-done = Feed a tile that is in the way until it can merge with your big one.
lesson-corner-back-5 = Nothing is locked yet. Move the 256 into a full column first, and get the corner back in three moves.
lesson-corner-back-5-done = It takes a little luck with the new tiles, but it is worth a try.

lesson-finish-1 = This is the board that you are aiming for. Make the 2048 in four moves.
lesson-finish-1-done = A 2048 is one long chain, folded up.
lesson-finish-2 = Near the end the board gets crowded, and one careless move can lose. Play one move with the least risk of ending the game.
lesson-finish-2-done = Left would have ended the game 9 times in 10.
lesson-finish-3 = Staying alive comes before every rule. Picture each move, with a new tile in the gap that it leaves. Play one move with the least risk of ending the game.
lesson-finish-3-done = Up moves only the small 2. The other moves end the game 9 times in 10.

lesson-last-stretch = Now the new tiles are random, as in a real game. Your chain is nearly ready. Finish it, and make the 2048.
lesson-whole-way = Go all the way from 1024 to 2048. It takes nearly 500 moves, and your board is saved if you stop.

## What any of them says of a move

lesson-nudge =
    { $idea ->
        [merging] Look for two equal tiles, and for a way to get them in line with nothing between.
        [corner] Picture where your biggest tile ends up after each move.
        [three-directions] Picture what each move does to the bottom row.
        [locked-row] Right is safe only when the bottom row is full and has no pair.
        [chain] Find the smallest merge that sets off the others.
        [buried] Get a tile of the same size right above the one that you want to grow.
        [corner-back] A full row or column with no pair holds its tiles still while the others slide.
       *[finish] Try each move in your head, and ask what could merge after it.
    }
lesson-nudge-last-merge = The two tiles that you need are in line now. Merge them.
lesson-moves-left =
    { $moves ->
        [one] { $moves } move to go.
       *[other] { $moves } moves to go.
    }
lesson-not-made =
    { $last ->
        [yes] The marked tiles have not merged, so you did not get the { $tile }.
       *[no] Look where the marked tiles are now. You cannot get the { $tile } in time.
    }
lesson-corner-given-up = That does it, though your biggest tile left its corner. In a real game, keep it there if you can.
lesson-corner-taken = That left the corner open, and a new tile has taken it from the { $tile }.
lesson-corner-missed = Another tile is in the corner, and the { $tile } cannot get there in time.
lesson-not-locked = The bottom row can still slide. It needs four tiles, with no pair.

## The Connect Four lessons. An exercise has a task, shown above its board, and words for when it is
## done. Columns count from the left and rows from the bottom. A winning cell is an empty one that
## would give a side four, and a threat is one that can be played at once.

lesson-four-1 = You are Red. Four of your discs in a row win the game. Make four in one move.
lesson-four-1-done = Four in a row, across. Always look for your own four first.
lesson-four-2 = A slanting line counts too, and it is the easiest to miss. Make four in one move.
lesson-four-2-done = Check both slants before every move.
lesson-four-3 = Yellow is one disc away from four. That is called a threat. Block it.
lesson-four-3-done = A line with a gap in the middle is still a threat.
lesson-four-4 = Yellow has a threat here too. Find it and block it.
lesson-four-4-done = After every Yellow move, ask: can Yellow make four next?
lesson-four-5 = Yellow has three in a row. Look at the whole board before you block. Find the quickest win.
lesson-four-5-done = When you can make four, there is no need to block. You get there first.

lesson-centre-1 = Some cells are part of more lines than others. Drop your disc where it can be in the most fours.
lesson-centre-1-done = In the corner it would be in only 3.
lesson-centre-2 = Yellow has played on top of you. Where can your next disc be in the most fours?
lesson-centre-2-done = The cells in the middle of the board are the best of all.
lesson-centre-3 = Yellow has wasted a disc on the edge. Take the best cell that is left.
lesson-centre-3-done = With perfect play, this is the only move that wins.
lesson-centre-4 = A line with a Yellow disc in it is no use to you. Find the cell with the most lines still open.
lesson-centre-4-done = Think of the middle of the board, not only the middle column.
lesson-centre-5 = Height matters too. Which cell that you can reach has the most lines still open?
lesson-centre-5-done = A cell halfway up can beat the bottom of the middle column.

lesson-double-threat-1 = Yellow can block one threat, but not two. Make three in a row with both ends open, and win in two moves.
lesson-double-threat-1-done = Three with both ends open cannot be stopped.
lesson-double-threat-2 = One disc can belong to two lines. Find the cell that makes two threats, and win in two moves.
lesson-double-threat-2-done = Look for the cell where two of your lines cross.
lesson-double-threat-3 = Win in two moves. Remember the slanting lines.
lesson-double-threat-3-done = One threat was straight up and the other slanted.
lesson-double-threat-4 = Now you are Yellow. Red has two in the bottom row, with room on both sides. Stop the trap.
lesson-double-threat-4-done = Close one end while it is still two. Three is too late.
lesson-double-threat-5 = You are Red again. Yellow’s next disc could make two threats at once. Stop it.
lesson-double-threat-5-done = Yellow wanted column 5. Take the cell where the lines cross, or spoil one of the lines.

lesson-under-1 = Yellow would make four in the marked cell, but cannot reach it yet. Play a move that keeps it that way.
lesson-under-1-done = Before you drop a disc, look at the cell just above it.
lesson-under-2 = This time nothing is marked. Three columns are left, and only one is safe.
lesson-under-2-done = Column 2 or column 6 would have let Yellow make four on top.
lesson-under-3 = The marked cell is yours: it would give you four. Play a move that does not let Yellow block it.
lesson-under-3-done = Keep your winning cell out of reach, and let Yellow worry about it.
lesson-under-4 = Each side has a winning cell now. Find the move that gives nothing away.
lesson-under-4-done = You stayed out from under both cells.
lesson-under-5 = Win in two moves. Leave Yellow with nowhere to play but under one of your winning cells.
lesson-under-5-done = Yellow had to move, and every move lost.

lesson-stacked-1 = You have two winning cells, one on top of the other. Here it is right to play under them. Win in two moves.
lesson-stacked-1-done = Blocking the lower cell gave you the upper one.
lesson-stacked-2 = One disc can make both cells of a stack. Find it, and win in two moves.
lesson-stacked-2-done = Two lines start from that disc, one across and one slanting.
lesson-stacked-3 = A stack can be higher up. Make one, fill the column up to it, and win in three moves.
lesson-stacked-3-done = A stack wins however high it is, if the other side has nothing quicker.
lesson-stacked-4 = Yellow is one disc away from a stack. Stop it.
lesson-stacked-4-done = Yellow wanted column 2, with two winning cells in column 3.

lesson-forcing-1 = A threat forces the reply, so you choose where Yellow plays. Make a threat, then a double one. Win in three moves.
lesson-forcing-1-done = Yellow’s block was the step that you needed to reach a higher cell.
lesson-forcing-2 = Win in three moves. Every move must be a threat.
lesson-forcing-2-done = Yellow never got a free move.
lesson-forcing-3 = Win in four moves. Picture each block before you play.
lesson-forcing-3-done = Two single threats got the board ready for a stack.
lesson-forcing-4 = A long one: win in five moves, with a threat every time. Start on the left.
lesson-forcing-4-done = When every reply is forced, you can see a long way ahead.

lesson-parity-1 = Count rows from the bottom. As the board fills, Red tends to get rows 1, 3 and 5. Your cell is in row 3, so wait for it. Win in three moves.
lesson-parity-1-done = Yellow ran out of other moves, and had to play under your cell.
lesson-parity-2 = Red moved first, so Red wants odd rows. Two columns would each give you a winning cell. Pick the right one.
lesson-parity-2-done = This cell is in row 3, and wins in the end. Column 6 makes one in row 2, and loses.
lesson-parity-3 = Now you are Yellow. You moved second, so you tend to get rows 2, 4 and 6. Wait for your cell. Win in three moves.
lesson-parity-3-done = This time it was Red who ran out of other moves.
lesson-parity-4 = You are Yellow, so you want even rows. Two columns would each give you a winning cell. Pick the right one.
lesson-parity-4-done = This cell is in row 4, and wins in the end. Column 2 makes one in row 5, and only draws.
lesson-parity-5 = You are Yellow. Red is one disc away from a winning cell in an odd row. Stop it.
lesson-parity-5-done = A Red disc there would have made a winning cell in row 3. Now you can hold a draw.

lesson-opening-1 = Computers have solved this game, and a book lists the best first moves. You began in the middle. Find the next two.
lesson-opening-1-done = While Yellow plays on top of you in the middle, keep going.
lesson-opening-2 = Yellow has played right beside you. The book’s answer is a surprise: look at the side with more room.
lesson-opening-2-done = Go to the open side, and leave a gap. The middle column would only draw here.
lesson-opening-3 = Yellow has left a gap beside you. Two moves keep your win. Find one.
lesson-opening-3-done = Play on top of Yellow, or in the matching column on the other side.
lesson-opening-4 = Yellow has gone to the edge, where a disc does least. Keep your win.
lesson-opening-4-done = Against the edge, five columns win. The middle one is the quickest.
lesson-opening-5 = Now you are Yellow. Red has started too far from the middle, and one reply wins. Find it.
lesson-opening-5-done = Play right beside that disc, on the side with more room.

lesson-trainer = The opening trainer. You are Red, and Yellow’s replies change every time. Play { $moves } moves that each keep your win.
lesson-trainer-done = Play it again to meet other replies.
lesson-trainer-kept =
    { $left ->
        [0] You got through the opening with your win safe.
        [one] That keeps your win. { $left } move to go.
       *[other] That keeps your win. { $left } moves to go.
    }

## What any of them says of a move. $rival is a name from c4-side.

lesson-nudge-wait = You already have a winning cell on the right row. Do not play under it.
lesson-one-threat = That threatens four, so { $rival } has to block in column { $column }.
lesson-two-threats = That makes two threats, and { $rival } can block only one.
lesson-stacked-threats = { $rival } has to block, right under your next winning cell.
lesson-most-fours =
    { $fours ->
        [one] This disc can be part of { $fours } four.
       *[other] This disc can be part of { $fours } different fours.
    }
lesson-few-fours =
    { $fours ->
        [one] This disc can be part of only { $fours } four. Another cell has more.
       *[other] This disc can be part of only { $fours } different fours. Another cell has more.
    }
lesson-book-verdict =
    { $draws ->
        [yes] The book says that after column { $column }, { $rival } can hold a draw.
       *[no] The book says that after column { $column }, it is { $rival } who can force a win.
    }
