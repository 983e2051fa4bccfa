//! The operator's cost as one cluster grows to 5,000 workers, and to 20,000. slurmctld and
//! slurmrestd are real, and the workers simulated.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use slurmyard_api::names;
use slurmyard_client::cache::{Cache, ClusterId, Feed};
use slurmyard_client::kubernetes::collection;
use slurmyard_client::observe::Observer;
use slurmyard_client::pods::Route;
use slurmyard_e2e::{SLURM_26_05, Story, cluster, node_set};
use slurmyard_plan::input::{Installation, Pod, Reading, Slurm};
use slurmyard_plan::{Observed, plan};
use slurmyard_protocol::{REASON_STARTING, instance_id};

use crate::api::{self, RUNTIME};
use crate::churn::{self, WORKERS};
use crate::figure::{Figure, compare};
use crate::plot;
use crate::process::{Process, restart_operator};
use crate::simulated::{POD, Simulation, WORKERS_ON_A_NODE};

const SIZES: [usize; 6] = [100, 500, 1000, 2000, 3500, WORKERS];

/// Workers added at once, which is as many as fit on a command line and register within a minute.
const STEP: usize = 500;
/// Longer than the time between two lists of 5,000 nodes.
const WINDOW: Duration = Duration::from_secs(45);

pub fn run() -> Vec<Figure> {
    let s = Story::at_scale("bench-growth");
    let (operator, simulation) =
        (restart_operator(&s), Simulation::start(&s, WORKERS / WORKERS_ON_A_NODE));
    start(&s);

    let (mut size, mut observations, mut memory) = (0, BTreeMap::new(), BTreeMap::new());
    for wanted in SIZES {
        while size < wanted {
            let next = wanted.min(size + STEP);
            add_workers(&s, &simulation, size..next);
            size = next;
        }
        let label = "slurmyard.dev/state=idle";
        s.until_prints(
            "kubectl get syn/cpu -o jsonpath={.status.readyReplicas}",
            &size.to_string(),
        );
        s.until_prints(
            &format!("kubectl get pods -l {label} --no-headers | wc -l"),
            &size.to_string(),
        );
        s.settle();
        memory.insert(size, (operator.resident(), operator.peak()));
        observations.insert(size, observe(&s));
    }
    let mut figures = at_rest(&s, operator, WORKERS);

    let passes = [(); 5]
        .map(|()| BTreeMap::from_iter(observations.iter().map(|(size, it)| (*size, pass(it)))));
    let runs = passes.each_ref().map(|run| (run[&WORKERS], run[&500]));
    figures.extend(compare(
        ["A full planning pass at 5,000 workers", "The same at 500"],
        "ms",
        12.0,
        &runs,
    ));
    figures.push(Figure::new(
        "The first, against its own goal",
        "ms",
        Some(50.0),
        runs.map(|run| run.0),
    ));
    for (size, goal) in [(100, 25.0), (WORKERS, 150.0)] {
        let what = format!("The operator's peak memory on the way to {size} workers");
        figures.push(Figure::new(what, "MiB", Some(goal), [memory[&size].1]));
    }
    figures.extend(churn::run(&s, operator));

    let median = |size| Figure::new("", "", None, passes.iter().map(|run| run[&size])).median();
    let svg = plot::draw([
        ("One planning pass (ms)", SIZES.map(|size| (size, median(size))).into()),
        ("The operator's memory (MiB)", SIZES.map(|size| (size, memory[&size].0)).into()),
    ]);
    std::fs::write("docs/reference/growth.svg", svg).expect("the plot to be written");
    figures
}

pub fn twenty_thousand() -> Vec<Figure> {
    const SIZE: usize = 20_000;
    let s = Story::at_scale("bench-twenty-thousand");
    let (operator, simulation) =
        (restart_operator(&s), Simulation::start(&s, SIZE / WORKERS_ON_A_NODE));
    start(&s);
    let empty = operator.peak();
    (0..SIZE).step_by(STEP).for_each(|size| add_workers(&s, &simulation, size..size + STEP));
    s.until_prints("kubectl get syn/cpu -o jsonpath={.status.readyReplicas}", &SIZE.to_string());
    let unlabelled = "kubectl get pods -l 'slurmyard.dev/worker,slurmyard.dev/state!=idle' -o name";
    s.until_prints(unlabelled, "");
    s.settle();
    let mut figures = at_rest(&s, operator, SIZE);
    let (observed, lost) = (observe(&s), simulation.world().deleted as f64);
    let memory = plan(&observed, reading(&observed).taken_at).memory;
    let unchanged = Observed { memory, ..observed.clone() };
    let partial = [1, 2, 3, 4, 5].map(|fifth| {
        pass(&with_a_job_started(&unchanged, &format!("cpu-{}", fifth * SIZE / 5 - 1)))
    });
    figures.extend([
        Figure::new("Workers' pods deleted on the way", "", Some(0.0), [lost]),
        Figure::new("The operator's peak memory", "MiB", Some(250.0), [operator.peak()]),
        Figure::new("The same before the first worker", "MiB", None, [empty]),
        Figure::new("A planning pass when one worker has changed", "ms", Some(10.0), partial),
        Figure::new("The same when none has", "ms", None, [(); 5].map(|()| pass(&unchanged))),
        Figure::new("A full planning pass", "ms", None, [(); 5].map(|()| pass(&observed))),
    ]);
    eprintln!("Removing the pods, which takes several minutes. The figures so far:");
    figures.iter().for_each(|figure| eprintln!("{}", figure.line()));
    figures
}

fn start(s: &Story) {
    let set = format!("replicas: 0, resources: {{limits: {{cpu: 8, memory: 64Gi}}}}, {POD}");
    s.start(&(cluster("lab", &format!("image: '{SLURM_26_05}'")) + &node_set("cpu", &set)));
}

/// Scales out, and does for the new pods what their slurmd would. A record of an external node
/// needs none.
fn add_workers(s: &Story, simulation: &Simulation, indices: std::ops::Range<usize>) {
    s.sh(&format!("kubectl scale syn/cpu --replicas {}", indices.end));
    let pods = s.until("the pods", || {
        let world = simulation.world();
        let pods = world
            .pods
            .values()
            .filter_map(|(_, pod)| Some((names::split_worker(&pod.worker)?.1 as usize, pod)));
        let new = BTreeMap::from_iter(pods.filter(|(index, _)| indices.contains(index)));
        let pods = Vec::from_iter(new.into_values().cloned());
        if pods.len() == indices.len() { Ok(pods) } else { Err(pods.len().to_string()) }
    });
    let each = |field: &dyn Fn(&Pod) -> Option<String>| {
        Vec::from_iter(pods.iter().filter_map(field)).join(",")
    };
    let (names, like) =
        (format!("cpu-[{}-{}]", indices.start, indices.end - 1), pods[0].registration.as_ref());
    let like = like.expect("a worker");
    // A slurmd tries again until Slurm has room for it.
    let room = "scontrol show config | sed -n 's/^MaxNodeCount *= //p'";
    s.until_login(&format!("[ $({room}) -ge {} ] && echo room", indices.end), "room");
    s.login(&format!(
        "scontrol create nodename={names} state=external {}
         scontrol update nodename={names} state=drain reason='{REASON_STARTING}' instancetype={} \
             instanceid={} nodeaddr={}",
        like.conf,
        like.instance_type,
        each(&|pod| Some(instance_id(pod.node.as_ref()?, &pod.uid))),
        each(&|pod| pod.ip.clone()),
    ));
    s.until("the pods to run", || {
        let world = simulation.world();
        let pending = pods.iter().filter(|pod| !world.running.contains(&pod.uid)).count();
        if pending == 0 { Ok(()) } else { Err(pending.to_string()) }
    });
}

/// The planner's input, as the operator gathers it.
fn observe(s: &Story) -> Observed {
    let (kubernetes, cache) = (api::connect(), Cache::new(Installation::default(), &[]));
    RUNTIME.block_on(async {
        for feed in Feed::CLUSTER_WIDE.into_iter().chain(Feed::namespaced()) {
            let namespace = matches!(feed, Feed::Namespaced(_)).then_some(&*s.namespace);
            let query = format!(
                "{}?labelSelector={}",
                collection(&feed.resource(), namespace),
                feed.label_selector()
            );
            kubernetes
                .list(&query)
                .await
                .expect("a list")
                .into_iter()
                .for_each(|it| cache.insert(feed, it));
        }
        let id = ClusterId { namespace: s.namespace.clone(), name: "lab".into() };
        let (mut observed, _) = cache.snapshot(&id).expect("the cluster");
        let cluster_domain = s.login("grep -o ' svc[.][^ ]*' /etc/resolv.conf | cut -d. -f2-");
        let (namespace, usual) = ("slurmyard-system".into(), Installation::default());
        observed.installation = Arc::new(Installation { cluster_domain, namespace, ..usual });
        Observer::new(kubernetes, Route::direct()).complete(&mut observed).await;
        observed
    })
}

fn reading(observed: &Observed) -> &Reading {
    match &observed.slurm {
        Slurm::Read(reading) => reading,
        other => panic!("Slurm was not read: {other:?}"),
    }
}

fn with_a_job_started(observed: &Observed, worker: &str) -> Observed {
    let mut next = observed.clone();
    let Slurm::Read(Reading { nodes, taken_at, .. }) = &mut next.slurm else {
        panic!("Slurm was not read")
    };
    let (record, now) = (nodes.iter_mut().find(|record| record.name == worker), *taken_at);
    Arc::make_mut(record.expect("the worker's record")).allocated = true;
    let steps = plan(&next, now).steps;
    assert!(steps.iter().any(|step| format!("{step:?}").contains(worker)), "no step for {worker}");
    next
}

/// In milliseconds, as the mean of ten.
fn pass(observed: &Observed) -> f64 {
    let (reading, began) = (reading(observed), Instant::now());
    for _ in 0..10 {
        let planned = plan(std::hint::black_box(observed), reading.taken_at);
        assert_eq!(planned.outlook.sizes["cpu"], reading.nodes.len());
        assert!(planned.outlook.departures.is_empty(), "{:?}", planned.outlook.departures.first());
    }
    began.elapsed().as_secs_f64() * 100.0
}

fn at_rest(s: &Story, operator: Process, size: usize) -> Vec<Figure> {
    // The audit log has every write that was tried. Renewing the leader's Lease is not about a
    // cluster.
    let writes = || {
        let count = "grep serviceaccount:slurmyard-system:slurmyard $SLURMYARD_SANDBOX_AUDIT_LOG | \
            grep -vc /leases/";
        s.sh(count).parse::<f64>().expect("a count")
    };
    let before = writes();
    let shares = [(); 3].map(|()| {
        let before = operator.cpu_seconds();
        sleep(WINDOW);
        (operator.cpu_seconds() - before) / WINDOW.as_secs_f64() * 100.0
    });
    vec![
        Figure::new(
            format!("At rest with {size} workers: the operator's share of a core"),
            "%",
            (size == WORKERS).then_some(2.0),
            shares,
        ),
        Figure::new("Its writes meanwhile", "", Some(0.0), [writes() - before]),
    ]
}
