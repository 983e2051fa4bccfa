//! A worker whose pod is alive: putting it in service, and taking it out.

use slurmyard_protocol::{REASON_PREFIX, REASON_STARTING};
use slurmyard_slurm::model::{self, Power};
use slurmyard_slurm::rest::Change;

use super::Case;
use super::record::Named;
use crate::input::{Pod, Subject, Timer};
use crate::output::Leave;
use crate::topology;
use crate::workers::decision::Decision;
use crate::workers::slot::Life;

impl Case<'_, '_> {
    pub(super) fn alive(&mut self, pod: &Pod) -> Decision {
        let (cx, slot) = (self.cx, self.slot);
        if cx.slurm.is_none() {
            // Before Slurm has ever answered, no worker has been put in service.
            if self.slurm_is_new() && slot.leave.is_some() {
                return Decision::Remove("Removed before it had joined".into());
            }
            return Decision::Wait;
        }
        if let Some(decision) = self.isolate() {
            return decision;
        }
        match (slot.leave, slot.record, self.stored_hold) {
            (_, Some(record), Some(hold)) if record.reason == REASON_STARTING => {
                Decision::drain(hold)
            }
            (Some(leave), ..) => self.leave(pod, leave),
            (None, Some(record), _) if slot.life == Life::Registered => self.serve(pod, record),
            // The controller's agent holds its jobs back until it has registered.
            (None, ..) if pod.registration.as_ref().is_some_and(|it| it.wakes) => {
                self.effects.hurry_if(true);
                Decision::Wait
            }
            // Slurm would send its jobs to the pod before this one.
            (None, ..) => self.close(REASON_STARTING),
        }
    }

    /// What a failed health check still asks for.
    fn isolate(&mut self) -> Option<Decision> {
        let (cx, slot) = (self.cx, self.slot);
        let (sickness, record) = slot.sickness.as_ref().zip(slot.record)?;
        if !record.drain || record.reason != sickness.reason() {
            return Some(Decision::drain(sickness.reason()));
        }
        self.effects.memory.needs.jobs |= sickness.requeues;
        (sickness.requeues && cx.jobs().is_some() && slot.is_busy()).then(|| {
            self.effects.memory.last_loss = Some(cx.now);
            let mut first = slot.heterogeneous_jobs(cx);
            first.retain(|job| cx.failure(&Subject::Job(*job)).is_none());
            if first.is_empty() {
                Change::Down { reason: None }.into()
            } else {
                Decision::Requeue(first)
            }
        })
    }

    fn serve(&mut self, pod: &Pod, record: &model::Node) -> Decision {
        let slot = self.slot;
        // Behind source NAT, slurmctld takes the Node's address for the worker's.
        let address = pod.ip.as_ref().filter(|ip| **ip != record.address).cloned();
        let features = topology::other_features(self.cx, pod, record);
        let weight = self.other_weight();
        // A node that is down and still silent would only be marked down again.
        let is_back = pod.is_protected() && !(record.down && record.not_responding && !pod.ready);
        let is_due = record.is_closed()
            && slot.hold.is_none()
            && slot.sickness.is_none()
            && !slot.gated
            && !slot.is_unplaced
            && !slot.has_record_of_another_size()
            && features.is_none()
            && weight.is_none()
            && is_back;
        if is_due {
            self.effects.need_jobs();
        }
        let open = (is_due && self.cx.jobs().is_some()).then(|| Change::Open {
            empty: !slot.is_busy() && !record.not_responding,
            note: format!("{REASON_PREFIX}in service"),
        });
        [address.map(Change::Address), features.map(Change::Features), weight, open]
            .into_iter()
            .flatten()
            .collect()
    }

    fn leave(&mut self, pod: &Pod, leave: Leave) -> Decision {
        let (cx, slot, name) = (self.cx, self.slot, &self.slot.name);
        self.effects.hurry_if(true);
        self.effects.need_jobs();
        let ours =
            slot.record.filter(|record| record.drain && record.reason.starts_with(REASON_PREFIX));
        // A node that is only down comes back by itself when its slurmd does.
        let is_shut = slot.record.is_none() || slot.hold.is_some() || ours.is_some();
        let is_mislabelled =
            slot.sickness.is_none() && ours.is_some_and(|record| record.reason != leave.reason());
        if !is_shut && slot.is_asleep() {
            // A drain would requeue a job that it has just been given.
            return match slot.power() {
                Power::PowerUpRequested => Decision::Wait,
                Power::PoweringDown if self.check_queue() == Named::No => Decision::Forget,
                _ => self.shut_sleeper(leave),
            };
        }
        if !is_shut || (slot.is_busy() && is_mislabelled) {
            return Decision::drain(leave.reason());
        }
        if cx.jobs().is_none() {
            return Decision::Wait;
        }
        // Jobs that were started on the pod before this one are requeued once this one has gone.
        let has_only_ghosts = slot.life == Life::Starting
            && !pod.running
            && slot.power() == Power::On
            && slot.instance().is_some_and(|(_, uid)| uid != pod.uid);
        if !slot.is_busy() || has_only_ghosts {
            return Decision::Remove(format!("Removed worker {name}, which was empty ({leave})"));
        }
        if let Some(node) = pod.node.as_ref().filter(|node| cx.is_terminating(node)) {
            return Decision::Remove(format!(
                "Removed worker {name}, as {node} is about to be taken away; its jobs are requeued"
            ));
        }
        let waited = match ours.and_then(|record| record.reason_since) {
            Some(since) => cx.now.duration_since(since),
            None => self.effects.run_timer(cx, Timer::Draining, &pod.uid),
        };
        match self.group.set_of(pod).map_or(pod.drain_timeout, |set| set.spec.drain_timeout) {
            Some(timeout) if waited > timeout.0 => Decision::Remove(format!(
                "Removed worker {name} after its drainTimeout of {timeout}; its jobs are requeued"
            )),
            _ => Decision::Wait,
        }
    }
}
