//! Links and codes, as they arrive once mail and chat programs have had them.

use bayou_club::internal::*;

use crate::support::{for_all_damage, read_address as read, say};

fn deal() -> String {
    format!("bourre?deal={}", include_str!("../fixtures/bourre-link-1.txt").trim_end())
}

#[test]
fn the_marks_that_follow_a_link_are_no_part_of_it() {
    for link in
        [&deal(), "holdem?daily=2026-12-25", "holdem?players=5", "war?speed=fast", "war?games=war", "holdem"]
    {
        let clean = read(&format!("#/{link}"));
        assert_eq!(clean.1, [""; 0]);
        for mark in [
            ".",
            ")",
            ",",
            "/",
            "%22",
            "?utm_source=x",
            ").",
            "%3E",
            "!",
            "%E2%80%9D",
            "/?utm_source=x&utm_medium=y",
        ] {
            assert_eq!(read(&format!("#/{link}{mark}")), clean, "{link}{mark}");
        }
    }
}

#[test]
fn a_link_that_was_encoded_again_or_copied_from_html_still_opens() {
    let deal = deal();
    for (mangled, clean) in [
        (deal.replace('=', "%3D"), deal.as_str()),
        (deal.replace('=', "%3D").replace('?', "%3F"), &deal),
        ("bourre?speed=fast&amp;players=5".into(), "bourre?speed=fast&players=5"),
        ("war?sound=off&amp;amp;games=war".into(), "war?sound=off&games=war"),
        ("bourre?seed%3Da%2526b%26players%3d5".into(), "bourre?seed=a%26b&players=5"),
    ] {
        assert_eq!(read(&format!("#/{mangled}")), read(&format!("#/{clean}")), "{mangled}");
    }
}

#[test]
fn free_text_is_taken_exactly_as_given() {
    for (given, meant) in [
        ("gumbo.", "gumbo."),
        ("(a)", "(a)"),
        ("a%22", "a\""),
        ("a?utm_source=x", "a?utm_source=x"),
        ("a%3Db+", "a=b "),
    ] {
        assert_eq!(read(&format!("#/bourre?seed={given}")).0.options.seed.as_deref(), Some(meant));
    }
    assert_eq!(read("#/war?store=room./").0.embedding.store, "room.%2F");
}

fn paste(on: &str, text: &str) -> Result<Address, String> {
    read(on).0.with_code(text, "2030-01-01".parse().unwrap()).map_err(|error| say(&error))
}

#[test]
fn a_code_opens_its_table_however_it_is_pasted_and_keeps_this_pages_options() {
    let code = read(&format!("#/{}", deal())).0.to_code();
    let expected = read(&format!("#/{code}&speed=fast&store=mine")).0;
    for pasted in [
        code.clone(),
        format!("Try this one: “{code}”. Good luck?"),
        format!("file:///C:/My%20Games/bayou-club.html#/{code}"),
        format!("{}\r\n{}\r\n{}", &code[..70], &code[70..140], &code[140..]),
    ] {
        assert_eq!(paste("#/holdem?speed=fast&store=mine", &pasted).as_ref(), Ok(&expected), "{pasted}");
    }
    let line = "Bayou Club daily Hold'em, 2026-12-25: +35 in 10 hands, 1st of 6. holdem?daily=2026-12-25";
    assert_eq!(paste("", line).unwrap().slot(), "holdem:daily:2026-12-25");
}

#[test]
fn a_wrong_code_is_told_its_cause() {
    for (on, pasted, cause) in [
        ("", "hello", "not the code or the link"),
        ("", "bourre?players=5", "not the code or the link"),
        ("", &deal()[..80], "cut short or mistyped"),
        ("", &"x".repeat(9000), "over 8 kB"),
        ("#/bourre?games=bourre", "holdem?daily=today", "no game called “holdem” here"),
    ] {
        assert!(paste(on, pasted).unwrap_err().contains(cause), "{pasted}");
    }
    for_all_damage(&deal(), 1000, |altered| {
        assert!(paste("", altered).ok().is_none_or(|opened| Ok(opened) == paste("", &deal())), "{altered}");
    });
}
