//! The last few configurations that passed vetting, kept on the state volume to go back to.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::log::log;
use crate::os::disk;
use crate::pod::conf::{self, Conf};

const KEEP: usize = 5;

pub struct History {
    file: PathBuf,
    /// Oldest first. Those that slurmctld died on come last.
    entries: Vec<Entry>,
    /// The newest entry that is not blamed, made safe for the partitions of those that are.
    current: Option<Conf>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    files: Conf,
    /// How slurmctld died on it.
    complaint: Option<String>,
}

impl History {
    pub fn open(dir: &Path) -> Self {
        let file = dir.join("configurations.json");
        // With no history the candidate is vetted afresh, so a damaged file costs only the way
        // back.
        let entries = std::fs::read(&file).ok().and_then(|json| serde_json::from_slice(&json).ok());
        let mut history = Self { file, entries: Vec::new(), current: None };
        history.set(entries.unwrap_or_default());
        history
    }

    pub fn current(&self) -> Option<&Conf> {
        self.current.as_ref()
    }

    pub fn complaint_about(&self, revision: &str) -> Option<&str> {
        self.entries.iter().find(|entry| entry.files.revision() == revision)?.complaint.as_deref()
    }

    pub fn accept(&mut self, conf: &Conf) -> Result<()> {
        let mut entries = self.entries.clone();
        entries
            .retain(|entry| entry.complaint.is_none() && entry.files.revision() != conf.revision());
        entries.drain(..entries.len().saturating_sub(KEEP - 1));
        entries.push(Entry { files: conf.clone(), complaint: None });
        self.save(&entries)?;
        self.set(entries);
        Ok(())
    }

    /// Records that slurmctld died on the current configuration, and says whether there is an older
    /// one. If there is none, and it died `at_once`, then no configuration was the cause and all
    /// are cleared.
    pub fn blame_current(&mut self, complaint: String, at_once: bool) -> bool {
        let mut entries = self.entries.clone();
        let current =
            entries.iter().rposition(|entry| entry.complaint.is_none()).filter(|index| *index > 0);
        match current {
            Some(index) => entries[index].complaint = Some(complaint),
            None if at_once => entries.iter_mut().for_each(|entry| entry.complaint = None),
            None => return false,
        }
        if let Err(error) = self.save(&entries) {
            log!("{error:#}");
        }
        self.set(entries);
        current.is_some()
    }

    fn save(&self, entries: &[Entry]) -> Result<()> {
        disk::write_atomically(&self.file, serde_json::to_vec(entries)?, 0o600)
            .with_context(|| format!("cannot write {}", self.file.display()))
    }

    fn set(&mut self, entries: Vec<Entry>) {
        let good = entries.iter().rposition(|entry| entry.complaint.is_none());
        self.current = good.map(|good| {
            let blamed = entries[good + 1..].iter().rev();
            blamed.fold(entries[good].files.clone(), |conf, entry| {
                with_partitions_of(&conf, &entry.files)
            })
        });
        self.entries = entries;
    }
}

/// Adds, closed, the partitions that only `newer` has. Jobs may have started in them, and Slurm
/// kills a job whose partition is gone.
fn with_partitions_of(conf: &Conf, newer: &Conf) -> Conf {
    let mut text = conf.main().to_owned();
    for line in newer.main().lines() {
        let mut words = line.split(' ');
        let Some(name) = words
            .next()
            .filter(|name| !text.lines().any(|old| old.split(' ').next() == Some(name)))
        else {
            continue;
        };
        match conf::key(line).as_str() {
            "nodeset" => text += &format!("{line}\n"),
            "partitionname" => {
                let nodes = words.find(|word| word.starts_with("Nodes=")).unwrap_or_default();
                text += &format!("{name} {nodes} State=DRAIN\n");
            }
            _ => {}
        }
    }
    conf.with_main(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pod::conf::tests::conf;

    #[test]
    fn going_back_outlives_a_restart_and_keeps_new_partitions() {
        let dir = tempfile::tempdir().unwrap();
        let mut history = History::open(dir.path());
        history.accept(&conf("a", "PartitionName=old Nodes=x\n")).unwrap();
        let lines =
            "NodeSet=y Feature=y\nPartitionName=old Nodes=y\nPartitionName=new Nodes=y MaxTime=1\n";
        history.accept(&conf("b", lines)).unwrap();
        assert!(history.blame_current("it died".into(), true));

        let history = History::open(dir.path());
        let expected = "PartitionName=old Nodes=x\nNodeSet=y Feature=y\n\
            PartitionName=new Nodes=y State=DRAIN\n";
        assert_eq!(history.current(), Some(&conf("a", expected)));
        assert_eq!(history.complaint_about("b"), Some("it died"));
    }

    #[test]
    fn when_every_configuration_fails_none_is_blamed() {
        let dir = tempfile::tempdir().unwrap();
        let mut history = History::open(dir.path());
        history.accept(&conf("a", "")).unwrap();
        history.accept(&conf("b", "")).unwrap();
        assert!(history.blame_current("disk full".into(), true));
        assert!(!history.blame_current("disk full".into(), true));
        assert_eq!(history.current().map(Conf::revision), Some("b"));
        assert_eq!(history.complaint_about("b"), None);
    }
}
