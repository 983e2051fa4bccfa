//! `slurmyard ssh`: the system's ssh, with this program as its ProxyCommand and the cluster's host
//! key pinned.

mod proxy;

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use ssh_key::PublicKey;
use tokio::process::Command;
use tokio::signal::unix::{SignalKind, signal};

use crate::support::cluster::{Choice, Cluster};
use crate::support::output;
use crate::support::target::Target;

/// What ssh itself exits with when it fails.
const SSH_FAILED: u8 = 255;

#[derive(clap::Args)]
pub struct Args {
    /// The login name; USER@WORKER leads to a worker on which a job of theirs is running
    #[arg(required_unless_present_any = ["config", "proxy"])]
    user: Option<String>,
    /// Go to this one of the cluster's loginSets, and not to its usual login pods
    #[arg(long, value_name = "NAME", conflicts_with_all = ["config", "proxy"])]
    login_set: Option<String>,
    /// The private key [default: as ssh finds it]
    #[arg(short, long, value_name = "FILE")]
    identity: Option<PathBuf>,
    /// Print a block for ~/.ssh/config, with which ssh, scp, sftp, rsync and editors reach the
    /// cluster
    #[arg(long, conflicts_with = "arguments")]
    config: bool,
    /// Connect standard input and output to this host's sshd, as ssh's ProxyCommand
    #[arg(long, value_name = "HOST", conflicts_with_all = ["user", "config"])]
    proxy: Option<String>,
    #[command(flatten)]
    choice: Choice,
    /// Options for ssh, and a command; put -- before them if one is also an option of this program
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let cluster = args.choice.find(target).await?;
    if let Some(host) = &args.proxy {
        return proxy::run(&cluster, host).await;
    }
    let destination = args.user.as_deref().unwrap_or_default();
    // A login name from a directory may have an @ of its own.
    let is_worker = |(_, host): &(&str, &str)| slurmyard_api::names::split_worker(host).is_some();
    let (user, worker) = match destination.rsplit_once('@').filter(is_worker) {
        Some((user, worker)) => (user, Some(worker)),
        None => (destination, None),
    };
    let (host, known_host) = (proxy::host(&cluster), known_host(&cluster)?);
    let mut settings = settings(target, &cluster, args)?;
    if args.config {
        settings.extend((!user.is_empty()).then(|| format!("User {user}")));
        settings.push(format!("KnownHostsCommand /bin/echo {known_host}"));
        settings.push("UserKnownHostsFile /dev/null".into());
        let lines: String = settings.iter().map(|setting| format!("  {setting}\n")).collect();
        output::print(&format!("Host {host} *.{host}\n{lines}"))?;
        return Ok(ExitCode::SUCCESS);
    }

    let place =
        worker.map(str::to_owned).or(args.login_set.as_ref().map(|it| format!("{it}.login")));
    let host = place.map_or(host.clone(), |place| format!("{place}.{host}"));
    // The proxy would find the same fault, and ssh would bury it under its own words.
    proxy::pod(&cluster, &host).await?;
    // A file, as KnownHostsCommand needs OpenSSH 8.5.
    let mut known_hosts =
        tempfile::NamedTempFile::new().context("cannot make a temporary file: set TMPDIR")?;
    writeln!(known_hosts, "{known_host}")?;
    settings.push(format!("UserKnownHostsFile {}", path_setting(known_hosts.path())?));
    // A shared connection to a host of this name may lead to another Kubernetes cluster.
    settings.push("ControlPath none".into());

    let mut ssh = Command::new("ssh");
    ssh.args(settings.iter().flat_map(|setting| ["-o", setting]))
        .args(["-l", user, &host])
        .args(&args.arguments);
    let status = wait(ssh).await?;
    if status == SSH_FAILED {
        if worker.is_some() {
            output::note("A worker admits only those who have a job running on it.");
        }
        output::note(format_args!(
            "If the key was refused, see `kubectl get slurmusers -o wide`, and name the private \
             key with -i. `{}` has sshd's side.",
            cluster.command(&format!("logs {}", worker.unwrap_or("login")))
        ));
    }
    Ok(status.into())
}

/// Lines of ssh_config.
fn settings(target: &Target, cluster: &Cluster, args: &Args) -> Result<Vec<String>> {
    let mut proxy = target.pinned_command()?;
    proxy.extend(
        ["ssh", "-n", &cluster.namespace, "--cluster", &cluster.name, "--proxy"].map(String::from),
    );
    let proxy = output::quoted(proxy.iter().map(String::as_str)).replace('%', "%%");
    let mut settings = vec![
        format!("ProxyCommand {proxy} %h"),
        format!("HostKeyAlias {}", proxy::host(cluster)),
        "StrictHostKeyChecking yes".into(),
        // A load balancer before the API server ends a connection that is idle.
        "ServerAliveInterval 30".into(),
    ];
    if let Some(file) = &args.identity {
        file.metadata().with_context(|| {
            format!("name a private key with -i: cannot read {}", file.display())
        })?;
        settings
            .extend([format!("IdentityFile {}", path_setting(file)?), "IdentitiesOnly yes".into()]);
    }
    Ok(settings)
}

pub fn path_setting(path: &std::path::Path) -> Result<String> {
    let path = std::path::absolute(path)?.display().to_string();
    Ok(format!("\"{}\"", path.replace('%', "%%").replace('\\', r"\\").replace('"', "\\\"")))
}

/// The cluster's line of known_hosts.
fn known_host(cluster: &Cluster) -> Result<String> {
    // Parsing it keeps anything but a key out of the user's ssh_config.
    let key = cluster.object["status"]["sshHostKey"]
        .as_str()
        .and_then(|key| PublicKey::from_openssh(key).ok());
    let key =
        key.with_context(|| cluster.not_ready("the cluster's status has no SSH host key yet"))?;
    Ok(format!(
        "{} {}",
        proxy::host(cluster),
        PublicKey::from(key.key_data().clone()).to_openssh()?
    ))
}

/// Outlives ssh, so that the temporary file is removed.
async fn wait(mut ssh: Command) -> Result<u8> {
    let kinds = [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()];
    let [interrupt, terminate, hangup] = kinds.map(signal);
    let (mut interrupt, mut terminate, mut hangup) = (interrupt?, terminate?, hangup?);
    let mut ssh = ssh
        .spawn()
        .context("cannot start ssh: install OpenSSH's client, or use the verb `shell`")?;
    tokio::select! {
        _ = ssh.wait() => {}
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
        _ = hangup.recv() => {}
    }
    if let Some(id) = ssh.id() {
        let _ = nix::sys::signal::kill(
            nix::unistd::Pid::from_raw(id.cast_signed()),
            nix::sys::signal::SIGTERM,
        );
    }
    let status = ssh.wait().await?;
    let code = status.code().or(status.signal().map(|signal| 128 + signal));
    Ok(code.and_then(|code| code.try_into().ok()).unwrap_or(SSH_FAILED))
}
