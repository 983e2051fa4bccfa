//! The examples for EKS and GKE, and the resource claims that the second one uses.

use serde_json::{Value, json};
use slurmyard_e2e::{Story, assert_has, cluster, node_set};

use super::manifests::text;

/// Applies a cloud's example on the sandbox's storage, and returns a worker's pod, which no Node
/// here fits.
fn planned_worker(s: &Story, example: &str) -> Value {
    s.sh(&format!(
        "kubectl apply --dry-run=server --validate=strict -f {example}
         sed -E 's/storageClassName: [a-z0-9-]+/storageClassName: shared/' {example} | \
             kubectl apply -f -"
    ));
    s.until_prints(
        "kubectl get pods -l slurmyard.dev/nodeset=gpu -o name | xargs",
        "pod/lab-worker-gpu-0 pod/lab-worker-gpu-1",
    );
    s.until_condition("slurmnodeset/gpu", "Ready", &["False Unschedulable"]);
    assert_eq!(s.get("service/lab-login")["spec"]["type"], "LoadBalancer");
    s.get("pod/lab-worker-gpu-0")["spec"].take()
}

#[test]
fn eks_is_planned_into_valid_pods() {
    let s = Story::new("eks");
    s.enforce("baseline");
    let pod = planned_worker(&s, "examples/eks.yaml");
    let slurmd = &pod["containers"][0];
    assert_has(text(&slurmd["args"][0]), &["CPUs=184", "Gres=gpu:h100:8", "\"hasRdma\":true"]);
    assert_eq!(slurmd["resources"]["limits"]["vpc.amazonaws.com/efa"], "32");
    assert_eq!(slurmd["resources"]["limits"]["hugepages-2Mi"], "5Gi");
    assert_eq!(pod["nodeSelector"], json!({ "node.kubernetes.io/instance-type": "p5.48xlarge" }));
}

#[test]
fn gke_is_planned_into_valid_pods() {
    let s = Story::new("gke");
    let pod = planned_worker(&s, "examples/gke.yaml");
    let slurmd = &pod["containers"][0];
    assert_has(text(&slurmd["args"][0]), &["CPUs=216", "Gres=gpu:h200:8"]);
    assert_has(&slurmd["volumeMounts"].to_string(), &["/usr/local/gib", "/home", "/dev/shm"]);
    assert_eq!(slurmd["resources"]["claims"], json!([{ "name": "rdma" }]));
    s.until_prints(
        "kubectl get resourceclaims -o jsonpath={..deviceClassName}",
        "mrdma.google.com mrdma.google.com",
    );
}

#[test]
fn a_resource_claim_reaches_its_worker() {
    let s = Story::new("dra");
    // A claim for no device needs no driver, and is allocated like any other.
    s.apply(
        "{apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, metadata: {name: \
        empty}, spec: {spec: {devices: {}}}}",
    );
    let claims = "resources: {claims: [{name: nic}]}, podTemplate: {spec: {resourceClaims: [{name: \
        nic, resourceClaimTemplateName: empty}]}}";
    s.start(&(cluster("lab", "login: {replicas: 0}") + &node_set("cpu", claims)));
    let pod = s.get("pod/lab-worker-cpu-0");
    assert_eq!(pod["spec"]["containers"][0]["resources"]["claims"], json!([{ "name": "nic" }]));
    let claim = s.kubectl_get(&format!(
        "resourceclaim {}",
        text(&pod["status"]["resourceClaimStatuses"][0]["resourceClaimName"])
    ));
    assert_eq!(claim["status"]["reservedFor"][0]["uid"], pod["metadata"]["uid"]);
}
