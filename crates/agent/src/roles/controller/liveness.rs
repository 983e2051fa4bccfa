//! Whether this pod's slurmctld answers, asked within the pod so that no fault of the network is
//! taken for its own.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::os::{disk, process};
use crate::pod::conf::Conf;

const CONF: &str = "/run/slurmyard/ping.conf";
const EVERY: Duration = Duration::from_secs(5);

/// Runs one of Slurm's commands against this pod's slurmctld, even if its Service has dropped it.
pub fn ask(program: &str, args: &[&str], limit: Duration) -> Result<String> {
    process::output(process::command(program)?.args(args).env("SLURM_CONF", CONF), limit)
}

pub struct Liveness {
    /// How long slurmctld may be silent before it counts as frozen.
    limit: Duration,
    heard: Instant,
    silent_since: Option<Instant>,
}

impl Liveness {
    pub fn new(limit: Duration) -> Self {
        Self { limit, heard: Instant::now(), silent_since: None }
    }

    /// By the pod's own name, as slurmctld may be told not to listen on loopback.
    pub fn configure(conf: &Conf, name: &str) -> Result<()> {
        let conf = conf.with_hosts(&[name.to_owned()]);
        Ok(disk::put(CONF, conf.main(), 0o644)?)
    }

    pub fn answers(&mut self, within: Duration) -> bool {
        let answers = Path::new("/run/slurmctld/sack.socket").exists()
            && ask("scontrol", &["ping"], within).is_ok();
        if answers {
            (self.heard, self.silent_since) = (Instant::now(), None);
        }
        answers
    }

    /// For a slurmctld that has answered before.
    pub fn is_frozen(&mut self) -> bool {
        let asked = Instant::now();
        self.heard.elapsed() > EVERY
            && !self.answers(EVERY)
            && self.silent_since.get_or_insert(asked).elapsed() >= self.limit
    }
}
