//! The sandbox's PID 1: starting it, finding it, and what it does. When it ends, everything does.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Child, Stdio};

use anyhow::{Context, Result, ensure};
use nix::fcntl::{FcntlArg, fcntl};
use nix::libc;
use nix::unistd::{Pid, sethostname};

use super::layout::{self, NODES, state};
use super::supervisor::{self, Supervisor};
use super::{control_plane, mounts, network, node};
use crate::process::command;
use crate::{cache, files, tools};

/// Starts PID 1 in new namespaces and a new session, so that it outlives the caller's shell.
/// `kubernetes` is the folder of the version's programs.
pub fn spawn(kubernetes: &str) -> Result<Child> {
    files::copy("/proc/self/exe", layout::xtask())?;
    let log = supervisor::open_log("init")?;
    let system = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
    let path = [kubernetes, &tools::path("kubernetes/bin"), &tools::path("debian/usr/bin"), system]
        .join(":");
    command("setsid unshare --net --mount --pid --uts --ipc --fork --kill-child --mount-proc")
        .args(["--propagation", "slave", &layout::xtask(), "sandbox", "init"])
        .current_dir("/")
        .env_clear()
        .envs([
            ("PATH", path),
            ("HOME", state("home")),
            ("KUBECONFIG", layout::kubeconfig("super-admin")),
        ])
        .stdin(Stdio::null())
        .stdout(log.try_clone()?)
        .stderr(log)
        .spawn()
        .context("cannot start setsid: install util-linux")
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

pub fn run() -> Result<()> {
    require_inside()?;
    let held = File::create(lock_file())?;
    fcntl(&held, FcntlArg::F_SETLK(&whole_file_lock())).context("another sandbox is running")?;

    sethostname("sandbox")?;
    network::create_hub()?;
    let resolver = layout::configure("resolv.conf", "nameserver {{hub_address}}\n")?;
    if Path::new("/etc/resolv.conf").exists() {
        mounts::bind(&resolver, "/etc/resolv.conf")?;
    }

    let mut supervisor = Supervisor::default();
    control_plane::start(&mut supervisor)?;
    let xtask = layout::xtask();
    for node in NODES {
        supervisor.start(&node.name(), &format!("{xtask} sandbox node {}", node.name()))?;
    }
    // The API server and `exec` need Services too. A kube-proxy must belong to a Node, so it
    // borrows one.
    supervisor.start("kube-proxy", &node::kube_proxy(NODES[0]))?;
    supervisor.start("provisioner", &format!("{xtask} sandbox provisioner"))?;
    supervisor.run()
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
    format!("{}/init.lock", cache::ROOT)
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
