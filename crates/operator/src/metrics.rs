//! Prometheus metrics: the operator's own, and on the leader each cluster's and its Slurm's.
//!
//! A page is made anew for each scrape from the clusters that exist, so no series outlives its
//! subject.

mod page;
mod passes;
mod resources;
pub mod server;
mod slurm;
mod survey;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use futures::future::join_all;
use parking_lot::Mutex;
use slurmyard_client::cache::{Cache, ClusterId};
use slurmyard_client::pods::Route;
use tokio::time::Instant;
use tracing::{Instrument, Span};

use self::page::Page;
pub use self::passes::Passes;
use self::survey::Survey;
use crate::leader::Mandate;

pub struct Metrics {
    cache: Arc<Cache>,
    mandate: Mandate,
    route: Route,
    /// Those that have a reconciler.
    clusters: Mutex<BTreeMap<ClusterId, Cluster>>,
}

#[derive(Clone)]
struct Cluster {
    passes: Passes,
    survey: Survey,
    span: Span,
}

impl Metrics {
    pub fn new(cache: Arc<Cache>, mandate: Mandate) -> Self {
        Self { cache, mandate, route: Route::direct(), clusters: Mutex::default() }
    }

    /// Reports on a cluster until it is forgotten, and returns what its reconciler is to count in.
    /// A reconciler that follows a crashed one counts on, so that crashing again and again shows.
    pub fn follow(&self, id: &ClusterId, span: &Span) -> Passes {
        let new =
            || Cluster { passes: Passes::new(), survey: Survey::default(), span: span.clone() };
        self.clusters.lock().entry(id.clone()).or_insert_with(new).passes.clone()
    }

    pub fn forget(&self, id: &ClusterId) {
        self.clusters.lock().remove(id);
    }

    /// Waits no longer than `patience` for Slurm.
    async fn scrape(&self, patience: Duration) -> Result<String, fmt::Error> {
        let followed =
            if self.mandate.is_valid() { self.clusters.lock().clone() } else { BTreeMap::new() };
        // Node sets and users keep a reconciler going after their cluster is deleted.
        let existing =
            |id| Some(self.cache.snapshot(id)?.0).filter(|observed| observed.cluster.is_some());
        let clusters: Vec<_> =
            followed.iter().filter_map(|(id, cluster)| Some((existing(id)?, cluster))).collect();
        join_all(clusters.iter().map(|(observed, cluster)| {
            let read = |known| survey::read(observed, &self.route, known);
            cluster.survey.refresh(patience, read).instrument(cluster.span.clone())
        }))
        .await;

        let (mut page, leads) = (Page::default(), self.mandate.is_valid());
        let version = [("version", env!("CARGO_PKG_VERSION"))];
        page.gauge(("build_info", "The operator's version."), &version, 1.0);
        page.gauge(("leader", "Whether this replica leads."), &[], leads.into());
        for (observed, cluster) in clusters.iter().filter(|_| leads) {
            page.turn_to(&observed.namespace, &observed.name);
            cluster.passes.write(&mut page);
            resources::write(observed, &mut page);
            cluster.survey.write(Instant::now(), &mut page);
        }
        page.render()
    }
}
