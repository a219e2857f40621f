### Fetched on need

## Connect Four puzzles. $side is the player's colour, and $rival the other.

puzzle-fetching = Fetching the puzzles…
puzzle-not-fetched = The puzzles could not be fetched. Check your connection.
puzzle-no-such-number = There is no such puzzle. They are numbered from 1 to { $last }
puzzle-none-of-theme = There is no puzzle of that kind
puzzle-not-yet = That day has not come yet, so its puzzle is still a secret
puzzle-link-fault = { $cause }.
puzzle-today = Today’s puzzle
puzzle-of-day = Puzzle for { $date }
puzzle-numbered = Puzzle { $number }
puzzle-task-win = { $side } to play and win in { $moves }.
puzzle-task-hold = { $side } to play. Only one move does not lose.
puzzle-won-by =
    { $idea ->
        [double-threat] The idea was a double threat: two ways to make four, when { $rival } can block only one.
        [stacked] The idea was stacked threats: when { $rival } blocks the lower cell, you win on the one above.
        [forcing] The idea was a forcing sequence: { $rival } has to keep blocking until your trap is ready.
        [parity] The idea was odd and even rows: with your winning cell on the right row, { $rival } runs out of safe moves first.
       *[under] The idea was the cell not to play under: { $rival } is left with nowhere else to go.
    }
puzzle-held-off =
    { $idea ->
        [double-threat] The danger was a double threat: { $rival } wanted two ways to make four at once.
        [stacked] The danger was stacked threats: { $rival } wanted two winning cells, one on top of the other.
        [forcing] The danger was a forcing sequence: { $rival } wanted to keep you blocking until a trap was ready.
        [parity] The danger was odd and even rows: { $rival } wanted you to run out of safe moves first.
       *[under] The danger was the cell not to play under: a disc below it hands { $rival } a four.
    }
puzzle-next = Next puzzle
puzzle-already-solved = You have solved this one.
puzzle-share = Share
puzzle-shared =
    { $unaided ->
        [yes] I solved Fourfold’s puzzle for { $date } at the first try. Can you?
       *[no] I solved Fourfold’s puzzle for { $date }. Can you?
    }

## The puzzle rating

puzzle-rating-change =
    { $way ->
        [up] Your rating goes up by { $points }.
        [down] Your rating goes down by { $points }.
       *[level] Your rating stays as it was.
    }
puzzle-your-rating = Your rating: { $rating }
puzzle-rating-title = Your puzzle rating
puzzle-figure-rating =
    { $provisional ->
        [yes] Rating so far
       *[no] Rating
    }
puzzle-figure-solved = Solved
puzzle-figure-this = This puzzle
puzzle-about = about { $rating }
puzzle-chart-title = Your rating after each puzzle
puzzle-chart-counted = Puzzle
puzzle-no-chart = Try two puzzles, and a chart of your rating appears here.
puzzle-ideas = Practise one idea
puzzle-idea-results =
    { $tried ->
        [0] Not tried yet
       *[other] { $weakest ->
            [yes] { $unaided } of { $tried } at the first try: your weakest
           *[no] { $unaided } of { $tried } at the first try
        }
    }
puzzle-rating-explained = Only your first try at a puzzle counts, and a solve with a hint counts half. Each puzzle’s rating is an estimate, from how often the computer’s levels solve it.
