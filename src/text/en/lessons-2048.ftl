### Fetched on need

## The 2048 lessons. An exercise has a task, shown above its board, and words for when it is done.
## The biggest tile belongs at the bottom left. Left, Right, Up and Down are the names of moves.

lesson-merging-1 = Swipe or press an arrow key, and every tile slides that way. Two equal tiles that meet become one. Make a 4.
lesson-merging-1-done = That is a merge. After every move, a new tile appears.
lesson-merging-2 = Tiles slide over empty cells, but never over another tile. Make a 16 in one move.
lesson-merging-2-done = The 2 kept one pair of 8s apart. Nothing stood between the other pair.
lesson-merging-3 = A tile merges only once in a move. Make a 16 in two moves.
lesson-merging-3-done = First the 4s made an 8, then the 8s made a 16.
lesson-merging-4 = With three equal tiles in a line, the two nearest the wall that you swipe to merge. Make a 16 in two moves.
lesson-merging-4-done = Swipe towards the side where you want the bigger tile.
lesson-merging-5 = These 8s are not in line yet. Line them up first, and make a 16 in two moves.
lesson-merging-5-done = Good players often use one move to get the next one ready.

lesson-corner-1 = A big tile is in the way of the small ones, except in a corner. Put the 64 in the marked corner.
lesson-corner-1-done = Any corner will do, if you stick to it. These lessons use this one.
lesson-corner-2 = Bring the 64 to the marked corner in two moves.
lesson-corner-2-done = Left and Down both push towards this corner. They will be your main moves.
lesson-corner-3 = Now keep the big tile there. Make a 32, and leave the 128 in its corner.
lesson-corner-3-done = Right makes a 32 too, but it drags the 128 out.
lesson-corner-4 = The bottom row is full, but a merge opens a gap in it. Make a 32, and keep the corner.
lesson-corner-4-done = A row with a pair in it can slide, even when it is full.
lesson-corner-5 = Make a 256, in the right place.
lesson-corner-5-done = Always merge your biggest tiles towards the corner.

lesson-three-directions-1 = Your big tiles live on the bottom row, so one direction is almost always bad. Make a 32 without it.
lesson-three-directions-1-done = Up makes the same merge, but lifts your whole bottom row.
lesson-three-directions-2 = Left and Down move nothing here. Which of the other two is safe?
lesson-three-directions-2-done = The bottom row is full and has no pair, so Right cannot move it.
lesson-three-directions-3 = The left column is full, so no move can shift the 256. Does that make every move safe?
lesson-three-directions-3-done = Up would lift the 64 and the 32, and a new tile could land under them.
lesson-three-directions-4 = Three directions are enough for nearly everything. Make a 64 in two moves.
lesson-three-directions-4-done = Left or Right lines a tile up, and Down drops it in.
lesson-three-directions-5 = Sometimes Up is the only move, and it has just happened. Put things right.
lesson-three-directions-5-done = After Up, come straight back Down.

lesson-locked-row-1 = A full row with no pair in it cannot slide sideways. It is locked. Lock the bottom row.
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
lesson-chain-3-done = Merge to the right in the second row, and to the left in the bottom row.
lesson-chain-4 = You can join a chain in the middle too. Make a 1024 in four moves.
lesson-chain-4-done = Look for a tile that matches one in the chain, and bring it above its twin.

lesson-buried-1 = The marked 2 is buried between big tiles, and breaks your chain. It can only get out by growing. Make it a 4.
lesson-buried-1-done = Feed a buried tile while you can. Other merges can wait.
lesson-buried-2 = Bring a twin above the marked 4, and make it an 8 in two moves.
lesson-buried-2-done = The 8 made a good wall: it stopped the 4 in just the right place.
lesson-buried-3 = Grow the marked 4 into a 16 in two moves.
lesson-buried-3-done = A little chain above a buried tile frees it fast.
lesson-buried-4 = The low 16 is nearly big enough to join its neighbour. Make a 64 in three moves.
lesson-buried-4-done = The bottom row is back in order.
lesson-buried-5 = It is better not to bury a tile at all. Keep the low 8 from getting stuck between the two 64s.
lesson-buried-5-done = Down would have dropped the 64 behind the 8. Now the 64s are ready to merge.

lesson-corner-back-1 = Your 256 has slipped out, but the corner is still empty. There are tempting merges too. What comes first?
lesson-corner-back-1-done = Go straight back, before another tile takes the corner.
lesson-corner-back-2 = A 4 has taken the corner. But the row with the 256 is locked. Get the corner back in two moves.
lesson-corner-back-2-done = The locked row held the 256 still while the 4 slid away.
lesson-corner-back-3 = A column can be locked too. Get the corner back in two moves, even if you have to break a rule.
lesson-corner-back-3-done = Here Up was right: the full column held the 256 while the 4 was lifted out.
lesson-corner-back-4 = If the tile in the corner will not leave, make it the biggest. Grow it into a 256 in three moves.
lesson-corner-back-4-done = Feed the corner until it can merge with your big tile.
lesson-corner-back-5 = Nothing is locked yet. Move the 256 into a full column first, and get the corner back in three moves.
lesson-corner-back-5-done = It takes a little luck with the new tiles, but it is worth a try.

lesson-finish-1 = This is the board that you are aiming for. Make the 2048 in four moves.
lesson-finish-1-done = A 2048 is one long chain, folded up.
lesson-finish-2 = Near the end the board gets crowded, and one careless move can lose. Slow down and make room.
lesson-finish-2-done = Left would have ended the game 9 times in 10.
lesson-finish-3 = Staying alive comes before every rule. Picture each move, with a new tile in the gap that it leaves.
lesson-finish-3-done = Up moves only the small 2. The other moves end the game 9 times in 10.

lesson-last-stretch = Now the new tiles are random, as in a real game. Your chain is nearly ready. Finish it, and make the 2048.
lesson-whole-way = Go all the way from 1024 to 2048. It takes nearly 500 moves, and your board is saved if you stop.
lesson-play-out-advice = Keep the corner, lock the bottom row, and build the chain.
lesson-play-out-jammed = That happens to everyone. The tiles will be different next time.
lesson-play-out-reached = Do the same in a real game, and it is yours.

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
lesson-corner-taken = That left the corner open, and a new tile has taken it from the { $tile }.
lesson-corner-missed = Another tile is in the corner, and the { $tile } cannot get there in time.
lesson-not-locked = The bottom row can still slide. It needs four tiles, with no pair.
