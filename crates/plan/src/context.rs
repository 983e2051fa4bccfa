//! An observation of a cluster that exists, with what every part of the planner derives from it.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use slurmyard_api::names::{Component, Names};
use slurmyard_api::pod::PodOptions;
use slurmyard_api::{SlurmCluster, SlurmClusterSpec, labels};
use slurmyard_protocol::LEVEL;
use slurmyard_protocol::{SSHD, Status};
use slurmyard_slurm::model::Job;

use crate::action::{Action, Failure, Object, Plan, Subject};
use crate::homes::Homes;
use crate::memory::Timer;
use crate::objects::workload::agent_level;
use crate::objects::{annotation, revision};
use crate::observed::{
    FRESH, Key, Kind, Observed, Pod, Reading, Slurm, Trouble, is_same_child, items, owner, task,
    text,
};
use crate::reason::Reason;

/// Debian's UID for Slurm.
const DEFAULT_UID: i64 = 64030;
/// How long a pod on a silent Node must stay silent, after a first question has timed out, to count
/// as lost.
const LOST_AFTER: SignedDuration = SignedDuration::from_secs(2);

pub struct Context<'a> {
    pub observed: &'a Observed,
    pub cluster: &'a SlurmCluster,
    pub spec: &'a SlurmClusterSpec,
    pub uid: &'a str,
    pub names: Names<'a>,
    pub now: Timestamp,
    pub identity: Identity,
    /// Only a reading that is fresh, and newer than the operator's last change to Slurm.
    pub slurm: Option<&'a Reading>,
    /// Whether two controllers are wanted, and their volume allows it.
    pub is_paired: bool,
    /// Nodes that a health check has lately moved a worker off.
    pub sick_nodes: BTreeSet<&'a str>,
    pub homes: Homes,
}

/// Who Slurm's own user is.
#[derive(Clone, Copy)]
pub struct Identity {
    pub uid: i64,
    pub gid: i64,
    pub fs_group: i64,
}

impl<'a> Context<'a> {
    pub fn new(observed: &'a Observed, cluster: &'a SlurmCluster, now: Timestamp) -> Self {
        let slurm = match &observed.slurm {
            Slurm::Read(reading) => Some(reading).filter(|reading| {
                now.duration_since(reading.taken_at) <= FRESH
                    && observed.slurm_changed_at < Some(reading.taken_at)
            }),
            Slurm::NotAsked | Slurm::Failed(_) => None,
        };
        // OpenShift writes a range as `1000710000/10000` or `1000710000-1000719999`.
        let range_start = |annotation: &str| {
            observed
                .namespace_annotations
                .get(annotation)?
                .split(['/', '-'])
                .next()?
                .parse::<i64>()
                .ok()
        };
        let openshift_uid = range_start("openshift.io/sa.scc.uid-range");
        // Once Slurm has run, its state has an owner, whatever becomes of the namespace's
        // annotations.
        let controller = Kind::StatefulSet
            .named(Names { cluster: &observed.name }.component(Component::Controller));
        let settled = observed.children.get(&controller).filter(|_| has_run(cluster));
        let settled = settled.and_then(|workload| task(&workload["spec"]["template"]));
        let (settled_uid, settled_gid) =
            settled.map(|task| (task.uid.into(), task.gid.into())).unzip();
        let uid = cluster.spec.run_as_user.or(settled_uid).or(openshift_uid).unwrap_or(DEFAULT_UID);
        let identity = Identity {
            uid,
            gid: cluster.spec.run_as_group.or(settled_gid).unwrap_or(if openshift_uid.is_some() {
                0
            } else {
                uid
            }),
            fs_group: range_start("openshift.io/sa.scc.supplemental-groups")
                .or(openshift_uid)
                .unwrap_or(uid),
        };
        let uid = cluster.metadata.uid.as_deref().unwrap_or_default();
        let claim =
            Kind::PersistentVolumeClaim.named(Names { cluster: &observed.name }.state_claim());
        let is_shared = |claim: &Arc<Value>| {
            items(&claim["spec"]["accessModes"]).contains(&"ReadWriteMany".into())
        };
        let is_paired = cluster.spec.controller.replicas == Some(2)
            && observed.children.get(&claim).is_none_or(is_shared);
        Self {
            observed,
            is_paired,
            cluster,
            spec: &cluster.spec,
            uid,
            names: Names { cluster: &observed.name },
            now,
            identity,
            slurm,
            sick_nodes: crate::checks::evidence::sick_nodes(observed, now),
            homes: Homes::of(observed, &cluster.spec),
        }
    }

    pub fn default_image(&self) -> &'a str {
        let recorded =
            self.cluster.status.as_ref().and_then(|status| status.default_image.as_deref());
        recorded.unwrap_or(&self.observed.installation.slurm_image)
    }

    /// The cluster's image as the spec has it, which slurmdbd and the controller get first.
    pub fn wanted_image(&self) -> &'a str {
        self.spec.image.as_deref().unwrap_or(self.default_image())
    }

    /// The cluster's image for all other pods, also new ones, which must not be ahead of the
    /// controller.
    pub fn settled_image(&self) -> &'a str {
        let is_led = self.has(Component::Controller) && self.spec.controller.pod.image.is_none();
        let status = self.cluster.status.as_ref().filter(|_| is_led && has_run(self.cluster));
        status.and_then(|status| status.image.as_deref()).unwrap_or(self.wanted_image())
    }

    pub fn image(&self, options: &'a PodOptions) -> &'a str {
        options.image.as_deref().unwrap_or(self.settled_image())
    }

    /// The feature by which a worker is known to be this cluster's, in a Slurm that others have
    /// nodes in too. Like the keys that it is taken from, it outlives the SlurmCluster.
    pub fn owner_feature(&self) -> Option<String> {
        let keys = self.observed.children.get(&Kind::Secret.named(self.names.auth_key()));
        let uid = keys.map_or("", |keys| text(&keys["metadata"]["uid"]));
        self.observed
            .has_external_controller()
            .then(|| format!("slurmyard_{}", revision(uid.into())))
    }

    pub fn default_database_image(&self) -> &'a str {
        let recorded = self
            .cluster
            .status
            .as_ref()
            .and_then(|status| status.default_database_image.as_deref());
        recorded.unwrap_or(&self.observed.installation.database_image)
    }

    pub fn has(&self, component: Component) -> bool {
        let own_accounting = self.spec.accounting.as_ref().filter(|it| it.external.is_none());
        match component {
            Component::Accounting => own_accounting.is_some(),
            Component::Database => own_accounting.is_some_and(|it| it.database.is_none()),
            Component::Controller => self.spec.controller.external.is_none(),
            Component::Login | Component::Rest | Component::Worker => true,
        }
    }

    pub fn components(&self) -> impl Iterator<Item = Component> {
        Component::every().filter(|component| self.has(*component))
    }

    /// Whether a new worker should keep off a Node, though the scheduler might put it there.
    pub fn is_avoided(&self, name: &str) -> bool {
        let Observed { silent_nodes, nodes, installation, .. } = self.observed;
        silent_nodes.contains(name)
            || self.sick_nodes.contains(name)
            || nodes.get(name).is_some_and(|node| node.is_leaving(installation))
    }

    /// Whether a pod need not be replaced to become this revision.
    pub fn is_current(&self, pod: &Pod, revision: &str) -> bool {
        pod.revision == revision && pod.agent_level >= LEVEL
    }

    /// The same of a workload's template.
    pub fn makes_current(&self, workload: &Value, revision: &str) -> bool {
        annotation(workload, labels::REVISION) == revision && agent_level(workload) >= LEVEL
    }

    /// A child that this cluster owns.
    pub fn owned(&self, key: &Key) -> Option<&'a Value> {
        self.observed
            .children
            .get(key)
            .map(AsRef::as_ref)
            .filter(|child| owner(child) == Some(self.uid))
    }

    /// The object that stands for a wanted one, if it is there and is this cluster's.
    pub fn existing(&self, wanted: &Object) -> Option<&'a Value> {
        self.observed
            .children
            .get(&wanted.key)
            .map(AsRef::as_ref)
            .filter(|child| is_same_child(child, &wanted.body))
    }

    pub fn controller(&self) -> Option<&'a Pod> {
        self.observed.controller()
    }

    /// Whether slurm.conf names a second controller, as it must until that one's pod has gone.
    pub fn names_backup(&self) -> bool {
        self.is_paired
            || self.observed.pods.contains_key(&self.names.replica(Component::Controller, 1))
    }

    pub fn agent(&self, pod: &Pod) -> Option<&'a Status> {
        self.observed.agent(pod)
    }

    /// Slurm's jobs, as far as they keep confirmed workers busy. Asking makes the next reading
    /// include them.
    pub fn jobs(&self, plan: &mut Plan) -> Option<&'a [Job]> {
        plan.memory.wants_jobs = true;
        self.slurm?.jobs.as_deref()
    }

    /// All of Slurm's jobs, and when they were listed. In a large cluster, only one plan in many
    /// has them.
    pub fn whole_queue(&self, plan: &mut Plan) -> Option<(&'a [Job], Timestamp)> {
        (plan.memory.wants_jobs, plan.memory.wants_queue) = (true, true);
        self.slurm?.whole_queue()
    }

    /// The workers that the controller's agent has lately been notified of, by them or by Slurm.
    pub fn callers(&self) -> impl Iterator<Item = &'a String> {
        self.controller()
            .and_then(|pod| self.agent(pod))
            .into_iter()
            .flat_map(|agent| &agent.callers)
    }

    pub fn elapsed(&self, timer: Timer, name: &str, plan: &mut Plan) -> SignedDuration {
        plan.memory.elapsed(&self.observed.memory, timer, name, self.now)
    }

    /// A Node that stops reporting may only have lost its kubelet, and its jobs may be fine. So a
    /// pod is lost only if its agent is silent too, while the operator can reach Slurm.
    pub fn is_lost(&self, pod: &Pod, plan: &mut Plan) -> bool {
        let silent = match &pod.ip {
            Some(_) => self.observed.agents.contains_key(&pod.name) && self.agent(pod).is_none(),
            None => pod.terminating,
        };
        let suspect = self.observed.node_in_doubt(pod)
            && (silent || pod.exit.is_some())
            && self.slurm.is_some();
        plan.hurry |= suspect;
        suspect && self.elapsed(Timer::Unreachable, &pod.uid, plan) >= LOST_AFTER
    }

    pub fn failure(&self, subject: &Subject) -> Option<Reason> {
        Some(match self.observed.failures.get(subject)? {
            Failure::Conflict => Reason::Conflict(subject.to_string()),
            Failure::Untried => return None,
            Failure::Refused(message) => {
                Reason::Refused { what: subject.to_string(), message: message.clone() }
            }
        })
    }

    /// Why an object that has been asked for is not there.
    pub fn why_missing(&self, key: &Key) -> Reason {
        self.failure(&Subject::Object(key.clone()))
            .unwrap_or_else(|| Reason::Starting(key.to_string()))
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

    pub fn uses_ssh(&self) -> bool {
        let spec = self.spec;
        !self.observed.users.is_empty()
            || spec.directory.is_some()
            || spec.login.service != Default::default()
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

/// Whether the cluster's Slurm has ever answered.
pub fn has_run(cluster: &SlurmCluster) -> bool {
    cluster.status.as_ref().is_some_and(|status| status.slurm_version.is_some())
}

impl Pod {
    pub(crate) fn delete(&self, force: bool) -> Action {
        Action::Delete { key: Kind::Pod.named(&self.name), uid: self.uid.clone(), force }
    }

    pub(crate) fn patch(&self, metadata: Value) -> Action {
        let patch = serde_json::json!({ "metadata": metadata });
        Action::Patch { key: Kind::Pod.named(&self.name), uid: self.uid.clone(), patch }
    }
}
