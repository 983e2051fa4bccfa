//! Keys within Secrets.

pub const AUTH: &str = "slurm.jwks";
pub const JWT: &str = "jwt_hs256.key";
/// Beside either of those: what it is being rotated to.
pub const NEXT: &str = "next";
pub const SSH_HOST: &str = "ssh_host_ed25519_key";
pub const SSH_HOST_PUBLIC: &str = "ssh_host_ed25519_key.pub";
pub const PASSWORD: &str = "password";
/// A user's REST token, named so that `envFrom` gives Slurm's own variable.
pub const TOKEN: &str = "SLURM_JWT";
pub const SLURMDBD_CONF: &str = "slurmdbd.conf";
pub const SSSD_CONF: &str = "sssd.conf";
/// Beside each component's `files`: what [`crate::header::TOKEN`] must be.
pub const AGENT_TOKEN: &str = "agent-token";
/// In [`crate::path::CLOSING_MOUNT`]: when the pod will be deleted at the latest, or nothing.
pub const CLOSES_AT: &str = "closes-at";
/// In [`crate::path::BOOT_MOUNT`]: anything once no eviction can take the pod, and nothing before.
pub const MAY_BOOT: &str = "may-boot";
/// [`crate::identities::Identities`] as JSON, in a ConfigMap.
pub const IDENTITIES: &str = "identities.json";
/// A [`crate::FileIndex`] as JSON. The content of its nth file is under the key `n`.
pub const FILE_INDEX: &str = "index.json";
/// Beside the `files` of the console and of login pods: what [`crate::seal`] signs with.
pub const CONSOLE: &str = "console-key";
