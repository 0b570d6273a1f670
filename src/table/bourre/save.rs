//! A game of Bourré and its moves, as they are stored. `docs/saves.md` describes the format.

use serde::{Deserialize, Serialize};

use crate::engine::bourre::{Bourre, MatchState, Move, RuleSet, Rules};
use crate::engine::{Chips, Purse, Seat, parse_cards, write_cards};
use crate::table::checkpoint::{AbsencesV1, PurseV1, read_level};
use crate::table::hosted::first_word;
use crate::table::{Damage, HouseRules, Opponents, SaveError};

#[derive(Serialize, Deserialize)]
pub struct CheckpointV1 {
    rules: String,
    opponents: Option<String>,
    ante: u64,
    cap: Option<u64>,
    purses: Vec<PurseV1>,
    dealer: u8,
    pot: u64,
    hands: u32,
    excused: Vec<u8>,
    /// The code of any house rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    house: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    absences: Option<AbsencesV1>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    last_hand: bool,
}

impl Rules {
    /// The rule set's name in addresses and saves.
    pub const fn slug(self) -> &'static str {
        match self.set {
            RuleSet::Club => "club",
            RuleSet::Traditional => "traditional",
            RuleSet::House => HouseRules::SLUG,
        }
    }

    /// House rules start from the Club's switches.
    pub fn from_slug(slug: &str) -> Option<Rules> {
        [Rules::CLUB, Rules::TRADITIONAL, Rules::CLUB.as_house()]
            .into_iter()
            .find(|rules| rules.slug() == slug)
    }
}

pub(super) fn checkpoint(game: &Bourre, opponents: &Opponents) -> CheckpointV1 {
    let MatchState { rules, purses, dealer, pot, hands_dealt, excused, absences, is_last_hand } =
        game.match_state();
    CheckpointV1 {
        rules: rules.slug().into(),
        opponents: Some(opponents.level.slug().into()),
        ante: rules.ante.0,
        cap: rules.cap().map(|cap| cap.0),
        purses: purses.iter().map(PurseV1::from).collect(),
        dealer: dealer.0,
        pot: pot.0,
        hands: *hands_dealt,
        excused: excused.iter().map(|seat| seat.0).collect(),
        house: (rules.set == RuleSet::House).then(|| rules.to_code()),
        absences: AbsencesV1::write(absences),
        last_hand: *is_last_hand,
    }
}

pub(super) fn from_checkpoint(checkpoint: CheckpointV1) -> Result<(Bourre, Opponents), SaveError> {
    let ante = Chips(checkpoint.ante);
    let rules = Rules::from_slug(&checkpoint.rules).and_then(|rules| match rules.set {
        RuleSet::Club => Some(Rules { ante, ..rules }),
        RuleSet::Traditional => Some(Rules { ante, ..Rules::traditional(checkpoint.cap.map(Chips)) }),
        RuleSet::House => Rules::from_code(checkpoint.house.as_deref()?).ok(),
    });
    let match_state = MatchState {
        rules: rules.ok_or(Damage::UnknownRules)?,
        purses: checkpoint.purses.into_iter().map(Purse::from).collect(),
        dealer: Seat(checkpoint.dealer),
        pot: Chips(checkpoint.pot),
        hands_dealt: checkpoint.hands,
        excused: checkpoint.excused.into_iter().map(Seat).collect(),
        absences: AbsencesV1::read(checkpoint.absences),
        is_last_hand: checkpoint.last_hand,
    };
    Ok((Bourre::resume(match_state)?, Opponents::at_level(read_level(checkpoint.opponents)?)))
}

pub(super) fn write_move(choice: &Move) -> String {
    match choice {
        Move::Deal => "deal".into(),
        Move::Stay => "stay".into(),
        Move::Fold => "fold".into(),
        Move::Exchange(discards) => format!("exchange {}", write_cards(discards.iter())).trim_end().into(),
        Move::Play(card) => format!("play {card}"),
        Move::Again => "again".into(),
        Move::Rebuy => "rebuy".into(),
    }
}

pub(super) fn read_move(text: &str) -> Option<Move> {
    Some(match first_word(text) {
        ("deal", "") => Move::Deal,
        ("stay", "") => Move::Stay,
        ("fold", "") => Move::Fold,
        ("exchange", discards) => Move::Exchange(parse_cards(discards).ok()?.into_iter().collect()),
        ("play", card) => Move::Play(card.parse().ok()?),
        ("again", "") => Move::Again,
        ("rebuy", "") => Move::Rebuy,
        _ => return None,
    })
}
