//! Slurm's commands, as `slurmyard_jobs` asks for them.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use slurmyard_jobs::inquiry::Slurm;
use slurmyard_slurm::queue::ENVIRONMENT;

use crate::os::process;

pub struct Local;

impl Slurm for Local {
    async fn run(&self, command: Vec<String>) -> Result<String> {
        Self::output(&command)
    }
}

impl Local {
    pub fn output(command: &[String]) -> Result<String> {
        let (program, arguments) = command.split_first().context("there is no command")?;
        let mut command = Command::new(process::find(program)?);
        command.args(arguments).envs(ENVIRONMENT);
        // A user's own defaults for these would filter or reshape what is listed.
        let is_default = |name: &str| ["SACCT_", "SQUEUE_"].iter().any(|it| name.starts_with(it));
        for (name, _) in std::env::vars_os().filter(|(it, _)| is_default(&it.to_string_lossy())) {
            command.env_remove(name);
        }
        let (status, output, complaint) = process::attempt(&mut command, Duration::from_secs(60))?;
        ensure!(status.success(), "{complaint}");
        Ok(output)
    }
}
