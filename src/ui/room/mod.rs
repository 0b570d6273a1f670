//! The pieces that the games' headers and panels share.

pub mod club_bar;
pub mod eyebrow;
mod game_links;
pub mod links;
pub mod menu;
pub mod site_name;
