//! The SlurmUser kind.

#![expect(clippy::duplicated_attributes, reason = "each printer column has its own type")]

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
#[derive(CustomResource, Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "slurmyard.dev",
    version = "v1",
    kind = "SlurmUser",
    namespaced,
    status = "SlurmUserStatus",
    shortname = "syu",
    category = "slurmyard",
    derive = "PartialEq",
    doc = "A user of a Slurm cluster that Slurmyard runs.",
    printcolumn(name = "Cluster", type_ = "string", json_path = ".spec.cluster"),
    printcolumn(name = "UID", type_ = "integer", json_path = ".spec.uid"),
    printcolumn(
        name = "Ready",
        type_ = "string",
        json_path = ".status.conditions[?(@.type==\"Ready\")].status"
    ),
    printcolumn(
        name = "Reason",
        type_ = "string",
        json_path = ".status.conditions[?(@.type==\"Ready\")].reason"
    ),
    printcolumn(name = "Age", type_ = "date", json_path = ".metadata.creationTimestamp"),
    printcolumn(
        name = "Message",
        type_ = "string",
        priority = "1",
        json_path = ".status.conditions[?(@.type==\"Ready\")].message"
    )
)]
#[serde(rename_all = "camelCase")]
pub struct SlurmUserSpec {
    /// The SlurmCluster in this namespace that the user belongs to. Immutable.
    #[schemars(length(max = 253))]
    pub cluster: String,
    /// The login name. Default: the object's name. Among users of one cluster with the same name or
    /// UID, the oldest wins. Immutable.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 253))]
    pub slurm_name: Option<String>,
    /// The UID, from 1000 up. In `Restricted` the one user runs as the cluster's UID instead.
    /// Immutable, as it owns the user's files.
    #[schemars(range(max = 2147483647))]
    pub uid: i64,
    /// The primary group's ID: 100, or from 500 up. Default: the UID, as a group of the user's own
    /// name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 2147483647))]
    pub gid: Option<i64>,
    /// Groups that the user is in. Users who list the same group must give it the same ID. They
    /// have no effect on files in `Restricted`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(
        length(max = 64),
        extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["name"])
    )]
    pub groups: Vec<Group>,
    /// The login shell, which the image must have. Default: `/bin/bash`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 256))]
    pub shell: Option<String>,
    /// The home folder, made on first need and closed to other users. Default: `/home/<name>`.
    /// Elsewhere than in `/home`, put it on one of the cluster's `volumes`. It cannot be, or lie
    /// in, another user's home.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 256))]
    pub home: Option<String>,
    /// Public keys, each a line as in `authorized_keys`. Those in the user's own
    /// `~/.ssh/authorized_keys` count too. There are no passwords.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 16), inner(length(max = 4096)))]
    pub ssh_keys: Vec<String>,
    /// Whether the user may become root on login pods and workers, which makes them Slurm's
    /// administrator too. Not in `Restricted`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sudo: bool,
    /// The accounts that the user may charge, by name or by `slurmName`. The first is their
    /// default. Needs the cluster's `accounting`. A user whom no account has is put in Slurm's
    /// `root` account.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 64), inner(length(max = 63), pattern(crate::common::NAME_PATTERN)))]
    pub accounts: Vec<String>,
    /// Whether to keep a token for the REST API in the Secret that `status.tokenSecret` names,
    /// under the key `SLURM_JWT`. It is good for an hour, and is renewed after half of that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Group {
    /// The group's name.
    #[schemars(length(max = 253))]
    pub name: String,
    /// The group's ID: 100, or from 500 up.
    #[schemars(range(max = 2147483647))]
    pub gid: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct SlurmUserStatus {
    /// `Ready`: the user can log in and run jobs. `Degraded`: part of the spec has no effect.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Condition>,
    /// The generation of the spec that this status describes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub observed_generation: Option<i64>,
    /// With `token`: the Secret that has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token_secret: Option<String>,
}
