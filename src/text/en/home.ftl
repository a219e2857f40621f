## The home page

home-intro = No account, no adverts. Works offline.
home-pitch-discs = Four in a line wins
home-pitch-tiles = Slide the tiles, join the numbers
home-play = Play
home-continue = Continue
home-play-computer = Play the computer
home-play-friend = Play a friend
today = Today
today-your-move = Your move
today-send-move = Send your move
today-link-game =
    { $moves ->
        [one] With a friend, after { $moves } move
       *[other] With a friend, after { $moves } moves
    }
today-drills =
    { $drills ->
        [one] { $drills } drill due
       *[other] { $drills } drills due
    }
today-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
today-open-calendar = Open the calendar
today-no-streak = Play the daily 2048 to start a streak
today-tiles-new = The same tiles for everyone
today-tiles-begun =
    { $points ->
        [one] { $points } point so far
       *[other] { $points } points so far
    }
today-tiles-done =
    { $points ->
        [one] Done: { $points } point
       *[other] Done: { $points } points
    }{ $assisted ->
        [yes] , assisted
       *[no] { "" }
    }
today-puzzle = Daily puzzle
today-puzzle-new = Find the move in Connect Four
today-puzzle-solved = Solved

### Fetched on need

## The calendar

calendar-streak =
    { $days ->
        [0] Play the daily 2048 on its day to start a streak. Earlier days can be played too.
        [one] You have played the daily 2048 for { $days } day. Come back tomorrow to make it a run.
       *[other] You have played the daily 2048 for { $days } days running.
    }
calendar-earlier = Earlier month
calendar-later = Later month
calendar-day =
    { $date }{ $played ->
        [yes] , 2048 played
       *[no] { "" }
    }{ $solved ->
        [yes] , puzzle solved
       *[no] { "" }
    }
