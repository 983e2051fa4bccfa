//! Namespaces whose admission changes every pod.

use k8s_openapi::ByteString;
use serde_json::json;
use slurmyard_e2e::webhook::Webhook;
use slurmyard_e2e::{SLURM_24_11, Story, assert_has, cluster, node_set, resource};

const LIMITS: &str = "
apiVersion: v1
kind: LimitRange
metadata: {name: limits}
spec:
  limits:
    - type: Container
      default: {cpu: 500m, memory: 400Mi}
      defaultRequest: {cpu: 10m, memory: 32Mi}
      min: {cpu: 5m, memory: 32Mi}
      max: {cpu: 900m, memory: 500Mi}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: quota}
spec: {hard: {requests.cpu: 2, limits.cpu: 8, limits.memory: 2Gi}}
";

#[test]
fn slurm_knows_the_size_that_a_limit_range_gives_and_a_quota_is_reported() {
    let s = Story::new("limits");
    s.apply(LIMITS);
    s.until_has("kubectl get resourcequota quota -o jsonpath={.status.used}", &["limits.memory"]);
    s.start(&(cluster("lab", "") + &node_set("cpu", "")));
    assert_eq!(s.login("sinfo -hN -p cpu -o '%c %m'"), "1 336");
    assert_has(&s.try_login("srun --mem 1G true").unwrap_err(), &["Memory specification"]);

    // The trial of a changed pod fits the range too.
    s.start(&node_set("cpu", "resources: {requests: {memory: 450Mi}}"));
    assert_eq!(s.login("sinfo -hN -p cpu -o %m"), "386");

    s.sh("kubectl scale slurmnodeset/cpu --replicas 2");
    s.until_condition("slurmnodeset/cpu", "Degraded", &["True Refused", "exceeded quota"]);
    s.sh("kubectl delete resourcequota quota");
    s.until_login("timeout 10 srun -N2 hostname | sort | xargs", "cpu-0 cpu-1");
}

#[test]
fn a_sidecar_that_is_put_first_changes_nothing() {
    let s = Story::new("sidecar");
    let container =
        |name, run| json!({ "name": name, "image": SLURM_24_11, "command": ["sh", "-c", run] });
    let proxy = container("proxy", "trap exit TERM; sleep infinity & wait");
    let webhook = Webhook::patching(&json!([
        { "op": "add", "path": "/spec/containers/0", "value": proxy },
        { "op": "add", "path": "/spec/initContainers/0", "value": container("routes", "true") },
    ]));
    s.afterwards("kubectl delete mutatingwebhookconfiguration $NS");
    let hook = json!({
        "name": "inject.mesh.example",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "clientConfig": { "url": webhook.url, "caBundle": ByteString(webhook.certificate.into()) },
        "namespaceSelector": { "matchLabels": { "kubernetes.io/metadata.name": s.namespace } },
        "rules": [{
            "apiGroups": [""],
            "apiVersions": ["v1"],
            "operations": ["CREATE"],
            "resources": ["pods"]
        }],
    });
    let configuration = json!({
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "MutatingWebhookConfiguration",
        "metadata": { "name": s.namespace },
        "webhooks": [hook],
    });
    s.apply(&configuration.to_string());

    let physics = resource("SlurmAccount", "physics", "cluster: lab");
    let ada = s.user("ada", 2001, "accounts: [physics]");
    s.start(&(cluster("lab", "accounting: {}") + &node_set("cpu", "") + &physics + &ada));
    let firsts = s.sh("kubectl get pods -o jsonpath={.items[*].spec.containers[0].name}");
    assert_eq!(firsts, ["proxy"; 6].join(" "));
    s.until_ready("slurmuser/ada");
    s.until_workers_know("ada");
    let account = "slurmyard ssh ada -i $DIR/ada srun printenv SLURM_JOB_ACCOUNT";
    assert_eq!(s.sh(account), "physics");
    assert_has(&s.sh("slurmyard backup $DIR/lab.tar.gz; slurmyard exec sinfo"), &["cpu-0"]);

    // A trial ends, and a worker is replaced, though the sidecar runs on.
    s.start(&node_set("cpu", "features: [new]"));
    assert_eq!(s.login("sinfo -hN -p cpu -o %f | tr , '\\n' | grep -x new"), "new");
}
