### Drills, and a decision that is tried again.

title = Drills
heading = Drill { $number } of { $drills }
looking = The coach is finding you a hand…
from-your-hand = From your own play.
missed-before = You missed one like this.
next = Next
themes = Themes
pick-a-theme = Five on one theme
more = Five more
other-game = { $game } drills
set-done = That’s your five
right = You got { $right } of { $drills } right.
tomorrow =
    { $misses ->
        [0] There are five new drills tomorrow.
        [one] In all, one miss is due to come back tomorrow, with other cards.
       *[other] In all, { WORDS($misses) } misses are due to come back from tomorrow, with other cards.
    }
unreadable = Your drills cannot be opened: { $reason }
none-found = The coach could not find a hand on this theme. Try another.

## The front room

corner = The coach
pitch = Five drills a day, from your own mistakes. Accuracy scores your decisions out of 100, whatever the cards do.
train = Train
report = The coach’s report
none-done = { CAPITAL(WORDS($drills)) } drills are waiting
some-done = { $done } of { $drills } drills done today
all-done = { $done } drills done today

## The verdict

best = Best
close = Close
mistake = A mistake
is-the-coachs = “{ $choice }” is the coach’s move, and costs nothing.
is-as-good = “{ $choice }” is as good as the coach’s move, and costs nothing.
costs-little = “{ $choice }” costs next to nothing.
costs = “{ $choice }” costs about { $cost }.

## Hold'em

opening = Opening
defending-the-blind = Defending the blind
draws = Draws
the-river = The river
short-stacks = Short stacks
depth =
    { $blinds ->
        [one] You have one big blind.
       *[other] You have { $blinds } big blinds.
    }
round =
    { $board ->
        [0] Before the flop, { $actions }.
        [3] Flop: { $actions }.
        [4] Turn: { $actions }.
       *[5] River: { $actions }.
    }
folded-to-you = everyone so far has folded
you-are-first = you are first to act
all-check = everyone checks
folds =
    { $who ->
        [you] you fold
       *[other] { $who } folds
    }
checks =
    { $who ->
        [you] you check
       *[other] { $who } checks
    }
calls =
    { $who ->
        [you] you call
       *[other] { $who } calls
    }
bets =
    { $who ->
        [you] you bet { $amount }
       *[other] { $who } bets { $amount }
    }
raises =
    { $who ->
        [you] you raise to { $amount }
       *[other] { $who } raises to { $amount }
    }

## Bourré

staying = Staying
the-draw = The draw
avoiding-a-bourre = Avoiding a bourré
sentence = { $clauses }.
nobody-is-in = Nobody is in yet.
is-in = { $who } is in
drew =
    { $cards ->
        [0] { $who } kept all five
       *[other] { $who } drew { WORDS($cards) }
    }
to-decide =
    { $players ->
        [0] You are last to decide, and a bourré costs { $penalty }.
        [one] One more is still to decide, and a bourré costs { $penalty }.
       *[other] { CAPITAL(WORDS($players)) } more are still to decide, and a bourré costs { $penalty }.
    }
your-draw = You have stayed, and it is your draw.
tricks-taken =
    { $tricks ->
        [0] This is trick { $trick }, and you have none yet.
       *[other] This is trick { $trick }, and you have { WORDS($tricks) }.
    }
trumps-gone = Trumps played: { $cards }.
