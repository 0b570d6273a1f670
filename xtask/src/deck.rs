//! Cuts the Classic deck's drawing into a file for each card. A browser styles and lays out the whole of an
//! SVG picture to show any part of it, which for all thirteen would hold up the flop.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::files;

const DRAWING: &str = "classic.svg";
/// The cards in the drawing, from left to right.
const CARDS: [&str; 13] = ["Jc", "Qc", "Kc", "Jd", "Qd", "Kd", "Jh", "Qh", "Kh", "Js", "Qs", "Ks", "As"];
const CARD_WIDTH: usize = 132;

/// Replaces the drawing, in which each definition and each card is one line, with `classic-Jc.svg` and the rest.
pub fn cut(site: &Path) -> Result<()> {
    let drawing = files::read_text(&site.join(DRAWING))?;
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
        fs::write(
            site.join(format!("classic-{name}.svg")),
            format!("{root}<defs>{needed}</defs>{card}</svg>"),
        )?;
    }
    Ok(fs::remove_file(site.join(DRAWING))?)
}
