### The library of hands: keeping, finding and deleting them.

hand-count =
    { $hands ->
        [one] { NUMBER($hands) } main
       *[other] { NUMBER($hands) } mains
    }
past-hands = Mains passées et bilan du coach
kept = { hand-count } en tout
listed-of-kept = { NUMBER($listed) } sur { hand-count }
hand-is-missing = Le navigateur ne l’a plus.
opening-hands = Recherche de ce joueur dans { hand-count }…

## Keeping

not-lasting = Pas de bibliothèque durable ici. Au plus vos { $hands } dernières mains sont gardées, et les mains importées jusqu’à la fermeture de la page.
no-room-title = Plus de place pour vos mains
no-room = Le navigateur refuse plus de place à la bibliothèque. Rien n’a été supprimé, et les nouvelles mains attendront dans un espace plus petit. Faites une sauvegarde, puis supprimez des mains dans l’historique.
not-now = Plus tard
waiting = Le navigateur a refusé { hand-count } dans la bibliothèque. Faites une sauvegarde, puis supprimez des mains.
unreachable = Le navigateur n’a pas ouvert la bibliothèque, et des mains manquent donc à la liste. Rien n’a été supprimé. Rechargez la page pour réessayer.
exporting = Export en cours…
not-exported = Le navigateur n’a pas pu lire la bibliothèque : aucune sauvegarde n’a été faite. Réessayez.
reading-backup = Lecture de la sauvegarde…
restoring = Import de la sauvegarde…
backup-is-fleeting = Faute de bibliothèque durable ici, ses mains ne resteront que jusqu’à la fermeture de la page.

## Finding

filter =
    { $choices ->
        [0] Filtrer
       *[other] Filtrer ({ $choices })
    }
clear-filter = Effacer le filtre
source = Provenance
any-source = Toutes
source-club = Jouées au club
source-imported = Importées
source-own-table = Votre table
source-daily = Tables du jour
source-circuit = Le Circuit
source-deals = Donnes partagées
source-unnamed = Lieu non précisé
pasted = Texte collé
import =
    { $more ->
        [0] { $name }, { $when }
       *[other] { $name } et { $more } de plus, { $when }
    }
stakes = Enjeux
any-stakes = Tous
tournaments = Tournois
first-day = Du
last-day = Au
any-position = Toutes
pot = Taille du pot
any-pot = Toutes
at-least = { $pot } ou plus
cards = Vos cartes
cards-example = AR, DD+, 76s, Ah Rd
not-cards = « { $part } » ne désigne aucune carte. Tapez des hauteurs, suivies au besoin de c (trèfle), d (carreau), h (cœur) ou s (pique).

## Whose hands

me = Moi
my-names = Mes pseudos
which-are-mine = Qui suis-je ?
names-explained = Activez chaque pseudo sous lequel vous jouez. Ces mains comptent comme les vôtres, y compris dans les prochains imports.
find-a-name = Chercher un pseudo
no-such-name = Aucune main importée n’a un tel pseudo.

## Figures

of-strangers = Ces chiffres écartent { hand-count } sans aucun de vos pseudos.
of-practice = Ces chiffres écartent { hand-count } de donnes partagées ou de tables du jour rejouées.
still-to-count = Encore à compter : { hand-count }.
won-in = Gains en { $money }
money-club = jetons du club
money-chips = jetons d’autres sites
money-tournament = jetons de tournoi
all-time = Tout ce que le club a compté
all-time-explained = Cela comprend les mains interrompues ou qui ne sont plus gardées, mais aucune main importée.

## Deleting

start-deleting = Supprimer…
done = Terminé
delete = Supprimer
keep = Garder
delete-named = Supprimer { $what }
import-and-hands = { $import } · { hand-count }
delete-listed-button = Supprimer les mains affichées
delete-all-button = Supprimer toutes les mains
delete-hand = Supprimer { $hand } ?
delete-import = Supprimer { hand-count } de l’import { $import } ?
delete-listed = Supprimer { hand-count } de cette liste ?
delete-all = { $game } : tout supprimer, soit { hand-count } ?
delete-warning = C’est définitif. Votre table, vos étoiles et le compte total du club restent.
deleting = Suppression…
not-deleted = Rien n’a pu être supprimé, car le stockage est { $state }.
