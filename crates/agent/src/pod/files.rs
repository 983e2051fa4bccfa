//! Keeps the cluster's `files` in place, and takes away those that were dropped.

use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::{fs, io};

use slurmyard_protocol::{FileEntry, FileIndex, key};

use super::shared_root::{self, links};
use crate::os::disk::put;

#[derive(Default)]
pub struct Files {
    /// Each path that was written, with the content and mode of the image's own file if it had one.
    written: BTreeMap<PathBuf, Option<(Vec<u8>, u32)>>,
}

pub fn index(secret: &BTreeMap<String, Vec<u8>>) -> Option<FileIndex> {
    serde_json::from_slice(secret.get(key::FILE_INDEX)?).ok()
}

impl Files {
    /// Makes the pod match the content of the files Secret, and returns what went wrong.
    pub fn apply(&mut self, secret: &BTreeMap<String, Vec<u8>>) -> Vec<String> {
        let Some(index) = index(secret) else {
            return vec![format!("the files Secret has no valid {}", key::FILE_INDEX)];
        };
        let mut errors = Vec::new();
        self.written.retain(|path, original| {
            if index.files.iter().any(|entry| links::local(&entry.path) == *path) {
                return true;
            }
            let undone = match original {
                Some((content, mode)) => put(path, content, *mode),
                None => fs::remove_file(path),
            };
            let failure = undone.err().filter(|error| error.kind() != io::ErrorKind::NotFound);
            errors.extend(
                failure.iter().map(|error| format!("cannot remove {}: {error}", path.display())),
            );
            failure.is_some()
        });

        for (n, entry) in index.files.iter().enumerate() {
            if let Err(error) =
                self.write(entry, secret.get(&n.to_string()).map_or(&[], Vec::as_slice))
            {
                errors.push(format!("cannot write {}: {error}", entry.path));
            }
        }
        if shared_root::is_mounted() {
            let paths = index.files.iter().map(|entry| &entry.path).chain(&index.elsewhere);
            errors.extend(
                links::keep_local(paths.map(String::as_str))
                    .err()
                    .map(|error| format!("{error:#}")),
            );
        }
        errors
    }

    fn write(&mut self, entry: &FileEntry, content: &[u8]) -> io::Result<()> {
        let path = &links::local(&entry.path);
        // Only a regular file is read: a link could lead to a key, and bringing it back would
        // publish that.
        let present =
            fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file).and_then(|metadata| {
                Some((fs::read(path).ok()?, metadata.permissions().mode() & 0o777))
            });
        let in_place =
            present.as_ref().is_some_and(|(old, mode)| old == content && *mode == entry.mode);
        if !in_place {
            put(path, content, entry.mode)?;
        }
        // A file that was already right is taken for our own, left on a volume by an earlier
        // container.
        self.written.entry(path.clone()).or_insert(present.filter(|_| !in_place));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn secret(files: &[(&Path, &str)]) -> BTreeMap<String, Vec<u8>> {
        let entries = files
            .iter()
            .map(|(path, _)| FileEntry { path: path.display().to_string(), mode: 0o640 });
        let index =
            serde_json::to_vec(&FileIndex { files: entries.collect(), ..FileIndex::default() })
                .unwrap();
        let contents = files
            .iter()
            .enumerate()
            .map(|(n, (_, text))| (n.to_string(), text.as_bytes().to_vec()));
        contents.chain([(key::FILE_INDEX.to_owned(), index)]).collect()
    }

    #[test]
    fn dropping_an_entry_removes_its_file_or_brings_back_the_images() {
        let dir = tempfile::tempdir().unwrap();
        let (new, motd) = (dir.path().join("deep/new"), dir.path().join("motd"));
        fs::write(&motd, "the image's").unwrap();
        let mut files = Files::default();
        for text in ["one", "two"] {
            assert_eq!(files.apply(&secret(&[(&new, text), (&motd, text)])), [""; 0]);
            assert_eq!(fs::read_to_string(&motd).unwrap(), text);
        }
        assert_eq!(fs::metadata(&new).unwrap().permissions().mode() & 0o777, 0o640);

        assert_eq!(files.apply(&secret(&[])), [""; 0]);
        assert!(!new.exists());
        assert_eq!(fs::read_to_string(&motd).unwrap(), "the image's");
    }

    #[test]
    fn one_bad_path_does_not_stop_the_others() {
        let dir = tempfile::tempdir().unwrap();
        let good = dir.path().join("good");
        let errors =
            Files::default().apply(&secret(&[(Path::new("/dev/null/bad"), ""), (&good, "")]));
        assert!(
            matches!(errors.as_slice(), [error] if error.starts_with("cannot write /dev/null/bad"))
        );
        assert!(good.exists());
    }
}
