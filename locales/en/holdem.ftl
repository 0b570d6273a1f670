### No-limit Texas Hold'em.

name = Hold'em
title = Texas Hold'em
about = No limit, against the club’s regulars.
# $count is the number that $figure shows.
chips = { $figure } chips
left-off = Hand { NUMBER($hand) } · { $stack }
night = { $hands } hands at { $small }/{ $big }

## The table

board = Board
pots = Pots
# The aim of the game in one line, for a first visit.
goal = Win the pot: hold the best hand, or bet until the rest fold.
hand-ranks = Hand ranks
button = Button
next-hand = Next hand
check = Check
top-up = Top up
figures-so-far = At this table so far
new-sit-and-go = New Sit & Go
check-fold = Check/Fold
run-once = Run it once
run-twice = Run it twice
show-card = Show { $card }
show-both = Show both
second-board = Second board
bet-size = Bet size
bet-amount = Bet amount
all-in-title = Go all-in?
go-all-in = Go all-in
heading = Texas Hold’em
hand-log = Hand log
no-hand-yet = No hand has been dealt yet.
format = Format
starting-chips = Starting chips
blinds = Blinds
ante = Ante
start-new-table = Start new table
eyebrow-cash = CASH
eyebrow-sit-and-go = SIT & GO
eyebrow-ante = ANTE { $ante }
opponents = { $level } opponents
own-table = { $format }, { $players } players
table-heading =
    { $is_current ->
        [yes] This table: { $table }
       *[no] Another table: { $table }
    }
shared-deal-introduction = This is one hand from another table, with the same cards, seats and stacks. Your own table stays as it is.
cash-introduction = No-limit Hold’em. Everyone starts with { $stack }, and the blinds are { $stakes }.
sit-and-go-introduction = A no-limit Sit & Go: the last player with chips wins. The blinds start at { $stakes } and rise every { $hands } hands.
described = { $format }, with { $stack } each. The blinds start at { $stakes }.
described-with-range = { $format }. The blinds start at { $stakes }.
described-sit-and-go = { $format }, with { $stack } each.
pot-size = Pot { $pot }
main-and-side-pots = Main { $main } · Side { $sides }
pot-count =
    { $pots ->
        [one] { $pots } pot
       *[other] { $pots } pots
    }
your-hand = You: { $hand }
about-player = About { $who }
small-blind = Small blind
big-blind = Big blind
small-blind-mark = SB
big-blind-mark = BB
all-in-won = All-in, and won!
monster-hand = { $category }!

## Moves

call = Call { $amount }
bet = Bet
raise = Raise
all-in = All-in
bet-so-much = Bet { $amount }
raise-to = Raise to { $amount }
all-in-for = All-in { $amount }
rebuy = Rebuy { $stack }
preset-minimum = Min
preset-half = ½ pot
preset-three-quarters = ¾ pot
preset-pot = Pot
amount-range = Enter { $least } to { $most }.
amount-not-whole = Chips are whole. { amount-range }
big-bet-title = { $bet }?
big-bet-warning = This puts in { $cost } of your { $stack }, and leaves { $left }.
all-in-warning = This puts in your last { $stack }.
refused-not-your-turn = That is out of turn
refused-not-now = That cannot be done at this point of the hand
refused-no-such-player = There is no such player in the hand
refused-not-the-pack = A shuffle must hold each card once
refused-too-many-cards = That is the wrong number of cards
refused-not-the-cards-dealt = Those are not the cards that were dealt
refused-not-reopened = The betting is not reopened: a short all-in is not a full raise
refused-no-top-up = Only a short stack in a cash game can be topped up
refused-nobody-to-answer = Nobody is left to answer a raise
refused-must-show = After an all-in every hand must be shown
refused-unknown-cards = The showdown cannot be decided, because its cards are unknown
refused-dealt-twice = The card { $card } is dealt twice
refused-below-minimum = That is below the minimum of { $least }
refused-more-than-stack = That is more than the stack, which reaches { $most }

## A new table

cash-game = Cash game
sit-and-go = Sit & Go
blind-sizes = { $small }/{ $big }
blinds-and-ante = { blind-sizes }, ante { $ante }
no-ante = None
blinds-too-high =
    { $has_ante ->
        [yes] The big blind and the ante take { $cost }, so players need more than that. Choose more starting chips or lower blinds.
       *[no] The big blind takes { $cost }, so players need more than that. Choose more starting chips or lower blinds.
    }
new-table-warning = A new table ends this game, and its chips are lost.

## Prompts

prompt-won = You win the Sit & Go!
prompt-finished = You finish { ORDINAL($place) } of { $players }.
prompt-out-of-chips = You are out of chips.
prompt-deal = Deal when you are ready.
prompt-blinds-rise = Blinds rise to { $stakes }.
prompt-blinds-rise-after =
    { $hands ->
        [one] Blinds rise after { $hands } hand.
       *[other] Blinds rise after { $hands } hands.
    }
prompt-hand-over = Hand { $hand } is over.
prompt-your-turn = Your turn.
prompt-to-call = { $call } to call, pot { $pot }.
prompt-folded = You folded.
prompt-run-out = Running out the board…
prompt-showdown = Showdown.
prompt-run-twice = Deal the rest of the board twice, for half of the pot each?
prompt-asks-run-twice = { $who } may agree to run it twice…
prompt-to-act = { $who } to act…

## The word beside a seat's stack

seat-chance =
    { $is_all_in ->
        [yes] All-in { $chance }
       *[no] { $chance }
    }
seat-place = { ORDINAL($place) }
seat-fold = Fold
seat-muck = Muck
seat-call = Call
seat-bet = Bet
seat-raise = Raise

## The log

welcome = Welcome to the table, cher.
# An imported hand is number 0.
hand-begins =
    { $hand ->
        [0] Blinds { $stakes }
       *[other] Hand { $hand }: blinds { $stakes }
    }
posts-blind =
    { $who ->
        [you] You post a blind of { $blind }
       *[other] { $who } posts a blind of { $blind }
    }
straddles =
    { $who ->
        [you] You straddle for { $blind }
       *[other] { $who } straddles for { $blind }
    }
agrees-to-run-twice =
    { $who ->
        [you] You agree to run it twice
       *[other] { $who } agrees to run it twice
    }
runs-it-once =
    { $who ->
        [you] You choose to run it once
       *[other] { $who } chooses to run it once
    }
posts-ante =
    { $who ->
        [you] You ante { $ante }
       *[other] { $who } antes { $ante }
    }
posts-both = { posts-blind } and an ante of { $ante }
you-are-dealt = You are dealt { $cards }
folds =
    { $who ->
        [you] You fold
       *[other] { $who } folds
    }
checks =
    { $who ->
        [you] You check
       *[other] { $who } checks
    }
calls =
    { $who ->
        [you] You call { $amount }
       *[other] { $who } calls { $amount }
    }
bets =
    { $who ->
        [you] You bet { $amount }
       *[other] { $who } bets { $amount }
    }
raises =
    { $who ->
        [you] You raise to { $amount }
       *[other] { $who } raises to { $amount }
    }
and-is-all-in = { $action }, all-in
takes-back =
    { $who ->
        [you] You take back { $amount } uncalled
       *[other] { $who } takes back { $amount } uncalled
    }
tops-up =
    { $who ->
        [you] You top up by { $amount }
       *[other] { $who } tops up by { $amount }
    }
flop = Flop: { $cards }
turn = Turn: { $card }
river = River: { $card }
shows =
    { $who ->
        [you] You show { $cards }
       *[other] { $who } shows { $cards }
    }
mucks =
    { $who ->
        [you] You muck a beaten hand
       *[other] { $who } mucks
    }
wins =
    { $who ->
        [you] You win { $amount }
       *[other] { $who } wins { $amount }
    }
split-pot = Split pot: { $amount }
the-pot = the pot
the-main-pot = the main pot
the-side-pot = the side pot
numbered-side-pot = side pot { $number }
wins-pot =
    { $who ->
        [you] You win { $pot } ({ $amount })
       *[other] { $who } wins { $pot } ({ $amount })
    }
share-pot = { $who } split { $pot } ({ $amount })
won-with = { $won }: { $hand }
on-board =
    { $run ->
        [1] First board: { $won }
       *[other] Second board: { $won }
    }
wins-sit-and-go =
    { $who ->
        [you] You win the Sit & Go
       *[other] { $who } wins the Sit & Go
    }
places =
    { $who ->
        [you] You place { ORDINAL($place) }
       *[other] { $who } places { ORDINAL($place) }
    }
rebuys =
    { $who ->
        [you] You buy back in for { $stack }
       *[other] { $who } buys back in for { $stack }
    }
restarted = A new Sit & Go
history-folded = Folded
history-showdown =
    { $has_won ->
        [yes] Won: { $hand }
       *[no] Lost: { $hand }
    }
history-no-showdown = Won with no showdown

## Poker hands

category-high-card = High card
category-pair = Pair
category-two-pair = Two pair
category-three-of-a-kind = Three of a kind
category-straight = Straight
category-flush = Flush
category-full-house = Full house
category-four-of-a-kind = Four of a kind
category-straight-flush = Straight flush
category-royal-flush = Royal flush
value-high-card = High card, { $rank }
value-pair = Pair of { PLURAL($rank) }
value-two-pair = Two pair, { PLURAL($rank) } and { PLURAL($second) }
value-three-of-a-kind = Three of a kind, { PLURAL($rank) }
value-straight = Straight, { $rank } high
value-flush = Flush, { $rank } high
value-full-house = Full house, { PLURAL($rank) } over { PLURAL($second) }
value-four-of-a-kind = Four of a kind, { PLURAL($rank) }
value-straight-flush = Straight flush, { $rank } high
value-royal-flush = Royal flush
with-kicker = { $hand }, { $kicker } kicker
label-inside-draw = gutshot
label-straight-draw = straight draw
label-flush-draw = flush draw
label-two-draws = combo draw

## Playing by ear

read-cards = { $rest } and { $last }
you-hold = You hold { $cards }. { $hand }.
read-folded = You folded { $cards }.
read-no-board = The board has no cards.
read-board = The board: { $cards }.
read-no-bet = There is no bet.
read-bet = The bet is { $bet }.
read-bet-to-call = The bet is { $bet }, with { $owed } to call.
read-pot = The pot is { $pot }. { $bet } Blinds { $stakes }.
read-showing = showing { $cards }
read-seat-folded = folded
read-all-in = all-in
read-betting = betting { $bet }
read-button = on the button

## Holdings and seats. Each name is singular, and fits in the middle of a sentence.

holding-pair-of = a pair of { PLURAL($rank) }
holding-unpaired =
    { $is_suited ->
        [yes] { $high }-{ $low } suited
       *[no] { $high }-{ $low } offsuit
    }
holding-high = { $rank } high
holding-lone = your unpaired { $rank }
holding-kicker = your { $rank } kicker
holding-ace-high-flush-draw = ace high with a flush draw
holding-pair-and-draw = a pair plus a draw
holding-board = playing the board
holding-weak-pair = a low pair
holding-second-pair = second pair
holding-top-pair = top pair
holding-overpair = an overpair
holding-two-pair = two pair
holding-trips = three of a kind
holding-set = a set
holding-straight = a straight
holding-flush = a flush
holding-full-house = a full house
holding-quads = four of a kind
holding-straight-flush = a straight flush
draw-overcards = overcards
draw-gutshot = a gutshot
draw-straight = a straight draw
draw-flush = a flush draw
draw-straight-and-flush = a combo draw
they-have = they have { $hands } { $share } of the time
range-no-pair = no pair
range-kicker = only a kicker
range-over-the-board = more than the board
range-weak = a draw or nothing
range-two-pair = two pair or better
range-top-pair = top pair or better
range-pair = a pair or better
in-position = in position
out-of-position = out of position

## The coach's advice

hint = { CAPITAL($lead) }: { $reason }.
advise-fold = fold
advise-check = check
advise-call = call
advise-bet = bet
advise-raise = raise
advise-bet-so-much = bet { $amount }
advise-raise-to = raise to { $amount }
advise-all-in = all-in { $amount }
advise-mostly = mostly { LOWER($action) }, or { $other }
advise-either = { $action } or { $other } (close)
equity = Equity { $share }
pot-odds = Pot odds { $share }
outs =
    { $outs ->
        [one] { $outs } out
       *[other] { $outs } outs
    }

## The coach's reasons before the flop

to-come =
    { $players ->
        [0] in a pot that nobody has raised
        [one] with one player still to act
       *[other] with { WORDS($players) } players still to act
    }
why-falls-short = { $hand } is too weak { to-come }
why-just-makes-it = { $hand } is just good enough { to-come }
why-steals = { $hand } makes a good bluff { to-come }
why-well-within = { $hand } is easily good enough { to-come }
why-free-flop = { $hand } is no raise, and the flop is free
why-cheap-flop = behind a limp, { $hand } is worth a cheap flop but no raise
they-raise =
    { $is_reraise ->
        [yes] { $who } re-raises { $range } of hands here
       *[no] { $who } raises { $range } of hands here
    }
they-shove = { $who } goes all-in with { $range } of hands
why-too-weak = { $theirs }, and { $hand } is too weak
why-good-bluff = { $theirs }; { $hand } is a good bluff
why-strong-enough = { $theirs }; { $hand } is strong enough
why-worth-a-call = { $theirs }; { $hand } is worth a call
why-early-value = { $hand } wins about { $when_called } against the hands that would call
why-early-bluff = they fold about { $folds } of the time, and { $hand } wins { $when_called } if not
why-early-odds = { $hand } wins about { $have } against the hands that play so, and needs { $need }
why-seldom-shows-down = { $position }, { $hand } will too seldom see a showdown to pay this price
why-early-implied-odds = { $hand } wins only about { $have }, but is paid well when it hits

## The coach's reasons after the flop

why-unbeatable = { $hand } loses to nothing that would call
why-value = for value, as { $hand } wins { $when_called } against the hands that call
why-value-in-a-crowd = { $hand } wins { $when_called } if called, which is over its share against several
why-semi-bluff = semi-bluff { $hand }; they fold { $folds }, and you win { $when_called } if called
why-protection = { $hand } is often best but easily outdrawn, and they fold about { $folds }
why-thin-value = a thin bet with { $hand }, which wins { $when_called } when called
why-bluff = a bluff, as { $hand } wins only { $have } and they fold about { $folds }
why-to-the-raiser = { $who } bet last, so let them act first; { $hand } wins about { $have }
why-trap = { $hand } wins about { $have }, so give them the chance to bet
why-slow-play = { $hand } wins about { $have } and fears few cards, so let them catch up
why-free-card = in position, { $hand } can take a free card
why-cheap-card = out of position, { $hand } wants the next card cheaply
why-no-value = { $position }, { $hand } wins about { $have }, but too few worse hands would call
why-too-good-to-bluff = { $hand } still wins about { $have } of showdowns, and is too good to bluff with
why-pot-control = { $position }, { $hand } wins about { $have } of showdowns, so keep the pot small
why-give-up = { $hand } wins only { $have } of showdowns, and a bluff would gain nothing here
why-hopeless = { $hand } has next to no chance; { $theirs }
why-keeps-them-in = { $hand } wins about { $have }, but a raise would drive out the hands that it beats
why-odds = { $hand } wins { $have } and needs { $need }; { $theirs }
why-breaks-even = { $hand } about breaks even; { $theirs }
why-cannot-stand-more = { $hand } can’t stand more bets; { $theirs }
why-may-be-driven-out = { $hand } wins { $have } of showdowns, but more bets may drive it out first
why-beaten-too-often = { $hand } is beaten too often; { $theirs }
why-implied-odds = { $hand } wins only { $have }, but is paid well when it hits
why-float = { $position }, { $hand } wins only { $have }, but can take the pot later

## The review

you-raised = You made it { $amount }
you-folded = You folded
you-checked = You checked
you-called = You called
which-costs =
    { $is_one ->
        [yes] { $did }, which costs about { $cost } big blind
       *[no] { $did }, which costs about { $cost } big blinds
    }
on-the-board = { $hole } on { $board }
chart = Chart
own-chart = The chart for your seat
chart-explained = Your hand is outlined. Suited hands are above the pairs, and a split square is a mix.
chart-raises = Raise
chart-calls = Call
chart-in-words = With { $hand }, the chart raises { $raises } of the time, and folds { $folds }.
likely-hands = What { $who } may hold
grid-explained = The brighter a hand, the better it fits their play. Suited hands are above the pairs.
likeliest-hands = The hands that fit best include { $hands }.
early = Early
hijack = Hijack
cutoff = Cutoff
rate-vpip = VPIP
rate-pfr = PFR
rate-three-bet = 3-bet
rate-continuation-bet = Continuation bet
rate-fold-to-bet = Fold to a bet after the flop
habit-plays-weak-hands = Playing weak hands
habit-plays-weak-hands-advice = Fold more before the flop, above all in early seats and against a raise.
habit-folds-good-hands = Folding playable hands
habit-folds-good-hands-advice = Open wider in late seats, and defend your big blind when the price is good.
habit-calls-instead-of-raising = Limping or calling with raising hands
habit-calls-instead-of-raising-advice = A hand that is worth playing first is worth a raise.
habit-raises-too-light = Raising hands that should call
habit-raises-too-light-advice = A re-raise drives out the hands that you beat, and keeps in those that beat you.
habit-calls-too-much = Calling without the odds
habit-calls-too-much-advice = Set your chance of winning against the price, and let the hand go when it falls short.
habit-folds-too-much = Folding with the odds
habit-folds-too-much-advice = A pair or a good draw is often worth one more bet.
habit-misses-value = Not betting good hands
habit-misses-value-advice = Bet your good hands when worse ones will call.
habit-misses-bluffs = Giving up too soon
habit-misses-bluffs-advice = Bet your draws, and your worst hands when the other player looks weak.
habit-overplays = Overplaying fair hands
habit-overplays-advice = Before you bet, name a worse hand that would call.
habit-bluffs-too-much = Bluffing in the wrong spots
habit-bluffs-too-much-advice = Bluff with a draw, against one player who can fold.
habit-odd-sizes = Betting the wrong amount
habit-odd-sizes-advice = Keep most bets between a third of the pot and all of it.

## Settings

setting-odds = Hold’em: show equity, pot odds and outs
solver-not-loaded = The Experts and the coach are waiting for a download. Check your connection.
setting-ask-before-big-bets = Hold’em: ask before betting over half my chips
setting-big-blinds = Hold’em: show amounts in big blinds

## Statistics

showdowns-won = Showdowns won
per-100 = Big blinds per 100 hands (bb/100)
vpip = Paid to see the flop (VPIP)
pfr = Raised before the flop (PFR)
aggression = Bets per call after the flop

## How to play

guide-cards-title = Make the best five cards
guide-cards = You get two cards of your own. Five more are turned up for everyone: three (the flop), then one (the turn), then one (the river). Use any five of the seven.
guide-cards-caption = A full house, kings over nines.
guide-betting-title = Bet, or fold
guide-betting = Two players post blinds, and there is a round of betting on each street. Check when there is no bet. Facing one, fold, call it, or raise by at least as much. You may bet all you have. A hint compares the chance of winning that a call needs with the chance that you have.
guide-betting-caption = Before the flop: a hand to raise.
guide-pot-title = Win the pot
guide-pot = Be the last player in, or show the best hand. All-in, you can win only what you matched; the rest makes a side pot. Between like hands, the highest spare card (the kicker) decides.
guide-pot-caption = A pair of aces, queen kicker.
key-deal = Deal the next hand
key-fold = Fold
key-call = Check or call
key-raise = Bet or raise
key-presets = Min, ½ pot, ¾ pot, Pot, All-in
key-amount = Type an amount, then Enter
key-slider = Go to the slider
key-step = One big blind more or less
key-check-fold = Check/Fold
key-hint = Hint
key-skip = Skip to result
key-review = Review the hand
key-rebuy = Rebuy
key-top-up = Top up
key-new-table = New table

## The lesson. Each step fits three lines on a phone.

lesson-goal = Win the pot with the best five cards, or bet until the others give up. Deal, cher.
lesson-hole-cards = Only you see these two cards. Two forced bets, the blinds, have started the pot.
lesson-raise = Big Al folded: he is out of this hand. Ace-king is strong, so raise the bet.
lesson-answers = To stay in, the others must match your bet.
lesson-flop = The flop is three cards that everyone shares. Its king gives you a pair of kings.
lesson-call = Kate bets. Call to match her: one more heart would give you five, a flush.
lesson-check = The fourth card, the turn, is no heart. Nobody has bet, so check: it is free.
lesson-bet = The last card, the river, is a heart. You have a flush, so bet!
lesson-showdown = If she calls, both hands are shown, and the better one wins.
lesson-won = Your flush beats her two pair. The five cards that won are lit, and the pot is yours!
