//! Reads files into the library, a step at a time. It goes on with History closed.

use std::rc::Rc;

use futures::lock::Mutex;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::engine::holdem::Holdem;
use crate::platform::clock::{self, LOCAL_ZONE};
use crate::platform::files;
use crate::records::hand_files::{FileImport, HandError, PIECE, Zip, is_zip};
use crate::records::library::{Import, NewHand, StoredHand};
use crate::records::{FileError, LARGEST_FILE, StorageError};
use crate::table::{GameId, Timestamp};
use crate::ui::library::{HandLibrary, use_library};
use crate::ui::state::{ClubStorage, Opening, Overlays, ReplaySource, SheetName, use_lasting};

/// How many milliseconds of reading may pass before the browser gets a turn.
const TURN_MILLIS: u64 = 30;
/// How many hands are stored together.
const HANDS_A_BATCH: usize = 500;
/// How often the list is brought up to date, in milliseconds.
const SHOW_MILLIS: u64 = 2000;
/// Past this many, what cannot be read is only counted.
const FAULTS_KEPT: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Finished,
    Stopped,
    Refused(StorageError),
}

/// How an import is going, or how it went.
#[derive(Clone)]
pub struct Outcome {
    pub import: Import,
    /// How many files have been read, those in zips included, and the name of the first.
    pub files: usize,
    pub first_file: Option<String>,
    pub new: usize,
    pub known: usize,
    pub unreadable: usize,
    /// How much of the files has been read, from 0 to 1.
    pub share_read: f64,
    pub unread_files: Vec<(Option<String>, FileError)>,
    pub faults: Vec<(Option<String>, HandError)>,
    /// Whether some new hand is nobody's history.
    pub lacks_owner: bool,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy)]
pub struct Importer {
    pub outcome: RwSignal<Option<Outcome>>,
    /// How many times the player has stopped an import. Those that were waiting stop with it.
    stops: StoredValue<u32>,
    /// Files that are opened during an import wait for it.
    turn: StoredValue<Rc<Mutex<()>>, LocalStorage>,
    library: HandLibrary,
    overlays: Overlays,
}

pub fn use_importer() -> Importer {
    use_lasting(|| {
        let importer = Importer {
            outcome: RwSignal::new(None),
            stops: StoredValue::new(0),
            turn: StoredValue::new_local(Rc::default()),
            library: use_library::<Holdem>(),
            overlays: expect_context(),
        };
        // A backup or another embed's storage has taken the library's place.
        let storage = expect_context::<ClubStorage>();
        let forget = move |_: &u32, _: Option<&u32>, _| {
            importer.stop();
            importer.outcome.set(None);
        };
        Effect::watch(move || storage.epoch(), forget, false);
        importer
    })
}

impl Importer {
    pub fn stop(self) {
        *self.stops.write_value() += 1;
    }

    pub fn start(self, files: Vec<File>) {
        let Some(first) = files.first() else { return };
        let (name, stops, turn) = (name_of(first), self.stops.get_value(), self.turn.get_value());
        spawn_local(async move {
            let _turn = turn.lock().await;
            if stops == self.stops.get_value() {
                let import = Import { at: clock::now(), name, files: files.len() };
                Run::new(self, import, files.iter().map(|file| file.size()).sum()).read_all(&files).await;
            }
        });
    }
}

fn name_of(file: &File) -> Option<String> {
    Some(file.name()).filter(|name| !name.is_empty())
}

/// Why a file was not read to its end.
enum Halt {
    File(FileError),
    All(Ending),
}

impl From<FileError> for Halt {
    fn from(error: FileError) -> Halt {
        Halt::File(error)
    }
}

struct Run {
    importer: Importer,
    stops: u32,
    outcome: Outcome,
    batch: Vec<NewHand>,
    /// The first hand, which opens at once if it turns out to be the only one.
    first: Option<NewHand>,
    bytes: f64,
    turn_started: Timestamp,
    shown_at: Timestamp,
}

impl Run {
    fn new(importer: Importer, import: Import, bytes: f64) -> Run {
        let outcome = Outcome {
            import,
            files: 0,
            first_file: None,
            new: 0,
            known: 0,
            unreadable: 0,
            share_read: 0.0,
            unread_files: Vec::new(),
            faults: Vec::new(),
            lacks_owner: false,
            ending: None,
        };
        let (stops, now) = (importer.stops.get_value(), clock::now());
        Run {
            importer,
            stops,
            outcome,
            batch: Vec::new(),
            first: None,
            bytes: bytes.max(1.0),
            turn_started: now,
            shown_at: now,
        }
    }

    async fn read_all(mut self, files: &[File]) {
        let Importer { library, overlays, .. } = self.importer;
        library.clear_filter();
        self.importer.outcome.set(Some(self.outcome.clone()));
        let ending = async {
            for file in files {
                let read = self.read(file).await;
                self.note(name_of(file), read)?;
            }
            self.store().await
        };
        let ending = ending.await.err().unwrap_or(Ending::Finished);
        library.catch_up().await;
        let Outcome { new, known, unreadable, files, .. } = self.outcome;
        let is_alone = (new + known, unreadable, files) == (1, 0, 1) && self.outcome.unread_files.is_empty();
        if let Some(NewHand { hand, entry, .. }) = self.first.filter(|_| is_alone)
            && overlays.sheet.get_untracked() == Some(SheetName::History)
        {
            let seat = library.names.read_untracked().seat_in(&entry);
            let has_hero =
                matches!(&hand, StoredHand::File(hand) if hand.open(seat).is_ok_and(|it| it.1.is_some()));
            let opening = if has_hero { Opening::FirstTip } else { Opening::Start };
            overlays.replay.set(Some(ReplaySource {
                game: GameId::Holdem,
                hand,
                seat,
                opening,
                is_from_review: false,
            }));
        }
        self.importer
            .outcome
            .update(|shown| *shown = shown.take().map(|_| Outcome { ending: Some(ending), ..self.outcome }));
    }

    /// Notes a file that could not be read, which does not stop the others.
    fn note(&mut self, name: Option<String>, read: Result<(), Halt>) -> Result<(), Ending> {
        match read {
            Err(Halt::All(ending)) => return Err(ending),
            Err(Halt::File(error)) if self.outcome.unread_files.len() < FAULTS_KEPT => {
                self.outcome.unread_files.push((name, error))
            }
            _ => {}
        }
        Ok(())
    }

    async fn read(&mut self, file: &File) -> Result<(), Halt> {
        if file.size() > LARGEST_FILE as f64 {
            return Err(FileError::TooLarge.into());
        }
        let (size, mut piece) = (file.size() as usize, files::read(file, 0..PIECE).await?);
        if is_zip(&piece) {
            return self.read_zip(&files::read(file, 0..size).await?).await;
        }
        let (name, mut start) = (name_of(file), 0);
        let mut hands = self.open(name.clone());
        while !piece.is_empty() {
            hands.push(&piece);
            self.take(&mut hands, &name, piece.len() as f64).await?;
            start += PIECE;
            piece = files::read(file, start..start + PIECE).await?;
        }
        hands.finish();
        self.take(&mut hands, &name, 0.0).await
    }

    async fn read_zip(&mut self, bytes: &[u8]) -> Result<(), Halt> {
        let (mut zip, files) = Zip::open(bytes)?;
        let packing = bytes.len() as f64 / files.iter().map(|file| file.size).sum::<u64>().max(1) as f64;
        for file in files {
            let name = Some(file.name.clone());
            let read = async {
                // Damage shows only at a file's end, and no hand may be taken from a damaged one.
                for piece in zip.pieces(&file)? {
                    piece?;
                    self.pause().await.map_err(Halt::All)?;
                }
                let mut hands = self.open(name.clone());
                for piece in zip.pieces(&file)? {
                    let piece = piece?;
                    hands.push(&piece);
                    self.take(&mut hands, &name, packing * piece.len() as f64).await?;
                }
                hands.finish();
                self.take(&mut hands, &name, 0.0).await
            };
            let read = read.await;
            self.note(name, read).map_err(Halt::All)?;
        }
        Ok(())
    }

    fn open(&mut self, name: Option<String>) -> FileImport {
        self.outcome.files += 1;
        if self.outcome.files == 1 {
            self.outcome.first_file = name.clone();
        }
        FileImport::new(name, self.outcome.import.clone(), LOCAL_ZONE)
    }

    /// Takes the hands that `bytes` more of the files have brought.
    async fn take(&mut self, hands: &mut FileImport, file: &Option<String>, bytes: f64) -> Result<(), Halt> {
        self.outcome.share_read += bytes / self.bytes;
        for hand in hands {
            match hand {
                Ok(hand) => self.batch.push(hand),
                Err(fault) => {
                    self.outcome.unreadable += 1;
                    self.outcome
                        .faults
                        .extend((self.outcome.unreadable <= FAULTS_KEPT).then(|| (file.clone(), fault)));
                }
            }
            if self.batch.len() >= HANDS_A_BATCH {
                self.store().await.map_err(Halt::All)?;
            }
            self.pause().await.map_err(Halt::All)?;
        }
        self.pause().await.map_err(Halt::All)
    }

    /// Gives the browser a turn if one is due, and ends the import if the player has stopped it.
    async fn pause(&mut self) -> Result<(), Ending> {
        if clock::now().0.abs_diff(self.turn_started.0) >= TURN_MILLIS {
            self.importer
                .outcome
                .update(|shown| shown.iter_mut().for_each(|shown| shown.clone_from(&self.outcome)));
            clock::note_activity();
            clock::give_way().await;
            self.turn_started = clock::now();
        }
        if self.stops == self.importer.stops.get_value() { Ok(()) } else { Err(Ending::Stopped) }
    }

    async fn store(&mut self) -> Result<(), Ending> {
        self.pause().await?;
        let (batch, library) = (std::mem::take(&mut self.batch), self.importer.library);
        let are_new = library.add(&batch).await.map_err(Ending::Refused)?;
        for (NewHand { entry, .. }, is_new) in batch.iter().zip(are_new) {
            *(if is_new { &mut self.outcome.new } else { &mut self.outcome.known }) += 1;
            self.outcome.lacks_owner |=
                is_new && entry.owners == 0 && library.names.read_untracked().seat_in(entry).is_none();
        }
        self.first = self.first.take().or(batch.into_iter().next());
        if clock::now().0.abs_diff(self.shown_at.0) >= SHOW_MILLIS {
            library.catch_up().await;
            self.shown_at = clock::now();
        }
        Ok(())
    }
}
