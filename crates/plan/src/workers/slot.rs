//! One worker's name, with the pod and the Slurm record that it may have, and what is decided for
//! it.

use std::collections::BTreeSet;

use jiff::SignedDuration;
use slurmyard_protocol::checks::reason_prefix;
use slurmyard_protocol::{REASON_PREFIX, Status, split_instance_id};
use slurmyard_slurm::model::{Job, Node, Power};

use super::holds;
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Pod, Timer};
use crate::loans::Loan;
use crate::manifests::shape::has_size_of;
use crate::output::{Leave, Reason};

/// How long a running slurmd may be unknown to Slurm. It registers only when it starts, so one
/// whose record was deleted would stay unknown for ever.
const REGISTER_WITHIN: SignedDuration = SignedDuration::from_secs(60);

/// How long a pod that died before it registered stays to be looked at, so that it is not made
/// again at once.
pub const RETRY_DEAD: SignedDuration = SignedDuration::from_secs(30);

#[derive(Default)]
pub struct Slot<'a> {
    pub index: u32,
    pub name: String,
    pub pod: Option<&'a Pod>,
    /// The answer of the pod's agent, if it was asked and gave one.
    pub agent: Option<&'a Status>,
    pub record: Option<&'a Node>,
    pub jobs: Vec<&'a Job>,
    pub life: Life,
    /// The reason with which somebody else has taken it out of service.
    pub hold: Option<&'a str>,
    pub loan: Option<Loan>,
    /// How many settled workers like it a partial pass leaves out.
    pub left_out: usize,

    /// Whether the node set wants a worker of this name to have a pod.
    pub wanted: bool,
    /// Whether it has a record also while it has no pod.
    pub is_elastic: bool,
    /// Whether it is not wanted because it has been idle for long enough.
    pub is_idle: bool,
    /// Whether its living pod, or the record of that, is not as the node set would now make it.
    pub is_outdated: bool,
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
    /// Its capacity is lent. Its pod, if it has one, is a stand-in or is ending.
    Lent,
    /// The pod is being deleted, and its jobs may be saving their work.
    Ending,
    Dead,
    /// The pod's Node is gone.
    Lost,
}

impl<'a> Slot<'a> {
    pub fn new(index: u32, name: String) -> Self {
        Self { index, name, ..Self::default() }
    }

    /// Finds out what life is in it.
    pub fn assess(&mut self, cx: &Context<'a>) -> Effects {
        let mut effects = Effects::default();
        self.hold = self.record.and_then(|record| holds::of(record, self.pod));
        let is_down = self.record.is_none_or(|record| record.down);
        let is_lent = self.power() == Power::On
            && self.loan.is_some_and(|loan| loan != Loan::Over || !is_down);
        let Some(pod) = self.pod else {
            self.life = if is_lent { Life::Lent } else { Life::Vacant };
            return effects;
        };
        self.agent = cx.agent(pod);
        self.life = match () {
            () if !cx.owns(&pod.owner) => Life::Unknown,
            () if cx.is_lost(pod) => Life::Lost,
            () if pod.stands_in() || (is_lent && (pod.exit.is_some() || pod.terminating)) => {
                Life::Lent
            }
            () if pod.exit.is_some() => Life::Dead,
            () if pod.terminating => Life::Ending,
            () if self.was_registered() => Life::Registered,
            () => Life::Starting,
        };
        let overdue = self.life == Life::Starting
            && pod.ready
            && cx.slurm.is_some()
            && effects.run_timer(cx, Timer::Unregistered, &pod.uid) > REGISTER_WITHIN;
        let is_being_deleted = cx.is_being_deleted(pod);
        if overdue || self.is_asleep() || is_being_deleted || cx.is_stuck_on_old_agent(pod) {
            self.leave = Some(Leave::Replace);
        }
        if is_being_deleted {
            effects.memory.being_deleted.insert(pod.uid.clone());
        }
        effects
    }

    /// How many it counts for.
    pub fn workers(&self) -> usize {
        1 + self.left_out
    }

    /// The Node and the UID of the pod that Slurm last heard from.
    pub fn instance(&self) -> Option<(&'a str, &'a str)> {
        split_instance_id(&self.record?.instance_id)
    }

    pub fn was_registered(&self) -> bool {
        self.instance().zip(self.pod).is_some_and(|((_, uid), pod)| uid == pod.uid)
    }

    /// The controller's agent may make a record again, for a spec that has since been taken back,
    /// just as the pod comes. Registering then changes the instance type, and not the resources.
    pub fn has_record_of_another_size(&self) -> bool {
        let wanted = self.pod.and_then(|pod| pod.registration.as_ref());
        self.life == Life::Registered
            && self.record.zip(wanted).is_some_and(|(record, it)| !has_size_of(record, &it.conf))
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
        self.record.is_some_and(Node::is_busy)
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

    /// One that is lent does the work that Slurm has given it.
    pub fn is_in_service(&self) -> bool {
        match self.life {
            Life::Lent => self.hold.is_none() && self.leave.is_none_or(|it| it == Leave::Replace),
            Life::Registered => {
                self.record.is_some_and(|record| !record.is_closed() && !record.not_responding)
            }
            _ => false,
        }
    }

    /// The leaders of the heterogeneous jobs that lose a whole part, or their script, with it.
    pub fn heterogeneous_jobs(&self, cx: &Context) -> Vec<u32> {
        let all = cx.jobs().unwrap_or_default();
        let lost = self.jobs.iter().filter(|job| {
            job.state != "COMPLETING"
                && (job.nodes.len() == 1 || job.script_on.as_ref() == Some(&self.name))
                && all.iter().any(|other| other.name == job.name && other.id != job.id)
        });
        Vec::from_iter(BTreeSet::from_iter(lost.filter_map(|job| job.name.parse().ok())))
    }

    pub fn is_draining_for(&self, leave: Leave) -> bool {
        self.record.is_some_and(|record| record.drain && record.reason == leave.reason())
    }
}

/// Why a check has a worker out of service.
pub struct Sickness {
    pub check: String,
    pub words: String,
    /// Whether its jobs are to be requeued now.
    pub requeues: bool,
}

impl Sickness {
    /// The reason that Slurm shows.
    pub fn reason(&self) -> String {
        reason_prefix(&self.check) + &self.words
    }
}

/// Of a cause, in Slurm's comment or reason.
const MAX_CHARS: usize = 400;

pub fn one_line(cause: &str) -> String {
    let words =
        cause.chars().take(MAX_CHARS).map(|c| if c.is_control() || c == '"' { ' ' } else { c });
    REASON_PREFIX.chars().chain(words).collect()
}
