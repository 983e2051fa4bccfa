//! Slurm's keys, and the tokens that one of them signs.

pub mod set;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use jiff::{SignedDuration, Timestamp};
use ring::rand::{SecureRandom, SystemRandom};
use ring::{digest, hmac};
use serde_json::json;

#[derive(Debug, thiserror::Error)]
#[error("the system gave no random numbers")]
pub struct NoRandomness;

fn random(length: usize) -> Result<String, NoRandomness> {
    let mut bytes = vec![0; length];
    SystemRandom::new().fill(&mut bytes).map_err(|_| NoRandomness)?;
    Ok(BASE64.encode(bytes))
}

/// A key for `auth/slurm`, as a key set: only that form can be rotated while jobs run.
pub fn new_auth_key() -> Result<String, NoRandomness> {
    let key = json!({
        "alg": "HS256",
        "kty": "oct",
        "kid": format!("k{}", random(6)?),
        "k": random(48)?,
        "use": "default"
    });
    Ok(json!({ "keys": [key] }).to_string())
}

/// A key for `auth/jwt`.
pub fn new_jwt_key() -> Result<String, NoRandomness> {
    random(48)
}

/// A password that needs no quoting anywhere.
pub fn new_password() -> Result<String, NoRandomness> {
    random(24)
}

/// Tells one key from another, and reveals neither.
pub fn fingerprint(key: &[u8]) -> String {
    BASE64.encode(&digest::digest(&digest::SHA256, key).as_ref()[..9])
}

/// The whole hash, for where it must be impossible to find other bytes with the same.
pub fn sha256(bytes: &[u8]) -> String {
    BASE64.encode(digest::digest(&digest::SHA256, bytes))
}

/// A token with which its holder acts as `user` through slurmrestd.
pub fn token(jwt_key: &[u8], user: &str, now: Timestamp, lifetime: SignedDuration) -> String {
    let claims =
        json!({ "exp": now.as_second() + lifetime.as_secs(), "iat": now.as_second(), "sun": user });
    let signed = format!(
        "{}.{}",
        BASE64.encode(r#"{"alg":"HS256","typ":"JWT"}"#),
        BASE64.encode(claims.to_string())
    );
    let signature = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, jwt_key), signed.as_bytes());
    format!("{signed}.{}", BASE64.encode(signature))
}
