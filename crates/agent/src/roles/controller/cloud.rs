//! Makes the records of elastic workers that have none, and those that the operator cannot simply
//! delete.
//!
//! They are dynamic, and not lines of slurm.conf, because Slurm refuses to delete a dynamic record
//! that has a job, and kills the jobs of a line that a configuration drops.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use slurmyard_protocol::{Cloud, Declaration, path};
use slurmyard_slurm::hostlist;

use super::replace;
use crate::log::log;
use crate::os::disk::{self, Mount};
use crate::pod::files;
use crate::slurm_cli::record::{Record, scontrol};
use crate::status::SharedStatus;

/// Until the operator has seen the records and taken them off the list.
const LOOK_AGAIN: Duration = Duration::from_secs(5);

pub struct Declarer {
    mount: Mount,
    wanted: Cloud,
    looked: Option<Instant>,
    /// Whether a replacement may have been cut short.
    may_have_stand_ins: bool,
}

/// Whether any record was made, in each way.
#[derive(Default)]
pub struct Made {
    pub declared: bool,
    pub replaced: bool,
}

impl Declarer {
    pub fn new() -> Self {
        Self {
            mount: Mount::new(path::FILES_MOUNT),
            wanted: Cloud::default(),
            looked: None,
            may_have_stand_ins: true,
        }
    }

    pub fn tick(&mut self, is_serving: bool, shared: &SharedStatus) -> Made {
        if let Some(index) = self.mount.changed().as_ref().and_then(files::index) {
            let cloud = index.cloud.unwrap_or_default();
            let written = disk::put(path::GRES_CONF, &cloud.gres, 0o644);
            shared.post_part("the list of elastic GPUs", written.err());
            (self.wanted, self.looked) = (cloud, None);
        }
        if !is_serving || self.looked.is_some_and(|looked| looked.elapsed() < LOOK_AGAIN) {
            return Made::default();
        }
        self.looked = Some(Instant::now());
        let mut made = Made::default();
        let mut outcomes = Vec::from_iter(
            self.wanted.missing.iter().map(|wanted| declare(wanted, &mut made.declared)),
        );
        outcomes.extend(
            self.wanted
                .replacements
                .iter()
                .map(|wanted| replace::replace(wanted, &mut made.replaced)),
        );
        outcomes.extend(self.may_have_stand_ins.then(replace::give_back));
        let problem = outcomes.into_iter().find_map(Result::err);
        self.may_have_stand_ins = problem.is_some();
        shared.post_part("making workers' records", problem);
        made
    }
}

fn declare(wanted: &Declaration, has_made: &mut bool) -> Result<()> {
    let records = Record::read_many("")?;
    let existing = BTreeSet::from_iter(records.iter().map(Record::name));
    let names = hostlist::expand(&wanted.workers)?;
    let workers = hostlist::compress(names.iter().filter(|name| !existing.contains(name.as_str())));
    if workers.is_empty() {
        return Ok(());
    }
    log!("declaring {workers}");
    let node_name = format!("NodeName={workers}");
    scontrol(&Vec::from_iter(
        ["create", &node_name, "State=CLOUD"].into_iter().chain(wanted.conf.split(' ')),
    ))?;
    *has_made = true;
    if let Some(reason) = &wanted.hold {
        scontrol(&["update", &node_name, "State=DRAIN", &format!("Reason={reason}")])?;
    }
    Ok(())
}
