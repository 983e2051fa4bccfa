//! The users whom sshd has let in to a worker, for whoever clears up after them.

use std::path::Path;

use crate::os::disk;

/// A file for each UID that sshd has lately been told to let in.
pub const VISITORS: &str = "/run/slurmyard/visitors";

pub fn note_visitor(uid: u32) {
    let _ = disk::put(Path::new(VISITORS).join(uid.to_string()), b"", 0o600);
}
