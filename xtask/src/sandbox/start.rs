//! Starting Kubernetes from nothing, and waiting until it takes pods.

use std::fs::DirBuilder;
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::enter::Sandbox;
use super::layout::{self, NODES, state};
use super::{down, init};
use crate::process::Run;
use crate::progress::step;
use crate::{files, tools, wait};

/// What a sandbox keeps from its start to its end.
#[derive(clap::Args, Default)]
pub struct Kind {
    /// The version of Kubernetes, from 1.30 to 1.34 [default: the running sandbox's, or 1.34]
    #[arg(long, value_name = "VERSION", value_parser = tools::parse_kubernetes_version)]
    pub kubernetes: Option<&'static str>,
    /// Give the nodes, pods and Services only IPv6 addresses
    #[arg(long)]
    pub ipv6: bool,
    /// Save processor time, with one thread for each of Kubernetes' daemons and crun for runc
    #[arg(long)]
    pub lean: bool,
}

/// The running sandbox, or else a new one.
pub fn unless_running(kind: &Kind) -> Result<Sandbox> {
    if let Some((sandbox, running)) = Sandbox::running()?.zip(files::read(started_marker()).ok()) {
        ensure!(
            kind.kubernetes.is_none_or(|version| version == running),
            "the sandbox runs Kubernetes {running}: end it first, with `cargo xtask sandbox down`"
        );
        ensure!(
            layout::is_ipv6() || !kind.ipv6,
            "the sandbox has IPv4: end it first, with `cargo xtask sandbox down`"
        );
        return Ok(sandbox);
    }
    let version = kind.kubernetes.unwrap_or(tools::KUBERNETES_VERSION);
    let programs = tools::kubernetes(version)?;
    let sandbox = step(&format!("Starting Kubernetes {version}"), || start(&programs, kind))?;
    files::write(started_marker(), version)?;
    Ok(sandbox)
}

/// It holds the version of Kubernetes. A sandbox without this file was interrupted as it started.
fn started_marker() -> String {
    state("started")
}

fn start(kubernetes: &str, kind: &Kind) -> Result<Sandbox> {
    down::remove()?;
    // The state holds the cluster's keys.
    DirBuilder::new()
        .mode(0o700)
        .create(state(""))
        .with_context(|| format!("cannot create {}", state("")))?;
    for folder in ["bin", "logs"] {
        files::create_folder(state(folder))?;
    }
    if kind.ipv6 {
        files::write(layout::ipv6_marker(), "")?;
    }
    if kind.lean {
        files::write(layout::lean_marker(), "")?;
    }
    layout::put_on_path("kubectl", format!("{kubernetes}/kubectl"))?;
    layout::put_on_path("helm", tools::path(tools::HELM))?;
    layout::put_on_path("helm3", tools::path(tools::HELM_3))?;

    let mut launcher = init::spawn(kubernetes)?;
    // The inner error ends the wait early: a sandbox that has ended will never be ready.
    let sandbox = wait::until("the nodes to be ready", 900, || match launcher.try_wait()? {
        Some(status) => Ok(Err(status)),
        None => ready().map(Ok),
    });
    match sandbox.with_context(describe_failure)? {
        Ok(sandbox) => Ok(sandbox),
        Err(status) => bail!("the sandbox ended ({status}); {}", describe_failure()),
    }
}

fn ready() -> Result<Sandbox> {
    let sandbox = Sandbox::find()?;
    // Asking sooner only takes the processor from the daemons.
    for node in NODES {
        ensure!(
            Path::new(&node.state("containerd.sock")).exists(),
            "{} has not started",
            node.name()
        );
    }
    // A node is tainted until it is ready, and no pod is admitted without its service account.
    let columns = "custom-columns=:.metadata.name,:.spec.taints[*].key";
    let nodes =
        sandbox.command(&format!("kubectl get nodes --no-headers --output {columns}")).read()?;
    let untainted = nodes.lines().filter(|line| line.ends_with("<none>")).count();
    ensure!(untainted == NODES.len(), "the nodes and their taints are:\n{nodes}");
    sandbox.command("kubectl get serviceaccount/default configmap/kube-root-ca.crt").run()?;
    Ok(sandbox)
}

fn describe_failure() -> String {
    let mut names = vec!["init".to_owned(), "kube-apiserver".to_owned()];
    names.extend(NODES.iter().flat_map(|node| [node.name(), format!("{}-kubelet", node.name())]));
    let quotes = wait::quote_logs(names.iter().map(|name| layout::log(name)));
    format!("the logs are in {}{quotes}", state("logs"))
}
