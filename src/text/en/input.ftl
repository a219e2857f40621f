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
input-tiles-size = The size must be 3, 4, 5 or 6
input-cell-count = A board has 9, 16, 25 or 36 cells, but this one has { $cells }
input-not-a-tile = Row { $row }, column { $column } holds { $value }, but tiles are 2, 4, 8, 16 and so on
input-tile-too-large = Row { $row }, column { $column } holds { $value }, which is more than any game can reach
input-no-tiles = The board has no tiles
input-not-square =
    The board has { $rows } rows, but row { $row } has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }. It must be square, with 0 for an empty cell
input-not-a-cell = Row { $row } holds “{ $found }”, which is not a tile
input-board-too-long = That is too long to be a 2048 board
input-size-disagrees = The size does not match the board
input-score-too-large = That score is more than any game can reach
input-daily-has-own-tiles = A daily game has its own seed and board
input-moves-twice = The link gives its moves twice
input-moves-without-seed = The link has moves, but no seed to play them on
input-packed-damaged = The link’s packed moves are damaged
input-packed-cut-short = The link was cut short, so some of its moves are missing
input-tiles-damaged = The link’s list of new tiles is damaged
