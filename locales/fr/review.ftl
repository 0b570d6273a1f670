### The coach's review: of one decision, and in the report on many hands.

filter = Mains à afficher
all-hands = Toutes
mistakes = Erreurs
big-pots = Gros pots
none-match = Aucune main de ce genre pour l’instant.
reviewing = L’analyse du coach
stop = Arrêter
resume = Reprendre
nothing-to-review = Jouez quelques mains, et le coach dira ici ce qu’a coûté chaque erreur.
estimates = Les coûts sont des estimations du coach, d’après ce que vous pouviez voir. Ce ne sont pas vos pertes.
result-per-100 = Résultat pour 100 mains
cost-per-100 = Coût des erreurs pour 100 mains
mistake-count = Erreurs, sur les décisions
habits = Les habitudes en cause
no-mistakes = Le coach n’a trouvé aucune erreur.
costliest = Les décisions les plus chères
style = Votre style
style-explained = Chacun de vos chiffres est suivi de celui d’un bon joueur : le coach, avec les mêmes cartes au même moment.
position-heading = Position
study = Étudier
this-decision = Cette décision
move-heading = Coup
coach-plays = Choix du coach
worth = Valeur
your-move =
    { $is_hinted ->
        [yes] joué sur conseil
       *[no] joué
    }
approved = Le coach approuve le coup joué.
close-enough = Ce n’est pas une erreur, même si le coach préfère un autre coup. Le coach : « { $hint } »
try-it-again = Rejouer d’ici
retry = Autre essai
retry-question = Que jouer ici ?
play-on = Continuer
start-over = Refaire
back-to-review = Retour
cannot-retry = Cette main ne peut pas être rejouée d’ici.

## The report

all-looked-at = Le coach a regardé toutes les mains.
progress = Le coach en a regardé { NUMBER($done) } sur { NUMBER($total) }.
mark =
    { $mistakes ->
        [one] { $mistakes } erreur · { $cost }
       *[other] { $mistakes } erreurs · { $cost }
    }
hand-count =
    { $hands ->
        [one] { $hands } main
       *[other] { NUMBER($hands) } mains
    }
left-out = Le coach écarte { hand-count } où les cartes de ce joueur sont inconnues.
result = Résultat sur { hand-count }
out-of = { NUMBER($part) } sur { NUMBER($whole) }
habit-cost = { $times } fois · { $cost }
decision = Décision { $number }
all-positions = Toutes
coachs-share = coach { $share }

## One decision

best = Optimal
second-opinion = { $did }. Le coach : « { $hint } »
retry-result = La main finit à { $now }, contre { $then }, mais une main tient surtout du hasard.
