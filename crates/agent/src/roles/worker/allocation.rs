//! What Slurm has given a job on this worker.

use std::collections::BTreeSet;

use anyhow::Result;
use slurmyard_protocol::field_of;
use slurmyard_slurm::hostlist;

use crate::slurm_cli::record::scontrol;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Allocation {
    /// In bytes, if it is limited.
    pub memory: Option<u64>,
    /// As Slurm numbers the worker's, from 0.
    pub cpus: BTreeSet<usize>,
    pub gpus: BTreeSet<usize>,
}

impl Allocation {
    pub fn read(job: u32, worker: &str) -> Result<Self> {
        Ok(Self::parse(&scontrol(&["--details", "show", "job", &job.to_string()])?, job, worker))
    }

    /// An array's own ID shows every task. A user's text can hold more such lines, so the least
    /// counts.
    fn parse(details: &str, job: u32, worker: &str) -> Self {
        let (heading, records) = (format!("{job} "), format!("\n{details}"));
        let own = records.split("\nJobId=").filter(|record| record.starts_with(&heading));
        let is_here = |line: &&str| {
            let nodes = field_of(line, "Nodes=").and_then(|list| hostlist::expand(list).ok());
            nodes.is_some_and(|nodes| nodes.iter().any(|name| name == worker))
        };
        let lines = Vec::from_iter(own.flat_map(str::lines).filter(is_here));
        let sizes = lines.iter().filter_map(|line| field_of(line, "Mem=")?.parse::<u64>().ok());
        let cpus = lines.iter().filter_map(|line| numbers(field_of(line, "CPU_IDs=")?));
        let gpus =
            lines.iter().filter_map(|line| numbers(line.split_once("(IDX:")?.1.split(')').next()?));
        Self {
            gpus: gpus.max_by_key(BTreeSet::len).unwrap_or_default(),
            memory: sizes.filter(|size| *size > 0).min().map(|size| size.saturating_mul(1 << 20)),
            cpus: cpus.min_by_key(BTreeSet::len).unwrap_or_default(),
        }
    }
}

/// Those of a list such as `0-3,8`.
pub fn numbers(list: &str) -> Option<BTreeSet<usize>> {
    hostlist::expand(&format!("[{list}]")).ok()?.iter().map(|it| it.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_that_of_this_task_on_this_worker() {
        let details = "JobId=3 ArrayJobId=2\n   Nodes=cpu-0 CPU_IDs=0 Mem=50 GRES=\n\n\
            JobId=2 JobName=x\n   Nodes=cpu-0 CPU_IDs=0-63 Mem=9000\n   Nodes=cpu-[0-1] \
            CPU_IDs=1-2,5 Mem=100 GRES=\n   Nodes=cpu-2 Mem=70\n   Nodes=cpu-3 CPU_IDs=4 Mem=0 \
            GRES=gpu:h100:3(IDX:0,2-3)\n";
        for (worker, job, mebibytes, cpus) in [
            ("cpu-0", 2, Some(100), &[1, 2, 5][..]),
            ("cpu-2", 2, Some(70), &[]),
            ("cpu-3", 2, None, &[4]),
            ("cpu-0", 3, Some(50), &[0]),
            ("cpu-9", 2, None, &[]),
        ] {
            let expected = Allocation {
                memory: mebibytes.map(|size: u64| size << 20),
                cpus: cpus.iter().copied().collect(),
                gpus: if cpus == [4] { [0, 2, 3].into() } else { [].into() },
            };
            assert_eq!(Allocation::parse(details, job, worker), expected, "{job} on {worker}");
        }
    }
}
