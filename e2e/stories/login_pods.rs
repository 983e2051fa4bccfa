//! People on login pods keep their sessions and their files through edits, typos and evictions.

use slurmyard_e2e::{Story, assert_has, cluster, node_set};

use crate::support::eviction::assert_budget_keeps;

const PODS: &str = "kubectl get pods -l app.kubernetes.io/component=login -o name | xargs";

fn lab(login: &str) -> String {
    cluster("lab", &format!("login: {{{login}}}"))
}

#[test]
fn edits_and_typos_cut_nobody_off() {
    let s = Story::new("login");
    s.start_with_users(&(lab("") + &node_set("cpu", "replicas: 2")), &["ada", "bo"]);
    let first = s.uid("pod/lab-login-0");
    s.ssh("ada", "sbatch --wrap 'echo result'; nohup sleep 4321 &> /dev/null &");
    s.until_ssh("ada", "cat slurm-1.out", "result");

    s.until_prints("kubectl get pods -l slurmyard.dev/state=in-use -o name", "pod/lab-login-0");
    assert_budget_keeps(&s, "lab-login-0");

    let no_claim =
        "podTemplate: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: dtaa}}]}}";
    assert_has(
        &s.try_with("slurmyard diff -f -", &lab(no_claim)).unwrap_err(),
        &["the claim dtaa, which does not exist"],
    );
    for (typo, complaint) in [
        (no_claim, "dtaa"),
        (
            "image: localhost/slrum, podTemplate: {spec: {containers: [{name: login, \
             imagePullPolicy: Never}]}}",
            "slrum",
        ),
    ] {
        s.apply(&lab(typo));
        s.until_condition("slurmcluster/lab", "Degraded", &["True", complaint]);
        assert_eq!(s.ssh("ada", "hostname"), "lab-login-0");
    }

    let edit = "resources: {requests: {cpu: 10m}}";
    assert_has(
        &s.try_with("slurmyard diff -f -", &lab(edit)).unwrap_err(),
        &["replace lab-login-0", "logged out", ": ada"],
    );
    s.apply(&lab(edit));
    s.until_condition(
        "slurmcluster/lab",
        "Progressing",
        &["LoginInUse", "lab-login-0", "for: ada"],
    );
    s.until_prints(
        "kubectl get pod lab-login-0 -o jsonpath={.status.containerStatuses[0].ready}",
        "false",
    );
    s.until_ssh("bo", "for _ in 1 2 3; do sleep 0.3; done; hostname", "lab-login-1");
    assert_eq!(
        (s.uid("pod/lab-login-0"), s.login("pgrep -cu ada sleep")),
        (first.clone(), "1".into())
    );

    // She stays beyond the stated time.
    s.start(&lab(&format!("{edit}, drainTimeout: 1s")));
    s.until_prints(PODS, "pod/lab-login-0");
    assert_ne!(s.uid("pod/lab-login-0"), first);
    s.until_ssh("ada", "cat slurm-1.out", "result");

    // An allocation goes with its login pod, however that ends. One that needs no shell stays.
    let detached = s.ssh("ada", "salloc -Q --no-shell; squeue -h -o %i");
    for end in [&(|| _ = s.sh("kubectl delete pod lab-login-0")) as &dyn Fn(), &|| {
        s.signal_container("lab-login-0", "slurmyard-agent", "KILL")
    }] {
        s.until_ssh(
            "ada",
            "nohup salloc -J sleep sleep 999 &> /dev/null & until squeue -h -t R -n \
            sleep | grep -q .; do sleep 0.2; done; sleep 3",
            "",
        );
        end();
        s.until_login("squeue -h -o %i", &detached);
    }

    s.until_ssh("bo", "nohup sleep 4321 &> /dev/null &", "");
    s.sh("kubectl delete slurmuser bo");
    s.until_login("pgrep -cf 'sleep 432[1]' || true", "0");
}

#[test]
fn status_says_before_anybody_logs_in_that_homes_cannot_be_shared() {
    let s = Story::new("homes");
    for (homes, cause) in [("", "one Node at a time"), ("storageClassName: absent", "absent")] {
        s.start(&(cluster("lab", &format!("homes: {{{homes}}}")) + &s.user("ada", 2001, "")));
        for object in ["slurmuser/ada", "slurmcluster/lab"] {
            s.until_condition(
                object,
                "Degraded",
                &["HomesNotShared", "volumes: [{path: /home, claim: CLAIM}]", cause],
            );
        }
    }
    s.start(&cluster("lab", ""));
    s.until_condition("slurmuser/ada", "Degraded", &["False Healthy"]);
    s.until_login("grep -c ' /home ' /proc/mounts", "1");
}
