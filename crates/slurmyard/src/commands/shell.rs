//! `slurmyard shell`: a login shell in a pod, by the right to `exec` and with no SSH.

use std::process::ExitCode;

use anyhow::Result;

use crate::support::cluster::Choice;
use crate::support::target::Target;
use crate::support::{remote, session, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The login name [default: whoever the pod runs as, who is Slurm's administrator]
    user: Option<String>,
    /// A component, a worker such as cpu-0, or a pod [default: a login pod]
    #[arg(long, value_name = "WHERE")]
    on: Option<String>,
    #[command(flatten)]
    choice: Choice,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let cluster = args.choice.find(target).await?;
    let pod = match &args.on {
        Some(what) => cluster.pod_called(what).await?,
        None => cluster.login_pod().await?,
    };
    let tty = terminal::is_attached();
    let command = session::of(&cluster, &pod, args.user.as_deref(), &[], tty).await?;
    remote::attach(&cluster, &pod, &command, tty).await
}
