//! How to play Hold'em.

use crate::text::guide::{Guide, Term, Topic, terms};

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

pub fn glossary() -> Vec<Term> {
    terms![
        button button_is,
        cutoff cutoff_is,
        hijack hijack_is,
        early early_is,
        in_position in_position_is,
        out_of_position out_of_position_is,
        limp limp_is,
        suited suited_is,
        offsuit offsuit_is,
        kicker kicker_is,
        top_pair top_pair_is,
        overpair overpair_is,
        set set_is,
        overcards overcards_is,
        flush_draw flush_draw_is,
        straight_draw straight_draw_is,
        gutshot gutshot_is,
        combo_draw combo_draw_is,
        air air_is,
        value value_is,
        thin_bet thin_bet_is,
        semi_bluff semi_bluff_is,
        equity equity_is,
        pot_odds pot_odds_is,
        outs outs_is,
        vpip vpip_is,
        pfr pfr_is,
        three_bet three_bet_is,
        continuation_bet continuation_bet_is,
    ]
}
