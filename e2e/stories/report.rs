//! `slurmyard report` tells all about a cluster, well or broken, and none of its secrets.

use slurmyard_e2e::{Story, assert_has, cluster, node_set, resource};

/// Unpacks a new report in `$DIR/report`, and returns what the command said.
#[track_caller]
fn report(s: &Story, options: &str) -> String {
    s.sh(&format!(
        "cd $DIR; rm -rf report; mkdir report
         {{ archive=$(slurmyard report {options}); }} 2>&1; tar -xzf $archive --strip-components 1 \
             -C report; rm $archive"
    ))
}

fn read(s: &Story, files: &str) -> String {
    s.sh(&format!("cd $DIR/report; cat {files}"))
}

#[test]
fn has_what_a_bug_report_needs_and_no_secret() {
    let s = Story::new("report");
    s.sh("kubectl create secret generic site --from-literal licence=planted-in-a-secret \
        --from-literal password=pl4nt");
    let spec = r##"accounting: {}, settings: {MaxArraySize: 77, JobCompPass: planted-in-a-setting},
        files: [{path: /etc/inline, text: planted-in-a-file},
            {path: /etc/licence, secret: site, key: licence}],
        scripts: {epilog: [{text: "#!/bin/sh\n: planted-in-a-script"}]},
        login: {podTemplate: {metadata: {annotations: {note: planted-in-an-annotation}},
            spec: {containers: [{name: login,
                env: [{name: SITE, value: planted-in-a-variable}]}]}}}"##;
    s.start(
        &(cluster("lab", spec)
            + &node_set("cpu", "resources: {requests: {cpu: 0.05}}")
            + &resource("SlurmUser", "ada", "cluster: lab, uid: 2001, token: true")),
    );
    s.until_ready("slurmuser/ada");

    // Every value of the cluster's Secrets, and the key inside the key set, is leaked into a log
    // and into Slurm.
    let keys = s.sh(r#"for name in auth-key jwt-key database-password ssh-host-key token-ada; do
            kubectl get secret lab-$name -o \
                go-template='{{range .data}}{{.}}{{"\n"}}{{base64decode .}}{{"\n"}}{{end}}'
        done | grep -v -e '^-----' -e '^ssh-' | grep -E '.{20}' > $DIR/keys
        grep -oP '"k":"\K[^"]+' $DIR/keys > $DIR/inner;
            cat $DIR/inner >> $DIR/keys; cat $DIR/keys"#);
    assert!(keys.lines().count() >= 12, "{keys}");
    let leak = format!("{keys}\nseen pl4nt and db_password=planted-in-a-log\nend of the leak\n");
    let to_log = "kubectl exec -i lab-login-0 -- sh -c '{ cat /etc/inline /etc/licence; \
        echo $SITE; cat; } > /proc/1/fd/2'";
    s.try_with(to_log, &leak).unwrap();
    s.login("scontrol update node=cpu-0 state=drain reason='because planted-in-a-secret'");
    s.until_prints(
        "kubectl logs lab-login-0 | grep -cF -e 'end of the leak' -e planted-in-a-variable",
        "2",
    );

    let said = report(&s, "");
    assert!(!said.contains("not collected"), "{said}");
    let found = s.sh(
        "grep -rF -e planted-in -e pl4nt -e last-applied -f $DIR/keys $DIR/report || [ $? = 1 ]",
    );
    assert_eq!(found, "");
    assert_has(
        &read(&s, "summary.txt"),
        &["SlurmCluster/lab\n", "Ready=True", "SlurmUser/ada", "Kubernetes  v1."],
    );
    assert_has(
        &read(&s, "logs/lab-login-0/login.log"),
        &["seen (redacted) and", "end of the leak"],
    );
    assert_has(
        &read(&s, "config/slurm.conf"),
        &["MaxArraySize=77", "JobCompPass=(redacted)", "AuthType=auth/slurm"],
    );
    assert_has(
        &read(&s, "slurm/*"),
        &["Main schedule statistics", "is UP", "Reason=because (redacted)"],
    );
    assert_has(&read(&s, "events.txt"), &["Pod/lab-worker-cpu-0"]);
    assert_has(
        &read(&s, "objects/*"),
        &["/etc/inline", "name: SITE", "lab-jwt-key", "kubeletVersion"],
    );
    assert_has(
        &read(&s, "logs/lab-controller-0/slurmctld.log"),
        &["Running as primary controller"],
    );
    assert_has(&read(&s, "operator/*/*.log"), &[&s.namespace]);

    // The doctor's dump has the same redactor. It reads no Secret's data, so it cannot know the one
    // in the drain's reason.
    s.sh("slurmyard doctor --save $DIR/dump.yaml || [ $? = 1 ]");
    let found = "sed 's/because planted-in-a-secret//' $DIR/dump.yaml | grep -F -e planted-in -e \
        pl4nt -f $DIR/keys || [ $? = 1 ]";
    assert_eq!(s.sh(found), "");
    assert_has(&s.sh("cat $DIR/dump.yaml"), &["JobCompPass: (redacted)", "MaxArraySize: 77"]);

    // Without the Secrets, nobody can tell what in a log is one.
    let kubeconfig = crate::command::kubeconfig_with(&s, "get,list", "slurmclusters,pods,pods/log");
    let said = report(&s, &format!("--kubeconfig {kubeconfig}"));
    assert_has(
        &said,
        &["not collected: secrets", "not collected: slurm/sdiag.txt", "--unchecked-logs"],
    );
    assert!(!s.folder().join("report/logs").exists());
    let said = report(&s, &format!("--kubeconfig {kubeconfig} --unchecked-logs --workers 0"));
    assert_has(&said, &["the logs of 1 of 1 workers"]);
    assert_has(&read(&s, "logs/lab-login-0/login.log"), &["db_password=(redacted)"]);
}

#[test]
fn says_what_a_broken_cluster_could_not_give() {
    let s = Story::new("report-broken");
    let crash = "{name: crash, image: 'localhost/slurmyard-slurm:24.11', command: [sh, -c, \
        'echo last $((6*7)); false']}";
    s.apply(&cluster(
        "lab",
        &format!(
            "image: 'localhost/nosuch:1', login: {{podTemplate: {{spec: {{initContainers: \
             [{crash}]}}}}}}"
        ),
    ));
    s.until_condition("slurmcluster/lab", "Ready", &["False", "localhost/nosuch:1"]);
    // A kubelet drops a run's log when it starts the next.
    s.until("the log of the container that crashes", || {
        report(&s, "");
        s.try_sh("grep -q 'last 42' $DIR/report/logs/lab-login-0/crash.*log")
    });
    let gaps = [
        "Not collected: sdiag and Slurm's state: no controller or login pod is running",
        "lab-controller-0",
    ];
    assert_has(
        &read(&s, "summary.txt"),
        &[&gaps[..], &["Ready=False", "localhost/nosuch:1"]].concat(),
    );

    let refusal = s.try_sh("echo mine > $DIR/taken; slurmyard report $DIR/taken").unwrap_err();
    assert_has(&refusal, &["is there already"]);
    assert_eq!(s.sh("cat $DIR/taken"), "mine");
}
