### Accuracy, which scores a player's decisions out of 100.

title = Précision
score = Précision { $score }
out-of-100 = { $score } sur 100
explained = La précision note ce que coûtent vos décisions, quoi qu’aient fait les cartes. Suivre le coach donne 100.
mistake-count =
    { $mistakes ->
        [0] Aucune erreur
        [one] Une erreur
       *[other] { NUMBER($mistakes) } erreurs
    }
decision-count =
    { $decisions ->
        [one] { $decisions } décision
       *[other] { NUMBER($decisions) } décisions
    }
detail =
    { $hinted ->
        [0] { mistake-count } en { decision-count }, sans conseil.
       *[other] { mistake-count } en { decision-count }, dont { NUMBER($hinted) } sur conseil.
    }
hinted = Décisions sur conseil
today = Votre précision du jour est de { $score }.
no-play-today = Pas encore de note aujourd’hui.
by-week = Précision par semaine
week =
    { $decisions ->
        [0] Semaine du { $day } : aucune main
       *[other] Semaine du { $day } : { $score }
    }
change =
    { $is_better ->
        [yes] En progrès : de { $earlier } à { $lately } fois sur 100 décisions.
       *[no] En recul : de { $earlier } à { $lately } fois sur 100 décisions.
    }
no-change = Les habitudes en progrès ou en recul paraîtront ici au fil des semaines.
still-looking = Le coach regarde encore des mains, et ces chiffres peuvent changer.
