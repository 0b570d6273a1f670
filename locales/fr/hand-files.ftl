### Files of recorded poker hands, and what can be wrong with them.

open = Ouvrir des mains
paste-label = Coller un historique de mains
paste-placeholder = Ou collez une main
export-hand = Exporter en .phh
export-all = Exporter en .phhs
review-as = Joueur à étudier
seat = Place
pick-a-seat = Le coach peut étudier tout joueur dont cette main donne les cartes.
no-cards-known = Cette main ne donne les cartes de personne : le coach n’a rien à étudier.
not-exported =
    { $hands ->
        [one] Impossible de lire, et donc d’exporter, { $hands } main.
       *[other] Impossible de lire, et donc d’exporter, { $hands } mains.
    }

## Reading

pasted-text = Le texte collé
file-count =
    { $files ->
        [one] { $files } fichier
       *[other] { $files } fichiers
    }
hand-count =
    { $hands ->
        [one] { NUMBER($hands) } main
       *[other] { NUMBER($hands) } mains
    }
reading = { $files } : lecture…
read = { $files } : { NUMBER($new) } { $new ->
        [one] nouvelle
       *[other] nouvelles
    }, { NUMBER($known) } déjà là, { NUMBER($unreadable) } { $unreadable ->
        [one] illisible
       *[other] illisibles
    }.
importing = L’import
stop = Arrêter l’import
stopped = Vous avez arrêté l’import. Rouvrez les mêmes fichiers pour continuer.
refused = L’import s’est arrêté là, car le stockage est { $state }. Faites une sauvegarde, puis supprimez des mains.
not-imported = Non importées
more-faults = Et { NUMBER($more) } de plus.
show-only-these = Celles-ci
show-all = Tout voir
first-fault =
    { $more ->
        [0] Illisible : { $fault }
       *[other] Les raisons sont sous la liste. La première : { $fault }
    }
is-it-you =
    { STARTS($name) ->
        [vowel] Les mains d’{ $name } comptent comme les vôtres. Est-ce vous ?
       *[consonant] Les mains de { $name } comptent comme les vôtres. Est-ce vous ?
    }
it-is-me = Oui
it-is-not-me = Non
lacks-owner = Certaines de ces mains ne disent pas à qui elles sont.
unread = { $file } ne peut pas s’ouvrir. { $cause }

## A hand's row

hand-heading = Main { $name }
pasted-hand = Main collée
pasted = collée
with-sign = { $figure } { $sign }
with-code = { $figure } { $code }
stakes-in-chips = { $stakes } en jetons
stakes-in-tournament = tournoi, { $stakes }
board = Tableau : { $cards }
no-winner = Pas de gagnant
won =
    { $who ->
        [you] Vous gagnez
       *[other] { $who } gagne
    }
shared =
    { $who ->
        [you] { $who } partagez
       *[several] { $who } partagent
    }
tag-stops-early = Incomplète
tag-no-hand-shown = Aucune main montrée
tag-winnings-too-large = Totaux différents
tag-cards-clash = Carte en double
tag-cash-out = Gain encaissé
tag-another-board = Deux tableaux
oddity-stops-early = L’historique s’arrête avant la fin de la main.
oddity-no-hand-shown = Aucune main n’est montrée : le pot n’est pas payé.
oddity-winnings-too-large = Les gains notés dépassent le pot : il est payé selon les règles.
oddity-cards-clash = Une carte est donnée deux fois : une main reste cachée.
oddity-cash-out = Un joueur a encaissé avant la fin.
oddity-bounty = Une prime a aussi été payée.
oddity-rake = Le site a prélevé { $rake }.
oddity-another-board = Second tableau : { $board }.
oddity-cap = Les mises étaient plafonnées à { $cap }.

## Where a fault lies

in-file = { $file } : { $fault }
in-hand = main [{ $hand }] : { $fault }
at-action = action { $number } « { $text } » : { $fault }
at-line = ligne { $number } « { $text } » : { $fault }
in-field = { $fault }, dans « { $field } »

## Faults. The command-line tools print the English ones.

fault-no-hands = Le fichier ne contient aucune main
fault-hand-too-long = La main dépasse 1 Mo, ce qu’aucune vraie main ne fait
fault-unknown-money = Le club ne connaît pas ce mouvement d’argent
fault-unknown-action = Ce n’est pas une action du Hold'em sans limite
fault-no-seats = La main ne donne pas ses joueurs et leurs tapis sous une forme lisible
fault-no-button = La main ne dit pas qui avait le bouton
fault-no-result = La main s’arrête avant son résultat
fault-unknown-format = Ce n’est pas un historique que nous savons lire : il commence par « { $start } ». Nous ouvrons les textes de PokerStars et de GGPoker en anglais, les journaux de Poker Now et le PHH
fault-invalid-toml = La ligne { $line } n’est pas du TOML valide : « { $text } »
fault-invalid-json = Ce JSON n’est pas valide, à la ligne { $line }, colonne { $column }
fault-json-stops-short = Ce JSON est tronqué. Téléchargez-le de nouveau
# $fault is in English.
fault-json-field = Un champ manque ou n’est pas du bon type
fault-unknown-event = Le club ne connaît pas d’événement de type { $kind }
fault-spoilt-by-spreadsheet = Un tableur a remplacé le début de chaque main par une erreur. Ouvrez le journal tel que Poker Now l’a écrit
fault-missing = Il manque « { $field } »
fault-not-a-list = « { $field } » doit être une liste
fault-not-text = « { $field } » doit être du texte
fault-not-all-text = Chaque élément de « { $field } » doit être du texte
fault-not-true-or-false = « { $field } » vaut true ou false
fault-not-decimal = Un montant doit être un nombre décimal, dans « { $field } »
fault-not-above-zero = « { $field } » doit dépasser zéro
fault-number-of-players = « starting_stacks » doit avoir de 2 à { $most } joueurs, et non { $players }
fault-list-length =
    { $amounts ->
        [one] « { $field } » a { $amounts } montant pour { $players } joueurs
       *[other] « { $field } » a { $amounts } montants pour { $players } joueurs
    }
fault-not-a-player = « { $text } » n’est pas un joueur
fault-not-a-card = « { $text } » n’est pas une carte
fault-too-many-players = Elle a { $players } joueurs, et la table a { $seats } places
fault-too-many-actions = Elle a plus de { $most } actions, trop pour être montrée
fault-amount = Le montant « { $text } » { $fault }
amount-negative = est négatif
amount-not-a-number = n’est pas un nombre
amount-finer-than-a-cent = descend sous le centime
amount-decimal-comma = a une virgule qui ne sépare pas des milliers
amount-too-large = est trop grand
fault-totals-differ = Les totaux diffèrent : { $total } est de { $site } selon le site, et de { $rules } selon les règles
total-staked = la mise { OF($who) }
total-won = le gain { OF($who) }
total-stack = le tapis final { OF($who) }
total-bounties = le total des primes
total-pot = le pot
total-paid = la somme payée, prélèvement compris,
fault-other-game = { $game }, et seul le Hold'em sans limite se joue ici
fault-variant = La variante est « { $variant } », et seule « NT » (Hold'em sans limite) se joue ici
game-omaha = C’est de l’Omaha
game-stud = C’est du stud à sept cartes
game-razz = C’est du Razz
game-draw = C’est du poker fermé
game-badugi = C’est du Badugi
game-short-deck = C’est du Hold'em à 36 cartes
game-pot-limit-holdem = C’est du Hold'em limité au pot
game-limit-holdem = C’est du Hold'em à limite fixe
game-unknown = C’est un autre jeu
