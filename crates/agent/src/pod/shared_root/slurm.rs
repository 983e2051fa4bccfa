//! Copies the image's Slurm to a volume of the pod's own, and makes the shared root lead there.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use slurmyard_protocol::path;

use super::volume::{lock, under};
use crate::os::{disk, process};

/// The libraries that the image's Slurm was built with.
pub const LIBRARIES: &str = "/slurmyard/slurm/lib";
/// Slurm's programs, but for those whose names start with `slurm`.
const PROGRAMS: [&str; 20] = [
    "sacct", "sacctmgr", "sackd", "salloc", "sattach", "sbatch", "sbcast", "scancel", "scontrol",
    "scrontab", "scrun", "sdiag", "sh5util", "sinfo", "sprio", "squeue", "sreport", "srun",
    "sshare", "sstat",
];
/// These work only with the loader that they came with, which is the shared root's.
const GLIBC: [&str; 7] = ["ld-", "libc.", "libdl.", "libm.", "libpthread.", "libresolv.", "librt."];

pub fn keep_own(root: &Path) -> Result<()> {
    let is_slurms =
        |name: &str| name.starts_with("slurm") || name == "strigger" || PROGRAMS.contains(&name);
    let folders: BTreeSet<_> = process::folders().iter().flat_map(fs::canonicalize).collect();
    let programs = Vec::from_iter(folders.iter().flat_map(|folder| files(folder, is_slurms)));
    let mut libraries = needed_by(&programs)?;
    let plugins = libraries
        .iter()
        .find(|library| library.ends_with("libslurmfull.so"))
        .and_then(|full| full.parent());
    let plugins =
        fs::canonicalize(plugins.context("the image's Slurm does not use libslurmfull.so")?)?;
    libraries.extend(needed_by(&files(&plugins, |name| name.ends_with(".so")))?);
    libraries.extend(
        plugins
            .parent()
            .into_iter()
            .flat_map(|folder| files(folder, |name| name.starts_with("libslurm.so."))),
    );

    fs::create_dir_all(LIBRARIES)?;
    for library in &libraries {
        let name = library.file_name().unwrap_or_default().to_string_lossy();
        if name != "libslurmfull.so" && !GLIBC.iter().any(|prefix| name.starts_with(prefix)) {
            fs::copy(library, Path::new(LIBRARIES).join(&*name))?;
        }
    }
    for file in programs.iter().chain(&files(&plugins, |_| true)) {
        let copy = under(Path::new(path::OWN_SLURM), file);
        fs::create_dir_all(copy.parent().unwrap_or(&copy))?;
        fs::copy(file, &copy).with_context(|| format!("cannot copy {}", file.display()))?;
    }

    let is_astray = |path: &&PathBuf| {
        fs::read_link(under(root, path)).ok() != Some(under(Path::new(path::OWN_SLURM), path))
    };
    let is_shared = |path: &&PathBuf| {
        path::SHARED_FOLDERS.iter().any(|folder| path.starts_with(Path::new("/").join(folder)))
    };
    let astray =
        Vec::from_iter(programs.iter().chain([&plugins]).filter(is_shared).filter(is_astray));
    if !astray.is_empty() {
        let _lock = lock(&root.join("lock"))?;
        for path in astray {
            let shared = under(root, path);
            if shared.is_dir() && !shared.is_symlink() {
                fs::remove_dir_all(&shared)?;
            }
            disk::link(&shared, &under(Path::new(path::OWN_SLURM), path))?;
        }
    }
    Ok(())
}

fn files(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = disk::entries(folder);
    let wanted = entries.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    wanted.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
}

fn needed_by(files: &[PathBuf]) -> Result<BTreeSet<PathBuf>> {
    // It fails if one of the files is a script, and still lists the others' libraries.
    let (_, listing, _) =
        process::attempt(process::command("ldd")?.args(files), Duration::from_secs(300))?;
    let paths = listing.lines().filter_map(|line| line.split_once("=> ")?.1.split(' ').next());
    Ok(paths.map(PathBuf::from).filter(|path| path.is_absolute()).collect())
}
