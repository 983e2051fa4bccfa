//! Lets a new configuration in only when it does no harm, and takes it back if slurmctld dies on
//! it.

use std::path::Path;
use std::time::{Duration, Instant};

use slurmyard_protocol::{Rejection, path};

use super::history::History;
use super::vet;
use crate::log::log;
use crate::os::disk::Mount;
use crate::os::process;
use crate::pod::conf::Conf;
use crate::status::SharedStatus;
use crate::supervision::daemon::{Exit, SETTLED};

/// A failure of slurmctld this soon after a change is blamed on the change.
const PROBATION: Duration = Duration::from_secs(600);
/// A verdict can depend on the queue or on `files`, so a refused candidate is tried again.
const VET_AGAIN: Duration = Duration::from_secs(20);

pub struct ConfigChange {
    mount: Mount,
    history: History,
    candidate: Option<Conf>,
    /// The candidate's last failed vetting.
    refused: Option<(String, Instant)>,
    /// When the configuration in use was changed, if that was in this container's life.
    changed: Option<Instant>,
}

pub struct Change {
    pub old: Option<Conf>,
    pub new: Conf,
}

impl ConfigChange {
    pub fn new() -> Self {
        let (mount, history) = (Mount::new(path::CANDIDATE), History::open(Path::new(path::STATE)));
        Self { mount, history, candidate: None, refused: None, changed: None }
    }

    /// The configuration that slurmctld is to run.
    pub fn current(&self) -> Option<&Conf> {
        self.history.current()
    }

    /// Reads the history again, for when another controller may have added to it.
    pub fn reopen(&mut self) {
        self.history = History::open(Path::new(path::STATE));
    }

    pub fn end_probation(&mut self) {
        self.changed = None;
    }

    /// Takes the candidate that the kubelet has brought, if it is a new one.
    pub fn receive(&mut self, shared: &SharedStatus) {
        if let Some(files) = self.mount.changed() {
            let candidate = Conf::from_files(files);
            shared.update(|status| status.candidate = Some(candidate.revision().to_owned()));
            (self.candidate, self.refused) = (Some(candidate), None);
        }
    }

    /// Vets the candidate unless its verdict stands, and makes it the current configuration if it
    /// passes.
    pub fn admit(&mut self, slurmctld: &Path, is_serving: bool) -> Option<Change> {
        let candidate = self.candidate.as_ref()?;
        let is_settled =
            self.current().is_some_and(|current| current.revision() == candidate.revision())
                || self.history.complaint_about(candidate.revision()).is_some()
                || self.refused.as_ref().is_some_and(|(_, when)| when.elapsed() < VET_AGAIN);
        if is_settled {
            return None;
        }
        let (old, named) = (self.current().cloned(), is_serving.then(partitions_of_jobs).flatten());
        if let Err(complaint) = vet::vet(slurmctld, candidate, named.as_deref())
            .and_then(|()| self.history.accept(candidate))
        {
            log!("configuration {} is refused: {complaint:#}", candidate.revision());
            self.refused = Some((format!("{complaint:#}"), Instant::now()));
            return None;
        }
        log!("applying configuration {}", candidate.revision());
        (self.refused, self.changed) = (None, Some(Instant::now()));
        Some(Change { old, new: candidate.clone() })
    }

    /// Goes back to the configuration before if the current one is to blame for this end, and says
    /// whether it has.
    pub fn goes_back_after(&mut self, exit: Exit) -> bool {
        let at_once = exit.lifetime < SETTLED;
        let on_probation = self.changed.is_some_and(|changed| changed.elapsed() < PROBATION);
        let goes_back = exit.own_fault
            && (at_once || on_probation)
            && self.history.blame_current(exit.complaint, at_once);
        if goes_back {
            log!("going back to the configuration before");
            self.end_probation();
        }
        goes_back
    }

    pub fn rejection(&self) -> Option<Rejection> {
        let revision = self.candidate.as_ref()?.revision();
        let refused = self.refused.as_ref().map(|(complaint, _)| complaint.as_str());
        let complaint = self.history.complaint_about(revision).or(refused)?;
        Some(Rejection { revision: revision.to_owned(), complaint: complaint.to_owned() })
    }
}

fn partitions_of_jobs() -> Option<String> {
    let args = ["--all", "--noheader", "--states=all", "--format=%P"];
    process::run("squeue", &args, Duration::from_secs(10)).ok()
}
