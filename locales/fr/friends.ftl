### Tables for friends.

pitch = Ouvrez une table et envoyez le lien. Personne n’a besoin de compte.
open-a-table = Ouvrir une table
opening = Ouverture…
no-answer = Le serveur n’a pas répondu. Vérifiez votre connexion et réessayez.
sockets-blocked = Le serveur répond, mais aucun WebSocket ne l’atteint. Un proxy ou un pare-feu retire peut-être l’en-tête Upgrade. Prévenez qui gère le serveur, ou essayez un autre réseau.
origin-refused = Le serveur refuse les joueurs venus de cette adresse. Qui le gère doit faire transmettre l’en-tête Host par son proxy, ou nommer ce site avec --allow-origin.
needs-a-server = Pour jouer entre amis, l’un de vous lance le serveur du club, qui tient en un fichier, et envoie son lien aux autres.
game = Jeu
empty-seats = Joueurs virtuels
no-bots = Aucun
turn-clock = Temps par tour
no-clock = Sans limite
wrong-clock = Le temps par tour du lien doit être « none », ou de { $least } à { $most } secondes.
more = Plus
table-name = Nom de la table
someones-table = Chez { $owner }
allow-straddles = Permettre l’option (straddle)
allow-running-twice = Permettre deux tableaux
change-game = Changer la partie
next-game = La prochaine partie
save = Enregistrer
too-many-for-the-seats = Cette partie a { $seats } places, et vous êtes { $people }. Les derniers arrivés regarderont.
not-an-amount = « { $field } » doit être un nombre entier.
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
only-this-computer = Ce lien ne marche que sur cet ordinateur. Pour inviter, lancez le serveur avec --bind pour votre réseau, ou avec --share pour partout.
rules = La partie
host = hôte
you = vous
away = hors ligne
sitting-out = ne joue pas
out-of-chips = sans jetons
next-hand = prochaine main
flipped = a retourné
you-flipped = Vous avez retourné. On attend { $name }…
make-host = Nommer hôte
make-host-who = Nommer { $name } hôte
make-host-warning = Vous ne serez plus l’hôte, sauf si cette personne vous rend ce rôle.
add-seat = Ajouter une place
move-for = Jouer pour { $name }
change-name = Changer de nom ou de portrait
sit-out-at-blind = M’absenter à la prochaine grosse blinde
straddle = Prendre l’option après la grosse blinde
call-back = À vous
back-to-table = À vous : retour à la table
time-bank = Réserve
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
end-game-warning = Une main ou une manche en cours va d’abord à son terme, et compte.
last-hand = L’hôte termine la partie. C’est la dernière main.
call-off = Annuler cette main
call-off-title = Annuler cette main ?
call-off-warning = La partie s’arrête, et les mises de cette main sont rendues. Tout le monde saura que vous l’avez annulée.
wait-for-blind = Attendre la grosse blinde
wait-for-blind-explained = Si vous manquez une grosse blinde en votre absence, vous en payez une au retour, ou vous attendez qu’elle revienne.
kept-out = Vous jouerez dès que les blindes le permettront.
leaving = Vous partirez dès que la table répondra.
not-sent = Le message n’est pas parti, car la connexion était coupée.
sit-out = M’absenter
come-back = Me revoilà
rebuy = Recaver
top-up = Compléter
leave = Quitter la table
leave-title = Quitter la partie ?
leave-warning = Vous cédez votre place. La main en cours se finit comme si votre temps était écoulé. Votre résultat reste au classement.
move-seat = Passer sur un autre appareil
move-seat-explained = Ouvrez ceci sur votre autre appareil. Il sert une fois, à quiconque l’ouvre : ne le montrez à personne.
seat-link = Lien vers votre place
paused = L’hôte a mis la partie en pause.
lacks-players = On attend d’autres joueurs.
waits-for-rebuy = On attend une recave { OF($name) }, sauf si l’hôte termine la partie.
watching = Vous regardez.
seat-coming = Vous jouez dès la prochaine main.
you-sit-out = Vous ne jouez pas.
you-are-out-of-chips = Vous n’avez plus de jetons.
chips-coming = Vos jetons arrivent à la prochaine main.
message = Message
send = Envoyer
mute-chat = Masquer tout le monde
keep-chat-open = Garder le chat près de la table
put-chat-away = Ranger le chat
nothing-said = Personne n’a encore rien dit.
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
time-bank-holds = Chacun en a autant en réserve.
has-no-clock = Le temps par tour n’est pas limité.
straddles-allowed = L’option (straddle) est permise.
running-twice-allowed = Un tapis peut se jouer sur deux tableaux.
no-regulars = Il n’y a pas de joueurs virtuels.
regulars-play = Des joueurs virtuels prennent les places libres, au niveau { $level }.
hints =
    { $allowed ->
        [yes] Les conseils sont permis.
       *[no] Pas de conseils.
    }
keys-are-shown = À la fin, chacun reçoit les clés, qui révèlent toutes les cartes jetées.
keys-are-kept = Les cartes jetées restent secrètes après la partie.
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
you-are-host = Vous devenez l’hôte.
your-turn = ● À vous · { $title }
seconds-left = Encore { seconds }
hands-played =
    { $hands ->
        [one] { $hands } main
       *[other] { $hands } mains
    }
key-of-hand = Main { $hand }
## Getting a seat back

been-here = Déjà venu ici ?
been-here-explained = Redemandez votre place, avec vos jetons et vos résultats.
i-am = Je suis { $name }
get-seat-back = Reprendre ma place
claim-waits = Vous avez demandé la place de { $name }. L’hôte doit l’accepter ou, si c’est vous l’hôte, un autre joueur.
claim-allowed = La place de { $name } est à vous dès la prochaine main.
withdraw-claim = Ce n’est pas moi
claim-asks = Un autre navigateur demande la place de { $name }. N’acceptez que si c’est bien cette personne. Elle renonce à la main en cours.
allow = Accepter
ask-again-soon = Me le redemander bientôt
refuse = Refuser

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
goodbye-no-such-table = Aucune table n’a ce code. Vérifiez le lien : une table est effacée 400 jours après sa dernière visite, ou 30 si personne n’y a joué.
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
denied-under-way = On ne peut plus rejoindre cette partie. Vous jouerez la suivante.
denied-no-name = Donnez un nom, que les autres vous reconnaissent.
denied-name-taken = Quelqu’un ici a ce nom, ou un nom très proche. Prenez-en un autre ou, si c’est vous, fermez la table dans l’autre navigateur et réessayez.
denied-too-few-players = Il faut être deux. Attendez qu’un ami s’assoie.
denied-no-rebuys = Cette table ne permet pas de recave en ce moment.
denied-too-many-people = Cette partie a eu { $most } joueurs, et une table n’en retient pas plus.
denied-stack-at-limit = Il n’y a rien à compléter : vous avez { $most } jetons ou plus.
denied-top-up-trimmed = Votre complément a été réduit à { $bought }, ce qui vous a mené à la limite de { $most } jetons.
denied-amount = Le montant doit aller de { $least } à { $most }.
denied-buy-in-range = La cave minimale ne peut dépasser la maximale, ni celle-ci { $most }.
denied-buy-in-too-small = La cave minimale doit suffire pour jouer une main.
denied-not-away = Ce joueur est à la table : sa place ne peut pas être donnée.
denied-already-claimed = Quelqu’un d’autre vient de demander cette place.
denied-claim-refused = La table vous a refusé cette place.
denied-too-soon = Laissez-lui encore un peu de temps.
denied-unreadable-setup = Le serveur n’a pas pu lire les réglages de cette partie.
denied-too-late-to-call-off = Il est trop tard pour annuler cette main.
denied-chat-too-fast = Doucement, cher. Attendez un peu avant de reparler.
denied-name-too-long =
    { $most ->
        [one] Un nom a au plus { $most } caractère.
       *[other] Un nom a au plus { $most } caractères.
    }
denied-chat-too-long = Un message a au plus { $most } caractères.
denied-turn-clock = Un tour dure de { $least } à { $most } secondes.
denied-invalid-table = On ne peut pas jouer ainsi : { $cause }.
