//! Replacing workers, and the control plane, under running jobs.

use slurmyard_e2e::{FITS_NOWHERE, Story, assert_has, cluster, node_set};

/// A template whose revision shows as a label on the pods.
fn version(version: u32) -> String {
    format!("podTemplate: {{metadata: {{labels: {{v: v{version}}}}}}}")
}

fn until_versions(s: &Story, expected: &str) {
    s.until_prints("kubectl get pods -l slurmyard.dev/nodeset -o jsonpath={..labels.v}", expected);
}

fn rolling_waits_for_jobs_and_brings_new_resources_to_slurm(s: &Story) {
    s.start(&node_set("cpu", &format!("replicas: 3, {}", version(2))));
    let job = s.hold_job("-w cpu-0");
    let bigger = "resources: {requests: {cpu: 0.01}, limits: {cpu: 2, memory: 1Gi}}";
    s.apply(&node_set(
        "cpu",
        &format!("replicas: 3, update: {{maxUnavailable: 1}}, {bigger}, {}", version(3)),
    ));

    s.until("the idle workers to be replaced, one at a time", || {
        let states = s.login("sinfo -hN -p cpu -o '%N %c %m %T'");
        let open = states
            .lines()
            .filter(|line| line.ends_with(" idle") || line.ends_with(" allocated"))
            .count();
        assert!(open >= 2, "{states}");
        let done = states.starts_with("cpu-0 1 ")
            && states.ends_with("draining\ncpu-1 2 960 idle\ncpu-2 2 960 idle");
        if done { Ok(()) } else { Err(states) }
    });
    s.until_condition("syn/cpu", "Ready", &["True"]);
    s.release(&job);
    s.settle();
    assert_eq!(s.login("sinfo -h -p cpu -o '%N %c %m %T'"), "cpu-[0-2] 2 960 idle");
}

#[test]
fn a_broken_image_costs_no_worker_and_a_pod_that_fits_nowhere_stops_at_max_unavailable() {
    let s = Story::new("broken");
    let set = |more: &str| {
        node_set("cpu", &format!("replicas: 4, update: {{maxUnavailable: 25%}}, {more}"))
    };
    s.start(&(cluster("lab", "") + &set("")));
    s.apply(&set("image: localhost/nosuch:1"));
    s.until_condition("syn/cpu", "Degraded", &["True TryingPod", "cannot pull localhost/nosuch:1"]);
    s.until_nodes("cpu-0 idle, cpu-1 idle, cpu-2 idle, cpu-3 idle");

    s.apply(&set("resources: {requests: {cpu: 1000}}"));
    s.until_condition(
        "syn/cpu",
        "Degraded",
        &["True TryingPod", "fits on no Node", "Insufficient cpu"],
    );
    s.until_nodes("cpu-0 idle, cpu-1 idle, cpu-2 idle, cpu-3 idle");

    s.apply(&set(FITS_NOWHERE));

    s.until_condition("syn/cpu", "Degraded", &["True Unschedulable"]);
    s.until_condition("syn/cpu", "Progressing", &["True", "maxUnavailable"]);
    s.throughout(6, || {
        assert_eq!(s.login("sinfo -h -p cpu -t idle -o '%T %D' | grep idle"), "idle 3")
    });
    s.until_condition("syn/cpu", "Ready", &["True"]);

    let untouched = s.uid("pod lab-worker-cpu-3");
    s.start(&set(""));
    s.until_nodes("cpu-0 idle, cpu-1 idle, cpu-2 idle, cpu-3 idle");
    assert_eq!(s.uid("pod lab-worker-cpu-3"), untouched);
}

fn all_at_once_lets_no_job_span_two_revisions(s: &Story) {
    let set = |v| {
        node_set("cpu", &format!("replicas: 3, update: {{strategy: AllAtOnce}}, {}", version(v)))
    };
    s.start(&(cluster("lab", "") + &set(1)));
    let job = s.hold_job("-w cpu-1");
    s.apply(&set(2));
    until_versions(s, "v2 v1 v2");
    s.until_nodes("cpu-0 idle, cpu-1 draining, cpu-2 idle");
    let wide = s.login("sbatch --parsable -N3 --wrap true");
    s.release(&job);
    s.until_job(&wide, "COMPLETED 0");
    until_versions(s, "v2 v2 v2");
}

fn on_delete_and_inside_a_window(s: &Story) {
    let set = |update: &str| {
        node_set("cpu", &format!("replicas: 2, update: {{{update}}}, {}", version(2)))
    };
    s.start(&(cluster("lab", "") + &node_set("cpu", &format!("replicas: 2, {}", version(1)))));

    s.apply(&set("strategy: OnDelete"));
    s.until_condition("syn/cpu", "Progressing", &["True Updating", "OnDelete"]);
    s.sh("kubectl delete pod lab-worker-cpu-1");
    until_versions(s, "v1 v2");
    s.until_nodes("cpu-0 idle, cpu-1 idle");

    let window = |offset: &str| {
        let start = s.sh(&format!("date -u -d '{offset}' +%H:%M"));
        set(&format!("window: {{start: '{start}', duration: 1h, timeZone: Etc/UTC}}"))
    };
    s.apply(&window("+2 hours"));
    s.until_condition("syn/cpu", "Progressing", &["True Updating", "window opens at"]);
    s.throughout(3, || assert_eq!(s.login("sinfo -h -p cpu -o %T"), "idle"));
    until_versions(s, "v1 v2");
    s.start(&window("-10 minutes"));
    until_versions(s, "v2 v2");
}

fn a_mistyped_cluster_image_takes_nothing_down(s: &Story) {
    let lives = s.pod_lives();
    s.apply(&cluster("lab", "image: localhost/nosuch:1"));
    s.until_condition("syc/lab", "Degraded", &["True TryingController", "localhost/nosuch:1"]);
    assert_eq!(s.login("srun -N2 hostname | sort | xargs"), "cpu-0 cpu-1");
    s.start(&cluster("lab", ""));
    s.until("the trial pod to go", || {
        Some(s.pod_lives()).filter(|now| *now == lives).ok_or_else(|| s.pod_lives())
    });
}

fn the_control_plane_is_replaced_around_batch_and_interactive_jobs(s: &Story) {
    let batch = s.hold_job("-w cpu-0");
    s.login(
        "(srun -w cpu-1 -J interactive sh -c 'until [ -e /tmp/end ]; do sleep 0.2; \
         done' &> /dev/null &)",
    );
    s.until_login("squeue -h -n interactive -o %T", "RUNNING");
    let (controller, login) = (s.uid("pod lab-controller-0"), s.uid("pod lab-login-0"));

    s.apply(&cluster("lab", &format!("controller: {{{0}}}, login: {{{0}}}", version(2))));
    s.until_condition("syc/lab", "Progressing", &["True LoginInUse", "lab-login-0"]);
    assert_ne!(s.uid("pod lab-controller-0"), controller);
    assert_eq!(s.uid("pod lab-login-0"), login);

    s.in_pod("lab-worker-cpu-1", "touch /tmp/end");
    s.until_prints("kubectl get pod lab-login-0 -o jsonpath={.metadata.labels.v}", "v2");
    s.settle();
    assert_has(&s.login("squeue -h --states=all -n interactive -o %T"), &["COMPLETED"]);
    s.release(&batch);
}

#[test]
fn all_at_once_and_rolling() {
    let s = Story::new("rolling");
    all_at_once_lets_no_job_span_two_revisions(&s);
    rolling_waits_for_jobs_and_brings_new_resources_to_slurm(&s);
}

#[test]
fn held_back_mistyped_and_of_the_control_plane() {
    let s = Story::new("control");
    on_delete_and_inside_a_window(&s);
    a_mistyped_cluster_image_takes_nothing_down(&s);
    the_control_plane_is_replaced_around_batch_and_interactive_jobs(&s);
}
