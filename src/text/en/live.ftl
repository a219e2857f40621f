## Live games on the home page

live-game-with = { $game } with { $name }
live-game-with-a-friend = { $game } with a friend
live-invitation-open = See whether your friend has joined
live-open-to-see = See whether they have played

### Fetched on need

## Inviting

live-games = Live games
live-give-up-seat = Give up this seat
live-seat-given-up = You gave up your seat in that game.
live-lobby = Send one link, and play a friend on their own device.
live-invitation = Invitation
live-qr-code = The invitation as a QR code
live-send-link = Send link
live-link-copied = Link copied
live-invitation-message = Play { $game } with me!
live-link-to-play = The first to open your link plays you. It works even while you are away.
live-link-to-watch = Both seats are taken. Anyone else who opens this link can watch.
live-link-while-out-of-reach = Live play is out of reach just now. The link still works, and the page keeps trying.
live-by-link =
    { $game ->
        [connect-four] This site has no live play, so you take turns by link. Send this one, and your friend’s reply opens the same game.
       *[other] This site has no live play. Send this link: you both get the same tiles, and can compare scores.
    }
live-go-to-game = Go to the game
live-who-starts = Who starts
live-goal = Race for points, or to a tile
live-three-minutes = 3 min
live-your-name = Your name
live-name-question = What should your friend see?
live-optional = Optional
live-done = Done
live-show-link = Invite

## Links that lead nowhere

live-link-incomplete = This invitation is cut short or damaged. Ask your friend to send it again.
live-link-newer = This invitation is from a newer version. Reload the page to update, then open it again.
live-link-unreadable = This invitation cannot be read. { $cause }.
live-carried-damaged = The move in that link is damaged. Ask your friend to send it again.
live-no-key = This browser could not make a key for your seat.
live-seat-lost = Someone else took the seat at the same moment, so you are watching.

## The players. A name, or “Your friend” in its place, always begins its sentence.

live-players = Players
live-your-friend = Your friend
live-unnamed =
    { $is_host ->
        [yes] The host
       *[no] The guest
    }
live-here = Here
live-away = Away
live-not-yet-here = Not here yet
live-not-connected = Not connected
live-title = ● { $call } · Fourfold
live-joining = Joining…
live-waiting-for-friend = Waiting for a friend
live-connecting = Looking for your friend’s game.
live-watching = Both seats are taken, so you are watching.
live-play-yourself = Play your own game

## Trouble

live-out-of-reach = Live play is out of reach. The page keeps trying.
live-out-of-reach-playing = Live play is out of reach. Your moves are kept, and go as soon as it is back.
live-join-by-link = Play by link
live-move-message = Your move!
live-newer-version = This game needs a newer version of Fourfold. Update to go on.
live-update = Update
live-broken-rules = A message did not fit this game, so it was ignored.

## Taking back, resigning and rematches

live-take-back = Take back
live-asks-take-back = { $name } asks to take back their move.
live-accept = Accept
live-decline = Decline
live-take-back-asked = You asked to take back your move.
live-take-back-accepted = You agreed. The moves go back when your friend is here.
live-take-back-declined = { $name } would rather play on.
live-resign = Resign
live-resign-question = Resign this game?
live-resign-consequence = It counts as a win for your friend.
live-resign-confirm = Yes, resign
live-keep-playing = Keep playing
live-you-won = You won
live-won = { $name } won
live-you-resigned = You resigned.
live-resigned = { $name } resigned.
live-both-resigned = Both resigned at once.
live-tally =
    { $draws ->
        [0] { $ours }–{ $theirs }
       *[other] { $ours }–{ $theirs }, { $draws } drawn
    }
live-rematch = Rematch
live-rematch-offered = You offered a rematch.
live-wants-rematch = { $name } wants a rematch.

## Connect Four

live-invited-to-side =
    { $side ->
        [red] { $name } invited you. You play red.
       *[yellow] { $name } invited you. You play yellow.
    }
live-joined-to-side =
    { $side ->
        [red] { $name } has joined. You play red.
       *[yellow] { $name } has joined. You play yellow.
    }
live-you-play =
    { $side ->
        [red] You play red.
       *[yellow] You play yellow.
    }
live-friend-away = { $name } is away, and will see your move on coming back.
live-side-and-wins =
    { $side ->
        [red] Red, games won: { $wins }
       *[yellow] Yellow, games won: { $wins }
    }
live-four-in-a-row = Four in a row.
live-board-full = The board is full.

## 2048

live-race-for-points = Most points wins
live-race-to-tile = First to { $tile }
live-race-is-on = The race is on
live-clock = Your clock
live-points-of = { $name }: points
live-friends-board = { $name } has a highest tile of { $tile }
live-invited-to-race = { $name } invited you to race on the same tiles. The first move starts the clock.
live-joined-race = { $name } has joined. The first move starts the clock.
live-new-tiles = New tiles for you both. The first move starts the clock.
live-has-started = { $name } has started, and so has your clock. Go!
live-same-tiles = You both started from the same tiles. The small board is your friend’s.
live-time-to-beat = { $name } made the tile in { $time }. Beat that time.
live-stopped-at =
    { $points ->
        [one] { $name } finished with { $points } point.
       *[other] { $name } finished with { $points } points.
    }
live-still-racing = { $name } is still racing.
live-race-waits = { $name } is away. The result comes once they have raced.
live-no-moves-left = No moves left
live-time-is-up = Time is up
live-you-made-tile = You made { $tile }
live-tile-in-time = { $tile } in { $time }.
live-by-points =
    { $points ->
        [0] Level on points.
        [one] By { $points } point.
       *[other] By { $points } points.
    }
