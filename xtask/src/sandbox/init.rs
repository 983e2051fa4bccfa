//! The sandbox's PID 1: starting it, and what it does. When it ends, everything does.

use std::path::Path;
use std::process::{Child, Stdio};

use anyhow::{Context, Result};
use nix::unistd::sethostname;

use super::layout::{self, NODES, state};
use super::supervisor::{self, Supervisor};
use super::{control_plane, mounts, network, node, presence};
use crate::process::command;
use crate::{files, tools};

/// Starts PID 1 in new namespaces and a new session, so that it outlives the caller's shell.
/// `kubernetes` is the folder of the version's programs.
pub fn spawn(kubernetes: &str) -> Result<Child> {
    files::copy("/proc/self/exe", layout::xtask())?;
    let log = supervisor::open_log("init")?;
    let system = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
    let path = [kubernetes, &tools::path("kubernetes/bin"), &tools::path("debian/usr/bin"), system]
        .join(":");
    command("setsid unshare --net --mount --pid --uts --ipc --fork --kill-child --mount-proc")
        .args(["--propagation", "slave", &layout::xtask(), "sandbox", "init"])
        .current_dir("/")
        .env_clear()
        .envs([
            ("PATH", path),
            ("HOME", state("home")),
            ("KUBECONFIG", layout::kubeconfig("super-admin")),
        ])
        .envs(std::env::var_os(layout::SECOND).map(|value| (layout::SECOND, value)))
        .stdin(Stdio::null())
        .stdout(log.try_clone()?)
        .stderr(log)
        .spawn()
        .context("cannot start setsid: install util-linux")
}

pub fn run() -> Result<()> {
    presence::require_inside()?;
    let _held = presence::announce()?;

    sethostname("sandbox")?;
    network::create_hub()?;
    let resolver = layout::configure("resolv.conf", "nameserver {{hub_address}}\n")?;
    if Path::new("/etc/resolv.conf").exists() {
        mounts::bind(&resolver, "/etc/resolv.conf")?;
    }

    let mut supervisor = Supervisor::default();
    control_plane::start(&mut supervisor)?;
    let xtask = layout::xtask();
    for node in NODES {
        supervisor.start(&node.name(), &format!("{xtask} sandbox node {}", node.name()))?;
    }
    // The API server and `exec` need Services too. A kube-proxy must belong to a Node, so it
    // borrows one.
    supervisor.start("kube-proxy", &node::kube_proxy(NODES[0]))?;
    supervisor.start("provisioner", &format!("{xtask} sandbox provisioner"))?;
    supervisor.run()
}
