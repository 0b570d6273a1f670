### The cards' names. A rank's .index is printed in the card's corner.

two = two
    .index = 2
    .plural = twos
three = three
    .index = 3
    .plural = threes
four = four
    .index = 4
    .plural = fours
five = five
    .index = 5
    .plural = fives
six = six
    .index = 6
    .plural = sixes
seven = seven
    .index = 7
    .plural = sevens
eight = eight
    .index = 8
    .plural = eights
nine = nine
    .index = 9
    .plural = nines
ten = ten
    .index = 10
    .plural = tens
jack = jack
    .index = J
    .plural = jacks
queen = queen
    .index = Q
    .plural = queens
king = king
    .index = K
    .plural = kings
ace = ace
    .index = A
    .plural = aces

## Suits

clubs = clubs
diamonds = diamonds
hearts = hearts
spades = spades

## Cards

index = { INDEX($rank) }
name = { CAPITAL($rank) } of { $suit }
# A card in a sentence on the page.
written = { INDEX($rank) }{ $symbol }
# A card in a sentence for a screen reader.
spoken = { CAPITAL($rank) } of { $suit }
spoken-row = { $rest } { $last }
