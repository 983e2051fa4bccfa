//! The checks that only read files: of formatting, imports, the crates that we depend on, the
//! charts, the alert rules and the manual.

use anyhow::Result;

use super::circles;
use crate::cargo::{self, workspace_root};
use crate::process::{Run, command};
use crate::progress::heading;
use crate::{docs, tools};

pub fn run() -> Result<()> {
    heading("Formatting, imports, licences, charts, alert rules and links");
    cargo::cargo("fmt --all --check").show()?;
    scripts()?;
    circles::run()?;
    dependencies()?;
    charts()?;
    alerts()?;
    docs::run()
}

/// Those of the console and of the stories' browser, and the console's style sheet.
fn scripts() -> Result<()> {
    tools::node()?;
    let (node, biome) =
        (tools::path("node/bin/node"), tools::path("node-tools/node_modules/.bin/biome"));
    let check = format!("{node} {biome} ci --error-on-warnings crates/console/assets e2e/browser");
    command(&check).current_dir(workspace_root()).show()
}

/// Advisories are left out, as their database is not on any package mirror.
fn dependencies() -> Result<()> {
    let mut deny = command(&tools::path("cargo-deny/bin/cargo-deny"));
    cargo::forget_package(&mut deny);
    deny.args([
        "--locked",
        "--workspace",
        "check",
        "--deny",
        "warnings",
        "licenses",
        "bans",
        "sources",
    ]);
    deny.current_dir(workspace_root()).show()
}

fn charts() -> Result<()> {
    let version = tools::KUBERNETES_VERSION;
    let lint =
        format!("lint --strict --kube-version {version} charts/slurmyard charts/slurmyard-cluster");
    [tools::HELM_3, tools::HELM].iter().try_for_each(|helm| tools::offline_helm(helm, &lint).show())
}

fn alerts() -> Result<()> {
    let promtool = tools::path("prometheus/usr/bin/promtool");
    [
        "check rules --lint-fatal charts/slurmyard/files/alerts.yaml",
        "test rules xtask/src/checks/alerts.test.yaml",
    ]
    .iter()
    .try_for_each(|arguments| {
        command(&format!("{promtool} {arguments}")).current_dir(workspace_root()).show()
    })
}
