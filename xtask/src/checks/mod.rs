//! `cargo xtask test`: every check.

mod arm64;
pub mod beside;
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
mod release;
pub mod stories;
mod ubuntu;
mod workflow;

use std::path::Path;

use anyhow::Result;

use self::beside::Beside;
use self::failures::all_of;
use self::stories::Round;
use crate::progress::heading;
use crate::sandbox::{Sandbox, down, up};
use crate::{cgroup_v2, host, tools};

const CHAOS_SEEDS: [&str; 3] = ["1", "2", "3"];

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
    /// Add what is slow by nature: more histories, the chaos story, a hundred workers, a lost
    /// controller, job reports on Slurm 26.05, an image for each component, `cargo install`,
    /// the release workflow, arm64, a model of Ubuntu, cgroup v2, and a new sandbox with only IPv6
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
    let ipv6 = if options.full { on_ipv6() } else { Ok(()) };
    all_of([cleanup, outcome, ipv6])?;
    heading("All checks passed");
    Ok(())
}

fn on(sandbox: &Sandbox, full: bool) -> Result<()> {
    let program = stories::build()?;
    let beside = Beside::start(full)?;
    let shared = side_by_side(sandbox, &program);
    all_of([beside.finish(), shared, if full { slow(sandbox, &program) } else { Ok(()) }])
}

fn side_by_side(sandbox: &Sandbox, program: &Path) -> Result<()> {
    exec::run()?;
    demo::run(sandbox)?;
    stories::equip_for_shared_ones(sandbox)?;
    let [shared, _] = Round::both(None, &[])?;
    stories::run_rounds(sandbox, program, &[shared])
}

fn slow(sandbox: &Sandbox, program: &Path) -> Result<()> {
    let storms =
        CHAOS_SEEDS.map(|seed| Round::of("--ignored chaos::").with("SLURMYARD_CHAOS_SEED", seed));
    let large = [Round::of("--ignored --test-threads=1 first_job:: failover:: job_reports::")];
    let components = Round::both(Some(stories::COMPONENTS), &[])?;
    let run = |rounds: &[Round]| stories::run_rounds(sandbox, program, rounds);
    all_of([
        run(&storms),
        run(&large),
        stories::equip(sandbox, Some(stories::COMPONENTS)).and_then(|()| run(&components)),
        cargo_install::check_path(sandbox),
        release::run(),
        arm64::run(),
        ubuntu::run(),
        cgroup_v2::check(sandbox),
    ])
}

fn on_ipv6() -> Result<()> {
    heading("End-to-end tests with only IPv6");
    let round = Round::of(&format!("--test-threads=4 {}", ON_IPV6.join(" ")));
    let outcome = up::run(&up::Options::for_stories().with_only_ipv6())
        .and_then(|sandbox| stories::run_rounds(&sandbox, &stories::build()?, &[round]));
    all_of([down::run(), outcome])
}
