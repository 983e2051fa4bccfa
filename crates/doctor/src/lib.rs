//! Explains why the install of any Kubernetes operator is stuck, and gives the smallest fix.
//!
//! Read manifests or a dump with [`load::Input`], or a cluster with [`live::survey`], then call
//! [`diagnose`].
//!
//! ```
//! use slurmyard_doctor::{Options, diagnose, load::Input};
//!
//! let mut manifests = Input::default();
//! manifests.add("app.yaml", b"{apiVersion: v1, kind: Service, metadata: {name: My_App}}".to_vec());
//! let report = diagnose(Some(&manifests), None, &Options::default());
//! assert_eq!(report.findings[0].rule, "invalid-name");
//! ```

pub mod dump;
pub mod finding;
pub mod fix;
pub mod live;
pub mod load;
mod model;
pub mod node;
pub mod object;
pub mod report;
pub mod rules;
#[cfg(test)]
mod tests;

use jiff::Timestamp;

use crate::finding::Findings;
use crate::load::Input;
use crate::model::world::World;
use crate::report::Report;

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

/// Checks manifests that are about to be applied, a cluster's state, or the one against the other.
pub fn diagnose(manifests: Option<&Input>, cluster: Option<&Input>, options: &Options) -> Report {
    let world = World::new(manifests, cluster, options);
    let mut findings = Findings::new(&options.ignore);
    for rule in rules::ALL {
        findings.begin(rule.name);
        (rule.check)(&world, &mut findings);
    }
    findings.into_report()
}
