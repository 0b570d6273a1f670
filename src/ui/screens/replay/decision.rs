//! One reviewed decision: what each move was worth, and the way to try it again.

use leptos::prelude::*;

use super::transport::Transport;
use crate::table::{Judgement, Worth};
use crate::text::{self, CoachText, Phrase};
use crate::ui::components::{Button, Explained, Focus, MoveButton, RichText, Sheet, say};
use crate::ui::session::{GameUi, Scene};
use crate::ui::state::{Opening, Overlays};

/// Each decision that the coach has looked at so far, with the place of its frame, in order.
pub type Judgements<G> = RwSignal<Vec<(usize, Judgement<G>)>>;

/// Opens the decision on show. Between decisions it goes to the next one, or after them all to the last.
#[component]
pub fn StudyButton<G: GameUi + CoachText>(
    transport: Transport,
    judgements: Judgements<G>,
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let study = move || {
        let places: Vec<usize> = judgements.read().iter().map(|found| found.0).collect();
        if let Some(&place) = places.iter().find(|&&place| place >= transport.place()).or(places.last()) {
            transport.go_to(place);
            is_open.set(true);
        }
    };
    view! { <MoveButton label=t!(review::study) keys="S" enabled=Signal::derive(move || !judgements.read().is_empty()) on_press=study /> }
}

#[component]
pub fn DecisionSheet<G: GameUi + CoachText>(
    scene: Scene<G>,
    transport: Transport,
    judgements: Judgements<G>,
    /// The places of the decisions that followed a hint.
    hints: Vec<usize>,
    is_open: RwSignal<bool>,
    can_retry: bool,
) -> impl IntoView {
    let (overlays, focus, hints) =
        (expect_context::<Overlays>(), expect_context::<Focus>(), StoredValue::new(hints));
    let studied = move || {
        let place = transport.place();
        let judgement = judgements.read().iter().find(|found| found.0 == place)?.1.clone();
        let retry = move || {
            focus.move_on();
            overlays.replay.update(|source| {
                source
                    .iter_mut()
                    .for_each(|it| (it.opening, it.is_from_review) = (Opening::Retry(place), true))
            });
        };
        Some(view! {
            <Decision scene judgement is_hinted=hints.read_value().contains(&place)>
                {can_retry.then(|| view! { <Button label=t!(review::try_it_again) class="primary" keys="T" on_press=retry /> })}
            </Decision>
        })
    };
    // The scene follows the transport a moment later.
    let is_on_show = move || is_open.get() && scene.seq() as usize == transport.place();
    view! {
        <Sheet title=t!(review::this_decision) open=Signal::derive(is_on_show) on_close=move || is_open.set(false)>
            {untrack(studied)}
        </Sheet>
    }
}

/// Any children follow the table of moves.
#[component]
pub fn Decision<G: GameUi + CoachText>(
    scene: Scene<G>,
    judgement: Judgement<G>,
    #[prop(optional)] is_hinted: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let verdict = scene.with_text(|text, view| match judgement.habit {
        Some(_) => text.say(G::second_opinion(view, &judgement.advice, &judgement.made)),
        None if judgement.made != G::advised_move(&judgement.advice) => {
            text.say(msg!(review::close_enough, hint = G::hint(view, &judgement.advice)))
        }
        None => text.say(Phrase::sentences([msg!(review::approved), G::hint(view, &judgement.advice)])),
    });
    let row = |Worth { choice, chance, cost }: &Worth<G::Move>| {
        let is_made = *choice == judgement.made;
        view! {
            <tr class:made=is_made>
                <th scope="row">
                    <RichText text=scene.with_text(|text, view| text.say(G::move_name(view, choice))) />
                    " "
                    {is_made.then(|| view! { <small>{t!(review::your_move, is_hinted)}</small> })}
                </th>
                <td>{say(text::figures::percent(*chance))}</td>
                <td class:best={*chance > 0.0}>{say(text::review::shortfall(G::ID, *cost))}</td>
            </tr>
        }
    };
    view! {
        <div class="decision">
            <section>
                <h3><RichText text=scene.say(G::situation) /></h3>
                <p class="dialog-text"><Explained text=verdict terms=G::glossary() /></p>
                <table class="rates">
                    <thead>
                        <tr>{[msg!(review::move_heading), msg!(review::coach_plays), msg!(review::worth)].map(|name| view! { <th scope="col">{say(name)}</th> })}</tr>
                    </thead>
                    <tbody>{judgement.moves.iter().map(row).collect_view()}</tbody>
                </table>
                <p class="footnote">{t!(review::estimates)}</p>
                {children.map(|children| children())}
            </section>
            {G::charts(&judgement.advice)}
        </div>
    }
}
