//! Comparing what commands print.

/// Fails unless the text has every one of the parts.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected {part:?} in:\n{text}");
    }
}

/// The lines of some output in order, joined by spaces.
pub fn sorted(output: &str) -> String {
    let mut lines: Vec<_> = output.lines().collect();
    lines.sort_unstable();
    lines.join(" ")
}
