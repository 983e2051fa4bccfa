//! `cargo xtask check`: the checks that compile, and need no sandbox.

use anyhow::Result;

use super::{lint, registry};
use crate::cargo::cargo;
use crate::process::Run;
use crate::progress::heading;
use crate::{generate, host, tools};

#[derive(clap::Args)]
pub struct Options {
    /// Simulate 10,000 histories, and not 2,000
    #[arg(long)]
    full: bool,
}

pub fn run(options: &Options) -> Result<()> {
    host::require_root()?;
    tools::install()?;
    lint::run()?;
    compile_and_test(options)
}

pub fn compile_and_test(options: &Options) -> Result<()> {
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
