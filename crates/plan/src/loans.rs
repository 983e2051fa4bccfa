//! Others' pods in Slurm's queue, and the workers that are lent to them.
//!
//! A group of pods waits behind a scheduling gate, and a placeholder job waits for it in Slurm.
//! When the job runs, each pod is assigned one of its workers. The worker stage then takes those
//! workers' pods away, and the gates are lifted. Whichever ends first, the job or the pods, ends
//! the other.
//!
//! Nothing is stored but the job's comment and two annotations on each pod.

mod fit;
mod grants;
mod notices;
mod placeholder;
mod queue;
mod running;

use std::collections::BTreeMap;

use slurmyard_slurm::model::Phase;

use self::fit::Workers;
use self::grants::Grants;
pub use self::grants::wants_hooks;
pub use self::notices::without_cluster;
use self::notices::{Notices, Wait};
use self::placeholder::{Groups, is_pending};
pub use self::running::Loan;
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{QueuedPod, Slurm};
use crate::sets::Sets;

/// By worker.
pub type Loans = BTreeMap<String, Loan>;

pub fn plan(cx: &Context, sets: &Sets) -> (Loans, Effects) {
    let observed = cx.observed;
    let (mut effects, mut notices) = (Effects::default(), Notices::new(observed, cx.now));
    if observed.queued_pods.is_empty() && !observed.lends() {
        return (Loans::new(), effects);
    }
    let has_hooks = observed.lends() && (observed.memory.has_loan_hooks || cx.config_is_active());
    effects.memory.has_loan_hooks = has_hooks;

    let (grants, mut groups) = (Grants::new(cx), Groups::new());
    let mut pods = Vec::from_iter(observed.queued_pods.iter().map(AsRef::as_ref));
    pods.sort_by_key(|pod| (pod.created, &pod.id));
    let (assigned, waiting): (Vec<&QueuedPod>, _) =
        pods.into_iter().partition(|pod| pod.assignment.is_some());
    for pod in waiting.into_iter().filter(|pod| !pod.terminating) {
        match grants.admit(pod) {
            Err(wait) => notices.tell(pod, wait),
            Ok(_) if cx.spec.paused => notices.tell(pod, Wait::Paused),
            Ok(_) if !matches!(observed.slurm, Slurm::Read(_)) => notices.tell(pod, Wait::NoSlurm),
            Ok(_) if !has_hooks => {
                effects.hurry_if(true);
                notices.tell_if_slow(pod, Wait::NoHooks);
            }
            Ok(terms) => {
                let key = placeholder::group_key(pod, &terms);
                groups.entry(key).or_insert((terms, Vec::new())).1.push(pod);
            }
        }
    }
    let mut loans = Loans::new();
    if let Some(jobs) = cx.slurm.map(|reading| &reading.placeholders)
        && (!observed.queued_pods.is_empty() || jobs.iter().any(|job| job.phase != Phase::Over))
    {
        let workers = Workers::new(cx, sets);
        loans = effects.take(running::plan(cx, &workers, &grants, jobs, &assigned, &mut groups));
        let pending = jobs.iter().filter(|job| is_pending(job));
        effects.add(queue::plan(cx, &workers, pending.collect(), groups, &mut notices));
    }
    effects.add(notices.finish());
    (loans, effects)
}
