//! Waiting on a condition, with a deadline.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::process::tail;

/// Tries `attempt` until it succeeds. Past the deadline, its last error is the cause.
pub fn until<T>(what: &str, seconds: u64, mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
    let deadline = Instant::now() + Duration::from_secs(seconds);
    loop {
        let began = Instant::now();
        let outcome = attempt();
        if outcome.is_ok() || Instant::now() >= deadline {
            return outcome.with_context(|| format!("waited {seconds} s for {what}"));
        }
        // A try takes time from what is waited for, so a dear one is repeated less often.
        let pause = began.elapsed() * 3;
        std::thread::sleep(pause.clamp(Duration::from_millis(250), Duration::from_secs(20)));
    }
}

/// The ends of these logs, to go with an error. Missing and empty ones are left out.
pub fn quote_logs(logs: impl IntoIterator<Item = impl AsRef<Path>>) -> String {
    let quote = |log: &Path| {
        let text = tail(&String::from_utf8_lossy(&std::fs::read(log).ok()?));
        (!text.is_empty()).then(|| format!("\n--- {} ends with:\n{text}", log.display()))
    };
    logs.into_iter().filter_map(|log| quote(log.as_ref())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_deadline_keeps_the_last_error() {
        let error = until::<()>("etcd", 0, || anyhow::bail!("refused")).unwrap_err();
        assert_eq!(format!("{error:#}"), "waited 0 s for etcd: refused");
    }
}
