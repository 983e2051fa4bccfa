//! `cargo xtask generate`: running `xtask/generate`, a binary apart because xtask must build
//! without the API's crates.

use std::process::Command;

use anyhow::Result;

use crate::cargo::{self, Profile};
use crate::process::Run;
use crate::{host, tools};

pub fn run(check: bool) -> Result<()> {
    host::require_root()?;
    tools::install()?;
    Command::new(cargo::build_binaries(Profile::Dev)?.get("xtask-generate")?)
        .env("HELM", tools::path(tools::HELM))
        .env("KUBECONFIG", "/dev/null")
        .args(check.then_some("--check"))
        .current_dir(cargo::workspace_root())
        .show()
}
