//! Real jobs under a seeded storm. `SLURMYARD_CHAOS_SEED` picks another storm.

use std::collections::BTreeMap;

use slurmyard_e2e::{OPERATOR, Story, cluster, node_set, queued_job, shared_claim};

const CALM_JOBS: usize = 320;
const KILLED_JOBS: usize = 40;
const PODS: u32 = 12;

/// What the script has asked for.
struct Wishes {
    replicas: u32,
    version: u32,
    array_size: u32,
    has_extra: bool,
    /// Whether the set `burst` is elastic. Its `max` is otherwise its count.
    is_elastic: bool,
    max: u32,
}

impl Wishes {
    fn manifest(&self) -> String {
        let Self { replicas, version, array_size, max, .. } = self;
        let memory = 512 + version;
        let pod = format!(
            "resources: {{requests: {{cpu: 0.01}}, limits: {{cpu: 2, memory: {memory}Mi}}}}, \
             podTemplate: {{metadata: {{labels: {{v: v{version}}}}}, spec: {{
               volumes: [{{name: journal, persistentVolumeClaim: {{claimName: journal}}}}],
               containers: [{{name: slurmd, volumeMounts: [{{name: journal, mountPath: \
                   /journal}}]}}]}}}}"
        );
        let settings = format!(
            "settings: {{MaxArraySize: {array_size}, MinJobAge: 3600, SchedulerParameters: \
             'batch_sched_delay=0,bf_interval=2'}}, \
             partitions: {{all: {{default: true}}, first: {{settings: {{PriorityTier: 2}}}}}}"
        );
        let extra = if self.has_extra {
            node_set("extra", &format!("replicas: 2, {pod}"))
        } else {
            String::new()
        };
        let burst = if self.is_elastic {
            format!("elastic: {{max: {max}, idleTimeout: 1s}}")
        } else {
            format!("replicas: {max}")
        };
        cluster("lab", &settings)
            + &node_set("burst", &format!("{burst}, {pod}"))
            + &node_set(
                "cpu",
                &format!("replicas: {replicas}, update: {{maxUnavailable: 50%}}, {pod}"),
            )
            + &extra
    }
}

/// Each job writes down its own start and end, so that the count does not rest on Slurm's word
/// alone. A quarter are an array's tasks, and two are heterogeneous, with a second part that runs
/// no script.
fn submit(s: &Story, name: &str, count: usize) {
    let script = format!(
        "echo $SLURM_JOB_ID >> /journal/{name}.start; sleep $((1 + SLURM_JOB_ID % 4)); \
         echo $SLURM_JOB_ID >> /journal/{name}.end"
    );
    let (tasks, sbatch) = (count / 4, format!("sbatch -J {name}"));
    s.login(&format!(
        "{sbatch} -a 1-{tasks} --wrap '{script}'
         for i in 1 2; do {sbatch} -n1 : -J second -n1 --wrap '{script}'; done
         for i in $(seq {}); do {sbatch} --wrap '{script}'; done",
        count - tasks - 2
    ));
}

/// Two pods, as a group or each by itself, whose jobs go ahead of those that wait.
fn queue_pods(s: &Story, number: u32) {
    let metadata = format!(
        "annotations: {{slurmyard.dev/group-size: '{}', slurmyard.dev/partition: first}}",
        1 + number % 2
    );
    s.apply(&queued_job(&format!("pods-{number}"), 2, &metadata, "", "sleep 5"));
}

/// No job has run on a worker while a pod had its place. Both are counted in whole seconds.
fn check_loans(s: &Story) {
    let pods = s.get("pods");
    let pods = pods["items"].as_array().into_iter().flatten();
    let pods = Vec::from_iter(pods.filter(|pod| pod["metadata"]["labels"]["job-name"].is_string()));
    assert_eq!(pods.len(), PODS as usize);
    let jobs = s.login("TZ=UTC squeue -h -t all -n calm -o '%N %SZ %eZ'");
    for pod in pods {
        let (worker, run) = (
            &pod["metadata"]["annotations"]["slurmyard.dev/worker"],
            &pod["status"]["containerStatuses"][0]["state"]["terminated"],
        );
        assert_eq!(run["exitCode"], 0, "{pod}");
        let (began, ended) = (run["startedAt"].as_str(), run["finishedAt"].as_str());
        for job in jobs.lines() {
            let [on, start, end] = Vec::from_iter(job.split(' '))[..] else { panic!("{job}") };
            let overlaps = *worker == on && Some(start) < ended && Some(end) > began;
            assert!(!overlaps, "{job} ran beside {}", pod["metadata"]["name"]);
        }
    }
}

fn unfinished(s: &Story) -> usize {
    s.until("squeue to answer", || s.try_login("squeue -hr -n calm,second -o %i")).lines().count()
}

fn tally(lines: &str) -> BTreeMap<&str, usize> {
    lines.lines().fold(BTreeMap::new(), |mut counts, line| {
        *counts.entry(line.trim()).or_default() += 1;
        counts
    })
}

fn journal(s: &Story, file: &str) -> String {
    s.until("a worker to read the journal on", || s.try_login(&format!("srun cat /journal/{file}")))
}

#[test]
#[ignore = "it is slow by nature: run `cargo xtask e2e chaos` or `test --full`"]
fn alone_no_job_is_lost() {
    let s = Story::alone("chaos");
    let seed = std::env::var("SLURMYARD_CHAOS_SEED")
        .map_or(1, |seed| seed.parse().expect("a number as the seed"));
    let mut random = fastrand::Rng::with_seed(seed);
    s.afterwards("kubectl uncordon node-1 node-2");
    // The kubelet waits longer after each kill of a pod's container, also an earlier storm's.
    s.sh(&format!("kubectl delete pods {OPERATOR}"));
    s.apply(&shared_claim("journal"));
    let mut wishes = Wishes {
        replicas: 4,
        version: 0,
        array_size: 100,
        has_extra: true,
        is_elastic: true,
        max: 2,
    };
    s.start(&wishes.manifest());

    let reservation = "scontrol -o show reservation | grep -o 'Nodes=[^ ]*'";
    s.login(
        "scontrol create reservation=later start=now+400days duration=60 \
        nodes=cpu-3,burst-1,extra-0 users=root",
    );
    let reserved = s.login(reservation);
    submit(&s, "calm", CALM_JOBS);
    let (mut rounds, mut loans) = (0, 0);
    // Every disturbance comes once in each round, in an order and with values that the seed
    // decides.
    while unfinished(&s) > 0 && rounds < 3 {
        rounds += 1;
        let mut disturbances = [
            "scale",
            "max",
            "kind",
            "roll",
            "settings",
            "cordon",
            "node set",
            "operator",
            "slurmrestd",
            "controller",
        ];
        random.shuffle(&mut disturbances);
        for disturbance in disturbances {
            let before = unfinished(&s);
            println!("round {rounds}, {before} jobs to go: {disturbance}");
            assert!(before > 0 || rounds > 1, "the jobs ran out before every disturbance had come");
            match disturbance {
                "scale" => {
                    wishes.replicas =
                        if wishes.replicas > 3 { random.u32(2..=3) } else { random.u32(4..=6) }
                }
                "max" => wishes.max = if wishes.max == 2 { 1 + 2 * random.u32(..2) } else { 2 },
                "kind" => wishes.is_elastic ^= true,
                "roll" => wishes.version += 1,
                "settings" => wishes.array_size += 1,
                "cordon" => {
                    _ = s.sh(&format!(
                        "kubectl uncordon node-1 node-2; kubectl cordon node-{}",
                        random.u32(1..=2)
                    ))
                }
                "node set" if wishes.has_extra => {
                    (wishes.has_extra, _) = (false, s.sh("kubectl delete syn/extra"))
                }
                "node set" => wishes.has_extra = true,
                "operator" => {
                    s.sh(&format!(
                        "kubectl wait pods {OPERATOR} --for condition=Ready --timeout 2m"
                    ));
                    s.signal_container(
                        &format!("-n slurmyard-system {}", s.leader()),
                        "slurmyard-operator",
                        "KILL",
                    );
                }
                "slurmrestd" => {
                    _ = s.sh("kubectl delete pods -l app.kubernetes.io/component=rest --force")
                }
                _ => _ = s.sh("kubectl delete pod lab-controller-0"),
            }
            s.apply(&wishes.manifest());
            if loans < PODS / 2 {
                loans += 1;
                queue_pods(&s, loans);
            }
            let goal = before.saturating_sub(random.usize(4..12));
            s.until("jobs to make progress", || {
                Some(unfinished(&s)).filter(|left| *left <= goal).ok_or_else(String::new)
            });
        }
    }
    s.sh("kubectl uncordon node-1 node-2");
    // The storm may have left few workers for the jobs that remain.
    (wishes.is_elastic, wishes.replicas) = (true, wishes.replicas.max(4));
    s.apply(&wishes.manifest());
    s.until_login("squeue -h | wc -l", "0");
    s.settle();
    s.until_prints("kubectl get pods -l slurmyard.dev/nodeset=burst -o name", "");
    check_loans(&s);
    assert_ne!(s.login("squeue -h --states=all -n calm -o %N | grep -c burst"), "0");
    assert_eq!(s.login(reservation), reserved);
    let outcomes = s.login("squeue -h --states=all -n calm -O State,RestartCnt | tr -s ' '");
    let others =
        s.login("squeue -h -t all -n calm -O JobID,State,RestartCnt | sed '/COMPLETED *0/d'");
    assert_eq!(tally(&outcomes), [("COMPLETED 0", CALM_JOBS)].into(), "\n{others}");
    for file in ["calm.start", "calm.end"] {
        let lines = journal(&s, file);
        assert_eq!((lines.lines().count(), tally(&lines).len()), (CALM_JOBS, CALM_JOBS), "{file}");
    }

    submit(&s, "killed", KILLED_JOBS);
    for kill in 0..4 {
        let busy = s
            .until("a job to run", || s.try_login("squeue -h -t RUNNING -o %B | sort -u | grep ."));
        let pod =
            format!("lab-worker-{}", random.choice(busy.lines().collect::<Vec<_>>()).unwrap());
        // The worker may be one that was killed a moment ago.
        let outcome = if kill % 2 == 0 {
            s.try_signal_container(&pod, "slurmyard-agent", "KILL")
        } else {
            s.try_sh(&format!("kubectl delete pod {pod} --force"))
        };
        println!("killing {pod}: {outcome:?}");
    }
    s.until_login("squeue -h | wc -l", "0");
    s.settle();
    assert_eq!(
        tally(&s.login("squeue -h --states=all -n killed -o %T")),
        [("COMPLETED", KILLED_JOBS)].into()
    );
    assert_eq!(tally(&journal(&s, "killed.end")).len(), KILLED_JOBS);
    assert!(journal(&s, "killed.start").lines().count() > KILLED_JOBS, "no job was hit");
}
