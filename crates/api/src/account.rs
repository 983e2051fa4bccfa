//! The SlurmAccount kind.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;
use kube::CustomResource;

use crate::accounting::Limits;
use crate::common::{NAME_PATTERN, is_default, part};

/// The top of Slurm's tree of accounts.
pub const ROOT: &str = "root";

/// A place in a SlurmCluster's fair-share tree, with limits and members. It needs the cluster's
/// `accounting`. Deleting it waits for its jobs, and keeps their history.
#[apply(part!)]
#[derive(CustomResource, Default)]
#[kube(
    group = "slurmyard.dev",
    version = "v1",
    kind = "SlurmAccount",
    namespaced,
    status = "SlurmAccountStatus",
    shortname = "sya",
    category = "slurmyard",
    derive = "PartialEq",
    doc = "An account of a Slurm cluster that Slurmyard runs."
)]
pub struct SlurmAccountSpec {
    /// The SlurmCluster in this namespace that the account belongs to. Immutable.
    #[schemars(length(max = 253))]
    pub cluster: String,
    /// What Slurm calls the account. Default: the object's name. Among accounts of one cluster with
    /// the same name, the oldest wins. Immutable.
    #[schemars(length(max = 253))]
    pub slurm_name: Option<String>,
    /// The account above this one: a SlurmAccount by name or by `slurmName`, or one made with
    /// sacctmgr. Default: Slurm's `root`.
    #[schemars(length(max = 63), pattern(NAME_PATTERN))]
    pub parent: Option<String>,
    /// The account's shares, which count against those of the others with the same parent. Default:
    /// 1.
    #[schemars(range(min = 0, max = 1000000000))]
    pub fair_share: Option<i32>,
    /// Limits on the account, with those below it. A job that would pass one waits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub limits: Limits,
    /// The QOS that its jobs may ask for. The first is their default. Default: those of its parent.
    #[schemars(length(max = 32), inner(length(max = 63), pattern(NAME_PATTERN)))]
    pub qos: Vec<String>,
    /// Who may charge the account, beside the SlurmUsers that name it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub members: Members,
}

impl SlurmAccount {
    pub fn name(&self) -> &str {
        self.metadata.name.as_deref().unwrap_or_default()
    }

    pub fn slurm_name(&self) -> &str {
        self.spec.slurm_name.as_deref().unwrap_or(self.name())
    }
}

#[apply(part!)]
#[derive(Default)]
pub struct Members {
    /// Login names, of SlurmUsers or from the directory.
    #[schemars(length(max = 1024), inner(length(max = 64), pattern(MEMBER)))]
    pub users: Vec<String>,
    /// Groups, of SlurmUsers or from the directory. Whoever `getent group` lists is a member, and a
    /// change in the directory is followed as soon as SSSD's cache shows it.
    #[schemars(length(max = 64), inner(length(max = 64), pattern(MEMBER)))]
    pub groups: Vec<String>,
    /// Namespaces whose pods may wait in Slurm's queue as jobs of this account. Taking one out
    /// ends no pod that is running.
    #[schemars(length(max = 1024), inner(length(max = 63), pattern(NAMESPACE)))]
    pub namespaces: Vec<String>,
}

const NAMESPACE: &str = "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$";
const MEMBER: &str = "^[_A-Za-z0-9][-_.@A-Za-z0-9]*$";

#[apply(part!)]
#[derive(Default)]
#[serde(default)]
pub struct SlurmAccountStatus {
    /// `Ready`: Slurm's database has the account as written, with its members.
    pub conditions: Vec<Condition>,
    /// The generation of the spec that this status describes.
    pub observed_generation: Option<i64>,
    /// How many users may charge the account.
    pub members: Option<i32>,
}
