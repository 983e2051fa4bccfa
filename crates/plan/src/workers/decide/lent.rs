//! A worker that gives up its pod for a loan, has none of its own meanwhile, and comes back.

use slurmyard_protocol::{REASON_LENDING, REASON_PREFIX, REASON_RETURNING};
use slurmyard_slurm::rest::Change;

use super::Case;
use crate::input::Pod;
use crate::loans::Loan;
use crate::manifests::stand_in;
use crate::workers::decision::Decision;
use crate::workers::slot::one_line;

impl Case<'_, '_> {
    /// The placeholder could end at any moment, and another job start. So the worker is drained
    /// first, as for any other removal.
    pub(super) fn lend(&mut self, job: u32) -> Decision {
        let slot = self.slot;
        self.effects.need_jobs();
        let is_ours =
            slot.record.is_some_and(|it| it.drain && it.reason.starts_with(REASON_PREFIX));
        if !is_ours && slot.hold.is_none() {
            return Decision::drain(REASON_LENDING);
        }
        if self.cx.jobs().is_none() || slot.jobs.iter().any(|other| other.id != job) {
            return Decision::Wait;
        }
        Decision::Lend(format!("Lent worker {} to the pods of job {job}", slot.name))
    }

    pub(super) fn lent(&mut self) -> Decision {
        let (cx, slot) = (self.cx, self.slot);
        if cx.slurm.is_none() {
            return Decision::Wait;
        }
        let is_running = matches!(slot.loan, Some(Loan::Running(_)));
        match (slot.pod, slot.loan) {
            (_, None | Some(Loan::Over)) => self.come_back(),
            // With no placeholder on it, nothing else keeps jobs out.
            _ if !is_running && !slot.is_allocated() => self.close(REASON_LENDING),
            (Some(pod), _) if pod.terminating => Decision::Wait,
            (Some(pod), _) if pod.exit.is_some() => {
                if self.is_on_show(pod) {
                    Decision::Wait
                } else {
                    Decision::Bury
                }
            }
            (Some(pod), _) if is_running => self.answer_for_it(pod),
            (None, _) if is_running => self.start_stand_in(),
            _ => Decision::Wait,
        }
    }

    fn start_stand_in(&mut self) -> Decision {
        let (cx, slot) = (self.cx, self.slot);
        let (Some(blueprint), Some(record), Some((node, _)), true) =
            (self.group.blueprint(), slot.record, slot.instance(), self.ask_for_room())
        else {
            return Decision::Wait;
        };
        let pod = stand_in::pod(cx, blueprint, slot.index, record, node);
        self.obstacle = cx.refusal(&pod.key);
        Decision::Start { pod, is_reshaped: false }
    }

    /// Slurm preempts a job only on a worker that is open.
    fn answer_for_it(&mut self, pod: &Pod) -> Decision {
        let slot = self.slot;
        let Some(record) = slot.record.filter(|_| slot.was_registered() && pod.running) else {
            self.effects.hurry_if(pod.trouble.is_none());
            self.obstacle = Some(self.cx.diagnose(pod)).filter(|reason| reason.is_fault());
            return Decision::Wait;
        };
        let state = match slot.leave {
            _ if slot.hold.is_some() || record.down => None,
            Some(leave) if slot.is_draining_for(leave) => None,
            Some(leave) => Some(Change::Drain { reason: leave.reason() }),
            None => record.drain.then(|| Change::Open { empty: false, note: one_line("lent") }),
        };
        let address = pod.ip.clone().filter(|ip| *ip != record.address).map(Change::Address);
        address.into_iter().chain(state).collect()
    }

    /// No slurmd will report the placeholder's end, so the worker is set down, which ends Slurm's
    /// wait for that. It then starts as any other that has no pod.
    fn come_back(&mut self) -> Decision {
        let slot = self.slot;
        self.effects.hurry_if(true);
        self.effects.need_jobs();
        match slot.pod {
            Some(pod) if !pod.stands_in() && pod.exit.is_none() => Decision::Wait,
            _ if slot.record.is_some_and(|record| !record.down) => {
                let reason = slot.hold.is_none().then(|| REASON_RETURNING.to_owned());
                let drain = reason.clone().map(|reason| Change::Drain { reason });
                drain.into_iter().chain([Change::Down { reason }]).collect()
            }
            _ => Decision::Bury,
        }
    }
}
