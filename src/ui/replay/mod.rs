//! A past hand on the real felt. It takes the table's place, and the table waits in its save.

mod transport;

use std::rc::Rc;

use leptos::prelude::*;

use super::club::Club;
use super::coach::Coached;
use super::dom::{El, after_drawing, effect, el, group, keep, nothing};
use super::driver::Driver;
use super::errand::Errand;
use super::focus;
use super::history::proof;
use super::names::{YOU, title};
use super::scene::Scene;
use super::story::Weight;
use super::table_page::main;
use super::widgets::{button, sheet, switch};
use crate::engine::{Input, Thought};
use crate::table::{Frame, Record, Recorded, Reel, Table};
use transport::Transport;

/// A hand to replay.
#[derive(Clone, PartialEq)]
pub struct Screening {
    text: String,
    source: Source,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    History,
    /// The hand just played, opened at the first decision that the coach differs on.
    Review,
    /// PHH.
    File,
}

impl Screening {
    pub fn from_history(text: String) -> Screening {
        Screening { text, source: Source::History }
    }

    pub fn from_file(text: String) -> Screening {
        Screening { text, source: Source::File }
    }
}

pub trait Replayed: Coached + Recorded {
    /// A line for the list of hands.
    fn summary(record: &Record<Self>) -> String;

    /// What the coach has to say, if it would have done otherwise from this view.
    fn second_opinion(view: Self::View, made: Self::Move) -> Thought<Option<String>>;

    /// The room, with these in place of its header and its moves.
    fn replay_room(scene: &'static Scene<Self>, header: El, controls: El) -> El;

    /// Reads a hand from a file, and seats its players.
    fn reel_from_file(_: &str) -> Option<Reel<Self>> {
        None
    }

    /// Buttons that save this hand as a file.
    fn exports(_: &Record<Self>) -> El {
        nothing()
    }
}

/// For the result of the hand that has just been played.
pub fn review_button<G: Replayed>(driver: &'static Driver<G>) -> El {
    let review = move || {
        driver
            .club
            .screening
            .set(driver.table(Table::record).map(|text| Screening { text, source: Source::Review }))
    };
    button("Review", review).attr("aria-keyshortcuts", "W")
}

pub fn page<G: Replayed>(club: &'static Club, screening: Screening) -> El {
    let record = (screening.source != Source::File)
        .then(|| Record::<G>::read(&screening.text).ok())
        .flatten()
        .map(Rc::new);
    let reel = record.as_ref().map(|record| record.reel(YOU)).or_else(|| G::reel_from_file(&screening.text));
    let Some(reel) = reel.map(Rc::new) else {
        after_drawing(move || club.screening.set(None));
        return nothing();
    };
    let scene = Scene::new(club, reel.frames[0].clone());
    let captions = reel.frames.iter().map(|frame| caption(&G::tell(frame))).collect();
    let transport = Transport::new(
        club,
        captions,
        reel.frames.iter().map(G::hold).collect(),
        screening.source == Source::Review,
    );
    let face_up = RwSignal::new(record.is_none());
    follow(scene, reel.clone(), transport, face_up);
    if let Some(record) = record.clone() {
        keep(Errand::soon(async move {
            for (place, input) in record.inputs.iter().enumerate() {
                if let (Input::Move(YOU, made), true) = (input, G::can_advise(&reel.frames[place].view)) {
                    transport
                        .mark(place, G::second_opinion(reel.frames[place].view.clone(), made.clone()).await);
                }
            }
            transport.finish_review();
        }));
    }
    let share = record.map(|record| Box::new(move || proof(club, &record)) as Box<dyn Fn() -> El>);
    let room = G::replay_room(scene, header(club, screening.source, face_up, share), transport.controls())
        .class("replay-room");
    main(scene, room).attr("data-turn", "wait").attr("data-replay", "")
}

fn caption(told: &[(Weight, String)]) -> String {
    let line = told.iter().find(|(weight, _)| weight.is_logged() && *weight != Weight::Aside);
    line.map(|(_, text)| text.clone()).unwrap_or_default()
}

/// Keeps the scene at the transport's place. Only a step forward is animated.
fn follow<G: Replayed>(
    scene: &'static Scene<G>,
    reel: Rc<Reel<G>>,
    transport: &'static Transport,
    face_up: RwSignal<bool>,
) {
    let mut last = None;
    effect(move || {
        let (place, face_up) = (transport.place(), face_up.get());
        let frame = &reel.frames[place];
        let frame = if face_up {
            Frame { view: reel.revealed[place].clone(), ..frame.clone() }
        } else {
            frame.clone()
        };
        untrack(|| match last.replace(place) {
            Some(last) if last + 1 == place => scene.show(frame),
            _ => {
                scene.story.clear();
                reel.frames[..=place].iter().for_each(|frame| scene.record(frame));
                scene.frame.set(frame);
            }
        });
    });
}

fn header(
    club: &'static Club,
    source: Source,
    face_up: RwSignal<bool>,
    share: Option<Box<dyn Fn() -> El>>,
) -> El {
    let share_open = RwSignal::new(false);
    let share = share.map_or_else(nothing, |share| {
        group([
            button("Share", move || share_open.set(true)),
            sheet("This deal", share_open, move || el(".history-tab").child(share())),
        ])
    });
    // The History sheet, if that is where this came from, is still open underneath.
    let close = move || {
        focus::move_on();
        club.screening.set(None);
    };
    let controls = [
        switch("All cards", "A", move || face_up.get(), move || face_up.set(!face_up.get())),
        share,
        button("Close", close).attr("aria-keyshortcuts", "Escape"),
    ];
    let heading = if source == Source::Review { "Review" } else { "Replay" };
    el("header.masthead")
        .child(el(".title").child(el("p.eyebrow").text(title(club.game()))).child(el("h1").text(heading)))
        .child(el(".table-controls").children(controls))
}
