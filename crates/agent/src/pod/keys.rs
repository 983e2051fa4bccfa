//! Gives the daemon its keys, and has it read them again when they change.

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::chown;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use slurmyard_protocol::{key, path};
use slurmyard_slurm::keys::fingerprint;

use super::setup;
use crate::log::log;
use crate::os::disk::{self, Mount};
use crate::os::identity::Identity;
use crate::status::SharedStatus;
use crate::supervision::supervisor::Supervisor;

/// The value of `SLURM_SACK_JWKS`.
pub const AUTH: &str = "/run/slurmyard/keys/slurm.jwks";
/// A daemon that is younger may not have its signal handlers and threads yet.
const GROWN: Duration = Duration::from_secs(2);
const ASK_AGAIN: Duration = Duration::from_secs(10);

pub struct Keys {
    mounts: [(&'static str, Mount); 2],
    owner: Identity,
    /// By file name.
    fingerprints: BTreeMap<String, String>,
    is_unread: bool,
    /// When the daemon was told to read them, and its threads then.
    asked: Option<(Instant, BTreeSet<String>)>,
}

impl Keys {
    pub fn new(owner: Identity) -> Self {
        let mounts = [
            (key::AUTH, Mount::new(path::AUTH_KEY_MOUNT)),
            (key::JWT, Mount::new(path::JWT_KEY_MOUNT)),
        ];
        Self { mounts, owner, fingerprints: BTreeMap::new(), is_unread: false, asked: None }
    }

    /// Copies keys that are new, with the owner and mode that Slurm insists on.
    pub fn copy(&mut self) -> Result<()> {
        for (name, mount) in &mut self.mounts {
            let Some(mut secret) = mount.changed() else { continue };
            let Some(content) = secret.remove(*name) else {
                // A daemon that runs keeps the key that it has.
                self.fingerprints
                    .get(*name)
                    .with_context(|| format!("the key Secret has no {name}"))?;
                continue;
            };
            if self.fingerprints.get(*name) == Some(&fingerprint(&content)) {
                continue;
            }
            setup::owned_dir(path::KEYS, 0o700, self.owner)?;
            let copy = Path::new(path::KEYS).join(*name);
            disk::write_atomically(&copy, &content, 0o600)
                .and_then(|()| chown(&copy, Some(self.owner.uid), None))
                .with_context(|| format!("cannot write {}", copy.display()))?;
            self.fingerprints.insert((*name).to_owned(), fingerprint(&content));
            (self.is_unread, self.asked) = (true, None);
        }
        Ok(())
    }

    /// Slurm's daemons read a key only when they execute themselves again, which ends every thread
    /// but the first.
    pub fn tick(&mut self, supervisor: &mut dyn Supervisor, shared: &SharedStatus) -> Result<()> {
        self.copy()?;
        if !self.is_unread {
            return Ok(());
        }
        let (uptime, threads) = (supervisor.daemon().uptime(), supervisor.daemon().threads());
        let is_new = |(_, old): &(Instant, BTreeSet<String>)| {
            !threads.is_empty() && threads.is_disjoint(old)
        };
        if uptime.is_none() || self.asked.as_ref().is_some_and(is_new) {
            (self.is_unread, self.asked) = (false, None);
            shared.update(|status| status.keys = self.fingerprints.clone());
        } else if uptime > Some(GROWN)
            && !threads.is_empty()
            && self.asked.as_ref().is_none_or(|(when, _)| when.elapsed() > ASK_AGAIN)
        {
            log!("a key has changed; having the daemon read it");
            self.asked = Some((Instant::now(), threads));
            supervisor.reload();
        }
        Ok(())
    }
}
