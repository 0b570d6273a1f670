//! The coach's advice on Bourré: the move and its reason, and then the odds.

use crate::engine::bourre::bot::{Advice, PlayReason, Prospect, explain_play};
use crate::engine::bourre::{Choice, Move, View};
use crate::engine::{Card, CardSet, Rank};
use crate::text::bourre::{Hint, Margin, SecondOpinion, needs_the_draw};
use crate::text::fr::cards::{cards, suit_name, the_card, the_rank};
use crate::text::fr::figures::{dollars, percent};
use crate::text::fr::grammar::{count_in_words, join};
use crate::text::{French, Text, Wording};

impl Wording<French> for Hint<'_> {
    fn word(self, text: Text) -> String {
        advise(text, self.0, self.1, None)
    }
}

impl Wording<French> for SecondOpinion<'_> {
    fn word(self, text: Text) -> String {
        let SecondOpinion(view, advice, made) = self;
        let (did, instead) = match made {
            Move::Play(played) => (format!("Vous avez joué {}", the_card(text, played)), Some(played)),
            Move::Exchange(discards) if discards.is_empty() => ("Vous avez tout gardé".into(), None),
            Move::Exchange(discards) => (format!("Vous avez jeté {}", cards(text, discards.iter())), None),
            Move::Stay => ("Vous avez joué la main".into(), None),
            _ => ("Vous avez passé".into(), None),
        };
        format!("{did}. Le coach : « {} »", advise(text, view, &advice.against(made), instead))
    }
}

fn advise(text: Text, view: &View, advice: &Advice, instead: Option<Card>) -> String {
    let best = advice.best();
    let wins = format!("Vous gagnez {} des pots.", percent(best.share));
    match (best.choice, view.choice) {
        (_, Some(Choice::StayOrFold { unopposed: true, .. })) => {
            format!("Restez : les autres ont passé, le pot de {} est à vous.", dollars(text, view.pot))
        }
        (_, Some(Choice::StayOrFold { must_stay: true, .. })) => {
            "Restez : le donneur qui retourne un as le doit.".into()
        }
        (Move::Stay, _) if best.bourred > 0.3 => {
            format!(
                "Restez : le pot vaut le risque, même faible en main. Bourré {}.",
                how_often(best.bourred)
            )
        }
        (Move::Stay, _) => format!("Restez : {}. {wins}", why_stay(view, best)),
        (Move::Exchange(discards), _) if discards.is_empty() => {
            format!("Gardez tout : vous tireriez rarement mieux. {wins}")
        }
        (Move::Exchange(discards), _) => {
            let why = match strengths(view, view.hand - discards) {
                Some(kept) => format!("gardez {kept}"),
                None => "rien ne gagne, cherchez l’atout".into(),
            };
            format!("Changez {} : {why}. {wins}", cards(text, discards.iter()))
        }
        (Move::Play(advised), _) => {
            let why = explain_play(view, advised, instead).map(|reason| why_play(text, reason));
            format!(
                "Jouez {} : {}.{}",
                the_card(text, advised),
                why.unwrap_or_default(),
                compare(text, advice)
            )
        }
        _ => {
            let narrowly = if advice.approves(Move::Stay, view) { ", de peu" } else { "" };
            let risk = how_often(advice.of(Move::Stay).unwrap_or(best).bourred);
            let why = match strengths(view, view.hand) {
                Some(held) => format!("avec {held}, aucune levée n’est sûre"),
                None => "ni atout ni as".into(),
            };
            format!("Passez{narrowly} : {why}. Bourré {risk}.")
        }
    }
}

/// The cards that take tricks, if there are any: "le roi et le valet d’atout", "trois atouts et un as".
fn strengths(view: &View, hand: CardSet) -> Option<String> {
    let trumps = hand.of_suit(view.trump()?);
    let mut ranks: Vec<String> = trumps.iter().map(|trump| the_rank(trump.rank())).collect();
    ranks.reverse();
    let aces = Some((hand - trumps).at_least(Rank::ACE).len()).filter(|&aces| aces > 0);
    let trumps = match ranks.len() {
        0 => None,
        2 if aces.is_some() => Some(count_in_words(2, "un atout")),
        1 | 2 => Some(format!("{} d’atout", join(&ranks, "et"))),
        held => Some(count_in_words(held, "un atout")),
    };
    let parts: Vec<String> =
        trumps.into_iter().chain(aces.map(|aces| count_in_words(aces, "un as"))).collect();
    (!parts.is_empty()).then(|| join(&parts, "et"))
}

fn why_stay(view: &View, staying: Prospect) -> String {
    let tricks = (staying.tricks + 0.5) as usize;
    let take = count_in_words(tricks.max(1), "une levée");
    match strengths(view, view.hand) {
        Some(held) if needs_the_draw(view, tricks) => format!("avec {held}, et l’échange, visez {take}"),
        Some(held) => format!("avec {held}, visez {take}"),
        None => format!("sans atout, l’échange peut donner {take}"),
    }
}

fn why_play(text: Text, reason: PlayReason) -> String {
    match reason {
        PlayReason::OnlyCard => "c’est la seule carte permise".into(),
        PlayReason::TopTrump => "c’est l’atout maître".into(),
        PlayReason::DrawsTrumps => "cela fait tomber les atouts".into(),
        PlayReason::TopOfSuit(suit) => format!("c’est le maître à {}", suit_name(suit)),
        PlayReason::SparesTrumps => "vous gardez vos atouts".into(),
        PlayReason::BestChance => "vous n’avez rien de plus fort".into(),
        PlayReason::Sure { cheapest: true } => "la levée est sûre, au plus juste".into(),
        PlayReason::Sure { cheapest: false } => "la levée est sûre".into(),
        PlayReason::Ruffs(led) => format!("sans {}, coupez", suit_name(led)),
        PlayReason::Beats(best) => format!("vous battez {}", the_card(text, best)),
        PlayReason::CannotBeat(best) => format!("rien ne bat {}, défaussez", the_card(text, best)),
        PlayReason::Saves(dearer) => format!("vous gardez {}", the_card(text, dearer)),
        PlayReason::Keeps(other) => format!("cédez la levée, gardez {}", the_card(text, other)),
        PlayReason::Stronger(other) => format!("plus dur à battre que {}", the_card(text, other)),
    }
}

fn compare(text: Text, advice: &Advice) -> String {
    let Some((alternative, margin)) = Margin::of(advice) else { return String::new() };
    let alternative = the_card(text, alternative);
    match margin {
        Margin::Pots(shares) => {
            let [share, other_share] = shares.map(percent);
            format!(" {share} des pots, contre {other_share} avec {alternative}.")
        }
        Margin::Risk(risks) => {
            let [risk, other_risk] = risks.map(percent);
            format!(" Risque de bourré : {risk}, contre {other_risk} avec {alternative}.")
        }
        Margin::RivalsBourred => format!(" Cela bourre un rival plus souvent que {alternative}."),
    }
}

/// "1 fois sur 3", or a percentage where that would be too rough.
fn how_often(chance: f32) -> String {
    match chance {
        ..0.01 => "moins d’une fois sur 100".into(),
        ..0.37 => format!("1 fois sur {}", (1.0 / chance + 0.5) as u32),
        _ => format!("{} du temps", percent(chance)),
    }
}
