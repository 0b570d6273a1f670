### The result of a table that lasts a set number of hands.

standings = Classement
no-score = Il n’y a pas de note, car certaines mains n’ont pas été conservées.
replay = Revoir
retry = Retenter
chart = Gains, main par main
others = Les autres
result-to-share = Votre résultat, à partager
share = Partager
play-again = Rejouer
daily-over = Fin de la table du jour
venue-over = Une soirée { AT($venue) }
game-over = Fin de la partie
result =
    { $hands ->
        [one] { $net } en { $hands } main, { ORDINAL($place) } place sur { $players }
       *[other] { $net } en { $hands } mains, { ORDINAL($place) } place sur { $players }
    }
place = { ORDINAL($place) }

## A result from an earlier release, which was set against par

level-with-par = À égalité avec le par
better-than-par = { $amount } de mieux que le par
short-of-par = { $amount } de moins que le par

## The score

hints-taken =
    { $took_hints ->
        [yes] avec conseils
       *[no] sans conseil
    }
reviewing = Le coach regarde la main { $hand } sur { $hands }…
slip = Une décision de la main { $hand } a coûté environ { $cost }.
replay-hand = Revoir la main { $hand }
retry-hand = Retenter la main { $hand }
marks = Main par main : { $marks }
mark-won = gagnée
mark-lost = perdue
mark-folded = passée
hands-won =
    { $hands ->
        [one] { $hands } gagnée
       *[other] { $hands } gagnées
    }
hands-lost =
    { $hands ->
        [one] { $hands } perdue
       *[other] { $hands } perdues
    }
hands-folded =
    { $hands ->
        [one] { $hands } passée
       *[other] { $hands } passées
    }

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
shared-score = { $score }, { hints-taken }
