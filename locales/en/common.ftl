### The grammar that every other file builds on. docs/architecture.md explains the functions.

## Lists

and = { $rest } and { $last }
or = { $rest } or { $last }

## Figures

# Any number has these forms, as in WORDS($number).
number = { $number }
    .words =
        { $number ->
            [0] no
            [1] one
            [2] two
            [3] three
            [4] four
            [5] five
           *[other] { $number }
        }
    .ordinal =
        { $number ->
            [1] 1st
            [2] 2nd
            [3] 3rd
           *[other] { $number }th
        }
decimal = { $whole }.{ $fraction }
percent = { $figure }%
big-blinds = { $figure } BB
# $power is 1 for thousands, 2 for millions, and so on.
abridged =
    { $power ->
        [1] { $figure }k
        [2] { $figure }M
        [3] { $figure }B
        [4] { $figure }T
       *[other] { $figure }Q
    }

## Players. A message that chooses by a player goes by their .kind, and .object is for the middle of a sentence.

viewer = You
    .kind = you
    .object = you
computer = Computer
    .kind = computer
# Anyone who is not a regular.
person = { $name }
# $kind is "you" if the viewer is among them, and otherwise "several".
players = { $names }
    .kind = { $kind }
    .object = { OBJECT($names) }
empty-seat = Empty seat
numbered-player = Player { $number }
