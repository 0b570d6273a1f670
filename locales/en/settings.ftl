### The Settings sheet.

language = Language
your-name = Your name
# What the seat is called until it is given a name.
default-name = You
your-portrait = Your portrait
club-deck = Club
classic-deck = Classic
speed = Speed
four-colours = Four-colour deck
large-text = Larger text
reduced-motion = Reduced motion
letter-keys = Letter and number keys
felt = Felt
card-back = Card back
looks-explained = Stars on the Circuit win more felts and card backs.
download = Download
deck = Cards in { $game }
set-aside = A { $game } save that could not be opened
club-look = Club
look-not-won =
    { $stars ->
        [one] { $venue }: won with { WORDS($stars) } star there
       *[other] { $venue }: won with { WORDS($stars) } stars there
    }

## Speeds

slow = Slow
normal = Normal
fast = Fast
instant = Instant

## Portraits

no-portrait = None
alligator = Alligator
pelican = Pelican
crawfish = Crawfish
raccoon = Raccoon
owl = Owl
bullfrog = Bullfrog
catfish = Catfish
hound = Catahoula hound
