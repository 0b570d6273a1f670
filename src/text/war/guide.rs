//! How to play War.

use crate::text::guide::{Guide, Topic};

pub fn guide() -> Guide {
    let topics = vec![
        Topic {
            title: msg!(war::guide_flip_title),
            text: msg!(war::guide_flip),
            picture: "+7s 4h",
            caption: msg!(war::guide_flip_caption),
        },
        Topic {
            title: msg!(war::guide_tie_title),
            text: msg!(war::guide_tie),
            picture: "9d ?? ?? ?? +Kc",
            caption: msg!(war::guide_tie_caption),
        },
        Topic {
            title: msg!(war::guide_collect_title),
            text: msg!(war::guide_collect),
            picture: "As Ah Ac Ad",
            caption: msg!(war::guide_collect_caption),
        },
    ];
    let keys = vec![
        (msg!(guide::space_or_enter), msg!(war::key_deal)),
        ("R".into(), msg!(war::key_restart)),
        ("P".into(), msg!(war::key_again)),
        ("A".into(), msg!(war::key_autoplay)),
    ];
    Guide { topics, keys }
}
