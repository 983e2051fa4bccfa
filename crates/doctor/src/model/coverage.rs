//! Whether an object's absence from the input means that it does not exist.

use std::collections::HashSet;

use super::index::Index;
use crate::kinds::Survey;
use crate::load::Input;
use crate::view::View;

#[derive(Default)]
pub struct Coverage<'a> {
    /// Kinds that a survey listed in full.
    surveyed: HashSet<&'a str>,
    /// Kinds that a dump has any of.
    kinds: HashSet<&'a str>,
    /// Namespaces that a dump has anything in.
    namespaces: HashSet<&'a str>,
    /// The Namespace objects of a dump that was taken of the whole cluster.
    every_namespace: Option<HashSet<&'a str>>,
}

impl<'a> Coverage<'a> {
    pub fn new(live: &Index<'a>, input: Option<&'a Input>, survey: &'a Survey) -> Self {
        if survey.is_set() {
            return Self { surveyed: survey.listed().texts().collect(), ..Self::default() };
        }
        // What has no UID and no creation time was never in a cluster: it is an old manifest, given
        // as the dump.
        let stored = || {
            live.all.iter().filter(|item| {
                item.metadata().uid().is_set() || item.metadata().creation_timestamp().is_set()
            })
        };
        let listed = input.into_iter().flat_map(|input| &input.listed_kinds).map(String::as_str);
        Self {
            surveyed: HashSet::new(),
            kinds: stored().map(|item| item.object.kind()).chain(listed).collect(),
            namespaces: stored().map(|item| item.namespace).chain([""]).collect(),
            every_namespace: live
                .get("Namespace", "", "kube-system")
                .map(|_| live.of("Namespace").map(|item| item.object.name()).collect()),
        }
    }

    pub fn has_any_in(&self, namespace: &str) -> bool {
        self.namespaces.contains(namespace)
    }

    /// A dump is taken to have all of a kind in a namespace if it has any of that kind and anything
    /// there.
    pub fn has_all(&self, kind: &str, namespace: &str) -> bool {
        let name = kind.split('.').next().unwrap_or(kind);
        let is_gone = !namespace.is_empty()
            && self.every_namespace.as_ref().is_some_and(|all| !all.contains(namespace));
        self.surveyed.contains(kind)
            || is_gone
            || (self.kinds.contains(name) && self.namespaces.contains(namespace))
    }
}
