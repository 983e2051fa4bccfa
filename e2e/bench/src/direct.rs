//! What the operator adds to Kubernetes' own time: each start, against the same objects made with
//! no operator.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use slurmyard_e2e::{Story, cluster, node_set};
use slurmyard_plan::input::items;

use crate::figure::{Figure, compare};
use crate::process::{Process, scale_operator};
use crate::{api, simulated};

const RUNS: usize = 3;
const WORKERS: &str = "pods -l slurmyard.dev/nodeset";
const RESTORE_OPERATOR: &str = "kubectl -n slurmyard-system scale deploy/slurmyard --replicas 1";
/// A worker registers drained. With no operator, this opens it.
const OPEN: &str = "new=$(sinfo -h -p all -t drain -o %N) && [ -n \"$new\" ] && scontrol update \
    nodename=$new state=idle";

fn seconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

/// Objects as they were when they were made.
fn capture(s: &Story, kinds: &str) -> Vec<Value> {
    let mut objects = items(&s.kubectl_get(kinds)["items"]).to_vec();
    for object in &mut objects {
        let meta = object["metadata"].take();
        let mut annotations = meta["annotations"].as_object().cloned().unwrap_or_default();
        annotations.retain(|key, _| !key.contains("kubernetes.io/"));
        object["metadata"] =
            json!({ "name": meta["name"], "labels": meta["labels"], "annotations": annotations });
        object.as_object_mut().expect("an object").remove("status");
        if let Some(spec) = object.get_mut("spec").and_then(Value::as_object_mut) {
            let is_given =
                |key: &str| ["nodeName", "volumeName", "clusterIP", "clusterIPs"].contains(&key);
            spec.retain(|key, value| !is_given(key) || value == "None");
        }
    }
    objects
}

/// A test for the shell. `sinfo -t idle` would count a drained worker too.
fn all_idle(count: usize) -> String {
    format!("[ \"$(sinfo -h -p all -o '%T %D')\" = 'idle {count}' ]")
}

/// Runs `step` on the login pod again and again, until `goal` succeeds there.
fn poll_login(s: &Story, goal: &str, step: &str) {
    let script = format!("until {goal}; do {step} || true; sleep 0.1; done 2> /dev/null");
    for condition in ["create", "jsonpath={.status.phase}=Running"] {
        s.sh(&format!("kubectl wait pod/lab-login-0 --for {condition} --timeout 100s"));
    }
    s.login(&script);
}

pub fn first_job() -> Vec<Figure> {
    let job = &format!("{} && srun -N2 hostname", all_idle(2));
    let runs = [(); 5].map(|()| {
        let s = Story::at_scale("bench-first");
        let ours = seconds(|| {
            s.sh("kubectl create -f examples/minimal.yaml");
            poll_login(&s, job, "true");
        });
        s.settle();
        let kinds = "secrets,configmaps,services,pvc,pdb,statefulsets,deployments -l \
            slurmyard.dev/cluster";
        let list = json!({
            "apiVersion": "v1",
            "kind": "List",
            "items": ([kinds, WORKERS].map(|it| capture(&s, it)).concat())
        });
        let old_namespace = s.namespace.clone();
        drop(s);

        let s = Story::at_scale("bench-direct");
        let list = list.to_string().replace(&old_namespace, &s.namespace);
        let direct = seconds(|| {
            s.try_with("kubectl create -f -", &list).expect("the objects");
            poll_login(&s, job, OPEN);
        });
        (ours, direct)
    });
    compare(
        ["Apply, to the first job's output", "The same objects, with no operator"],
        "s",
        1.2,
        &runs,
    )
}

pub fn hundred_workers() -> Vec<Figure> {
    let s = Story::at_scale("bench-hundred");
    s.afterwards(RESTORE_OPERATOR);
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 0")));
    let all_idle = &all_idle(100);
    let until_empty = || {
        s.until_prints(&format!("kubectl get {WORKERS} -o name"), "");
        s.until_nodes("");
    };
    let (mut work, mut lag) = (Vec::new(), Vec::new());
    let runs = [(); RUNS].map(|()| {
        let operator = Process::operator(&s);
        let before = operator.cpu_seconds();
        let ours = seconds(|| {
            s.sh("kubectl scale syn/cpu --replicas 100");
            poll_login(&s, all_idle, "sleep 0.4");
        });
        work.push(operator.cpu_seconds() - before);
        let pods = capture(&s, WORKERS);
        s.sh("kubectl scale syn/cpu --replicas 0");
        until_empty();

        scale_operator(&s, 0);
        let direct = seconds(|| {
            api::create_all(&format!("/api/v1/namespaces/{}/pods", s.namespace), pods);
            poll_login(&s, all_idle, &format!("sleep 0.4; {OPEN}"));
        });
        let pending =
            format!("kubectl get {WORKERS} --field-selector status.phase=Pending -o name");
        lag.push(seconds(|| s.until_prints(&pending, "")));
        s.sh(&format!("kubectl delete {WORKERS} --wait=false"));
        scale_operator(&s, 1);
        until_empty();
        (ours, direct)
    });
    let mut figures = compare(
        ["0 to 100 real workers idle", "The same pods, with no operator"],
        "s",
        1.05,
        &runs,
    );
    figures.push(Figure::new("The operator's processor time in the first", "s", None, work));
    figures.push(Figure::new(
        "After the second, until Kubernetes shows all pods running",
        "s",
        None,
        lag,
    ));
    figures
}

/// No scheduler takes these pods.
pub fn creation() -> Vec<Figure> {
    const COUNT: usize = 5000;
    let s = Story::at_scale("bench-creation");
    s.afterwards(RESTORE_OPERATOR);
    let (kubernetes, pods) = (api::connect(), format!("/api/v1/namespaces/{}/pods", s.namespace));
    let set = |replicas| node_set("cpu", &format!("replicas: {replicas}, {}", simulated::POD));
    s.start(&(cluster("lab", "") + &set(0)));
    let count = format!("kubectl get {WORKERS} --no-headers --chunk-size 0 | wc -l");
    let runs = [(); RUNS].map(|()| {
        let last = format!("{pods}/lab-worker-cpu-{}", COUNT - 1);
        let ours = seconds(|| {
            s.apply(&set(COUNT));
            while api::RUNTIME.block_on(kubernetes.get(&last)).expect("an answer").is_none() {
                std::thread::sleep(Duration::from_millis(100));
            }
        });
        assert_eq!(s.sh(&count), COUNT.to_string());
        let copies = capture(&s, WORKERS);
        s.apply(&set(0));
        s.until_prints("kubectl get syn/cpu -o jsonpath={.status.replicas}", "0");
        s.until_prints(&count, "0");

        scale_operator(&s, 0);
        let direct = seconds(|| api::create_all(&pods, copies));
        s.sh(&api::purge(&pods, "slurmyard.dev/nodeset"));
        scale_operator(&s, 1);
        (ours, direct)
    });
    compare(
        ["0 to 5,000 workers' pods created", "The same pods, by a plain client"],
        "s",
        1.5,
        &runs,
    )
}
