//! Lets jobs write to a worker's own volumes.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use nix::unistd::geteuid;

use crate::log::log;

pub fn open_fresh(disks: &[String]) {
    for disk in disks {
        if let Err(error) = open_if_fresh(Path::new(disk)) {
            log!("cannot let jobs write to {disk}: {error}");
        }
    }
}

/// A new file system is its maker's alone. One that somebody has used or set up stays as it is.
fn open_if_fresh(disk: &Path) -> io::Result<()> {
    let top = fs::metadata(disk)?;
    let is_empty = fs::read_dir(disk)?.flatten().all(|entry| entry.file_name() == "lost+found");
    if is_empty && top.uid() == geteuid().as_raw() && top.mode() & 0o7777 == 0o755 {
        fs::set_permissions(disk, Permissions::from_mode(0o1777))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_disk_that_is_as_it_was_made_is_opened() {
        for (folder, before, after) in
            [("lost+found", 0o755, 0o1777), ("data", 0o755, 0o755), ("lost+found", 0o750, 0o750)]
        {
            let disk = tempfile::tempdir().unwrap();
            fs::create_dir(disk.path().join(folder)).unwrap();
            fs::set_permissions(&disk, Permissions::from_mode(before)).unwrap();
            open_if_fresh(disk.path()).unwrap();
            assert_eq!(fs::metadata(&disk).unwrap().mode() & 0o7777, after, "{folder}");
        }
    }
}
