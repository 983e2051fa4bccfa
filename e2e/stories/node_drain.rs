//! Emptying a Kubernetes Node waits for its jobs.

use std::thread;

use slurmyard_e2e::{Story, assert_has, cluster, node_set};

use crate::support::eviction::assert_budget_keeps;

const PREFER_NODE_2: &str = "podTemplate: {spec: {affinity: {nodeAffinity: \
    {preferredDuringSchedulingIgnoredDuringExecution:
    [{weight: 100, preference: {matchFields: [{key: metadata.name, operator: In, values: \
        [node-2]}]}}]}}, tolerations: [{operator: Exists}]}}";

fn an_idle_worker_leaves_as_jobs_arrive_and_none_is_lost(s: &Story) {
    s.sh("kubectl scale syn/cpu --replicas=5");
    s.settle();
    assert_eq!(s.node_of("cpu-4"), "node-2");
    let submit = "cd /home; for job in $(seq 20); do sleep 0.3; sbatch --parsable --no-requeue \
        -J race -w cpu-4 --mem=10M -o /dev/null --wrap 'sleep 0.1'; done";
    thread::scope(|scope| {
        scope.spawn(|| s.login(submit));
        s.until_login("squeue -h -t completed -n race -o %T | uniq", "COMPLETED");
        s.sh("kubectl drain node-2 --delete-emptydir-data --pod-selector slurmyard.dev/nodeset");
    });
    s.until_login("squeue -h -t all -n race -o %T | uniq -c | xargs", "20 COMPLETED");
    assert_eq!(s.node_of("cpu-4"), "node-1");
}

#[test]
fn alone_kubectl_drain_and_disruption_taints() {
    let s = Story::alone("drain");
    s.afterwards("kubectl uncordon node-1 node-2");
    s.afterwards(r#"kubectl patch node node-2 -p '{"spec": {"taints": null}}'"#);
    s.start(
        &(cluster("lab", "controlPlane: {nodeSelector: {kubernetes.io/hostname: node-1}}")
            + &node_set("cpu", &format!("replicas: 2, {PREFER_NODE_2}"))),
    );
    assert_eq!((s.node_of("cpu-0"), s.node_of("cpu-1")), ("node-2".into(), "node-2".into()));

    // Not even an idle worker can be evicted, as a job could be starting on it.
    assert_budget_keeps(&s, "lab-worker-cpu-1");

    let job = s.hold_job("-w cpu-0");
    thread::scope(|scope| {
        let drain = scope.spawn(|| {
            s.sh("kubectl drain node-2 --delete-emptydir-data --pod-selector slurmyard.dev/nodeset")
        });
        s.until_condition(
            "syn/cpu",
            "Progressing",
            &["True Draining", "its Node is being emptied", &format!("job {job}")],
        );
        s.until_prints("kubectl get pod lab-worker-cpu-1 -o jsonpath={.spec.nodeName}", "node-1");
        s.until_nodes("cpu-0 draining, cpu-1 idle");
        assert!(!drain.is_finished());
        s.release(&job);
        assert_has(&drain.join().unwrap(), &["node/node-2 drained"]);
    });
    s.settle();
    assert_eq!(s.node_of("cpu-0"), "node-1");

    s.sh("kubectl uncordon node-2; kubectl scale syn/cpu --replicas=3");
    s.settle();
    assert_eq!(s.node_of("cpu-2"), "node-2");
    let job = s.hold_job("-w cpu-2");
    s.sh("kubectl taint node node-2 karpenter.sh/disrupted:NoSchedule");
    s.until_nodes("cpu-0 idle, cpu-1 idle, cpu-2 draining");
    s.sh("kubectl taint node node-2 karpenter.sh/disrupted-");
    s.until_nodes("cpu-0 idle, cpu-1 idle, cpu-2 allocated");

    // An upgrade of the pool cordons every Node. One is emptied, and the other takes jobs.
    let longer = s.hold_job("-w cpu-0");
    s.sh("kubectl cordon node-2");
    s.until_nodes("cpu-0 allocated, cpu-1 idle, cpu-2 draining");
    s.sh("kubectl cordon node-1");
    s.until_condition(
        "syn/cpu",
        "Progressing",
        &[&format!("job {job}"), "cpu-[0-1] drain from their cordoned Nodes once fewer than 1"],
    );
    assert_eq!(s.login("srun hostname"), "cpu-1");

    // The upgrade begins with the Node that was to wait, so that one waits no longer.
    let sentinels =
        "kubectl get pods -l app.kubernetes.io/component=sentinel -o jsonpath={..phase}";
    s.until_prints(sentinels, "Succeeded Succeeded");
    let drain = "kubectl drain node-1 --delete-emptydir-data --timeout 3s \
        --pod-selector 'app.kubernetes.io/component in (worker, sentinel)' 2>&1 || true";
    assert_has(&s.sh(drain), &["disruption budget"]);
    s.until_login("sinfo -h -n cpu-0 -o %T", "draining");
    s.until_prints("kubectl get pod lab-worker-cpu-1 -o jsonpath={.status.phase}", "Pending");
    s.sh("kubectl uncordon node-1");
    s.until_nodes("cpu-0 allocated, cpu-1 idle, cpu-2 draining");
    s.sh("kubectl uncordon node-2");
    s.until_prints(sentinels, "");
    s.release(&longer);
    s.settle();

    // The Cluster Autoscaler taints only a Node whose workers are all marked. A job may have begun
    // there just then.
    let marked = "kubectl get pods -l slurmyard.dev/worker -o jsonpath='{.items[?(@.metadata.\
        annotations.cluster-autoscaler\\.kubernetes\\.io/safe-to-evict)].spec.hostname}'";
    s.until_prints(marked, "cpu-0 cpu-1");
    s.sh("kubectl taint node node-2 ToBeDeletedByClusterAutoscaler=1:NoSchedule");
    s.until_nodes("cpu-0 idle, cpu-1 idle, cpu-2 draining");
    s.release(&job);
    s.until_prints("kubectl get pod lab-worker-cpu-2 -o jsonpath={.spec.nodeName}", "node-1");

    // A spot Node waits for no job, so the job is told to save its work at once.
    s.sh("kubectl taint node node-2 ToBeDeletedByClusterAutoscaler-");
    s.sh("kubectl scale syn/cpu --replicas=4");
    s.settle();
    assert_eq!(s.node_of("cpu-3"), "node-2");
    let script = "test -e saved && exit; trap 'touch saved; exit' TERM; \
        touch begun; while :; do sleep 1; done";
    let job = s.login(&format!("cd /home; sbatch --parsable -w cpu-3 --wrap \"{script}\""));
    s.until_login("ls /home/begun", "/home/begun");
    s.sh("kubectl taint node node-2 aws-node-termination-handler/spot-itn=1:NoSchedule");
    s.until_job(&job, "COMPLETED 1");
    assert_eq!(s.node_of("cpu-3"), "node-1");

    s.sh("kubectl taint node node-2 aws-node-termination-handler/spot-itn-");
    an_idle_worker_leaves_as_jobs_arrive_and_none_is_lost(&s);
}
