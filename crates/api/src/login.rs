//! The pods from which people submit jobs.

use crate::access::Service;
use crate::common::{is_default, part};
use crate::pod::PodOptions;
use crate::volume::Volume;

#[apply(part!)]
#[derive(Default)]
pub struct Login {
    #[serde(flatten)]
    pub pod: PodOptions,
    /// How many login pods to run. Default: 1.
    #[schemars(range(min = 0, max = 1000))]
    pub replicas: Option<i32>,
    /// The Service `<cluster>-login`, which leads to SSH on all of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub service: Service,
    /// How long a login pod that is being replaced or removed waits for the people on it, as in
    /// `8h`. Their sessions and programs then end. An `srun` or `salloc` is waited for however long
    /// it takes. It holds for `loginSets` too. Default: 24h.
    pub drain_timeout: Option<crate::time::Duration>,
}

#[apply(part!)]
#[derive(Default)]
pub struct LoginSet {
    #[serde(flatten)]
    pub pod: PodOptions,
    /// How many pods to run. Default: 1.
    #[schemars(range(min = 0, max = 1000))]
    pub replicas: Option<i32>,
    /// The Service `<cluster>-login-<name>`, which leads to SSH on them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub service: Service,
    /// Who may log in, by login name. With neither this nor `groups`, every user may.
    #[schemars(length(max = 256), inner(length(min = 1, max = 253)))]
    pub users: Vec<String>,
    /// Who else may log in: the members of these Unix groups, or groups of `console.signIn`.
    #[schemars(length(max = 64), inner(length(min = 1, max = 253)))]
    pub groups: Vec<String>,
    /// Volumes of these pods alone, beside the cluster's. Workers do not have them.
    #[schemars(
        length(max = 32),
        extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["path"])
    )]
    pub volumes: Vec<Volume>,
}
