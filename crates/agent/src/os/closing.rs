//! Whether a login pod has been told to take no new logins.

use std::fs;
use std::path::Path;

use slurmyard_protocol::{key, path};

/// When the operator will delete this pod at the latest. Until then it takes no new logins.
pub fn closes_at() -> Option<String> {
    fs::read_to_string(Path::new(path::CLOSING_MOUNT).join(key::CLOSES_AT))
        .ok()
        .filter(|time| !time.is_empty())
}
