//! What a session does with its connection's news, besides playing it back.

use leptos::prelude::*;

use super::{Interruption, Session};
use crate::table::{PlaybackInput, Seating, Update};
use crate::ui::session::GameUi;
use crate::ui::session::connection::ConnectionEvent;

impl<G: GameUi> Session<G> {
    pub(super) fn receive(self, event: ConnectionEvent<G>) {
        match event {
            ConnectionEvent::Update(update) => self.update(update),
            ConnectionEvent::UnreadableSave { error, save } => {
                let reason = self.scene.say(|_| error);
                self.interruption.set(Some(Interruption::UnreadableSave { reason, save }));
            }
            ConnectionEvent::NotStored(error) => self.inner.read_value().storage.warn_if_failed(Err(error)),
            ConnectionEvent::TakenOver(by) => self.interruption.set(Some(Interruption::TakenOver(by))),
        }
    }

    fn update(self, update: Update<G>) {
        match &update {
            Update::Opened { seating, options, .. } => {
                self.follow_seating(seating);
                self.scene.clear_announcements();
                self.inner.write_value().options = options.clone();
            }
            Update::Seating(seating) => self.follow_seating(seating),
            Update::HandFinished(hand) => self.results().add(hand.clone()),
            Update::HandAbandoned { id, tally } => self.results().add_abandoned(id, tally),
            Update::Rejected(rejection) => self.scene.remark(rejection.clone()),
            Update::Frame(_) | Update::Skipped(_) | Update::HintNoted => {}
        }
        let latest = match &update {
            Update::Frame(frame) => Some(frame),
            Update::Opened { frames, .. } | Update::Skipped(frames) => frames.last(),
            _ => None,
        };
        if let Some(winnings) = latest.and_then(|frame| frame.status.final_winnings.as_ref()) {
            self.results().add_final_winnings(winnings);
        }
        let remark = match &update {
            Update::Skipped(frames) => G::remark_on_skipped(frames),
            _ => None,
        };
        self.feed(PlaybackInput::Update(update));
        // A toast would last only until the next frame's.
        if let Some(remark) = remark {
            let mut inner = self.inner.write_value();
            inner.skip_notice = self.scene.say(|_| remark);
            inner.notices.add(inner.skip_notice.clone());
        }
    }

    fn follow_seating(self, seating: &Seating) {
        if !self.inner.read_value().keeps_seating {
            self.scene.set_seating(seating.clone());
        }
    }
}
