//! Containers' logs as objects of the input, cut to a bounded tail.

use serde_json::json;

use crate::node::Node;
use crate::object::{LOG_KIND, OWN_VERSION, Object};

/// A program's usage text, which follows its complaint of a flag, can be nearly this long.
pub const MAX_LINES: usize = 300;
const MAX_LINE_BYTES: usize = 4096;
const MAX_BYTES: usize = 64 << 10;

pub fn object(namespace: &str, pod: &str, container: &str, previous: bool, text: &str) -> Object {
    let log = json!({
        "apiVersion": OWN_VERSION,
        "kind": LOG_KIND,
        "metadata": { "namespace": namespace, "name": pod },
        "container": container,
        "previous": previous,
        "text": tail(text),
    });
    Object { node: Node::from(&log), source: None, template: None }
}

pub fn tail(text: &str) -> String {
    let mut size = 0;
    let lines = text.lines().rev().take(MAX_LINES);
    let lines = lines.map(|line| &line[..line.floor_char_boundary(MAX_LINE_BYTES)]);
    let mut kept = Vec::from_iter(lines.take_while(|line| {
        size += line.len() + 1;
        size <= MAX_BYTES
    }));
    kept.reverse();
    kept.join("\n")
}

/// Those that `kubectl cluster-info dump` has printed.
pub fn in_dump(text: &str) -> impl Iterator<Item = Object> {
    text.split("==== START logs for container ").skip(1).filter_map(|part| {
        let (heading, rest) = part.split_once(" ====\n")?;
        let (container, pod) = heading.split_once(" of pod ")?;
        let (namespace, pod) = pod.split_once('/')?;
        let (log, _) = rest.split_once("==== END logs")?;
        (!log.is_empty()).then(|| object(namespace, pod, container, false, log))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_end_of_a_long_log_is_kept() {
        let many = String::from_iter((0..1000).map(|number| format!("{number}\n")));
        assert!(tail(&many).starts_with("700\n") && tail(&many).ends_with("\n999"));
        let wide = format!("{}\n", "é".repeat(9000)).repeat(100) + "last";
        assert!(tail(&wide).len() <= MAX_BYTES && tail(&wide).ends_with("é\nlast"));
    }
}
