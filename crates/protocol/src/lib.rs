//! What the operator and the agent agree on: paths, ports, the agent's task and its status.
//!
//! A pod keeps its agent across upgrades of the operator, so all of this only ever gains fields.

pub mod checks;
pub mod console;
pub mod env;
mod files;
pub mod header;
pub mod hook;
pub mod identities;
pub mod key;
pub mod path;
pub mod port;
mod reason;
pub mod release;
pub mod resolver;
pub mod seal;
pub mod sentinel;
mod status;
mod task;

use std::time::Duration;

pub use crate::files::{
    AWAY, Cloud, Declaration, Encryption, FileEntry, FileIndex, Members, Relay, Replacement,
    Watchdog, record_mark,
};
pub use crate::reason::{
    REASON_LENDING, REASON_POD, REASON_PREFIX, REASON_RETURNING, REASON_STARTING, pod_reason,
};
pub use crate::status::{CRASH, Rejection, SSHD, Status};
pub use crate::task::{
    Gpus, Outside, Registration, Role, SCRATCH, SHARED_MEMORY, Task, Vendor, field_of,
};

/// The name of Slurm's own user in every pod.
pub const SLURM_USER: &str = "slurm";
/// The database in the managed MariaDB, and the default one in any other. Its user is
/// [`SLURM_USER`].
pub const DATABASE_NAME: &str = "slurm_acct_db";
/// The `CommunicationParameters` without which Slurm knows only IPv4.
pub const ENABLE_IPV6: &str = "EnableIPv6";
/// Starts the first line of slurm.conf, which names the revision of the whole configuration.
pub const REVISION_HEADER: &str = "# Written by Slurmyard. Revision ";

/// How long a requeued job must wait at the least. Started in the second in which it was ended, it
/// fails on any worker that it had before, which takes its new credential for the revoked one.
pub const REQUEUE_PAUSE: Duration = Duration::from_millis(1100);

/// What a worker registers as its `InstanceId`. It tells one pod from the next, and shows the Node.
pub fn instance_id(node: &str, pod_uid: &str) -> String {
    format!("{node}/{pod_uid}")
}

/// The inverse of [`instance_id`].
pub fn split_instance_id(id: &str) -> Option<(&str, &str)> {
    id.split_once('/')
}
