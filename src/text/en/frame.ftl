## The frame

# The language's own name for itself, for the list in Settings.
boot-language-name = English
boot-unsupported = Fourfold needs JavaScript and WebAssembly, in Chrome 108, Firefox 114, Safari 16.4 or later.
boot-crash-title = Something went wrong
boot-crash = Fourfold could not go on. Your games are saved, and a reload brings them back.
boot-reload = Reload
boot-export = Export my games
boot-unreachable-title = No connection
boot-unreachable = Fourfold could not be loaded. Check your connection.
game-name =
    { $game ->
        [connect-four] Connect Four
       *[other] { $game }
    }
title-home = Fourfold: Connect Four and 2048
title-page = { $page } · Fourfold
home-headline = Two classics, ready when you are
heading-review = { $game } review
heading-replay = { $game } replay
heading-drills = { $game } drills
heading-analysis = { $game } analysis
heading-live = { $game } live
heading-puzzle = Connect Four puzzle
heading-daily = Daily 2048
heading-calendar = Calendar
heading-past-games = Past games
heading-learn = Learn
heading-not-found = Page not found
no-such-page = There is no page at this address.
go-to-the-games = Go to the games
menu = Menu
site-links = Pages
settings = Settings
open-or-import = Open or import
keyboard-shortcuts = Keyboard shortcuts
loading = Loading…
not-loaded = This could not be loaded. Check your connection.
retry = Retry
close = Close
dismiss = Dismiss
link = Link
link-copied = Link copied. Paste it into any chat.
copy-this-link = Copy this link
new-game = New game
undo = Undo
redo = Redo
hint = Hint
share = Share
review = Review
result = Result
play-again = Play again
options = Options
rules = Rules

### Fetched on need

## Settings

language = Language
language-of-browser = As in the browser
theme = Theme
theme-name =
    { $theme ->
        [light] Light
        [dark] Dark
       *[system] System
    }
animation-speed = Animation speed
animation-speed-name =
    { $speed ->
        [slow] Slow
        [fast] Fast
        [instant] Instant
       *[normal] Normal
    }
sounds = Sounds
haptics = Haptics
single-key-shortcuts = Single-key shortcuts
export-everything = Export everything
small-print = Your games are kept on this device. 2048 was created by Gabriele Cirulli. Connect Four is a trademark of Hasbro.

## Keyboard shortcuts

keys-digits = 1 to 9
keys-drop-in-column = Drop in that column
keys-aim = Aim
keys-enter = Enter, Space
keys-drop = Drop
keys-arrows = Arrows, WASD, HJKL
keys-slide = Slide
keys-steps = ← →, Home, End
keys-step = Step through the game
keys-escape = Esc
keys-back = Back to the game
keys-everywhere = Everywhere
keys-undo = Ctrl or ⌘ + Z
keys-redo = Ctrl + Y, ⌘ + Shift + Z
keys-this-list = This list
keys-can-be-off = Letters, digits and ? can be turned off in Settings.
