//! Kubernetes' own pods wait in Slurm's queue, and run in the place of workers.

use slurmyard_e2e::{
    SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, helm_install, node_set, queued_job,
    resource,
};

/// Says that it was asked to end, and takes a moment over it.
const UNTIL_EVICTED: &str = "trap 'sleep 3; echo saved > /dev/termination-log; exit 1' TERM; \
    sleep 3000 & wait";

fn until_told(s: &Story, parts: &[&str]) {
    s.until_has("kubectl get events -o jsonpath={..message}", parts);
}

fn until_phases(s: &Story, job: &str, expected: &str) {
    let phases = format!("kubectl get pods -l job-name={job} -o jsonpath={{..phase}}");
    s.until_prints(&phases, expected);
}

fn until_lent(s: &Story, count: usize) {
    let ready = "kubectl get pods -l slurmyard.dev/state=lent --no-headers | grep -c 1/1 || true";
    s.until_prints(ready, &count.to_string());
}

fn state_of(name: &str) -> String {
    format!("squeue -h -t all -n {name} -o %T")
}

#[test]
fn the_example_runs_and_so_does_a_deployment() {
    let s = Story::new("pods-example");
    s.enforce("baseline");
    s.sh("kubectl apply -f examples/pods.yaml");
    s.until_has("kubectl logs job/hello", &["Hello from job ", ", in the place of cpu-"]);
    assert_eq!(s.login("squeue -h -t all -n hello -o '%u %l'"), "slurm 10:00");
    s.sh("kubectl wait job/hello --for condition=Complete --timeout 100s");
    s.until_nodes("cpu-0 idle, cpu-1 idle");
    s.settle();
    assert_eq!(s.login("srun -N2 hostname | sort | xargs"), "cpu-0 cpu-1");

    // Slurm gives up on a silent worker after this long, so the loans show that theirs answer.
    s.start(
        "{apiVersion: slurmyard.dev/v1, kind: SlurmCluster, metadata: {name: lab}, \
         spec: {settings: {SlurmdTimeout: 15}, console: {}}}",
    );
    let held = s.hold_job("-w cpu-0");
    s.apply(&format!(
        "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: serve}}, spec: {{replicas: 2,
          selector: {{matchLabels: {{app: serve}}}},
          template: {{metadata: {{labels: {{app: serve, slurmyard.dev/queue: lab}}}}, spec: {{
            schedulingGates: [{{name: slurmyard.dev/queue}}], terminationGracePeriodSeconds: 1,
            containers: [{{name: main, image: '{SLURM_24_11}', command: [sleep, \
            infinity]}}]}}}}}}}}"
    ));
    until_told(&s, &["in Slurm's queue (Resources)", "has lent it the worker cpu-1"]);
    until_lent(&s, 1);
    s.settle();
    let status = s.sh("slurmyard status");
    assert_has(&status, &["Ready", "2 running, 1 pending", "serve", "(Resources)"]);
    let job = s.login("squeue -h -n serve -t running -o %i");
    assert_has(&s.login(&format!("slurmyard job {job}")), &["stands for the pods of"]);
    let page = s.sh("slurmyard console > $DIR/link 2>&1 & trap 'kill $!' EXIT
         until url=$(grep -om1 'http://[^ ]*' $DIR/link); do sleep 0.2; done
         curl -sSfL -b '' -c $DIR/jar $url > /dev/null
         curl -sSf -b $DIR/jar $(echo $url | cut -d/ -f1-3)/cluster");
    assert_has(&page, &["Pods in the queue", &format!("{}/serve", s.namespace)]);

    // Neither a new slurmctld nor the loss of the stand-in ends a loan.
    let running = "kubectl get pods -l app=serve --field-selector status.phase=Running -o name";
    let pod = s.sh(running);
    s.sh("kubectl delete pod lab-controller-0 lab-worker-cpu-1");
    until_lent(&s, 1);
    s.settle();
    s.throughout(35, || assert_eq!(s.job(&job), "RUNNING 0"));
    assert_eq!(s.sh(running), pod);

    s.sh("kubectl delete deployment serve");
    s.until_login("squeue -h -n serve", "");
    s.release(&held);
    s.until_nodes("cpu-0 idle, cpu-1 idle");
    the_jobs_of_a_job_set_start_together(&s);
    assert!(!s.sh("kubectl get events").contains("WorkerLost"));
}

/// JobSet's controller is not run. These Jobs' pods have the label that it would give them.
fn the_jobs_of_a_job_set_start_together(s: &Story) {
    let metadata = "labels: {slurmyard.dev/queue: lab, jobset.sigs.k8s.io/jobset-name: train}, \
        annotations: {slurmyard.dev/group-size: '2'}";
    let apply = |job: &str| s.apply(&queued_job(job, 1, metadata, "", "true"));
    apply("train-leader-0");
    until_told(s, &["1 of 2 pods are there"]);
    assert_eq!(s.login(&state_of("train")), "");
    apply("train-worker-0");
    ["train-leader-0", "train-worker-0"].iter().for_each(|job| until_phases(s, job, "Succeeded"));
    assert_eq!(s.login("squeue -h -t all -n train -o %N"), "cpu-[0-1]");
    s.until_nodes("cpu-0 idle, cpu-1 idle");
}

#[test]
fn a_team_shares_gpus_under_slurms_rules() {
    let (s, team) = (Story::new("pods-slurm"), Story::beside("pods-team"));
    // Each Node has one card, which only one pod at a time can have.
    let card = format!("{}.example/card", s.namespace);
    s.offer_gpus();
    s.sh(&format!(
        "kubectl patch nodes/node-1 nodes/node-2 --subresource status \
         --patch '{{\"status\": {{\"capacity\": {{\"{card}\": \"1\"}}}}}}'"
    ));
    let resources = format!("resources: {{limits: {{nvidia.com/gpu: 1, {card}: 1}}}}");
    let lab = format!(
        "image: '{SLURM_26_05}', accounting: {{}},
         settings: {{PreemptType: preempt/partition_prio, PreemptMode: CANCEL}},
         partitions: {{all: {{default: true}}, urgent: {{settings: {{PriorityTier: 2}}}}}}"
    );
    let pod = s.pod_with_gpus(&["nvidia0"]);
    let account =
        |name: &str, more: &str| resource("SlurmAccount", name, &format!("cluster: lab, {more}"));
    let granted = format!("members: {{namespaces: [{}]}}", team.namespace);
    s.start_with_users(
        &(cluster("lab", &lab)
            + &node_set("gpu", &format!("replicas: 2, {resources}, podTemplate: {{spec: {pod}}}"))
            + &account("vision", &granted)
            + &account("speech", "")),
        &["ada"],
    );
    s.until_ready("slurmaccount/vision");
    let queue = format!("slurmyard.dev/queue: lab.{}", s.namespace);
    let job = |name: &str, count: u32, account: &str, annotations: &str, script: &str| {
        let metadata = format!(
            "labels: {{{queue}, slurmyard.dev/account: {account}}}, annotations: {{{annotations}}}"
        );
        queued_job(name, count, &metadata, &resources, script)
    };

    team.apply(&job("theirs", 1, "speech", "", "true"));
    team.apply(&job("nowhere", 1, "vision", "slurmyard.dev/partition: absent", "true"));
    team.apply(&job("mistyped", 1, "vision", "slurmyard.dev/time-limit: '1:30'", "true"));
    team.apply(&queued_job("lost", 1, "", "", "true"));
    until_told(
        &team,
        &[
            "has not been granted this account",
            "Invalid partition",
            "such as 48h or 1h30m",
            "no usable SlurmCluster lab",
        ],
    );
    team.sh("kubectl delete jobs --all");

    // A group waits for both workers, and a stranger that has waited longer gets neither card.
    let held = s.hold_job("--gpus 1");
    team.apply(&format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: stranger}}, spec: {{containers: \
         [{{name: main, image: '{SLURM_24_11}', command: [sleep, '9'], {resources}}}]}}}}"
    ));
    team.apply(&job("train", 2, "vision", "slurmyard.dev/group-size: '2'", UNTIL_EVICTED));
    until_told(&team, &["in Slurm's queue (Resources)"]);
    assert_eq!(team.sh("kubectl get pods --no-headers | grep -c SchedulingGated"), "2");
    s.release(&held);
    until_phases(&team, "train", "Running Running");
    assert_eq!(team.sh("kubectl get pod stranger -o jsonpath={.spec.nodeName}"), "");
    team.sh("kubectl delete pod stranger");
    s.until_login(
        "sacct -naXP --name train -o account,state,nnodes,alloctres | \
         sed -E 's/[^|]*(gres.gpu=.).*/\\1/'",
        "vision|RUNNING|2|gres/gpu=2",
    );

    // An urgent job preempts them, and starts only once they have had their grace period.
    until_lent(&s, 2);
    s.until_nodes("gpu-0 allocated, gpu-1 allocated");
    team.sh("kubectl get pods -o name | xargs -n1 kubectl patch \
        -p '{\"metadata\": {\"finalizers\": [\"example.com/look\"]}}'");
    let release = "kubectl get pods -o name | xargs -rn1 kubectl patch \
        -p '{\"metadata\": {\"finalizers\": null}}'";
    team.afterwards(release);
    let urgent = "srun -p urgent --gpus 1 sh -c 'echo $CUDA_VISIBLE_DEVICES; \
        stat -Lc %t /run/slurmyard/gpus/0'";
    assert_eq!(s.ssh("ada", &format!("{urgent} 2> /dev/null | xargs")), "0 c3");
    assert_eq!(s.login(&state_of("train")), "PREEMPTED");
    team.until_prints("kubectl get pods -o jsonpath={..terminated.message} | xargs", "saved saved");
    until_told(&team, &["Evicted, as Slurm's job"]);
    team.sh(release);

    // From here on, the team has no way around the queue.
    s.afterwards("kubectl delete -f examples/pods-policy.yaml");
    team.sh("kubectl apply -f examples/pods-policy.yaml
        kubectl label namespace $NS slurmyard.dev/queue-only=true");
    let try_to = |command: &str| format!("kubectl {command} --dry-run=server 2>&1 || true");
    team.until_has(&try_to(&format!("run plain --image {SLURM_24_11}")), &["give it the label"]);
    let cannot = |command: &str| assert_has(&team.sh(&try_to(command)), &["cannot leave"]);

    // Slurm keeps a pod off the Nodes that it does not select, for as long as it does not.
    let held = s.hold_job("--gpus 1");
    let (busy, label) = (s.node_of(&s.worker_of(&held)), format!("{}/fast", s.namespace));
    s.afterwards(&format!("kubectl label nodes node-1 node-2 {label}-"));
    s.sh(&format!("kubectl label node {busy} {label}=ok"));
    let selector = format!("nodeSelector: {{{label}: ok}}, restartPolicy");
    team.apply(&job("picky", 1, "vision", "", "true").replace("restartPolicy", &selector));
    s.until_login("squeue -h -n picky -o '%T %x' | grep -c 'PENDING gpu-.$'", "1");
    let picky = team.sh("kubectl get pods -l job-name=picky -o name");
    cannot(&format!("patch {picky} -p '{{\"spec\": {{\"schedulingGates\": null}}}}'"));
    s.sh(&format!("kubectl label nodes node-1 node-2 {label}=ok"));
    until_phases(&team, "picky", "Succeeded");
    s.until_login(&state_of("picky"), "CANCELLED");
    s.release(&held);

    // `scancel` and the time limit evict too, and the job that is next gets a real worker.
    team.apply(&job("cancelled", 1, "vision", "", UNTIL_EVICTED));
    team.apply(&job("late", 1, "vision", "slurmyard.dev/time-limit: 1m", UNTIL_EVICTED));
    until_lent(&s, 2);
    s.until_nodes("gpu-0 allocated, gpu-1 allocated");
    cannot("label pods -l job-name=late slurmyard.dev/queue-");
    cannot("annotate pods -l job-name=late slurmyard.dev/job-");
    let next = s.ssh(
        "ada",
        "sbatch --parsable --gpus 1 --wrap '[ $(stat -Lc %t /run/slurmyard/gpus/0) = c3 ]'",
    );
    s.login("scancel -n cancelled");
    s.until_job(&next, "COMPLETED 0");
    until_phases(&team, "cancelled", "");
    until_told(&team, &["has reached its time limit"]);
    s.until_login(&state_of("late"), "TIMEOUT");

    // Vision has used the cluster and speech has not, so speech's pod goes ahead of an older one.
    s.apply(&account("speech", &granted));
    s.until_ready("slurmaccount/speech");
    s.until_nodes("gpu-0 idle, gpu-1 idle");
    let held = [s.hold_job("--gpus 1"), s.hold_job("--gpus 1")];
    for (name, account) in [("older", "vision"), ("newer", "speech")] {
        team.apply(&job(name, 1, account, "", "true"));
        s.until_login(&state_of(name), "PENDING");
    }
    // Slurm counts fair share as it starts, and then only every `PriorityCalcPeriod`.
    s.login("scontrol reconfigure");
    s.until_login(
        "sprio -h -S -F -o '%F %o' | awk '$1 > 0 && !seen[$1]++ { print $2 }' | xargs",
        "speech vision",
    );
    s.release(&held[0]);
    until_phases(&team, "older", "Succeeded");
    s.until_login("squeue -h -t all -n older,newer -S S -o %j | xargs", "newer older");
    s.release(&held[1]);

    // An account's limit holds pods back as it does jobs.
    s.apply(&account("vision", &format!("{granted}, limits: {{grpJobs: 1}}")));
    s.until_ready("slurmaccount/vision");
    team.apply(&job("pair", 2, "vision", "", "sleep 12"));
    until_told(&team, &["(AssocGrpJobsLimit)"]);
    team.sh("kubectl wait job/pair --for condition=Complete --timeout 110s");
    s.until_nodes("gpu-0 idle, gpu-1 idle");
    s.settle();
}

#[test]
fn alone_pods_go_on_without_the_operator() {
    let s = Story::alone("pods-alone");
    let set = "elastic: {max: 2, idleTimeout: 1s}, \
        podTemplate: {spec: {tolerations: [{key: slurm, operator: Exists}]}}";
    s.start(&(cluster("lab", "security: Restricted") + &node_set("cpu", set)));
    // The first pod asks for the hooks, its job wakes a worker, and it gets that one's toleration.
    let untaint = "kubectl taint nodes --all slurm- || true";
    s.afterwards(untaint);
    s.sh("kubectl taint nodes --all slurm=only:NoSchedule");
    s.apply(&queued_job("long", 1, "", "", UNTIL_EVICTED));
    until_phases(&s, "long", "Running");
    s.sh(untaint);
    until_lent(&s, 1);
    s.until_login("sinfo -h -t allocated -o %T", "allocated");
    let (worker, install) = (s.login("squeue -h -o %N"), helm_install("helm", ""));
    s.afterwards(&install);
    s.sh("helm uninstall slurmyard -n slurmyard-system --wait");
    s.until_prints(&format!("kubectl get pods {} -o name", slurmyard_e2e::OPERATOR), "");

    s.sh(&format!("kubectl run other --image {SLURM_24_11} --restart Never --attach -q -- true"));
    let next = s.login(&format!("scancel -n long; sbatch --parsable -w {worker} --wrap true"));
    s.throughout(10, || assert_eq!(s.job(&next), "PENDING 0"));
    until_phases(&s, "long", "Running");

    s.sh(&install);
    until_phases(&s, "long", "");
    s.until_job(&next, "COMPLETED 0");
    s.until_prints("kubectl get pods -l slurmyard.dev/worker -o name", "");
}
