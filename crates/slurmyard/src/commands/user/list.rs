//! `slurmyard user list`.

use std::fmt;
use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;
use slurmyard_plan::input::{items, text};
use slurmyard_view::object::{condition, slurm_name};
use tabwriter::TabWriter;

use super::shared::KIND;
use crate::support::cluster::Choice;
use crate::support::output::Format;
use crate::support::target::Target;

#[derive(clap::Args)]
pub struct Args {
    #[arg(short, long, value_enum, default_value_t)]
    output: Format,
    #[command(flatten)]
    choice: Choice,
}

#[derive(Serialize)]
struct Users(Vec<Value>);

pub async fn run(target: &Target, args: &Args) -> Result<ExitCode> {
    let mut users = args.choice.find(target).await?.members(KIND).await?;
    users.sort_by(|a, b| slurm_name(a).cmp(slurm_name(b)));
    args.output.print(&Users(users))?;
    Ok(ExitCode::SUCCESS)
}

impl fmt::Display for Users {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = String::from("NAME\tUID\tACCOUNTS\tKEYS\tSUDO\tSTATE\n");
        for user in &self.0 {
            let spec = &user["spec"];
            let accounts = Vec::from_iter(items(&spec["accounts"]).iter().map(text)).join(",");
            lines += &format!(
                "{}\t{}\t{}\t{}\t{}\t{}\n",
                slurm_name(user),
                spec["uid"],
                if accounts.is_empty() { "-" } else { &accounts },
                items(&spec["sshKeys"]).len(),
                if spec["sudo"] == true { "yes" } else { "no" },
                text(&condition(user, "Ready")["reason"])
            );
        }
        let mut table = TabWriter::new(Vec::new());
        table.write_all(lines.as_bytes()).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&table.into_inner().map_err(|_| fmt::Error)?))
    }
}
