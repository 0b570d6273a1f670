//! The venues of the Circuit, in its order.

use crate::table::VenueId;

pub struct VenueWords {
    pub name: &'static str,
    /// The name after "at", with its article.
    pub at: &'static str,
    pub place: &'static str,
    pub story: &'static str,
    /// What stands out in its rules for Bourré.
    pub house_rule: &'static str,
}

static VENUES: [VenueWords; VenueId::COUNT] = [
    VenueWords {
        name: "La Galerie",
        at: "sur la Galerie",
        place: "Mamou",
        story: "Mawmaw donne pendant que le gombo mijote.",
        house_rule: "Au bourré, on peut changer ses cinq cartes.",
    },
    VenueWords {
        name: "Le Camp",
        at: "au Camp",
        place: "Bassin de l’Atchafalaya",
        story: "La nuit, rien ne mord, sauf Cap Theriot.",
        house_rule: "Au bourré, rester coûte une seconde mise.",
    },
    VenueWords {
        name: "Le Bal",
        at: "au Bal",
        place: "Pont-Breaux",
        story: "Fiddlin’ Lu s’assoit entre deux danses.",
        house_rule: "Au bourré, annonce commune et pot reporté.",
    },
    VenueWords {
        name: "Le Salon du Juge",
        at: "au Salon du Juge",
        place: "Rivière aux Cannes",
        story: "Le Juge connaît toutes les excuses.",
        house_rule: "Trois cartes au plus, et un bourré paie le pot.",
    },
    VenueWords {
        name: "La Cour",
        at: "dans la Cour",
        place: "Vieux Carré",
        story: "Miss Zélie vous attendait.",
        house_rule: "Au bourré, on paie pour rester. Gare au coup sûr.",
    },
    VenueWords {
        name: "Le Vapeur",
        at: "sur le Vapeur",
        place: "Le Mississippi",
        story: "Silk Landry vous a gardé la huitième chaise.",
        house_rule: "Bourré à l’ancienne, avec annonce commune.",
    },
];

pub fn words(venue: VenueId) -> &'static VenueWords {
    &VENUES[venue.index()]
}

pub fn name(venue: VenueId) -> &'static str {
    words(venue).name
}

/// The name for the middle of a sentence: "la Galerie".
pub fn the(venue: VenueId) -> String {
    name(venue).replacen('L', "l", 1)
}
