//! From the smallest manifest to a job on two workers, and the fields that people reach for next.

use slurmyard_e2e::{SLURM_26_05, Story, assert_has, cluster, node_set, sorted};

#[test]
fn the_demo_on_slurm_24_11() {
    let s = Story::new("demo");
    s.sh("kubectl apply -f examples/minimal.yaml");
    s.settle();
    assert_eq!(sorted(&s.login("srun -N2 hostname")), "cpu-0 cpu-1");
    assert_eq!(
        s.sh("kubectl get syc --no-headers | xargs | cut -d' ' -f1-4"),
        "lab True Ready 2/2"
    );
    assert_has(&s.sh("kubectl get slurmyard"), &["24.11.", "Baseline", "IN-SERVICE"]);
    assert_has(&s.sh("kubectl events --for slurmcluster/lab"), &["Ready", "jobs can run"]);

    // With no resources a worker is one CPU, and asks Kubernetes for nothing.
    assert_eq!(s.login("sinfo -h -o '%P %c %N'"), "all* 1 cpu-[0-1]\ncpu 1 cpu-[0-1]");
    assert_eq!(s.get("pod lab-worker-cpu-0")["status"]["qosClass"], "BestEffort");
    // No other workload can preempt them.
    for pod in ["pod lab-worker-cpu-0", "pod lab-login-0", "pod lab-controller-0"] {
        assert_eq!(s.get(pod)["spec"]["priority"], 1_000_000_000, "{pod}");
    }

    // The sandbox's domain is not cluster.local.
    let address = s.get("pod lab-worker-cpu-1")["status"]["podIP"].clone();
    assert_eq!(s.login("srun -w cpu-0 getent hosts cpu-1 | cut -d' ' -f1"), address);
    s.in_pod("lab-controller-0", "getent hosts lab-login-0");

    s.sh("kubectl scale slurmnodeset/cpu --replicas=3");
    s.settle();
    assert_eq!(sorted(&s.login("srun -N3 hostname")), "cpu-0 cpu-1 cpu-2");
}

#[test]
fn the_demo_on_slurm_26_05() {
    let s = Story::new("demo-new");
    s.start(
        &(cluster("lab", &format!("image: '{SLURM_26_05}'")) + &node_set("cpu", "replicas: 2")),
    );
    assert_eq!(sorted(&s.login("srun -N2 hostname")), "cpu-0 cpu-1");
    assert_has(&s.login("sinfo --version"), &["26.05"]);
    assert_has(&s.sh("kubectl get syc"), &["26.05."]);
}

#[test]
fn resources_partitions_settings_and_pod_templates() {
    let s = Story::new("fields");
    let lab = "settings: {maxarraysize: 77, SlurmctldParameters: idle_on_node_suspend},
               partitions: {batch: {nodeSets: [big], default: true, settings: {MaxTime: \
                   '2-00:00:00'}}, any: {}},
               controlPlane: {nodeSelector: {kubernetes.io/hostname: node-2}}";
    let big = "replicas: 1, features: [fast],
               resources: {requests: {cpu: 0.1}, limits: {cpu: 4, memory: 2Gi}},
               podTemplate: {metadata: {labels: {team: physics}}, spec: {
                 shareProcessNamespace: false,
                 volumes: [{name: scratch, emptyDir: {}}],
                 containers: [{name: slurmd, env: [{name: SITE, value: here}], volumeMounts: \
                     [{name: scratch, mountPath: /scratch}]}]}}";
    s.start(&(cluster("lab", lab) + &node_set("big", big) + &node_set("small", "replicas: 1")));

    assert_eq!(s.login("sinfo -h -p batch -o '%P %l %N %c %m'"), "batch* 2-00:00:00 big-0 4 1946");
    assert_eq!(s.login("sinfo -h -p any -o %N"), "big-0,small-0");
    assert_eq!(s.setting("MaxArraySize"), "77");
    assert_has(&s.setting("SlurmctldParameters"), &["idle_on_node_suspend", "enable_configless"]);
    assert_eq!(s.login("srun -p any -C fast sh -c 'hostname; ls -d /scratch'"), "big-0\n/scratch");
    assert_eq!(s.in_pod("lab-worker-big-0", "echo $SITE"), "here");
    let pod = s.get("pod lab-worker-big-0");
    assert_eq!(
        (&pod["metadata"]["labels"]["team"], &pod["spec"]["shareProcessNamespace"]),
        (&"physics".into(), &false.into())
    );
    assert_eq!(
        s.sh("kubectl get pods -l '!slurmyard.dev/nodeset' -o jsonpath={..nodeName}"),
        "node-2 node-2 node-2"
    );

    // Each job gets its share of the memory, so that they fit side by side.
    for job in [s.hold_job(""), s.hold_job("")] {
        s.release(&job);
    }
}

/// Slurm takes a worker's address from its connection, which source NAT makes the wrong one.
fn a_wrong_address_in_slurm_is_put_right(s: &Story) {
    s.login("scontrol update NodeName=cpu-0 NodeAddr=127.0.0.1");
    let address = s.sh("kubectl get pod lab-worker-cpu-0 -o jsonpath={.status.podIP}");
    s.until_login("sinfo -h -p cpu -o %o", &address);
    assert_eq!(s.login("srun hostname"), "cpu-0");
}

#[test]
#[ignore = "it is slow by nature: run `cargo xtask test --full`"]
fn alone_a_hundred_workers_fit() {
    let s = Story::alone("hundred");
    s.apply(&(cluster("lab", "") + &node_set("cpu", "replicas: 100")));
    s.until_prints("kubectl get syn/cpu -o jsonpath={.status.readyReplicas}", "100");
    assert_eq!(s.login("srun -N100 hostname | sort -u | wc -l"), "100");
    s.sh("kubectl scale syn/cpu --replicas=0");
    s.until_nodes("");
}

fn a_worker_waits_for_the_registration_limit(s: &Story) {
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 0")));
    // What a crowd of workers would have asked, which books the next twenty seconds.
    let crowd = "until [ ${wait:-0} -gt 20000 ]; do
                     exec 3<> /dev/tcp/127.0.0.1/6821
                     printf 'POST /registration-delay HTTP/1.0\r\n\r\n' >&3
                     read -rd '' answer <&3 || true; wait=${answer##*$'\n'}
                 done; date +%s";
    let booked: u64 = s.in_pod("lab-controller-0", crowd).parse().expect("a time");
    s.start(&node_set("cpu", "replicas: 1"));
    let started = "SLURM_TIME_FORMAT=%s scontrol show node cpu-0 | grep -o \
        'SlurmdStartTime=[0-9]*' | cut -d= -f2";
    assert!(s.login(started).parse::<u64>().expect("a time") >= booked + 18);
    assert_eq!(s.login("srun hostname"), "cpu-0");
}

#[test]
fn a_worker_registers_in_its_turn_and_at_its_own_address() {
    let s = Story::new("registration");
    a_worker_waits_for_the_registration_limit(&s);
    a_wrong_address_in_slurm_is_put_right(&s);
}
