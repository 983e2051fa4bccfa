//! A workload has a new name, and the old one stays.

use std::collections::HashMap;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::{Lease, Workload};
use crate::model::item::Item;
use crate::model::release::RELEASE_NAME;
use crate::model::workload::split_image;
use crate::model::world::World;
use crate::node::NULL;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "renamed-workload",
    summary: "A workload has a new name, and the old one stays.",
    page: r"`kubectl apply` deletes nothing, so both run: they share a selector and a Service, or
the old one keeps the leader's Lease and the new one never acts. Helm does remove the old one, but
a renamed StatefulSet starts on new, empty volumes. Keep the name, or delete the old workload as
part of the upgrade.",
    check,
};

/// What two workloads share if they are the same thing.
fn likenesses(workload: &Item) -> Vec<(&'static str, String)> {
    let repository = workload
        .containers()
        .next()
        .map(|container| split_image(container.image().text()).0)
        .unwrap_or_default();
    let elects = workload
        .flags()
        .iter()
        .any(|(name, value, _)| name.contains("leader-elect") && *value != "false");
    let lock = workload.election_id().map(|(id, _)| id.to_owned()).or_else(|| {
        elects.then(|| {
            format!(
                "{repository} {}",
                workload.flags().iter().filter(|(_, value, _)| !value.is_empty()).count()
            )
        })
    });
    let selector = Some(workload.view::<Workload>().selector())
        .filter(|selector| selector.is_set())
        .map(|selector| format!("{repository} {selector}"));
    [("leader election", lock), ("selector", selector)]
        .into_iter()
        .filter_map(|(what, value)| Some((what, value?)))
        .collect()
}

fn check<'a>(world: &World<'a>, out: &mut Findings) {
    for kind in ["Deployment", "StatefulSet", "DaemonSet"] {
        let mut alike: HashMap<_, Vec<&Item>> = HashMap::new();
        let standalone = || {
            world.after.of(kind).filter(|workload| {
                workload.metadata().owner_references().is_null()
                    && workload.view::<Workload>().replicas().int() != Some(0)
            })
        };
        for workload in standalone().filter(|workload| workload.is_live) {
            likenesses(workload).into_iter().for_each(|likeness| {
                alike.entry((workload.namespace, likeness)).or_default().push(workload)
            });
        }
        for new in standalone() {
            let created = |item: &Item| {
                world.live.twin(item).and_then(|live| live.metadata().creation_timestamp().time())
            };
            let is_older = |old: &&&Item| {
                !old.is(new)
                    && (!new.is_live
                        || created(old) < created(new)
                        || old.lags_behind(new).is_some())
            };
            let by_likeness = likenesses(new).into_iter().find_map(|likeness| {
                Some((likeness.0, *alike.get(&(new.namespace, likeness))?.iter().find(is_older)?))
            });
            let by_name = || {
                let is_kin = |old: &&Item| {
                    old.is_live
                        && (new.name().ends_with(&format!("-{}", old.name()))
                            || old.name().ends_with(&format!("-{}", new.name())))
                        && old.release() == new.release()
                };
                world
                    .after
                    .within(kind, new.namespace)
                    .find(is_kin)
                    .map(|old| ("release and the end of the name", old))
            };
            let Some((shared, old)) =
                by_likeness.or_else(|| (world.live.twin(new).is_none()).then(by_name).flatten())
            else {
                continue;
            };
            let is_pruned = !new.is_live
                && new.is_from_helm()
                && old.annotation(RELEASE_NAME).filled() == new.release()
                && new.release().is_some();
            let has_volumes = !old.view::<Workload>().volume_claim_templates().is_empty();
            if (is_pruned && !has_volumes) || (new.is_live && kind == "DaemonSet") {
                continue;
            }
            let holds = |lease: &&Item<'a>| {
                world
                    .live
                    .get(
                        "Pod",
                        old.namespace,
                        lease
                            .object
                            .view::<Lease>()
                            .holder_identity()
                            .split('_')
                            .next()
                            .unwrap_or_default(),
                    )
                    .is_some_and(|pod| world.top(pod).is(old))
            };
            let lease = world
                .live
                .within("Lease", old.namespace)
                .find(holds)
                .map(|lease| format!("a pod of the old one holds {lease}"));
            let volumes = has_volumes.then(|| {
                "claims are named after their StatefulSet, so the new one starts on empty volumes"
                    .to_owned()
            });
            let message = if is_pruned {
                format!("it is renamed to {}, which will not have its data", new.name())
            } else {
                format!("{new} takes its place, and nothing removes it")
            };
            let finding = Finding::new(Severity::Warning, old, &NULL, message).because(
                [format!("the two share their {shared}")].into_iter().chain(lease).chain(volumes),
            );
            let keep = format!("keep the name {}", old.name());
            let fix = match has_volumes {
                true => Fix::new(format!("{keep}, or copy its data to the new claims first")),
                false => Fix::new(format!("{keep}, or delete the old workload")).delete(old),
            };
            out.add(finding.affects([new]).fix(fix));
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::new([&server(1).replace("name: server,", "name: east-server,")], [&server(1)])
        .assert_cured_by(&RULE, "east-server", "server");
}
