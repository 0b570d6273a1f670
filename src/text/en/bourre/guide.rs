use crate::text::bourre::HowToPlay;
use crate::text::guide::{Guide, Topic};
use crate::text::{Phrase, Text};

const TRICKS: Topic = Topic {
    title: "Win the most tricks",
    text: "Bourré (say BOO-ray) is five tricks for one pot. In a trick everyone plays one card, and the highest card of the first suit played wins.",
    picture: "9c +Kc 4c Ad",
    caption: "Clubs were led, so the K♣ wins.",
};

const TRUMPS: Topic = Topic {
    title: "Trumps beat everything",
    text: "Everyone antes $5 and gets five cards. The dealer’s last card is turned up, and its suit is trump. Your trumps have a gold corner.",
    picture: "Ac Kc +2h",
    caption: "Hearts are trump, so the 2♥ wins.",
};

const STAY: Topic = Topic {
    title: "Stay in, or fold",
    text: "Folding costs only your ante. Stay and take no trick, and you are bourréd: you pay $5 for each seat into the next pot.",
    picture: "+Kh +8h As 7c 3d",
    caption: "Two trumps and an ace: stay in.",
};

const EXCHANGE: Topic = Topic {
    title: "Exchange up to four cards",
    text: "Tap the cards that you want to swap for new ones. Keep trumps, aces and kings.",
    picture: "Kh 8h As +7c +3d",
    caption: "Swap the two low cards.",
};

const FOLLOW: Topic = Topic {
    title: "Follow suit",
    text: "Play the suit that was led if you have it, and otherwise anything, even a trump. The winner leads next. Most tricks takes the pot, and a tie splits it.",
    picture: "-Kh -8h As 5s -Jd",
    caption: "Spades were led: play a spade.",
};

const TRADITIONAL: [Topic; 6] = [
    TRICKS,
    TRUMPS,
    Topic {
        text: "Folding costs only your ante, but a dealer who turns an ace must stay. Take no trick and you are bourréd: you match the pot, up to the table’s cap, and skip the next ante.",
        ..STAY
    },
    Topic { title: "Exchange up to five cards", ..EXCHANGE },
    Topic {
        title: "Play to win",
        text: "Follow suit, or else trump, and beat the winning card if you can. Most tricks takes the pot. On a tie the pot carries over, and the tied players skip the next ante.",
        picture: "-Kh -8h As -5s -Jd",
        caption: "The 9♠ was led: only the A♠ beats it.",
    },
    Topic {
        title: "A cinch",
        text: "When tricks won and sure trump tricks make three, you have a cinch. Lead your highest trump, and play it whenever you may play a trump, unless you are last to the trick.",
        picture: "+Ah +Kh +Qh -4h -9c",
        caption: "A cinch. The top three are equals.",
    },
];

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

impl Phrase for HowToPlay {
    type Words = Guide;

    fn english(self, _: Text) -> Guide {
        let topics: &[Topic] =
            if self.0.is_traditional() { &TRADITIONAL } else { &[TRICKS, TRUMPS, STAY, EXCHANGE, FOLLOW] };
        Guide { topics, keys: &KEYS }
    }
}
