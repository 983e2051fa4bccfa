//! What the operator has put into the pod, as it is now.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use slurmyard_protocol::console::Settings;
use slurmyard_protocol::identities::Identities;
use slurmyard_protocol::{FileIndex, key, path};

type Entries = BTreeMap<String, Vec<u8>>;

/// A Secret or a ConfigMap, which is parsed again when the kubelet has swapped its link.
pub struct Mounted<T> {
    link: PathBuf,
    parse: fn(&Entries) -> Option<T>,
    last: Mutex<(PathBuf, Arc<T>)>,
}

#[derive(Default)]
pub struct Files {
    pub settings: Settings,
    pub key: Vec<u8>,
    pub agent_token: Vec<u8>,
}

pub fn files() -> Mounted<Files> {
    Mounted::new(path::FILES_MOUNT, |entries| {
        let index: FileIndex = serde_json::from_slice(entries.get(key::FILE_INDEX)?).ok()?;
        let (key, agent_token) = (entries.get(key::CONSOLE)?, entries.get(key::AGENT_TOKEN)?);
        Some(Files { settings: index.console?, key: key.clone(), agent_token: agent_token.clone() })
    })
}

pub fn identities() -> Mounted<Identities> {
    Mounted::new(path::IDENTITIES_MOUNT, Identities::read)
}

impl<T: Default> Mounted<T> {
    fn new(folder: &str, parse: fn(&Entries) -> Option<T>) -> Self {
        Self { link: Path::new(folder).join("..data"), parse, last: Mutex::default() }
    }

    pub fn get(&self) -> Arc<T> {
        let (version, mut last) = (|| fs::canonicalize(&self.link).ok(), self.last.lock());
        if let Some(folder) = version().filter(|folder| *folder != last.0)
            && let Some(value) = read(&folder).as_ref().and_then(self.parse)
            && version().as_ref() == Some(&folder)
        {
            *last = (folder, Arc::new(value));
        }
        last.1.clone()
    }
}

fn read(folder: &Path) -> Option<Entries> {
    let entry =
        |it: fs::DirEntry| Some((it.file_name().into_string().ok()?, fs::read(it.path()).ok()?));
    fs::read_dir(folder).ok()?.map(|it| entry(it.ok()?)).collect()
}
