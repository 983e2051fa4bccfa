//! A cluster's status.

use serde_json::json;
use slurmyard_api::SlurmClusterStatus;
use slurmyard_api::names::Component;
use slurmyard_protocol::key;

use super::conditions::Draft;
use super::findings::Findings;
use super::verdict::Verdict;
use super::{account, node_set};
use crate::context::Context;
use crate::input::{Kind, Subject};
use crate::output::Reason;
use crate::workers;

pub fn draft<'a>(cx: &Context<'a>, found: &Findings) -> Draft<'a> {
    let old = cx.status.clone();
    let total =
        |count: fn(&workers::Report) -> usize| found.workers.iter().map(count).sum::<usize>();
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
        && cx.pods_of(Component::Database).any(|pod| pod.running);
    let image = if found.control.has_image { cx.wanted_image() } else { cx.settled_image() };
    let host_key = cx.observed.children.secret(cx.names.ssh_host_key());
    let host_key = host_key.and_then(|secret| secret.entry(key::SSH_HOST_PUBLIC));
    let (stored, active) = (json!(old), cx.controller_agent().and_then(|it| it.active.clone()));
    let status = SlurmClusterStatus {
        workers: cx
            .slurm
            .map(|_| format!("{}/{}", total(|it| it.in_service), total(|it| it.wanted))),
        slurm_version: cx.slurm.map(|reading| reading.release.clone()).or(old.slurm_version),
        default_image: old.default_image.or(ran_default.then(|| cx.default_image().to_owned())),
        default_database_image: old
            .default_database_image
            .or(ran_default_database.then(|| cx.default_database_image().to_owned())),
        image: Some(image.to_owned()),
        ssh_host_key: host_key.map(|key| String::from_utf8_lossy(key).trim().to_owned()),
        config_revision: found.config.revision.clone(),
        active_config_revision: active.or(old.active_config_revision),
        ..SlurmClusterStatus::default()
    };
    Draft::new(Kind::SlurmCluster, &cx.cluster.metadata, stored, json!(status), verdict(cx, found))
}

fn verdict(
    cx: &Context,
    Findings { control, workers, accounts, tallies, .. }: &Findings,
) -> Verdict {
    let mut cluster = Verdict { blockers: control.blockers.clone(), ..Verdict::default() };
    let paused = cx.spec.paused.then_some(Reason::Paused);
    cluster.add(paused.iter().chain(&control.progress).chain(&control.warnings));
    let refused = cx.observed.failures.keys().filter(|it| matches!(it, Subject::Workers(_)));
    let mut more = account::of_cluster(cx, accounts);
    more.extend(tallies.iter().filter_map(|(check, tally)| tally.spent_budget(check)));
    more.extend(refused.filter_map(|subject| cx.failure(subject)));
    cluster.add(&more);

    let mut first_cause = None;
    for report in workers {
        let verdict = node_set::verdict(cx, control, report);
        if cx.slurm.is_some() {
            cluster.add(verdict.progress.iter().chain(&verdict.faults));
            let rejections =
                report.blockers.iter().filter(|it| matches!(it, Reason::ConfigRejected { .. }));
            cluster.blockers.extend(rejections.cloned());
        }
        first_cause = first_cause.or(verdict.blocker().cloned());
    }
    if workers.iter().all(|report| report.healthy == 0) {
        cluster.blockers.extend(first_cause);
    }
    cluster
}
