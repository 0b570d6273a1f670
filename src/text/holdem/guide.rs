//! How to play Hold'em.

use crate::text::guide::{Guide, Topic};

pub fn guide() -> Guide {
    let topics = vec![
        Topic {
            title: msg!(holdem::guide_cards_title),
            text: msg!(holdem::guide_cards),
            picture: "+Kh +9s Kd 9c Ks",
            caption: msg!(holdem::guide_cards_caption),
        },
        Topic {
            title: msg!(holdem::guide_betting_title),
            text: msg!(holdem::guide_betting),
            picture: "As Ah ?? ?? ??",
            caption: msg!(holdem::guide_betting_caption),
        },
        Topic {
            title: msg!(holdem::guide_pot_title),
            text: msg!(holdem::guide_pot),
            picture: "As Ac +Qh 9d 7h",
            caption: msg!(holdem::guide_pot_caption),
        },
    ];
    let keys = vec![
        ("D".into(), msg!(holdem::key_deal)),
        ("F".into(), msg!(holdem::key_fold)),
        ("C".into(), msg!(holdem::key_call)),
        ("R".into(), msg!(holdem::key_raise)),
        ("1–5".into(), msg!(holdem::key_presets)),
        ("T".into(), msg!(holdem::key_amount)),
        ("S".into(), msg!(holdem::key_slider)),
        (msg!(guide::arrows), msg!(holdem::key_step)),
        ("X".into(), msg!(holdem::key_check_fold)),
        ("H".into(), msg!(holdem::key_hint)),
        ("K".into(), msg!(holdem::key_skip)),
        ("W".into(), msg!(holdem::key_review)),
        ("B".into(), msg!(holdem::key_rebuy)),
        ("U".into(), msg!(holdem::key_top_up)),
        ("N".into(), msg!(holdem::key_new_table)),
    ];
    Guide { topics, keys }
}
