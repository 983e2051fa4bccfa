//! A two-node job on an elastic set at zero, beside Slurm's stock power saving with the same pods.

use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use slurmyard_e2e::{Story, cluster, node_set};

use crate::figure::Figure;
use crate::reactions::{NOW, RUNS, seconds};

/// Takes our prolog and our polling interval out of the running controller, which leaves Slurm's
/// own timing. The operator still makes the pods, as promptly as any ResumeProgram could.
const STOCK: &str =
    "sed -i '/^PrologSlurmctld=/d; s/,power_save_interval=0//' $SLURM_CONF && scontrol reconfigure";

struct Run {
    to_pods: f64,
    from_ready: f64,
    whole: f64,
}

/// Submits after a random pause of up to `period` milliseconds.
fn run(s: &Story, submit: &str, period: u64) -> Run {
    s.until_nodes("cpu-0 idle~, cpu-1 idle~");
    thread::sleep(Duration::from_millis(fastrand::u64(..period)));
    let times = s.login(&format!("{NOW}; {submit}"));
    let (submitted, started) = times.split_once('\n').expect("two times");
    // A job can be over before the kubelet has said that its pod runs, and serves its log.
    let last = |script: &str| {
        s.until("a time", || s.try_sh(&format!("{{ {script}; }} | sort | tail -n 1")))
    };
    let time = |text: &str| text.parse::<Timestamp>().expect("a time");
    let allocated = last(
        "kubectl logs --timestamps lab-controller-0 | \
         grep -E 'sched: .*NodeList=cpu|_start_job: Started' | cut -d' ' -f1",
    );
    let created = last(
        "grep \"namespaces/$NS/pods?\" $SLURMYARD_SANDBOX_AUDIT_LOG | grep '\"verb\":\"create\"' | \
         grep -o 'stageTimestamp\":\"[^\"]*' | cut -d'\"' -f3",
    );
    let ready = last(
        "for n in 0 1; do kubectl logs --timestamps lab-worker-cpu-$n; done | \
         grep 'slurmd started on' | cut -d' ' -f1",
    );
    let started = started.lines().max().expect("the job's output");
    Run {
        to_pods: seconds(time(&allocated), &created),
        from_ready: seconds(time(&ready), started),
        whole: seconds(time(submitted), started),
    }
}

fn start() -> Story {
    let s = Story::new("bench-elastic");
    s.start(&(cluster("lab", "") + &node_set("cpu", "elastic: {max: 2, idleTimeout: 6s}")));
    s
}

pub fn from_zero() -> Vec<Figure> {
    let srun = format!("srun -N2 {NOW}");
    // The batch job leaves its time in its comment, as its output stays on a worker.
    let sbatch = format!(
        "job=$(sbatch --parsable -N2 --wrap 'scontrol update job=$SLURM_JOB_ID comment=$({NOW})')
         until squeue -h --states=all -j $job -o %k | grep Z; do sleep 0.5; done"
    );
    let runs =
        |s: &Story, submit: &str, period| Vec::from_iter((0..RUNS).map(|_| run(s, submit, period)));
    // Slurm looks for workers to wake every second, and by itself at the jobs that wait for them
    // every 30 s.
    let ours = start();
    let (interactive, batch) = (runs(&ours, &srun, 1000), runs(&ours, &sbatch, 1000));
    drop(ours);
    let stock = |submit: &str| {
        let s = start();
        s.in_pod("lab-controller-0", STOCK);
        runs(&s, submit, 30_000)
    };
    // These two mostly wait, so they run at once.
    let (stock_interactive, stock_batch) = thread::scope(|scope| {
        let batch = scope.spawn(|| stock(&sbatch));
        (stock(&srun), batch.join().expect("the batch jobs"))
    });

    let figure = |what, goal, runs: &[Run], part: fn(&Run) -> f64| {
        Figure::new(what, "s", goal, runs.iter().map(part))
    };
    let to_pods = interactive.iter().chain(&batch).map(|run| run.to_pods);
    vec![
        Figure::new("Elastic: a job is allocated, to its pods created", "s", Some(1.5), to_pods),
        figure(
            "Elastic: both workers ready, to srun's tasks running",
            Some(2.0),
            &interactive,
            |run| run.from_ready,
        ),
        figure("The same with stock power saving", None, &stock_interactive, |run| run.from_ready),
        figure(
            "Elastic: both workers ready, to sbatch's script running",
            Some(2.0),
            &batch,
            |run| run.from_ready,
        ),
        figure("The same with stock power saving", None, &stock_batch, |run| run.from_ready),
        figure("Elastic: srun typed at zero, to its tasks running", None, &interactive, |run| {
            run.whole
        }),
        figure("The same with stock power saving", None, &stock_interactive, |run| run.whole),
        figure("Elastic: sbatch typed at zero, to its script running", None, &batch, |run| {
            run.whole
        }),
        figure("The same with stock power saving", None, &stock_batch, |run| run.whole),
    ]
}
