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

/// The running sandbox, or else a new one. With no `version` of Kubernetes, any will do.
pub fn unless_running(version: Option<&str>, ipv6: bool) -> Result<Sandbox> {
    if let Some((sandbox, running)) = Sandbox::running()?.zip(files::read(started_marker()).ok()) {
        ensure!(
            version.is_none_or(|version| version == running),
            "the sandbox runs Kubernetes {running}: end it first, with `cargo xtask sandbox down`"
        );
        ensure!(
            layout::is_ipv6() || !ipv6,
            "the sandbox has IPv4: end it first, with `cargo xtask sandbox down`"
        );
        return Ok(sandbox);
    }
    let version = version.unwrap_or(tools::KUBERNETES_VERSION);
    let programs = tools::kubernetes(version)?;
    let sandbox = step(&format!("Starting Kubernetes {version}"), || start(&programs, ipv6))?;
    files::write(started_marker(), version)?;
    Ok(sandbox)
}

/// It holds the version of Kubernetes. A sandbox without this file was interrupted as it started.
fn started_marker() -> String {
    state("started")
}

fn start(kubernetes: &str, ipv6: bool) -> Result<Sandbox> {
    down::remove()?;
    // The state holds the cluster's keys.
    DirBuilder::new()
        .mode(0o700)
        .create(state(""))
        .with_context(|| format!("cannot create {}", state("")))?;
    for folder in ["bin", "logs"] {
        files::create_folder(state(folder))?;
    }
    if ipv6 {
        files::write(layout::ipv6_marker(), "")?;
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
