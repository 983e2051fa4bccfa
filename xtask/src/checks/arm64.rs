//! Tests of arm64 on any machine: our programs are built for it, and run under qemu-user.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::registry::Access;
use crate::cargo::{Executables, build_by, cargo};
use crate::images::buildah::Buildah;
use crate::images::{OPERATOR_BINARIES, containerfile, names};
use crate::process::{Run, command};
use crate::progress::heading;
use crate::{cache, dist, files, host};

const TARGET: &str = "aarch64-unknown-linux-gnu";
const LINKER: &str = "aarch64-linux-gnu-gcc";
const RUNNER: &str = "qemu-aarch64";
const COMMAND: &str = "slurmyard";

pub fn run() -> Result<()> {
    heading("The agent on arm64");
    cross("test --package slurmyard-agent --bins")?.show()
}

fn cross(arguments: &str) -> Result<Command> {
    // The compiler's package only recommends the C library's.
    host::install(&[
        (LINKER, "gcc-aarch64-linux-gnu libc6-dev-arm64-cross"),
        (RUNNER, "qemu-user"),
    ])?;
    command(&format!("rustup target add {TARGET}")).run()?;
    let setting = |name| format!("CARGO_TARGET_{}_{name}", TARGET.to_uppercase().replace('-', "_"));
    let mut cargo = cargo(&format!("{arguments} --target {TARGET}"));
    cargo.envs([(setting("LINKER"), LINKER), (setting("RUNNER"), RUNNER)]);
    Ok(cargo)
}

/// What `dist` would make on such a machine, given what it has made on this one. The images of
/// Slurm and MariaDB are empty, as only such a machine can install their packages.
pub fn imitate_dist(here: &Path, folder: &Path, registry: &str) -> Result<()> {
    let binaries = OPERATOR_BINARIES.map(|name| format!("--bin {name}")).join(" ");
    let built = build_by(&mut cross(&format!("build --workspace --bin {COMMAND} {binaries}"))?)?;
    files::create_folder(folder)?;
    files::copy(here.join("images.txt"), folder.join("images.txt"))?;
    files::copy(built.get(COMMAND)?, folder.join(COMMAND))?;
    let buildah = Buildah::new()?;
    for name in files::read(here.join("images.txt"))?.lines() {
        if name == names::operator(registry) {
            build_image(&buildah, "operator", name, &built, &OPERATOR_BINARIES)?;
        } else if name == names::cli(registry) {
            build_image(&buildah, "cli", name, &built, &[COMMAND])?;
        } else {
            let container = buildah.command("from scratch").read()?;
            buildah.command(&format!("config --arch arm64 {container}")).run()?;
            buildah.command(&format!("commit --quiet --rm {container} {name}")).run()?;
        }
        buildah.save(name, &folder.join(dist::archive_name(name)))?;
    }
    dist::write_checksums(folder)
}

fn build_image(
    buildah: &Buildah,
    image: &str,
    name: &str,
    built: &Executables,
    binaries: &[&str],
) -> Result<()> {
    let context = cache::scratch()?;
    for binary in binaries {
        files::copy(built.get(binary)?, context.path().join(binary))?;
    }
    let mut build = buildah.command(&format!("build --arch arm64 --tag {name} --file"));
    build.arg(containerfile(image)).arg(context.path()).run()
}

/// Pulls our images as an arm64 Node would, and runs what is in them.
pub fn run_pulled(registry: &str, access: Access) -> Result<()> {
    let (buildah, scratch) = (Buildah::new()?, cache::scratch()?);
    let (operator, cli) = (names::operator(registry), names::cli(registry));
    let both = format!("FROM {cli} AS cli\nFROM {operator}\nCOPY --from=cli / /\n");
    files::write(scratch.path().join("Containerfile"), &both)?;
    let root = scratch.path().join("root");
    let output = format!("build --arch arm64 --output type=local,dest={}", root.display());
    buildah.command(&output).arg(scratch.path()).envs(access.to_vec()).run()?;
    for program in ["slurmyard init", "slurmyard-operator --version", "slurmyard-agent end"] {
        command(&format!("{RUNNER} {program}")).current_dir(&root).run()?;
    }
    Ok(())
}
