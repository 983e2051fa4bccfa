//! Keeps sshd running. It takes keys alone, and asks the agent whose those are.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, io};

use anyhow::{Context, Result};
use slurmyard_protocol::env::{DEFAULT_LANG, is_passed_on};
use slurmyard_protocol::{Role, SLURM_USER, SSHD, key, path, port};

use super::shared_root::links::{self, CLIENT_CONFIG};
use super::sssd;
use crate::os::disk::{self, Mount};
use crate::os::identity::Identity;
use crate::os::process;
use crate::status::SharedStatus;
use crate::supervision::daemon::Daemon;

const HOST_KEY: &str = "/run/slurmyard/ssh/host_key";
const KNOWN_HOSTS: &str = "/run/slurmyard/ssh/known_hosts";
const CONFIG: &str = "/run/slurmyard/ssh/sshd_config";
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Sshd {
    daemon: Daemon,
    key: Mount,
    /// On a worker, its name.
    worker: Option<String>,
    /// Whether to listen on port 22 too, where `ssh -J` looks.
    takes_usual_port: bool,
    /// Why the newest configuration is not in use.
    fault: Option<String>,
    is_configured: bool,
}

impl Sshd {
    pub fn if_wanted(role: &Role) -> Option<Self> {
        if !Path::new(path::SSH_KEY_MOUNT).exists() {
            return None;
        }
        let (worker, takes_usual_port) = match role {
            Role::Worker(it) => (Some(it.name.clone()), !it.host_network),
            _ => (None, false),
        };
        let (daemon, key) = (Daemon::new("sshd"), Mount::new(path::SSH_KEY_MOUNT));
        Some(Self { daemon, key, worker, takes_usual_port, fault: None, is_configured: false })
    }

    /// New `files` may have added to sshd's configuration.
    pub fn tick(&mut self, shared: &SharedStatus, files_changed: bool) {
        self.daemon.check();
        let key = self.key.changed();
        if key.is_some() || files_changed {
            self.fault = self.configure(key).err().map(|error| format!("{error:#}"));
            if self.fault.is_none() {
                // Sessions have processes of their own, and go on.
                self.daemon.stop(Duration::from_secs(1));
                self.is_configured = true;
            }
        }
        if self.is_configured && self.daemon.is_due() {
            let started = process::find("sshd").and_then(|sshd| {
                let mut command = Command::new(sshd);
                command.args(["-D", "-e", "-f", CONFIG]);
                self.daemon.start(command)
            });
            self.is_configured = started.is_ok();
            self.fault = self.fault.take().or(started.err().map(|error| format!("{error:#}")));
            process::wait_until(Duration::from_secs(1), || process::listens(port::SSH));
        }
        shared.post_part(SSHD, self.fault.clone().or(self.daemon.last_exit()));
    }

    fn configure(&self, key: Option<BTreeMap<String, Vec<u8>>>) -> Result<()> {
        if let Some(secret) = key {
            let part = |name| {
                secret.get(name).with_context(|| format!("the host key's Secret has no {name}"))
            };
            disk::put(HOST_KEY, part(key::SSH_HOST)?, 0o600)?;
            disk::put(KNOWN_HOSTS, [b"* ", &part(key::SSH_HOST_PUBLIC)?[..]].concat(), 0o644)?;
        }
        if Identity::is_root() {
            disk::make_dir("/run/sshd", 0o755)?;
        }
        let check = |text: &str| {
            disk::put(CONFIG, text, 0o600)?;
            process::run("sshd", &["-t", "-f", CONFIG], PATIENCE).map(drop)
        };
        let lang = env::var_os("LANG").is_none().then(|| ("LANG".into(), DEFAULT_LANG.into()));
        let config = config(self.worker.as_deref(), env::vars().chain(lang));
        // sshd goes on without a port that it may not have.
        let config = if self.takes_usual_port { format!("Port 22\n{config}") } else { config };
        // Behind a Service or a port forward everybody has one address, which OpenSSH 9.8 and later
        // would shut out for one person's mistakes.
        check(&format!("{config}PerSourcePenalties no\n")).or_else(|_| check(&config))
    }
}

/// sshd takes the first value that it reads, so what comes before the `Include` cannot be
/// overridden.
fn config(worker: Option<&str>, variables: impl Iterator<Item = (String, String)>) -> String {
    let variables: String = variables
        .filter(|(name, value)| is_passed_on(name) && !value.contains(['"', '\\', '\n']))
        .map(|(name, value)| format!(" \"{name}={value}\""))
        .collect();
    let asker = if Identity::is_root() { "root" } else { SLURM_USER };
    // A directory's own rules on who may log in take effect through PAM.
    let pam = if sssd::is_on() { "yes" } else { "no" };
    // sshd runs only a program that root owns, which `env` is and the agent is not.
    format!(
        "Port {port}\nHostKey {HOST_KEY}\nPidFile none\nUsePAM {pam}\n\
         AuthenticationMethods publickey\nPasswordAuthentication no\n\
         KbdInteractiveAuthentication no\n\
         PermitRootLogin no\nAuthorizedKeysFile none\n\
         AuthorizedKeysCommand /usr/bin/env {agent} keys %u %t %k {worker}\n\
         AuthorizedKeysCommandUser {asker}\n\
         Subsystem sftp internal-sftp\n\
         Include /etc/ssh/sshd_config.d/*.conf\n\
         SetEnv{variables}\nAcceptEnv LANG LC_*\nClientAliveInterval 60\nMaxStartups 100:30:300\n\
         PrintLastLog no\n",
        port = port::SSH,
        agent = path::AGENT,
        worker = worker.unwrap_or_default(),
    )
}

/// Lets a plain `ssh cpu-0` find the port, and trust the host.
pub fn configure_client(hosts: &[String]) -> io::Result<()> {
    let text = match hosts {
        [] => String::new(),
        _ => format!(
            "Host {}\n    Port {}\n    GlobalKnownHostsFile {KNOWN_HOSTS}\n",
            hosts.join(" "),
            port::SSH
        ),
    };
    disk::put(links::local(CLIENT_CONFIG), text, 0o644)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_session_gets_paths_and_identity_but_no_other_variable() {
        let variables = [
            ("PATH", "/a b"),
            ("AWS_ROLE_ARN", "arn"),
            ("AWS_SECRET_ACCESS_KEY", "x"),
            ("PATHOLOGY", "x"),
            ("https_proxy", "http://p"),
            ("OMPI_MCA_btl", "tcp"),
            ("TZ", "\"\nPermitRootLogin yes"),
        ];
        let config = super::config(
            None,
            variables.into_iter().map(|(name, value)| (name.into(), value.into())),
        );
        assert!(
            config.contains(
                "\nSetEnv \"PATH=/a b\" \"AWS_ROLE_ARN=arn\" \"https_proxy=http://p\" \
                 \"OMPI_MCA_btl=tcp\"\n"
            ),
            "{config}"
        );
    }
}
