//! A node: containerd, a kubelet and kube-proxy, in namespaces nested in the sandbox's.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use nix::unistd::sethostname;

use super::layout::{self, Node, kubeconfig};
use super::supervisor::Supervisor;
use super::{cgroup, disk, mounts, network, presence};
use crate::process::{Run, command};
use crate::{files, tools, wait};

/// The machine-wide settings that a kubelet overwrites unless they already have these values.
const KUBELET_SYSCTLS: [(&str, &str); 6] = [
    ("kernel/keys/root_maxbytes", "25000000"),
    ("kernel/keys/root_maxkeys", "1000000"),
    ("kernel/panic", "10"),
    ("kernel/panic_on_oops", "1"),
    ("vm/overcommit_memory", "1"),
    ("vm/panic_on_oom", "0"),
];

pub fn run(node: Node) -> Result<()> {
    presence::require_inside()?;
    let name = node.name();
    cgroup::join(node)?;
    unshare()?;
    sethostname(&name)?;
    prepare_mounts(node)?;
    network::join_hub(node)?;

    configure_network(node)?;
    // A cloud's Nodes have a domain of their own, which pods search before any that they add.
    node.configure("resolv.conf", "search compute.internal\nnameserver {{hub_address}}\n")?;
    disk::install_driver(node)?;
    install_runtime(node)?;
    let containerd = node.configure("containerd.toml", include_str!("config/containerd.toml"))?;
    let kubelet = node.configure("kubelet.yaml", include_str!("config/kubelet.yaml"))?;

    let mut supervisor = Supervisor::default();
    supervisor
        .start(&format!("{name}-containerd"), &format!("containerd --config {containerd}"))?;
    wait::until("containerd", 300, || ctr(node, "version").run())?;
    let (kubeconfig, address) = (kubeconfig(&name), node.address());
    let statistics = if layout::is_lean() { "--housekeeping-interval=1m" } else { "" };
    supervisor.start(
        &format!("{name}-kubelet"),
        &format!(
            "kubelet --config={kubelet} --kubeconfig={kubeconfig} --node-ip={address} {statistics}"
        ),
    )?;
    supervisor.start(&format!("{name}-kube-proxy"), &kube_proxy(node))?;
    supervisor.run()
}

/// A lean sandbox has crun, which takes far less processor time. The second one keeps runc, so that
/// the stories meet both.
fn install_runtime(node: Node) -> Result<()> {
    if layout::is_lean() && layout::suffix().is_empty() {
        node.install("runtime", include_str!("config/crun.sh"))
    } else {
        files::link(tools::path("kubernetes/bin/runc"), node.state("runtime"))
    }
}

pub fn configure_network(node: Node) -> Result<()> {
    node.configure("cni/pods.conflist", include_str!("config/cni.json")).map(drop)
}

/// With no cluster CIDR given, kube-proxy masquerades only a pod that reaches itself by a Service.
pub fn kube_proxy(node: Node) -> String {
    format!(
        "kube-proxy --kubeconfig={} --hostname-override={} --proxy-mode=iptables
            --iptables-min-sync-period=200ms --conntrack-max-per-core=0 --oom-score-adj=0",
        kubeconfig("kube-proxy"),
        node.name()
    )
}

#[cfg(target_os = "linux")]
fn unshare() -> Result<()> {
    use nix::sched::CloneFlags as New;
    Ok(nix::sched::unshare(
        New::CLONE_NEWNET | New::CLONE_NEWNS | New::CLONE_NEWUTS | New::CLONE_NEWCGROUP,
    )?)
}

#[cfg(not(target_os = "linux"))]
fn unshare() -> Result<()> {
    anyhow::bail!("only Linux has namespaces")
}

fn prepare_mounts(node: Node) -> Result<()> {
    mounts::mount("--make-rprivate /")?;
    cgroup::remount()?;
    // The daemons have fixed paths under these. Covering them whole makes no folder on the machine.
    for folder in ["var/lib", "var/log"] {
        files::create_folder(node.state(folder))?;
        mounts::bind(&node.state(folder), &format!("/{folder}"))?;
    }
    mounts::mount("--types tmpfs --options mode=755 tmpfs /run")?;
    for (setting, value) in KUBELET_SYSCTLS {
        let (stand_in, real) =
            (node.state(&format!("sysctl/{setting}")), format!("/proc/sys/{setting}"));
        if Path::new(&real).exists() {
            files::write(&stand_in, value)?;
            mounts::bind(&stand_in, &real)?;
        }
    }
    mounts::mount("--make-rshared /")
}

pub fn ctr(node: Node, arguments: &str) -> Command {
    let (ctr, socket) = (tools::path("debian/usr/bin/ctr"), node.state("containerd.sock"));
    command(&format!("{ctr} --address {socket} --namespace k8s.io {arguments}"))
}
