### Tables for friends.

pitch = Open a table and send the link. Nobody needs an account.
open-a-table = Open a table
opening = Opening…
no-answer = The server did not answer. Check your connection, and try again.
game = Game
empty-seats = Computer players
no-bots = None
turn-clock = Turn clock
allow-rebuys = Allow rebuys
allow-hints = Allow hints
show-keys = Show the keys afterwards
show-keys-explained = The keys prove that each shuffle was fair. They also give away every folded card.
have-a-code = Have a code?
code = Table code
join = Join
connecting = Finding the table…
reconnecting = The connection is lost. Trying again…
seat-link-spent = That link to a seat has been used already. Take a new one from the device that has the seat.
play-here = Play here
invite = Invite your friends
invite-link = Invitation link
qr-code = The link as a QR code
table-code = Or tell them the code
only-this-computer = This link works only on this computer. For others to join, start the server with --bind and open the address that it prints.
rules = The game
host = host
you = you
away = away
sitting-out = sitting out
out-of-chips = out of chips
next-hand = in next hand
take-a-seat = Take a seat
any-portrait = Any
sit = Sit down
just-watch = Just watch
start = Start the game
pause = Pause
resume = Resume
lock = Lock the table
remove = Remove
remove-warning = Their result stays in the standings. They can come back, unless you lock the table.
end-game = End the game
end-game-title = End the game for everyone?
end-game-warning = Play stops after the hand that is being played, which counts.
last-hand = The host is ending the game. This is the last hand.
call-off = Call off this hand
call-off-title = Call off this hand?
call-off-warning = The game ends now, and this hand’s bets go back. Everyone is told that you called it off.
wait-for-blind = Wait for the big blind
wait-for-blind-explained = If you miss a big blind while sitting out, you pay one on your return, or else wait until it comes round.
kept-out = You are dealt in when the blinds allow.
leaving = You will leave as soon as the table answers.
not-sent = That was not sent, because the connection was lost.
sit-out = Sit out
come-back = I’m back
rebuy = Rebuy
top-up = Top up
topping-up = Topping up
leave = Leave the table
leave-title = Leave the game?
leave-warning = You give up your seat. Any hand that you are in is finished as if you were out of time. Your result stays in the standings.
move-seat = Move to another device
move-seat-explained = Open this on your other device. It works once, for whoever opens it, so show it to nobody.
seat-link = Link to your seat
paused = The host has paused the game.
lacks-players = Waiting for more players.
watching = You are watching.
seat-coming = You are in from the next hand.
you-sit-out = You are sitting out.
you-are-out-of-chips = You are out of chips.
chips-coming = Your chips come with the next hand.
message = Message
send = Send
mute-chat = Mute everyone
nothing-said = What is said from now on shows here.
game-over = That’s the game
play-again = Play again
keys = The keys
keys-explained = Each key shuffled one hand. Its SHA-256 is the fingerprint that was shown during that hand.

## The table's terms

seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
turn-lasts = A turn lasts { seconds }.
rebuys =
    { $allowed ->
        [yes] Rebuys are allowed.
       *[no] There are no rebuys.
    }
hints =
    { $allowed ->
        [yes] Hints are allowed.
       *[no] Hints are off.
    }
keys-are-shown = After the game, everyone gets the keys, which show every folded card.
keys-are-kept = Folded cards are never shown.
not-on-offer = This table plays { $title }, which this site does not offer.

## Who is there, and what they do

seats = Friends here: { $people } of { $seats }
watchers = { $watchers } watching
free-seats =
    { $seats ->
        [one]
            { $has_bots ->
                [yes] { $seats } free seat, which the computer will fill
               *[no] { $seats } free seat
            }
       *[other]
            { $has_bots ->
                [yes] { $seats } free seats, which the computer will fill
               *[no] { $seats } free seats
            }
    }
waiting-for-host = Waiting for { $host } to start the game.
remove-who = Remove { $name }
called-off = The host called off hand { $hand }, and its bets went back.
timed-out =
    { $who ->
        [you] You run out of time
       *[other] { $who } runs out of time
    }
new-host = { $name } is now the host.
you-are-host = You are now the host.
left = { $name } has left the table.
your-turn = ● Your turn · { $title }
seconds-left = { seconds } left
hands-played =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
key-of-hand = Hand { $hand }

## Chat

chat = Chat
unread =
    { $lines ->
        [0] Chat
       *[other] Chat, { $lines } unread
    }
mute = Mute { $name }
says = { $name }: { $words }
emote-hello = Bonjour!
emote-nice-hand = Nice hand!
emote-ouch = Oh, mais non!
emote-laugh = Ha ha!
emote-thinking = Hmm…
emote-good-game = Good game!

## Why the server has closed the connection

goodbye-unreadable = The server could not read a message. { $cause }
goodbye-not-text = The server could not read a message. Messages must be text.
goodbye-no-such-game = The server has no such game.
goodbye-too-large = A message was over the server’s limit of { NUMBER($most_bytes) } bytes.
goodbye-other-version = This page and the server are of different versions. Reload to go on.
goodbye-too-fast = This page sent too much too fast. Trying again…
goodbye-no-such-table = No table has this code. Check the link: a table is cleared away after 30 days without a visit.
goodbye-too-many-tries = Too many wrong codes have come from your address. Wait a minute, and try again.
goodbye-too-many-tables = Too many tables have been opened from your address. Try again in an hour.
goodbye-too-many-connections = Too many pages are connected from your address.
goodbye-too-many-watchers = This table is full, and has no room for anyone else to watch.
goodbye-removed = The host has removed you from the table.
goodbye-seat-moved = Your seat is now open in another tab, or on another device.
goodbye-token-retired = Your seat has moved to where its link was opened. A new link from there can bring it back.
goodbye-cannot-save = The server cannot write to its disk, so that was not done. Trying again…
goodbye-fault = The server had a fault at this table. Trying again…

## Why the table has turned a request down

denied-not-the-host = Only the host can do that.
denied-not-seated = Take a seat first.
denied-not-now = That cannot be done now.
denied-locked = The host has locked this table.
denied-full = Every seat is taken.
denied-under-way = Nobody can join this game once it has started.
denied-no-name = Give a name, so that the others know you.
denied-name-taken = Someone at this table has that name, or one very like it. Choose another.
denied-too-few-players = It takes two to play. Wait for a friend to sit down.
denied-no-rebuys = This table has no rebuys.
denied-too-late-to-call-off = It is too late to call off this hand.
denied-chat-too-fast = Slow down, cher. Wait a moment before you say more.
denied-name-too-long =
    { $most ->
        [one] A name can have at most { $most } character.
       *[other] A name can have at most { $most } characters.
    }
denied-chat-too-long = A message can have at most { $most } characters.
denied-turn-clock = A turn must last from { $least } to { $most } seconds.
denied-invalid-table = No table was opened: { $cause }.
