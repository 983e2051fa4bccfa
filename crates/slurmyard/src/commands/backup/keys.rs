//! age's public and private keys, from files as people save them. No error quotes a line, which may
//! be a secret.

// The age crate deprecates the keys that `age-keygen` makes by default, and that every release of
// `age` reads.
#![expect(deprecated)]

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use age::secrecy::ExposeSecret;
use age::{pq, x25519};
use anyhow::{Context, Result, anyhow, bail, ensure};
use bech32::{Bech32, Hrp};
use slurmyard_doctor::load;

/// Far more than anybody's keys. A backup that is named by mistake is not read whole.
const MAX_BYTES: u64 = 1 << 20;
const PRIVATE: &str = "AGE-SECRET-KEY-";

/// A public key.
#[derive(Clone)]
pub struct Recipient {
    text: String,
    pub key: Rc<dyn age::Recipient>,
}

/// A private key.
#[derive(Clone)]
pub struct Identity {
    text: String,
    pub key: Rc<dyn age::Identity>,
    pub recipient: Recipient,
}

impl Recipient {
    pub fn parse(text: &str) -> Result<Self> {
        let text = text.trim().to_ascii_lowercase();
        ensure!(
            !text.to_ascii_uppercase().starts_with(PRIVATE),
            "it is a private key: give its public one, which `age-keygen -y` prints"
        );
        let key: Rc<dyn age::Recipient> =
            match (text.parse::<x25519::Recipient>(), text.parse::<pq::Recipient>()) {
                (Ok(key), _) => Rc::new(key),
                (_, Ok(key)) => Rc::new(key),
                _ => bail!(
                    "it is not a whole public key of age's own, which begins with age1. SSH keys \
                 and plugins' keys cannot be used"
                ),
            };
        Ok(Self { text, key })
    }

    /// age refuses to mix these with the others.
    pub fn is_post_quantum(&self) -> bool {
        self.text.starts_with("age1pq1")
    }
}

impl fmt::Display for Recipient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl Identity {
    pub fn generate() -> Result<Self> {
        Self::parse(x25519::Identity::generate().to_string().expose_secret())
    }

    pub fn from_seed(seed: &[u8]) -> Result<Self> {
        Self::parse(&bech32::encode_upper::<Bech32>(Hrp::parse(PRIVATE)?, seed)?)
    }

    fn parse(text: &str) -> Result<Self> {
        let text = text.to_ascii_uppercase();
        let (public, key): (_, Rc<dyn age::Identity>) = match (
            text.parse::<x25519::Identity>(),
            text.parse::<pq::Identity>(),
        ) {
            (Ok(key), _) => (key.to_public().to_string(), Rc::new(key)),
            (_, Ok(key)) => (key.to_public().to_string(), Rc::new(key)),
            _ if text.starts_with(PRIVATE) => {
                bail!("the key is cut short or mistyped: copy it again")
            }
            _ if text.starts_with("AGE1") => {
                bail!("it is a public key, and only the private one opens a backup")
            }
            _ if text.starts_with("AGE-ENCRYPTION.ORG") || text.contains("BEGIN AGE ENCRYPTED") => {
                bail!(
                    "the file is itself encrypted. If it holds the key, name it as <(age -d FILE)"
                )
            }
            _ => bail!(
                "it is not a private key of age's own, which begins with {PRIVATE}. SSH keys and \
                 plugins' keys cannot be used"
            ),
        };
        Ok(Self { text, key, recipient: Recipient::parse(&public)? })
    }

    /// As `age-keygen` writes one.
    pub fn as_file(&self) -> String {
        format!(
            "# This key opens Slurmyard's backups.\n# public key: {}\n{}\n",
            self.recipient, self.text
        )
    }
}

pub fn identities(file: &Path) -> Result<Vec<Identity>> {
    read(file, Identity::parse)
}

/// A private key in the file stands for its public one.
pub fn recipients(file: &Path) -> Result<Vec<Recipient>> {
    read(file, |line| match line.to_ascii_uppercase().starts_with(PRIVATE) {
        true => Identity::parse(line).map(|identity| identity.recipient),
        false => Recipient::parse(line),
    })
}

fn read<T>(file: &Path, parse: fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let keys = || {
        let mut bytes = Vec::new();
        File::open(file)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
        let (text, _) = load::decode(bytes);
        let lines = text.lines().map(|line| line.split('#').next().unwrap_or(line).trim()).zip(1..);
        // `age-keygen` prints this line beside the file.
        let lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with("Public key:"));
        let keys =
            lines.map(|(line, number)| parse(line).with_context(|| format!("line {number}")));
        Some(keys.collect::<Result<Vec<_>>>()?)
            .filter(|keys| !keys.is_empty())
            .ok_or(anyhow!("it has no key"))
    };
    keys().with_context(|| format!("cannot use the key file {}", file.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn saved(bytes: impl AsRef<[u8]>) -> tempfile::NamedTempFile {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        file
    }

    #[test]
    fn a_key_is_read_however_it_was_saved() {
        let key = Identity::generate().unwrap();
        let (text, public) = (key.as_file(), key.recipient.to_string());
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let forms = [
            format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n")),
            format!("\u{feff}{}", key.text),
            format!("Public key: {public}\n\n  {}\u{a0} # Ada's\n \n", key.text.to_lowercase()),
        ];
        for form in forms.map(String::into_bytes).into_iter().chain([utf16]) {
            let file = saved(form);
            assert_eq!(identities(file.path()).unwrap()[0].text, key.text);
            assert_eq!(recipients(file.path()).unwrap()[0].text, public);
        }
        let two = saved(format!(
            "\u{feff}# Ada\r\n{public}\r\n{} \r\n\r\n",
            pq::Identity::generate().to_public()
        ));
        let kinds =
            Vec::from_iter(recipients(two.path()).unwrap().iter().map(Recipient::is_post_quantum));
        assert_eq!(kinds, [false, true]);
    }

    #[test]
    fn what_is_no_key_is_named_and_never_quoted() {
        let key = Identity::generate().unwrap();
        for (text, cause) in [
            (format!("# a\n{}", &key.text[..60]), "line 2: the key is cut short"),
            (key.recipient.to_string(), "it is a public key"),
            ("age-encryption.org/v1\n".into(), "itself encrypted"),
            ("-----BEGIN OPENSSH PRIVATE KEY-----\n".into(), "SSH keys"),
            ("# only this\n\n".into(), "it has no key"),
        ] {
            let error = format!("{:#}", identities(saved(text).path()).err().unwrap());
            assert!(error.contains(cause) && !error.contains(&key.text[20..40]), "{error}");
        }
        assert!(
            Recipient::parse(&key.text).err().unwrap().to_string().contains("it is a private key")
        );
    }
}
