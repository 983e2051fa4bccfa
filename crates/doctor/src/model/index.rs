//! Objects by kind, namespace and name.

use std::collections::{BTreeMap, HashMap};

use super::item::Item;
use crate::kinds::ObjectRef;
use crate::object::{Object, is_built_in};

type ByPlace<'a> = BTreeMap<(&'a str, &'a str), Item<'a>>;

#[derive(Default)]
pub struct Index<'a> {
    pub all: Vec<Item<'a>>,
    /// By group, which is empty for every built-in kind, and kind.
    by_kind: HashMap<(&'a str, &'a str), ByPlace<'a>>,
}

/// A kind as rules write it: `Service`, or `Certificate.cert-manager.io`.
fn key(kind: &str) -> (&str, &str) {
    kind.split_once('.').map_or(("", kind), |(kind, group)| (group, kind))
}

impl<'a> Index<'a> {
    pub fn new(items: impl Iterator<Item = Item<'a>>) -> Self {
        let mut index = Self::default();
        for item in items {
            index
                .by_kind
                .entry(Self::key_of(item.object))
                .or_default()
                .insert((item.namespace, item.object.name()), item);
            index.all.push(item);
        }
        // Of two with one name, the later is what stands.
        let stands = |item: &Item<'a>| {
            index.twin(item).is_some_and(|twin| std::ptr::eq(twin.object, item.object))
        };
        index.all = index.all.iter().copied().filter(stands).collect();
        index
    }

    fn key_of(object: &'a Object) -> (&'a str, &'a str) {
        (if is_built_in(object.group()) { "" } else { object.group() }, object.kind())
    }

    pub fn of(&self, kind: &'a str) -> impl Iterator<Item = &Item<'a>> + Clone {
        self.by_kind.get(&key(kind)).into_iter().flat_map(BTreeMap::values)
    }

    pub fn within(
        &self,
        kind: &'a str,
        namespace: &'a str,
    ) -> impl Iterator<Item = &Item<'a>> + Clone {
        let from_there = self
            .by_kind
            .get(&key(kind))
            .into_iter()
            .flat_map(move |items| items.range((namespace, "")..));
        from_there.map(|(_, item)| item).take_while(move |item| item.namespace == namespace)
    }

    pub fn get(&self, kind: &'a str, namespace: &'a str, name: &'a str) -> Option<&Item<'a>> {
        self.by_kind.get(&key(kind))?.get(&(namespace, name))
    }

    /// The object here that has the same kind and name.
    pub fn twin(&self, item: &Item<'a>) -> Option<&Item<'a>> {
        self.by_kind.get(&Self::key_of(item.object))?.get(&(item.namespace, item.object.name()))
    }

    /// What an owner reference or an event's subject names, from an object in `namespace`.
    pub fn referred(&self, reference: &'a ObjectRef, namespace: &'a str) -> Option<&Item<'a>> {
        let group = reference
            .api_version()
            .split_once('/')
            .map(|(group, _)| group)
            .filter(|group| !is_built_in(group));
        let items = self.by_kind.get(&(group.unwrap_or_default(), reference.kind().text()))?;
        let (name, namespace) =
            (reference.name().text(), reference.namespace().filled().unwrap_or(namespace));
        items.get(&(namespace, name)).or_else(|| items.get(&("", name)))
    }
}
