//! `cargo xtask cargo-install`: the command as `cargo install` builds it, in the place of a
//! release's.

use anyhow::{Context, Result};

use super::stories;
use crate::cargo::{self, cargo, workspace_root};
use crate::files;
use crate::process::{Run, command};
use crate::progress::heading;
use crate::sandbox::{Sandbox, layout, up};

/// It is ignored in every other run, and expects the command in `cargo-install/bin` of the
/// sandbox's state.
const STORY: &str = "package::alone_the_command_from_cargo_install_installs";

#[derive(clap::Args)]
pub struct Options {
    /// Install from crates/slurmyard as it is, and not from the last commit by its git URL
    #[arg(long)]
    path: bool,
    /// Build as a user does: optimized, and with no dependency built beforehand
    #[arg(long)]
    release: bool,
    /// Use the running sandbox as it is
    #[arg(long)]
    no_up: bool,
}

pub fn run(options: &Options) -> Result<()> {
    crate::host::require_root()?;
    let sandbox = if options.no_up { Sandbox::find()? } else { up::run(&up::Options::default())? };
    check(&sandbox, options)
}

/// The README's own line, on a sandbox that is up.
pub fn check_path(sandbox: &Sandbox) -> Result<()> {
    check(sandbox, &Options { path: true, release: false, no_up: true })
}

fn check(sandbox: &Sandbox, options: &Options) -> Result<()> {
    stories::equip(sandbox, Some(stories::PACKAGE))?;
    heading("cargo install");
    install(options, &layout::state("cargo-install"))?;
    stories::run_rounds(
        sandbox,
        &stories::build()?,
        &[stories::Round::of(&format!("--ignored --exact {STORY}"))],
    )
}

fn install(options: &Options, root: &str) -> Result<()> {
    files::remove_folder(root)?;
    let mut install = cargo(&format!("install --locked --root {root}"));
    if options.path {
        install.args(["--path", "crates/slurmyard"]);
    } else {
        let checkout = workspace_root();
        let commit = command("git rev-parse HEAD").current_dir(&checkout).read();
        let commit = commit.context("there is no commit to install from: give --path")?;
        install.arg(format!("--git=file://{}", checkout.display())).args([
            "--rev",
            &commit,
            "slurmyard",
        ]);
    }
    if options.release {
        install.env("CARGO_BUILD_BUILD_DIR", format!("{root}/build"));
    } else {
        // With --git, cargo does not read the workspace's settings unless it is told to.
        install.args(["--debug", "--config", ".cargo/config.toml"]);
        install.env("CARGO_BUILD_BUILD_DIR", cargo::build_folder()?);
    }
    // The sandbox's own `slurmyard` is a link into the workspace's target folder.
    install.args(["--target-dir", &format!("{root}/target")]).show()
}
