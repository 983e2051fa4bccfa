//! `slurmyard drain`: an administrator's own drain, which the operator never undoes.

use std::collections::BTreeSet;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use slurmyard_api::time::Duration;
use slurmyard_doctor::printable::printable;
use slurmyard_protocol::REASON_PREFIX;
use slurmyard_slurm::hostlist;
use slurmyard_view::slurm::{Job, Node};

use crate::support::cluster::Choice;
use crate::support::output::{self, Format};
use crate::support::progress::{self, Wait};
use crate::support::slurm::{self, Slurm};
use crate::support::target::Target;

/// Jobs named in one line.
const MAX_NAMED: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Workers by their names in Slurm, such as cpu-0 or 'cpu-[0-3]'
    #[arg(required = true)]
    workers: Vec<String>,
    /// Why, as `sinfo -R` will show it
    #[arg(short, long, value_parser = reason)]
    reason: String,
    /// Return only when their jobs have ended
    #[arg(short, long)]
    wait: bool,
    /// Give up waiting after this long, such as 2h; the drain goes on
    #[arg(long, value_name = "TIME", requires = "wait", value_parser = progress::duration)]
    timeout: Option<Duration>,
    #[arg(short, long, value_enum, default_value_t)]
    output: Format,
    #[command(flatten)]
    choice: Choice,
}

#[derive(Serialize)]
struct Drain {
    workers: String,
    reason: String,
    /// Those that still run there.
    jobs: Vec<Job>,
    #[serde(skip)]
    way_back: String,
}

fn reason(text: &str) -> Result<String, String> {
    match text.trim() {
        "" => Err("Slurm needs a reason: write a few words".into()),
        text if text.starts_with(REASON_PREFIX.trim_end()) => Err(format!(
            "the operator takes a reason that starts with {REASON_PREFIX:?} for its own, and would \
             undo the drain: start it otherwise"
        )),
        text if text.contains(char::is_control) => Err("write it on one line".into()),
        text => Ok(text.to_owned()),
    }
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let cluster = args.choice.find(target).await?;
    let slurm = Slurm::of(&cluster).await?;
    let nodes = slurm.nodes_called(&args.workers).await?;
    // scontrol takes one pair of quotes off.
    slurm
        .update(&Vec::from_iter(&nodes), &["State=DRAIN", &format!("Reason=\"{}\"", args.reason)])
        .await?;
    for node in &nodes {
        if let Some(old) = node.reason.as_ref().filter(|old| **old != args.reason) {
            output::note(printable(format_args!("The reason of {} was: {old}", node.name)));
        }
    }

    let mut jobs = jobs_on(&slurm, &nodes).await?;
    let wait = Wait::new(args.timeout);
    let mut awaited = describe(&jobs);
    while args.wait && !jobs.is_empty() {
        wait.pause(&awaited, "the drain goes on: run this again, or cancel the jobs with scancel")
            .await?;
        // A wait of days may see the controller replaced.
        match async { jobs_on(&Slurm::of(&cluster).await?, &nodes).await }.await {
            Ok(now) => (awaited, jobs) = (describe(&now), now),
            Err(error) => awaited = format!("Slurm to answer: {error:#}"),
        }
    }
    drop(wait);
    let workers = slurm::list(&nodes);
    let way_back = cluster.command(&format!("resume {}", output::quoted([&*workers])));
    args.output.print(&Drain { workers, reason: args.reason.clone(), jobs, way_back })?;
    Ok(ExitCode::SUCCESS)
}

/// Slurm calls a node drained though it has suspended jobs, so its state is no guide.
async fn jobs_on(slurm: &Slurm<'_>, nodes: &[Node]) -> Result<Vec<Job>> {
    let names = BTreeSet::from_iter(nodes.iter().map(|node| &node.name));
    let mut jobs = slurm.jobs().await?;
    jobs.retain(|job| {
        hostlist::expand(&job.nodes).map_or(true, |on| on.iter().any(|name| names.contains(name)))
    });
    Ok(jobs)
}

fn describe(jobs: &[Job]) -> String {
    let mut named = Vec::from_iter(
        jobs.iter().take(MAX_NAMED).map(|job| format!("job {} of {}", job.id, job.user)),
    );
    named.extend((jobs.len() > MAX_NAMED).then(|| format!("{} more", jobs.len() - MAX_NAMED)));
    printable(named.join(", "))
}

impl std::fmt::Display for Drain {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.jobs[..] {
            [] => writeln!(f, "Drained {}: nothing runs there.", self.workers)?,
            jobs => writeln!(f, "Draining {}. Still running: {}.", self.workers, describe(jobs))?,
        }
        writeln!(f, "To undo it: {}", self.way_back)
    }
}
