//! Workers on a Node with systemd, cgroup v2, AppArmor and containerd 2, where the kubelet has one
//! OOM kill end a whole container. `cargo xtask cgroup-v2` adds that Node, and runs these.

use slurmyard_e2e::{SLURM_26_05, Story, assert_has, cluster, node_set, sorted};

use crate::support::batch::{batch, prints, submit};

const THERE: &str =
    "nodeSelector: {kubernetes.io/hostname: node-3}, tolerations: [{key: emulated}]";
const WRITABLE: &str = "runtimeClassName: writable-cgroup";
/// `tail` keeps a line in memory until it ends.
const ENDLESS: &str = "exec tail /dev/zero";
const OWN_CGROUP: &str = "/sys/fs/cgroup$(cut -d: -f3 /proc/self/cgroup)";

/// Starts `lab` with one worker, which has 448 MiB for jobs, and the users ada and bo.
fn start(s: &Story, lab: &str, limits: &str, pod: &str) {
    let class = "{apiVersion: node.k8s.io/v1, kind: RuntimeClass, handler: writable-cgroup, \
        metadata: {name: writable-cgroup}}";
    s.apply(&format!("---\n{class}"));
    s.afterwards("kubectl delete runtimeclass writable-cgroup");
    let cpu = format!(
        "replicas: 1, resources: {{requests: {{cpu: 0.1}}, limits: {{memory: 512Mi, {limits}}}}}, \
         podTemplate: {{spec: {{{THERE}, {pod}}}}}"
    );
    let users = if lab.contains("Restricted") { &["ada"][..] } else { &["ada", "bo"] };
    s.start_with_users(&(cluster("lab", lab) + &node_set("cpu", &cpu)), users);
}

fn until_confinement(s: &Story, expected: &str) {
    s.until_prints("kubectl get slurmnodeset/cpu -o jsonpath={.status.confinement}", expected);
}

/// A job of another user's, which holds most of the memory that it asked for.
struct Neighbour<'a> {
    story: &'a Story,
    job: String,
    worker: String,
}

impl<'a> Neighbour<'a> {
    fn new(story: &'a Story, user: &str) -> Self {
        let script = "(head -c 12M /dev/zero; echo up >&2; sleep 3000) | tail";
        let job = submit(story, user, "--mem=20M", script);
        story.until_ssh(user, &format!("cat slurm-{job}.out"), "up");
        Self { story, job, worker: story.uid("pod/lab-worker-cpu-0") }
    }

    /// Runs a job of ada's that must be killed, and returns what it printed.
    #[track_caller]
    fn outlives(&self, options: &str, script: &str) -> String {
        let (s, (state, output)) = (self.story, batch(self.story, "ada", options, script));
        assert_eq!(state, "OUT_OF_MEMORY", "{output}");
        assert_eq!(s.job(&self.job), "RUNNING 0");
        assert_eq!(s.uid("pod/lab-worker-cpu-0"), self.worker);
        output
    }

    fn outlives_after_restarts(&self) {
        let s = self.story;
        s.login("scontrol reconfigure");
        self.outlives("--mem=100M", ENDLESS);
        s.in_pod("lab-worker-cpu-0", "pkill -KILL -x slurmd");
        s.until_condition("slurmnodeset/cpu", "Degraded", &["started again"]);
        self.outlives("--mem=100M", ENDLESS);
    }
}

#[test]
#[ignore = "it needs the emulated Node: run `cargo xtask cgroup-v2`"]
fn the_first_job() {
    let s = Story::new("emulated-first");
    s.enforce("baseline");
    let cpu = format!("replicas: 2, podTemplate: {{spec: {{{THERE}}}}}");
    s.start_with_users(&(cluster("lab", "") + &node_set("cpu", &cpu)), &["ada"]);
    assert_eq!(sorted(&s.ssh("ada", "srun -N2 hostname")), "cpu-0 cpu-1");
    prints(&s, "--export=NONE", "stat -fc %T /sys/fs/cgroup; echo $HOME", "cgroup2fs\n/home/ada");
}

#[test]
#[ignore = "it needs the emulated Node: run `cargo xtask cgroup-v2`"]
fn with_no_writable_cgroup_the_agent_acts_before_the_kernel() {
    let s = Story::new("emulated-polling");
    s.enforce("baseline");
    start(&s, "", "cpu: 2", "");
    until_confinement(&s, "Polling");
    let neighbour = Neighbour::new(&s, "bo");
    let modest = "(head -c 200M /dev/zero; sleep 600) | tail > /dev/null";
    assert_has(&neighbour.outlives("--mem=100M", modest), &["exceeded memory limit"]);
    neighbour.outlives("--mem=428M", ENDLESS);

    // Without this, the lines above might pass because nothing was at stake.
    assert!(s.try_in("lab-worker-cpu-0", ENDLESS).is_err());
    s.until_job(&neighbour.job, "RUNNING 1");
}

#[test]
#[ignore = "it needs the emulated Node: run `cargo xtask cgroup-v2`"]
fn with_a_writable_cgroup_baseline_confines_each_job() {
    let s = Story::new("emulated-cgroups");
    s.enforce("baseline");
    start(&s, "accounting: {}", "cpu: 2", WRITABLE);
    until_confinement(&s, "Cgroups");
    assert_has(&s.sh("slurmyard status"), &["CONFINEMENT", "Cgroups"]);
    let neighbour = Neighbour::new(&s, "bo");

    // The neighbour has the first CPU, and a job can neither take that nor leave its cgroup.
    let escape = format!(
        "taskset -c 0-1 grep Cpus_allowed_list /proc/self/status | cut -f2
         for file in /sys/fs/cgroup/{{,*/}}cgroup.procs {OWN_CGROUP}/memory.max; do
             test ! -w $file || echo $file; done
         srun cat {OWN_CGROUP}/memory.max"
    );
    prints(&s, "--mem=100M", &escape, "1\n104857600");
    // What is cached of a file is given back.
    prints(&s, "--mem=50M", "head -c 150M /dev/zero > /tmp/big && wc -c < /tmp/big", "157286400");

    let output = neighbour.outlives("-J greedy --mem=100M", ENDLESS);
    assert_has(&output, &["exceeded memory limit (100 MiB)"]);
    s.until_ssh("ada", "sacct -nXP --name greedy -o State,ExitCode", "OUT_OF_MEMORY|0:125");
    neighbour.outlives("--mem=428M", ENDLESS);
    neighbour.outlives("--mem=100M", "env -i setsid --fork tail /dev/zero; sleep 600");
    neighbour.outlives("--mem=100M", "head -c 300M /dev/zero > /dev/shm/big");
    // Whether any fork outlives the kernel's kill is a matter of chance.
    for _ in 0..4 {
        neighbour.outlives("--mem=50M", "bomb() { bomb & bomb & wait; }; bomb");
    }
    let all: u64 = s.in_pod("lab-worker-cpu-0", "cat /sys/fs/cgroup/pids.max").parse().unwrap();
    prints(&s, "--mem=50M", &format!("cat {OWN_CGROUP}/pids.max"), &(all * 3 / 4).to_string());

    // An allocation goes on after a step of it has been killed.
    let steps = "salloc -Q --mem=100M sh -c 'srun tail /dev/zero 2>&1; srun echo next'";
    assert_has(&s.ssh("ada", steps), &["Out Of Memory", "next"]);
    neighbour.outlives_after_restarts();
    s.until("the other jobs' cgroups to go", || {
        let left = s.try_in("lab-worker-cpu-0", "cd /sys/fs/cgroup; echo job_*")?;
        if left == format!("job_{}", neighbour.job) { Ok(()) } else { Err(left) }
    });
}

#[test]
#[ignore = "it needs the emulated Node: run `cargo xtask cgroup-v2`"]
fn with_a_writable_cgroup_restricted_on_26_05_does_too() {
    let s = Story::new("emulated-restricted");
    s.enforce("restricted");
    start(&s, &format!("security: Restricted, image: '{SLURM_26_05}'"), "cpu: 4", WRITABLE);
    until_confinement(&s, "Cgroups");
    let neighbour = Neighbour::new(&s, "ada");
    assert_has(&neighbour.outlives("--mem=100M", ENDLESS), &["exceeded memory limit (100 MiB)"]);
    // The Node's CPUs are not this worker's own, so a job gets a share of their time.
    let greedy = format!(
        "cat {OWN_CGROUP}/cpu.max; for _ in 1 2; do yes > /dev/null & done
         while grep -qx 'nr_throttled 0' {OWN_CGROUP}/cpu.stat; do sleep 0.5; done"
    );
    prints(&s, "-c1 --mem=50M", &greedy, "100000 100000");
}

#[test]
#[ignore = "it needs the emulated Node: run `cargo xtask cgroup-v2`"]
fn privileged_has_slurm_confine_jobs_and_their_gpus() {
    let s = Story::new("emulated-privileged");
    s.sh(r#"kubectl patch node/node-3 --subresource status --patch \
        '{"status": {"capacity": {"nvidia.com/gpu": "2"}}}'"#);
    start(&s, "security: Privileged", "cpu: 2, nvidia.com/gpu: 2", "");
    until_confinement(&s, "Cgroups");
    let neighbour = Neighbour::new(&s, "bo");
    let (_, cgroup) = batch(&s, "ada", "--mem=50M", "cat /proc/self/cgroup");
    assert_has(&cgroup, &[&neighbour.worker.replace('-', "_"), "/cri-containerd-", "/job_"]);
    prints(&s, "--mem=100M", "head -c 40M /dev/zero | tail > /dev/null", "");
    neighbour.outlives("--mem=100M", ENDLESS);
    neighbour.outlives("--mem=428M", ENDLESS);
    // With no driver, a device that may be opened says that it is not there.
    let (_, output) = batch(&s, "ada", "--mem=20M --gpus=1", "cat /dev/nvidia0 /dev/nvidia1");
    assert_has(&output, &["nvidia0: No such device", "nvidia1: Operation not permitted"]);
    neighbour.outlives_after_restarts();
}
