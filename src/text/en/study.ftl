### Fetched on need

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
study-graded-move = Move { $number }: { $name }, { $grade }
study-grade =
    { $grade ->
        [good] Good move
        [inaccuracy] Inaccuracy
        [mistake] Mistake
       *[blunder] Blunder
    }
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

## Review and replay

review-no-game = Choose Review in a game, or in the list of past games.
review-no-moves = This game has no moves yet, so there is nothing to review.
review-waiting = Looking at every move…
review-judging = Judging the moves
review-cancel = Cancel
review-stopped = Stopped.
review-carry-on = Carry on
review-the-start = The start
review-spoken-grade = { $grade }.
review-next-moment = Next moment
review-show-line = Show the line
review-line =
    { $played ->
        [yes] Where move { $number } leads
       *[no] Instead of move { $number }
    }
review-line-step = This is step { $step } of { $steps }.
review-try-others = Try other moves
review-trying = Trying other moves
review-back = Back to the game
review-retry-heading = Move { $number } again
review-key-moments = Key moments
review-moment-place = { $grade } on move { $number }
review-turning-point = Turning point
review-show-move = Show move { $number }
review-drills =
    { $count ->
        [one] Practise { $count } drill
       *[other] Practise { $count } drills
    }
# What the chart counts along its foot, and the name of its slider.
review-move = Move
review-move-of = Move { $number } of { $moves }.
review-analyse = Open in the analysis board
replay-help = Step through the game, or try other moves.
replay-review = Review this game

## Exercises and drills

exercise-your-move = Your move
exercise-ask = Play your answer on the board.
exercise-right = That is the move
exercise-go-on = Now find the next one.
exercise-wrong = Not that one
exercise-checking = Working out what follows…
exercise-shown = Answer shown
# $name is "column 4" or "Left".
exercise-answer-was = The move to find was { $name }.
exercise-show-answer = Show answer
exercise-hint = Hint
exercise-hint-cells = Look at the marked cells.
exercise-hint-move = Play { $name }.
drill-heading =
    { $left ->
        [one] Your last drill today
       *[other] A drill from your games, { $left } to go
    }
# $sentence is in English: it was stored by an early release.
drill-in-the-game = In the game: { $sentence }
drill-returns =
    { $days ->
        [one] This drill comes back in { $days } day.
       *[other] This drill comes back in { $days } days.
    }
drill-solved = This drill is solved for good.
drill-next = Next drill
drills-none = No drills are due. Your errors in the games that you review become drills.
drills-next-in =
    { $days ->
        [one] No drills are due. The next comes back in { $days } day.
       *[other] No drills are due. The next comes back in { $days } days.
    }
drills-to-learn = Go to Learn

## The analysis board

analysis-damaged-link = This link cannot be opened. Its branches do not fit its game.
analysis-edit = Edit
analysis-play-on = Play on
analysis-review = Review
analysis-share = Share
analysis-open = Import
analysis-lines = Lines
analysis-main-line = Main line
analysis-branch = From move { $number }: { $moves }
analysis-promote = Make this the main line
analysis-cut = Delete from this move
analysis-deleted = The moves were deleted.
analysis-replaced = The drawn position took the place of your moves.
analysis-bring-back = Bring back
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
editor-size = Size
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
trial-number = Try { $number }
trial-help = Every try gets fresh tiles. Giving up counts as a miss.
trial-reached = You made the { $tile }!
trial-jammed = No move is left
trial-rate =
    { $tries ->
        [one] You have made it in { $successes } of { $tries } try: { $percent }%.
       *[other] You have made it in { $successes } of { $tries } tries: { $percent }%.
    }
trial-give-up = Give up
trial-goal = Goal
trial-back = Back to the analysis
