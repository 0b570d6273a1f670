//! Bourré in the history and the replayer.

use super::felt::{felt, played_card};
use super::{Scene, header, hints, panels, words};
use crate::engine::bourre::{Bourre, Move, Stance, View};
use crate::engine::{Game, Thought};
use crate::table::Record;
use crate::ui::dom::{El, el, nothing};
use crate::ui::names::{YOU, count};
use crate::ui::replay::Replayed;
use crate::ui::widgets::talk;

impl Replayed for Bourre {
    fn summary(record: &Record<Bourre>) -> String {
        let view = record.end.view(YOU);
        let Some(outcome) = view.outcome() else { return String::new() };
        let own = match view.at(YOU).stance {
            _ if outcome.paid_by(YOU).is_some() => "Bourréd".into(),
            Stance::Staying if outcome.contested => count(view.at(YOU).tricks, "trick"),
            Stance::Staying => "Stayed".into(),
            _ => "Folded".into(),
        };
        let others_split = outcome.winners.len() > 1 && !outcome.winners.contains(&YOU);
        format!(
            "{own} · {}",
            if others_split { "Others split the pot".into() } else { words::result_title(outcome) }
        )
    }

    fn second_opinion(view: View, made: Move) -> Thought<Option<String>> {
        hints::second_opinion(view, made)
    }

    fn replay_room(scene: &'static Scene, header: El, controls: El) -> El {
        el(".room")
            .child(header)
            .child(header::status_bar(scene))
            .child(el(".sidebar.sidebar-left").child(talk(scene.story, nothing())))
            .child(felt(scene, Box::new(move |card| played_card(scene, card))))
            .child(el(".sidebar.sidebar-right").child(controls).child(panels::scoreboard(scene)))
    }
}
