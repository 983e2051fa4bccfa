//! The layer of age around a backup, and the label that can be read without a key.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};

use age::stream::StreamWriter;
use age::{DecryptError, Decryptor, EncryptError, Encryptor};
use age_core::format::{FileKey, Stanza};
use anyhow::{Result, bail};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{Manifest, damage};
use super::keys::{Identity, Recipient};

const MAGIC: &[u8] = b"age-encryption.org/";
/// Of the label's stanza in age's header. Programs that do not know a stanza pass over it.
const TAG: &str = "slurmyard.dev/backup";

pub enum Encryption {
    To(Vec<Recipient>),
    Off,
}

/// Whose backup it is. A schedule has no private key, and must still tell which old ones to delete.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Label {
    pub namespace: String,
    pub cluster: String,
    pub cluster_uid: String,
    pub taken_at: Timestamp,
    /// The public keys that it is encrypted to.
    pub recipients: Vec<String>,
}

impl Label {
    pub fn new(manifest: &Manifest, recipients: &[Recipient]) -> Self {
        let Manifest { namespace, cluster, cluster_uid, taken_at, .. } = manifest.clone();
        let recipients = recipients.iter().map(Recipient::to_string).collect();
        Self { namespace, cluster, cluster_uid, taken_at, recipients }
    }

    /// Nothing vouches for it until the backup is decrypted. A file that `age` itself encrypted has
    /// none.
    pub fn read(file: &File) -> Option<Self> {
        if !is_encrypted(file).ok()? {
            return Some(Self::new(&Manifest::read(file).ok()?, &[]));
        }
        let reader = LabelReader::default();
        let _ = header(file).ok()?.decrypt([&reader as _].into_iter());
        reader.0.into_inner()
    }
}

/// age shows its header's stanzas only to a key.
#[derive(Default)]
struct LabelReader(RefCell<Option<Label>>);

impl age::Identity for LabelReader {
    fn unwrap_stanza(&self, stanza: &Stanza) -> Option<Result<FileKey, DecryptError>> {
        if stanza.tag == TAG {
            self.0.replace(serde_json::from_slice(&stanza.body).ok());
        }
        None
    }
}

/// A recipient whose stanza is followed by the label's.
struct Labelled<'a>(&'a Recipient, Vec<u8>);

impl age::Recipient for Labelled<'_> {
    fn wrap_file_key(
        &self,
        file_key: &FileKey,
    ) -> Result<(Vec<Stanza>, HashSet<String>), EncryptError> {
        let (mut stanzas, kind) = self.0.key.wrap_file_key(file_key)?;
        stanzas.push(Stanza { tag: TAG.into(), args: Vec::new(), body: self.1.clone() });
        Ok((stanzas, kind))
    }
}

pub enum Sink<W> {
    Encrypted(StreamWriter<W>),
    Plain(W),
}

impl<W: Write> Sink<W> {
    pub fn new(file: W, encryption: &Encryption, manifest: &Manifest) -> Result<Self> {
        let Encryption::To(recipients) = encryption else { return Ok(Self::Plain(file)) };
        let Some((first, others)) = recipients.split_first() else {
            bail!("there is no key to encrypt to")
        };
        let first = Labelled(first, serde_json::to_vec(&Label::new(manifest, recipients))?);
        let keys = others.iter().map(|recipient| &*recipient.key).chain([&first as _]);
        Ok(Self::Encrypted(Encryptor::with_recipients(keys)?.wrap_output(file)?))
    }

    pub fn finish(self) -> io::Result<()> {
        match self {
            Self::Encrypted(stream) => stream.finish()?.flush(),
            Self::Plain(mut file) => file.flush(),
        }
    }

    fn inner(&mut self) -> &mut dyn Write {
        match self {
            Self::Encrypted(stream) => stream,
            Self::Plain(file) => file,
        }
    }
}

impl<W: Write> Write for Sink<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.inner().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner().flush()
    }
}

/// It leaves the file at its start.
pub fn is_encrypted(mut file: &File) -> io::Result<bool> {
    let mut start = Vec::new();
    file.rewind()?;
    file.take(MAGIC.len() as u64).read_to_end(&mut start)?;
    file.rewind()?;
    Ok(start == MAGIC)
}

fn header(file: &File) -> Result<Decryptor<BufReader<&File>>> {
    Decryptor::new_buffered(BufReader::new(file)).map_err(|_| damage("age's header cannot be read"))
}

/// The gzipped tar file, decrypted as it is read so that it is never on a disk. `None` if no key
/// fits.
pub fn decrypted<'a>(
    file: &'a File,
    identities: &[Identity],
) -> Result<Option<Box<dyn Read + 'a>>> {
    if !is_encrypted(file)? {
        return Ok(Some(Box::new(file)));
    }
    match header(file)?.decrypt(identities.iter().map(|identity| &*identity.key)) {
        Ok(stream) => Ok(Some(Box::new(stream))),
        Err(DecryptError::NoMatchingKeys) => Ok(None),
        Err(_) => Err(damage("age's header has been changed")),
    }
}
