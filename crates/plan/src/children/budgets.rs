//! The disruption budgets that refuse every eviction of a worker, and of a login pod in use.
//!
//! For pods whose owner has no scale subresource, only a count does that. The largest number always
//! does, but OpenShift raises a critical alert for it. There, a budget is lowered to the number of
//! its pods while they are at rest, and raised again before another comes.

use jiff::SignedDuration;
use slurmyard_api::labels;
use slurmyard_api::names::Component;

use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Kind, Pod, Timer};
use crate::manifests::support;
use crate::output::Object;

const LARGEST: usize = i32::MAX as usize;
/// Far longer than a cache takes to show a new pod, and far shorter than the alert's 15 minutes.
const REST: SignedDuration = SignedDuration::from_secs(30);

/// Also returns whether it would cover more workers.
pub fn of_workers(cx: &Context) -> ((Object, bool), Effects) {
    let is_growing = cx.observed.memory.wants_worker_pods;
    let (least, effects) = least(cx, Component::Worker, is_growing, |_| true);
    let has_room = least == LARGEST && stored(cx, Component::Worker) == Some(LARGEST);
    ((support::worker_budget(cx, least), has_room), effects)
}

pub fn of_login_pods(cx: &Context, component: Component) -> (Object, Effects) {
    let is_covered = |pod: &Pod| pod.state_label == labels::IN_USE;
    let has_users = |pod| cx.agent(pod).is_some_and(|it| it.logged_in.iter().flatten().count() > 0);
    let is_growing = cx.pods_of(component).any(|pod| has_users(pod) && !is_covered(pod));
    let (least, effects) = least(cx, component, is_growing, is_covered);
    (support::login_budget(cx, component, least), effects)
}

/// The budget's `minAvailable`.
fn least(
    cx: &Context,
    component: Component,
    is_growing: bool,
    is_covered: impl Fn(&Pod) -> bool,
) -> (usize, Effects) {
    let mut effects = Effects::default();
    let pods = || cx.pods_of(component).filter(|pod| is_covered(pod) && !pod.terminating);
    // A budget that is just met lets a pod go in the instant when that stops being ready.
    let expects_eviction = |pod: &Pod| pod.node.as_ref().is_some_and(|node| cx.is_leaving(node));
    if !cx.identity.is_on_openshift || is_growing || pods().any(expects_eviction) {
        return (LARGEST, effects);
    }
    let count = pods().count();
    let is_at_rest = stored(cx, component) == Some(count)
        || effects.run_timer(cx, Timer::Budget, &format!("{component:?} {count}")) >= REST;
    (if is_at_rest { count } else { LARGEST }, effects)
}

fn stored(cx: &Context, component: Component) -> Option<usize> {
    let budget = cx.owned(&Kind::PodDisruptionBudget.named(cx.names.component(component)))?;
    budget.json["spec"]["minAvailable"].as_u64()?.try_into().ok()
}
