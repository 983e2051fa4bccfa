//! Raises the limits that jobs inherit from slurmd, as far as the pod may.

use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit, setrlimit};

/// Slurm's own unit file for slurmd asks for this many.
const OPEN_FILES: u64 = 131_072;

/// Returns a warning if locked memory stays limited.
pub fn raise() -> Option<String> {
    lift(Resource::RLIMIT_NOFILE, OPEN_FILES);
    let locked =
        lift(Resource::RLIMIT_MEMLOCK, RLIM_INFINITY).filter(|limit| *limit != RLIM_INFINITY)?;
    Some(format!(
        "jobs can lock only {} KiB, which is too little for RDMA: set LimitMEMLOCK=infinity for \
         the Node's container runtime",
        locked / 1024
    ))
}

/// Returns the limit that then holds.
fn lift(resource: Resource, wanted: u64) -> Option<u64> {
    let (soft, hard) = getrlimit(resource).ok()?;
    if soft < wanted && setrlimit(resource, wanted, hard.max(wanted)).is_err() {
        let _ = setrlimit(resource, hard, hard);
    }
    Some(getrlimit(resource).ok()?.0)
}
