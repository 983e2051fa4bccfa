//! Turns reasons into the three conditions, and writes a status only when it has changed.

use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{Condition, ObjectMeta};
use serde_json::{Value, json};
use slurmyard_slurm::printable;

use crate::action::{Event, Plan, StatusWrite};
use crate::observed::{Kind, items};
use crate::reason::Reason;

/// Reasons in one message, and its length: an event holds 1,024 bytes, and people read less.
const MAX_REASONS: usize = 3;
const MAX_CHARS: usize = 2000;

#[derive(Default)]
pub struct Verdict {
    /// Why it is not Ready.
    pub blockers: Vec<Reason>,
    pub progress: Vec<Reason>,
    pub faults: Vec<Reason>,
}

impl Verdict {
    pub fn blocked(reason: &Reason) -> Self {
        Self { blockers: vec![reason.clone()], ..Self::default() }
    }

    /// Adds reasons that leave it Ready.
    pub fn add<'a>(&mut self, reasons: impl IntoIterator<Item = &'a Reason>) {
        for reason in reasons {
            let list = if reason.is_fault() { &mut self.faults } else { &mut self.progress };
            if list.len() < MAX_REASONS && !list.contains(reason) {
                list.push(reason.clone());
            }
        }
    }

    pub fn blocker(&self) -> Option<&Reason> {
        foremost(&self.blockers)
    }
}

/// A fault explains more than something that is merely starting.
pub fn foremost(reasons: &[Reason]) -> Option<&Reason> {
    reasons.iter().find(|reason| reason.is_fault()).or(reasons.first())
}

/// Whether an object has been Ready with the spec that it has now.
pub fn was_ready(conditions: &[Condition], metadata: &ObjectMeta) -> bool {
    let is_current = |condition: &&Condition| {
        condition.observed_generation == Some(metadata.generation.unwrap_or_default())
    };
    conditions
        .iter()
        .filter(is_current)
        .any(|condition| condition.type_ == "Ready" && condition.status == "True")
}

/// A custom resource whose status is to be written.
pub struct Target<'a> {
    kind: Kind,
    metadata: &'a ObjectMeta,
    old: Value,
}

impl<'a> Target<'a> {
    pub fn new(kind: Kind, metadata: &'a ObjectMeta, old: Value) -> Self {
        Self { kind, metadata, old }
    }

    pub fn write(self, mut status: Value, verdict: &Verdict, now: Timestamp, plan: &mut Plan) {
        let key = self.kind.named(self.metadata.name.clone().unwrap_or_default());
        let uid = self.metadata.uid.clone().unwrap_or_default();
        let blocker = Vec::from_iter(verdict.blocker().cloned());
        let coming_up = Vec::from_iter(blocker.iter().filter(|reason| !reason.is_fault()).cloned());
        // What a fault keeps from arriving is not on its way.
        let is_stuck = |reason: &&Reason| {
            blocker.iter().any(Reason::is_fault)
                && matches!(reason, Reason::Applying(_) | Reason::ConfigPending(_))
        };
        let under_way =
            Vec::from_iter(verdict.progress.iter().filter(|reason| !is_stuck(reason)).cloned());
        let progress = if under_way.is_empty() { &coming_up } else { &under_way };
        let mut faults = verdict.faults.clone();
        faults.splice(
            0..0,
            blocker.iter().filter(|it| it.is_fault() && !verdict.faults.contains(it)).cloned(),
        );
        let is_paused = progress.first() == Some(&Reason::Paused);

        let ready = match self.kind {
            Kind::SlurmUser => "the user can log in and run jobs",
            Kind::SlurmAccount => "Slurm has the account as written",
            Kind::SlurmHealthCheck => "the check is in force",
            _ => "the configuration is accepted and jobs can run",
        };

        let (mut conditions, mut events) = (Vec::new(), Vec::new());
        for (kind, holds, reasons, (calm_code, calm_message)) in [
            ("Ready", blocker.is_empty(), &blocker, ("Ready", ready)),
            (
                "Progressing",
                !progress.is_empty() && !is_paused,
                progress,
                ("Settled", "nothing is under way"),
            ),
            ("Degraded", !faults.is_empty(), &faults, ("Healthy", "nothing needs attention")),
        ] {
            let code = reasons.first().map_or(calm_code, Reason::code);
            let message = match reasons.as_slice() {
                [] => calm_message.to_owned(),
                _ => Vec::from_iter(reasons.iter().map(|reason| printable(&reason.to_string())))
                    .join("; ")
                    .chars()
                    .take(MAX_CHARS)
                    .collect(),
            };
            let state = if holds { "True" } else { "False" };
            let old = items(&self.old["conditions"])
                .iter()
                .find(|old| old["type"] == kind)
                .unwrap_or(&Value::Null);
            let since = if old["status"] == state {
                old["lastTransitionTime"].clone()
            } else {
                json!(format!("{now:.0}"))
            };
            if old["reason"] != code
                && (kind == "Ready" || holds)
                && !["Starting", "ClusterNotReady"].contains(&code)
            {
                let warning = reasons.first().is_some_and(Reason::is_fault);
                events.push(Event {
                    about: key.clone(),
                    uid: uid.clone(),
                    warning,
                    reason: code,
                    message: message.clone(),
                });
            }
            conditions.push(json!({
                "type": kind,
                "status": state,
                "reason": code,
                "message": message,
                "observedGeneration": self.metadata.generation.unwrap_or_default(),
                "lastTransitionTime": since,
            }));
        }
        events.dedup();
        status["conditions"] = json!(conditions);
        status["observedGeneration"] = json!(self.metadata.generation.unwrap_or_default());
        if status != self.old {
            plan.statuses.push(StatusWrite { key, uid, status, events });
        }
    }
}
