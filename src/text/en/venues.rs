//! The venues of the Circuit, in its order.

use crate::table::VenueId;

pub struct VenueWords {
    pub name: &'static str,
    pub place: &'static str,
    pub story: &'static str,
    /// What stands out in its rules for Bourré.
    pub house_rule: &'static str,
}

static VENUES: [VenueWords; VenueId::COUNT] = [
    VenueWords {
        name: "Back Porch",
        place: "Mamou",
        story: "Mawmaw deals while the gumbo simmers.",
        house_rule: "In Bourré you may swap all five cards.",
    },
    VenueWords {
        name: "Fishing Camp",
        place: "Atchafalaya Basin",
        story: "Nothing bites after dark but Cap Theriot.",
        house_rule: "In Bourré, staying costs a second ante.",
    },
    VenueWords {
        name: "Dance Hall",
        place: "Breaux Bridge",
        story: "Fiddlin’ Lu sits in between sets.",
        house_rule: "In Bourré all declare at once, and ties carry.",
    },
    VenueWords {
        name: "Judge’s Parlour",
        place: "Cane River",
        story: "The Judge has heard every excuse.",
        house_rule: "You draw three at most, and a bourré matches the pot.",
    },
    VenueWords {
        name: "Courtyard",
        place: "French Quarter",
        story: "Miss Zélie saw you coming.",
        house_rule: "In Bourré, pay to stay, and mind the cinch.",
    },
    VenueWords {
        name: "Riverboat",
        place: "The Mississippi",
        story: "Silk Landry has saved you the eighth chair.",
        house_rule: "Bourré is by the old rules, declared all at once.",
    },
];

pub fn words(venue: VenueId) -> &'static VenueWords {
    &VENUES[venue.index()]
}

pub fn name(venue: VenueId) -> &'static str {
    words(venue).name
}
