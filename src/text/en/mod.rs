//! English.

mod bourre;
mod cards;
mod characters;
mod club;
mod errors;
mod figures;
mod grammar;
mod history;
mod holdem;
mod lesson;
mod moment;
mod phh;
mod war;
