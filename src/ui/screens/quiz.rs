//! One decision on the felt, with its answer hidden until the player has moved. A drill and a second try are each one.

use leptos::either::Either;
use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use super::main_element::Main;
use super::replay::Decision;
use super::teacher::{DRILL_SETTER, TeacherHeader};
use crate::platform::clock::in_slices;
use crate::platform::entropy;
use crate::records::drills::Scenario;
use crate::table::{Command, Judgement, Roster, Table, Verdict};
use crate::text::{self, CoachText};
use crate::ui::components::{Mood, MoveButton, RichText, Sheet, say};
use crate::ui::session::{GameUi, HeldConnection, Session, ShownAdvice, Tutor};

/// A story of more letters than this gets a taller header, where the screen has the height.
const SHORT_STORY: usize = 160;

pub struct Quiz<G: GameUi + CoachText> {
    pub session: Session<G>,
    /// What the player saw at the decision.
    pub view: StoredValue<G::View>,
    pub judgement: RwSignal<Option<Judgement<G>>>,
    is_held: RwSignal<bool>,
}

impl<G: GameUi + CoachText> Clone for Quiz<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: GameUi + CoachText> Copy for Quiz<G> {}

impl<G: GameUi + CoachText> Quiz<G> {
    /// Sets the question, unless the hand cannot be played up to it.
    pub fn start(Scenario { retry, units, players }: Scenario<G>) -> Option<Quiz<G>> {
        let view = StoredValue::new(retry.view().filter(G::can_advise)?);
        let (first_move, is_held) = (RwSignal::new(None), RwSignal::new(true));
        let (connection, opening) =
            HeldConnection::open(Table::retry(retry, entropy())?, first_move, is_held.into());
        let session = Session::start_as(connection, opening, units, players);
        let (scene, judgement) = (session.scene, RwSignal::new(None::<Judgement<G>>));
        let advice = scene.per_frame();
        let holds_moves = Signal::derive(move || is_held.get() && first_move.read().is_some());
        let reason = move || match &*judgement.read() {
            Some(it) => scene.say(|_| G::hint_after(&view.read_value(), &it.advice, &it.made)),
            None => scene.say(|_| msg!(club::one_moment)),
        };
        provide_context(ShownAdvice::<G>(advice));
        provide_context(Tutor::<G> {
            choice: Signal::default(),
            notice: Signal::derive(move || holds_moves.get().then(reason)),
            holds_moves,
            allows_hints: Signal::derive(move || !is_held.get()),
        });
        Effect::new(move || {
            let Some(made) = first_move.get() else { return };
            spawn_local_scoped_with_cancellation(async move {
                let judged = in_slices(G::judge(view.get_value(), made, &Roster::default())).await;
                advice.set(judged.as_ref().map(|it| it.advice.clone()));
                if let Some(it) = &judged {
                    untrack(|| scene.speak(|_, view| G::hint_after(view, &it.advice, &it.made)));
                }
                judgement.set(judged);
            });
        });
        Some(Quiz { session, view, judgement, is_held })
    }

    pub fn verdict(self) -> Option<Verdict> {
        self.judgement.read().as_ref().map(Judgement::verdict)
    }

    /// Whether the answer is on show, and the table is as it was.
    pub fn is_answered(self) -> bool {
        self.is_held.get() && self.judgement.read().is_some()
    }

    /// Gives the table the move that was made, so that the hand goes on.
    pub fn play_on(self) {
        if let Some(Judgement { made, .. }) = self.judgement.get_untracked() {
            self.is_held.set(false);
            self.session.send(Command::Move { seq: untrack(|| self.session.scene.seq()), choice: made });
        }
    }
}

#[component]
pub fn QuizScreen<G: GameUi + CoachText>(
    quiz: Quiz<G>,
    heading: String,
    /// What is said before the story of the hand.
    preface: Option<String>,
    /// What is said after the verdict.
    #[prop(optional, into)]
    afterword: Signal<Option<String>>,
    /// The header's buttons.
    links: AnyView,
    /// The button that leads on from the answer.
    #[prop(into)]
    onward: ViewFn,
    #[prop(optional)] is_drill: bool,
) -> impl IntoView {
    let (Quiz { session, view, judgement, .. }, is_studying) = (quiz, RwSignal::new(false));
    let scene = session.scene;
    let story = untrack(|| scene.say(|_| G::story(&view.read_value())));
    let is_long = story.len() + preface.as_ref().map_or(0, String::len) > SHORT_STORY;
    let words = move || match &*judgement.read() {
        None => Either::Left(
            view! { <p class="story"><strong>{preface.clone()}</strong> " " <RichText text=story.clone() /></p> },
        ),
        Some(it) => {
            let outcome = untrack(|| scene.say(|_| text::drills::outcome::<G>(&view.read_value(), it)));
            Either::Right(view! {
                <p data-verdict=hook(it.verdict())><strong>{say(it.verdict())}</strong> " " <RichText text=outcome /> " " {afterword}</p>
            })
        }
    };
    let words = view! { <div class="pointer" role="status" tabindex="0">{words}</div> }.into_any();
    let mood = Signal::derive(move || match quiz.verdict() {
        Some(Verdict::Best) => Mood::Pleased,
        _ => Mood::Calm,
    });
    let header = view! { <TeacherHeader teacher=DRILL_SETTER heading=heading.into() mood words>{links}</TeacherHeader> };
    let buttons = view! {
        <Show when=move || quiz.is_answered()>
            <MoveButton label=t!(review::study) keys="W" enabled=Signal::derive(move || !session.is_guarded()) on_press=move || is_studying.set(true) />
            {onward.run()}
        </Show>
    };
    view! {
        <Main scene is_drill>
            <div class="lesson quiz" class:long-story=is_long>{G::quiz_room(session, header.into_any(), buttons.into_any())}</div>
            <Sheet title=t!(review::this_decision) open=is_studying on_close=move || is_studying.set(false)>
                {judgement.get_untracked().map(|judgement| view! { <Decision scene judgement /> })}
            </Sheet>
        </Main>
    }
}

fn hook(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "best",
        Verdict::Close => "close",
        Verdict::Mistake => "mistake",
    }
}
