//! What takes the place of a secret.

use std::ops::Range;

/// What stands in the place of a secret.
pub const REDACTED: &str = "(redacted)";

/// The ranges may overlap.
pub fn replace(text: &str, mut ranges: Vec<Range<usize>>) -> String {
    ranges.sort_by_key(|range| range.start);
    let (mut clean, mut done) = (String::new(), 0);
    for range in ranges {
        if range.start > done || clean.is_empty() {
            clean.extend([&text[done..range.start], REDACTED]);
        }
        done = done.max(range.end);
    }
    clean + &text[done..]
}
