//! Makes Kubernetes look again. A kubelet refreshes a pod's volumes when the pod changes, and
//! otherwise takes up to a minute; a workload whose pods were refused backs off for up to a quarter
//! of an hour.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::names::Component;

use crate::action::Plan;
use crate::context::Context;
use crate::memory::Timer;
use crate::objects::{self, annotation};
use crate::observed::{Key, Kind, Pod, text};
use crate::users;

/// The kubelet may look before its own copy of the ConfigMap has changed.
const REPEAT_CONFIG: SignedDuration = SignedDuration::from_secs(2);
const REPEAT_IDENTITIES: SignedDuration = SignedDuration::from_millis(1500);
const REPEAT_WORKLOAD: SignedDuration = SignedDuration::from_secs(15);
/// Pods patched in one pass, so that a large cluster's other work is not held up.
const BATCH: usize = 100;
const CLOSING: &str = "closing";

/// A standby gets the configuration too, or it would take over with an old one.
pub fn config(cx: &Context, revision: &str, plan: &mut Plan) {
    let lacks_it = |pod: &&Pod| {
        cx.agent(pod).is_some_and(|agent| agent.candidate.as_deref() != Some(revision))
    };
    if crate::config::stored(cx)
        .is_some_and(|stored| annotation(stored, labels::REVISION) == revision)
    {
        again_and_again(
            cx,
            cx.observed.pods_of(Component::Controller).filter(lacks_it),
            revision,
            plan,
        );
    }
}

pub fn keys<'a>(cx: &Context, behind: impl Iterator<Item = &'a Pod>, plan: &mut Plan) {
    again_and_again(cx, behind, "keys", plan);
}

pub fn closing_mark(cx: &Context) -> String {
    format!("{CLOSING} {}", cx.now)
}

/// A kubelet misses a change that comes while it is refreshing the volumes. So a login pod that was
/// told to close, or to open again, is patched until its readiness shows that.
pub fn closing(cx: &Context, pod: &Pod, plan: &mut Plan) {
    let could_be_open =
        pod.refreshed.starts_with(CLOSING) && cx.agent(pod).is_some_and(|agent| agent.ready);
    let is_behind = if pod.closes_at.is_some() { pod.ready } else { !pod.ready && could_be_open };
    plan.hurry |= is_behind;
    again_and_again(cx, is_behind.then_some(pod).into_iter(), CLOSING, plan);
}

fn again_and_again<'a>(
    cx: &Context,
    pods: impl Iterator<Item = &'a Pod>,
    mark: &str,
    plan: &mut Plan,
) {
    for pod in pods.filter(|pod| is_due(cx, &pod.refreshed, mark, REPEAT_CONFIG)).take(BATCH) {
        plan.push(
            pod.patch(
                json!({ "annotations": { labels::REFRESHED: format!("{mark} {}", cx.now) } }),
            ),
        );
    }
}

pub fn files(cx: &Context, plan: &mut Plan) {
    for component in cx.components() {
        let daemons = match component {
            Component::Accounting => Some(cx.names.accounting_config()),
            Component::Database => Some(cx.names.database_password()),
            Component::Login => Some(cx.names.ssh_host_key()),
            Component::Controller | Component::Rest | Component::Worker => None,
        };
        let secrets = std::iter::once(cx.names.files(component)).chain(daemons);
        let secrets =
            secrets.filter_map(|name| cx.observed.children.get(&Kind::Secret.named(name)));
        let version =
            Vec::from_iter(secrets.map(|secret| text(&secret["metadata"]["resourceVersion"])))
                .join(" ");
        let behind = cx
            .observed
            .pods_of(component)
            .filter(|pod| pod.running && !pod.terminating && pod.files != version);
        for pod in behind.take(BATCH) {
            plan.push(pod.patch(json!({ "annotations": { labels::FILES: version } })));
        }
    }
}

/// A removed user must be locked out at once, so pods whose agent is asked are patched until it has
/// the change. Workers are patched once, a moment later, when their kubelets have it too.
pub fn identities(cx: &Context, plan: &mut Plan) {
    let Some(revision) = users::stored_revision(cx) else { return };
    let takes_them = |pod: &&Pod| pod.running && !pod.terminating;
    let pods = || cx.observed.pods.values().map(AsRef::as_ref).filter(takes_them);
    let refresh =
        |pod: &Pod, mark: String| pod.patch(json!({ "annotations": { labels::IDENTITIES: mark } }));

    let mut is_on_its_way = false;
    for pod in pods().filter(|pod| pod.component != Some(Component::Worker)) {
        let theirs = cx.agent(pod).and_then(|agent| agent.identities.as_deref());
        if theirs.is_some_and(|theirs| theirs != revision) {
            is_on_its_way |= !pod.identities.starts_with(revision);
            plan.hurry = true;
            if is_due(cx, &pod.identities, revision, REPEAT_IDENTITIES) {
                plan.push(refresh(pod, format!("{revision} {}", cx.now)));
            }
        }
    }
    let workers =
        pods().filter(|pod| pod.component == Some(Component::Worker) && pod.identities != revision);
    for pod in workers.take(if is_on_its_way { 0 } else { BATCH }) {
        plan.push(refresh(pod, revision.to_owned()));
    }
}

/// Whether a pod's mark, a revision and a time, is not a recent one for this revision.
fn is_due(cx: &Context, mark: &str, revision: &str, every: SignedDuration) -> bool {
    let last = mark.strip_prefix(revision).and_then(|time| time.trim().parse::<Timestamp>().ok());
    last.is_none_or(|last| cx.now.duration_since(last) > every)
}

pub fn workload(cx: &Context, key: &Key, existing: &Value, plan: &mut Plan) {
    let last = annotation(existing, labels::REFRESHED).parse::<Timestamp>().ok();
    if cx.elapsed(Timer::NoPods, &key.name, plan) > REPEAT_WORKLOAD
        && last.is_none_or(|last| cx.now.duration_since(last) > REPEAT_WORKLOAD)
    {
        plan.push(objects::patch(
            key,
            existing,
            json!({ "metadata": { "annotations": { labels::REFRESHED: cx.now } } }),
        ));
    }
}
