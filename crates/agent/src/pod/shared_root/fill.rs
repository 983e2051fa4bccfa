//! Fills the shared root from the image: under another name first, so that it is whole or not there
//! at all.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use slurmyard_protocol::path;

use super::volume::lock;
use crate::log::log;
use crate::os::identity::Identity;
use crate::os::{disk, process};

/// The file that says which release of which system the root is.
pub const RELEASE: &str = "release";
const PATIENCE: Duration = Duration::from_secs(6 * 3600);
/// A newer Slurm from apt would take the place of the links to each pod's own.
const APT_PIN: &str = "Explanation: Slurm comes from each pod's image.\nPackage: \
    src:slurm-wlm src:slurm-smd\nPin: origin *\nPin-Priority: -1\n";

pub fn once(root: &Path, slurm: Identity) -> Result<()> {
    if root.exists() {
        return Ok(());
    }
    let _lock = lock(&root.with_extension("lock"))?;
    if root.exists() {
        return Ok(());
    }
    check_image()?;
    let partial = root.with_extension("partial");
    if partial.exists() {
        log!("clearing away a filling that was interrupted");
        fs::remove_dir_all(&partial).context("cannot remove what an earlier attempt left")?;
    }
    log!("filling the shared root from this image");
    copy(&partial, slurm).context("cannot fill the shared root")?;
    fs::rename(&partial, root).context("cannot put the shared root in place")
}

fn check_image() -> Result<()> {
    ensure!(
        Path::new("/lib").is_symlink(),
        "the shared root needs an image whose /lib and /bin are links into /usr"
    );
    ensure!(
        process::run("ldconfig", &["-p"], PATIENCE)?.contains("libnss_extrausers"),
        "the shared root needs libnss-extrausers, to keep users apart from its /etc: \
         add that to the image"
    );
    Ok(())
}

fn copy(root: &Path, slurm: Identity) -> Result<()> {
    disk::make_dir(root, 0o755)?;
    for folder in path::SHARED_FOLDERS {
        let (from, to) = (Path::new("/").join(folder), root.join(folder));
        fs::create_dir_all(&to)?;
        if from.exists() {
            process::output(
                process::command("cp")?.arg("-a").arg(from.join(".")).arg(to),
                PATIENCE,
            )?;
        }
    }
    let etc = root.join("etc");
    // These were this pod's, and every pod has its own mounted over them.
    for file in ["hostname", "hosts", "resolv.conf"] {
        disk::put(etc.join(file), b"", 0o644)?;
    }
    slurm.register_in(&etc)?;
    disk::edit(&etc.join("nsswitch.conf"), with_extra_users)?;
    if etc.join("apt").exists() {
        disk::put(etc.join("apt/preferences.d/slurmyard"), APT_PIN, 0o644)?;
    }
    disk::put(root.join(RELEASE), release()?, 0o644)?;
    Ok(nix::unistd::syncfs(fs::File::open(root)?)?)
}

fn with_extra_users(nsswitch: &str) -> String {
    let line = |line: &str| match line.split_once(':') {
        Some(("passwd" | "group", sources)) if !sources.contains("extrausers") => {
            line.replacen("files", "files extrausers", 1) + "\n"
        }
        _ => format!("{line}\n"),
    };
    nsswitch.lines().map(line).collect()
}

/// This image's system and its release, as in `debian 13`.
pub fn release() -> Result<String> {
    Ok(release_of(
        &fs::read_to_string("/etc/os-release")
            .context("cannot read the image's /etc/os-release")?,
    ))
}

fn release_of(os_release: &str) -> String {
    let field = |key: &str| {
        os_release
            .lines()
            .find_map(|line| Some(line.strip_prefix(key)?.strip_prefix('=')?.trim_matches('"')))
    };
    format!(
        "{} {}",
        field("ID").unwrap_or("linux"),
        field("VERSION_ID").or(field("VERSION_CODENAME")).unwrap_or_default()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_without_a_number_goes_by_its_name() {
        assert_eq!(
            release_of("VERSION_ID=\"13\"\nID_LIKE=x\nVERSION_CODENAME=trixie\nID=debian\n"),
            "debian 13"
        );
        assert_eq!(release_of("VERSION_CODENAME=forky\nID=debian\n"), "debian forky");
    }

    #[test]
    fn the_clusters_users_come_before_a_directorys() {
        let expected = "passwd: files extrausers sss\ngroup: extrausers files\nhosts: files dns\n";
        assert_eq!(
            with_extra_users("passwd: files sss\ngroup: extrausers files\nhosts: files dns"),
            expected
        );
    }
}
