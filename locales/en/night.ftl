### The result of a table that lasts a set number of hands.

standings = Standings
no-par = There is no par, because some of these hands were not stored.
par = Par
replay = Replay
chart = Chips won, hand by hand
others = Others
result-to-share = Your result, to share
share = Share
play-again = Play again
daily-over = That’s the daily table
venue-over = A night at the { $venue }
game-over = That’s the game
result = { $net } in { $hands } hands, { ORDINAL($place) } of { $players }
place = { ORDINAL($place) }

## Par. Golfers would take "over par" for bad news, so it is "better" and "short".

working-out-par = The coach is playing your cards: hand { $hand } of { $hands }…
level-with-par = Level with par
better-than-par = { $amount } better than par
short-of-par = { $amount } short of par
hints-taken =
    { $took_hints ->
        [yes] hints
       *[no] no hints
    }
par-explained = Par is { $par }: what the coach makes of your cards, seeing only what you saw. You took { hints-taken }.
swing =
    { $gained ->
        [yes] You gained most on hand { $hand }: { $own }, to the coach’s { $par }.
       *[no] You lost most on hand { $hand }: { $own }, to the coach’s { $par }.
    }
replay-hand = Replay hand { $hand }
marks = Hand by hand: { $marks }
mark-won = won
mark-lost = lost
mark-folded = folded

## The daily table

start-a-streak = Play today to start a streak
no-streak =
    { $longest ->
        [one] No streak now; your longest was { $longest } day
       *[other] No streak now; your longest was { $longest } days
    }
streak = { $days }-day streak
shorter-streak = { streak }; your longest was { $longest }
next-table =
    { $hours ->
        [0] Next table in { $minutes } min
       *[other] Next table in { $hours } h { $minutes } min
    }
# The first line of a result to share. $date is the same day as the language writes it.
shared-heading = { $club } daily { $game }, { $iso_date }: { $result }.
shared-par = { $par }, with { hints-taken }
