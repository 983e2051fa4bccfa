//! Whether the sandbox runs, and whether this process is inside it.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use nix::fcntl::{FcntlArg, fcntl};
use nix::libc;
use nix::unistd::Pid;

use super::layout;
use crate::cache;

/// Marks this process as the sandbox's PID 1, for as long as it keeps the file.
pub fn announce() -> Result<File> {
    let held = File::create(lock_file())?;
    fcntl(&held, FcntlArg::F_SETLK(&whole_file_lock())).context("another sandbox is running")?;
    Ok(held)
}

/// PID 1 holds a record lock for life, and the kernel names the holder. Unlike a PID file, that
/// cannot go stale or point at a stranger.
pub fn find() -> Result<Option<Pid>> {
    let file = match File::open(lock_file()) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened.with_context(|| format!("cannot open {}", lock_file()))?,
    };
    let mut lock = whole_file_lock();
    fcntl(&file, FcntlArg::F_GETLK(&mut lock))
        .context("cannot ask who holds the sandbox's lock")?;
    if lock.l_type == libc::F_UNLCK as libc::c_short {
        return Ok(None);
    }
    ensure!(lock.l_pid > 0, "the sandbox was started from another PID namespace: run this there");
    Ok(Some(Pid::from_raw(lock.l_pid)))
}

/// Keeps the hidden tasks, if typed by hand, from changing the machine's own network and mounts.
pub fn require_inside() -> Result<()> {
    let inside =
        std::fs::read_link("/proc/1/exe").is_ok_and(|init| init == Path::new(&layout::xtask()));
    ensure!(
        inside,
        "this task runs only inside the sandbox: use `cargo xtask sandbox up` or `exec`"
    );
    Ok(())
}

fn lock_file() -> String {
    format!("{}/init{}.lock", cache::ROOT, layout::suffix())
}

fn whole_file_lock() -> libc::flock {
    libc::flock {
        l_type: libc::F_WRLCK as _,
        l_whence: libc::SEEK_SET as _,
        l_start: 0,
        l_len: 0,
        l_pid: 0,
    }
}
