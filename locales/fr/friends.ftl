### Tables for friends.

pitch = Ouvrez une table et envoyez le lien. Personne n’a besoin de compte.
open-a-table = Ouvrir une table
opening = Ouverture…
no-answer = Le serveur n’a pas répondu. Vérifiez votre connexion et réessayez.
game = Jeu
empty-seats = Joueurs virtuels
no-bots = Aucun
turn-clock = Temps par tour
allow-rebuys = Permettre les recaves
allow-hints = Permettre les conseils
show-keys = Montrer les clés à la fin
show-keys-explained = Les clés prouvent que chaque mélange était honnête. Elles révèlent aussi toutes les cartes jetées.
have-a-code = Vous avez un code ?
code = Code de la table
join = Rejoindre
connecting = On cherche la table…
reconnecting = Connexion perdue. Nouvel essai…
seat-link-spent = Ce lien vers une place a déjà servi. Prenez-en un nouveau sur l’appareil qui a la place.
play-here = Jouer ici
invite = Invitez vos amis
invite-link = Lien d’invitation
qr-code = Le lien en code QR
table-code = Ou donnez-leur le code
only-this-computer = Ce lien ne marche que sur cet ordinateur. Pour les autres, lancez le serveur avec --bind et ouvrez l’adresse qu’il affiche.
rules = La partie
host = hôte
you = vous
away = hors ligne
sitting-out = ne joue pas
out-of-chips = sans jetons
next-hand = prochaine main
take-a-seat = Prenez place
any-portrait = Auto
sit = S’asseoir
just-watch = Regarder
start = Lancer la partie
pause = Pause
resume = Reprendre
lock = Verrouiller la table
remove = Exclure
remove-warning = Son résultat reste au classement. Cette personne peut revenir, sauf si vous verrouillez la table.
end-game = Finir la partie
end-game-title = Finir la partie pour tout le monde ?
end-game-warning = Le jeu s’arrête après la main en cours, qui compte.
last-hand = L’hôte termine la partie. C’est la dernière main.
call-off = Annuler cette main
call-off-title = Annuler cette main ?
call-off-warning = La partie s’arrête, et les mises de cette main sont rendues. Tout le monde saura que vous l’avez annulée.
wait-for-blind = Attendre la grosse blinde
wait-for-blind-explained = Si vous manquez une grosse blinde pendant une pause, vous en payez une au retour, ou vous attendez qu’elle revienne.
kept-out = Vous jouerez dès que les blindes le permettront.
leaving = Vous partirez dès que la table répondra.
not-sent = Le message n’est pas parti, car la connexion était coupée.
sit-out = M’absenter
come-back = Me revoilà
rebuy = Recaver
top-up = Compléter
topping-up = Cave à venir
leave = Quitter la table
leave-title = Quitter la partie ?
leave-warning = Vous cédez votre place. La main en cours se finit comme si votre temps était écoulé. Votre résultat reste au classement.
move-seat = Passer sur un autre appareil
move-seat-explained = Ouvrez ceci sur votre autre appareil. Il sert une fois, à quiconque l’ouvre : ne le montrez à personne.
seat-link = Lien vers votre place
paused = L’hôte a mis la partie en pause.
lacks-players = On attend d’autres joueurs.
watching = Vous regardez.
seat-coming = Vous jouez dès la prochaine main.
you-sit-out = Vous ne jouez pas.
you-are-out-of-chips = Vous n’avez plus de jetons.
chips-coming = Vos jetons arrivent à la prochaine main.
message = Message
send = Envoyer
mute-chat = Masquer tout le monde
nothing-said = Les prochains messages s’afficheront ici.
game-over = Fin de la partie
play-again = Rejouer
keys = Les clés
keys-explained = Chaque clé a mélangé une main. Son SHA-256 est l’empreinte affichée pendant cette main.

## The table's terms

seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
turn-lasts = Un tour dure { seconds }.
rebuys =
    { $allowed ->
        [yes] Les recaves sont permises.
       *[no] Pas de recave.
    }
hints =
    { $allowed ->
        [yes] Les conseils sont permis.
       *[no] Pas de conseils.
    }
keys-are-shown = À la fin, chacun reçoit les clés, qui révèlent toutes les cartes jetées.
keys-are-kept = Les cartes jetées ne sont jamais montrées.
not-on-offer = Ce site ne propose pas le jeu de cette table : { $title }.

## Who is there, and what they do

seats = Amis présents : { $people } sur { $seats }
watchers =
    { $watchers ->
        [one] { $watchers } spectateur
       *[other] { $watchers } spectateurs
    }
free-seats =
    { $seats ->
        [one]
            { $has_bots ->
                [yes] { $seats } place libre, que l’ordinateur prendra
               *[no] { $seats } place libre
            }
       *[other]
            { $has_bots ->
                [yes] { $seats } places libres, que l’ordinateur prendra
               *[no] { $seats } places libres
            }
    }
waiting-for-host = { $host } va lancer la partie.
remove-who = Exclure { $name }
called-off = L’hôte a annulé la main { $hand }, et ses mises ont été rendues.
timed-out =
    { $who ->
        [you] Vous n’avez plus de temps
       *[other] { SUBJECT($who) } n’a plus de temps
    }
new-host = { $name } devient l’hôte.
you-are-host = Vous devenez l’hôte.
left = { $name } a quitté la table.
your-turn = ● À vous · { $title }
seconds-left = Encore { seconds }
hands-played =
    { $hands ->
        [one] { $hands } main
       *[other] { $hands } mains
    }
key-of-hand = Main { $hand }

## Chat

chat = Causerie
unread =
    { $lines ->
        [0] Causerie
        [one] Causerie, { $lines } message à lire
       *[other] Causerie, { $lines } messages à lire
    }
mute = Masquer { $name }
says = { $name } : { $words }
emote-hello = Bonjour !
emote-nice-hand = Belle main !
emote-ouch = Oh, mais non !
emote-laugh = Ha ha !
emote-thinking = Hum…
emote-good-game = Belle partie !

## Why the server has closed the connection

goodbye-unreadable = Le serveur n’a pas pu lire un message. { $cause }
goodbye-not-text = Le serveur n’a pas pu lire un message. Il n’accepte que du texte.
goodbye-no-such-game = Le serveur ne connaît pas ce jeu.
goodbye-too-large = Un message dépassait la limite de { NUMBER($most_bytes) } octets.
goodbye-other-version = Cette page et le serveur n’ont pas la même version. Rechargez pour continuer.
goodbye-too-fast = Cette page a envoyé trop de messages. Nouvel essai…
goodbye-no-such-table = Aucune table n’a ce code. Vérifiez le lien : une table disparaît après 30 jours sans visite.
goodbye-too-many-tries = Trop de mauvais codes viennent de votre adresse. Réessayez dans une minute.
goodbye-too-many-tables = Trop de tables ont été ouvertes depuis votre adresse. Réessayez dans une heure.
goodbye-too-many-connections = Trop de pages sont connectées depuis votre adresse.
goodbye-too-many-watchers = Cette table est pleine, même pour regarder.
goodbye-removed = L’hôte vous a retiré votre place.
goodbye-seat-moved = Votre place est ouverte dans un autre onglet ou sur un autre appareil.
goodbye-token-retired = Votre place est passée là où son lien a été ouvert. Un nouveau lien, pris là-bas, peut la ramener.
goodbye-cannot-save = Le serveur ne peut pas écrire sur son disque : rien n’a été fait. Nouvel essai…
goodbye-fault = Le serveur a eu une panne à cette table. Nouvel essai…

## Why the table has turned a request down

denied-not-the-host = Seul l’hôte peut faire cela.
denied-not-seated = Prenez d’abord une place.
denied-not-now = Ce n’est pas possible maintenant.
denied-locked = L’hôte a verrouillé cette table.
denied-full = Toutes les places sont prises.
denied-under-way = Personne ne peut rejoindre cette partie une fois lancée.
denied-no-name = Donnez un nom, que les autres vous reconnaissent.
denied-name-taken = Quelqu’un porte déjà ce nom à cette table, ou presque le même. Choisissez-en un autre.
denied-too-few-players = Il faut être deux. Attendez qu’un ami s’assoie.
denied-no-rebuys = Pas de recave à cette table.
denied-too-late-to-call-off = Il est trop tard pour annuler cette main.
denied-chat-too-fast = Doucement, cher. Attendez un peu avant de reparler.
denied-name-too-long =
    { $most ->
        [one] Un nom a au plus { $most } caractère.
       *[other] Un nom a au plus { $most } caractères.
    }
denied-chat-too-long = Un message a au plus { $most } caractères.
denied-turn-clock = Un tour dure de { $least } à { $most } secondes.
denied-invalid-table = Table refusée : { $cause }.
