//! The controller's workload, of one pod or two, and the configuration's way into it.

use serde_json::json;
use slurmyard_api::labels;
use slurmyard_api::names::Component;

use super::{Report, refresh, revision, sync};
use crate::action::{Object, Plan};
use crate::config::Config;
use crate::context::Context;
use crate::reason::Reason;
use crate::status::conditions::was_ready;

/// `wait` is why a change to it may not be made yet.
pub fn plan(
    cx: &Context,
    wanted: &Object,
    wait: Option<Reason>,
    report: &mut Report,
    plan: &mut Plan,
) {
    let pods = || cx.observed.pods_of(Component::Controller);
    // One whose Node is lost holds nothing up, as it comes back with the current template.
    let is_outdated =
        pods().any(|pod| !cx.is_current(pod, revision(wanted)) && !cx.observed.node_in_doubt(pod));
    let is_up = cx.controller().is_some_and(|pod| {
        cx.is_current(pod, revision(wanted)) && pod.ready && cx.observed.is_serving(pod)
    });
    report.is_updating = is_outdated || !is_up;
    report.has_image = !report.is_updating;
    sync(cx, Component::Controller, wanted, wait.is_none(), report, plan);
    report.progress.splice(0..0, wait);

    for pod in pods().filter(|pod| pod.is_paired) {
        // The lease keeps it from the state, should it still be running.
        if cx.is_lost(pod, plan) {
            plan.push(pod.delete(true));
        }
        let state =
            cx.agent(pod).map(|agent| if agent.standby { labels::STANDBY } else { "active" });
        if let Some(state) = state.filter(|state| *state != pod.state_label) {
            plan.push(pod.patch(json!({ "labels": { labels::STATE: state } })));
        }
    }
    let has_standby = pods().any(|pod| cx.agent(pod).is_some_and(|agent| agent.standby));
    if cx.is_paired && !has_standby {
        report.progress.push(Reason::Starting("the backup controller".into()));
    }
}

/// Follows the configuration from the ConfigMap into slurmctld.
pub fn configuration(cx: &Context, config: &Config, report: &mut Report, plan: &mut Plan) {
    let Some((revision, pod)) = config.revision.as_ref().zip(cx.controller()) else { return };
    refresh::config(cx, revision, plan);
    let Some(agent) = cx.agent(pod).filter(|agent| !agent.standby) else {
        let known =
            cx.cluster.status.as_ref().and_then(|status| status.active_config_revision.as_ref());
        report
            .blockers
            .extend((known != Some(revision)).then(|| Reason::ConfigPending(revision.clone())));
        return;
    };
    if let Some(rejection) =
        agent.rejected.as_ref().filter(|rejection| rejection.revision == *revision)
    {
        let (active, complaint) = (agent.active.clone(), rejection.complaint.clone());
        report.blockers.insert(
            0,
            Reason::ConfigRejected {
                by: "slurmctld".into(),
                revision: revision.clone(),
                active,
                complaint,
            },
        );
    } else if agent.active.as_ref() != Some(revision) {
        // Workers that come and go change the topology, which is no reason to stop being Ready.
        let conditions = cx.cluster.status.as_ref().map_or(&[][..], |status| &status.conditions);
        let is_routine =
            !cx.spec.topology.labels.is_empty() && was_ready(conditions, &cx.cluster.metadata);
        let list = if is_routine { &mut report.progress } else { &mut report.blockers };
        list.push(Reason::ConfigPending(revision.clone()));
        plan.hurry = true;
    }
}
