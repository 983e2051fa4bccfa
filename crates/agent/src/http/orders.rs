//! Runs commands for the console. Each is signed, and is carried out by a process of its own, as
//! the user that it names.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result};
use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use hyper::{Request, StatusCode};
use slurmyard_protocol::console::Order;
use slurmyard_protocol::seal::Sealed;
use slurmyard_protocol::{key, path};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;
use tokio::time::timeout;

/// The agent's verb for that process.
pub const CARRY_OUT: &str = "carry-out-order";
const MAX_ORDER: usize = 4 << 20;
/// The whole queue, and anything of one user's.
const MAX_QUEUE: u64 = 256 << 20;
const MAX_OUTPUT: u64 = 16 << 20;
const PATIENCE: Duration = Duration::from_secs(45);

pub async fn answer(request: Request<Incoming>) -> (StatusCode, String) {
    let key = std::fs::read(Path::new(path::FILES_MOUNT).join(key::CONSOLE)).unwrap_or_default();
    let limit = if key.is_empty() { 0 } else { MAX_ORDER };
    let body = Limited::new(request.into_body(), limit).collect().await.unwrap_or_default();
    let Ok(order) = Order::open(&key, &String::from_utf8_lossy(&body.to_bytes())) else {
        let why = "this login pod does not have the console's key yet, or its clock is wrong";
        return (StatusCode::FORBIDDEN, why.into());
    };
    let late = || format!("it took more than {} s", PATIENCE.as_secs());
    match timeout(PATIENCE, run(&order)).await.with_context(late).flatten() {
        Ok((true, output)) => (StatusCode::OK, output),
        Ok((false, complaint)) => (StatusCode::UNPROCESSABLE_ENTITY, complaint),
        Err(error) => (StatusCode::BAD_GATEWAY, format!("{error:#}")),
    }
}

/// Whether it has succeeded, with its output or else its complaint.
async fn run(order: &Order) -> Result<(bool, String)> {
    let mut command = Command::new(path::AGENT);
    command.arg(CARRY_OUT).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.kill_on_drop(true).spawn()?;
    child.stdin.take().context("no input")?.write_all(&serde_json::to_vec(order)?).await?;
    let limit = if order.user.is_none() { MAX_QUEUE } else { MAX_OUTPUT };
    let (output, complaint) =
        tokio::try_join!(read(child.stdout.take(), limit), read(child.stderr.take(), 1 << 20))?;
    let has_succeeded = child.wait().await?.success();
    Ok((has_succeeded, if has_succeeded { output } else { complaint }))
}

async fn read(pipe: Option<impl AsyncRead + Unpin>, limit: u64) -> Result<String> {
    let mut bytes = Vec::new();
    pipe.context("no output")?.take(limit + 1).read_to_end(&mut bytes).await?;
    anyhow::ensure!(bytes.len() as u64 <= limit, "the answer is over {} MiB", limit >> 20);
    Ok(String::from_utf8(bytes).unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into()))
}
