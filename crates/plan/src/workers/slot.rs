//! One worker's name, with the pod and the Slurm record that it may have, and what is decided for
//! it.

use std::fmt;

use jiff::SignedDuration;
use slurmyard_protocol::{REASON_PREFIX, split_instance_id};
use slurmyard_slurm::model::{Job, Node, Power};

use super::health::Sickness;
use super::holds;
use crate::action::Plan;
use crate::context::Context;
use crate::memory::Timer;
use crate::observed::{Pod, Trouble};
use crate::reason::Reason;

/// How long a running slurmd may be unknown to Slurm. It registers only when it starts, so one
/// whose record was deleted would stay unknown for ever.
const REGISTER_WITHIN: SignedDuration = SignedDuration::from_secs(60);

#[derive(Default)]
pub struct Slot<'a> {
    pub index: u32,
    pub name: String,
    pub pod: Option<&'a Pod>,
    pub record: Option<&'a Node>,
    pub jobs: Vec<&'a Job>,
    pub life: Life,
    /// The reason with which somebody else has taken it out of service.
    pub hold: Option<&'a str>,

    /// Whether the node set wants a worker of this name to have a pod.
    pub wanted: bool,
    /// Whether it has a record also while it has no pod.
    pub is_elastic: bool,
    /// Whether it is not wanted because it has been idle for long enough.
    pub is_idle: bool,
    pub sickness: Option<Sickness>,
    /// While it is waking: what is in its way, and whether its jobs are to wait no longer.
    pub stall: Option<Reason>,
    pub gives_up: bool,
    /// Why its pod must go.
    pub leave: Option<Leave>,
    /// Whether it stays out of service though nothing is wrong with it.
    pub gated: bool,
    /// Whether Slurm's topology has yet to show where it is.
    pub is_unplaced: bool,
    /// The one Node that its next pod may run on.
    pub pin: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Life {
    /// There is no pod.
    #[default]
    Vacant,
    /// The pod is not this cluster's, or its node set cannot be read.
    Unknown,
    /// Slurm has not heard from this pod.
    Starting,
    Registered,
    /// The pod is being deleted, and its jobs may be saving their work.
    Ending,
    Dead,
    /// The pod's Node is gone.
    Lost,
}

/// Why a worker's pod must go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leave {
    SetDeleted,
    ScaleIn,
    NodeLeaving,
    Update,
    Replace,
    Sick,
    Idle,
}

impl Leave {
    /// The reason that Slurm shows.
    pub fn reason(self) -> String {
        format!("{REASON_PREFIX}{self}")
    }
}

impl fmt::Display for Leave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SetDeleted => "node set deleted",
            Self::ScaleIn => "scaling in",
            Self::NodeLeaving => "its Node is being emptied",
            Self::Update => "updating",
            Self::Replace => "replacing its pod",
            Self::Sick => "it failed a health check",
            Self::Idle => "idle",
        })
    }
}

impl<'a> Slot<'a> {
    pub fn new(index: u32, name: String) -> Self {
        Self { index, name, ..Self::default() }
    }

    pub fn assess(&mut self, cx: &Context<'a>, plan: &mut Plan) {
        self.hold = self.record.and_then(|record| holds::of(record, self.pod));
        let Some(pod) = self.pod else { return };
        self.life = match () {
            () if pod.owner.as_deref() != Some(cx.uid) => Life::Unknown,
            () if cx.is_lost(pod, plan) => Life::Lost,
            () if pod.exit.is_some() => Life::Dead,
            () if pod.terminating => Life::Ending,
            () if self.was_registered() => Life::Registered,
            () => Life::Starting,
        };
        let overdue = self.life == Life::Starting
            && pod.ready
            && cx.slurm.is_some()
            && cx.elapsed(Timer::Unregistered, &pod.uid, plan) > REGISTER_WITHIN;
        let could_fit_now = matches!(pod.trouble, Some(Trouble::Unschedulable(_)))
            && pod.avoids.iter().any(|node| !cx.is_avoided(node));
        let is_being_deleted = cx.observed.memory.being_deleted.contains(&pod.uid);
        if overdue
            || self.is_asleep()
            || could_fit_now
            || is_being_deleted
            || cx.is_stuck_on_old_agent(pod)
        {
            self.leave = Some(Leave::Replace);
        }
        if is_being_deleted {
            plan.memory.being_deleted.insert(pod.uid.clone());
        }
    }

    /// The Node and the UID of the pod that Slurm last heard from.
    pub fn instance(&self) -> Option<(&'a str, &'a str)> {
        split_instance_id(&self.record?.instance_id)
    }

    pub fn was_registered(&self) -> bool {
        self.instance().zip(self.pod).is_some_and(|((_, uid), pod)| uid == pod.uid)
    }

    pub fn is_alive(&self) -> bool {
        matches!(self.life, Life::Starting | Life::Registered)
    }

    pub fn power(&self) -> Power {
        self.record.map_or(Power::On, |record| record.power)
    }

    /// Whether Slurm expects no slurmd of it.
    pub fn is_asleep(&self) -> bool {
        matches!(self.power(), Power::PoweringDown | Power::Asleep | Power::PowerUpRequested)
    }

    /// Whether jobs may be waiting for it to come up.
    pub fn is_waking(&self) -> bool {
        self.power() == Power::Waking && !self.is_closed()
    }

    pub fn is_allocated(&self) -> bool {
        self.record.is_some_and(|record| record.allocated || record.completing)
    }

    pub fn is_closed(&self) -> bool {
        self.record.is_none_or(Node::is_closed)
    }

    /// Slurm has ended the jobs of a node that is down, though they may name it while they clean up
    /// elsewhere.
    pub fn is_busy(&self) -> bool {
        match self.record {
            Some(record) => !record.down && (self.is_allocated() || !self.jobs.is_empty()),
            None => !self.jobs.is_empty(),
        }
    }

    pub fn is_in_service(&self) -> bool {
        self.life == Life::Registered
            && self.record.is_some_and(|record| !record.is_closed() && !record.not_responding)
    }

    pub fn is_draining_for(&self, leave: Leave) -> bool {
        self.record.is_some_and(|record| record.drain && record.reason == leave.reason())
    }
}
