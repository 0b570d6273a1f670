### The games' own words. Each has its forms, with commas between and its heading first, and then its meaning.

title = Les mots du jeu

## Bourré

cinch = Coup sûr
cinch-is = Une main assurée de trois levées, avec celles déjà faites et ses atouts maîtres. Selon les règles, elle doit jouer son plus fort atout.
bourred = Être bourré, bourré
bourred-is = Rester dans le coup et ne faire aucune levée. On paie alors une amende, qui va au pot suivant.

## Hold'em

button = Bouton
button-is = La place du donneur. Elle parle en dernier après le flop, ce qui en fait la meilleure.
cutoff = Cut-off
cutoff-is = La place juste avant le bouton.
hijack = Hijack
hijack-is = La place située deux rangs avant le bouton.
early = Début de parole
early-is = Les premières places à parler avant le flop. Avec tant de joueurs derrière, elles jouent peu de mains.
in-position = En position
in-position-is = Parler après ses adversaires à chaque tour, et donc voir d’abord ce qu’ils font.
out-of-position = Hors position
out-of-position-is = Parler avant un adversaire à chaque tour, sans savoir ce qu’il fera.
limp = Limp, limper
limp-is = Entrer avant le flop en payant seulement la grosse blinde.
suited = Assortis, assorties
suited-is = Deux cartes de la même couleur, qui font plus souvent une couleur. La grille les note avec un s.
offsuit = Dépareillés
offsuit-is = Deux cartes de couleurs différentes. La grille les note avec un o.
kicker = Acolyte, kicker
kicker-is = Votre plus haute carte restante. Elle départage deux mains par ailleurs égales.
top-pair = Paire max
top-pair-is = Une de vos cartes fait paire avec la plus haute du tableau.
overpair = Paire supérieure
overpair-is = Une paire en main plus haute que toutes les cartes du tableau.
set = Brelan caché
set-is = Un brelan fait avec une paire en main.
overcards = Deux cartes hautes
overcards-is = Deux cartes plus hautes que le tableau : chacune peut donner la paire max.
flush-draw = Tirage couleur
flush-draw-is = Quatre cartes de la même couleur. Neuf autres peuvent la compléter.
straight-draw = Tirage quinte
straight-draw-is = Quatre cartes vers une quinte, que deux hauteurs peuvent compléter.
gutshot = Tirage ventral, ventrale
gutshot-is = Une quinte à laquelle il manque une carte, qu’une seule hauteur complète.
combo-draw = Double tirage
combo-draw-is = À une carte à la fois d’une quinte et d’une couleur.
air = Main vide
air-is = Une main sans paire ni tirage, qui ne gagne qu’en bluffant.
value = Pour la valeur
value-is = Une mise qui veut être suivie par des mains moins bonnes.
thin-bet = Mise fine
thin-bet-is = Une mise avec une main à peine meilleure que celles qui suivent.
semi-bluff = Semi-bluff
semi-bluff-is = Une mise avec une main encore battue, mais qui peut s’améliorer. Elle gagne si l’on passe, ou si la carte vient.
equity = Équité
equity-is = La part du pot que votre main gagnerait en moyenne, si toutes les cartes sortaient maintenant.
pot-odds = Cote
pot-odds-is = La fréquence à laquelle il faut gagner pour que suivre soit rentable.
outs = Outs
outs-is = Les cartes à venir qui amélioreraient nettement votre main.
vpip = VPIP
vpip-is = La fréquence à laquelle vous choisissez de payer avant le flop, en suivant ou en relançant.
pfr = PFR
pfr-is = La fréquence à laquelle vous relancez avant le flop.
three-bet = Surrelance
three-bet-is = Une relance sur la relance d’un autre, avant le flop.
continuation-bet = Mise de continuation
continuation-bet-is = Une mise au flop par le dernier à avoir relancé avant.
