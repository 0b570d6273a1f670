//! The messages in `locales/`, as the build script compiles them.
//!
//! Each file is a module, and each English message a struct that [`msg!`] fills in. Its words lie with the
//! code that uses it, so each part of the page carries only its own. Any other language is a
//! [`Catalogue`](super::Catalogue), which nothing refers to until it is wanted.

// The compiled text holds lengths, and so a `\0` may come before a digit.
#![allow(clippy::octal_escapes)]
#![allow(non_camel_case_types)]

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
