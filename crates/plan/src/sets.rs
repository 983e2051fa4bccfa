//! The cluster's node sets, sorted into those that can be acted on and those that cannot.

use std::collections::BTreeMap;

use slurmyard_api::SlurmNodeSet;
use slurmyard_slurm::hostlist;

use crate::context::Context;
use crate::input::{Invalid, ParsedList};
use crate::manifests::worker::Blueprint;
use crate::output::Reason;

#[derive(Default)]
pub struct Sets<'a> {
    /// By the name that Slurm knows them by.
    pub active: BTreeMap<&'a str, Set<'a>>,
    /// Sets whose Slurm name an older one has.
    pub shadowed: Vec<(&'a SlurmNodeSet, Reason)>,
    /// Sets that cannot be read. Their workers are left as they are.
    pub unreadable: Vec<&'a Invalid>,
}

pub struct Set<'a> {
    pub object: &'a SlurmNodeSet,
    /// Without one, no pod is made and none counts as outdated.
    pub blueprint: Result<Blueprint<'a>, Reason>,
}

pub fn resolve<'a>(cx: &Context<'a>) -> Sets<'a> {
    let all = &cx.observed.node_sets;
    let mut sets = Sets { unreadable: all.invalid().collect(), ..Sets::default() };
    let mut valid = Vec::from_iter(all.valid());
    valid.sort_by_key(|set| (&set.metadata.creation_timestamp, set.name()));
    for object in valid {
        let slurm_name = object.slurm_name();
        match sets.active.get(slurm_name) {
            Some(older) => {
                let by = older.object.name().to_owned();
                sets.shadowed
                    .push((object, Reason::NameTaken { slurm_name: slurm_name.to_owned(), by }));
            }
            None => {
                _ = sets
                    .active
                    .insert(slurm_name, Set { object, blueprint: Blueprint::new(cx, object) })
            }
        }
    }
    sets
}

impl Sets<'_> {
    pub fn is_unreadable(&self, name: &str) -> bool {
        self.unreadable.iter().any(|invalid| invalid.key.name == name)
    }

    pub fn blueprints(&self) -> impl Iterator<Item = &Blueprint<'_>> {
        self.active.values().flat_map(|set| &set.blueprint)
    }

    /// The Slurm name of the set that a partition means by this name.
    pub fn slurm_name_of(&self, name: &str) -> Option<&str> {
        let active = self.active.iter().map(|(slurm_name, set)| (*slurm_name, set.object.name()));
        let all = active.chain(
            self.unreadable.iter().map(|invalid| (&*invalid.slurm_name, &*invalid.key.name)),
        );
        let found = all
            .clone()
            .find(|(_, object)| *object == name)
            .or_else(|| all.clone().find(|(slurm, _)| *slurm == name));
        found.map(|(slurm_name, _)| slurm_name)
    }
}

/// The holds in a node set's status, by worker.
pub fn stored_holds(set: &SlurmNodeSet) -> BTreeMap<String, &str> {
    let holds = set.status.iter().flat_map(|status| &status.holds);
    holds
        .flat_map(|hold| {
            hostlist::expand(&hold.workers).into_iter().flatten().map(|name| (name, &*hold.reason))
        })
        .collect()
}
