//! The cluster's users and groups, as the operator hands them to every pod.

use std::collections::BTreeMap;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use slurmyard_slurm::keys::sha256;
use ssh_key::PublicKey;

use crate::console::Person;
use crate::key;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Identities {
    pub revision: String,
    pub users: Vec<User>,
    /// Groups whose members the operator wants to be told.
    pub watched_groups: Vec<String>,
    /// Patterns of the host names of workers that take SSH.
    pub ssh_hosts: Vec<String>,
    /// The public key that signs the certificates of those who sign in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ssh_authority: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct User {
    pub name: String,
    pub uid: u32,
    pub gid: u32,
    /// By name and ID, the primary one too if it has a name.
    pub groups: Vec<(String, u32)>,
    pub home: String,
    pub shell: String,
    pub keys: Vec<String>,
    pub sudo: bool,
    /// Whether they may submit jobs without ever logging in, and so need their home at once.
    pub has_token: bool,
    /// Whether they keep their name and their jobs, and may have no session.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub locked: bool,
    /// Who they are at the OpenID provider.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<Person>,
}

/// How many ConfigMaps a pod mounts. The first is enough for about a thousand users, as plain JSON.
/// For more, that is compressed and cut into pieces, with fingerprints in the place of keys.
pub const PIECES: usize = 4;

pub fn piece_name(index: usize) -> String {
    format!("{}.gz.{index}", key::IDENTITIES)
}

impl Identities {
    /// From the entries of all the ConfigMaps. `None` while the pieces are not all of one revision.
    pub fn read(entries: &BTreeMap<String, Vec<u8>>) -> Option<Self> {
        if let Some(json) = entries.get(key::IDENTITIES) {
            return serde_json::from_slice(json).ok();
        }
        let pieces =
            (0..PIECES).filter_map(|index| entries.get(&piece_name(index)).map(Vec::as_slice));
        let mut json = Vec::new();
        GzDecoder::new(&Vec::from_iter(pieces).concat()[..]).read_to_end(&mut json).ok()?;
        serde_json::from_slice(&json).ok()
    }

    pub fn pack(&self) -> Vec<u8> {
        let mut packed = self.clone();
        packed
            .users
            .iter_mut()
            .flat_map(|user| &mut user.keys)
            .for_each(|key| *key = pack_key(key));
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        let json = serde_json::to_vec(&packed).unwrap_or_default();
        gzip.write_all(&json).and_then(|()| gzip.finish()).unwrap_or_default()
    }
}

/// A line of `authorized_keys` as its options, if it has any, and its key.
pub fn split_key(line: &str) -> Option<(&str, PublicKey)> {
    // Every key starts with the length of its type's name, which reads AAAA.
    line.match_indices(" AAAA").find_map(|(at, _)| {
        let (options, kind) = line[..at].rsplit_once(' ').unwrap_or(("", &line[..at]));
        let data = line[at + 1..].split(' ').next()?;
        Some((options, PublicKey::from_openssh(&format!("{kind} {data}")).ok()?))
    })
}

/// sshd shows no authority's key when it asks about a certificate, so such a line stays whole.
pub fn keeps_whole_key(line: &str) -> bool {
    line.to_ascii_lowercase().contains("cert-authority")
}

fn fingerprint(key: &PublicKey) -> String {
    format!("SHA256:{}", sha256(&key.to_bytes().unwrap_or_default()))
}

pub fn pack_key(line: &str) -> String {
    let packed = split_key(line).filter(|_| !keeps_whole_key(line));
    packed.map_or(line.to_owned(), |(options, key)| format!("{options} {}", fingerprint(&key)))
}

/// The line for sshd, given the key that a client has offered. `None` for the fingerprint of
/// another key.
pub fn unpack_key(line: &str, offered: &str) -> Option<String> {
    match line
        .rsplit_once(' ')
        .filter(|(_, last)| last.starts_with("SHA256:") && !line.contains(" AAAA"))
    {
        Some((options, fingerprint)) => {
            let is_it = self::fingerprint(&PublicKey::from_openssh(offered).ok()?) == fingerprint;
            is_it.then(|| format!("{options} {offered}").trim_start().to_owned())
        }
        None => Some(line.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use ssh_key::public::Ed25519PublicKey;

    use super::*;

    fn key(seed: u8) -> String {
        PublicKey::from(Ed25519PublicKey([seed; 32])).to_openssh().unwrap()
    }

    #[test]
    fn a_packed_key_lets_in_that_key_alone_and_keeps_its_options() {
        let packed = pack_key(&format!("from=\"10.0.0.1\",no-pty {} ada@home", key(1)));
        assert_eq!(
            unpack_key(&packed, &key(1)),
            Some(format!("from=\"10.0.0.1\",no-pty {}", key(1)))
        );
        assert_eq!(unpack_key(&packed, &key(2)), None);
        assert_eq!(unpack_key(&pack_key(&key(1)), &key(1)), Some(key(1)));
        let authority = format!("cert-authority {}", key(1));
        assert_eq!(unpack_key(&pack_key(&authority), &key(2)), Some(authority));
    }

    #[test]
    fn pieces_of_two_revisions_are_not_read() {
        let pieces = |revision: &str| {
            let packed = Identities { revision: revision.into(), ..Identities::default() }.pack();
            BTreeMap::from_iter(
                packed
                    .chunks(packed.len() / 2 + 1)
                    .enumerate()
                    .map(|(n, it)| (piece_name(n), it.to_vec())),
            )
        };
        let mut entries = pieces("a");
        assert_eq!(Identities::read(&entries).unwrap().revision, "a");
        entries.extend(pieces("b").pop_last());
        assert_eq!(Identities::read(&entries), None);
    }
}
