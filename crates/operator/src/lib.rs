//! The operator: it watches, polls, and carries out plans. It decides nothing; `slurmyard_plan`
//! does.

mod accounting_db;
mod execute;
mod heartbeats;
mod keys;
mod leader;
pub mod logging;
mod metrics;
mod notifications;
mod reconcile;
mod sources;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use slurmyard_client::cache::Cache;
use slurmyard_client::kubernetes::Kubernetes;
use slurmyard_client::watch;
use slurmyard_plan::input::Installation;
use slurmyard_protocol::port::on_any_address;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};

use crate::leader::Elector;
use crate::metrics::Metrics;
pub use crate::reconcile::CONCURRENT_WRITES;

/// Accepts connections once the operator has read the cluster, for the kubelet's readiness probe.
const READY_PORT: u16 = 8081;

pub struct Options {
    pub installation: Installation,
    /// Empty for all.
    pub watch_namespaces: Vec<String>,
    /// How late a Node's heartbeat may be. Without it, only Kubernetes' own verdict on a Node
    /// counts.
    pub heartbeat_grace: Option<Duration>,
    pub metrics_port: Option<u16>,
    /// Where the operator runs, and its name there.
    pub namespace: String,
    pub name: String,
    pub pod_name: String,
}

/// Runs until it is told to stop, or can no longer be sure that it leads.
pub async fn run(options: Options) -> Result<()> {
    let kubernetes = Kubernetes::connect(
        kube::Config::infer().await.context("cannot find a Kubernetes cluster")?,
    )?;
    let cache = Arc::new(Cache::new(options.installation, &options.watch_namespaces));
    let elector =
        Elector::new(kubernetes.clone(), &options.namespace, &options.name, options.pod_name);
    let metrics = Arc::new(Metrics::new(Arc::clone(&cache), elector.mandate()));
    if let Some(port) = options.metrics_port {
        metrics::server::start(Arc::clone(&metrics), port)?;
    }
    watch::start(&kubernetes, &cache, &options.watch_namespaces);
    if let Some(grace) = options.heartbeat_grace {
        tokio::spawn(heartbeats::follow(kubernetes.clone(), Arc::clone(&cache), grace));
    }

    let work = async {
        cache.until_any_synced().await;
        let listener = TcpListener::bind(&on_any_address(READY_PORT)[..])
            .await
            .context("cannot listen for probes")?;
        tokio::spawn(async move {
            loop {
                let _ = listener.accept().await;
            }
        });
        elector.acquire().await;
        tokio::select! {
            lost = elector.hold() => Err(lost),
            () = reconcile::all(
                kubernetes.clone(), Arc::clone(&cache), elector.mandate(), &metrics
            ) => Ok(()),
        }
    };
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        result = work => return result,
        _ = terminate.recv() => {}
        _ = tokio::signal::ctrl_c() => {}
    }
    elector.resign().await;
    Ok(())
}
