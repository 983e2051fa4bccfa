//! Keeps one pending placeholder for each whole group of waiting pods, and no other.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use slurmyard_slurm::model::{Job, PLACEHOLDER, Phase};

use super::fit::Workers;
use super::notices::{Notices, Wait};
use super::placeholder::{self, Groups, without_last};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{QueuedPod, Subject};
use crate::output::Action;

/// New jobs in one pass, so that the cluster's other work is not held up.
const BATCH: usize = 100;
/// How long a new job is watched closely, as Slurm starts it at once if there is room.
const NEW: SignedDuration = SignedDuration::from_secs(4);

pub fn plan(
    cx: &Context,
    workers: &Workers,
    pending: Vec<&Job>,
    groups: Groups,
    notices: &mut Notices,
) -> Effects {
    let (mut effects, mut spare) = (Effects::default(), BTreeMap::<_, Vec<_>>::new());
    for job in pending {
        spare.entry(without_last(placeholder::comment(job))).or_default().push(job);
    }
    // The oldest is taken first, from the end.
    spare.values_mut().for_each(|jobs| jobs.sort_by_key(|job| u32::MAX - job.id));
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, (_, pods))| pods.first().map(|pod| pod.created));
    let (mut exclusions, mut submitted) = (BTreeMap::new(), 0);
    for (key, (terms, all)) in &groups {
        for pods in all.chunks(terms.group_size) {
            let mut tell = |wait: Wait| {
                pods.iter().for_each(|pod| notices.tell_if_slow(pod, wait.clone()));
            };
            if pods.len() < terms.group_size {
                tell(Wait::Incomplete { present: pods.len(), size: terms.group_size });
                continue;
            }
            let kinds = BTreeMap::from_iter(pods.iter().map(|pod| (kind(pod), *pod)));
            let (kinds, samples): (Vec<_>, Vec<_>) = kinds.into_iter().unzip();
            let excluded = exclusions.entry(kinds).or_insert_with(|| workers.unsuitable(&samples));
            let wanted =
                placeholder::request(key, terms, pods, excluded.as_deref().unwrap_or_default());
            let comment = &wanted.comment[PLACEHOLDER.len()..];
            match (spare.get_mut(without_last(comment)).and_then(Vec::pop), excluded) {
                (job, None) => {
                    effects.extend(job.map(|job| Action::CancelPlaceholder(job.id)));
                    tell(Wait::NoWorker);
                }
                (Some(job), _) => {
                    let is_new = job.submitted_at.is_some_and(|at| cx.now.duration_since(at) < NEW);
                    effects.hurry_if(is_new || job.phase != Phase::Pending);
                    let reason = match job.phase {
                        Phase::Pending => job.reason.clone(),
                        _ => "its workers are starting".into(),
                    };
                    tell(Wait::InQueue { job: job.id, reason });
                    if placeholder::comment(job) != comment && job.phase == Phase::Pending {
                        effects.push(Action::UpdatePlaceholder(job.id, wanted));
                    }
                }
                (None, _) => {
                    let subject = Subject::Placeholder(wanted.comment.clone());
                    match cx.observed.failures.get(&subject) {
                        Some(failure) => tell(Wait::Refused(failure.to_string())),
                        None if submitted == BATCH => continue,
                        None => submitted += 1,
                    }
                    effects.push(Action::SubmitPlaceholder(wanted));
                }
            }
        }
    }
    let is_unwanted =
        |job: &&Job| !cx.observed.unlisted_namespaces.contains(placeholder::namespace(job));
    let unwanted = spare.into_values().flatten().filter(is_unwanted);
    effects.extend(unwanted.map(|job| Action::CancelPlaceholder(job.id)));
    effects
}

/// The same for pods that the same workers suit.
fn kind(pod: &QueuedPod) -> (String, [bool; 2]) {
    (pod.placement.to_string(), pod.size.gpus.map(|count| count > 0))
}
