### The ledger, the season and the bank of a table for friends.

ledger = Comptes
season = Saison
bank = Banque
player = Joueur
bought = Acheté
holding = En main
cashed-out = Retiré
net = Net
pays-column = Paie
to-column = À
chips-column = Jetons
who-pays-whom = Qui paie qui
pays = { $from } paie { $amount } à { $to }
all-square = Personne ne doit rien.
line = { $who } : acheté { $bought }, en main { $holding }, retiré { $cashed_out }, net { $net }
short-line = { $who } : net { $net }
as-of-last-hand = Ce sont des jetons fictifs, comptés à la fin de la dernière main.
pot-is-shared = Un pot reporté compte comme partagé à parts égales.
prizes-come-later = Les prix les remplacent à la fin du tournoi.
no-ledger = Il n’y a pas encore de jetons à compter ici.
no-chips = Ce jeu se joue sans jetons.
ledger-as-text = Les comptes en texte
save-csv = Enregistrer en CSV

## The season

no-games = Aucune partie n’a encore été finie à cette table.
played = Parties
won = Gagnées
each-game = Chaque partie
game-number = Partie { $number }
won-by = gagnée par { $who }

## Buying chips

rebuys = Recaves
rebuys-freely = Permises
rebuys-on-approval = Si l’hôte accepte
rebuys-never = Aucune
rebuys-are-free = Les recaves sont permises.
rebuys-need-approval = L’hôte accepte chaque recave.
no-rebuys = Pas de recave.
least-buy-in = Cave minimale
most-buy-in = Cave maximale
buy-in-range = Chacun peut choisir sa cave, de { $least } à { $most }.
usual-buy-in = Une cave est le tapis de départ.
your-buy-in = Votre cave, de { $least } à { $most }
buy-in-is = Vous commencez avec { $chips } jetons.
buy-chips = Acheter des jetons
chips-to-buy = Jetons, de { $least } à { $most }
buy = Acheter
awaits-approval = Vous avez demandé { $chips } jetons à l’hôte.
rebuy-asks = { $name } demande { $chips } jetons.

## What the host may do

correct-a-stack = Corriger un tapis
correction-explained = Les jetons ajoutés comptent comme une cave, et les jetons ôtés comme un retrait. Cela se fait avant la prochaine main.
add-chips = Ajouter
take-chips = Ôter
pending = { $name } : { $chips } avant la prochaine main
blinds = Blindes
small-blind = Petite blinde
big-blind = Grosse blinde
ante = Ante
change-blinds = Changer les blindes
blinds-now = Les blindes sont de { $stakes }.
buying = Achat de jetons
change-terms = Changer ces conditions
