//! A policy engine denies what the operator makes, for a while.

use slurmyard_e2e::webhook::Webhook;
use slurmyard_e2e::{Story, cluster, node_set};

const DENIAL: &str = "resource slurmclusters not found in group slurmyard.dev/v1";

fn denied_until_it_relents(name: &str, resources: &str) {
    let s = Story::new(name);
    let webhook = Webhook::denying(DENIAL);
    std::fs::write(s.folder().join("ca.pem"), &webhook.certificate).expect("a writable folder");
    s.afterwards("kubectl delete validatingwebhookconfiguration $NS");
    s.sh(&format!(
        "kubectl apply -f - <<END
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {{name: $NS}}
webhooks:
  - name: policy.example.com
    clientConfig: {{url: '{}', caBundle: $(base64 -w0 $DIR/ca.pem)}}
    rules: [{{apiGroups: ['*'], apiVersions: ['*'], operations: [CREATE], resources: \
        [{resources}]}}]
    namespaceSelector: {{matchLabels: {{kubernetes.io/metadata.name: $NS}}}}
    objectSelector: {{matchExpressions: [{{key: slurmyard.dev/cluster, operator: Exists}}]}}
    sideEffects: None
    admissionReviewVersions: [v1]
END",
        webhook.url
    ));
    s.until("the webhook to take effect", || {
        let probe = s.try_sh(
            "kubectl run probe --image none --labels slurmyard.dev/cluster=x --dry-run=server",
        );
        probe.err().filter(|error| error.contains(DENIAL)).ok_or_else(String::new)
    });

    s.apply(&(cluster("lab", "") + &node_set("cpu", "replicas: 1")));
    for object in ["slurmcluster/lab", "slurmnodeset/cpu"] {
        s.until_condition(object, "Ready", &["False Refused", "policy.example.com", DENIAL]);
    }
    // Long enough for every back-off to have grown.
    s.throughout(10, || {
        _ = s.until_condition("slurmcluster/lab", "Ready", &["False Refused", DENIAL])
    });
    assert_eq!(s.sh("kubectl get pods -o name"), "");

    webhook.relent();
    s.settle();
    assert_eq!(s.login("srun hostname"), "cpu-0");
}

#[test]
fn every_child() {
    denied_until_it_relents("denied", "'*'");
}

/// Here it is Kubernetes' own controllers that are denied, and they tell only in events.
#[test]
fn only_pods() {
    denied_until_it_relents("denied-pods", "pods");
}
