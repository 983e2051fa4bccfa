//! Builds one document's tree from the parser's events, within limits.

use std::collections::HashMap;

use arcstr::ArcStr;
use foldhash::HashSet;
use granit_parser::{Event, ScalarStyle, ScanError, Span};

use super::limits::MAX_DEPTH;
use super::scalar;
use crate::node::{At, Node};

pub struct Fault {
    pub at: usize,
    pub message: String,
}

/// The strings of a file, each kept once: a dump repeats its keys, and most of its values.
#[derive(Default)]
pub struct Words(HashSet<ArcStr>);

impl Words {
    fn share(&mut self, text: &str) -> ArcStr {
        self.0.get(text).cloned().unwrap_or_else(|| {
            let word = ArcStr::from(text);
            self.0.insert(word.clone());
            word
        })
    }
}

/// A list or a map that has not ended yet.
struct Open {
    at: usize,
    anchor: usize,
    is_map: bool,
    /// Where its children begin on the shared stack. A map's are key, value, key, value.
    base: usize,
}

/// `start` is the place of the document in its file. `duplicates` gets the place and name of each
/// key that repeats an earlier one.
pub fn build<'a>(
    events: impl Iterator<Item = Result<(Event<'a>, Span), ScanError>>,
    start: usize,
    alias_budget: &mut usize,
    words: &mut Words,
    duplicates: &mut Vec<(usize, String)>,
) -> Result<Node, Fault> {
    let (mut open, mut values) = (Vec::<Open>::new(), Vec::<Node>::new());
    let mut anchors: HashMap<usize, (Node, Size)> = HashMap::new();
    let too_deep = |at| Fault {
        at,
        message: format!("this is nested deeper than the limit of {MAX_DEPTH} levels"),
    };
    let mut spend = |size: Size, at| {
        let message = "anchors and aliases in this file expand past the limit of 64 MiB".to_owned();
        *alias_budget = alias_budget.checked_sub(size.bytes).ok_or(Fault { at, message })?;
        Ok(())
    };

    for event in events {
        let (event, span) = event.map_err(|error| {
            let at = start + error.marker().index();
            let is_limit = error.info().contains("recursion limit");
            if is_limit {
                too_deep(at)
            } else {
                Fault { at, message: format!("this is not valid YAML: {}", error.info()) }
            }
        })?;
        let at = start + span.start.index();
        let is_key = open
            .last()
            .is_some_and(|parent| parent.is_map && (values.len() - parent.base) % 2 == 0);
        let (node, anchor) = match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let is_text = is_key
                    || tag.as_ref().map_or(!matches!(style, ScalarStyle::Plain { .. }), |tag| {
                        tag.suffix() == "str"
                    });
                let other = if is_text { None } else { scalar::resolve(&value, At::new(at)) };
                (other.unwrap_or_else(|| Node::Text(words.share(&value), At::new(at))), anchor_id)
            }
            Event::Alias { anchor_id, .. } => {
                let (node, size) = anchors
                    .get(&anchor_id)
                    .ok_or(Fault { at, message: "this alias is inside its own anchor".into() })?;
                spend(*size, at)?;
                if open.len() + size.depth > MAX_DEPTH {
                    return Err(too_deep(at));
                }
                (node.clone().placed(at), 0)
            }
            Event::MappingStart { anchor_id, .. } | Event::SequenceStart { anchor_id, .. } => {
                if open.len() == MAX_DEPTH {
                    return Err(too_deep(at));
                }
                open.push(Open {
                    at,
                    anchor: anchor_id,
                    is_map: matches!(event, Event::MappingStart { .. }),
                    base: values.len(),
                });
                continue;
            }
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                let Some(Open { at, anchor, is_map, base }) = open.pop() else { continue };
                let children = values.drain(base..);
                let node = if is_map {
                    let at = children.as_slice().first().and_then(Node::at).unwrap_or(at);
                    map(children, At::new(at), duplicates)?
                } else {
                    Node::List(children.collect(), At::new(at))
                };
                (node, anchor)
            }
            _ => continue,
        };
        if anchor != 0 {
            let size = Size::of(&node);
            spend(size, node.at().unwrap_or(at))?;
            anchors.insert(anchor, (node.clone(), size));
        }
        values.push(node);
    }
    Ok(values.pop().unwrap_or_default())
}

fn map(
    mut children: std::vec::Drain<Node>,
    at: At,
    duplicates: &mut Vec<(usize, String)>,
) -> Result<Node, Fault> {
    let (mut entries, mut merged) = (Vec::with_capacity(children.len() / 2), Vec::new());
    while let Some((key, value)) = children.next().zip(children.next()) {
        let at = key.at().unwrap_or_default();
        let name: ArcStr = match key {
            Node::Text(name, _) => name,
            Node::List(..) | Node::Map(..) => {
                let message = "a key must be a word, and not a list or a map".into();
                return Err(Fault { at, message });
            }
            _ => key.to_string().into(),
        };
        match (&*name, value) {
            ("<<", Node::List(maps, _)) => merged.extend(maps),
            ("<<", map @ Node::Map(..)) => merged.push(map),
            // It is a large part of a dump, and says nothing that a rule needs.
            ("managedFields", Node::List(..)) => {}
            (_, value) => entries.push((name, value.placed(at))),
        }
    }
    // The last of a key's values is the one that counts, and the sort is stable.
    entries.reverse();
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    entries.dedup_by(|earlier, later| {
        duplicates.extend(
            (earlier.0 == later.0).then(|| (later.1.at().unwrap_or_default(), later.0.to_string())),
        );
        earlier.0 == later.0
    });
    if !merged.is_empty() {
        entries.extend(
            merged.into_iter().flat_map(|map| {
                if let Node::Map(more, _) = map { more } else { Default::default() }
            }),
        );
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        entries.dedup_by(|a, b| a.0 == b.0);
    }
    Ok(Node::Map(entries.into(), at))
}

#[derive(Clone, Copy)]
struct Size {
    bytes: usize,
    depth: usize,
}

impl Size {
    fn of(node: &Node) -> Self {
        let own = Self { bytes: size_of::<Node>() + node.text().len(), depth: 0 };
        node.items().map(|item| ("", item)).chain(node.entries()).fold(own, |sum, (key, child)| {
            let child = Self::of(child);
            Self {
                bytes: sum.bytes + key.len() + child.bytes,
                depth: sum.depth.max(child.depth + 1),
            }
        })
    }
}
