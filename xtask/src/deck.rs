//! Cuts the Classic deck's drawing into a file for each card. A browser styles and lays out the whole of an
//! SVG picture to show any part of it, which for all thirteen would hold up the flop.
//!
//! The browser then fetches a card's picture when it is first dealt, and the card can be read before that
//! arrives.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::files;

const FOLDER: &str = "assets/classic";
const DRAWING: &str = "classic.svg";
/// The cards in the drawing, from left to right.
const CARDS: [&str; 13] = ["Jc", "Qc", "Kc", "Jd", "Qd", "Kd", "Jh", "Qh", "Kh", "Js", "Qs", "Ks", "As"];
const CARD_WIDTH: usize = 132;

/// Writes `classic-Jc.svg` and the rest beside the drawing. They are committed, so that no build waits for this.
pub fn write_cards() -> Result<()> {
    let folder = Path::new(FOLDER);
    for (name, picture) in cut(&files::read_text(&folder.join(DRAWING))?)? {
        fs::write(folder.join(name), picture)?;
    }
    Ok(())
}

/// Each card's picture, by the name of its file. In the drawing, each definition and each card is one line.
fn cut(drawing: &str) -> Result<BTreeMap<String, String>> {
    let mut pictures = BTreeMap::new();
    let (head, body) = drawing.split_once("</defs>").context("the deck's drawing has no definitions")?;
    let cards: Vec<&str> = body.lines().map(str::trim).filter(|line| line.starts_with("<g ")).collect();
    ensure!(cards.len() == CARDS.len(), "the deck's drawing must have one line for each card");
    let (root, id) = (head.lines().next().unwrap_or_default(), Regex::new(r#"id="([\w-]+)""#)?);
    for (place, (name, card)) in CARDS.into_iter().zip(cards).enumerate() {
        // A definition refers only to those above it, so one pass upwards finds all that the card needs.
        let mut needed = String::new();
        for line in head.lines().rev() {
            let Some(found) = id.captures(line) else { continue };
            let references = [format!("#{}\"", &found[1]), format!("#{})", &found[1])];
            if references.iter().any(|reference| card.contains(reference) || needed.contains(reference)) {
                needed.insert_str(0, line.trim());
            }
        }
        let whole = format!("0 0 {} ", CARDS.len() * CARD_WIDTH);
        let root = files::replace(root, &whole, &format!("{} 0 {CARD_WIDTH} ", place * CARD_WIDTH))?;
        pictures.insert(format!("classic-{name}.svg"), format!("{root}<defs>{needed}</defs>{card}</svg>"));
    }
    Ok(pictures)
}

#[test]
fn the_committed_cards_are_cut_from_the_drawing_with_every_shape_that_they_use() {
    let folder = Path::new("..").join(FOLDER);
    let reference = Regex::new(r#"(?:href="|url\()#([\w-]+)"#).unwrap();
    for (name, picture) in cut(&files::read_text(&folder.join(DRAWING)).unwrap()).unwrap() {
        let committed = files::read_text(&folder.join(&name)).unwrap();
        assert!(committed == picture, "{name} is out of date: run `cargo xtask deck`");
        for found in reference.captures_iter(&picture) {
            assert!(picture.contains(&format!("id=\"{}\"", &found[1])), "{name} lacks {}", &found[1]);
        }
    }
}
