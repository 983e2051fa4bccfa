//! ssh's ProxyCommand: standard input and output, joined to a pod's sshd by a port forward.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use slurmyard_api::names::Component;
use slurmyard_client::pods::Place;
use slurmyard_plan::input::Pod;
use slurmyard_protocol::port;
use slurmyard_view::object::is_active;
use tokio::io::{BufReader, copy_buf};

use crate::support::cluster::Cluster;
use crate::support::forward::PortForward;

const BUFFER: usize = 64 << 10;

/// What ssh calls the login pods. A worker is its name in Slurm, a dot, and this. A login set is
/// its name, `.login.` and this.
pub fn host(cluster: &Cluster) -> String {
    format!("{}.{}.slurm", cluster.name, cluster.namespace)
}

pub async fn pod(cluster: &Cluster, name: &str) -> Result<Pod> {
    let Some(worker) = name.strip_suffix(&format!(".{}", host(cluster))) else {
        return cluster.login_pod().await;
    };
    if let Some(set) = worker.strip_suffix(".login") {
        let pods = cluster.pods(Some(Component::LoginSet)).await?;
        let pod = pods.into_iter().find(|pod| pod.login_set == set && is_active(pod));
        return pod
            .with_context(|| cluster.not_ready(&format!("no pod of a login set {set} is ready")));
    }
    let pod = cluster.pod_called(worker).await?;
    ensure!(
        pod.worker.is_empty() || cluster.object["spec"]["sshToWorkers"] == true,
        "the workers of {} run no sshd: set its spec.sshToWorkers, or use `srun --pty bash` from a \
         login pod",
        cluster.name
    );
    Ok(pod)
}

pub async fn run(cluster: &Cluster, name: &str) -> Result<ExitCode> {
    let to = Place {
        namespace: cluster.namespace.clone(),
        pod: pod(cluster, name).await?.name,
        port: port::SSH,
    };
    let (stream, mut forwarder) = PortForward(cluster.kubernetes.client.clone()).open(&to).await?;
    let complaint = forwarder.take_error(to.port).context("the port was not forwarded")?;
    let (from_pod, mut to_pod) = tokio::io::split(stream);
    let (mut from_pod, mut stdout) =
        (BufReader::with_capacity(BUFFER, from_pod), tokio::io::stdout());
    let mut stdin = BufReader::with_capacity(BUFFER, tokio::io::stdin());
    // ssh never closes one direction alone, and tells of a broken connection itself.
    let received = tokio::select! {
        received = copy_buf(&mut from_pod, &mut stdout) => received,
        _ = copy_buf(&mut stdin, &mut to_pod) => return Ok(ExitCode::SUCCESS),
    };
    if matches!(received, Ok(0)) {
        let complaint =
            tokio::time::timeout(Duration::from_secs(1), complaint).await.ok().flatten();
        bail!(
            "sshd in pod {0} does not answer, so see `{1}`; a pod from before SSH was offered must \
             be replaced: {2}",
            to.pod,
            cluster.command(&format!("logs {}", to.pod)),
            complaint.unwrap_or_else(|| "the connection was closed".into())
        );
    }
    Ok(ExitCode::SUCCESS)
}
