### Table War.

name = War
title = Table War
about = Flip a card. The higher one takes both.
left-off = Round { NUMBER($round) }

## The table

subtitle = Flip cards. Higher rank takes the pile. Ties go to war.
rule = War rule: On a tie, each side places up to three cards face down, then one card face up. Higher face-up card wins the whole pile.
central-pile = Central Pile
deal = Deal / Flip Next Card
play-again = Play again
restart = Restart
length = Length
autoplay = Autoplay
restart-title = Restart the game?
restart-game = Restart game
lane =
    { $who ->
        [you] Player
       *[other] { $who }
    }
deck =
    { $who ->
        [you] Your Deck
        [computer] { $who } Deck
       *[other] { $who }’s Deck
    }
card-count =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
pile-count = Pile: { $cards }
classic = Classic
quick = Quick: first to { $goal }
restart-warning =
    { $is_quick ->
        [yes] This game ends, and a new quick game is dealt.
       *[no] This game ends, and a new classic game is dealt.
    }
ahead = { $who } ahead
chart-summary =
    { $opponent ->
        [computer] Rounds in the lead: you { $ahead }, computer { $behind }, of { $rounds }
       *[other] Rounds in the lead: you { $ahead }, { $opponent } { $behind }, of { $rounds }
    }

## Play

shuffling = Shuffling…
begin-quick = Flip a card to begin. First to { $goal } wins.
begin-classic = Flip a card to begin. Take all 52 to win.
round-begins = Round { $round }…
at-war = War! Each side burns up to 3 cards, then flips one battle card.
battle-cards-turn = The battle cards turn…
both-ran-out = Both sides ran out of cards in the war of round { $round }.
versus = { $high } vs { $low }
no-card-left =
    { $who ->
        [you] you have no card left for the war
        [computer] the computer has no card left for the war
       *[other] { $who } has no card left for the war
    }
wins-round =
    { $who ->
        [you] You win round { $round }: { $reason }.
       *[other] { $who } wins round { $round }: { $reason }.
    }
collected =
    { $wars ->
        [0] { $cards } cards collected.
        [one] { $cards } cards collected after a war.
       *[other] { $cards } cards collected after { $wars } wars.
    }
war-won = War won: { $cards } cards!
wins-game =
    { $who ->
        [you] You win the game!
       *[other] { $who } wins the game!
    }
draw = The game is a draw!
final-count = Final count: { $more } to { $fewer }
refused-no-such-seat = War has two seats
refused-not-now = That cannot be done at this point of the game
refused-not-the-cards = A shuffle must hold each card once

## Playing by ear

read-deck = Your deck has { card-count }, face down.
read-nothing-shown = No card is face up.
read-pile = The pile has { card-count }.

## Statistics

games = Games
games-won = Games won
longest-war = Longest war
ties =
    { $ties ->
        [one] { $ties } tie
       *[other] { $ties } ties
    }
chart-of-games = Games won less games lost

## How to play

guide-flip-title = Flip a card
guide-flip = You and the computer have 26 cards each, and both turn up the top one. The higher rank takes both. Aces are high, and suits do not matter.
guide-flip-caption = The 7♠ takes the 4♥.
guide-tie-title = A tie is a war
guide-tie = Each side lays up to three cards face down and turns up one more. The higher card takes them all. Another tie is another war.
guide-tie-caption = After a tie of nines, the K♣ fights.
guide-collect-title = Collect the cards
guide-collect = Classic ends when one side has all 52, after about 200 rounds. Quick ends at 35, after about 30. A side with no card left for a war loses. Autoplay flips for you.
guide-collect-caption = Only a war can take an ace.
key-deal = Deal
key-restart = Restart
key-again = Play again
key-autoplay = Autoplay
