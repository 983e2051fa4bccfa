//! The queue, for the operator, which has no `squeue` of its own. Slurm is asked with the caller's
//! token.

use std::ffi::OsStr;
use std::process::Output;

use anyhow::{Context, Result, bail, ensure};
use hyper::body::Incoming;
use hyper::{Method, Request, StatusCode};
use serde_json::{Value, json};
use slurmyard_protocol::{SLURM_USER, header};
use slurmyard_slurm::model::Job;
use slurmyard_slurm::queue::{self, ENVIRONMENT, Listing};
use tokio::process::Command;

use crate::os::process;
use crate::slurm_cli::queue::{Requeue, is_listing};

pub async fn answer(request: &Request<Incoming>) -> Answer {
    let token = request
        .headers()
        .get(header::SLURM_TOKEN)
        .and_then(|it| it.to_str().ok())
        .unwrap_or_default();
    let found = match Vec::from_iter(request.uri().path().split('/').skip(1))[..] {
        ["job-states"] => {
            squeue(token, &queue::STATES).await.and_then(|it| Ok(json!(queue::states(&it)?)))
        }
        ["jobs"] => list(token, None, |_| true).await,
        ["jobs", id] if let Ok(id) = id.parse::<u32>() => {
            list(token, Some(format!("--jobs={id}")), |job| job.id == id).await
        }
        // Anybody can write such a comment, but only the operator is this user.
        ["placeholders"] => {
            list(token, Some(format!("--user={SLURM_USER}")), |job| job.placeholder.is_some()).await
        }
        ["jobs", id, "requeue"]
            if let Ok(id) = id.parse()
                && request.method() == Method::POST =>
        {
            requeue(token, id).await
        }
        _ => return (StatusCode::NOT_FOUND, String::new()),
    };
    found.map_or_else(
        |error| (StatusCode::BAD_GATEWAY, format!("{error:#}")),
        |it| (StatusCode::OK, it.to_string()),
    )
}

async fn list(token: &str, option: Option<String>, keep: impl Fn(&Job) -> bool) -> Result<Value> {
    let listing = Listing::new()?;
    let arguments = Vec::from_iter(listing.arguments().into_iter().chain(option));
    let output = squeue(token, &arguments).await?;
    let mut jobs = tokio::task::spawn_blocking(move || listing.read(&output)).await??;
    jobs.retain(keep);
    Ok(json!(jobs))
}

async fn squeue(token: &str, arguments: &[impl AsRef<OsStr>]) -> Result<String> {
    let (output, complaint) = run(token, "squeue", arguments).await?;
    ensure!(
        is_listing(output.status, &complaint),
        "squeue failed ({}): {complaint}",
        output.status
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

async fn requeue(token: &str, id: u32) -> Result<Value> {
    let id = id.to_string();
    let (output, complaint) = run(token, "scontrol", &["requeue", &id]).await?;
    match Requeue::from_complaint((!output.status.success()).then_some(&complaint)) {
        Requeue::Done => {}
        Requeue::Impossible => {
            let (output, complaint) = run(token, "scancel", &["--state=RUNNING", &id]).await?;
            ensure!(output.status.success(), "scancel failed ({}): {complaint}", output.status);
        }
        Requeue::Unknown => bail!("scontrol failed ({}): {complaint}", output.status),
    }
    Ok(Value::Null)
}

/// Returns its output and its last complaint. It ends when its caller gives up, so that no lists
/// pile up.
async fn run(
    token: &str,
    program: &str,
    arguments: &[impl AsRef<OsStr>],
) -> Result<(Output, String)> {
    let mut command = Command::new(process::find(program)?);
    command.args(arguments).envs(ENVIRONMENT).env("SLURM_JWT", token).kill_on_drop(true);
    let output = command.output().await.with_context(|| format!("cannot run {program}"))?;
    let complaint =
        String::from_utf8_lossy(&output.stderr).lines().last().unwrap_or_default().to_owned();
    Ok((output, complaint))
}

pub type Answer = (StatusCode, String);
