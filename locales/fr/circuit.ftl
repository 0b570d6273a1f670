### The Circuit and its venues.

title = La Tournée
next-venue = Étape suivante
ending-title = La Tournée est à vous
ending = Le sifflet annonce La Nouvelle-Orléans, et Silk Landry soulève son chapeau. « Gardez la chaise. Vous l’avez méritée. » Mawmaw raconte déjà à tout le bateau qui vous a appris.
introduction = Six tables à travers la Louisiane. Une soirée rapporte une étoile pour la précision, une pour l’objectif et une pour la première place. { CAPITAL(FEMININE($stars)) } étoiles à une étape ouvrent la suivante.

## Stars

stars =
    { $earned ->
        [one] { $earned } étoile sur { $most }
       *[other] { $earned } étoiles sur { $most }
    }
be-accurate = Atteindre { $score } de précision
finish-first = Finir en tête
finish-first-explained = Personne ne doit gagner plus que vous, et il faut finir en gain.
goal-explained = Tous vos gains et toutes vos pertes comptent, à la fin de la soirée.
so-far = Pour l’instant : { $result }.
accuracy-so-far = Votre précision est de { $score }.
finish-ahead = Finir en gain
win = Gagner { $amount }
lose-no-more = Perdre au plus { $amount }
earned =
    { $is_earned ->
        [yes] Gagnée
       *[no] Pas gagnée
    }
closed = { CAPITAL(FEMININE($stars)) } étoiles { AT($previous) } l’ouvrent.
opened = { $venue } vous ouvre ses portes.
stars-to-open =
    { $stars ->
        [one] Encore { FEMININE($stars) } étoile ici pour ouvrir { THE($next) }.
       *[other] Encore { FEMININE($stars) } étoiles ici pour ouvrir { THE($next) }.
    }
stars-to-finish =
    { $stars ->
        [one] Encore { FEMININE($stars) } étoile ici pour finir la Tournée.
       *[other] Encore { FEMININE($stars) } étoiles ici pour finir la Tournée.
    }
felt-and-back-won = Le tapis et le dos de cartes { OF($venue) } sont à vous, dans les Réglages.
felt-won = Le tapis { OF($venue) } est à vous, dans les Réglages.
back-won = Le dos de cartes { OF($venue) } est à vous, dans les Réglages.

## Venues

back-porch = La Galerie
    .the = la Galerie
    .at = sur la Galerie
    .of = de la Galerie
back-porch-place = Mamou
back-porch-story = Mawmaw donne pendant que le gombo mijote.
fishing-camp = Le Camp
    .the = le Camp
    .at = au Camp
    .of = du Camp
fishing-camp-place = Bassin de l’Atchafalaya
fishing-camp-story = La nuit, rien ne mord, sauf Cap Theriot.
dance-hall = Le Bal
    .the = le Bal
    .at = au Bal
    .of = du Bal
dance-hall-place = Pont-Breaux
dance-hall-story = Fiddlin’ Lu s’assoit entre deux danses.
cane-river = Le Salon du Juge
    .the = le Salon du Juge
    .at = au Salon du Juge
    .of = du Salon du Juge
cane-river-place = Rivière aux Cannes
cane-river-story = Le Juge connaît toutes les excuses.
courtyard = La Cour
    .the = la Cour
    .at = dans la Cour
    .of = de la Cour
courtyard-place = Vieux Carré
courtyard-story = Miss Zélie vous attendait.
riverboat = Le Vapeur
    .the = le Vapeur
    .at = sur le Vapeur
    .of = du Vapeur
riverboat-place = Le Mississippi
riverboat-story = Silk Landry vous a gardé la huitième chaise.
