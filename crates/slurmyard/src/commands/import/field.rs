//! A value of the input, which knows where it was written and what has become of it.
//!
//! Reading a field counts it as carried, and reading one of the wrong type counts it as a fault.
//! Neither fails, so a converter reads like a table, and all faults are told at once.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_json::Value;
use slurmyard_api::quantity::Quantity;
use slurmyard_doctor::load::Source;
use slurmyard_doctor::node::Node;

use super::listing::{Listing, Place};

const UNKNOWN: &str = "Slurmyard has nothing like it, or nothing that is carried uses it";
const SHADOWED: &str = "Another value of the input takes its place";

#[derive(Clone, Default)]
pub struct Field(Rc<Inner>);

#[derive(Default)]
struct Inner {
    place: Place,
    content: Content,
    /// Whether each line of its text is a line of the file, from the one after its own.
    is_block: bool,
    marks: Rc<RefCell<Marks>>,
}

#[derive(Default)]
enum Content {
    #[default]
    Absent,
    Scalar(Value),
    List(Vec<Field>),
    Map(BTreeMap<String, Field>),
}

#[derive(Default)]
struct Marks {
    fate: Fate,
    remarks: Vec<String>,
    /// What its text was parsed into.
    parts: Vec<Field>,
}

/// A field that is used twice has the later of these.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    #[default]
    Unread,
    Shadowed,
    Carried,
    Left(String),
    Wrong(String),
}

impl Field {
    /// `shift` is how many lines the source has above the file's first.
    pub fn of_node(node: &Node, source: Option<&Source>, shift: usize, path: String) -> Self {
        let location = source.zip(node.at()).map(|(source, at)| source.locate(at));
        let child = |node, path| Self::of_node(node, source, shift, path);
        let content = match node {
            Node::Null(_) => Content::Absent,
            Node::List(items, _) => Content::List(
                items.iter().zip(0..).map(|(it, n)| child(it, format!("{path}[{n}]"))).collect(),
            ),
            Node::Map(..) => {
                let path =
                    |key| if path.is_empty() { String::from(key) } else { format!("{path}.{key}") };
                Content::Map(
                    node.entries()
                        .map(|(key, it)| (key.to_owned(), child(it, path(key))))
                        .collect(),
                )
            }
            _ => Content::Scalar(node.to_json()),
        };
        let rest_of_line =
            location.as_ref().and_then(|it| it.excerpt.as_ref()).map(|(_, rest)| rest);
        let is_block = rest_of_line.is_some_and(|rest| rest.contains(": |"));
        let (file, line) =
            location.map(|it| (it.file, it.line.saturating_sub(shift))).unwrap_or_default();
        Self(Rc::new(Inner {
            place: Place { file, line, path },
            content,
            is_block,
            ..Inner::default()
        }))
    }

    pub fn of_file(file: &str, text: &str) -> Self {
        let place = Place { file: file.to_owned(), ..Place::default() };
        let content = Content::Scalar(text.into());
        Self(Rc::new(Inner { place, content, is_block: true, ..Inner::default() }))
    }

    /// What the old operator or its chart would have filled in. It is never listed.
    pub fn assumed(value: Value) -> Self {
        Self::of_node(&Node::from(&value), None, 0, String::new())
    }

    /// Fields of the input in another arrangement. Each is still accounted for where it was
    /// written.
    pub fn of_fields<K: Into<String>>(fields: impl IntoIterator<Item = (K, Self)>) -> Self {
        let content = Content::Map(fields.into_iter().map(|(key, it)| (key.into(), it)).collect());
        Self(Rc::new(Inner { content, ..Inner::default() }))
    }

    pub fn of_items(items: impl IntoIterator<Item = Self>) -> Self {
        Self(Rc::new(Inner {
            content: Content::List(items.into_iter().collect()),
            ..Inner::default()
        }))
    }

    /// A piece of this field's text, which is accounted for by itself. `line` counts from 1 within
    /// the text.
    pub fn part(&self, line: usize, name: &str, text: &str) -> Self {
        let mut place = self.0.place.clone();
        place.line += if self.0.is_block { line } else { 0 };
        place.path = format!("{} {name}", place.path).trim().to_owned();
        let part = Self(Rc::new(Inner {
            place,
            content: Content::Scalar(text.into()),
            ..Inner::default()
        }));
        self.adopt(&part);
        part
    }

    pub fn adopt(&self, part: &Self) {
        self.0.marks.borrow_mut().parts.push(part.clone());
    }

    /// This, with what it lacks taken from `base`.
    pub fn over(&self, base: &Self) -> Self {
        self.merge(base, false)
    }

    /// As Helm lays one file of values over another, where a null removes.
    pub fn patching(&self, base: &Self) -> Self {
        self.merge(base, true)
    }

    fn merge(&self, base: &Self, null_removes: bool) -> Self {
        match (&self.0.content, &base.0.content) {
            (Content::Absent, _) if !null_removes => base.clone(),
            (Content::Map(own), Content::Map(others)) => {
                let merged = own
                    .iter()
                    .map(|(key, field)| (key.clone(), field.merge(&base.child(key), null_removes)));
                let content = Content::Map(others.clone().into_iter().chain(merged).collect());
                let (place, marks) = (self.0.place.clone(), Rc::clone(&self.0.marks));
                Self(Rc::new(Inner { place, content, is_block: false, marks }))
            }
            _ => {
                base.mark(&Fate::Shadowed);
                self.clone()
            }
        }
    }

    /// This, or the other if this is blank.
    pub fn or(&self, other: &Self) -> Self {
        if self.is_blank() {
            return other.clone();
        }
        other.mark(&Fate::Shadowed);
        self.clone()
    }

    /// The field at a dotted path.
    pub fn get(&self, path: &str) -> Self {
        path.split('.').fold(self.clone(), |field, key| field.child(key))
    }

    pub fn child(&self, key: &str) -> Self {
        self.map().and_then(|map| map.get(key)).cloned().unwrap_or_default()
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &Self)> {
        self.map().into_iter().flatten().map(|(key, field)| (key.as_str(), field))
    }

    fn map(&self) -> Option<&BTreeMap<String, Self>> {
        if let Content::Map(map) = &self.0.content { Some(map) } else { self.mistyped("a map") }
    }

    pub fn items(&self) -> &[Self] {
        if let Content::List(items) = &self.0.content {
            items
        } else {
            self.mistyped("a list").unwrap_or(&[])
        }
    }

    fn children(&self) -> Vec<Self> {
        match &self.0.content {
            Content::List(items) => items.clone(),
            Content::Map(map) => map.values().cloned().collect(),
            Content::Absent | Content::Scalar(_) => self.0.marks.borrow().parts.clone(),
        }
    }

    /// Whether it says nothing: null, an empty string, or a list or map of those.
    pub fn is_blank(&self) -> bool {
        match &self.0.content {
            Content::Scalar(value) => value == "",
            _ => self.children().iter().all(Self::is_blank),
        }
    }

    /// A string's text, to decide by. Unlike all readers below, it does not count the field as
    /// carried.
    pub fn peek(&self) -> &str {
        if let Content::Scalar(Value::String(text)) = &self.0.content { text } else { "" }
    }

    /// The whole of it, as it is.
    pub fn take(&self) -> Value {
        self.mark(&Fate::Carried);
        self.json()
    }

    fn json(&self) -> Value {
        match &self.0.content {
            Content::Absent => Value::Null,
            Content::Scalar(value) => value.clone(),
            Content::List(items) => items.iter().map(Self::json).collect(),
            Content::Map(map) => {
                map.iter().map(|(key, field)| (key.clone(), field.json())).collect()
            }
        }
    }

    fn read<T>(&self, wanted: &str, parse: impl FnOnce(Value) -> Option<T>) -> Option<T> {
        if self.is_blank() { None } else { parse(self.take()).or_else(|| self.mistyped(wanted)) }
    }

    pub fn text(&self) -> Option<String> {
        self.read("a string", |value| value.as_str().map(str::to_owned))
    }

    pub fn flag(&self) -> Option<bool> {
        self.read("true or false", |value| value.as_bool().or_else(|| value.as_str()?.parse().ok()))
    }

    pub fn number(&self, range: RangeInclusive<i64>) -> Option<i64> {
        self.read(&format!("a whole number from {} to {}", range.start(), range.end()), |value| {
            value
                .as_i64()
                .or_else(|| value.as_str()?.parse().ok())
                .filter(|number| range.contains(number))
        })
    }

    pub fn quantity(&self) -> Option<Value> {
        self.read("a quantity such as 2, 500m or 16Gi", |value| {
            serde_json::from_value::<Quantity>(value.clone()).ok()?;
            Some(if value.is_f64() { value.to_string().into() } else { value })
        })
    }

    /// A map of strings, such as labels.
    pub fn strings(&self) -> Value {
        let text = |field: &Self| field.text().unwrap_or_default();
        self.entries().map(|(key, field)| (key.to_owned(), text(field))).collect()
    }

    /// A list of objects, such as tolerations.
    pub fn objects(&self) -> Value {
        self.items().iter().filter(|item| item.map().is_some()).map(Self::take).collect()
    }

    fn mistyped<T>(&self, wanted: &str) -> Option<T> {
        let key = self.0.place.path.rsplit('.').next().unwrap_or_default();
        let found = match &self.0.content {
            _ if self.is_blank() => return None,
            Content::Map(map) => {
                match map.get(key).map(Self::peek).filter(|inner| !inner.is_empty()) {
                    Some(inner) => {
                        format!("a map that repeats its own key: write `{key}: {inner}`")
                    }
                    None => "a map".to_owned(),
                }
            }
            Content::List(_) => "a list".to_owned(),
            Content::Scalar(value) if wanted == "a string" => {
                format!("read as {value}: put it in quotes")
            }
            _ => self.json().to_string(),
        };
        self.refuse(format!("must be {wanted}, and is {found}"));
        None
    }

    fn mark(&self, fate: &Fate) {
        let own = &mut self.0.marks.borrow_mut().fate;
        *own = fate.clone().max(std::mem::take(own));
        if !matches!(self.0.content, Content::Absent | Content::Scalar(_)) {
            self.children().iter().for_each(|child| child.mark(fate));
        }
    }

    /// It is not carried, whatever has been read of it.
    pub fn leave(&self, why: impl Into<String>) {
        self.mark(&Fate::Left(why.into()));
    }

    /// Leaves the fields at these paths, which are separated by spaces.
    pub fn leave_each(&self, paths: &str, why: &str) {
        paths.split_whitespace().for_each(|path| self.get(path).leave(why));
    }

    /// It is carried, but not quite as it was.
    pub fn remark(&self, remark: impl Into<String>) {
        self.0.marks.borrow_mut().remarks.push(remark.into());
    }

    /// It cannot be understood, which stops the import.
    pub fn refuse(&self, fault: impl Into<String>) {
        self.0.marks.borrow_mut().fate = Fate::Wrong(fault.into());
    }

    pub fn is_untouched(&self) -> bool {
        self.0.marks.borrow().fate == Fate::Unread && self.children().iter().all(Self::is_untouched)
    }

    /// Lists all in it that was not carried.
    pub fn account(&self, listing: &mut Listing) {
        let (marks, place, children) = (self.0.marks.borrow(), &self.0.place, self.children());
        match &marks.fate {
            Fate::Wrong(fault) => listing.refuse(place, fault),
            // An empty part, as in `Nodes=""`, says something.
            Fate::Left(why) if !self.is_blank() || place.path.contains(' ') => {
                listing.leave(place, why)
            }
            _ if self.is_blank() => {}
            Fate::Shadowed if children.is_empty() => listing.leave(place, SHADOWED),
            _ if self.is_untouched() => listing.leave(place, UNKNOWN),
            _ => {
                marks.remarks.iter().for_each(|remark| listing.remark(Some(place), remark));
                children.iter().for_each(|child| child.account(listing));
            }
        }
    }
}
