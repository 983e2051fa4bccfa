//! Development tasks, run as `cargo xtask`.

mod bench;
mod cache;
mod cargo;
mod cgroup_v2;
mod checks;
mod demo;
mod dist;
mod docs;
mod files;
mod generate;
mod host;
mod images;
mod json;
mod process;
mod progress;
mod publish;
mod sandbox;
mod tools;
mod wait;

use std::process::ExitCode;

use clap::Parser;

/// Development tasks for Slurmyard
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Start the sandbox, create a Slurm cluster in it, and run a job
    Demo,
    /// A real two-node Kubernetes on this machine
    #[command(subcommand)]
    Sandbox(sandbox::Task),
    /// Build the images of the operator, the command, Slurm and MariaDB, and push them to a
    /// registry
    Images(images::push::Options),
    /// Make the files of a release: charts, a plain manifest, image archives, the command and
    /// checksums
    Dist(dist::Options),
    /// Push the images and charts of `dist` to their registry, for one architecture or several
    Publish(publish::Options),
    /// Write the generated files
    Generate {
        /// Write nothing, and fail if a file is out of date
        #[arg(long)]
        check: bool,
    },
    /// Build the manual as a site, and check its links
    Docs,
    /// Run every check and test
    Test(checks::Options),
    /// Run the checks and tests that need no sandbox
    Check(checks::code::Options),
    /// The part of `test` that runs on the second sandbox
    #[command(hide = true)]
    Beside(checks::code::Options),
    /// Run end-to-end stories on the sandbox
    E2e(checks::e2e::Options),
    /// Check that the command from `cargo install` installs Slurmyard, on the sandbox
    CargoInstall(checks::cargo_install::Options),
    /// Run stories on an emulated Node with cgroup v2, and start a sandbox in such a machine
    CgroupV2(cgroup_v2::Options),
    /// Check the doctor against a folder of labelled cases and upstream manifests
    Corpus { folder: std::path::PathBuf },
    /// Measure, on the sandbox
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Demo => demo::run(),
        Task::Sandbox(task) => sandbox::run(task),
        Task::Images(options) => images::push::run(&options),
        Task::Dist(options) => dist::run(&options),
        Task::Publish(options) => publish::run(&options),
        Task::Generate { check } => generate::run(check),
        Task::Docs => docs::run(),
        Task::Bench(options) => bench::run(&options),
        Task::CargoInstall(options) => checks::cargo_install::run(&options),
        Task::CgroupV2(options) => cgroup_v2::run(&options),
        Task::Corpus { folder } => checks::corpus::run(&folder),
        Task::Test(options) => checks::run(&options),
        Task::Check(options) => checks::code::run(&options),
        Task::Beside(options) => checks::beside::run(&options),
        Task::E2e(options) => checks::e2e::run(&options),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    for cause in error.chain().skip(1) {
        eprintln!("cause: {cause}");
    }
    ExitCode::FAILURE
}
