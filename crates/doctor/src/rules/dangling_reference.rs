//! A workload or a custom resource refers to an object that is not there.

use std::collections::HashSet;

use super::rule::Rule;
use super::shared::{not_found, similar};
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::Certificate;
use crate::model::Answer;
use crate::model::helm::Hook;
use crate::model::item::Item;
use crate::model::reference::{self, Reference};
use crate::model::world::World;
use crate::node::NULL;
use crate::object::is_built_in;

pub const RULE: Rule = Rule {
    name: "dangling-reference",
    summary: "A workload or a custom resource refers to an object that is not there.",
    page: r"Pods wait for ever for a ConfigMap, Secret or claim, and are not made at all without
their ServiceAccount. Inside custom resources, fields that have the shape of such a reference are
followed too. The usual cause is a rename that missed one place.

Such objects may be made at run time, so it is an error only where the cluster lacks one and the
pods show it, or it has a likely twin under another name. A Secret that manifests alone lack is
only listed as not checked.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    let resources = world.after.all.iter().filter(|item| !is_built_in(item.group()));
    // What is live and well has evidently found all it needs.
    let holders = world.workloads(&world.after).chain(resources).filter(|item| {
        !item.is_live || (item.is_failing() == Some(true) && !out.is_explained(item))
    });
    let references: Vec<_> = holders
        .flat_map(|item| {
            reference::within(item).into_iter().map(move |reference| (item, reference))
        })
        .collect();
    let used: HashSet<_> = references
        .iter()
        .map(|(_, reference)| (reference.kind, reference.namespace, reference.name))
        .collect();
    let issued: HashSet<_> = world
        .after
        .of("Certificate.cert-manager.io")
        .map(|certificate| {
            (certificate.namespace, certificate.view::<Certificate>().secret_name().text())
        })
        .collect();

    for symptom in world.symptoms().all().filter(|symptom| symptom.is_current) {
        if ["couldn't find key", "references non-existent"]
            .iter()
            .any(|sign| symptom.message.contains(sign))
        {
            let finding = Finding::new(
                Severity::Error,
                &symptom.subject,
                &NULL,
                "it refers to a key that its ConfigMap or Secret lacks",
            );
            out.add(
                finding
                    .because([symptom.message])
                    .fix(Fix::new("add the key, or correct its name")),
            );
        }
    }
    for (item, Reference { kind, namespace, name, at }) in references {
        let twin = similar(world, kind, namespace, name)
            .filter(|twin| !used.contains(&(kind, namespace, twin.name())));
        let is_renamed =
            |old: &Item| old.is_live && !item.is_live && twin.is_some_and(|twin| !twin.is_live);
        let exists = world.exists(kind, namespace, name);
        let seen = world
            .symptoms()
            .of(item)
            .find(|symptom| symptom.message.contains(&format!("\"{name}\" not found")));
        let state = match world.after.get(kind, namespace, name) {
            Some(old) if is_renamed(old) => "the manifests no longer have",
            Some(_) => continue,
            // Whatever should make it is stuck.
            None if kind == "Secret" && item.is_workload() && world.troubles().is_victim(item) => {
                continue;
            }
            None if kind == "Secret" && issued.contains(&(namespace, name)) && seen.is_none() => {
                continue;
            }
            None => not_found(exists == Answer::No || seen.is_some()),
        };
        let is_telling = seen.is_some()
            || twin.is_some()
            || exists == Answer::No
            || (kind != "Secret"
                && kind != "PersistentVolumeClaim"
                && item.is_workload()
                && !item.is_live);
        if !is_telling {
            out.not_checked(format!(
                "{kind} {namespace}/{name}, which {item} needs, \
                is not in the input and may be made at run time"
            ));
            continue;
        }
        let is_certain = seen.is_some_and(|symptom| symptom.is_current)
            || (exists == Answer::No && kind != "Secret" && twin.is_some());
        let (late, fix) = late_hook(world, item, kind, name, twin.is_some()).unzip();
        let twin = twin.filter(|_| late.is_none());
        let fix = match (fix, twin) {
            (Some(fix), _) => fix.to_owned(),
            (None, Some(twin)) => format!("change the name to {}", twin.name()),
            (None, None) => format!("create that {kind}, or correct the name"),
        };
        let finding = Finding::new(
            Severity::error_if(is_certain),
            item,
            at,
            format!("it refers to {kind} {name}, which {state}"),
        );
        out.add(
            finding
                .because(twin.map(|twin| format!("{twin} is there, and nothing refers to it")))
                .because(late)
                .because(seen)
                .fix(Fix::new(fix)),
        );
    }
}

/// A hook that Helm has not come to, as it waits for `item`, and that is or may make what `item`
/// lacks; and the fix.
fn late_hook<'a>(
    world: &World<'a>,
    item: &Item<'a>,
    kind: &str,
    name: &str,
    has_twin: bool,
) -> Option<(String, &'static str)> {
    let (waiters, _) = world.troubles().waiting_for(world.troubles().of(item)?);
    let outcomes = waiters.iter().filter_map(|it| world.outcome_of(&it.item));
    let mut hooks = outcomes.flat_map(|it| &it.hooks).filter(|it| it.last_run.phase.is_empty());
    if hooks.clone().any(|it| it.kind == kind && it.name == name) {
        let fix = match item.is_hook() {
            true => "give this hook a higher helm.sh/hook-weight than what it needs",
            false => "make that an ordinary object of the chart, or a pre-install hook",
        };
        return Some((format!("{kind} {name} is a hook that Helm has not come to"), fix));
    }
    let is_after = |it: &&Hook| {
        it.kind == "Job" && it.events.iter().any(|it| it == "post-install" || it == "post-upgrade")
    };
    let job = hooks.find(is_after).filter(|_| kind == "Secret" && !has_twin)?;
    let fix = "if that hook makes the Secret, install without --wait and --atomic, or have it run \
        before the install; otherwise create the Secret, or correct the name";
    Some((format!("Helm starts the hook Job {} only once this is ready", job.name), fix))
}

#[test]
fn example() {
    use super::fixture::*;
    let widget = WIDGET.replace("size: 1", "sources: [{configMap: {name: scripts}}]");
    let scripts =
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: east-scripts, namespace: op}}";
    Case::apply([&widget, scripts]).assert_cured_by(
        &RULE,
        "{name: scripts}",
        "{name: east-scripts}",
    );
}
