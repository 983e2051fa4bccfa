//! `slurmyard login`: signs in at a cluster's console, and keeps the SSH certificate that it gives.

use std::fs::{self, DirBuilder};
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use reqwest::{RequestBuilder, Url};
use serde::de::DeserializeOwned;
use slurmyard_api::user::is_login_name;
use slurmyard_protocol::console::{Credential, DeviceCode};
use slurmyard_slurm::printable;
use ssh_key::{Certificate, PublicKey};

use crate::support::{cluster, output};

#[derive(clap::Args)]
pub struct Args {
    /// The address of the cluster's console, as in https://slurm.example.com
    #[arg(env = "SLURMYARD_URL")]
    url: String,
}

pub async fn run(args: &Args) -> Result<ExitCode> {
    let scheme = if args.url.contains("://") { "" } else { "https://" };
    let url = Url::parse(&format!("{scheme}{}", args.url.trim())).context("that is no address")?;
    let host = url.host_str().context("that address has no host")?;
    let folder = std::env::home_dir().context("HOME is not set")?.join(".ssh/slurmyard").join(host);
    DirBuilder::new().recursive(true).mode(0o700).create(&folder)?;
    let key = folder.join("id_ed25519");
    if !key.exists() {
        let made = Command::new("ssh-keygen")
            .args(["-q", "-t", "ed25519", "-N", "", "-f"])
            .arg(&key)
            .status();
        ensure!(
            made.context("cannot run ssh-keygen: install OpenSSH's client")?.success(),
            "ssh-keygen failed"
        );
    }

    #[expect(deprecated, reason = "all of our TLS is ring's")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let http = reqwest::Client::builder().timeout(Duration::from_secs(30)).build()?;
    let public =
        fs::read_to_string(key.with_extension("pub")).context("cannot read the public key")?;
    let device: DeviceCode = ask(http.post(url.join("/device")?).body(public)).await?;
    output::note(format_args!(
        "To sign in, open this address, and confirm the code {}:\n  {}",
        printable(&device.code),
        printable(&device.url)
    ));
    let credential: Credential = loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        if let Some(credential) =
            ask(http.get(url.join(&format!("/device/{}", device.handle))?)).await?
        {
            break credential;
        }
    };

    let until = Timestamp::from_second(
        Certificate::from_openssh(&credential.certificate)?.valid_before().try_into()?,
    )?;
    let (settings, config) = (ssh_config(&credential, &folder)?, folder.join("config"));
    // Parsing it keeps anything but a key out of the file.
    let host_key =
        PublicKey::from(PublicKey::from_openssh(&credential.host_key)?.key_data().clone());
    fs::write(folder.join("known_hosts"), format!("* {}\n", host_key.to_openssh()?))?;
    fs::write(folder.join("id_ed25519-cert.pub"), format!("{}\n", credential.certificate))?;
    fs::write(&config, settings)?;
    let (name, config) = (&credential.cluster, output::quoted([&*config.to_string_lossy()]));
    let address = if credential.ssh.is_some() { "" } else { " -o HostName=LOGIN-ADDRESS" };
    output::print(&format!(
        "You are {} on {name} until {until:.0}. To log in:\n  ssh -F {config}{address} {name}\n\
         With `Include slurmyard/*/config` at the top of ~/.ssh/config, `ssh {name}` is enough.\n",
        credential.user
    ))?;
    Ok(ExitCode::SUCCESS)
}

async fn ask<T: DeserializeOwned>(request: RequestBuilder) -> Result<T> {
    let response = request.send().await.context("cannot reach the console")?;
    let (status, text) = (response.status(), response.text().await?);
    let is_page = text.trim_start().starts_with('<');
    ensure!(
        !is_page,
        "what answers there ({status}) is no console of Slurmyard's: check the address"
    );
    ensure!(status.is_success(), "you are not signed in: {}", printable(&text));
    serde_json::from_str(&text).context("what answers there is no console of Slurmyard's")
}

/// The console's words are checked, as ssh can be made to run a command by its configuration.
fn ssh_config(credential: &Credential, folder: &Path) -> Result<String> {
    let Credential { cluster: name, user, ssh, .. } = credential;
    let is_host = |it: &str| it.chars().all(|c| c.is_ascii_alphanumeric() || "-.:".contains(c));
    ensure!(
        cluster::new_name(name).is_ok()
            && is_login_name(user)
            && ssh.iter().all(|(host, _)| is_host(host)),
        "the console has sent a name that is not one"
    );
    let address = ssh.as_ref().map(|(host, port)| format!("  HostName {host}\n  Port {port}\n"));
    let file = |name| super::ssh::path_setting(&folder.join(name));
    Ok(format!(
        "Host {name}\n{}  User {user}\n  IdentityFile {}\n  IdentitiesOnly yes\n  \
         UserKnownHostsFile {}\n",
        address.unwrap_or_default(),
        file("id_ed25519")?,
        file("known_hosts")?
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_console_cannot_add_a_line_to_the_configuration() {
        let credential = |host: &str| Credential {
            cluster: "lab".into(),
            user: "ada".into(),
            certificate: String::new(),
            host_key: String::new(),
            ssh: Some((host.into(), 22)),
        };
        assert!(
            ssh_config(&credential("login.example.com"), Path::new("/k"))
                .unwrap()
                .contains("User ada")
        );
        assert!(ssh_config(&credential("x\n  ProxyCommand id"), Path::new("/k")).is_err());
    }
}
