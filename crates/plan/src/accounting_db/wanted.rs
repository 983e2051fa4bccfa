//! What the database is to hold, and how what is ours is marked there.

use std::collections::{BTreeMap, BTreeSet};

use slurmyard_api::SlurmAccount;
use slurmyard_api::accounting::Qos;
use slurmyard_api::user::UserLimits;
use slurmyard_slurm::model::Job;

use crate::input::Parsed;

/// The comment on our associations.
pub const MARK: &str = "managed by slurmyard";

pub struct Wanted<'a> {
    pub cluster: &'a str,
    pub qos: &'a BTreeMap<String, Qos>,
    /// The QOS that partitions name. slurmctld does not start without them.
    pub partition_qos: BTreeSet<String>,
    pub accounts: &'a [Parsed<SlurmAccount>],
    /// Every SlurmUser that is in effect, by login name, with its `spec.accounts`. `None`: its
    /// object cannot be read, so all that it has is left as it is.
    pub users: BTreeMap<&'a str, Option<&'a [String]>>,
    /// Of those among them who have any.
    pub user_limits: BTreeMap<&'a str, &'a UserLimits>,
    /// Members by group name. A group that is not in the map is not known just now, and `None` says
    /// that there is no such group. In both cases nobody is removed from an account that names it.
    pub groups: BTreeMap<&'a str, Option<Vec<&'a str>>>,
    /// Whose jobs stand for pods. They are a member of each account that a namespace may use.
    pub user_of_pods: Option<&'a str>,
    /// Slurm's jobs, if they have been read since the last edit.
    pub jobs: Option<&'a [Job]>,
}

impl<'a> Wanted<'a> {
    /// The description of our QOS and accounts. It names the cluster, as the database's other
    /// clusters see them too.
    pub fn description(&self) -> String {
        format!("{MARK} for {}", self.cluster)
    }

    pub fn valid_accounts(&self) -> impl Iterator<Item = &'a SlurmAccount> + use<'a> {
        self.accounts.iter().filter_map(Parsed::valid)
    }

    pub fn is_unreadable(&self, user: &str) -> bool {
        self.users.get(user) == Some(&None)
    }
}
