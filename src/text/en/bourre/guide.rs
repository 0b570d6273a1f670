//! How to play Bourré under the rules of the table.

use crate::engine::bourre::{Penalty, PlayRule, Rules};
use crate::text::bourre::HowToPlay;
use crate::text::en::figures::dollars;
use crate::text::en::grammar::count_in_words;
use crate::text::guide::{Guide, Topic};
use crate::text::{English, Text, Wording};

fn tricks(rules: Rules) -> Topic {
    let ending = rules.hands.map(|hands| {
        format!(" The game ends after {hands} hands, and any pot that is left is shared equally.")
    });
    Topic {
        title: "Win the most tricks".into(),
        text: format!(
            "Bourré (say BOO-ray) is five tricks for one pot. In a trick everyone plays one card, and the highest card of the first suit played wins.{}",
            ending.unwrap_or_default()
        ),
        picture: "9c +Kc 4c Ad",
        caption: "Clubs were led, so the K♣ wins.",
    }
}

fn trumps(text: Text, rules: Rules) -> Topic {
    Topic {
        title: "Trumps beat everything".into(),
        text: format!(
            "Everyone antes {} and gets five cards. The dealer’s last card is turned up, and its suit is trump. Your trumps have a gold corner.",
            dollars(text, rules.ante)
        ),
        picture: "Ac Kc +2h",
        caption: "Hearts are trump, so the 2♥ wins.",
    }
}

fn staying(text: Text, rules: Rules) -> Topic {
    let ante = dollars(text, rules.ante);
    let declaring = if rules.declare_at_once { "Everyone chooses at once, in secret. " } else { "" };
    let ace = if rules.ace_must_stay { ", but a dealer who turns an ace must stay" } else { "" };
    let price = if rules.pay_to_stay { format!(" Staying costs another {ante}.") } else { String::new() };
    let bourre = match rules.penalty {
        Penalty::AnteTimesSeats => format!(
            "Stay and take no trick, and you are bourréd: you pay {ante} for each seat into the next pot."
        ),
        Penalty::MatchPot { cap } => format!(
            "Take no trick and you are bourréd: you match the pot{} and skip the next ante.",
            cap.map(|cap| format!(", up to {},", dollars(text, cap))).unwrap_or_default()
        ),
    };
    Topic {
        title: "Stay in, or fold".into(),
        text: format!("{declaring}Folding costs only your ante{ace}.{price} {bourre}"),
        picture: "+Kh +8h As 7c 3d",
        caption: "Two trumps and an ace: stay in.",
    }
}

fn exchange(rules: Rules) -> Topic {
    Topic {
        title: format!("Exchange up to {}", count_in_words(rules.max_exchange(), "card")),
        text: "Tap the cards that you want to swap for new ones. Keep trumps, aces and kings.".into(),
        picture: "Kh 8h As +7c +3d",
        caption: "Swap the two low cards.",
    }
}

fn play(rules: Rules) -> Topic {
    let pot = if rules.ties_carry {
        "Most tricks takes the pot. On a tie the pot carries over, and the tied players skip the next ante."
    } else {
        "Most tricks takes the pot, and a tie splits it."
    };
    if rules.play == PlayRule::FollowSuit {
        Topic {
            title: "Follow suit".into(),
            text: format!(
                "Play the suit that was led if you have it, and otherwise anything, even a trump. The winner leads next. {pot}"
            ),
            picture: "-Kh -8h As 5s -Jd",
            caption: "Spades were led: play a spade.",
        }
    } else {
        Topic {
            title: "Play to win".into(),
            text: format!("Follow suit, or else trump, and beat the winning card if you can. {pot}"),
            picture: "-Kh -8h As -5s -Jd",
            caption: "The 9♠ was led: only the A♠ beats it.",
        }
    }
}

fn cinch() -> Topic {
    Topic {
        title: "A cinch".into(),
        text: "When tricks won and sure trump tricks make three, you have a cinch. Lead your highest trump, and play it whenever you may play a trump, unless you are last to the trick.".into(),
        picture: "+Ah +Kh +Qh -4h -9c",
        caption: "A cinch. The top three are equals.",
    }
}

const KEYS: [(&str, &str); 13] = [
    ("D", "Deal, or deal again"),
    ("S", "Stay in"),
    ("F", "Fold"),
    ("1–5", "Pick or play a card"),
    ("Arrows", "Move among your cards"),
    ("E", "Exchange selected"),
    ("H", "Hint"),
    ("L", "Last trick"),
    ("K", "Skip to result"),
    ("V", "Show result"),
    ("W", "Review the hand"),
    ("B", "Rebuy"),
    ("N", "New deal"),
];

impl Wording<English> for HowToPlay {
    fn word(self, text: Text) -> Guide {
        let HowToPlay(rules) = self;
        let mut topics =
            vec![tricks(rules), trumps(text, rules), staying(text, rules), exchange(rules), play(rules)];
        topics.extend((rules.play == PlayRule::Cinch).then(cinch));
        Guide { topics, keys: &KEYS }
    }
}
