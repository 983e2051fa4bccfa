//! What the rules about the end of a chain have in common.

use std::fmt::Display;

use serde_json::{Value, json};

use crate::finding::Finding;
use crate::findings::Findings;
use crate::fix::{Fix, Step};
use crate::model::item::Item;
use crate::model::pod::Failing;
use crate::model::release::RELEASE_NAME;
use crate::model::trouble::{Trouble, Weight};
use crate::model::world::World;
use crate::view::View;

/// Reports each cause that no earlier rule has explained, and that `explain` knows. Workloads of a
/// namespace of which the same is said become one finding.
pub fn report<'a>(
    world: &World<'a>,
    out: &mut Findings,
    explain: impl Fn(&Trouble<'a>) -> Option<Finding>,
) {
    let mut alike = std::collections::BTreeMap::<_, Finding>::new();
    for trouble in world.troubles().causes().filter(|trouble| is_open(world, out, trouble)) {
        let Some(finding) = explain(trouble) else { continue };
        let item = &trouble.item;
        // The same complaint from the same image has one cause, unless each has its own command.
        let is_own = finding.fix.steps.iter().any(|step| !matches!(step, Step::Run(_)));
        let image = container(world, trouble).map_or("", |failing| failing.spec.image());
        let name = if is_own || finding.evidence.len() < 2 && !image.is_empty() {
            item.name()
        } else {
            image
        };
        let key = (item.namespace, finding.severity, finding.message.clone(), name);
        alike
            .entry(key)
            .and_modify(|first| _ = first.affected.insert(item.id()))
            .or_insert(finding);
    }
    alike.into_values().for_each(|finding| out.add(finding));
}

/// What the manifests replace may be what they are meant to mend.
fn is_open<'a>(world: &World<'a>, out: &Findings, trouble: &Trouble<'a>) -> bool {
    let item = &trouble.item;
    let is_known = if trouble.weight == Weight::Stuck {
        out.is_explained(item)
    } else {
        out.is_accounted_for(item)
    };
    !is_known && world.manifests.twin(item).is_none()
}

/// The container that fails in a workload's newest failing pod.
pub fn container<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Failing<'a>> {
    let live = trouble.pods.iter().filter(|pod| !pod.is_deleted());
    live.take(8).find_map(|pod| world.failing_container(pod))
}

pub fn finding(trouble: &Trouble, message: impl Display) -> Finding {
    let (item, message) = (&trouble.item, message.to_string());
    let hook = item.annotation("helm.sh/hook").or(item.annotation("argocd.argoproj.io/hook"));
    let state = Some(&trouble.words).filter(|words| !message.contains(*words));
    Finding::new(trouble.severity(), item, item.status(), &message)
        .because(hook.filled().map(|hook| format!("it is a {hook} hook")))
        .because(state)
}

/// A fix that says where the change belongs, so that it is not undone.
pub fn change<'a>(world: &World<'a>, item: &Item<'a>, what: impl Display) -> Fix {
    let owner = std::iter::successors(world.owner(item), |it| world.owner(it)).take(8).last();
    let place = match (owner, item.annotation(RELEASE_NAME).filled()) {
        (Some(owner), _) => format!(". Its spec comes from {owner}"),
        (None, Some(release)) => format!(". Its spec comes from the Helm release {release}"),
        (None, None) => String::new(),
    };
    Fix::new(format!("{what}{place}"))
}

/// Adds the command that changes one field of a container, where that would take effect and stay.
pub fn set<'a>(
    world: &World<'a>,
    fix: Fix,
    trouble: &Trouble<'a>,
    container: &str,
    field: &str,
    value: Value,
) -> Fix {
    let (item, spec) = (&trouble.item, trouble.item.object.pod().spec());
    let lists = [("containers", spec.containers()), ("initContainers", spec.init_containers())];
    let found = lists.into_iter().find_map(|(key, list)| {
        let (index, own) = list.iter().enumerate().find(|(_, it)| it.name() == container)?;
        let is_there = field.split('/').fold(own.node(), |node, key| &node[key]).is_set();
        is_there.then(|| format!("/spec/template/spec/{key}/{index}"))
    });
    let can_change = matches!(item.kind(), "Deployment" | "StatefulSet" | "DaemonSet")
        && world.owner(item).is_none();
    match found.filter(|_| can_change) {
        Some(at) => fix.patch(
            item,
            json!([
                { "op": "test", "path": format!("{at}/name"), "value": container },
                { "op": "replace", "path": format!("{at}/{field}"), "value": value }
            ]),
        ),
        None => fix,
    }
}

/// Whether a line quotes the failure of a webhook or an aggregated API, which has rules of its own.
pub fn blames_an_extension(line: &str) -> bool {
    [
        "failed calling webhook",
        "conversion webhook for",
        "complete list of server APIs",
        "denied the request",
    ]
    .iter()
    .any(|words| line.contains(words))
}
