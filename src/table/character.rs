//! The computer players who have names.

use serde::{Deserialize, Serialize};

use crate::engine::Style;

/// The club's eight regulars, and then the hosts of the Circuit. This is the order of their portraits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Character {
    Boudreaux,
    CajunKate,
    BigAl,
    TanteRose,
    Thibodeaux,
    MissOdile,
    TBoy,
    DocFontenot,
    Mawmaw,
    CapTheriot,
    FiddlinLu,
    TheJudge,
    MissZelie,
    SilkLandry,
}

impl Character {
    /// The club's regulars, in the order in which they take free seats.
    pub const CLUB: [Character; 8] = {
        use Character::*;
        [Boudreaux, CajunKate, BigAl, TanteRose, Thibodeaux, MissOdile, TBoy, DocFontenot]
    };

    /// They keep these names in every language, but for a title.
    pub fn name(self) -> &'static str {
        match self {
            Character::Boudreaux => "Boudreaux",
            Character::CajunKate => "Cajun Kate",
            Character::BigAl => "Big Al",
            Character::TanteRose => "Tante Rose",
            Character::Thibodeaux => "Thibodeaux",
            Character::MissOdile => "Miss Odile",
            Character::TBoy => "T-Boy",
            Character::DocFontenot => "Doc Fontenot",
            Character::Mawmaw => "Mawmaw",
            Character::CapTheriot => "Cap Theriot",
            Character::FiddlinLu => "Fiddlin’ Lu",
            Character::TheJudge => "The Judge",
            Character::MissZelie => "Miss Zélie",
            Character::SilkLandry => "Silk Landry",
        }
    }

    pub fn style(self) -> Style {
        use Character::*;
        match self {
            Boudreaux | TBoy | CapTheriot => Style::Loose,
            CajunKate | Thibodeaux | FiddlinLu | MissZelie => Style::Bluffer,
            BigAl | DocFontenot | Mawmaw => Style::Caller,
            TanteRose | MissOdile | TheJudge => Style::Tight,
            SilkLandry => Style::Steady,
        }
    }
}
