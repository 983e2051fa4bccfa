//! `slurmyard notebook`: a notebook in a job, and a port forward to it.

use std::process::ExitCode;

use anyhow::Result;
use slurmyard_client::pods::Place;
use slurmyard_jobs::notebook::{self, Kind, Progress};

use crate::support::cluster::Choice;
use crate::support::forward::{self, PortForward};
use crate::support::output;
use crate::support::progress::Wait;
use crate::support::slurm::As;
use crate::support::target::Target;

#[derive(clap::Args)]
pub struct Args {
    /// The user whose job it is
    user: String,
    /// Start code-server, and not JupyterLab
    #[arg(long, conflicts_with = "job")]
    code_server: bool,
    /// Reach a notebook that has been started
    #[arg(long, value_name = "ID", conflicts_with = "options")]
    job: Option<String>,
    /// The port on this machine [default: 8888, or a free one]
    #[arg(long)]
    port: Option<u16>,
    #[command(flatten)]
    choice: Choice,
    /// Options for sbatch, as in `-- --gpus=1 --time=8:00:00`
    #[arg(last = true)]
    options: Vec<String>,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let cluster = args.choice.find(target).await?;
    let owner = As { cluster: &cluster, pod: cluster.login_pod().await?, user: Some(&args.user) };
    let listener = forward::listen(args.port, 8888).await?;
    let kind = if args.code_server { Kind::CodeServer } else { Kind::Jupyterlab };
    let id = match &args.job {
        Some(id) => id.clone(),
        None => {
            notebook::submitted(&owner.plainly(kind.sbatch(&owner, &args.options).await).await?)?
        }
    };
    output::note(format_args!(
        "Job {id} outlives this command. To come back: {}\nTo end it: {} -- scancel {id}",
        cluster.command(&format!("notebook {} --job {id}", args.user)),
        cluster.command("exec")
    ));
    let wait = Wait::new(None);
    let (job, kind, contact) = loop {
        match notebook::progress(&owner, &id).await? {
            Progress::Ready(job, kind, contact) => break (job, kind, contact),
            Progress::Starting(what) => wait.pause(&format!("the notebook: {what}"), "").await?,
        }
    };
    drop(wait);
    let pod = cluster.pod_called(&job.first_worker).await?.name;
    let port = listener.local_addr()?.port();
    output::print(&format!("http://127.0.0.1:{port}{}\n", kind.page(job.number, &contact)))?;
    let find = async || {
        Ok(Place { namespace: cluster.namespace.clone(), pod: pod.clone(), port: contact.port })
    };
    PortForward(cluster.kubernetes.client.clone()).serve(listener, find).await?;
    Ok(ExitCode::SUCCESS)
}
