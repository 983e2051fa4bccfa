//! The web console, and signing in to it with a company's login.

use std::collections::BTreeMap;

use crate::access::Service;
use crate::common::{KeyOf, Source, is_default, part};
use crate::pod::{Fragment, Resources};
use crate::time::Duration;

#[apply(part!)]
#[derive(Default)]
pub struct Console {
    /// The address at which people's browsers reach the console, as in
    /// `https://slurm.example.com`. `signIn` needs it.
    #[schemars(length(max = 253), pattern("^https?://[-.A-Za-z0-9]+(:[0-9]+)?/?$"))]
    pub url: Option<String>,
    /// Sign-in by OpenID Connect. Without it, the only way in is `slurmyard console`.
    pub sign_in: Option<SignIn>,
    /// The Service `<cluster>-console`, which speaks plain HTTP.
    #[serde(default, skip_serializing_if = "is_default")]
    pub service: Service,
    /// Requests and limits of the console's container.
    pub resources: Option<Resources>,
    /// A partial pod, merged over Slurmyard's as `kubectl patch` would.
    pub pod_template: Option<Fragment>,
}

#[apply(part!)]
#[derive(Default)]
pub struct SignIn {
    /// The provider's issuer, under which it serves `/.well-known/openid-configuration`.
    #[schemars(length(max = 512), pattern("^https://[!-~]+$"))]
    pub issuer: String,
    /// The client that you have registered there, with the redirect URI `<url>/sign-in/done`.
    #[schemars(length(min = 1, max = 256))]
    pub client_id: String,
    /// The client's secret, unless it is a public client. The default key is `clientSecret`.
    pub client_secret: Option<KeyOf>,
    /// A private authority that signed the provider's certificate, in PEM.
    pub ca: Option<Source>,
    /// The provider's groups whose members may sign in, by name. Nobody else may.
    #[schemars(extend("minProperties" = 1, "maxProperties" = 256))]
    pub groups: BTreeMap<String, SignInGroup>,
    /// The scopes to ask for beside `openid`. Default: those of `profile`, `email`, `groups` and
    /// `offline_access` that the provider lists.
    #[schemars(length(max = 32), inner(length(min = 1, max = 256)))]
    pub scopes: Vec<String>,
    /// The claim that gives a new user their login name, which is what comes before any `@`, in
    /// lower case. Default: `preferred_username`.
    #[schemars(length(min = 1, max = 256))]
    pub username_claim: Option<String>,
    /// The claim that lists a person's groups. Default: `groups`.
    #[schemars(length(min = 1, max = 256))]
    pub groups_claim: Option<String>,
    /// The UID of the first user who is made at sign-in. Default: 100000.
    #[schemars(range(min = 65536, max = 2000000000))]
    pub first_uid: Option<i64>,
    /// How long a sign-in and its SSH certificate last. Default: 12h.
    pub lifetime: Option<Duration>,
    /// How often the provider is asked whether each person is still in their groups. Default: 5m.
    pub check_every: Option<Duration>,
    /// Where people reach SSH, as `HOST` or `HOST:PORT`, for `slurmyard login`. Default: the load
    /// balancer of the login Service.
    #[schemars(length(max = 260), pattern("^[A-Za-z0-9][-.A-Za-z0-9]*(:[0-9]{1,5})?$"))]
    pub ssh_address: Option<String>,
}

#[apply(part!)]
#[derive(Default)]
pub struct SignInGroup {
    /// The accounts that its members may charge, after those of their SlurmUser.
    #[schemars(length(max = 16), inner(length(max = 63), pattern(crate::common::NAME_PATTERN)))]
    pub accounts: Vec<String>,
    /// Whether its members see the console's page on the whole cluster.
    pub admin: bool,
}
