//! The container's own cgroup: making room in it for jobs' cgroups on v2, and how much of its
//! memory is in use.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use crate::log::log;
use crate::os::process;

/// Where every process is moved, as a cgroup with children may hold none itself.
pub const DAEMONS: &str = "init.scope";

/// Returns the container's cgroup, if jobs can have theirs in it.
pub fn prepare() -> Option<PathBuf> {
    let own = own().filter(|own| fs::create_dir(own.join(DAEMONS)).is_ok())?;
    // A process that `kubectl exec` starts just then is in the way.
    if !process::wait_until(Duration::from_secs(5), || delegate(&own).is_ok()) {
        log!("cannot make cgroups in {}, so jobs may lack their limits", own.display());
        return None;
    }
    own.join(DAEMONS).join("memory.max").exists().then_some(own)
}

/// `None` on cgroup v1, where the file has a line for each hierarchy.
fn own() -> Option<PathBuf> {
    let cgroups = fs::read_to_string("/proc/self/cgroup").ok()?;
    let path = cgroups.strip_prefix("0::/")?.trim_end().trim_end_matches(DAEMONS);
    Some(Path::new("/sys/fs/cgroup").join(path))
}

/// Slurm makes jobs' cgroups beside that of PID 1. Left where the runtime put it, that is outside
/// the container, and so beyond its CPU set, its limits and its metrics.
fn delegate(own: &Path) -> io::Result<()> {
    for id in fs::read_to_string(own.join("cgroup.procs"))?.lines() {
        fs::write(own.join(DAEMONS).join("cgroup.procs"), id)?;
    }
    let controllers = fs::read_to_string(own.join("cgroup.controllers"))?;
    let enabled = Vec::from_iter(controllers.split_whitespace().map(|name| format!("+{name}")));
    fs::write(own.join("cgroup.subtree_control"), enabled.join(" "))
}

pub fn number(file: &Path) -> Option<u64> {
    fs::read_to_string(file).ok()?.trim().parse().ok()
}

/// The container's memory, in bytes.
pub struct Memory {
    pub limit: u64,
    current: PathBuf,
}

impl Memory {
    /// `None` if it has no limit.
    pub fn of_container() -> Option<Self> {
        let (folder, limit, current) = match own() {
            Some(own) => (own, "memory.max", "memory.current"),
            None => {
                ("/sys/fs/cgroup/memory".into(), "memory.limit_in_bytes", "memory.usage_in_bytes")
            }
        };
        Some(Self {
            limit: number(&folder.join(limit)).filter(|limit| *limit < 1 << 60)?,
            current: folder.join(current),
        })
    }

    /// Without what the kernel can take back.
    pub fn used(&self) -> u64 {
        let cache = fs::read_to_string(self.current.with_file_name("memory.stat"))
            .map_or(0, |stat| reclaimable(&stat));
        number(&self.current).unwrap_or(0).saturating_sub(cache)
    }
}

fn reclaimable(stat: &str) -> u64 {
    ["active_file", "inactive_file", "slab_reclaimable"].iter().map(|it| counter(stat, it)).sum()
}

/// One line's number in a file such as `memory.stat`.
pub fn counter(text: &str, name: &str) -> u64 {
    let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    value.and_then(|value| value.parse().ok()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn shared_memory_is_not_reclaimable() {
        let stat =
            "anon 900\nfile 130\nshmem 100\ninactive_file 20\nactive_file 10\nslab_reclaimable 3\n";
        assert_eq!(super::reclaimable(stat), 33);
    }
}
