//! `slurmyard user`: the people who can log in.

mod add;
mod keys;
mod list;
mod remove;
mod set;
mod shared;
mod uid;

use std::process::ExitCode;

use anyhow::Result;

use crate::support::target::Target;

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Add a user, and wait until they can log in
    ///
    /// A user who exists is never changed.
    Add(add::Args),
    /// List the users, with their accounts and whether they can log in
    List(list::Args),
    /// Change a user's keys, accounts or rights, or lock them out
    ///
    /// What you do not name stays as it is.
    Set(set::Args),
    /// Remove a user, whose sessions end; their jobs, files and history stay
    Remove(remove::Args),
}

pub async fn run(target: &Target, verb: &Verb) -> Result<ExitCode> {
    match verb {
        Verb::Add(args) => add::run(target, args).await,
        Verb::List(args) => list::run(target, args).await,
        Verb::Set(args) => set::run(target, args).await,
        Verb::Remove(args) => remove::run(target, args).await,
    }
}
