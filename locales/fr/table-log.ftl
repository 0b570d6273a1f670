### What has happened at a table for friends. A person is always called by name.

log = Journal
arrived = { $name } prend place.
renamed = { $was } s’appelle désormais { $now }.
left = { $name } a quitté la table.
removed = L’hôte exclut { $name }.
unseated = Cette partie n’a pas de place pour { $name }, qui peut regarder.
seat-given = { $by } permet à un autre navigateur de prendre la place de { $name }.
seat-kept = { $name } est de retour : sa place ne change pas de navigateur.
seat-taken = Un autre navigateur reprend la place de { $name }, car personne n’est venu depuis une semaine pour l’autoriser.
new-host = { $name } est maintenant l’hôte.
timed-out = Le temps de { $name } est écoulé.
time-called = { $by } fait jouer la table pour { $name }.
sat-out = { $name } s’absente.
came-back = { $name } est de retour.
bought = { $name } prend une cave de { $chips }.
cashed-out = { $name } retire { $chips }.
rebuy-answered =
    { $is_allowed ->
        [yes] L’hôte permet à { $name } d’acheter des jetons.
       *[no] L’hôte ne permet pas à { $name } d’acheter des jetons.
    }
corrected = L’hôte corrige le tapis de { $name } de { $chips }, dès la prochaine main.
bank-set = L’hôte change les conditions. { $terms }
blinds-set = L’hôte fixe les blindes à { $stakes }, dès la prochaine main.
seat-added = L’hôte ajoute une place, ce qui en fait { $seats }.
level = Niveau { $number } : les blindes sont de { $stakes } dès la prochaine main.
break =
    { $minutes ->
        [one] Pause de { $minutes } minute.
       *[other] Pause de { $minutes } minutes.
    }
entry-closed = Les entrées tardives sont closes.
set-up = L’hôte prépare la prochaine partie : { $game }.
started = La partie { $number } commence : { $game }.
ended = La partie est finie.
paused =
    { $is_paused ->
        [yes] L’hôte met la partie en pause.
       *[no] L’hôte reprend la partie.
    }
locked =
    { $is_locked ->
        [yes] L’hôte verrouille la table.
       *[no] L’hôte déverrouille la table.
    }
