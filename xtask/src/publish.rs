//! `cargo xtask publish`: pushing the files of `dist`, from a machine of each architecture, as one
//! release.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cargo::VERSION;
use crate::images::buildah::Buildah;
use crate::process::{Run, command};
use crate::progress::step;
use crate::{dist, files, host, tools};

#[derive(clap::Args)]
pub struct Options {
    /// What `dist` has made, with the same --registry and --slurm: a folder for each architecture
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,
    /// Let the registry speak plain HTTP
    #[arg(long)]
    plain_http: bool,
}

pub fn run(options: &Options) -> Result<()> {
    host::require_root()?;
    let names = image_names(&options.folders)?;
    tools::install()?;
    host::install(host::FOR_IMAGES)?;
    let buildah = Buildah::new()?;
    for (index, name) in names.lines().enumerate() {
        step(&format!("Pushing {name}"), || {
            let list = format!("localhost/list-{index}");
            buildah.command(&format!("manifest create {list}")).run()?;
            for folder in &options.folders {
                let image = buildah.load(&folder.join(dist::archive_name(name)))?;
                buildah
                    .command(&format!("manifest add {list} containers-storage:{image}"))
                    .run()?;
            }
            let tls = format!("--tls-verify={}", !options.plain_http);
            buildah
                .command(&format!("manifest push --all --quiet {tls} {list} docker://{name}"))
                .run()
        })?;
    }

    // Last, so that no chart names an image that is not there.
    let (registry, _) = names.lines().find_map(|it| it.rsplit_once('/')).context("no image")?;
    for chart in ["slurmyard-cluster", "slurmyard"] {
        let file = options.folders[0].join(format!("{chart}-{VERSION}.tgz"));
        step(&format!("Pushing the chart {chart}"), || {
            tools::offline_helm(tools::HELM, "push")
                .arg(std::path::absolute(&file)?)
                .arg(format!("oci://{registry}/charts"))
                .args(options.plain_http.then_some("--plain-http"))
                .run()
        })?;
    }
    println!(
        "Install with:\n  helm install slurmyard oci://{registry}/charts/slurmyard --version \
         {VERSION} --namespace slurmyard-system --create-namespace"
    );
    Ok(())
}

/// One on each line, once every folder is known to be whole and to have the same.
fn image_names(folders: &[PathBuf]) -> Result<String> {
    let names = |folder: &Path| files::read(folder.join("images.txt"));
    for folder in folders {
        ensure!(
            names(folder)? == names(&folders[0])?,
            "{} has other images than {}: give `dist` the same flags on each machine",
            folder.display(),
            folders[0].display()
        );
        command("sha256sum --check --quiet SHA256SUMS").current_dir(folder).run()?;
    }
    names(&folders[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_that_differ_or_are_damaged_are_refused_before_anything_is_pushed() {
        let top = tempfile::tempdir().unwrap();
        let folders = ["a", "b"].map(|name| top.path().join(name));
        for folder in &folders {
            files::write(folder.join("images.txt"), "example.com/x:1\n").unwrap();
            let sums = command("sha256sum images.txt").current_dir(folder).read().unwrap();
            files::write(folder.join("SHA256SUMS"), &sums).unwrap();
        }
        assert_eq!(image_names(&folders).unwrap(), "example.com/x:1\n");
        files::write(folders[1].join("images.txt"), "example.com/y:1\n").unwrap();
        assert!(image_names(&folders).unwrap_err().to_string().contains("other images"));
        assert!(image_names(&folders[1..]).unwrap_err().to_string().contains("FAILED"));
    }
}
