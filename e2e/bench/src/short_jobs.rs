//! What the agent and its hooks cost a stream of short jobs.

use std::time::Instant;

use slurmyard_e2e::{Story, cluster, node_set, resource};

use crate::figure::{Figure, compare};

const JOBS: usize = 2000;
const WORKERS: usize = 20;

/// Freezes the agent, and starts slurmd again as it was but without our library.
const PLAIN_SLURMD: &str = "old=$(pgrep -x slurmd); mapfile -d '' command < /proc/$old/cmdline
    keys=$(tr '\\0' '\\n' < /proc/$old/environ | grep ^SLURM_SACK)
    pkill -STOP -f 'slurmyard-agent supervis[e]'; kill -KILL $old; sleep 0.5
    env -u SLURM_CONF $keys setsid -f \"${command[@]}\" &> /dev/null < /dev/null";

pub fn run() -> Vec<Figure> {
    let s = Story::at_scale("bench-short-jobs");
    let lab = |more: &str| cluster("lab", &format!("settings: {{MaxArraySize: 3000}}, {more}"));
    s.start(&(lab("") + &node_set("cpu", &format!("replicas: {WORKERS}"))));
    let by_default = drain_queue(&s);

    let check = "cluster: lab, script: {text: \"#!/bin/sh\\n\"}, \
        when: {beforeJob: true, afterJob: true}";
    s.start(
        &(resource("SlurmHealthCheck", "nothing", check) + &node_set("spare", "elastic: {max: 1}")),
    );
    let hooks = "scontrol show config | sed -En '/^(Prolog|Epilog).*slurmyard/p' | wc -l";
    s.until_login(hooks, "3");
    let with_all = drain_queue(&s);

    s.sh("kubectl delete slurmhealthcheck/nothing slurmnodeset/spare");
    s.until_login(hooks, "0");
    s.settle();
    s.apply(&lab("paused: true"));
    (0..WORKERS).for_each(|it| _ = s.in_pod(&format!("lab-worker-cpu-{it}"), PLAIN_SLURMD));
    s.until_login(&format!("srun -p cpu -N{WORKERS} true && echo answered"), "answered");
    let with_none = drain_queue(&s);
    s.sh("kubectl delete slurmcluster lab; kubectl delete pods -l slurmyard.dev/worker --force");

    let names = ["2,000 jobs of a second on 20 workers, with every hook", "The same with none"];
    let mut figures = compare(names, "s", 1.05, &[(with_all, with_none)]);
    figures.extend([
        Figure::new("The same on a default cluster", "s", None, [by_default]),
        Figure::new("That over the time with none", "x", Some(1.05), [by_default / with_none]),
    ]);
    figures
}

/// In seconds.
fn drain_queue(s: &Story) -> f64 {
    let began = Instant::now();
    s.login(&format!(
        "job=$(sbatch --parsable -p cpu -a 1-{JOBS} -o /dev/null --wrap 'sleep 1')
         while [ -n \"$(squeue -h -o %i)\" ]; do sleep 1; done
         [ -z \"$(squeue -h -t all -j $job -o %T | grep -v COMPLETED)\" ]"
    ));
    began.elapsed().as_secs_f64()
}
