//! Reading a backup.

#[cfg(test)]
mod tests;
mod writer;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use serde_json::Value;
use slurmyard_plan::input::items;

pub use self::writer::Writer;
use super::encryption;
use super::format::{END, Manifest, OBJECTS, Part, content, damage, name_of, parse};
use super::keys::Identity;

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
