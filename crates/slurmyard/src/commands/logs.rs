//! `slurmyard logs`: the logs of a component's or a worker's pods.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use console::style;
use futures::{AsyncBufReadExt, StreamExt, stream};
use kube::api::LogParams;
use slurmyard_api::time::Duration;
use slurmyard_plan::input::Pod;

use crate::support::cluster::{Choice, Cluster, container};
use crate::support::target::Target;
use crate::support::{failure, output, progress};

/// Each pod that is followed holds a connection to the API server.
const MAX_FOLLOWED: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    /// controller, login, rest, worker, accounting or database; workers, such as cpu-0 or
    /// cpu-[0-3]; or a pod
    #[arg(default_value = "controller")]
    what: String,
    /// Go on printing as lines are written
    #[arg(short, long)]
    follow: bool,
    /// Only this many of each pod's last lines
    #[arg(long, value_name = "LINES")]
    tail: Option<u32>,
    /// Only lines newer than this, such as 10m
    #[arg(long, value_name = "TIME", value_parser = progress::duration)]
    since: Option<Duration>,
    /// The log of the container before its last restart
    #[arg(short, long)]
    previous: bool,
    /// Start each line with its time
    #[arg(long)]
    timestamps: bool,
    /// Another container of the pod, such as sssd
    #[arg(short, long, value_name = "NAME")]
    container: Option<String>,
    #[command(flatten)]
    choice: Choice,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let cluster = args.choice.find(target).await?;
    let pods = cluster.pods_called(&args.what).await?;
    ensure!(
        !args.follow || pods.len() <= MAX_FOLLOWED,
        "{} pods are too many to follow: name up to {MAX_FOLLOWED}, as in cpu-[0-7]",
        pods.len()
    );
    let logs = stream::iter(&pods).map(|pod| print(&cluster, pod, args, pods.len() > 1));
    let mut logs = logs.buffer_unordered(if args.follow { MAX_FOLLOWED } else { 1 });
    let mut status = ExitCode::SUCCESS;
    while let Some(outcome) = logs.next().await {
        match outcome {
            Ok(true) => {}
            Ok(false) => break,
            // One pod that has not started hides no other's log.
            Err(error) => status = failure::report(&error),
        }
    }
    Ok(status)
}

/// Returns whether anybody is still reading.
async fn print(cluster: &Cluster, pod: &Pod, args: &Args, is_one_of_many: bool) -> Result<bool> {
    let options = LogParams {
        container: args.container.clone().or_else(|| container(pod)),
        follow: args.follow,
        previous: args.previous,
        since_seconds: args.since.map(|since| since.0.as_secs()),
        tail_lines: args.tail.map(i64::from),
        timestamps: args.timestamps,
        ..LogParams::default()
    };
    let log = cluster.pod_api().log_stream(&pod.name, &options).await.map_err(failure::of_request);
    let mut log = Box::pin(log.with_context(|| {
        format!(
            "cannot read the log of {0} (`kubectl describe pod {0}` shows its containers)",
            pod.name
        )
    })?);
    let name = if pod.worker.is_empty() { &pod.name } else { &pod.worker };
    let prefix = if is_one_of_many {
        format!("{} ", style(format!("[{name}]")).cyan())
    } else {
        String::new()
    };
    loop {
        let mut line = prefix.clone().into_bytes();
        let read = log.read_until(b'\n', &mut line).await;
        if read.with_context(|| format!("the log of {name} was cut off: run this again"))? == 0 {
            return Ok(true);
        }
        line.extend((!line.ends_with(b"\n")).then_some(b'\n'));
        if !output::write(&line)? {
            return Ok(false);
        }
    }
}
