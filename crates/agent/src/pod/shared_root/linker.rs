//! Keeps the dynamic linker's cache to this pod, with its own GPU driver first and the shared
//! libraries after.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use slurmyard_protocol::path;

use super::slurm;
use super::volume::lock;
use crate::os::{disk, process};
use crate::status::SharedStatus;

const SHARED: &str = "/etc/ld.so.cache";
const CACHE: &str = "/run/slurmyard/linker/ld.so.cache";
const CONFIG: &str = "/run/slurmyard/linker/ld.so.conf";
/// Links to the libraries that the container runtime has mounted, as it does a GPU's driver.
const DRIVERS: &str = "/run/slurmyard/linker/drivers";
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Linker {
    /// Tells the link that the cache was built for from the next.
    built_for: Option<(u64, i64, i64)>,
}

impl Linker {
    /// A run of ldconfig in any pod puts a file where the link was. The first agent to see that
    /// makes the link again, and a new link tells every other to look for new libraries.
    pub fn tick(&mut self, shared: &SharedStatus) {
        if self.built_for.is_none() || self.built_for != link() {
            let outcome = self.rebuild();
            shared.post_part("the linker's cache", outcome.err());
        }
    }

    fn rebuild(&mut self) -> Result<()> {
        if !Path::new(CACHE).exists() {
            gather_drivers()?;
            let config = format!("{DRIVERS}\ninclude /etc/ld.so.conf\n{}\n", slurm::LIBRARIES);
            disk::put(CONFIG, config, 0o644)?;
            build()?;
        }
        if link().is_none() {
            let _lock = lock(&Path::new(path::SHARED_ROOT).join("lock"))?;
            if link().is_none() {
                disk::link(Path::new(SHARED), Path::new(CACHE))?;
            }
        }
        self.built_for = link();
        build()
    }
}

fn link() -> Option<(u64, i64, i64)> {
    let link = fs::symlink_metadata(SHARED).ok().filter(fs::Metadata::is_symlink)?;
    Some((link.ino(), link.mtime(), link.mtime_nsec()))
}

/// Writes nothing but the pod's own cache.
fn build() -> Result<()> {
    process::run("ldconfig", &["-X", "--ignore-aux-cache", "-f", CONFIG, "-C", CACHE], PATIENCE)
        .map(drop)
}

fn gather_drivers() -> Result<()> {
    disk::make_dir(DRIVERS, 0o755)?;
    for library in mounted_libraries(&fs::read_to_string("/proc/self/mountinfo")?) {
        disk::link(&Path::new(DRIVERS).join(library.file_name().unwrap_or_default()), library)?;
    }
    process::run("ldconfig", &["-n", DRIVERS], PATIENCE).map(drop)
}

fn mounted_libraries(mountinfo: &str) -> impl Iterator<Item = &Path> {
    let points = mountinfo.lines().filter_map(|line| line.split(' ').nth(4));
    // A driver's 32-bit libraries have the same names.
    let native = points.filter(|point| {
        point.starts_with("/usr/") && !point.contains("i386") && !point.contains("lib32")
    });
    native.map(Path::new).filter(|point| {
        point
            .file_name()
            .and_then(|name| name.to_str())
            .is_some_and(|name| name.starts_with("lib") && name.contains(".so"))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_a_drivers_libraries_among_the_mounts() {
        let points = [
            "/usr",
            "/usr/bin/nvidia-smi",
            "/usr/lib/i386-linux-gnu/libcuda.so.5",
            "/usr/lib64/libcuda.so.5",
            "/home/libx.so",
        ];
        let mountinfo: String =
            points.iter().map(|point| format!("1 2 0:3 / {point} ro - ext4 /dev/a rw\n")).collect();
        assert_eq!(
            Vec::from_iter(super::mounted_libraries(&mountinfo)),
            ["/usr/lib64/libcuda.so.5"]
        );
    }
}
