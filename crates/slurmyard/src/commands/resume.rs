//! `slurmyard resume`: ends an administrator's drain, or one that Slurm itself began.

use std::fmt;
use std::process::ExitCode;

use anyhow::{Result, bail};
use serde::Serialize;
use slurmyard_protocol::REASON_PREFIX;
use slurmyard_view::slurm::Node;

use crate::support::cluster::Choice;
use crate::support::output::Format;
use crate::support::slurm::{self, Slurm};
use crate::support::target::Target;

#[derive(clap::Args)]
pub struct Args {
    /// Workers by their names in Slurm, such as cpu-0 or 'cpu-[0-3]'
    #[arg(required = true)]
    workers: Vec<String>,
    #[arg(short, long, value_enum, default_value_t)]
    output: Format,
    #[command(flatten)]
    choice: Choice,
}

/// Host lists.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Resumed {
    resumed: String,
    already_in_service: String,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let cluster = args.choice.find(target).await?;
    let slurm = Slurm::of(&cluster).await?;
    let nodes = slurm.nodes_called(&args.workers).await?;
    let (closed, open): (Vec<_>, Vec<_>) = nodes.iter().partition(|node| node.reason.is_some());
    let (operators, held): (Vec<_>, Vec<_>) =
        closed.into_iter().partition(|node| operators_reason(node).is_some());

    if !held.is_empty() {
        slurm.update(&held, &["State=RESUME"]).await?;
    }
    args.output
        .print(&Resumed { resumed: slurm::list(held), already_in_service: slurm::list(open) })?;
    if let Some(why) = operators.first().and_then(|node| operators_reason(node)) {
        bail!(
            "the operator has taken {} out of service ({why}) and would do so again, so that is \
             left as it is: `{}` shows what it waits for, and undoing the change to the node set \
             or Node cancels the drain",
            slurm::list(operators),
            cluster.command("status")
        );
    }
    Ok(ExitCode::SUCCESS)
}

fn operators_reason(node: &Node) -> Option<&str> {
    node.reason.as_ref()?.strip_prefix(REASON_PREFIX)
}

impl fmt::Display for Resumed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        [("Resumed", &self.resumed), ("Already in service:", &self.already_in_service)]
            .into_iter()
            .filter(|(_, workers)| !workers.is_empty())
            .try_for_each(|(what, workers)| writeln!(f, "{what} {workers}."))
    }
}
