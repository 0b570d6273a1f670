### The front room.

welcome = Come on in, cher. Your chair is where you left it.
first-welcome = Come on in, cher, and pull up a chair.
tables = The tables
sit-down = Sit down
back-to-the-table = Back to the table
daily-tables = Daily tables
not-played = Not played
play = Play
go-on = Go on
see-result = Result
calendar = Past results
earlier-days = Earlier days
earlier-month = Earlier month
later-month = Later month
today = Today
statistics = Your statistics
fresh-table = A fresh table
game-over = Game over
unfinished = Unfinished: { $table }
daily-explained = { $hands } hands, with the same cards for everyone.
under-way = At hand { $hand }

## The calendar

month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
weekday =
    { $day ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }
day =
    { $played ->
        [0] { $date }
        [one] { $date }: { $played } table played
       *[other] { $date }: { $played } tables played
    }
