//! Host lists, within a limit for the whole input: a few bytes can stand for 65,536 names.

use std::cell::Cell;

use slurmyard_slurm::hostlist;

use super::conf::Pair;

pub struct Hosts {
    /// `None` once the limit has been passed.
    left: Cell<Option<usize>>,
    refusal: &'static str,
}

impl Hosts {
    pub fn of_nodes() -> Self {
        let refusal = "brings the hosts to over 65536, which is the most that Slurm can hold";
        Self { left: Some(65_536).into(), refusal }
    }

    pub fn of_partitions() -> Self {
        let refusal =
            "brings the names in all partitions' lists to over a million: write ALL, or a NodeSet";
        Self { left: Some(1_000_000).into(), refusal }
    }

    pub fn expand(&self, list: &Pair) -> Vec<String> {
        let Some(left) = self.left.get() else { return Vec::new() };
        let is_plain =
            list.value.chars().all(|c| c.is_ascii_alphanumeric() || "-_.,[] ".contains(c));
        let Some(hosts) = hostlist::expand(list.take().trim()).ok().filter(|_| is_plain) else {
            list.field
                .refuse("must be a host list of at most 65536 names, such as cpu[01-16],gpu1");
            // To find that out may have cost as much as a full list.
            self.left.set(left.checked_sub(8192));
            return Vec::new();
        };
        self.left.set(left.checked_sub(hosts.len()));
        if hosts.len() > left {
            list.field.refuse(self.refusal);
            return Vec::new();
        }
        hosts
    }
}
