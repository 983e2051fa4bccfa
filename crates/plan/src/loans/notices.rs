//! The events that tell a pod why it waits.

use jiff::{SignedDuration, Timestamp};
use slurmyard_api::labels::queued::{ACCOUNT, QUEUE};

use crate::effects::Effects;
use crate::input::{Observed, QueuedPod};
use crate::output::{Action, PodEvent};

/// The API server forgets an event after an hour.
const REPEAT: SignedDuration = SignedDuration::from_mins(45);
/// What mends itself in less than this is not worth an event.
const MOMENT: SignedDuration = SignedDuration::from_secs(3);
/// Events in one pass, so that the cluster's other work is not held up.
const BATCH: usize = 100;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Wait {
    #[error("Waits as job {job} in Slurm's queue ({reason})")]
    InQueue { job: u32, reason: String },
    #[error("Waits for the rest of its group: {present} of {size} pods are there")]
    Incomplete { present: usize, size: usize },
    #[error("Waits for its scheduling gate {0} to be lifted")]
    OtherGate(String),
    #[error("Waits for the cluster's new configuration to become active")]
    NoHooks,
    #[error("Waits for the cluster's Slurm to answer")]
    NoSlurm,
    #[error("Waits, as the cluster is paused")]
    Paused,
    #[error("Waits for a worker on a Node that suits its GPUs, node selector, affinity and taints")]
    NoWorker,
    #[error("Slurm refuses its job, which is tried again: {0}")]
    Refused(String),
    #[error(
        "There is no usable SlurmCluster {name} in the namespace {namespace}: write the label \
         {QUEUE} as CLUSTER, or as CLUSTER.NAMESPACE"
    )]
    NoCluster { name: String, namespace: String },
    #[error(
        "The namespace {namespace} has not been granted this account: the cluster's administrator \
         can list it in a SlurmAccount's members.namespaces"
    )]
    NotGranted { namespace: String },
    #[error("Its namespace has several accounts: set the label {ACCOUNT} to one of {0}")]
    WhichAccount(String),
    #[error("A cluster with {0} lends no worker, as Slurm could give that to a job as well")]
    CannotLend(&'static str),
    #[error("{0}")]
    Invalid(String),
    #[error("It has no scheduling gate {QUEUE}, so it runs without waiting in Slurm's queue")]
    NoGate,
}

pub struct Notices<'a> {
    observed: &'a Observed,
    now: Timestamp,
    effects: Effects,
}

impl<'a> Notices<'a> {
    pub fn new(observed: &'a Observed, now: Timestamp) -> Self {
        let mut effects = Effects::default();
        for pod in &observed.queued_pods {
            let told = observed.memory.told.get_key_value(&pod.id.uid);
            effects.memory.told.extend(told.map(|(uid, told)| (uid.clone(), told.clone())));
        }
        Self { observed, now, effects }
    }

    pub fn tell(&mut self, pod: &QueuedPod, wait: Wait) {
        let (message, told) = (wait.to_string(), self.observed.memory.told.get(&pod.id.uid));
        if told.is_some_and(|(old, at)| *old == message && self.now.duration_since(*at) < REPEAT) {
            return;
        }
        self.effects.hurry_if(true);
        if self.effects.steps.len() < BATCH {
            self.effects.memory.told.insert(pod.id.uid.clone(), (message.clone(), self.now));
            let warning = !matches!(
                wait,
                Wait::InQueue { .. } | Wait::Incomplete { .. } | Wait::OtherGate(_)
            );
            let reason = if warning { "NotInSlurmQueue" } else { "WaitingForSlurm" };
            let event = Some(PodEvent { warning, reason, message });
            self.effects.push(Action::ChangeQueuedPod { pod: pod.id.clone(), change: None, event });
        }
    }

    pub fn tell_if_slow(&mut self, pod: &QueuedPod, wait: Wait) {
        if self.now.duration_since(pod.created) > MOMENT {
            self.tell(pod, wait);
        }
    }

    pub fn finish(self) -> Effects {
        self.effects
    }
}

/// Pods that are running go on.
pub fn without_cluster(observed: &Observed, now: Timestamp) -> Effects {
    let mut notices = Notices::new(observed, now);
    let (name, namespace) = (observed.name.clone(), observed.namespace.clone());
    let wait = Wait::NoCluster { name, namespace };
    for pod in observed.queued_pods.iter().filter(|pod| pod.is_gated) {
        notices.tell(pod, wait.clone());
    }
    notices.finish()
}
