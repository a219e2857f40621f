### Fetched on need

## The Connect Four lessons. An exercise has a task, shown above its board, and words for when it is
## done. Columns count from the left and rows from the bottom. A winning cell is an empty one that
## would give a side four, and a threat is one that can be played at once.

lesson-four-1 = You are Red. Four of your discs in a row win the game. Make four.
lesson-four-1-done = Four in a row, across. Always look for your own four first.
lesson-four-2 = A slanting line counts too, and it is the easiest to miss. Make four.
lesson-four-2-done = Check both slants before every move.
lesson-four-3 = Yellow is one disc away from four. That is called a threat. Block it.
lesson-four-3-done = A line with a gap in the middle is still a threat.
lesson-four-4 = Yellow has a threat here too. Find it and block it.
lesson-four-4-done = After every Yellow move, ask: can Yellow make four next?
lesson-four-5 = Yellow has three in a row. Look at the whole board before you block.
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

lesson-double-threat-1 = Yellow can block one threat, but not two. Make three in a row with both ends open, then win.
lesson-double-threat-1-done = Three with both ends open cannot be stopped.
lesson-double-threat-2 = One disc can belong to two lines. Find the cell that makes two threats, then win.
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

lesson-parity-1 = Count rows from the bottom. As the board fills, Red tends to get rows 1, 3 and 5. Your cell is in row 3, so wait for it.
lesson-parity-1-done = Yellow ran out of other moves, and had to play under your cell.
lesson-parity-2 = Red moved first, so Red wants odd rows. Two moves would give you a winning cell. Pick the right one.
lesson-parity-2-done = This cell is in row 3, and wins in the end. Column 6 makes one in row 2, and loses.
lesson-parity-3 = Now you are Yellow. You moved second, so you tend to get rows 2, 4 and 6. Wait for your cell.
lesson-parity-3-done = This time it was Red who ran out of other moves.
lesson-parity-4 = You are Yellow, so you want even rows. Two moves would give you a winning cell. Pick the right one.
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
