//! Tries a changed pod beside the ones that it would replace, so that a typo takes nothing down.
//!
//! The API server checks the pod as it is. Then a copy that needs next to no room shows that the
//! image can be pulled and has the daemon, that the volumes can be mounted, and that some Node
//! takes it. If no Node is large enough, the copy asks for the real resources, and so waits for an
//! autoscaler to bring one.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use serde::Deserialize;
use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::quantity::Quantity;
use slurmyard_protocol::Role;

use crate::action::{Action, Failure, Object, Plan, Subject};
use crate::context::Context;
use crate::memory::Timer;
use crate::objects::{annotation, owned, placement, pod};
use crate::observed::{Kind, items, text};
use crate::reason::Reason;

/// How long a failed trial stays, to be looked at, before it is tried again.
const RETRY: SignedDuration = SignedDuration::from_secs(60);

/// The pod that a workload would make.
pub fn pod_of(cx: &Context, workload: &Object) -> Object {
    owned(
        cx,
        Kind::Pod.named(format!("{}-0", workload.key.name)),
        workload.body["spec"]["template"].clone(),
    )
}

/// Returns why `new` may not take another pod's place yet. `own_volumes` are those that the old pod
/// holds.
pub fn await_trial(
    cx: &Context,
    name: &str,
    new: Object,
    own_volumes: &[&str],
    plan: &mut Plan,
) -> Option<Reason> {
    let name = format!("{}{name}-{}", cx.names.trials(), annotation(&new.body, labels::REVISION));
    plan.outlook.trials.push(name.clone());
    plan.outlook.replacements.push(new.clone());
    let is_oversized = !fits_a_node(cx, &new.body["spec"]);
    if is_oversized {
        let message = "it asks for more than any Node has".to_owned();
        plan.outlook.problems.push(Reason::Unschedulable { pod: new.key.name.clone(), message });
    }
    let Some(trial) =
        cx.observed.pods.get(&name).filter(|pod| pod.owner.as_deref() == Some(cx.uid))
    else {
        let mut trial = copy(cx, name, &new.body, own_volumes);
        if is_oversized {
            trial.body["spec"]["containers"][0]["resources"] =
                new.body["spec"]["containers"][0]["resources"].clone();
        }
        let is_untried = cx.observed.failures.get(&Subject::Object(trial.key.clone()))
            == Some(&Failure::Untried);
        let cause = (!is_untried).then(|| cx.why_missing(&trial.key));
        plan.push(Action::Try { pod: new, trial });
        return cause;
    };
    if trial.exit.as_ref().is_some_and(|exit| exit.success) && trial.trouble.is_none() {
        return None;
    }
    let is_spent = trial.exit.is_some() && cx.elapsed(Timer::Dead, &trial.uid, plan) > RETRY;
    if (is_spent || cx.is_stuck_on_old_agent(trial)) && !trial.terminating {
        plan.push(trial.delete(false));
    }
    Some(cx.diagnose(trial))
}

/// Whether a Node that the pod selects would have room for its main container if it were empty.
fn fits_a_node(cx: &Context, spec: &Value) -> bool {
    let resources = &spec["containers"][0]["resources"];
    let amounts = |kind: &str| {
        BTreeMap::<String, Quantity>::deserialize(&resources[kind]).unwrap_or_default()
    };
    let asked = BTreeMap::from_iter(amounts("limits").into_iter().chain(amounts("requests")));
    cx.observed.nodes.iter().any(|(name, node)| {
        placement::selects(spec, name, node)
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
    let small = json!({
        "requests": { "cpu": "10m", "memory": "16Mi" },
        "limits": { "cpu": "1", "memory": "512Mi" }
    });
    for list in ["initContainers", "containers"] {
        for container in spec[list].as_array_mut().into_iter().flatten() {
            remove(
                container,
                &["ports", "readinessProbe", "livenessProbe", "startupProbe", "lifecycle"],
            );
            let own_limit = container["resources"]["limits"]["memory"].take();
            container["resources"] = small.clone();
            if list == "initContainers" && !own_limit.is_null() {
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
    pod::assign(cx, &mut trial, Role::Probe { daemon });
    owned(cx, Kind::Pod.named(name), trial)
}

/// Deletes the trials that this plan has not waited for.
pub fn prune(cx: &Context, plan: &mut Plan) {
    let prefix = cx.names.trials();
    let trials =
        cx.observed.pods.range(prefix.clone()..).take_while(|(name, _)| name.starts_with(&prefix));
    for (name, pod) in
        trials.filter(|(_, pod)| pod.component.is_none() && pod.owner.as_deref() == Some(cx.uid))
    {
        if !plan.outlook.trials.contains(name) && !pod.terminating {
            plan.push(pod.delete(false));
        }
    }
}
