//! What a pod has beside its daemon. A fault in any of it but the keys is reported, and stops
//! nothing.

use anyhow::Result;
use slurmyard_protocol::{Role, Task, path};

use super::files::Files;
use super::keys::Keys;
use super::shared_root::{self, Linker};
use super::ssh::Sshd;
use super::users::Users;
use super::{setup, sssd};
use crate::log::log;
use crate::os::disk::Mount;
use crate::os::identity::Identity;
use crate::status::SharedStatus;

pub struct Surroundings {
    pub keys: Keys,
    mount: Mount,
    files: Files,
    users: Users,
    sshd: Option<Sshd>,
    linker: Option<Linker>,
}

impl Surroundings {
    pub fn new(task: &Task, shared: &SharedStatus) -> Result<Self> {
        setup::folders()?;
        let slurm = Identity::of_slurm(task);
        slurm.register()?;
        Ok(Self {
            keys: Keys::new(if task.role == Role::Login { slurm } else { Identity::current() }),
            mount: Mount::new(path::FILES_MOUNT),
            files: Files::default(),
            users: Users::new(&task.role, shared),
            sshd: Sshd::if_wanted(&task.role),
            linker: shared_root::is_mounted().then(Linker::default),
        })
    }

    pub fn tick(&mut self, shared: &SharedStatus) {
        if let Some(linker) = &mut self.linker {
            linker.tick(shared);
        }
        let secret = self.mount.changed();
        if let Some(secret) = &secret {
            let errors = self.files.apply(secret);
            errors.iter().for_each(|error| log!("{error}"));
            shared.update(|status| status.file_errors = errors);
        }
        self.users.tick(shared, secret.is_some());
        if let Some(sshd) = &mut self.sshd {
            sshd.tick(shared, secret.is_some());
        }
        sssd::post(shared);
    }
}
