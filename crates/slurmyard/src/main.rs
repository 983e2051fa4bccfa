//! The `slurmyard` command, which is also the kubectl plugin `kubectl slurm`. Each verb has its own file.

mod diff;
mod manifest;
mod output;
mod target;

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
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let Cli { target, verb } = Cli::parse();
    let outcome = match verb {
        Verb::Diff(args) => diff::run(&target, &args).await,
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(COULD_NOT_RUN)
    })
}
