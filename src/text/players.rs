//! The players' names, and the regulars' table talk.

use super::{LineKind, Narration, Phrase, Text};
use crate::engine::{Seat, Style};
use crate::table::{Character, Occupant};

/// Whoever holds the seat. The viewer is "You".
impl From<Seat> for Phrase {
    fn from(seat: Seat) -> Phrase {
        Phrase::deferred(move |text| match text.seating.and_then(|seating| seating.roster.occupant(seat)) {
            _ if text.is_viewer(seat) => msg!(common::viewer),
            Some(Occupant::Person(person)) if person.name.is_none() => numbered(seat),
            Some(occupant) => occupant.into(),
            None => numbered(seat),
        })
    }
}

fn numbered(seat: Seat) -> Phrase {
    person(msg!(common::numbered_player, number = seat.index() + 1))
}

impl From<&Occupant> for Phrase {
    fn from(occupant: &Occupant) -> Phrase {
        match occupant {
            Occupant::Person(who) => person(who.name.as_deref()),
            Occupant::Bot { character: Some(character), .. } => (*character).into(),
            Occupant::Bot { character: None, .. } => msg!(common::computer),
            Occupant::Nobody => person(msg!(common::empty_seat)),
        }
    }
}

/// A name, with the forms that a language gives to any name.
pub(super) fn person(name: impl Into<Phrase>) -> Phrase {
    msg!(common::person, name = name.into())
}

/// These players, with the viewer first: "You, Boudreaux and Big Al".
pub(super) fn players(seats: &[Seat]) -> Phrase {
    let seats = seats.to_vec();
    Phrase::deferred(move |text| {
        let (viewer, others): (Vec<Seat>, Vec<Seat>) = seats.iter().partition(|&&seat| text.is_viewer(seat));
        let kind = if viewer.is_empty() { "several" } else { "you" };
        match seats[..] {
            [alone] => alone.into(),
            _ => msg!(common::players, names = Phrase::all_of([viewer, others].concat()), kind),
        }
    })
}

impl From<Character> for Phrase {
    fn from(character: Character) -> Phrase {
        match character {
            Character::Boudreaux => msg!(regulars::boudreaux),
            Character::CajunKate => msg!(regulars::cajun_kate),
            Character::BigAl => msg!(regulars::big_al),
            Character::TanteRose => msg!(regulars::tante_rose),
            Character::Thibodeaux => msg!(regulars::thibodeaux),
            Character::MissOdile => msg!(regulars::miss_odile),
            Character::TBoy => msg!(regulars::t_boy),
            Character::DocFontenot => msg!(regulars::doc_fontenot),
            Character::Mawmaw => msg!(regulars::mawmaw),
            Character::CapTheriot => msg!(regulars::cap_theriot),
            Character::FiddlinLu => msg!(regulars::fiddlin_lu),
            Character::TheJudge => msg!(regulars::the_judge),
            Character::MissZelie => msg!(regulars::miss_zelie),
            Character::SilkLandry => msg!(regulars::silk_landry),
        }
    }
}

/// How a regular plays, in a line.
pub fn style(who: Character) -> Phrase {
    match who.style() {
        Style::Tight => msg!(regulars::tight, who),
        Style::Loose => msg!(regulars::loose, who),
        Style::Bluffer => msg!(regulars::bluffer, who),
        Style::Caller => msg!(regulars::caller, who),
        Style::Steady => msg!(regulars::steady, who),
    }
}

/// What there is to talk about. It is always public, so the talk is never a tell.
#[derive(Clone, Copy)]
pub(super) enum Occasion {
    Playing,
    Folding,
    Winning,
    Losing,
}

/// The log's line and the bubble for what this seat says now, which is mostly nothing. The choice follows the
/// frame's number, so that a reload brings back the same talk.
pub(super) fn remark(text: Text, seat: Seat, occasion: Occasion, seq: u32) -> Option<Narration> {
    let who = text.seating?.roster.character(seat)?;
    let roll = (seq.wrapping_mul(0x9e37_79b9) >> 8).wrapping_mul(0x85eb_ca6b) as usize >> 12;
    let (occasion, one_time_in) = match occasion {
        Occasion::Playing => ("playing", 9),
        Occasion::Folding => ("folding", 9),
        Occasion::Winning => ("winning", 3),
        Occasion::Losing => ("losing", 3),
    };
    let all = text.say(roll.is_multiple_of(one_time_in).then(|| sayings(who, occasion))?);
    let saying = all.lines().cycle().nth(roll / one_time_in % all.lines().count().max(1))?;
    let aside = LineKind::Aside.line(msg!(regulars::says, who, saying));
    Some(vec![aside, LineKind::Speech(seat).line(saying.into())])
}

/// A saying to a line.
fn sayings(character: Character, occasion: &str) -> Phrase {
    match character {
        Character::Boudreaux => msg!(regulars::boudreaux_says, occasion),
        Character::CajunKate => msg!(regulars::cajun_kate_says, occasion),
        Character::BigAl => msg!(regulars::big_al_says, occasion),
        Character::TanteRose => msg!(regulars::tante_rose_says, occasion),
        Character::Thibodeaux => msg!(regulars::thibodeaux_says, occasion),
        Character::MissOdile => msg!(regulars::miss_odile_says, occasion),
        Character::TBoy => msg!(regulars::t_boy_says, occasion),
        Character::DocFontenot => msg!(regulars::doc_fontenot_says, occasion),
        Character::Mawmaw => msg!(regulars::mawmaw_says, occasion),
        Character::CapTheriot => msg!(regulars::cap_theriot_says, occasion),
        Character::FiddlinLu => msg!(regulars::fiddlin_lu_says, occasion),
        Character::TheJudge => msg!(regulars::the_judge_says, occasion),
        Character::MissZelie => msg!(regulars::miss_zelie_says, occasion),
        Character::SilkLandry => msg!(regulars::silk_landry_says, occasion),
    }
}
