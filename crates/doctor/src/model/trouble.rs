//! The live objects that are not as they should be, and which waits for which.

use std::collections::{HashMap, HashSet};

use jiff::{SignedDuration, Timestamp};

use super::item::Item;
use crate::finding::Severity;
use crate::kinds::Event;
use crate::object::Id;

/// How long something may be on its way before it counts as stuck.
pub const PATIENCE: SignedDuration = SignedDuration::from_mins(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It has failed, or has been on its way for too long.
    Stuck,
    /// It is on its way, or works in spite of this.
    Doubtful,
    /// It matters only if something waits for it.
    IfAwaited,
}

pub struct Trouble<'a> {
    pub item: Item<'a>,
    /// What is wrong, as the object shows it.
    pub words: String,
    pub weight: Weight,
    pub since: Option<Timestamp>,
    /// A workload's pods that are failing, the newest first.
    pub pods: Vec<Item<'a>>,
    /// For a custom resource: the workloads that serve it.
    pub controllers: Vec<Item<'a>>,
    /// What their logs say of it, the newest first.
    pub logged: Vec<(Item<'a>, &'a str)>,
    /// The troubles that wait for this one.
    pub(super) waiters: Vec<usize>,
    /// Whether it is where a chain ends.
    pub is_cause: bool,
}

#[derive(Default)]
pub struct Troubles<'a> {
    pub(super) all: Vec<Trouble<'a>>,
    pub(super) by_id: HashMap<Id, usize>,
    /// The warnings about each object, the newest first.
    pub(super) events: HashMap<Id, Vec<&'a Event>>,
    /// By their outermost workload.
    pub(super) pods: HashMap<Id, Vec<Item<'a>>>,
}

impl<'a> Trouble<'a> {
    pub(super) fn new(item: &Item<'a>, weight: Weight, words: impl Into<String>) -> Self {
        let (since, pods, controllers, logged, waiters) = Default::default();
        Self {
            item: *item,
            words: words.into(),
            weight,
            since,
            pods,
            controllers,
            logged,
            waiters,
            is_cause: true,
        }
    }

    pub fn severity(&self) -> Severity {
        Severity::error_if(self.weight == Weight::Stuck)
    }
}

impl<'a> Troubles<'a> {
    pub(super) fn add(&mut self, trouble: Trouble<'a>) -> usize {
        self.by_id.insert(trouble.item.id(), self.all.len());
        self.all.push(trouble);
        self.all.len() - 1
    }

    pub fn all(&self) -> impl Iterator<Item = &Trouble<'a>> + Clone {
        self.all.iter().filter(|trouble| trouble.weight != Weight::IfAwaited)
    }

    pub fn causes(&self) -> impl Iterator<Item = &Trouble<'a>> + Clone {
        self.all().filter(|trouble| trouble.is_cause)
    }

    pub fn of(&self, item: &Item) -> Option<&Trouble<'a>> {
        self.by_id.get(&item.id()).map(|index| &self.all[*index])
    }

    /// Whether it only waits for something else.
    pub fn is_victim(&self, item: &Item) -> bool {
        self.of(item).is_some_and(|trouble| !trouble.is_cause)
    }

    /// The stuck resources that a workload is the controller of.
    pub fn served_by(&self, workload: &Item) -> Vec<Item<'a>> {
        let stuck = self.causes().filter(|it| it.weight == Weight::Stuck);
        stuck
            .filter(|it| it.controllers.iter().any(|it| it.is(workload)))
            .map(|it| it.item)
            .collect()
    }

    pub fn events(&self, item: &Item) -> &[&'a Event] {
        self.events.get(&item.id()).map_or(&[], Vec::as_slice)
    }

    pub fn pods(&self, workload: &Item) -> &[Item<'a>] {
        self.pods.get(&workload.id()).map_or(&[], Vec::as_slice)
    }

    /// All that waits for a trouble, however remotely, with the nearest first; and the longest
    /// chain that leads to it, from what the user waits for.
    pub fn waiting_for(&self, cause: &Trouble<'a>) -> (Vec<&Trouble<'a>>, Vec<&Trouble<'a>>) {
        let mut found = Vec::from_iter(self.by_id.get(&cause.item.id()).map(|index| (*index, 0)));
        let (mut seen, mut next) = (HashSet::<_>::from_iter(found.iter().map(|it| it.0)), 0);
        while let Some((index, _)) = found.get(next).copied() {
            let waiters = self.all[index]
                .waiters
                .iter()
                .filter(|it| self.all[**it].weight != Weight::IfAwaited);
            found.extend(waiters.filter(|it| seen.insert(**it)).map(|it| (*it, next)));
            next += 1;
        }
        let places =
            std::iter::successors(found.len().checked_sub(1), |at| (*at > 0).then(|| found[*at].1));
        let chain = places.map(|at| &self.all[found[at].0]).collect();
        (found.iter().skip(1).map(|(index, _)| &self.all[*index]).collect(), chain)
    }
}
