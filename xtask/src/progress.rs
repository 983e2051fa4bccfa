//! Telling the user what is under way: a spinner on a terminal, plain lines elsewhere.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

/// Runs quiet work under a title, and reports how long it took.
pub fn step<T>(title: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let started = Instant::now();
    let spinner = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{spinner} {msg} ({elapsed})")?)
        .with_message(title.to_owned());
    if spinner.is_hidden() {
        eprintln!("- {title}");
    }
    spinner.enable_steady_tick(Duration::from_millis(100));
    let outcome = work();
    spinner.finish_and_clear();
    if outcome.is_ok() {
        eprintln!("✓ {title} ({:.1} s)", started.elapsed().as_secs_f32());
    }
    outcome.with_context(|| format!("{title} failed"))
}

/// Announces work that prints its own output.
pub fn heading(title: &str) {
    eprintln!("\n== {title}");
}
