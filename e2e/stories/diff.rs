//! `slurmyard diff` says what applying a file would do, and does none of it.

use serde_json::{Value, json};
use slurmyard_e2e::{SLURM_26_05, Story, assert_has, cluster, node_set, resource, shared_claim};

#[test]
fn shows_the_configuration_the_pods_and_the_jobs() {
    let s = Story::new("diff");
    let current = cluster("lab", "settings: {MaxArraySize: 5, MaxJobCount: 500}")
        + &node_set("cpu", "replicas: 3");
    assert_has(
        &s.try_with("slurmyard diff -f -", &current).unwrap_err(),
        &["would be created", "+MaxArraySize=5", "cpu: 0 to 3"],
    );
    s.start(&current);
    let (job, lives) = (s.hold_job("-w cpu-2 --time 30"), s.pod_lives());
    assert_has(
        &s.try_with("kubectl slurm diff -f -", &current).unwrap(),
        &["would change nothing"],
    );

    let edited =
        cluster("lab", "settings: {MaxArraySize: 6}, login: {resources: {requests: {cpu: 0.01}}}")
            + &node_set("cpu", "replicas: 2, features: [new]");
    let text = s.try_with("slurmyard diff -f -", &edited).unwrap_err();
    assert_has(
        &text,
        &[
            "-MaxArraySize=5",
            "-MaxJobCount=500",
            "+MaxArraySize=6",
            "lab-login-0",
            &format!("job {job}"),
            "exit status: 1",
        ],
    );

    let output = s.try_with("slurmyard diff -f - -o json || true", &edited).unwrap();
    let diff: Value = serde_json::from_str(&output).unwrap();
    let pods = diff["clusters"][0]["pods"].as_array().unwrap().iter();
    let pods: Vec<_> =
        pods.map(|pod| json!([pod["name"], pod["change"], pod["waitsFor"][0]["job"]])).collect();
    let expected = json!([
        ["lab-login-0", "replace", null],
        ["lab-worker-cpu-0", "replace", null],
        ["lab-worker-cpu-1", "remove", null],
        ["lab-worker-cpu-2", "replace", job.parse::<u32>().unwrap()],
    ]);
    assert_eq!(json!(pods), expected);

    let with_image = |image: &str| cluster("lab", &format!("login: {{image: '{image}'}}"));
    let mistyped = with_image("localhost/no-such:1");
    let check = |options: &str, file: &str| {
        s.try_with(&format!("slurmyard diff {options} -f -"), file).unwrap_err()
    };
    assert_has(
        &check("", &mistyped),
        &["the pods of login would stay", "cannot pull localhost/no-such:1"],
    );
    for text in [check("--no-pull", &mistyped), check("", &with_image(SLURM_26_05))] {
        assert!(text.contains("replace lab-login-0") && !text.contains("pull"), "{text}");
    }

    let refused = s
        .try_with("slurmyard diff -f -", &cluster("lab", "settings: {SlurmUser: root}"))
        .unwrap_err();
    assert_has(&refused, &["the operator owns the setting", "exit status: 2"]);
    assert_eq!((s.pod_lives(), s.setting("MaxArraySize")), (lives, "5".into()));
    assert_eq!(s.get("syn/cpu")["metadata"]["generation"], 1);

    let user =
        |name: &str, spec: &str| resource("SlurmUser", name, &format!("cluster: lab, {spec}"));
    s.apply(&user("ada", "uid: 2001"));
    s.until_ready("slurmuser/ada");
    assert_has(
        &s.try_with("slurmyard diff -f -", &user("ada", "uid: 2001")).unwrap(),
        &["would change nothing"],
    );
    let site = shared_claim("home")
        + &cluster("lab", "volumes: [{path: /home, claim: home}], accounting: {}")
        + &user("ada", "uid: 2001, sudo: true")
        + &user("bob", "uid: 2001")
        + &resource("SlurmAccount", "physics", "cluster: lab");
    assert_has(
        &s.try_with("slurmyard diff -f -", &site).unwrap_err(),
        &[
            "change  SlurmUser ada (sudo)",
            "add     SlurmUser bob",
            "add     SlurmAccount physics",
            "SlurmUser ada already has",
            "replace lab-worker-cpu-2",
            "exit status: 1",
        ],
    );

    // With NetworkPolicies the jobs are read through a port forward, by somebody with no right to
    // the proxy.
    s.sh(r#"kubectl patch syc/lab --type merge -p '{"spec": {"networkPolicies": {}}}'"#);
    let kinds = "pods,configmaps,secrets,services,pvc,deployments,statefulsets,pdb,\
        namespaces,slurmclusters,slurmnodesets,pods/portforward";
    let kubeconfig = crate::command::kubeconfig_with(&s, "get,list,patch,create", kinds);
    let text =
        s.try_with(&format!("slurmyard diff --kubeconfig {kubeconfig} -f -"), &edited).unwrap_err();
    assert_has(&text, &[&format!("job {job}"), "you may not list slurmusers", "exit status: 1"]);
}
