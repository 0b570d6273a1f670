### The History sheet, the backup and the replayer.

show = Show
hands = Hands
this-deal = This deal
statistics = Statistics
report = Report
backup = Backup
play-daily = Play today’s daily table
no-hands-yet = Every hand that you play is kept here, to replay, review and share.
first = First
back = Back
next = Next
last = Last
before-the-deal = Each hand’s deck comes from a secret key of its own. Once you are dealt in, its fingerprint is shown here, and after the hand the key and the whole deck.
during-the-hand = A secret key fixed the whole deck before this hand began. This is the key’s SHA-256 fingerprint. When the hand is over, the key and the deck are shown here.
# The same, at a table for friends.
with-friends = A secret key fixed the whole deck before this hand began. This is the key’s SHA-256 fingerprint. The key would show everyone’s cards, so it is given only after the game, and only if the host chose that.
fingerprint = Fingerprint
key = Key
deck = Deck, from the top
play-this-deal = Play this deal
link-explained = This link gives a friend the same cards and seats.
link-to-this-deal = Link to this deal
code-explained = This code gives a friend the same cards and seats. They paste it into their own copy of the club, under History and This deal.
code-for-this-deal = Code for this deal
friends-deal = Play a friend’s deal
paste-code = Paste a code or a link
open-code = Open
play-it-myself = Play it myself
check-it = Check it
check-explained = The fingerprint is the SHA-256 of the key, and the key shuffles to this deck.
may-be-deleted = The club asks the browser to keep it, but a browser may still delete it. Safari does so after seven days without a visit, and when it quits if the game is inside another site. Only a backup is sure to last.
export-everything = Export everything
import-backup = Import a backup
import-title = Import this backup?
keep-what-i-have = Keep what I have
replace-it-all = Replace it all
imported = The backup has been imported.
hand-heading =
    Hand { $number }
    { $when }
unreadable-hand = This hand cannot be opened. { $reason }
page = { NUMBER($first) }–{ NUMBER($last) } of { NUMBER($total) }

## Backups

browser-holds = This browser holds { $present }. A backup carries what it holds to another, in one file. Seats at friends’ tables stay here.
import-warning = It has { $offered }. That replaces what is here, which is { $present }.
holds-nothing = nothing
holds-tables =
    { $tables ->
        [one] { $tables } table
       *[other] { $tables } tables
    }
holds-hands =
    { $hands ->
        [one] { $hands } past hand
       *[other] { NUMBER($hands) } past hands
    }
holds-settings =
    { $settings ->
        [one] { $settings } setting
       *[other] { $settings } settings
    }
holds-statistics =
    { $games ->
        [one] statistics for { $games } game
       *[other] statistics for { $games } games
    }
not-imported = That file cannot be imported. { $reason } Nothing has changed.
backup-not-stored = The backup cannot be imported, because storage is { $state }. Nothing has changed.
hosts-progress-unreadable = The progress that this site kept cannot be opened. { $reason }

## Statistics

unreadable-statistics = Your statistics cannot be opened. { $reason } They will be kept, unchanged.
hands-played = Hands
hands-won = Hands won
chips-won = Chips won
count-and-rate = { NUMBER($count) } ({ $rate })
chart-of-chips = Chips won
chart-to-come = { $charted } will be charted here as you play.
chart-caption = { $charted }, over time
chart-summary = { $charted } over time: from { $low } to { $high }, and now { $latest }

## The replayer

replay = Replay
all-cards = All cards
share = Share
step-of-the-hand = Step of the hand
play = Play
pause = Pause
forward = Forward
next-tip = Next tip
coach-is-looking = The coach is looking it over…
verdict =
    { $tips ->
        [0] The coach would have played this hand as you did.
        [one] The coach differs on { $tips } decision.
       *[other] The coach differs on { $tips } decisions.
    }
