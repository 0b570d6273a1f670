### No-limit Texas Hold'em.

name = Hold'em
    .at = au Hold'em
title = Texas Hold'em
about = Sans limite, contre les habitués du club.
chips =
    { $count ->
        [one] { $figure } jeton
       *[other] { $figure } jetons
    }
left-off = Main { NUMBER($hand) } · { $stack }
night = { $hands } mains à { $small }/{ $big }

## The table

board = Tableau
pots = Pots
goal = Ayez la meilleure main, ou faites passer les autres.
hand-ranks = Ordre des mains
button = Bouton
next-hand = Main suivante
check = Parole
top-up = Compléter
figures-so-far = À cette table, jusqu’ici
new-sit-and-go = Autre Sit & Go
check-fold = Parole/Passer
run-once = Un tableau
run-twice = Deux tableaux
show-card = Montrer { $card }
show-both = Les deux
second-board = Second tableau
bet-size = Taille de la mise
bet-amount = Montant de la mise
all-in-title = Faire tapis ?
go-all-in = Faire tapis
heading = Texas Hold’em
hand-log = Journal des mains
no-hand-yet = Aucune main n’a encore été donnée.
format = Format
starting-chips = Cave de départ
blinds = Blindes
ante = Ante
start-new-table = Ouvrir la table
eyebrow-cash = LIBRE
eyebrow-sit-and-go = SIT & GO
eyebrow-ante = ANTE { $ante }
opponents = Niveau des adversaires : { $level }
own-table = { $format }, { $players } joueurs
table-heading =
    { $is_current ->
        [yes] Cette table : { $table }
       *[no] Une autre table : { $table }
    }
shared-deal-introduction = Une main d’une autre table, avec les mêmes cartes, places et tapis. Votre table reste telle quelle.
cash-introduction = Hold’em sans limite. Chacun part avec { $stack }, et les blindes sont de { $stakes }.
sit-and-go-introduction = Sit & Go sans limite : le dernier en jeu gagne. Les blindes partent de { $stakes } et montent toutes les { $hands } mains.
described = { $format }, avec { $stack } chacun. Les blindes commencent à { $stakes }.
described-with-range = { $format }. Les blindes commencent à { $stakes }.
described-sit-and-go = { $format }, avec { $stack } chacun.
pot-size = Pot { $pot }
main-and-side-pots = Pot { $main } · Annexe { $sides }
pot-count =
    { $pots ->
        [one] { $pots } pot
       *[other] { $pots } pots
    }
your-hand = Vous : { $hand }
about-player = À propos { OF($who) }
small-blind = Petite blinde
big-blind = Grosse blinde
small-blind-mark = PB
big-blind-mark = GB
all-in-won = Tapis gagnant !
monster-hand = { $category } !

## Moves

call = Suivre { $amount }
bet = Miser
raise = Relancer
all-in = Tapis
bet-so-much = Miser { $amount }
raise-to = Relancer à { $amount }
all-in-for = Tapis { $amount }
rebuy = Recaver { $stack }
preset-minimum = Min
preset-half = ½ pot
preset-three-quarters = ¾ pot
preset-pot = Pot
amount-range = Entrez de { $least } à { $most }.
amount-not-whole = Un jeton est entier. { amount-range }
big-bet-title = { $bet } ?
big-bet-warning = Vous engagez { $cost } sur { $stack }, et gardez { $left }.
all-in-warning = Vous engagez tout ce qui vous reste : { $stack }.
refused-not-your-turn = Ce n’est pas le tour de ce joueur
refused-not-now = Ce n’est pas possible à ce moment de la main
refused-no-such-player = Ce joueur n’est pas dans la main
refused-not-the-pack = Un mélange contient chaque carte une fois
refused-too-many-cards = Ce n’est pas le bon nombre de cartes
refused-not-the-cards-dealt = Ce ne sont pas les cartes données
refused-not-reopened = Les enchères ne sont pas rouvertes : un petit tapis n’est pas une relance
refused-no-top-up = Seul un tapis entamé, en partie libre, peut être complété
refused-nobody-to-answer = Plus personne ne peut répondre à une relance
refused-must-show = Après un tapis, toutes les mains se montrent
refused-unknown-cards = L’abattage ne peut pas être tranché, faute de connaître les cartes
refused-dealt-twice = La carte { $card } est donnée deux fois
refused-below-minimum = C’est sous le minimum de { $least }
refused-more-than-stack = C’est plus que le tapis, qui va jusqu’à { $most }

## A new table

cash-game = Partie libre
sit-and-go = Sit & Go
blind-sizes = { $small }/{ $big }
blinds-and-ante = { blind-sizes }, ante { $ante }
no-ante = Aucune
blinds-too-high =
    { $has_ante ->
        [yes] La grosse blinde et l’ante prennent { $cost } : il faut davantage. Augmentez la cave ou baissez les blindes.
       *[no] La grosse blinde prend { $cost } : il faut davantage. Augmentez la cave ou baissez les blindes.
    }
new-table-warning = Une autre table met fin à cette partie, dont les jetons sont perdus.

## Prompts

prompt-won = Vous gagnez le Sit & Go !
prompt-finished = Vous terminez { ORDINAL($place) } sur { $players }.
prompt-out-of-chips = Vous n’avez plus de jetons.
prompt-deal = Donnez quand vous voulez.
prompt-blinds-rise = Blindes à { $stakes }.
prompt-blinds-rise-after =
    { $hands ->
        [one] Hausse des blindes dans { $hands } main.
       *[other] Hausse des blindes dans { $hands } mains.
    }
prompt-hand-over = La main { $hand } est finie.
prompt-your-turn = À vous.
prompt-to-call = { $call } à suivre, pot { $pot }.
prompt-folded = Vous avez passé.
prompt-run-out = On déroule le tableau…
prompt-showdown = Abattage.
prompt-run-twice = Donner deux fois la fin du tableau, pour la moitié du pot chacune ?
prompt-asks-run-twice = { $who } peut accepter deux tableaux…
prompt-to-act =
    { $who ->
        [you] Vous avez la parole…
       *[other] { $who } a la parole…
    }

## The word beside a seat's stack

seat-chance =
    { $is_all_in ->
        [yes] Tapis { $chance }
       *[no] { $chance }
    }
seat-place =
    { $place ->
        [1] Gagne
       *[other] { ORDINAL($place) }
    }
seat-fold = Passe
seat-muck = Jette
seat-call = Suit
seat-bet = Mise
seat-raise = Relance

## The log

welcome = Bienvenue à la table, cher.
hand-begins =
    { $hand ->
        [0] Blindes { $stakes }
       *[other] Main { $hand } : blindes { $stakes }
    }
posts-blind =
    { $who ->
        [you] Vous posez une blinde de { $blind }
       *[other] { $who } pose une blinde de { $blind }
    }
straddles =
    { $who ->
        [you] Vous prenez l’option à { $blind }
       *[other] { $who } prend l’option à { $blind }
    }
agrees-to-run-twice =
    { $who ->
        [you] Vous acceptez deux tableaux
       *[other] { $who } accepte deux tableaux
    }
runs-it-once =
    { $who ->
        [you] Vous choisissez un seul tableau
       *[other] { $who } choisit un seul tableau
    }
posts-ante =
    { $who ->
        [you] Vous posez une ante de { $ante }
       *[other] { $who } pose une ante de { $ante }
    }
posts-both = { posts-blind } et une ante de { $ante }
you-are-dealt = Vous recevez { $cards }
folds =
    { $who ->
        [you] Vous vous couchez
       *[other] { $who } se couche
    }
checks =
    { $who ->
        [you] Vous dites parole
       *[other] { $who } dit parole
    }
calls =
    { $who ->
        [you] Vous suivez { $amount }
       *[other] { $who } suit { $amount }
    }
bets =
    { $who ->
        [you] Vous misez { $amount }
       *[other] { $who } mise { $amount }
    }
raises =
    { $who ->
        [you] Vous relancez à { $amount }
       *[other] { $who } relance à { $amount }
    }
and-is-all-in = { $action }, tapis
takes-back =
    { $who ->
        [you] Vous reprenez { $amount } que personne n’a suivis
       *[other] { $who } reprend { $amount } que personne n’a suivis
    }
tops-up =
    { $who ->
        [you] Vous rajoutez { $amount }
       *[other] { $who } rajoute { $amount }
    }
flop = Flop : { $cards }
turn = Tournant : { $card }
river = Rivière : { $card }
shows =
    { $who ->
        [you] Vous montrez { $cards }
       *[other] { $who } montre { $cards }
    }
mucks =
    { $who ->
        [you] Vous jetez une main battue
       *[other] { $who } jette sa main
    }
wins =
    { $who ->
        [you] Vous gagnez { $amount }
       *[other] { $who } gagne { $amount }
    }
split-pot = Pot partagé : { $amount }
the-pot = le pot
the-main-pot = le pot principal
the-side-pot = le pot annexe
numbered-side-pot = le pot annexe { $number }
wins-pot =
    { $who ->
        [you] Vous gagnez { $pot } ({ $amount })
       *[other] { $who } gagne { $pot } ({ $amount })
    }
share-pot =
    { $who ->
        [you] { $who } partagez { $pot } ({ $amount })
       *[several] { $who } partagent { $pot } ({ $amount })
    }
won-with = { $won } : { $hand }
on-board =
    { $run ->
        [1] Premier tableau : { $won }
       *[other] Second tableau : { $won }
    }
wins-sit-and-go =
    { $who ->
        [you] Vous gagnez le Sit & Go
       *[other] { $who } gagne le Sit & Go
    }
places =
    { $who ->
        [you] Vous terminez { ORDINAL($place) }
       *[other] { $who } termine { ORDINAL($place) }
    }
rebuys =
    { $who ->
        [you] Vous recavez de { $stack }
       *[other] { $who } recave de { $stack }
    }
restarted = Un nouveau Sit & Go
history-folded = Main passée
history-showdown =
    { $has_won ->
        [yes] Gagnée : { $hand }
       *[no] Perdue : { $hand }
    }
history-no-showdown = Gagnée sans abattage

## Poker hands

category-high-card = Carte haute
category-pair = Paire
category-two-pair = Deux paires
category-three-of-a-kind = Brelan
category-straight = Quinte
category-flush = Couleur
category-full-house = Full
category-four-of-a-kind = Carré
category-straight-flush = Quinte flush
category-royal-flush = Quinte royale
value-high-card = Hauteur { $rank }
value-pair = Paire { OF($rank) }
value-two-pair = Deux paires, { PLURAL($rank) } et { PLURAL($second) }
value-three-of-a-kind = Brelan { OF($rank) }
value-straight = Quinte hauteur { $rank }
value-flush = Couleur hauteur { $rank }
value-full-house = Full aux { PLURAL($rank) } par les { PLURAL($second) }
value-four-of-a-kind = Carré { OF($rank) }
value-straight-flush = Quinte flush hauteur { $rank }
value-royal-flush = Quinte flush royale
with-kicker = { $hand }, acolyte { $kicker }
label-inside-draw = tirage ventral
label-straight-draw = tirage quinte
label-flush-draw = tirage couleur
label-two-draws = double tirage

## Playing by ear

read-cards = { $rest }, { $last }
you-hold = Vous avez { $cards }. { $hand }.
read-folded = Vous avez jeté { $cards }.
read-no-board = Le tableau est vide.
read-board = Le tableau : { $cards }.
read-no-bet = Personne n’a misé.
read-bet = La mise est de { $bet }.
read-bet-to-call = La mise est de { $bet }, soit { $owed } à suivre.
read-pot = Le pot est de { $pot }. { $bet } Blindes { $stakes }.
read-showing = montre { $cards }
read-seat-folded = passe
read-all-in = à tapis
read-betting = mise { $bet }
read-button = au bouton

## Holdings and seats. Each name is singular, and fits in the middle of a sentence.

holding-pair-of = une paire { OF($rank) }
holding-unpaired =
    { $is_suited ->
        [yes] { $high } et { $low } assortis
       *[no] { $high } et { $low } dépareillés
    }
holding-high = hauteur { $rank }
holding-lone = votre { $rank } sans paire
holding-kicker = votre acolyte { $rank }
holding-ace-high-flush-draw = hauteur as avec tirage couleur
holding-pair-and-draw = une paire avec tirage
holding-board = le tableau seul
holding-weak-pair = une petite paire
holding-second-pair = la deuxième paire
holding-top-pair = la paire max
holding-overpair = une paire supérieure
holding-two-pair = une double paire
holding-trips = un brelan
holding-set = un brelan caché
holding-straight = une quinte
holding-flush = une couleur
holding-full-house = un full
holding-quads = un carré
holding-straight-flush = une quinte flush
draw-overcards = deux cartes hautes
draw-gutshot = une ventrale
draw-straight = un tirage quinte
draw-flush = un tirage couleur
draw-straight-and-flush = un double tirage
they-have = en face, { $hands } à { $share }
range-no-pair = pas de paire
range-kicker = un simple acolyte
range-over-the-board = mieux que le tableau
range-weak = tirage ou rien
range-two-pair = deux paires ou mieux
range-top-pair = paire max ou mieux
range-pair = une paire ou mieux
in-position = en position
out-of-position = hors position

## The coach's advice

hint = { CAPITAL($lead) } : { $reason }.
advise-fold = passez
advise-check = parole
advise-call = suivez
advise-bet = misez
advise-raise = relancez
advise-bet-so-much = misez { $amount }
advise-raise-to = relancez à { $amount }
advise-all-in = tapis à { $amount }
advise-mostly = { $action }, ou parfois { $other }
advise-either = { $action } ou { $other } (serré)
equity = Équité { $share }
pot-odds = Cote { $share }
outs =
    { $outs ->
        [one] { $outs } out
       *[other] { $outs } outs
    }

## The coach's reasons before the flop

to-come =
    { $players ->
        [0] dans un pot non relancé
        [one] avec un joueur derrière
       *[other] avec { WORDS($players) } joueurs derrière
    }
why-falls-short = { $hand } ne suffit pas { to-come }
why-just-makes-it = { $hand } suffit de justesse { to-come }
why-steals = { $hand } fait un bon bluff { to-come }
why-well-within = { $hand } suffit largement { to-come }
why-free-flop = { $hand } ne vaut pas de relance, et le flop est gratuit
why-cheap-flop = { $hand } vaut un flop à petit prix, pas une relance
they-raise =
    { $is_reraise ->
        [yes] { $who } surrelance { $range } des mains
       *[no] { $who } relance { $range } des mains
    }
they-shove = { $who } fait tapis avec { $range } des mains
why-too-weak = { $theirs } ; { $hand } ne suffit pas
why-good-bluff = { $theirs } ; { $hand } fait un bon bluff
why-strong-enough = { $theirs } ; { $hand } suffit
why-worth-a-call = { $theirs } ; { $hand } peut suivre
why-early-value = { $hand } gagne environ { $when_called } contre ce qui suivrait
why-early-bluff = on passe en face { $folds } du temps ; sinon { $hand } gagne { $when_called }
why-early-odds = { $hand } gagne environ { $have } contre un tel jeu, et il faut { $need }
why-seldom-shows-down = { $position }, { $hand } verra trop peu l’abattage pour ce prix
why-early-implied-odds = { $hand } ne gagne que { $have }, mais rapporte gros en touchant

## The coach's reasons after the flop

why-unbeatable = { $hand } bat tout ce qui suivrait
why-value = pour la valeur, { $hand } gagne { $when_called } contre ce qui suit
why-value-in-a-crowd = { $hand } gagne { $when_called } si l’on suit, plus que sa part à plusieurs
why-semi-bluff = semi-bluff avec { $hand } ; { $folds } d’abandons, sinon { $when_called } de chances
why-protection = { $hand } mène souvent mais reste fragile ; { $folds } d’abandons
why-thin-value = mise fine avec { $hand }, qui gagne { $when_called } si l’on suit
why-bluff = en bluff, { $hand } ne gagne que { $have } ; { $folds } d’abandons
why-to-the-raiser = { $who } a misé en dernier, laissez parler ; { $hand } gagne { $have }
why-trap = { $hand } gagne environ { $have }, laissez-les miser
why-slow-play = { $hand } gagne environ { $have } et craint peu, laissez-les revenir
why-free-card = en position, { $hand } prend une carte gratuite
why-cheap-card = hors position, { $hand } veut une carte à petit prix
why-no-value = { $position }, { $hand } gagne { $have }, mais trop peu de mains pires suivraient
why-too-good-to-bluff = { $hand } gagne encore { $have } des abattages : trop pour bluffer
why-pot-control = { $position }, { $hand } gagne { $have } des abattages ; gardez le pot petit
why-give-up = { $hand } ne gagne que { $have } des abattages, et bluffer ne sert à rien
why-hopeless = { $hand } n’a presque aucune chance ; { $theirs }
why-keeps-them-in = { $hand } gagne { $have }, mais relancer chasserait les mains battues
why-odds = { $hand } gagne { $have }, il faut { $need } ; { $theirs }
why-breaks-even = { $hand } est à l’équilibre ; { $theirs }
why-cannot-stand-more = { $hand } ne tiendra pas d’autres mises ; { $theirs }
why-may-be-driven-out = { $hand } gagne { $have } des abattages, mais d’autres mises peuvent venir
why-beaten-too-often = { $hand } perd trop souvent ; { $theirs }
why-implied-odds = { $hand } ne gagne que { $have }, mais rapporte gros en touchant
why-float = { $position }, { $hand } ne gagne que { $have }, mais peut voler le pot ensuite

## The review

you-raised = Vous avez misé { $amount }
you-folded = Vous avez passé
you-checked = Vous avez dit parole
you-called = Vous avez suivi
which-costs = { $did }, ce qui coûte environ { $cost } GB
on-the-board = { $hole } sur { $board }
chart = Grille
own-chart = La grille de votre place
chart-explained = Votre main est encadrée. Les mains assorties sont au-dessus des paires, et une case partagée varie son jeu.
chart-raises = Relancer
chart-calls = Suivre
chart-in-words = Avec { $hand }, la grille relance { $raises } du temps, et passe { $folds }.
likely-hands = Les mains possibles { OF($who) }
grid-explained = Plus une main est claire, mieux elle explique son jeu. Les mains assorties sont au-dessus des paires.
likeliest-hands = Parmi les mains les plus probables : { $hands }.
early = Début de parole
hijack = Hijack
cutoff = Cut-off
rate-vpip = VPIP
rate-pfr = PFR
rate-three-bet = Surrelance
rate-continuation-bet = Mise de continuation
rate-fold-to-bet = Abandon sur mise après le flop
habit-plays-weak-hands = Jouer des mains faibles
habit-plays-weak-hands-advice = Couchez-vous plus avant le flop, surtout en début de parole et face à une relance.
habit-folds-good-hands = Jeter des mains jouables
habit-folds-good-hands-advice = Ouvrez plus large en fin de parole, et défendez votre grosse blinde à bon prix.
habit-calls-instead-of-raising = Suivre au lieu de relancer
habit-calls-instead-of-raising-advice = Une main qui vaut d’être jouée en premier vaut une relance.
habit-raises-too-light = Relancer au lieu de suivre
habit-raises-too-light-advice = Une surrelance chasse les mains que vous battez, et garde celles qui vous battent.
habit-calls-too-much = Suivre sans la cote
habit-calls-too-much-advice = Comparez vos chances au prix, et lâchez la main quand elles ne suffisent pas.
habit-folds-too-much = Se coucher malgré la cote
habit-folds-too-much-advice = Une paire ou un bon tirage vaut souvent une mise de plus.
habit-misses-value = Ne pas rentabiliser
habit-misses-value-advice = Misez vos bonnes mains quand de moins bonnes suivront.
habit-misses-bluffs = Abandonner trop tôt
habit-misses-bluffs-advice = Misez vos tirages, et vos pires mains quand l’autre paraît faible.
habit-overplays = Surjouer des mains moyennes
habit-overplays-advice = Avant de miser, nommez une main moins bonne qui suivrait.
habit-bluffs-too-much = Bluffer au mauvais moment
habit-bluffs-too-much-advice = Bluffez avec un tirage, contre un seul joueur capable de se coucher.
habit-odd-sizes = Mal doser ses mises
habit-odd-sizes-advice = Misez d’ordinaire entre le tiers du pot et le pot.

## Settings

setting-odds = Hold’em : afficher l’équité, la cote et les outs
solver-not-loaded = Les experts et le coach attendent un téléchargement. Vérifiez votre connexion.
setting-ask-before-big-bets = Hold’em : confirmer au-delà d’un demi-tapis
setting-big-blinds = Hold’em : compter en grosses blindes

## Statistics

showdowns-won = Abattages gagnés
per-100 = Grosses blindes pour 100 mains
vpip = Paie pour voir le flop (VPIP)
pfr = Relance avant le flop (PFR)
aggression = Agressivité après le flop

## How to play

guide-cards-title = Formez les cinq meilleures cartes
guide-cards = Vous recevez deux cartes. Cinq autres sont retournées pour tous : trois (le flop), puis une (le tournant), puis une (la rivière). Prenez-en cinq sur les sept.
guide-cards-caption = Un full aux rois par les neuf.
guide-betting-title = Misez, ou passez
guide-betting = Deux joueurs posent les blindes, et chaque étape a son tour d’enchères. Sans mise, dites parole. Face à une mise, passez, suivez, ou relancez d’au moins autant. Vous pouvez faire tapis. Un conseil compare vos chances à celles qu’il faut pour suivre.
guide-betting-caption = Avant le flop : une main à relancer.
guide-pot-title = Gagnez le pot
guide-pot = Restez le dernier en jeu, ou montrez la meilleure main. À tapis, vous ne gagnez que ce que vous avez couvert ; le reste fait un pot annexe. Entre mains égales, la plus forte carte libre (l’acolyte) départage.
guide-pot-caption = Paire d’as, acolyte dame.
key-deal = Donner la main suivante
key-fold = Passer
key-call = Parole ou suivre
key-raise = Miser ou relancer
key-presets = Min, ½ pot, ¾ pot, Pot, Tapis
key-amount = Taper un montant, puis Entrée
key-slider = Aller au curseur
key-step = Une grosse blinde de plus ou de moins
key-check-fold = Parole/Passer
key-hint = Conseil
key-skip = Voir la fin
key-review = Revoir la main
key-rebuy = Recaver
key-top-up = Compléter son tapis
key-new-table = Autre table

## The lesson. Each step fits three lines on a phone.

lesson-goal = Ayez les cinq meilleures cartes, ou misez jusqu’à ce que tous passent. Donnez, cher.
lesson-hole-cards = Ces deux cartes sont secrètes. Deux mises forcées, les blindes, lancent le pot.
lesson-raise = Big Al passe, ou se couche : il quitte la main. As-roi est fort, alors relancez.
lesson-answers = Pour rester, les autres doivent égaler votre mise.
lesson-flop = Le flop : trois cartes communes à tous. Son roi vous donne une paire de rois.
lesson-call = Kate mise. Suivez : un cœur de plus vous en ferait cinq, une couleur.
lesson-check = La quatrième, le tournant, n’est pas un cœur. Sans mise, parole : c’est gratuit.
lesson-bet = La dernière, la rivière, est un cœur. Vous avez une couleur : misez !
lesson-showdown = Si elle suit, on montre les deux mains, et la meilleure gagne.
lesson-won = Votre couleur bat ses deux paires. Les cinq cartes gagnantes brillent : à vous le pot !
