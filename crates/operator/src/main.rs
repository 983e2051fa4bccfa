//! The operator's command line, which its chart fills in.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use slurmyard_operator::{Options, logging};
use slurmyard_plan::input::Installation;

/// Runs Slurm clusters on Kubernetes.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// The image that has the agent, which is the operator's own
    #[arg(long)]
    agent_image: String,
    #[arg(long, default_value = "IfNotPresent")]
    agent_pull_policy: String,
    /// The image of clusters that name none
    #[arg(long)]
    slurm_image: String,
    /// The image of managed databases that name none
    #[arg(long, default_value = "localhost/slurmyard-mariadb:11.8")]
    database_image: String,
    /// Keep Slurm's pods on Nodes of this architecture [default: any]
    #[arg(long)]
    architecture: Option<String>,
    /// A pull secret for every Slurm pod, looked for in that pod's namespace
    #[arg(long)]
    pull_secret: Vec<String>,
    /// The priority class of the pods of clusters that name none
    #[arg(long)]
    priority_class: Option<String>,
    /// The cluster's DNS domain [default: taken from /etc/resolv.conf]
    #[arg(long)]
    cluster_domain: Option<String>,
    /// The key of a taint that makes a Node's workers drain
    #[arg(long)]
    disruption_taint: Vec<String>,
    /// The key of a taint that ends a Node's workers at once, which signals and requeues their jobs
    #[arg(long)]
    termination_taint: Vec<String>,
    /// A condition that health checks may give to Nodes
    #[arg(long)]
    node_condition: Vec<String>,
    /// Doubt a Node whose heartbeat is this many seconds late [default: wait until it is not ready]
    #[arg(long)]
    heartbeat_grace: Option<u32>,
    /// A namespace to serve [default: all]
    #[arg(long)]
    watch_namespace: Vec<String>,
    /// Serve Prometheus metrics on this port [default: serve none]
    #[arg(long, env = "METRICS_PORT")]
    metrics_port: Option<u16>,
    #[arg(long, env = "LOG_FORMAT", default_value = "text")]
    log_format: logging::Format,
    /// The name of this installation, which its Lease is named after
    #[arg(long, default_value = "slurmyard")]
    name: String,
    #[arg(long, env = "POD_NAMESPACE")]
    namespace: String,
    #[arg(long, env = "POD_NAME")]
    pod_name: String,
}

#[tokio::main(worker_threads = 2)]
async fn main() -> ExitCode {
    let args = Args::parse();
    logging::start(args.log_format);
    let Err(error) = run(args).await else { return ExitCode::SUCCESS };
    tracing::error!("{error:#}");
    ExitCode::FAILURE
}

async fn run(args: Args) -> Result<()> {
    let cluster_domain = args
        .cluster_domain
        .or_else(|| cluster_domain(&std::fs::read_to_string("/etc/resolv.conf").ok()?))
        .context(
            "/etc/resolv.conf does not show the cluster's DNS domain: \
            set the chart's clusterDomain",
        )?;
    let installation = Installation {
        agent_image: args.agent_image,
        agent_pull_policy: args.agent_pull_policy,
        slurm_image: args.slurm_image,
        database_image: args.database_image,
        architecture: args.architecture,
        namespace: args.namespace.clone(),
        pull_secrets: args.pull_secret,
        priority_class: args.priority_class,
        cluster_domain,
        disruption_taints: args.disruption_taint,
        termination_taints: args.termination_taint,
        node_conditions: args.node_condition,
    };
    slurmyard_operator::run(Options {
        installation,
        watch_namespaces: args.watch_namespace,
        heartbeat_grace: args.heartbeat_grace.map(|seconds| Duration::from_secs(seconds.into())),
        metrics_port: args.metrics_port,
        namespace: args.namespace,
        name: args.name,
        pod_name: args.pod_name,
    })
    .await
}

/// A pod searches `<namespace>.svc.<domain>` first.
fn cluster_domain(resolv_conf: &str) -> Option<String> {
    let mut search =
        resolv_conf.lines().find_map(|line| line.strip_prefix("search"))?.split_whitespace();
    search.find_map(|domain| {
        Some(domain.split_once('.')?.1.strip_prefix("svc.")?.trim_end_matches('.').to_owned())
    })
}

#[cfg(test)]
mod tests {
    use super::cluster_domain;

    #[test]
    fn finds_any_cluster_domain() {
        let conf =
            "nameserver 10.0.0.10\nsearch svc.svc.k8s.example. svc.k8s.example k8s.example\n";
        assert_eq!(cluster_domain(conf).as_deref(), Some("k8s.example"));
        assert_eq!(cluster_domain("search example.com\n"), None);
    }
}
