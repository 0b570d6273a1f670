### Bayou Bourré.

name = Bourré
title = Bayou Bourré
about = Five tricks, one pot, and woe to whoever takes none.
dollars = ${ $figure }
left-off = Hand { NUMBER($hand) } · { $stack }

## The table

eyebrow = LOUISIANA CARD TABLE
good-luck = GOOD LUCK, CHER
dealer = Dealer
# The tag on the card that the dealer turned up for trumps.
turned = turned
current-trick = Current trick
last-trick = Last trick
# The mark on the card that is winning the trick so far.
winning = Winning
stamp = BOURRÉ!
# The aim of the game in one line, for a first visit.
goal = Win the most tricks, and the pot is yours.
rules-and-log = Rules and log
new-deal = New deal
status = Status
pot = Pot
ante = Ante
trump = Trump
trick = Trick
ante-and-deal = Ante & deal
exchange-selected = Exchange selected
deal-again = Deal again
show-result = Show result
stay-or-fold-first = Stay in or fold first
already-folded = You folded this hand
need-chips-to-ante = You need chips to ante
table-rules = Table rules
rule-set = Rule set
edit-house-rules = House rules…
penalty-cap = Penalty cap
no-cap = No cap
seat-column = Seat
tricks-column = Tricks
chips-column = Chips
new-deal-title = Start a new deal?
finish-and-deal = Finish and deal
standings-unseen = This game’s standings will be lost. Finish shows them.
fresh-table-title = Start a fresh table?
trump-suit = { $symbol } { CAPITAL($suit) }
trump-card = { $name }, trump
trick-number = { $number } / { $tricks }
trick-count =
    { $tricks ->
        [one] { $tricks } trick
       *[other] { $tricks } tricks
    }
trick-taken = { $who } took trick { $number }.
stay-in = Stay in
stay-in-for = Stay in, { $price }
rebuy = Rebuy { $stack }
clean-sweep = A clean sweep!
phase-ready = READY
phase-dealing = DEALING
phase-declaring = STAY OR FOLD
phase-exchange = EXCHANGE
phase-playing = PLAYING
phase-complete = COMPLETE

## A seat's status

# $who is its player.
seat-bourred = bourréd
seat-your-turn = your turn
seat-sitting-out = sitting out
seat-decided = decided
seat-waiting = waiting
seat-you-stay = staying
seat-staying = staying
seat-drew = drew { $cards }
folded = folded
stayed = stayed
tied = tied

## The middle of the felt

centre-out-of-chips = You are out of chips
centre-short = { $chips } is short of the ante
centre-no-ante = No ante for you this hand
centre-ante = Place your ante to begin
centre-ace = An ace: the dealer stays
centre-stay-or-fold = Stay in or fold?
centre-discards = Choose your discards
centre-who-stays = Who is staying in?
centre-exchange = The exchange
centre-leads =
    { $who ->
        [you] You lead
       *[other] { $who } leads
    }

## Prompts

prompt-skip-ante = { $pot } is waiting in the pot, and you skip this ante.
prompt-ante = Ante { $ante } to be dealt five cards.
prompt-ante-for-pot = { $pot } is waiting in the pot. Ante { $ante } to play for it.
prompt-rebuy = You cannot ante. Rebuy for { $stack }, or start a fresh table.
prompt-unopposed = Everyone else has folded. Staying takes the { $pot } pot.
prompt-rule = { $rule }.
prompt-stay-or-fold = Play for { $pot }? { $risk }
risk-nothing = You have no chips left to lose to a bourré.
risk-last-chips = If you stay and take no trick, you pay your last { $amount }.
risk-pot = If you stay and take no trick, you match the pot.
risk-pot-up-to = If you stay and take no trick, you match the pot, up to { $cap }.
risk-amount = If you stay and take no trick, you pay { $amount }.
prompt-exchange = Select up to { $most } cards to exchange ({ $selected }/{ $most })
prompt-follow = Your turn. Follow suit: play { $suit }.
prompt-lead = Your lead. Play any card.
prompt-void = You have no { $suit }. Play any card.
prompt-play = Your turn. Play any card.
prompt-folded = You folded. The table plays on.
is-deciding =
    { $who ->
        [you] You are deciding…
       *[other] { $who } is deciding…
    }
all-are-choosing = Waiting until everyone has chosen…
reshuffling = Reshuffling the dead cards…
is-exchanging =
    { $who ->
        [you] You are exchanging…
       *[other] { $who } is exchanging…
    }
is-playing =
    { $who ->
        [you] You are playing…
       *[other] { $who } is playing…
    }
cards-are-down = All the cards are down.
takes-the-trick =
    { $who ->
        [you] You take the trick.
       *[other] { $who } takes the trick.
    }
settling-up = Settling up…
is-dealing =
    { $who ->
        [you] You deal…
       *[other] { $who } deals…
    }
waiting-for-rebuy = Waiting for a rebuy…
next-hand-is-coming = The next hand is coming.

## Moves that the rules refuse

refused-not-your-turn = It is not your turn
refused-not-now = That cannot be done at this point of the hand
refused-game-over = The game has had its last hand
refused-not-the-pack = A shuffle must hold each card once
refused-dealer-must-stay = You turned an ace, so you must stay
refused-must-trump = You must trump
refused-not-in-hand = You do not hold the { $card }
refused-too-many-discards = You may exchange up to { $most } cards
refused-must-follow = You must follow suit: play { $suit }
refused-must-beat = You must beat the { $card }
refused-cinch =
    { $leading ->
        [yes] You have a cinch: lead your highest trump
       *[no] You have a cinch: play your highest trump
    }

## Questions

fresh-table-warning = This game ends, and { $players } players start again with { $stack } each, under { $rules } rules, with { $level } opponents.
new-deal-warning = This hand will be finished and settled first.
fate-turned-ace = You turned an ace, so the computer plays your cards.
fate-may-turn-ace = If you turn an ace, you must stay, and the computer plays your cards. If not, you fold and give up the { $pot } pot.
fate-fold-unopposed = You fold and give up the { $pot } pot, which is yours if you stay: everyone else has folded.
fate-fold = You fold and give up the { $pot } pot, even if everyone else folds too.
fate-take-pot = Everyone else has folded, so you take the { $pot } pot.
fate-played-for-you = The computer plays your cards, and a bourré still counts.
fate-others-play = The others play it out.
you-were-bourred = You were bourréd, and paid { $amount }.
you-were-bourred-and-broke = You were bourréd, with no chips to pay.

## The log

welcome = Welcome to the table, cher. Pull up a chair.
hand-begins = Hand { $hand }: pot { $pot }.
no-ante-from = No ante from { OBJECT($who) }.
everyone-antes = Hand { $hand }: everyone antes { $ante }. Pot { $pot }.
stock-runs-out = The stock runs out: reshuffling
dealer-turns = Dealer turns { $card } — { $suit } are trump.
stays =
    { $who ->
        [you] You stay in
       *[other] { $who } stays in
    }
stays-for = { stays } for { $price }
decides =
    { $who ->
        [you] You decide
       *[other] { $who } decides
    }
everyone-folds = Everyone folds
stays-alone = { stays } alone
several-stay = { $who } stay in
stayers-pay = { $stayers }, adding { $amount }
folds =
    { $who ->
        [you] You fold
       *[other] { $who } folds
    }
exchanges-nothing =
    { $who ->
        [you] You exchange no cards
       *[other] { $who } exchanges no cards
    }
card-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
exchanges =
    { $who ->
        [you] You exchange { card-count }
       *[other] { $who } exchanges { card-count }
    }
plays =
    { $who ->
        [you] You play { $card }
       *[other] { $who } plays { $card }
    }
wins-trick =
    { $who ->
        [you] You win trick { $number }
       *[other] { $who } wins trick { $number }
    }
deals-next =
    { $who ->
        [you] You deal next
       *[other] { $who } deals next
    }
rebuys =
    { $who ->
        [you] You buy back in for { $stack }
       *[other] { $who } buys back in for { $stack }
    }
bourred-and-broke =
    { $who ->
        [you] You are bourréd, with no chips left to pay.
       *[other] { $who } is bourréd, with no chips left to pay.
    }
pot-paid-into =
    { $is_last_hand ->
        [yes] the pot
       *[no] the next pot
    }
bourred-and-pays =
    { $who ->
        [you] You are bourréd and pay { $amount } into { pot-paid-into }.
       *[other] { $who } is bourréd and pays { $amount } into { pot-paid-into }.
    }

## A hand's result

result-eyebrow = HAND COMPLETE
bourre-label = BOURRÉ
takes-the-pot =
    { $who ->
        [you] You take the pot
       *[other] { $who } takes the pot
    }
result-tied = Tied
result-tie-carries = Tied: the pot carries
result-no-contest = No contest
result-split = Split pot
payout-nobody = Nobody takes the { $pot } pot.
payout-tie = A tie: the { $pot } pot carries over.
payout-carried = No contest: the { $pot } pot carries over.
payout-won =
    { $who ->
        [you] You take the { $pot } pot.
       *[other] { $who } takes the { $pot } pot.
    }
payout-unopposed =
    { $who ->
        [you] No contest: You take { $pot }.
       *[other] No contest: { $who } takes { $pot }.
    }
payout-split = { $who } split the pot: { $share } each.
summary-last-tie = { $who } tie for most tricks.
summary-last-unplayed = Nobody stayed.
summary-tie = { $who } tie for most tricks, and skip the next ante. Nobody is paid.
summary-unplayed = Nobody stayed, so the { $pot } pot carries to the next hand.
summary-won = { $pot }, won with { trick-count }.
summary-others-folded = Everyone else folded.
summary-split = { $who } tie on { trick-count } and take { $share } each.
summary-odd-chips = The odd { $carried } carries over.
penalty-takers = { $who } took no tricks.
penalty-amount =
    { $count ->
        [one] { $penalty }
       *[other] { $penalty } each
    }
penalty =
    { $is_short ->
        [yes] Bourré! { penalty-takers } The penalty is { penalty-amount } ({ $reckoning }), or all that a short stack has{ $next_pot }.
       *[no] Bourré! { penalty-takers } The penalty is { penalty-amount } ({ $reckoning }){ $next_pot }.
    }
penalty-by-seats = { $ante } ante × { $players } players
penalty-capped = the table’s cap
penalty-whole-pot = the whole pot
# It ends the sentence about the penalty.
penalty-starts-next-pot = , so the next pot starts at { $pot }
shared-out = That was the last hand, so all share the { $pot } left in the pot.
next-pot = Next pot: { $sum }
next-pot-carried = { $amount } carried
next-pot-penalties =
    { $count ->
        [one] { $amount } penalty
       *[other] { $amount } penalties
    }
next-pot-antes =
    { $antes ->
        [one] { $amount } from { $antes } ante
       *[other] { $amount } from { $antes } antes
    }
history-bourred = Bourréd
history-stayed = Stayed
history-folded = Folded
history-others-split = Others split the pot

## Playing by ear

read-trump = Trump is { $suit }.
read-card = { $key }, { $card }.
read-hand = Your hand: { $cards }
read-no-trick = No card has been played.
read-trick = Trick { $number }.
read-pot = The pot is { $pot }, and the ante { $ante }. A bourré costs { $penalty }.
read-dealer = dealer

## The table's rules

rule-set-club = Club
rule-set-traditional = Traditional
rule-set-house = House
choose-your-game = Your game
seats-up-to = 2 to { $most } players
most-cards =
    { $most ->
        [one] { WORDS($most) } card
       *[other] { WORDS($most) } cards
    }
rule-ante = Ante { $ante } before every deal
rule-trump =
    { $ace_must_stay ->
        [yes] Dealer’s last card turns up trump; on an ace the dealer stays
       *[no] Dealer’s last card turns up trump
    }
rule-stay = Stay in or fold
rule-pay-to-stay = Pay { $ante } to stay in, or fold
rule-stay-first = { $stay } before the exchange
rule-exchange = Exchange up to { most-cards }
rule-stay-then-exchange =
    { $at_once ->
        [yes] { $stay }, all at once, then exchange up to { most-cards }
       *[no] { $stay }, then exchange up to { most-cards }
    }
rule-follow-suit = Follow suit when able
rule-trump-and-beat = Follow suit, else trump; beat the winning card if able
rule-cinch = With a cinch, play your top trump
rule-tie-or-bourre-skips = A tie carries the pot; a tie or a bourré skips the next ante
rule-tie-skips = A tie carries the pot, and skips the next ante
rule-bourre-skips = A bourré skips the next ante
rule-bourre = Zero tricks = Bourré
rule-match-pot = Zero tricks = Bourré: match the pot
rule-match-pot-up-to = { rule-match-pot }, up to { $cap }
rule-length = The game ends after { $hands } hands

## House rules

house-introduction = Every family plays its own way. Set the table as yours does.
house-start-from = Start from
house-name = Name
house-name-example = Mawmaw’s rules
house-ante = Ante
house-starting-chips = Starting chips
house-keep = Keep
house-replace = Replace
house-kept-set-is-lost = The rules that you kept under this name will be lost.
house-name-them-first = Give these rules a name, to keep them by.
house-forget = Forget
house-share = Share
house-link-to-share = These rules, to share
house-code-explained = A friend pastes this code into their own copy of the club, under History and This deal.
house-play = Play by these rules
house-not-an-amount = { $field } must be a whole number of dollars, from 1 to a million.
house-kept = “{ $name }” is kept, under Rule set.
house-replace-title = Replace “{ $name }”?
house-forget-title = Forget “{ $name }”?
switch-to-stay = To stay
to-stay-explained = With a second ante, everyone who stays in pays it into the pot.
choice-free = Free
choice-second-ante = A second ante
switch-declaring = Declaring
declaring-explained = All at once, nobody knows who stays until everyone has chosen.
choice-in-turn = In turn
choice-at-once = All at once
switch-turned-ace = A dealer who turns an ace
turned-ace-explained = The turned ace is the top trump, so many families make the dealer play it.
choice-may-fold = May fold
choice-must-stay = Must stay
switch-most-drawn = Most cards drawn
most-drawn-explained = This is how many cards a player who stays may exchange.
switch-play = Play
play-explained = Trump and beat makes you trump when you cannot follow, and win if you can. The cinch also makes a sure winner play their top trump.
choice-follow-suit = Follow suit
choice-trump-and-beat = Trump and beat
choice-cinch = And the cinch
switch-tie = A tie
tie-explained = A pot that is carried goes to the next hand, and the tied players skip its ante.
choice-split = Splits the pot
choice-carry = Carries it
switch-bourre = A bourré pays
bourre-explained = A player who stays and takes no trick pays this into the next pot.
choice-by-seats = Ante × seats
choice-pot = The pot
switch-length = Hands in a game
length-explained = After the last hand, whatever is left in the pot is shared out.
choice-no-end = No end
code-wrong-length = They are cut short or mistyped.
code-not-an-amount = An amount in them is not a whole number.
code-switch = “{ $switch }” must be { $choices }.
code-too-few-chips = The starting chips must cover at least five antes.
code-invalid = No table can have them: { $cause }.

## The coach

hint-wins = You win { $share } of pots.
hint-unopposed = Stay in: the others have folded, so the { $pot } pot is yours.
hint-must-stay = Stay in: a dealer who turns an ace must.
hint-worth-the-risk = Stay in: the pot is worth the risk to a weak hand. You would be bourréd { $often }.
likely-tricks =
    { $tricks ->
        [one] { WORDS($tricks) } trick
       *[other] { WORDS($tricks) } tricks
    }
tricks-between = { WORDS($least) } or { WORDS($most) } tricks
hint-stay = Stay in: { $held } should take { $tricks }.
hint-stay-and-draw = Stay in: with { $held }, plus a draw, expect { $tricks }.
hint-stay-without-trumps = Stay in: you have no trump, but a draw should take { $tricks }.
hint-keep-all = Keep all five: a draw is unlikely to better them.
hint-exchange = Exchange { $cards }: keep { $held }, and draw for trumps.
high-card =
    { $is_ace ->
        [yes] ace
       *[no] king
    }
hint-exchange-high = Exchange { $cards }: the { high-card } may be trumped. You win { $own } of pots, or { $other } by keeping it.
hint-exchange-high-for-safety = Exchange { $cards }: the { high-card } may be trumped, and a new card may be a trump.
hint-exchange-weak = Exchange { $cards }: you hold no likely winner, so draw for trumps.
hint-fold =
    { $is_close ->
        [yes] Fold, narrowly: { $why }. You would be bourréd { $often }.
       *[no] Fold: { $why }. You would be bourréd { $often }.
    }
fold-weak = { $held } may take no trick
fold-nothing = you have no trump and no ace
held-named-trumps = the { $ranks } of trumps
held-trumps = { WORDS($count) } trumps
held-aces =
    { $count ->
        [one] an ace
       *[other] { WORDS($count) } aces
    }
hardly-ever = under 1 time in 100
one-time-in = 1 time in { $times }
of-the-time = { $share } of the time
hint-play = Play the { $card }: { $why }.
why-only-card = it is the only card that you may play
why-top-trump = no trump that is still out can beat it
why-draws-trumps = it draws out the others’ trumps
why-spares-trumps = it keeps your trumps for later
why-best-chance = you have nothing higher to lead
why-top-of-suit = no higher { $suit } are out
why-sure =
    { $cheapest ->
        [yes] it is your cheapest sure winner
       *[no] it is sure to take this trick
    }
why-ruffs = you have no { $suit }, so trump them
why-beats = it beats the { $card }
why-cannot-beat = the { $card } is too high, so throw a spare
why-saves = it saves the { $card } for later
why-keeps = give up this trick, and keep the { $card }
why-stronger = it is harder to beat than the { $card }
margin-pots = You win { $own } of pots, or { $other } with the { $card }.
margin-risk = Your bourré risk is { $own }, or { $other } with the { $card }.
margin-rivals = It bourrés a rival more often than the { $card }.

## The review

you-played = You played the { $card }
you-kept-all = You kept all five
you-threw = You threw { $cards }
you-stayed = You stayed
you-folded = You folded
move-keep-all = Keep all five
move-throw = Throw { $cards }
move-play = Play { $card }
situation = { $cards } · Trump: { $trump } · Pot { $pot }
stay-rate = Stay rate
stakes = { $ante } ante
position-first = Left of the dealer
position-middle = In between
position-dealer = Dealer
bourres = Bourrés
habit-stays-too-often = Staying on weak hands
habit-stays-too-often-advice = Without a good trump, the risk of a bourré outweighs the pot.
habit-folds-too-often = Folding hands that should stay
habit-folds-too-often-advice = A high trump, or a few low ones, is enough when few others are in.
habit-keeps-weak-cards = Keeping weak cards
habit-keeps-weak-cards-advice = Low side cards seldom take a trick, so draw for trumps.
habit-throws-good-cards = Throwing good cards
habit-throws-good-cards-advice = Keep every trump, and your aces.
habit-poor-leads = Leading the wrong card
habit-poor-leads-advice = Lead a sure winner, or draw out the trumps when you hold the best.
habit-spends-high-cards = Spending high cards
habit-spends-high-cards-advice = Win as cheaply as you can, and lose with your least card.
habit-holds-back = Holding back a winner
habit-holds-back-advice = Take the trick while you can, since it saves you from a bourré.

## The Circuit

night = { $hands } hands at { $ante }
back-porch-note = In Bourré you may swap all five cards.
fishing-camp-note = In Bourré, staying costs a second ante.
dance-hall-note = In Bourré all declare at once, and ties carry.
cane-river-note = You draw three at most, and a bourré matches the pot.
courtyard-note = In Bourré, pay to stay, and mind the cinch.
riverboat-note = Bourré is by the old rules, declared all at once.

## How to play

guide-tricks-title = Win the most tricks
guide-tricks = Bourré (say BOO-ray) is five tricks for one pot. In a trick everyone plays one card, and the highest card of the first suit played wins.
guide-length = The game ends after { $hands } hands, and any pot that is left is shared equally.
guide-tricks-caption = Clubs were led, so the K♣ wins.
guide-trumps-title = Trumps beat everything
guide-trumps = Everyone antes { $ante } and gets five cards. The dealer’s last card is turned up, and its suit is trump. Your trumps have a gold corner.
guide-trumps-caption = Hearts are trump, so the 2♥ wins.
guide-staying-title = Stay in, or fold
guide-at-once = Everyone chooses at once, in secret.
guide-folding =
    { $ace_must_stay ->
        [yes] Folding costs only your ante, but a dealer who turns an ace must stay.
       *[no] Folding costs only your ante.
    }
guide-pay-to-stay = Staying costs another { $ante }.
guide-pay-by-seats = Stay and take no trick, and you are bourréd: you pay { $ante } for each seat into the next pot.
guide-match-pot = Take no trick and you are bourréd: you match the pot and skip the next ante.
guide-match-pot-up-to = Take no trick and you are bourréd: you match the pot, up to { $cap }, and skip the next ante.
guide-staying-caption = Two trumps and an ace: stay in.
guide-exchange-title = Exchange up to { most-cards }
guide-exchange = Tap the cards that you want to swap for new ones. Keep trumps, and usually aces and kings.
guide-exchange-caption = Swap the two low cards.
guide-follow-title = Follow suit
guide-follow = Play the suit that was led if you have it, and otherwise anything, even a trump. The winner leads next.
guide-follow-caption = Spades were led: play a spade.
guide-beat-title = Play to win
guide-beat = Follow suit, or else trump, and beat the winning card if you can.
guide-beat-caption = The 9♠ was led: only the A♠ beats it.
guide-tie-carries = Most tricks takes the pot. On a tie the pot carries over, and the tied players skip the next ante.
guide-tie-splits = Most tricks takes the pot, and a tie splits it.
guide-cinch-title = A cinch
guide-cinch = When tricks won and sure trump tricks make three, you have a cinch. Lead your highest trump, and play it whenever you may play a trump, unless you are last to the trick.
guide-cinch-caption = A cinch. The top three are equals.
key-deal = Deal, or deal again
key-stay = Stay in
key-fold = Fold
key-cards = Pick or play a card
key-move = Move among your cards
key-exchange = Exchange selected
key-hint = Hint
key-last-trick = Last trick
key-skip = Skip to result
key-result = Show result
key-review = Review the hand
key-rebuy = Rebuy
key-new-deal = New deal

## The lesson. Each step fits three lines on a phone.

lesson-goal = A hand is five rounds, called tricks, of one card each. Win the most to take the pot.
lesson-ante = Everyone pays $5 to be dealt in. That is the ante, and the antes make the pot. Deal, cher.
lesson-trump = The dealer’s last card, your 9♥, makes hearts trump. A trump beats any other suit.
lesson-others-decide = Each player stays in or folds. Kate folded: she loses her ante, and nothing more.
lesson-stay = Stay only if you can win a trick. With two trumps and an ace, you can.
lesson-keep-all = Now you may swap cards. With none picked, “Exchange selected” keeps all five.
lesson-exchange = Swap weak cards for new ones. Pick the 7♣ and the 3♦, and exchange them.
lesson-follow-suit = Spades were led, so you must follow with one. The highest wins: play the A♠.
lesson-lead = Nobody could top your ace. The winner leads next, with any card: get rid of the 6♠.
lesson-ruff = Boudreaux won that. You have no diamonds, so any card will do. Trump his ace with the 9♥.
lesson-lead-trump = Even a small trump beats an ace. Now lead the K♥, which only the A♥ could beat.
lesson-last-card = Three tricks of five can’t be caught. Big Al has none, and one chance left. Play the Q♣.
lesson-pot = You took the most tricks, so the $20 pot has come to you.
lesson-bourred = Big Al stayed and took no trick. That’s a bourré: he pays $20, which starts the next pot.
lesson-put-back = Put the { $card } back: tap it again
