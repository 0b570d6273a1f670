//! What lets a player check a deal, and pass it on. `docs/fairness.md` gives the method.

use leptos::prelude::*;

use super::{THIS_DEAL, note};
use crate::engine::{Card, Secret, write_cards};
use crate::table::{GameId, Record, Table, Visit};
use crate::ui::club::Club;
use crate::ui::dom::{El, el, group};
use crate::ui::driver::Driver;
use crate::ui::replay::Replayed;
use crate::ui::visit;
use crate::ui::widgets::{button, copyable};

/// For the foot of the log.
pub fn fingerprint_link<G: Replayed>(driver: &'static Driver<G>) -> El {
    let short = move || {
        driver.table(Table::fingerprint).map(|fingerprint| format!("Deck fingerprint {fingerprint:.12}…"))
    };
    el("button.fingerprint")
        .flag("hidden", move || short().is_none())
        .says(move || short().unwrap_or_default())
        .on_click(move || driver.club.history.show_tab(THIS_DEAL))
}

pub(super) fn this_deal<G: Replayed>(driver: &'static Driver<G>) -> El {
    match (driver.table(Table::record).map(|text| Record::<G>::read(&text)), driver.table(Table::fingerprint))
    {
        (Some(Ok(record)), _) => proof(driver.club, &record),
        (_, Some(fingerprint)) => group([
            note(
                "A secret key fixed the whole deck before this hand began. This is the key’s SHA-256 fingerprint. When the hand is over, the key and the deck are shown here.",
            ),
            el("dl.proof").child(fact("Fingerprint", &fingerprint)),
        ]),
        _ => note(
            "Each hand’s deck comes from a secret key of its own. Once you are dealt in, its fingerprint is shown here, and after the hand the key and the whole deck.",
        ),
    }
}

fn fact(name: &str, value: &str) -> El {
    el("").child(el("dt").text(name)).child(el("dd").text(value))
}

/// For a hand that is over.
pub fn proof<G: Replayed>(club: &'static Club, record: &Record<G>) -> El {
    proof_of(club, G::ID, record.key, record.deck(), record.link(), G::exports(record))
}

fn proof_of(club: &'static Club, game: GameId, key: Secret, deck: &[Card], link: String, exports: El) -> El {
    let address = visit::link(game, Visit::Deal(link.clone()));
    let play = move || {
        club.screening.set(None);
        club.go_to(game, Some(Visit::Deal(link.clone())));
    };
    let facts = [
        fact("Fingerprint", &key.fingerprint()),
        fact("Key", &key.to_hex()),
        fact("Deck, from the top", &write_cards(deck.iter().copied())),
    ];
    group([
        el("h3").text("Play this deal"),
        note("This link gives a friend the same cards and seats."),
        copyable("Link to this deal", &address),
        el(".actions").child(button("Play it myself", play)).child(exports),
        el("h3").text("Check it"),
        note("The fingerprint is the SHA-256 of the key, and the key shuffles to this deck."),
        el("dl.proof").children(facts),
    ])
}
