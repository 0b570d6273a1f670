### The coach's review: of one decision, and in the report on many hands.

filter = Hands to list
all-hands = All
mistakes = Mistakes
big-pots = Big pots
none-match = There is no such hand so far.
reviewing = The coach’s review
stop = Stop
resume = Go on
nothing-to-review = Play a few hands, and the coach will report here on what each mistake cost.
estimates = The costs are the coach’s estimates, made from what you could see at the time. They are not what you lost.
result-per-100 = Result per 100 hands
cost-per-100 = Cost of mistakes per 100 hands
mistake-count = Mistakes, of all decisions
habits = The habits behind them
no-mistakes = The coach has found no mistake.
costliest = The costliest decisions
style = Your style
style-explained = Beside each of your figures is a sound player’s: the coach’s, with the same cards in the same spots.
position-heading = Position
study = Study
this-decision = This decision
move-heading = Move
coach-plays = Coach plays it
worth = Worth
your-move =
    { $is_hinted ->
        [yes] played after a hint
       *[no] played
    }
approved = The coach is happy with the move that was played.
close-enough = That was no mistake, though the coach’s first choice is another. The coach says, “{ $hint }”
try-it-again = Try it again
retry = Second try
retry-question = What is best here?
play-on = Play on
start-over = Start over
back-to-review = Back
cannot-retry = This hand cannot be played on from here.

## The report

all-looked-at = The coach has looked at every hand.
progress = The coach has looked at { NUMBER($done) } of { NUMBER($total) }.
mark =
    { $mistakes ->
        [one] { $mistakes } mistake · { $cost }
       *[other] { $mistakes } mistakes · { $cost }
    }
hand-count =
    { $hands ->
        [one] { $hands } hand
       *[other] { NUMBER($hands) } hands
    }
left-out = The coach leaves out { hand-count } in which this player’s cards are not known.
result = Result of { hand-count }
out-of = { NUMBER($part) } of { NUMBER($whole) }
habit-cost =
    { $times ->
        [one] { $times } time · { $cost }
       *[other] { $times } times · { $cost }
    }
decision = Decision { $number }
all-positions = All
coachs-share = coach { $share }

## One decision

best = Best
second-opinion = { $did }. The coach says, “{ $hint }”
retry-result = The hand ends at { $now }, where it was { $then }, but one hand is mostly luck.
