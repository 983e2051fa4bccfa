//! The status of a cluster and of its node sets, as metrics.

use serde_json::{Value, json};
use slurmyard_plan::Observed;
use slurmyard_plan::input::{Parsed, items, text};

use super::page::{Name, Page};

pub fn write(observed: &Observed, page: &mut Page) {
    let status = match &observed.cluster {
        Some(Parsed::Valid(cluster)) => json!(cluster.status),
        Some(Parsed::Invalid(invalid)) => invalid.status.clone(),
        None => return,
    };
    conditions(
        ("cluster_condition", "Whether a condition of the cluster is true."),
        &[],
        &status,
        page,
    );

    for set in &observed.node_sets {
        let (name, status) = match set {
            Parsed::Valid(set) => (set.name(), json!(set.status)),
            Parsed::Invalid(invalid) => (&*invalid.key.name, invalid.status.clone()),
        };
        let of_set = ("node_set", name);
        conditions(
            ("node_set_condition", "Whether a condition of a node set is true."),
            &[of_set],
            &status,
            page,
        );
        for state in ["desired", "ready", "updated", "draining"] {
            if let Some(count) = status[format!("{state}Replicas")].as_f64() {
                page.gauge(
                    ("node_set_workers", "A node set's workers."),
                    &[of_set, ("state", state)],
                    count,
                );
            }
        }
    }
}

fn conditions(name: Name, labels: &[(&'static str, &str)], status: &Value, page: &mut Page) {
    for condition in items(&status["conditions"]) {
        let own = [("condition", text(&condition["type"])), ("reason", text(&condition["reason"]))];
        page.gauge(name, &[labels, &own].concat(), (condition["status"] == "True").into());
    }
}
