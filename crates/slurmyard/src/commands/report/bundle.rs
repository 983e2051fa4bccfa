//! A report's files, before they are packed.

use std::collections::BTreeMap;

#[derive(Default)]
pub struct Bundle {
    pub files: BTreeMap<String, String>,
    /// What could not be collected, and why.
    pub missing: Vec<String>,
}
