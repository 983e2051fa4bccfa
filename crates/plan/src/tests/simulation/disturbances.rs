//! What people, Kubernetes and Slurm do between two passes.

use std::sync::Arc;

use serde_json::json;
use slurmyard_api::labels::queued;
use slurmyard_api::node_set::Strategy;
use slurmyard_slurm::model::{Job, Reservation};
use slurmyard_slurm::rest::Change;

use super::{History, SET};
use crate::input::{Parsed, Slurm};
use crate::output::Leave;
use crate::tests::model::{BROKEN, MISTYPED, NODES};

impl History {
    fn disturb_loans(&mut self) {
        let pod = self.random.choice(self.model.queued_pods.keys()).cloned().unwrap_or_default();
        let job = self.random.choice(&self.model.placeholders).map_or(0, |(job, _)| job.id);
        let dice = self.random.u8(..24);
        match dice {
            0..=5 if self.model.queued_pods.len() < 4 => {
                let pair = json!({ queued::GROUP: "pair", queued::GROUP_SIZE: "2" });
                let annotations = if dice < 3 { pair } else { json!({}) };
                self.model.queue_pod(&json!({ "metadata": { "annotations": annotations } }));
            }
            6 | 7 => _ = self.model.queued_pods.remove(&pod),
            8 => self.model.end_placeholder(job),
            _ => return,
        }
        if self.verbose {
            println!("disturbance of loans {dice} ({pod}, {job})");
        }
    }

    pub(super) fn disturb(&mut self) {
        if self.has_loans {
            self.disturb_loans();
        }
        let pod = self
            .random
            .choice(Vec::from_iter(self.model.workers().map(|pod| pod.name.clone())))
            .unwrap_or_default();
        let worker = self.random.choice(self.model.records.keys()).cloned();
        let (dice, number) = (self.random.u8(..40), self.random.u8(..5));
        match (dice, worker) {
            (0 | 1, _) if self.elastic => {
                let range = json!({
                    "min": dice.min(number),
                    "standby": number.min(2),
                    "max": number,
                    "idleTimeout": "3s"
                });
                self.edit_set(|spec| {
                    (spec.replicas, spec.elastic) = (None, serde_json::from_value(range).unwrap())
                })
            }
            (0..=2, _) => {
                self.edit_set(|spec| (spec.replicas, spec.elastic) = (Some(number.into()), None))
            }
            (13, _) => self.edit_set(|spec| {
                spec.pod.resources =
                    serde_json::from_value(json!({ "limits": { "cpu": number % 2 + 1 } })).unwrap()
            }),
            (3 | 4, _) => self.edit_set(|spec| {
                spec.pod.image =
                    Some(if number == 0 { BROKEN.into() } else { format!("slurm:{}", number % 2) })
            }),
            (5, _) => self.edit_set(|spec| spec.features = vec![format!("f{}", number % 2)]),
            (6, _) => self.edit_set(|spec| {
                spec.update.max_unavailable = serde_json::from_value(json!(number % 2 + 1)).ok()
            }),
            (7, _) if number < 2 => {
                self.model.sets.clear();
                // A hold is kept in its node set's status, and goes with it.
                self.release_holds();
            }
            (7, _) => {
                let sentinels = self.model.pods.keys().filter(|name| name.contains("-sentinel-"));
                let evicted = self.random.choice(Vec::from_iter(sentinels.cloned()));
                self.model.pods.remove(&evicted.unwrap_or_default());
            }
            (8, _) => {
                Arc::make_mut(&mut self.model.nodes)
                    .get_mut(NODES[usize::from(number % 3)])
                    .unwrap()
                    .cordoned ^= true
            }
            (9, _) => self.model.kill_container(&pod),
            (10, _) => _ = self.model.pods.remove(&pod),
            (11, Some(worker)) if self.model.sets.contains_key(SET) && self.sees_the_set() => {
                let reason = format!("repair {number}");
                self.model.change(&worker, &Change::Drain { reason: reason.clone() });
                self.holds.insert(worker, reason);
                self.forget_reading();
            }
            (12, _) => self.restart(),
            (14, _) => self.edit_set(|spec| spec.pod.image = Some(MISTYPED.into())),
            (15 | 16, Some(worker)) => {
                match dice {
                    15 => {
                        self.model.queued =
                            vec![Job { required_nodes: vec![worker], ..Job::default() }]
                    }
                    _ => {
                        self.model.reservations =
                            vec![Reservation { name: "r".into(), nodes: vec![worker] }]
                    }
                }
                self.forget_reading();
            }
            (17, _) => (self.model.queued, self.model.reservations) = Default::default(),
            _ => return,
        }
        if self.verbose {
            println!("disturbance {dice} ({number}, {pod})");
        }
    }

    pub(super) fn sees_the_set(&self) -> bool {
        matches!(
            &self.view.node_sets[..],
            [Parsed::Valid(seen)] if seen.metadata.uid == self.model.sets[SET].metadata.uid
        )
    }

    /// Slurm has no compare-and-swap, so an administrator's change between a reading and the write
    /// that follows it can be lost. In the operator that gap is milliseconds; here it is left out.
    fn forget_reading(&mut self) {
        self.view.slurm = Slurm::NotAsked;
    }

    pub(super) fn release_holds(&mut self) {
        for (worker, reason) in std::mem::take(&mut self.holds) {
            let is_alive = self.model.workers().any(|pod| pod.worker == worker && pod.is_up());
            if self.model.records.get(&worker).is_some_and(|record| record.reason == reason)
                && is_alive
            {
                self.model.change(&worker, &Change::Drain { reason: Leave::Replace.reason() });
            }
        }
        self.forget_reading();
    }

    pub(super) fn restart(&mut self) {
        self.view = self.model.observe();
    }

    /// What Kubernetes and Slurm do by themselves.
    pub(super) fn world_moves(&mut self, stormy: bool) {
        self.model.pass_time(self.random.i64(1..1500));
        for pod in Vec::from_iter(self.model.workers().map(|pod| pod.name.clone())) {
            if !stormy || !self.one_in(3) {
                self.model.advance_pod(&pod);
            }
        }
        if !stormy || !self.one_in(3) {
            self.model.advance_power();
        }
        if self.has_loans && (!stormy || !self.one_in(3)) {
            self.model.advance_loans();
        }
        // A job on a dead pod never ends by itself, nor does one that has yet to start.
        let (pods, waiting, random) = (&self.model.pods, &self.model.waiting, &mut self.random);
        let is_ghost = |uids: &[String]| {
            uids.iter().any(|uid| !pods.values().any(|pod| pod.uid == *uid && pod.running))
        };
        self.model.jobs.retain(|(job, uids)| {
            is_ghost(uids) || waiting.contains(&job.id) || (stormy && random.u8(..8) > 0)
        });

        let width = self.random.usize(1..=2);
        let workers = self.random.choose_multiple(self.model.records.keys().cloned(), width);
        if stormy && !workers.is_empty() && self.model.jobs.len() < 3 {
            let count = self.model.jobs.len();
            let revisions = self.model.start_job(&workers).unwrap_or_default();
            if self.model.jobs.len() > count {
                self.model.divide_last_job(self.random.u8(..4));
            }
            if revisions.len() > 1 && self.strategy == Strategy::AllAtOnce {
                self.model.breach = Some(format!("a job on {workers:?} spans two revisions"));
            }
            if let Some(job) = self
                .model
                .jobs
                .last()
                .map(|(job, _)| job.id)
                .filter(|job| self.one_in(5) && !self.model.waiting.contains(job))
            {
                self.model.suspended.insert(job);
            }
        }
    }
}
