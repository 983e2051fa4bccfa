//! Where things are in a pod.

/// The volume that the init container fills with the agent, and with a passwd and a group file.
pub const BIN: &str = "/slurmyard/bin";
pub const AGENT: &str = "/slurmyard/bin/slurmyard-agent";
/// In the operator's image.
pub const CONSOLE: &str = "/slurmyard-console";
/// Slurm's commands for a pod whose image may have none.
pub const BORROWED: &str = "/slurmyard/bin/borrowed";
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
/// On a waking worker: what the operator has annotated it with, so that it starts slurmd.
pub const BOOT_MOUNT: &str = "/slurmyard/private/boot";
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
/// Links named 0, 1 and so on. Slurm numbers a job's GPUs by their files' names, and CUDA by those
/// that it can see.
pub const GPUS: &str = "/run/slurmyard/gpus";
/// slurmdbd.conf, and the files that it names.
pub const SLURMDBD_CONF: &str = "/run/slurmyard/slurmdbd";
pub const SLURMD_SPOOL: &str = "/run/slurmd";

/// Where the controller has one of the configuration's files.
pub fn in_conf(name: &str) -> String {
    format!("{CONF}/{name}")
}
