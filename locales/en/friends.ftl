### Tables for friends.

pitch = Open a table and send the link. Nobody needs an account.
open-a-table = Open a table
opening = Opening…
no-answer = The server did not answer. Check your connection, and try again.
sockets-blocked = The server answers, but no WebSocket gets through to it. A proxy or a firewall may be dropping the Upgrade header. Tell whoever runs the server, or try another network.
origin-refused = The server does not take players from this address. Whoever runs it must have their proxy pass on the Host header, or name this site with --allow-origin.
needs-a-server = To play with friends, one of you runs the club’s own server, which is a single file, and sends the others its link.
game = Game
empty-seats = Computer players
no-bots = None
turn-clock = Turn clock
no-clock = No clock
wrong-clock = The link’s clock must be “none”, or { $least } to { $most } seconds.
more = More
table-name = Table name
someones-table = { $owner }’s table
allow-straddles = Allow straddles
allow-running-twice = Allow running it twice
change-game = Change the game
next-game = The next game
save = Save
too-many-for-the-seats = This game seats { $seats }, and { $people } are here. The last to come will watch.
not-an-amount = “{ $field }” must be a whole number.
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
only-this-computer = This link works only on this computer. For others to join, start the server with --bind for your own network, or with --share for anywhere.
rules = The game
host = host
you = you
away = away
sitting-out = sitting out
out-of-chips = out of chips
next-hand = in next hand
flipped = flipped
you-flipped = You have flipped. Waiting for { $name }…
make-host = Make host
make-host-who = Make { $name } the host
make-host-warning = You will no longer be the host, unless they hand the role back.
add-seat = Add a seat
move-for = Move for { $name }
change-name = Change your name or portrait
sit-out-at-blind = Sit out at the next big blind
straddle = Straddle when left of the big blind
call-back = Your turn
back-to-table = Your turn: back to the table
time-bank = Time bank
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
end-game-warning = A hand or a round that is under way is finished first, and counts.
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
leave = Leave the table
leave-title = Leave the game?
leave-warning = You give up your seat. Any hand that you are in is finished as if you were out of time. Your result stays in the standings.
move-seat = Move to another device
move-seat-explained = Open this on your other device. It works once, for whoever opens it, so show it to nobody.
seat-link = Link to your seat
paused = The host has paused the game.
lacks-players = Waiting for more players.
waits-for-rebuy = Waiting for { $name } to rebuy, unless the host ends the game.
watching = You are watching.
seat-coming = You are in from the next hand.
you-sit-out = You are sitting out.
you-are-out-of-chips = You are out of chips.
chips-coming = Your chips come with the next hand.
message = Message
send = Send
mute-chat = Mute everyone
keep-chat-open = Keep the chat beside the table
put-chat-away = Put the chat away
nothing-said = Nothing has been said yet.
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
time-bank-holds = Each player has as much again in a time bank.
has-no-clock = There is no turn clock.
straddles-allowed = Straddles are allowed.
running-twice-allowed = An all-in can be run twice.
no-regulars = There are no computer players.
regulars-play = Computer players fill the free seats, at the level { $level }.
hints =
    { $allowed ->
        [yes] Hints are allowed.
       *[no] Hints are off.
    }
keys-are-shown = After the game, everyone gets the keys, which show every folded card.
keys-are-kept = Folded cards stay secret after the game.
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
you-are-host = You are now the host.
your-turn = ● Your turn · { $title }
seconds-left = { seconds } left
hands-played =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
key-of-hand = Hand { $hand }
## Getting a seat back

been-here = Been here before?
been-here-explained = Ask for your place back, with your chips and your results.
i-am = I am { $name }
get-seat-back = Get my seat back
claim-waits = You have asked for { $name }’s place. The host must allow that or, if you are the host, any other player.
claim-allowed = { $name }’s place is yours from the next hand.
withdraw-claim = That is not me
claim-asks = Someone in another browser asks for { $name }’s place. Allow it only if you know that it is them. They give up any hand in play.
allow = Allow
ask-again-soon = Ask me again soon
refuse = Refuse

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
goodbye-no-such-table = No table has this code. Check the link: a table is cleared away 400 days after its last visit, or 30 if nobody played there.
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
denied-under-way = Nobody can join this game any more. You can play in the next.
denied-no-name = Give a name, so that the others know you.
denied-name-taken = Someone here has that name, or one very like it. Choose another or, if it is you, close the table in your other browser and try again.
denied-too-few-players = It takes two to play. Wait for a friend to sit down.
denied-no-rebuys = This table allows no rebuy now.
denied-too-many-people = This game has had { $most } players, which is all that a table remembers.
denied-stack-at-limit = There is nothing to top up: you have { $most } chips or more.
denied-top-up-trimmed = Your top-up was trimmed to { $bought }, which brought you to the limit of { $most } chips.
denied-amount = The amount must be from { $least } to { $most }.
denied-buy-in-range = The smallest buy-in cannot be over the largest, nor the largest over { $most }.
denied-buy-in-too-small = The smallest buy-in must be enough to play a hand with.
denied-not-away = That player is at the table, so their place cannot be given away.
denied-already-claimed = Someone else has just asked for that place.
denied-claim-refused = The table has refused you that place.
denied-too-soon = Give them a little longer.
denied-unreadable-setup = The server could not read that game’s settings.
denied-too-late-to-call-off = It is too late to call off this hand.
denied-chat-too-fast = Slow down, cher. Wait a moment before you say more.
denied-name-too-long =
    { $most ->
        [one] A name can have at most { $most } character.
       *[other] A name can have at most { $most } characters.
    }
denied-chat-too-long = A message can have at most { $most } characters.
denied-turn-clock = A turn must last from { $least } to { $most } seconds.
denied-invalid-table = That cannot be played: { $cause }.
