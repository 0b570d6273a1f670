//! The "How to play" sheet.

use std::marker::PhantomData;

use leptos::either::Either;
use leptos::prelude::*;

use super::teacher::TEACHER;
use crate::table::{Character, Face, GameId};
use crate::text::guide::{Guide, Term, Topic};
use crate::text::{self, Phrase};
use crate::ui::components::{Button, CardBack, FaceUpCard, Portrait, RichText, say, term_heading};
use crate::ui::route::Route;
use crate::ui::session::{GameUi, use_scene};
use crate::ui::state::Overlays;

#[component]
pub fn HowToPlay<G: GameUi>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let scene = use_scene::<G>();
    let regulars = match expect_context::<Route>().address.read_untracked().options.venue() {
        Some(venue) => venue.get().cast.iter().map(|&(character, _)| character).collect(),
        None => Character::CLUB.into_iter().take(scene.with_view(G::regulars)).collect(),
    };
    view! {
        {G::INFO.has_lesson.then(|| view! { <LessonOffer game=G::ID /> })}
        <GuidePage guide=scene.with_view(G::guide) regulars appendix=G::guide_appendix() terms=G::glossary() />
    }
}

#[component]
fn LessonOffer(game: GameId) -> impl IntoView {
    let overlays = expect_context::<Overlays>();
    view! {
        <div class="lesson-offer">
            <Portrait face=Some(Face::Regular(TEACHER)) />
            <p>{t!(guide::lesson_invitation, game)}</p>
            <Button label=t!(club::learn_in_one_hand) class="primary" on_press=move || overlays.start_lesson() />
        </div>
    }
}

#[component]
fn GuidePage(
    guide: Guide,
    appendix: Option<AnyView>,
    terms: Vec<Term>,
    regulars: Vec<Character>,
) -> impl IntoView {
    let key = |(key, does): (Phrase, Phrase)| view! { <div><dt><kbd translate="no">{say(key)}</kbd></dt><dd>{say(does)}</dd></div> };
    view! {
        <div class="guide">
            <ol>{guide.topics.into_iter().map(|topic| view! { <TopicItem topic /> }).collect_view()}</ol>
            {appendix}
            {(!terms.is_empty()).then(|| view! { <Glossary terms /> })}
            {(!regulars.is_empty()).then(|| view! { <Regulars regulars /> })}
            <h3 class="keys-heading">{t!(guide::keys)}</h3>
            <dl class="keys">{guide.keys.into_iter().chain(text::guide::club_keys()).map(key).collect_view()}</dl>
        </div>
    }
}

#[component]
fn TopicItem(topic: Topic) -> impl IntoView {
    view! {
        <li>
            <div>
                <h3>{say(topic.title)}</h3>
                <p><RichText text=say(topic.text) /></p>
            </div>
            <figure>
                <div class="picture">{topic.picture.split(' ').map(|code| view! { <PicturedCard code /> }).collect_view()}</div>
                <figcaption><RichText text=say(topic.caption) /></figcaption>
            </figure>
        </li>
    }
}

/// One card of a topic's picture, from its code there.
#[component]
fn PicturedCard(code: &'static str) -> impl IntoView {
    view! {
        <span class:marked=code.starts_with('+') class:dimmed=code.starts_with('-')>
            {match code.trim_start_matches(['+', '-']).parse() {
                Ok(card) => Either::Left(view! { <FaceUpCard card /> }),
                Err(_) => Either::Right(view! { <CardBack /> }),
            }}
        </span>
    }
}

#[component]
fn Glossary(terms: Vec<Term>) -> impl IntoView {
    let entry = |Term { forms, meaning }| view! { <div><dt>{term_heading(&say(forms))}</dt><dd>{say(meaning)}</dd></div> };
    view! {
        <h3>{t!(glossary::title)}</h3>
        <dl class="glossary">{terms.into_iter().map(entry).collect_view()}</dl>
    }
}

#[component]
fn Regulars(regulars: Vec<Character>) -> impl IntoView {
    let introduce = |character| {
        view! {
            <div>
                <dt><Portrait face=Some(Face::Regular(character)) />{say(character)}</dt>
                <dd>{say(text::players::style(character))}</dd>
            </div>
        }
    };
    view! {
        <h3>{t!(guide::the_regulars)}</h3>
        <dl class="regulars">{regulars.into_iter().map(introduce).collect_view()}</dl>
    }
}
