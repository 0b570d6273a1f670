//! The hand that teaches Bourré. You deal, hearts are trump, and Big Al stays in on one low trump.

use crate::engine::bourre::{Bourre, Event, Phase, Rules};
use crate::table::Frame;
use crate::table::lesson::Beat::{Ask, Play, Read, Remark, Retouch, Spotlight};
use crate::table::lesson::Script;

pub fn lesson() -> Script<Bourre> {
    Script {
        game: Bourre::new(Rules::CLUB, 4),
        // Five rounds of four cards, ending with yours, and then the draws.
        pack: "Ks 2d 4h Kh Qs 5d 9s As Ad 3c Jc 7c 5h 8c 3s 3d 2c 2s 6d 9h Tc 4s 8d 6s Qc",
        beats: &[
            Read,
            Ask("deal"),
            Spotlight("trump"),
            Read,
            Play("1 stay, 2 fold"),
            Remark,
            Play("3 stay"),
            Ask("stay"),
            Play("1 exchange 2c, 3 exchange 3s 6d"),
            Read,
            Ask("exchange 7c 3d"),
            Play("1 play Ks, 3 play 4s"),
            Spotlight("lead"),
            Ask("play As"),
            Ask("play 6s"),
            Play("1 play Qs, 3 play 9s, 1 play Ad, 3 play 8d"),
            Spotlight("lead"),
            Ask("play 9h"),
            Ask("play Kh"),
            Play("1 play 5h, 3 play 4h"),
            Ask("play Qc"),
            Play("1 play Tc, 3 play Jc"),
            Retouch(before_the_bourre_is_paid),
            Read,
            Spotlight("pot"),
            Read,
        ],
    }
}

/// The rules pay the winner and take the penalty at once, so the pot would never be seen to empty.
fn before_the_bourre_is_paid(Frame { view, event, .. }: &mut Frame<Bourre>) {
    let Phase::Complete(outcome) = &mut view.phase else { return };
    for (seat, paid) in outcome.bourred.drain(..) {
        view.pot -= paid;
        view.seats[seat.index()].purse.chips += paid;
    }
    *event = Some(Event::Settled(outcome.clone()));
}
