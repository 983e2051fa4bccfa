//! The doctor's speed against kubectl's, and how it grows with its input.

use std::process::{Command, Stdio};
use std::time::Instant;

use slurmyard_e2e::{Story, cluster, node_set};

use crate::figure::Figure;
use crate::process::Process;

const RUNS: usize = 5;

fn seconds(command: &[&str]) -> f64 {
    let began = Instant::now();
    let status = Command::new(command[0])
        .args(&command[1..])
        .stdout(Stdio::null())
        .status()
        .expect("a command");
    assert!(status.success(), "{command:?}");
    began.elapsed().as_secs_f64()
}

/// Times two commands in turn, and returns each one's seconds and the ratios.
fn race(first: &[&str], second: &[&str]) -> (Vec<f64>, Vec<f64>, Vec<f64>) {
    let (first, second): (Vec<_>, Vec<_>) =
        (0..RUNS).map(|_| (seconds(first), seconds(second))).unzip();
    let ratios = first.iter().zip(&second).map(|(first, second)| first / second).collect();
    (first, second, ratios)
}

/// `SLURMYARD_BENCH_MANIFEST` names the file. By default it is Slurmyard's own CRDs, renamed and
/// repeated to 4 MB.
pub fn manifest() -> Vec<Figure> {
    let s = Story::alone("bench-manifest");
    let file = std::env::var("SLURMYARD_BENCH_MANIFEST").unwrap_or_else(|_| {
        s.sh("for n in $(seq 70); do for crd in charts/slurmyard/files/crds/*; do echo ---; \
            sed \"s/slurmyard.dev/g$n.example/\" $crd; done; done > $DIR/big.yaml
              echo $DIR/big.yaml")
    });
    let (doctor, kubectl, ratios) = race(
        &["slurmyard", "doctor", "-f", &file],
        &["kubectl", "label", "--local", "-f", &file, "a=b", "-o", "name"],
    );
    vec![
        Figure::new("The doctor checks a large manifest", "s", None, doctor),
        Figure::new("kubectl reads it", "s", None, kubectl),
        Figure::new("The doctor's time over kubectl's", "x", Some(0.33), ratios),
    ]
}

/// The dumps are a real namespace with a Slurm cluster in it, copied under other names.
pub fn dump() -> Vec<Figure> {
    let s = Story::alone("bench-dump");
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 8")));
    let kinds = "all,configmaps,secrets,pvc,pdb,serviceaccounts,endpointslices,slurmyard";
    let (list, count) = (
        s.sh(&format!("kubectl get {kinds} -o yaml")),
        s.sh(&format!("kubectl get {kinds} -o name")).lines().count(),
    );
    let items =
        &list[list.find("\n- ").expect("items")..list.rfind("\nkind: List").expect("a list")];
    s.sh("kubectl delete slurmcluster lab");
    s.until_prints("kubectl get pods -o name", "");

    let [large, small] = [50_000_usize, 5000].map(|objects| {
        let file = s.folder().join(format!("{objects}.yaml"));
        let copies =
            (0..objects.div_ceil(count)).map(|n| items.replace(&s.namespace, &format!("team-{n}")));
        let dump = format!("apiVersion: v1\nkind: List\nitems:{}", String::from_iter(copies));
        std::fs::write(&file, dump).expect("room for the dump");
        file.display().to_string()
    });
    let (on_large, on_small, ratios) = race(
        &["slurmyard", "doctor", "--dump", &large],
        &["slurmyard", "doctor", "--dump", &small],
    );
    let peak = Process::peak_of(
        Command::new("slurmyard").args(["doctor", "--dump", &large]).stdout(Stdio::null()),
    );
    let size = std::fs::metadata(&large).expect("the dump").len() as f64 / 1024.0 / 1024.0;
    vec![
        Figure::new("The doctor checks a dump of 5,000 objects", "s", None, on_small),
        Figure::new("The same with 50,000", "s", None, on_large),
        Figure::new("The larger's time over the smaller's", "x", Some(12.0), ratios),
        Figure::new("Peak memory with 50,000", "MiB", Some(300.0), [peak]),
        Figure::new("The size of that dump", "MiB", None, [size]),
    ]
}
