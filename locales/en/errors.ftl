### Why something cannot be opened or done.

## Saves and backups

save-newer = It was saved by a newer version (format { $format }; this one reads up to { $ours }).
save-damaged = It is damaged: { $cause }.
broken-rule = It is damaged: step { $step } breaks a rule ({ $reason }).
save-too-large-to-store = It holds far more than a browser can store.
save-not-a-backup = It is not one of the club’s backups.

## Kinds of damage, which go in the middle of a sentence

damage-stops-short = it stops short at line { $line }, column { $column }
damage-garbled = its text is garbled at line { $line }, column { $column }
damage-wrong-field = a field is missing or of the wrong kind ({ $detail })
damage-unreadable-step = step { $step } is unreadable
damage-no-such-format = there is no format 0
damage-other-game = it belongs to another game
damage-unknown-rules = its rules are unknown
damage-unknown-level = its opponents' level is unknown
damage-unfinished-hand = its hand is unfinished
damage-mistyped-link = it is cut short or mistyped
damage-not-ready-to-deal = its table is not ready to deal
damage-changed-since-export = it has been changed since it was exported
invalid-number-of-players = the number of players is not one that the game allows
invalid-seats-do-not-match = its seats do not match its players
invalid-no-such-dealer = the dealer has no seat
invalid-rules = its rules are not ones that a table can have
invalid-ante = the ante is out of range
invalid-blinds = the small blind is zero or over the big blind, or the stakes are too high
invalid-blinds-take-the-stack = the blinds would take a whole stack
invalid-starting-stack = the starting stack is out of range
invalid-chips-do-not-add-up = the chips do not add up
invalid-not-one-pack = the decks do not make up one pack
invalid-already-won = the game was already won
invalid-impossible-history = its history counts more cards than there are

## Moves that a table turns down

rejected-stale = That move has already been made
rejected-over = This table has had its last hand
rejected-not-alone = That cannot be done while others are playing
rejected-out-of-the-game = That is for those still in the game
rejected-not-agreed = Another player has asked for something else
rejected-paused = The host has paused the game
rejected-not-asked = It is not your turn
rejected-hand-too-long = This hand has had all its raises. Call, fold or go all-in
rejected-off-script = For this lesson, follow the green ring
rejected-fixed-table = This table cannot be changed
rejected-invalid-table = No new table: { $cause }

## Addresses

address-too-long = The address is over 8 kB, so it was ignored.
address-table-code = That table’s code is not whole. A code has ten letters and digits.
address-no-drills = The address names a game that has no drills here.
address-no-server = Tables for friends need the club’s own server, and this site has none.
address-speed = “speed” must be slow, normal, fast or instant.
address-share-address = “share” must start with https:// or http://.
address-sound = “sound” must be on or off.
address-no-such-game =
    { $exists_elsewhere ->
        [yes] There is no game called “{ $name }” here.
       *[no] There is no game called “{ $name }”.
    }
address-games = “games” must be a list of { $games }.
address-language = “lang” must be { $languages }.
option-players-fixed = “players” must be { $most }: using { $default }.
option-players = “players” must be { $fewest } to { $most }: using { $default }.
option-rules = “rules” must be { $rules }: using { $default }.
option-deal = That deal cannot be opened. { $cause }
option-no-daily-table = { $game } has no daily table.
option-house-rules = Those house rules cannot be opened. { $cause }
option-no-house-rules = { $game } has no house rules.
option-not-on-the-circuit = { $game } is not played on the Circuit.
option-venue = “venue” must be { $venues }.
option-venue-closed = The { $venue } is not open to you yet.
option-date = “daily” must be today, or a date as YYYY-MM-DD.

## Files and codes

file-too-large = It is over 200 MB, which is the most that can be opened.
file-too-large-for-backup = It is over 1 GB, which is the largest backup that can be opened.
file-unreadable = The browser could not read it.
zip-too-large = It unpacks to over 200 MB, which is the most that can be opened. Unpack it, and open a few of its files at a time.
zip-damaged = The zip is damaged or cut short. Download it again.
zip-locked = The zip has a password, or is packed in an unusual way. Unpack it first.
zip-in-a-zip = It is a zip inside a zip. Unpack the outer one first.
zip-empty = The zip holds no file.
not-a-code = That is not the code or the link of a deal, a daily table or house rules.
