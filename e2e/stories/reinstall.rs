//! No way of removing the operator wedges Kubernetes, or stops a Slurm cluster.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use slurmyard_e2e::{SLURM_24_11, Story, cluster, helm_install, node_set};

#[test]
fn alone_deleting_the_namespaces_without_uninstalling_three_times_over() {
    let s = Story::alone("reinstall");
    s.afterwards(&helm_install("helm", ""));
    s.afterwards("kubectl delete namespace $NS-other --wait=false");
    s.sh("kubectl create namespace $NS-other");
    s.until_prints("kubectl -n $NS-other get serviceaccounts -o name", "serviceaccount/default");

    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        let bystanders = scope.spawn(|| {
            let mut started = 0;
            while !done.load(Ordering::SeqCst) {
                s.sh(&format!(
                    "kubectl -n $NS-other run p{started} --image {SLURM_24_11} --restart Never -- \
                     true
                     kubectl -n $NS-other wait pod/p{started} --for \
                         jsonpath={{.status.phase}}=Succeeded --timeout 60s"
                ));
                started += 1;
            }
            started
        });
        let rounds = scope.spawn(|| {
            for helm in ["helm", "helm3", "helm"] {
                s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 1")));
                assert_eq!(s.login("srun hostname"), "cpu-0");
                s.sh("kubectl delete namespace slurmyard-system $NS");
                s.sh("kubectl create namespace $NS");
                s.sh(&helm_install(helm, ""));
            }
            s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 1")));
            assert_eq!(s.login("srun hostname"), "cpu-0");
        });
        let rounds = rounds.join();
        done.store(true, Ordering::SeqCst);
        rounds.unwrap();
        assert!(bystanders.join().unwrap() >= 3);
    });
}

#[test]
fn alone_jobs_run_on_after_helm_uninstall() {
    let s = Story::alone("uninstall");
    s.afterwards(&helm_install("helm", ""));
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 2")));
    let (job, lives) = (s.hold_job(""), s.pod_lives());

    s.sh("helm uninstall slurmyard -n slurmyard-system --wait");
    s.until_prints("kubectl -n slurmyard-system get pods -o name", "");
    s.release(&job);
    s.login("sbatch --wait -N2 --wrap 'srun hostname'");

    // Nor does an operator with other defaults restart anything.
    s.sh(&helm_install(
        "helm",
        "--set slurmImage.tag=26.05 --set-string imagePullSecrets[0].name=new",
    ));
    s.sh("kubectl annotate slurmcluster/lab seen=again; kubectl patch syn/cpu --type merge -p \
        '{\"spec\": {\"minAvailable\": 2}}'");
    s.settle();
    assert_eq!(s.pod_lives(), lives);
}
