//! The programs that are fetched into the cache, and not installed on the machine.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cargo::workspace_root;
use crate::process::{Run, command};
use crate::progress::step;
use crate::{cache, files, host};

pub const KUBERNETES_VERSION: &str = "1.34.3";
/// A build of each minor version that the chart accepts.
const KUBERNETES_VERSIONS: [&str; 5] = ["1.30.3", "1.31.4", "1.32.3", "1.33.4", KUBERNETES_VERSION];

pub const NODE: &str = "node";
pub const PYTHON: &str = "python";
pub const HELM: &str = "kubernetes/bin/helm";
pub const HELM_3: &str = "helm3/bin/helm";

/// The path of something in a bundle, such as `kubernetes/bin/kubectl`.
pub fn path(within: &str) -> String {
    format!("{}/tools/{within}", cache::ROOT)
}

/// Fetches the bundles that every task may count on.
pub fn install() -> Result<()> {
    let kubernetes = kubernetes_packages(KUBERNETES_VERSION);
    from_conda_forge(
        "kubernetes",
        &format!("{kubernetes} kubernetes-helm=4.2.0 coredns=1.8.4 runc=1.4.1"),
    )?;
    from_conda_forge("crun", "crun=1.27")?;
    from_conda_forge("helm3", "kubernetes-helm=3.19.0")?;
    from_conda_forge("cargo-deny", "cargo-deny=0.19.0")?;
    from_conda_forge("docs", "mdbook=0.5.2 lychee=0.23.0")?;
    // The machine's Debian release pins these: its archive keeps only the latest patch of each.
    from_debian(
        "debian",
        "catatonit containerd containernetworking-plugins docker-registry etcd-server",
    )?;
    // conda-forge's has no promtool. From trixie on that is a package of its own, so this is a
    // pattern.
    from_debian("prometheus", "?exact-name(prometheus)|?exact-name(promtool)")
}

/// Fetches a Python with the tools that the stories' researchers run, and code-server.
pub fn python() -> Result<()> {
    const TOOLS: &str = "submitit==1.5.4 dask-jobqueue==0.9.0 snakemake==9.27.2 \
        snakemake-executor-plugin-slurm==2.8.0 jupyterlab==4.7.0";
    const BASE: &str = "python=3.12 pip code-server=4.114.0";
    from_conda_forge(PYTHON, BASE)?;
    // They are installed in the folder of the base, and so go with it.
    fetch("python-tools", &format!("{TOOLS} on {BASE}"), |folder| {
        command(&format!("{}/bin/python -m pip install --quiet {TOOLS}", path(PYTHON))).run()?;
        files::create_folder(folder)
    })
}

/// Fetches Node.js, with what drives a browser, an OpenID provider, and the linter of scripts and
/// style sheets.
pub fn node() -> Result<()> {
    const PACKAGES: &str = "playwright-core@1.66.1 oidc-provider@9.16.1 @biomejs/biome@2.6.12";
    from_conda_forge(NODE, "nodejs=22")?;
    fetch("node-tools", PACKAGES, |folder| {
        files::create_folder(folder)?;
        let search = format!("{}/bin:{}", path(NODE), std::env::var("PATH").unwrap_or_default());
        let npm = format!("npm install --silent --ignore-scripts --prefix {folder} {PACKAGES}");
        command(&npm).env("PATH", search).run()
    })
}

/// Fetches the linter of workflows, and returns its path.
pub fn actionlint() -> Result<String> {
    from_conda_forge("actionlint", "actionlint=1.7.11")?;
    Ok(path("actionlint/bin/actionlint"))
}

/// Our build of a version such as `1.30`.
pub fn parse_kubernetes_version(text: &str) -> Result<&'static str> {
    let minor =
        |version: &'static str| version.rsplit_once('.').map_or(version, |(minor, _)| minor);
    let found =
        KUBERNETES_VERSIONS.into_iter().find(|version| [*version, minor(version)].contains(&text));
    found.with_context(|| format!("choose from {}", KUBERNETES_VERSIONS.map(minor).join(", ")))
}

/// Fetches a version of Kubernetes, and returns the folder of its programs.
pub fn kubernetes(version: &str) -> Result<String> {
    if version == KUBERNETES_VERSION {
        return install().map(|()| path("kubernetes/bin"));
    }
    let name = format!("kubernetes-{version}");
    from_conda_forge(&name, &kubernetes_packages(version))?;
    Ok(path(&format!("{name}/bin")))
}

/// [`HELM`] or [`HELM_3`] in the workspace's root, with no cluster and none of the user's settings.
pub fn offline_helm(helm: &str, arguments: &str) -> Command {
    let home = format!("{}/helm", cache::ROOT);
    let mut helm = command(&format!("{} {arguments}", path(helm)));
    helm.envs(["HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME"].map(|name| (name, &home)));
    helm.env("KUBECONFIG", format!("{home}/none")).current_dir(workspace_root());
    helm
}

/// Has `fill` make a bundle's folder if that is missing, was interrupted, or holds other packages.
pub fn fetch(name: &str, packages: &str, fill: impl FnOnce(&str) -> Result<()>) -> Result<()> {
    let _lock = cache::lock("tools")?;
    let folder = path(name);
    let receipt = format!("{folder}/receipt");
    if files::read(&receipt).is_ok_and(|fetched| fetched == packages) {
        return Ok(());
    }
    files::remove_folder(&folder)?;
    step(&format!("Fetching {packages}"), || fill(&folder))?;
    files::write(&receipt, packages)
}

/// Unpacks the Debian packages in `downloads` without installing them, which would start their
/// services.
fn unpack_packages(downloads: &Path, folder: &str) -> Result<()> {
    let mut packages = files::list(downloads)?;
    packages.retain(|file| file.extension().is_some_and(|extension| extension == "deb"));
    ensure!(!packages.is_empty(), "apt-get downloaded nothing: check apt's sources");
    packages
        .iter()
        .try_for_each(|package| command("dpkg-deb --extract").arg(package).arg(folder).run())
}

fn kubernetes_packages(version: &str) -> String {
    ["server", "node", "client"].map(|part| format!("kubernetes-{part}={version}")).join(" ")
}

fn from_conda_forge(name: &str, packages: &str) -> Result<()> {
    fetch(name, packages, |folder| {
        let client = host::conda_client()?;
        command(&format!(
            "{client} create --yes --quiet --override-channels --channel conda-forge --prefix \
             {folder} {packages}"
        ))
        .run()
    })
}

fn from_debian(name: &str, packages: &str) -> Result<()> {
    fetch(name, packages, |folder| {
        let downloads = cache::scratch()?;
        host::apt_get("update")?.run()?;
        host::apt_get(&format!("download {packages}"))?.current_dir(&downloads).run()?;
        unpack_packages(downloads.path(), folder)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kubernetes_is_chosen_by_its_minor_version() {
        assert_eq!(parse_kubernetes_version("1.30").unwrap(), "1.30.3");
        assert_eq!(parse_kubernetes_version(KUBERNETES_VERSION).unwrap(), KUBERNETES_VERSION);
        for bad in ["", "1.3", "1.29", "1.30.0"] {
            assert!(
                parse_kubernetes_version(bad).unwrap_err().to_string().contains("1.30, 1.31"),
                "{bad}"
            );
        }
    }
}
