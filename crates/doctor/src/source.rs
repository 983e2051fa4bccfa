//! A file's text, in whatever encoding it came, and places in it.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde::Serialize;

use crate::packed::PackedText;

/// How much of a long line is shown around a place.
const EXCERPT: usize = 160;

#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub(crate) text: PackedText,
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
    pub(super) fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: PackedText::new(text) }
    }

    /// `at` counts characters.
    pub fn locate(&self, at: usize) -> Location {
        let (line, column) = self.text.line_and_column(at);
        let shown = column.min(EXCERPT / 2);
        let mut rest = self.text.chars(at - shown..at + EXCERPT).take_while(|it| *it != '\n');
        Location {
            file: self.name.clone(),
            line: line + 1,
            column: column + 1,
            excerpt: Some((rest.by_ref().take(shown).collect(), rest.collect())),
        }
    }
}
