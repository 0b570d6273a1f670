//! French. The page says "vous" to the player, and the regulars talk as they do in Louisiana.
//!
//! The space before `:`, `;`, `!`, `?` and `%`, and inside « », is a no-break one.

mod bourre;
mod cards;
mod characters;
mod circuit;
mod club;
mod errors;
mod figures;
mod friends;
mod front_room;
mod grammar;
mod hand_files;
mod history;
mod holdem;
mod lesson;
mod moment;
mod night;
mod review;
mod venues;
mod war;
