//! A game's lesson, on the real felt. It takes the table's place, and the table waits in its save.

use leptos::prelude::*;

use super::main_element::Main;
use crate::records::lessons;
use crate::table::{Character, Command, Face, Lesson, Script};
use crate::text::Phrase;
use crate::ui::components::{Button, Focus, Mood, MoveButton, Portrait, RichText, say};
use crate::ui::session::{AskedMove, GameUi, LessonConnection, Session};
use crate::ui::state::{ClubStorage, Overlays};

/// She has no seat in either lesson.
pub const TEACHER: Character = Character::TanteRose;

#[component]
pub fn LessonScreen<G: GameUi>(script: Script<G>, tips: Vec<Phrase>) -> impl IntoView {
    let (overlays, storage, focus): (Overlays, ClubStorage, Focus) =
        (expect_context(), expect_context(), expect_context());
    let lesson = Lesson::new(script);
    let cues = lesson.cues().to_vec();
    let (last_frame, steps) = (cues.len() - 1, cues.last().map_or(0, |cue| cue.step));
    let (connection, opening) = LessonConnection::open(lesson);
    let session = Session::start(connection, opening);
    let scene = session.scene;
    let cue = Memo::new(move |_| cues[scene.seq() as usize].clone());
    provide_context(AskedMove::<G>(Signal::derive(move || cue.read().asked_move.clone())));

    let is_at_end = move || scene.seq() as usize == last_frame;
    let leave = move || {
        focus.move_on();
        overlays.back_to_table();
    };
    let go_on = move || {
        if is_at_end() {
            storage.warn_if_failed(lessons::mark_finished(&mut storage.get(), G::ID));
            leave();
        } else {
            session.send(Command::Skip);
        }
    };
    let tip = Memo::new(move |_| say(tips[cue.read().tip].clone()));
    let heading = move || t!(guide::lesson_heading, step = cue.read().step, steps);
    let header = view! { <LessonHeader heading=Signal::derive(heading) tip is_at_end=Signal::derive(is_at_end) on_leave=leave /> };
    let next_button = view! {
        <Show when=move || cue.read().waits_to_be_read>
            <MoveButton
                label=say(if untrack(is_at_end) { msg!(guide::lesson_finish) } else { msg!(guide::lesson_next) })
                keys="N Enter Space"
                primary=true
                enabled=Signal::derive(move || session.may_act())
                on_press=go_on
            />
        </Show>
    };
    view! {
        <Main scene>
            <div class="lesson" data-spotlight=move || cue.read().spotlight>
                {G::lesson_room(session, header.into_any(), next_button.into_any())}
            </div>
        </Main>
    }
}

#[component]
fn LessonHeader(
    heading: Signal<String>,
    tip: Memo<String>,
    is_at_end: Signal<bool>,
    #[prop(into)] on_leave: Callback<()>,
) -> impl IntoView {
    let mood = Signal::derive(move || if is_at_end.get() { Mood::Pleased } else { Mood::Calm });
    view! {
        <header class="lesson-head">
            <Portrait face=Some(Face::Regular(TEACHER)) mood />
            <h1 class="eyebrow">{heading}</h1>
            <div class="pointer" role="status">
                <For each=move || [tip.get()] key=String::clone let:words>
                    <p><RichText text=words /></p>
                </For>
            </div>
            <Button label=t!(guide::lesson_leave) keys="Escape" on_press=on_leave />
        </header>
    }
}
