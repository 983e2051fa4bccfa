//! The sandbox's cgroups, on v1 and v2.
//!
//! Each node takes a cgroup under one of ours as the root of a cgroup namespace. So whatever runc,
//! or Slurm in a privileged pod, makes lies under ours, and removing that one tree leaves nothing.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::layout::{self, Node};
use super::mounts::{self, Mount};
use crate::files;

const ROOT: &str = "/sys/fs/cgroup";

fn ours() -> String {
    format!("slurmyard-sandbox{}", layout::suffix())
}

fn hierarchies() -> Result<Vec<Mount>> {
    let mut all = mounts::list()?;
    all.retain(|mount| mount.kind.starts_with("cgroup") && mount.point.starts_with(ROOT));
    all.sort_by(|a, b| a.point.cmp(&b.point));
    all.dedup_by(|a, b| a.point == b.point);
    Ok(all)
}

/// Whether this is the one hierarchy of a v2 machine, and not the empty v2 one beside v1's.
fn is_unified(hierarchy: &Mount) -> bool {
    hierarchy.kind == "cgroup2" && hierarchy.point == ROOT
}

/// Moves the caller to the node's cgroup in every hierarchy.
pub fn join(node: Node) -> Result<()> {
    for hierarchy in hierarchies()? {
        let mut group = PathBuf::from(&hierarchy.point);
        for name in [ours(), node.name()] {
            let parent = group.clone();
            group.push(name);
            files::create_folder(&group)?;
            if is_unified(&hierarchy) {
                delegate_controllers(&parent)?;
            } else if hierarchy.options.split(',').any(|option| option == "cpuset") {
                // A v1 cpuset starts with no CPUs, and takes no process until it has some.
                for file in ["cpuset.cpus", "cpuset.mems"] {
                    files::write(group.join(file), &files::read(parent.join(file))?)?;
                }
            }
        }
        favour(&Path::new(&hierarchy.point).join(ours()))?;
        enter(&group)?;
    }
    Ok(())
}

/// All pods together would otherwise weigh as much as one compiler, or one test's kubectl.
fn favour(group: &Path) -> Result<()> {
    let weights = [("cpu.shares", "8192"), ("cpu.weight", "800")]
        .map(|(file, weight)| (group.join(file), weight));
    weights
        .into_iter()
        .filter(|(file, _)| file.exists())
        .try_for_each(|(file, weight)| files::write(file, weight))
}

/// Mounts each hierarchy afresh, so that it shows the caller's new cgroup namespace.
pub fn remount() -> Result<()> {
    for hierarchy in hierarchies()? {
        let Mount { point, kind, options } = &hierarchy;
        mounts::unmount(point)?;
        mounts::mount(&format!(
            "--types {kind} --options {} {kind} {point}",
            remount_options(options)
        ))?;
        if is_unified(&hierarchy) {
            // On v2 a cgroup that hands controllers down may hold no process itself.
            let daemons = Path::new(point).join("daemons");
            files::create_folder(&daemons)?;
            enter(&daemons)?;
            delegate_controllers(Path::new(point))?;
        }
    }
    Ok(())
}

/// Only the machine's own namespace may name a release agent.
fn remount_options(options: &str) -> String {
    options
        .split(',')
        .filter(|option| !option.starts_with("release_agent="))
        .collect::<Vec<_>>()
        .join(",")
}

fn enter(group: &Path) -> Result<()> {
    files::write(group.join("cgroup.procs"), "0")
}

fn delegate_controllers(group: &Path) -> Result<()> {
    const WANTED: [&str; 5] = ["cpu", "cpuset", "io", "memory", "pids"];
    let available = files::read(group.join("cgroup.controllers"))?;
    let mut controllers = available.split_whitespace().filter(|name| WANTED.contains(name));
    controllers.try_for_each(|name| {
        files::write(group.join("cgroup.subtree_control"), &format!("+{name}"))
    })
}

/// The top of our tree in each hierarchy that has one.
pub fn existing() -> Result<Vec<PathBuf>> {
    let tops = hierarchies()?.into_iter().map(|hierarchy| Path::new(&hierarchy.point).join(ours()));
    Ok(tops.filter(|top| top.exists()).collect())
}

/// Thaws our tree on v1, where a frozen process cannot be killed. Slurm freezes suspended jobs.
pub fn thaw() -> Result<()> {
    for top in existing()?.iter().filter(|top| top.join("freezer.state").exists()) {
        for group in descendants(top) {
            // A cgroup may go away at any moment. One that stays frozen shows as a process that
            // stays.
            let _ = std::fs::write(group.join("freezer.state"), "THAWED");
        }
    }
    Ok(())
}

/// Removes our tree, which fails while any process is in it.
pub fn remove() -> Result<()> {
    for group in existing()?.iter().flat_map(|top| descendants(top)) {
        std::fs::remove_dir(&group)
            .with_context(|| format!("cannot remove the cgroup {}", group.display()))?;
    }
    Ok(())
}

/// A cgroup and all below it, children first.
fn descendants(group: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(group).into_iter().flatten().flatten();
    let children = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    children.flat_map(|child| descendants(&child.path())).chain([group.to_owned()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn children_come_before_their_parents() {
        let top = tempfile::tempdir().unwrap();
        files::write(top.path().join("pod/job/cgroup.procs"), "").unwrap();
        let expected = [top.path().join("pod/job"), top.path().join("pod"), top.path().to_owned()];
        assert_eq!(descendants(top.path()), expected);
    }

    #[test]
    fn a_named_hierarchy_is_remounted_without_its_release_agent() {
        assert_eq!(
            remount_options("rw,xattr,release_agent=/bin/agent,name=systemd"),
            "rw,xattr,name=systemd"
        );
    }
}
