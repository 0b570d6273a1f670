### Table War.

name = Bataille
    .at = à la Bataille
title = La Bataille
about = Une carte chacun. La plus forte prend les deux.
left-off = Tour { NUMBER($round) }

## The table

subtitle = La plus forte carte prend le tas. À égalité, bataille.
rule = Bataille : à égalité, chacun pose jusqu’à trois cartes cachées, puis une visible. La plus forte carte visible prend tout le tas.
central-pile = Tas central
deal = Retourner une carte
play-again = Rejouer
restart = Refaire
length = Durée
autoplay = Jeu auto
restart-title = Refaire la partie ?
restart-game = Refaire la partie
lane = { $who }
deck =
    { $who ->
        [you] Votre paquet
        [computer] Paquet adverse
       *[other] Paquet { OF($who) }
    }
card-count =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
pile-count = Tas : { $cards }
classic = Classique
quick = Rapide : à { $goal }
restart-warning =
    { $is_quick ->
        [yes] Cette partie s’arrête, et une partie rapide commence.
       *[no] Cette partie s’arrête, et une partie classique commence.
    }
ahead = { $who } en tête
chart-summary = Tours en tête : vous { $ahead }, { OBJECT($opponent) } { $behind }, sur { $rounds }

## Play

shuffling = On mélange…
begin-quick = Retournez une carte. Le premier à { $goal } gagne.
begin-classic = Retournez une carte. Il faut les 52 pour gagner.
round-begins = Tour { $round }…
at-war = Bataille ! Chacun pose jusqu’à 3 cartes cachées, puis en retourne une.
battle-cards-turn = Les cartes se retournent…
both-ran-out = Personne n’a plus de carte dans la bataille du tour { $round }.
versus = { $high } contre { $low }
no-card-left = plus de carte pour { OBJECT($who) }
wins-round =
    { $who ->
        [you] Vous gagnez le tour { $round } : { $reason }.
       *[other] { SUBJECT($who) } gagne le tour { $round } : { $reason }.
    }
collected =
    { $wars ->
        [0] { $cards } cartes prises.
        [one] { $cards } cartes prises en { $wars } bataille.
       *[other] { $cards } cartes prises en { $wars } batailles.
    }
war-won = Bataille : { $cards } cartes !
wins-game =
    { $who ->
        [you] Vous gagnez la partie !
       *[other] { SUBJECT($who) } gagne la partie !
    }
draw = Partie nulle !
final-count = Score : { $more } à { $fewer }
refused-no-such-seat = La Bataille se joue à deux
refused-not-now = Ce n’est pas possible à ce moment de la partie
refused-not-the-cards = Un mélange contient chaque carte une fois

## Playing by ear

read-deck = Votre paquet a { card-count }, faces cachées.
read-nothing-shown = Aucune carte n’est retournée.
read-pile = Le tas a { card-count }.

## Statistics

games = Parties
games-won = Parties gagnées
longest-war = Plus longue bataille
ties =
    { $ties ->
        [one] { $ties } égalité
       *[other] { $ties } égalités
    }
chart-of-games = Victoires moins défaites

## How to play

guide-flip-title = Retournez une carte
guide-flip = L’ordinateur et vous avez 26 cartes chacun, et retournez celle du dessus. La plus forte prend les deux. L’as est le plus fort, et la couleur ne compte pas.
guide-flip-caption = Le 7♠ prend le 4♥.
guide-tie-title = À égalité, bataille
guide-tie = Chacun pose jusqu’à trois cartes cachées et en retourne une autre. La plus forte prend tout. Nouvelle égalité, nouvelle bataille.
guide-tie-caption = Après deux neuf, le R♣ se bat.
guide-collect-title = Ramassez les cartes
guide-collect = La partie classique finit quand un camp a les 52, vers 200 tours. La rapide finit à 35, vers 30 tours. Qui n’a plus de carte pour une bataille perd. Le jeu auto retourne pour vous.
guide-collect-caption = Seule une bataille prend un as.
key-deal = Retourner
key-restart = Refaire la partie
key-again = Rejouer
key-autoplay = Jeu auto
