//! Ending a command in good order when it is interrupted.

use anyhow::{Result, bail};
use tokio::signal::unix::{SignalKind, signal};

/// Turns Ctrl-C and SIGTERM into an error, so that what is half made gets cleared away.
pub async fn unless_interrupted<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    tokio::select! {
        outcome = work => return outcome,
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
    }
    bail!("interrupted: it is safe to run this again")
}
