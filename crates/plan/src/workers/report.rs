//! What there is to say about a group of workers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::SignedDuration;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use slurmyard_api::SlurmNodeSet;
use slurmyard_api::node_set::{AwaitedJob, Confinement, Hold, StartFailure, Strategy};
use slurmyard_protocol::REASON_STARTING;
use slurmyard_slurm::hostlist;

use super::group::Group;
use super::slot::{Life, Slot};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Kind, Pod, was_ready};
use crate::output::{Departure, Leave, Reason};
use crate::sets::stored_holds;

const MAX_AWAITED: usize = 50;
/// Jobs named in a message.
const MAX_NAMED: usize = 5;
const SECOND_TRY: SignedDuration = SignedDuration::from_secs(60);

#[derive(Default)]
pub struct Report<'a> {
    pub set: Option<&'a SlurmNodeSet>,
    pub wanted: usize,
    /// How many it wants whatever the jobs.
    pub floor: usize,
    pub start_failure: Option<StartFailure>,
    pub pods: usize,
    pub in_service: usize,
    /// In service, or out of it only because the operator is draining them.
    pub healthy: usize,
    pub updated: usize,
    pub draining: usize,
    pub in_partition: bool,
    pub confinement: Option<Confinement>,
    /// Why workers that are wanted are not in service.
    pub causes: Vec<Reason>,
    /// What is wrong in workers that may be in service all the same.
    pub flaws: Vec<Reason>,
    /// What makes the set not Ready however many workers it has.
    pub blockers: Vec<Reason>,
    pub progress: Vec<Reason>,
    pub awaited: Vec<AwaitedJob>,
    pub holds: Vec<Hold>,
    pub pins: BTreeMap<String, String>,
}

pub fn of<'a>(
    cx: &Context,
    group: &Group<'a>,
    update: Option<Reason>,
    notes: Vec<Reason>,
) -> (Report<'a>, Effects) {
    let mut effects = Effects::default();
    let set = group.object();
    let is_leaving = |slot: &Slot| match slot.life {
        Life::Lent => slot.leave.is_some() && !slot.is_in_service(),
        _ => slot.is_alive() && slot.leave.is_some(),
    };
    let is_healthy = |slot: &Slot| {
        let answers = slot.record.is_some_and(|record| !record.down && !record.not_responding);
        slot.is_in_service()
            || (matches!(slot.life, Life::Registered | Life::Lent)
                && (slot.leave.is_some() || slot.loan.is_some())
                && slot.hold.is_none()
                && slot.sickness.is_none()
                && answers)
    };
    let (wanted, elastic) =
        (group.count(|slot| slot.wanted), set.and_then(|set| set.spec.elastic.as_ref()));
    let mut report = Report {
        set,
        wanted,
        floor: elastic.map_or(wanted, |elastic| elastic.min()),
        start_failure: group.start_failure.clone(),
        pods: group.count(|slot| slot.pod.is_some()),
        in_service: group.count(|slot| slot.is_in_service()),
        healthy: group.count(is_healthy),
        updated: group.count(|it| (it.is_alive() && !it.is_outdated) || it.life == Life::Lent),
        draining: group.count(is_leaving),
        in_partition: group
            .slots()
            .any(|slot| slot.record.is_some_and(|record| record.in_partition)),
        causes: notes,
        holds: set.map(|set| holds_to_store(set, group)).unwrap_or_default(),
        pins: group
            .slots()
            .filter_map(|slot| Some((slot.name.clone(), slot.pin?.to_owned())))
            .collect(),
        ..Report::default()
    };

    report.blockers.extend(group.set.and_then(|set| set.blueprint.as_ref().err()).cloned());
    for (pod, agent) in group.slots().filter_map(|slot| slot.pod.zip(slot.agent)) {
        report.flaws.extend(cx.flaws(pod));
        if let Some(rejection) = &agent.rejected {
            report.blockers.push(Reason::rejected(
                format!("slurmd in pod {}", pod.name),
                agent,
                rejection,
            ));
        }
    }
    effects.hurry_if(explain_elastic(cx, group, &mut report) && cx.slurm.is_some());
    explain_absences(cx, group, &mut report);
    let is_passing = |cause| matches!(cause, &Reason::Starting(_) | &Reason::NotResponding(_));
    effects.hurry_if(report.causes.iter().any(is_passing));

    let leaving: Vec<_> = group.slots().filter(|slot| is_leaving(slot)).collect();
    report.awaited = awaited(&leaving);
    report.progress.extend(draining(&leaving, &report.awaited));
    report.progress.extend(group.cordoned.clone());
    report.awaited.truncate(MAX_AWAITED);
    match update {
        Some(invalid @ Reason::Invalid(_)) => report.blockers.push(invalid),
        update => report.progress.extend(update),
    }

    let is_replaced = set.is_some_and(|set| set.spec.update.strategy != Strategy::OnDelete);
    for slot in group.slots().filter(|slot| slot.is_alive()) {
        let why = slot.leave.or((is_replaced && slot.is_outdated).then_some(Leave::Update));
        effects.outlook.departures.extend(why.zip(slot.pod).map(|(why, pod)| {
            let jobs = slot.jobs.iter().copied().cloned().collect();
            Departure { jobs, ..Departure::new(pod, why, slot.wanted) }
        }));
    }
    (report, effects)
}

/// Returns whether records are on their way.
fn explain_elastic(cx: &Context, group: &Group, report: &mut Report) -> bool {
    if let Some(StartFailure { workers, message, retry_at, .. }) = group.start_failure.clone() {
        let retry_at = group.is_pausing.then_some(retry_at.0);
        report.causes.insert(0, Reason::StartFailed { workers, message, retry_at });
    }
    let elastic = || group.slots().filter(|slot| slot.is_elastic);
    let unknown = elastic().filter(|slot| slot.record.is_none() && slot.pod.is_none());
    let unknown = hostlist::compress(unknown.map(|slot| &slot.name));
    if !unknown.is_empty() && group.blueprint().is_some() {
        // Slurm refuses a job that no record could run.
        let list = if elastic().all(|slot| slot.record.is_none()) {
            &mut report.blockers
        } else {
            &mut report.progress
        };
        list.push(Reason::Starting(format!("Slurm's record of {unknown}")));
        return true;
    }
    if elastic().next().is_some() && !report.in_partition && report.wanted == 0 {
        report.blockers.push(if cx.config_is_active() {
            Reason::NoPartition(cx.observed.has_external_controller())
        } else {
            Reason::Applying("slurmctld")
        });
    } else if is_new_to_topology(group) {
        report.blockers.push(Reason::Applying("slurmctld"));
    }
    false
}

/// Slurm refuses a job for sleeping workers that its topology lacks. During a later reconfigure it
/// still has them.
fn is_new_to_topology(group: &Group) -> bool {
    let is_new = |set: &SlurmNodeSet| {
        !set.status.as_ref().is_some_and(|status| was_ready(&status.conditions, &set.metadata))
    };
    !group.slots.is_empty()
        && group.slots().all(|slot| slot.is_elastic && slot.is_unplaced)
        && group.object().is_some_and(is_new)
}

fn explain_absences(cx: &Context, group: &Group, report: &mut Report) {
    let (mut held, mut silent, mut starting) = (Vec::new(), Vec::new(), Vec::new());
    let mut sick = BTreeMap::<_, (_, Vec<_>)>::new();
    let is_missed = |slot: &&Slot| {
        (slot.wanted || (slot.is_elastic && slot.hold.is_some())) && !slot.is_in_service()
    };
    for slot in group.slots().filter(is_missed) {
        let diagnosis = slot
            .pod
            .filter(|_| slot.life != Life::Ending)
            .map(|pod| cx.diagnose(pod))
            .filter(Reason::is_fault);
        match (slot.pod, slot.hold, diagnosis) {
            (Some(pod), ..) if !cx.owns(&pod.owner) && !pod.terminating => {
                report.causes.push(Reason::Conflict(Kind::Pod.named(&pod.name).to_string()));
            }
            (_, Some(reason), _) => held.push((reason.to_owned(), &slot.name)),
            _ if let Some(it) = &slot.sickness => {
                sick.entry(&it.check).or_insert((&it.words, Vec::new())).1.push(&slot.name)
            }
            (None, ..) if group.is_pausing => {}
            (pod, _, Some(fault)) => {
                report.causes.push(fault);
                starting.extend(pod.filter(|pod| may_come_up(cx, pod)).map(|_| &slot.name));
            }
            _ if slot.life == Life::Registered
                && slot.record.is_some_and(|record| record.not_responding) =>
            {
                silent.push(&slot.name)
            }
            _ if slot.loan.is_some() => {}
            _ if slot.leave.is_none() || !slot.is_alive() => starting.push(&slot.name),
            _ => {}
        }
    }
    let held =
        hostlist::compress_groups(held).map(|(reason, workers)| Reason::Held { workers, reason });
    report.causes.extend(held);
    report.causes.extend(sick.into_iter().map(|(check, (words, workers))| Reason::Sick {
        workers: hostlist::compress(workers),
        check: check.clone(),
        words: words.clone(),
    }));
    report
        .causes
        .extend((!silent.is_empty()).then(|| Reason::NotResponding(hostlist::compress(silent))));
    report
        .causes
        .extend((!starting.is_empty()).then(|| Reason::Starting(hostlist::compress(starting))));
}

/// A kubelet warns of much that it gets over at its next try, such as a claim that is bound a
/// moment late.
fn may_come_up(cx: &Context, pod: &Pod) -> bool {
    let has_only_warnings = !pod.running && pod.exit.is_none() && pod.trouble.is_none();
    has_only_warnings && cx.now.duration_since(pod.created) < SECOND_TRY
}

/// The jobs on these workers, those that may run longest first.
fn awaited(leaving: &[&Slot]) -> Vec<AwaitedJob> {
    let mut jobs = BTreeMap::new();
    for (slot, job) in leaving.iter().flat_map(|slot| slot.jobs.iter().map(move |job| (slot, job)))
    {
        jobs.entry(job.id).or_insert((job, Vec::new())).1.push(&slot.name);
    }
    let mut jobs: Vec<_> = jobs.into_values().collect();
    jobs.sort_by_key(|(job, _)| Reverse((job.ends_by.is_none(), job.ends_by)));
    let awaited = jobs.into_iter().map(|(job, workers)| AwaitedJob {
        job: job.id.into(),
        user: job.user.clone(),
        workers: hostlist::compress(workers),
        ends_by: job.ends_by.map(Time),
    });
    awaited.collect()
}

fn draining(leaving: &[&Slot], awaited: &[AwaitedJob]) -> Option<Reason> {
    let why = leaving.iter().filter_map(|slot| slot.leave).min()?.to_string();
    let mut jobs: Vec<_> = awaited
        .iter()
        .take(MAX_NAMED)
        .map(|job| match &job.ends_by {
            Some(end) => format!("job {} of {} (time limit ends {})", job.job, job.user, end.0),
            None => format!("job {} of {} (no time limit)", job.job, job.user),
        })
        .collect();
    jobs.extend((awaited.len() > MAX_NAMED).then(|| format!("{} more", awaited.len() - MAX_NAMED)));
    let jobs = if jobs.is_empty() {
        "Slurm to show that nothing runs there".to_owned()
    } else {
        jobs.join(", ")
    };
    Some(Reason::Draining {
        workers: hostlist::compress(leaving.iter().map(|slot| &slot.name)),
        why,
        jobs,
    })
}

/// Slurm has the last word on a worker, unless its record is missing
/// or new.
fn holds_to_store(set: &SlurmNodeSet, group: &Group) -> Vec<Hold> {
    let mut holds = stored_holds(set);
    for slot in group
        .slots()
        .filter(|slot| slot.record.is_some_and(|record| record.reason != REASON_STARTING))
    {
        match slot.hold {
            Some(reason) => holds.insert(slot.name.clone(), reason),
            None => holds.remove(&slot.name),
        };
    }
    hostlist::compress_groups(holds.iter().map(|(worker, reason)| (reason, worker)))
        .map(|(reason, workers)| Hold { workers, reason: reason.to_string() })
        .collect()
}
