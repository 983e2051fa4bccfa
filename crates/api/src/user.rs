//! The SlurmUser kind.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;
use kube::CustomResource;

use crate::common::part;

/// Names that images give to users and groups of their own.
pub const SYSTEM_NAMES: [&str; 28] = [
    "_apt", "adm", "backup", "bin", "daemon", "games", "irc", "list", "lp", "mail", "man", "munge",
    "mysql", "news", "nobody", "nogroup", "proxy", "root", "shadow", "slurm", "sshd", "sssd",
    "sudo", "sync", "sys", "uucp", "wheel", "www-data",
];
/// What the name of a user or a group looks like.
pub const NAME_PATTERN: &str = "^[a-z_][-_.a-z0-9]{0,31}$";

/// A person who can log in to a SlurmCluster and run jobs. Making, changing or deleting one
/// restarts no pod, and deletes none of their files or history.
#[apply(part!)]
#[derive(CustomResource, Default)]
#[kube(
    group = "slurmyard.dev",
    version = "v1",
    kind = "SlurmUser",
    namespaced,
    status = "SlurmUserStatus",
    shortname = "syu",
    category = "slurmyard",
    derive = "PartialEq",
    doc = "A user of a Slurm cluster that Slurmyard runs."
)]
pub struct SlurmUserSpec {
    /// The SlurmCluster in this namespace that the user belongs to. Immutable.
    #[schemars(length(max = 253))]
    pub cluster: String,
    /// The login name. Default: the object's name. Among users of one cluster with the same name or
    /// UID, the oldest wins. Immutable.
    #[schemars(length(max = 253))]
    pub slurm_name: Option<String>,
    /// The UID, from 1000 up. In `Restricted` the one user runs as the cluster's UID instead.
    /// Immutable, as it owns the user's files.
    #[schemars(range(max = 2147483647))]
    pub uid: i64,
    /// The primary group's ID: 100, or from 500 up. Default: the UID, as a group of the user's own
    /// name.
    #[schemars(range(max = 2147483647))]
    pub gid: Option<i64>,
    /// Groups that the user is in. Users who list the same group must give it the same ID. They
    /// have no effect on files in `Restricted`.
    #[schemars(
        length(max = 64),
        extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["name"])
    )]
    pub groups: Vec<Group>,
    /// The login shell, which the image must have. Default: `/bin/bash`.
    #[schemars(length(max = 256))]
    pub shell: Option<String>,
    /// The home folder, made on first need and closed to other users. Default: `/home/<name>`.
    /// Elsewhere than in `/home`, put it on one of the cluster's `volumes`. It cannot be, or lie
    /// in, another user's home.
    #[schemars(length(max = 256))]
    pub home: Option<String>,
    /// Public keys, each a line as in `authorized_keys`. Those in the user's own
    /// `~/.ssh/authorized_keys` count too. There are no passwords.
    #[schemars(length(max = 16), inner(length(max = 4096)))]
    pub ssh_keys: Vec<String>,
    /// Whether the user may become root on login pods and workers, which makes them Slurm's
    /// administrator too. Not in `Restricted`.
    pub sudo: bool,
    /// The accounts that the user may charge, by name or by `slurmName`. The first is their
    /// default. Needs the cluster's `accounting`. A user whom no account has is put in Slurm's
    /// `root` account.
    #[schemars(length(max = 64), inner(length(max = 63), pattern(crate::common::NAME_PATTERN)))]
    pub accounts: Vec<String>,
    /// Whether to keep a token for the REST API in the Secret that `status.tokenSecret` names,
    /// under the key `SLURM_JWT`. It is good for an hour, and is renewed after half of that.
    pub token: bool,
}

impl SlurmUser {
    pub fn name(&self) -> &str {
        self.metadata.name.as_deref().unwrap_or_default()
    }

    pub fn slurm_name(&self) -> &str {
        self.spec.slurm_name.as_deref().unwrap_or(self.name())
    }
}

#[apply(part!)]
#[derive(Default)]
pub struct Group {
    /// The group's name.
    #[schemars(length(max = 253))]
    pub name: String,
    /// The group's ID: 100, or from 500 up.
    #[schemars(range(max = 2147483647))]
    pub gid: i64,
}

#[apply(part!)]
#[derive(Default)]
#[serde(default)]
pub struct SlurmUserStatus {
    /// `Ready`: the user can log in and run jobs. `Degraded`: part of the spec has no effect.
    pub conditions: Vec<Condition>,
    /// The generation of the spec that this status describes.
    pub observed_generation: Option<i64>,
    /// With `token`: the Secret that has it.
    pub token_secret: Option<String>,
}
