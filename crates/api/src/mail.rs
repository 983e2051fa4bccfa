//! The relay through which Slurm's mail goes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::common::{KeyOf, Source, is_default, part};

#[apply(part!)]
#[derive(Default)]
pub struct Mail {
    /// The host name of the SMTP server.
    #[schemars(length(max = 253), pattern("^[-_.:A-Za-z0-9]+$"))]
    pub relay: String,
    /// Default: 587 for `StartTLS`, 465 for `TLS` and 25 for `None`.
    #[schemars(range(min = 1, max = 65535))]
    pub port: Option<u16>,
    /// The sender's address. Its domain is also that of a recipient who is only a login name,
    /// unless `settings` has a `MailDomain`.
    #[schemars(length(max = 253), pattern("^[-+_.A-Za-z0-9]+@[-.A-Za-z0-9]+$"))]
    pub from: String,
    /// With `StartTLS` and `TLS`, nothing is sent unless the relay's certificate is valid.
    #[serde(default, skip_serializing_if = "is_default")]
    pub encryption: Encryption,
    /// A private authority that signed the relay's certificate, in PEM.
    pub ca: Option<Source>,
    /// The name to log in with, beside `password`.
    #[schemars(length(min = 1, max = 253))]
    pub user: Option<String>,
    /// The default key is `password`. Editing the Secret is enough to apply a change.
    pub password: Option<KeyOf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Encryption {
    #[default]
    #[serde(rename = "StartTLS")]
    StartTls,
    #[serde(rename = "TLS")]
    Tls,
    None,
}
