//! The key set of `auth/slurm`, and the steps by which one becomes another while every daemon goes
//! on talking.

use base64::Engine;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{BASE64, fingerprint};

/// Slurm dies on a shorter key.
pub const MIN_BYTES: usize = 16;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("has a key of fewer than {MIN_BYTES} bytes")]
    TooShort,
    #[error("is not a slurm.jwks that Slurm takes ({0})")]
    Malformed(String),
    #[error("has another key under the kid {0}, which is in use and so needs a new kid")]
    KidInUse(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeySet {
    keys: Vec<Key>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Key {
    alg: String,
    kty: String,
    kid: String,
    k: String,
    #[serde(rename = "use", skip_serializing_if = "Option::is_none")]
    purpose: Option<String>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

impl Key {
    fn is_default(&self) -> bool {
        self.purpose.as_ref().is_some_and(|purpose| purpose.eq_ignore_ascii_case("default"))
    }
}

impl KeySet {
    /// From a slurm.jwks, or from a slurm.key, whose holders can talk to those of the set.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let text =
            str::from_utf8(bytes).map(|text| text.trim_start_matches('\u{feff}').trim_start());
        let set = match text.ok().filter(|text| text.starts_with('{')) {
            Some(text) => serde_json::from_str(text),
            None => {
                let key = json!({
                    "alg": "HS256",
                    "kty": "oct",
                    "kid": fingerprint(bytes),
                    "k": BASE64.encode(bytes)
                });
                serde_json::from_value(json!({ "keys": [key] }))
            }
        };
        // The parser's own words could quote a key.
        let set: Self = set.map_err(|error| {
            Error::Malformed(format!(
                "line {}: write keys, each with alg, kty, kid and k",
                error.line()
            ))
        })?;
        set.check().map(|()| set)
    }

    fn check(&self) -> Result<(), Error> {
        let demand =
            |holds: bool, what: &str| holds.then_some(()).ok_or(Error::Malformed(what.into()));
        demand(!self.keys.is_empty(), "it has no key")?;
        demand(
            self.keys.iter().filter(|key| key.is_default()).count() < 2,
            "two keys are the default",
        )?;
        for key in &self.keys {
            let is_hmac =
                key.alg.eq_ignore_ascii_case("HS256") && key.kty.eq_ignore_ascii_case("oct");
            demand(is_hmac, "alg must be HS256, and kty oct")?;
            demand(
                self.keys.iter().filter(|other| other.kid == key.kid).count() == 1,
                "a kid is there twice",
            )?;
            let bytes =
                BASE64.decode(key.k.trim_end_matches('=').replace('+', "-").replace('/', "_"));
            if bytes.map_err(|_| Error::Malformed("a k is not base64".into()))?.len() < MIN_BYTES {
                return Err(Error::TooShort);
            }
        }
        Ok(())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        json!(self).to_string().into_bytes()
    }

    fn signing_kid(&self) -> Option<&str> {
        Some(&self.keys.iter().find(|key| key.is_default()).or(self.keys.first())?.kid)
    }

    /// The next set on the way to `target`, which can talk to this one: new keys are known first,
    /// then signed with, and then the old ones go.
    pub fn toward(&self, target: &Self) -> Result<Self, Error> {
        let mut next = self.clone();
        for key in &target.keys {
            match self.keys.iter().find(|known| known.kid == key.kid) {
                Some(known) if known.k != key.k => return Err(Error::KidInUse(key.kid.clone())),
                Some(_) => {}
                None => next.keys.push(Key { purpose: None, ..key.clone() }),
            }
        }
        if next != *self {
            return Ok(next);
        }
        if self.signing_kid() == target.signing_kid() {
            return Ok(target.clone());
        }
        for key in &mut next.keys {
            key.purpose = (Some(&*key.kid) == target.signing_kid()).then(|| "default".to_owned());
        }
        Ok(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::new_auth_key;

    #[test]
    fn each_step_can_talk_to_the_one_before() {
        let mut set = KeySet::read(new_auth_key().unwrap().as_bytes()).unwrap();
        let target = KeySet::read(&[0xff; 1024]).unwrap();
        let knows = |set: &KeySet, other: &KeySet| {
            set.keys.iter().any(|key| Some(&*key.kid) == other.signing_kid())
        };
        for _ in 0..3 {
            assert_ne!(set, target);
            let next = KeySet::read(&set.toward(&target).unwrap().to_bytes()).unwrap();
            assert!(knows(&set, &next) && knows(&next, &set));
            set = next;
        }
        assert_eq!(set, target);
    }

    #[test]
    fn what_would_kill_a_daemon_is_refused() {
        let jwks = |k: &str| {
            format!(
                "\u{feff} {{\"keys\": [{{\"alg\": \"HS256\", \"kty\": \"oct\", \"kid\": \"a\", \
                 \"k\": \"{k}\"}}]}}\r\n"
            )
        };
        let read = |text: &str| KeySet::read(text.as_bytes());
        assert_eq!(
            (read("short"), read(&jwks("c2hvcnQ="))),
            (Err(Error::TooShort), Err(Error::TooShort))
        );
        assert!(matches!(read(r#"{"keys": []}"#), Err(Error::Malformed(_))));
        assert!(!read(r#"{"keys": "secret"}"#).unwrap_err().to_string().contains("secret"));
        let (old, new) =
            (read(&jwks(&"A".repeat(24))).unwrap(), read(&jwks(&"+".repeat(24))).unwrap());
        assert_eq!(old.toward(&new), Err(Error::KidInUse("a".into())));
    }
}
