//! `cargo xtask check`: the checks that compile, and need no sandbox.

use std::fs::File;
use std::io::Seek;
use std::process::{Child, Stdio};

use anyhow::{Context, Result, ensure};

use super::{lint, registry};
use crate::cargo::cargo;
use crate::process::{self, Run, command};
use crate::progress::heading;
use crate::{generate, host, tools};

#[derive(clap::Args)]
pub struct Options {
    /// Simulate 10,000 histories, and not 2,000
    #[arg(long)]
    full: bool,
    /// Leave out the checks that only read files, as `test` has begun with those
    #[arg(long, hide = true)]
    linted: bool,
}

pub fn run(options: &Options) -> Result<()> {
    host::require_root()?;
    tools::install()?;
    if !options.linted {
        lint::run()?;
    }
    for arguments in [
        "clippy --workspace --all-targets -- -D warnings",
        "test --workspace --lib --bins",
        "test --workspace --doc",
    ] {
        heading(&format!("cargo {arguments}"));
        cargo(arguments).envs(options.full.then_some(("SLURMYARD_HISTORIES", "10000"))).show()?;
    }
    heading("Generated files");
    generate::run(true)?;
    heading("Pushing to a registry");
    registry::run()
}

/// These checks in another process, at the lowest priority.
pub struct Background {
    process: Child,
    output: File,
}

impl Background {
    pub fn start(full: bool) -> Result<Self> {
        let output = tempfile::tempfile().context("cannot create a temporary file")?;
        let mut check = command("chrt --idle 0");
        check
            .arg(process::xtask("").get_program())
            .args(["check", "--linted"])
            .args(full.then_some("--full"));
        check.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output.try_clone()?);
        Ok(Self {
            process: check.spawn().context("cannot start chrt: install util-linux")?,
            output,
        })
    }

    /// Waits for them, and shows what they printed.
    pub fn finish(mut self) -> Result<()> {
        heading("cargo xtask check, which was started beside the stories");
        let status = self.process.wait()?;
        self.output.rewind()?;
        std::io::copy(&mut self.output, &mut std::io::stderr())?;
        ensure!(status.success(), "`cargo xtask check` failed ({status}): see its output above");
        Ok(())
    }
}
