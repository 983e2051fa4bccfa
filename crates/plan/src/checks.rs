//! The cluster's health checks, sorted into those that are in force and those that cannot be.

pub mod evidence;
pub mod report;

use std::collections::{BTreeMap, BTreeSet};

use slurmyard_api::SlurmHealthCheck;
use slurmyard_api::names::Component;
use slurmyard_protocol::checks::{Allocation, Check as Script};
use slurmyard_protocol::hook;
use slurmyard_slurm::conf::Pairs;

use crate::config::{files, source};
use crate::context::Context;
use crate::observed::{Invalid, Parsed};
use crate::reason::Reason;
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

pub struct Check<'a> {
    pub object: &'a SlurmHealthCheck,
    /// By Slurm name.
    pub sets: BTreeSet<String>,
    pub warnings: Vec<Reason>,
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
        let stored = files::stored(cx, Component::Worker).unwrap_or_default().checks;
        checks
            .for_agents
            .extend(stored.into_iter().filter(|check| frozen.contains(&check.name.as_str())));
    }
    checks
}

impl<'a> Check<'a> {
    fn new(cx: &Context, sets: &Sets, object: &'a SlurmHealthCheck) -> Self {
        let (named, mut warnings) = (&object.spec.node_sets, Vec::new());
        let mut covered = BTreeSet::from_iter(
            sets.active.keys().filter(|_| named.is_empty()).map(|it| it.to_string()),
        );
        for name in named {
            match sets.slurm_name_of(name) {
                Some(slurm_name) => _ = covered.insert(slurm_name.to_owned()),
                None => warnings.push(Reason::UncheckedNodeSet(name.clone())),
            }
        }
        let asked = object.spec.on_failure.node_condition.clone();
        let allowed = &cx.observed.installation.node_conditions;
        warnings
            .extend(asked.filter(|name| !allowed.contains(name)).map(Reason::ConditionNotAllowed));
        Self { object, sets: covered, warnings }
    }

    fn for_agents(&self, cx: &Context<'a>) -> Result<Option<Script>, Reason> {
        let (name, spec) = (self.object.name(), &self.object.spec);
        let Some(script) = &spec.script else { return Ok(None) };
        if cx.observed.has_external_controller() && (spec.when.before_job || spec.when.after_job) {
            let why =
                "beforeJob and afterJob need the cluster's own controller: write start or every";
            return Err(Reason::Invalid(why.into()));
        }
        Ok(Some(Script {
            name: name.to_owned(),
            uid: self.object.metadata.uid.clone().unwrap_or_default(),
            node_sets: self.sets.iter().cloned().collect(),
            script: source::script(cx, script, name, &format!("the script of the check {name}"))?,
            at_start: spec.when.start,
            before_job: spec.when.before_job,
            after_job: spec.when.after_job,
            every: spec.when.every.map(|every| every.0.as_secs().unsigned_abs()),
            while_busy: spec.when.while_busy,
            timeout: spec.timeout().as_secs().unsigned_abs(),
            job: spec.job.as_ref().map(|job| Allocation {
                workers: job.workers.unwrap_or(1).unsigned_abs() as usize,
                options: job.options.clone(),
            }),
        }))
    }
}

impl<'a> Checks<'a> {
    /// The names of those that cannot be judged by.
    pub fn frozen(&self) -> impl Iterator<Item = &'a str> {
        let refused = self.refused.iter().map(|(object, _)| object.name());
        refused.chain(self.unreadable.iter().map(|invalid| invalid.key.name.as_str()))
    }

    /// Adds the prolog and the epilog, before the user's own.
    pub fn configure(&self, conf: &mut Pairs, files: &mut BTreeMap<String, String>) {
        let before = self.for_agents.iter().any(|check| check.before_job);
        let after = self.for_agents.iter().any(|check| check.after_job);
        for (is_wanted, setting, hook) in
            [(before, "Prolog", hook::BEFORE_JOB), (after, "Epilog", hook::AFTER_JOB)]
        {
            if is_wanted {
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
