//! The `slurmyard` command, which is also the kubectl plugin `kubectl slurm`. Each verb has its own
//! file.

mod commands;
mod support;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::commands::{
    backup, completions, console, diff, doctor, drain, exec, import, init, install, job, login,
    logs, notebook, report, restore, resume, rotate_keys, shell, ssh, status, token, uninstall,
    user,
};
use crate::support::failure;
use crate::support::target::{self, Target};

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
    /// Print a commented starter file for a cluster
    Init(init::Args),
    /// Show a cluster on one screen: its pods, nodes and queue, and what is being waited for
    Status(status::Args),
    /// Open the web console, through a port forward
    Console(console::Args),
    /// Say why a job waits or has ended, what it used, and what to ask for next time
    Job(job::Args),
    /// Start JupyterLab or code-server in a job, and reach it through a port forward
    Notebook(notebook::Args),
    /// Sign in with your company's login, and get a certificate for SSH
    ///
    /// It needs no kubeconfig.
    Login(login::Args),
    /// Log in by SSH, through a port forward
    ///
    /// The host key is taken from the cluster's status, so nothing is asked. The exit status is
    /// ssh's.
    Ssh(ssh::Args),
    /// Start a login shell as any user, with no SSH key
    Shell(shell::Args),
    /// Run a command on a login pod, as in `exec -- sinfo`
    ///
    /// Input, output and the exit status are passed on. With no login pod, it runs on the
    /// controller.
    Exec(exec::Args),
    /// Print the log of a component, a worker or a pod
    Logs(logs::Args),
    /// Let workers finish their jobs and take no new one, until you resume them
    Drain(drain::Args),
    /// Put workers that were drained or set down back in service
    Resume(resume::Args),
    /// Manage the people who can log in
    #[command(subcommand)]
    User(user::Verb),
    /// Print a user's token for the REST API, as SLURM_JWT=…
    Token(token::Args),
    /// Show what applying a file would do to slurm.conf, to pods and to jobs
    ///
    /// Nothing is changed. Exit status: 0 if nothing would change, 1 if something would, 2 on an
    /// error.
    Diff(diff::Args),
    /// Replace Slurm's key and the JWT key, while jobs run
    RotateKeys(rotate_keys::Args),
    /// Save a cluster's keys, queue, accounting database and resources, now or on a schedule
    Backup(backup::Args),
    /// Bring a cluster back from a backup
    Restore(restore::Args),
    /// Bundle conditions, events, logs and configuration for a bug report, with no secrets
    Report(report::Args),
    /// Turn Slinky's or Soperator's manifests, or a slurm.conf, into Slurmyard's, and list what
    /// does not carry over
    Import(import::Args),
    /// Say why any operator's install is stuck, and the smallest fix
    ///
    /// With no file it reads the live cluster. Exit status: 0 with no errors, 1 with errors, 2 if
    /// it could not run.
    Doctor(doctor::Args),
    /// Check the cluster, install the operator and wait for it [default namespace:
    /// slurmyard-system]
    Install(install::Args),
    /// Remove the operator that `install` made; the CRDs and all Slurm clusters stay
    Uninstall,
    /// Print a shell's completions, as in `source <(slurmyard completions bash)`
    ///
    /// For `kubectl slurm`, put a link to this program on PATH under the name
    /// kubectl_complete-slurm.
    #[command(alias = "completion")]
    Completions(completions::Args),
}

fn main() -> ExitCode {
    slurmyard_protocol::resolver::use_no_modules();
    let outcome =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map(|runtime| {
            let outcome = runtime.block_on(run());
            // A read of standard input cannot be cancelled, and would hold up the exit.
            runtime.shutdown_background();
            outcome
        });
    outcome.map_err(Into::into).flatten().unwrap_or_else(|error| failure::report(&error))
}

async fn run() -> Result<ExitCode> {
    if completions::is_asked_by_kubectl() {
        return completions::answer_kubectl(Cli::command());
    }
    let matches = Cli::command().bin_name(target::program()).get_matches();
    let Cli { target, verb } = Cli::from_arg_matches(&matches)?;
    match verb {
        Verb::Init(args) => init::run(&target, &args),
        Verb::Status(args) => status::run(&target, &args).await,
        Verb::Console(args) => console::run(&target, &args).await,
        Verb::Job(args) => job::run(&target, &args).await,
        Verb::Notebook(args) => notebook::run(&target, &args).await,
        Verb::Login(args) => login::run(&args).await,
        Verb::Ssh(args) => ssh::run(&target, &args).await,
        Verb::Shell(args) => shell::run(&target, &args).await,
        Verb::Exec(args) => exec::run(&target, &args).await,
        Verb::Logs(args) => logs::run(&target, &args).await,
        Verb::Drain(args) => drain::run(&target, &args).await,
        Verb::Resume(args) => resume::run(&target, &args).await,
        Verb::User(verb) => user::run(&target, &verb).await,
        Verb::Token(args) => token::run(&target, &args).await,
        Verb::Diff(args) => diff::run(&target, &args).await,
        Verb::RotateKeys(args) => rotate_keys::run(&target, &args).await,
        Verb::Backup(args) => backup::run(&target, &args).await,
        Verb::Restore(args) => restore::run(&target, &args).await,
        Verb::Report(args) => report::run(&target, &args).await,
        Verb::Import(args) => import::run(&target, &args),
        Verb::Doctor(args) => doctor::run(&target, &args).await,
        Verb::Install(args) => install::run(&target, &args).await,
        Verb::Uninstall => uninstall::run(&target).await,
        Verb::Completions(args) => completions::run(Cli::command(), &args),
    }
}

#[test]
fn the_options_of_every_verb_fit_together() {
    Cli::command().debug_assert();
}
