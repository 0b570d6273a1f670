//! Moving through a replay, and the coach's marks on it.

use std::rc::Rc;

use leptos::prelude::*;

use crate::ui::club::Club;
use crate::ui::dom::{El, effect, el, handle, rows};
use crate::ui::errand::after;
use crate::ui::names::count;
use crate::ui::widgets::{MoveButton, value_of};

/// The least that a frame with something to read stays on show while the replay plays itself.
const READING_MILLIS: u32 = 900;

pub struct Transport {
    place: RwSignal<u32>,
    playing: RwSignal<bool>,
    /// By frame: what happened, and what the coach says of the decision that follows. Either may be empty.
    captions: RwSignal<Vec<String>>,
    marks: RwSignal<Vec<String>>,
    /// Shown at the first frame.
    verdict: RwSignal<String>,
    reviewing: bool,
}

impl Transport {
    pub fn new(
        club: &'static Club,
        captions: Vec<String>,
        holds: Vec<u32>,
        reviewing: bool,
    ) -> &'static Transport {
        let transport = handle(Transport {
            place: RwSignal::default(),
            playing: RwSignal::new(!reviewing && !club.is_still()),
            marks: RwSignal::new(vec![String::new(); captions.len()]),
            captions: RwSignal::new(captions),
            verdict: RwSignal::new(if reviewing { "The coach is looking it over…" } else { "" }.into()),
            reviewing,
        });
        let mut timer = None;
        effect(move || {
            let place = transport.place();
            let reading = if transport.captions.read()[place].is_empty() { 0 } else { READING_MILLIS };
            let millis = club.speed().scale(holds[place].max(reading)).max(150);
            let step = move || {
                transport.place.set(place as u32 + 1);
                transport.playing.set(place + 1 < transport.last());
            };
            let due = transport.playing.get() && place < transport.last() && !club.is_paused();
            drop(std::mem::replace(&mut timer, due.then(|| after(millis, Box::new(step)))));
        });
        transport
    }

    pub fn place(&'static self) -> usize {
        self.place.get() as usize
    }

    fn last(&'static self) -> usize {
        self.captions.read().len() - 1
    }

    fn go_to(&'static self, place: usize) {
        self.playing.set(false);
        self.place.set(place.min(self.last()) as u32);
    }

    pub fn mark(&'static self, place: usize, opinion: Option<String>) {
        self.marks.write()[place] = opinion.unwrap_or_default();
    }

    fn marked(&'static self) -> Vec<u32> {
        (0..)
            .zip(self.marks.read().iter())
            .filter(|(_, mark)| !mark.is_empty())
            .map(|(place, _)| place)
            .collect()
    }

    pub fn finish_review(&'static self) {
        self.verdict.set(match self.marked().len() {
            0 => "The coach would have played this hand as you did.".into(),
            marks => format!("The coach differs on {}.", count(marks, "decision")),
        });
        if self.reviewing && self.place() == 0 {
            self.go_to_next_mark();
        }
    }

    fn go_to_next_mark(&'static self) {
        let marked = self.marked();
        if let Some(&place) = marked.iter().find(|&&place| place > self.place.get()).or(marked.first()) {
            self.go_to(place as usize);
        }
    }

    fn caption(&'static self) -> String {
        let (place, captions) = (self.place(), self.captions.read());
        let latest = captions[..=place].iter().rfind(|caption| !caption.is_empty());
        match &self.marks.read()[place] {
            mark if !mark.is_empty() => mark.clone(),
            _ if place == 0 && !self.verdict.read().is_empty() => self.verdict.get(),
            _ => latest.cloned().unwrap_or_default(),
        }
    }

    pub fn controls(&'static self) -> El {
        let control = |keys: &'static str,
                       primary: bool,
                       enabled: fn(&'static Transport) -> bool,
                       press: fn(&'static Transport)| {
            MoveButton { hook: "", keys, primary }
                .draw(Rc::new(move || enabled(self)), Box::new(move || press(self)))
        };
        let play = |this: &'static Transport| {
            let playing = this.playing.get();
            this.go_to(if this.place() == this.last() { 0 } else { this.place() });
            this.playing.set(!playing);
        };
        let buttons = [
            control("ArrowLeft", false, |this| this.place() > 0, |this| this.go_to(this.place() - 1))
                .text("Back"),
            control("P", false, |_| true, play)
                .says(move || if self.playing.get() { "Pause" } else { "Play" }.into()),
            control(
                "ArrowRight",
                true,
                |this| this.place() < this.last(),
                |this| this.go_to(this.place() + 1),
            )
            .text("Forward"),
            control("C", false, |this| !this.marked().is_empty(), Transport::go_to_next_mark)
                .text("Next tip")
                .flag("hidden", move || self.verdict.read().is_empty()),
        ];
        let slider = el("input[type=range][min=0][aria-label=Step of the hand]")
            .attr("max", &self.last().to_string())
            .bind_value(move || self.place().to_string())
            .on("input", move |input| self.go_to(value_of(&input).parse().unwrap_or(0)));
        let mark = move |place: u32| {
            el("span.mark").style("--at", &format!("calc({place} / {})", self.last().max(1)))
        };
        el("section.panel.transport[aria-label=Replay]")
            .child(
                el("p.prompt[tabindex=-1][data-focus-rest][role=status]")
                    .class_while("hinted", move || !self.marks.read()[self.place()].is_empty())
                    .says_with_icons(move || self.caption()),
            )
            .child(el(".timeline").child(slider).child(rows(move || self.marked(), mark)))
            .child(el(".steps").children(buttons))
    }
}
