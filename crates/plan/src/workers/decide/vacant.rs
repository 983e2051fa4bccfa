//! A worker with no living pod: freeing its jobs, clearing its pod away, and making the next.

use jiff::SignedDuration;

use super::Case;
use super::record::Named;
use crate::config::gpus;
use crate::input::{Kind, Pod, Timer};
use crate::output::Reason;
use crate::workers::decision::Decision;
use crate::workers::slot::{Life, RETRY_DEAD};

/// `kubectl drain` retries an eviction by name every five seconds, and the Cluster Autoscaler every
/// ten. If the name is in use again by then, they go on waiting for the new pod.
const NAME_REST: SignedDuration = SignedDuration::from_secs(12);

impl Case<'_, '_> {
    /// What is due until Slurm is known to have nothing on the worker, nor to send it anything.
    pub(super) fn empty_record(&mut self) -> Option<Decision> {
        let (cx, slot) = (self.cx, self.slot);
        if slot.record.is_none() {
            return (cx.slurm.is_none() && !self.slurm_is_new()).then_some(Decision::Wait);
        }
        self.effects.need_jobs();
        if slot.is_closed() && !slot.is_busy() {
            return cx.jobs().is_none().then_some(Decision::Wait);
        }
        self.effects.memory.last_loss = Some(cx.now);
        Some(Decision::Fail)
    }

    pub(super) fn bury(&mut self, pod: &Pod) -> Decision {
        let slot = self.slot;
        let would_fail_again = slot.wanted
            && slot.leave.is_none()
            && self.group.blueprint().is_some_and(|it| it.revision == pod.revision);
        let is_on_show = would_fail_again && self.is_on_show(pod);
        if slot.life == Life::Lost || !(pod.terminating || is_on_show) {
            Decision::Bury
        } else {
            Decision::Wait
        }
    }

    /// Whether a dead pod never registered, and is still kept to show why.
    pub(super) fn is_on_show(&mut self, pod: &Pod) -> bool {
        !self.slot.was_registered()
            && self.effects.run_timer(self.cx, Timer::Dead, &pod.uid) < RETRY_DEAD
    }

    pub(super) fn start(&mut self, hold: Option<&str>) -> Decision {
        let (cx, slot) = (self.cx, self.slot);
        let Some(blueprint) = self.group.blueprint().filter(|_| self.may_start) else {
            return Decision::Wait;
        };
        self.obstacle = match slot.pin.filter(|node| cx.is_leaving(node)) {
            _ if self.group.foreign.contains(&slot.index) => {
                Some(Reason::Conflict(format!("the Slurm node {}", slot.name)))
            }
            node => node.map(|node| {
                Reason::Starting(format!(
                    "worker {}, once its Node {node} is uncordoned,",
                    slot.name
                ))
            }),
        };
        if self.obstacle.is_some() {
            return Decision::Wait;
        }
        if (blueprint.gpus.is_some() && !gpus::are_configured(cx)) || self.rest_name() {
            self.effects.hurry_if(true);
            return Decision::Wait;
        }
        // A worker of an earlier set of this name may still be draining under it.
        let key = Kind::Pod.named(cx.names.worker_pod(blueprint.set.name(), slot.index));
        if cx.owned_pod(&key.name).is_some() || !self.ask_for_room() {
            return Decision::Wait;
        }
        let shape = blueprint.shape(slot.pin.and_then(|node| cx.observed.nodes.get(node)));
        let fits = |record| {
            slot.is_waking() || shape.matches(record, !cx.spec.topology.features.is_empty())
        };
        let is_reshaped = slot.record.is_some_and(|record| !fits(record));
        match is_reshaped.then(|| self.check_queue()) {
            Some(Named::Unknown) => Decision::Wait,
            Some(Named::Yes) => self.redeclare(&shape, hold),
            Some(Named::No) | None => {
                self.obstacle = cx.refusal(&key);
                let pod = blueprint.pod(cx, slot.index, slot.pin, hold, slot.is_waking());
                Decision::Start { pod, is_reshaped }
            }
        }
    }

    /// Whether its pod may be made in this pass. If not, the budget is raised for the next.
    pub(super) fn ask_for_room(&mut self) -> bool {
        self.effects.memory.wants_worker_pods = true;
        self.effects.hurry_if(!self.has_room);
        self.has_room
    }

    /// Keeps the pod's name unused for a while after its Node was drained. Returns whether it still
    /// is.
    fn rest_name(&mut self) -> bool {
        let (cx, name) = (self.cx, &self.slot.name);
        let has_moved = cx.observed.memory.started(Timer::Moving, name).is_some()
            || self.slot.instance().is_some_and(|(node, _)| cx.is_leaving(node));
        has_moved && {
            self.effects.run_timer(cx, Timer::Moving, name);
            self.effects.run_timer(cx, Timer::Vacant, name) < NAME_REST
        }
    }
}
