//! What the machine itself must offer: Linux, root, a conda client and a few of Debian's packages.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::{Run, command, on_path};
use crate::progress::step;

/// Programs, each with its package. None of these packages starts a service.
pub type Programs = [(&'static str, &'static str)];

pub const FOR_IMAGES: &Programs =
    &[("buildah", "buildah"), ("mmdebstrap", "mmdebstrap"), ("unshare", "util-linux")];
pub const FOR_SANDBOX: &Programs = &[
    ("conntrack", "conntrack"),
    ("ip", "iproute2"),
    ("iptables", "iptables"),
    ("mkfs.ext4", "e2fsprogs"),
    ("mount", "mount"),
];
pub const FOR_STORIES: &Programs = &[
    ("age", "age"),
    ("curl", "curl"),
    ("lua5.1", "lua5.1"),
    ("openssl", "openssl"),
    ("script", "bsdutils"),
    // With it come scp, sftp and ssh-keygen.
    ("ssh", "openssh-client"),
];

pub fn require_root() -> Result<()> {
    privileges(cfg!(target_os = "linux"), nix::unistd::geteuid().is_root())
}

fn privileges(linux: bool, root: bool) -> Result<()> {
    ensure!(linux, "this task needs Linux: run it in a Debian virtual machine");
    ensure!(
        root,
        "this task needs root: run it again after `sudo -E env \"PATH=$PATH:/usr/sbin\"`"
    );
    Ok(())
}

pub fn conda_client() -> Result<&'static str> {
    first_conda_client(on_path)
}

fn first_conda_client(installed: impl Fn(&str) -> bool) -> Result<&'static str> {
    ["micromamba", "mamba", "conda"].into_iter().find(|client| installed(client)).context(
        "Kubernetes comes from conda-forge: install micromamba (or mamba or conda) on PATH",
    )
}

/// Installs the packages of those programs that are missing.
pub fn install(programs: &Programs) -> Result<()> {
    let missing = programs.iter().filter(|(program, _)| !on_path(program));
    let packages = missing.map(|(_, package)| *package).collect::<Vec<_>>().join(" ");
    if packages.is_empty() { Ok(()) } else { install_packages(&packages) }
}

pub fn install_packages(packages: &str) -> Result<()> {
    ensure!(on_path("apt-get"), "there is no apt-get here: install {packages} by hand");
    step(&format!("Installing {packages}"), || {
        apt_get("update")?.run()?;
        apt_get(&format!("install --yes --no-install-recommends {packages}"))?.run()
    })
}

pub fn apt_get(arguments: &str) -> Result<Command> {
    ensure!(
        on_path("apt-get"),
        "this task needs Debian's packages: run it in a Debian virtual machine"
    );
    let mut apt = command(&format!("apt-get --quiet -o DPkg::Lock::Timeout=300 {arguments}"));
    apt.env("DEBIAN_FRONTEND", "noninteractive");
    Ok(apt)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_machine_lacks_is_said_in_one_line_with_the_way_out() {
        let cases = [
            (privileges(false, true), "needs Linux", "virtual machine"),
            (privileges(true, false), "needs root", "sudo"),
            (first_conda_client(|_| false).map(drop), "conda-forge", "install micromamba"),
        ];
        for (result, lack, way_out) in cases {
            let said = format!("{:#}", result.unwrap_err());
            assert!(said.contains(lack) && said.contains(way_out), "{said}");
            assert_eq!(said.lines().count(), 1, "{said}");
        }
    }

    #[test]
    fn root_on_linux_with_any_conda_client_will_do() {
        privileges(true, true).unwrap();
        assert_eq!(first_conda_client(|client| client == "conda").unwrap(), "conda");
    }
}
