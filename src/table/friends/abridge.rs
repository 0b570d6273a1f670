//! A view may list all of its hand's decisions so far. A frame on the wire leaves out those that the frame
//! before it had, so that a long hand costs no more than its length.

use std::{mem, slice};

use super::News;
use crate::table::{Frame, Hosted, Update};

fn abridge_frame<G: Hosted>(frame: &mut Frame<G>) {
    frame.status.decisions_omitted = G::omit_earlier_decisions(&mut frame.view, frame.event.as_ref());
}

/// Abridges a run of frames that stands alone, and so all but its first.
pub(super) fn abridge_run<G: Hosted>(frames: &mut [Frame<G>]) {
    frames.iter_mut().skip(1).for_each(abridge_frame);
}

pub(super) fn abridge<G: Hosted>(news: &mut News<G>) {
    match news {
        News::Update(Update::Frame(frame)) => abridge_frame(frame),
        News::Update(Update::Opened { frames, .. }) => abridge_run(frames),
        _ => {}
    }
}

/// Makes frames whole again, given the view before them, and leaves the last of their views in its place.
pub(super) fn complete_run<G: Hosted>(frames: &mut [Frame<G>], last_view: &mut Option<G::View>) {
    for frame in frames {
        if let Some(earlier) = last_view {
            G::restore_decisions(&mut frame.view, earlier, mem::take(&mut frame.status.decisions_omitted));
        }
        *last_view = Some(frame.view.clone());
    }
}

/// Makes frames whole again. A page passes all of a table's news through one, in order.
pub struct Unabridger<G: Hosted> {
    last_view: Option<G::View>,
}

impl<G: Hosted> Default for Unabridger<G> {
    fn default() -> Self {
        Unabridger { last_view: None }
    }
}

impl<G: Hosted> Unabridger<G> {
    pub fn complete(&mut self, mut news: News<G>) -> News<G> {
        match &mut news {
            News::Update(Update::Frame(frame)) => complete_run(slice::from_mut(frame), &mut self.last_view),
            News::Update(Update::Opened { frames, .. }) => complete_run(frames, &mut self.last_view),
            _ => {}
        }
        news
    }
}
