### Bayou Bourré.

name = Bourré
    .at = au Bourré
title = Bayou Bourré
about = Cinq levées, un pot, et gare à qui n’en fait aucune.
dollars = { $figure } $
left-off = Main { NUMBER($hand) } · { $stack }

## The table

eyebrow = TABLE DE LOUISIANE
good-luck = BONNE CHANCE, CHER
dealer = Donneur
turned = retourne
current-trick = Levée en cours
last-trick = Dernière levée
winning = Maître
stamp = BOURRÉ !
goal = Faites le plus de levées, et le pot est à vous.
rules-and-log = Règles et journal
new-deal = Redonner
status = État
pot = Pot
ante = Mise
trump = Atout
trick = Levée
ante-and-deal = Miser et donner
exchange-selected = Changer
deal-again = Main suivante
show-result = Résultat
stay-or-fold-first = Restez ou passez d’abord
already-folded = Vous avez passé cette main
need-chips-to-ante = Il vous faut de quoi miser
table-rules = Règles de la table
rule-set = Règles
edit-house-rules = Règles maison…
penalty-cap = Plafond
no-cap = Aucun
seat-column = Joueur
tricks-column = Levées
chips-column = Jetons
new-deal-title = Faire une nouvelle donne ?
finish-and-deal = Finir et donner
standings-unseen = Le classement de cette partie sera perdu. Terminez-la pour le voir.
fresh-table-title = Ouvrir une table neuve ?
trump-suit = { $symbol } { CAPITAL($suit) }
trump-card = { $name }, atout
trick-number = { $number } / { $tricks }
trick-count =
    { $tricks ->
        [one] { $tricks } levée
       *[other] { $tricks } levées
    }
trick-taken =
    { $who ->
        [you] Vous avez fait la levée { $number }.
       *[other] { $who } a fait la levée { $number }.
    }
stay-in = Rester
stay-in-for = Rester, { $price }
rebuy = Recaver { $stack }
clean-sweep = Les cinq levées !
phase-ready = PRÊT
phase-dealing = DONNE
phase-declaring = ANNONCE
phase-exchange = ÉCHANGE
phase-playing = EN JEU
phase-complete = TERMINÉ

## A seat's status

seat-bourred =
    { GENDER($who) ->
        [feminine] bourrée
        [masculine] bourré
       *[unknown] bourré !
    }
seat-your-turn = à vous
seat-sitting-out = en pause
seat-decided = a choisi
seat-waiting = attend
seat-you-stay = en jeu
seat-staying = reste
seat-drew = a tiré { $cards }
folded = passe
stayed = en jeu
tied = égalité

## The middle of the felt

centre-out-of-chips = Vous n’avez plus rien
centre-short = { $chips } : trop peu pour miser
centre-no-ante = Pas de mise pour vous
centre-ante = Misez pour commencer
centre-ace = Un as : le donneur reste
centre-stay-or-fold = Rester ou passer ?
centre-discards = Choisissez votre écart
centre-who-stays = Qui reste ?
centre-exchange = L’échange
centre-leads =
    { $who ->
        [you] Vous entamez
       *[other] { $who } entame
    }

## Prompts

prompt-skip-ante = Il y a { $pot } au pot, et vous sautez cette mise.
prompt-ante = Misez { $ante } pour recevoir cinq cartes.
prompt-ante-for-pot = Il y a { $pot } au pot. Misez { $ante } pour le jouer.
prompt-rebuy = Plus de quoi miser. Recavez de { $stack }, ou ouvrez une table neuve.
prompt-unopposed = Les autres ont passé. Restez, et prenez { $pot }.
prompt-rule = { $rule }.
prompt-stay-or-fold = Jouer pour { $pot } ? { $risk }
risk-nothing = Un bourré ne vous prendrait plus rien.
risk-last-chips = Sans levée, vous paierez tout votre reste, { $amount }.
risk-pot = Sans levée, vous paierez le pot.
risk-pot-up-to = Sans levée, vous paierez le pot, jusqu’à { $cap }.
risk-amount = Sans levée, vous paierez { $amount }.
prompt-exchange = Choisissez jusqu’à { $most } cartes à changer ({ $selected }/{ $most })
prompt-follow = À vous. Fournissez à { $suit }.
prompt-lead = À vous d’entamer, de la carte de votre choix.
prompt-void = Sans { $suit }, jouez ce que vous voulez.
prompt-play = À vous. Jouez ce que vous voulez.
prompt-folded = Vous avez passé. La table continue.
is-deciding =
    { $who ->
        [you] Vous hésitez…
       *[other] { $who } hésite…
    }
all-are-choosing = On attend que tous aient choisi…
reshuffling = On remélange les écarts…
is-exchanging =
    { $who ->
        [you] Vous changez des cartes…
       *[other] { $who } change des cartes…
    }
is-playing =
    { $who ->
        [you] Vous jouez…
       *[other] { $who } joue…
    }
cards-are-down = Toutes les cartes sont jouées.
takes-the-trick =
    { $who ->
        [you] Vous faites la levée.
       *[other] { $who } fait la levée.
    }
settling-up = On fait les comptes…
is-dealing =
    { $who ->
        [you] Vous donnez…
       *[other] { $who } donne…
    }
waiting-for-rebuy = On attend une recave…
next-hand-is-coming = La prochaine main arrive.

## Moves that the rules refuse

refused-not-your-turn = Ce n’est pas votre tour
refused-not-now = Ce n’est pas possible à ce moment de la main
refused-game-over = La partie a joué sa dernière main
refused-not-the-pack = Un mélange contient chaque carte une fois
refused-dealer-must-stay = Vous avez retourné un as : il faut rester
refused-must-trump = Il faut couper
refused-not-in-hand = Vous n’avez pas { THE($card) }
refused-too-many-discards = Vous pouvez changer jusqu’à { $most } cartes
refused-must-follow = Il faut fournir à { $suit }
refused-must-beat = Il faut battre { THE($card) }
refused-cinch =
    { $leading ->
        [yes] Coup sûr : entamez de votre meilleur atout
       *[no] Coup sûr : jouez votre meilleur atout
    }

## Questions

fresh-table-warning = Cette partie s’arrête, et { $players } joueurs repartent avec { $stack } chacun. Règles : { $rules }. Niveau : { $level }.
new-deal-warning = Cette main sera d’abord finie et réglée.
fate-turned-ace = Vous avez retourné un as : l’ordinateur joue vos cartes.
fate-may-turn-ace = Si vous retournez un as, vous devez rester, et l’ordinateur joue vos cartes. Sinon, vous passez et laissez le pot de { $pot }.
fate-fold-unopposed = Vous passez et laissez le pot de { $pot }, qui est à vous si vous restez : tous les autres ont passé.
fate-fold = Vous passez et laissez le pot de { $pot }, même si tous les autres passent aussi.
fate-take-pot = Tous les autres ont passé : vous prenez le pot de { $pot }.
fate-played-for-you = L’ordinateur joue vos cartes, et un bourré compte quand même.
fate-others-play = Les autres la finissent.
you-were-bourred = Bourré ! Vous avez payé { $amount }.
you-were-bourred-and-broke = Bourré ! Vous n’aviez plus de quoi payer.

## The log

welcome = Bienvenue à la table, cher. Halez une chaise.
hand-begins = Main { $hand } : pot de { $pot }.
no-ante-from = Pas de mise pour { OBJECT($who) }.
everyone-antes = Main { $hand } : chacun mise { $ante }. Pot { $pot }.
stock-runs-out = Le talon est vide : on remélange
dealer-turns = Retourne : { $card }. Atout { $suit }.
stays =
    { $who ->
        [you] Vous restez
       *[other] { $who } reste
    }
stays-for = { stays } pour { $price }
decides =
    { $who ->
        [you] Vous avez choisi
       *[other] { $who } a choisi
    }
everyone-folds = Tout le monde passe
stays-alone = { stays }, sans adversaire
several-stay =
    { $who ->
        [you] { $who } restez
       *[several] { $who } restent
    }
stayers-pay = { $stayers }, pour { $amount }
folds =
    { $who ->
        [you] Vous passez
       *[other] { $who } passe
    }
exchanges-nothing =
    { $who ->
        [you] Vous gardez tout
       *[other] { $who } garde tout
    }
card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
exchanges =
    { $who ->
        [you] Vous changez { card-count }
       *[other] { $who } change { card-count }
    }
plays =
    { $who ->
        [you] Vous jouez { THE($card) }
       *[other] { $who } joue { THE($card) }
    }
wins-trick =
    { $who ->
        [you] Vous faites la levée { $number }
       *[other] { $who } fait la levée { $number }
    }
deals-next =
    { $who ->
        [you] Vous prenez la donne
       *[other] { $who } prend la donne
    }
rebuys =
    { $who ->
        [you] Vous recavez de { $stack }
       *[other] { $who } recave de { $stack }
    }
bourred-and-broke =
    { $who ->
        [you] Bourré ! Vous n’avez plus de quoi payer.
       *[other] Bourré ! { $who } n’a plus de quoi payer.
    }
pot-paid-into =
    { $is_last_hand ->
        [yes] le pot
       *[no] le pot suivant
    }
bourred-and-pays =
    { $who ->
        [you] Bourré ! Vous versez { $amount } dans { pot-paid-into }.
       *[other] Bourré ! { $who } verse { $amount } dans { pot-paid-into }.
    }

## A hand's result

result-eyebrow = MAIN TERMINÉE
bourre-label = BOURRÉ
takes-the-pot =
    { $who ->
        [you] Vous prenez le pot
       *[other] { $who } prend le pot
    }
result-tied = Égalité
result-tie-carries = Égalité : pot reporté
result-no-contest = Sans adversaire
result-split = Pot partagé
payout-nobody = Personne ne prend le pot de { $pot }.
payout-tie = Égalité : le pot de { $pot } est reporté.
payout-carried = Personne ne reste : { $pot } reportés.
payout-won =
    { $who ->
        [you] Vous prenez le pot de { $pot }.
       *[other] { $who } prend le pot de { $pot }.
    }
payout-unopposed =
    { $who ->
        [you] Vous prenez { $pot } sans jouer.
       *[other] { $who } prend { $pot } sans jouer.
    }
payout-split =
    { $who ->
        [you] { $who } partagez le pot : { $share } chacun.
       *[several] { $who } partagent le pot : { $share } chacun.
    }
summary-last-tie =
    { $who ->
        [you] { $who } êtes à égalité.
       *[several] { $who } sont à égalité.
    }
summary-last-unplayed = Personne n’est resté.
summary-tie =
    { $who ->
        [you] { $who } êtes à égalité, et sautez la prochaine mise. Personne n’est payé.
       *[several] { $who } sont à égalité, et sautent la prochaine mise. Personne n’est payé.
    }
summary-unplayed = Personne n’est resté : le pot de { $pot } passe à la main suivante.
summary-won = { $pot }, avec { trick-count }.
summary-others-folded = Tous les autres ont passé.
summary-split =
    { $who ->
        [you] { $who } faites { trick-count } et prenez { $share } chacun.
       *[several] { $who } font { trick-count } et prennent { $share } chacun.
    }
summary-odd-chips = Le reste, { $carried }, est reporté.
penalty-takers =
    { $who ->
        [you] { $who } n’avez aucune levée.
        [several] { $who } n’ont aucune levée.
       *[other] { $who } n’a aucune levée.
    }
penalty-amount =
    { $count ->
        [one] { $penalty }
       *[other] { $penalty } chacun
    }
penalty =
    { $is_short ->
        [yes] Bourré ! { penalty-takers } Amende : { penalty-amount } ({ $reckoning }), ou tout ce qui reste en poche{ $next_pot }.
       *[no] Bourré ! { penalty-takers } Amende : { penalty-amount } ({ $reckoning }){ $next_pot }.
    }
penalty-by-seats = { $ante } × { $players } joueurs
penalty-capped = le plafond
penalty-whole-pot = tout le pot
penalty-starts-next-pot = { "\u00A0" }; le prochain pot part de { $pot }
shared-out = C’était la dernière main : on se partage le reste du pot, { $pot }.
next-pot = Pot suivant : { $sum }
next-pot-carried = { $amount } de report
next-pot-penalties =
    { $count ->
        [one] { $amount } d’amende
       *[other] { $amount } d’amendes
    }
next-pot-antes =
    { $antes ->
        [one] { $amount } de { $antes } mise
       *[other] { $amount } de { $antes } mises
    }
history-bourred = Bourré
history-stayed = Main jouée
history-folded = Main passée
history-others-split = D’autres partagent le pot

## Playing by ear

read-trump = Atout { $suit }.
read-card = { $key }, { $card }.
read-hand = Votre main : { $cards }
read-no-trick = Aucune carte n’est jouée.
read-trick = Levée { $number }.
read-pot = Le pot est de { $pot }, et la mise de { $ante }. Un bourré coûte { $penalty }.
read-dealer = à la donne

## The table's rules

rule-set-club = Club
rule-set-traditional = Tradition
rule-set-house = Maison
choose-your-game = Votre jeu
seats-up-to = 2 à { $most } joueurs
most-cards =
    { $most ->
        [one] { FEMININE($most) } carte
       *[other] { FEMININE($most) } cartes
    }
rule-ante = Mise de { $ante } à chaque donne
rule-trump =
    { $ace_must_stay ->
        [yes] La retourne fixe l’atout ; sur un as, le donneur reste
       *[no] La retourne fixe l’atout
    }
rule-stay = Rester ou passer
rule-pay-to-stay = Rester pour { $ante } ou passer
rule-stay-first = { $stay } avant l’échange
rule-exchange = Changer jusqu’à { most-cards }
rule-stay-then-exchange =
    { $at_once ->
        [yes] { $stay }, tous ensemble, puis changer jusqu’à { most-cards }
       *[no] { $stay }, puis changer jusqu’à { most-cards }
    }
rule-follow-suit = Fournir si possible
rule-trump-and-beat = Fournir, sinon couper ; monter si possible
rule-cinch = Coup sûr : jouer son meilleur atout
rule-tie-or-bourre-skips = Égalité : pot reporté ; égalité ou bourré : pas de mise ensuite
rule-tie-skips = Égalité : pot reporté, et pas de mise ensuite
rule-bourre-skips = Après un bourré, pas de mise
rule-bourre = Zéro levée = Bourré
rule-match-pot = Zéro levée = Bourré : payer le pot
rule-match-pot-up-to = { rule-match-pot }, jusqu’à { $cap }
rule-length = La partie dure { $hands } mains

## House rules

house-introduction = Chaque famille joue à sa façon. Réglez la table comme chez vous.
house-start-from = Partir de
house-name = Nom
house-name-example = Les règles de Mawmaw
house-ante = Mise
house-starting-chips = Cave de départ
house-keep = Garder
house-replace = Remplacer
house-kept-set-is-lost = Les règles gardées sous ce nom seront perdues.
house-name-them-first = Donnez un nom à ces règles pour les garder.
house-forget = Oublier
house-share = Partager
house-link-to-share = Ces règles, à partager
house-code-explained = Un ami colle ce code dans son propre exemplaire du club, sous Historique, puis Donne.
house-play = Jouer avec ces règles
house-not-an-amount = { $field } : il faut un nombre entier de dollars, de 1 à un million.
house-kept = « { $name } » est gardé, sous Règles.
house-replace-title = Remplacer « { $name } » ?
house-forget-title = Oublier « { $name } » ?
switch-to-stay = Pour rester
to-stay-explained = Avec une seconde mise, chaque joueur qui reste la verse au pot.
choice-free = Rien à payer
choice-second-ante = Une seconde mise
switch-declaring = Annonce
declaring-explained = Tous ensemble, personne ne sait qui reste avant que tous aient choisi.
choice-in-turn = À tour de rôle
choice-at-once = Tous ensemble
switch-turned-ace = Le donneur qui retourne un as
turned-ace-explained = L’as retourné est l’atout maître, alors bien des familles obligent le donneur à jouer.
choice-may-fold = Peut passer
choice-must-stay = Doit rester
switch-most-drawn = Cartes changées au plus
most-drawn-explained = C’est le nombre de cartes qu’un joueur qui reste peut changer.
switch-play = Jeu
play-explained = Couper, monter oblige à couper faute de fournir, et à prendre si l’on peut. Le coup sûr oblige aussi un gagnant certain à jouer son meilleur atout.
choice-follow-suit = Fournir
choice-trump-and-beat = Couper, monter
choice-cinch = Et coup sûr
switch-tie = À égalité
tie-explained = Un pot reporté passe à la main suivante, et les joueurs à égalité n’y misent pas.
choice-split = Pot partagé
choice-carry = Pot reporté
switch-bourre = Un bourré paie
bourre-explained = Un joueur qui reste et ne fait aucune levée verse cette somme au pot suivant.
choice-by-seats = Mise × joueurs
choice-pot = Le pot
switch-length = Mains par partie
length-explained = Après la dernière main, ce qui reste au pot est partagé.
choice-no-end = Sans fin
code-wrong-length = Elles sont tronquées ou mal recopiées.
code-not-an-amount = Un de leurs montants n’est pas un nombre entier.
code-switch = « { $switch } » vaut { $choices }.
code-too-few-chips = La cave de départ doit couvrir au moins cinq mises.
code-invalid = Aucune table ne peut les avoir : { $cause }.

## The coach

hint-wins = Vous gagnez { $share } des pots.
hint-unopposed = Restez : les autres ont passé, le pot de { $pot } est à vous.
hint-must-stay = Restez : le donneur qui retourne un as le doit.
hint-worth-the-risk = Restez : le pot vaut le risque, même faible en main. Bourré { $often }.
likely-tricks =
    { $tricks ->
        [one] une levée
       *[other] { WORDS($tricks) } levées
    }
tricks-between = { FEMININE($least) } ou { WORDS($most) } levées
hint-stay = Restez : avec { $held }, visez { $tricks }.
hint-stay-and-draw = Restez : avec { $held }, et l’échange, { $tricks }.
hint-stay-without-trumps = Restez : sans atout, l’échange peut donner { $tricks }.
hint-keep-all = Gardez tout : vous tireriez rarement mieux.
hint-exchange = Changez { $cards } : gardez { $held }.
high-card =
    { $is_ace ->
        [yes] l’as
       *[no] le roi
    }
hint-exchange-high = Changez { $cards } : { high-card } risque la coupe. { $own } des pots, contre { $other } en le gardant.
hint-exchange-high-for-safety = Changez { $cards } : { high-card } risque la coupe, et vous pouvez tirer un atout.
hint-exchange-weak = Changez { $cards } : rien ne gagne, cherchez l’atout.
hint-fold =
    { $is_close ->
        [yes] Passez, de peu : { $why }. Bourré { $often }.
       *[no] Passez : { $why }. Bourré { $often }.
    }
fold-weak = avec { $held }, aucune levée n’est sûre
fold-nothing = ni atout ni as
held-named-trumps = { THE($ranks) } d’atout
held-trumps = { WORDS($count) } atouts
held-aces = { WORDS($count) } as
hardly-ever = moins d’une fois sur 100
one-time-in = 1 fois sur { $times }
of-the-time = { $share } du temps
hint-play = Jouez { THE($card) } : { $why }.
why-only-card = c’est la seule carte permise
why-top-trump = c’est l’atout maître
why-draws-trumps = cela fait tomber les atouts
why-spares-trumps = vous gardez vos atouts
why-best-chance = vous n’avez rien de plus fort
why-top-of-suit = c’est le maître à { $suit }
why-sure =
    { $cheapest ->
        [yes] la levée est sûre, au plus juste
       *[no] la levée est sûre
    }
why-ruffs = sans { $suit }, coupez
why-beats = vous battez { THE($card) }
why-cannot-beat = vous ne pouvez battre { THE($card) }, défaussez
why-saves = vous gardez { THE($card) }
why-keeps = cédez la levée, gardez { THE($card) }
why-stronger = plus dur à battre que { THE($card) }
margin-pots = { $own } des pots, contre { $other } avec { THE($card) }.
margin-risk = Risque de bourré : { $own }, contre { $other } avec { THE($card) }.
margin-rivals = Cela bourre un rival plus souvent que { THE($card) }.

## The review

you-played = Vous avez joué { THE($card) }
you-kept-all = Vous avez tout gardé
you-threw = Vous avez jeté { $cards }
you-stayed = Vous avez joué la main
you-folded = Vous avez passé
move-keep-all = Tout garder
move-throw = Jeter { $cards }
move-play = Jouer { $card }
situation = { $cards } · Atout { $trump } · Pot { $pot }
stay-rate = Mains jouées
stakes = mise de { $ante }
position-first = À gauche du donneur
position-middle = Entre les deux
position-dealer = Donneur
bourres = Bourrés
habit-stays-too-often = Rester avec une main faible
habit-stays-too-often-advice = Sans bon atout, le risque de bourré l’emporte sur le pot.
habit-folds-too-often = Passer avec une bonne main
habit-folds-too-often-advice = Un gros atout, ou quelques petits, suffit quand peu de joueurs restent.
habit-keeps-weak-cards = Garder des cartes faibles
habit-keeps-weak-cards-advice = Les petites cartes font rarement une levée : tirez pour des atouts.
habit-throws-good-cards = Jeter de bonnes cartes
habit-throws-good-cards-advice = Gardez tous vos atouts, et vos as.
habit-poor-leads = Mal entamer
habit-poor-leads-advice = Entamez d’une carte maîtresse, ou faites tomber les atouts quand vous avez le meilleur.
habit-spends-high-cards = Gaspiller ses grosses cartes
habit-spends-high-cards-advice = Gagnez au plus juste, et perdez avec votre plus petite carte.
habit-holds-back = Retenir une carte gagnante
habit-holds-back-advice = Prenez la levée tant que vous pouvez : elle vous sauve du bourré.

## The Circuit

night = { $hands } mains à { $ante }
back-porch-note = Au bourré, on peut changer ses cinq cartes.
fishing-camp-note = Au bourré, rester coûte une seconde mise.
dance-hall-note = Au bourré, annonce commune et pot reporté.
cane-river-note = Trois cartes au plus, et un bourré paie le pot.
courtyard-note = Au bourré, on paie pour rester. Gare au coup sûr.
riverboat-note = Bourré à l’ancienne, avec annonce commune.

## How to play

guide-tricks-title = Faites le plus de levées
guide-tricks = Le bourré, c’est cinq levées pour un pot. À chaque levée, chacun joue une carte, et la plus forte de la couleur demandée l’emporte.
guide-length = La partie dure { $hands } mains, et le pot restant est partagé.
guide-tricks-caption = Trèfle demandé : le R♣ gagne.
guide-trumps-title = L’atout bat tout
guide-trumps = Chacun mise { $ante } et reçoit cinq cartes. La dernière du donneur est retournée, et sa couleur est l’atout. Vos atouts ont un coin doré.
guide-trumps-caption = Atout cœur : le 2♥ gagne.
guide-staying-title = Restez, ou passez
guide-at-once = Tous choisissent ensemble, en secret.
guide-folding =
    { $ace_must_stay ->
        [yes] Passer ne coûte que votre mise, mais le donneur qui retourne un as doit rester.
       *[no] Passer ne coûte que votre mise.
    }
guide-pay-to-stay = Rester coûte encore { $ante }.
guide-pay-by-seats = Qui reste sans faire de levée est bourré, et verse { $ante } par joueur dans le pot suivant.
guide-match-pot = Qui ne fait aucune levée est bourré, paie le pot et saute la mise suivante.
guide-match-pot-up-to = Qui ne fait aucune levée est bourré, paie le pot, jusqu’à { $cap }, et saute la mise suivante.
guide-staying-caption = Deux atouts et un as : restez.
guide-exchange-title = Changez jusqu’à { most-cards }
guide-exchange = Touchez les cartes que vous voulez changer. Gardez les atouts, et d’ordinaire les as et les rois.
guide-exchange-caption = Changez les deux petites.
guide-follow-title = Fournissez
guide-follow = Jouez la couleur demandée si vous l’avez, sinon ce que vous voulez, même un atout. Qui gagne entame.
guide-follow-caption = Pique demandé : jouez pique.
guide-beat-title = Jouez pour gagner
guide-beat = Fournissez, sinon coupez, et montez si vous le pouvez.
guide-beat-caption = Sur le 9♠, seul l’A♠ monte.
guide-tie-carries = Le plus de levées prend le pot. À égalité, le pot est reporté, et les ex æquo sautent la mise suivante.
guide-tie-splits = Le plus de levées prend le pot, partagé en cas d’égalité.
guide-cinch-title = Le coup sûr
guide-cinch = Quand vos levées faites et vos atouts maîtres font trois, vous avez un coup sûr. Entamez de votre plus fort atout, et jouez-le dès que l’atout est permis, sauf en dernier.
guide-cinch-caption = Un coup sûr. Les trois se valent.
key-deal = Donner, ou redonner
key-stay = Rester
key-fold = Passer
key-cards = Choisir ou jouer une carte
key-move = Parcourir vos cartes
key-exchange = Changer les cartes choisies
key-hint = Conseil
key-last-trick = Dernière levée
key-skip = Voir la fin
key-result = Voir le résultat
key-review = Revoir la main
key-rebuy = Recaver
key-new-deal = Nouvelle donne

## The lesson. Each step fits three lines on a phone.

lesson-goal = Une main, c’est cinq levées, d’une carte chacun. Faites-en le plus pour gagner le pot.
lesson-ante = Chacun paie 5 $ pour recevoir ses cartes : c’est la mise. Les mises font le pot. Donnez.
lesson-trump = La retourne, votre 9♥, met l’atout à cœur. Un atout bat toute autre couleur.
lesson-others-decide = Chacun reste ou passe. Kate a passé : elle perd sa mise, et rien de plus.
lesson-stay = Restez si vous pouvez faire une levée. Avec deux atouts et un as, oui.
lesson-keep-all = On peut changer des cartes. Si aucune n’est choisie, « Changer » garde les cinq.
lesson-exchange = Changez vos cartes faibles. Choisissez le 7♣ et le 3♦, puis changez-les.
lesson-follow-suit = Pique est demandé : il faut fournir. La plus forte gagne, jouez l’A♠.
lesson-lead = Personne n’a battu votre as. Qui gagne entame, à son choix : défaites-vous du 6♠.
lesson-ruff = Boudreaux a pris la levée. Sans carreau, tout est permis : coupez son as du 9♥.
lesson-lead-trump = Même un petit atout bat un as. Entamez du R♥, que seul l’A♥ pourrait battre.
lesson-last-card = Trois levées sur cinq, c’est gagné. Big Al n’en a pas, et il en reste une. Jouez la D♣.
lesson-pot = Vous avez fait le plus de levées : les 20 $ du pot vous reviennent.
lesson-bourred = Big Al est resté sans faire de levée : il est bourré. Ses 20 $ lancent le pot suivant.
lesson-put-back = Carte à garder : { $card }. Touchez-la de nouveau
