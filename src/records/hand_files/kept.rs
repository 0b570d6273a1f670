//! An imported hand as the library keeps it: its own lines from the file, which are played again when wanted.

use serde::{Deserialize, Serialize};

use super::{Cause, Format, HandError, PlayedHand, play};
use crate::engine::holdem::Holdem;
use crate::engine::{Card, Game, Seat};
use crate::records::TimeZone;
use crate::records::library::{Digest, Entry, Group, HandSource, Import, Stakes, Summary};
use crate::table::Coach;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileHand {
    /// Pasted text has no name.
    pub file: Option<String>,
    pub import: Import,
    pub(super) format: Format,
    pub(super) text: String,
    /// The players whose histories of this hand have been imported, and the cards that each held.
    pub(super) owners: Vec<(String, Option<[Card; 2]>)>,
}

impl FileHand {
    pub fn play(&self) -> Result<PlayedHand, HandError> {
        let mut played = play(self.format, &self.text, 1)?;
        for (name, cards) in &self.owners {
            played.seat_of(name).into_iter().for_each(|seat| played.claim(seat, *cards));
        }
        Ok(played)
    }

    /// The hand as this player saw it, or else its hero. The seat is theirs, if their cards are known.
    pub fn open(&self, player: Option<Seat>) -> Result<(PlayedHand, Option<Seat>), HandError> {
        let mut played = self.play()?;
        let name = player.map(|seat| played.name_of(seat));
        let hero = played.take_seat(name.as_deref(), None);
        let viewer = player.or(hero).filter(|&seat| played.hole_of(seat).is_some());
        Ok((played, viewer))
    }

    /// This hand with what a later copy adds: the rest of its play, or another player's cards.
    pub fn merged_with(mut self, copy: FileHand, is_fuller: bool) -> FileHand {
        if is_fuller {
            (self.format, self.text) = (copy.format, copy.text);
        }
        for owner in copy.owners {
            if self.owners.iter().all(|known| known.0 != owner.0) {
                self.owners.push(owner);
            }
        }
        self
    }

    /// What the library's index says of this hand, which has been `played`.
    pub fn index(&self, id: Digest, played: &PlayedHand, zone: TimeZone) -> Result<(Group, Entry), Cause> {
        let (source, game) = (&played.source, played.lay_out(|_, _| {})?);
        let outline = Holdem::outline(&game.view(Seat(0)));
        let owners: Vec<Seat> = self.owners.iter().filter_map(|owner| played.seat_of(&owner.0)).collect();
        let names: Vec<String> = Seat::all(played.names.len()).map(|seat| played.name_of(seat)).collect();
        let group = Group {
            source: HandSource::Site(source.place.clone()),
            import: Some(self.import.clone()),
            stakes: Stakes::new(source.money.clone(), source.blinds, played.units),
        };
        let entry = Entry {
            pot: outline.pot.roughly() / played.big_blind(),
            is_big_pot: outline.is_big_pot,
            is_finished: played.is_finished(),
            players: names.join("\n"),
            owners: owners.iter().map(|seat| 1 << seat.0).fold(0, |all, one| all | one),
            summaries: owners.first().map(|&seat| played.summary_at(&game, seat)).into_iter().collect(),
            ..Entry::new(id, source.instant(zone).unwrap_or(self.import.at))
        };
        Ok((group, entry))
    }

    pub fn summary(&self, player: Seat) -> Option<Summary> {
        let played = self.open(Some(player)).ok()?.0;
        Some(played.summary_at(&played.lay_out(|_, _| {}).ok()?, player))
    }
}

impl PlayedHand {
    fn big_blind(&self) -> f32 {
        self.source.blinds[1].roughly().max(1.0)
    }

    /// How the hand went for this seat. `game` is the table at its end.
    fn summary_at(&self, game: &Holdem, seat: Seat) -> Summary {
        let net = if self.is_finished() { self.net_of(seat) } else { 0 };
        Summary {
            net: self.units.in_cents(net),
            net_in_units: net as f32 / self.big_blind(),
            ..Summary::of(
                seat,
                Holdem::outline(&game.view(seat)),
                self.hole_of(seat).into_iter().flatten().collect(),
            )
        }
    }
}
