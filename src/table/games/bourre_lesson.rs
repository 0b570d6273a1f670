//! The hand that teaches Bourré. You deal, hearts are trump, and Big Al stays in on one low trump.

use BourrePointer::*;

use crate::engine::bourre::{Bourre, Rules};
use crate::table::Taught;
use crate::table::lesson::Beat::{self, Ask, Play, Read, Say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BourrePointer {
    Goal,
    Trump,
    OthersDecide,
    Stay,
    Exchange,
    Tricks,
    FollowSuit,
    HighestWins,
    Lead,
    TrickLost,
    Ruff,
    RuffWins,
    LeadTrump,
    ThreeTricks,
    LastCard,
    Bourred,
}

impl Taught for Bourre {
    type Pointer = BourrePointer;

    /// Five rounds of four cards, ending with yours, and then the draws.
    const PACK: &'static str = "Ks 2d 4h Kh Qs 5d 9s As Ad 3c Jc 7c 5h 8c 3s 3d 2c 2s 6d 9h Tc 4s 8d 6s Qc";

    const SCRIPT: &'static [Beat<BourrePointer>] = &[
        Ask(Goal, "deal"),
        Read(Trump),
        Play("1 stay"),
        Say(OthersDecide),
        Play("2 fold, 3 stay"),
        Ask(Stay, "stay"),
        Play("1 exchange 2c, 3 exchange 3s 6d"),
        Ask(Exchange, "exchange 7c 3d"),
        Say(Tricks),
        Play("1 play Ks, 3 play 4s"),
        Ask(FollowSuit, "play As"),
        Say(HighestWins),
        Ask(Lead, "play 6s"),
        Say(TrickLost),
        Play("1 play Qs, 3 play 9s, 1 play Ad, 3 play 8d"),
        Ask(Ruff, "play 9h"),
        Say(RuffWins),
        Ask(LeadTrump, "play Kh"),
        Say(ThreeTricks),
        Play("1 play 5h, 3 play 4h"),
        Ask(LastCard, "play Qc"),
        Play("1 play Tc, 3 play Jc"),
        Read(Bourred),
    ];

    fn lesson_table() -> Bourre {
        Bourre::new(Rules::CLUB, 4)
    }
}
