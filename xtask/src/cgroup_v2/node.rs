//! The emulated machine as a third Node of the sandbox.

use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use super::machine::{Disk, Machine};
use crate::cargo::{self, Profile};
use crate::images::{self, SLURM_VERSIONS};
use crate::process::{Run, command};
use crate::sandbox::layout::{self, EMULATED, NODES};
use crate::sandbox::{Sandbox, node};
use crate::{cache, files, tools, wait};

pub fn join(sandbox: &Sandbox) -> Result<Machine> {
    ensure!(!layout::is_ipv6(), "the emulated Node has only IPv4: start the sandbox again");
    let name = EMULATED.name();
    node::configure_network(EMULATED)?;
    EMULATED.configure("containerd.toml", include_str!("containerd.toml"))?;
    EMULATED.configure("kubelet.yaml", include_str!("kubelet.yaml"))?;
    files::create_folder(layout::state("volumes"))?;
    let routes = NODES.map(|it| format!("ip route add {} via {}", it.pod_subnet(), it.address()));
    let kube_proxy = Vec::from_iter(node::kube_proxy(EMULATED).lines().map(str::trim)).join(" ");
    let values = [
        ("node", name.clone()),
        ("address", EMULATED.address()),
        ("routes", routes.join("\n")),
        ("kube_proxy", kube_proxy),
    ];
    let disk = Disk::new(&layout::render(include_str!("node.sh"), &values)?)?;
    unpack_images(&disk.path("containerd"))?;

    leave(sandbox)?;
    sandbox.command(&format!("ip tuntap add {name} mode tap")).run()?;
    sandbox.command(&format!("ip link set {name} master hub up")).run()?;
    let network = format!(
        "-netdev tap,id=net,ifname={name},script=no,downscript=no \
         -device virtio-net-pci,netdev=net,romfile="
    );
    let mut machine = disk.boot(sandbox, &name, &network)?;
    let taints = format!("kubectl get node {name} --output jsonpath={{.spec.taints[*].key}}");
    let has_joined = wait::until("the Node to be ready", 600, || {
        let has_ended = machine.has_ended()?;
        ensure!(has_ended || sandbox.command(&taints).read()? == "emulated", "it is not");
        Ok(!has_ended)
    });
    let console = || wait::quote_logs([&machine.console]);
    ensure!(has_joined.with_context(console)?, "the machine has stopped{}", console());
    Ok(machine)
}

pub fn leave(sandbox: &Sandbox) -> Result<()> {
    let name = EMULATED.name();
    for what in [
        format!("pods --all-namespaces --force --field-selector spec.nodeName={name}"),
        format!("node {name} --ignore-not-found"),
    ] {
        sandbox.command(&format!("kubectl delete {what}")).run()?;
    }
    sandbox.command(&format!("ip tuntap delete {name} mode tap")).run()
}

/// Here, as the machine would take minutes for each.
fn unpack_images(root: &Path) -> Result<()> {
    let mut wanted =
        vec![images::pause()?, images::operator(&cargo::build_binaries(Profile::Dev)?)?];
    for version in SLURM_VERSIONS {
        wanted.push(images::slurm(version)?);
    }
    let (scratch, programs) = (cache::scratch()?, tools::path("debian/usr/bin"));
    let state = scratch.path().display();
    let unused = r#"["io.containerd.grpc.v1.cri", "io.containerd.internal.v1.opt"]"#;
    files::write(format!("{state}/config"), &format!("version = 2\ndisabled_plugins = {unused}"))?;
    let mut containerd = command(&format!(
        "unshare --mount {programs}/containerd --config {state}/config --state {state} \
         --address {state}/socket --root {}",
        root.display()
    ))
    .stderr(Stdio::null())
    .spawn()
    .context("cannot start containerd")?;
    let import =
        format!("{programs}/ctr --address {state}/socket --namespace k8s.io images import");
    let imported = wanted.iter().try_for_each(|image| command(&import).arg(&image.archive).run());
    containerd.kill()?;
    containerd.wait()?;
    imported
}
