//! A cluster's accounting: slurmdbd, its database, QOS and limits.

use std::collections::BTreeMap;

use crate::common::{KeyOf, Source, is_default, part};
use crate::outside::ExternalAccounting;
use crate::pod::{PodOptions, Storage};
use crate::quantity::Quantity;
use crate::settings::Settings;
use crate::time::Duration;

#[apply(part!)]
#[derive(Default)]
pub struct Accounting {
    #[serde(flatten)]
    pub pod: PodOptions,
    /// Lines of slurmdbd.conf, written like the cluster's `settings`. A change restarts slurmdbd,
    /// which loses no record. No history is purged unless a setting here asks for it.
    #[schemars(extend("maxProperties" = 64))]
    pub settings: Settings,
    /// The MariaDB that Slurmyard runs unless `database` is set. Its `image` defaults to the
    /// operator's.
    pub mariadb: Option<MariaDb>,
    /// A MariaDB or MySQL of your own. Records are not moved from one database to another.
    pub database: Option<Database>,
    /// A slurmdbd outside this cluster, in place of its own. The cluster's `keys` must hold that
    /// one's keys.
    pub external: Option<ExternalAccounting>,
    /// Qualities of service by name. Removing one removes it from Slurm once no job uses it.
    #[schemars(extend("maxProperties" = 64))]
    pub qos: BTreeMap<String, Qos>,
}

#[apply(part!)]
#[derive(Default)]
pub struct MariaDb {
    #[serde(flatten)]
    pub pod: PodOptions,
    /// The volume with the database. Its claim outlives the cluster, as does the password.
    #[serde(default, skip_serializing_if = "is_default")]
    pub storage: Storage,
}

#[apply(part!)]
#[derive(Default)]
pub struct Database {
    /// The server's host name or address.
    #[schemars(length(max = 253), pattern("^[-_.:A-Za-z0-9]+$"))]
    pub host: String,
    /// Default: 3306.
    #[schemars(range(min = 1, max = 65535))]
    pub port: Option<i32>,
    /// The database, which slurmdbd makes if it may. Default: `slurm_acct_db`.
    #[schemars(length(max = 64), pattern("^[_A-Za-z0-9]+$"))]
    pub name: Option<String>,
    /// Default: `slurm`.
    #[schemars(length(max = 128), pattern("^[-_.@A-Za-z0-9]+$"))]
    pub user: Option<String>,
    /// The user's password. The default key is `password`. Editing the Secret is enough to apply a
    /// change.
    pub password: KeyOf,
    /// Connect with TLS.
    pub tls: Option<Tls>,
}

#[apply(part!)]
#[derive(Default)]
pub struct Tls {
    /// The certificates, in PEM, of the authority that signed the server's. The default key is
    /// `ca.crt`.
    pub ca: Source,
    /// A Secret with `tls.crt` and `tls.key`, for a server that asks clients for a certificate.
    #[schemars(length(min = 1, max = 253), pattern(crate::common::OBJECT_NAME))]
    pub client_secret: Option<String>,
}

#[apply(part!)]
#[derive(Default)]
pub struct Qos {
    /// How much its jobs are favoured, beside those of other QOS. Default: 0.
    #[schemars(range(min = 0, max = 1000000000))]
    pub priority: Option<i32>,
    /// The QOS whose jobs this one's may preempt, where `settings` has `PreemptType: preempt/qos`.
    #[schemars(length(max = 32), inner(length(max = 63), pattern(crate::common::NAME_PATTERN)))]
    pub preempt: Vec<String>,
    /// Limits on its jobs. They come before an account's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub limits: Limits,
}

/// Amounts by Slurm's name for the resource: `cpu`, `mem` (such as `64Gi`), `node`, `billing`,
/// `gres/gpu`.
pub type Tres = BTreeMap<String, Quantity>;

/// Limits, under sacctmgr's names. One that is left out does not apply.
#[apply(part!)]
#[derive(Default)]
pub struct Limits {
    /// Running jobs, of all users together.
    #[schemars(range(min = 0))]
    pub grp_jobs: Option<i32>,
    /// Running and waiting jobs, of all users together. A further one is refused.
    #[schemars(range(min = 0))]
    pub grp_submit_jobs: Option<i32>,
    /// Resources in use at once, by all users together, as in `{cpu: 512, mem: 2Ti, node: 8}`. Here
    /// and in the other limits, `mem` with no unit is in MiB, as in `sacctmgr`, unless it is over
    /// 1,000,000,000 (bytes).
    #[serde(rename = "grpTRES")]
    #[schemars(extend("maxProperties" = 32))]
    pub grp_tres: Tres,
    /// A budget of resources times minutes, for all users together. What was used decays as fair
    /// share does.
    #[serde(rename = "grpTRESMins")]
    #[schemars(extend("maxProperties" = 32))]
    pub grp_tres_mins: Tres,
    /// Running jobs of each user.
    #[schemars(range(min = 0))]
    pub max_jobs_per_user: Option<i32>,
    /// Running and waiting jobs of each user. A further one is refused.
    #[schemars(range(min = 0))]
    pub max_submit_jobs_per_user: Option<i32>,
    /// Resources of one job.
    #[serde(rename = "maxTRESPerJob")]
    #[schemars(extend("maxProperties" = 32))]
    pub max_tres_per_job: Tres,
    /// The longest time limit of one job, such as `48h`, rounded up to a minute.
    pub max_wall: Option<Duration>,
}
