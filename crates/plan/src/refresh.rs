//! Makes Kubernetes look again. A kubelet refreshes a pod's volumes when the pod changes, and
//! otherwise takes up to a minute; a workload whose pods were refused backs off for up to a quarter
//! of an hour.

use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use slurmyard_api::labels;
use slurmyard_api::names::Component;

use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Pod, Timer, Workload};
use crate::output::Action;

/// The kubelet may look before its own copy of the ConfigMap has changed.
const REPEAT_CONFIG: SignedDuration = SignedDuration::from_secs(2);
const REPEAT_IDENTITIES: SignedDuration = SignedDuration::from_millis(1500);
const REPEAT_WORKLOAD: SignedDuration = SignedDuration::from_secs(15);
/// Pods patched in one pass, so that a large cluster's other work is not held up.
const BATCH: usize = 100;
const CLOSING: &str = "closing";

/// A standby gets the configuration too, or it would take over with an old one.
pub fn config(cx: &Context, revision: &str) -> Vec<Action> {
    let is_stored = cx.stored_config().is_some_and(|stored| stored.meta.revision() == revision);
    let lacks_it = |pod: &&Pod| {
        is_stored && cx.agent(pod).is_some_and(|agent| agent.candidate.as_deref() != Some(revision))
    };
    pods(cx, cx.pods_of(Component::Controller).filter(lacks_it), revision)
}

pub fn closing_mark(cx: &Context) -> String {
    format!("{CLOSING} {}", cx.now)
}

/// A kubelet misses a change that comes while it is refreshing the volumes. So a login pod that was
/// told to close, or to open again, is patched until its readiness shows that.
pub fn closing(cx: &Context, pod: &Pod) -> Effects {
    let could_be_open =
        pod.refreshed.starts_with(CLOSING) && cx.agent(pod).is_some_and(|agent| agent.ready);
    let is_behind = if pod.closes_at.is_some() { pod.ready } else { !pod.ready && could_be_open };
    let mut effects = Effects::from_iter(pods(cx, is_behind.then_some(pod), CLOSING));
    effects.hurry_if(is_behind);
    effects
}

/// For pods that are behind, again and again.
pub fn pods<'a>(cx: &Context, pods: impl IntoIterator<Item = &'a Pod>, mark: &str) -> Vec<Action> {
    let due = pods.into_iter().filter(|pod| is_due(cx, &pod.refreshed, mark, REPEAT_CONFIG));
    due.take(BATCH)
        .map(|pod| annotate(pod, labels::REFRESHED, format!("{mark} {}", cx.now)))
        .collect()
}

fn annotate(pod: &Pod, key: &str, value: String) -> Action {
    pod.patch(json!({ "annotations": { key: value } }))
}

pub fn files(cx: &Context, component: Component) -> impl Iterator<Item = Action> {
    let daemons = match component {
        Component::Accounting => Some(cx.names.accounting_config()),
        Component::Database => Some(cx.names.database_password()),
        Component::Login | Component::LoginSet => Some(cx.names.ssh_host_key()),
        Component::Console | Component::Controller | Component::Rest | Component::Worker => None,
    };
    let secrets = [cx.names.files(component)].into_iter().chain(daemons);
    let versions =
        secrets.filter_map(|name| Some(&*cx.observed.children.secret(name)?.meta.version));
    let version = Vec::from_iter(versions).join(" ");
    let behind = cx.pods_where(component, |pod| pod.is_up() && pod.files != version);
    behind.into_iter().take(BATCH).map(move |pod| annotate(pod, labels::FILES, version.clone()))
}

/// A removed user must be locked out at once, so pods whose agent is asked are patched until it has
/// the change. Workers are patched once, a moment later, when their kubelets have it too.
pub fn identities(cx: &Context) -> Effects {
    let mut effects = Effects::default();
    let Some(revision) = cx.identities_revision() else { return effects };
    let others = cx.scope.pods.iter().filter(|pod| pod.component != Some(Component::Worker));

    let mut is_on_its_way = false;
    for pod in others.filter(|pod| pod.is_up()) {
        let theirs = cx.agent(pod).and_then(|agent| agent.identities.as_deref());
        if theirs.is_some_and(|theirs| theirs != revision) {
            is_on_its_way |= !pod.identities.starts_with(revision);
            effects.hurry_if(true);
            if is_due(cx, &pod.identities, revision, REPEAT_IDENTITIES) {
                effects.push(annotate(pod, labels::IDENTITIES, format!("{revision} {}", cx.now)));
            }
        }
    }
    let workers = cx.pods_where(Component::Worker, |pod| pod.is_up() && pod.identities != revision);
    let workers = workers.into_iter().take(if is_on_its_way { 0 } else { BATCH });
    effects.extend(workers.map(|pod| annotate(pod, labels::IDENTITIES, revision.to_owned())));
    effects
}

/// Whether a pod's mark, a revision and a time, is not a recent one for this revision.
fn is_due(cx: &Context, mark: &str, revision: &str, every: SignedDuration) -> bool {
    let last = mark.strip_prefix(revision).and_then(|time| time.trim().parse::<Timestamp>().ok());
    last.is_none_or(|last| cx.now.duration_since(last) > every)
}

pub fn workload(cx: &Context, Workload { meta, .. }: &Workload) -> Effects {
    let mut effects = Effects::default();
    if effects.run_timer(cx, Timer::NoPods, &meta.key.name) > REPEAT_WORKLOAD
        && is_due(cx, meta.annotation(labels::REFRESHED), "", REPEAT_WORKLOAD)
    {
        effects.push(
            meta.patch(json!({ "metadata": { "annotations": { labels::REFRESHED: cx.now } } })),
        );
    }
    effects
}
