//! Public keys from files as people have them. No error quotes a file, which may be a secret given
//! by mistake.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use slurmyard_doctor::load;
use ssh_key::public::{KeyData, PublicKey};

/// Far more than the keys of one person.
const MAX_BYTES: u64 = 1 << 20;
/// How the options that may stand before a key in `authorized_keys` start.
const OPTIONS: &str = "agent-forwarding cert-authority command= environment= expiry-time= from= \
    no- permitlisten= permitopen= port-forwarding principals= pty restrict tunnel= user-rc \
    verify-required x11-forwarding";

/// Lines as in `authorized_keys`, each once.
pub fn read(files: &[PathBuf]) -> Result<Vec<String>> {
    let mut keys = Vec::new();
    for file in files {
        let bytes = content(file).with_context(|| {
            format!(
                "--key takes a file such as ~/.ssh/id_ed25519.pub, which `ssh-keygen` makes: {}",
                file.display()
            )
        })?;
        for key in parse(&decode(&bytes)).with_context(|| file.display().to_string())? {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
    }
    Ok(keys)
}

fn content(file: &Path) -> Result<Vec<u8>> {
    let reader: Box<dyn Read> =
        if file == "-" { Box::new(std::io::stdin()) } else { Box::new(std::fs::File::open(file)?) };
    let mut bytes = Vec::new();
    ensure!(
        reader.take(MAX_BYTES).read_to_end(&mut bytes)? < MAX_BYTES as usize,
        "it is too large"
    );
    Ok(bytes)
}

/// Only a comment can be more than ASCII, so a wrong guess at an 8-bit encoding harms no key.
fn decode(bytes: &[u8]) -> String {
    let (text, _) = match load::decode(bytes.to_vec()) {
        (_, Some(_)) => {
            load::decode(String::from_iter(bytes.iter().copied().map(char::from)).into_bytes())
        }
        decoded => decoded,
    };
    // Mail and chat add spaces of other kinds.
    text.replace(['\u{feff}', '\u{200b}', '\u{1a}'], "").replace(['\u{a0}', '\t'], " ")
}

fn parse(text: &str) -> Result<Vec<String>> {
    let is_private = |line: &str| {
        (line.contains("BEGIN") && line.contains("PRIVATE KEY"))
            || line.contains("PuTTY-User-Key-File")
    };
    ensure!(
        !text.lines().any(is_private),
        "this is a PRIVATE key, and it was not sent anywhere: give the public one, whose name ends \
         in .pub, or which `ssh-keygen -y -f FILE` prints"
    );
    let mut lines = text
        .lines()
        .map(str::trim)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let mut keys = Vec::new();
    while let Some((line, number)) = lines.next() {
        let key = if line.contains("BEGIN SSH2 PUBLIC KEY") {
            rfc_4716(
                lines
                    .by_ref()
                    .map(|(line, _)| line)
                    .take_while(|line| !line.contains("END SSH2 PUBLIC KEY")),
            )
        } else {
            authorized_key(line)
        };
        keys.push(key.with_context(|| format!("line {number}"))?);
    }
    ensure!(!keys.is_empty(), "there is no key in it: give a file such as ~/.ssh/id_ed25519.pub");
    Ok(keys)
}

/// `[options] type key [comment]`.
fn authorized_key(line: &str) -> Result<String> {
    ensure!(
        !line.contains("-BEGIN "),
        "this is PEM: convert it with `ssh-keygen -i -m PKCS8 -f FILE`"
    );
    // Every key starts with the length of its type's name, which reads AAAA.
    let found = line.match_indices(" AAAA").find_map(|(at, _)| {
        let (before, after) = (line[..at].trim_end(), &line[at + 1..]);
        let (options, kind) = before.rsplit_once(' ').unwrap_or(("", before));
        let (data, comment) = after.split_once(' ').unwrap_or((after, ""));
        let key = PublicKey::from_openssh(&format!("{kind} {data}")).ok()?;
        Some((options.trim_end(), key, comment))
    });
    let Some((options, key, comment)) = found else {
        bail!(
            "this is not a whole public key: write each on one line, as in `ssh-ed25519 AAAA… \
             name@host`"
        );
    };
    ensure!(
        options.is_empty()
            || OPTIONS.split_whitespace().any(|known| options.to_lowercase().starts_with(known)),
        "what stands before the key is not an option of authorized_keys: remove it"
    );
    compose(options, &key, comment)
}

/// The form in which PuTTY saves a public key: headers, which a backslash continues, and then the
/// key.
fn rfc_4716<'a>(lines: impl Iterator<Item = &'a str>) -> Result<String> {
    let block = Vec::from_iter(lines).join("\n").replace("\\\n", "");
    let (headers, data): (Vec<_>, Vec<_>) = block.lines().partition(|line| line.contains(':'));
    let comment =
        headers.iter().find_map(|header| header.strip_prefix("Comment:")).unwrap_or_default();
    let key = BASE64_STANDARD
        .decode(data.concat())
        .ok()
        .and_then(|bytes| PublicKey::from_bytes(&bytes).ok());
    compose(
        "",
        &key.context("the key is damaged: save it again")?,
        comment.trim().trim_matches('"'),
    )
}

fn compose(options: &str, key: &PublicKey, comment: &str) -> Result<String> {
    ensure!(
        !matches!(key.key_data(), KeyData::Dsa(_) | KeyData::Certificate(_) | KeyData::Other(_)),
        "sshd takes no DSA key, certificate or key of an unknown type here: \
         make one with `ssh-keygen -t ed25519`"
    );
    // `cat` joins two keys so when the first file lacks its last line break.
    ensure!(
        !comment.contains(" AAAA"),
        "there are two keys on this line: put a line break between them"
    );
    Ok(format!("{options} {} {}", key.to_openssh()?, comment.replace(char::is_control, "").trim())
        .trim()
        .to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const DATA: &str = "AAAAC3NzaC1lZDI1NTE5AAAAIMPaFPirrd+WaSlfUItFy/0Am9msCKv31ZOn7VayutGS";

    fn keys(text: &str) -> Result<Vec<String>, String> {
        parse(&decode(text.as_bytes())).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn every_form_gives_the_same_line() {
        let line = format!("ssh-ed25519 {DATA} Zoë's laptop #2");
        let (start, end) = DATA.split_at(40);
        for text in [
            format!("\u{feff}# mine\r\n\r\n  {line}  \r\n"),
            line.replacen(' ', "\t ", 2),
            line.replace(' ', "\u{a0}"),
            format!(
                "---- BEGIN SSH2 PUBLIC KEY ----\r\nComment: \"Zoë's \\\r\nlaptop #2\"\r\n\
                 {start}\r\n{end}\r\n---- END SSH2 PUBLIC KEY ----"
            ),
        ] {
            assert_eq!(keys(&text).unwrap(), [&*line], "{text}");
        }
        let utf16 =
            Vec::from_iter(format!("\u{feff}{line}\r\n").encode_utf16().flat_map(u16::to_le_bytes));
        let latin1 = Vec::from_iter(format!("{line}\r").chars().map(|c| c as u8));
        for bytes in [utf16, latin1] {
            assert_eq!(parse(&decode(&bytes)).unwrap(), [&*line]);
        }
    }

    #[test]
    fn options_and_several_keys_are_kept() {
        let lines = [
            format!("from=\"10.0.0.0/8\",command=\"echo  AAAA\" ssh-ed25519 {DATA}"),
            format!("ssh-ed25519 {DATA} b"),
        ];
        assert_eq!(keys(&lines.join("\n")).unwrap(), lines);
    }

    #[test]
    fn what_is_no_public_key_is_refused_and_not_quoted() {
        let line = format!("ssh-ed25519 {DATA} a");
        for (text, complaint) in [
            (format!("{line}\n-----BEGIN OPENSSH PRIVATE KEY-----\nsecret"), "PRIVATE key"),
            ("PuTTY-User-Key-File-3: ssh-ed25519\nsecret".into(), "PRIVATE key"),
            ("-----BEGIN PUBLIC KEY-----\nsecret".into(), "ssh-keygen -i"),
            (format!("{line}\nsecret"), "line 2: this is not a whole public key"),
            (line.replace(DATA, &DATA[..40]), "not a whole public key"),
            (format!("secret.example.com {line}"), "not an option"),
            (format!("{line}{line}"), "two keys"),
            ("# secret\n".into(), "no key"),
        ] {
            let error = keys(&text).unwrap_err();
            assert!(error.contains(complaint) && !error.contains("secret"), "{error}");
        }
    }
}
