//! Tools that researchers really use, run over SSH on a default cluster while its workers and login
//! pods are replaced.

use std::thread;

use slurmyard_e2e::{Story, cluster, node_set, sandbox_variable};

/// Each task adds a line to `ran/TOOL`, and each tool prints one result.
const FILES: [(&str, &str); 5] = [
    ("sweep.py", include_str!("researchers/sweep.py")),
    ("with_dask.py", include_str!("researchers/with_dask.py")),
    ("pool.py", include_str!("researchers/pool.py")),
    ("Snakefile", include_str!("researchers/Snakefile")),
    ("sum.cpp", include_str!("researchers/sum.cpp")),
];
/// The command, its result, and how many tasks it has.
const TOOLS: [(&str, &str, &str, usize); 5] = [
    ("submitit", "python sweep.py", "[0, 1, 4, 9] 45", 4 + 10),
    ("dask", "python with_dask.py", "285", 10),
    ("pool", "srun -Q -c2 --mem=400M python pool.py", "600", 4),
    (
        "snakemake",
        "snakemake --quiet all --executor slurm --jobs 3 --slurm-init-seconds-before-status-checks \
         2 --seconds-between-status-checks 2 > snakemake.log 2>&1; cat total",
        "14",
        3,
    ),
    (
        "mpi",
        "mpicxx sum.cpp -o sum; sbatch -Q --wait -N2 -n2 -o sum.out --wrap 'srun ./sum'; \
         cat sum.out",
        "2 ranks: 3",
        2,
    ),
];

fn manifest(tools: &str, version: u32) -> String {
    let pod = format!("podTemplate: {{metadata: {{labels: {{v: v{version}}}}}}}");
    let volume =
        format!("{{path: '{tools}', readOnly: true, source: {{hostPath: {{path: '{tools}'}}}}}}");
    let resources = "resources: {requests: {cpu: 0.05}, limits: {cpu: 2, memory: 2Gi}}";
    cluster("lab", &format!("accounting: {{}}, volumes: [{volume}], login: {{{pod}}}"))
        + &node_set("cpu", &format!("replicas: 3, {resources}, {pod}"))
}

#[test]
fn every_result_is_right_and_each_task_runs_once() {
    let s = Story::new("researchers");
    let tools = sandbox_variable("SLURMYARD_SANDBOX_PYTHON");
    s.start_with_users(&manifest(&tools, 0), &["ada"]);
    for (name, text) in FILES {
        s.ssh("ada", &format!("mkdir -p ran; cat > {name} <<'END'\n{text}END"));
    }
    thread::scope(|scope| {
        for (tool, command, ..) in TOOLS {
            // As under `tmux`: the driver goes on after its session.
            let script = format!(
                "export PATH={tools}/bin:$PATH; ({command}) > {tool}.result 2> {tool}.log; \
                 touch {tool}.done"
            );
            let s = &s;
            scope.spawn(move || {
                s.ssh("ada", &format!("nohup bash &> /dev/null <<'END' &\n{script}\nEND"))
            });
        }
    });
    s.until("a job to run", || s.try_login("squeue -h -t R | grep ."));
    s.apply(&manifest(&tools, 1));
    // Snakemake's last rule waits for this, so its driver is on a login pod that has been replaced.
    s.until_ssh("ada", "hostname", "lab-login-1");
    s.until_prints(
        "kubectl get pod lab-login-0 -o jsonpath={.status.containerStatuses[0].ready}",
        "false",
    );
    s.until_ssh("ada", "touch rolled", "");

    for (tool, _, result, tasks) in TOOLS {
        s.until(&format!("{tool} to end"), || {
            s.try_ssh("ada", &format!("ls {tool}.done || {{ cat {tool}.log; false; }}"))
        });
        let log = s.until("its log", || s.try_ssh("ada", &format!("cat {tool}.log")));
        let found = s.until("its result", || {
            s.try_ssh(
                "ada",
                &format!("cat {tool}.result; wc -l < ran/{tool}; sort -u ran/{tool} | wc -l"),
            )
        });
        assert_eq!(found, format!("{result}\n{tasks}\n{tasks}"), "{tool}: {log}");
    }
    s.settle();
    s.until_prints(
        "kubectl get pods -l v -o jsonpath={.items[*].metadata.labels.v}",
        "v1 v1 v1 v1",
    );
    assert_eq!(s.login("sacct -anXPD -o State | grep -c REQUEUED"), "1", "submitit's own");
}
