### The Circuit and its venues.

title = The Circuit
next-venue = Next venue
ending-title = Champion of the Circuit
ending = The whistle blows for New Orleans, and Silk Landry tips his hat. “Keep the chair, friend. You’ve earned it.” Mawmaw is already telling the whole boat who taught you.
introduction = Six tables across Louisiana. A night earns a star for accuracy, one for reaching its goal and one for finishing first. { CAPITAL(WORDS($stars)) } stars at a venue open the next.

## Stars

stars = { $earned } of { $most } stars
be-accurate = Score { $score } for accuracy
finish-first = Finish first
finish-first-explained = Nobody may win more than you, and you must be ahead.
goal-explained = This counts all that you have won and lost when the night ends.
so-far = So far: { $result }.
accuracy-so-far = Your accuracy is { $score }.
finish-ahead = Finish ahead
win = Win { $amount }
lose-no-more = Lose no more than { $amount }
earned =
    { $is_earned ->
        [yes] Earned
       *[no] Not earned
    }
closed = { CAPITAL(WORDS($stars)) } stars at the { $previous } open it.
opened = The { $venue } is open.
stars-to-open =
    { $stars ->
        [one] { CAPITAL(WORDS($stars)) } more star here will open the { $next }.
       *[other] { CAPITAL(WORDS($stars)) } more stars here will open the { $next }.
    }
stars-to-finish =
    { $stars ->
        [one] { CAPITAL(WORDS($stars)) } more star here will finish the Circuit.
       *[other] { CAPITAL(WORDS($stars)) } more stars here will finish the Circuit.
    }
felt-and-back-won = The { $venue } felt and card back are yours, in Settings.
felt-won = The { $venue } felt is yours, in Settings.
back-won = The { $venue } card back is yours, in Settings.

## Venues

back-porch = Back Porch
back-porch-place = Mamou
back-porch-story = Mawmaw deals while the gumbo simmers.
fishing-camp = Fishing Camp
fishing-camp-place = Atchafalaya Basin
fishing-camp-story = Nothing bites after dark but Cap Theriot.
dance-hall = Dance Hall
dance-hall-place = Breaux Bridge
dance-hall-story = Fiddlin’ Lu sits in between sets.
cane-river = Judge’s Parlour
cane-river-place = Cane River
cane-river-story = The Judge has heard every excuse.
courtyard = Courtyard
courtyard-place = French Quarter
courtyard-story = Miss Zélie saw you coming.
riverboat = Riverboat
riverboat-place = The Mississippi
riverboat-story = Silk Landry has saved you the eighth chair.
