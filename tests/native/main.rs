//! Every test that needs no browser. They share one binary, which links once.

// proptest and rs_poker are built for the host only.
#![cfg(not(target_arch = "wasm32"))]

mod address;
mod backup;
mod bourre;
mod chance;
mod drills;
mod french;
mod friends;
mod holdem;
mod host;
mod lessons;
mod library;
mod links;
mod passed_on;
mod playback;
mod properties;
mod records;
mod release;
mod review;
mod saves;
mod support;
mod two_people;
mod war;
