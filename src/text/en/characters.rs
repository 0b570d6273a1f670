//! The regulars' table talk.

use crate::table::Character;
use crate::text::characters::Remark;
use crate::text::{Line, LineKind};

/// The log's line for a remark, and its bubble. There are none if nobody speaks.
pub fn talk(remark: Option<Remark>) -> Vec<Line> {
    let Some(Remark { seat, character, occasion, roll }) = remark else { return Vec::new() };
    let lines = sayings(character)[occasion as usize];
    let saying = lines[roll % lines.len()];
    let aside = LineKind::Aside.line(format!("{}: “{saying}”", character.name()));
    vec![aside, LineKind::Speech(seat).line(saying)]
}

/// What they say on playing, folding, winning and losing. Each is short enough for a bubble of one line.
fn sayings(character: Character) -> [&'static [&'static str]; 4] {
    match character {
        Character::Boudreaux => [
            &["Mais, why not?", "Allons!", "Any cards’ll do."],
            &["Even I got limits.", "Pas bon, these."],
            &["Laissez les bons temps!", "Ça c’est bon!"],
            &["Easy come, cher.", "Mais, jamais!"],
        ],
        Character::CajunKate => [
            &["Try me, sugar.", "Feeling brave?", "I got it. Maybe."],
            &["This once.", "I had you, too."],
            &["You’ll never know.", "Merci, darlin’."],
            &["Worth a shot.", "Caught me."],
        ],
        Character::BigAl => [
            &["I gotta see it.", "Count me in.", "I came to play."],
            &["Hurts to do it.", "Aw, shoot."],
            &["Supper’s on me.", "Knew you were fishin’."],
            &["Had to look.", "Well, now I know."],
        ],
        Character::TanteRose => [
            &["These will do.", "Mind yourselves."],
            &["Not with these.", "I can wait, bébé.", "Patience."],
            &["Patience pays.", "Just so."],
            &["Well, I never.", "Hmph."],
        ],
        Character::Thibodeaux => [
            &["Big fish here.", "Would I lie?", "Best run along."],
            &["Too rich for me.", "Next time."],
            &["Never in doubt.", "Hook, line, sinker."],
            &["The one that got away.", "Who cut this deck?"],
        ],
        Character::MissOdile => [
            &["If I must.", "I believe I shall."],
            &["No, thank you.", "Heavens, no.", "I’ll sit a spell."],
            &["How kind of you all.", "For the church roof."],
            &["How very rude.", "Bless your heart."],
        ],
        Character::TBoy => [
            &["Let’s geaux!", "Deal me in!", "Full throttle."],
            &["Boring.", "Ugh, fine."],
            &["Aiyee!", "Gas money!"],
            &["Don’t tell Mama.", "There goes the boat."],
        ],
        Character::DocFontenot => [
            &["Let’s have a look.", "Curious case.", "I’ll observe."],
            &["No pulse here.", "Doctor’s orders."],
            &["My usual fee.", "As I diagnosed."],
            &["A misdiagnosis.", "That will sting."],
        ],
        Character::Mawmaw => [
            &["I’ll keep you company.", "Let me see, boo."],
            &["My gumbo’s calling.", "Y’all go ahead."],
            &["Would you look at that.", "Have some more rice."],
            &["Good for you, baby.", "I taught you that."],
        ],
        Character::CapTheriot => [
            &["Cast off.", "Something’s biting."],
            &["Throw it back.", "Too small to keep."],
            &["In the net.", "A keeper!"],
            &["Snapped my line.", "Tide’s gone out."],
        ],
        Character::FiddlinLu => [
            &["Care to dance?", "Keep up, now."],
            &["I’ll sit this one out.", "Out of tune."],
            &["And a two-step!", "Tip the band."],
            &["Broke a string.", "Missed my cue."],
        ],
        Character::TheJudge => [
            &["I’ll allow it.", "Proceed."],
            &["Dismissed.", "Insufficient evidence."],
            &["So ordered.", "Case closed."],
            &["I shall appeal.", "Objection."],
        ],
        Character::MissZelie => [
            &["I saw this coming.", "The cards say yes."],
            &["Not in the stars.", "A bad omen."],
            &["As foretold.", "Fortune smiles."],
            &["Cloudy tonight.", "I misread the leaves."],
        ],
        Character::SilkLandry => [
            &["Shall we?", "By all means."],
            &["Another time.", "After you."],
            &["Much obliged.", "Smooth as the river."],
            &["Well played, friend.", "The night is young."],
        ],
    }
}
