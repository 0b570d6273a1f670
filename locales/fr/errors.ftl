### Why something cannot be opened or done.

## Saves and backups

save-newer = Les données viennent d’une version plus récente (format { $format } ; celle-ci lit jusqu’au { $ours }).
save-damaged = Les données sont abîmées : { $cause }.
broken-rule = Les données sont abîmées : l’étape { $step } enfreint une règle ({ $reason }).
save-too-large-to-store = Il y a bien plus de données qu’un navigateur n’en garde.
save-not-a-backup = Ce n’est pas une sauvegarde du club.

## Kinds of damage, which go in the middle of a sentence

damage-stops-short = elles s’arrêtent ligne { $line }, colonne { $column }
damage-garbled = elles sont illisibles ligne { $line }, colonne { $column }
# The $detail is the parser's, in English.
damage-wrong-field = un champ manque ou n’est pas du bon type
damage-unreadable-step = l’étape { $step } est illisible
damage-no-such-format = le format 0 n’existe pas
damage-other-game = elles appartiennent à un autre jeu
damage-unknown-rules = les règles sont inconnues
damage-unknown-level = le niveau des adversaires est inconnu
damage-unfinished-hand = la main n’est pas finie
damage-mistyped-link = elles sont tronquées ou mal recopiées
damage-not-ready-to-deal = la table n’est pas prête pour la donne
damage-changed-since-export = elles ont été modifiées depuis l’export
invalid-number-of-players = le jeu n’admet pas ce nombre de joueurs
invalid-seats-do-not-match = les places ne correspondent pas aux joueurs
invalid-no-such-dealer = le donneur n’a pas de place
invalid-rules = aucune table ne peut avoir ces règles
invalid-ante = la mise de départ est hors limites
invalid-blinds = la petite blinde est nulle ou dépasse la grosse, ou les mises sont trop hautes
invalid-blinds-take-the-stack = les blindes prendraient tout un tapis
invalid-starting-stack = la cave de départ est hors limites
invalid-chips-do-not-add-up = le compte des jetons est faux
invalid-not-one-pack = les paquets ne font pas un jeu complet
invalid-already-won = la partie était déjà gagnée
invalid-impossible-history = l’historique compte plus de cartes qu’il n’y en a

## Moves that a table turns down

rejected-stale = Ce coup a déjà été joué
rejected-over = Cette table a joué sa dernière main
rejected-not-alone = Impossible pendant que d’autres jouent
rejected-out-of-the-game = C’est aux joueurs encore en lice de décider
rejected-not-agreed = Un autre joueur a demandé autre chose
rejected-paused = L’hôte a mis la partie en pause
rejected-not-asked = Ce n’est pas votre tour
rejected-hand-too-long = Plus de relance dans cette main. Suivez, passez ou faites tapis
rejected-off-script = Pour la leçon, suivez l’anneau vert
rejected-fixed-table = Cette table ne peut pas être modifiée
rejected-invalid-table = Table refusée : { $cause }

## Addresses

address-too-long = L’adresse dépasse 8 ko : elle est ignorée.
address-table-code = Ce code est incomplet. Il faut dix lettres et chiffres.
address-no-drills = L’adresse désigne un jeu qui n’a pas d’exercices ici.
address-no-server = Jouer entre amis demande le serveur du club, absent de ce site.
address-speed = « speed » vaut slow, normal, fast ou instant.
address-share-address = « share » doit commencer par https:// ou http://.
address-sound = « sound » vaut on ou off.
address-no-such-game =
    { $exists_elsewhere ->
        [yes] Aucun jeu ne s’appelle « { $name } » ici.
       *[no] Aucun jeu ne s’appelle « { $name } ».
    }
address-games = « games » est une liste parmi { $games }.
address-language = « lang » vaut { $languages }.
option-players-fixed = « players » vaut { $most } : ce sera { $default }.
option-players = « players » va de { $fewest } à { $most } : ce sera { $default }.
option-rules = « rules » vaut { $rules } : ce sera { $default }.
option-deal = Cette donne ne peut pas s’ouvrir. { $cause }
option-no-daily-table = Pas de table du jour { AT($game) }.
option-house-rules = Ces règles maison ne peuvent pas s’ouvrir. { $cause }
option-no-house-rules = Pas de règles maison { AT($game) }.
option-not-on-the-circuit = On ne joue pas { AT($game) } dans la Tournée.
option-venue = « venue » vaut { $venues }.
option-venue-closed = { $venue } ne vous attend pas encore.
option-date = « daily » vaut today, ou une date AAAA-MM-JJ.

## Files and codes

file-too-large = Il dépasse 200 Mo, le maximum qui puisse s’ouvrir.
file-too-large-for-backup = Il dépasse 1 Go, la plus grande sauvegarde qui puisse s’ouvrir.
file-unreadable = Le navigateur n’a pas pu le lire.
zip-too-large = Décompressé, il dépasse 200 Mo, le maximum qui puisse s’ouvrir. Décompressez-le et ouvrez ses fichiers par petits lots.
zip-damaged = L’archive est abîmée ou tronquée. Téléchargez-la de nouveau.
zip-locked = L’archive a un mot de passe ou une compression inhabituelle. Décompressez-la d’abord.
zip-in-a-zip = C’est une archive dans une archive. Décompressez d’abord la première.
zip-empty = L’archive ne contient aucun fichier.
not-a-code = Ce n’est ni le code ni le lien d’une donne, d’une table du jour ou de règles maison.
