### The result of a table that lasts a set number of hands.

standings = Standings
no-score = There is no score, because some of these hands were not stored.
replay = Replay
retry = Try again
chart = Chips won, hand by hand
others = Others
result-to-share = Your result, to share
share = Share
play-again = Play again
daily-over = That’s the daily table
venue-over = A night at the { $venue }
game-over = That’s the game
result =
    { $hands ->
        [one] { $net } in { $hands } hand, { ORDINAL($place) } of { $players }
       *[other] { $net } in { $hands } hands, { ORDINAL($place) } of { $players }
    }
place = { ORDINAL($place) }

## A result from an earlier release, which was set against par

level-with-par = Level with par
better-than-par = { $amount } better than par
short-of-par = { $amount } short of par

## The score

hints-taken =
    { $took_hints ->
        [yes] hints
       *[no] no hints
    }
reviewing = The coach is looking at hand { $hand } of { $hands }…
slip = A decision in hand { $hand } cost about { $cost }.
replay-hand = Replay hand { $hand }
retry-hand = Try again, hand { $hand }
marks = Hand by hand: { $marks }
mark-won = won
mark-lost = lost
mark-folded = folded
hands-won = { $hands } won
hands-lost = { $hands } lost
hands-folded = { $hands } folded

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
shared-score = { $score }, with { hints-taken }
