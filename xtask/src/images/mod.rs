//! Building the Containerfiles under `images/` into archives, cached by a hash of their inputs.

pub mod archive;
pub mod buildah;
pub mod debian;
pub mod names;
pub mod push;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use self::buildah::Buildah;
use self::names::MARIADB_VERSION;
use crate::cargo::{Executables, workspace_root};
use crate::process::Run;
use crate::progress::step;
use crate::{cache, files, tools};

/// The registry in the names of images that are loaded and never pulled.
pub const LOCAL_REGISTRY: &str = "localhost";
pub const PAUSE: &str = "localhost/slurmyard-pause:1";
pub const OPERATOR_BINARIES: [&str; 4] =
    ["slurmyard-operator", "slurmyard-agent", "slurmyard-console", "slurmyard-mail"];

pub const DEFAULT_SLURM: &str = "24.11";
pub const SLURM_VERSIONS: [&str; 2] = [DEFAULT_SLURM, "26.05"];

pub const STABLE: &str = "trixie";
/// The Debian release that has each of [`SLURM_VERSIONS`].
const SUITES: [&str; 2] = [STABLE, "forky"];

pub struct Image {
    pub name: String,
    pub archive: PathBuf,
}

impl Image {
    pub fn tag(&self) -> &str {
        self.name.rsplit_once(':').map_or("latest", |(_, tag)| tag)
    }
}

/// The operator's image. Its tag is a hash of its content, so that changed code rolls the
/// Deployment.
pub fn operator(built: &Executables) -> Result<Image> {
    operator_of(built, &OPERATOR_BINARIES)
}

/// The same with these binaries, for a release that has fewer.
pub fn operator_of(built: &Executables, names: &[&str]) -> Result<Image> {
    let binaries: Vec<_> = names.iter().map(|name| built.get(name)).collect::<Result<_>>()?;
    of_binaries("operator", &binaries, |key| format!("{LOCAL_REGISTRY}/slurmyard-operator:{key}"))
}

/// The command's image. A schedule finds it by the workspace's version.
pub fn cli(built: &Executables) -> Result<Image> {
    of_binaries("cli", &[built.get("slurmyard")?], |_| names::cli(LOCAL_REGISTRY))
}

/// The image that holds a pod's namespaces open.
pub fn pause() -> Result<Image> {
    of_binaries("pause", &[Path::new(&tools::path("debian/usr/bin/catatonit"))], |_| PAUSE.into())
}

/// `images/<image>`, whose context is these files. `name` is given the hash of the inputs.
fn of_binaries(
    image: &str,
    binaries: &[&Path],
    name: impl FnOnce(&str) -> String,
) -> Result<Image> {
    let mut inputs = vec![files::read(containerfile(image))?];
    for binary in binaries {
        inputs.push(cache::digest(binary)?);
    }
    let key = cache::key(&Vec::from_iter(inputs.iter().map(String::as_str)))?;
    cached(image, &key, name(&key), |buildah, name, context| {
        for binary in binaries {
            files::copy(binary, context.join(binary.file_name().unwrap_or_default()))?;
        }
        buildah
            .command(&format!("build --tag {name} --file"))
            .arg(containerfile(image))
            .arg(context)
            .run()
    })
}

/// Slurm on the Debian release that has this version.
pub fn slurm(version: &str) -> Result<Image> {
    let (_, suite) =
        SLURM_VERSIONS.into_iter().zip(SUITES).find(|(known, _)| *known == version).with_context(
            || {
                format!(
                    "Debian has no Slurm {version}: choose {}, or give --base-image",
                    SLURM_VERSIONS.join(" or ")
                )
            },
        )?;
    on_debian("slurm", version, suite, &[slurm_argument(version)])
}

/// The server of managed accounting databases.
pub fn mariadb() -> Result<Image> {
    on_debian("mariadb", MARIADB_VERSION, STABLE, &[format!("MARIADB_VERSION={MARIADB_VERSION}")])
}

/// The servers that stories need around a cluster.
pub fn fixtures() -> Result<Image> {
    on_debian("fixtures", "test", STABLE, &[])
}

/// Slurm as one image for each component, whose name is its tag.
pub fn components() -> Result<Vec<Image>> {
    ["login", "slurmctld", "slurmd", "slurmdbd", "slurmrestd"]
        .into_iter()
        .map(|name| on_debian("component", name, STABLE, &[format!("COMPONENT={name}")]))
        .collect()
}

fn slurm_argument(version: &str) -> String {
    format!("SLURM_VERSION={version}")
}

/// `images/<image>` on a Debian release. Images on one release share its layer.
fn on_debian(image: &str, tag: &str, suite: &str, arguments: &[String]) -> Result<Image> {
    let recipe = debian::RECIPE.join(" ");
    let key = cache::key(&[&files::read(containerfile(image))?, suite, &recipe])?;
    let name = format!("{LOCAL_REGISTRY}/slurmyard-{image}:{tag}");
    cached(&format!("{image}-{tag}"), &key, name, |buildah, name, _| {
        let base_name = format!("{LOCAL_REGISTRY}/debian:{suite}");
        let base = cached(
            &format!("debian-{suite}"),
            &cache::key(&[&recipe])?,
            base_name,
            |buildah, name, _| debian::bootstrap(buildah, suite, name),
        )?;
        build_on(buildah, &buildah.load(&base.archive)?, image, name, arguments)
    })
}

/// Builds `images/<image>`, which installs packages, on a base in `buildah`'s store.
fn build_on(
    buildah: &Buildah,
    base: &str,
    image: &str,
    name: &str,
    arguments: &[String],
) -> Result<()> {
    let context = cache::scratch()?;
    let apt_settings = debian::write_apt_settings(context.path())?;
    buildah
        .command(&format!("build --tag {name} --build-arg=BASE_IMAGE={base}"))
        .args(arguments.iter().map(|argument| format!("--build-arg={argument}")))
        // Mounted for the build only, so that the image holds nothing of this machine.
        .arg(format!("--volume={}:/etc/apt/apt.conf.d/99build-host:ro", apt_settings.display()))
        .arg("--file")
        .arg(containerfile(image))
        .arg(context.path())
        .run()
}

pub fn containerfile(image: &str) -> PathBuf {
    workspace_root().join("images").join(image).join("Containerfile")
}

/// Finds an archive, or has `build` make the named image from an empty context folder.
fn cached(
    kind: &str,
    key: &str,
    name: String,
    build: impl FnOnce(&Buildah, &str, &Path) -> Result<()>,
) -> Result<Image> {
    const KEPT: usize = 3;
    let _lock = cache::lock(&format!("image-{kind}"))?;
    let folder = Path::new(cache::ROOT).join("images").join(kind);
    let archive = folder.join(format!("{key}.tar"));
    if !archive.exists() {
        step(&format!("Building {name}"), || {
            files::create_folder(&folder)?;
            let buildah = Buildah::new()?;
            build(&buildah, &name, cache::scratch()?.path())?;
            buildah.save(&name, &archive)?;
            keep_newest(&folder, KEPT)
        })?;
    }
    Ok(Image { name, archive })
}

fn keep_newest(folder: &Path, count: usize) -> Result<()> {
    let mut archives = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        archives.push((entry.metadata()?.modified()?, entry.path()));
    }
    archives.sort();
    for (_, old) in archives.iter().rev().skip(count) {
        std::fs::remove_file(old).with_context(|| format!("cannot remove {}", old.display()))?;
    }
    Ok(())
}
