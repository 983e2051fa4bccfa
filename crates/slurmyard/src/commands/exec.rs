//! `slurmyard exec`: one command in a pod that has Slurm's commands.

use std::process::ExitCode;

use anyhow::Result;
use slurmyard_api::names::Component;

use crate::support::cluster::Choice;
use crate::support::target::Target;
use crate::support::{output, remote, session, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// Run it in this user's login session [default: as Slurm's administrator]
    #[arg(short, long, value_name = "NAME")]
    user: Option<String>,
    /// A component, a worker such as cpu-0, or a pod [default: a login pod]
    #[arg(long, value_name = "WHERE")]
    on: Option<String>,
    /// Give it no terminal, even when this program is on one
    #[arg(short = 'T', long)]
    no_tty: bool,
    #[command(flatten)]
    choice: Choice,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<String>,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let cluster = args.choice.find(target).await?;
    let pod = match (&args.on, &args.user) {
        (Some(what), _) => cluster.pod_called(what).await?,
        (None, Some(_)) => cluster.login_pod().await?,
        (None, None) => match cluster.ready(Component::Login).await? {
            Some(pod) => pod,
            None => {
                let pod = cluster.pod_called(Component::Controller.as_str()).await?;
                output::warn(format_args!("no login pod is ready, so this runs on {}", pod.name));
                pod
            }
        },
    };
    let tty = !args.no_tty && terminal::is_attached();
    let command = match &args.user {
        Some(user) => session::of(&cluster, &pod, Some(user), &args.command, tty).await?,
        None => args.command.clone(),
    };
    remote::attach(&cluster, &pod, &command, tty).await
}
