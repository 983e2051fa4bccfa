//! A file's text, in whatever encoding it came, and places in it.

use std::sync::OnceLock;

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
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|pair| unit(*pair));
        char::decode_utf16(units)
            .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect::<String>()
    };
    let (mut text, undecodable) = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => (utf16(u16::from_le_bytes), None),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => (utf16(u16::from_be_bytes), None),
        _ => match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(error) => (
                String::from_utf8_lossy(error.as_bytes()).into_owned(),
                Some(error.utf8_error().valid_up_to()),
            ),
        },
    };
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    // Files that were joined with `cat` have a mark at the start of each.
    if text.contains('\u{feff}') {
        text = text.trim_start_matches('\u{feff}').replace("\n\u{feff}", "\n");
    }
    let undecodable = undecodable.and_then(|_| text.find(char::REPLACEMENT_CHARACTER));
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
