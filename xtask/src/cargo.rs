//! Building the workspace, and asking cargo where the results are.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::process::Run;

/// The workspace's version, which a release's charts and images carry.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy)]
pub enum Profile {
    Dev,
    Release,
}

impl Profile {
    pub fn optimized_if(optimized: bool) -> Self {
        if optimized { Self::Release } else { Self::Dev }
    }
}

/// The executables of one build, by the name of their target.
pub struct Executables(BTreeMap<String, PathBuf>);

impl Executables {
    pub fn get(&self, name: &str) -> Result<&Path> {
        let path = self.0.get(name).map(PathBuf::as_path);
        path.with_context(|| {
            format!("cargo built no executable named {name}: check the workspace's members")
        })
    }

    fn from_messages(messages: &str) -> Self {
        let executable = |line| {
            let message: Value = serde_json::from_str(line).ok()?;
            Some((
                message["target"]["name"].as_str()?.into(),
                message["executable"].as_str()?.into(),
            ))
        };
        Self(messages.lines().filter_map(executable).collect())
    }
}

pub fn workspace_root() -> PathBuf {
    // Clones may share one build of xtask, so the folder that `cargo run` names comes first.
    let xtask =
        std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(xtask);
    root.pop();
    root
}

/// Cargo, in the workspace's root.
pub fn cargo(arguments: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(arguments.split_whitespace()).current_dir(workspace_root());
    forget_package(&mut cargo);
    cargo
}

/// Drops what `cargo run` set to describe xtask. Build scripts watch these variables, so passing
/// them on would rebuild dependencies whenever cargo is next run by hand.
pub fn forget_package(command: &mut Command) {
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"]
            .iter()
            .any(|prefix| name.to_string_lossy().starts_with(prefix))
        {
            command.env_remove(name);
        }
    }
}

/// Cargo's description of the workspace, without its dependencies.
pub fn metadata() -> Result<Value> {
    Ok(serde_json::from_str(&cargo("metadata --no-deps --format-version 1").read()?)?)
}

/// Where the workspace's dependencies are already built.
pub fn build_folder() -> Result<String> {
    metadata()?["build_directory"]
        .as_str()
        .map(String::from)
        .context("cargo does not name its build folder")
}

/// Linking with optimizations is slow, so a release has only what is shipped.
pub fn build_binaries(profile: Profile) -> Result<Executables> {
    match profile {
        Profile::Dev => build("build --workspace --bins"),
        Profile::Release => {
            let mut built = build(
                "build --workspace --release --bin slurmyard --bin slurmyard-operator \
                --bin slurmyard-console --bin slurmyard-mail",
            )?;
            // By itself, so that it has none of the features that the others ask of its
            // dependencies.
            built.0.extend(build("build --package slurmyard-agent --profile agent")?.0);
            Ok(built)
        }
    }
}

/// Runs a cargo command that builds executables, with its progress on the terminal.
pub fn build(arguments: &str) -> Result<Executables> {
    build_by(&mut cargo(arguments))
}

pub fn build_by(cargo: &mut Command) -> Result<Executables> {
    let arguments = Vec::from_iter(cargo.get_args().map(|word| word.to_string_lossy())).join(" ");
    let output = cargo
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    ensure!(output.status.success(), "`cargo {arguments}` failed: see its errors above");
    Ok(Executables::from_messages(&String::from_utf8_lossy(&output.stdout)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_does_not_hide_the_binary_of_the_same_name() {
        let built = Executables::from_messages(concat!(
            r#"{"target":{"name":"slurmyard"},"executable":"/out/slurmyard"}"#,
            "\n",
            r#"{"target":{"name":"slurmyard"},"executable":null}"#,
            "\nnot JSON\n",
        ));
        assert_eq!(built.get("slurmyard").unwrap(), Path::new("/out/slurmyard"));
        assert!(built.get("other").is_err());
    }
}
