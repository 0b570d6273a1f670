use leptos::prelude::AnyView;

use crate::ui::widgets::{Lesson, guide};

const LESSONS: [Lesson; 5] = [
    Lesson {
        title: "Win the most tricks",
        text: "Bourré (say BOO-ray) is five tricks for one pot. In a trick everyone plays one card, and the highest card of the first suit played wins.",
        picture: "9c +Kc 4c Ad",
        caption: "Clubs were led, so the K♣ wins.",
    },
    Lesson {
        title: "Trumps beat everything",
        text: "Everyone antes $5 and gets five cards. The dealer’s last card is turned up, and its suit is trump. Your trumps have a gold corner.",
        picture: "Ac Kc +2h",
        caption: "Hearts are trump, so the 2♥ wins.",
    },
    Lesson {
        title: "Stay in, or fold",
        text: "Folding costs only your ante. Stay and take no trick, and you are bourréd: you pay $5 for each seat into the next pot.",
        picture: "+Kh +8h As 7c 3d",
        caption: "Two trumps and an ace: stay in.",
    },
    Lesson {
        title: "Exchange up to four cards",
        text: "Tap the cards that you want to swap for new ones. Keep trumps, aces and kings.",
        picture: "Kh 8h As +7c +3d",
        caption: "Swap the two low cards.",
    },
    Lesson {
        title: "Follow suit",
        text: "Play the suit that was led if you have it, and otherwise anything, even a trump. The winner leads next. Most tricks takes the pot, and a tie splits it.",
        picture: "-Kh -8h As 5s -Jd",
        caption: "Spades were led: play a spade.",
    },
];

const KEYS: [(&str, &str); 10] = [
    ("D", "Deal, or deal again"),
    ("S", "Stay in"),
    ("F", "Fold"),
    ("1–5", "Pick or play a card"),
    ("Arrows", "Move among your cards"),
    ("E", "Exchange selected"),
    ("K", "Skip to result"),
    ("V", "Show result"),
    ("B", "Rebuy"),
    ("N", "New deal"),
];

pub fn how_to_play() -> AnyView {
    guide(&LESSONS, &KEYS)
}
