//! The hand that teaches Hold'em. You have the button, and make a flush against Cajun Kate's two pair.

use crate::engine::Seat;
use crate::engine::holdem::{Config, Holdem};
use crate::table::lesson::Beat::{Ask, Play, Read, Remark, Spotlight};
use crate::table::lesson::Script;

pub fn lesson() -> Script<Holdem> {
    Script {
        game: Holdem::new(Config { seats: 4, ..Config::default() }, Seat(0))
            .expect("the default table is valid"),
        // Two rounds of four cards, ending with yours, and then the board with its burnt cards.
        pack: "8c Kd 7s Ah 3d 9d 2d Kh 3c Ks 9h 4h 5c 2c 6c Jh",
        beats: &[
            Ask("deal"),
            Spotlight("hole"),
            Read,
            Play("3 fold"),
            Ask("raise 30"),
            Remark,
            Play("1 fold, 2 call"),
            Spotlight("board"),
            Read,
            Play("2 raise 40"),
            Ask("call"),
            Play("2 call"),
            Spotlight("latest"),
            Ask("call"),
            Play("2 call"),
            Spotlight("latest"),
            Ask("raise 100"),
            Remark,
            Play("2 call, 0 show, 2 show"),
            Read,
        ],
    }
}
