### What every table says.

front-room = Accueil
house-rules = Règles maison
games = Jeux
menu = Menu
history = Historique
how-to-play = Comment jouer
mute = Muet
sound = Son
settings = Réglages
play-with-friends = Jouer entre amis
with-friends = Entre amis
close = Fermer
table = Table
your-hand = Votre main
paused = En pause
table-talk = À la table
live = en direct
latest-play-first = Dernier coup en premier
your-move = À vous
at-the-table = À la table
one-moment = Un instant…
hint = Conseil
learn-in-one-hand = Apprendre à jouer
more-to-see =
    { $has_server ->
        [yes] À l’accueil : d’autres jeux, vos amis et un coach.
       *[no] À l’accueil : d’autres jeux et un coach.
    }
review = Revoir
fold = Passer
deal = Donner
finish = Terminer
skip-to-result = Voir la fin
fresh-table = Table neuve
keep-playing = Reprendre
see-the-table = Voir la table
players = Joueurs
opponents = Adversaires
dealer-mark = D
copy = Copier
copied = Copié
copy-by-hand = À copier vous-même
statistics-set-aside = Statistiques illisibles : voir les Réglages.
unreadable-save-title = Votre table n’a pas pu être rouverte
play-on = Jouer
download-old-save = Télécharger l’ancienne
other-options-title = Ouvrir une autre table ?
other-options = Cette adresse prépare une autre table. Vos jetons et la main en cours seraient perdus.
keep-my-table = Garder ma table
new-table = Autre table
other-tab-title = Cette table est ouverte dans un autre onglet
other-tab = Le jeu s’arrête ici pour qu’un onglet n’efface pas l’autre. Reprenez la table quand vous voulez.
play-here = Jouer ici
restored-title = Une sauvegarde a été importée dans un autre onglet
restored = Le jeu s’arrête ici pour ne pas l’effacer. Si vous jouez ici, vous repartez de la sauvegarde.
loading = Chargement…
typing-ignored = Appuyez sur Échap pour jouer au clavier.
load-failed-title = Pardon, cher
load-failed = Cette partie du club n’a pas pu être chargée. Vérifiez votre connexion et réessayez. Si le site vient de changer, rechargez-le.
language-not-loaded = Cette langue n’a pas pu être chargée.
try-again = Réessayer
reload = Recharger
go-back = Revenir
by-ear = Jouer à l’oreille
read-out-last-move = Lire le dernier coup
no-move-yet = Personne n’a encore joué.
ornament = ✦ { UPPER($club) } ✦
champion = Victoire !

## Warnings

not-stored = Stockage { $state } : rien n’est conservé.
storage-blocked = bloqué
storage-full = plein
unreadable-save = { $reason } La sauvegarde est mise de côté, intacte, et voici une table neuve.
bets-are-lost = Ce que vous avez misé dans cette main compte comme perdu dans vos statistiques.
hand-files-open-elsewhere = Ce n’est pas une sauvegarde. Les mains s’ouvrent { AT($game) }.
only-a-backup = Seule une sauvegarde peut s’ouvrir ici.

## Levels

level-beginner = Débutant
level-regular = Habitué
level-expert = Expert

## Playing by ear

read-hand = Lire votre main
read-table = Lire les cartes sur la table
read-pot = Lire le pot et la mise
read-stacks = Lire ce que chacun possède
no-cards-held = Vous n’avez pas de cartes.
read-seat = { $who } : { $facts }.

## Tables beside the player's own

eyebrow-own = MAIN { $hand } SUR { $length }
eyebrow-deal = DONNE PARTAGÉE
eyebrow-daily = { UPPER($day) } · MAIN { $hand } SUR { $length }
eyebrow-venue = { UPPER($venue) } · { $hand } SUR { $length }
shared-deal = Donne partagée
daily-table = Table du { $date }
tonights-stars = Les étoiles du soir
tonights-goal = But du soir : { LOWER($goal) }.
deal-result = Votre résultat : { $net }. Votre table vous attend telle quelle.
daily-already-played = Table déjà jouée : elle ne compte plus.
my-table = Ma table
back-to-my-table = Retour à ma table
play-it-again = La rejouer
deal-over = Fin de la donne
