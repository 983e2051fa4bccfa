//! The two keys that open a backup unless the user names others: the one in their key file, and the
//! cluster's.

use std::fs::{DirBuilder, File};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ring::hkdf::{HKDF_SHA256, Salt};
use slurmyard_api::names::Names;
use slurmyard_client::kubernetes::{Kubernetes, path};
use slurmyard_plan::input::{Kind, data};
use slurmyard_protocol::key;

use super::keys::{self, Identity};

/// Backups depend on it, so it never changes.
const PURPOSE: &[u8] = b"slurmyard.dev/backup-key/v1";

pub fn key_file() -> Option<PathBuf> {
    let chosen = std::env::var_os("XDG_CONFIG_HOME")
        .map(PathBuf::from)
        .filter(|folder| folder.is_absolute());
    let folder = chosen.or_else(|| Some(std::env::home_dir()?.join(".config")))?;
    Some(folder.join("slurmyard/backup-key.txt"))
}

/// Whether anything has the name, if only a broken link.
pub fn exists(file: &Path) -> bool {
    file.symlink_metadata().is_ok()
}

/// Writes a new key, whole and of mode 0600. Returns false if there is a file already, which is
/// never replaced.
pub fn make_key_file(file: &Path) -> Result<bool> {
    let folder = file.parent().context("it has no folder")?;
    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(Identity::generate()?.as_file().as_bytes())?;
    draft.as_file().sync_all()?;
    match draft.persist_noclobber(file) {
        Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => return Ok(false),
        persisted => persisted?,
    };
    // Some network file systems cannot sync a folder, and have no need to.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(true)
}

pub fn in_key_file(file: &Path) -> Result<Vec<Identity>> {
    keys::identities(file).context("mend the key file or move it away, as it is never replaced")
}

/// It follows from the JWT key, which only the control plane has, and which whoever takes a backup
/// may read.
pub async fn of_cluster(
    kubernetes: &Kubernetes,
    namespace: &str,
    cluster: &str,
) -> Result<Option<Identity>> {
    let name = Kind::Secret.named(Names { cluster }.jwt_key());
    let secret = kubernetes
        .get(&path(namespace, &name))
        .await
        .with_context(|| format!("cannot read {name}"))?;
    secret
        .and_then(|secret| data(&secret).remove(key::JWT))
        .filter(|key| !key.is_empty())
        .map(|key| derive(&key))
        .transpose()
}

fn derive(jwt_key: &[u8]) -> Result<Identity> {
    let mut seed = [0; 32];
    let secret = Salt::new(HKDF_SHA256, &[]).extract(jwt_key);
    secret
        .expand(&[PURPOSE], HKDF_SHA256)
        .and_then(|key| key.fill(&mut seed))
        .ok()
        .context("cannot derive a key")?;
    Identity::from_seed(&seed)
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn a_key_file_is_made_once_and_for_its_owner_alone() {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("slurmyard/backup-key.txt");
        let made = std::thread::scope(|scope| {
            [(); 8]
                .map(|()| scope.spawn(|| make_key_file(&file).unwrap()))
                .map(|it| it.join().unwrap())
        });
        assert_eq!(made.iter().filter(|made| **made).count(), 1);
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(in_key_file(&file).unwrap().len(), 1);

        std::fs::write(&file, "spoilt").unwrap();
        assert!(!make_key_file(&file).unwrap() && in_key_file(&file).is_err());
        assert_eq!(std::fs::read_to_string(&file).unwrap(), "spoilt");
        assert_eq!(std::fs::read_dir(home.path().join("slurmyard")).unwrap().count(), 1);
    }

    /// Never change this: backups are encrypted to such keys.
    #[test]
    fn a_jwt_key_gives_the_same_key_for_ever() {
        assert_eq!(
            derive(b"an example").unwrap().recipient.to_string(),
            "age1pz2sd8llkh287ckgvmrvunwyh52f6ccuzzh8lx9crlkn239ufsjq0eeuhf"
        );
    }
}
