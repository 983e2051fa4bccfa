//! The whole life of a trial pod.

use std::process::Command;

use anyhow::Result;
use slurmyard_protocol::path;
use slurmyard_protocol::release::Trial;

use super::vet;
use crate::os::disk::Mount;
use crate::os::process;
use crate::pod::conf::Conf;
use crate::pod::setup;

/// Checks that this pod has what a controller needs, and tells the operator which Slurm that would
/// be.
pub fn run() -> Result<()> {
    process::find("scontrol")?;
    let program = process::find("slurmctld")?;
    let release = process::release(Command::new(&program))?;
    setup::state_dir(path::SLURMCTLD_STATE)?;
    let candidate = Mount::new(path::CANDIDATE).changed().map(Conf::from_files).unwrap_or_default();
    let complaint = vet::vet(&program, &candidate, None).err().map(|error| format!("{error:#}"));
    Ok(std::fs::write(crate::LAST_WORDS, serde_json::to_string(&Trial { release, complaint })?)?)
}
