//! Makes Kubernetes look again. A kubelet refreshes a pod's volumes when the pod changes, and otherwise
//! takes up to a minute; a workload whose pods were refused backs off for up to a quarter of an hour.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::names::Component;

use crate::action::Plan;
use crate::context::Context;
use crate::memory::Timer;
use crate::objects::{self, annotation};
use crate::observed::{Key, Kind, Pod, text};

/// The kubelet may look before its own copy of the ConfigMap has changed.
const REPEAT_CONFIG: SignedDuration = SignedDuration::from_secs(2);
const REPEAT_WORKLOAD: SignedDuration = SignedDuration::from_secs(15);
/// Pods patched in one pass, so that a large cluster's other work is not held up.
const BATCH: usize = 100;

pub fn config(cx: &Context, controller: &Pod, revision: &str, plan: &mut Plan) {
    let stored = cx.owned(&Kind::ConfigMap.named(cx.names.config()));
    let last =
        controller.nudged.strip_prefix(revision).and_then(|time| time.trim().parse::<Timestamp>().ok());
    if stored.is_some_and(|stored| annotation(stored, labels::REVISION) == revision)
        && last.is_none_or(|last| cx.now.duration_since(last) > REPEAT_CONFIG)
    {
        plan.push(
            controller.patch(json!({ "annotations": { labels::NUDGED: format!("{revision} {}", cx.now) } })),
        );
    }
}

pub fn files(cx: &Context, plan: &mut Plan) {
    for component in Component::ALL {
        let Some(secret) = cx.owned(&Kind::Secret.named(cx.names.files(component))) else { continue };
        let version = text(&secret["metadata"]["resourceVersion"]);
        let behind = cx
            .observed
            .pods_of(component)
            .filter(|pod| pod.running && !pod.terminating && pod.files != version);
        for pod in behind.take(BATCH) {
            plan.push(pod.patch(json!({ "annotations": { labels::FILES: version } })));
        }
    }
}

pub fn workload(cx: &Context, key: &Key, existing: &Value, plan: &mut Plan) {
    let last = annotation(existing, labels::NUDGED).parse::<Timestamp>().ok();
    if cx.elapsed(Timer::NoPods, &key.name, plan) > REPEAT_WORKLOAD
        && last.is_none_or(|last| cx.now.duration_since(last) > REPEAT_WORKLOAD)
    {
        plan.push(objects::patch(
            key,
            existing,
            json!({ "metadata": { "annotations": { labels::NUDGED: cx.now } } }),
        ));
    }
}
