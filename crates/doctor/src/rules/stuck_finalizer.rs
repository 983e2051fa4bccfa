//! Objects are being deleted, and no controller is left to remove their finalizer.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use serde_json::json;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::{Class, PersistentVolume};
use crate::model::callee::Hook;
use crate::model::item::Item;
use crate::model::rbac::Account;
use crate::model::sign::Sign;
use crate::model::trouble::Weight;
use crate::model::world::World;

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

fn check<'a>(world: &World<'a>, out: &mut Findings) {
    let mut groups: BTreeMap<_, Vec<&Item>> = BTreeMap::new();
    for item in world.symptoms().being_deleted.iter() {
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
        let trouble = world.troubles().of(first);
        let controller = world
            .workloads(&world.after)
            .filter(may_finish)
            .max_by_key(|workload| (!workload.is_live, workload.counts().2));
        let controller = trouble
            .and_then(|it| it.controllers.first())
            .filter(|it| world.manifests.twin(it).is_none())
            .or(controller);
        // A controller that is there waits for something, or fails for a known reason.
        let has_controller = controller.is_some()
            || ["fluxcd.io", "argoproj.io"].iter().any(|it| finalizer.contains(it));
        if has_controller && (world.troubles().is_victim(first) || out.is_explained(first)) {
            continue;
        }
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
                true,
            ),
            Some(controller) => (format!("{controller} could, and has no ready pod"), true),

            None => (
                format!("no workload in the input may update {plural}"),
                is_overdue || trouble.is_some_and(|it| it.weight == Weight::Stuck),
            ),
        };
        let strip = |fix: Fix, item: &&Item| {
            let index = item.metadata().finalizers().texts().position(|name| name == finalizer);
            let path = format!("/metadata/finalizers/{}", index.unwrap_or_default());
            fix.patch(
                item,
                json!([
                    { "op": "test", "path": path, "value": finalizer },
                    { "op": "remove", "path": path }
                ]),
            )
        };
        let logged = trouble.map_or(&[][..], |trouble| &trouble.logged);
        let said = world.symptoms().of(first).map(ToString::to_string);
        let said = said.chain(logged.iter().map(|(who, line)| format!("{who} logs: {line}")));
        let words = trouble.map(|it| world.said_of(it)).unwrap_or_default();
        let sign = Sign::among(words.iter().map(String::as_str));
        let fix = match controller {
            Some(controller) => Fix::new(format!(
                "have {controller} finish cleaning up: {}. Without the finalizer, what it should \
                 remove would be left behind",
                sign.as_ref()
                    .map_or("get it running, and give it what its log asks for", |it| &it.fix)
            )),
            // It reports, so its controller is there.
            None if world.symptoms().of(first).next().is_some() => Fix::new(
                "give its controller what it reports that it lacks, so that it can clean up. \
                 Without the finalizer, what it should remove would be left behind",
            ),
            None => items.iter().fold(
                Fix::new(
                    "bring its operator back, to clean up; only if that cannot be, remove the \
                     finalizer, and clean up by hand",
                ),
                strip,
            ),
        };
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
                "it is being deleted, and nothing removes the finalizer {finalizer} from this \
                 {kind}"
            ),
        );
        let is_in_the_way = |hook: &&Hook<'a>| {
            hook.fails_closed
                && out.is_explained(&hook.config)
                && hook.victims(world).iter().any(|it| it.is(first))
        };
        let hook = world.hooks().iter().find(is_in_the_way);
        let hook = hook.map(|it| {
            format!("{} refuses every change to it, and must be mended first", it.config)
        });
        out.add(
            finding
                .because([state])
                .because(users(world, first))
                .because(hook)
                .because(sign.map(|it| it.meaning))
                .because(trouble.into_iter().flat_map(|it| world.words_of_called(it)))
                .because(said.take(4))
                .affects(items.iter().copied().chain(holders))
                .fix(fix),
        );
    }
}

/// What the finalizer may be waiting for, by what the object and others say.
fn users<'a>(world: &World<'a>, item: &Item<'a>) -> Vec<String> {
    let volumes = world.volumes_using(item).take(3).map(|it| {
        let policy = it.view::<PersistentVolume>().reclaim_policy();
        format!("{it} names it, is {}, and has the reclaim policy {policy}", it.status().phase())
    });
    let controller = item.view::<Class>().controller().filled();
    volumes.chain(controller.map(|it| format!("it names {it} as its controller"))).collect()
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
