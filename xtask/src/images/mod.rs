//! Building the Containerfiles under `images/` into archives, cached by a hash of their inputs.

pub mod buildah;
mod debian;
pub mod push;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use self::buildah::Buildah;
use crate::cargo::{Executables, workspace_root};
use crate::process::Run;
use crate::progress::step;
use crate::{cache, files, tools};

/// The registry in the names of images that are loaded and never pulled.
pub const LOCAL_REGISTRY: &str = "localhost";
pub const PAUSE: &str = "localhost/slurmyard-pause:1";
pub const OPERATOR_BINARIES: [&str; 2] = ["slurmyard-operator", "slurmyard-agent"];

pub const DEFAULT_SLURM: &str = "24.11";
pub const SLURM_VERSIONS: [&str; 2] = [DEFAULT_SLURM, "26.05"];
/// The Debian release that has each of [`SLURM_VERSIONS`].
const SUITES: [&str; 2] = ["trixie", "forky"];

pub struct Image {
    pub name: String,
    pub archive: PathBuf,
}

impl Image {
    pub fn tag(&self) -> &str {
        self.name.rsplit_once(':').map_or("latest", |(_, tag)| tag)
    }
}

/// The operator's image. Its tag is a hash of its content, so that changed code rolls the Deployment.
pub fn operator(built: &Executables) -> Result<Image> {
    let containerfile = containerfile("operator");
    let [operator, agent] = OPERATOR_BINARIES.map(|name| cache::digest(built.get(name)?));
    let key = cache::key(&[&files::read(&containerfile)?, &operator?, &agent?])?;
    cached(
        "operator",
        &key,
        format!("{LOCAL_REGISTRY}/slurmyard-operator:{key}"),
        |buildah, name, context| {
            for binary in OPERATOR_BINARIES {
                files::copy(built.get(binary)?, context.join(binary))?;
            }
            buildah.command(&format!("build --tag {name} --file")).arg(&containerfile).arg(context).run()
        },
    )
}

/// The image that holds a pod's namespaces open.
pub fn pause() -> Result<Image> {
    let containerfile = containerfile("pause");
    let catatonit = PathBuf::from(tools::path("debian/usr/bin/catatonit"));
    let key = cache::key(&[&files::read(&containerfile)?, &cache::digest(&catatonit)?])?;
    cached("pause", &key, PAUSE.into(), |buildah, name, context| {
        files::copy(&catatonit, context.join("catatonit"))?;
        buildah.command(&format!("build --tag {name} --file")).arg(&containerfile).arg(context).run()
    })
}

/// Slurm on the Debian release that has this version.
pub fn slurm(version: &str) -> Result<Image> {
    let (_, suite) =
        SLURM_VERSIONS.into_iter().zip(SUITES).find(|(known, _)| *known == version).with_context(|| {
            format!(
                "Debian has no Slurm {version}: choose {}, or give --base-image",
                SLURM_VERSIONS.join(" or ")
            )
        })?;
    let key = cache::key(&[&files::read(containerfile("slurm"))?, suite, &debian::RECIPE.join(" ")])?;
    let name = format!("{LOCAL_REGISTRY}/slurmyard-slurm:{version}");
    cached(&format!("slurm-{version}"), &key, name, |buildah, name, context| {
        build_slurm(buildah, name, version, context, |apt| debian::bootstrap(buildah, suite, apt))
    })
}

/// Builds Slurm's Containerfile on the image that `base` provides, given this machine's apt settings.
fn build_slurm(
    buildah: &Buildah,
    name: &str,
    version: &str,
    context: &Path,
    base: impl FnOnce(&Path) -> Result<String>,
) -> Result<()> {
    let apt_settings = context.join("apt.conf");
    debian::write_apt_settings(&apt_settings)?;
    buildah
        .command(&format!("build --tag {name}"))
        .arg(format!("--build-arg=BASE_IMAGE={}", base(&apt_settings)?))
        .arg(format!("--build-arg=SLURM_VERSION={version}"))
        // Mounted for the build only, so that the image holds nothing of this machine.
        .arg(format!("--volume={}:/etc/apt/apt.conf.d/99build-host:ro", apt_settings.display()))
        .arg("--file")
        .arg(containerfile("slurm"))
        .arg(context)
        .run()
}

fn containerfile(image: &str) -> PathBuf {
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
