//! Why a pod, a claim or an action is not as it should be.

use jiff::SignedDuration;
use slurmyard_api::names::Component;
use slurmyard_protocol::SSHD;

use super::Context;
use crate::input::{Claim, Failure, Key, Kind, Pod, Slurm, Subject, Timer, Trouble};
use crate::output::Reason;

/// How long a pod on a silent Node must stay silent, after a first question has timed out, to count
/// as lost.
const LOST_AFTER: SignedDuration = SignedDuration::from_secs(2);

impl Context<'_> {
    /// A Node that stops reporting may only have lost its kubelet, and its jobs may be fine. So a
    /// pod may be lost only if its agent is silent too, while the operator can reach Slurm.
    pub fn may_be_lost(&self, pod: &Pod) -> bool {
        let silent = match &pod.ip {
            Some(_) => self.observed.agents.contains_key(&pod.name) && self.agent(pod).is_none(),
            None => pod.terminating,
        };
        (silent || pod.exit.is_some()) && self.slurm.is_some() && self.observed.node_in_doubt(pod)
    }

    pub fn is_lost(&self, pod: &Pod) -> bool {
        let is_long_ago = |since| self.now.duration_since(since) >= LOST_AFTER;
        self.may_be_lost(pod)
            && self.observed.memory.started(Timer::Unreachable, &pod.uid).is_some_and(is_long_ago)
    }

    pub fn failure(&self, subject: &Subject) -> Option<Reason> {
        Some(match self.observed.failures.get(subject)? {
            Failure::Conflict => Reason::Conflict(subject.to_string()),
            Failure::Untried => return None,
            failure => Reason::Refused { what: subject.to_string(), message: failure.to_string() },
        })
    }

    /// Why the last write to an object failed.
    pub fn refusal(&self, key: &Key) -> Option<Reason> {
        self.failure(&Subject::Object(key.clone()))
    }

    pub fn why_unread(&self) -> Reason {
        match &self.observed.slurm {
            Slurm::Failed(error) => Reason::SlurmUnreachable(error.clone()),
            Slurm::Read(_) if self.slurm.is_some() => {
                Reason::Starting("a new list of Slurm's jobs".into())
            }
            Slurm::Read(_) => Reason::SlurmUnreachable("its answer came too late to act on".into()),
            Slurm::NotAsked => Reason::Starting("slurmrestd".into()),
        }
    }

    pub fn why_unbound(&self, claim: &Claim) -> Option<Reason> {
        let (classes, name) = (&self.observed.storage_classes, || claim.meta.key.name.clone());
        let has_class = match &claim.class {
            _ if claim.is_bound => return None,
            Some(class) => class.is_empty() || classes.contains_key(class),
            None => classes.values().any(|is_default| *is_default),
        };
        if !has_class {
            return Some(Reason::NoStorageClass { claim: name(), class: claim.class.clone() });
        }
        let message = self.observed.warnings.get(&claim.meta.uid)?.clone();
        Some(Reason::ClaimPending { claim: name(), message })
    }

    /// Why an object that has been asked for is not there.
    pub fn why_missing(&self, key: &Key) -> Reason {
        self.refusal(key).unwrap_or_else(|| Reason::Starting(key.to_string()))
    }

    /// Whether a pod cannot pull an agent that is no longer the one it would be given.
    pub fn is_stuck_on_old_agent(&self, pod: &Pod) -> bool {
        let current = &self.observed.installation.agent_image;
        matches!(
            &pod.trouble,
            Some(Trouble::Image { image, .. }) if *image == pod.agent_image && image != current
        )
    }

    /// What is wrong in a pod that may be serving all the same.
    pub fn flaws(&self, pod: &Pod) -> Vec<Reason> {
        let Some(agent) = self.agent(pod) else { return Vec::new() };
        let errors = agent.file_errors.join("; ");
        let files =
            (!errors.is_empty()).then(|| Reason::FileErrors { pod: pod.name.clone(), errors });
        // An image without sshd is no fault in a cluster that nobody logs in to.
        let is_used = |part: &String| part != SSHD || self.uses_ssh();
        let parts =
            agent.failing.iter().filter(|(part, _)| is_used(part)).map(|(part, message)| {
                Reason::PartFailing {
                    pod: pod.name.clone(),
                    part: part.clone(),
                    message: message.clone(),
                }
            });
        files.into_iter().chain(parts).collect()
    }

    /// Why a pod is not serving.
    pub fn diagnose(&self, pod: &Pod) -> Reason {
        let name = pod.name.clone();
        let words = match (&pod.exit, &pod.trouble) {
            (Some(exit), _) if !pod.terminating => Some(exit.message.clone()),
            (_, Some(Trouble::Unschedulable(message))) => {
                return Reason::Unschedulable { pod: name, message: message.clone() };
            }
            (_, Some(Trouble::Image { image, message })) => {
                return Reason::ImagePull {
                    pod: name,
                    image: image.clone(),
                    message: message.clone(),
                };
            }
            (_, Some(Trouble::Container(message))) => Some(message.clone()),
            _ if self.observed.node_in_doubt(pod) && holds_a_disk(pod) => {
                return Reason::NodeLost { pod: name, node: pod.node.clone().unwrap_or_default() };
            }
            _ if self.observed.node_in_doubt(pod) => {
                pod.node.as_ref().map(|node| format!("its Node {node} is not reporting"))
            }
            _ => self.agent(pod).and_then(|agent| agent.problem.clone()).or(self
                .observed
                .warnings
                .get(&pod.uid)
                .cloned()),
        };
        match words {
            // Between two tries, only the kubelet's events say so.
            Some(message)
                if ["ErrImagePull", "ImagePullBackOff", "Failed to pull"]
                    .iter()
                    .any(|it| message.contains(it)) =>
            {
                Reason::ImagePull { pod: name, image: pod.awaited_image.clone(), message }
            }

            Some(message) => Reason::PodFailing { pod: name, message },
            None => Reason::Starting(Kind::Pod.named(name).to_string()),
        }
    }
}

/// Whether a pod has state that nothing but its being the only such pod keeps from a second writer.
fn holds_a_disk(pod: &Pod) -> bool {
    use Component::{Accounting, Controller, Database};
    matches!(pod.component, Some(Accounting | Controller | Database)) && !pod.is_paired
}
