//! Makes text from the input safe to show.

use std::fmt::Display;

pub const MAX_CHARS: usize = 1500;

/// Text from the input, on one line, with nothing in it that a terminal would act on or that
/// reorders text.
pub fn printable(text: impl Display) -> String {
    let text = text.to_string();
    let safe = text.chars().map(|c| match c {
        '\n' | '\t' => ' ',
        '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    });
    safe.take(MAX_CHARS).collect()
}
