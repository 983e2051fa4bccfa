//! Gives Slurm's own user an entry in /etc/passwd and /etc/group.

use std::path::Path;

use anyhow::{Context, Result};
use nix::unistd::{getegid, geteuid};
use slurmyard_protocol::{SLURM_USER, Task};

use super::disk;

/// What a container that is not root starts from, as it cannot edit the image's files.
pub const BASE_PASSWD: &str =
    "root:x:0:0:root:/root:/bin/bash\nnobody:x:65534:65534:nobody:/nonexistent:/usr/sbin/nologin\n";
pub const BASE_GROUP: &str = "root:x:0:\nnogroup:x:65534:\n";

#[derive(Clone, Copy, Debug)]
pub struct Identity {
    pub uid: u32,
    pub gid: u32,
}

impl Identity {
    pub fn current() -> Self {
        Self { uid: geteuid().as_raw(), gid: getegid().as_raw() }
    }

    pub fn is_root() -> bool {
        geteuid().is_root()
    }

    pub fn of_slurm(task: &Task) -> Self {
        if Self::is_root() { Self { uid: task.uid, gid: task.gid } } else { Self::current() }
    }

    /// Makes the name `slurm` mean this identity, whatever the image had under it.
    pub fn register(self) -> Result<()> {
        self.register_in(Path::new("/etc"))
    }

    pub fn register_in(self, etc: &Path) -> Result<()> {
        let Self { uid, gid } = self;
        let entries = [
            ("passwd", format!("{SLURM_USER}:x:{uid}:{gid}:Slurm:/tmp:/bin/bash")),
            ("group", format!("{SLURM_USER}:x:{gid}:")),
        ];
        for (name, entry) in entries {
            disk::edit(&etc.join(name), |old| with_entry(old, &entry))
                .with_context(|| format!("cannot add the user {SLURM_USER} to /etc/{name}"))?;
        }
        Ok(())
    }
}

fn with_entry(file: &str, entry: &str) -> String {
    if file.lines().find(|line| line.split(':').next() == Some(SLURM_USER)) == Some(entry) {
        return file.to_owned();
    }
    let others = file.lines().filter(|line| line.split(':').next() != Some(SLURM_USER));
    others.chain([entry]).flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn replaces_the_images_entry_and_keeps_the_rest() {
        let image = "root:x:0:0::/:\nslurm:x:401:401::/:\nslurmrestd:x:402:402::/:";
        let expected = "root:x:0:0::/:\nslurmrestd:x:402:402::/:\nslurm:x:7:0::/:\n";
        assert_eq!(super::with_entry(image, "slurm:x:7:0::/:"), expected);
    }
}
