//! How soon the operator reacts. Pods share the machine's clock, so each end is timed where it
//! happens.

use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use slurmyard_e2e::{HELD_JOB, Story, cluster, node_set, resource};

use crate::figure::Figure;
use crate::process::Process;

pub const RUNS: u32 = 5;
pub const NOW: &str = "date -u +%FT%T.%NZ";

pub fn seconds(from: Timestamp, to: &str) -> f64 {
    to.parse::<Timestamp>().expect("a time").duration_since(from).as_secs_f64()
}

/// Does something while the login pod polls for its effect, and returns the seconds between the
/// two.
fn until_seen(s: &Story, effect: &str, cause: impl FnOnce()) -> f64 {
    thread::scope(|scope| {
        let seen = scope.spawn(|| {
            s.login(&format!("touch /tmp/polling; until {effect}; do sleep 0.05; done; {NOW}"))
        });
        s.until("the poll to begin", || s.try_login("rm /tmp/polling"));
        let began = Timestamp::now();
        cause();
        seconds(began, &seen.join().expect("the poll"))
    })
}

pub fn drain() -> Vec<Figure> {
    let s = Story::alone("bench-drain");
    let (deleted, gone): (Vec<_>, Vec<_>) = (0..RUNS)
        .map(|_| {
            s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 1")));
            let job = s.hold_job("");
            s.apply(&node_set("cpu", "replicas: 0"));
            s.until_nodes("cpu-0 draining");
            let ends = s
                .login(&format!("{NOW}; scancel --batch --signal=USR1 {job}"))
                .parse()
                .expect("a time");
            let gone = s.sh(&format!(
                "kubectl wait pod/lab-worker-cpu-0 --for delete --timeout 60s > /dev/null; {NOW}"
            ));
            let deleted =
                s.sh("grep \"$NS/pods/lab-worker-cpu-0\" $SLURMYARD_SANDBOX_AUDIT_LOG | \
                grep '\"verb\":\"delete\"' |
                                tail -n 1 | grep -o 'stageTimestamp\":\"[^\"]*' | cut -d'\"' -f3");
            (seconds(ends, &deleted), seconds(ends, &gone))
        })
        .unzip();
    vec![
        Figure::new(
            "A draining worker's last job ends, to its pod deleted",
            "s",
            Some(2.0),
            deleted,
        ),
        Figure::new("The same, to the pod gone from the API", "s", None, gone),
    ]
}

pub fn config() -> Vec<Figure> {
    let s = Story::alone("bench-config");
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 2")));
    let samples = (1..=RUNS).map(|size| {
        s.settle();
        let edit = || s.apply(&cluster("lab", &format!("settings: {{MaxArraySize: {size}}}")));
        until_seen(
            &s,
            &format!("scontrol show config | grep '^MaxArraySize *= {size}$' > /dev/null"),
            edit,
        )
    });
    vec![Figure::new("A settings edit, to `scontrol show config`", "s", Some(3.0), samples)]
}

pub fn requeue() -> Vec<Figure> {
    let s = Story::alone("bench-requeue");
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 2")));
    let runs = (0..RUNS).map(|_| {
        s.until_nodes("cpu-0 idle, cpu-1 idle");
        let job = s.hold_job("--exclusive");
        thread::sleep(Duration::from_millis(fastrand::u64(..3000)));
        let submit = || _ = s.login(&format!("sbatch -J new --wrap '{HELD_JOB}'"));
        let floor = until_seen(&s, "[ \"$(squeue -h -n new -o %k)\" = up-0 ]", submit);
        s.login("scancel -n new");
        s.until_login("sinfo -h -p all -t idle -o %D", "1");
        let pod = format!("lab-worker-{}", s.worker_of(&job));
        // Slurm's scheduler and the kubelet each have a cycle.
        thread::sleep(Duration::from_millis(fastrand::u64(..3000)));
        let init = Process::in_pod(&s, &pod, "slurmyard-agent\0run")[0];
        let taken = until_seen(&s, &restarted(&job), || init.kill());
        s.login(&format!("scancel {job}"));
        (taken, floor)
    });
    let (ours, floor): (Vec<_>, Vec<_>) = runs.unzip();
    vec![
        Figure::new("A worker is killed, to its job's script running again", "s", Some(3.0), ours),
        Figure::new("A new job is submitted, to its script running", "s", None, floor),
    ]
}

pub fn lost_node() -> Vec<Figure> {
    let s = Story::alone("bench-lost");
    s.start_with_a_worker_apart();
    let samples = (0..RUNS).map(|_| {
        let job = s.hold_job("");
        // A kubelet's heartbeats are 10 s apart, and the loss may come anywhere between two.
        thread::sleep(Duration::from_millis(fastrand::u64(..10_000)));
        let taken = until_seen(&s, &restarted(&job), || s.cut_off_node_2());
        s.reconnect_node_2();
        s.login(&format!("scancel {job}"));
        s.start(&node_set("cpu", "replicas: 0"));
        s.add_a_worker_apart();
        taken
    });
    vec![Figure::new(
        "A Node is cut off, to its job's script running elsewhere",
        "s",
        Some(20.0),
        samples,
    )]
}

pub fn user() -> Vec<Figure> {
    let s = Story::alone("bench-user");
    let account = resource("SlurmAccount", "physics", "cluster: lab");
    s.start(&(cluster("lab", "accounting: {}") + &node_set("cpu", "replicas: 1") + &account));
    s.trust_login();
    let time = |script: String, manifest: &str| {
        let began = Timestamp::now();
        seconds(began, &s.try_with(&format!("{script}; {NOW}"), manifest).expect("the change"))
    };
    let (added, removed): (Vec<_>, Vec<_>) = (0..RUNS)
        .map(|run| {
            let (name, ssh) = (format!("user{run}"), format!("ssh -qn -F $DIR/ssh user{run}@lab"));
            let manifest = s.user(&name, 2001 + run, "accounts: [physics]");
            s.settle();
            let added = time(
                format!(
                    "kubectl apply -f - >&2; until {ssh} srun --chdir / true; do sleep 0.1; done"
                ),
                &manifest,
            );
            s.settle();
            (
                added,
                time(
                    format!(
                        "kubectl delete slurmuser {name} >&2; while {ssh} true; do sleep 0.1; done"
                    ),
                    "",
                ),
            )
        })
        .unzip();
    vec![
        Figure::new("A user is applied, to their first job ending, by ssh", "s", Some(5.0), added),
        Figure::new("A user is deleted, to ssh refusing them", "s", Some(5.0), removed),
    ]
}

fn restarted(job: &str) -> String {
    format!("[ \"$(squeue -h -j {job} -o '%T %k')\" = 'RUNNING up-1' ]")
}
