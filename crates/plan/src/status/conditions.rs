//! Turns reasons into the three conditions, and writes a status only when it has changed.

use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use serde_json::{Value, json};
use slurmyard_slurm::printable;

use super::verdict::Verdict;
use crate::input::{Kind, items};
use crate::output::{Event, Reason, StatusWrite};

/// Of a message.
const MAX_CHARS: usize = 2000;

/// A status that still lacks its conditions.
pub struct Draft<'a> {
    kind: Kind,
    metadata: &'a ObjectMeta,
    old: Value,
    status: Value,
    pub verdict: Verdict,
}

/// A number as a status holds it.
pub fn count(count: usize) -> i32 {
    i32::try_from(count).unwrap_or(i32::MAX)
}

impl<'a> Draft<'a> {
    pub fn new(
        kind: Kind,
        metadata: &'a ObjectMeta,
        old: Value,
        status: Value,
        verdict: Verdict,
    ) -> Self {
        Self { kind, metadata, old, status, verdict }
    }

    pub fn finish(self, now: Timestamp) -> Option<StatusWrite> {
        let (mut status, verdict) = (self.status, &self.verdict);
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
        let version = self.metadata.resource_version.clone().unwrap_or_default();
        (status != self.old).then_some(StatusWrite { key, version, status, events })
    }
}
