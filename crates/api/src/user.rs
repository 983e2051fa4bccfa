//! The SlurmUser kind.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;
use kube::CustomResource;

use crate::accounting::Tres;
use crate::common::{is_default, part};
use crate::time::Duration;

/// Names that images give to users and groups of their own.
pub const SYSTEM_NAMES: [&str; 28] = [
    "_apt", "adm", "backup", "bin", "daemon", "games", "irc", "list", "lp", "mail", "man", "munge",
    "mysql", "news", "nobody", "nogroup", "proxy", "root", "shadow", "slurm", "sshd", "sssd",
    "sudo", "sync", "sys", "uucp", "wheel", "www-data",
];
/// What the name of a user or a group looks like.
pub const NAME_PATTERN: &str = "^[a-z_][-_.a-z0-9]{0,31}$";

/// Whether a name fits [`NAME_PATTERN`].
pub fn is_login_name(name: &str) -> bool {
    name.len() <= 32
        && name.starts_with(|c: char| c.is_ascii_lowercase() || c == '_')
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_.".contains(c))
}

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
    /// The user's own limits, in each of their accounts. They come after a QOS's and before an
    /// account's. Needs the cluster's `accounting`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub limits: UserLimits,
    /// While true, the user cannot log in or use the console, and gets no token. Their sessions
    /// end, and their jobs go on.
    pub locked: bool,
    /// Who this user is at the cluster's OpenID provider. The operator fills it in. Write `{}` to
    /// give an existing user to the first person who signs in with that login name.
    pub sign_in: Option<SignedIn>,
}

/// Limits, under sacctmgr's names. One that is left out does not apply.
#[apply(part!)]
#[derive(Default)]
pub struct UserLimits {
    /// Running jobs.
    #[schemars(range(min = 0))]
    pub max_jobs: Option<i32>,
    /// Running and waiting jobs. A further one is refused.
    #[schemars(range(min = 0))]
    pub max_submit_jobs: Option<i32>,
    /// The longest time limit of one job, such as `48h`, rounded up to a minute.
    pub max_wall: Option<Duration>,
    /// Resources of one job, written as in an account's limits.
    #[serde(rename = "maxTRESPerJob")]
    #[schemars(extend("maxProperties" = 32))]
    pub max_tres_per_job: Tres,
    /// Resources in use at once, by all of the user's jobs.
    #[serde(rename = "grpTRES")]
    #[schemars(extend("maxProperties" = 32))]
    pub grp_tres: Tres,
    /// A budget of resources times minutes. What was used decays as fair share does.
    #[serde(rename = "grpTRESMins")]
    #[schemars(extend("maxProperties" = 32))]
    pub grp_tres_mins: Tres,
}

#[apply(part!)]
#[derive(Default)]
pub struct SignedIn {
    /// The provider's `sub` claim.
    #[schemars(length(min = 1, max = 255))]
    pub subject: Option<String>,
    /// Those of the cluster's `console.signIn.groups` that the person was last found in.
    #[schemars(length(max = 256), inner(length(max = 1024)))]
    pub groups: Vec<String>,
    /// Whether the provider has stopped vouching for them. The user is then as if `locked`, until
    /// they sign in again.
    pub refused: bool,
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
