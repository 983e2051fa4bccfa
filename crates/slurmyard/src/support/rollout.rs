//! Waiting for a workload, as `kubectl rollout status` does.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use slurmyard_client::kubernetes::Kubernetes;
use slurmyard_view::object::is_observed;
use tokio::time::{Instant, sleep};

const PATIENCE: Duration = Duration::from_secs(300);

/// `path` is the workload's in the API.
pub async fn wait(kubernetes: &Kubernetes, path: &str) -> Result<()> {
    let began = Instant::now();
    loop {
        let workload = kubernetes.get(path).await?.context("it has been deleted")?;
        let status = &workload["status"];
        let (wanted, counts) = match workload["kind"].as_str() {
            Some("DaemonSet") => (
                &status["desiredNumberScheduled"],
                ["currentNumberScheduled", "updatedNumberScheduled", "numberReady"],
            ),
            _ => (&workload["spec"]["replicas"], ["replicas", "updatedReplicas", "readyReplicas"]),
        };
        if is_observed(&workload)
            && counts
                .iter()
                .all(|count| status[count].as_i64().unwrap_or(0) == wanted.as_i64().unwrap_or(0))
        {
            return Ok(());
        }
        ensure!(
            began.elapsed() < PATIENCE,
            "its pods are not ready after five minutes: `slurmyard doctor` may say why"
        );
        sleep(Duration::from_millis(500)).await;
    }
}
