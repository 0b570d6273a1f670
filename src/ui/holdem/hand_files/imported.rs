//! The hands in the open files.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::engine::{Seat, Task, yield_now};
use crate::records::LARGEST_FILE;
use crate::records::hand_files::{self, HandError, Owner, PlayedHand, Section, TextFile};
use crate::records::review::HandReview;
use crate::table::holdem::is_big_pot;
use crate::text::{self, Text};
use crate::ui::screens::history::{HandRow, HandSet, Row};
use crate::ui::state::{FileHand, HandFile, HandIndex, HandLocation, PastHand};

/// How many players can be picked from.
const PLAYERS_LISTED: usize = 60;

/// Plays a hand, and checks that it can be shown on the felt.
pub fn play(text: &str, section: &Section) -> Result<PlayedHand, HandError> {
    let hand = hand_files::play(text, section)?;
    hand.check_fit().map_err(|cause| HandError { hand: hand.name.clone(), ..cause.into() })?;
    Ok(hand)
}

/// The hand, and the seat that it is watched from, if that player's cards are known.
pub fn open(hand: &FileHand) -> Option<(PlayedHand, Option<Seat>)> {
    let section = Section { format: hand.format, bytes: 0..hand.text.len(), first_line: 1 };
    let mut played = play(&hand.text, &section).ok()?;
    let seat = played.take_seat(hand.player.as_deref(), hand.owner.as_deref());
    let viewer = seat.filter(|&seat| played.hole_of(seat).is_some());
    Some((played, viewer))
}

async fn texts_of(files: &[HandFile]) -> Vec<TextFile> {
    let size = |file: &HandFile| file.bytes.as_ref().map_or(0, Vec::len);
    let (mut texts, mut room) = (Vec::new(), LARGEST_FILE.saturating_sub(files.iter().map(size).sum()));
    for file @ HandFile { name, bytes } in files {
        match bytes {
            Ok(bytes) => {
                // A zip counts for what it unpacks to, and not for that as well as its own size.
                let mut with_own = room + size(file);
                texts.extend(hand_files::unpack(name.clone(), bytes, &mut with_own).await);
                room = room.min(with_own);
            }
            &Err(error) => texts.push(TextFile { name: name.clone(), text: Err(error) }),
        }
    }
    texts
}

/// Finds and plays every hand. `on_progress` is told how many there have been so far.
pub async fn index(files: &[HandFile], on_progress: impl Fn(usize)) -> HandIndex {
    let (mut index, mut appearances) = (HandIndex::default(), BTreeMap::<String, usize>::new());
    let (files, mut seen) = (texts_of(files).await, BTreeSet::new());
    for (file, TextFile { text, .. }) in files.iter().enumerate() {
        let (mut owner, text) = (Owner::default(), text.as_deref().ok());
        for (text, section) in
            text.into_iter().flat_map(|text| hand_files::split(text).map(move |it| (text, it)))
        {
            match play(text, &section).inspect(|hand| owner.note(hand)) {
                Ok(hand) if !seen.insert(hand.digest()) => index.repeats += 1,
                Ok(hand) => {
                    hand.reviewable()
                        .for_each(|seat| *appearances.entry(hand.name_of(seat)).or_default() += 1);
                    let (pot, big_blind) = hand.pot_and_big_blind();
                    index.good.push(HandLocation { file, section, is_big_pot: is_big_pot(pot, big_blind) });
                }
                Err(_) => index.bad.push(HandLocation { file, section, is_big_pot: false }),
            }
            on_progress(index.good.len() + index.bad.len() + index.repeats);
            yield_now().await;
        }
        index.owners.push(owner.name().map(Into::into));
    }
    let mut players: Vec<(String, usize)> = appearances.into_iter().collect();
    players.sort_by_key(|player| usize::MAX - player.1);
    index.players = players.into_iter().take(PLAYERS_LISTED).map(|player| player.0).collect();
    HandIndex { files, ..index }
}

pub struct ImportedHands {
    pub number: u32,
    pub index: Arc<HandIndex>,
    pub player: Option<String>,
}

impl ImportedHands {
    fn text_of(&self, file: usize) -> &str {
        self.index.files[file].text.as_deref().unwrap_or_default()
    }

    pub fn hand(&self, place: usize) -> FileHand {
        let HandLocation { file, section, .. } = &self.index.good[place];
        FileHand {
            file: self.index.files[*file].name.clone(),
            text: self.text_of(*file)[section.bytes.clone()].into(),
            format: section.format,
            player: self.player.clone(),
            owner: self.index.owners[*file].clone(),
        }
    }

    fn fault(&self, text: Text, HandLocation { file, section, .. }: &HandLocation) -> String {
        match play(self.text_of(*file), section) {
            Err(error) if self.index.files.len() > 1 => {
                text.say(text::holdem::hand_files::in_file(self.index.files[*file].name.as_deref(), &error))
            }
            played => played.err().map(|error| text.say(&error)).unwrap_or_default(),
        }
    }
}

impl HandSet for ImportedHands {
    fn id(&self) -> String {
        format!("import {} {}", self.number, self.player.as_deref().unwrap_or_default())
    }

    fn hands(&self) -> usize {
        self.index.good.len()
    }

    fn rows(&self) -> usize {
        self.index.good.len() + self.index.bad.len()
    }

    fn row(&self, text: Text, place: usize) -> Row {
        if let Some(bad) = place.checked_sub(self.hands()) {
            return Err(self.fault(text, &self.index.bad[bad]));
        }
        let hand = self.hand(place);
        let (played, viewer) = open(&hand).ok_or_else(|| self.fault(text, &self.index.good[place]))?;
        let (seating, board, winners) =
            (played.seating(viewer), played.hand.board().collect::<Vec<_>>(), played.winners());
        let text = text.at_table(&seating).in_units(played.units);
        let net = viewer.map(|seat| played.net_of(seat)).filter(|_| played.is_finished());
        let hole = viewer.and_then(|seat| played.hole_of(seat));
        Ok(HandRow {
            heading: text.say(text::holdem::hand_files::row_heading(played.name.as_deref(), &played.source)),
            place: text.say(text::holdem::hand_files::place_and_stakes(&played.source)),
            tag: text.say(text::holdem::hand_files::tag(&played.oddities)),
            summary: text.say(text::holdem::hand_files::hand_summary(hole, &winners, &board)),
            net: net
                .map(|net| text.say(text::holdem::hand_files::net(&played.source, net)))
                .unwrap_or_default(),
            is_loss: net.is_some_and(|net| net < 0),
            hand: PastHand::File(hand),
        })
    }

    fn is_big_pot(&self, place: usize) -> bool {
        self.index.good[place].is_big_pot
    }

    fn has_player(&self) -> bool {
        self.player.is_some() || self.index.owners.iter().any(Option::is_some)
    }

    fn review(&self, place: usize) -> Task<Option<HandReview>> {
        let hand = self.hand(place);
        Task::new(async move {
            let (played, viewer) = open(&hand)?;
            let net = if played.is_finished() { played.net_of(viewer?) } else { 0 };
            Some(played.replay(Some(viewer?)).ok()?.review(net).await)
        })
    }
}
