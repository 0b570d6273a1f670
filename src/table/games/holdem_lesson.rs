//! The hand that teaches Hold'em. You have the button, and make a flush against Cajun Kate's two pair.

use HoldemPointer::*;

use crate::engine::Seat;
use crate::engine::holdem::{Config, Holdem};
use crate::table::Taught;
use crate::table::lesson::Beat::{self, Ask, Play, Read, Say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HoldemPointer {
    Goal,
    HoleCards,
    Raise,
    Answers,
    Flop,
    Call,
    Check,
    Bet,
    Showdown,
    Won,
}

impl Taught for Holdem {
    type Pointer = HoldemPointer;

    /// Two rounds of four cards, ending with yours, and then the board with its burnt cards.
    const PACK: &'static str = "8c Kd 7s Ah 3d 9d 2d Kh 3c Ks 9h 4h 5c 2c 6c Jh";

    const SCRIPT: &'static [Beat<HoldemPointer>] = &[
        Ask(Goal, "deal"),
        Read(HoleCards),
        Play("3 fold"),
        Ask(Raise, "raise 30"),
        Say(Answers),
        Play("1 fold, 2 call"),
        Read(Flop),
        Play("2 raise 40"),
        Ask(Call, "call"),
        Play("2 call"),
        Ask(Check, "call"),
        Play("2 call"),
        Ask(Bet, "raise 100"),
        Say(Showdown),
        Play("2 call, 0 show, 2 show"),
        Read(Won),
    ];

    fn lesson_table() -> Holdem {
        Holdem::new(Config { seats: 4, ..Config::default() }, Seat(0)).expect("the default table is valid")
    }
}
