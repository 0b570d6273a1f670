//! The teacher and what she says, in the place of a room's header.

use leptos::prelude::*;

use crate::table::{Character, Face};
use crate::ui::components::{Mood, Portrait};

/// She has no seat in either lesson.
pub const TEACHER: Character = Character::TanteRose;
/// She sets the drills, since Tante Rose is often at their tables.
pub const DRILL_SETTER: Character = Character::Mawmaw;

/// The children are its buttons.
#[component]
pub fn TeacherHeader(
    teacher: Character,
    heading: Signal<String>,
    mood: Signal<Mood>,
    words: AnyView,
    children: Children,
) -> impl IntoView {
    view! {
        <header class="lesson-head">
            <Portrait face=Some(Face::Regular(teacher)) mood />
            <h1 class="eyebrow">{heading}</h1>
            {words}
            <div class="lesson-links">{children()}</div>
        </header>
    }
}
