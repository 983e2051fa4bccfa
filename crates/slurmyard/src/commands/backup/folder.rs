//! Backups as files: their names, writing one whole or not at all, and deleting old ones.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use jiff::civil::DateTime;
use tempfile::NamedTempFile;

use super::encryption::{Encryption, Label};
use super::format::Manifest;
use crate::support::output;

const STAMP: &str = "%Y%m%dT%H%M%SZ";
const PLAIN: &str = ".tar.gz";
const ENCRYPTED: &str = ".tar.gz.age";
const PARTIAL: &str = ".slurmyard-partial-";
/// Nobody is still writing a file that has not changed for this long.
const ABANDONED: Duration = Duration::from_secs(24 * 3600);

/// A backup's name without its ending.
fn stem(cluster: &str, taken_at: Timestamp) -> String {
    format!("{cluster}-{}", taken_at.strftime(STAMP))
}

/// `None` if it does not end as a backup's name does.
pub fn without_ending(name: &str) -> Option<&str> {
    name.strip_suffix(ENCRYPTED).or(name.strip_suffix(PLAIN))
}

/// The cluster and the time in the name that a backup is given.
pub fn split_name(name: &str) -> Option<(&str, DateTime)> {
    let (cluster, stamp) = without_ending(name)?.rsplit_once('-')?;
    Some((cluster, DateTime::strptime(STAMP, stamp).ok()?))
}

/// A file of mode 0600 that gets its name only when it is whole.
pub struct Draft {
    pub file: NamedTempFile,
    folder: PathBuf,
    path: PathBuf,
}

impl Draft {
    pub fn new(place: &Path, manifest: &Manifest, encryption: &Encryption) -> Result<Self> {
        let ending = if matches!(encryption, Encryption::Off) { PLAIN } else { ENCRYPTED };
        let name = stem(&manifest.cluster, manifest.taken_at) + ending;
        let is_folder = place.is_dir() || place.to_string_lossy().ends_with('/');
        let path = if is_folder { place.join(name) } else { place.to_owned() };
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists: name a new file, or a folder",
            path.display()
        );
        let folder = Path::new(".").join(path.parent().unwrap_or(place));
        let file = tempfile::Builder::new().prefix(PARTIAL).tempfile_in(&folder);
        let file = file.with_context(|| {
            format!("cannot write {}: name a folder that you may write to", path.display())
        })?;
        Ok(Self { file, folder, path })
    }

    pub fn publish(self) -> Result<PathBuf> {
        let Self { file, folder, path } = self;
        file.as_file().sync_all().context("cannot write the backup")?;
        file.persist_noclobber(&path)
            .with_context(|| format!("cannot write {}", path.display()))?;
        // Some network file systems cannot sync a folder, and have no need to.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(path)
    }
}

/// Keeps `newest` and the backups before it, `count` in all. Those of an earlier SlurmCluster of
/// the name are not touched, or a cluster that was made again empty would push out the backups that
/// are needed.
///
/// If `newest` opens only with the cluster's key, the last unencrypted backup stays: it may be the
/// only one that would outlive the cluster.
pub fn prune(
    folder: &Path,
    newest: &Manifest,
    count: usize,
    needs_the_cluster: bool,
) -> Result<()> {
    let own = stem(&newest.cluster, newest.taken_at);
    let (mut older, mut abandoned) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.starts_with(PARTIAL) {
            let age =
                entry.metadata().ok().and_then(|metadata| metadata.modified().ok()?.elapsed().ok());
            abandoned.extend((age > Some(ABANDONED)).then_some(path));
        } else if let Some(name) = without_ending(&name).filter(|name| *name != own) {
            let label = File::open(&path).ok().and_then(|file| Label::read(&file));
            let ours = label.filter(|it| {
                it.cluster_uid == newest.cluster_uid && stem(&it.cluster, it.taken_at) == name
            });
            older.extend(ours.map(|label| (path, label.recipients.is_empty())));
        }
    }
    older.sort();
    let last_plain = older.iter().rposition(|(_, is_plain)| *is_plain && needs_the_cluster);
    let spared = last_plain.map(|index| older.remove(index));
    let surplus = older.iter().rev().skip(count.saturating_sub(1 + spared.iter().len()));
    for path in surplus.map(|(path, _)| path).chain(&abandoned) {
        fs::remove_file(path).with_context(|| format!("cannot delete {}", path.display()))?;
        output::note(format_args!("Deleted {}", path.display()));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::super::archive::Writer;
    use super::super::format::FORMAT;
    use super::super::keys::Identity;
    use super::*;

    fn encrypted() -> Encryption {
        Encryption::To(vec![Identity::generate().unwrap().recipient])
    }

    fn names(folder: &Path) -> Vec<std::ffi::OsString> {
        let mut names =
            Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name()));
        names.sort();
        names
    }

    fn save(place: &Path, uid: &str, day: u8, encryption: &Encryption) -> Manifest {
        let taken_at = format!("2026-12-{day:02}T03:00:00Z").parse().unwrap();
        let manifest = Manifest {
            format: FORMAT,
            cluster: "a-1".into(),
            cluster_uid: uid.into(),
            taken_at,
            ..Manifest::default()
        };
        let draft = Draft::new(place, &manifest, encryption).unwrap();
        Writer::new(&draft.file, encryption, &manifest, &[]).unwrap().finish().unwrap();
        draft.publish().unwrap();
        manifest
    }

    #[test]
    fn only_this_clusters_older_backups_are_deleted() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        save(folder, "earlier", 1, &encrypted());
        save(&folder.join("renamed.tar.gz"), "now", 2, &encrypted());
        save(folder, "now", 2, &Encryption::Off);
        let [.., newest] = [3, 4, 5].map(|day| save(folder, "now", day, &encrypted()));
        fs::write(folder.join("a-1-20200101T000000Z.tar.gz"), "somebody else's").unwrap();
        fs::write(folder.join(format!("{PARTIAL}busy")), "").unwrap();
        File::create(folder.join(format!("{PARTIAL}dead")))
            .unwrap()
            .set_modified(SystemTime::UNIX_EPOCH)
            .unwrap();

        prune(folder, &newest, 2, false).unwrap();
        let expected = [
            ".slurmyard-partial-busy",
            "a-1-20200101T000000Z.tar.gz",
            "a-1-20261201T030000Z.tar.gz.age",
            "a-1-20261204T030000Z.tar.gz.age",
            "a-1-20261205T030000Z.tar.gz.age",
            "renamed.tar.gz",
        ];
        assert_eq!(names(folder), expected);
    }

    #[test]
    fn backups_that_need_the_cluster_do_not_push_out_the_last_that_needs_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        for day in [1, 2] {
            save(folder, "now", day, &Encryption::Off);
        }
        let [.., newest] = [3, 4, 5].map(|day| save(folder, "now", day, &encrypted()));
        for count in [2, 1] {
            prune(folder, &newest, count, true).unwrap();
            assert_eq!(
                names(folder),
                ["a-1-20261202T030000Z.tar.gz", "a-1-20261205T030000Z.tar.gz.age"]
            );
        }
    }

    #[test]
    fn a_draft_that_is_dropped_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        drop(Draft::new(folder.path(), &Manifest::default(), &encrypted()).unwrap());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
