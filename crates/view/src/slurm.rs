//! Nodes and jobs, as `sinfo` and `squeue` show them.

use serde::Serialize;
use slurmyard_slurm::queue;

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

impl Node {
    pub const FORMAT: &str = "--format=%N|%T|%E";

    pub fn parse(line: &str) -> Option<Self> {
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
    pub const FORMAT: &str = "--format=%i|%u|%P|%T|%M|%l|%N|%r|%j";

    pub fn parse(line: &str) -> Option<Self> {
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
