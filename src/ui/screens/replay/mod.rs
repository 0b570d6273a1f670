//! A past hand on the real felt. It takes the table's place, and the table waits in its save.

mod transport;

use std::marker::PhantomData;
use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use self::transport::{Step, Transport, TransportPanel};
use super::history::Proof;
use super::main_element::Main;
use crate::engine::Input;
use crate::platform::clock::in_slices;
use crate::records::phh::Units;
use crate::records::{Record, Replay, SeenHand, is_seen_hand};
use crate::table::{Frame, GameId};
use crate::text::history::{HistoryText, ReplayText};
use crate::text::{ClubText, LineKind};
use crate::ui::components::{Button, Focus, Sheet, Switch, on_window, say, use_text};
use crate::ui::games::Replayable;
use crate::ui::session::Scene;
use crate::ui::state::{Overlays, ReplaySource};

/// Replays the hand that is asked for, if it is one of the player's own.
#[component]
pub fn RecordReplay<G: Replayable>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let source = expect_context::<Overlays>().replay.get_untracked()?;
    let (ReplaySource::History(text) | ReplaySource::Review(text)) = &source else { return None };
    if is_seen_hand(text) {
        let replay = SeenHand::<G>::read(text).ok()?.replay();
        return Some(view! { <Replayer replay /> }.into_any());
    }
    let record = Record::<G>::read(text).ok()?;
    let is_review = matches!(source, ReplaySource::Review(_));
    Some(view! { <Replayer replay=record.replay() record is_review /> }.into_any())
}

#[component]
pub fn Replayer<G: Replayable>(
    replay: Replay<G>,
    /// The player's own hand has a record, which the coach looks over and which can be shared.
    #[prop(optional)]
    record: Option<Record<G>>,
    #[prop(optional)] units: Units,
    /// Whether to open at the coach's first tip.
    #[prop(optional)]
    is_review: bool,
) -> impl IntoView {
    let scene = Scene::provide(replay.frames[0].clone(), replay.seating.clone(), units);
    on_window(ev::pointerup, move |_| {
        scene.skip_moment();
    });
    let step = |frame: &Frame<G>| {
        let lines = scene.say(|text, _| G::narrate(text, frame));
        let caption = lines.into_iter().find(|line| line.kind.is_logged() && line.kind != LineKind::Aside);
        Step { caption: caption.map(|line| line.text), hold: G::hold(frame), tip: None }
    };
    let transport = Transport::start(replay.frames.iter().map(step).collect(), is_review);
    let face_up = (!replay.revealed.is_empty()).then(|| RwSignal::new(record.is_none()));
    let replay = Rc::new(replay);
    follow(scene, replay.clone(), transport, face_up);
    if let Some(record) = &record {
        review(replay, record.inputs.clone(), transport);
    }
    let share = record.map(|record| ViewFn::from(move || view! { <Proof record=record.clone() /> }));
    view! {
        <Main scene is_replay=true>
            {G::replay_room(
                view! { <ReplayHeader game=G::ID is_review face_up share /> }.into_any(),
                view! { <TransportPanel transport /> }.into_any(),
            )}
        </Main>
    }
}

/// Keeps the scene at the transport's place. Only a step forward is animated.
fn follow<G: Replayable>(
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
            scene.clear_story();
            replay.frames[..=place].iter().for_each(|frame| scene.log(frame));
            scene.set_frame(frame);
        });
        place
    });
}

/// Has the coach look at each of the player's decisions, from the view that they had then.
fn review<G: Replayable>(replay: Rc<Replay<G>>, inputs: Vec<Input<G::Move>>, transport: Transport) {
    let text = use_text();
    spawn_local_scoped_with_cancellation(in_slices(async move {
        for (place, (input, Frame { view, .. })) in inputs.iter().zip(&replay.frames).enumerate() {
            if let Input::Move(seat, made) = input
                && replay.seating.is_viewer(*seat)
                && G::can_advise(view)
                && let Some(advice) = G::advise(view.clone(), &replay.seating.roster).await
            {
                transport
                    .set_tip(place, G::second_opinion(text.at_table(&replay.seating), view, &advice, made));
            }
        }
        untrack(|| transport.finish_review());
    }));
}

#[component]
fn ReplayHeader(
    game: GameId,
    is_review: bool,
    /// There is no such switch for a hand whose other cards are not known.
    face_up: Option<RwSignal<bool>>,
    share: Option<ViewFn>,
) -> impl IntoView {
    let (overlays, focus, share_open) =
        (expect_context::<Overlays>(), expect_context::<Focus>(), RwSignal::new(false));
    let share = share.map(|proof| {
        view! {
            <Button label=say(ReplayText::Share) on_press=move || share_open.set(true) />
            <Sheet title=say(HistoryText::ThisDeal) open=share_open on_close=move || share_open.set(false)>
                <div class="history-tab">{proof.run()}</div>
            </Sheet>
        }
    });
    // The History sheet, if that is where this came from, opens again with the table.
    let close = move || {
        focus.move_on();
        overlays.replay.set(None);
    };
    view! {
        <header class="masthead">
            <div class="title">
                <p class="eyebrow">{say(ClubText::Title(game))}</p>
                <h1>{if is_review { say(ClubText::Review) } else { say(ReplayText::Replay) }}</h1>
            </div>
            <div class="table-controls">
                {face_up.map(|face_up| view! { <Switch label=say(ReplayText::AllCards) keys="A" checked=face_up on_toggle=move || face_up.set(!face_up.get()) /> })}
                {share}
                <Button label=say(ClubText::Close) keys="Escape" on_press=close />
            </div>
        </header>
    }
}
