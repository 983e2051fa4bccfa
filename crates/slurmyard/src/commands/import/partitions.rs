//! Partitions, whose hosts become node sets.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};
use slurmyard_api::names::split_worker;
use slurmyard_api::settings::OWNED_IN_PARTITION;
use slurmyard_plan::input::items;

use super::conf::{self, Pair};
use super::edit::put;
use super::hosts::Hosts;
use super::keys;
use super::settings::{self, Setup};

/// The old cluster's `PartitionName` and `NodeSet` lines, and the node sets that it has become.
pub struct Layout<'a> {
    pub partitions: &'a [Vec<Pair>],
    pub groups: &'a [Vec<Pair>],
    pub sets: &'a [Set],
    pub hosts: Hosts,
}

pub fn carry(layout: &Layout, setup: Setup) -> Map<String, Value> {
    let (mut partitions, mut defaults, mut chosen) = (Map::new(), Vec::new(), None);
    for line in layout.partitions {
        let Some((head, own)) = line.split_first() else { continue };
        let name = head.take();
        if name.eq_ignore_ascii_case("default") {
            defaults.extend_from_slice(own);
            continue;
        }
        let inherited =
            defaults.iter().filter(|pair: &&Pair| conf::find(own, &[&pair.key]).is_none());
        let pairs = Vec::from_iter(inherited.chain(own).cloned());
        let is_word = name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.len() <= 63
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        if !is_word || partitions.contains_key(name) {
            conf::leave(
                line,
                "A partition needs a name of its own, in letters, digits, '-', '_' and '.'",
            );
            continue;
        }
        let nodes = conf::find(&pairs, &["Nodes"]);
        let is_all = nodes
            .is_some_and(|nodes| nodes.take().split(',').any(|it| it.eq_ignore_ascii_case("all")));
        let members =
            nodes.filter(|_| !is_all).map(|nodes| members(layout, nodes, true)).unwrap_or_default();
        if !is_all && members.is_empty() {
            conf::leave(
                line,
                "The partition has no node that is carried, and here it would then have all",
            );
            continue;
        }
        if conf::find(&pairs, &["Default"]).is_some_and(|pair| is_yes(pair.take())) {
            chosen = Some(name);
        }
        let rest = Vec::from_iter(
            pairs.iter().filter(|pair| !pair.is("Nodes") && !pair.is("Default")).cloned(),
        );
        for pair in rest.iter().filter(|pair| pair.is("AllowQos") || pair.is("AllowAccounts")) {
            pair.field.remark(
                "Accounts and QOS are not imported: write SlurmAccounts and spec.accounting.qos",
            );
        }
        let mut partition = json!({});
        put(&mut partition, "nodeSets", members);
        put(
            &mut partition,
            "settings",
            settings::carry(&rest, OWNED_IN_PARTITION, keys::OF_PARTITION, setup),
        );
        partitions.insert(name.to_owned(), partition);
    }
    if let Some(partition) = chosen.and_then(|name| partitions.get_mut(name)) {
        partition["default"] = true.into();
    }
    partitions
}

fn is_yes(word: &str) -> bool {
    ["yes", "y", "true", "up", "1"].iter().any(|yes| word.eq_ignore_ascii_case(yes))
}

/// The node sets that a list of hosts and of Slurm's own node sets stands for.
fn members<'a>(layout: &'a Layout, nodes: &Pair, may_name_sets: bool) -> BTreeSet<&'a str> {
    let (mut found, mut has_strangers) = (BTreeSet::new(), false);
    for name in layout.hosts.expand(nodes) {
        let called = |name: &str| layout.sets.iter().find(|set| set.old_names.contains(name));
        let group =
            layout.groups.iter().find(|line| line.first().is_some_and(|head| head.value == name));
        if let Some(line) = group.filter(|_| may_name_sets) {
            conf::find(line, &["NodeSet"]).map(Pair::take);
            found.extend(
                conf::find(line, &["Nodes"]).into_iter().flat_map(|it| members(layout, it, false)),
            );
            if let Some(feature) = conf::find(line, &["Feature"]).map(Pair::take) {
                let sets = layout
                    .sets
                    .iter()
                    .filter(|set| items(&set.spec["features"]).contains(&feature.into()));
                found.extend(sets.map(|set| set.name.as_str()));
            }
        } else if name.eq_ignore_ascii_case("all") {
            found.extend(layout.sets.iter().map(|set| set.name.as_str()));
        } else if let Some(set) = called(&name) {
            found.insert(&set.name);
        } else if let Some(set) = split_worker(&name).and_then(|(set, _)| called(set)) {
            nodes.field.remark(
                "It names single workers, and a partition gets the whole of their node sets",
            );
            found.insert(&set.name);
        } else {
            has_strangers = true;
        }
    }
    if has_strangers {
        nodes
            .field
            .remark("It names nodes that are not carried, or not described, and are left out");
    }
    found
}

pub struct Set {
    pub name: String,
    /// What partitions call it: by its old name, or by its hosts.
    pub old_names: BTreeSet<String>,
    pub spec: Value,
}
