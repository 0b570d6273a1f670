use crate::ui::dom::{El, nothing};
use crate::ui::widgets::{Lesson, guide};

const LESSONS: [Lesson; 3] = [
    Lesson {
        title: "Flip a card",
        text: "You and the computer have 26 cards each, and both turn up the top one. The higher rank takes both. Aces are high, and suits do not matter.",
        picture: "+7s 4h",
        caption: "The 7♠ takes the 4♥.",
    },
    Lesson {
        title: "A tie is a war",
        text: "Each side lays up to three cards face down and turns up one more. The higher card takes them all. Another tie is another war.",
        picture: "9d ?? ?? ?? +Kc",
        caption: "After a tie of nines, the K♣ fights.",
    },
    Lesson {
        title: "Collect the cards",
        text: "Classic ends when one side has all 52, after about 200 rounds. Quick ends at 35, after about 30. A side with no card left for a war loses. Autoplay flips for you.",
        picture: "As Ah Ac Ad",
        caption: "Only a war can take an ace.",
    },
];

const KEYS: [(&str, &str); 4] =
    [("Space, Enter", "Deal"), ("R", "Restart"), ("P", "Play again"), ("A", "Autoplay")];

pub fn how_to_play() -> El {
    guide(&LESSONS, nothing(), &KEYS)
}
