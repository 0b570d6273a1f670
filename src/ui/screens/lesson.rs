//! A game's lesson, on the real felt. It takes the table's place, and the table waits in its save.

use leptos::prelude::*;

use super::main_element::Main;
use super::teacher::{TEACHER, TeacherHeader};
use crate::records::lessons;
use crate::table::{Command, Lesson, Script};
use crate::text::Phrase;
use crate::ui::components::{Button, DoubleTapGuard, Focus, Mood, MoveButton, RichText, say};
use crate::ui::session::{GameUi, LessonConnection, Session, Tutor};
use crate::ui::state::{ClubStorage, Overlays};

#[component]
pub fn LessonScreen<G: GameUi>(script: Script<G>, tips: Vec<Phrase>) -> impl IntoView {
    let (overlays, storage, focus): (Overlays, ClubStorage, Focus) =
        (expect_context(), expect_context(), expect_context());
    let lesson = Lesson::new(script);
    let cues = lesson.cues().to_vec();
    let (last_frame, steps) = (cues.len() - 1, tips.len());
    let (connection, opening) = LessonConnection::open(lesson);
    let session = Session::start(connection.clone(), opening);
    let scene = session.scene;
    let cue = Memo::new(move |_| cues[scene.seq() as usize].clone());
    provide_context(Tutor::<G> {
        choice: Signal::derive(move || cue.read().asked_move.clone()),
        notice: Signal::derive(move || cue.read().waits_to_be_read.then(|| t!(guide::lesson_when_ready))),
        holds_moves: Signal::derive(move || cue.read().asked_move.is_none()),
        allows_hints: false.into(),
    });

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
    let (connection, guard) = (StoredValue::new_local(connection), DoubleTapGuard::default());
    let go_back = move || {
        if guard.lets_through() {
            connection.get_value().go_back();
        }
    };
    let tip = Memo::new(move |_| say(tips[cue.read().tip].clone()));
    let heading = move || t!(guide::lesson_heading, step = cue.read().tip + 1, steps);
    let mood = Signal::derive(move || if is_at_end() { Mood::Pleased } else { Mood::Calm });
    let words = view! {
        <div class="pointer" role="status">
            <For each=move || [tip.get()] key=String::clone let:words>
                <p><RichText text=words /></p>
            </For>
        </div>
    };
    let header = view! {
        <TeacherHeader teacher=TEACHER heading=Signal::derive(heading) mood words=words.into_any()>
            <Show when=move || { scene.seq() > 0 }>
                <Button label=t!(guide::lesson_back) keys="Backspace" on_press=go_back />
            </Show>
            <Button label=t!(guide::lesson_leave) keys="Escape" on_press=leave />
        </TeacherHeader>
    };
    let next_button = view! {
        <Show when=move || cue.read().waits_to_be_read>
            <MoveButton
                label=Signal::derive(move || say(if is_at_end() { msg!(guide::lesson_finish) } else { msg!(guide::lesson_next) }))
                keys="N Enter Space"
                primary=true
                advised=Signal::derive(|| Some(true))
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
