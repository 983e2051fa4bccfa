//! What the agent does in a user's own process. Under the names `slurmyard` and `seff`, it is a
//! command for people.

pub mod notebook;
pub mod order;
pub mod tail;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use slurmyard_jobs::inquiry;

use crate::slurm_cli::local::Local;

const USAGE: &str = "\
Usage: slurmyard job [-o json] ID
           Say why a job waits or has ended, what it used, and what to ask for next time.
           `seff ID` is the same.
       slurmyard notebook [--code-server] [SBATCH OPTION]...
           Start JupyterLab or code-server in a job, and say how to reach it.
       slurmyard notebook --job ID
           Say how to reach one that has been started.
";

/// `None` if the agent was called by its own name.
pub fn run_if_called(arguments: &[String]) -> Option<ExitCode> {
    let called = std::env::args_os().next()?;
    let verb = match Path::new(&called).file_name()?.to_str()? {
        "seff" => Some("job"),
        "slurmyard" => None,
        _ => return None,
    };
    let words = Vec::from_iter(verb.into_iter().chain(arguments.iter().map(String::as_str)));
    let runtime = tokio::runtime::Builder::new_current_thread().build();
    Some(match runtime.map_err(Into::into).and_then(|it| it.block_on(run(&words))) {
        // A reader that has seen enough is no error.
        Ok(text) => {
            let _ = std::io::stdout().write_all(text.as_bytes());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    })
}

async fn run(words: &[&str]) -> Result<String> {
    Ok(match words {
        [] | ["help"] | [.., "-h" | "--help"] => USAGE.into(),
        ["job", id] => inquiry::report(&Local, id).await?.to_string(),
        ["job", "-o", "json", id] | ["job", id, "-o", "json"] => {
            serde_json::to_string_pretty(&inquiry::report(&Local, id).await?)? + "\n"
        }
        ["notebook", options @ ..] => notebook::start(options).await?,
        _ => bail!("in a cluster's pods, this command has only these verbs\n{USAGE}"),
    })
}
