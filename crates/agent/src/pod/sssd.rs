//! SSSD as the main container sees it. Its own container is in `roles::directory`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use slurmyard_protocol::path;

use crate::os::process;
use crate::status::SharedStatus;

pub const PROBLEM: &str = "/var/lib/sss/problem";

const SOCKET: &str = "/var/lib/sss/pipes/nss";

pub fn is_on() -> bool {
    Path::new(path::SSSD_MARK).exists()
}

/// Gives SSSD a moment, so that Slurm resolves users from its start. A broken one does not keep
/// Slurm down.
pub fn await_sssd() {
    if is_on() {
        process::wait_until(Duration::from_secs(10), || {
            Path::new(SOCKET).exists() || Path::new(PROBLEM).exists()
        });
    }
}

/// In the main container.
pub fn post(shared: &SharedStatus) {
    shared.post_part("SSSD", fs::read_to_string(PROBLEM).ok());
}
