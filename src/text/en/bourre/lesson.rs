//! Each pointer fits three lines on a phone.

use crate::table::BourrePointer;
use crate::text::{English, Text, Wording};

impl Wording<English> for BourrePointer {
    fn word(self, _: Text) -> &'static str {
        use BourrePointer::*;
        match self {
            Goal => "A hand is five rounds, called tricks. Win the most, and the pot is yours. Deal, cher.",
            Trump => "The dealer’s last card, your 9♥, makes hearts trump. A trump beats any other suit.",
            OthersDecide => "Each player now stays in or folds. Folding costs only the ante.",
            Stay => "Stay only if you can win a trick. With two trumps and an ace, you can.",
            Exchange => "Swap weak cards for new ones. Pick the 7♣ and the 3♦, and exchange them.",
            Tricks => "Now for the tricks. In each, everyone plays one card.",
            FollowSuit => "Spades were led, so you must follow with one. The highest wins: play the A♠.",
            HighestWins => "Nobody can top your ace. That’s your first trick.",
            Lead => "The winner leads next, with any card. Get rid of the 6♠.",
            TrickLost => "Boudreaux will take this one. You have saved your trumps.",
            Ruff => "You have no diamonds, so you may play anything. Trump his ace with the 9♥.",
            RuffWins => "Even a small trump beats an ace. That’s two tricks.",
            LeadTrump => "Lead the K♥. Only the ace of trumps could beat it.",
            ThreeTricks => "Three tricks out of five cannot be caught.",
            LastCard => "Big Al has no trick yet, and this is his last chance. Play the Q♣.",
            Bourred => {
                "The pot is yours! Big Al stayed and took no trick. That’s a bourré, and he pays for it."
            }
        }
    }
}
