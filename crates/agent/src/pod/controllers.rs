//! Finding the controller that serves, from another pod.

use std::time::Instant;

use slurmyard_protocol::{Outside, Task, path, port};

use super::conf::{self, HOST};
use crate::http::{client, notifications, registration_limit};
use crate::os::disk;

#[derive(Clone)]
pub struct Controllers {
    own: Vec<String>,
    external: Option<Outside>,
}

pub struct Found {
    /// Every controller, that one first, as `--conf-server` takes them.
    pub servers: String,
    /// The revision of its configuration, if it has an agent to ask.
    pub active: Option<String>,
    /// The host of that agent.
    agent: Option<String>,
}

impl Found {
    /// When this pod may register.
    pub fn book_registration(&self) -> Instant {
        self.agent.as_deref().map_or_else(Instant::now, registration_limit::book)
    }
}

impl Controllers {
    pub fn new(task: &Task) -> Self {
        let own = [&task.controller].into_iter().chain(&task.backup).cloned().collect();
        Self { own, external: task.external.clone() }
    }

    pub fn is_external(&self) -> bool {
        self.external.is_some()
    }

    pub fn port(&self) -> u16 {
        self.external.as_ref().map_or(port::SLURMCTLD, |external| external.port)
    }

    /// slurm.conf names the active one first, and knows of a backup that came after this pod.
    pub fn hosts(&self) -> Vec<String> {
        if let Some(external) = &self.external {
            return external.hosts.clone();
        }
        let text = disk::text(path::SLURM_CONF);
        let lines = text.lines().filter(|line| conf::key(line) == HOST);
        let mut hosts = Vec::from_iter(
            lines.filter_map(|line| Some(line.split(['(', ')']).nth(1)?.to_owned())),
        );
        let others = Vec::from_iter(self.own.iter().filter(|host| !hosts.contains(host)).cloned());
        hosts.extend(others);
        hosts
    }

    pub fn find(&self) -> Option<Found> {
        let mut hosts = self.hosts();
        let (index, active) =
            hosts.iter().enumerate().find_map(|(index, host)| match &self.external {
                Some(external) => {
                    client::reach(host, external.port).is_ok().then_some((index, None))
                }
                None => client::of_agent(host)
                    .filter(|status| status.ready)
                    .map(|status| (index, status.active)),
            })?;
        hosts.rotate_left(index);
        let agent = hosts.first().filter(|_| !self.is_external()).cloned();
        let servers = hosts.iter().map(|host| format!("{host}:{}", self.port()));
        Some(Found { servers: Vec::from_iter(servers).join(","), active, agent })
    }

    pub fn notify(&self, worker: &str) {
        self.hosts()
            .iter()
            .filter(|_| !self.is_external())
            .for_each(|host| notifications::send(host, worker));
    }
}
