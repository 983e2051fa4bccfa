//! The queue, for the operator, which has no `squeue` of its own. Slurm is asked with the caller's token.

use anyhow::{Context, Result, ensure};
use hyper::body::Incoming;
use hyper::{Request, StatusCode};
use serde_json::{Value, json};
use slurmyard_agent::header;
use slurmyard_slurm::queue::{self, ENVIRONMENT, Listing};
use tokio::process::Command;

use super::Answer;
use crate::process;

pub async fn answer(request: &Request<Incoming>) -> Answer {
    let token =
        request.headers().get(header::SLURM_TOKEN).and_then(|it| it.to_str().ok()).unwrap_or_default();
    let found = match Vec::from_iter(request.uri().path().split('/').skip(1))[..] {
        ["job-states"] => squeue(token, &queue::STATES).await.and_then(|it| Ok(json!(queue::states(&it)?))),
        ["jobs"] => list(token, None).await,
        ["jobs", id] if let Ok(id) = id.parse() => list(token, Some(id)).await,
        _ => return (StatusCode::NOT_FOUND, String::new()),
    };
    found.map_or_else(
        |error| (StatusCode::BAD_GATEWAY, format!("{error:#}")),
        |it| (StatusCode::OK, it.to_string()),
    )
}

async fn list(token: &str, only: Option<u32>) -> Result<Value> {
    let listing = Listing::new()?;
    let arguments =
        Vec::from_iter(listing.arguments().into_iter().chain(only.map(|id| format!("--jobs={id}"))));
    let output = squeue(token, &arguments).await?;
    let mut jobs = tokio::task::spawn_blocking(move || listing.read(&output)).await??;
    jobs.retain(|job| only.is_none_or(|id| job.id == id));
    Ok(json!(jobs))
}

/// It ends when its caller gives up, so that no lists pile up.
async fn squeue(token: &str, arguments: &[impl AsRef<std::ffi::OsStr>]) -> Result<String> {
    let mut squeue = Command::new(process::find("squeue")?);
    squeue.args(arguments).envs(ENVIRONMENT).env("SLURM_JWT", token).kill_on_drop(true);
    let output = squeue.output().await.context("cannot run squeue")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    let last = complaint.lines().last().unwrap_or_default();
    ensure!(
        output.status.success() || last.contains("Invalid job id"),
        "squeue failed ({}): {last}",
        output.status
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
