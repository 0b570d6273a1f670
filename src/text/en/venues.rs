//! The venues of the Circuit, in its order.

use crate::table::VenueId;

pub struct VenueWords {
    pub name: &'static str,
    pub place: &'static str,
    pub story: &'static str,
}

static VENUES: [VenueWords; VenueId::COUNT] = [
    VenueWords {
        name: "Back Porch",
        place: "Mamou",
        story: "Mawmaw deals while the gumbo simmers. Swap all five cards if you like.",
    },
    VenueWords {
        name: "Fishing Camp",
        place: "Atchafalaya Basin",
        story: "Nothing bites after dark but Cap Theriot. Staying in costs a second ante.",
    },
    VenueWords {
        name: "Dance Hall",
        place: "Breaux Bridge",
        story: "Fiddlin’ Lu plays between sets, so everyone declares at once. Ties carry.",
    },
    VenueWords {
        name: "Judge’s Parlour",
        place: "Cane River",
        story: "The Judge allows three cards and no excuses. A bourré matches the pot.",
    },
    VenueWords {
        name: "Courtyard",
        place: "French Quarter",
        story: "Miss Zélie saw you coming. Pay to stay, and mind the cinch.",
    },
    VenueWords {
        name: "Riverboat",
        place: "The Mississippi",
        story: "Silk Landry has saved you the eighth chair, among the best on the river.",
    },
];

pub fn words(venue: VenueId) -> &'static VenueWords {
    &VENUES[venue.index()]
}

pub fn name(venue: VenueId) -> &'static str {
    words(venue).name
}
