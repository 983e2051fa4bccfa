//! How slurmd is started, for a worker and for its stand-in alike.

use std::env;
use std::path::Path;
use std::process::Command;

use slurmyard_protocol::{env as names, instance_id};

use crate::os::preload;
use crate::pod::{keys, shared_root};

/// By which Slurm's record names this pod.
pub fn instance() -> String {
    let [node, uid] = [names::NODE, names::POD_UID].map(|it| env::var(it).unwrap_or_default());
    instance_id(&node, &uid)
}

/// It registers as drained for `reason`, and has yet to be told where its configuration is.
pub fn command(program: &Path, name: &str, conf: &str, reason: &str) -> Command {
    let node_line = format!("{conf} State=DRAIN Reason=\"{reason}\"");
    let mut command = Command::new(program);
    command
        .args(["-D", "-Z", "-N", name, "--conf", &node_line])
        .env("SLURM_SACK_JWKS", keys::AUTH)
        .envs(preload::variable())
        .env_remove("SLURM_CONF")
        .envs(shared_root::own_libraries());
    command
}
