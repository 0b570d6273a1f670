### Files of recorded poker hands, and what can be wrong with them.

open = Open hand files
paste-label = Paste a hand history
paste-placeholder = Or paste a hand
export-hand = Export as .phh
export-all = Export as .phhs
review-as = Review as
seat = Seat
pick-a-seat = The coach can review any player whose cards this hand gives.
no-cards-known = This hand gives nobody’s cards, so the coach has nothing to review.
not-exported =
    { $hands ->
        [one] { $hands } hand could not be read, and so not exported.
       *[other] { $hands } hands could not be read, and so not exported.
    }

## Reading

pasted-text = The pasted text
file-count =
    { $files ->
        [one] { $files } file
       *[other] { $files } files
    }
hand-count =
    { $hands ->
        [one] { NUMBER($hands) } hand
       *[other] { NUMBER($hands) } hands
    }
reading = Reading { $files }…
read = { $files }: { NUMBER($new) } new, { NUMBER($known) } already there, { NUMBER($unreadable) } unreadable.
importing = The import
stop = Stop the import
stopped = You stopped the import. Open the same files again to go on.
refused = The import stopped there, because storage is { $state }. Make a backup, and then delete some hands.
not-imported = Not imported
more-faults = And { NUMBER($more) } more.
show-only-these = Only these
show-all = Show all
first-fault =
    { $more ->
        [0] Unreadable: { $fault }
       *[other] The reasons are under the list. The first: { $fault }
    }
is-it-you = Hands from { $name }’s history count as yours. Is that you?
it-is-me = Yes
it-is-not-me = No
lacks-owner = Some of these hands do not say whose they are.
unread = { $file } cannot be opened. { $cause }

## A hand's row

hand-heading = Hand { $name }
pasted-hand = Pasted hand
pasted = pasted
with-sign = { $sign }{ $figure }
with-code = { $figure } { $code }
stakes-in-chips = { $stakes } in chips
stakes-in-tournament = tournament, { $stakes }
board = Board: { $cards }
no-winner = No winner
won = { $who } won
shared = { $who } shared it
tag-stops-early = Stops early
tag-no-hand-shown = No hand shown
tag-winnings-too-large = Totals differ
tag-cards-clash = Cards clash
tag-cash-out = Cashed out
tag-another-board = Run twice
oddity-stops-early = The record stops before the hand ends.
oddity-no-hand-shown = The record shows no hand, so the pot is not paid.
oddity-winnings-too-large = The record’s winnings are more than its pot, so the rules paid it.
oddity-cards-clash = The record deals one card twice, so a hand is left face down.
oddity-cash-out = A player cashed out.
oddity-bounty = A bounty was paid too.
oddity-rake = The rake was { $rake }.
oddity-another-board = The board was run again: { $board }.
oddity-cap = Betting was capped at { $cap }.

## Where a fault lies

in-file = { $file }: { $fault }
in-hand = hand [{ $hand }]: { $fault }
at-action = action { $number } '{ $text }': { $fault }
at-line = line { $number } '{ $text }': { $fault }
in-field = { $fault }, in '{ $field }'

## Faults. The command-line tools print the English ones.

fault-no-hands = The file holds no hand
fault-hand-too-long = The hand is over 1 MB, which no real hand is
fault-unknown-money = That moves money in a way that the club does not know
fault-unknown-action = That is not an action in no-limit Hold'em
fault-no-seats = The hand does not list its players and their stacks in a way that we can read
fault-no-button = The hand does not say who had the button
fault-no-result = The hand stops early, before its result
fault-unknown-format = This is not a hand history that we can read: it starts “{ $start }”. PokerStars and GGPoker text in English, Poker Now logs and PHH can be opened
fault-invalid-toml = Line { $line } is not valid TOML: “{ $text }”
fault-invalid-json = The file is not valid JSON, at line { $line }, column { $column }
fault-json-stops-short = The JSON is cut short. Download it again
# $fault is the parser's own description, in English.
fault-json-field = A field is missing or of the wrong kind: { $fault }
fault-unknown-event = The club does not know an event of type { $kind }
fault-spoilt-by-spreadsheet = A spreadsheet has replaced the start of each hand with #NAME?, so open the log as Poker Now wrote it
fault-missing = '{ $field }' is missing
fault-not-a-list = '{ $field }' must be a list
fault-not-text = '{ $field }' must be text
fault-not-all-text = Each of '{ $field }' must be text
fault-not-true-or-false = '{ $field }' must be true or false
fault-not-decimal = An amount must be a decimal number, in '{ $field }'
fault-not-above-zero = '{ $field }' must be above zero
fault-number-of-players = 'starting_stacks' must have 2 to { $most } players, not { $players }
fault-list-length = '{ $field }' has { $amounts } amounts for { $players } players
fault-not-a-player = '{ $text }' is not a player
fault-not-a-card = '{ $text }' is not a card
fault-too-many-players = It has { $players } players, and the table seats { $seats }
fault-too-many-actions = It has over { $most } actions, which is too many to show
fault-amount = The amount '{ $text }' { $fault }
amount-negative = is negative
amount-not-a-number = is not a number
amount-finer-than-a-cent = is finer than a cent
amount-decimal-comma = has a comma that does not mark thousands
amount-too-large = is too large
fault-totals-differ = The totals differ: { $total } is { $site } by the site, and { $rules } by the rules
total-staked = what { $who } put in
total-won = what { $who } won
total-stack = what { $who } ends with
total-bounties = what was won in bounties
total-pot = the pot
total-paid = what was paid, with the rake,
fault-other-game = { $game }, and only no-limit Hold'em is played
fault-variant = The variant is '{ $variant }', and only 'NT' (no-limit Hold'em) is played
game-omaha = This is Omaha
game-stud = This is seven-card stud
game-razz = This is Razz
game-draw = This is draw poker
game-badugi = This is Badugi
game-short-deck = This is short-deck Hold'em
game-pot-limit-holdem = This is pot-limit Hold'em
game-limit-holdem = This is limit Hold'em
game-unknown = This is some other game
