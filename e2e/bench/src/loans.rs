//! What waiting in Slurm's queue costs a pod.

use jiff::Timestamp;
use slurmyard_e2e::{SLURM_24_11, Story, cluster, node_set};

use crate::figure::Figure;
use crate::reactions::{NOW, RUNS, seconds};

/// Long enough for the worker's stand-in to have started.
const STAY: &str = "sleep 8";

pub fn run() -> Vec<Figure> {
    let s = Story::alone("bench-loans");
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 1")));
    // The first pod gives the cluster its hooks.
    stay(&s, true);
    let runs = Vec::from_iter((0..RUNS).map(|_| [stay(&s, false), stay(&s, true)]));
    let figure =
        |what, goal, of: fn(&[Times; 2]) -> f64| Figure::new(what, "s", goal, runs.iter().map(of));
    vec![
        figure("A pod is applied, to its command running, by way of Slurm", None, |run| {
            run[1].start
        }),
        figure("The same without Slurm", None, |run| run[0].start),
        figure("The difference", Some(5.0), |run| run[1].start - run[0].start),
        figure("The pod's command ends, to its worker idle in Slurm", Some(5.0), |run| run[1].back),
    ]
}

/// The seconds until a pod's command runs, and those from its end until the worker is idle.
struct Times {
    start: f64,
    back: f64,
}

fn stay(s: &Story, is_queued: bool) -> Times {
    let (label, gate) = match is_queued {
        true => ("slurmyard.dev/queue: lab", "{name: slurmyard.dev/queue}"),
        false => ("", ""),
    };
    s.settle();
    let applied = Timestamp::now();
    s.apply(&format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: timed, labels: {{{label}}}}}, spec: {{
          schedulingGates: [{gate}], restartPolicy: Never, containers: [{{name: main,
          image: '{SLURM_24_11}', command: [sh, -c, '{NOW}; {STAY}; {NOW}']}}]}}}}"
    ));
    s.sh("kubectl wait pod/timed --for condition=Ready --timeout 1m");
    let idle =
        s.login(&format!("until [ $(sinfo -h -p all -o %T) = idle ]; do sleep 0.05; done; {NOW}"));
    s.sh("kubectl wait pod/timed --for jsonpath={.status.phase}=Succeeded --timeout 1m");
    let log = s.sh("kubectl logs timed; kubectl delete pod timed > /dev/null");
    let (began, ended) = log.split_once('\n').expect("two times");
    Times { start: seconds(applied, began), back: seconds(ended.parse().expect("a time"), &idle) }
}
