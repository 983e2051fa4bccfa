//! The controller's workload, of one pod or two, and the configuration's way into it.

use serde_json::json;
use slurmyard_api::labels;
use slurmyard_api::names::Component;

use super::report::Report;
use super::sync::sync;
use crate::context::Context;
use crate::input::was_ready;
use crate::manifests::workload::Wanted;
use crate::output::Reason;
use crate::refresh;

pub fn plan(cx: &Context, wanted: &Wanted, may_update: bool) -> Report {
    let (pods, mut report) = (|| cx.pods_of(Component::Controller), sync(cx, wanted, may_update));
    // One whose Node is lost holds nothing up, as it comes back with the current template.
    let is_outdated =
        pods().any(|pod| pod.revision != wanted.revision && !cx.observed.node_in_doubt(pod));
    let is_up = cx.controller().is_some_and(|pod| {
        pod.revision == wanted.revision && pod.ready && cx.observed.is_serving(pod)
    });
    report.is_updating = is_outdated || !is_up;

    for pod in pods().filter(|pod| pod.is_paired) {
        // The lease keeps it from the state, should it still be running.
        report.effects.extend(cx.is_lost(pod).then(|| pod.delete(true)));
        let state =
            cx.agent(pod).map(|agent| if agent.standby { labels::STANDBY } else { "active" });
        if let Some(state) = state.filter(|state| *state != pod.state_label) {
            report.effects.push(pod.patch(json!({ "labels": { labels::STATE: state } })));
        }
    }
    if cx.is_paired && !cx.agents_of(Component::Controller).any(|agent| agent.standby) {
        report.progress.push(Reason::Starting("the backup controller".into()));
    }
    report
}

pub fn rejection(cx: &Context, revision: &str) -> Option<Reason> {
    let agent = cx.controller_agent().filter(|agent| !agent.standby)?;
    let rejection = agent.rejected.as_ref().filter(|it| it.revision == revision)?;
    Some(Reason::rejected("slurmctld".into(), agent, rejection))
}

/// Follows the configuration from the ConfigMap into slurmctld.
pub fn configuration(cx: &Context, revision: &String) -> Report {
    let mut report = Report::default();
    report.effects.extend(refresh::config(cx, revision));
    let pending = Reason::ConfigPending(revision.clone());
    match cx.controller_agent().filter(|agent| !agent.standby) {
        Some(agent)
            if agent.active.as_ref() == Some(revision) || rejection(cx, revision).is_some() => {}
        Some(_) => {
            // Workers that come and go change the topology, which is no reason to stop being Ready.
            let is_routine = !cx.spec.topology.labels.is_empty()
                && was_ready(&cx.status.conditions, &cx.cluster.metadata);
            if is_routine { &mut report.progress } else { &mut report.blockers }.push(pending);
            report.effects.hurry_if(true);
        }
        None if cx.status.active_config_revision.as_ref() == Some(revision) => {}
        None => report.blockers.extend(cx.controller().map(|_| pending)),
    }
    report
}
