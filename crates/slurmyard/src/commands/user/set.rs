//! `slurmyard user set`: changes a SlurmUser, and waits until that has taken effect.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, json};
use slurmyard_api::time::Duration;
use slurmyard_plan::input::{items, text};
use slurmyard_view::object::name;

use super::keys;
use super::shared::{ensure_accounts, find, until_ready};
use crate::support::cluster::Choice;
use crate::support::target::Target;
use crate::support::{output, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The login name
    name: String,
    /// A file of public keys that replace the user's; may be repeated
    #[arg(short, long = "key", value_name = "FILE", conflicts_with = "added_keys")]
    keys: Vec<PathBuf>,
    /// A file of public keys to add to them; may be repeated
    #[arg(long = "add-key", value_name = "FILE")]
    added_keys: Vec<PathBuf>,
    /// The accounts that replace the user's; may be repeated, and the first is the default
    #[arg(short = 'A', long = "account", value_name = "NAME", value_delimiter = ',')]
    accounts: Vec<String>,
    /// Whether the user may become root
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    sudo: Option<bool>,
    /// Whether to keep a token for the REST API
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    token: Option<bool>,
    /// Whether the user is locked out; their jobs go on
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    locked: Option<bool>,
    /// How long to wait
    #[arg(long, value_name = "TIME", default_value = "2m", value_parser = progress::duration)]
    timeout: Duration,
    #[command(flatten)]
    choice: Choice,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let (replacing, added) = (keys::read(&args.keys)?, keys::read(&args.added_keys)?);
    let cluster = args.choice.find(target).await?;
    let (user, path) = find(&cluster, &args.name).await?;
    ensure_accounts(&cluster, &args.accounts).await?;
    let mut all =
        Vec::from_iter(items(&user["spec"]["sshKeys"]).iter().map(|it| text(it).to_owned()));
    all.retain(|key| !added.contains(key));
    let keys = if added.is_empty() { replacing } else { [all, added].concat() };
    let lists = [("sshKeys", &keys), ("accounts", &args.accounts)].into_iter();
    let lists =
        lists.filter(|(_, list)| !list.is_empty()).map(|(field, list)| (field, json!(list)));
    let flags = [("sudo", args.sudo), ("token", args.token), ("locked", args.locked)].into_iter();
    let flags = flags.filter_map(|(field, flag)| Some((field, json!(flag?.then_some(true)))));
    let spec = Map::from_iter(lists.chain(flags).map(|(field, value)| (field.to_owned(), value)));
    ensure!(
        !spec.is_empty(),
        "name something to change: `{} --help` lists what can be",
        cluster.command("user set")
    );
    let changed = Vec::from_iter(spec.keys().cloned()).join(" and ");
    let patch = json!({ "metadata": { "uid": user["metadata"]["uid"] }, "spec": spec });
    cluster.kubernetes.patch(&path, &patch).await.context("the change was refused")?;
    until_ready(&cluster, name(&user), args.timeout).await?;
    output::print(&format!("Changed {changed} of {}.\n", args.name))?;
    Ok(ExitCode::SUCCESS)
}
