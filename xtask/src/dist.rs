//! `cargo xtask dist`: the files of a release, from which Slurmyard installs with no checkout.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;

use crate::cargo::{self, Executables, Profile, VERSION, workspace_root};
use crate::images::{self, DEFAULT_SLURM, LOCAL_REGISTRY, SLURM_VERSIONS, archive, names};
use crate::process::{Run, command};
use crate::progress::step;
use crate::{cache, files, host, tools};

const NAMESPACE: &str = "slurmyard-system";

#[derive(clap::Args)]
pub struct Options {
    /// The registry in the images' names, which the chart and the manifest then use
    #[arg(long, default_value = LOCAL_REGISTRY, value_parser = names::parse_registry)]
    registry: String,
    /// Add this version of Slurm too, beside 24.11; may be repeated
    #[arg(long, value_name = "VERSION", value_parser = PossibleValuesParser::new(SLURM_VERSIONS))]
    slurm: Vec<String>,
    /// A new or empty folder for the files [default: target/dist, which is emptied]
    #[arg(long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Build our binaries without optimizations, for tests
    #[arg(long)]
    debug: bool,
}

pub fn run(options: &Options) -> Result<()> {
    host::require_root()?;
    let folder = empty_folder(options.output.as_deref())?;
    tools::install()?;
    host::install(host::FOR_IMAGES)?;
    let built = cargo::build_binaries(Profile::optimized_if(!options.debug))?;

    files::copy(built.get("slurmyard")?, folder.join("slurmyard"))?;
    files::copy(workspace_root().join("LICENSE"), folder.join("LICENSE"))?;
    step("Packaging the charts", || package_charts(&options.registry, &folder))?;
    step("Writing the manifest", || write_manifest(&folder))?;
    write_images(options, &built, &folder)?;
    // Last, so that a folder with checksums is a whole one.
    step("Writing the checksums", || write_checksums(&folder))?;
    println!(
        "Slurmyard {VERSION} is in {}. docs/guides/install.md says how to install from there.",
        folder.display()
    );
    Ok(())
}

/// Only our own folder is ever emptied.
fn empty_folder(chosen: Option<&Path>) -> Result<PathBuf> {
    let ours = workspace_root().join("target/dist");
    if chosen.is_none() {
        files::remove_folder(&ours)?;
    }
    let folder = std::path::absolute(chosen.unwrap_or(&ours))?;
    files::create_folder(&folder)?;
    ensure!(
        files::list(&folder)?.is_empty(),
        "{} is not empty: empty it, or name another",
        folder.display()
    );
    Ok(folder)
}

/// The operator's chart gets `registry` as its default.
fn package_charts(registry: &str, folder: &Path) -> Result<()> {
    let scratch = cache::scratch()?;
    let chart = scratch.path().join("slurmyard");
    command("cp --recursive charts/slurmyard").arg(&chart).current_dir(workspace_root()).run()?;
    let values = files::read(chart.join("values.yaml"))?;
    let (before, after) = values
        .split_once(&format!("\n  registry: {LOCAL_REGISTRY}\n"))
        .context("the chart's values.yaml does not set image.registry as expected")?;
    files::write(
        chart.join("values.yaml"),
        &format!("{before}\n  registry: \"{registry}\"\n{after}"),
    )?;

    let package =
        format!("package --version {VERSION} --app-version {VERSION} charts/slurmyard-cluster");
    tools::offline_helm(tools::HELM, &package).arg(chart).arg("--destination").arg(folder).run()
}

/// The packaged chart's objects, labelled as `slurmyard install` labels them, so that `uninstall`
/// takes them too.
fn write_manifest(folder: &Path) -> Result<()> {
    let objects =
        tools::offline_helm(tools::HELM, &format!("template slurmyard --namespace {NAMESPACE}"))
            .arg(folder.join(format!("slurmyard-{VERSION}.tgz")))
            .read()?
            .replace(".chart.slurmyard.dev", ".slurmyard.dev")
            .replace(
                "app.kubernetes.io/managed-by: Helm",
                "app.kubernetes.io/managed-by: slurmyard",
            );
    let manifest = format!(
        "# Slurmyard {VERSION}. Remove it with `slurmyard uninstall`: deleting the CRDs deletes \
         every Slurm cluster.\n\
         apiVersion: v1\nkind: Namespace\nmetadata:\n  name: {NAMESPACE}\n{objects}\n"
    );
    files::write(folder.join("install.yaml"), &manifest)
}

/// An archive of each image, and `images.txt` with their names.
fn write_images(options: &Options, built: &Executables, folder: &Path) -> Result<()> {
    let registry = &options.registry;
    let mut wanted = vec![
        (names::operator(registry), images::operator(built)?),
        (names::cli(registry), images::cli(built)?),
        (names::mariadb(registry), images::mariadb()?),
    ];
    for version in SLURM_VERSIONS {
        if version == DEFAULT_SLURM || options.slurm.iter().any(|chosen| chosen == version) {
            wanted.push((names::slurm(registry, version), images::slurm(version)?));
        }
    }
    for (name, image) in &wanted {
        let file = archive_name(name);
        step(&format!("Writing {file}"), || {
            archive::copy_as(&image.archive, name, &folder.join(&file))
        })?;
    }
    files::write(
        folder.join("images.txt"),
        &String::from_iter(wanted.iter().map(|(name, _)| format!("{name}\n"))),
    )
}

pub fn archive_name(image: &str) -> String {
    format!("{}.tar", image.rsplit('/').next().unwrap_or(image).replace(':', "-"))
}

pub fn write_checksums(folder: &Path) -> Result<()> {
    let paths = files::list(folder)?;
    let sums = command("sha256sum")
        .args(paths.iter().filter_map(|path| path.file_name()))
        .current_dir(folder)
        .read()?;
    files::write(folder.join("SHA256SUMS"), &format!("{sums}\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_of_the_users_is_never_emptied() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(empty_folder(Some(folder.path())).unwrap(), folder.path());
        files::write(folder.path().join("notes"), "mine").unwrap();
        assert!(
            empty_folder(Some(folder.path())).unwrap_err().to_string().contains("is not empty")
        );
        assert_eq!(files::read(folder.path().join("notes")).unwrap(), "mine");
    }
}
