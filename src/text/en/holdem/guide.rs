use crate::text::guide::{Guide, Topic};
use crate::text::holdem::HowToPlay;
use crate::text::{English, Text, Wording};

fn topics() -> Vec<Topic> {
    vec![
        Topic {
            title: "Make the best five cards".into(),
            text: "You get two cards of your own. Five more are turned up for everyone: three (the flop), then one (the turn), then one (the river). Use any five of the seven.".into(),
            picture: "+Kh +9s Kd 9c Ks",
            caption: "A full house, kings over nines.",
        },
        Topic {
            title: "Bet, or fold".into(),
            text: "Two players post blinds, and there is a round of betting on each street. Check when there is no bet. Facing one, fold, call it, or raise by at least as much. You may bet all you have. A hint compares the chance of winning that a call needs with the chance that you have.".into(),
            picture: "As Ah ?? ?? ??",
            caption: "Before the flop: a hand to raise.",
        },
        Topic {
            title: "Win the pot".into(),
            text: "Be the last player in, or show the best hand. All-in, you can win only what you matched; the rest makes a side pot. Between like hands, the highest spare card (the kicker) decides.".into(),
            picture: "As Ac +Qh 9d 7h",
            caption: "A pair of aces, queen kicker.",
        },
    ]
}

const KEYS: [(&str, &str); 15] = [
    ("D", "Deal the next hand"),
    ("F", "Fold"),
    ("C", "Check or call"),
    ("R", "Bet or raise"),
    ("1–5", "Min, ½ pot, ¾ pot, Pot, All-in"),
    ("T", "Type an amount, then Enter"),
    ("S", "Go to the slider"),
    ("Arrows", "One big blind more or less"),
    ("X", "Check/Fold"),
    ("H", "Hint"),
    ("K", "Skip to result"),
    ("W", "Review the hand"),
    ("B", "Rebuy"),
    ("U", "Top up"),
    ("N", "New table"),
];

impl Wording<English> for HowToPlay {
    fn word(self, _: Text) -> Guide {
        Guide { topics: topics(), keys: &KEYS }
    }
}
