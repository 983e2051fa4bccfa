//! Explains why the install of any Kubernetes operator is stuck, and gives the smallest fix.
//!
//! Read manifests or a dump with [`load::Input`], or a cluster with [`live::survey`], then call
//! [`diagnose`].
//!
//! ```
//! use slurmyard_doctor::{Options, diagnose, load::Input};
//!
//! let mut manifests = Input::default();
//! let service = "{apiVersion: v1, kind: Service, metadata: {name: My_App}}";
//! manifests.add("app.yaml", service.into());
//! let report = diagnose(Some(&manifests), None, &Options::default());
//! assert_eq!(report.findings[0].rule, "invalid-name");
//! ```

pub mod dump;
pub mod finding;
mod findings;
pub mod fix;
pub mod kinds;
pub mod live;
pub mod load;
mod model;
pub mod node;
pub mod object;
mod options;
mod packed;
pub mod printable;
pub mod report;
pub mod rules;
mod source;
#[cfg(test)]
mod tests;
pub mod view;

use crate::findings::Findings;
use crate::load::Input;
use crate::model::texts::Texts;
use crate::model::world::World;
pub use crate::options::Options;
use crate::report::Report;

/// Checks manifests that are about to be applied, a cluster's state, or the one against the other.
pub fn diagnose(manifests: Option<&Input>, cluster: Option<&Input>, options: &Options) -> Report {
    let texts = cluster.map(Texts::of).unwrap_or_default();
    let world = World::new(manifests, cluster, &texts, options);
    let mut findings = Findings::new(&options.ignore);
    for rule in rules::ALL {
        findings.begin(rule.name);
        (rule.check)(&world, &mut findings);
    }
    rules::chain::complete(&world, &mut findings);
    findings.into_report()
}
