//! `slurmyard user remove`: deletes a SlurmUser.

use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::json;

use super::shared::find;
use crate::support::cluster::Choice;
use crate::support::output;
use crate::support::target::Target;

#[derive(clap::Args)]
pub struct Args {
    /// The login name
    name: String,
    #[command(flatten)]
    choice: Choice,
}

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let (cluster, name) = (args.choice.find(target).await?, &args.name);
    let (user, path) = find(&cluster, name).await?;
    let options = json!({ "preconditions": { "uid": user["metadata"]["uid"] } });
    cluster.kubernetes.delete(&path, &options).await.context("cannot delete the SlurmUser")?;
    output::print(&format!(
        "{name} is removed. Their jobs go on, and their files stay, under UID {}.\n",
        user["spec"]["uid"]
    ))?;
    if user["spec"]["signIn"]["subject"].is_string() {
        output::warn(
            "they come back if they sign in again: remove them from their groups at the provider",
        );
    }
    Ok(ExitCode::SUCCESS)
}
