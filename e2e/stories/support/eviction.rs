//! Evicting one pod, as `kubectl drain` and the autoscalers do.

use serde_json::json;
use slurmyard_e2e::{Story, assert_has};

pub fn evict(s: &Story, pod: &str) -> Result<String, String> {
    let body =
        json!({ "apiVersion": "policy/v1", "kind": "Eviction", "metadata": { "name": pod } });
    let evict = format!("kubectl create --raw /api/v1/namespaces/$NS/pods/{pod}/eviction -f -");
    s.try_with(&evict, &body.to_string())
}

#[track_caller]
pub fn assert_budget_keeps(s: &Story, pod: &str) {
    assert_has(&evict(s, pod).expect_err("a refusal"), &["disruption budget"]);
}
