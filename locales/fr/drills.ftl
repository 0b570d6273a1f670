### Drills, and a decision that is tried again.

title = Exercices
heading = Exercice { $number } sur { $drills }
looking = Le coach vous cherche une main…
from-your-hand = Tiré de votre jeu.
missed-before = Un cas déjà manqué.
next = Suivant
themes = Thèmes
pick-a-theme = Cinq sur un thème
more = Cinq de plus
other-game = Exercices de { $game }
set-done = Voilà vos cinq
right = Vous en avez réussi { $right } sur { $drills }.
tomorrow =
    { $misses ->
        [0] Cinq nouveaux exercices vous attendent demain.
        [one] En tout, un exercice manqué revient demain, avec d’autres cartes.
       *[other] En tout, { $misses } exercices manqués reviennent dès demain, avec d’autres cartes.
    }
unreadable = Vos exercices ne s’ouvrent pas : { $reason }
none-found = Le coach n’a pas trouvé de main sur ce thème. Essayez-en un autre.

## The front room

corner = Le coach
pitch = Cinq exercices par jour, tirés de vos erreurs. La précision note vos décisions sur 100, quelles que soient les cartes.
train = S’exercer
report = Le bilan du coach
none-done = { CAPITAL(WORDS($drills)) } exercices vous attendent
some-done = Exercices du jour : { $done } sur { $drills }
all-done = { $done } exercices faits aujourd’hui

## The verdict

best = Optimal
close = Presque
mistake = Une erreur
is-the-coachs = « { $choice } » est le coup du coach, et ne coûte rien.
is-as-good = « { $choice } » vaut le coup du coach, et ne coûte rien.
costs-little = « { $choice } » ne coûte presque rien.
costs = « { $choice } » coûte environ { $cost }.

## Hold'em

opening = Ouvrir
defending-the-blind = Défendre sa blinde
draws = Les tirages
the-river = La rivière
short-stacks = Les petits tapis
depth =
    { $blinds ->
        [one] Vous avez une grosse blinde.
       *[other] Vous avez { $blinds } grosses blindes.
    }
round =
    { $board ->
        [0] Avant le flop, { $actions }.
        [3] Flop : { $actions }.
        [4] Tournant : { $actions }.
       *[5] Rivière : { $actions }.
    }
folded-to-you = tout le monde s’est couché
you-are-first = vous parlez d’abord
all-check = tout le monde dit parole
folds =
    { $who ->
        [you] vous vous couchez
       *[other] { $who } se couche
    }
checks =
    { $who ->
        [you] vous dites parole
       *[other] { $who } dit parole
    }
calls =
    { $who ->
        [you] vous suivez
       *[other] { $who } suit
    }
bets =
    { $who ->
        [you] vous misez { $amount }
       *[other] { $who } mise { $amount }
    }
raises =
    { $who ->
        [you] vous relancez à { $amount }
       *[other] { $who } relance à { $amount }
    }

## Bourré

staying = Rester ou passer
the-draw = L’échange
avoiding-a-bourre = Éviter le bourré
sentence = { $clauses }.
nobody-is-in = Personne n’est encore resté.
is-in = { $who } reste
drew =
    { $cards ->
        [0] { $who } a tout gardé
       *[other] { $who } en a changé { FEMININE($cards) }
    }
to-decide =
    { $players ->
        [0] Vous parlez en dernier, et un bourré coûte { $penalty }.
        [one] Un joueur doit encore choisir, et un bourré coûte { $penalty }.
       *[other] { CAPITAL(WORDS($players)) } joueurs doivent encore choisir, et un bourré coûte { $penalty }.
    }
your-draw = Vous restez, et c’est à vous d’échanger.
tricks-taken =
    { $tricks ->
        [0] C’est la levée { $trick }, et vous n’en avez aucune.
       *[other] C’est la levée { $trick }, et vous en avez { FEMININE($tricks) }.
    }
trumps-gone = Atouts tombés : { $cards }.
