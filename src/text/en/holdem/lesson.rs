//! Each pointer fits three lines on a phone.

use crate::table::HoldemPointer;
use crate::text::{English, Text, Wording};

impl Wording<English> for HoldemPointer {
    fn word(self, _: Text) -> &'static str {
        use HoldemPointer::*;
        match self {
            Goal => "Win the pot with the best five cards, or bet until the others give up. Deal, cher.",
            HoleCards => "Only you see these two cards. Two forced bets, the blinds, have started the pot.",
            Raise => "Big Al folded: he is out of this hand. Ace-king is strong, so raise the bet.",
            Answers => "To stay in, the others must match your bet.",
            Flop => "The flop is three cards that everyone shares. Its king gives you a pair of kings.",
            Call => "Kate bets. Call to match her: one more heart would give you five, a flush.",
            Check => "The fourth card, the turn, is no heart. Nobody has bet, so check: it is free.",
            Bet => "The last card, the river, is a heart. You have a flush, so bet!",
            Showdown => "If she calls, both hands are shown, and the better one wins.",
            Won => "Your flush beats her two pair. The five cards that won are lit, and the pot is yours!",
        }
    }
}
