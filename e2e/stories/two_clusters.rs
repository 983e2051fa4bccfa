//! Clusters share a namespace and nothing else.

use slurmyard_e2e::{Story, cluster, node_set, resource};

#[test]
fn never_see_each_other() {
    let s = Story::new("two");
    let second = cluster("other", "settings: {MaxArraySize: 7}")
        + &resource("SlurmNodeSet", "other-cpu", "cluster: other, slurmName: cpu");
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 2") + &second));

    for (login, nodes, array_size, pod) in [
        ("lab-login-0", "cpu-[0-1]", "1001", "lab-worker-cpu-0"),
        ("other-login-0", "cpu-0", "7", "other-worker-other-cpu-0"),
    ] {
        let address = s.sh(&format!("kubectl get pod {pod} -o jsonpath={{.status.podIP}}"));
        assert_eq!(s.in_pod(login, "sinfo -h -o %N"), nodes);
        assert_eq!(s.in_pod(login, "srun -w cpu-0 hostname -i"), address);
        assert_eq!(s.in_pod(login, "getent hosts cpu-0 | cut -d' ' -f1"), address);
        assert_eq!(
            s.in_pod(login, "scontrol show config | sed -n 's/^MaxArraySize *= //p'"),
            array_size
        );
    }
    for key in ["auth-key", "jwt-key"] {
        assert_ne!(
            s.get(&format!("secret lab-{key}"))["data"],
            s.get(&format!("secret other-{key}"))["data"]
        );
    }
    let borrowed = "sed 's/(lab-controller)/(other-controller)/' $SLURM_CONF > /tmp/other.conf; \
        SLURM_CONF=/tmp/other.conf sinfo";
    assert!(s.try_login(borrowed).is_err(), "one cluster's key opened the other");

    let lab = "kubectl get all,cm,secret,pvc,pdb -l slurmyard.dev/cluster=lab --no-headers -o \
        custom-columns=:.metadata.uid";
    let (job, before, keys) =
        (s.hold_job(""), s.sh(lab), s.get("secret other-auth-key")["data"].clone());
    s.sh("kubectl delete slurmcluster other");
    s.until_prints(
        "kubectl get all,cm,secret,pvc,pdb -l slurmyard.dev/cluster=other -o name | xargs",
        "secret/other-auth-key secret/other-jwt-key secret/other-ssh-host-key \
         persistentvolumeclaim/other-controller-state persistentvolumeclaim/other-homes",
    );
    assert_eq!(s.sh(lab), before);
    s.release(&job);

    // Made again, it finds its keys and its queue.
    s.start(&second);
    assert_eq!(s.get("secret other-auth-key")["data"], keys);
    assert_eq!(s.in_pod("other-login-0", "srun printenv SLURM_JOB_ID"), "2");
}

#[test]
fn a_taken_name_is_a_conflict_and_never_an_adoption() {
    let s = Story::new("taken");
    s.sh("kubectl create secret generic lab-auth-key --from-literal=theirs=1; \
        kubectl create configmap lab-config --from-literal=theirs=1");
    let theirs = (s.get("secret lab-auth-key"), s.get("configmap lab-config"));
    s.apply(&(cluster("lab", "") + &node_set("cpu", "replicas: 1")));

    s.until_condition("slurmcluster/lab", "Ready", &["False Conflict", "ConfigMap lab-config"]);
    assert_eq!(s.get("configmap lab-config"), theirs.1);
    s.sh("kubectl delete configmap lab-config");
    s.until_condition("slurmcluster/lab", "Ready", &["False Conflict", "Secret lab-auth-key"]);
    assert_eq!(s.get("secret lab-auth-key"), theirs.0);
    assert_eq!(s.sh("kubectl get pods -o name"), "");

    s.sh("kubectl run lab-worker-cpu-0 --image none; kubectl delete secret lab-auth-key");
    let stranger = s.uid("pod lab-worker-cpu-0");
    s.until_condition("slurmnodeset/cpu", "Ready", &["False Conflict", "Pod lab-worker-cpu-0"]);
    assert_eq!(s.uid("pod lab-worker-cpu-0"), stranger);
    s.sh("kubectl delete pod lab-worker-cpu-0");
    s.settle();

    s.apply(&node_set("late", "slurmName: cpu, replicas: 3"));
    s.until_condition("slurmnodeset/late", "Ready", &["False Conflict", "older SlurmNodeSet cpu"]);
    s.until_nodes("cpu-0 idle");
}
