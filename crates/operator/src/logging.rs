//! The operator's log, as text or as JSON.

use std::sync::OnceLock;

use slurmyard_client::cache::ClusterId;
use tracing::Span;
use tracing_subscriber::EnvFilter;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    /// One object a line
    Json,
}

static FORMAT: OnceLock<Format> = OnceLock::new();

pub fn start(format: Format) {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("info"));
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_ansi(false).with_target(false);
    match FORMAT.get_or_init(|| format) {
        Format::Text => log.init(),
        Format::Json => {
            log.json().flatten_event(true).with_span_list(false).init();
            std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
        }
    }
}

/// Names the cluster in lines of every level.
pub(crate) fn span(id: &ClusterId) -> Span {
    match FORMAT.get() {
        // There the key `name` is taken, by the span's own.
        Some(Format::Json) => {
            tracing::error_span!("cluster", namespace = id.namespace, cluster = id.name)
        }
        _ => tracing::error_span!("cluster", namespace = id.namespace, name = id.name),
    }
}
