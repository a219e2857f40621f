## Playing either game

replay = Replay
update = Update
update-ready = A new version is ready.
how-to-play = How to play
turn-sound-on = Turn sound on
said-hint = Hint: { $hint }
status-you-win = You win!
help-bring-back = A new game. “Bring back” returns to the last one.
way-back-own = My game
way-back-replaced = Bring back
way-back-other = Other game
way-back-daily = Daily game

## Playing Connect Four

opponent = Opponent
# The next three share a row about 200 pixels wide.
opponent-here = Two players
opponent-computer = Computer
opponent-elsewhere = Online
friend-elsewhere = Play a friend elsewhere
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
# The computer's levels are used as its name: "Club is thinking".
level-name =
    { $level ->
        [rookie] Rookie
        [beginner] Beginner
        [casual] Casual
        [club] Club
        [expert] Expert
       *[perfect] Perfect
    }
level-line =
    { $level ->
        [rookie] For small children. Often misses a four, yours or its own.
        [beginner] Takes a four and blocks yours, but plans nothing.
        [casual] Looks one move ahead, and falls for two threats at once.
        [club] Sees simple traps, and sets some of its own.
        [expert] Plans far ahead, and seldom slips.
       *[perfect] Never errs on the standard board. Start in the middle.
    }
status-your-turn = Your turn
status-friends-turn = Your friend’s turn
status-thinking = { $level } is thinking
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
help-seeking-column = Looking for the best column…
help-valuing-columns = Working out each column…
help-estimate = Not solved in time: that move was an estimate.
help-link-move = Make your move, then send it as a link.
help-link-send = Now press “Send move”, for your friend to reply.
help-link-wait = Wait for your friend’s link. It opens this game.
send-move = Send move
try-level = Try { $level }
result-you-beat = You beat { $level }!
result-won =
    { $moves ->
        [one] Four in a row, after { $moves } move
       *[other] Four in a row, after { $moves } moves
    }{ $helped ->
        [yes] , with help.
       *[no] .
    }
result-lost =
    { $moves ->
        [one] You lost after { $moves } move. Review shows why.
       *[other] You lost after { $moves } moves. Review shows why.
    }
result-board-full = The board is full, and nobody made four.
result-resigned = The game ended by resignation.
result-send-last-move = Send the last move, so that your friend sees it.

## Playing 2048

score = Score
best = Best
best-assisted = Best assisted
clock = Clock
best-time = best { $time }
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
help-play-on = Play on to make this your game. Your last one is kept.
help-seeking-move = Looking for the best move…
said-autoplay = Autoplay is running. Any key takes over.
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
said-new-board = A new board.
said-points =
    { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
autoplay = Autoplay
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
feat-goal = You made { $tile }!
feat-first-tile = Your first { $tile }!
feat-new-best = A new best!
feat-challenge = You have passed your friend’s score!
feat-time = { $tile } in { $time }. Your best is { $best }.
feat-best-time = { $tile } in { $time }, your quickest yet.
challenge-won = You won by { $gap }!
challenge-tied = You tied the challenge
challenge-lost = You lost by { $gap }
result-no-moves = No move is left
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
result-top-tile = Top tile
result-moves = Moves
result-time = Time
keep-going = Keep going
send-result = Send result
same-tiles-again = Same tiles

## Messages for a chat

message-assisted = { $message } (assisted)
message-challenge =
    { $points ->
        [one] Same tiles as mine: can you beat { $points } point?
       *[other] Same tiles as mine: can you beat { $points } points?
    }
message-challenge-result = On the same tiles, I scored { $points } against your { $target }.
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

### Fetched on need

## A game's options

size-starts-game = Size (starts another game)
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
new-match = New match
friend-live-about = Send one link, and see each other’s moves as they are made.
friend-link-about = Or take your time: after each move, you send a link in any chat.
play-by-link = Play a friend by link
show-clock = Clock and move count
daily-game = Daily game
send-daily-result = Send my daily result
challenge-a-friend = Challenge a friend to these tiles

## How to play

rules-discs-aim = Take turns to drop a disc into a column. The first to make a line of four wins: across, upright or slanting. A full board is a draw.
rules-discs-input = Tap or click a column, or press its number. The arrow keys aim, and Enter or Space drops.
rules-discs-opponents = Above the board, choose who you play: someone beside you, the computer, or a friend elsewhere.
rules-tiles-moves = Each move slides every tile as far as it can go. Two equal tiles that meet join into one, and its number is added to your score. Then a new 2 or, one time in ten, a 4 appears.
rules-tiles-aim = Make a 2048 tile to win (256 on the 3×3 board), and keep going if you like. The game is over when nothing can move.
rules-tiles-input = Swipe or drag, or use the arrow keys, WASD or HJKL.
rules-tiles-assisted = A game with an undo, a hint or autoplay in it is marked assisted, and has its own best score.
rules-learn = Take a lesson
