//! What an agent tells the operator.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{checks, release};

/// The name of sshd in [`Status::failing`].
pub const SSHD: &str = "sshd";

/// The name there of a daemon that has lately crashed.
pub const CRASH: &str = "the daemon";

/// The answer to `GET /status`. Without the token, it has only the first two fields, `active` and
/// `standby`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Status {
    /// Tells this pod from another that has been given its address.
    pub pod_uid: String,
    /// Whether the daemon is serving.
    pub ready: bool,
    /// Why it is not, in the daemon's own words where it left any.
    pub problem: Option<String>,
    /// The revision of the configuration that the daemon runs.
    pub active: Option<String>,
    /// On the controller: the newest revision that has reached the pod.
    pub candidate: Option<String>,
    /// Set while the newest revision is not in use because Slurm will not have it.
    pub rejected: Option<Rejection>,
    /// Entries of `files` that could not be written, each with the cause.
    pub file_errors: Vec<String>,
    /// The revision of the identities that the pod has.
    pub identities: Option<String>,
    /// By login name: users whom the pod cannot have.
    pub refused_users: BTreeMap<String, String>,
    /// By login name: what is amiss for users whom it has.
    pub user_warnings: BTreeMap<String, String>,
    /// By name: what is wrong with sshd, SSSD or another part that the daemon can do without.
    pub failing: BTreeMap<String, String>,
    /// Beside slurmdbd, or else slurmrestd: the members of each watched group, or `None` for one
    /// that does not exist.
    pub groups: BTreeMap<String, Option<Vec<String>>>,
    /// On a worker: each health check that has run, with what it found if it failed.
    pub checks: BTreeMap<String, Option<checks::Finding>>,
    /// On the controller: the workers that have lately sent a notification. Anybody can send one,
    /// so this only says whom to ask.
    pub callers: Vec<String>,
    /// On one of two controllers: whether it is waiting to take over, and so runs no slurmctld.
    pub standby: bool,
    /// On the controller, the release that its state is of. Beside slurmdbd, that one's.
    pub release: Option<release::Release>,
    /// By file name: the fingerprint of each key that the daemon has read, or will when it starts.
    pub keys: BTreeMap<String, String>,
    /// Beside the database: the name of its finished dump.
    pub dump: Option<String>,
    /// On a login pod: who has a session or a process there.
    pub logged_in: Option<Vec<String>>,
    /// On a login pod or a worker: whether its Slurm has the PMIx plugin.
    pub has_pmix: bool,
    /// On a worker: whether its jobs can have cgroups of their own, on cgroup v2.
    pub has_cgroups: bool,
    /// From the console, which answers as an agent does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arrivals: Vec<crate::console::Arrival>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Rejection {
    pub revision: String,
    pub complaint: String,
}
