//! One login pod, and who is on it.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::time::stamp;
use slurmyard_slurm::model::Job;

use crate::context::Context;
use crate::effects::Effects;
use crate::input::{FRESH, Pod, Workload};
use crate::manifests::workload::Wanted;
use crate::output::{Leave, Reason};
use crate::refresh;

const DRAIN_TIMEOUT: SignedDuration = SignedDuration::from_hours(24);
/// Users or jobs named in a message.
const MAX_NAMED: usize = 10;

pub struct Login<'a> {
    pub pod: &'a Pod,
    pub index: usize,
    /// Why a pod like this one is not wanted, at any index.
    pub unfit: Option<Leave>,
    /// `None` if its agent does not say.
    pub users: Option<&'a [String]>,
    /// Whether people may be on it whom its agent will never name, with their homes on its own
    /// disk. Only an administrator deletes it.
    pub is_opaque: bool,
}

impl<'a> Login<'a> {
    pub fn new(cx: &Context<'a>, pod: &'a Pod, wanted: &Wanted, existing: &Workload) -> Self {
        let lacks_agent = cx.is_stuck_on_old_agent(pod) && existing.agent_image != pod.agent_image;
        // One that nobody is on can simply be evicted.
        let is_held = pod.state_label == labels::IN_USE || pod.closes_at.is_some();
        let unfit = if pod.revision != wanted.revision || lacks_agent {
            Some(Leave::Update)
        } else {
            (is_held && pod.node.as_ref().is_some_and(|node| cx.is_leaving(node)))
                .then_some(Leave::NodeLeaving)
        };
        Self {
            pod,
            index: pod.name.rsplit('-').next().and_then(|it| it.parse().ok()).unwrap_or_default(),
            unfit,
            users: cx.agent(pod).and_then(|agent| agent.logged_in.as_deref()),
            is_opaque: !pod.can_close && cx.uses_ssh(),
        }
    }

    /// The `srun` and `salloc` jobs that hang on it.
    pub fn jobs(&self, cx: &Context) -> Vec<Job> {
        let jobs = cx.jobs().unwrap_or_default().iter();
        jobs.filter(|job| job.attached_to.as_ref() == Some(&self.pod.name)).cloned().collect()
    }

    fn deadline(&self, cx: &Context) -> Timestamp {
        let latest = stamp(cx.now + cx.spec.login.drain_timeout.map_or(DRAIN_TIMEOUT, |it| it.0)).0;
        self.pod.closes_at.map_or(latest, |time| time.min(latest))
    }

    /// What keeps a pod that is closing.
    pub fn awaited(&self, cx: &Context) -> (Option<Reason>, Effects) {
        let (pod, until, mut effects) =
            (self.pod.name.clone(), self.deadline(cx), Effects::default());
        let named = |all: &[String]| all[..all.len().min(MAX_NAMED)].join(", ");
        let jobs = Vec::from_iter(self.jobs(cx).iter().map(|job| job.id.to_string()));
        let is_overdue = self.pod.closes_at.is_some() && cx.now >= until;
        let wait = match self.users {
            _ if !jobs.is_empty() => Some(Reason::LoginInUse { pod, jobs: named(&jobs) }),
            Some(users @ [_, ..]) if !is_overdue => {
                Some(Reason::LoggedIn { pod, users: named(users), until })
            }
            // The Service leads to it for as long as it is ready.
            users if cx.uses_ssh() && (self.pod.ready || users.is_none()) && !is_overdue => {
                Some(Reason::LOGIN_PODS)
            }
            _ => {
                effects.need_queue();
                let is_fresh = cx
                    .whole_queue()
                    .is_some_and(|(_, listed)| cx.now.duration_since(listed) <= FRESH);
                (!is_fresh).then(|| cx.why_unread())
            }
        };
        (wait, effects)
    }

    /// The label keeps evictions off, and the annotation new logins.
    pub fn mark(&self, cx: &Context, is_closing: bool) -> Effects {
        let (mut metadata, mut effects) = (Value::Null, Effects::default());
        let state = self.users.map(|users| if users.is_empty() { "" } else { labels::IN_USE });
        if let Some(state) = state.filter(|state| *state != self.pod.state_label) {
            metadata["labels"] = json!({ labels::STATE: Some(state).filter(|it| !it.is_empty()) });
        }
        let closes_at = is_closing.then(|| self.deadline(cx));
        if closes_at == self.pod.closes_at {
            effects.add(refresh::closing(cx, self.pod));
        } else {
            let mark = refresh::closing_mark(cx);
            metadata["annotations"] =
                json!({ labels::CLOSES_AT: closes_at, labels::REFRESHED: mark });
        }
        effects.extend((!metadata.is_null()).then(|| self.pod.patch(metadata)));
        effects
    }
}
