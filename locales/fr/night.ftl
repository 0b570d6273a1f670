### The result of a table that lasts a set number of hands.

standings = Classement
no-par = Il n’y a pas de par, car certaines mains n’ont pas été conservées.
par = Par
replay = Revoir
chart = Gains, main par main
others = Les autres
result-to-share = Votre résultat, à partager
share = Partager
play-again = Rejouer
daily-over = Fin de la table du jour
venue-over = Une soirée { AT($venue) }
game-over = Fin de la partie
result = { $net } en { $hands } mains, { ORDINAL($place) } place sur { $players }
place = { ORDINAL($place) }

## Par. Golfers would take "over par" for bad news, so it is "better" and "short".

working-out-par = Le coach joue vos cartes : main { $hand } sur { $hands }…
level-with-par = À égalité avec le par
better-than-par = { $amount } de mieux que le par
short-of-par = { $amount } de moins que le par
hints-taken =
    { $took_hints ->
        [yes] avec conseils
       *[no] sans conseil
    }
par-explained = Le par est de { $par } : ce que le coach tire de vos cartes, en ne voyant que ce que vous voyiez. Vous avez joué { hints-taken }.
swing =
    { $gained ->
        [yes] Meilleur écart à la main { $hand } : { $own }, contre { $par } pour le coach.
       *[no] Pire écart à la main { $hand } : { $own }, contre { $par } pour le coach.
    }
replay-hand = Revoir la main { $hand }
marks = Main par main : { $marks }
mark-won = gagnée
mark-lost = perdue
mark-folded = passée

## The daily table

start-a-streak = Jouez aujourd’hui pour lancer une série
no-streak =
    { $longest ->
        [one] Pas de série ; votre record est de { $longest } jour
       *[other] Pas de série ; votre record est de { $longest } jours
    }
streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
shorter-streak = { streak } ; record : { $longest }
next-table =
    { $hours ->
        [0] Prochaine table dans { $minutes } min
       *[other] Prochaine table dans { $hours } h { PADDED($minutes) }
    }
# The $iso_date gives way to the date in words.
shared-heading = { $club }, { $game } du { $date } : { $result }.
shared-par = { $par }, { hints-taken }
