//! Slurm's own commands, on the controller's pod: every cluster has one, and no NetworkPolicy is in
//! the way.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use slurmyard_doctor::printable::printable;
use slurmyard_jobs::inquiry;
use slurmyard_plan::input::Pod;
use slurmyard_slurm::hostlist;
use slurmyard_slurm::queue::ENVIRONMENT;
use slurmyard_view::slurm::{Job, Node};

use super::cluster::Cluster;
use super::{remote, session};

pub struct Slurm<'a> {
    cluster: &'a Cluster,
    controller: Pod,
}

impl<'a> Slurm<'a> {
    pub fn new(cluster: &'a Cluster, controller: Pod) -> Self {
        Self { cluster, controller }
    }

    pub async fn of(cluster: &'a Cluster) -> Result<Self> {
        let controller = cluster.ready(cluster.command_post()).await?;
        Ok(Self::new(
            cluster,
            controller.with_context(|| cluster.not_ready("slurmctld is not running"))?,
        ))
    }

    async fn run(&self, command: &[&str]) -> Result<String> {
        // Without this, squeue cuts an array's indices short.
        let line = [&["env", "SLURM_BITSTR_LEN=0"], command].concat();
        let output = remote::capture(self.cluster, &self.controller, &line).await?;
        ensure!(
            output.status == 0,
            "{} failed, and `{}` may show why: {}",
            command[0],
            self.cluster.command("logs controller"),
            printable(format!("{} {}", output.stdout, output.stderr).trim())
        );
        Ok(output.stdout)
    }

    /// By name. Slurm leaves out those that are in no partition.
    pub async fn nodes(&self) -> Result<BTreeMap<String, Node>> {
        let lines = self.run(&["sinfo", "--all", "--noheader", "--Node", Node::FORMAT]).await?;
        Ok(lines.lines().filter_map(Node::parse).map(|node| (node.name.clone(), node)).collect())
    }

    /// The nodes that some host lists name, each of which must exist.
    pub async fn nodes_called(&self, lists: &[String]) -> Result<Vec<Node>> {
        let mut names = hostlist::expand(&lists.join(",")).map_err(|error| {
            anyhow::anyhow!("{error}: write workers as in cpu-0 or 'cpu-[0-3,7]'")
        })?;
        names.sort();
        names.dedup();
        ensure!(!names.is_empty(), "name a worker, as in cpu-0 or 'cpu-[0-3,7]'");
        let nodes = self.nodes().await?;
        let unknown = hostlist::compress(
            names.iter().filter(|name| !nodes.contains_key(*name)).map(|n| &**n),
        );
        ensure!(!nodes.is_empty(), self.cluster.not_ready("Slurm's partitions have no worker"));
        ensure!(
            unknown.is_empty(),
            "Slurm's partitions have no worker {unknown}, so nothing was changed: choose from {}",
            list(nodes.values())
        );
        Ok(names.iter().map(|name| nodes[name].clone()).collect())
    }

    /// Those that have not ended: the running first, and then the pending in the order of their
    /// priority.
    pub async fn jobs(&self) -> Result<Vec<Job>> {
        let lines =
            self.run(&["squeue", "--all", "--noheader", "--sort=-t,-p,i", Job::FORMAT]).await?;
        Ok(lines.lines().filter_map(Job::parse).collect())
    }

    pub async fn update(&self, nodes: &[&Node], settings: &[&str]) -> Result<()> {
        let nodes = format!("NodeName={}", list(nodes.iter().copied()));
        self.run(&[&["scontrol", "update", &nodes], settings].concat()).await.map(drop)
    }
}

/// As a host list.
pub fn list<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> String {
    hostlist::compress(nodes.into_iter().map(|node| &*node.name))
}

/// The same commands for `slurmyard_jobs`, as Slurm's administrator or in a user's login session.
pub struct As<'a> {
    pub cluster: &'a Cluster,
    pub pod: Pod,
    pub user: Option<&'a str>,
}

impl As<'_> {
    /// With nothing added to the session's environment, which a job would inherit.
    pub async fn plainly(&self, mut command: Vec<String>) -> Result<String> {
        const START: &str = "slurmyard-output";
        if self.user.is_some() {
            // A profile may print something first.
            let mark = inquiry::words(&["sh", "-c", &format!("echo {START}; exec \"$@\""), "sh"]);
            command =
                session::of(self.cluster, &self.pod, self.user, &[mark, command].concat(), false)
                    .await?;
        }
        let words = Vec::from_iter(command.iter().map(String::as_str));
        let output = remote::capture(self.cluster, &self.pod, &words).await?;
        ensure!(output.status == 0, "{}", printable(output.stderr.trim()));
        let own = output.stdout.split_once(&format!("{START}\n")).filter(|_| self.user.is_some());
        Ok(own.map_or(&*output.stdout, |(_, own)| own).to_owned())
    }
}

impl inquiry::Slurm for As<'_> {
    async fn run(&self, command: Vec<String>) -> Result<String> {
        let variables = ENVIRONMENT.map(|(name, value)| format!("{name}={value}"));
        self.plainly([&["env".to_owned()][..], &variables, &command].concat()).await
    }
}
