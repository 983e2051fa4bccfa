//! The examples for Flux and Argo CD.

use serde_json::{Value, json};
use slurmyard_e2e::{SLURM_24_11, Story, assert_has, node_set, resource};

use super::manifests::{objects, of_kind, text, validate};

fn assert_chart_takes(s: &Story, chart: &Value, values: &Value) {
    let rendered = s.try_with(
        &format!("helm template slurmyard {} --values -", text(chart)),
        &values.to_string(),
    );
    assert_has(
        &rendered.expect("values that the chart takes"),
        &["image: \"registry.example.com/hpc/slurmyard-operator:"],
    );
}

/// What the operator keeps, and the cluster itself, are marked in the same way.
fn assert_never_pruned(s: &Story, annotation: &str, value: &str) {
    for object in [
        "slurmcluster/lab",
        "secret/lab-auth-key",
        "pvc/lab-controller-state",
        "crd/slurmclusters.slurmyard.dev",
    ] {
        assert_eq!(s.kubectl_get(object)["metadata"]["annotations"][annotation], value, "{object}");
    }
    assert_eq!(s.get("slurmnodeset/cpu")["metadata"]["annotations"][annotation], Value::Null);
}

#[test]
fn flux_orders_and_retries() {
    let s = Story::new("flux");
    let steps = of_kind(&s, "examples/flux/sync.yaml", "Kustomization");
    let [operator, lab] = &steps[..] else { panic!("{steps:?}") };
    assert_eq!(lab["spec"]["dependsOn"], json!([{ "name": operator["metadata"]["name"] }]));
    assert_eq!(operator["spec"]["wait"], true);
    let releases = objects(&s, text(&operator["spec"]["path"]));
    let release = &releases[0]["spec"];
    for action in ["install", "upgrade"] {
        assert_eq!(release[action]["strategy"]["name"], "RetryOnFailure");
    }
    let chart = &release["chart"]["spec"];
    assert_eq!(chart["reconcileStrategy"], "Revision", "or Flux would take no new commit");
    assert_chart_takes(&s, &chart["chart"], &release["values"]);

    for mut object in objects(&s, text(&lab["spec"]["path"])) {
        if object["kind"] == "Namespace" {
            assert_eq!(object["metadata"]["name"], lab["spec"]["targetNamespace"]);
            object["metadata"]["name"] = json!(s.namespace);
        }
        s.try_with("kubectl apply --server-side -f -", &object.to_string()).unwrap();
    }
    validate(&s, "flux-kustomize-controller-crds-1.9.4.yaml", &steps);
    validate(&s, "flux-helm-controller-crds-1.6.3.yaml", &releases);
    s.settle();
    assert_eq!(s.login("srun hostname"), "cpu-0");
    assert_never_pruned(&s, "kustomize.toolkit.fluxcd.io/prune", "disabled");
}

fn lua(value: &Value) -> String {
    match value {
        Value::Null => "nil".into(),
        Value::String(text) => format!("[======[{text}]======]"),
        Value::Array(items) => format!("{{{}}}", Vec::from_iter(items.iter().map(lua)).join(",")),
        Value::Object(fields) => {
            let fields =
                fields.iter().map(|(name, value)| format!("[{}]={}", json!(name), lua(value)));
            format!("{{{}}}", Vec::from_iter(fields).join(","))
        }
        other => other.to_string(),
    }
}

/// What Argo CD would show, as in `Healthy: …`. It gives a script no more of Lua's libraries than
/// this.
fn health(s: &Story, scripts: &Value, object: &Value) -> String {
    let group = text(&object["apiVersion"]).split_once('/').expect("a group").0;
    let script =
        text(&scripts[format!("resource.customizations.health.{group}_{}", text(&object["kind"]))]);
    let program = format!(
        "local check = function() {script} end
         local health = setfenv(check, {{obj = {}, ipairs = ipairs, pairs = pairs, \
             table = table}})()
         print(health.status .. ': ' .. health.message)",
        lua(object)
    );
    s.try_with("lua5.1 -", &program).expect("a script that runs")
}

#[test]
fn argo_cd_sees_health_and_prunes_no_cluster() {
    let s = Story::new("argocd");
    let applications = objects(&s, "examples/argocd/applications.yaml");
    let [operator, lab] = &applications[..] else { panic!("{applications:?}") };
    let wave = |it: &Value| {
        text(&it["metadata"]["annotations"]["argocd.argoproj.io/sync-wave"]).parse::<i32>().unwrap()
    };
    assert!(wave(operator) < wave(lab));
    assert!(applications.iter().all(|it| it["spec"]["syncPolicy"]["retry"]["limit"] == -1));
    let chart = &operator["spec"]["source"];
    assert_chart_takes(&s, &chart["path"], &chart["helm"]["valuesObject"]);

    s.sh("kubectl create configmap argocd-cm --from-literal url=theirs
          kubectl patch configmap argocd-cm --patch-file examples/argocd/health.yaml");
    let scripts = s.get("configmap argocd-cm")["data"].clone();
    assert_eq!(scripts["url"], "theirs");
    let until_health = |object: &str, status: &str, words: &str| {
        s.until(&format!("{object} to be {status}, with {words:?}"), || {
            let shown = health(&s, &scripts, &s.get(object));
            if shown.starts_with(status) && shown.contains(words) { Ok(()) } else { Err(shown) }
        });
    };
    let mut synced = operator.clone();
    assert_eq!(health(&s, &scripts, &synced), "Progressing:");
    synced["status"] = json!({ "health": { "status": "Healthy" } });
    assert_eq!(health(&s, &scripts, &synced), "Healthy:");

    let source = text(&lab["spec"]["source"]["path"]);
    let unseen =
        s.sh(&format!("kubectl apply -f {source} --dry-run=server -o jsonpath={{.items[0]}}"));
    assert_eq!(
        health(&s, &scripts, &serde_json::from_str(&unseen).unwrap()),
        "Progressing: waiting for the operator"
    );
    s.sh(&format!("kubectl apply -f {source}"));
    s.settle();
    assert_eq!(s.login("srun hostname"), "cpu-0");
    assert_never_pruned(&s, "argocd.argoproj.io/sync-options", "Prune=false,Delete=false");
    until_health("slurmcluster/lab", "Healthy", "jobs can run");
    let mut edited = s.get("slurmcluster/lab");
    edited["metadata"]["generation"] = json!(2);
    assert_eq!(health(&s, &scripts, &edited), "Progressing: waiting for the operator");

    let waiting = "podTemplate: {spec: {initContainers: [{name: wait, image: 'IMAGE', command: \
        [sleep, infinity]}], terminationGracePeriodSeconds: 1}}";
    s.apply(
        &[
            node_set("slow", &waiting.replace("IMAGE", SLURM_24_11)),
            node_set("lost", "podTemplate: {spec: {nodeSelector: {example.com/pool: none}}}"),
            resource("SlurmUser", "ada", "cluster: lab, uid: 2001"),
            resource("SlurmAccount", "physics", "cluster: lab"),
            resource(
                "SlurmHealthCheck",
                "kernel",
                "cluster: lab, nodeConditions: [KernelDeadlock]",
            ),
        ]
        .concat(),
    );
    until_health("slurmnodeset/slow", "Progressing", "slow-0 is starting");
    until_health("slurmnodeset/lost", "Degraded", "selector");
    until_health("slurmcluster/lab", "Healthy", "selector");
    until_health("slurmaccount/physics", "Degraded", "accounting");
    until_health("slurmhealthcheck/kernel", "Healthy", "in force");
    s.sh("kubectl delete slurmnodesets slow lost");
    until_health("slurmuser/ada", "Healthy", "homes are on each pod's own disk");
    let homes = json!({ "spec": { "homes": { "storageClassName": "shared" } } });
    s.sh(&format!("kubectl patch slurmcluster lab --type merge --patch '{homes}'"));
    until_health("slurmuser/ada", "Healthy", "can log in");
    s.settle();
    s.until_prints(
        "kubectl get pods -l app.kubernetes.io/component=login -o name",
        "pod/lab-login-0",
    );

    let job = s.hold_job("");
    s.sh("kubectl scale slurmnodeset cpu --replicas 0");
    until_health("slurmnodeset/cpu", "Healthy", &format!("job {job}"));
    s.sh(r#"kubectl patch slurmcluster lab --type merge --patch '{"spec": {"paused": true}}'"#);
    until_health("slurmcluster/lab", "Suspended", "paused");
}
