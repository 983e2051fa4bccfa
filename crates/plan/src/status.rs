//! The status of a cluster and of its node sets.

pub mod conditions;

use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use serde_json::{Value, json};
use slurmyard_api::names::Component;
use slurmyard_api::{SlurmClusterStatus, SlurmNodeSet, SlurmNodeSetStatus, labels};
use slurmyard_protocol::key;

use self::conditions::{Target, Verdict};
use crate::action::{Plan, Subject};
use crate::config::Config;
use crate::context::Context;
use crate::observed::{Invalid, Kind, Observed, Parsed, data};
use crate::reason::Reason;
use crate::sets::Sets;
use crate::{checks, control_plane, workers};

pub fn plan(
    cx: &Context,
    sets: &Sets,
    config: &Config,
    control: &control_plane::Report,
    reports: &[workers::Report],
    plan: &mut Plan,
) {
    let mut cluster = Verdict { blockers: control.blockers.clone(), ..Verdict::default() };
    let paused = cx.spec.paused.then_some(Reason::Paused);
    cluster.add(paused.iter().chain(&control.progress).chain(&control.warnings));
    let slurm_refusals =
        cx.observed.failures.keys().filter(|subject| matches!(subject, Subject::Workers(_)));
    cluster.add(&slurm_refusals.filter_map(|subject| cx.failure(subject)).collect::<Vec<_>>());

    let mut first_cause = None;
    for report in reports {
        let verdict = of_workers(cx, control, report);
        if cx.slurm.is_some() {
            cluster.add(verdict.progress.iter().chain(&verdict.faults));
            cluster.blockers.extend(
                report
                    .blockers
                    .iter()
                    .filter(|reason| matches!(reason, Reason::ConfigRejected { .. }))
                    .cloned(),
            );
        }
        first_cause = first_cause.or(verdict.blocker().cloned());
        if let Some(set) = report.set {
            write_set(cx, set, report, verdict, plan);
        }
    }
    for (set, reason) in &sets.shadowed {
        of_blocked_set(set, reason, cx.now, plan);
    }
    for (_, invalid) in &sets.unreadable {
        of_invalid(invalid, cx.now, plan);
    }

    let total = |count: fn(&workers::Report) -> usize| reports.iter().map(count).sum::<usize>();
    if total(|report| report.healthy) == 0 {
        cluster.blockers.extend(first_cause);
    }
    let old = cx.cluster.status.clone().unwrap_or_default();
    let agent = cx.controller().and_then(|pod| cx.agent(pod));
    // Only an image that has run is recorded, so that a wrong default can still be put right in the
    // chart.
    let ran_default = cx.spec.image.is_none()
        && cx
            .observed
            .pods
            .values()
            .any(|pod| pod.running && pod.component != Some(Component::Database));
    let mariadb = cx.spec.accounting.as_ref().and_then(|accounting| accounting.mariadb.as_ref());
    let ran_default_database = mariadb.is_none_or(|mariadb| mariadb.pod.image.is_none())
        && cx.observed.pods_of(Component::Database).any(|pod| pod.running);
    let status = SlurmClusterStatus {
        workers: cx.slurm.map(|_| {
            format!("{}/{}", total(|report| report.in_service), total(|report| report.wanted))
        }),
        slurm_version: cx
            .slurm
            .map(|reading| reading.release.clone())
            .or(old.slurm_version.clone()),
        default_image: old
            .default_image
            .clone()
            .or(ran_default.then(|| cx.default_image().to_owned())),
        default_database_image: old
            .default_database_image
            .clone()
            .or(ran_default_database.then(|| cx.default_database_image().to_owned())),
        image: Some(
            if control.has_image { cx.wanted_image() } else { cx.settled_image() }.to_owned(),
        ),
        ssh_host_key: ssh_host_key(cx),
        config_revision: config.revision.clone(),
        active_config_revision: agent
            .and_then(|agent| agent.active.clone())
            .or(old.active_config_revision.clone()),
        ..SlurmClusterStatus::default()
    };
    Target::new(Kind::SlurmCluster, &cx.cluster.metadata, json!(old)).write(
        json!(status),
        &cluster,
        cx.now,
        plan,
    );
}

fn ssh_host_key(cx: &Context) -> Option<String> {
    let secret = cx.observed.children.get(&Kind::Secret.named(cx.names.ssh_host_key()))?;
    Some(String::from_utf8_lossy(data(secret).get(key::SSH_HOST_PUBLIC)?).trim().to_owned())
}

fn of_workers(cx: &Context, control: &control_plane::Report, report: &workers::Report) -> Verdict {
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
        let unread = conditions::foremost(&control.blockers)
            .cloned()
            .unwrap_or_else(|| control_plane::why_unread(cx));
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
            conditions::foremost(&control.blockers)
                .cloned()
                .unwrap_or(Reason::NoPartition(cx.observed.has_external_controller())),
        );
    }
    verdict
}

fn write_set(
    cx: &Context,
    set: &SlurmNodeSet,
    report: &workers::Report,
    verdict: Verdict,
    plan: &mut Plan,
) {
    let count = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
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
    Target::new(Kind::SlurmNodeSet, &set.metadata, json!(set.status)).write(
        json!(status),
        &verdict,
        cx.now,
        plan,
    );
}

fn of_blocked_set(set: &SlurmNodeSet, reason: &Reason, now: Timestamp, plan: &mut Plan) {
    let SlurmNodeSetStatus { holds, pins, .. } = set.status.clone().unwrap_or_default();
    let status = SlurmNodeSetStatus { holds, pins, ..SlurmNodeSetStatus::default() };
    Target::new(Kind::SlurmNodeSet, &set.metadata, json!(set.status)).write(
        json!(status),
        &Verdict::blocked(reason),
        now,
        plan,
    );
}

/// For the members of a cluster that cannot be planned.
pub fn of_stranded(observed: &Observed, reason: &Reason, now: Timestamp, plan: &mut Plan) {
    for set in &observed.node_sets {
        match set {
            Parsed::Valid(set) => of_blocked_set(set, reason, now, plan),
            Parsed::Invalid(invalid) => of_invalid(invalid, now, plan),
        }
    }
    let block = |kind, metadata: &ObjectMeta, old: Value, plan: &mut Plan| {
        Target::new(kind, metadata, old).write(json!({}), &Verdict::blocked(reason), now, plan);
    };
    for user in &observed.users {
        match user {
            Parsed::Valid(user) => block(Kind::SlurmUser, &user.metadata, json!(user.status), plan),
            Parsed::Invalid(invalid) => of_invalid(invalid, now, plan),
        }
    }
    for check in &observed.checks {
        match check {
            Parsed::Valid(check) => {
                let evidence = json!(check.status.clone().unwrap_or_default());
                checks::report::target(check).write(evidence, &Verdict::blocked(reason), now, plan)
            }
            Parsed::Invalid(invalid) => of_invalid(invalid, now, plan),
        }
    }
    for account in &observed.accounts {
        match account {
            Parsed::Valid(account) => {
                block(Kind::SlurmAccount, &account.metadata, json!(account.status), plan)
            }
            Parsed::Invalid(invalid) => of_invalid(invalid, now, plan),
        }
    }
}

pub fn of_invalid(invalid: &Invalid, now: Timestamp, plan: &mut Plan) {
    let metadata = serde_json::from_value(invalid.object["metadata"].clone()).unwrap_or_default();
    let verdict = Verdict::blocked(&Reason::Invalid(invalid.error.clone()));
    let old = invalid.object["status"].clone();
    Target::new(invalid.key.kind, &metadata, old.clone()).write(old, &verdict, now, plan);
}
