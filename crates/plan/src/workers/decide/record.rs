//! Deleting a worker's record, which a queued job or a reservation may name.
//!
//! Slurm deletes it all the same, and at the next reconfigure fails the job and takes the worker
//! from the reservation. So such a record stays while its worker is gone, and the controller's
//! agent replaces it where it must change.

use slurmyard_protocol::{AWAY, Declaration, Replacement, record_mark};
use slurmyard_slurm::model::{self, Power};

use super::Case;
use crate::context::Context;
use crate::manifests::shape::{Shape, node_line};
use crate::output::{Leave, Reason};
use crate::workers::decision::Decision;

/// The instance type of a record that was made again only to close it.
const SHUT: &str = "none";

#[derive(PartialEq)]
pub enum Named {
    Yes,
    No,
    Unknown,
}

/// What names a worker, if the whole queue and the reservations have just been read.
fn named_by(cx: &Context, worker: &String) -> Option<Option<String>> {
    let ((jobs, _), reservations) = cx.whole_queue().zip(cx.slurm?.reservations.as_ref())?;
    let job = jobs.iter().find(|job| job.required_nodes.contains(worker));
    let has_it = |nodes: &[String]| nodes.iter().any(|name| name.trim_end_matches(AWAY) == worker);
    Some(job.map(|it| format!("job {} of {}", it.name, it.user)).or_else(|| {
        Some(format!("the reservation {}", reservations.iter().find(|it| has_it(&it.nodes))?.name))
    }))
}

impl Case<'_, '_> {
    /// Has the queue read, and tells from it whether anything names the worker.
    pub(super) fn check_queue(&mut self) -> Named {
        let (memory, name) = (&self.cx.observed.memory, &self.slot.name);
        self.effects.need_queue();
        self.effects.memory.needs.to_confirm_with_queue.insert(name.clone());
        match named_by(self.cx, name) {
            Some(Some(_)) => Named::Yes,
            Some(None) => Named::No,
            // What was found stands between two lists of a long queue.
            None if memory.named_by.contains_key(name)
                || memory.replacements.iter().any(|it| it.new.workers == *name) =>
            {
                Named::Yes
            }
            None => Named::Unknown,
        }
    }

    pub(super) fn forget(&mut self) -> Decision {
        let slot = self.slot;
        match slot.record.map(|_| self.check_queue()) {
            None | Some(Named::Unknown) => Decision::Wait,
            Some(Named::No) => Decision::Forget,
            Some(Named::Yes)
                if slot.is_elastic
                    && let Some(blueprint) = self.group.blueprint() =>
            {
                self.redeclare(&blueprint.shape(None), slot.hold)
            }
            Some(Named::Yes) => {
                self.explain(|worker, by| Reason::StillNamed { worker, by });
                match slot.power() {
                    Power::PowerUpRequested => Decision::Wait,
                    _ if slot.is_closed() => Decision::Wait,
                    Power::On => Decision::drain(Leave::ScaleIn.reason()),
                    _ => self.shut_sleeper(Leave::ScaleIn),
                }
            }
        }
    }

    pub(super) fn redeclare(&mut self, shape: &Shape, hold: Option<&str>) -> Decision {
        let (observed, slot) = (self.cx.observed, self.slot);
        let Some(old) = slot.record.filter(|_| !observed.has_external_controller()) else {
            self.explain(|worker, by| Reason::CannotReshape { worker, by });
            return Decision::Wait;
        };
        if slot.is_elastic {
            return replacement(old, shape.in_advance().conf(), hold, None);
        }
        // With no memory of its own, a worker has that of a Node.
        let least = observed.nodes.values().map(|node| node.memory).filter(|it| *it > 0).min();
        let sized = Shape { memory: shape.memory.or(least), ..shape.clone() };
        let sized = Shape { disk: shape.in_advance().disk, ..sized };
        replacement(old, sized.conf(), hold, Some(shape.instance_type()))
    }

    /// A drain would requeue a job that a sleeper has just been given. Its record is made again
    /// closed instead, which Slurm refuses if a job has come first.
    pub(super) fn shut_sleeper(&self, leave: Leave) -> Decision {
        self.slot.record.map_or(Decision::Wait, |old| {
            let conf = node_line(old.cpus, Some(old.memory), &old.gres, &old.features);
            replacement(old, conf, Some(&leave.reason()), Some(SHUT.into()))
        })
    }

    fn explain(&mut self, reason: fn(String, String) -> Reason) {
        let name = &self.slot.name;
        let last = || self.cx.observed.memory.named_by.get(name).cloned();
        if let Some(by) = named_by(self.cx, name).unwrap_or_else(last) {
            self.effects.memory.named_by.insert(name.clone(), by.clone());
            self.obstacle = Some(reason(name.clone(), by));
        }
    }
}

fn replacement(
    old: &model::Node,
    conf: String,
    hold: Option<&str>,
    instance_type: Option<String>,
) -> Decision {
    Decision::Redeclare(Replacement {
        new: Declaration { workers: old.name.clone(), conf, hold: hold.map(str::to_owned) },
        instance_type,
        old: record_mark(&old.instance_id, &old.instance_type, old.cpus, old.memory, &old.gres),
    })
}
