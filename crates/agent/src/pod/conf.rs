//! A whole configuration, and what the agent needs to know of it. The operator writes one setting a
//! line.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use slurmyard_protocol::REVISION_HEADER;

use super::shared_root;
use crate::os::{disk, process};

/// A reconfigure hands the listening and authentication sockets on to the new process, so settings
/// that shape them take hold only at a restart.
const NEED_RESTART: [&str; 4] = ["authinfo", "communicationparameters", "tlsparameters", "tlstype"];

pub const HOST: &str = "slurmctldhost";

/// slurm.conf and its companions, by file name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conf(pub BTreeMap<String, String>);

impl Conf {
    pub fn from_files(files: BTreeMap<String, Vec<u8>>) -> Self {
        Self(
            files
                .into_iter()
                .map(|(name, bytes)| (name, String::from_utf8_lossy(&bytes).into_owned()))
                .collect(),
        )
    }

    pub fn read(dir: &Path) -> Option<Self> {
        Some(Self::from_files(disk::read_dir(dir).ok()?)).filter(|conf| !conf.main().is_empty())
    }

    /// The text of slurm.conf.
    pub fn main(&self) -> &str {
        self.0.get("slurm.conf").map_or("", String::as_str)
    }

    pub fn with_main(&self, text: String) -> Self {
        let mut conf = self.clone();
        conf.0.insert("slurm.conf".into(), text);
        conf
    }

    /// With these controllers in place of those that it names.
    pub fn with_hosts(&self, hosts: &[String]) -> Self {
        let mut new = Some(host_lines(hosts));
        let line = |line| if key(line) == HOST { new.take() } else { Some(format!("{line}\n")) };
        self.with_main(self.main().lines().filter_map(line).collect())
    }

    /// With this controller as the primary, which is also the one that clients try first.
    pub fn led_by(&self, own: &str) -> Self {
        let named = self
            .main()
            .lines()
            .filter(|line| key(line) == HOST)
            .filter_map(|line| line.split('=').nth(1));
        self.with_hosts(&Vec::from_iter(
            [own].into_iter().chain(named.filter(|host| *host != own)).map(str::to_owned),
        ))
    }

    pub fn revision(&self) -> &str {
        self.main()
            .lines()
            .next()
            .and_then(|line| line.strip_prefix(REVISION_HEADER))
            .unwrap_or_default()
    }

    pub fn has_topology(&self) -> bool {
        self.main().lines().any(|line| key(line) == "topologyplugin")
    }

    pub fn keeps_partition_states(&self) -> bool {
        let mut flags = self.main().lines().filter(|line| key(line) == "reconfigflags");
        flags.any(|line| line.to_ascii_lowercase().contains("keeppart"))
    }

    pub fn needs_restart_after(&self, old: &Self) -> bool {
        let relevant = |line: &&str| NEED_RESTART.contains(&key(line).as_str());
        !self.main().lines().filter(relevant).eq(old.main().lines().filter(relevant))
    }

    /// Puts these files in `dir`, and removes the others, except for scripts.
    ///
    /// A daemon runs its old scripts until it has been reconfigured, and a prolog that cannot be
    /// run costs its job. So no script is touched unless it has changed, and those that were
    /// dropped stay until [`Self::remove_other_files`].
    pub fn write(&self, dir: &Path) -> Result<()> {
        let is_script = |content: &[u8]| content.starts_with(b"#!");
        let write = || {
            disk::make_dir(dir, 0o755)?;
            let mut old = disk::read_dir(dir)?;
            for (name, text) in &self.0 {
                let (path, new) = (dir.join(name), text.as_bytes());
                match old.remove(name) {
                    Some(old) if is_script(new) && old == new => {}
                    _ if is_script(new) => disk::write_atomically(&path, new, 0o755)?,
                    _ => disk::write_atomically(&path, new, 0o644)?,
                }
            }
            old.retain(|_, content| !is_script(content));
            old.keys().try_for_each(|name| fs::remove_file(dir.join(name)))
        };
        write().with_context(|| format!("cannot write the configuration to {}", dir.display()))
    }

    /// For when the daemon has taken up this configuration.
    pub fn remove_other_files(&self, dir: &Path) {
        let present = disk::read_dir(dir).unwrap_or_default();
        for name in present.keys().filter(|name| !self.0.contains_key(*name)) {
            let _ = fs::remove_file(dir.join(name));
        }
    }
}

/// Whether this image's Slurm has the PMIx plugin. `srun` says so with the least of configurations.
pub fn has_pmix() -> bool {
    let conf = Path::new(slurmyard_protocol::path::RUN).join("plugins.conf");
    let list = || {
        disk::put(&conf, b"ClusterName=any\nSlurmctldHost=localhost\n", 0o644)?;
        let mut srun = process::command("srun")?;
        srun.arg("--mpi=list").env("SLURM_CONF", &conf).envs(shared_root::own_libraries());
        process::output(&mut srun, Duration::from_secs(10))
    };
    list().is_ok_and(|plugins| plugins.lines().any(|line| line.trim() == "pmix"))
}

/// The lines that name these controllers.
pub fn host_lines(hosts: &[String]) -> String {
    hosts.iter().map(|host| format!("SlurmctldHost={host}\n")).collect()
}

/// A line's key, in lower case.
pub fn key(line: &str) -> String {
    line.split('=').next().unwrap_or_default().to_ascii_lowercase()
}

#[cfg(test)]
pub mod tests {
    use std::os::unix::fs::MetadataExt;

    use super::*;

    pub fn conf(revision: &str, lines: &str) -> Conf {
        Conf::default().with_main(format!("{REVISION_HEADER}{revision}\n{lines}"))
    }

    #[test]
    fn only_socket_settings_need_a_restart() {
        let old = conf("a", "MaxArraySize=1\n");
        assert!(!conf("b", "MaxArraySize=2\n").needs_restart_after(&old));
        assert!(conf("b", "communicationParameters=EnableIPv6\n").needs_restart_after(&old));
    }

    #[test]
    fn the_active_controller_comes_first() {
        let pair = conf("a", "A=1\nSlurmctldHost=c-0(c)\nSlurmctldHost=c-1(c-backup)\nB=2\n");
        assert_eq!(pair.led_by("c-0(c)"), pair);
        let swapped = "A=1\nSlurmctldHost=c-1(c-backup)\nSlurmctldHost=c-0(c)\nB=2\n";
        assert_eq!(pair.led_by("c-1(c-backup)"), conf("a", swapped));
    }

    #[test]
    fn writing_removes_what_was_dropped() {
        let dir = tempfile::tempdir().unwrap();
        let mut first = conf("a", "");
        first.0.insert("gres.conf".into(), "AutoDetect=off\n".into());
        first.write(dir.path()).unwrap();
        conf("b", "").write(dir.path()).unwrap();
        assert_eq!(Conf::read(dir.path()), Some(conf("b", "")));
    }

    #[test]
    fn a_script_that_the_daemon_may_still_run_is_neither_removed_nor_written_again() {
        let dir = tempfile::tempdir().unwrap();
        let inode = || fs::metadata(dir.path().join("prolog")).unwrap().ino();
        let with_prolog = |revision, script: &str| {
            let mut conf = conf(revision, "");
            conf.0.insert("prolog".into(), script.into());
            conf.write(dir.path()).unwrap();
        };
        with_prolog("a", "#!/bin/true\n");
        let first = inode();
        with_prolog("b", "#!/bin/true\n");
        conf("c", "").write(dir.path()).unwrap();
        assert_eq!(inode(), first);

        with_prolog("d", "#!/bin/false\n");
        assert_eq!(Conf::read(dir.path()).unwrap().0["prolog"], "#!/bin/false\n");

        conf("e", "").write(dir.path()).unwrap();
        conf("e", "").remove_other_files(dir.path());
        assert_eq!(Conf::read(dir.path()), Some(conf("e", "")));
    }
}
