//! Mistakes are refused by `kubectl apply` where they can be, and named in Ready where they cannot.

use slurmyard_e2e::{Story, assert_has, cluster, node_set, resource};

#[test]
fn is_refused_with_what_to_write_instead() {
    let s = Story::new("refused");
    s.apply(&(cluster("fixed", "paused: true") + &node_set("fixed", "replicas: 0")));
    let (set, long) = (|spec: &str| resource("SlurmNodeSet", "cpu", spec), "x".repeat(41));
    let check = |spec: &str| resource("SlurmHealthCheck", "gpu", &format!("cluster: lab, {spec}"));
    let cases = [
        (set("cluster: ''"), "write the name of a SlurmCluster"),
        (set("replicas: 1"), "spec.cluster: Required value"),
        (
            resource("SlurmNodeSet", "fixed", "cluster: other"),
            "cluster cannot change: make a new SlurmNodeSet",
        ),
        (node_set("fixed", "slurmName: other"), "slurmName cannot change"),
        (cluster("fixed", "security: Privileged"), "security cannot change"),
        (cluster(&long, ""), "write at most 40 characters"),
        (node_set(&long, ""), "write at most 40 characters"),
        (cluster("a.b", ""), "lower-case letters, digits and '-'"),
        (node_set("default", ""), "write another name in spec.slurmName"),
        (
            cluster("lab", "controller: {storage: {storageClassName: {storageClassName: fast}}}"),
            "storageClassName in body must be of type string",
        ),
        (
            cluster("lab", r#"settings: {MaxArraySize: "1\nSlurmUser=root"}"#),
            "text on one line, with no line break",
        ),
        (
            cluster("lab", r#"partitions: {p: {settings: {MaxTime: "1\n"}}}"#),
            "text on one line, with no line break",
        ),
        (
            cluster("lab", "settings: {DisableRootJobs: YES}"),
            r#"supported values: "YES", "NO", "any value in quotes""#,
        ),
        (cluster("lab", "settings: {slurmUSER: root}"), "write spec.security and spec.runAsUser"),
        (cluster("lab", "settings: {Include: /etc/more.conf}"), "write the included settings here"),
        (
            cluster("lab", "settings: {SlurmctldPort: 1}"),
            "the operator owns the setting SlurmctldPort",
        ),
        (cluster("lab", "settings: {KillWait: 1, killwait: 2}"), "write each one once"),
        (
            cluster("lab", "partitions: {p: {settings: {Nodes: ALL}}}"),
            "write the partition's nodeSets",
        ),
        (
            cluster("lab", "partitions: {a: {default: true}, b: {default: true}}"),
            "on one partition only",
        ),
        (cluster("lab", "files: [{path: motd, text: x}]"), "write an absolute path"),
        (cluster("lab", "files: [{path: /x, text: x, mode: 644}]"), "in octal with a leading zero"),
        (node_set("cpu", "replicas: 1, perNode: {}"), "either replicas or perNode"),
        (node_set("cpu", "replicas: 1, elastic: {max: 2}"), "elastic takes the place of replicas"),
        (node_set("cpu", "elastic: {min: 3, max: 2}"), "a min that is at most max"),
        (node_set("cpu", "elastic: {standby: 3, max: 2}"), "a standby that is at most max"),
        (
            node_set("cpu", "elastic: {max: 2}, update: {strategy: AllAtOnce}"),
            "write Rolling or OnDelete",
        ),
        (check("when: {start: true}"), "either script or nodeConditions"),
        (check("script: {text: '#!/bin/sh'}"), "say when"),
        (node_set("cpu", "drainTimeout: 2d"), "such as 48h"),
        (node_set("cpu", "resources: {limits: {memory: 16GB}}"), "spec.resources.limits.memory"),
    ];
    for (manifest, advice) in cases {
        assert_has(&s.try_apply(&manifest).expect_err(&manifest), &[advice]);
    }
    s.apply(&cluster(
        "fine",
        "paused: true, settings: {DisableRootJobs: 'YES', MaxArraySize: 0, \
        Licenses: 'a:1, b:2'}, login: null",
    ));
}

#[test]
fn what_shows_later_is_named_in_ready() {
    let s = Story::new("later");
    let ready = |object: &str, parts: &[&str]| s.until_condition(object, "Ready", parts);
    s.apply(&node_set("cpu", "replicas: 1"));
    ready("slurmnodeset/cpu", &["False NoSuchCluster", "no SlurmCluster lab"]);

    s.apply(&cluster("lab", "controller: {storage: {storageClassName: nosuch}}"));
    ready("slurmcluster/lab", &["False NoStorageClass", "StorageClass nosuch"]);
    s.apply(&cluster("lab", "image: localhost/nosuch:1"));
    ready("slurmcluster/lab", &["False ImagePullFailed", "localhost/nosuch:1"]);
    for (spec, fault) in [
        ("settings: {NoSuchKey: 1}", "NoSuchKey"),
        ("volumes: [{path: /data, claim: absent}]", "absent"),
    ] {
        s.apply(&cluster("lab", spec));
        s.until_condition("slurmcluster/lab", "Degraded", &["True", fault]);
    }
    s.start(&cluster("lab", ""));
    a_lost_key_is_not_replaced_under_running_pods(&s);

    let agent = s.sh("kubectl get pod lab-login-0 -o jsonpath={.spec.initContainers[0].image}");
    for (name, spec, parts) in [
        ("huge", "resources: {requests: {cpu: 1000}}", ["False Unschedulable", "Insufficient cpu"]),
        ("unpulled", "image: localhost/nosuch:2", ["False ImagePullFailed", "localhost/nosuch:2"]),
        (
            "slurmless",
            &format!("image: '{agent}'"),
            ["False PodFailing", "the image has no slurmd"],
        ),
        (
            "typo",
            "podTemplate: {spec: {nodeSelecter: {a: b}}}",
            ["False Refused", "unknown field \"spec.nodeSelecter\""],
        ),
        (
            "misnamed",
            "podTemplate: {spec: {containers: [{name: worker}]}}",
            ["False Invalid", "name it slurmd"],
        ),
        (
            "malformed",
            "podTemplate: {spec: {containers: oops}}",
            ["False Invalid", "spec.containers"],
        ),
        ("unreadable", "resources: {limits: {cpu: {cores: 2}}}", ["False Invalid", "spec"]),
    ] {
        s.apply(&node_set(name, spec));
        ready(&format!("slurmnodeset/{name}"), &parts);
    }
    s.apply(&cluster("unreadable", "controller: {storage: {size: [1]}}"));
    ready("slurmcluster/unreadable", &["False Invalid", "not a quantity"]);

    // None of that stops the objects that are in order.
    s.sh("kubectl scale slurmnodeset/cpu --replicas=2");
    s.until_nodes("cpu-0 idle, cpu-1 idle");
    ready("slurmcluster/lab", &["True Ready"]);
    assert_eq!(s.login("srun -w cpu-1 hostname"), "cpu-1");
}

fn a_lost_key_is_not_replaced_under_running_pods(s: &Story) {
    s.sh("kubectl get secret lab-auth-key -o yaml > $DIR/key.yaml; kubectl delete secret \
        lab-auth-key");
    s.until_condition("slurmcluster/lab", "Ready", &["False KeyMissing", "restore the Secret"]);
    s.until_condition("slurmcluster/lab", "Degraded", &["True KeyMissing"]);
    s.sh("kubectl create -f $DIR/key.yaml");
    s.settle();
}
