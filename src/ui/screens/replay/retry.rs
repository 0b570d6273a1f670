//! A past decision, asked again. Once it is answered, the hand can be played on against the computer.

use leptos::prelude::*;

use crate::records::drills::Scenario;
use crate::table::GameId;
use crate::text::{self, CoachText};
use crate::ui::components::{Button, Focus, MoveButton, Notices, say};
use crate::ui::screens::page::Page;
use crate::ui::screens::quiz::{Quiz, QuizScreen};
use crate::ui::session::GameUi;
use crate::ui::state::{Opening, Overlays};

/// The ways out of a second try.
#[derive(Clone, Copy)]
struct Exits {
    overlays: Overlays,
    focus: Focus,
}

impl Exits {
    fn new() -> Exits {
        Exits { overlays: expect_context(), focus: expect_context() }
    }

    fn reopen(self, opening: fn(usize) -> Opening) {
        self.focus.move_on();
        self.overlays.replay.update(|source| {
            if let Some(source) = source
                && let Opening::Retry(place) = source.opening
            {
                source.opening = opening(place);
            }
        });
    }

    fn go_back(self) {
        if self.overlays.replay.read_untracked().as_ref().is_some_and(|source| source.is_from_review) {
            self.reopen(Opening::Decision);
        } else {
            self.focus.move_on();
            self.overlays.replay.set(None);
        }
    }
}

/// Stands in for a second try whose hidden cards are still being guessed.
#[component]
pub fn RetryPending(game: GameId) -> impl IntoView {
    let exits = Exits::new();
    view! {
        <Page screen="drills" eyebrow=say(game) title=t!(review::retry)>
            <p class="looking" role="status">{t!(club::one_moment)}</p>
            <Button label=t!(review::back_to_review) keys="Escape" on_press=move || exits.go_back() />
        </Page>
    }
}

#[component]
pub fn RetryScreen<G: GameUi + CoachText>(
    scenario: Option<Scenario<G>>,
    /// What the player won or lost in the hand as it was played.
    net_then: i64,
) -> impl IntoView {
    let exits = Exits::new();
    let (go_back, start_over) = (move || exits.go_back(), move || exits.reopen(Opening::Retry));
    let opened = scenario.and_then(|it| Some((it.retry.seat, it.retry.net_before, Quiz::start(it)?)));
    let Some((seat, net_before, quiz)) = opened else {
        expect_context::<Notices>().add(t!(review::cannot_retry));
        Effect::new(move |_| go_back());
        return None;
    };
    let session = quiz.session;
    // "Finish" is the only thing that can interrupt this table.
    Effect::new(move |_| session.interruption.read().is_some().then(go_back));
    let afterword = Signal::derive(move || {
        let net =
            session.scene.with_status(|status| status.final_winnings.as_ref()?.get(seat.index()).copied())?;
        Some(session.scene.say(|_| text::review::retry_result(G::ID, net - net_before, net_then)))
    });
    let links = view! {
        <Button label=t!(review::start_over) keys="O" on_press=start_over />
        <Button label=t!(review::back_to_review) keys="Escape" on_press=go_back />
    };
    let onward = move || {
        let enabled = Signal::derive(move || !session.is_guarded());
        view! { <MoveButton label=t!(review::play_on) keys="N Enter Space" primary=true enabled on_press=move || quiz.play_on() /> }
    };
    let preface = Some(t!(review::retry_question));
    Some(
        view! { <QuizScreen quiz heading=t!(review::retry) preface afterword links=links.into_any() onward /> },
    )
}
