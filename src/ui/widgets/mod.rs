//! The pieces that every table is built from.

mod button;
mod card;
mod chips;
mod dialog;
mod field;
mod guide;
mod icon;
mod narration;

pub use button::{MoveButton, button, icon_button};
pub use card::{card, card_back, card_faces, card_outlines, deck};
pub use chips::{chip_pile, flight_layer};
pub use dialog::{Answer, dialog, question, sheet};
pub use field::{choices, copyable, dropdown, file_button, switch, value_of};
pub use guide::{Lesson, guide};
pub use icon::{Icon, icon, suit_icon, with_icons};
pub use narration::{announcer, talk, toast_strip};
