//! From one file's bytes to hands that are ready for the library.

use std::collections::{HashMap, VecDeque};

use super::reader::{HandText, Splitter, TextReader};
use super::{FileHand, Format, HandError, Owner, PlayedHand, play};
use crate::records::TimeZone;
use crate::records::library::{Digest, Import, NewHand, StoredHand};

/// How many hands may wait for a later one to show whose history the file is.
const MOST_HELD_BACK: usize = 1000;

/// It is given a file's pieces, and yields the hands that they complete. Each is played only as it is taken.
pub struct FileImport {
    file: Option<String>,
    import: Import,
    zone: TimeZone,
    reader: TextReader,
    splitter: Splitter,
    queue: VecDeque<HandText>,
    is_at_the_end: bool,
    owner: Owner,
    /// The hands whose cards belong to an owner who is not known yet. There is no such list once the wait is over.
    held_back: Option<Vec<HandText>>,
    /// For the hands that have no id or number: how many of each content there have been, and which one
    /// each heading in the file stands for.
    look_alikes: HashMap<Digest, u32>,
    headings: HashMap<Digest, u32>,
}

impl FileImport {
    pub fn new(file: Option<String>, import: Import, zone: TimeZone) -> FileImport {
        FileImport {
            file,
            import,
            zone,
            reader: TextReader::default(),
            splitter: Splitter::default(),
            queue: VecDeque::new(),
            is_at_the_end: false,
            owner: Owner::default(),
            held_back: Some(Vec::new()),
            look_alikes: HashMap::new(),
            headings: HashMap::new(),
        }
    }

    pub fn push(&mut self, piece: &[u8]) {
        self.queue.extend(self.splitter.push(&self.reader.push(piece)));
    }

    pub fn finish(&mut self) {
        self.queue.extend(self.splitter.finish(&self.reader.finish()));
        self.is_at_the_end = true;
    }

    fn stop_holding_back(&mut self) {
        self.held_back.take().into_iter().flatten().rev().for_each(|hand| self.queue.push_front(hand));
    }

    /// Two PHH hands in which no card is known can be alike in all but their headings, and still be two.
    fn digest(&mut self, format: Format, played: &PlayedHand) -> Digest {
        let digest = played.digest();
        if format != Format::Phh || played.source.id.is_some() || played.source.number.is_some() {
            return digest;
        }
        let heading = Digest::of(&format!("{digest} {}", played.name.as_deref().unwrap_or_default()));
        let count = self.look_alikes.entry(digest).or_default();
        match *self.headings.entry(heading).or_insert_with(|| std::mem::replace(count, *count + 1)) {
            0 => digest,
            earlier => Digest::of(&format!("{digest} {earlier}")),
        }
    }

    fn keep(
        &mut self,
        HandText { format, text, .. }: HandText,
        mut played: PlayedHand,
    ) -> Result<NewHand, HandError> {
        let id = self.digest(format, &played);
        played.take_seat(None, self.owner.name_in(&played));
        let owners =
            played.owner().map(|seat| (played.name_of(seat), played.hole_of(seat))).into_iter().collect();
        let hand = FileHand { file: self.file.clone(), import: self.import.clone(), format, text, owners };
        match hand.index(id, &played, self.zone) {
            Ok((group, entry)) => Ok(NewHand { hand: StoredHand::File(hand), group, entry }),
            Err(cause) => Err(HandError { hand: played.name, ..cause.into() }),
        }
    }
}

impl Iterator for FileImport {
    type Item = Result<NewHand, HandError>;

    /// There may be more after `None`, once another piece has been pushed.
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let has_waited = self.held_back.as_ref().is_some_and(|held| held.len() >= MOST_HELD_BACK);
            if has_waited || self.owner.name().is_some() || (self.is_at_the_end && self.queue.is_empty()) {
                self.stop_holding_back();
            }
            let hand = self.queue.pop_front()?;
            let played = match play(hand.format, &hand.text, hand.first_line) {
                Ok(played) => played,
                Err(error) => return Some(Err(error)),
            };
            self.owner.note(&played);
            match &mut self.held_back {
                Some(held) if played.unclaimed.is_some() => held.push(hand),
                _ => return Some(self.keep(hand, played)),
            }
        }
    }
}
