//! Tries a changed pod beside the ones that it would replace, so that a typo takes nothing down.
//!
//! The API server checks the pod as it is. Then a copy that needs next to no room shows that the
//! image can be pulled and has the daemon, that the volumes can be mounted, and that some Node
//! takes it. If no Node is large enough, the copy asks for the real resources, and so waits for an
//! autoscaler to bring one.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_protocol::Role;

use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Failure, Kind, Subject, Timer, items, text};
use crate::manifests::metadata::owned;
use crate::manifests::placement::Placement;
use crate::manifests::{agent, pod};
use crate::output::{Action, Object, Reason};

/// How long a failed trial stays, to be looked at, before it is tried again.
pub const RETRY: SignedDuration = SignedDuration::from_secs(60);

/// Returns why `new` may not take another pod's place yet. `own_volumes` are those that the old pod
/// holds.
pub fn run(
    cx: &Context,
    name: &str,
    new: Object,
    own_volumes: &[&str],
) -> (Option<Reason>, Effects) {
    let revision = text(&new.body["metadata"]["annotations"][labels::REVISION]);
    let (name, mut effects) =
        (format!("{}{name}-{revision}", cx.names.trials()), Effects::default());
    effects.trials.push(name.clone());
    effects.outlook.replacements.push(new.clone());
    let is_oversized = !fits_a_node(cx, &new.body);
    if is_oversized {
        let message = "it asks for more than any Node has".to_owned();
        effects.outlook.problems.push(Reason::Unschedulable { pod: new.key.name.clone(), message });
    }
    let Some(trial) = cx.owned_pod(&name) else {
        let mut trial = copy(cx, name, &new.body, own_volumes);
        if is_oversized {
            trial.body["spec"]["containers"][0]["resources"] =
                new.body["spec"]["containers"][0]["resources"].clone();
        }
        let failure = cx.observed.failures.get(&Subject::Object(trial.key.clone()));
        let cause = (failure != Some(&Failure::Untried)).then(|| cx.why_missing(&trial.key));
        effects.push(Action::Try { pod: new, trial });
        return (cause, effects);
    };
    if trial.exit.as_ref().is_some_and(|exit| exit.success) && trial.trouble.is_none() {
        return (None, effects);
    }
    let is_spent = trial.exit.is_some() && effects.run_timer(cx, Timer::Dead, &trial.uid) > RETRY;
    if (is_spent || cx.is_stuck_on_old_agent(trial)) && !trial.terminating {
        effects.push(trial.delete(false));
    }
    (Some(cx.diagnose(trial)), effects)
}

/// Whether a Node that the pod selects would have room for its main container if it were empty.
fn fits_a_node(cx: &Context, new: &Value) -> bool {
    let (resources, placement) =
        (pod::resources(new).unwrap_or_default(), Placement::of(&new["spec"]));
    let asked = BTreeMap::from_iter(resources.limits.into_iter().chain(resources.requests));
    cx.observed.nodes.iter().any(|(name, node)| {
        placement.selects(name, node)
            && asked.iter().all(|(resource, amount)| node.offers(resource, amount))
    })
}

fn copy(cx: &Context, name: String, new: &Value, own_volumes: &[&str]) -> Object {
    let mut spec = new["spec"].clone();
    let daemon = match text(&spec["containers"][0]["name"]) {
        "mariadb" => "mariadbd".to_owned(),
        other => other.to_owned(),
    };
    let remove = |object: &mut Value, fields: &[&str]| {
        object
            .as_object_mut()
            .into_iter()
            .for_each(|object| object.retain(|field, _| !fields.contains(&field.as_str())))
    };
    remove(&mut spec, &["hostname", "subdomain", "resourceClaims", "topologySpreadConstraints"]);
    spec.get_mut("affinity")
        .into_iter()
        .for_each(|affinity| remove(affinity, &["podAffinity", "podAntiAffinity"]));
    let small = pod::least_resources(&cx.observed.limit_range);
    for list in ["initContainers", "containers"] {
        for container in spec[list].as_array_mut().into_iter().flatten() {
            remove(
                container,
                &["ports", "readinessProbe", "livenessProbe", "startupProbe", "lifecycle"],
            );
            let own_limit = container["resources"]["limits"]["memory"].take();
            container["resources"] = small.clone();
            if list == "initContainers"
                && !own_limit.is_null()
                && cx.observed.limit_range.is_empty()
            {
                container["resources"]["limits"]["memory"] = own_limit;
            }
        }
    }
    let own = |volume: &Value| own_volumes.contains(&text(&volume["name"]));
    let emptied = |volume: &Value| {
        if own(volume) { json!({ "name": volume["name"], "emptyDir": {} }) } else { volume.clone() }
    };
    spec["volumes"] = items(&spec["volumes"]).iter().map(emptied).collect();
    (spec["restartPolicy"], spec["terminationGracePeriodSeconds"]) = (json!("Never"), json!(1));
    let metadata = json!({
        "labels": { labels::COMPONENT: "trial" },
        "annotations": new["metadata"]["annotations"]
    });
    let mut trial = json!({ "metadata": metadata, "spec": spec });
    agent::assign(cx, &mut trial, Role::Probe { daemon });
    owned(cx, Kind::Pod.named(name), trial)
}

/// Deletes the trials that are not `wanted`.
pub fn prune(cx: &Context, wanted: &[String]) -> Effects {
    let unwanted = cx.helpers(cx.names.trials()).filter(|pod| !wanted.contains(&pod.name));
    unwanted.map(|pod| pod.delete(false)).collect()
}
