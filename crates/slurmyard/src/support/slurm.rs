//! Slurm's own commands, on the controller's pod: every cluster has one, and no NetworkPolicy is in
//! the way.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use slurmyard_doctor::finding::printable;
use slurmyard_plan::observed::Pod;
use slurmyard_slurm::{hostlist, queue};

use super::cluster::Cluster;
use super::remote;

pub struct Slurm<'a> {
    cluster: &'a Cluster,
    controller: Pod,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Node {
    pub name: String,
    /// As `sinfo` says it, where a `*` means that it does not respond.
    pub state: String,
    /// Set if it is out of service.
    pub reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    pub id: String,
    pub name: String,
    pub user: String,
    pub partition: String,
    pub state: String,
    pub time: String,
    pub time_limit: String,
    /// A host list, which is empty while the job is pending.
    pub nodes: String,
    /// Why it is pending.
    pub reason: Option<String>,
    /// More than one for the pending part of an array.
    pub count: u64,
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
        let lines =
            self.run(&["sinfo", "--all", "--noheader", "--Node", "--format=%N|%T|%E"]).await?;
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
        let format = "--format=%i|%u|%P|%T|%M|%l|%N|%r|%j";
        let lines = self.run(&["squeue", "--all", "--noheader", "--sort=-t,-p,i", format]).await?;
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

impl Node {
    fn parse(line: &str) -> Option<Self> {
        let [name, state, reason] = Vec::from_iter(line.splitn(3, '|'))[..] else { return None };
        // Slurm may leave an old reason on a node that is back in service.
        let is_closed =
            ["drain", "down", "fail", "inval"].iter().any(|closed| state.starts_with(closed));
        Some(Self {
            name: name.into(),
            state: state.into(),
            reason: is_closed.then(|| reason.into()),
        })
    }
}

impl Job {
    fn parse(line: &str) -> Option<Self> {
        let [id, user, partition, state, time, limit, nodes, reason, name] =
            Vec::from_iter(line.splitn(9, '|'))[..]
        else {
            return None;
        };
        Some(Self {
            id: id.into(),
            name: name.into(),
            user: user.into(),
            partition: partition.into(),
            state: state.to_lowercase(),
            time: time.into(),
            time_limit: limit.into(),
            nodes: nodes.into(),
            reason: (state == "PENDING").then(|| reason.into()),
            count: tasks(id).unwrap_or(1),
        })
    }
}

/// How many jobs an ID such as `7_[1-9:2,20%4]` stands for.
fn tasks(id: &str) -> Option<u64> {
    Some(queue::count(id.split_once('[')?.1.trim_end_matches(']')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_array_counts_as_its_tasks() {
        let ids = ["7", "7_3", "7_[1-100]", "7_[1-9:2,20%4]", "7+1"];
        assert_eq!(ids.map(|id| tasks(id).unwrap_or(1)), [1, 1, 100, 6, 1]);
    }

    #[test]
    fn only_a_closed_node_has_a_reason_and_free_text_may_hold_the_separator() {
        let reason = |line| Node::parse(line).unwrap().reason;
        assert_eq!(reason("cpu-0|idle|slurmyard: in service"), None);
        assert_eq!(reason("cpu-0|drained*|fan|disk").as_deref(), Some("fan|disk"));
        assert_eq!(Job::parse("1|ada|all|RUNNING|0:01|5:00|cpu-0|None|a|b").unwrap().name, "a|b");
    }
}
