//! Notices a Node whose kubelet has missed a heartbeat, long before Kubernetes calls it not ready.

use std::collections::{BTreeMap, BTreeSet};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use kube::runtime::watcher::{Config, Event};
use serde_json::Value;
use slurmyard_client::cache::Cache;
use slurmyard_client::kubernetes::{Kubernetes, collection, resource};
use slurmyard_plan::input::text;
use tokio::time::{Instant, MissedTickBehavior};

const NAMESPACE: &str = "kube-node-lease";
const LOOK_EVERY: Duration = Duration::from_millis(500);
/// By then the Node's own condition says the same.
const WATCH_FOR: Duration = Duration::from_secs(120);
/// When more Nodes are late than this many, and than one in so many, the API server is likelier to
/// be slow than they are to be lost. Kubernetes' own verdict is then waited for.
const FEW: usize = 10;
const ONE_IN: usize = 20;

/// By Node: the newest renewal, and when the next is due on our own clock, as a Node's may be
/// wrong.
#[derive(Default)]
struct Beats(BTreeMap<String, (String, Instant)>);

impl Beats {
    fn hear(&mut self, lease: &Value, now: Instant) {
        let (node, renewed) = (text(&lease["metadata"]["name"]), text(&lease["spec"]["renewTime"]));
        if self.0.get(node).is_none_or(|(last, _)| last != renewed) {
            // A kubelet renews its Lease four times in its duration.
            let period =
                Duration::from_secs(lease["spec"]["leaseDurationSeconds"].as_u64().unwrap_or(40))
                    / 4;
            self.0.insert(node.to_owned(), (renewed.to_owned(), now + period.min(WATCH_FOR)));
        }
    }

    fn late(&self, grace: Duration, now: Instant) -> Vec<String> {
        let is_late = |due: Instant| now > due + grace && now < due + grace + WATCH_FOR;
        let late = Vec::from_iter(self.0.iter().filter(|(_, (_, due))| is_late(*due)));
        let is_widespread = late.len() > FEW.max(self.0.len() / ONE_IN);
        late.into_iter().filter(|_| !is_widespread).map(|(node, _)| node.clone()).collect()
    }
}

/// Keeps the cache's silent Nodes current. `grace` is how late a heartbeat may be.
pub async fn follow(kubernetes: Kubernetes, cache: Arc<Cache>, grace: Duration) {
    let leases = resource("coordination.k8s.io/v1", "Lease");
    let folder = collection(&leases, Some(NAMESPACE));
    let mut events =
        pin!(slurmyard_client::watch::events(&kubernetes, leases, NAMESPACE, Config::default()));
    let (mut beats, mut ticks) = (Beats::default(), tokio::time::interval(LOOK_EVERY));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            biased;
            Some(event) = events.next() => match event {
                Event::InitApply(lease) | Event::Apply(lease) => beats.hear(&lease, Instant::now()),
                Event::Delete(lease) => _ = beats.0.remove(text(&lease["metadata"]["name"])),
                Event::Init | Event::InitDone => {}
            },
            _ = ticks.tick() => {
                // It may be the watch that has fallen silent, so only the API server's own word
                // counts.
                let mut confirmed = BTreeSet::new();
                for node in beats.late(grace, Instant::now()) {
                    match kubernetes.get(&format!("{folder}/{node}")).await {
                        Ok(Some(lease)) => beats.hear(&lease, Instant::now()),
                        Ok(None) => _ = beats.0.remove(&node),
                        Err(_) => break,
                    }
                    confirmed.insert(node);
                }
                let late = beats.late(grace, Instant::now());
                cache.set_silent_nodes(
                    late.into_iter().filter(|node| confirmed.contains(node)).collect()
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn lateness_that_is_widespread_is_held_against_no_node() {
        let (start, grace) = (Instant::now(), Duration::from_secs(3));
        let now = start + grace * 2;
        for (nodes, late, counted) in [(2, 2, 2), (30, 11, 0), (2000, 100, 100), (2000, 101, 0)] {
            let beat = |n| (format!("{n}"), (String::new(), if n < late { start } else { now }));
            assert_eq!(Beats((0..nodes).map(beat).collect()).late(grace, now).len(), counted);
        }
    }

    #[test]
    fn only_a_new_renewal_is_a_heartbeat_whatever_time_it_names() {
        let lease = |renewed| {
            json!({
                "metadata": { "name": "a" },
                "spec": { "renewTime": renewed, "leaseDurationSeconds": 40 }
            })
        };
        let (mut beats, grace, start) = (Beats::default(), Duration::from_secs(3), Instant::now());
        let after = |seconds| start + Duration::from_secs(seconds);
        beats.hear(&lease("1999-01-01T00:00:00Z"), start);
        assert_eq!(beats.late(grace, after(12)), [""; 0]);
        beats.hear(&lease("1999-01-01T00:00:00Z"), after(12));
        assert_eq!(beats.late(grace, after(14)), ["a"]);
        beats.hear(&lease("1999-01-01T00:00:15Z"), after(15));
        assert_eq!(beats.late(grace, after(16)), [""; 0]);
    }
}
