//! A test of `cargo xtask images` and `publish`: push to Debian's docker-registry on loopback,
//! pull, and look inside.

use std::fs::File;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::Child;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::cargo::{self, Executables, Profile};
use crate::images::buildah::Buildah;
use crate::images::{DEFAULT_SLURM, OPERATOR_BINARIES, names};
use crate::process::{self, Run, command};
use crate::progress::step;
use crate::{cache, files, tools, wait};

pub fn run() -> Result<()> {
    check(|prefix, _| {
        let said = step("Running `cargo xtask images`", || {
            process::xtask(&format!("images --registry {prefix} --plain-http --debug")).read()
        })?;
        let manifest = render_advice(&said, prefix)?;
        for setting in ["kubernetes.io/arch: ", "--architecture="] {
            let setting = format!("{setting}{}", names::ARCHITECTURE);
            ensure!(manifest.contains(&setting), "the `helm install` line would not set {setting}");
        }
        Ok(())
    })
}

/// The same for `dist` and `publish`, as the release workflow runs them.
pub fn check_release() -> Result<()> {
    check(|prefix, scratch| {
        let (dist, folder) =
            (format!("dist --debug --registry {prefix} --output"), scratch.join("dist"));
        let said = step("Running `cargo xtask dist` and `publish`", || {
            process::xtask(&dist).arg(&folder).run()?;
            process::xtask("publish --plain-http").arg(&folder).read()
        })?;
        render_advice(&format!("{said} --plain-http"), prefix).map(drop)
    })
}

/// `push` is given where to, and a scratch folder.
fn check(push: impl FnOnce(&str, &Path) -> Result<()>) -> Result<()> {
    tools::install()?;
    let built = cargo::build_binaries(Profile::Dev)?;
    let scratch = cache::scratch()?;
    let registry = Registry::start(scratch.path())?;
    let prefix = format!("{}/hpc", registry.address);
    push(&prefix, scratch.path())?;
    step("Pulling the images and checking their contents", || verify(&prefix, &built))
}

/// The `helm install` line with which a task ends must lead to the images that it pushed.
fn render_advice(said: &str, registry: &str) -> Result<String> {
    let (_, arguments) = said
        .split_once("helm install ")
        .with_context(|| format!("there is no helm line in:\n{said}"))?;
    let manifest = tools::offline_helm(tools::HELM, &format!("template {arguments}")).read()?;
    for image in
        [names::operator(registry), names::slurm(registry, DEFAULT_SLURM), names::mariadb(registry)]
    {
        ensure!(manifest.contains(&image), "`helm install {arguments}` would not use {image}");
    }
    Ok(manifest)
}

fn verify(registry: &str, built: &Executables) -> Result<()> {
    // A new store is empty, so all that is checked has come from the registry.
    let buildah = Buildah::new()?;
    let (operator, cli) = (names::operator(registry), names::cli(registry));
    let (slurm, mariadb) = (names::slurm(registry, DEFAULT_SLURM), names::mariadb(registry));
    for image in [&operator, &slurm, &cli, &mariadb] {
        buildah.command(&format!("pull --quiet --tls-verify=false {image}")).run()?;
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

/// A registry that ends when it is dropped.
struct Registry {
    process: Child,
    address: SocketAddr,
}

impl Registry {
    fn start(folder: &Path) -> Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let (config, log) = (folder.join("config.yaml"), folder.join("registry.log"));
        let settings = json!({
            "version": "0.1",
            "http": {"addr": address},
            "storage": {"filesystem": {"rootdirectory": folder.join("data")}},
        });
        files::write(&config, &settings.to_string())?;
        let output = File::create(&log)?;
        let process = command(&tools::path("debian/usr/bin/docker-registry"))
            .arg("serve")
            .arg(config)
            .env_clear()
            .stdout(output.try_clone()?)
            .stderr(output)
            .spawn()
            .context("cannot start docker-registry")?;
        let registry = Self { process, address };
        wait::until("the registry to listen", 30, || Ok(TcpStream::connect(address)?))
            .with_context(|| format!("the registry did not start{}", wait::quote_logs([log])))?;
        Ok(registry)
    }
}

impl Drop for Registry {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
