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
