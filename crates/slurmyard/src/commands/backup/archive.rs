//! The backup's file format, which docs/backups.md describes. Every later release must open it.

#[cfg(test)]
mod tests;
mod writer;

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{self, ErrorKind, Read};

use anyhow::{Context, Result, anyhow, ensure};
use flate2::read::GzDecoder;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use slurmyard_api::names::Component;
use slurmyard_doctor::finding::printable;
use slurmyard_plan::observed::{items, text};

pub use self::writer::Writer;
use super::encryption;
use super::keys::Identity;

/// It rises only for a change that an older release would misread. New fields and entries are
/// ignored.
pub const FORMAT: u64 = 1;
const MANIFEST: &str = "manifest.json";
const OBJECTS: &str = "objects.json";
const END: &str = "end.json";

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

    fn folder(self) -> &'static str {
        match self {
            Self::State => "state.tar",
            Self::Database => "database.sql",
        }
    }

    fn piece(self, index: usize) -> String {
        format!("{}/{index:08}", self.folder())
    }

    fn of_piece(name: &str) -> Option<Self> {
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

    fn from_first(entries: &mut tar::Entries<impl Read>) -> Result<Self> {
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

/// A backup that has been read to its end, and is whole.
pub struct Archive {
    file: File,
    identities: Vec<Identity>,
    pub is_encrypted: bool,
    pub manifest: Manifest,
    pub objects: Vec<Value>,
}

pub struct Reader<'a>(tar::Archive<GzDecoder<Box<dyn Read + 'a>>>);

impl Archive {
    pub fn open(file: File, identities: Vec<Identity>) -> Result<Self> {
        let is_encrypted = encryption::is_encrypted(&file)?;
        let Reader(mut tar) = Reader::new(&file, &identities)?;
        let mut entries = tar.entries()?;
        let manifest = Manifest::from_first(&mut entries)?;
        let (mut objects, mut end) = (None::<Value>, None::<Value>);
        let mut streams = BTreeMap::<Part, (usize, u64)>::new();
        for entry in entries {
            let entry = entry.map_err(damage)?;
            let name = name_of(&entry);
            match (name.as_str(), Part::of_piece(&name)) {
                (OBJECTS, _) => objects = Some(parse(entry)?),
                (END, _) => end = Some(parse(entry)?),
                (_, Some(part)) => {
                    let (pieces, size) = streams.entry(part).or_default();
                    ensure!(
                        name == part.piece(*pieces),
                        damage(format!("it lacks {}", part.piece(*pieces)))
                    );
                    (*pieces, *size) = (*pieces + 1, *size + entry.size());
                }
                _ => {}
            }
        }
        // gzip's checksum comes after tar's end, and age's last check after that.
        let mut gzip = tar.into_inner();
        io::copy(&mut gzip, &mut io::sink()).map_err(damage)?;
        io::copy(&mut gzip.into_inner(), &mut io::sink()).map_err(damage)?;
        let (objects, end) = objects.zip(end).ok_or_else(|| damage("it was never finished"))?;
        for part in Part::ALL {
            let size = streams.get(&part).map(|(_, size)| *size);
            let is_whole = size == end[part.folder()].as_u64()
                && size.is_some() == manifest.origin(part).is_some();
            ensure!(is_whole, damage(format!("it lacks some of {part}")));
        }
        Ok(Self {
            file,
            identities,
            is_encrypted,
            manifest,
            objects: items(&objects["items"]).to_vec(),
        })
    }

    pub fn reader(&mut self) -> Result<Reader<'_>> {
        Reader::new(&self.file, &self.identities)
    }
}

impl<'a> Reader<'a> {
    fn new(file: &'a File, identities: &[Identity]) -> Result<Self> {
        let file =
            encryption::decrypted(file, identities)?.context("it is encrypted to another key")?;
        Ok(Self(tar::Archive::new(GzDecoder::new(file))))
    }

    pub fn pieces(&mut self, part: Part) -> Result<impl Iterator<Item = Result<Vec<u8>>>> {
        let entries = self.0.entries()?;
        let wanted = entries.filter(move |entry| {
            entry.as_ref().map_or(true, |it| Part::of_piece(&name_of(it)) == Some(part))
        });
        Ok(wanted.map(|entry| content(entry?)))
    }
}

fn name_of(entry: &tar::Entry<impl Read>) -> String {
    String::from_utf8_lossy(&entry.path_bytes()).into_owned()
}

fn content(mut entry: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match entry.read_to_end(&mut bytes) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(damage("it is cut short")),
        read => read.map(|_| bytes).map_err(damage),
    }
}

fn parse<T: DeserializeOwned>(entry: impl Read) -> Result<T> {
    serde_json::from_slice(&content(entry)?).map_err(damage)
}

pub fn damage(cause: impl fmt::Display) -> anyhow::Error {
    anyhow!("it is damaged ({}): copy it again, or use another backup", printable(cause))
}
