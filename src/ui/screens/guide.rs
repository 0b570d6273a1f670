//! The "How to play" sheet.

use std::marker::PhantomData;

use leptos::either::Either;
use leptos::prelude::*;

use super::lesson::TEACHER;
use crate::table::{Character, Face, GameId};
use crate::text::guide::{ClubKeys, Guide, GuideText, Topic};
use crate::text::{ClubText, LessonText};
use crate::ui::components::{Button, CardBack, FaceUpCard, Portrait, RichText, say};
use crate::ui::games::Playable;
use crate::ui::session::use_scene;
use crate::ui::state::Overlays;

#[component]
pub fn HowToPlay<G: Playable>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let scene = use_scene::<G>();
    view! {
        {G::ID.descriptor().has_lesson.then(|| view! { <LessonOffer game=G::ID /> })}
        <GuidePage guide=scene.say(G::guide) regulars=scene.with_view(G::regulars) appendix=G::guide_appendix() />
    }
}

#[component]
fn LessonOffer(game: GameId) -> impl IntoView {
    let overlays = expect_context::<Overlays>();
    view! {
        <div class="lesson-offer">
            <Portrait face=Some(Face::Regular(TEACHER)) />
            <p>{say(LessonText::Invitation(game))}</p>
            <Button label=say(ClubText::LearnInOneHand) class="primary" on_press=move || overlays.start_lesson() />
        </div>
    }
}

#[component]
fn GuidePage(
    guide: Guide,
    appendix: Option<AnyView>,
    /// How many of the regulars to introduce.
    regulars: usize,
) -> impl IntoView {
    let key = |&(key, does): &(&'static str, &'static str)| view! { <div><dt><kbd translate="no">{key}</kbd></dt><dd>{does}</dd></div> };
    view! {
        <div class="guide">
            <ol>{guide.topics.into_iter().map(|topic| view! { <TopicItem topic /> }).collect_view()}</ol>
            {appendix}
            {(regulars > 0).then(|| view! { <Regulars count=regulars /> })}
            <h3>{say(GuideText::Keys)}</h3>
            <dl class="keys">{guide.keys.iter().chain(say(ClubKeys)).map(key).collect_view()}</dl>
        </div>
    }
}

#[component]
fn TopicItem(topic: Topic) -> impl IntoView {
    view! {
        <li>
            <div>
                <h3>{topic.title}</h3>
                <p><RichText text=topic.text /></p>
            </div>
            <figure>
                <div class="picture">{topic.picture.split(' ').map(|code| view! { <PicturedCard code /> }).collect_view()}</div>
                <figcaption><RichText text=topic.caption.into() /></figcaption>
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
fn Regulars(count: usize) -> impl IntoView {
    let introduce = |character| {
        view! {
            <div>
                <dt><Portrait face=Some(Face::Regular(character)) />{say(GuideText::Name(character))}</dt>
                <dd>{say(GuideText::Style(character))}</dd>
            </div>
        }
    };
    view! {
        <h3>{say(GuideText::TheRegulars)}</h3>
        <dl class="regulars">{Character::CLUB.into_iter().take(count).map(introduce).collect_view()}</dl>
    }
}
