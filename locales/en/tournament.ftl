### A tournament at a table for friends.

levels = Levels
turbo = Turbo, { $minutes } minutes
standard = Standard, { $minutes } minutes
long = Long, { $minutes } minutes
edited = Your own
late-entry = Late entry and rebuys
no-late-entry = None
through-level = Through level { $level }
prizes = Prize shares, in percent
edit-schedule = Edit the schedule
schedule = The schedule
level-column = Level
minutes = Minutes
break = Break
add-level = Add a level
add-break = Add a break after level { $level }
remove-row = Remove level { $level }
cell = { $column }, level { $level }
break-minutes = Minutes of the break after level { $level }
remove-break = Remove the break after level { $level }
schedule-explained = The + puts a break after a level. After the last level, the blinds double each time.

## The terms

levels-last =
    { $minutes ->
        [one] The blinds start at { $stakes }, and a level lasts { $minutes } minute.
       *[other] The blinds start at { $stakes }, and a level lasts { $minutes } minutes.
    }
levels-vary = The blinds start at { $stakes }, and rise by the clock.
entry-closes = Nobody can join once it has started, and there are no rebuys.
entry-stays-open = Late entry is open through level { $level }, and no rebuy comes later.
winner-takes-all = The winner takes the whole prize pool.
prize-shares = The prizes are { $shares } of all the chips bought.
prizes-scale = With fewer players than prizes, the shares that are paid grow in proportion.

## At the table

clock = Tournament clock
level = Level { $number }
next-stakes = Next: { $stakes }
next-break = Next: a break, then { $stakes }
on-a-break = The table is on a break.
end-break = End the break

## What is wrong with the terms

too-many-rows = A schedule can have at most { $most } rows.
no-level = A schedule must start and end with a level.
wrong-minutes = Level { $level }, and any break after it, must each last from 1 to { $most } minutes.
wrong-stakes = Level { $level } needs a small blind of at least 1, a big blind that is no smaller, and no amount over { $most }.
first-level-too-high = The first level’s big blind and ante would take the whole starting stack.
wrong-prizes = The prize shares must be up to { $most } whole numbers that add up to 100, largest first, such as 50, 30, 20.
