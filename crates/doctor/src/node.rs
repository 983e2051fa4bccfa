//! A JSON value that knows where in its file it was written, and is smaller than `serde_json`'s.
//!
//! Indexing never fails: what is not there is null. Rules read it through [views](crate::view).

use std::fmt;
use std::ops::Index;

use arcstr::ArcStr;
use serde::{Serialize, Serializer};
use serde_json::Value;
use thin_vec::ThinVec;

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub data: Data,
    /// The character at which it begins, or its key does.
    pub at: Option<u32>,
}

/// A large dump has tens of millions, so each holds one word at most.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Data {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(ArcStr),
    List(ThinVec<Node>),
    /// Sorted by key, each key once.
    Map(ThinVec<(ArcStr, Node)>),
}

pub static NULL: Node = Node { data: Data::Null, at: None };

impl Node {
    /// Empty unless it is a string.
    pub fn text(&self) -> &str {
        self.as_text().unwrap_or_default()
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Data::Text(text) = &self.data { Some(text) } else { None }
    }

    /// A string that is not empty.
    pub fn filled(&self) -> Option<&str> {
        self.as_text().filter(|text| !text.is_empty())
    }

    pub fn int(&self) -> Option<i64> {
        if let Data::Int(number) = self.data { Some(number) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Data::Float(number) = self.data {
            Some(number)
        } else {
            self.int().map(|number| number as f64)
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.data, Data::Null)
    }

    pub fn is_set(&self) -> bool {
        !self.is_null()
    }

    pub fn is_map(&self) -> bool {
        matches!(self.data, Data::Map(_))
    }

    pub fn is_true(&self) -> bool {
        matches!(self.data, Data::Bool(true))
    }

    pub fn is_false(&self) -> bool {
        matches!(self.data, Data::Bool(false))
    }

    /// Empty unless it is a list.
    pub fn items(&self) -> std::slice::Iter<'_, Node> {
        if let Data::List(items) = &self.data { items.iter() } else { [].iter() }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.items().filter_map(Node::as_text)
    }

    /// Empty unless it is a map.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Node)> + Clone {
        let entries: &[_] = if let Data::Map(entries) = &self.data { entries } else { &[] };
        entries.iter().map(|(key, value)| (&**key, value))
    }

    /// Itself, or the other if it is null.
    pub fn or<'a>(&'a self, other: &'a Self) -> &'a Self {
        if self.is_null() { other } else { self }
    }

    /// Whether all that `part` says is in here too. The API server adds defaults, and drops what is
    /// empty.
    pub fn contains(&self, part: &Self) -> bool {
        match &part.data {
            Data::Null => true,
            // What a saved dump hides is no evidence of a difference.
            _ if self.text().ends_with(slurmyard_redact::REDACTED) => true,
            Data::Map(_) => part.entries().all(|(key, value)| self[key].contains(value)),
            Data::List(items) => {
                items.len() == self.items().len()
                    && self.items().zip(items).all(|(a, b)| a.contains(b))
            }
            Data::Text(text) if text.is_empty() => self.text().is_empty(),
            Data::Bool(false) => !self.is_true(),
            _ => self == part,
        }
    }

    pub(crate) fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Data::Map(entries) = &mut self.data else { return None };
        entries.iter_mut().find(|(name, _)| **name == *key).map(|(_, value)| value)
    }

    /// Sets a field of a map. Null removes it.
    pub(crate) fn set(&mut self, key: &str, value: Self) {
        let Data::Map(entries) = &mut self.data else { return };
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

impl Index<&str> for Node {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        let Data::Map(entries) = &self.data else { return &NULL };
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

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.data == other.data
    }
}

impl PartialEq<&str> for Node {
    fn eq(&self, other: &&str) -> bool {
        self.as_text() == Some(other)
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Self { data: Data::Text(text.into()), at: None }
    }
}

impl From<&Value> for Node {
    fn from(value: &Value) -> Self {
        let data = match value {
            Value::Null => Data::Null,
            Value::Bool(flag) => Data::Bool(*flag),
            Value::Number(number) => {
                number.as_i64().map_or(Data::Float(number.as_f64().unwrap_or_default()), Data::Int)
            }
            Value::String(text) => Data::Text(text.as_str().into()),
            Value::Array(items) => Data::List(items.iter().map(Self::from).collect()),
            Value::Object(fields) => {
                let mut entries: ThinVec<(ArcStr, Self)> =
                    fields.iter().map(|(key, value)| (key.as_str().into(), value.into())).collect();
                entries.sort_by(|a, b| a.0.cmp(&b.0));
                Data::Map(entries)
            }
        };
        Self { data, at: None }
    }
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.data {
            Data::Null => serializer.serialize_unit(),
            Data::Bool(flag) => serializer.serialize_bool(*flag),
            Data::Int(number) => serializer.serialize_i64(*number),
            Data::Float(number) => serializer.serialize_f64(*number),
            Data::Text(text) => serializer.serialize_str(text),
            Data::List(items) => serializer.collect_seq(items),
            Data::Map(_) => serializer.collect_map(self.entries()),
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
