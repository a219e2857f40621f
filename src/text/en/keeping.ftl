## Links and storage

link-cannot-be-opened = This link cannot be opened. { $cause }.
storage-blocked = This browser blocks storage, so games and settings are not being kept after you close the page.
storage-full = Storage is full, so new moves are not being kept. Export, then delete some past games and empty the bin.
storage-overtaken = Another tab saved first while storage was full, so this tab’s moves are not being kept.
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

### Fetched on need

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
       *[any] Any
    }
past-none-found = None of your games is like that. Choose another filter.
past-show-more = Show more
past-no-games = No games yet
past-no-games-about = Every game that you play is kept here, to go on with, replay or review.
past-play = Play { $game }
past-resume = Resume
past-review = Review
past-replay = Replay
past-share = Share
past-delete = Delete
past-damaged = That game is damaged and cannot be opened. It is left untouched.
past-deleted =
    { $games ->
        [one] Game deleted.
       *[other] { $games } games deleted.
    }
past-undo = Undo
past-your-move = Your move
past-not-sent = Your move is not sent
past-their-move = Your friend’s move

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
unreadable-export = Save a copy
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
past-computer = Connect Four { $size }, against { $level }
past-by-link = Connect Four { $size }, by link
past-live = Connect Four { $size }, live with a friend
past-helped = Helped
past-resigned = By resignation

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

## Importing. A reason for refusing is a sentence without its full stop.

import-refused = { $cause }. Nothing was changed.
import-too-large = That is larger than 20 MB, the most that can be opened
import-cut-short = That is not a whole Fourfold export: it was cut short
import-not-json = That is not a whole Fourfold export: it is garbled at line { $line }, character { $column }
import-wrong-field = That is not a whole Fourfold export: something is missing or of the wrong kind at line { $line }, character { $column }
import-other-format = That is not a Fourfold export
import-newer = That export comes from a newer version of Fourfold. Update, then try again
import-bad-game = Game { $number } in that export cannot be read. { $cause }
import-impossible-date = Game { $number } in that export has an impossible date
import-bad-record =
    { $kind ->
        [drill] A drill in that export has no answer, or lacks another part
        [best] A best score in that export is not a whole number
       *[other] “{ $key }” in that export cannot be read
    }
import-blocked = This browser blocks storage, so there is nowhere to import to
import-nothing-new = Every game in that export was already here.
import-only-records = Every game in that export was already here. Its records and settings were added.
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
import-games-without-room =
    { $more ->
        [0] There was no room for: { $names }.
        [one] There was no room for: { $names }; and { $more } older game.
       *[other] There was no room for: { $names }; and { $more } older games.
    } Keep the file. To bring in the rest, delete some games, empty the bin, and import it again.
import-records-without-room =
    { $items ->
        [one] There was no room for { $items } other item.
       *[other] There was no room for { $items } other items.
    }
import-unreadable =
    { $items ->
        [one] { $items } item could not be read and stayed in the file.
       *[other] { $items } items could not be read and stayed in the file.
    }
