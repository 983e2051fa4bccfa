//! A machine with systemd and cgroup v2, which QEMU emulates in software inside the sandbox.
//!
//! Its root is Debian testing, for containerd 2. QEMU is taken from that root too, as installing it
//! here may remove another. A second disk is the machine's `/var/cache/slurmyard`, and it sees this
//! machine's as `/host`.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::images::debian;
use crate::process::{Run, command};
use crate::sandbox::Sandbox;
use crate::{cache, files, host, tools, wait};

/// The cloud kernel has ext4 and NVMe built in, and so needs no initial RAM disk.
const PACKAGES: &str = "apparmor,conntrack,containerd,containernetworking-plugins,dbus,e2fsprogs,\
    iproute2,iptables,linux-image-cloud-amd64,mount,qemu-system-x86,runc,systemd-sysv,\
    tiny-initramfs,virtiofsd";
const SERVICE: &str = include_str!("machine.service");

/// What a machine is to find in its `/var/cache/slurmyard`.
pub struct Disk(TempDir);

pub struct Machine {
    emulator: Child,
    /// The file that has its console.
    pub console: String,
    _disk: Disk,
}

impl Disk {
    /// The machine runs `script` once systemd has started.
    pub fn new(script: &str) -> Result<Self> {
        ensure!(cfg!(target_arch = "x86_64"), "the machine runs our images, so this needs x86-64");
        host::install(&[("mkfs.ext4", "e2fsprogs")])?;
        tools::fetch("machine", &format!("{PACKAGES} {}", cache::key(&[SERVICE])?), make_root)?;
        let disk = Self(cache::scratch()?);
        files::write(disk.path("boot.sh"), script)?;
        Ok(disk)
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.0.path().join("content").join(within)
    }

    /// `network` is QEMU's options for that.
    pub fn boot(self, sandbox: &Sandbox, name: &str, network: &str) -> Result<Machine> {
        let (root, scratch) = (tools::path("machine/root"), self.0.path().display().to_string());
        format(&self.path(""), &format!("{scratch}/disk"))?;
        // It ends when the emulator does.
        program(sandbox, "usr/libexec/virtiofsd --sandbox none --log-level error --shared-dir")
            .args([cache::ROOT, "--socket-path", &format!("{scratch}/share")])
            .spawn()
            .context("cannot start virtiofsd")?;
        wait::until("virtiofsd", 30, || Ok(std::fs::metadata(format!("{scratch}/share"))?))?;

        let console = format!("{}/{name}.log", cache::ROOT);
        files::write(&console, "")?;
        let emulator = program(
            sandbox,
            &format!(
                "usr/bin/qemu-system-x86_64 -accel tcg -cpu Nehalem -smp 2 -m 6G -nodefaults
                    -display none -no-reboot -serial file:{console}
                    -L {root}/usr/share/qemu -L {root}/usr/share/seabios -kernel {root}/vmlinuz
                    -drive file={root}.ext4,format=raw,if=none,id=root,snapshot=on
                    -device nvme,drive=root,serial=root
                    -drive file={scratch}/disk,format=raw,if=virtio,cache=unsafe
                    -object memory-backend-memfd,id=memory,size=6G,share=on -numa node,memdev=memory
                    -chardev socket,id=share,path={scratch}/share
                    -device vhost-user-fs-pci,chardev=share,tag=host {network} -append"
            ),
        )
        .arg(format!(
            "console=ttyS0 quiet panic=-1 mitigations=off root=/dev/nvme0n1 rootwait rw \
             systemd.hostname={name} systemd.unit=machine.service"
        ))
        .spawn()
        .context("cannot start QEMU")?;
        Ok(Machine { emulator, console, _disk: self })
    }
}

impl Machine {
    pub fn has_ended(&mut self) -> Result<bool> {
        Ok(self.emulator.try_wait()?.is_some())
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        // nsenter passes on no signal to the program that it has started.
        let id = self.emulator.id();
        let children = files::read(format!("/proc/{id}/task/{id}/children")).unwrap_or_default();
        if self.has_ended().is_ok_and(|has_ended| !has_ended) {
            for child in children.split_whitespace().flat_map(str::parse) {
                let _ = kill(Pid::from_raw(child), Signal::SIGKILL);
            }
        }
        let _ = self.emulator.wait();
    }
}

/// A program of the machine's root, with that root's libraries.
fn program(sandbox: &Sandbox, line: &str) -> Command {
    let root = tools::path("machine/root");
    let libraries = format!("{root}/usr/lib/x86_64-linux-gnu");
    let mut program = sandbox.command(&format!(
        "{libraries}/ld-linux-x86-64.so.2 --library-path {libraries} {root}/{line}"
    ));
    program.env("QEMU_MODULE_DIR", format!("{libraries}/qemu")).stdin(Stdio::null());
    program
}

fn make_root(folder: &str) -> Result<()> {
    let root = Path::new(folder).join("root");
    files::create_folder(folder)?;
    debian::install("forky", &[&format!("--include={PACKAGES}")], &root)?;
    files::write(root.join("etc/systemd/system/machine.service"), SERVICE)?;
    // containerd loads the one profile that it needs, and compiling Debian's would take minutes.
    files::link("/dev/null", root.join("etc/systemd/system/apparmor.service"))?;
    format(&root, &format!("{folder}/root.ext4"))
}

fn format(content: &Path, disk: &str) -> Result<()> {
    command("mkfs.ext4 -q -O ^has_journal -d").arg(content).args([disk, "8G"]).run()
}
