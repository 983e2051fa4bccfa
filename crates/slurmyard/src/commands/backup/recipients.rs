//! Choosing the keys that a new backup is encrypted to.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::default_keys;
use super::encryption::Encryption;
use super::keys::{self, Identity, Recipient};
use crate::support::cluster::Cluster;
use crate::support::output;
use crate::support::target::program;

const RECIPIENT: &str = "--recipient";
const WITH_CLUSTER_KEY: &str = "--with-cluster-key";
const NO_ENCRYPT: &str = "--no-encrypt";

#[derive(Clone, Default, clap::Args)]
#[group(id = "encryption")]
#[command(next_help_heading = "Encryption options")]
pub struct Options {
    /// Encrypt to this public key of age's; may be repeated [default: the key in
    /// ~/.config/slurmyard/backup-key.txt, which is made if it is missing, and the cluster's key]
    #[arg(short, long, value_name = "KEY")]
    recipient: Vec<String>,
    /// Encrypt to the public keys in this file; may be repeated
    #[arg(short = 'R', long, value_name = "FILE")]
    recipients_file: Vec<PathBuf>,
    /// Encrypt to the cluster's key too, beside those that you name
    #[arg(long)]
    with_cluster_key: bool,
    /// Leave the backup unencrypted, so that whoever reads it is Slurm's administrator
    #[arg(long, conflicts_with_all = ["recipient", "recipients_file", "with_cluster_key"])]
    no_encrypt: bool,
}

pub enum Recipients {
    Held {
        /// Somebody has their private keys outside the cluster.
        keys: Vec<Recipient>,
        with_cluster_key: bool,
    },
    OnlyTheCluster,
    Unencrypted,
}

impl Options {
    /// These options, or if they name no key, the keys in a schedule's arguments. Whoever runs
    /// `--schedule` again, on whatever machine, must not take the backups from those who hold their
    /// keys.
    pub fn or_scheduled(&self, arguments: &[&str]) -> Self {
        if self.no_encrypt || !self.recipient.is_empty() || !self.recipients_file.is_empty() {
            return self.clone();
        }
        let named = arguments
            .windows(2)
            .filter(|pair| [RECIPIENT, "-r"].contains(&pair[0]))
            .map(|pair| pair[1]);
        let joined =
            arguments.iter().filter_map(|word| word.strip_prefix(RECIPIENT)?.strip_prefix('='));
        Self {
            recipient: named.chain(joined).map(String::from).collect(),
            with_cluster_key: self.with_cluster_key || arguments.contains(&WITH_CLUSTER_KEY),
            ..Self::default()
        }
    }

    /// This makes the user's key file, if it is needed and missing.
    pub fn choose(&self) -> Result<Recipients> {
        if self.no_encrypt {
            return Ok(Recipients::Unencrypted);
        }
        let named = self
            .recipient
            .iter()
            .map(|key| Recipient::parse(key).context("cannot use a --recipient"));
        let mut keys = named.collect::<Result<Vec<_>>>()?;
        for file in &self.recipients_file {
            keys.extend(keys::recipients(file)?);
        }
        let mut with_cluster_key = self.with_cluster_key;
        if keys.is_empty() {
            keys = Vec::from_iter(own_keys()?.into_iter().map(|identity| identity.recipient));
            with_cluster_key |= !keys.iter().any(Recipient::is_post_quantum);
        }
        let post_quantum = keys.iter().filter(|key| key.is_post_quantum()).count();
        ensure!(
            post_quantum == 0 || (post_quantum == keys.len() && !with_cluster_key),
            "age cannot mix post-quantum keys with others, such as the cluster's: \
             name keys of one kind"
        );
        Ok(if keys.is_empty() {
            Recipients::OnlyTheCluster
        } else {
            Recipients::Held { keys, with_cluster_key }
        })
    }
}

/// Those in the key file, or none where no such file can be kept.
fn own_keys() -> Result<Vec<Identity>> {
    let Some(file) = default_keys::key_file() else { return Ok(Vec::new()) };
    let mut is_new = false;
    if !default_keys::exists(&file) {
        // A key that is made in a pod is lost with it.
        if std::env::var_os("KUBERNETES_SERVICE_HOST").is_some() {
            return Ok(Vec::new());
        }
        match default_keys::make_key_file(&file) {
            Ok(made) => is_new = made,
            Err(error) => {
                output::warn(format_args!(
                    "cannot make the key file {}: {error:#}",
                    file.display()
                ));
                return Ok(Vec::new());
            }
        }
    }
    let (keys, file) = (default_keys::in_key_file(&file)?, file.display());
    if is_new {
        output::warn(format_args!(
            "backups are encrypted, and a new key for them is in {file}. Copy that file to a safe \
             place now, away from \
             this machine and from the backups: once the cluster is lost, nothing else opens them"
        ));
    } else {
        output::note(format_args!(
            "Encrypting to the key in {file}. Keep a copy of it away from this machine."
        ));
    }
    Ok(keys)
}

impl Recipients {
    pub async fn encryption(&self, cluster: &Cluster) -> Result<Encryption> {
        self.warn(cluster);
        Ok(Encryption::To(match self {
            Self::Unencrypted => return Ok(Encryption::Off),
            Self::OnlyTheCluster => vec![cluster_key(cluster).await?.recipient],
            Self::Held { keys, with_cluster_key: false } => keys.clone(),
            // A cluster that has lost its JWT key is still worth a backup.
            Self::Held { keys, with_cluster_key: true } => {
                let own = default_keys::of_cluster(
                    &cluster.kubernetes,
                    &cluster.namespace,
                    &cluster.name,
                )
                .await?;
                keys.iter().cloned().chain(own.map(|identity| identity.recipient)).collect()
            }
        }))
    }

    pub fn warn(&self, Cluster { namespace, name, .. }: &Cluster) {
        let backup = format!("{} backup -n {namespace} --cluster {name}", program());
        match self {
            Self::Held { .. } => {}
            Self::Unencrypted => {
                output::warn("with --no-encrypt, whoever reads a backup has the cluster's keys")
            }
            Self::OnlyTheCluster => output::warn(format_args!(
                "no key file is kept here, so backups are encrypted to the cluster's key alone, \
                 which is lost with the cluster and changes with its JWT key. Save it with \
                 `{backup} --print-cluster-key`. Then add --recipient, or run `{backup} \
                 --schedule` again on your own machine"
            )),
        }
    }

    /// For a schedule's pod. The cluster's key is not written out, so that it follows a rotation.
    pub fn arguments(&self) -> Vec<String> {
        match self {
            Self::Held { keys, with_cluster_key } => {
                let keys = keys.iter().flat_map(|key| [RECIPIENT.to_owned(), key.to_string()]);
                keys.chain(with_cluster_key.then(|| WITH_CLUSTER_KEY.to_owned())).collect()
            }
            Self::OnlyTheCluster => Vec::new(),
            Self::Unencrypted => vec![NO_ENCRYPT.to_owned()],
        }
    }
}

pub async fn cluster_key(cluster: &Cluster) -> Result<Identity> {
    let key =
        default_keys::of_cluster(&cluster.kubernetes, &cluster.namespace, &cluster.name).await?;
    key.with_context(|| {
        format!(
            "the cluster has no key for backups, as the Secret {} is missing",
            cluster.names().jwt_key()
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_schedule_keeps_its_keys_until_others_are_named() {
        let [old, new] = [(); 2].map(|()| Identity::generate().unwrap().recipient.to_string());
        let scheduled = ["backup", "--keep", "7", RECIPIENT, &old, WITH_CLUSTER_KEY, "/volume"];
        let arguments =
            |given: Options| given.or_scheduled(&scheduled).choose().unwrap().arguments();
        assert_eq!(arguments(Options::default()), scheduled[3..6]);
        assert_eq!(
            arguments(Options { recipient: vec![new.clone()], ..Options::default() }),
            [RECIPIENT, &new]
        );
        assert_eq!(arguments(Options { no_encrypt: true, ..Options::default() }), [NO_ENCRYPT]);
    }

    #[test]
    fn keys_that_age_cannot_mix_are_refused_before_anything_is_scheduled() {
        let recipient = vec![age::pq::Identity::generate().to_public().to_string()];
        let alone = Options { recipient, ..Options::default() };
        assert_eq!(alone.choose().unwrap().arguments().len(), 2);
        let mixed = Options { with_cluster_key: true, ..alone }.choose();
        assert!(mixed.err().unwrap().to_string().contains("cannot mix"));
    }
}
