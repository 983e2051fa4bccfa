//! The last release's operator and chart, built from its commit, for the story of upgrading from
//! it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::cargo::{self, cargo, workspace_root};
use crate::images::{self, Image};
use crate::json::{items, text};
use crate::process::{Run, command};
use crate::sandbox::{Sandbox, layout};
use crate::{cache, files};

const COMMIT: &str = "d065f515d90f28934bdb28689e3ed74e19d01af1";
const BINARIES: [&str; 2] = ["slurmyard-operator", "slurmyard-agent"];

/// Loads the image on each node, and fills the folder `earlier` of the sandbox's state with
/// `charts` and the image's `tag`.
pub fn provide(sandbox: &Sandbox) -> Result<()> {
    let _lock = cache::lock("earlier-release")?;
    let folder = PathBuf::from(layout::state("earlier"));
    if files::read(folder.join("commit")).is_ok_and(|provided| provided == COMMIT) {
        return Ok(());
    }
    files::remove_folder(&folder)?;
    command(&format!("git cat-file -e {COMMIT}^{{commit}}"))
        .current_dir(workspace_root())
        .run()
        .with_context(|| {
            format!(
                "git finds no commit {COMMIT} to test upgrading from: in a shallow clone, \
            run `git fetch --unshallow`"
            )
        })?;

    let image = image()?;
    sandbox.load(&image)?;
    unpack("charts", &folder)?;
    files::write(folder.join("tag"), image.tag())?;
    files::write(folder.join("commit"), COMMIT)
}

fn unpack(part: &str, folder: &Path) -> Result<()> {
    let archive = tempfile::NamedTempFile::new().context("cannot create a temporary file")?;
    command("git archive --output")
        .arg(archive.path())
        .args([COMMIT, part])
        .current_dir(workspace_root())
        .run()?;
    files::extract(archive.path(), folder)
}

/// Cached by the commit, apart from the operator's images, of which only the newest are kept.
fn image() -> Result<Image> {
    let folder = PathBuf::from(format!("{}/images/earlier", cache::ROOT));
    let (archive, name) = (folder.join("image.tar"), folder.join(COMMIT));
    if !name.exists() {
        eprintln!("Building the operator of commit {COMMIT}");
        let tree = cache::scratch()?;
        let built = images::operator_of(&build(tree.path())?, &BINARIES)?;
        files::remove_folder(&folder)?;
        files::create_folder(&folder)?;
        files::copy(&built.archive, &archive)?;
        files::write(&name, &built.name)?;
    }
    Ok(Image { name: files::read(name)?, archive })
}

/// Compiles only that commit's own crates. Its dependencies are given this tree's versions and
/// features, which cargo finds already built in this tree's build folder.
fn build(tree: &Path) -> Result<cargo::Executables> {
    unpack(".", tree)?;
    files::copy(workspace_root().join("Cargo.lock"), tree.join("Cargo.lock"))?;
    files::write(
        tree.join("crates/features/Cargo.toml"),
        &manifest_with_features_of(&cargo::metadata()?),
    )?;
    files::write(tree.join("crates/features/src/lib.rs"), "")?;

    // With the same name and version, cargo would take that commit's crates and ours for each
    // other.
    let (manifest, version) = (files::read(tree.join("Cargo.toml"))?, "\nversion = \"");
    let (before, after) =
        manifest.split_once(version).context("that commit's workspace has no version")?;
    ensure!(
        before.ends_with("[workspace.package]"),
        "that commit's Cargo.toml is not laid out as expected"
    );
    files::write(tree.join("Cargo.toml"), &format!("{before}{version}0.0.0-{COMMIT}-{after}"))?;

    let mut build = cargo("build --workspace");
    build.args(BINARIES.map(|name| format!("--bin={name}"))).current_dir(tree);
    cargo::build_by(
        build
            .env("CARGO_BUILD_BUILD_DIR", cargo::build_folder()?)
            .env("CARGO_TARGET_DIR", tree.join("target")),
    )
}

/// An empty crate that asks for every dependency and feature that a workspace does.
fn manifest_with_features_of(metadata: &Value) -> String {
    let mut wanted: BTreeMap<&str, (&str, bool, BTreeSet<&str>)> = BTreeMap::new();
    for dependency in
        items(&metadata["packages"]).iter().flat_map(|package| items(&package["dependencies"]))
    {
        if dependency["kind"].is_null() && dependency["path"].is_null() {
            let (version, defaults, features) =
                wanted.entry(text(&dependency["name"])).or_default();
            *version = text(&dependency["req"]);
            *defaults |= dependency["uses_default_features"] == true;
            features.extend(items(&dependency["features"]).iter().map(text));
        }
    }
    let lines = wanted.iter().map(|(name, (version, defaults, features))| {
        let features = json!(features);
        format!(
            "{name} = {{ version = \"{version}\", default-features = {defaults}, \
             features = {features} }}\n"
        )
    });
    format!(
        "[package]\nname = \"features\"\nedition = \"2024\"\n\n[dependencies]\n{}",
        String::from_iter(lines)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn features_are_united_without_those_of_tests_or_our_own_crates() {
        let tokio = |feature, kind: Value| {
            json!({
                "name": "tokio",
                "req": "^1",
                "features": [feature],
                "kind": kind
            })
        };
        let metadata = json!({"packages": [
            {"dependencies": [tokio("net", Value::Null), tokio("test-util", json!("dev"))]},
            {
                "dependencies": [
                    tokio("time", Value::Null), {"name": "slurmyard-api", "path": "crates/api"}
                ]
            },
        ]});
        let united =
            r#"tokio = { version = "^1", default-features = false, features = ["net","time"] }"#;
        assert!(
            manifest_with_features_of(&metadata).ends_with(&format!("[dependencies]\n{united}\n"))
        );
    }
}
