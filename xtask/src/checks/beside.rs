//! What `cargo xtask test` does in another process, while most stories run side by side: the
//! stories that need a sandbox to themselves, and then the checks that compile.

use std::fs::File;
use std::io::Seek;
use std::process::{Child, Stdio};

use anyhow::{Context, Result, ensure};

use super::code;
use super::failures::all_of;
use super::stories::{self, Round};
use crate::process;
use crate::progress::heading;
use crate::sandbox::{down, layout, up};

/// Runs in the other process, for which every task means the second sandbox.
pub fn run(options: &code::Options) -> Result<()> {
    ensure!(!layout::suffix().is_empty(), "this task is a part of `cargo xtask test`");
    let alone = up::run(&up::Options::for_lone_stories()).and_then(|sandbox| {
        stories::equip_for_lone_ones(&sandbox)?;
        let [_, alone] = Round::both(None, &[])?;
        stories::run_rounds(&sandbox, &stories::build()?, &[alone])
    });
    // Deleting a sandbox's files can stall the disk, and with it the stories that still run.
    let checked = code::compile_and_test(options);
    all_of([down::run(), checked, alone])
}

pub struct Beside {
    process: Child,
    output: File,
}

impl Beside {
    pub fn start(full: bool) -> Result<Self> {
        let output = tempfile::tempfile().context("cannot create a temporary file")?;
        let mut task = process::xtask("beside");
        task.args(full.then_some("--full")).env(layout::SECOND, "1");
        task.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output.try_clone()?);
        Ok(Self { process: task.spawn().context("cannot start another xtask")?, output })
    }

    /// Waits for the process, and shows what it printed.
    pub fn finish(mut self) -> Result<()> {
        heading("The stories that run alone, and `cargo xtask check`, which ran meanwhile");
        let status = self.process.wait()?;
        self.output.rewind()?;
        std::io::copy(&mut self.output, &mut std::io::stderr())?;
        ensure!(
            status.success(),
            "a story that runs alone or `cargo xtask check` failed: see above"
        );
        Ok(())
    }
}
