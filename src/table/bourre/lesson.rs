//! The hand that teaches Bourré. You deal, hearts are trump, and Big Al stays in on one low trump.

use crate::engine::bourre::{Bourre, Rules};
use crate::table::lesson::Beat::{Ask, Play, Read, Say, Spotlight};
use crate::table::lesson::Script;

pub fn lesson() -> Script<Bourre> {
    Script {
        game: Bourre::new(Rules::CLUB, 4),
        // Five rounds of four cards, ending with yours, and then the draws.
        pack: "Ks 2d 4h Kh Qs 5d 9s As Ad 3c Jc 7c 5h 8c 3s 3d 2c 2s 6d 9h Tc 4s 8d 6s Qc",
        beats: &[
            Ask("deal"),
            Spotlight("trump"),
            Read,
            Play("1 stay"),
            Say,
            Play("2 fold, 3 stay"),
            Ask("stay"),
            Play("1 exchange 2c, 3 exchange 3s 6d"),
            Ask("exchange 7c 3d"),
            Say,
            Play("1 play Ks, 3 play 4s"),
            Spotlight("lead"),
            Ask("play As"),
            Say,
            Ask("play 6s"),
            Say,
            Play("1 play Qs, 3 play 9s, 1 play Ad, 3 play 8d"),
            Spotlight("lead"),
            Ask("play 9h"),
            Say,
            Ask("play Kh"),
            Say,
            Play("1 play 5h, 3 play 4h"),
            Ask("play Qc"),
            Play("1 play Tc, 3 play Jc"),
            Read,
        ],
    }
}
