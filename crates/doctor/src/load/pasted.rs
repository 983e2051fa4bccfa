//! What comes along with YAML that is copied from a page.

pub const NO_BREAK_SPACE: &str =
    "this line has a no-break space, which YAML does not take for a space: type it again";
const FENCE: &str = "this line is a Markdown code fence, and not YAML: remove it";

/// Whether it has a no-break space where YAML needs a space.
pub fn is_misread(line: &str) -> bool {
    let start = line.trim_start_matches([' ', '-']);
    let value = start.split_once(':').map_or("", |(_, value)| value);
    !start.starts_with('#') && [start, value].iter().any(|it| it.starts_with('\u{a0}'))
}

/// The place and the cause of a fault in a document, if it is one of these. Both places count
/// characters.
pub fn cause(document: &str, start: usize, fault: usize) -> Option<(usize, &'static str)> {
    let mut at = start;
    for line in document.split_inclusive('\n') {
        let end = at + line.chars().count();
        if is_misread(line) {
            return Some((at, NO_BREAK_SPACE));
        } else if fault < end {
            return line.starts_with("```").then_some((at, FENCE));
        }
        at = end;
    }
    None
}
