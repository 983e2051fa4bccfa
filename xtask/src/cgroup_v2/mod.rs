//! `cargo xtask cgroup-v2`: the checks in an emulated machine with cgroup v2, which this machine
//! may lack.

mod machine;
mod node;

use anyhow::{Result, ensure};

use self::machine::Disk;
use crate::checks::stories::{self, Round};
use crate::progress::step;
use crate::sandbox::{Sandbox, layout, up};
use crate::{files, host, images, wait};

#[derive(clap::Args)]
pub struct Options {
    /// Run only the stories whose name starts with this, or with `sandbox` only its start
    #[arg(default_value = "")]
    only: String,
    /// Use the running sandbox as it is
    #[arg(long)]
    no_up: bool,
}

pub fn run(options: &Options) -> Result<()> {
    host::require_root()?;
    let sandbox =
        if options.no_up { Sandbox::find()? } else { up::run(&up::Options::for_stories())? };
    match options.only.as_str() {
        "" => check(&sandbox),
        "sandbox" => start_a_sandbox(&sandbox),
        only => run_stories(&sandbox, only),
    }
}

pub fn check(sandbox: &Sandbox) -> Result<()> {
    run_stories(sandbox, "")?;
    start_a_sandbox(sandbox)
}

fn run_stories(sandbox: &Sandbox, only: &str) -> Result<()> {
    let program = stories::build()?;
    let machine = step("Joining an emulated Node", || node::join(sandbox))?;
    let round = Round::of(&format!("--ignored --test-threads=1 emulated_node::{only}"));
    let outcome = stories::run_rounds(sandbox, &program, &[round]);
    drop(machine);
    outcome.and(node::leave(sandbox))
}

fn start_a_sandbox(sandbox: &Sandbox) -> Result<()> {
    const PASSED: &str = "The sandbox came and went";
    let script = layout::render(include_str!("sandbox.sh"), &[("passed", PASSED.into())])?;
    let disk = Disk::new(&script)?;
    files::copy("/proc/self/exe", disk.path("xtask"))?;
    files::copy(images::pause()?.archive, disk.path("pause.tar"))?;
    step("Starting a sandbox in an emulated machine", || {
        let mut machine = disk.boot(sandbox, "emulated-host", "")?;
        wait::until("the machine to end", 1800, || {
            ensure!(machine.has_ended()?, "it runs");
            Ok(())
        })?;
        let console = String::from_utf8_lossy(&std::fs::read(&machine.console)?).into_owned();
        ensure!(console.contains(PASSED), "it failed{}", wait::quote_logs([&machine.console]));
        Ok(())
    })
}
