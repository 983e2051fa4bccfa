//! What the operator and the agent agree on: paths, ports, the agent's task and its status.
//!
//! A pod keeps its agent across upgrades of the operator, so all of this only ever gains fields.

pub mod checks;
pub mod identities;
pub mod release;

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Rises when pods must have the new agent. Those of a lower level are then replaced, as for a changed spec.
pub const LEVEL: u32 = 4;

/// The headers of a request to an agent.
pub mod header {
    /// Shows that the caller may read the cluster's Secrets.
    pub const TOKEN: &str = "x-slurmyard-token";
    /// With which the REST pod's agent asks Slurm for its jobs.
    pub const SLURM_TOKEN: &str = "x-slurm-user-token";
}

/// What Slurm has the agent do. Each is the one argument in the `#!` line of a script that is otherwise empty.
pub mod hook {
    /// Tells the operator which workers Slurm is waking or putting to sleep.
    pub const RING: &str = "ring";
    /// Returns once a job's workers are up. Slurm by itself looks only every 30 s.
    pub const AWAIT_WORKERS: &str = "await-workers";
    pub const BEFORE_JOB: &str = "before-job";
    pub const AFTER_JOB: &str = "after-job";

    pub fn script(hook: &str) -> String {
        format!("#!{} {hook}\n", crate::path::AGENT)
    }
}

pub mod port {
    pub const SLURMCTLD: u16 = 6817;
    pub const SLURMD: u16 = 6818;
    pub const SLURMDBD: u16 = 6819;
    /// The slurmrestd that the operator reads nodes and jobs from. It depends on slurmctld alone.
    pub const SLURMRESTD: u16 = 6820;
    /// The slurmrestd for users and for the accounting database, which may be slow and holds up no drain.
    pub const USERS_SLURMRESTD: u16 = 6822;
    /// The same in every security mode, and free on a Node whose network a worker shares.
    pub const SSH: u16 = 2222;
    pub const DATABASE: u16 = 3306;
    /// The agent's own: `GET /status` and `GET /ready`. On the controller, `POST /ring/WORKER` asks for the
    /// operator's attention, and `GET /bell/N` answers with the count of such rings once it is not N. On the REST
    /// pod, `GET /jobs`, `/jobs/ID` and `/job-states` read the queue.
    pub const AGENT: u16 = 6821;
}

pub mod path {
    /// The volume that the init container fills with the agent, and with a passwd and a group file.
    pub const BIN: &str = "/slurmyard/bin";
    pub const AGENT: &str = "/slurmyard/bin/slurmyard-agent";
    /// The candidate configuration, on the controller.
    pub const CANDIDATE: &str = "/slurmyard/config";
    /// The persistent volume of the controller, slurmdbd or the database.
    pub const STATE: &str = "/slurmyard/state";
    /// Secrets are mounted below this folder, which the agent closes to other users.
    pub const PRIVATE: &str = "/slurmyard/private";
    pub const AUTH_KEY_MOUNT: &str = "/slurmyard/private/auth";
    pub const JWT_KEY_MOUNT: &str = "/slurmyard/private/jwt";
    pub const FILES_MOUNT: &str = "/slurmyard/private/files";
    pub const IDENTITIES_MOUNT: &str = "/slurmyard/private/identities";
    /// On a login pod: what the operator has annotated it with, so that it takes no new logins.
    pub const CLOSING_MOUNT: &str = "/slurmyard/private/closing";
    /// A pod that has this runs sshd.
    pub const SSH_KEY_MOUNT: &str = "/slurmyard/private/ssh";
    /// What slurmdbd, MariaDB or SSSD is configured by, in its own container.
    pub const DAEMON_MOUNT: &str = "/slurmyard/private/daemon";
    /// The volume through which SSSD's container answers the main one.
    pub const SSSD: &str = "/var/lib/sss";
    /// The same volume again, at a path that no image has: the sign that there is a directory.
    pub const SSSD_MARK: &str = "/slurmyard/sssd";

    /// The whole volume with the shared root, in the init container.
    pub const SHARED_VOLUME: &str = "/slurmyard/volume";
    /// The shared root's own folder, in a main container that has one.
    pub const SHARED_ROOT: &str = "/slurmyard/root";
    /// What is mounted from it over the image's folders.
    pub const SHARED_FOLDERS: [&str; 5] = ["usr", "etc", "opt", "var/lib", "var/cache"];
    /// The image's Slurm, which those mounts would hide.
    pub const OWN_SLURM: &str = "/slurmyard/slurm";

    /// Scratch space of the agent and its daemon.
    pub const RUN: &str = "/run/slurmyard";
    /// Copies of the keys, with the owner and mode that Slurm insists on.
    pub const KEYS: &str = "/run/slurmyard/keys";
    /// Where Slurm's commands find the live configuration, in every pod.
    pub const CONF: &str = "/run/slurm/conf";
    pub const SLURM_CONF: &str = "/run/slurm/conf/slurm.conf";
    pub const SLURMCTLD_STATE: &str = "/slurmyard/state/slurmctld";
    /// The pod's own GPUs, which the cluster's gres.conf includes. It is empty in a pod that has none.
    pub const GRES_CONF: &str = "/run/slurmyard/gres.conf";
    /// Links named 0, 1 and so on. Slurm numbers a job's GPUs by their files' names, and CUDA by those that it can see.
    pub const GPUS: &str = "/run/slurmyard/gpus";
    /// slurmdbd.conf, and the files that it names.
    pub const SLURMDBD_CONF: &str = "/run/slurmyard/slurmdbd";
    pub const SLURMD_SPOOL: &str = "/run/slurmd";
}

/// Keys within Secrets.
pub mod key {
    pub const AUTH: &str = "slurm.jwks";
    pub const JWT: &str = "jwt_hs256.key";
    /// Beside either of those: what it is being rotated to.
    pub const NEXT: &str = "next";
    pub const SSH_HOST: &str = "ssh_host_ed25519_key";
    pub const SSH_HOST_PUBLIC: &str = "ssh_host_ed25519_key.pub";
    pub const PASSWORD: &str = "password";
    /// A user's REST token, named so that `envFrom` gives Slurm's own variable.
    pub const TOKEN: &str = "SLURM_JWT";
    pub const SLURMDBD_CONF: &str = "slurmdbd.conf";
    pub const SSSD_CONF: &str = "sssd.conf";
    /// Beside each component's `files`: what [`crate::header::TOKEN`] must be.
    pub const AGENT_TOKEN: &str = "agent-token";
    /// In [`crate::path::CLOSING_MOUNT`]: when the pod will be deleted at the latest, or nothing.
    pub const CLOSES_AT: &str = "closes-at";
    /// [`crate::identities::Identities`] as JSON, in a ConfigMap.
    pub const IDENTITIES: &str = "identities.json";
    /// A [`crate::FileIndex`] as JSON. The content of its nth file is under the key `n`.
    pub const FILE_INDEX: &str = "index.json";
}

/// Variables that the kubelet fills in.
pub mod env {
    pub const POD_UID: &str = "SLURMYARD_POD_UID";
    pub const NODE: &str = "SLURMYARD_NODE";
}

/// The name of Slurm's own user in every pod.
pub const SLURM_USER: &str = "slurm";
/// The database in the managed MariaDB, and the default one in any other. Its user is [`SLURM_USER`].
pub const DATABASE_NAME: &str = "slurm_acct_db";
/// The name of sshd in [`Status::failing`].
pub const SSHD: &str = "sshd";
/// The name there of a daemon that has lately crashed.
pub const CRASH: &str = "the daemon";
/// Starts every reason that Slurmyard gives a Slurm node. Any other reason is somebody else's.
pub const REASON_PREFIX: &str = "slurmyard: ";
/// The reason with which a worker first registers, so that it gets no job before the operator has seen it.
pub const REASON_STARTING: &str = "slurmyard: starting";
/// The reason of a worker whose pod is being deleted.
pub const REASON_TERMINATING: &str = "slurmyard: its pod is ending";
/// Starts the first line of slurm.conf, which names the revision of the whole configuration.
pub const REVISION_HEADER: &str = "# Written by Slurmyard. Revision ";

/// How long a requeued job must wait at the least. Started in the second in which it was ended, it fails on any
/// worker that it had before, which takes its new credential for the revoked one.
pub const REQUEUE_PAUSE: Duration = Duration::from_millis(1100);

/// What a worker registers as its `InstanceId`. It tells one pod from the next, and shows the Node.
pub fn instance_id(node: &str, pod_uid: &str) -> String {
    format!("{node}/{pod_uid}")
}

/// The inverse of [`instance_id`].
pub fn split_instance_id(id: &str) -> Option<(&str, &str)> {
    id.split_once('/')
}

/// The agent's one argument, as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub role: Role,
    /// The host name of the controller's Service.
    pub controller: String,
    /// Who Slurm's own user is when the agent runs as root. Otherwise it is whoever the agent runs as.
    pub uid: u32,
    pub gid: u32,
    /// The host name of the second controller's Service.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub backup: Option<String>,
    /// The slurmctld to use in place of those, which has no agent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub external: Option<Outside>,
}

/// A daemon that is not the cluster's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outside {
    pub hosts: Vec<String>,
    pub port: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Controller,
    /// Checks that the pod could be a controller, and exits.
    Trial,
    /// Checks that the pod starts and has this daemon, and exits.
    Probe {
        daemon: String,
    },
    Login,
    Rest {
        cluster: String,
        /// The host name of slurmdbd's Service.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        accounting: Option<String>,
        /// The port of a slurmdbd that is not the cluster's own.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        external_port: Option<u16>,
    },
    Worker(Registration),
    Accounting,
    Database {
        /// InnoDB's buffer pool, in MiB.
        cache: u64,
    },
    /// SSSD, in a container beside the main one.
    Directory,
    /// Makes the shared root ready for this pod, and exits.
    SharedRoot {
        folder: String,
        /// Whether this pod's image is the one to fill it from.
        fill: bool,
    },
}

/// How a worker presents itself to slurmctld.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Registration {
    pub name: String,
    /// The rest of its node line, for `slurmd --conf`.
    pub conf: String,
    pub instance_type: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gpus: Option<Gpus>,
    /// Whether the pod has a network device that pins memory.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_rdma: bool,
    /// Whether Slurm is waiting for this worker to power up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wakes: bool,
    /// Those of [`SCRATCH`] that are this pod's alone, and so are cleared of what jobs leave there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scratch: Vec<String>,
}

pub const SHARED_MEMORY: &str = "/dev/shm";
/// The folders in which any user may write.
pub const SCRATCH: [&str; 4] = [SHARED_MEMORY, "/dev/mqueue", "/tmp", "/var/tmp"];

/// The GPUs that a worker is promised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gpus {
    pub vendor: Vendor,
    pub count: usize,
    /// Slurm's type for them.
    pub model: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Vendor {
    Nvidia,
    Amd,
}

/// The answer to `GET /status`. Without the token, it has only the first two fields, `active` and `standby`.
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
    /// Beside slurmdbd, or else slurmrestd: the members of each watched group, or `None` for one that does not exist.
    pub groups: BTreeMap<String, Option<Vec<String>>>,
    /// On a worker: each health check that has run, with what it found if it failed.
    pub checks: BTreeMap<String, Option<checks::Finding>>,
    /// On the controller: the workers that have lately rung. Anybody can ring, so this only says whom to ask.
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
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Rejection {
    pub revision: String,
    pub complaint: String,
}

/// The list of a component's `files`, and what else reaches its pods without a reconfigure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FileIndex {
    pub files: Vec<FileEntry>,
    /// Paths that only the other pods on the same shared root have a file at.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub elsewhere: Vec<String>,
    /// For the controller.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cloud: Option<Cloud>,
    /// For workers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checks: Vec<checks::Check>,
    /// For the database: the name of a dump to make.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dump: Option<String>,
}

/// What slurmctld needs to know of workers that have no pod.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cloud {
    /// The controller's part of gres.conf, without which a job would be given GPUs but no devices.
    pub gres: String,
    /// Records to make, unless they exist. slurmrestd can do that only from Slurm 25.05 on.
    pub missing: Vec<Declaration>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replacements: Vec<Replacement>,
}

/// A record that must be made again, and that a queued job or a reservation names all the while.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Replacement {
    /// The new record, of one worker.
    pub new: Declaration,
    /// Unset for one that is asleep.
    pub instance_type: Option<String>,
    /// Tells the record that is meant from any later one. See [`record_mark`].
    pub old: String,
}

/// What of a record changes when a pod registers under it, or when it is made again.
pub fn record_mark(instance_id: &str, instance_type: &str, cpus: u64, memory: u64, gres: &str) -> String {
    format!("{instance_id} {instance_type} {cpus} {memory} {gres}")
}

/// Ends the name of the stand-in that holds a worker's place in reservations during a [`Replacement`].
pub const AWAY: &str = "-away";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declaration {
    /// A host list.
    pub workers: String,
    /// The rest of their node line.
    pub conf: String,
    /// The reason to drain them with at once.
    pub hold: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileEntry {
    pub path: String,
    pub mode: u32,
}
