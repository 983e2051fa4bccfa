//! What a diagnosis is asked for.

use jiff::Timestamp;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// For namespaced objects that name none. Unset, it is guessed from the manifests.
    pub namespace: Option<String>,
    /// Check as for OpenShift even if the input does not show it.
    pub openshift: bool,
    /// Names of rules to leave out.
    pub ignore: Vec<String>,
    /// The present, by which certificates are judged. Default: the system's clock.
    pub now: Option<Timestamp>,
}
