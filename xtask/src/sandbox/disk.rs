//! Disks as a cloud has them: ext4 of a real size, for one node at a time.
//!
//! Each is a file, which a FlexVolume driver mounts on a loop device. The kubelet applies
//! `fsGroup`.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::layout::{self, Node, state};
use super::{mounts, presence};
use crate::files;
use crate::process::{Run, command};

pub const DRIVER: &str = "slurmyard.dev/disk";
/// With this taint, Kubernetes takes a disk away from a Node that does not answer.
const OUT_OF_SERVICE: &str = "node.kubernetes.io/out-of-service";

pub fn folder(volume: &str) -> String {
    state(&format!("volumes/{volume}"))
}

/// Makes a volume's disk, unless it has one. `size` is a quantity, such as `4Gi`.
pub fn format(volume: &str, size: &str) -> Result<()> {
    let (new, image) = (format!("{}/new", folder(volume)), format!("{}/disk", folder(volume)));
    if Path::new(&image).exists() {
        return Ok(());
    }
    files::create_folder(format!("{}/users", folder(volume)))?;
    // `truncate` writes 4Gi as 4GiB and 4G as 4GB.
    let unit = if size.ends_with(char::is_alphabetic) { "B" } else { "" };
    command(&format!("truncate --size {size}{unit} {new}")).run()?;
    let lazily = "lazy_itable_init=1,lazy_journal_init=1,nodiscard";
    command(&format!("mkfs.ext4 -q -F -m 0 -E {lazily} {new}")).run()?;
    Ok(fs::rename(new, image)?)
}

pub fn install_driver(node: Node) -> Result<()> {
    let script =
        format!("#!/bin/sh\nexec {} sandbox disk {} \"$@\"\n", layout::xtask(), node.name());
    node.install("volume-plugins/slurmyard.dev~disk/disk", &script)
}

/// Carries out one of the kubelet's calls, and prints the answer.
pub fn answer(node: &str, call: &[String]) -> Result<()> {
    presence::require_inside()?;
    let done = |outcome: Result<()>| match outcome {
        Ok(()) => json!({ "status": "Success" }),
        Err(error) => json!({ "status": "Failure", "message": format!("{error:#}") }),
    };
    let answer: Value = match Vec::from_iter(call.iter().map(String::as_str))[..] {
        ["init"] => json!({ "status": "Success", "capabilities": { "attach": false } }),
        ["mount", point, _] => done(mount(node, point)),
        ["unmount", point] => done(unmount(node, point)),
        _ => json!({ "status": "Not supported" }),
    };
    println!("{answer}");
    Ok(())
}

/// The volume's folder, and the file in it that says that this pod uses the disk.
fn locate(node: &str, point: &str) -> Result<(String, String)> {
    let [volume, _, _, pod, ..] = Vec::from_iter(point.rsplit('/'))[..] else {
        anyhow::bail!("{point} is not where a kubelet mounts a volume")
    };
    Ok((folder(volume), format!("{}/users/{node}_{pod}", folder(volume))))
}

fn mount(node: &str, point: &str) -> Result<()> {
    let (folder, mark) = locate(node, point)?;
    let lock = File::open(&folder).context("the volume is gone")?;
    lock.lock()?;
    for user in files::list(Path::new(&format!("{folder}/users")))? {
        let name = user.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let other = name.split('_').next().unwrap_or_default();
        if other != node {
            let taints = format!("kubectl get node {other} --output jsonpath={{.spec.taints}}");
            ensure!(
                command(&taints).read()?.contains(OUT_OF_SERVICE),
                "Multi-Attach error: the volume is in use on {other}"
            );
            fs::remove_file(user)?;
        }
    }
    files::create_folder(point)?;
    // The disk lasts no longer than the sandbox, so it need not wait for the machine's.
    mounts::mount(&format!("--options loop,nobarrier,noinit_itable {folder}/disk {point}"))?;
    files::write(mark, "")
}

fn unmount(node: &str, point: &str) -> Result<()> {
    if mounts::list()?.iter().any(|mount| mount.point == point) {
        mounts::unmount(point)?;
    }
    // The volume may have been deleted, or taken from this node.
    let _ = fs::remove_file(locate(node, point)?.1);
    Ok(())
}
