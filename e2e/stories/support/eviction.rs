//! Evicting one pod, as `kubectl drain` and the autoscalers do.

use serde_json::json;
use slurmyard_e2e::{Story, assert_has};

#[track_caller]
pub fn assert_budget_keeps(s: &Story, pod: &str) {
    let body =
        json!({ "apiVersion": "policy/v1", "kind": "Eviction", "metadata": { "name": pod } });
    let evict = format!("kubectl create --raw /api/v1/namespaces/$NS/pods/{pod}/eviction -f -");
    let refusal = s.try_with(&evict, &body.to_string()).expect_err("a refusal");
    assert_has(&refusal, &["disruption budget"]);
}
