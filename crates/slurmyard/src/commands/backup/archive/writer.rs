//! Writing a backup from streams whose length is not known beforehand.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::commands::backup::encryption::{Encryption, Sink};
use crate::commands::backup::format::{END, MANIFEST, Manifest, OBJECTS, Part};

/// tar wants a file's size before its content, so a stream is stored in pieces.
const PIECE: usize = if cfg!(test) { 4096 } else { 4 << 20 };
/// The two empty blocks that end a tar file.
const TAIL: usize = 1024;

pub struct Writer<W: Write> {
    tar: tar::Builder<GzEncoder<Sink<W>>>,
    time: u64,
    streams: BTreeMap<Part, Stream>,
}

#[derive(Default)]
struct Stream {
    pieces: usize,
    unwritten: Vec<u8>,
}

impl<W: Write> Writer<W> {
    pub fn new(
        file: W,
        encryption: &Encryption,
        manifest: &Manifest,
        objects: &[Value],
    ) -> Result<Self> {
        let file = Sink::new(file, encryption, manifest).context("cannot write the backup")?;
        let parts = Part::ALL.into_iter().filter(|part| manifest.origin(*part).is_some());
        let mut writer = Self {
            tar: tar::Builder::new(GzEncoder::new(file, Compression::default())),
            time: manifest.taken_at.as_second().unsigned_abs(),
            streams: parts.map(|part| (part, Stream::default())).collect(),
        };
        writer.add(MANIFEST, &serde_json::to_vec_pretty(manifest)?)?;
        let list = json!({ "apiVersion": "v1", "kind": "List", "items": objects });
        writer.add(OBJECTS, &serde_json::to_vec_pretty(&list)?)?;
        Ok(writer)
    }

    pub fn write(&mut self, part: Part, bytes: &[u8]) -> Result<()> {
        let mut stream = self.streams.remove(&part).unwrap_or_default();
        stream.unwritten.extend(bytes);
        while stream.unwritten.len() >= PIECE + TAIL {
            self.add(&part.piece(stream.pieces), &stream.unwritten[..PIECE])?;
            stream.unwritten.drain(..PIECE);
            stream.pieces += 1;
        }
        self.streams.insert(part, stream);
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        let mut sizes = BTreeMap::new();
        for (part, Stream { pieces, unwritten }) in std::mem::take(&mut self.streams) {
            ensure!(
                ends_whole(part, &unwritten),
                "the copy of {part} was cut short: run this again"
            );
            self.add(&part.piece(pieces), &unwritten)?;
            sizes.insert(part.folder(), (pieces * PIECE + unwritten.len()) as u64);
        }
        self.add(END, &serde_json::to_vec(&sizes)?)?;
        self.tar
            .into_inner()
            .and_then(|gzip| gzip.finish()?.finish())
            .context("cannot write the backup")
    }

    fn add(&mut self, name: &str, content: &[u8]) -> Result<()> {
        let mut header = tar::Header::new_ustar();
        header.set_size(content.len() as u64);
        header.set_mode(0o600);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(self.time);
        self.tar.append_data(&mut header, name, content).context("cannot write the backup")
    }
}

/// A pod's output can be cut short though its program succeeded.
fn ends_whole(part: Part, tail: &[u8]) -> bool {
    match part {
        Part::State => tail.ends_with(&[0; TAIL]),
        Part::Database => String::from_utf8_lossy(tail)
            .lines()
            .last()
            .is_some_and(|it| it.starts_with("-- Dump completed")),
    }
}
