//! Deal, Restart, the game's length and Autoplay.

use leptos::prelude::*;

use crate::engine::war::{Length, Move, View, War};
use crate::table::{Command, Hosted};
use crate::text;
use crate::ui::components::{Answer, Button, Dropdown, Focus, MoveButton, Question, Switch, say};
use crate::ui::session::Session;

/// Starts a new game, and asks first if one is under way.
#[derive(Clone, Copy)]
pub struct Restarter {
    session: Session<War>,
    focus: Focus,
    /// The length of the new game that the player is being asked about.
    asking: RwSignal<Option<Length>>,
}

impl Restarter {
    pub fn new(session: Session<War>) -> Restarter {
        Restarter { session, focus: expect_context(), asking: RwSignal::new(None) }
    }

    /// The length of the game being asked about, or else of this one.
    fn length(self) -> Length {
        self.asking.get().unwrap_or_else(|| self.session.scene.with_view(|view| view.length))
    }

    fn ask_or_restart(self, length: Length) {
        if self.session.has_play() { self.asking.set(Some(length)) } else { self.restart(length) }
    }

    fn restart(self, length: Length) {
        let session = self.session;
        self.asking.set(None);
        self.focus.move_on();
        session.set_autoplay(None);
        // A restart is allowed at any point, and its shuffle is not worth a wait.
        session.send(Command::Move { seq: session.scene.seq(), choice: Move::Restart(length) });
        session.send(Command::Skip);
    }
}

#[component]
pub fn DealButton(restarter: Restarter) -> impl IntoView {
    let session = restarter.session;
    let enabled = Signal::derive(move || session.may_act());
    // Play again takes neither the focus nor Space, so that dealing on by habit cannot skip the result.
    let play_again = move || {
        let on_press = move || restarter.restart(restarter.length());
        view! { <MoveButton label=t!(war::play_again) keys="P" enabled on_press /> }
    };
    view! {
        <div class="war-deal">
            <Show when=move || session.shared.is_some() || !session.scene.with_view(View::is_over) fallback=play_again>
                <MoveButton
                    label=t!(war::deal)
                    hook=Some("deal")
                    keys="Space Enter"
                    primary=true
                    enabled
                    on_press=move || session.make_move(Move::Flip)
                />
            </Show>
        </div>
    }
}

#[component]
pub fn RestartButton(restarter: Restarter) -> impl IntoView {
    let restart = move || {
        if restarter.session.has_play() || !restarter.session.is_guarded() {
            restarter.ask_or_restart(restarter.length());
        }
    };
    view! { <Button label=t!(war::restart) class="restart" keys="R" on_press=restart /> }
}

#[component]
pub fn Options(restarter: Restarter, is_playing: bool) -> impl IntoView {
    let session = restarter.session;
    let toggle =
        move || session.set_autoplay(if session.is_autoplaying() { None } else { Some(War::dealing_move) });
    let first = match session.shared {
        Some(table) => (table.actions)(),
        None => view! { <LengthField length=Signal::derive(move || restarter.length()) on_change=move |length: Length| restarter.ask_or_restart(length) /> }.into_any(),
    };
    view! {
        <div class="war-options">
            {first}
            {is_playing.then(|| view! { <Switch label=t!(war::autoplay) keys="A" checked=Signal::derive(move || session.is_autoplaying()) on_toggle=toggle /> })}
        </div>
    }
}

#[component]
pub fn LengthField(
    #[prop(into)] length: Signal<Length>,
    #[prop(into)] on_change: Callback<(Length,)>,
) -> impl IntoView {
    let lengths = [Length::Classic, Length::Quick].map(|length| (length.slug().into(), say(length)));
    view! {
        <Dropdown
            label=t!(war::length)
            options=lengths.to_vec()
            value=Signal::derive(move || length.get().slug().to_owned())
            on_change=move |slug: String| on_change.run((Length::from_slug(&slug).unwrap_or_default(),))
        />
    }
}

#[component]
pub fn RestartQuestion() -> impl IntoView {
    let restarter = expect_context::<Restarter>();
    view! {
        <ShowLet some=move || restarter.asking.get() let:length>
            <Question
                title=t!(war::restart_title)
                text=say(text::war::restart_warning(length))
                safe=Answer::new(t!(club::keep_playing), move || restarter.asking.set(None))
                other=Answer::new(t!(war::restart_game), move || restarter.restart(length))
            />
        </ShowLet>
    }
}
