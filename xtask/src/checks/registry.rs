//! A test of `cargo xtask images`: push to a registry, pull, and look inside.

pub mod server;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use self::server::Registry;
use crate::cargo::{self, Executables, Profile};
use crate::images::buildah::Buildah;
use crate::images::{DEFAULT_SLURM, OPERATOR_BINARIES, names};
use crate::process::{self, Run};
use crate::progress::step;
use crate::{cache, files, tools};

/// The variables by which a client trusts a registry, and is logged in to it.
pub type Access<'a> = &'a [(&'a str, PathBuf)];

pub fn run() -> Result<()> {
    tools::install()?;
    let built = cargo::build_binaries(Profile::Dev)?;
    let scratch = cache::scratch()?;
    let registry = Registry::plain(scratch.path())?;
    let prefix = registry.prefix();
    let said = step("Running `cargo xtask images`", || {
        process::xtask(&format!("images --registry {prefix} --plain-http --debug")).read()
    })?;
    let manifest = render_advice(&said, &prefix, &[])?;
    for setting in ["kubernetes.io/arch: ", "--architecture="] {
        let setting = format!("{setting}{}", names::ARCHITECTURE);
        ensure!(manifest.contains(&setting), "the `helm install` line would not set {setting}");
    }
    verify(&prefix, &built, &[])
}

/// The `helm install` line with which a task ends must lead to the images that it pushed.
pub fn render_advice(said: &str, registry: &str, access: Access) -> Result<String> {
    let (_, arguments) = said
        .split_once("helm install ")
        .with_context(|| format!("there is no helm line in:\n{said}"))?;
    let mut helm = tools::offline_helm(tools::HELM, &format!("template {arguments}"));
    let manifest = helm.envs(access.to_vec()).read()?;
    for image in
        [names::operator(registry), names::slurm(registry, DEFAULT_SLURM), names::mariadb(registry)]
    {
        ensure!(manifest.contains(&image), "`helm install {arguments}` would not use {image}");
    }
    Ok(manifest)
}

pub fn verify(registry: &str, built: &Executables, access: Access) -> Result<()> {
    step("Pulling the images and checking their contents", || {
        pull_and_look(registry, built, access)
    })
}

fn pull_and_look(registry: &str, built: &Executables, access: Access) -> Result<()> {
    // A new store is empty, so all that is checked has come from the registry.
    let buildah = Buildah::new()?;
    let (operator, cli) = (names::operator(registry), names::cli(registry));
    let (slurm, mariadb) = (names::slurm(registry, DEFAULT_SLURM), names::mariadb(registry));
    for image in [&operator, &slurm, &cli, &mariadb] {
        buildah
            .command("pull --quiet --tls-verify=false")
            .arg(image)
            .envs(access.to_vec())
            .run()?;
    }

    let image: Value = serde_json::from_str(
        &buildah.command(&format!("inspect --type image {operator}")).read()?,
    )?;
    let config = &image["OCIv1"]["config"];
    ensure!(config["Entrypoint"] == json!(["/slurmyard-operator"]), "wrong entrypoint in {config}");
    let uid = config["User"].as_str().and_then(|user| user.split(':').next()?.parse::<u32>().ok());
    ensure!(uid.is_some_and(|uid| uid != 0), "the user is not numeric and non-root in {config}");

    let context = cache::scratch()?;
    files::write(context.path().join("Containerfile"), include_str!("contents.Containerfile"))?;
    for binary in OPERATOR_BINARIES.into_iter().chain(["slurmyard"]) {
        files::copy(built.get(binary)?, context.path().join(binary))?;
    }
    let arguments = [("OPERATOR", operator), ("CLI", cli), ("SLURM", slurm), ("MARIADB", mariadb)]
        .map(|(name, image)| format!("--build-arg={name}={image}"));
    buildah.command("build --pull-never").args(arguments).arg(context.path()).run()
}
