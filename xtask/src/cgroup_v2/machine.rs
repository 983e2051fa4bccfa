//! Debian's kernel under QEMU, emulated in software and with no network device.

use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::process::{Run, command};
use crate::{cache, files, host, tools};

const PACKAGES: &str = "qemu-system-x86 qemu-system-common qemu-system-data seabios busybox-static";
/// It has ext4 and NVMe built in, and so needs no initial RAM disk.
const KERNEL: &str = "linux-image-cloud-amd64";

pub struct Machine {
    folder: String,
}

impl Machine {
    /// Unpacks the packages, as installing them would change how this machine boots, and may remove
    /// another QEMU.
    pub fn fetch() -> Result<Self> {
        ensure!(
            cfg!(target_arch = "x86_64"),
            "the machine runs this one's images, so this task needs x86-64"
        );
        tools::fetch("machine", PACKAGES, unpack)?;
        Ok(Self { folder: tools::path("machine") })
    }

    fn find(&self, pattern: &str) -> Result<String> {
        let found =
            command(&format!("find {} -type f -path */{pattern} -print -quit", self.folder))
                .read()?;
        ensure!(
            !found.is_empty(),
            "{} has no {pattern}: delete that folder, to fetch it again",
            self.folder
        );
        Ok(found)
    }

    /// Puts in a folder what the guest needs to mount images and to link pods.
    pub fn equip(&self, guest: &Path) -> Result<()> {
        files::create_folder(guest)?;
        for (name, pattern) in
            [("busybox", "bin/busybox"), ("overlay.ko", "overlay.ko*"), ("veth.ko", "veth.ko*")]
        {
            files::copy(self.find(pattern)?, guest.join(name))?;
        }
        Ok(())
    }

    /// Runs a script as PID 1 until it ends, and returns the console's output.
    pub fn boot(&self, disk: &Path, script: &str, log: &str) -> Result<String> {
        let folder = &self.folder;
        // The guest's clock counts its instructions, so Slurm's timeouts and polls see a machine of
        // 1 GHz, however slow or busy this one is.
        command(&format!(
            "timeout --foreground 1h nice -n 15 {folder}/usr/bin/qemu-system-x86_64 -accel tcg \
             -icount shift=0 -rtc clock=vm
                -cpu Nehalem -smp 1 -m 2G -nodefaults -nic none -display none -no-reboot -serial \
                    file:{log}
                -L {folder}/usr/share/qemu -L {folder}/usr/share/seabios -kernel {}
                -drive file={},format=raw,if=none,id=disk,cache=unsafe -device \
                    nvme,drive=disk,serial=disk -append",
            self.find("vmlinuz-*")?,
            disk.display(),
        ))
        .arg(format!(
            "console=ttyS0 quiet panic=-1 mitigations=off root=/dev/nvme0n1 rootwait rw \
            init=/bin/bash -- {script}"
        ))
        .env(
            "LD_LIBRARY_PATH",
            format!("{folder}/usr/lib/x86_64-linux-gnu:{folder}/lib/x86_64-linux-gnu"),
        )
        .env("QEMU_MODULE_DIR", format!("{folder}/usr/lib/x86_64-linux-gnu/qemu"))
        .stdin(Stdio::null())
        .run()?;
        Ok(String::from_utf8_lossy(&std::fs::read(log)?).into_owned())
    }
}

/// With the packages come those of their dependencies that this machine lacks.
fn unpack(folder: &str) -> Result<()> {
    let downloads = cache::scratch()?;
    files::create_folder(downloads.path().join("partial"))?;
    host::apt_get("update")?.run()?;
    let archives = format!("-o Dir::Cache::archives={}", downloads.path().display());
    host::apt_get(&format!(
        "install --yes --download-only --reinstall --no-install-recommends {archives} {PACKAGES}"
    ))?
    .run()?;
    let depends = command(&format!("apt-cache depends {KERNEL}")).read()?;
    let kernel =
        depends.split_whitespace().find(|word| word.starts_with("linux-image-") && *word != KERNEL);
    let kernel = kernel.with_context(|| format!("apt offers no {KERNEL}: check its sources"))?;
    host::apt_get(&format!("download {kernel}"))?.current_dir(&downloads).run()?;
    tools::unpack_packages(downloads.path(), folder)
}
