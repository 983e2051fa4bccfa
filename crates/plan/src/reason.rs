//! Why something is not as wanted. Conditions, events and the command all print these.

use std::fmt;

use jiff::Timestamp;
use slurmyard_api::labels;
use slurmyard_protocol::release::Release;

use crate::accounting_db::Problem;
use crate::observed::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    // The spec.
    Invalid(String),
    NoSuchCluster(String),
    ClusterInvalid(String),
    NameTaken { slurm_name: String, by: String },
    SourceMissing { source: Key, problem: String },
    UnknownNodeSet { partition: String, node_set: String },
    // With whether the controller is external.
    NoPartition(bool),
    Paused,
    UserTaken { what: String, by: String },
    UserRefused(String),
    UserIncomplete(String),
    AccountingOff,
    NoBlocks,
    UnknownQos { partition: String, qos: String },
    UncheckedNodeSet(String),
    ConditionNotAllowed(String),
    UpgradeRefused(String),
    DumpNeeded(Release),

    // Kubernetes.
    Conflict(String),
    Refused { what: String, message: String },
    KeyMissing(String),
    NoStorageClass { claim: String, class: Option<String> },
    ClaimPending { claim: String, message: String },
    ClaimUnchanged { claim: String, class: String },
    StateNotShared(String),
    HomesNotShared(String),
    HomeNotShared(String),
    Unschedulable { pod: String, message: String },
    ImagePull { pod: String, image: String, message: String },
    PodFailing { pod: String, message: String },
    Starting(String),
    FileErrors { pod: String, errors: String },
    PartFailing { pod: String, part: String, message: String },

    // Slurm.
    SlurmUnreachable(String),
    ConfigPending(String),
    ConfigRejected { by: String, revision: String, active: Option<String>, complaint: String },
    NotResponding(String),
    StillNamed { worker: String, by: String, is_wanted: bool },
    Held { workers: String, reason: String },
    StartFailed { workers: String, message: String, retry_at: Option<Timestamp> },
    Sick { workers: String, check: String, words: String },
    BudgetSpent { check: String, budget: usize, workers: String },
    AccountingUnreachable(String),
    AccountingDb(Problem),
    OfAccount(String, Problem),

    // Change that is under way.
    TryingController(Box<Reason>),
    Trying { what: String, cause: Box<Reason> },
    Upgrading { to: Release, step: &'static str },
    RotatingKey { secret: String, what: String },
    Applying(&'static str),
    ClusterNotReady(String),
    LoginInUse { pod: String, jobs: String },
    LoggedIn { pod: String, users: String, until: Timestamp },
    LoginUnknown(String),
    Scaling { have: usize, want: usize },
    Draining { workers: String, why: String, jobs: String },
    Updating { outdated: usize, wait: UpdateWait },
}

/// What a rollout is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub enum UpdateWait {
    Budget(usize),
    Window(Timestamp),
    Deletion,
    Controller,
    Trial,
    Drain,
}

impl Reason {
    /// The `reason` of a condition or event.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Invalid(_) | Self::ClusterInvalid(_) => "Invalid",
            Self::NoSuchCluster(_) => "NoSuchCluster",
            Self::NameTaken { .. } | Self::UserTaken { .. } | Self::Conflict(_) => "Conflict",
            Self::SourceMissing { .. } => "SourceMissing",
            Self::UnknownNodeSet { .. } | Self::UncheckedNodeSet(_) => "UnknownNodeSet",
            Self::ConditionNotAllowed(_) => "ConditionNotAllowed",
            Self::StartFailed { .. } => "StartFailed",
            Self::Sick { .. } => "CheckFailed",
            Self::BudgetSpent { .. } => "BudgetSpent",
            Self::NoPartition(_) => "NoPartition",
            Self::UpgradeRefused(_) => "UpgradeRefused",
            Self::DumpNeeded(_) => "DumpNeeded",
            Self::StateNotShared(_) => "StateNotShared",
            Self::Upgrading { .. } => "Upgrading",
            Self::RotatingKey { .. } => "RotatingKey",
            Self::Paused => "Paused",
            Self::UserRefused(_) => "UserRefused",
            Self::UserIncomplete(_) => "UserIncomplete",
            Self::NoBlocks => "NoBlocks",
            Self::AccountingOff => "AccountingOff",
            Self::UnknownQos { .. } => "UnknownQos",
            Self::PartFailing { .. } => "PartFailing",
            Self::AccountingUnreachable(_) => "AccountingUnreachable",
            Self::AccountingDb(problem) | Self::OfAccount(_, problem) => problem.code(),
            Self::HomesNotShared(_) | Self::HomeNotShared(_) => "HomesNotShared",
            Self::StillNamed { .. } => "StillNamed",
            Self::Trying { .. } => "TryingPod",
            Self::LoginUnknown(_) => "LoginUnknown",
            Self::Refused { .. } => "Refused",
            Self::KeyMissing(_) => "KeyMissing",
            Self::NoStorageClass { .. } => "NoStorageClass",
            Self::ClaimPending { .. } => "ClaimPending",
            Self::ClaimUnchanged { .. } => "ClaimUnchanged",
            Self::Unschedulable { .. } => "Unschedulable",
            Self::ImagePull { .. } => "ImagePullFailed",
            Self::PodFailing { .. } => "PodFailing",
            Self::Starting(_) | Self::Applying(_) => "Starting",
            Self::ClusterNotReady(_) => "ClusterNotReady",
            Self::FileErrors { .. } => "FileErrors",
            Self::SlurmUnreachable(_) => "SlurmUnreachable",
            Self::ConfigPending(_) => "ConfigPending",
            Self::ConfigRejected { .. } => "ConfigRejected",
            Self::NotResponding(_) => "NotResponding",
            Self::Held { .. } => "Held",
            Self::TryingController(_) => "TryingController",
            Self::LoginInUse { .. } | Self::LoggedIn { .. } => "LoginInUse",
            Self::Scaling { .. } => "Scaling",
            Self::Draining { .. } => "Draining",
            Self::Updating { .. } => "Updating",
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
            Self::LoggedIn { .. } => false,
            Self::AccountingDb(problem) => problem.is_fault(),
            Self::Applying(_) | Self::ClusterNotReady(_) => false,
            Self::Upgrading { .. } | Self::RotatingKey { .. } => false,
            Self::Paused | Self::Starting(_) | Self::ConfigPending(_) | Self::LoginInUse { .. } => {
                false
            }
            Self::Scaling { .. } | Self::Draining { .. } | Self::Updating { .. } => false,
            _ => true,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(error) => {
                write!(f, "the spec cannot be used, so what runs is left as it is: {error}")
            }
            Self::NoSuchCluster(name) => {
                write!(
                    f,
                    "there is no SlurmCluster {name} in this namespace: create it, \
                     or replace this object with one that names another"
                )
            }
            Self::ClusterInvalid(name) => {
                write!(f, "the spec of SlurmCluster {name} cannot be read: see its status")
            }
            Self::NameTaken { slurm_name, by } => {
                write!(
                    f,
                    "the older SlurmNodeSet {by} is already {slurm_name} in Slurm: \
                     make this one again with another spec.slurmName"
                )
            }
            Self::SourceMissing { source, problem } => {
                write!(f, "{source} {problem}: correct it, or the entry that refers to it")
            }
            Self::UnknownNodeSet { partition, node_set } => {
                write!(
                    f,
                    "partition {partition} names {node_set}, which is no node set of this cluster: \
                     create it, or remove the name"
                )
            }
            Self::UncheckedNodeSet(name) => {
                write!(
                    f,
                    "spec.nodeSets names {name}, which is no node set of this cluster: \
                    create it, or remove the name"
                )
            }
            Self::ConditionNotAllowed(name) => {
                write!(
                    f,
                    "no Node gets the condition {name} until it is among the nodeConditions \
                    of the operator's chart"
                )
            }
            Self::StartFailed { workers, message, retry_at } => {
                let retry =
                    retry_at.map_or("with the next job".into(), |time| format!("from {time}"));
                write!(
                    f,
                    "{workers} could not start, so batch jobs went back to the queue; \
                    it is tried again {retry}: {message}"
                )
            }
            Self::Sick { workers, check, words } => {
                write!(f, "{workers} fails the check {check}: {words}")
            }
            Self::BudgetSpent { check, budget, workers } => write!(
                f,
                "the check {check} has taken its limit of {budget} out of service, \
                 so {workers} stays in though it fails too: mend the check, or raise its maxDrained"
            ),
            Self::UpgradeRefused(why) => {
                write!(
                    f,
                    "no pod gets the new image, so put the old one back or choose another: {why}"
                )
            }
            Self::DumpNeeded(to) => write!(
                f,
                "slurmdbd {to} will convert your database for good: dump it, \
                 and then annotate the SlurmCluster with {}={to}",
                labels::DATABASE_DUMPED
            ),
            Self::StateNotShared(claim) => write!(
                f,
                "there is no backup controller, as claim {claim} is not ReadWriteMany: \
                 move the state by a backup and a restore, or write one replica"
            ),
            Self::Upgrading { to, step } => write!(f, "upgrading Slurm to {to}: {step}"),
            Self::RotatingKey { secret, what } => {
                write!(f, "the key in Secret {secret} is being rotated, and waits for {what}")
            }
            Self::NoPartition(true) => f.write_str(
                "the workers are in no partition: add one to the controller's slurm.conf, \
                 with a NodeSet line for their feature",
            ),
            Self::NoPartition(false) => f.write_str(
                "the workers are in no partition: name this node set in the cluster's \
                 spec.partitions",
            ),
            Self::Paused => {
                f.write_str("the cluster's spec.paused is true, so the operator changes nothing")
            }
            Self::UserTaken { what, by } => {
                write!(f, "the older SlurmUser {by} already has {what}: give this one another")
            }
            Self::UserRefused(why) => write!(f, "this user cannot be added: {why}"),
            Self::NoBlocks => f.write_str(
                "this Slurm dies on a block that is short of workers, so it has a tree: \
                 use Slurm 26.05, or remove topology.blockSizes",
            ),
            Self::UserIncomplete(what) => f.write_str(what),
            Self::AccountingOff => f.write_str(
                "accounts have no effect without accounting: add `accounting: \
                 {}` to the cluster's spec",
            ),
            Self::UnknownQos { partition, qos } => {
                write!(
                    f,
                    "partition {partition} goes without its QOS {qos}, which Slurm does not have: \
                     add it to spec.accounting.qos"
                )
            }
            Self::PartFailing { pod, part, message } => {
                write!(f, "{part} in pod {pod} has a fault: {message}")
            }
            Self::AccountingUnreachable(error) => {
                write!(
                    f,
                    "the accounting database cannot be read, so accounts stay as they are; \
                     jobs run, and are recorded later: {error}"
                )
            }
            Self::AccountingDb(problem) => problem.fmt(f),
            Self::OfAccount(account, problem) => write!(f, "SlurmAccount {account}: {problem}"),
            Self::HomesNotShared(why) => write!(
                f,
                "homes are on each pod's own disk, so jobs do not see them and they are lost with \
                 the pod: add \
                 `homes: {{storageClassName: CLASS}}` with a class that can share a volume, or \
                 `volumes: [{{path: /home, claim: CLAIM}}]`, to the cluster's spec ({why})"
            ),
            Self::HomeNotShared(home) => write!(
                f,
                "the home {home} is on each pod's own disk, so jobs do not see it and it is lost \
                 with the pod: add \
                 `volumes: [{{path: {}, claim: CLAIM}}]` to the cluster's spec, \
                 or remove spec.home",
                home.rsplit_once('/')
                    .map(|(parent, _)| parent)
                    .filter(|it| !it.is_empty())
                    .unwrap_or(home)
            ),
            Self::StillNamed { worker, by, is_wanted: false } => {
                write!(
                    f,
                    "{by} names {worker}, which has been removed, so Slurm keeps it as down: \
                    bring the worker back, or change that"
                )
            }
            Self::StillNamed { worker, by, is_wanted: true } => {
                write!(
                    f,
                    "{worker} cannot come back with other resources while {by} names it: \
                    change that, or wait for its end"
                )
            }
            Self::Trying { what, cause } => {
                write!(f, "{what} as before until a new pod has been tried: {cause}")
            }
            Self::LoggedIn { pod, users, until } => {
                write!(
                    f,
                    "pod {pod} takes no new logins, and stays until {until} at the latest \
                    for: {users}"
                )
            }
            Self::LoginUnknown(pod) => write!(
                f,
                "pod {pod} is too old to say who is logged in, so it is not replaced: \
                 save any home that is on its \
                 own disk, and run `kubectl delete pod {pod}`"
            ),
            Self::ClusterNotReady(name) => {
                write!(f, "SlurmCluster {name} is not Ready: see its status")
            }
            Self::Applying(whereto) => write!(f, "the change is on its way to {whereto}"),
            Self::Conflict(what) => {
                write!(
                    f,
                    "{what} exists and is not this cluster's, so it is left alone: delete it, \
                     or give the cluster or node set another name"
                )
            }
            Self::Refused { what, message } => {
                write!(f, "a change to {what} was refused, and will be tried again: {message}")
            }
            Self::KeyMissing(secret) => {
                write!(
                    f,
                    "the key in Secret {secret} is gone, and running pods would not trust a new \
                     one: restore the Secret, or delete the SlurmCluster and apply it again"
                )
            }
            Self::NoStorageClass { claim, class: Some(class) } => {
                write!(
                    f,
                    "claim {claim} asks for StorageClass {class}, which does not exist: create it, \
                     or correct storageClassName"
                )
            }
            Self::NoStorageClass { claim, class: None } => {
                write!(
                    f,
                    "claim {claim} names no StorageClass and there is no default one: \
                     make one the default, or set storageClassName"
                )
            }
            Self::ClaimPending { claim, message } => {
                write!(f, "claim {claim} has no volume yet: {message}")
            }
            Self::ClaimUnchanged { claim, class } => {
                write!(
                    f,
                    "claim {claim} is bound with StorageClass {class} and stays there: \
                     write that class in the spec again"
                )
            }
            Self::Unschedulable { pod, message } => {
                write!(
                    f,
                    "pod {pod} fits on no Node, so change its resources or placement, \
                     or add a Node: {message}"
                )
            }
            Self::ImagePull { pod, image, message } => {
                write!(
                    f,
                    "pod {pod} cannot pull {image}, so check the image's name and the pull \
                     secrets: {message}"
                )
            }
            Self::PodFailing { pod, message } => {
                write!(f, "pod {pod} is not serving (see `kubectl logs {pod}`): {message}")
            }
            Self::Starting(what) => write!(f, "{what} is starting"),
            Self::FileErrors { pod, errors } => write!(
                f,
                "spec.files is incomplete in pod {pod}, so choose a path that it can write: \
                 {errors}"
            ),
            Self::SlurmUnreachable(error) => {
                write!(
                    f,
                    "Slurm cannot be read, so no worker is started or removed; \
                     see the controller and rest pods: {error}"
                )
            }
            Self::ConfigPending(revision) => {
                write!(f, "configuration {revision} is on its way to slurmctld")
            }
            Self::ConfigRejected { by, revision, active, complaint } => {
                let active = active.as_ref().map_or("there is no earlier one".into(), |active| {
                    format!("{active} stays in use")
                });
                write!(
                    f,
                    "{by} will not have configuration {revision} and {active}; correct the spec: \
                     {complaint}"
                )
            }
            Self::NotResponding(workers) => {
                write!(f, "Slurm gets no answer from {workers}: see the pods' logs and network")
            }
            Self::Held { workers, reason } => {
                write!(
                    f,
                    "out of service in Slurm until `scontrol update NodeName={workers} \
                     State=RESUME`: {reason}"
                )
            }
            Self::TryingController(cause) => {
                write!(f, "the controller stays as it is until its new pod has been tried: {cause}")
            }
            Self::LoginInUse { pod, jobs } => {
                write!(f, "pod {pod} stays until its interactive jobs have ended: {jobs}")
            }
            Self::Scaling { have, want } => write!(f, "{have} of {want} workers are in service"),
            Self::Draining { workers, why, jobs } => {
                write!(f, "draining {workers} ({why}), waiting for {jobs}")
            }
            Self::Updating { outdated, wait } => {
                write!(f, "workers with an older spec: {outdated}; ")?;
                match wait {
                    UpdateWait::Budget(budget) => write!(
                        f,
                        "the next waits until fewer than {budget} (maxUnavailable) are out of \
                         service"
                    ),
                    UpdateWait::Window(opens) => write!(f, "the update window opens at {opens}"),
                    UpdateWait::Deletion => f.write_str(
                        "the strategy is OnDelete, so drain each in Slurm and delete its pod",
                    ),
                    UpdateWait::Controller => {
                        f.write_str("the controller and the login pods are updated first")
                    }
                    UpdateWait::Trial => f.write_str("a pod of the new spec is tried first"),
                    UpdateWait::Drain => f.write_str("each is replaced once it is empty"),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_has_every_code() {
        let (source, manual) =
            (include_str!("reason.rs"), include_str!("../../../docs/troubleshooting.md"));
        let codes = Vec::from_iter(
            source.lines().filter_map(|line| line.split_once("=> \"")?.1.strip_suffix("\",")),
        );
        assert!(codes.len() > 40);
        assert_eq!(codes.iter().find(|code| !manual.contains(&format!("`{code}`"))), None);
    }
}
