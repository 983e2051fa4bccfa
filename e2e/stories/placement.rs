//! Workers that belong to a Node or a volume.

use slurmyard_e2e::{Story, assert_has, cluster, node_set};

const PLACES: &str = "kubectl get pods -l slurmyard.dev/nodeset -o jsonpath={..nodeName}";

fn one_worker_on_each_matching_node(s: &Story) {
    s.afterwards("kubectl label nodes --all $NS-");
    let allocatable = |resource| {
        s.sh(&format!("kubectl get node node-1 -o jsonpath={{.status.allocatable.{resource}}}"))
    };
    // Workers that took most of each Node would wait for other stories' pods, and those for them.
    let all_but_1_gi =
        allocatable("memory").trim_end_matches("Ki").parse::<u64>().expect("a number") / 1024
            - 1024;
    let reserve = format!("reserve: {{cpu: 1900m, memory: {all_but_1_gi}Mi}}");
    let set = format!(
        "perNode: {{{reserve}}}, podTemplate: {{spec: {{nodeSelector: {{{}: slurm}}}}}}",
        s.namespace
    );
    s.start(&(cluster("lab", "") + &node_set("cpu", &set)));
    assert_eq!(s.sh(PLACES), "");

    s.sh("kubectl label node node-2 $NS=slurm");
    s.until_nodes("cpu-0 idle");
    s.sh("kubectl label node node-1 $NS=slurm");
    s.until_nodes("cpu-0 idle, cpu-1 idle");
    assert_eq!(s.sh(PLACES), "node-2 node-1");

    let cpus = allocatable("cpu").parse::<u64>().expect("a number").saturating_sub(2).max(1);
    assert_eq!(s.login("sinfo -h -n cpu-1 -p cpu -o '%c %m'"), format!("{cpus} 960"));

    // Each side shows the other's view.
    let job = s.hold_job("-w cpu-0");
    assert_has(&s.login("scontrol show node cpu-0"), &["InstanceId=node-2/"]);
    s.until_prints(
        "kubectl get pods -l slurmyard.dev/state=allocated -o name",
        "pod/lab-worker-cpu-0",
    );

    s.sh("kubectl label node node-2 $NS-");
    s.until_nodes("cpu-0 draining, cpu-1 idle");
    s.release(&job);
    s.until_nodes("cpu-1 idle");
    assert_eq!(s.sh(PLACES), "node-1");
}

fn claims_and_pins_follow_a_worker(s: &Story) {
    let claims = "volumeClaims: [{name: keep, path: /keep, size: 1Gi}, {name: temp, path: /temp, \
        retention: Delete}]";
    let prefer = |node: &str| {
        let preference =
            format!("{{matchFields: [{{key: metadata.name, operator: In, values: [{node}]}}]}}");
        let affinity = format!(
            "nodeAffinity: {{preferredDuringSchedulingIgnoredDuringExecution: [{{weight: 100, \
             preference: {preference}}}]}}"
        );
        node_set(
            "cpu",
            &format!(
                "pinToNode: true, {claims}, podTemplate: {{spec: {{affinity: {{{affinity}}}}}}}"
            ),
        )
    };
    s.start_with_users(&(cluster("lab", "") + &prefer("node-2")), &["ada"]);
    s.until_workers_know("ada");
    s.ssh("ada", "srun touch /keep/k /temp/t");
    assert_has(
        &s.try_ssh("ada", "srun fallocate -l 2G /keep/k").expect_err("a full disk"),
        &["No space left"],
    );
    let pod = s.uid("pod lab-worker-cpu-0");

    s.start(&prefer("node-1"));
    assert_ne!(s.uid("pod lab-worker-cpu-0"), pod);
    assert_eq!(s.sh(PLACES), "node-2");
    assert_eq!(s.login("srun find /keep /temp -type f"), "/keep/k\n/temp/t");

    let left = "kubectl get pvc -l slurmyard.dev/nodeset -o name";
    s.sh("kubectl scale syn/cpu --replicas=0");
    s.until_prints(left, "persistentvolumeclaim/lab-worker-cpu-0-keep");
    s.sh("kubectl scale syn/cpu --replicas=1");
    s.settle();
    assert_eq!(s.login("srun find /keep /temp -type f"), "/keep/k");
    s.sh("kubectl delete syn/cpu");
    s.until_prints(left, "persistentvolumeclaim/lab-worker-cpu-0-keep");
}

fn on_the_hosts_network(s: &Story) {
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 2, hostNetwork: true")));
    let address = s.sh("kubectl get pod lab-worker-cpu-1 -o jsonpath={.status.hostIP}");
    assert_eq!(s.login("srun -w cpu-0 getent hosts cpu-1 | cut -d' ' -f1"), address);
    assert_eq!(s.login("srun -N2 printenv SLURMD_NODENAME | sort | xargs"), "cpu-0 cpu-1");
}

fn workers_of_a_low_weight_fill_first(s: &Story) {
    let sets = |a: u32| {
        node_set("a", &format!("weight: {a}"))
            + &node_set("b", "weight: 10, elastic: {min: 1, max: 2}")
    };
    s.start(&(cluster("lab", "") + &sets(20)));
    let weights = "sinfo -hN -o '%N %w' | sort -u | xargs";
    s.until_login(weights, "a-0 20 b-0 10 b-1 10");
    assert_eq!(s.login(&format!("scontrol reconfigure; {weights}")), "a-0 20 b-0 10 b-1 10");
    assert_eq!(s.login("srun hostname"), "b-0");

    let pods = s.pod_lives();
    s.start(&sets(5));
    s.until_login(weights, "a-0 5 b-0 10 b-1 10");
    // Slurm forgets a weight that was changed, and the operator sets it again.
    s.login("scontrol reconfigure");
    s.until_login(weights, "a-0 5 b-0 10 b-1 10");
    s.until_nodes("a-0 idle, b-0 idle, b-1 idle~");
    assert_eq!((s.login("srun hostname"), s.pod_lives()), ("a-0".into(), pods));
}

#[test]
fn by_claims_pins_and_the_hosts_network() {
    let s = Story::new("claims");
    claims_and_pins_follow_a_worker(&s);
    on_the_hosts_network(&s);
}

#[test]
fn by_node_and_by_weight() {
    let s = Story::new("per-node");
    one_worker_on_each_matching_node(&s);
    s.sh("kubectl delete syn/cpu");
    s.until_prints(PLACES, "");
    s.until_nodes("");
    workers_of_a_low_weight_fill_first(&s);
}
