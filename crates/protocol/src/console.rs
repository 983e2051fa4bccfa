//! What the console is told, and what it tells the operator, login pods and the command.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::seal::Sealed;

/// In the console's [`crate::FileIndex`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Settings {
    pub cluster: String,
    /// The host name of the login pods' agents.
    pub login: String,
    /// The domain under which a worker's name resolves.
    pub hosts: String,
    pub has_accounting: bool,
    pub sign_in: Option<SignIn>,
    /// What the cluster and its node sets wait for or suffer from, as their conditions say.
    pub waits: Vec<Wait>,
    /// By subject: why a person who has signed in gets no user.
    pub refusals: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wait {
    pub object: String,
    pub reason: String,
    pub message: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct SignIn {
    /// The console's own, with no `/` at its end.
    pub url: String,
    pub issuer: String,
    pub client_id: String,
    pub client_secret: Option<String>,
    pub ca: Option<String>,
    pub scopes: Vec<String>,
    pub username_claim: String,
    pub groups_claim: String,
    pub groups: BTreeSet<String>,
    pub admin_groups: BTreeSet<String>,
    /// In seconds, as is `check_every`.
    pub lifetime: i64,
    pub check_every: i64,
    /// The private key that signs SSH certificates.
    pub authority: String,
    /// The host and the port.
    pub ssh: Option<(String, u16)>,
    pub host_key: String,
}

/// Somebody as the provider last described them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub subject: String,
    /// Only those that may sign in.
    pub groups: Vec<String>,
    pub refused: bool,
}

/// A person whose user has yet to be made or changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    /// The login name for a new user.
    pub name: String,
    pub person: Person,
}

/// Lets its holder into the console. `slurmyard console` makes one with the console's key.
#[derive(Serialize, Deserialize)]
pub struct Ticket {
    /// Unset for an administrator who is no user.
    pub user: Option<String>,
}

impl Sealed for Ticket {
    const PURPOSE: &str = "ticket";
}

/// The body of `POST /order` to a login pod's agent: a command to run there.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Order {
    /// It runs as this user, in their home. With none it runs as Slurm's administrator, and may
    /// only read.
    pub user: Option<String>,
    pub command: Vec<String>,
    pub input: String,
    /// Whether it gets all that the user's profile sets.
    pub as_after_login: bool,
}

impl Sealed for Order {
    const PURPOSE: &str = "order";
}

/// The end of a file, as the agent's verb [`TAIL`] prints it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tail {
    /// Of the whole file, in bytes.
    pub size: u64,
    /// Unset if it is not text.
    pub text: Option<String>,
}

pub const TAIL: &str = "tail";
pub const TAIL_BYTES: u64 = 64 << 10;

/// The answer to `POST /device`, whose body is a public key for SSH.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DeviceCode {
    /// For `GET /device/HANDLE`, which answers with `null` or a [`Credential`].
    pub handle: String,
    pub url: String,
    pub code: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Credential {
    pub cluster: String,
    pub user: String,
    pub certificate: String,
    pub host_key: String,
    pub ssh: Option<(String, u16)>,
}
