### The History sheet, the backup and the replayer.

show = Afficher
hands = Mains
this-deal = Donne
statistics = Chiffres
report = Bilan
backup = Sauvegarde
play-daily = Jouer la table du jour
no-hands-yet = Chaque main que vous jouez est gardée ici, à revoir, étudier et partager.
first = Début
back = Avant
next = Après
last = Fin
before-the-deal = Le paquet de chaque main vient d’une clé secrète. Dès la donne, son empreinte s’affiche ici ; après la main, la clé et tout le paquet.
during-the-hand = Une clé secrète a fixé tout le paquet avant cette main. Voici son empreinte SHA-256. À la fin de la main, la clé et le paquet s’affichent ici.
with-friends = Une clé secrète a fixé tout le paquet avant cette main. Voici son empreinte SHA-256. La clé révélerait toutes les cartes : elle n’est donnée qu’après la partie, si l’hôte l’a voulu.
fingerprint = Empreinte
key = Clé
deck = Le paquet, depuis le dessus
play-this-deal = Jouer cette donne
link-explained = Ce lien donne à un ami les mêmes cartes et les mêmes places.
link-to-this-deal = Lien vers cette donne
code-explained = Ce code donne à un ami les mêmes cartes et les mêmes places. Il se colle dans son propre club, sous Historique, puis Donne.
code-for-this-deal = Code de cette donne
friends-deal = Jouer la donne d’un ami
paste-code = Collez un code ou un lien
open-code = Ouvrir
play-it-myself = La jouer moi-même
check-it = Vérifier
check-explained = L’empreinte est le SHA-256 de la clé, et la clé produit ce paquet.
may-be-deleted = Le club demande au navigateur de tout garder, mais il peut l’effacer. Safari le fait après sept jours sans visite, et à sa fermeture si le jeu est dans un autre site. Seule une sauvegarde dure à coup sûr.
export-everything = Tout exporter
import-backup = Importer une sauvegarde
import-title = Importer cette sauvegarde ?
keep-what-i-have = Garder ce que j’ai
replace-it-all = Tout remplacer
imported = La sauvegarde est importée.
hand-heading =
    Main { $number }
    { $when }
unreadable-hand = Cette main ne peut pas s’ouvrir. { $reason }
page = { NUMBER($first) }–{ NUMBER($last) } sur { NUMBER($total) }

## Backups

browser-holds = Dans ce navigateur : { $present }. Une sauvegarde emporte cela ailleurs, en un fichier. Vos places entre amis restent ici.
import-warning = Son contenu : { $offered }. Il remplace tout ce qui est ici : { $present }.
holds-nothing = rien
holds-tables =
    { $tables ->
        [one] { $tables } table
       *[other] { $tables } tables
    }
holds-hands =
    { $hands ->
        [one] { $hands } main passée
       *[other] { NUMBER($hands) } mains passées
    }
holds-settings =
    { $settings ->
        [one] { $settings } réglage
       *[other] { $settings } réglages
    }
holds-statistics =
    { $games ->
        [one] les statistiques d’un jeu
       *[other] les statistiques de { $games } jeux
    }
not-imported = Ce fichier ne peut pas être importé. { $reason } Rien n’a changé.
backup-not-stored = La sauvegarde ne peut pas être importée, car le stockage est { $state }. Rien n’a changé.
hosts-progress-unreadable = La progression gardée par ce site ne s’ouvre pas. { $reason }

## Statistics

unreadable-statistics = Vos statistiques ne peuvent pas s’ouvrir. { $reason } Elles restent intactes.
hands-played = Mains
hands-won = Mains gagnées
chips-won = Gains
count-and-rate = { NUMBER($count) } ({ $rate })
chart-of-chips = Gains
chart-to-come = { $charted } : la courbe se dessinera ici.
chart-caption = { $charted }, au fil du temps
chart-summary = { $charted } au fil du temps : de { $low } à { $high }, et maintenant { $latest }

## The replayer

replay = Reprise
all-cards = Tout voir
share = Lien
step-of-the-hand = Étape de la main
play = Lire
pause = Pause
forward = Après
next-tip = Conseil
coach-is-looking = Le coach regarde la main…
verdict =
    { $tips ->
        [0] Le coach aurait joué cette main comme vous.
        [one] Le coach n’est pas d’accord sur { $tips } décision.
       *[other] Le coach n’est pas d’accord sur { $tips } décisions.
    }
