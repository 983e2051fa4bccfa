//! What failing objects say of themselves. Events outlive their causes, so those of a healthy
//! object are left out.

use std::collections::HashMap;
use std::fmt;

use super::item::Item;
use crate::object::Id;

#[derive(Clone, Copy)]
pub struct Symptom<'a> {
    /// For a pod, its workload.
    pub subject: Item<'a>,
    pub reason: &'a str,
    pub message: &'a str,
    /// False if its subject does not show whether it is still failing.
    pub is_current: bool,
}

impl fmt::Display for Symptom<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.reason == LOG { "logs" } else { "reports" };
        write!(f, "{} {verb}: {}", self.subject, self.message)
    }
}

#[derive(Default)]
pub struct Symptoms<'a> {
    pub(super) all: Vec<Symptom<'a>>,
    pub(super) by_subject: HashMap<Id, Vec<usize>>,
    /// By the name of the webhook that they quote.
    pub(super) by_webhook: HashMap<&'a str, Vec<usize>>,
    /// Live workloads that have not been able to make all their pods.
    pub stuck_workloads: Vec<Item<'a>>,
    /// Live objects that wait for a finalizer.
    pub being_deleted: Vec<Item<'a>>,
}

impl<'a> Symptoms<'a> {
    pub(super) fn add(&mut self, symptom: Symptom<'a>) {
        if !symptom.message.is_empty() {
            self.by_subject.entry(symptom.subject.id()).or_default().push(self.all.len());
            if let Some(name) = symptom
                .message
                .split_once("webhook \"")
                .and_then(|(_, rest)| rest.split('"').next())
            {
                self.by_webhook.entry(name).or_default().push(self.all.len());
            }
            self.all.push(symptom);
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Symptom<'a>> + Clone {
        self.all.iter()
    }

    pub fn of(&self, item: &Item) -> impl Iterator<Item = &Symptom<'a>> + Clone + use<'_, 'a> {
        self.by_subject.get(&item.id()).into_iter().flatten().map(|index| &self.all[*index])
    }

    pub fn naming_webhook(&self, name: &'a str) -> impl Iterator<Item = &Symptom<'a>> + Clone {
        self.by_webhook.get(name).into_iter().flatten().map(|index| &self.all[*index])
    }
}

/// The reason of a refusal that a dry run met.
pub const DRY_RUN: &str = "DryRun";
/// That of a line in a container's log.
pub const LOG: &str = "Log";

/// How long an event counts when its subject does not confirm it. A controller's retries come to
/// be over a quarter of an hour apart.
pub const RECENT: jiff::SignedDuration = jiff::SignedDuration::from_mins(20);
