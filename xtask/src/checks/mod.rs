//! `cargo xtask test`: every check.

pub mod cargo_install;
mod circles;
pub mod code;
pub mod corpus;
mod demo;
pub mod e2e;
mod earlier;
mod exec;
mod failures;
mod lint;
mod registry;
pub mod stories;

use anyhow::{Result, ensure};

use self::code::Background;
use self::stories::Round;
use crate::progress::heading;
use crate::sandbox::{Sandbox, down, up};
use crate::{cgroup_v2, host, tools};

/// The storms of `--full`, beside the usual one.
const MORE_CHAOS_SEEDS: [&str; 2] = ["2", "3"];

/// Between them, these make each kind of connection that a cluster has.
const ON_IPV6: [&str; 5] = [
    "accounts::accounts_on_slurm_26_05",
    "failover::a_killed_or_frozen",
    "first_job::the_demo",
    "named_workers::on_24_11",
    "tutorial::",
];

#[derive(clap::Args)]
pub struct Options {
    /// Add what is slow by nature: more histories and storms, a hundred workers, a lost
    /// controller, an image for each component, `cargo install`, `publish`, cgroup v2, and a new
    /// sandbox with only IPv6
    #[arg(long)]
    full: bool,
}

pub fn run(options: &Options) -> Result<()> {
    host::require_root()?;
    tools::install()?;
    lint::run()?;

    heading("End-to-end tests");
    let ours = Sandbox::running()?.is_none();
    let outcome =
        up::run(&up::Options::for_stories()).and_then(|sandbox| on(&sandbox, options.full));
    let cleanup = if ours || options.full { down::run() } else { Ok(()) };
    all_of([cleanup, outcome])?;
    if options.full {
        heading("End-to-end tests with only IPv6");
        let outcome = on_ipv6();
        all_of([down::run(), outcome])?;
    }
    heading("All checks passed");
    Ok(())
}

fn on(sandbox: &Sandbox, full: bool) -> Result<()> {
    exec::run()?;
    demo::run(sandbox)?;
    stories::equip(sandbox, None)?;
    let program = stories::build()?;
    let [shared, alone] = Round::both(None, &[])?;
    let shared = stories::run_rounds(sandbox, &program, &[shared]);
    // The stories that run alone mostly wait, and leave the processors to the compiler.
    let code = Background::start(full)?;
    let alone = stories::run_rounds(sandbox, &program, &[alone]);
    all_of([code.finish(), shared, alone])?;
    if full {
        let storms =
            MORE_CHAOS_SEEDS.map(|seed| Round::of("chaos::").with("SLURMYARD_CHAOS_SEED", seed));
        stories::run_rounds(sandbox, &program, &storms)?;
        stories::run_rounds(
            sandbox,
            &program,
            &[Round::of("--ignored --test-threads=1 first_job:: failover::")],
        )?;
        stories::equip(sandbox, Some(stories::COMPONENTS))?;
        stories::run_rounds(sandbox, &program, &Round::both(Some(stories::COMPONENTS), &[])?)?;
        cargo_install::check_path(sandbox)?;
        registry::check_release()?;
        cgroup_v2::check(sandbox)?;
    }
    Ok(())
}

fn on_ipv6() -> Result<()> {
    let sandbox = up::run(&up::Options::for_stories().with_only_ipv6())?;
    let round = Round::of(&format!("--test-threads=4 {}", ON_IPV6.join(" ")));
    stories::run_rounds(&sandbox, &stories::build()?, &[round])
}

/// Fails with every one of the failures.
fn all_of<const N: usize>(outcomes: [Result<()>; N]) -> Result<()> {
    let failures = outcomes.into_iter().filter_map(Result::err).map(|error| format!("{error:#}"));
    let failures = Vec::from_iter(failures);
    ensure!(failures.is_empty(), failures.join("\n"));
    Ok(())
}
