//! A past hand on the real felt. It takes the table's place, and the table waits in its save.

mod decision;
mod retry;
mod transport;

use std::marker::PhantomData;
use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

pub use self::decision::Decision;
use self::decision::{DecisionSheet, Judgements, StudyButton};
pub use self::retry::{RetryPending, RetryScreen};
use self::transport::{Step, Transport, TransportPanel};
use super::history::Proof;
use super::main_element::Main;
use crate::engine::Task;
use crate::platform::clock::in_slices;
use crate::records::hand_files::Units;
use crate::records::library::StoredHand;
use crate::records::{Record, Replay, SeenHand, is_seen_hand};
use crate::table::{Frame, Judgement};
use crate::text::{self, CoachText, LineKind};
use crate::ui::components::{Button, Focus, Sheet, Switch, on_window, say, use_text};
use crate::ui::session::{GameUi, Scene, narrate};
use crate::ui::state::{Opening, Overlays, ReplaySource};

/// The coach's work on each of a hand's decisions, with the place of its frame.
type Review<G> = Vec<(usize, Task<Option<Judgement<G>>>)>;

/// Replays the hand that is asked for, if it is one of the player's own.
#[component]
pub fn RecordReplay<G: GameUi + CoachText>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let ReplaySource { hand: StoredHand::Own(text), opening, .. } =
        expect_context::<Overlays>().replay.get_untracked()?
    else {
        return None;
    };
    let source = say(text::club::title(G::ID));
    if is_seen_hand(&text) {
        let replay = SeenHand::<G>::read(&text).ok()?.replay();
        return Some(view! { <Replayer judgements=Some(replay.judgements()) replay source /> }.into_any());
    }
    let record = Record::<G>::read(&text).ok()?;
    if let Opening::Retry(place) = opening {
        return Some(
            view! { <RetryScreen scenario=Some(record.retry(place).into()) net_then=record.report().net /> }
                .into_any(),
        );
    }
    let replay = record.replay();
    let button = view! { <ShareButton record /> }.into_any();
    Some(
        view! { <Replayer judgements=Some(replay.judgements()) replay source button can_retry=true /> }
            .into_any(),
    )
}

#[component]
pub fn Replayer<G: GameUi + CoachText>(
    replay: Replay<G>,
    /// A hand that is watched from nobody's seat has none.
    judgements: Option<Review<G>>,
    /// Where the hand is from.
    source: String,
    #[prop(optional)] units: Units,
    /// What is said after the hand's last step.
    #[prop(optional)]
    afterword: String,
    /// One more button for the header.
    #[prop(optional)]
    button: Option<AnyView>,
    #[prop(optional)] can_retry: bool,
) -> impl IntoView {
    let asked = expect_context::<Overlays>().replay.get_untracked().filter(|_| judgements.is_some());
    let opening = asked.map_or(Opening::Start, |source| source.opening);
    let scene = Scene::provide(replay.frames[0].clone(), replay.seating.clone(), units);
    on_window(ev::pointerup, move |_| {
        scene.skip_moment();
    });
    let step = |frame: &Frame<G>| {
        let lines = scene.with_text(|text, _| narrate(text, frame));
        let caption = lines.into_iter().find(|line| line.kind.is_logged() && line.kind != LineKind::Aside);
        Step { caption: caption.map(|line| line.text), hold: G::hold(frame), tip: None }
    };
    let transport = Transport::start(replay.frames.iter().map(step).collect(), opening, afterword);
    let face_up = (!replay.revealed.is_empty()).then(|| RwSignal::new(replay.seating.viewer.is_none()));
    let (hints, replay) = (replay.hints.clone(), Rc::new(replay));
    follow(scene, replay.clone(), transport, face_up);
    let (judgements, is_open) =
        (judgements.map(|tasks| review(replay, units, tasks, transport)), RwSignal::new(false));
    let study =
        judgements.map(|judgements| view! { <StudyButton transport judgements is_open /> }.into_any());
    let title = if opening == Opening::Start { t!(history::replay) } else { t!(club::review) };
    view! {
        <Main scene is_replay=true>
            {G::replay_room(
                view! { <ReplayHeader source title face_up button /> }.into_any(),
                view! { <TransportPanel transport study terms=G::glossary /> }.into_any(),
            )}
            {judgements.map(|judgements| view! { <DecisionSheet scene transport judgements hints is_open can_retry /> })}
        </Main>
    }
}

/// Keeps the scene at the transport's place. Only a step forward is animated.
fn follow<G: GameUi + CoachText>(
    scene: Scene<G>,
    replay: Rc<Replay<G>>,
    transport: Transport,
    face_up: Option<RwSignal<bool>>,
) {
    Effect::new(move |last: Option<usize>| {
        let place = transport.place();
        let mut frame = replay.frames[place].clone();
        if face_up.is_some_and(|face_up| face_up.get()) {
            frame.view = replay.revealed[place].clone();
        }
        untrack(|| {
            if last.is_some_and(|last| last + 1 == place) {
                return scene.show(frame);
            }
            scene.clear_announcements();
            replay.frames[..=place].iter().for_each(|frame| scene.log(frame));
            scene.set_frame(frame);
        });
        place
    });
}

/// Has the coach look at each of the player's decisions, and returns its judgements as they come.
fn review<G: GameUi + CoachText>(
    replay: Rc<Replay<G>>,
    units: Units,
    tasks: Review<G>,
    transport: Transport,
) -> Judgements<G> {
    let (text, judgements) = (use_text().in_units(units), Judgements::<G>::default());
    spawn_local_scoped_with_cancellation(in_slices(async move {
        for (place, task) in tasks {
            let Some(judgement) = task.await else { continue };
            let (text, view) = (text.at_table(&replay.seating), &replay.frames[place].view);
            transport.set_tip(
                place,
                judgement
                    .habit
                    .map(|_| text.say(G::second_opinion(view, &judgement.advice, &judgement.made))),
            );
            judgements.write().push((place, judgement));
        }
        untrack(|| transport.finish_review());
    }));
    judgements
}

#[component]
fn ShareButton<G: GameUi + CoachText>(record: Record<G>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label=t!(history::share) on_press=move || is_open.set(true) />
        <Sheet title=t!(history::this_deal) open=is_open on_close=move || is_open.set(false)>
            <div class="history-tab"><Proof record=record.clone() /></div>
        </Sheet>
    }
}

#[component]
fn ReplayHeader(
    source: String,
    title: String,
    /// There is no such switch for a hand whose other cards are not known.
    face_up: Option<RwSignal<bool>>,
    button: Option<AnyView>,
) -> impl IntoView {
    let (overlays, focus) = (expect_context::<Overlays>(), expect_context::<Focus>());
    // The History sheet, if that is where this came from, opens again with the table.
    let close = move || {
        focus.move_on();
        overlays.replay.set(None);
    };
    view! {
        <header class="masthead">
            <div class="title">
                <p class="eyebrow" title=source.clone()>{source.clone()}</p>
                <h1>{title}</h1>
            </div>
            <div class="table-controls">
                {face_up.map(|face_up| view! { <Switch label=t!(history::all_cards) keys="A" checked=face_up on_toggle=move || face_up.set(!face_up.get()) /> })}
                {button}
                <Button label=t!(club::close) keys="Escape" on_press=close />
            </div>
        </header>
    }
}
