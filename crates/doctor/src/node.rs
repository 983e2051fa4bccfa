//! A JSON value that knows where in its file it was written, and is smaller than `serde_json`'s.
//!
//! Indexing never fails: what is not there is null. Rules read it through [views](crate::view).

use std::fmt;
use std::ops::Index;

use arcstr::ArcStr;
use serde::{Serialize, Serializer};
use serde_json::Value;
use thin_vec::ThinVec;

/// A large dump has millions, so each takes two words: its place is in the word of its tag.
#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Null(At),
    Bool(bool, At),
    Int(i64, At),
    Float(f64, At),
    Text(ArcStr, At),
    List(ThinVec<Node>, At),
    /// Sorted by key, each key once.
    Map(ThinVec<(ArcStr, Node)>, At),
}

/// The character at which a node begins, or its key does. Nodes are equal wherever they are.
#[derive(Clone, Copy, Debug)]
pub struct At(u32);

pub static NULL: Node = Node::Null(At::NOWHERE);

impl At {
    pub const NOWHERE: Self = Self(u32::MAX);

    pub(crate) fn new(at: usize) -> Self {
        at.try_into().map_or(Self::NOWHERE, Self)
    }
}

impl PartialEq for At {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Node {
    /// In characters, if it was read from a file.
    pub fn at(&self) -> Option<usize> {
        let (Self::Null(at)
        | Self::Bool(_, at)
        | Self::Int(_, at)
        | Self::Float(_, at)
        | Self::Text(_, at)
        | Self::List(_, at)
        | Self::Map(_, at)) = self;
        (at.0 != At::NOWHERE.0).then_some(at.0 as usize)
    }

    pub(crate) fn placed(mut self, place: usize) -> Self {
        let (Self::Null(at)
        | Self::Bool(_, at)
        | Self::Int(_, at)
        | Self::Float(_, at)
        | Self::Text(_, at)
        | Self::List(_, at)
        | Self::Map(_, at)) = &mut self;
        *at = At::new(place);
        self
    }

    /// Empty unless it is a string.
    pub fn text(&self) -> &str {
        self.as_text().unwrap_or_default()
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text, _) = self { Some(text) } else { None }
    }

    /// A string that is not empty.
    pub fn filled(&self) -> Option<&str> {
        self.as_text().filter(|text| !text.is_empty())
    }

    pub fn int(&self) -> Option<i64> {
        if let Self::Int(number, _) = *self { Some(number) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Float(number, _) = *self {
            Some(number)
        } else {
            self.int().map(|number| number as f64)
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null(_))
    }

    pub fn is_set(&self) -> bool {
        !self.is_null()
    }

    pub fn is_map(&self) -> bool {
        matches!(self, Self::Map(..))
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true, _))
    }

    pub fn is_false(&self) -> bool {
        matches!(self, Self::Bool(false, _))
    }

    /// Empty unless it is a list.
    pub fn items(&self) -> std::slice::Iter<'_, Node> {
        if let Self::List(items, _) = self { items.iter() } else { [].iter() }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.items().filter_map(Node::as_text)
    }

    /// Empty unless it is a map.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Node)> + Clone {
        let entries: &[_] = if let Self::Map(entries, _) = self { entries } else { &[] };
        entries.iter().map(|(key, value)| (&**key, value))
    }

    /// Itself, or the other if it is null.
    pub fn or<'a>(&'a self, other: &'a Self) -> &'a Self {
        if self.is_null() { other } else { self }
    }

    /// Whether all that `part` says is in here too. The API server adds defaults, and drops what is
    /// empty.
    pub fn contains(&self, part: &Self) -> bool {
        match part {
            Self::Null(_) => true,
            // What a saved dump hides is no evidence of a difference.
            _ if self.text().ends_with(slurmyard_redact::REDACTED) => true,
            Self::Map(..) => part.entries().all(|(key, value)| self[key].contains(value)),
            Self::List(items, _) => {
                items.len() == self.items().len()
                    && self.items().zip(items).all(|(a, b)| a.contains(b))
            }
            Self::Text(text, _) if text.is_empty() => self.text().is_empty(),
            Self::Bool(false, _) => !self.is_true(),
            _ => self == part,
        }
    }

    pub(crate) fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Self::Map(entries, _) = self else { return None };
        entries.iter_mut().find(|(name, _)| **name == *key).map(|(_, value)| value)
    }

    /// Sets a field of a map. Null removes it.
    pub(crate) fn set(&mut self, key: &str, value: Self) {
        let Self::Map(entries, _) = self else { return };
        entries.retain(|(name, _)| name != key);
        if value.is_set() {
            let index = entries.partition_point(|(name, _)| **name < *key);
            entries.insert(index, (key.into(), value));
        }
    }

    pub fn to_json(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }
}

impl Default for Node {
    fn default() -> Self {
        Self::Null(At::NOWHERE)
    }
}

impl Index<&str> for Node {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        let Self::Map(entries, _) = self else { return &NULL };
        entries
            .binary_search_by(|(name, _)| (**name).cmp(key))
            .map_or(&NULL, |index| &entries[index].1)
    }
}

impl Index<usize> for Node {
    type Output = Self;

    fn index(&self, index: usize) -> &Self {
        self.items().as_slice().get(index).unwrap_or(&NULL)
    }
}

impl PartialEq<&str> for Node {
    fn eq(&self, other: &&str) -> bool {
        self.as_text() == Some(other)
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Self::Text(text.into(), At::NOWHERE)
    }
}

impl From<&Value> for Node {
    fn from(value: &Value) -> Self {
        let at = At::NOWHERE;
        match value {
            Value::Null => Self::Null(at),
            Value::Bool(flag) => Self::Bool(*flag, at),
            Value::Number(number) => match number.as_i64() {
                Some(whole) => Self::Int(whole, at),
                None => Self::Float(number.as_f64().unwrap_or_default(), at),
            },
            Value::String(text) => text.as_str().into(),
            Value::Array(items) => Self::List(items.iter().map(Self::from).collect(), at),
            Value::Object(fields) => {
                let mut entries: ThinVec<(ArcStr, Self)> =
                    fields.iter().map(|(key, value)| (key.as_str().into(), value.into())).collect();
                entries.sort_by(|a, b| a.0.cmp(&b.0));
                Self::Map(entries, at)
            }
        }
    }
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null(_) => serializer.serialize_unit(),
            Self::Bool(flag, _) => serializer.serialize_bool(*flag),
            Self::Int(number, _) => serializer.serialize_i64(*number),
            Self::Float(number, _) => serializer.serialize_f64(*number),
            Self::Text(text, _) => serializer.serialize_str(text),
            Self::List(items, _) => serializer.collect_seq(items),
            Self::Map(..) => serializer.collect_map(self.entries()),
        }
    }
}

/// A string as it is, and anything else as JSON.
impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_text() {
            Some(text) => f.write_str(text),
            None => f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?),
        }
    }
}

const _: () = assert!(size_of::<Node>() == 16);
