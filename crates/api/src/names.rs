//! Every name that Slurmyard makes. Stored objects are found by these, so none may ever change.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The longest name of a cluster, node set or claim. It is Slurm's limit on a cluster's name, and
/// keeps a StatefulSet's name within the 52 characters that its revision label allows.
pub const MAX_LENGTH: usize = 40;
/// What such a name looks like.
pub const PATTERN: &str = "^[a-z]([-a-z0-9]*[a-z0-9])?$";
/// The partition over all node sets that a cluster without `partitions` gets.
pub const DEFAULT_PARTITION: &str = "all";
/// Starts the feature by which Slurm knows a worker's node set.
pub const SET_FEATURE_PREFIX: &str = "nodeset_";

/// A kind of pod in a cluster.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::Display,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Component {
    Controller,
    Login,
    Rest,
    Worker,
    Accounting,
    Database,
    LoginSet,
    Console,
}

impl Component {
    /// Those that every cluster has.
    pub const ALL: [Self; 4] = [Self::Controller, Self::Login, Self::Rest, Self::Worker];
    /// Those that come with `accounting`.
    pub const OPTIONAL: [Self; 2] = [Self::Accounting, Self::Database];

    /// Every kind that a cluster can have.
    pub fn every() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain(Self::OPTIONAL).chain([Self::LoginSet, Self::Console])
    }

    /// The value of the component label.
    pub fn as_str(self) -> &'static str {
        self.into()
    }

    /// Whether people have sessions and jobs in its pods.
    pub fn hosts_people(self) -> bool {
        self.is_login() || self == Self::Worker
    }

    pub fn is_login(self) -> bool {
        matches!(self, Self::Login | Self::LoginSet)
    }

    /// The name of the main container, by which a `podTemplate` addresses it.
    pub fn container(self) -> &'static str {
        match self {
            Self::Controller => "slurmctld",
            Self::Login | Self::LoginSet => "login",
            Self::Console => "console",
            Self::Rest => "slurmrestd",
            Self::Worker => "slurmd",
            Self::Accounting => "slurmdbd",
            Self::Database => "mariadb",
        }
    }

    /// Its image, from a name that may stand for one image of each component.
    pub fn image(self, name: &str) -> String {
        name.replace("{component}", self.container())
    }
}

/// The names of one cluster's children.
#[derive(Clone, Copy, Debug)]
pub struct Names<'a> {
    pub cluster: &'a str,
}

impl Names<'_> {
    fn child(self, suffix: impl fmt::Display) -> String {
        format!("{}-{suffix}", self.cluster)
    }

    /// A component's workload, and its Service or disruption budget if it has one.
    pub fn component(self, component: Component) -> String {
        self.child(component)
    }

    /// A pod of a component's StatefulSet, which is also its host name.
    pub fn replica(self, component: Component, index: u32) -> String {
        self.child(format_args!("{component}-{index}"))
    }

    /// The StatefulSet and the Service of a login set.
    pub fn login_set(self, set: &str) -> String {
        self.child(format_args!("login-{set}"))
    }

    /// The Service through which the console reaches the login pods' agents.
    pub fn console_login(self) -> String {
        self.child("console-login")
    }

    /// The Secret with the key that signs the console's sessions, and its orders to login pods.
    pub fn console_key(self) -> String {
        self.child("console-key")
    }

    /// The claim with the refresh tokens of those who have signed in.
    pub fn console_claim(self) -> String {
        self.child("console-state")
    }

    /// The Secret with the key that signs SSH certificates.
    pub fn ssh_authority(self) -> String {
        self.child("ssh-authority")
    }

    /// The ConfigMap with every UID that was ever given at sign-in.
    pub fn uids(self) -> String {
        self.child("uids")
    }

    /// The pod that tries a changed controller template before the real one is replaced.
    pub fn controller_trial(self) -> String {
        self.child("controller-trial")
    }

    /// Starts the name of each pod that tries another changed template.
    pub fn trials(self) -> String {
        self.child("trial-")
    }

    /// Starts the name of each pod that stands on a cordoned or a sick Node.
    pub fn sentinels(self) -> String {
        self.child("sentinel-")
    }

    /// Starts the name of each pod that holds a sleeping worker's room.
    pub fn standby_pods(self) -> String {
        self.child("standby-")
    }

    pub fn standby_pod(self, node_set: &str, index: u32) -> String {
        format!("{}{node_set}-{index}", self.standby_pods())
    }

    /// The Service of the second controller.
    pub fn backup_controller(self) -> String {
        self.child("controller-backup")
    }

    /// The headless Service under which every host of the cluster resolves.
    pub fn hosts(self) -> String {
        self.child("hosts")
    }

    /// The ConfigMap with slurm.conf and its companions.
    pub fn config(self) -> String {
        self.child("config")
    }

    /// The Secret with a component's `files`.
    pub fn files(self, component: Component) -> String {
        self.child(format_args!("{component}-files"))
    }

    /// The Secret with the key of `auth/slurm`.
    pub fn auth_key(self) -> String {
        self.child("auth-key")
    }

    /// The Secret with the key that signs REST tokens.
    pub fn jwt_key(self) -> String {
        self.child("jwt-key")
    }

    /// The Secret with SSH's host key.
    pub fn ssh_host_key(self) -> String {
        self.child("ssh-host-key")
    }

    /// The ConfigMap with the users, their groups and their keys.
    pub fn identities(self) -> String {
        self.child("identities")
    }

    /// One of the ConfigMaps among which the users are shared out when they are too many for the
    /// first.
    pub fn identities_piece(self, index: usize) -> String {
        if index == 0 { self.identities() } else { self.child(format_args!("identities-{index}")) }
    }

    /// The Secret with the token for which agents tell all that they know.
    pub fn agent_token(self) -> String {
        self.child("agent-token")
    }

    /// The claim with the users' homes.
    pub fn homes_claim(self) -> String {
        self.child("homes")
    }

    /// The claim with the records that slurmdbd has archived.
    pub fn archive_claim(self) -> String {
        self.child("accounting-archive")
    }

    /// The Secret with the REST token of the SlurmUser of this name.
    pub fn token(self, user: &str) -> String {
        self.child(format_args!("token-{user}"))
    }

    /// The Secret with slurmdbd.conf and the files that it names.
    pub fn accounting_config(self) -> String {
        self.child("accounting-config")
    }

    /// The Secret with the managed database's password.
    pub fn database_password(self) -> String {
        self.child("database-password")
    }

    /// The claim with the managed database.
    pub fn database_claim(self) -> String {
        self.child("database-data")
    }

    /// The claim with slurmctld's state.
    pub fn state_claim(self) -> String {
        self.child("controller-state")
    }

    pub fn worker_pod(self, node_set: &str, index: u32) -> String {
        self.child(format_args!("worker-{node_set}-{index}"))
    }

    pub fn worker_claim(self, node_set: &str, index: u32, claim: &str) -> String {
        format!("{}-{claim}", self.worker_pod(node_set, index))
    }
}

/// A worker's name in Slurm, which is also its host name.
pub fn worker(slurm_name: &str, index: u32) -> String {
    format!("{slurm_name}-{index}")
}

/// The inverse of [`worker`].
pub fn split_worker(name: &str) -> Option<(&str, u32)> {
    let (slurm_name, digits) = name.rsplit_once('-')?;
    let canonical = digits == "0" || digits.starts_with(|c| ('1'..='9').contains(&c));
    Some((slurm_name, digits.parse().ok().filter(|_| canonical)?))
}

/// The feature that a node set's workers carry, and the name of its `NodeSet` line. No host name
/// has an underscore, so this never collides with a node, which Slurm would refuse.
pub fn set_feature(slurm_name: &str) -> String {
    format!("{SET_FEATURE_PREFIX}{slurm_name}")
}

/// The Lease through which the replicas of one installation of the operator elect a leader.
pub fn leader_lease(installation: &str) -> String {
    format!("{installation}-leader")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn is_label(name: &str, limit: usize) -> bool {
        let alphanumeric = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
        name.len() <= limit
            && name.starts_with(alphanumeric)
            && name.ends_with(alphanumeric)
            && name.chars().all(|c| alphanumeric(c) || c == '-')
    }

    /// The rule for most objects, Leases among them.
    fn is_subdomain(name: &str) -> bool {
        name.len() <= 253 && name.split('.').all(|part| is_label(part, 253))
    }

    fn is_service(name: &str) -> bool {
        is_label(name, 63) && name.starts_with(|c: char| c.is_ascii_lowercase())
    }

    /// Names that the API server accepts, with the longest ones well represented.
    fn accepted() -> impl Strategy<Value = String> {
        let any = proptest::string::string_regex(PATTERN.trim_matches(['^', '$'])).unwrap();
        let longest = any.prop_map(|name| format!("{name:x<MAX_LENGTH$}"));
        let any = proptest::string::string_regex(PATTERN.trim_matches(['^', '$'])).unwrap();
        prop_oneof![any, longest].prop_filter("too long", |name| name.len() <= MAX_LENGTH)
    }

    proptest! {
        #[test]
        fn accepted_names_give_valid_names(
            cluster in accepted(), set in accepted(), claim in accepted(), index: u32,
        ) {
            let names = Names { cluster: &cluster };
            let mut objects = vec![
                names.config(),
                names.auth_key(),
                names.jwt_key(),
                names.state_claim(),
                names.ssh_host_key(),
                names.identities(),
                names.token(&set),
                names.accounting_config(),
                names.database_password(),
                names.database_claim(),
                names.controller_trial(),
                names.worker_pod(&set, index),
                names.worker_claim(&set, index, &claim),
            ];
            for component in Component::every() {
                let workload = names.component(component);
                prop_assert!(is_service(&workload) && workload.len() <= 52, "{workload}");
                prop_assert!(is_label(&names.replica(component, index), 63));
                objects.extend([workload, names.files(component)]);
            }
            for object in &objects {
                prop_assert!(is_subdomain(object), "{object}");
            }
            prop_assert!(is_service(&names.hosts()) && is_service(&names.backup_controller()));
            for label_or_host in [&cluster, &set, &worker(&set, index)] {
                prop_assert!(is_label(label_or_host, 63), "{label_or_host}");
            }
            prop_assert!(is_subdomain(&leader_lease(&cluster)));
        }

        #[test]
        fn every_helm_release_gives_a_valid_lease(
            release in "[a-z0-9]([-a-z0-9]{0,24}[a-z0-9])?(\\.[a-z0-9]{1,26})?"
        ) {
            prop_assert!(is_subdomain(&leader_lease(&release)));
        }

        #[test]
        fn a_worker_name_tells_its_set_and_index(set in accepted(), index: u32) {
            let name = worker(&set, index);
            prop_assert_eq!(split_worker(&name), Some((set.as_str(), index)));
        }
    }

    #[test]
    fn foreign_host_names_are_not_workers() {
        for name in ["node", "node-", "node-01", "node-+1", "node-a"] {
            assert_eq!(split_worker(name), None, "{name}");
        }
    }
}
