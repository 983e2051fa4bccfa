//! What the worker's slurm.conf says of confining jobs.

use std::fs;
use std::path::Path;

use slurmyard_protocol::path;

/// Whether Slurm itself gives each job a cgroup.
pub fn uses_cgroups() -> bool {
    is_set("proctrack/cgroup")
}

pub fn enforces_memory() -> bool {
    is_set("OverMemoryKill")
}

fn is_set(word: &str) -> bool {
    let conf = fs::read_to_string(Path::new(path::SLURMD_SPOOL).join("conf-cache/slurm.conf"));
    conf.is_ok_and(|conf| conf.split(['=', ',', '\n']).any(|it| it.eq_ignore_ascii_case(word)))
}
