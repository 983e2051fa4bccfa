//! The `slurmyard` command, which is also the kubectl plugin `kubectl slurm`. Each verb has its own file.

mod diff;
mod doctor;
mod install;
mod manifest;
mod output;
mod rollout;
mod target;
mod uninstall;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::target::Target;

/// The exit status of a command that could not do its work. Status 1 is for what a command found.
const COULD_NOT_RUN: u8 = 2;

/// Slurm on Kubernetes
#[derive(Parser)]
#[command(name = "slurmyard", version)]
struct Cli {
    #[command(flatten)]
    target: Target,
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Subcommand)]
enum Verb {
    /// Show what applying a file would do to slurm.conf, to pods and to jobs
    ///
    /// Nothing is changed. Exit status: 0 if nothing would change, 1 if something would, 2 on an error.
    Diff(diff::Args),
    /// Say why any operator's install is stuck, and the smallest fix
    ///
    /// With no file it reads the live cluster. Exit status: 0 with no errors, 1 with errors, 2 if it could not run.
    Doctor(doctor::Args),
    /// Check the cluster, install the operator and wait for it [default namespace: slurmyard-system]
    Install(install::Args),
    /// Remove the operator that `install` made; the CRDs and all Slurm clusters stay
    Uninstall,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let Cli { target, verb } = Cli::parse();
    let outcome = match verb {
        Verb::Diff(args) => diff::run(&target, &args).await,
        Verb::Doctor(args) => doctor::run(&target, &args).await,
        Verb::Install(args) => install::run(&target, &args).await,
        Verb::Uninstall => uninstall::run(&target).await,
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(COULD_NOT_RUN)
    })
}
