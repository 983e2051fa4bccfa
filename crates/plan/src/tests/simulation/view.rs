//! What the operator has seen of the model, which may be stale.

use std::collections::BTreeSet;
use std::sync::Arc;

use slurmyard_slurm::model::Job;

use super::History;
use crate::input::{Observed, Parsed, PartialRead, Reading, Slurm};

impl History {
    /// Each cache catches up, or does not, by itself.
    pub(super) fn look(&mut self, stormy: bool) {
        let mut fresh = || !stormy || self.random.u8(..4) > 0;
        if fresh() {
            self.view.pods = self.model.pods.clone();
        }
        if fresh() {
            self.view.node_sets = self.model.sets.values().cloned().map(Parsed::Valid).collect();
        }
        if fresh() {
            self.view.nodes = Arc::clone(&self.model.nodes);
        }
        if self.has_loans && fresh() {
            self.view.queued_pods = self.model.queued_views().map(Arc::new).collect();
        }
        match (fresh(), fresh()) {
            (true, _) => {
                let mut reading = self.model.reading();
                reading.jobs = reading.jobs.filter(|_| self.view.memory.needs.jobs);
                if self.blind {
                    reading.jobs = Some(Vec::new());
                    reading.nodes.iter_mut().for_each(|node| Arc::make_mut(node).allocated = false);
                }
                self.view.slurm = Slurm::Read(self.patch(reading));
            }
            (false, true) => {}
            (false, false) => self.view.slurm = Slurm::Failed("timeout".into()),
        }
        if self.whole {
            let Observed { cluster, children, agents, .. } = self.model.observe();
            (self.view.cluster, self.view.children, self.view.agents) = (cluster, children, agents);
        }
        self.view.absent_sets = self
            .view
            .unlisted_sets()
            .into_iter()
            .filter(|name| !self.model.sets.contains_key(name))
            .collect();
    }

    /// Keeps of a new reading only what the operator of a large cluster would have asked for.
    fn patch(&mut self, mut new: Reading) -> Reading {
        let (Some(owed), memory) = (&mut self.owed, &self.view.memory) else { return new };
        new.jobs = new.jobs.or(self.model.reading().jobs);
        let (mut confirmed, mut read) = (BTreeSet::new(), BTreeSet::new());
        owed.extend(memory.needs.to_confirm.iter().cloned());
        let is_queue_read = memory.needs.queue && self.random.u8(..12) == 0;
        let dice = if is_queue_read { 0 } else { self.random.u8(..12) };
        let (Slurm::Read(old), 1..) = (&self.view.slurm, dice) else {
            return Reading {
                partial_read: Some(PartialRead {
                    confirmed: None,
                    jobs_listed_at: Some(new.taken_at),
                }),
                ..new
            };
        };
        if dice > 3 {
            confirmed = std::mem::take(owed);
        } else if dice > 1 {
            read = memory.needs.to_watch.clone();
        }
        let is_read = |name: &String| confirmed.contains(name) || read.contains(name);
        new.nodes.retain(|record| is_read(&record.name));
        new.nodes.extend(old.nodes.iter().filter(|record| !is_read(&record.name)).cloned());
        let is_known = |job: &Job| {
            self.model.suspended.contains(&job.id)
                || old.jobs.iter().flatten().any(|it| it.id == job.id)
        };
        new.jobs.iter_mut().for_each(|jobs| jobs.retain(is_known));
        let jobs = if confirmed.is_empty() { old.jobs.clone() } else { new.jobs };
        Reading {
            jobs,
            reservations: None,
            partial_read: Some(PartialRead { confirmed: Some(confirmed), jobs_listed_at: None }),
            ..new
        }
    }
}
