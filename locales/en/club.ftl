### What every table says.

front-room = Front room
house-rules = House rules
games = Games
menu = Menu
history = History
how-to-play = How to play
mute = Mute
sound = Sound
settings = Settings
play-with-friends = Play with friends
with-friends = With friends
close = Close
table = Table
your-hand = Your hand
paused = Paused
table-talk = Table talk
live = live
latest-play-first = Latest play first
your-move = Your move
at-the-table = At the table
# The prompt while the player's turn has come, but their move would not yet be taken.
one-moment = One moment…
hint = Hint
learn-in-one-hand = Learn in one hand
more-to-see =
    { $has_server ->
        [yes] The front room has more games, friends and a coach.
       *[no] The front room has more games and a coach.
    }
review = Review
fold = Fold
deal = Deal
finish = Finish
skip-to-result = Skip to result
fresh-table = Fresh table
keep-playing = Keep playing
see-the-table = See the table
players = Players
opponents = Opponents
# The letter on the dealer's button.
dealer-mark = D
copy = Copy
copied = Copied
copy-by-hand = Copy it by hand
statistics-set-aside = Unreadable statistics set aside: see Settings.
unreadable-save-title = Your saved table could not be opened
play-on = Play on
download-old-save = Download the old save
other-options-title = Start a new table?
other-options = This address sets up a different table. Your chips and any hand in progress here would be lost.
keep-my-table = Keep my table
new-table = New table
other-tab-title = This table is open in another tab
other-tab = Play has stopped here so that neither tab undoes the other. Take the table back at any time.
play-here = Play here
restored-title = A backup was imported in another tab
restored = Play has stopped here so as not to undo it. Playing here goes on from the backup.
loading = Loading…
typing-ignored = Press Escape to play by keyboard.
load-failed-title = Sorry, cher
load-failed = This part of the club could not be loaded. Check your connection and try again. If the site has just been updated, reload it.
language-not-loaded = That language could not be loaded.
try-again = Try again
reload = Reload
go-back = Go back
# The name of the buttons that read the table out.
by-ear = Play by ear
read-out-last-move = Read the last move
no-move-yet = Nobody has moved yet.
ornament = ✦ { UPPER($club) } ✦
champion = Champion!

## Warnings

not-stored = Storage is { $state }: progress is not being kept.
storage-blocked = blocked
storage-full = full
unreadable-save = { $reason } It has been set aside, unchanged, and this is a fresh table.
bets-are-lost = What you have put into this hand counts as lost in your statistics.
hand-files-open-elsewhere = That is no backup. Hand files open at { $game }.
only-a-backup = That is no backup, and only a backup opens here.

## Levels

level-beginner = Beginner
level-regular = Regular
level-expert = Expert

## Playing by ear

read-hand = Read your hand
read-table = Read the cards on the table
read-pot = Read the pot and the bet
read-stacks = Read the stacks
no-cards-held = You hold no cards.
read-seat = { $who }: { $facts }.

## Tables beside the player's own

eyebrow-own = HAND { $hand } OF { $length }
eyebrow-deal = A SHARED DEAL
eyebrow-daily = { UPPER($day) } DAILY · HAND { $hand } OF { $length }
eyebrow-venue = { UPPER($venue) } · { $hand } OF { $length }
shared-deal = Shared deal
daily-table = Daily table, { $date }
tonights-stars = Tonight’s stars
tonights-goal = Tonight’s goal: { LOWER($goal) }.
deal-result = Your result is { $net }. Your own table is as you left it.
daily-already-played = You have played this table: it does not count again.
my-table = My table
back-to-my-table = Back to my table
play-it-again = Play it again
deal-over = That’s the deal
