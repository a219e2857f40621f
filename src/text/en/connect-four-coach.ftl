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

### Fetched on need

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
       *[other] Out of safe moves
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

c4-missed-four =
    { $you ->
        [yes] You could have made four in column { $column } and won, but played column { $played }.
       *[no] { $side } could have made four in column { $column } and won, but played column { $played }.
    }
c4-missed-block =
    { $reader ->
        [side] { $rival } was about to make four in column { $column }. You did not block it, and played column { $played }.
        [rival] You were about to make four in column { $column }. { $side } did not block it, and played column { $played }.
       *[neither] { $rival } was about to make four in column { $column }. { $side } did not block it, and played column { $played }.
    }
c4-block-in-vain =
    { $you ->
        [yes] You had a second way to make four, so even a block would not have stopped you.
       *[no] { $side } had a second way to make four, so even a block would not have saved the game.
    }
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
c4-fills-cell =
    { $you ->
        [yes] You fill the cell, and the threat is gone.
       *[no] { $side } fills the cell, and the threat is gone.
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
c4-missed-win =
    { $you ->
        [yes] You played column { $played }, but column { $first } wins.
       *[no] { $side } played column { $played }, but column { $first } wins.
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
        [side] Then you can make four in column { $column }, row { $row }, as soon as the cell under it is filled. { $rival } runs out of safe moves and ends up filling it.
        [rival] Then { $side } can make four in column { $column }, row { $row }, as soon as the cell under it is filled. You run out of safe moves and end up filling it.
       *[neither] Then { $side } can make four in column { $column }, row { $row }, as soon as the cell under it is filled. { $rival } runs out of safe moves and ends up filling it.
    }
c4-own-row =
    { $odd ->
        [yes] Row { $row } is odd, and as the board fills up, odd rows usually go to whoever went first.
       *[no] Row { $row } is even, and as the board fills up, even rows usually go to whoever went second.
    }
c4-could-have-won =
    { $you ->
        [yes] With column { $column }, you could have forced a win.
       *[no] With column { $column }, { $side } could have forced a win.
    }
c4-could-have-drawn =
    { $you ->
        [yes] With column { $column }, you could have held a draw.
       *[no] With column { $column }, { $side } could have held a draw.
    }
c4-would-last-longer = Column { $column } would have kept the game going longer.
c4-cost-time = Column { $played } also wins, but more slowly.
c4-cost-draw = After column { $played }, best play is only a draw.
c4-cost-loss =
    { $you ->
        [yes] After column { $played }, you can force a win instead.
       *[no] After column { $played }, { $side } can force a win instead.
    }
c4-opening =
    { $count ->
        [1] Column { $played } is a weak move this early. The good move here is column { $one }.
        [2] Column { $played } is a weak move this early. The good moves here are columns { $one } and { $two }.
       *[other] Column { $played } is a weak move this early. Columns { $one }, { $two } and { $three } are good moves here.
    }
c4-opening-own-fours = A disc in column { $better } has more ways to be part of a four: { $many } instead of the { $few } in column { $played }.
c4-opening-spoilt-fours = A disc in column { $better } spoils more of the other side’s ways to make four: { $many } instead of the { $few } in column { $played }.
c4-opening-by-heart = The difference shows only much later, so this is one to learn by heart.
c4-unexplained = Column { $played } was an error, but the reason lies too deep to show.

## Connect Four: a whole game

c4-headline-won =
    { $you ->
        [yes] You won in { $moves } moves
       *[no] { $side } won in { $moves } moves
    }
c4-headline-drawn = A draw
c4-headline-unfinished =
    { $moves ->
        [one] Unfinished after { $moves } move
       *[other] Unfinished after { $moves } moves
    }
c4-story-lesson =
    { $cause ->
        [missed-four] The one to remember is the missed four on move { $number }.
        [missed-block] The one to remember is the missed block on move { $number }.
        [under] The one to remember is the disc under a winning cell on move { $number }.
        [allowed] The one to remember is the trap allowed on move { $number }.
        [missed-win] The one to remember is the missed win on move { $number }.
       *[weak] The one to remember is the weak choice on move { $number }.
    }
c4-habit =
    { $idea ->
        [four] Before every move, check whether either side can make four.
        [centre] Early on, stay near the middle, where a disc is part of more fours.
        [double-threat] Look out for one disc that makes two threats at once.
        [under] Before you drop a disc, look at the cell just above it.
        [stacked] Look out for two winning cells on top of each other.
        [forcing] When a move forces a block, work out what comes after the block.
        [parity] Count rows from the bottom. Whoever went first wants a winning cell on an odd row, and the other side wants an even one.
       *[opening] The first few moves are worth learning by heart.
    }
c4-story-rivals-error = You made no errors that are easy to see. Look at move { $number } for where { $side } went wrong.
c4-story-clean = Nothing went wrong: neither side made an error.
c4-story-sound = There was no error here that is easy to see.
c4-story-none-found = The review found no error to learn from, but some positions were too big to solve.
c4-figure-errors =
    { $you ->
        [yes] Your errors
       *[no] { $side }’s errors
    }
c4-figure-estimated = Positions estimated
c4-turning-point =
    { $you ->
        [yes] { $change ->
            [win-to-loss] With perfect play, the game turned on move { $number }, where you went from winning to losing.
            [win-to-draw] With perfect play, the game turned on move { $number }, where you went from winning to a draw.
           *[draw-to-loss] With perfect play, the game turned on move { $number }, where you went from a draw to losing.
        }
       *[no] { $change ->
            [win-to-loss] With perfect play, the game turned on move { $number }, where { $side } went from winning to losing.
            [win-to-draw] With perfect play, the game turned on move { $number }, where { $side } went from winning to a draw.
           *[draw-to-loss] With perfect play, the game turned on move { $number }, where { $side } went from a draw to losing.
        }
    }
c4-turning-none = No move changed who would win with best play.
c4-turning-unproven = No turning point could be proven, as not every position was solved in time.
c4-settled-win =
    { $discs ->
        [0] { $you ->
            [yes] You could force a win from the start.
           *[no] { $side } could force a win from the start.
        }
       *[other] { $you ->
            [yes] From disc { $discs } on, you could force a win.
           *[no] From disc { $discs } on, { $side } could force a win.
        }
    }
c4-settled-draw =
    { $discs ->
        [0] Best play led to a draw from the start.
       *[other] From disc { $discs } on, best play led to a draw.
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
c4-merit-lasts = Column { $column } stops { $rival }’s quick win, and keeps you in the game.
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
