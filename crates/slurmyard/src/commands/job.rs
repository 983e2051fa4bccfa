//! `slurmyard job`: the verdict on one job.

use std::process::ExitCode;

use anyhow::{Context, Result};
use slurmyard_jobs::inquiry;

use crate::support::cluster::Choice;
use crate::support::output::Format;
use crate::support::slurm::As;
use crate::support::target::Target;

#[derive(clap::Args)]
pub struct Args {
    /// The job, as in 42, or a task of an array, as in 42_7
    id: String,
    #[arg(short, long, value_enum, default_value_t)]
    output: Format,
    #[command(flatten)]
    choice: Choice,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    inquiry::check_id(&args.id)?;
    let cluster = args.choice.find(target).await?;
    let pod = cluster.ready(cluster.command_post()).await?;
    let pod = pod.with_context(|| cluster.not_ready("slurmctld is not running"))?;
    args.output
        .print(&inquiry::report(&As { cluster: &cluster, pod, user: None }, &args.id).await?)?;
    Ok(ExitCode::SUCCESS)
}
