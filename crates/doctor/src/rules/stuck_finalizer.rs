//! Objects are being deleted, and no controller is left to remove their finalizer.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use serde_json::json;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::model::item::Item;
use crate::model::rbac::Account;
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "stuck-finalizer",
    summary: "Objects are being deleted, and no controller is left to remove their finalizer.",
    page: r"They stay for ever, and so do their namespace and their CRD. Bringing the controller
back is the safe way, as it does the cleaning up that the finalizer stands for. Removing the
finalizer skips that, so `--fix` never does it. If a broken webhook also matches them, it must be
mended first.",
    check,
};

/// How long a controller that is running may take.
const PATIENCE: SignedDuration = SignedDuration::from_mins(10);

fn check(world: &World, out: &mut Findings) {
    let mut groups: BTreeMap<_, Vec<&Item>> = BTreeMap::new();
    for item in &world.symptoms().being_deleted {
        // Kubernetes' own wait for something else, which is then the cause.
        let is_own = |name: &&str| {
            name.split('/').next().is_some_and(|domain| {
                [
                    "kubernetes.io",
                    "batch.kubernetes.io",
                    "foregroundDeletion",
                    "orphan",
                    "customresourcecleanup.apiextensions.k8s.io",
                ]
                .contains(&domain)
            })
        };
        if let Some(finalizer) =
            item.object.metadata().finalizers().texts().find(|name| !is_own(name))
        {
            groups
                .entry((item.object.group(), item.object.kind(), finalizer))
                .or_default()
                .push(item);
        }
    }
    for ((group, kind, finalizer), items) in groups {
        let (first, plural) = (items[0], items[0].plural());
        let may_finish = |workload: &&Item| {
            ["update", "patch"].iter().any(|verb| {
                world.granting_role(Account::from(*workload), verb, group, &plural).is_some()
            })
        };
        let controller = world
            .workloads(&world.after)
            .filter(may_finish)
            .max_by_key(|workload| (!workload.is_live, workload.counts().2));
        let is_overdue = first
            .metadata()
            .deletion_timestamp()
            .time()
            .is_some_and(|since| world.as_of.duration_since(since) > PATIENCE);
        let (state, is_certain) = match controller {
            Some(controller)
                if !controller.is_live || (controller.counts().2 > 0 && !is_overdue) =>
            {
                continue;
            }
            Some(controller) if controller.counts().2 > 0 => (
                format!(
                    "{controller} is running, and has not done so for over ten minutes: \
                     read its log"
                ),
                false,
            ),
            Some(controller) => (format!("{controller} could, and has no ready pod"), true),
            // Cloud providers run controllers outside the cluster.
            None => (
                format!("no workload in the input may update {plural}"),
                is_overdue && world.survey.is_set() && !crate::object::is_built_in(group),
            ),
        };
        let strip = |fix: Fix, item: &&Item| {
            let others: Vec<_> =
                item.metadata().finalizers().texts().filter(|name| *name != finalizer).collect();
            fix.patch(item, json!({ "metadata": { "finalizers": others } }))
        };
        let fix = items.iter().fold(
            Fix::new(
                "bring its controller back, to clean up; only if that cannot be, \
                remove the finalizer",
            ),
            strip,
        );
        let holders = items
            .iter()
            .flat_map(|item| {
                [world.live.get("Namespace", "", item.namespace), world.crd_of(item.object)]
            })
            .flatten()
            .filter(|holder| holder.is_deleted());
        let finding = Finding::new(
            Severity::error_if(is_certain),
            first,
            first.metadata().finalizers(),
            format!(
                "it is being deleted, and nothing removes the finalizer {finalizer} from a {kind}"
            ),
        );
        out.add(finding.because([state]).affects(items.iter().copied().chain(holders)).fix(fix));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let widget = WIDGET.replace(
        "{name: w,",
        "{name: w, deletionTimestamp: '2025-12-31T23:59:00Z', finalizers: [example.com/cleanup],",
    );
    Case::dump([
        &widget,
        &server(0),
        BINDING,
        &role("{apiGroups: [example.com], resources: ['*'], verbs: [patch]}"),
    ])
    .assert_cured_by(&RULE, "readyReplicas: 0", "readyReplicas: 1");
}
