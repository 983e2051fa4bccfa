//! What a cluster may take from outside: a slurmctld, a slurmdbd, and the keys that it shares with
//! them.

use crate::common::{KeyOf, part};

const HOST: &str = "^[A-Za-z0-9][-_.A-Za-z0-9]*$";

#[apply(part!)]
#[derive(Default)]
pub struct ExternalController {
    /// The host names or addresses of its slurmctld, the primary first.
    #[schemars(length(min = 1, max = 4), inner(length(max = 253), pattern(HOST)))]
    #[serde_with(skip_apply)]
    pub hosts: Vec<String>,
    /// Default: 6817.
    #[schemars(range(min = 1, max = 65535))]
    pub port: Option<i32>,
}

#[apply(part!)]
#[derive(Default)]
pub struct ExternalAccounting {
    /// The host name or address of the slurmdbd.
    #[schemars(length(max = 253), pattern(HOST))]
    pub host: String,
    /// Default: 6819.
    #[schemars(range(min = 1, max = 65535))]
    pub port: Option<i32>,
}

#[apply(part!)]
#[derive(Default)]
pub struct Keys {
    /// The key of `auth/slurm`: the content of a slurm.key or a slurm.jwks. The default key is
    /// `slurm.key`.
    pub auth: Option<KeyOf>,
    /// The HS256 key of `auth/jwt`. The default key is `jwt_hs256.key`.
    pub jwt: Option<KeyOf>,
}
