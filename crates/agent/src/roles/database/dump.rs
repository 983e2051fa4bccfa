//! Dumps the accounting database to its own volume, when the operator asks for that before an
//! upgrade.

use std::fs::{self, File};
use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use slurmyard_protocol::{DATABASE_NAME, path};

use super::client::run_client;
use crate::log::log;
use crate::os::disk::{self, Mount};
use crate::pod::files;
use crate::status::SharedStatus;

const FOLDER: &str = "/slurmyard/state/before-upgrade";
const LIMIT: Duration = Duration::from_secs(24 * 3600);
const TRY_AGAIN: Duration = Duration::from_secs(60);

pub struct Dumper {
    mount: Mount,
    wanted: Option<String>,
    attempt: Option<JoinHandle<()>>,
    failed: Option<Instant>,
}

impl Dumper {
    pub fn new() -> Self {
        Self { mount: Mount::new(path::FILES_MOUNT), wanted: None, attempt: None, failed: None }
    }

    pub fn tick(&mut self, shared: &SharedStatus) {
        if let Some(index) = self.mount.changed().as_ref().and_then(files::index) {
            (self.wanted, self.failed) = (index.dump, None);
            shared.post_part("the dump", None::<&str>);
        }
        let Some(name) = &self.wanted else { return };
        if Path::new(FOLDER).join(name).exists() {
            self.attempt = None;
            return shared.update(|status| status.dump = Some(name.clone()));
        }
        if self.attempt.take_if(|attempt| attempt.is_finished()).is_some() {
            self.failed = Some(Instant::now());
        }
        let is_due =
            self.attempt.is_none() && self.failed.is_none_or(|when| when.elapsed() > TRY_AGAIN);
        if is_due && shared.update(|status| status.ready) {
            let (name, shared) = (name.clone(), shared.clone());
            let report = move || shared.post_part("the dump", dump(&name).err());
            self.attempt = Some(thread::spawn(report));
        }
    }
}

/// The one before goes only when this one is whole.
fn dump(name: &str) -> Result<()> {
    let (folder, partial) = (Path::new(FOLDER), format!("{FOLDER}/partial"));
    log!("dumping the database to {FOLDER}/{name}");
    disk::make_dir(folder, 0o700)?;
    let file = format!("--result-file={partial}");
    let args = [&file, "--single-transaction", "--add-drop-database", "--databases", DATABASE_NAME];
    run_client("mariadb-dump", &args, LIMIT)
        .and_then(|_| Ok(File::open(&partial)?.sync_all()?))
        .and_then(|()| Ok(fs::rename(&partial, folder.join(name))?))
        .inspect_err(|_| _ = fs::remove_file(&partial))
        .context(
            "cannot dump the database: raise accounting.mariadb.storage.size if the volume is full",
        )?;
    let older = fs::read_dir(folder)?.flatten().filter(|file| file.file_name() != name);
    older.for_each(|file| _ = fs::remove_file(file.path()));
    Ok(())
}
