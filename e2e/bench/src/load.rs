//! A real cluster with a long queue, with many accounts, and with many users.

use std::time::Instant;

use serde_json::{Value, json};
use slurmyard_e2e::{Story, cluster, node_set};

use crate::api;
use crate::figure::{self, Figure};
use crate::process::Process;
use crate::reactions::RUNS;

const USERS: u32 = 20_000;
const ACCOUNTS: u32 = 200;

fn time(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

/// From a scale-in to the worker's pod being gone.
fn drain(s: &Story) -> f64 {
    s.start(&node_set("cpu", "replicas: 2"));
    time(|| {
        s.apply(&node_set("cpu", "replicas: 1"));
        s.sh("kubectl wait pod/lab-worker-cpu-1 --for delete --timeout 120s");
    })
}

pub fn queue() -> Vec<Figure> {
    let s = Story::at_scale("bench-queue");
    s.start(&cluster("lab", "settings: {MaxJobCount: 200000, MaxArraySize: 10000}"));
    let with_none = Vec::from_iter((0..RUNS).map(|_| drain(&s)));
    // An update makes a record of each task, as if it had been submitted by itself.
    s.login(
        "for _ in $(seq 10); do job=$(sbatch --parsable -H -a 0-9999 --wrap true); \
        scontrol update job=${job}_[0-9998] comment=x; done",
    );
    assert_eq!(s.login("squeue -h -o %A | sort -u | wc -l"), "100000");
    let runs = Vec::from_iter(with_none.into_iter().map(|with_none| (drain(&s), with_none)));
    let status = (0..RUNS).map(|_| time(|| _ = s.sh("slurmyard status")));
    let status = Figure::new("`slurmyard status`", "s", Some(2.0), status);
    let pod = s.sh("kubectl get pods -l app.kubernetes.io/component=rest -o \
            jsonpath={.items[0].metadata.name}");
    let peak =
        Process::in_pod(&s, &pod, "sbin/slurmrestd").into_iter().map(Process::peak).sum::<f64>();
    let mut figures = figure::compare(
        ["A scale-in beside 100,000 queued jobs", "The same with none"],
        "s",
        1.5,
        &runs,
    );
    figures.extend([
        status,
        Figure::new("The peak memory of both slurmrestd", "MiB", Some(500.0), [peak]),
    ]);
    figures
}

fn create(s: &Story, kind: &str, objects: impl Iterator<Item = (String, Value)>) {
    let collection =
        format!("/apis/slurmyard.dev/v1/namespaces/{}/{}s", s.namespace, kind.to_lowercase());
    s.afterwards(&api::purge(&collection, ""));
    let object = |(name, mut spec): (String, Value)| {
        spec["cluster"] = json!("lab");
        json!({
            "apiVersion": "slurmyard.dev/v1",
            "kind": kind,
            "metadata": { "name": name },
            "spec": spec
        })
    };
    api::create_all(&collection, objects.map(object));
}

/// Counts by watching, as a list of thousands again and again would slow what is measured.
fn until_ready(s: &Story, kind: &str, count: u32) {
    let watch = format!("kubectl get {kind} --watch --no-headers");
    s.sh(&format!(
        "exec < <({watch}); trap \"kill $!\" EXIT
         awk -W interactive '/ True / && !seen[$1]++ && ++ready == {count} {{ exit }} END {{ exit \
             ready < {count} }}'"
    ));
}

/// Ten accounts with 19 beneath each, each with a limit of its own.
fn create_accounts(s: &Story, members: u32) {
    let account = |n: u32| {
        let parent = (n >= 10).then(|| format!("a{}", n % 10));
        let members = Vec::from_iter((0..members).map(|member| format!("member{n}-{member}")));
        let limits = json!({ "grpTRES": { "cpu": n + 1 } });
        (
            format!("a{n}"),
            json!({ "parent": parent, "limits": limits, "members": { "users": members } }),
        )
    };
    create(s, "SlurmAccount", (0..ACCOUNTS).map(account));
    until_ready(s, "slurmaccounts", ACCOUNTS);
}

pub fn accounts() -> Vec<Figure> {
    let samples = |members| {
        (0..3).map(move |_| {
            let s = Story::at_scale("bench-accounts");
            s.start(&cluster("lab", "accounting: {}"));
            time(|| create_accounts(&s, members))
        })
    };
    vec![
        Figure::new("200 accounts are applied, to all being Ready", "s", Some(20.0), samples(0)),
        Figure::new("The same with five members in each", "s", None, samples(5)),
    ]
}

pub fn users() -> Vec<Figure> {
    let s = Story::at_scale("bench-users");
    s.start_with_users(
        &(cluster("lab", "accounting: {}") + &node_set("cpu", "replicas: 1")),
        &["ada"],
    );
    let rsa = s.sh("ssh-keygen -q -t rsa -N '' -f $DIR/rsa; cat $DIR/rsa.pub");
    let user = |n: u32| {
        // Each key differs from the others in its modulus.
        let key = format!("{}{n:08}{}", &rsa[..200], &rsa[208..]);
        (format!("user{n}"), json!({ "uid": 100_000 + n, "sshKeys": [key] }))
    };
    let all = time(|| {
        create(&s, "SlurmUser", (0..USERS).map(user));
        // Each half is within a wait's deadline.
        until_ready(&s, "slurmusers", USERS / 2);
        until_ready(&s, "slurmusers", USERS + 1);
    });
    let one_more = time(|| {
        s.apply(&s.user("zoe", 2002, ""));
        s.until_ssh("zoe", "srun -Q id -un", "zoe");
    });
    assert_eq!(
        s.ssh("ada", "srun -Q sacctmgr -nP show user format=user | wc -l"),
        (USERS + 3).to_string()
    );
    vec![
        Figure::new("20,000 users are applied, to all being Ready", "s", None, [all]),
        Figure::new("Then one more is applied, to their first job ending", "s", None, [one_more]),
        Figure::new("The operator's peak memory", "MiB", None, [Process::operator(&s).peak()]),
    ]
}
