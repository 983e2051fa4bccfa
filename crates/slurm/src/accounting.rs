//! What slurmdbd holds for one cluster, and the writes that change it.

mod layout;
mod read;
mod write;

use std::collections::{BTreeMap, BTreeSet};

/// The QOS that every database starts with.
pub const NORMAL: &str = "normal";

const IDS_PER_URL: usize = 500;

/// Amounts by Slurm's name for the resource, such as `gres/gpu`. Memory is in mebibytes.
pub type Tres = BTreeMap<String, u64>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AccountingDb {
    /// Whether slurmctld has introduced the cluster. Until then, all else is empty.
    pub is_registered: bool,
    /// Whether the database has other clusters. QOS, and the records of accounts and users, are
    /// theirs too.
    pub is_shared: bool,
    /// The resources that can be limited.
    pub tres: BTreeSet<String>,
    pub qos: BTreeMap<String, Qos>,
    /// Each account's description. An account is part of this cluster only if it has an
    /// association.
    pub accounts: BTreeMap<String, String>,
    /// This cluster's alone.
    pub associations: Vec<Association>,
    /// Each user, and whether they are an administrator, an operator or a coordinator.
    pub users: BTreeMap<String, bool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Limits {
    pub grp_jobs: Option<u32>,
    pub grp_submit_jobs: Option<u32>,
    pub max_jobs_per_user: Option<u32>,
    pub max_submit_jobs_per_user: Option<u32>,
    /// In minutes.
    pub max_wall: Option<u32>,
    pub grp_tres: Tres,
    pub grp_tres_mins: Tres,
    pub max_tres_per_job: Tres,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Qos {
    pub description: String,
    pub priority: u32,
    /// The REST API cannot empty this list.
    pub preempt: BTreeSet<String>,
    pub limits: Limits,
    /// Carried along, as is `preempt_mode`, because a write without them clears them.
    pub flags: Vec<String>,
    pub preempt_mode: Vec<String>,
}

/// An account's place in the cluster's tree, or a user's in an account. It has only what was set on
/// it, and nothing that it inherits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Association {
    pub account: String,
    /// Empty for the account's own.
    pub user: String,
    pub partition: String,
    /// Empty for a user's, and for `root`.
    pub parent: String,
    /// The path by which Slurm finds what is beneath an account, such as `/science/physics/`. When
    /// 24.11 moves an account, it leaves the old path on all that is more than one level down.
    pub lineage: String,
    /// The REST API cannot change this.
    pub comment: String,
    /// Whether this is the user's default account.
    pub is_default: bool,
    pub shares: u32,
    /// The REST API cannot empty this list.
    pub qos: BTreeSet<String>,
    pub default_qos: Option<String>,
    pub limits: Limits,
    pub grp_jobs_accrue: Option<u32>,
    /// The other limits on resources. Carried along, because a write without them clears them.
    pub other_tres: [Tres; 4],
}

/// One write. Slurm reports some that it did not carry out as successes, so only a new reading
/// tells.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Makes or changes a QOS, whose limits are now `old`.
    SetQos { name: String, qos: Box<Qos>, old: Limits },
    /// On every cluster of the database. Slurm does this even while jobs use it.
    RemoveQos(String),
    /// The description is used only if the database has no record of the account.
    AddAccount { association: Box<Association>, description: String },
    /// Changes an account's association, and moves it if `parent` is another. With `reload`,
    /// slurmctld must then be reconfigured: slurmdbd does not tell it all that those beneath now
    /// inherit.
    SetAccount { association: Box<Association>, reload: bool },
    /// Takes an account out of this cluster's tree. Nothing may be beneath it.
    RemoveAccount(String),
    /// Deletes an account's record, and its associations on every cluster.
    ForgetAccount(String),
    /// Puts each of the users in each of the accounts, of which `default` is one.
    AddMembers {
        accounts: Vec<String>,
        default: Option<String>,
        users: Vec<String>,
        comment: String,
    },
    /// Changes users' associations: their limits, and whether they are the default.
    SetMembers { account: String, associations: Vec<Association> },
    /// Removes users' associations, and with them the records of the users in `forget`, on every
    /// cluster. Slurm refuses while it knows of a job of theirs, or if a user would keep
    /// associations but lose the default.
    RemoveMembers { account: String, users: Vec<String>, forget: Vec<String> },
}

impl Edit {
    /// What is written to, such as `account physics`.
    pub fn subject(&self) -> String {
        match self {
            Self::SetQos { name, .. } | Self::RemoveQos(name) => format!("QOS {name}"),
            Self::AddAccount { association, .. } | Self::SetAccount { association, .. } => {
                format!("account {}", association.account)
            }
            Self::RemoveAccount(name) | Self::ForgetAccount(name) => format!("account {name}"),
            Self::AddMembers { accounts, default, .. } => {
                let default =
                    default.as_ref().map(|name| format!(" (default {name})")).unwrap_or_default();
                format!("new members of {}{default}", accounts.join(", "))
            }
            Self::SetMembers { account, .. } => format!("members of {account}"),
            Self::RemoveMembers { account, .. } => format!("former members of {account}"),
        }
    }
}
