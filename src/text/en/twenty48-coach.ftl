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

### Fetched on need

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
flaw-misses-merge = { $way } parts two { $tile }s that you could have joined.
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

remedy-safer = { $way } is much safer.
remedy-keeps-options = { $way } is far more likely to leave you a safe swipe.
remedy-keeps-edge = { $way } keeps it in the { $edge }.
remedy-unblocks = { $way } keeps small tiles from behind your { $big }.
remedy-frees = { $way } keeps the small tile within reach.
remedy-chains = { $way } has your { $tile } and { $double } side by side.
remedy-locks = { $way } has the { $edge } full, with no pair in it, so it stays put.
remedy-gathers = { $way } has them closer together.
remedy-room = { $way } leaves { $possible } cells free.
chances-compared = Chance of { $goal }: { $better }% after { $best }, { $worse }% after { $played }.
chances-close = It cost little this time, but it is a risk for nothing.
good-move-title = Well played
good-move-chances = Chance of { $goal }: { $better }% after it, and { $worse }% after the next best move.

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
habit-story-corner = { $times ->
    [one] Your { $tile } left its corner once when it could have stayed.
   *[other] Your { $tile } left its corner { $times } times when it could have stayed.
}
habit-story-open-edge = { $times ->
    [one] Your biggest tile left its corner once, when the { $edge } was not full. Fill the { $edge } before you swipe { $way }.
   *[other] Your biggest tile left its corner { $times } times, each when the { $edge } was not full. Fill the { $edge } before you swipe { $way }.
}
habit-story-tile-and-edge = { $times ->
    [one] Your { $tile } left its corner once, when the { $edge } was not full. Fill the { $edge } before you swipe { $way }.
   *[other] Your { $tile } left its corner { $times } times, each when the { $edge } was not full. Fill the { $edge } before you swipe { $way }.
}
habit-story = { $habit ->
    [leaving-corner] { $times ->
        [one] Your biggest tile left its corner once when it could have stayed.
       *[other] Your biggest tile left its corner { $times } times when it could have stayed.
    }
    [staying-out-of-corner] { $times ->
        [one] You missed a chance to put your biggest tile in a corner.
       *[other] You missed { $times } chances to put your biggest tile in a corner.
    }
    [forcing-swipes] { $times ->
        [one] One of your moves risked leaving you no safe swipe.
       *[other] { $times } of your moves risked leaving you no safe swipe.
    }
    [loose-edge] { $times ->
        [one] You once left the edge with your biggest tile free to slide.
       *[other] You left the edge with your biggest tile free to slide { $times } times.
    }
    [burying-tiles] { $times ->
        [one] One of your moves left a small tile stuck among big ones.
       *[other] { $times } of your moves left a small tile stuck among big ones.
    }
    [breaking-chain] { $times ->
        [one] One of your moves left your big tiles apart or out of order.
       *[other] { $times } of your moves left your big tiles apart or out of order.
    }
    [missing-merges] { $times ->
        [one] You missed a chance to bring two equal tiles together.
       *[other] You missed { $times } chances to bring two equal tiles together.
    }
   *[crowding] { $times ->
        [one] One of your moves left a crowded board close to jamming.
       *[other] { $times } of your moves left a crowded board close to jamming.
    }
}
habit-advice = { $habit ->
    [leaving-corner] Swipe away from that corner only along a row or column that is full.
    [staying-out-of-corner] Pick one corner, get your biggest tile into it, and keep it there.
    [forcing-swipes] Before you pack your tiles into a solid block, check that you will still be able to move.
    [loose-edge] Fill that edge first. While it is full, you can swipe both ways along it.
    [burying-tiles] Keep small tiles on the open side of the board, and join a stuck one before you build on.
    [breaking-chain] Keep them side by side from the corner, biggest first, so that each can join the next.
    [missing-merges] Before each swipe, find your biggest pair and see which way brings it together.
   *[crowding] With three cells free or fewer, slow down and pick the swipe that leaves another merge.
}
habit-none = No habit cost you much in this game.
praise-move = Well played on move { $number }: { $merit }
praise-held-corner = Well done: you kept your biggest tile in its corner for { $moves } moves in a row.
praise-made-tile = Well done: you made { $tile } on move { $number }.
main-moment = The move to learn most from is move { $number }. { $why }
main-moment-none = { $over ->
    [yes] No single move stands out: the board filled up little by little.
   *[no] No move so far has cost you much.
}
figure-sound-moves = Sound moves
figure-percent = { $percent }%
figure-luck = Luck on the way to { $goal }
figure-luck-value = { $fortune ->
    [bad] Bad: { $points } points of chance
    [good] Good: { $points } points of chance
   *[ordinary] Ordinary: { $points } points of chance
}
figure-judge = Chances are those of
figure-judge-fallible = A player who often makes { $tile }
figure-judge-expert = The strongest engine
next-tile-chart = Your chance of the next big tile
next-tile-standing = Your chance of { $goal } from here is about { $percent }%.
next-tile-luck = { $helped ->
    [yes] The new tile added { $points } points to it.
   *[no] The new tile took { $points } points from it.
}
next-tile-stuck = No move is left.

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
