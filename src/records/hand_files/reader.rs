//! Reads a file a piece at a time, so that neither memory nor any one step grows with its size.

use std::mem;

use super::sites::poker_now_json;
use super::tidy::Tidier;
use super::{Format, LONGEST_HAND, Layout, Section};
use crate::records::decode::Decoder;

/// How many of a file's bytes are taken at once.
pub const PIECE: usize = 128 * 1024;

/// From bytes to tidy text.
#[derive(Default)]
pub struct TextReader {
    decoder: Decoder,
    tidier: Option<Tidier>,
    /// The start of a line whose end is in a later piece.
    line: String,
    has_started: bool,
    /// A JSON file so far, less any hands that have been taken from it.
    json: Option<String>,
    has_taken_json: bool,
}

impl TextReader {
    pub fn push(&mut self, bytes: &[u8]) -> String {
        self.line += &self.decoder.push(bytes);
        let end = if self.line.len() > 2 * PIECE { None } else { Some(0) };
        let end = self.line.rfind('\n').map(|last| last + 1).or(end).unwrap_or(self.line.len());
        let rest = self.line.split_off(end);
        let lines = mem::replace(&mut self.line, rest);
        self.pass_on(&lines)
    }

    pub fn finish(&mut self) -> String {
        let last = mem::take(&mut self.line) + &self.decoder.finish();
        let last = self.pass_on(&last);
        let Some(json) = self.json.take() else { return last };
        let damaged = || if self.has_taken_json { json.replace('\n', " ") } else { json.clone() };
        last + &poker_now_json::one_hand_a_line(&json).unwrap_or_else(damaged)
    }

    fn pass_on(&mut self, lines: &str) -> String {
        if lines.is_empty() {
            return String::new();
        }
        let lines = self.tidier.get_or_insert_with(|| Tidier::for_text(lines)).tidy(lines);
        if !self.has_started && !lines.trim_start().is_empty() {
            self.has_started = true;
            self.json = lines.trim_start().starts_with('{').then(String::new);
        }
        let Some(json) = &mut self.json else { return lines };
        *json += &lines;
        let hands =
            (json.len() > 2 * PIECE).then(|| poker_now_json::take_hands(json)).flatten().unwrap_or_default();
        self.has_taken_json |= !hands.is_empty();
        hands
    }
}

/// One hand's lines from a file, though they may turn out to be no hand.
pub struct HandText {
    pub format: Format,
    pub text: String,
    /// The number of its first line in the file, counting from 1.
    pub first_line: usize,
}

/// From tidy text to hands. Within a piece they come in the order that they were played.
#[derive(Default)]
pub struct Splitter {
    layout: Option<Layout>,
    /// The last hand so far, which may go on in the next piece.
    pending: String,
    lines_before: usize,
    /// How a long text began, if it has shown no hand yet.
    unknown_start: Option<String>,
}

impl Splitter {
    pub fn push(&mut self, text: &str) -> Vec<HandText> {
        self.pending += text;
        self.layout = self.layout.or_else(|| Layout::of_start(&self.pending));
        let mut sections: Vec<Section> = self.layout.iter().flat_map(|it| it.split(&self.pending)).collect();
        let mut done = sections.iter().map(|section| section.bytes.start).max().unwrap_or(0);
        // Text that never ends a hand would otherwise be searched again with each piece.
        if self.pending.len() - done > LONGEST_HAND + PIECE {
            done = self.pending.len();
            if self.layout.is_none() {
                self.unknown_start.get_or_insert_with(|| self.pending.clone());
            }
        }
        sections.retain(|section| section.bytes.start < done);
        let hands = self.texts_of(sections);
        self.lines_before += self.pending.drain(..done).as_str().matches('\n').count();
        hands
    }

    pub fn finish(&mut self, text: &str) -> Vec<HandText> {
        self.pending += text;
        let layout = self.layout.unwrap_or_else(|| Layout::of(&self.pending));
        if let (Format::Unknown, Some(start)) = (layout.format, self.unknown_start.take()) {
            self.pending = start;
        }
        self.texts_of(layout.split(&self.pending).collect())
    }

    fn texts_of(&self, sections: Vec<Section>) -> Vec<HandText> {
        let text_of = |Section { format, bytes, first_line }| HandText {
            format,
            text: self.pending[bytes].into(),
            first_line: self.lines_before + first_line,
        };
        sections.into_iter().map(text_of).collect()
    }
}
