//! The "How to play" sheet.

use std::marker::PhantomData;

use leptos::either::Either;
use leptos::prelude::*;

use crate::table::Character;
use crate::text::guide::{ClubKeys, Guide, GuideText, Lesson};
use crate::ui::components::{CardBack, FaceUpCard, Portrait, RichText, say};
use crate::ui::games::Playable;
use crate::ui::session::use_scene;

#[component]
pub fn HowToPlay<G: Playable>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let scene = use_scene::<G>();
    view! { <GuidePage guide=scene.say(G::guide) regulars=scene.with_view(G::regulars) /> }
}

#[component]
fn GuidePage(
    guide: Guide,
    /// How many of the regulars to introduce.
    regulars: usize,
) -> impl IntoView {
    let key = |&(key, does): &(&'static str, &'static str)| view! { <div><dt><kbd translate="no">{key}</kbd></dt><dd>{does}</dd></div> };
    view! {
        <div class="guide">
            <ol>{guide.lessons.iter().map(|&lesson| view! { <LessonItem lesson /> }).collect_view()}</ol>
            {(regulars > 0).then(|| view! { <Regulars count=regulars /> })}
            <h3>{say(GuideText::Keys)}</h3>
            <dl class="keys">{guide.keys.iter().chain(say(ClubKeys)).map(key).collect_view()}</dl>
        </div>
    }
}

#[component]
fn LessonItem(lesson: Lesson) -> impl IntoView {
    view! {
        <li>
            <div>
                <h3>{lesson.title}</h3>
                <p><RichText text=lesson.text.into() /></p>
            </div>
            <figure>
                <div class="picture">{lesson.picture.split(' ').map(|code| view! { <PicturedCard code /> }).collect_view()}</div>
                <figcaption><RichText text=lesson.caption.into() /></figcaption>
            </figure>
        </li>
    }
}

/// One card of a lesson's picture, from its code there.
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
                <dt><Portrait character=Some(character) />{say(GuideText::Name(character))}</dt>
                <dd>{say(GuideText::Style(character))}</dd>
            </div>
        }
    };
    view! {
        <h3>{say(GuideText::TheRegulars)}</h3>
        <dl class="regulars">{Character::ALL.into_iter().take(count).map(introduce).collect_view()}</dl>
    }
}
