//! Typed views of the parsed tree, through which models and rules read an object.
//!
//! A view is the [`Node`] itself under another type. So it takes no memory, and still knows where
//! in its file it was written. A field that is missing or malformed reads as empty, because broken
//! input is what the doctor is for. [`crate::kinds`] declares the fields.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, Index};

use ref_cast::RefCast;

use crate::node::{NULL, Node};

pub trait View {
    fn of(node: &Node) -> &Self;

    fn node(&self) -> &Node;

    fn null<'a>() -> &'a Self {
        Self::of(&NULL)
    }

    fn is_null(&self) -> bool {
        self.node().is_null()
    }

    fn is_set(&self) -> bool {
        !self.is_null()
    }

    /// Itself, or the other if it is null.
    fn or<'a>(&'a self, other: &'a Self) -> &'a Self {
        if self.is_null() { other } else { self }
    }
}

impl View for Node {
    fn of(node: &Node) -> &Self {
        node
    }

    fn node(&self) -> &Node {
        self
    }
}

/// Declares views. A field is `name: Type = "its"."path"`, with other paths to try after a `|`.
macro_rules! views {
    ($($(#[$doc:meta])* $name:ident {
        $($(#[$field_doc:meta])* $field:ident: $kind:ty = $($($key:literal).+)|+,)*
    })*) => {$(
        $(#[$doc])*
        #[derive(PartialEq, ref_cast::RefCast)]
        #[repr(transparent)]
        pub struct $name($crate::node::Node);

        impl $crate::view::View for $name {
            fn of(node: &$crate::node::Node) -> &Self {
                ref_cast::RefCast::ref_cast(node)
            }

            fn node(&self) -> &$crate::node::Node {
                &self.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl $name {$(
            $(#[$field_doc])*
            pub fn $field(&self) -> &$kind {
                $crate::view::View::of($crate::node::NULL$(.or(&self.0$([$key])+))+)
            }
        )*}
    )*};
}
pub(crate) use views;

views! {
    /// As a `str`, it is empty unless it is a string.
    Text {}
    Flag {}
    Int {}
    Time {}
}

impl Text {
    pub fn text(&self) -> &str {
        self.0.text()
    }

    pub fn as_text(&self) -> Option<&str> {
        self.0.as_text()
    }

    /// A string that is not empty.
    pub fn filled(&self) -> Option<&str> {
        self.0.filled()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        self.text()
    }
}

impl PartialEq<str> for Text {
    fn eq(&self, other: &str) -> bool {
        self.as_text() == Some(other)
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}

impl Flag {
    pub fn is_true(&self) -> bool {
        self.0.is_true()
    }

    pub fn is_false(&self) -> bool {
        self.0.is_false()
    }
}

impl Int {
    pub fn int(&self) -> Option<i64> {
        self.0.int()
    }
}

impl Time {
    pub fn time(&self) -> Option<jiff::Timestamp> {
        self.0.as_text()?.parse().ok()
    }
}

#[derive(RefCast)]
#[repr(transparent)]
pub struct List<T>(Node, PhantomData<T>);

impl<T> View for List<T> {
    fn of(node: &Node) -> &Self {
        Self::ref_cast(node)
    }

    fn node(&self) -> &Node {
        &self.0
    }
}

impl<T: View> List<T> {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &T> + Clone {
        self.0.items().map(T::of)
    }

    pub fn first(&self) -> &T {
        T::of(&self.0[0])
    }

    pub fn len(&self) -> usize {
        self.iter().len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl List<Text> {
    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.texts()
    }

    /// Whether it has this string, or the wildcard.
    pub fn admits(&self, wanted: &str) -> bool {
        self.texts().any(|text| text == wanted || text == "*")
    }
}

impl<T> fmt::Display for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(RefCast)]
#[repr(transparent)]
pub struct Map<T>(Node, PhantomData<T>);

impl<T> View for Map<T> {
    fn of(node: &Node) -> &Self {
        Self::ref_cast(node)
    }

    fn node(&self) -> &Node {
        &self.0
    }
}

impl<T: View> Map<T> {
    pub fn entries(&self) -> impl Iterator<Item = (&str, &T)> + Clone {
        self.0.entries().map(|(key, value)| (key, T::of(value)))
    }
}

impl<T: View> Index<&str> for Map<T> {
    type Output = T;

    fn index(&self, key: &str) -> &T {
        T::of(&self.0[key])
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    views! {
        Sample {
            name: Text = "spec"."name" | "oldName",
            ports: List<Int> = "ports",
        }
    }

    #[test]
    fn the_first_path_that_is_set_counts() {
        let name = |value| Sample::of(&Node::from(&value)).name().to_string();
        assert_eq!(name(json!({ "spec": { "name": "a" }, "oldName": "b" })), "a");
        assert_eq!(name(json!({ "spec": {}, "oldName": "b" })), "b");
    }

    #[test]
    fn a_field_of_another_type_reads_as_empty() {
        let node = Node::from(&json!({ "spec": { "name": [1] }, "ports": "80" }));
        let sample = Sample::of(&node);
        assert!(sample.name().is_set() && sample.name().is_empty() && sample.ports().is_empty());
    }
}
