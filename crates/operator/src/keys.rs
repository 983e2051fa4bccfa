//! New keys and passwords. The planner has no source of randomness, so it asks for these by kind.

use anyhow::{Result, anyhow};
use k8s_openapi::ByteString;
use ring::rand::SystemRandom;
use ring::signature::{Ed25519KeyPair, KeyPair};
use serde_json::{Value, json};
use slurmyard_plan::output::KeyKind;
use slurmyard_protocol::key;
use slurmyard_slurm::keys;
use ssh_key::private::{Ed25519Keypair, Ed25519PrivateKey};
use ssh_key::public::Ed25519PublicKey;
use ssh_key::{LineEnding, PrivateKey};

/// A Secret's `data`.
pub fn generate(kind: KeyKind) -> Result<Value> {
    let entries = match kind {
        KeyKind::Auth => vec![(key::AUTH, keys::new_auth_key()?)],
        KeyKind::Jwt => vec![(key::JWT, keys::new_jwt_key()?)],
        KeyKind::Password => vec![(key::PASSWORD, keys::new_password()?)],
        KeyKind::SshHost => {
            let host = ssh_host_key()?;
            let (private, public) =
                (host.to_openssh(LineEnding::LF)?, host.public_key().to_openssh()?);
            vec![(key::SSH_HOST, private.to_string()), (key::SSH_HOST_PUBLIC, public + "\n")]
        }
    };
    Ok(entries
        .into_iter()
        .map(|(name, text)| (name, json!(ByteString(text.into_bytes()))))
        .collect())
}

fn ssh_host_key() -> Result<PrivateKey> {
    let seed: [u8; 32] =
        ring::rand::generate(&SystemRandom::new()).map_err(|_| keys::NoRandomness)?.expose();
    let pair = Ed25519KeyPair::from_seed_unchecked(&seed).map_err(|error| anyhow!("{error}"))?;
    let public = Ed25519PublicKey::try_from(pair.public_key().as_ref())?;
    Ok(Ed25519Keypair { public, private: Ed25519PrivateKey::from_bytes(&seed) }.into())
}
