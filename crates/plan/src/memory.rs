//! What one plan passes on to the next. Losing it, as a restart does, only ever makes the planner
//! wait longer.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// Whether the next reading of Slurm should include the jobs that are on nodes.
    pub wants_jobs: bool,
    /// Whether it should include every job and reservation, which are dear to list.
    pub wants_queue: bool,
    /// For a [`PartialRead`](crate::observed::PartialRead): workers whose records are to be read
    /// along with those.
    pub to_confirm_with_queue: BTreeSet<String>,
    /// For a [`PartialRead`](crate::observed::PartialRead): workers whose records are to be read at
    /// once, because a step waits for that or is about to change them.
    pub to_confirm: BTreeSet<String>,
    /// For the same: workers of which news is expected, and that are worth a look now and then.
    pub to_watch: BTreeSet<String>,
    /// For the same: workers that have had a pod since Slurm was last seen to have no record of
    /// them.
    pub(crate) may_have_registered: BTreeSet<String>,
    /// UIDs of worker pods whose deletion has been asked for. A cache may still show them alive, so
    /// they are never put back in service.
    pub(crate) being_deleted: BTreeSet<String>,
    /// Pods whose agents the next observation should ask.
    pub(crate) to_ask: BTreeSet<String>,
    /// By check and pod UID: the failed run for which the worker has been seen drained. If it is
    /// then open, an administrator has resumed it.
    pub(crate) drained_for: BTreeMap<(String, String), u64>,
    /// When a worker was last found without its pod.
    pub(crate) last_loss: Option<Timestamp>,
    /// By worker: what was last found to name its record.
    pub(crate) named_by: BTreeMap<String, String>,
    /// What the controller's agent is to be asked for.
    pub(crate) replacements: Vec<slurmyard_protocol::Replacement>,
    timers: BTreeMap<(Timer, String), Timestamp>,
}

/// A state whose length matters. A timer runs for as long as each plan reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Timer {
    Dead,
    Draining,
    Homes,
    Keys,
    Moving,
    NoPods,
    Requeued,
    Stalled,
    Topology,
    Unreachable,
    Unregistered,
    Vacant,
    Waking,
}

impl Memory {
    pub(crate) fn is_running(&self, timer: Timer, name: &str) -> bool {
        self.timers.contains_key(&(timer, name.to_owned()))
    }

    pub(crate) fn stop(&mut self, timer: Timer, name: &str) {
        self.timers.remove(&(timer, name.to_owned()));
    }

    /// How long a state has lasted, given the memory from the plan before.
    pub(crate) fn elapsed(
        &mut self,
        before: &Self,
        timer: Timer,
        name: &str,
        now: Timestamp,
    ) -> SignedDuration {
        let key = (timer, name.to_owned());
        let since = before.timers.get(&key).copied().unwrap_or(now);
        self.timers.insert(key, since);
        now.duration_since(since)
    }
}
