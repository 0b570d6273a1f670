//! The build's checks of the Fluent files, on small folders of their own.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../build/check.rs"]
mod check;
#[path = "../build/compile.rs"]
mod compile;
#[path = "../build/generate.rs"]
mod generate;
#[path = "../build/locale.rs"]
mod locale;

use std::path::Path;
use std::{fs, thread};

const ENGLISH: &str = "plays = { $who } plays { $card }.\nfolds = Fold\n";
const FRENCH: &str = "plays = { $who } joue { $card }.\nfolds = Passer\n";

/// The generated code, or the fault that would stop the build.
fn build(french: &str) -> Result<String, String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(thread::current().name().unwrap());
    for (code, text) in [("en", ENGLISH), ("fr", french)] {
        fs::create_dir_all(folder.join(code)).unwrap();
        fs::write(folder.join(code).join("table.ftl"), text).unwrap();
    }
    let (english, translations) = locale::Locale::read_all(&folder)?;
    generate::module(&english, &translations)
}

fn assert_refused(french: &str, cause: &str) {
    let fault = build(french).unwrap_err();
    assert!(fault.contains("table.ftl") && fault.contains(cause), "{fault}");
}

#[test]
fn a_missing_or_unknown_message_fails_the_build() {
    assert_refused("plays = { $who } joue { $card }.\n", "`folds` is missing");
    assert_refused(&format!("{FRENCH}stays = Rester\n"), "`stays` is not in the English");
    assert_refused(&format!("{FRENCH}folds = Se coucher\n"), "`folds` is there twice");
}

#[test]
fn a_missing_or_unknown_argument_fails_the_build() {
    assert_refused(&FRENCH.replace("{ $card }", "une carte"), "`plays` leaves out $card");
    assert_refused(&FRENCH.replace("$card", "$carte"), "`plays` uses $carte");
}

#[test]
fn an_argument_may_be_left_out_if_a_comment_names_it() {
    let french = FRENCH.replace("{ $card }", "une carte");
    assert!(build(&format!("# There is no room for $card.\n{french}")).is_ok());
}

#[test]
fn a_slip_in_a_message_is_named() {
    assert_refused(&FRENCH.replace("Passer", "{ Passer"), "table.ftl:");
    assert_refused(&FRENCH.replace("Passer", "{ pass }"), "refers to `pass`, which is missing");
    assert_refused(&FRENCH.replace("Passer", "{ folds }"), "refers to itself");
    assert_refused(&FRENCH.replace("{ $who }", "{ SUJET($who) }"), "no message has a .sujet attribute");
}

#[test]
fn a_file_saved_on_windows_gives_the_same_words() {
    let clean = build(FRENCH).unwrap();
    assert!(clean.contains("Passer"));
    assert_eq!(build(&format!("\u{feff}{}", FRENCH.replace('\n', "\r\n"))).unwrap(), clean);
}
