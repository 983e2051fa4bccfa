//! Replaces and removes login pods without cutting anybody off.
//!
//! A spare pod of the new template comes up first, beyond the wanted number. The old pod then takes
//! no new logins, and goes once its users have left, or at the timeout. No timeout ends an `srun`
//! or `salloc`. When the pod of that name is back, the spare goes in the same way.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_protocol::LEVEL;
use slurmyard_slurm::model::Job;

use super::{Report, refresh, revision, why_unread};
use crate::action::{Departure, Object, Plan};
use crate::checks::evidence::stamp;
use crate::context::Context;
use crate::observed::{FRESH, Pod, Trouble};
use crate::reason::Reason;
use crate::workers::Leave;

const DRAIN_TIMEOUT: SignedDuration = SignedDuration::from_hours(24);
/// Users or jobs named in a message.
const MAX_NAMED: usize = 10;

struct Login<'a> {
    pod: &'a Pod,
    index: usize,
    /// Why a pod like this one is not wanted, at any index.
    unfit: Option<Leave>,
    /// `None` if its agent does not say.
    users: Option<&'a [String]>,
}

fn replicas(workload: &Value) -> usize {
    workload["spec"]["replicas"].as_u64().unwrap_or_default() as usize
}

/// Raises the replicas of `wanted` to cover the spares and the pods that are in use. Returns
/// whether an outdated pod is left that nobody is on.
pub fn roll(cx: &Context, wanted: &mut Object, report: &mut Report, plan: &mut Plan) -> bool {
    let Some(existing) = cx.owned(&wanted.key) else { return false };
    // A pod that is made any sooner is of the old template.
    let template_is_live = cx.makes_current(existing, revision(wanted))
        && existing["status"]["observedGeneration"] == existing["metadata"]["generation"];
    let target = replicas(&wanted.body);
    let mut all = Vec::from_iter(
        cx.observed.pods_of(Component::Login).map(|pod| Login::new(cx, pod, wanted, existing)),
    );
    all.sort_by_key(|login| login.index);
    let taken = Vec::from_iter(all.iter().map(|login| login.index));
    // A StatefulSet would wait for the Node to come back.
    for lost in Vec::from_iter(all.extract_if(.., |login| cx.is_lost(login.pod, plan))) {
        plan.push(lost.pod.delete(true));
    }
    all.retain(|login| !login.pod.terminating);

    let is_stale = |it: &&Login| {
        it.index < target && it.unfit.is_some() && it.pod.running && !it.is_opaque(cx)
    };
    let mut stale = Vec::from_iter(all.iter().filter(is_stale));
    let sound =
        all.iter().filter(|it| it.index < target && it.unfit.is_none() && it.pod.ready).count();
    let spares = Vec::from_iter(
        all.iter().filter(|it| it.index >= target && it.unfit.is_none()).take(target - sound),
    );
    // With the wanted number short for another cause, a spare that has not started would be no
    // better off.
    let spares = Vec::from_iter(
        spares
            .into_iter()
            .enumerate()
            .filter(|(n, it)| it.pod.running || *n < stale.len())
            .map(|(_, it)| it),
    );
    let missing = if template_is_live { stale.len().saturating_sub(spares.len()) } else { 0 };
    let coming = (target..).filter(|index| !taken.contains(index)).take(missing);
    let mut keep = spares
        .iter()
        .map(|it| it.index)
        .chain(coming)
        .map(|index| index + 1)
        .fold(target, usize::max);

    // A spare that is open again is ready only a moment later.
    let ready =
        sound + spares.iter().filter(|it| it.pod.ready && it.pod.closes_at.is_none()).count();
    let has_no_room =
        spares.iter().any(|it| matches!(it.pod.trouble, Some(Trouble::Unschedulable(_))));
    let may_close = (ready + stale.len()).saturating_sub(target).min(if template_is_live {
        usize::MAX
    } else {
        0
    });
    stale.sort_by_key(|it| (it.pod.closes_at.is_none(), it.users != Some(&[])));
    let closes = |login: &Login| match stale.iter().position(|it| it.index == login.index) {
        Some(turn) => turn < may_close || (login.unfit == Some(Leave::NodeLeaving) && has_no_room),
        None => login.index >= target && spares.iter().all(|spare| spare.index != login.index),
    };

    let (mut is_replacing, mut unused) = (false, Vec::new());
    for login in &all {
        let (pod, is_surplus) = (login.pod, login.index >= target);
        let why = if is_surplus { closes(login).then_some(Leave::ScaleIn) } else { login.unfit };
        if let Some(why) = why {
            let (jobs, users) =
                (login.jobs(cx).unwrap_or_default(), login.users.unwrap_or_default().to_vec());
            is_replacing |=
                why == Leave::Update && jobs.is_empty() && users.is_empty() && !login.is_opaque(cx);
            report.departures.push(Departure {
                pod: pod.name.clone(),
                why,
                comes_back: !is_surplus,
                jobs,
                users,
            });
            plan.memory.wants_jobs = true;
        }
        let wait = match why {
            Some(_) if !pod.running => None,
            // Deleted any sooner, it would come back as it was.
            Some(_) if login.is_opaque(cx) && !template_is_live => {
                Some(Reason::Applying("the login pods"))
            }
            Some(_) if login.is_opaque(cx) => Some(Reason::LoginUnknown(pod.name.clone())),
            Some(_) if closes(login) => login.awaited(cx, plan),
            _ => Some(Reason::Starting("a new login pod".into()))
                .filter(|_| why.is_some() || is_surplus),
        };
        login.mark(cx, closes(login) && (wait.is_some() || pod.closes_at.is_some()), plan);
        match wait {
            Some(reason) => {
                keep = keep.max((login.index + 1).min(replicas(existing)));
                plan.hurry |= matches!(reason, Reason::Applying(_));
                report.progress.push(reason);
            }
            None if why.is_some() => unused.push(login),
            None => {}
        }
    }
    for login in unused {
        // The StatefulSet itself removes those beyond its replicas.
        if login.index < keep && login.unfit.is_some() && template_is_live {
            plan.push(login.pod.delete(false));
        }
        report.progress.push(Reason::Applying("the login pods"));
    }
    wanted.body["spec"]["replicas"] = json!(keep);
    is_replacing
}

impl<'a> Login<'a> {
    fn new(cx: &Context<'a>, pod: &'a Pod, wanted: &Object, existing: &Value) -> Self {
        let users = cx.agent(pod).and_then(|agent| agent.logged_in.as_deref());
        let lacks_agent = cx.is_stuck_on_old_agent(pod)
            && existing["spec"]["template"]["spec"]["initContainers"][0]["image"]
                != pod.agent_image;
        let node = pod.node.as_ref().and_then(|node| cx.observed.nodes.get(node));
        // One that nobody is on can simply be evicted.
        let is_held = pod.state_label == labels::IN_USE || pod.closes_at.is_some();
        let unfit = match () {
            () if !cx.is_current(pod, revision(wanted)) || lacks_agent => Some(Leave::Update),
            () if is_held && node.is_some_and(|it| it.is_leaving(&cx.observed.installation)) => {
                Some(Leave::NodeLeaving)
            }
            () => None,
        };
        let index =
            pod.name.rsplit('-').next().and_then(|index| index.parse().ok()).unwrap_or_default();
        Self { pod, index, unfit, users }
    }

    /// Whether people may be on it whom its agent will never name, with their homes on its own
    /// disk.
    fn is_opaque(&self, cx: &Context) -> bool {
        self.pod.agent_level < LEVEL && cx.uses_ssh()
    }

    fn jobs(&self, cx: &Context) -> Option<Vec<Job>> {
        let jobs = cx.slurm?.jobs.as_ref()?.iter();
        Some(jobs.filter(|job| job.attached_to.as_ref() == Some(&self.pod.name)).cloned().collect())
    }

    fn deadline(&self, cx: &Context) -> Timestamp {
        let latest =
            stamp(cx.now + cx.spec.login.drain_timeout.map_or(DRAIN_TIMEOUT, |timeout| timeout.0))
                .0;
        self.pod.closes_at.map_or(latest, |time| time.min(latest))
    }

    /// What keeps a pod that is closing.
    fn awaited(&self, cx: &Context, plan: &mut Plan) -> Option<Reason> {
        let (pod, until) = (self.pod.name.clone(), self.deadline(cx));
        let named = |all: Vec<String>| all[..all.len().min(MAX_NAMED)].join(", ");
        let in_use = |jobs: Vec<Job>| {
            let jobs = named(jobs.iter().map(|job| job.id.to_string()).collect());
            (!jobs.is_empty()).then(|| Reason::LoginInUse { pod: pod.clone(), jobs })
        };
        let is_overdue = self.pod.closes_at.is_some() && cx.now >= until;
        match self.users {
            _ if let Some(reason) = self.jobs(cx).and_then(in_use) => Some(reason),
            Some(users @ [_, ..]) if !is_overdue => {
                Some(Reason::LoggedIn { pod, users: named(users.to_vec()), until })
            }
            // The Service leads to it for as long as it is ready.
            users if cx.uses_ssh() && (self.pod.ready || users.is_none()) && !is_overdue => {
                Some(Reason::Applying("the login pods"))
            }
            _ => match cx
                .whole_queue(plan)
                .filter(|(_, listed)| cx.now.duration_since(*listed) <= FRESH)
            {
                Some(_) => None,
                None => Some(why_unread(cx)),
            },
        }
    }

    /// The label keeps evictions off, and the annotation new logins.
    fn mark(&self, cx: &Context, is_closing: bool, plan: &mut Plan) {
        let mut metadata = Value::Null;
        let state = self.users.map(|users| if users.is_empty() { "" } else { labels::IN_USE });
        if let Some(state) = state.filter(|state| *state != self.pod.state_label) {
            metadata["labels"] =
                json!({ labels::STATE: Some(state).filter(|state| !state.is_empty()) });
        }
        let closes_at = is_closing.then(|| self.deadline(cx));
        if closes_at != self.pod.closes_at {
            metadata["annotations"] = json!({
                labels::CLOSES_AT: closes_at, labels::REFRESHED: refresh::closing_mark(cx)
            });
        } else {
            refresh::closing(cx, self.pod, plan);
        }
        if !metadata.is_null() {
            plan.push(self.pod.patch(metadata));
        }
    }
}
