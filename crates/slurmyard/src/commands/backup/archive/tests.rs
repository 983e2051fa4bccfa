//! Backups of every format open, and damaged ones do not.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use super::*;
use crate::commands::backup::encryption::{Encryption, Label};
use crate::commands::backup::format::{FORMAT, Origin};

fn key(seed: u8) -> Identity {
    Identity::from_seed(&[seed; 32]).unwrap()
}

fn to(seeds: &[u8]) -> Encryption {
    Encryption::To(seeds.iter().map(|seed| key(*seed).recipient).collect())
}

fn file(bytes: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn open(bytes: &[u8]) -> Result<Archive> {
    thread_local!(static KEY: Identity = key(1));
    Archive::open(file(bytes), vec![KEY.with(Identity::clone)])
}

fn refusal(bytes: &[u8]) -> String {
    open(bytes).err().expect("a refusal").to_string()
}

fn part(archive: &mut Archive, part: Part) -> Vec<u8> {
    archive.reader().unwrap().pieces(part).unwrap().flat_map(Result::unwrap).collect()
}

/// Packs entries with no help from the writer.
fn packed(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (name, content) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        tar.append_data(&mut header, name, content.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

/// Never change this: people have such files.
const FORMAT_1: [(&str, &str); 7] = [
    (
        "manifest.json",
        r#"{"format": 1, "writtenBy": "0.1.0", "takenAt": "2026-12-25T03:00:00.5Z",
            "namespace": "hpc",
            "cluster": "lab", "clusterUid": "u", "slurmVersion": "24.11.5", "leftOut": [],
                "later": true,
            "state": {"image": "slurm:24.11", "pullSecrets": ["pull"], "runAsUser": 64030},
            "database": {"image": "mariadb:11.8", "pullSecrets": [], "runAsUser": null}}"#,
    ),
    (
        "objects.json",
        r#"{"apiVersion": "v1", "kind": "List", "items": [{"kind": "SlurmCluster"}]}"#,
    ),
    ("database.sql/00000000", "SELECT"),
    ("state.tar/00000000", "tar"),
    ("database.sql/00000001", " 1;"),
    ("later.json", "{}"),
    ("end.json", r#"{"database.sql": 9, "state.tar": 3}"#),
];

#[test]
fn format_1_opens_for_ever() {
    let mut archive = open(&packed(&FORMAT_1)).unwrap();
    assert_eq!(archive.manifest.id(), "u/2026-12-25T03:00:00.5Z");
    assert_eq!(archive.manifest.state.as_ref().unwrap().pull_secrets, ["pull"]);
    assert_eq!(archive.objects, [json!({ "kind": "SlurmCluster" })]);
    assert_eq!(part(&mut archive, Part::Database), b"SELECT 1;");
    assert_eq!(part(&mut archive, Part::State), b"tar");
}

/// Never change this file: the writer of Slurmyard 0.1.0 made it, when backups were not encrypted.
#[test]
fn a_backup_by_the_first_release_opens_whole_with_no_key() {
    let mut archive =
        Archive::open(file(include_bytes!("unencrypted-0.1.0.tar.gz")), Vec::new()).unwrap();
    assert_eq!(
        (archive.manifest.id().as_str(), archive.is_encrypted),
        ("u/2026-12-25T03:00:00Z", false)
    );
    assert_eq!(archive.objects, [json!({ "kind": "SlurmCluster", "metadata": { "name": "lab" } })]);
    assert_eq!(part(&mut archive, Part::Database), dump());
    assert_eq!(part(&mut archive, Part::State), [&b"state"[..], &[0; 1024]].concat());
}

#[test]
fn a_newer_format_names_the_release_to_use() {
    let newer =
        packed(&[("manifest.json", r#"{"format": 2, "writtenBy": "3.1.0", "cluster": []}"#)]);
    assert_eq!(
        refusal(&newer),
        "it has format 2, and this release reads up to 1: use Slurmyard 3.1.0 or later"
    );
}

#[test]
fn a_missing_entry_is_noticed() {
    for (index, (name, _)) in
        FORMAT_1.iter().enumerate().filter(|(_, (name, _))| *name != "later.json")
    {
        let refusal = refusal(&packed(&[&FORMAT_1[..index], &FORMAT_1[index + 1..]].concat()));
        assert!(refusal.contains("damaged"), "without {name}: {refusal}");
    }
}

fn written(dump: &[u8], encryption: &Encryption) -> Result<Vec<u8>> {
    let manifest =
        Manifest { format: FORMAT, database: Some(Origin::default()), ..Manifest::default() };
    let mut bytes = Vec::new();
    let mut writer = Writer::new(&mut bytes, encryption, &manifest, &[])?;
    dump.chunks(777).try_for_each(|bytes| writer.write(Part::Database, bytes))?;
    writer.finish()?;
    Ok(bytes)
}

fn dump() -> Vec<u8> {
    ("INSERT INTO jobs VALUES (1);\n".repeat(400) + "-- Dump completed on 2026-12-25\n")
        .into_bytes()
}

#[test]
fn every_truncation_and_every_changed_byte_is_noticed() {
    let whole = written(&dump(), &Encryption::Off).unwrap();
    assert_eq!(part(&mut open(&whole).unwrap(), Part::Database), dump());
    for at in 0..whole.len() {
        assert!(refusal(&whole[..at]).contains("damaged"), "cut at {at}");
        let mut changed = whole.clone();
        changed[at] ^= 0x55;
        // Some bytes, such as the time in gzip's header, carry no content.
        if let Ok(mut archive) = open(&changed) {
            assert_eq!(part(&mut archive, Part::Database), dump(), "changed at {at}");
            assert_eq!(archive.manifest.id(), Manifest::default().id(), "changed at {at}");
        }
    }
}

#[test]
fn a_dump_without_its_last_line_makes_no_backup() {
    assert!(written(&dump()[..9000], &to(&[1])).unwrap_err().to_string().contains("cut short"));
}

#[test]
fn each_recipient_opens_an_encrypted_backup_and_nobody_else_does() {
    // Of several chunks of age's, as it hardly compresses.
    let noise =
        (0..40_000_u64).flat_map(|n| n.pow(4).wrapping_mul(0x9e37_79b9_7f4a_7c15).to_le_bytes());
    let dump = Vec::from_iter(noise.chain(dump()));
    let bytes = written(&dump, &to(&[1, 2])).unwrap();
    assert!(bytes.len() > 3 << 16 && bytes.starts_with(b"age-encryption.org/v1\n"));
    for seed in [1, 2] {
        let mut archive = Archive::open(file(&bytes), vec![key(3), key(seed)]).unwrap();
        assert!(archive.is_encrypted && part(&mut archive, Part::Database) == dump);
    }
    for keys in [vec![], vec![key(3)]] {
        assert_eq!(
            Archive::open(file(&bytes), keys).err().unwrap().to_string(),
            "it is encrypted to another key"
        );
    }
    assert_eq!(
        Label::read(&file(&bytes)).unwrap().recipients,
        [1, 2].map(|it| key(it).recipient.to_string())
    );
    assert!(refusal(&bytes[..bytes.len() - 1]).contains("damaged"));
    assert!(refusal(&[&bytes[..], b"x"].concat()).contains("damaged"));
}

#[test]
fn a_cut_or_a_change_in_an_encrypted_backup_is_noticed() {
    let whole = written(&dump(), &to(&[1])).unwrap();
    for at in (0..whole.len()).step_by(13) {
        assert!(refusal(&whole[..at]).contains("damaged"), "cut at {at}");
        let mut changed = whole.clone();
        changed[at] ^= 0x55;
        assert!(open(&changed).is_err(), "changed at {at}");
    }
}
