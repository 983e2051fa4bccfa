//! The cluster's health checks, sorted into those that are in force and those that cannot be.

use std::collections::BTreeMap;

use slurmyard_api::SlurmHealthCheck;
use slurmyard_api::names::Component;
use slurmyard_protocol::checks::Check as Script;
use slurmyard_protocol::hook;
use slurmyard_slurm::conf::Pairs;

use super::active::Check;
use crate::context::Context;
use crate::input::{Invalid, Parsed};
use crate::output::Reason;
use crate::sets::Sets;

#[derive(Default)]
pub struct Checks<'a> {
    pub active: Vec<Check<'a>>,
    /// Checks whose script cannot be had. Like those that cannot be read, they keep their drains
    /// and make no new ones.
    pub refused: Vec<(&'a SlurmHealthCheck, Reason)>,
    pub unreadable: Vec<&'a Invalid>,
    pub for_agents: Vec<Script>,
}

pub fn resolve<'a>(cx: &Context<'a>, sets: &Sets) -> Checks<'a> {
    let mut checks = Checks::default();
    for parsed in &cx.observed.checks {
        match parsed {
            Parsed::Invalid(invalid) => checks.unreadable.push(invalid),
            Parsed::Valid(object) => {
                let check = Check::new(cx, sets, object);
                match check.for_agents(cx) {
                    Ok(script) => {
                        checks.for_agents.extend(script);
                        checks.active.push(check);
                    }
                    Err(reason) => checks.refused.push((object, reason)),
                }
            }
        }
    }
    // Workers keep what they were last given of such a check, and with it what it found.
    let frozen = Vec::from_iter(checks.frozen());
    if !frozen.is_empty() {
        let stored = cx.stored_files(Component::Worker).unwrap_or_default().checks;
        checks
            .for_agents
            .extend(stored.into_iter().filter(|check| frozen.contains(&check.name.as_str())));
    }
    checks
}

impl<'a> Checks<'a> {
    /// The names of those that cannot be judged by.
    pub fn frozen(&self) -> impl Iterator<Item = &'a str> {
        let refused = self.refused.iter().map(|(object, _)| object.name());
        refused.chain(self.unreadable.iter().map(|invalid| invalid.key.name.as_str()))
    }

    /// Adds the prolog and the epilog, before the user's own. A cluster that `lends` workers needs
    /// both for their stand-ins.
    pub fn configure(&self, lends: bool, conf: &mut Pairs, files: &mut BTreeMap<String, String>) {
        let before = self.for_agents.iter().any(|check| check.before_job);
        let after = self.for_agents.iter().any(|check| check.after_job);
        for (is_wanted, setting, hook) in
            [(before, "Prolog", hook::BEFORE_JOB), (after, "Epilog", hook::AFTER_JOB)]
        {
            if is_wanted || lends {
                conf.repeat(setting, format!("slurmyard-{hook}"));
                files.insert(format!("slurmyard-{hook}"), hook::script(hook));
            }
        }
        // Otherwise a worker is checked only at the job's first step there, when the job is already
        // running.
        for flag in ["Alloc", "DeferBatch"].into_iter().filter(|_| before) {
            conf.include("PrologFlags", flag);
        }
    }
}
