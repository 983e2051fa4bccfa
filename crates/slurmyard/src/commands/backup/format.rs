//! The backup's file format, which the manual describes. Every later release must open it.

use std::fmt;
use std::io::{ErrorKind, Read};

use anyhow::{Context, Result, anyhow, ensure};
use flate2::read::GzDecoder;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use slurmyard_api::names::Component;
use slurmyard_doctor::printable::printable;
use slurmyard_plan::input::text;

/// It rises only for a change that an older release would misread. New fields and entries are
/// ignored.
pub const FORMAT: u64 = 1;

pub const MANIFEST: &str = "manifest.json";

pub const OBJECTS: &str = "objects.json";

pub const END: &str = "end.json";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    pub format: u64,
    pub written_by: String,
    pub taken_at: Timestamp,
    pub namespace: String,
    pub cluster: String,
    pub cluster_uid: String,
    /// Of the Slurm that wrote the state.
    pub slurm_version: Option<String>,
    pub state: Option<Origin>,
    pub database: Option<Origin>,
    /// Objects that the resources name, and that could not be read.
    pub left_out: Vec<String>,
}

/// The pod that a part was read from.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Origin {
    pub image: String,
    pub pull_secrets: Vec<String>,
    pub run_as_user: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    State,
    Database,
}

impl Part {
    pub const ALL: [Self; 2] = [Self::State, Self::Database];

    pub fn component(self) -> Component {
        match self {
            Self::State => Component::Controller,
            Self::Database => Component::Database,
        }
    }

    pub fn folder(self) -> &'static str {
        match self {
            Self::State => "state.tar",
            Self::Database => "database.sql",
        }
    }

    pub fn piece(self, index: usize) -> String {
        format!("{}/{index:08}", self.folder())
    }

    pub fn of_piece(name: &str) -> Option<Self> {
        let (folder, _) = name.split_once('/')?;
        Self::ALL.into_iter().find(|part| part.folder() == folder)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::State => "the controller's state",
            Self::Database => "the accounting database",
        })
    }
}

impl Manifest {
    /// Reads the start of an unencrypted backup, and checks nothing beyond it.
    pub fn read(file: impl Read) -> Result<Self> {
        Self::from_first(&mut tar::Archive::new(GzDecoder::new(file)).entries()?)
    }

    pub fn from_first(entries: &mut tar::Entries<impl Read>) -> Result<Self> {
        let first = entries.next().and_then(Result::ok).filter(|entry| name_of(entry) == MANIFEST);
        let manifest: Value = parse(first.context(
            "it is not a backup, or its start is damaged: name the file as `slurmyard backup` \
             wrote it",
        )?)?;
        ensure!(
            manifest["format"].as_u64().is_none_or(|format| format <= FORMAT),
            "it has format {}, and this release reads up to {FORMAT}: use Slurmyard {} or later",
            manifest["format"],
            printable(text(&manifest["writtenBy"]))
        );
        serde_json::from_value(manifest).map_err(damage)
    }

    pub fn origin(&self, part: Part) -> Option<&Origin> {
        match part {
            Part::State => self.state.as_ref(),
            Part::Database => self.database.as_ref(),
        }
    }

    /// Tells this backup from any other.
    pub fn id(&self) -> String {
        format!("{}/{}", self.cluster_uid, self.taken_at)
    }
}

impl fmt::Display for Manifest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = Part::ALL.into_iter().filter(|part| self.origin(*part).is_some());
        let parts: String = parts.map(|part| format!("{part}, ")).collect();
        let Self { namespace, cluster, taken_at, .. } = self;
        f.write_str(&printable(format!(
            "{namespace}/{cluster} at {taken_at:.0} ({parts}keys and resources)"
        )))
    }
}

pub fn damage(cause: impl fmt::Display) -> anyhow::Error {
    anyhow!("it is damaged ({}): copy it again, or use another backup", printable(cause))
}

pub fn name_of(entry: &tar::Entry<impl Read>) -> String {
    String::from_utf8_lossy(&entry.path_bytes()).into_owned()
}

pub fn content(mut entry: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match entry.read_to_end(&mut bytes) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(damage("it is cut short")),
        read => read.map(|_| bytes).map_err(damage),
    }
}

pub fn parse<T: DeserializeOwned>(entry: impl Read) -> Result<T> {
    serde_json::from_slice(&content(entry)?).map_err(damage)
}
