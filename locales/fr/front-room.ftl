### The front room.

welcome = Entrez donc, cher. Votre chaise n’a pas bougé.
first-welcome = Entrez donc, cher, et prenez une chaise.
tables = Les tables
sit-down = S’asseoir
back-to-the-table = Retour à la table
daily-tables = Tables du jour
not-played = Pas jouée
play = Jouer
go-on = Reprendre
see-result = Résultat
calendar = Résultats passés
earlier-days = Jours précédents
earlier-month = Mois précédent
later-month = Mois suivant
today = Aujourd’hui
statistics = Vos statistiques
fresh-table = Une table neuve
game-over = Partie finie
unfinished = En cours : { $table }
daily-explained = { $hands } mains, les mêmes cartes pour tous.
under-way = À la main { $hand }

## The calendar

month =
    { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }
weekday =
    { $day ->
        [1] lu
        [2] ma
        [3] me
        [4] je
        [5] ve
        [6] sa
       *[7] di
    }
day =
    { $played ->
        [0] { $date }
        [one] { $date } : { $played } table jouée
       *[other] { $date } : { $played } tables jouées
    }
