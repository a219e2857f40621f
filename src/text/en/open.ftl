### Fetched on need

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
open-upside-down = With the drawing turned upside down
open-tiles-board =
    { $points ->
        [0] 2048, { $side }×{ $side } board
        [one] 2048, { $side }×{ $side } board, { $points } point
       *[other] 2048, { $side }×{ $side } board, { $points } points
    }
open-tiles-game =
    { $moves ->
        [one] 2048, { $moves } move,
       *[other] 2048, { $moves } moves,
    } { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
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
open-ragged-drawing =
    Row { $row } of the drawing has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but the others have { $usual }
open-not-a-disc = Row { $row } of the drawing holds “{ $found }”, which is neither player’s disc nor an empty cell
open-drawing-size = The drawing is { $columns }×{ $rows }, but a board has 4 to 9 columns and 4 to 7 rows, and 9 columns allow at most 6 rows
open-broken-game-state = That is not a whole 2048 gameState. Copy all of it, from the first brace to the last
open-broken-final-board = That is not a whole export from andstatus’s 2048. Copy all of it, from the first brace to the last
open-oblong = That board is { $rows }×{ $columns }, but only square boards can be played here
open-replay-digit = “{ $found }” cannot be part of a 2048verse replay. If it came from a file, save that as UTF-8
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
