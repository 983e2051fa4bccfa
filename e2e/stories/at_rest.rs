//! A settled cluster costs the API server no writes.

use slurmyard_e2e::{Story, cluster, node_set};

#[test]
fn the_operator_writes_nothing() {
    let s = Story::new("rest");
    let lab = "settings: {MaxArraySize: 5}, files: [{path: /etc/motd, text: hello}], controller: \
        {resources: {limits: {cpu: 1000m}, requests: {cpu: 0.01}}}";
    let cpu = "replicas: 2, pinToNode: true, drainTimeout: 90m, volumeClaims: [{name: scratch, \
        path: /scratch, size: 1024Mi}]";
    s.start(&(cluster("lab", lab) + &node_set("cpu", cpu)));
    let job = s.hold_job("-w cpu-0");
    s.until_prints(
        "kubectl get pods -l slurmyard.dev/nodeset -o jsonpath='{..labels.slurmyard\\.dev/state}'",
        "allocated idle",
    );

    // The audit log has every write that was tried, even one that changed nothing.
    let writes = || {
        s.sh("grep -F /namespaces/$NS/ $SLURMYARD_SANDBOX_AUDIT_LOG |
              grep '\"username\":\"system:serviceaccount:slurmyard-system:slurmyard\"' |
              grep -o \"\\\"requestURI\\\":\\\"[^\\\"]*/namespaces/$NS/[^\\\"]*\"")
    };
    let before = writes();
    assert!(before.contains("/pods"), "the audit log does not show the operator");
    // Several of its polls.
    s.throughout(16, || assert_eq!(writes().strip_prefix(&before), Some("")));
    s.release(&job);
}
