//! How to play Bourré under the rules of the table.

use super::dollars;
use crate::engine::bourre::{Penalty, PlayRule, Rules};
use crate::text::Phrase;
use crate::text::guide::{Guide, Term, Topic, terms};

pub fn guide(rules: Rules) -> Guide {
    let mut topics = vec![tricks(rules), trumps(rules), staying(rules), exchange(rules), play(rules)];
    topics.extend((rules.play == PlayRule::Cinch).then(cinch));
    let keys = vec![
        ("D".into(), msg!(bourre::key_deal)),
        ("S".into(), msg!(bourre::key_stay)),
        ("F".into(), msg!(bourre::key_fold)),
        ("1–5".into(), msg!(bourre::key_cards)),
        (msg!(guide::arrows), msg!(bourre::key_move)),
        ("E".into(), msg!(bourre::key_exchange)),
        ("H".into(), msg!(bourre::key_hint)),
        ("L".into(), msg!(bourre::key_last_trick)),
        ("K".into(), msg!(bourre::key_skip)),
        ("V".into(), msg!(bourre::key_result)),
        ("W".into(), msg!(bourre::key_review)),
        ("B".into(), msg!(bourre::key_rebuy)),
        ("N".into(), msg!(bourre::key_new_deal)),
    ];
    Guide { topics, keys }
}

fn tricks(rules: Rules) -> Topic {
    let ending = rules.hands.map(|hands| msg!(bourre::guide_length, hands));
    Topic {
        title: msg!(bourre::guide_tricks_title),
        text: Phrase::sentences([msg!(bourre::guide_tricks), ending.into()]),
        picture: "9c +Kc 4c Ad",
        caption: msg!(bourre::guide_tricks_caption),
    }
}

fn trumps(rules: Rules) -> Topic {
    Topic {
        title: msg!(bourre::guide_trumps_title),
        text: msg!(bourre::guide_trumps, ante = dollars(rules.ante)),
        picture: "Ac Kc +2h",
        caption: msg!(bourre::guide_trumps_caption),
    }
}

fn staying(rules: Rules) -> Topic {
    let bourre = match rules.penalty {
        Penalty::AnteTimesSeats => msg!(bourre::guide_pay_by_seats, ante = dollars(rules.ante)),
        Penalty::MatchPot { cap: None } => msg!(bourre::guide_match_pot),
        Penalty::MatchPot { cap: Some(cap) } => msg!(bourre::guide_match_pot_up_to, cap = dollars(cap)),
    };
    Topic {
        title: msg!(bourre::guide_staying_title),
        text: Phrase::sentences([
            rules.declare_at_once.then(|| msg!(bourre::guide_at_once)),
            Some(msg!(bourre::guide_folding, ace_must_stay = rules.ace_must_stay)),
            rules.pay_to_stay.then(|| msg!(bourre::guide_pay_to_stay, ante = dollars(rules.ante))),
            Some(bourre),
        ]),
        picture: "+Kh +8h As 7c 3d",
        caption: msg!(bourre::guide_staying_caption),
    }
}

fn exchange(rules: Rules) -> Topic {
    Topic {
        title: msg!(bourre::guide_exchange_title, most = rules.max_exchange()),
        text: msg!(bourre::guide_exchange),
        picture: "Kh 8h As +7c +3d",
        caption: msg!(bourre::guide_exchange_caption),
    }
}

fn play(rules: Rules) -> Topic {
    let pot = if rules.ties_carry { msg!(bourre::guide_tie_carries) } else { msg!(bourre::guide_tie_splits) };
    if rules.play == PlayRule::FollowSuit {
        Topic {
            title: msg!(bourre::guide_follow_title),
            text: Phrase::sentences([msg!(bourre::guide_follow), pot]),
            picture: "-Kh -8h As 5s -Jd",
            caption: msg!(bourre::guide_follow_caption),
        }
    } else {
        Topic {
            title: msg!(bourre::guide_beat_title),
            text: Phrase::sentences([msg!(bourre::guide_beat), pot]),
            picture: "-Kh -8h As -5s -Jd",
            caption: msg!(bourre::guide_beat_caption),
        }
    }
}

fn cinch() -> Topic {
    Topic {
        title: msg!(bourre::guide_cinch_title),
        text: msg!(bourre::guide_cinch),
        picture: "+Ah +Kh +Qh -4h -9c",
        caption: msg!(bourre::guide_cinch_caption),
    }
}

pub fn glossary() -> Vec<Term> {
    terms![
        cinch cinch_is,
        bourred bourred_is,
    ]
}
