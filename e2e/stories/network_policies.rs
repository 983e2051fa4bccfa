//! With `networkPolicies`, Slurm works and a stranger gets nowhere. The sandbox's enforcement of
//! them is a model.

use slurmyard_e2e::{Story, cluster, node_set};

const STRANGERS: &str = "
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: stranger}, spec: &spec \
    {terminationGracePeriodSeconds: 0, containers: [{name: main, image: \
    'localhost/slurmyard-slurm:24.11', command: [sleep, infinity]}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: portal, labels: {app: portal}}, spec: *spec}
";

/// Of every port that the cluster listens on, those that a pod can connect to.
fn reachable(s: &Story, from: &str) -> String {
    let ports = "lab-accounting:6819 lab-controller:6817 lab-controller:6821 lab-database:3306 \
        lab-login:22 lab-rest:6820";
    let worker = s.sh("kubectl get pod lab-worker-cpu-0 -o jsonpath={.status.podIP}");
    let probe = "if timeout 8 bash -c \": < /dev/tcp/${to/:/\\/}\" 2> /dev/null; then echo $to; fi";
    s.in_pod(from, &format!("for to in {ports} {worker}:6818; do {probe} & done | sort | xargs"))
        .replace(&worker, "cpu-0")
}

#[test]
fn admit_only_what_slurm_needs() {
    let s = Story::new("policies");
    let lab = |policies: &str| cluster("lab", &format!("accounting: {{}}, {policies}"));
    s.apply(STRANGERS);
    s.start(
        &(lab("networkPolicies: {restFrom: [{podSelector: {matchLabels: {app: portal}}}]}")
            + &node_set("cpu", "replicas: 2")),
    );
    s.sh("kubectl wait --for condition=Ready --timeout 100s pods --all");
    s.until("the Services to lead to their pods", || {
        Some(reachable(&s, "stranger"))
            .filter(|ports| ports.contains("lab-login:22 lab-rest:6820"))
            .ok_or("no way to SSH or the REST API, with no policy enforced".into())
    });
    s.sh("xtask sandbox enforce-policies $NS");

    assert_eq!(reachable(&s, "stranger"), "lab-login:22");
    assert_eq!(reachable(&s, "portal"), "lab-login:22 lab-rest:6820");
    assert!(!reachable(&s, "lab-login-0").contains("database"));

    // Connections that were open outlive a policy, so the daemons that keep any are started again.
    s.in_pod("lab-accounting-0", "pkill -x slurmdbd");
    s.apply(&(lab("networkPolicies: {}, settings: {MaxArraySize: 7}") + &s.user("ada", 2001, "")));
    s.settle();
    s.until_ready("slurmuser/ada");
    s.trust_login();
    s.until_ssh("ada", "srun --chdir / -N2 srun --overlap -N1 -n1 id -un", "ada\nada");
    s.until_ssh("ada", "sacct -nXP -o state | tail -n 1", "COMPLETED");
    s.until_login("scontrol show config | grep -c '^MaxArraySize *= 7$'", "1");
    s.sh("xtask sandbox enforce-policies $NS");
    assert_eq!(reachable(&s, "portal"), "lab-login:22");

    s.start(&lab(""));
    s.until_prints(
        "kubectl get networkpolicies -o name",
        "networkpolicy.networking.k8s.io/lab-database",
    );
    s.sh("xtask sandbox enforce-policies $NS");
    let open = reachable(&s, "stranger");
    assert!(open.contains("lab-controller:6817") && !open.contains("lab-database"), "{open}");
}
