### What has happened at a table for friends. A person is always called by name.

log = Log
arrived = { $name } sits down.
renamed = { $was } is now called { $now }.
left = { $name } has left the table.
removed = The host removes { $name }.
unseated = This game has no seat for { $name }, who can watch.
seat-given = { $by } allows another browser to take { $name }’s place.
seat-kept = { $name } is back, so their place stays where it was.
seat-taken = Another browser takes { $name }’s place, since nobody has been here for a week to allow it.
new-host = { $name } is now the host.
timed-out = { $name } runs out of time.
time-called = { $by } has the table move for { $name }.
sat-out = { $name } sits out.
came-back = { $name } is back.
bought = { $name } buys in for { $chips }.
cashed-out = { $name } cashes out { $chips }.
rebuy-answered =
    { $is_allowed ->
        [yes] The host allows { $name } to buy chips.
       *[no] The host does not allow { $name } to buy chips.
    }
corrected = The host corrects { $name }’s stack by { $chips }, from the next hand.
bank-set = The host changes the terms. { $terms }
blinds-set = The host sets the blinds to { $stakes }, from the next hand.
seat-added = The host adds a seat, which makes { $seats }.
level = Level { $number }: the blinds are { $stakes } from the next hand.
break =
    { $minutes ->
        [one] There is a break of { $minutes } minute.
       *[other] There is a break of { $minutes } minutes.
    }
entry-closed = Late entry has closed.
set-up = The host sets up the next game: { $game }.
started = Game { $number } starts: { $game }.
ended = The game has ended.
paused =
    { $is_paused ->
        [yes] The host pauses the game.
       *[no] The host resumes the game.
    }
locked =
    { $is_locked ->
        [yes] The host locks the table.
       *[no] The host unlocks the table.
    }
