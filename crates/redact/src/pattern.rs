//! Compiles the patterns in the source.

use regex::Regex;

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}
