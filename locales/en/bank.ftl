### The ledger, the season and the bank of a table for friends.

ledger = Ledger
season = Season
bank = Bank
player = Player
bought = Bought
holding = Holding
cashed-out = Cashed out
net = Net
pays-column = Pays
to-column = To
chips-column = Chips
who-pays-whom = Who pays whom
pays = { $from } pays { $to } { $amount }
all-square = Nobody owes anything.
line = { $who }: bought { $bought }, holding { $holding }, cashed out { $cashed_out }, net { $net }
short-line = { $who }: net { $net }
as-of-last-hand = These are play chips, as of the last finished hand.
pot-is-shared = A pot that carries over counts as shared equally.
prizes-come-later = The prizes take their place when the tournament ends.
no-ledger = There are no chips to count here yet.
no-chips = This game is played for no chips.
ledger-as-text = The ledger as text
save-csv = Save as CSV

## The season

no-games = No game has been finished at this table yet.
played = Games
won = Won
each-game = Each game
game-number = Game { $number }
won-by = won by { $who }

## Buying chips

rebuys = Rebuys
rebuys-freely = Allowed
rebuys-on-approval = If the host approves
rebuys-never = None
rebuys-are-free = Rebuys are allowed.
rebuys-need-approval = The host approves each rebuy.
no-rebuys = There are no rebuys.
least-buy-in = Smallest buy-in
most-buy-in = Largest buy-in
buy-in-range = Each player may choose a buy-in from { $least } to { $most }.
usual-buy-in = A buy-in is the starting stack.
your-buy-in = Your buy-in, from { $least } to { $most }
buy-in-is = You start with { $chips } chips.
buy-chips = Buy chips
chips-to-buy = Chips, from { $least } to { $most }
buy = Buy
awaits-approval = You have asked the host for { $chips } chips.
rebuy-asks = { $name } asks for { $chips } chips.

## What the host may do

correct-a-stack = Correct a stack
correction-explained = Chips that you add count as a buy-in, and chips that you take off as a cash-out. They move before the next hand.
add-chips = Add
take-chips = Take off
pending = { $name }: { $chips } before the next hand
blinds = Blinds
small-blind = Small blind
big-blind = Big blind
ante = Ante
change-blinds = Change the blinds
blinds-now = The blinds are { $stakes }.
buying = Buying chips
change-terms = Change these terms
