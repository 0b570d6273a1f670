### A tournament at a table for friends.

levels = Niveaux
turbo = Turbo, { $minutes } minutes
standard = Normaux, { $minutes } minutes
long = Longs, { $minutes } minutes
edited = Les vôtres
late-entry = Entrées tardives et recaves
no-late-entry = Aucune
through-level = Jusqu’au niveau { $level }
prizes = Parts des prix, en pour cent
edit-schedule = Modifier la structure
schedule = La structure
level-column = Niveau
minutes = Minutes
break = Pause
add-level = Ajouter un niveau
add-break = Ajouter une pause après le niveau { $level }
remove-row = Supprimer le niveau { $level }
cell = { $column }, niveau { $level }
break-minutes = Minutes de la pause après le niveau { $level }
remove-break = Supprimer la pause après le niveau { $level }
schedule-explained = Le + place une pause après un niveau. Après le dernier niveau, les blindes doublent chaque fois.

## The terms

levels-last =
    { $minutes ->
        [one] Les blindes partent de { $stakes }, et un niveau dure { $minutes } minute.
       *[other] Les blindes partent de { $stakes }, et un niveau dure { $minutes } minutes.
    }
levels-vary = Les blindes partent de { $stakes }, et montent avec le temps.
entry-closes = On ne peut plus entrer après le départ, et il n’y a pas de recave.
entry-stays-open = On peut entrer jusqu’à la fin du niveau { $level }, et aucune recave ne vient après.
winner-takes-all = Le vainqueur prend toute la cagnotte.
prize-shares = Les prix sont { $shares } de tous les jetons achetés.
prizes-scale = S’il y a moins de joueurs que de prix, les parts versées augmentent en proportion.

## At the table

clock = Horloge du tournoi
level = Niveau { $number }
next-stakes = Ensuite : { $stakes }
next-break = Ensuite : pause, puis { $stakes }
on-a-break = La table fait une pause.
end-break = Finir la pause

## What is wrong with the terms

too-many-rows = Une structure a au plus { $most } lignes.
no-level = Une structure doit commencer et finir par un niveau.
wrong-minutes = Le niveau { $level } et la pause qui le suit doivent chacun durer de 1 à { $most } minutes.
wrong-stakes = Le niveau { $level } demande une petite blinde d’au moins 1, une grosse qui n’est pas plus petite, et aucun montant au-delà de { $most }.
first-level-too-high = La grosse blinde et l’ante du premier niveau prendraient tout le tapis de départ.
wrong-prizes = Les parts des prix doivent être au plus { $most } nombres entiers dont la somme fait 100, du plus grand au plus petit, comme 50, 30, 20.
