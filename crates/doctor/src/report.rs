//! The result of a diagnosis. As JSON it is its own `Serialize`; the other forms are apart.

pub mod sarif;
pub mod text;

use serde::Serialize;

use crate::finding::{Finding, Severity};

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Errors first, and among equals causes before what may follow from them.
    pub findings: Vec<Finding>,
    pub not_checked: Vec<NotChecked>,
}

/// Something that the input could not settle.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct NotChecked {
    pub rule: &'static str,
    pub reason: String,
}

impl Report {
    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }
}
