### The library of hands: keeping, finding and deleting them.

hand-count =
    { $hands ->
        [one] { NUMBER($hands) } hand
       *[other] { NUMBER($hands) } hands
    }
past-hands = Past hands and the coach’s report
kept = { hand-count } kept
listed-of-kept = { NUMBER($listed) } of { hand-count }
hand-is-missing = The browser no longer has it.
opening-hands = Looking up this player in { hand-count }…

## Keeping

not-lasting = There is no lasting library here. At most your last { $hands } hands are kept, and imported ones only until the page closes.
no-room-title = No room for more hands
no-room = The browser has refused the library more room. Nothing has been deleted, and new hands will wait in a smaller space. Make a backup now, and then delete some hands under History.
not-now = Not now
waiting = The browser would not take { hand-count } into the library. Make a backup, and then delete some hands.
unreachable = The browser would not open the library, so some hands are not listed. Nothing has been deleted. Reload the page to try again.
exporting = Exporting…
not-exported = The browser could not read the library, so no backup was made. Try again.
reading-backup = Reading the backup…
restoring = Importing the backup…
backup-is-fleeting = There is no lasting library here, so its hands will stay only until the page closes.

## Finding

filter =
    { $choices ->
        [0] Filter
       *[other] Filter ({ $choices })
    }
clear-filter = Clear the filter
source = Source
any-source = Anywhere
source-club = Played at the club
source-imported = Imported
source-own-table = Your own table
source-daily = Daily tables
source-circuit = The Circuit
source-deals = Shared deals
source-unnamed = No place given
pasted = Pasted text
import =
    { $more ->
        [0] { $name }, { $when }
       *[other] { $name } and { $more } more, { $when }
    }
stakes = Stakes
any-stakes = Any stakes
tournaments = Tournaments
first-day = From
last-day = To
any-position = Any position
pot = Size of pot
any-pot = Any size
at-least = { $pot } or more
cards = Your cards
cards-example = AK, QQ+, 76s, Ah Kd
not-cards = “{ $part }” names no cards. Type ranks, each with c, d, h or s for its suit if that matters.

## Whose hands

me = Me
my-names = My names
which-are-mine = Which am I?
names-explained = Switch on each name that you play under. Those hands count as yours, in later imports too.
find-a-name = Find a name
no-such-name = No imported hand has such a name.

## Figures

of-strangers = These figures leave out { hand-count } with none of your names.
of-practice = These figures leave out { hand-count } from shared deals and repeated daily tables.
still-to-count = Still to be counted: { hand-count }.
won-in = Won in { $money }
money-club = club chips
money-chips = other sites’ chips
money-tournament = tournament chips
all-time = All that the club has counted
all-time-explained = This includes hands that were cut short or are no longer kept, and no imported ones.

## Deleting

start-deleting = Delete…
done = Done
delete = Delete
keep = Keep
delete-named = Delete { $what }
import-and-hands = { $import } · { hand-count }
delete-listed-button = Delete the listed hands
delete-all-button = Delete all hands
delete-hand = Delete { $hand }?
delete-import = Delete the { hand-count } added by { $import }?
delete-listed = Delete the { hand-count } in this list?
delete-all = Delete all that is kept of { $game }: { hand-count }?
delete-warning = This cannot be undone. Your table, your stars and the club’s all-time figures stay.
deleting = Deleting…
not-deleted = Nothing could be deleted, because storage is { $state }.
