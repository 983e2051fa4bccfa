//! A node set's status.

use serde_json::json;
use slurmyard_api::names::Component;
use slurmyard_api::{SlurmNodeSet, SlurmNodeSetStatus, labels};

use super::conditions::{Draft, count};
use super::findings::Findings;
use super::verdict::{Verdict, foremost};
use crate::context::Context;
use crate::input::Kind;
use crate::output::Reason;
use crate::{control_plane, workers};

pub fn drafts<'a>(cx: &Context, found: &'a Findings) -> impl Iterator<Item = Draft<'a>> {
    let active = found.workers.iter().filter_map(|report| {
        Some(draft(
            report.set?,
            &fields(cx, report.set?, report),
            verdict(cx, &found.control, report),
        ))
    });
    active.chain(found.sets.shadowed.iter().map(|(set, reason)| blocked(set, reason)))
}

pub fn blocked<'a>(set: &'a SlurmNodeSet, reason: &Reason) -> Draft<'a> {
    let SlurmNodeSetStatus { holds, pins, .. } = set.status.clone().unwrap_or_default();
    draft(set, &SlurmNodeSetStatus { holds, pins, ..Default::default() }, Verdict::blocked(reason))
}

fn draft<'a>(set: &'a SlurmNodeSet, status: &SlurmNodeSetStatus, verdict: Verdict) -> Draft<'a> {
    Draft::new(Kind::SlurmNodeSet, &set.metadata, json!(set.status), json!(status), verdict)
}

pub fn verdict(cx: &Context, control: &control_plane::Report, report: &workers::Report) -> Verdict {
    let mut verdict = Verdict { blockers: report.blockers.clone(), ..Verdict::default() };
    let scaling = (report.in_service != report.wanted)
        .then_some(Reason::Scaling { have: report.in_service, want: report.wanted });
    let is_coming = report.causes.iter().any(|cause| !cause.is_fault());
    let paused = cx.spec.paused.then_some(Reason::Paused);
    verdict.add(
        paused
            .iter()
            .chain(&report.progress)
            .chain(scaling.iter().filter(|_| is_coming && cx.slurm.is_some())),
    );
    verdict.add(report.causes.iter().filter(|cause| cause.is_fault()).chain(&report.flaws));

    let min_available =
        report.set.and_then(|set| usize::try_from(set.spec.min_available.unwrap_or(1)).ok());
    let needed = min_available.unwrap_or(0).min(report.floor);
    if cx.slurm.is_none() {
        let unread = foremost(&control.blockers).cloned().unwrap_or_else(|| cx.why_unread());
        if needed > 0 {
            verdict.blockers.extend(
                report.causes.iter().filter(|cause| cause.is_fault()).chain([&unread]).cloned(),
            );
        }
        // Whether workers have to go is known without Slurm, and that they cannot is worth saying.
        verdict.add((report.draining > 0).then_some(&unread));
    } else if report.healthy < needed {
        verdict.blockers.extend(report.causes.iter().chain(&scaling).cloned());
    } else if needed > 0 && !report.in_partition {
        verdict.blockers.push(
            foremost(&control.blockers)
                .cloned()
                .unwrap_or(Reason::NoPartition(cx.observed.has_external_controller())),
        );
    }
    verdict
}

fn fields(cx: &Context, set: &SlurmNodeSet, report: &workers::Report) -> SlurmNodeSetStatus {
    let selector = [
        (labels::CLUSTER, cx.names.cluster),
        (labels::NODE_SET, set.name()),
        (labels::COMPONENT, Component::Worker.as_str()),
    ];
    let mut status = SlurmNodeSetStatus {
        desired_replicas: count(report.wanted),
        replicas: count(report.pods),
        ready_replicas: count(report.in_service),
        updated_replicas: count(report.updated),
        draining_replicas: count(report.draining),
        selector: Some(selector.map(|(key, value)| format!("{key}={value}")).join(",")),
        confinement: report.confinement,
        waiting_for: report.awaited.clone(),
        holds: report.holds.clone(),
        pins: report.pins.clone(),
        start_failure: report.start_failure.clone(),
        ..SlurmNodeSetStatus::default()
    };
    // Without a reading, or a pod to go by, a worker that is between two pods would lose its Node.
    if let Some(old) =
        set.status.as_ref().filter(|_| cx.slurm.is_none() || !report.blockers.is_empty())
    {
        status.pins = old.pins.clone().into_iter().chain(status.pins).collect();
    }
    status
}
