//! Where things are in the sandbox: its files, its addresses and its nodes.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{cache, files, images, tools};

/// The name in both StorageClasses.
pub const PROVISIONER: &str = "slurmyard.dev/sandbox";
pub const DOMAIN: &str = "sandbox.test";
pub const NODES: [Node; 2] = [Node(1), Node(2)];
/// The Node that joins for `cargo xtask cgroup-v2`.
pub const EMULATED: Node = Node(3);

/// Set, it makes every task mean the second sandbox, which `test` runs beside the first.
pub const SECOND: &str = "SLURMYARD_SECOND_SANDBOX";

/// What keeps the files and cgroups of the two sandboxes apart.
pub fn suffix() -> &'static str {
    if std::env::var_os(SECOND).is_some() { "-2" } else { "" }
}

/// Held while the sandbox is brought up or down.
pub fn lock() -> Result<File> {
    cache::lock(&format!("sandbox{}", suffix()))
}

/// The file by which all of a sandbox's processes know that it was started with `--lean`.
pub fn lean_marker() -> String {
    state("lean")
}

pub fn is_lean() -> bool {
    Path::new(&lean_marker()).exists()
}

/// The file by which all of a sandbox's processes know that it has no IPv4.
pub fn ipv6_marker() -> String {
    state("ipv6")
}

pub fn is_ipv6() -> bool {
    Path::new(&ipv6_marker()).exists()
}

pub fn by_family<T>(ipv4: T, ipv6: T) -> T {
    if is_ipv6() { ipv6 } else { ipv4 }
}

/// The address of the control plane, of CoreDNS, and of whatever `exec` starts.
pub fn hub_address() -> &'static str {
    by_family("10.200.0.1", "fd00:200::1")
}

pub fn service_subnet() -> &'static str {
    by_family("10.96.0.0/16", "fd00:96::/112")
}

/// A path in the sandbox's state, all of which `down` deletes.
pub fn state(within: &str) -> String {
    format!("{}/sandbox{}/{within}", cache::ROOT, suffix())
}

/// Makes a program one of those that come first on `PATH` inside.
pub fn put_on_path(name: &str, program: impl AsRef<Path>) -> Result<()> {
    files::link(program, state(&format!("bin/{name}")))
}

pub fn log(name: &str) -> String {
    state(&format!("logs/{name}.log"))
}

/// The values with which the chart is installed.
pub fn values_file() -> String {
    state("values.yaml")
}

pub fn kubeconfig(user: &str) -> String {
    state(&format!("kubeconfigs/{user}.conf"))
}

/// The sandbox's own copy of this program, which no rebuild can take away from it.
pub fn xtask() -> String {
    state("xtask")
}

/// Those that have a route and a certificate, whether or not they run.
pub fn possible_nodes() -> impl Iterator<Item = Node> {
    NODES.into_iter().chain([EMULATED])
}

#[derive(Clone, Copy, PartialEq)]
pub struct Node(u8);

impl Node {
    pub fn named(name: &str) -> Result<Self> {
        NODES
            .into_iter()
            .find(|node| node.name() == name)
            .with_context(|| format!("there is no node {name}"))
    }

    pub fn name(self) -> String {
        format!("node-{}", self.0)
    }

    pub fn address(self) -> String {
        format!("{}{}", by_family("10.200.0.", "fd00:200::"), 10 + self.0)
    }

    pub fn pod_subnet(self) -> String {
        by_family(format!("10.244.{}.0/24", self.0), format!("fd00:244:{}::/64", self.0))
    }

    /// The node's address as its own pods see it.
    pub fn pod_gateway(self) -> String {
        by_family(format!("10.244.{}.1", self.0), format!("fd00:244:{}::1", self.0))
    }

    pub fn state(self, within: &str) -> String {
        state(&format!("{}/{within}", self.name()))
    }

    /// Writes one of this node's configuration files, and returns its path.
    pub fn configure(self, file: &str, template: &str) -> Result<String> {
        let values = [("node", self.name()), ("pod_subnet", self.pod_subnet())];
        let path = self.state(file);
        files::write(&path, &render(template, &values)?)?;
        Ok(path)
    }

    /// The same for a script.
    pub fn install(self, file: &str, template: &str) -> Result<()> {
        Ok(fs::set_permissions(self.configure(file, template)?, Permissions::from_mode(0o755))?)
    }
}

/// Writes one of the control plane's configuration files, and returns its path.
pub fn configure(file: &str, template: &str) -> Result<String> {
    let path = state(file);
    files::write(&path, &render(template, &[])?)?;
    Ok(path)
}

/// Fills a template's `{{name}}` blanks from the layout and from `values`.
pub fn render(template: &str, values: &[(&str, String)]) -> Result<String> {
    let common = [
        ("state", state("").trim_end_matches('/').to_owned()),
        ("tools", tools::path("").trim_end_matches('/').to_owned()),
        ("domain", DOMAIN.into()),
        ("hub_address", hub_address().into()),
        ("hub_host", by_family(hub_address().into(), format!("[{}]", hub_address()))),
        ("service_subnet", service_subnet().into()),
        ("kubernetes_version", tools::KUBERNETES_VERSION.into()),
        ("pause_image", images::PAUSE.into()),
        ("provisioner", PROVISIONER.into()),
    ];
    let fill = |text: String, (name, value): &(&str, String)| {
        text.replace(&format!("{{{{{name}}}}}"), value)
    };
    let text = common.iter().chain(values).fold(template.to_owned(), fill);
    let unfilled: Vec<_> = text.lines().filter(|line| line.contains("{{")).collect();
    ensure!(unfilled.is_empty(), "a template has blanks with no value: {unfilled:?}");
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_blank_must_be_filled() {
        assert_eq!(
            render("{{node}}.{{domain}}", &[("node", "a".into())]).unwrap(),
            "a.sandbox.test"
        );
        assert!(render("name: {{node}}", &[]).unwrap_err().to_string().contains("name: {{node}}"));
    }
}
