//! Checks that find sick workers. A worker is made sick by a file in its pod.

use slurmyard_e2e::{SLURM_26_05, Story, assert_has, cluster, node_set, resource};

const SMALL: &str = "resources: {requests: {cpu: 0.01}, limits: {cpu: 1}}";

fn check(name: &str, script: &str, more: &str) -> String {
    let spec = format!("cluster: lab, script: {{text: \"#!/bin/sh\\n{script}\"}}, {more}");
    resource("SlurmHealthCheck", name, &spec)
}

/// Fails with the content of `/tmp/<name>`, while that exists.
fn file_check(name: &str, more: &str) -> String {
    check(name, &format!("echo looking; ! cat /tmp/{name} 2> /dev/null"), more)
}

/// In one step, as a check that saw the file empty would give its drain other words, and the first
/// words stand.
fn spoil(s: &Story, worker: &str, check: &str, words: &str) {
    s.in_pod(
        &format!("lab-worker-{worker}"),
        &format!("echo '{words}' > /tmp/new; mv /tmp/new /tmp/{check}"),
    );
}

fn mend(s: &Story, worker: &str, check: &str) {
    s.in_pod(&format!("lab-worker-{worker}"), &format!("rm /tmp/{check}"));
}

fn until_reasons(s: &Story, expected: &str) {
    s.until_login("sinfo -hRN -o '%N %E' | sort -u", expected);
}

fn lab(s: &Story, spec: &str, replicas: u32, checks: &str) {
    s.start(
        &(cluster("lab", spec)
            + &node_set("cpu", &format!("replicas: {replicas}, {SMALL}"))
            + checks),
    );
}

fn drain_within_a_budget_and_undo_only_their_own_drain(s: &Story) {
    let heavy = check(
        "heavy",
        "touch /tmp/ran; sleep 1; test ! -e /tmp/hang || sleep 99",
        "when: {every: 1s}, timeout: 5s",
    );
    let light = file_check("disk", "when: {every: 1s, whileBusy: true}, maxDrained: 1");
    lab(s, "", 3, &(heavy + &light));
    s.until_ready("slurmhealthcheck/disk");
    s.until("the heavy check to run", || s.try_in("lab-worker-cpu-0", "test -e /tmp/ran"));

    let job = s.hold_job("-w cpu-0");
    s.in_pod("lab-worker-cpu-0", "rm /tmp/ran");
    spoil(s, "cpu-0", "disk", "only 3% is free");
    until_reasons(s, "cpu-0 slurmyard: check disk: only 3% is free");
    s.until_condition(
        "slurmnodeset/cpu",
        "Degraded",
        &["True CheckFailed", "cpu-0 fails the check disk"],
    );
    spoil(s, "cpu-1", "disk", "only 2% is free");
    s.until_condition("slurmhealthcheck/disk", "Degraded", &["True BudgetSpent", "cpu-1 stays in"]);
    s.until_condition("slurmcluster/lab", "Degraded", &["True BudgetSpent"]);
    s.until_nodes("cpu-0 draining, cpu-1 idle, cpu-2 idle");

    mend(s, "cpu-0", "disk");
    until_reasons(s, "cpu-1 slurmyard: check disk: only 2% is free");
    s.in_pod("lab-worker-cpu-0", "test ! -e /tmp/ran");
    s.release(&job);
    s.login("scontrol update NodeName=cpu-1 State=DRAIN Reason=mine");
    mend(s, "cpu-1", "disk");
    s.until_condition("slurmhealthcheck/disk", "Degraded", &["False"]);
    s.in_pod("lab-worker-cpu-2", "touch /tmp/hang");
    until_reasons(s, "cpu-1 mine\ncpu-2 slurmyard: check heavy: no answer within 5 s");
    s.sh("kubectl delete slurmhealthcheck heavy");
    until_reasons(s, "cpu-1 mine");
}

#[test]
fn run_before_a_workers_first_job_and_around_each() {
    let s = Story::new("checks-jobs");
    let first =
        check("first", "test $(hostname) != cpu-2 || ! echo born sick", "when: {start: true}");
    let around = file_check("before", "when: {beforeJob: true}")
        + &file_check("after", "when: {afterJob: true}");
    lab(&s, &format!("image: '{SLURM_26_05}'"), 3, &(first + &around));
    until_reasons(&s, "cpu-2 slurmyard: check first: born sick");

    let blocker = s.hold_job("-w cpu-1");
    spoil(&s, "cpu-0", "before", "no GPU");
    let job = s.login("sbatch --parsable --wrap 'touch /tmp/started'");
    s.until_job(&job, "PENDING 1");
    s.release(&blocker);
    s.until_job(&job, "COMPLETED 1");
    s.in_pod("lab-worker-cpu-0", "test ! -e /tmp/started");

    let spoiler = s.login("sbatch --parsable --wrap 'echo left a mess > /tmp/after'");
    let next = s.login("sbatch --parsable --wrap true");
    s.until_nodes("cpu-0 drained, cpu-1 drained, cpu-2 drained");
    assert_eq!((s.job(&spoiler), s.job(&next)), ("COMPLETED 0".into(), "PENDING 0".into()));
    s.until_prints(
        "kubectl get slurmhealthcheck after -o jsonpath={.status.failures[0].worker}",
        "cpu-1",
    );
    let evidence = &s.get("slurmhealthcheck after")["status"]["failures"][0];
    assert_eq!(
        (evidence["reason"].as_str(), evidence["jobs"][0].to_string()),
        (Some("left a mess"), spoiler)
    );
    mend(&s, "cpu-1", "after");
    s.until_job(&next, "COMPLETED 0");

    // A job that has woken a worker does not start on it either.
    s.start(&node_set("late", &format!("elastic: {{max: 1}}, {SMALL}")));
    s.apply(&check("late", "! echo woke sick", "nodeSets: [late], when: {start: true}"));
    s.until_ready("slurmhealthcheck/late");
    let job = s.login("sbatch --parsable -p late --wrap true");
    s.until_login("sinfo -h -p late -o '%T %E'", "drained slurmyard: check late: woke sick");
    assert_eq!(s.job(&job), "PENDING 1");
}

fn requeue_a_heterogeneous_job_whole(s: &Story) {
    let more = "when: {every: 1s, whileBusy: true}, onFailure: {requeueJobs: true}";
    // Only backfill starts a heterogeneous job.
    lab(s, "settings: {SchedulerParameters: bf_interval=2}", 3, &file_check("gpu", more));
    let job = s.login("sbatch --parsable -N1 : -N1 --wrap 'sleep 999'");
    let parts = format!("squeue -h -j {job} -O State,RestartCnt | xargs");
    s.until_login(&parts, "RUNNING 0 RUNNING 0");
    // Slurm alone would leave the second part running.
    spoil(s, s.worker_of(&job).lines().next().expect("a worker"), "gpu", "Xid 79");
    s.until_login(&parts, "RUNNING 1 RUNNING 1");
}

fn a_job_check_tells_the_sick_worker_from_its_partners(s: &Story) {
    let script = "srun sh -c '! cat /tmp/pair 2> /dev/null' && touch /tmp/passed-$SLURM_NNODES";
    lab(s, "", 3, &check("pair", script, "job: {workers: 2}, when: {every: 1h}, maxDrained: 100%"));
    for worker in 0..3 {
        s.until("the check to pass", || {
            s.try_in(&format!("lab-worker-cpu-{worker}"), "rm /tmp/passed-2")
        });
    }
    spoil(s, "cpu-1", "pair", "its link is down");
    s.sh("kubectl patch syh pair --type merge -p '{\"spec\": {\"timeout\": \"2m\"}}'");
    for worker in [0, 2] {
        s.until("the check to pass", || {
            s.try_in(&format!("lab-worker-cpu-{worker}"), "rm /tmp/passed-2")
        });
    }
    s.until_login("sinfo -hR -o %N", "cpu-1");
    assert_has(
        &s.login("sinfo -hR -o %E"),
        &["slurmyard: check pair: its link is down (with cpu-"],
    );

    mend(s, "cpu-1", "pair");
    s.login("scontrol update NodeName=cpu-1 State=RESUME");
    s.until_condition("slurmhealthcheck/pair", "Degraded", &["False"]);
    s.until_nodes("cpu-0 idle, cpu-1 idle, cpu-2 idle");
}

#[test]
fn alone_a_two_node_job_restarts_on_a_spare_and_the_node_is_marked() {
    let s = Story::alone("checks-node");
    s.reconfigure_operator("--set nodeConditions={GPUUnhealthy}");
    let effects = "onFailure: {requeueJobs: true, replacePod: true, nodeCondition: GPUUnhealthy}";
    lab(&s, "", 3, &file_check("gpu", &format!("when: {{every: 1s, whileBusy: true}}, {effects}")));
    let job = s.hold_job("-N2");
    let sick = s.worker_of(&job);
    let (node, pod) = (s.node_of(&sick), s.uid(&format!("pod/lab-worker-{sick}")));
    let condition = |kind: &str| {
        format!(
            "kubectl get node {node} -o \
             jsonpath='{{.status.conditions[?(@.type==\"{kind}\")].status}}'"
        )
    };

    spoil(&s, &sick, "gpu", "Xid 79: GPU 3 has fallen off the bus");
    s.until_running(&job, 1);
    s.until_prints(&condition("GPUUnhealthy"), "True");
    s.until_login("sinfo -hN -p all -o %T | sort | xargs", "allocated allocated idle");
    assert_ne!(s.node_of(&sick), node);
    let evidence = &s.get("slurmhealthcheck gpu")["status"]["failures"][0];
    assert_eq!(
        ["worker", "node", "podUid", "output"].map(|field| evidence[field].as_str().unwrap()),
        [&sick, &node, &pod, "looking\nXid 79: GPU 3 has fallen off the bus"]
    );
    assert_eq!(
        (evidence["jobs"].to_string(), evidence["podGoneAt"].is_string()),
        (format!("[{job}]"), true)
    );

    // A worker that fits nowhere else keeps off that Node in a way that Karpenter understands.
    let untaint = "kubectl taint nodes --all full- || true";
    s.afterwards(untaint);
    s.sh(&format!(
        "kubectl taint node {} full=yes:NoSchedule; kubectl scale syn/cpu --replicas=4",
        s.node_of(&sick)
    ));
    let of_new = |path: &str| format!("kubectl get pod lab-worker-cpu-3 -o jsonpath={{{path}}}");
    s.until_has(&of_new("..message"), &["didn't match pod anti-affinity rules"]);
    assert_eq!(s.sh(&of_new("..matchFields")), "");
    s.sh("kubectl delete slurmhealthcheck gpu");
    s.until_prints(&of_new(".spec.nodeName"), &node);
    s.sh(untaint);
    s.until_prints(&condition("GPUUnhealthy"), "False");

    // What node-problem-detector would do.
    let node = s.node_of(&s.worker_of(&job));
    let detect = |status: &str| {
        let condition = format!(
            r#"{{"type": "KernelDeadlock", "status": "{status}", "message": "a task hangs"}}"#
        );
        format!(
            r#"kubectl patch node {node} --subresource status -p \
                '{{"status": {{"conditions": [{condition}]}}}}'"#
        )
    };
    s.afterwards(&detect("False"));
    s.apply(&resource(
        "SlurmHealthCheck",
        "kernel",
        "cluster: lab, nodeConditions: [KernelDeadlock], maxDrained: 100%",
    ));
    s.sh(&detect("True"));
    s.until_login(
        "sinfo -hR -o %E | sort -u",
        "slurmyard: check kernel: its Node has KernelDeadlock: a task hangs",
    );
    s.sh(&detect("False"));
    until_reasons(&s, "");
    assert_eq!(s.job(&job), "RUNNING 1");
}

/// There is no GPU here, so the vendors' tools are stand-ins that print what the real ones do.
#[test]
fn the_examples_pass_and_fail() {
    let s = Story::new("checks-examples");
    let tools = [
        (
            "nvidia-smi",
            "case $* in *ecc*) echo 0, 0; echo 1, $(cat /tmp/ecc || echo 0);; *) echo 0; echo 1;; \
             esac",
        ),
        ("dcgmi", "echo '| Memory | Pass |'; ! cat /tmp/dcgm"),
        ("nv-hostengine", "true"),
        ("all_reduce_perf", "echo '# Avg bus bandwidth    :' $(cat /tmp/bandwidth || echo 400.5)"),
    ];
    let files = tools.map(|(name, script)| {
        format!(
            "{{path: /usr/local/bin/{name}, mode: 0755, text: \"#!/bin/sh\\nexec 2> /dev/null; \
             {script}\"}}"
        )
    });
    s.start(
        &(cluster("lab", &format!("files: [{}]", files.join(", ")))
            + &node_set("gpu", &format!("replicas: 2, {SMALL}"))),
    );
    let apply = |example: &str, edits: &str| {
        let often = "s/every: .*/every: 2s/; /--gpus-per-node/d; /replacePod/d";
        s.sh(&format!(
            "sed '{often}; {edits}' examples/health-checks/{example}.yaml | kubectl apply -f -"
        ));
        s.until_ready(&format!("slurmhealthcheck/{example}"));
    };
    let fails = |example: &str, words: &str| {
        s.until_condition(&format!("slurmhealthcheck/{example}"), "Degraded", &["True", words]);
        s.sh(&format!("kubectl delete slurmhealthcheck {example}"));
        until_reasons(&s, "");
    };
    for example in ["disk", "gpus", "dcgm", "nccl"] {
        apply(example, "s/^      limit=.*/      limit=101/; s/expected=8/expected=2/");
    }
    let status = "token=$(kubectl get secret lab-agent-token -o go-template='{{range \
        .data}}{{base64decode .}}{{end}}')
                  curl -sS -H \"x-slurmyard-token: $token\" http://$(kubectl get pod \
                      lab-worker-gpu-0 -o jsonpath={.status.podIP}):6821/status";
    s.until_prints(
        &format!("{status} | grep -o 'checks.:{{[^}}]*}}'"),
        r#"checks":{"dcgm":null,"disk":null,"gpus":null,"nccl":null}"#,
    );
    s.sh("kubectl delete slurmhealthcheck --all");

    apply("disk", "s/^      limit=.*/      limit=0/");
    fails("disk", "% full");
    apply("gpus", "");
    fails("gpus", "it has 2 of 8 GPUs");
    spoil(&s, "gpu-0", "ecc", "3");
    apply("gpus", "s/expected=8/expected=2/");
    fails("gpus", "GPU 1 has 3 uncorrected ECC errors");
    spoil(&s, "gpu-0", "dcgm", "| PCIe | Fail |");
    apply("dcgm", "");
    fails("dcgm", "PCIe | Fail");
    ["gpu-0", "gpu-1"].iter().for_each(|worker| spoil(&s, worker, "bandwidth", "12.5"));
    apply("nccl", "");
    fails("nccl", "12.5 GB/s");
}

#[test]
fn on_three_workers_that_fall_sick_in_turn() {
    let s = Story::new("checks");
    drain_within_a_budget_and_undo_only_their_own_drain(&s);
    s.login("scontrol update NodeName=cpu-1 State=RESUME");
    s.sh("kubectl delete slurmhealthchecks --all");
    a_job_check_tells_the_sick_worker_from_its_partners(&s);
    s.sh("kubectl delete slurmhealthchecks --all");
    requeue_a_heterogeneous_job_whole(&s);
}
