//! Reads what `status` shows, from as much of Kubernetes and Slurm as will answer.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use slurmyard_plan::input::Pod;
use slurmyard_view::object::is_active;
use slurmyard_view::report::{Reading, Report};
use slurmyard_view::slurm::{Job, Node};

use crate::support::cluster::Cluster;
use crate::support::slurm::Slurm;
use crate::support::target::program;

pub async fn report(cluster: &Cluster) -> Report {
    let (pods, sets, users, accounts, checks) = tokio::join!(
        cluster.pods(None),
        cluster.members("SlurmNodeSet"),
        cluster.members("SlurmUser"),
        cluster.members("SlurmAccount"),
        cluster.members("SlurmHealthCheck"),
    );
    let mut missing = Vec::new();
    let [node_sets, users, accounts, checks] =
        [sets, users, accounts, checks].map(|list| known(list, &mut missing).unwrap_or_default());
    let pods = known(pods, &mut missing);
    let slurm = ask_slurm(cluster, pods.as_deref()).await;
    let slurm = slurm.context("the queue is unknown, and nodes are as the operator last saw them");
    let slurm = known(slurm, &mut missing);
    Report::new(
        Reading {
            cluster: &cluster.object,
            node_sets,
            users,
            accounts,
            checks,
            pods,
            slurm,
            missing,
        },
        program(),
    )
}

fn known<T>(result: Result<T>, missing: &mut Vec<String>) -> Option<T> {
    result.map_err(|error| missing.push(format!("{error:#}"))).ok()
}

async fn ask_slurm(
    cluster: &Cluster,
    pods: Option<&[Pod]>,
) -> Result<(BTreeMap<String, Node>, Vec<Job>)> {
    let mut pods = pods.context("the controller's pod cannot be found")?.iter();
    let controller =
        pods.find(|pod| pod.component == Some(cluster.command_post()) && is_active(pod));
    let slurm = Slurm::new(cluster, controller.context("slurmctld is not running")?.clone());
    tokio::try_join!(slurm.nodes(), slurm.jobs())
}
