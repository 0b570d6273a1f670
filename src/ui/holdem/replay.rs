//! Hold'em in the history and the replayer.

use super::{Scene, felt, hints};
use crate::engine::holdem::{Holdem, Move, Status, View};
use crate::engine::{Game, Thought};
use crate::platform::files;
use crate::table::{Record, Reel, phh};
use crate::ui::dom::{El, el, nothing};
use crate::ui::history::library;
use crate::ui::names::{YOU, labels, name, seat_guests};
use crate::ui::replay::Replayed;
use crate::ui::widgets::{button, talk};

impl Replayed for Holdem {
    fn summary(record: &Record<Holdem>) -> String {
        let view = record.end.view(YOU);
        let (at, won) = (view.at(YOU), !view.won_by(YOU).is_zero());
        let ending =
            match view.value_of(YOU).filter(|_| view.awards.iter().any(|award| award.value.is_some())) {
                _ if at.status == Status::Folded => "Folded".into(),
                Some(value) => format!("{}: {}", if won { "Won" } else { "Lost" }, value.name()),
                None => "Won with no showdown".into(),
            };
        format!("{} · {ending}", at.holding.cards().map(|cards| labels(&cards)).unwrap_or_default())
    }

    fn second_opinion(view: View, made: Move) -> Thought<Option<String>> {
        hints::second_opinion(view, made)
    }

    fn replay_room(scene: &'static Scene, header: El, controls: El) -> El {
        library::accept_files(scene.club);
        let log = el(".sidebar.sidebar-left").child(talk(scene.story, nothing()));
        el(".room.holdem-room").children([header, felt::felt(scene), controls, log])
    }

    fn reel_from_file(text: &str) -> Option<Reel<Holdem>> {
        let replay = phh::replay_section(&phh::split(text).next()?).ok()?;
        let reel = replay.reel().ok()?;
        seat_guests(replay.names, replay.units);
        Some(reel)
    }

    fn exports(record: &Record<Holdem>) -> El {
        let (file, text) =
            (format!("bayou-club-hand-{}.phh", record.end.hand_number()), phh::export(record, &name));
        button("Export as .phh", move || drop(files::download(&file, &text)))
    }
}
