//! Saying what a command waits for: a spinner on a terminal, and elsewhere a line for each change.

use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use jiff::SignedDuration;
use slurmyard_api::time;
use tokio::time::{Instant, sleep};

use super::output;

pub struct Wait {
    spinner: ProgressBar,
    began: Instant,
    timeout: Option<time::Duration>,
}

impl Wait {
    pub fn new(timeout: Option<time::Duration>) -> Self {
        Self { spinner: ProgressBar::new_spinner(), began: Instant::now(), timeout }
    }

    /// Pauses before the next look, for longer as time goes on. It fails once the timeout has
    /// passed.
    pub async fn pause(&self, what: &str, advice: &str) -> Result<()> {
        let waited = self.began.elapsed();
        if let Some(timeout) = self.timeout {
            ensure!(
                waited < timeout.0.unsigned_abs(),
                "after {timeout}, still waiting for {what}; {advice}"
            );
        }
        let message = format!("Waiting for {what}");
        if self.spinner.is_hidden() && self.spinner.message() != message {
            output::note(&message);
        }
        self.spinner.set_message(message);
        self.spinner.enable_steady_tick(Duration::from_millis(100));
        sleep((waited / 10).clamp(Duration::from_millis(300), Duration::from_secs(5))).await;
        Ok(())
    }
}

impl Drop for Wait {
    fn drop(&mut self) {
        self.spinner.finish_and_clear();
    }
}

/// Reads an option such as `90s` or `1h30m`. A bare number is seconds, as it is to Slurm.
pub fn duration(text: &str) -> Result<time::Duration, &'static str> {
    let seconds = text
        .parse::<u32>()
        .map(|seconds| time::Duration(SignedDuration::from_secs(seconds.into())));
    let duration = seconds.ok().or_else(|| text.parse().ok());
    duration
        .filter(|duration| (1..=i64::from(u32::MAX)).contains(&duration.0.as_secs()))
        .ok_or("write hours, minutes and seconds, such as 48h, 1h30m or 90s")
}
