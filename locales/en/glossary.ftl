### The games' own words. Each has its forms, with commas between and its heading first, and then its meaning.

title = Words at the table

## Bourré

cinch = Cinch
cinch-is = A hand that is sure of three tricks, with those already won and its top trumps. Under some rules it must play its highest trump.
bourred = Bourréd, bourré risk, bourrés
bourred-is = Left with no trick after staying in. You then pay a penalty, which goes into the next pot.

## Hold'em

button = Button
button-is = The dealer’s seat. It acts last after the flop, which makes it the best seat.
cutoff = Cutoff
cutoff-is = The seat just before the button.
hijack = Hijack
hijack-is = The seat two before the button.
early = Early seats, early
early-is = The first seats to act before the flop. With so many players to come, they play few hands.
in-position = In position
in-position-is = Acting after your opponents on each round, so that you see what they do first.
out-of-position = Out of position
out-of-position-is = Acting before an opponent on each round, without knowing what they will do.
limp = Limp, limping
limp-is = To come in before the flop by only calling the big blind.
suited = Suited
suited-is = Two cards of one suit, which can make a flush more easily. A chart writes them with an s.
offsuit = Offsuit
offsuit-is = Two cards of different suits. A chart writes them with an o.
kicker = Kicker
kicker-is = Your highest spare card. It decides between hands that are otherwise alike.
top-pair = Top pair
top-pair-is = One of your cards pairs the highest card on the board.
overpair = Overpair
overpair-is = A pair in your hand that is higher than every card on the board.
set = Set
set-is = Three of a kind, made with a pair in your hand.
overcards = Overcards
overcards-is = Two cards that are both higher than the board, so that pairing either gives top pair.
flush-draw = Flush draw
flush-draw-is = Four cards of one suit. Any of nine more makes a flush.
straight-draw = Straight draw
straight-draw-is = Four cards towards a straight, which either of two ranks completes.
gutshot = Gutshot
gutshot-is = A straight with one card missing, which only one rank completes.
combo-draw = Combo draw
combo-draw-is = One card short of both a straight and a flush.
air = Air
air-is = A hand with no pair and no draw, which can win only by bluffing.
value = For value
value-is = A bet that wants to be called, by hands that it beats.
thin-bet = Thin bet
thin-bet-is = A bet with a hand that is only just ahead of those that call.
semi-bluff = Semi-bluff
semi-bluff-is = A bet with a hand that is behind now and may still improve. It wins if they fold, or if the card comes.
equity = Equity
equity-is = The part of the pot that your hand would win on average, if every card were dealt now.
pot-odds = Pot odds
pot-odds-is = How often a call must win to pay for itself.
outs = Outs
outs-is = The cards still to come that would give you a clearly better hand.
vpip = VPIP
vpip-is = How often you choose to put chips in before the flop, by calling or raising.
pfr = PFR
pfr-is = How often you raise before the flop.
three-bet = 3-bet
three-bet-is = A raise of somebody’s raise, before the flop.
continuation-bet = Continuation bet
continuation-bet-is = A bet on the flop by whoever raised last before it.
