//! How busy the operator keeps slurmrestd while jobs come and go on 5,000 workers and some of them
//! drain.

use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use slurmyard_e2e::Story;
use slurmyard_protocol::port;

use crate::api::{self, RUNTIME};
use crate::figure::Figure;
use crate::process::Process;
use crate::reactions::{NOW, seconds};
use crate::simulated::{WORKERS_ON_A_NODE, node_name};

pub const WORKERS: usize = 5000;

/// Several times the time between two lists of all nodes and jobs.
const LENGTH: u64 = 300;
const ENDS_A_SECOND: usize = 10;

pub fn run(s: &Story, operator: Process) -> Vec<Figure> {
    // A job on external nodes has no script, cannot be an array, and runs until it is cancelled.
    for _ in 0..(WORKERS + LENGTH as usize * ENDS_A_SECOND).div_ceil(500) + 2 {
        s.login("for job in $(seq 500); do sbatch --quiet --external --exclusive; done");
    }
    s.until_login("sinfo -h -p all -o '%T %D'", &format!("allocated {WORKERS}"));
    s.sh(&format!("kubectl cordon {}", node_name(0)));
    s.until_login("sinfo -h -p all -t draining -o %D", &WORKERS_ON_A_NODE.to_string());

    let rest = s.sh("kubectl get pods -l app.kubernetes.io/component=rest -o \
            jsonpath={.items[0].metadata.name}");
    let slurmrestd = Process::in_pod(s, &rest, "slurmrestd")[0];
    let started =
        || s.login("sdiag | sed -n 's/^Jobs started: *//p'").parse::<f64>().expect("a count");
    let (jobs, cpu) = (started(), operator.cpu_seconds());
    let (busy, jobs, cpu, (releases, floor)) = thread::scope(|scope| {
        let measured = scope.spawn(|| {
            let busy = busy_share(slurmrestd);
            let (jobs, cpu) = (started() - jobs, operator.cpu_seconds() - cpu);
            let runs = (0..WORKERS_ON_A_NODE - 1).map(|it| (release(s, it), release_directly(s)));
            (busy, jobs, cpu, runs.unzip::<_, _, Vec<_>, Vec<_>>())
        });
        let others = format!("cpu-[{WORKERS_ON_A_NODE}-{}]", WORKERS - 1);
        while !measured.is_finished() {
            s.login(&format!(
                "squeue -h -t running -w {others} -o %A | shuf -n {} | xargs -n {ENDS_A_SECOND} sh \
                 -c 'sleep 1 & scancel \"$@\"; wait' -",
                ENDS_A_SECOND * 20
            ));
        }
        measured.join().expect("the samples")
    });
    let per_second = |count: f64| count / LENGTH as f64;
    let (jobs, cpu) = (per_second(jobs), per_second(cpu) * 100.0);
    vec![
        Figure::new(
            "With jobs churning and 10 workers draining: slurmrestd is busy",
            "%",
            Some(10.0),
            [busy],
        ),
        Figure::new("Jobs started meanwhile", "/s", None, [jobs]),
        Figure::new("The operator's share of a core meanwhile", "%", None, [cpu]),
        Figure::new(
            "Under that churn, a draining worker's job ends, to its pod deleted",
            "s",
            Some(1.0),
            releases,
        ),
        Figure::new("Another job ends, to a loop of squeue seeing it", "s", None, floor),
        Figure::new(
            "The operator's peak memory after all that",
            "MiB",
            Some(150.0),
            [operator.peak()],
        ),
    ]
}

/// The share of the time in which the operator has a request open, in percent, by a look every 20
/// ms.
fn busy_share(slurmrestd: Process) -> f64 {
    let (began, local) = (Instant::now(), format!(":{:04X}", port::SLURMRESTD));
    let is_open = |line: &str| {
        let fields = Vec::from_iter(line.split_whitespace());
        fields[1].ends_with(&local) && fields[3] == "01"
    };
    let (mut busy, mut looked) = (Duration::ZERO, began);
    while began.elapsed().as_secs() < LENGTH {
        sleep(Duration::from_millis(20));
        let is_busy =
            ["net/tcp", "net/tcp6"].iter().any(|file| slurmrestd.read(file).lines().any(is_open));
        busy += if is_busy { looked.elapsed() } else { Duration::ZERO };
        looked = Instant::now();
    }
    busy.div_duration_f64(began.elapsed()) * 100.0
}

/// The least that anybody can wait before deleting a worker's pod.
fn release_directly(s: &Story) -> f64 {
    let times = s.login(&format!(
        "job=$(squeue -h -t running -w cpu-[{WORKERS_ON_A_NODE}-{}] -o %A | shuf -n 1)
         {NOW}; scancel --quiet $job || true
         while squeue -h --only-job-state -t running,completing -j $job | grep . > /dev/null; \
             do :; done
         {NOW}",
        WORKERS - 1
    ));
    let (began, ended) = times.split_once('\n').expect("two times");
    seconds(began.parse().expect("a time"), ended)
}

fn release(s: &Story, worker: usize) -> f64 {
    let (kubernetes, pod) = (
        api::connect(),
        format!("/api/v1/namespaces/{}/pods/lab-worker-cpu-{worker}", s.namespace),
    );
    sleep(Duration::from_millis(fastrand::u64(..5000)));
    let job = s.login(&format!("squeue -h -w cpu-{worker} -o %A"));
    let began: Timestamp = s.login(&format!("{NOW}; scancel {job}")).parse().expect("a time");
    let elapsed = || Timestamp::now().duration_since(began).as_secs_f64();
    while RUNTIME
        .block_on(kubernetes.get(&pod))
        .expect("an answer")
        .is_some_and(|it| it["metadata"]["deletionTimestamp"].is_null())
    {
        assert!(elapsed() < 120.0, "cpu-{worker} was not removed");
        sleep(Duration::from_millis(50));
    }
    elapsed()
}
