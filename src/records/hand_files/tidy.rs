//! Undoes what mail programs, forums and spreadsheets do to a history. Every line keeps its number.

use std::borrow::Cow;

use crate::records::decode::replaced;

/// The suits, as a spreadsheet saves them once it has taken UTF-8 for Windows-1252.
const GARBLED_SUITS: [(&str, &str); 4] = [("â™£", "♣"), ("â™¦", "♦"), ("â™¥", "♥"), ("â™\u{a0}", "♠")];

const ESCAPED_BRACKETS: [(&str, &str); 2] = [("\\[", "["), ("\\]", "]")];

/// What a forum's markup puts around a history.
const TAGS: [&str; 9] =
    ["[code]", "[/code]", "[quote]", "[/quote]", "[CODE]", "[/CODE]", "[QUOTE]", "[/QUOTE]", "```"];

/// The headings that PokerStars writes between asterisks, which Markdown takes for emphasis.
const HEADINGS: [&str; 7] = ["HOLE CARDS", "FLOP", "TURN", "RIVER", "SHOW DOWN", "SHOWDOWN", "SUMMARY"];

/// What has been done to a history, going by how it starts.
#[derive(Clone, Copy)]
pub struct Tidier {
    /// Whether the double quotes have been curled, and the single ones.
    is_curled: [bool; 2],
    depth_of_quoting: usize,
}

impl Tidier {
    pub fn for_text(start: &str) -> Tidier {
        // A word processor curls every quote. In a text that still has straight ones, a curly one is in a name.
        let is_curled = [!start.contains('"'), !start.contains('\'')];
        let plain = Tidier { is_curled, depth_of_quoting: 0 }.plain(start);
        Tidier { is_curled, depth_of_quoting: depth_of_quoting(&plain) }
    }

    pub fn tidy(self, text: &str) -> String {
        let mut tidied = String::with_capacity(text.len());
        for whole in text.split_inclusive('\n') {
            let line = self.plain(unquoted(whole.trim_end_matches('\n'), self.depth_of_quoting));
            let line = without_tags(&line);
            tidied += with_asterisks(line).as_deref().unwrap_or(line);
            tidied.extend(whole.ends_with('\n').then_some('\n'));
        }
        tidied
    }

    fn plain(self, line: &str) -> Cow<'_, str> {
        if line.is_ascii() && !line.contains('\\') {
            return line.into();
        }
        let plain = |letter: char| match letter {
            '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' => Some(' '),
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => None,
            '“' | '”' if self.is_curled[0] => Some('"'),
            '‘' | '’' if self.is_curled[1] => Some('\''),
            other => Some(other),
        };
        let changes = GARBLED_SUITS.iter().chain(&ESCAPED_BRACKETS);
        let line = changes.fold(line.to_owned(), |line, &(from, to)| replaced(line, from, to));
        line.chars().filter_map(plain).collect()
    }
}

/// How many times a reply has quoted the history. Only that many marks go, since a name may start with one.
fn depth_of_quoting(text: &str) -> usize {
    let is_mark = |letter: char| letter == '>' || letter.is_whitespace();
    let starts_history =
        |line: &&str| super::format_of(line.trim_start_matches(is_mark)) != super::Format::Unknown;
    let first = text.lines().find(starts_history).unwrap_or_default();
    first.chars().take_while(|&letter| is_mark(letter)).filter(|&letter| letter == '>').count()
}

fn unquoted(line: &str, depth: usize) -> &str {
    (0..depth).fold(line, |line, _| line.trim_start().strip_prefix('>').map_or(line, str::trim_start))
}

fn without_tags(line: &str) -> &str {
    // A fence may name a language, as in "```json".
    if line.trim().strip_prefix("```").is_some_and(|word| word.chars().all(char::is_alphanumeric)) {
        return "";
    }
    if !line.contains(['[', '`']) {
        return line;
    }
    TAGS.iter().fold(line, |line, tag| {
        let line = line.trim_start().strip_prefix(tag).unwrap_or(line);
        line.trim_end().strip_suffix(tag).unwrap_or(line)
    })
}

/// A heading as the site wrote it, if this line is one.
fn with_asterisks(line: &str) -> Option<String> {
    const MARKS: [char; 3] = ['*', '\\', ' '];
    let (heading, cards) = line.split_at(line.find('[').unwrap_or(line.len()));
    let heading = heading.trim_matches(MARKS);
    let street = ["FIRST ", "SECOND ", "THIRD "].iter().find_map(|run| heading.strip_prefix(run));
    HEADINGS.contains(&street.unwrap_or(heading)).then(|| format!("*** {heading} *** {cards}"))
}
