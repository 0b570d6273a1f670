### The cards' names. A rank's .index is printed in the card's corner.

two = deux
    .index = 2
    .the = le deux
    .of = de deux
three = trois
    .index = 3
    .the = le trois
    .of = de trois
four = quatre
    .index = 4
    .the = le quatre
    .of = de quatre
five = cinq
    .index = 5
    .the = le cinq
    .of = de cinq
six = six
    .index = 6
    .the = le six
    .of = de six
seven = sept
    .index = 7
    .the = le sept
    .of = de sept
eight = huit
    .index = 8
    .the = le huit
    .of = de huit
nine = neuf
    .index = 9
    .the = le neuf
    .of = de neuf
ten = dix
    .index = 10
    .the = le dix
    .of = de dix
jack = valet
    .index = V
    .plural = valets
    .the = le valet
    .of = de valets
queen = dame
    .index = D
    .plural = dames
    .the = la dame
    .of = de dames
    .kind = feminine
king = roi
    .index = R
    .plural = rois
    .the = le roi
    .of = de rois
ace = as
    .index = A
    .the = l’as
    .of = d’as
    .kind = vowel

## Suits

clubs = trèfle
diamonds = carreau
hearts = cœur
spades = pique

## Cards

index = { INDEX($rank) }
name = { CAPITAL($rank) } de { $suit }
written = { INDEX($rank) }{ $symbol }
    .the =
        { $rank ->
            [vowel] l’{ INDEX($rank) }{ $symbol }
            [feminine] la { INDEX($rank) }{ $symbol }
           *[masculine] le { INDEX($rank) }{ $symbol }
        }
spoken = { $rank } de { $suit }
    .the = { THE($rank) } de { $suit }
spoken-row = { $rest }, { $last }
