### The computer players who have names. They keep those in every language, but for a title.

## Names

boudreaux = Boudreaux
cajun-kate = Cajun Kate
big-al = Big Al
tante-rose = Tante Rose
thibodeaux = Thibodeaux
miss-odile = Miss Odile
t-boy = T-Boy
doc-fontenot = Doc Fontenot
mawmaw = Mawmaw
cap-theriot = Cap Theriot
fiddlin-lu = Fiddlin’ Lu
the-judge = The Judge
miss-zelie = Miss Zélie
silk-landry = Silk Landry

## Styles of play

# $who is the regular.
tight = Tight: waits for good cards
# $who is the regular.
loose = Loose: plays a lot of hands
# $who is the regular.
bluffer = A bluffer: may have nothing
# $who is the regular.
caller = A caller: hates to be left out
# $who is the regular.
steady = Steady: gives nothing away

## Table talk. Each line is one saying, short enough for a bubble of one line.

says = { $who }: “{ $saying }”
boudreaux-says =
    { $occasion ->
        [playing]
            Mais, why not?
            Allons!
            Any cards’ll do.
        [folding]
            Even I got limits.
            Pas bon, these.
        [winning]
            Laissez les bons temps!
            Ça c’est bon!
       *[losing]
            Easy come, cher.
            Mais, jamais!
    }
cajun-kate-says =
    { $occasion ->
        [playing]
            Try me, sugar.
            Feeling brave?
            I got it. Maybe.
        [folding]
            This once.
            I had you, too.
        [winning]
            You’ll never know.
            Merci, darlin’.
       *[losing]
            Worth a shot.
            Caught me.
    }
big-al-says =
    { $occasion ->
        [playing]
            I gotta see it.
            Count me in.
            I came to play.
        [folding]
            Hurts to do it.
            Aw, shoot.
        [winning]
            Supper’s on me.
            Knew you were fishin’.
       *[losing]
            Had to look.
            Well, now I know.
    }
tante-rose-says =
    { $occasion ->
        [playing]
            These will do.
            Mind yourselves.
        [folding]
            Not with these.
            I can wait, bébé.
            Patience.
        [winning]
            Patience pays.
            Just so.
       *[losing]
            Well, I never.
            Hmph.
    }
thibodeaux-says =
    { $occasion ->
        [playing]
            Big fish here.
            Would I lie?
            Best run along.
        [folding]
            Too rich for me.
            Next time.
        [winning]
            Never in doubt.
            Hook, line, sinker.
       *[losing]
            The one that got away.
            Who cut this deck?
    }
miss-odile-says =
    { $occasion ->
        [playing]
            If I must.
            I believe I shall.
        [folding]
            No, thank you.
            Heavens, no.
            I’ll sit a spell.
        [winning]
            How kind of you all.
            For the church roof.
       *[losing]
            How very rude.
            Bless your heart.
    }
t-boy-says =
    { $occasion ->
        [playing]
            Let’s geaux!
            Deal me in!
            Full throttle.
        [folding]
            Boring.
            Ugh, fine.
        [winning]
            Aiyee!
            Gas money!
       *[losing]
            Don’t tell Mama.
            There goes the boat.
    }
doc-fontenot-says =
    { $occasion ->
        [playing]
            Let’s have a look.
            Curious case.
            I’ll observe.
        [folding]
            No pulse here.
            Doctor’s orders.
        [winning]
            My usual fee.
            As I diagnosed.
       *[losing]
            A misdiagnosis.
            That will sting.
    }
mawmaw-says =
    { $occasion ->
        [playing]
            I’ll keep you company.
            Let me see, boo.
        [folding]
            My gumbo’s calling.
            Y’all go ahead.
        [winning]
            Would you look at that.
            Have some more rice.
       *[losing]
            Good for you, baby.
            I taught you that.
    }
cap-theriot-says =
    { $occasion ->
        [playing]
            Cast off.
            Something’s biting.
        [folding]
            Throw it back.
            Too small to keep.
        [winning]
            In the net.
            A keeper!
       *[losing]
            Snapped my line.
            Tide’s gone out.
    }
fiddlin-lu-says =
    { $occasion ->
        [playing]
            Care to dance?
            Keep up, now.
        [folding]
            I’ll sit this one out.
            Out of tune.
        [winning]
            And a two-step!
            Tip the band.
       *[losing]
            Broke a string.
            Missed my cue.
    }
the-judge-says =
    { $occasion ->
        [playing]
            I’ll allow it.
            Proceed.
        [folding]
            Dismissed.
            Insufficient evidence.
        [winning]
            So ordered.
            Case closed.
       *[losing]
            I shall appeal.
            Objection.
    }
miss-zelie-says =
    { $occasion ->
        [playing]
            I saw this coming.
            The cards say yes.
        [folding]
            Not in the stars.
            A bad omen.
        [winning]
            As foretold.
            Fortune smiles.
       *[losing]
            Cloudy tonight.
            I misread the leaves.
    }
silk-landry-says =
    { $occasion ->
        [playing]
            Shall we?
            By all means.
        [folding]
            Another time.
            After you.
        [winning]
            Much obliged.
            Smooth as the river.
       *[losing]
            Well played, friend.
            The night is young.
    }
