//! Finds a file's documents without parsing it, so that each can be parsed, and can fail, by
//! itself.

use std::ops::Range;
use std::sync::Arc;

use crate::object::is_in_crds_folder;

pub struct Document {
    pub bytes: Range<usize>,
    pub chars: Range<usize>,
    /// The chart's file that Helm says it came from.
    pub template: Option<Arc<str>>,
}

pub fn find(text: &str) -> Vec<Document> {
    let (mut template, mut bytes_read, mut chars_read) = (None::<Arc<str>>, 0, 0);
    let document = |bytes: Range<usize>| {
        // Helm copies a file of `crds/` as it is, under one comment for all its documents.
        let carried = template.take().filter(|path| is_in_crds_folder(path));
        template = helm_template(text, bytes_read, bytes.clone()).map(Arc::from).or(carried);
        let start = chars_read + text[bytes_read..bytes.start].chars().count();
        (bytes_read, chars_read) = (bytes.end, start + text[bytes.clone()].chars().count());
        Document { bytes, chars: start..chars_read, template: template.clone() }
    };
    split(text).into_iter().map(document).collect()
}

/// In bytes.
fn split(text: &str) -> Vec<Range<usize>> {
    // YAML allows these markers nowhere else, not even inside a string.
    let is_marker = |at: usize| text[at + 3..].chars().next().is_none_or(char::is_whitespace);
    let find = |marker: &'static str| {
        let first = text.starts_with(&marker[1..]).then_some(0);
        first
            .into_iter()
            .chain(text.match_indices(marker).map(|(at, _)| at + 1))
            .filter(|at| is_marker(*at))
    };
    let mut markers: Vec<_> = find("\n---").chain(find("\n...")).collect();
    markers.sort_unstable();

    let (mut documents, mut start) = (Vec::new(), 0);
    for end in markers.into_iter().chain([text.len()]) {
        let part = text[start..end].trim_start();
        // What `kubectl cluster-info dump` and `jq` print is one JSON value after another.
        if part.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
            json_values(text, start..end, &mut documents);
        } else if !part.lines().all(|line| line.is_empty() || line.starts_with(['%', '#'])) {
            documents.push(start..end);
        }
        start = end + 3;
    }
    documents
}

fn json_values(text: &str, Range { start, end }: Range<usize>, documents: &mut Vec<Range<usize>>) {
    let (mut from, mut at, mut depth, mut in_string) = (start, start, 0_usize, false);
    while at < end {
        match text.as_bytes()[at] {
            b'\\' if in_string => at += 1,
            b'"' => in_string = !in_string,
            b'{' if !in_string => depth += 1,
            b'}' if !in_string && depth == 1 => {
                documents.push(from..at + 1);
                (from, depth) = (after_logs(text, at + 1, end), 0);
                at = from - 1;
            }
            b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        at += 1;
    }
    documents.extend((!text[from..end].trim().is_empty()).then_some(from..end));
}

/// `cluster-info dump` prints each container's log between its lists.
fn after_logs(text: &str, mut at: usize, end: usize) -> usize {
    while text[at..end].trim_start().starts_with("==== START logs") {
        let last_line = text[at..end].find("==== END logs").map_or(end, |found| at + found);
        at = text[last_line..end].find('\n').map_or(end, |found| last_line + found);
    }
    at
}

/// The file named in the comment that Helm puts above a document. If that file begins with `---`,
/// the comment stands alone, after the previous document's end at `from`.
fn helm_template(text: &str, from: usize, document: Range<usize>) -> Option<&str> {
    let own = text[document.clone()].lines().take(3);
    own.chain(text[from..document.start].lines().rev())
        .find_map(|line| line.strip_prefix("# Source: "))
}

/// Where a document that failed at `fault` has template syntax that would explain it.
pub fn template_marker(document: &str, start: usize, fault: usize) -> Option<usize> {
    let mut at = start;
    for line in document.split_inclusive('\n') {
        let end = at + line.chars().count();
        let is_near = (at..=end).contains(&fault);
        // Inside a string it may be meant for Prometheus, or for any other program that has
        // templates.
        let is_bare = line.trim_start().starts_with("{{")
            || [": {{", "- {{"].iter().any(|mark| line.contains(mark));
        if let Some(found) = line.find("{{").filter(|_| is_near || (is_bare && at <= fault)) {
            return Some(at + line[..found].chars().count());
        }
        at = end;
    }
    None
}
