//! `slurmyard console`: a port forward to the console, and a link that lets its holder in.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use jiff::SignedDuration;
use slurmyard_api::names::Component;
use slurmyard_client::pods::Place;
use slurmyard_protocol::console::Ticket;
use slurmyard_protocol::seal::Sealed;
use slurmyard_protocol::{key, port};
use slurmyard_view::object::slurm_name;

use crate::support::cluster::Choice;
use crate::support::forward::{self, PortForward};
use crate::support::output;
use crate::support::target::Target;

const TICKET: SignedDuration = SignedDuration::from_hours(1);

#[derive(clap::Args)]
pub struct Args {
    /// See it, and act, as this user [default: see the whole cluster, and change nothing]
    #[arg(short, long, value_name = "NAME")]
    user: Option<String>,
    /// The port on this machine [default: 8080, or a free one]
    #[arg(short, long)]
    port: Option<u16>,
    #[command(flatten)]
    choice: Choice,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let cluster = args.choice.find(target).await?;
    let spec = &cluster.object["spec"];
    ensure!(
        spec["console"].is_object(),
        "{} has no console: add `console: {{}}` to its spec",
        cluster.name
    );
    if let Some(name) = args.user.as_ref().filter(|_| !spec["directory"].is_object()) {
        let users = cluster.members("SlurmUser").await?;
        ensure!(
            users.iter().any(|user| slurm_name(user) == name),
            "{} has no user {name:?}: `{}` lists them",
            cluster.name,
            cluster.command("user list")
        );
    }
    let find = async || {
        let pod = cluster.ready(Component::Console).await?;
        let pod = pod.with_context(|| cluster.not_ready("the console is not ready"))?.name;
        Ok(Place { namespace: cluster.namespace.clone(), pod, port: port::CONSOLE })
    };
    find().await?;
    let key = cluster.secret(&cluster.names().console_key(), key::PASSWORD).await;
    let key =
        key.context("cannot read the console's key, which takes an administrator's rights")?;
    let key = key.with_context(|| cluster.not_ready("the console has no key yet"))?;
    let ticket = Ticket { user: args.user.clone() }.seal(&key, TICKET);
    let listener = forward::listen(args.port, port::CONSOLE).await?;
    let port = listener.local_addr()?.port();
    output::print(&format!("http://127.0.0.1:{port}/enter?ticket={ticket}\n"))?;
    output::note(
        "Open that within an hour, and keep it to yourself. Ctrl-C ends the port forward.",
    );
    PortForward(cluster.kubernetes.client.clone()).serve(listener, find).await?;
    Ok(ExitCode::SUCCESS)
}
