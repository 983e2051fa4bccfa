//! A test of arm64 on any machine: the agent is built for it, and its tests run under qemu-user.

use anyhow::Result;

use crate::cargo::cargo;
use crate::host;
use crate::process::{Run, command};
use crate::progress::heading;

const TARGET: &str = "aarch64-unknown-linux-gnu";
const LINKER: &str = "aarch64-linux-gnu-gcc";
const RUNNER: &str = "qemu-aarch64";

pub fn run() -> Result<()> {
    heading("The agent on arm64");
    // The compiler's package only recommends the C library's.
    host::install(&[
        (LINKER, "gcc-aarch64-linux-gnu libc6-dev-arm64-cross"),
        (RUNNER, "qemu-user"),
    ])?;
    command(&format!("rustup target add {TARGET}")).run()?;
    let setting = |name| format!("CARGO_TARGET_{}_{name}", TARGET.to_uppercase().replace('-', "_"));
    cargo(&format!("test --package slurmyard-agent --bins --target {TARGET}"))
        .envs([(setting("LINKER"), LINKER), (setting("RUNNER"), RUNNER)])
        .show()
}
