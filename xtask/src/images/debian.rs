//! A minimal Debian base image made by mmdebstrap, so that no registry is needed.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::buildah::Buildah;
use crate::process::{Run, command, on_path};
use crate::{cache, files, host};

const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

/// What decides the base's content, beside the suite. The hook removes what mmdebstrap copies from
/// this machine.
pub const RECIPE: [&str; 6] = [
    "--variant=apt",
    "--dpkgopt=path-exclude=/usr/share/doc/*",
    "--dpkgopt=path-include=/usr/share/doc/*/copyright",
    "--dpkgopt=path-exclude=/usr/share/locale/*",
    "--dpkgopt=path-exclude=/usr/share/man/*",
    r#"--customize-hook=cd "$1/etc" && rm -f hostname resolv.conf apt/apt.conf.d/99mmdebstrap"#,
];

/// Writes the settings by which this machine's apt reaches its mirror: a proxy, and whether a
/// mirror may lag. Signatures are always verified.
pub fn write_apt_settings(folder: &Path) -> Result<PathBuf> {
    let mut settings = String::new();
    if on_path("apt-config") {
        let names = "Acquire::Check-Valid-Until Acquire::Check-Date Acquire::http::Proxy";
        settings = command(&format!("apt-config dump --no-empty {names}")).read()?;
    }
    let file = folder.join("apt.conf");
    files::write(&file, &format!("{settings}\n"))?;
    Ok(file)
}

/// Makes a root, which is a folder or by its name a tar file.
pub fn install(suite: &str, options: &[&str], root: &Path) -> Result<()> {
    // Ubuntu's apt does not trust Debian's keys.
    if !Path::new(KEYRING).exists() {
        host::install_packages("debian-archive-keyring")?;
    }
    let scratch = cache::scratch()?;
    command("unshare --mount mmdebstrap --mode=root")
        .args(RECIPE)
        .args(options)
        .arg(format!("--keyring={KEYRING}"))
        .arg(format!("--aptopt={}", write_apt_settings(scratch.path())?.display()))
        .arg(suite)
        .arg(root)
        .run()
        .with_context(|| {
            format!(
                "cannot bootstrap Debian {suite} (if a key is missing, \
                upgrade debian-archive-keyring)"
            )
        })
}

/// Makes the base in `buildah`'s store.
pub fn bootstrap(buildah: &Buildah, suite: &str, name: &str) -> Result<()> {
    let scratch = cache::scratch()?;
    let root = scratch.path().join("root.tar");
    install(suite, &[], &root)?;

    let container = buildah.command("from scratch").read()?;
    buildah.command(&format!("add --quiet {container}")).arg(&root).arg("/").run()?;
    let path = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
    buildah.command(&format!("config --env PATH={path} {container}")).run()?;
    buildah.command(&format!("commit --quiet --rm {container} {name}")).run()
}
