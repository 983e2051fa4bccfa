//! Why something is not as wanted. Conditions, events and the command all print these.

use jiff::Timestamp;
use slurmyard_api::labels;
use slurmyard_protocol::release::Release;
use slurmyard_protocol::{Rejection, Status};

use super::problem::Problem;
use crate::input::Key;

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Reason {
    // The spec.
    #[error("the spec cannot be used, so what runs is left as it is: {0}")]
    Invalid(String),
    #[error(
        "there is no SlurmCluster {0} in this namespace: create it, or replace this object with \
         one that names another"
    )]
    NoSuchCluster(String),
    #[error("the spec of SlurmCluster {0} cannot be read: see its status")]
    #[strum(serialize = "Invalid")]
    ClusterInvalid(String),
    #[error(
        "the older SlurmNodeSet {by} is already {slurm_name} in Slurm: make this one again with \
         another spec.slurmName"
    )]
    #[strum(serialize = "Conflict")]
    NameTaken { slurm_name: String, by: String },
    #[error("{object} {problem}: correct it, or the entry that refers to it")]
    SourceMissing { object: Key, problem: String },
    #[error(
        "partition {partition} names {node_set}, which is no node set of this cluster: create it, \
         or remove the name"
    )]
    UnknownNodeSet { partition: String, node_set: String },
    // With whether the controller is external.
    #[error("the workers are in no partition: {}", if *.0 {
        "add one to the controller's slurm.conf, with a NodeSet line for their feature"
    } else {
        "name this node set in the cluster's spec.partitions"
    })]
    NoPartition(bool),
    #[error("the cluster's spec.paused is true, so the operator changes nothing")]
    Paused,
    #[error("the older SlurmUser {by} already has {what}: give this one another")]
    #[strum(serialize = "Conflict")]
    UserTaken { what: String, by: String },
    #[error("this user cannot be added: {0}")]
    UserRefused(String),
    #[error("this user cannot log in: {0}")]
    UserLocked(&'static str),
    #[error("{0}")]
    UserIncomplete(String),
    #[error(
        "accounts and limits have no effect without accounting: add `accounting: {{}}` to the \
         cluster's spec"
    )]
    AccountingOff,
    #[error(
        "this Slurm dies on a block that is short of workers, so it has a tree: use Slurm 26.05, \
         or remove topology.blockSizes"
    )]
    NoBlocks,
    #[error(
        "partition {partition} goes without its QOS {qos}, which Slurm does not have: \
         add it to spec.accounting.qos"
    )]
    UnknownQos { partition: String, qos: String },
    #[error(
        "spec.nodeSets names {0}, which is no node set of this cluster: create it, \
         or remove the name"
    )]
    #[strum(serialize = "UnknownNodeSet")]
    UncheckedNodeSet(String),
    #[error(
        "no Node gets the condition {0} until it is among the nodeConditions of the operator's \
         chart"
    )]
    ConditionNotAllowed(String),
    #[error("no pod gets the new image, so put the old one back or choose another: {0}")]
    UpgradeRefused(String),
    #[error("slurmdbd {0} will convert your database for good: dump it, and then annotate the \
        SlurmCluster with {key}={0}", key = labels::DATABASE_DUMPED)]
    DumpNeeded(Release),

    // Kubernetes.
    #[error(
        "{0} exists and is not this cluster's, so it is left alone: delete it, \
         or give the cluster or node set another name"
    )]
    Conflict(String),
    #[error("a change to {what} was refused, and will be tried again: {message}")]
    Refused { what: String, message: String },
    #[error(
        "the key in Secret {0} is gone, and running pods would not trust a new one: \
         restore the Secret, or delete the SlurmCluster and apply it again"
    )]
    KeyMissing(String),
    #[error("{what} cannot be read, so what depends on it is left as it is: {error}")]
    Unreadable { what: String, error: String },
    #[error("claim {claim} {}", missing_class(.class.as_deref()))]
    NoStorageClass { claim: String, class: Option<String> },
    #[error("claim {claim} has no volume yet: {message}")]
    ClaimPending { claim: String, message: String },
    #[error(
        "claim {claim} is bound with StorageClass {class} and stays there: \
         write that class in the spec again"
    )]
    ClaimUnchanged { claim: String, class: String },
    #[error(
        "there is no backup controller, as claim {0} is not ReadWriteMany: \
         move the state by a backup and a restore, or write one replica"
    )]
    StateNotShared(String),
    #[error(
        "homes are on each pod's own disk, so jobs do not see them and they are lost with the pod: \
         add `homes: {{storageClassName: CLASS}}` with a class that can share a volume, \
         or `volumes: [{{path: /home, claim: CLAIM}}]`, to the cluster's spec ({0})"
    )]
    HomesNotShared(String),
    #[error("the home {0} is on each pod's own disk, so jobs do not see it and it is lost with the \
        pod: add `volumes: [{{path: {parent}, claim: CLAIM}}]` to the cluster's spec, \
        or remove spec.home", parent = parent(.0))]
    #[strum(serialize = "HomesNotShared")]
    HomeNotShared(String),
    #[error(
        "pod {pod} fits on no Node, so change its resources or placement, or add a Node: {message}"
    )]
    Unschedulable { pod: String, message: String },
    #[error(
        "pod {pod} cannot pull {image}, so check the image's name and the pull secrets: {message}"
    )]
    #[strum(serialize = "ImagePullFailed")]
    ImagePull { pod: String, image: String, message: String },
    #[error("pod {pod} is not serving (see `kubectl logs {pod}`): {message}")]
    PodFailing { pod: String, message: String },
    #[error(
        "pod {pod} is on the Node {node}, which is not reporting, and may still be writing to its \
         volume: once that machine is off, run `kubectl taint node {node} \
         node.kubernetes.io/out-of-service=nodeshutdown:NoExecute` to move the pod"
    )]
    NodeLost { pod: String, node: String },
    #[error("{0} is starting")]
    Starting(String),
    #[error("spec.files is incomplete in pod {pod}, so choose a path that it can write: {errors}")]
    FileErrors { pod: String, errors: String },
    #[error("{part} in pod {pod} has a fault: {message}")]
    PartFailing { pod: String, part: String, message: String },

    // Slurm.
    #[error(
        "Slurm cannot be read, so no worker is started or removed; see the controller and rest \
         pods: {0}"
    )]
    SlurmUnreachable(String),
    #[error("configuration {0} is on its way to slurmctld")]
    ConfigPending(String),
    #[error(
        "{by} will not have configuration {revision} and {}; correct the spec: {complaint}",
        .active.as_ref().map_or("there is no earlier one".into(), |it| format!("{it} stays in use"))
    )]
    ConfigRejected { by: String, revision: String, active: Option<String>, complaint: String },
    #[error("Slurm gets no answer from {0}: see the pods' logs and network")]
    NotResponding(String),
    #[error(
        "{by} names {worker}, which has been removed, so Slurm keeps it as down: \
         bring the worker back, or change that"
    )]
    StillNamed { worker: String, by: String },
    #[error(
        "{worker} cannot come back with other resources while {by} names it: change that, \
         or wait for its end"
    )]
    #[strum(serialize = "StillNamed")]
    CannotReshape { worker: String, by: String },
    #[error(
        "out of service in Slurm until `scontrol update NodeName={workers} State=RESUME`: {reason}"
    )]
    Held { workers: String, reason: String },
    #[error("{workers} could not start, so batch jobs went back to the queue; \
        it is tried again {}: {message}", .retry_at.map_or("with the next \
        job".into(), |time| format!("from {time}")))]
    StartFailed { workers: String, message: String, retry_at: Option<Timestamp> },
    #[error("{workers} fails the check {check}: {words}")]
    #[strum(serialize = "CheckFailed")]
    Sick { workers: String, check: String, words: String },
    #[error(
        "the check {check} has taken its limit of {budget} out of service, \
         so {workers} stays in though it fails too: mend the check, or raise its maxDrained"
    )]
    BudgetSpent { check: String, budget: usize, workers: String },
    #[error(
        "the accounting database cannot be read, so accounts stay as they are; jobs run, \
         and are recorded later: {0}"
    )]
    AccountingUnreachable(String),
    #[error("{0}")]
    AccountingDb(Problem),
    #[error("SlurmAccount {0}: {1}")]
    OfAccount(String, Problem),

    // Change that is under way.
    #[error("the controller stays as it is until its new pod has been tried: {0}")]
    TryingController(Box<Reason>),
    #[error("{what} as before until a new pod has been tried: {cause}")]
    #[strum(serialize = "TryingPod")]
    Trying { what: String, cause: Box<Reason> },
    #[error("upgrading Slurm to {to}: {step}")]
    Upgrading { to: Release, step: &'static str },
    #[error("the key in Secret {secret} is being rotated, and waits for {what}")]
    RotatingKey { secret: String, what: String },
    #[error("the change is on its way to {0}")]
    #[strum(serialize = "Starting")]
    Applying(&'static str),
    #[error("SlurmCluster {0} is not Ready: see its status")]
    ClusterNotReady(String),
    #[error("pod {pod} stays until its interactive jobs have ended: {jobs}")]
    LoginInUse { pod: String, jobs: String },
    #[error("pod {pod} takes no new logins, and stays until {until} at the latest for: {users}")]
    #[strum(serialize = "LoginInUse")]
    LoggedIn { pod: String, users: String, until: Timestamp },
    #[error(
        "pod {0} is too old to say who is logged in, so it is not replaced: \
         save any home that is on its own disk, and run `kubectl delete pod {0}`"
    )]
    LoginUnknown(String),
    #[error("{have} of {want} workers are in service")]
    Scaling { have: usize, want: usize },
    #[error("draining {workers} ({why}), waiting for {jobs}")]
    Draining { workers: String, why: String, jobs: String },
    #[error(
        "{workers} drain from their cordoned Nodes once fewer than {budget} (maxUnavailable) are \
         out of service"
    )]
    #[strum(serialize = "Draining")]
    Cordoned { workers: String, budget: usize },
    #[error("workers with an older spec: {outdated}; {wait}")]
    Updating { outdated: usize, wait: UpdateWait },
}

/// What a rollout is waiting for.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum UpdateWait {
    #[error("the next waits until fewer than {0} (maxUnavailable) are out of service")]
    Budget(usize),
    #[error("the update window opens at {0}")]
    Window(Timestamp),
    #[error("the strategy is OnDelete, so drain each in Slurm and delete its pod")]
    Deletion,
    #[error("the controller and the login pods are updated first")]
    Controller,
    #[error("a pod of the new spec is tried first")]
    Trial,
    #[error("each is replaced once it is empty")]
    Drain,
}

fn missing_class(class: Option<&str>) -> String {
    match class {
        Some(class) => format!(
            "asks for StorageClass {class}, which does not exist: create it, \
            or correct storageClassName"
        ),
        None => "names no StorageClass and there is no default one: make one the default, \
            or set storageClassName"
            .into(),
    }
}

fn parent(home: &str) -> &str {
    home.rsplit_once('/').map(|(parent, _)| parent).filter(|it| !it.is_empty()).unwrap_or(home)
}

impl Reason {
    pub(crate) const DATABASE: Self = Self::Applying("the accounting database");
    pub(crate) const LOGIN_PODS: Self = Self::Applying("the login pods");

    pub(crate) fn rejected(by: String, agent: &Status, rejection: &Rejection) -> Self {
        let Rejection { revision, complaint } = rejection.clone();
        Self::ConfigRejected { by, revision, active: agent.active.clone(), complaint }
    }

    /// The `reason` of a condition or event.
    pub fn code(&self) -> &'static str {
        match self {
            Self::AccountingDb(problem) | Self::OfAccount(_, problem) => problem.code(),
            _ => self.into(),
        }
    }

    /// Whether it would hold on any Kubernetes, however healthy.
    pub fn is_about_spec(&self) -> bool {
        matches!(
            self,
            Self::Invalid(_)
                | Self::NameTaken { .. }
                | Self::SourceMissing { .. }
                | Self::UnknownNodeSet { .. }
                | Self::UserTaken { .. }
                | Self::UserRefused(_)
        )
    }

    /// Whether it may need a person, as opposed to passing by itself.
    pub fn is_fault(&self) -> bool {
        match self {
            Self::TryingController(cause) | Self::Trying { cause, .. } => cause.is_fault(),
            Self::AccountingDb(problem) => problem.is_fault(),
            Self::Applying(_)
            | Self::ClusterNotReady(_)
            | Self::ConfigPending(_)
            | Self::Cordoned { .. }
            | Self::Draining { .. }
            | Self::LoggedIn { .. }
            | Self::LoginInUse { .. }
            | Self::Paused
            | Self::RotatingKey { .. }
            | Self::Scaling { .. }
            | Self::Starting(_)
            | Self::Updating { .. }
            | Self::Upgrading { .. }
            | Self::UserLocked(_) => false,
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_has_every_code() {
        let manual = include_str!("../../../../docs/guides/troubleshooting.md");
        let all = <super::Reason as strum::VariantNames>::VARIANTS.iter();
        // These two have the code of their problem.
        let mut codes = all.filter(|code| !["AccountingDb", "OfAccount"].contains(code));
        assert_eq!(codes.find(|code| !manual.contains(&format!("`{code}`"))), None);
    }
}
