### Fetched on need

## The Learn page. A card has a title, and a short line under it.

learn-intro = Short lessons on the board, puzzles, and drills made from your own games.
learn-up-next = Up next
learn-lessons = Lessons
learn-practice = Practice
learn-start = Start
learn-continue = Continue
learn-again = Do it again
learn-practise = Practise
learn-exercises =
    { $count ->
        [one] { $count } exercise
       *[other] { $count } exercises
    }
learn-solved-of = { $solved } of { $length } solved
learn-finished = Finished
learn-first-in-course = Begin here. Review a game, and Learn will pick the lesson that you need.
learn-next-in-course = The next lesson in the course.
learn-for-errors =
    { $count ->
        [one] It would have helped with { $count } error in your recent games.
       *[other] It would have helped with { $count } errors in your recent games.
    }
learn-drills = Your drills
learn-drills-due =
    { $count ->
        [one] { $count } drill is due
       *[other] { $count } drills are due
    }
learn-drills-later =
    { $days ->
        [1] The next is due tomorrow
        [one] The next is due in { $days } day
       *[other] The next is due in { $days } days
    }
learn-drills-none = Review a game, and your errors come back here
learn-drills-solved = All solved. Review a game for more
learn-analysis = Analysis board
learn-analysis-detail = Set up any position
learn-daily-puzzle = Daily puzzle
learn-daily-puzzle-detail =
    { $solved ->
        [yes] Solved today
       *[no] A new one every day
    }
learn-puzzles = Rated puzzles
learn-puzzles-unrated = Solve one to get a rating
learn-puzzles-rated = Rating { $rating }, { $solved } solved
learn-by-length = Puzzles by length
learn-win-in = Win in { $moves }
learn-puzzles-solved =
    { $count ->
        [0] None solved
       *[other] { $count } solved
    }
learn-daily = Daily 2048
learn-daily-waiting =
    { $streak ->
        [0] The same tiles for everyone
       *[other] Keep your { $streak }-day streak
    }
learn-daily-begun =
    { $score ->
        [one] { $score } point so far
       *[other] { $score } points so far
    }
learn-daily-over = Score { $score }, streak { $streak }
learn-calendar = Earlier dailies
learn-calendar-detail = Play a day that you missed

## In a lesson

lesson-parts = Exercises
lesson-part =
    { $solved ->
        [yes] Exercise { $number }, solved
       *[no] Exercise { $number }
    }
lesson-all = All lessons
lesson-next = Next
lesson-next-lesson = Next lesson
lesson-more-practice = More practice
lesson-try-alone = Now you try
lesson-start-again = Start again
lesson-finished = You have finished this lesson.
lesson-unknown = This link names a lesson that does not exist.
lesson-no-such-part = This link names an exercise that the lesson does not have. They go from 1 to { $length }.
