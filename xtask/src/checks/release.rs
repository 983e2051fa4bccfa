//! A test of the release workflow: its own steps publish to a registry that asks for a login.
//!
//! `sudo`, `rustup` and `gh` are stand-ins, the build is not optimized, and what the arm64 machine
//! would upload is cross-compiled.

use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::Value;

use super::arm64;
use super::registry::server::{PASSWORD, Registry, USER};
use super::registry::{render_advice, verify};
use super::workflow::{Workflow, evaluate};
use crate::cargo::{self, Profile, VERSION, workspace_root};
use crate::json::{items, text};
use crate::process::{Run, command};
use crate::progress::{heading, step};
use crate::{cache, files, host, tools};

const WORKFLOW: &str = ".github/workflows/release.yaml";
const UPLOAD: &str = "actions/upload-artifact";

pub fn run() -> Result<()> {
    heading("The release workflow");
    tools::install()?;
    host::install(&[("curl", "curl"), ("openssl", "openssl")])?;
    command(&tools::actionlint()?).arg(WORKFLOW).current_dir(workspace_root()).show()?;
    let built = cargo::build_binaries(Profile::Dev)?;
    let scratch = cache::scratch()?;
    let top = scratch.path();
    let registry = Registry::with_login(top, &top.join("trusted"))?;
    let prefix = registry.prefix();
    let said = publish(top, &prefix)?;

    let login = ["REGISTRY_AUTH_FILE", "HELM_REGISTRY_CONFIG"].map(|it| (it, "auth.json"));
    let access = login.into_iter().chain([("SSL_CERT_DIR", "trusted")]);
    let access = Vec::from_iter(access.map(|(name, file)| (name, top.join(file))));
    render_advice(said.lines().find(|it| it.contains("helm ")).unwrap_or(""), &prefix, &access)?;
    verify(&prefix, &built, &access)?;
    step("Running the images for arm64", || arm64::run_pulled(&prefix, &access))?;
    for name in files::read(top.join("dist/amd64/images.txt"))?.lines() {
        let found = architectures(name, &top.join("trusted"))?;
        ensure!(found == ["amd64", "arm64"], "{name} is for {found:?}");
    }
    let attached = command("sha256sum --check SHA256SUMS").current_dir(top.join("files")).read()?;
    let chart = format!("slurmyard-{VERSION}.tgz");
    for file in [&chart, "install.yaml", "slurmyard-linux-amd64", "slurmyard-linux-arm64"] {
        let is_attached = attached.contains(file) && said.contains(&format!(" files/{file} "));
        ensure!(is_attached, "{file} is not attached to the release:\n{said}");
    }
    Ok(())
}

fn architectures(image: &str, trusted: &Path) -> Result<Vec<String>> {
    let (name, tag) = image.rsplit_once(':').unwrap_or_default();
    let list = command(&format!(
        "curl -sSf --noproxy * --user {USER}:{PASSWORD} https://{}/manifests/{tag} \
         -H Accept:application/vnd.docker.distribution.manifest.list.v2+json \
         -H Accept:application/vnd.oci.image.index.v1+json --cacert",
        name.replacen('/', "/v2/", 1)
    ))
    .arg(trusted.join("registry.pem"))
    .read()?;
    let list: Value = serde_json::from_str(&list)?;
    let platforms = items(&list["manifests"]).iter().map(|it| &it["platform"]);
    Ok(platforms.map(|it| text(&it["architecture"]).to_owned()).collect())
}

/// Runs both jobs in `top`, and returns what the second printed.
fn publish(top: &Path, registry: &str) -> Result<String> {
    let workflow = Workflow::read(&workspace_root().join(WORKFLOW))?;
    for file in ["Cargo.toml", "CHANGELOG.md"] {
        files::copy(workspace_root().join(file), top.join(file))?;
    }
    let output = workflow.input("build", UPLOAD, "path")?;
    write_stand_ins(&top.join("bin"))?;
    let within = |path: &str| top.join(path).display().to_string();
    let environment = [
        ("PATH", format!("{}:{}", within("bin"), std::env::var("PATH")?)),
        ("GITHUB_REF_NAME", format!("v{VERSION}")),
        ("RUNNER_TEMP", within("")),
        ("SSL_CERT_DIR", within("trusted")),
    ];
    let values = [
        ("github.token", "none"),
        ("secrets.REGISTRY_PASSWORD", PASSWORD),
        ("vars.REGISTRY", registry),
        ("vars.REGISTRY_USER", USER),
    ];
    workflow.run("build", top, &environment, &values)?;

    let downloads = top.join(workflow.input("publish", "actions/download-artifact", "path")?);
    let name = workflow.input("build", UPLOAD, "name")?;
    let folder = |architecture| evaluate(name, &[("matrix.architecture", architecture)]);
    let (amd64, arm64) = (downloads.join(folder("amd64")?), downloads.join(folder("arm64")?));
    files::create_folder(&downloads)?;
    std::fs::rename(top.join(output), &amd64)?;
    arm64::imitate_dist(&amd64, &arm64, registry)?;
    workflow.run("publish", top, &environment, &values)
}

fn write_stand_ins(folder: &Path) -> Result<()> {
    let xtask = format!(
        r#"shift; [ "$1" = dist ] && set -- "$@" --debug --output target/dist
           exec /proc/{}/exe "$@""#,
        std::process::id()
    );
    let sudo = r#"shift; exec "$@""#;
    for (name, script) in [("cargo", &*xtask), ("gh", "echo $@"), ("rustup", ""), ("sudo", sudo)] {
        files::write(folder.join(name), &format!("#!/bin/sh\n{script}\n"))?;
        command("chmod +x").arg(folder.join(name)).run()?;
    }
    Ok(())
}
