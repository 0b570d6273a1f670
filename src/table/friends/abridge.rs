//! A view may list all of its hand's decisions so far. A frame on the wire leaves out those that the frame
//! before it had, so that a long hand costs no more than its length.

use super::News;
use crate::table::{Frame, Hosted, Update};

/// Each frame in a piece of news, with whether it is the first of a run that stands alone.
fn frames_in<G: Hosted>(news: &mut News<G>) -> Vec<(bool, &mut Frame<G>)> {
    fn run<G: Hosted>(frames: &mut [Frame<G>]) -> impl Iterator<Item = (bool, &mut Frame<G>)> {
        frames.iter_mut().enumerate().map(|(place, frame)| (place == 0, frame))
    }
    match news {
        News::Update(Update::Frame(frame)) => vec![(false, frame)],
        News::Update(Update::Opened { frames, .. }) => run(frames).collect(),
        News::Missed(hands) => hands.iter_mut().flat_map(|hand| run(&mut hand.frames)).collect(),
        _ => Vec::new(),
    }
}

pub(super) fn abridge<G: Hosted>(news: &mut News<G>) {
    for (_, frame) in frames_in(news).into_iter().filter(|&(is_first, _)| !is_first) {
        frame.status.decisions_omitted = G::omit_earlier_decisions(&mut frame.view, frame.event.as_ref());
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
        // Past hands come between the frames of the one in play, and must not break their run.
        let mut of_past_hands = None;
        let last_view =
            if matches!(news, News::Missed(_)) { &mut of_past_hands } else { &mut self.last_view };
        for (_, frame) in frames_in(&mut news) {
            if let Some(earlier) = last_view {
                let omitted = std::mem::take(&mut frame.status.decisions_omitted);
                G::restore_decisions(&mut frame.view, earlier, omitted);
            }
            *last_view = Some(frame.view.clone());
        }
        news
    }
}
