//! A file's text, in whatever encoding it came, and places in it.

use std::borrow::Cow;
use std::sync::OnceLock;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde::Serialize;

/// How much of a long line is shown around a place.
const EXCERPT: usize = 160;

#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    line_starts: OnceLock<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Location {
    pub file: String,
    /// Both count from 1.
    pub line: usize,
    pub column: usize,
    /// The line, up to the place and from it.
    #[serde(skip)]
    pub excerpt: Option<(String, String)>,
}

/// UTF-8 or UTF-16 as text with plain line ends. Also returns where the first byte was that could
/// not be decoded.
pub fn decode(bytes: Vec<u8>) -> (String, Option<usize>) {
    // Windows PowerShell's `>` writes UTF-16. Without a mark, the zero half of an ASCII letter
    // gives it away.
    let unmarked = match bytes[..] {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, _, is_damaged) = unmarked.decode(&bytes);
    // A dump can take a gigabyte, so one that needs no change is not copied.
    let mut text = match text {
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).unwrap_or_default()
        }
        text => text.into_owned(),
    };
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    // Files that were joined with `cat` have a mark at the start of each.
    if text.contains('\u{feff}') {
        text = text.trim_start_matches('\u{feff}').replace("\n\u{feff}", "\n");
    }
    let undecodable = is_damaged.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    (text, undecodable)
}

impl Source {
    pub(super) fn new(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text, line_starts: OnceLock::new() }
    }

    pub fn locate(&self, at: usize) -> Location {
        let text = &self.text;
        let starts = self.line_starts.get_or_init(|| {
            [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        });
        let at = text.floor_char_boundary(at);
        let line = starts.partition_point(|start| *start <= at);
        let (start, end) = (starts[line - 1], starts.get(line).map_or(text.len(), |next| next - 1));
        let (from, to) = (
            text.floor_char_boundary(at.saturating_sub(EXCERPT / 2)).max(start),
            text.floor_char_boundary(at + EXCERPT).min(end),
        );
        let column = from - start + text[from..at].chars().count() + 1;
        Location {
            file: self.name.clone(),
            line,
            column,
            excerpt: Some((text[from..at].to_owned(), text[at..to].to_owned())),
        }
    }
}
