### The grammar that every other file builds on. docs/architecture.md explains the functions.

## Lists

and = { $rest } et { $last }
or = { $rest } ou { $last }

## Figures

number = { $number }
    .words =
        { $number ->
            [0] aucun
            [1] un
            [2] deux
            [3] trois
            [4] quatre
            [5] cinq
           *[other] { $number }
        }
    .feminine =
        { $number ->
            [0] aucune
            [1] une
           *[other] { WORDS($number) }
        }
    .ordinal =
        { $number ->
            [1] 1re
           *[other] { $number }e
        }
    .padded =
        { $number ->
            [0] 00
            [1] 01
            [2] 02
            [3] 03
            [4] 04
            [5] 05
            [6] 06
            [7] 07
            [8] 08
            [9] 09
           *[other] { $number }
        }
decimal = { $whole },{ $fraction }
percent = { $figure } %
big-blinds = { $figure } GB
abridged =
    { $power ->
        [1] { $figure }k
        [2] { $figure }M
        [3] { $figure }Md
        [4] { $figure }Bn
       *[other] { $figure }Bd
    }

## Players. A message that chooses by a player goes by their .kind, and .object is for the middle of a sentence.

viewer = Vous
    .kind = you
    .object = vous
    .of = de Vous
computer = Ordinateur
    .kind = computer
    .subject = L’ordinateur
    .object = l’ordinateur
    .of = d’Ordinateur
person = { $name }
    .of =
        { STARTS($name) ->
            [vowel] d’{ $name }
           *[consonant] de { $name }
        }
players = { $names }
    .kind = { $kind }
    .subject = { SUBJECT($names) }
    .object = { OBJECT($names) }
empty-seat = Place libre
numbered-player = Joueur { $number }
