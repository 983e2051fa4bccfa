//! What one plan passes on to the next. Losing it, as a restart does, only ever makes the planner
//! wait longer.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;
use slurmyard_protocol::Replacement;

use super::settled::Settled;

#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub needs: Needs,
    /// Workers that have had a pod since a partial read last showed no record of them.
    pub(crate) may_have_registered: BTreeSet<String>,
    /// UIDs of worker pods whose deletion has been asked for. A cache may still show them alive, so
    /// they are never put back in service.
    pub(crate) being_deleted: BTreeSet<String>,
    /// By check and pod UID: the failed run for which the worker has been seen drained. If it is
    /// then open, an administrator has resumed it.
    pub(crate) drained_for: BTreeMap<(String, String), u64>,
    /// By UID: what the agents of running workers have said of cgroups.
    pub(crate) has_cgroups: BTreeMap<String, bool>,
    /// Whether slurmctld has been seen to run a configuration with the hooks for lent workers.
    pub(crate) has_loan_hooks: bool,
    /// When a worker was last found without its pod.
    pub(crate) last_loss: Option<Timestamp>,
    /// By worker: what was last found to name its record.
    pub(crate) named_by: BTreeMap<String, String>,
    /// What the controller's agent is to be asked for.
    pub(crate) replacements: Vec<Replacement>,
    pub(crate) settled: Option<Arc<Settled>>,
    /// When each began.
    pub(crate) timers: BTreeMap<(Timer, String), Timestamp>,
    /// By UID: what a queued pod was last told in an event, and when.
    pub(crate) told: BTreeMap<String, (String, Timestamp)>,
    /// Whether a worker's pod was due to be made.
    pub(crate) wants_worker_pods: bool,
}

/// What a plan asks of the next observation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Needs {
    /// That it be soon, as something is under way that no watch will report.
    pub hurry: bool,
    /// That it be no later than this, when a step falls due that users are waiting for.
    pub by: Option<Timestamp>,
    /// The jobs that are on nodes.
    pub jobs: bool,
    /// Every job and reservation, which are dear to list.
    pub queue: bool,
    /// For a partial read: the records to read at once, because a step waits for that or is about
    /// to change them.
    pub to_confirm: BTreeSet<String>,
    /// For the same: those to read along with the queue.
    pub to_confirm_with_queue: BTreeSet<String>,
    /// For the same: those of which news is expected, and that are worth a look now and then.
    pub to_watch: BTreeSet<String>,
    /// The pods whose agents are to be asked.
    pub(crate) to_ask: BTreeSet<String>,
}

/// A state whose length matters. A timer runs for as long as each plan keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Timer {
    Budget,
    Dead,
    Draining,
    Evicting,
    Homes,
    Keys,
    Moving,
    Mpi,
    NoPods,
    NoRoom,
    Requeued,
    Sentinel,
    Stalled,
    Topology,
    Unreachable,
    Unregistered,
    Unschedulable,
    Vacant,
    Waking,
}

impl Memory {
    pub(crate) fn merge(&mut self, other: Self) {
        let (needs, more) = (&mut self.needs, other.needs);
        needs.hurry |= more.hurry;
        needs.by = needs.by.into_iter().chain(more.by).min();
        needs.jobs |= more.jobs;
        needs.queue |= more.queue;
        needs.to_confirm.extend(more.to_confirm);
        needs.to_confirm_with_queue.extend(more.to_confirm_with_queue);
        needs.to_watch.extend(more.to_watch);
        needs.to_ask.extend(more.to_ask);
        self.may_have_registered.extend(other.may_have_registered);
        self.being_deleted.extend(other.being_deleted);
        self.drained_for.extend(other.drained_for);
        self.has_cgroups.extend(other.has_cgroups);
        self.last_loss = self.last_loss.max(other.last_loss);
        self.named_by.extend(other.named_by);
        self.replacements.extend(other.replacements);
        self.settled = other.settled.or(self.settled.take());
        self.timers.extend(other.timers);
        self.told.extend(other.told);
        self.has_loan_hooks |= other.has_loan_hooks;
        self.wants_worker_pods |= other.wants_worker_pods;
    }

    pub(crate) fn started(&self, timer: Timer, name: &str) -> Option<Timestamp> {
        self.timers.get(&(timer, name.to_owned())).copied()
    }
}
