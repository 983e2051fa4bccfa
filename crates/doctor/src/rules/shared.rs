//! What several rules say or look for.

use jiff::Timestamp;
use serde_json::json;

use crate::fix::Fix;
use crate::kinds::Service;
use crate::model::callee::Backend;
use crate::model::item::Item;
use crate::model::selector::service_selects;
use crate::model::world::World;

/// Objects compared with one name, which keeps a crowded namespace from costing the square of its
/// size.
const MAX_COMPARED: usize = 300;

pub fn not_found(certain: bool) -> &'static str {
    if certain { "does not exist" } else { "is not in the input" }
}

/// An object whose name is this one with a prefix or a suffix added or taken away, or one word
/// changed.
pub fn similar<'w, 'a>(
    world: &'w World<'a>,
    kind: &'a str,
    namespace: &'a str,
    name: &str,
) -> Option<&'w Item<'a>> {
    let words = |name: &str| Vec::from_iter(name.split(['-', '.', ':']).map(str::to_owned));
    let wanted = words(name);
    let is_similar = |item: &&Item| {
        let other = words(item.name());
        let (short, long) =
            if other.len() < wanted.len() { (&other, &wanted) } else { (&wanted, &other) };
        let mut rest = long.iter();
        let is_within =
            short.len() < long.len() && short.iter().all(|word| rest.any(|other| other == word));
        is_within
            || (short.len() > 2
                && short.len() == long.len()
                && short.iter().zip(long).filter(|(a, b)| a != b).count() == 1)
    };
    let candidates = world
        .after
        .within(kind, namespace)
        .take(MAX_COMPARED)
        .filter(|item| item.labels()["owner"] != "helm");
    candidates
        .filter(is_similar)
        .min_by_key(|item| (item.is_live, item.name().len().abs_diff(name.len())))
}

/// The Service that a reference to a missing one may have meant. `holder` is what has the
/// reference.
pub fn meant_service<'a>(
    world: &World<'a>,
    holder: &Item,
    backend: &Backend<'a>,
) -> Option<Item<'a>> {
    let reference = backend.reference;
    let is_kin = |service: &&Item| {
        let selects_server = backend
            .servers
            .iter()
            .any(|server| service_selects(service, server.pod().metadata().labels()));
        let has_port = service
            .view::<Service>()
            .ports()
            .iter()
            .any(|port| port.port().int() == Some(reference.port));
        has_port
            && (selects_server
                || (service.release().is_some() && service.release() == holder.release()))
    };
    let nearby = world.after.within("Service", reference.namespace).find(is_kin);
    let elsewhere = || world.after.of("Service").find(|service| service.name() == reference.name);
    nearby
        .or_else(|| similar(world, "Service", reference.namespace, reference.name))
        .or_else(elsewhere)
        .copied()
}

/// As `kubectl rollout restart` does it.
pub fn restart(workload: &Item, now: Timestamp, summary: &str) -> Fix {
    let annotations = json!({ "kubectl.kubernetes.io/restartedAt": format!("{now:.0}") });
    match workload.kind() {
        "Deployment" | "StatefulSet" | "DaemonSet" => Fix::new(summary).patch(
            workload,
            json!({ "spec": { "template": { "metadata": { "annotations": annotations } } } }),
        ),
        _ => Fix::new(summary),
    }
}
