//! One health check that is in force.

use std::collections::BTreeSet;

use slurmyard_api::SlurmHealthCheck;
use slurmyard_protocol::checks::{Allocation, Check as Script};

use crate::context::{Context, source};
use crate::output::Reason;
use crate::sets::Sets;

pub struct Check<'a> {
    pub object: &'a SlurmHealthCheck,
    /// By Slurm name.
    pub sets: BTreeSet<String>,
    pub warnings: Vec<Reason>,
}

impl<'a> Check<'a> {
    pub fn new(cx: &Context, sets: &Sets, object: &'a SlurmHealthCheck) -> Self {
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

    pub fn for_agents(&self, cx: &Context<'a>) -> Result<Option<Script>, Reason> {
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
