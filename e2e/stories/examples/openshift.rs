//! The example for OpenShift, and its SCC.

use serde_json::{Value, json};
use slurmyard_e2e::Story;

use super::manifests::{objects, text, validate};
use crate::support::eviction::assert_budget_keeps;

/// The pods, by name, that the doctor's model of OpenShift refuses where this is the only SCC
/// beside OpenShift's own.
fn refused_by(s: &Story, scc: &Value) -> String {
    let report = "slurmyard doctor -n $NS -f $DIR/objects.json -f - --platform openshift -o json";
    let report: Value =
        serde_json::from_str(&s.try_with(report, &scc.to_string()).expect("no error"))
            .expect("JSON");
    let refusals = report["findings"]
        .as_array()
        .expect("findings")
        .iter()
        .filter(|finding| finding["rule"] == "scc-refusal");
    assert!(!report["notChecked"].to_string().contains("scc-refusal"), "{report}");
    let mut pods = Vec::from_iter(refusals.map(|finding| text(&finding["object"]["name"])));
    pods.sort_unstable();
    pods.join(" ")
}

/// OpenShift's alert is critical for a budget that has fewer healthy pods than it wants, and a
/// warning for one that has just as many.
fn budgets_raise_no_critical_alert(s: &Story) {
    let budgets = "kubectl get pdb --no-headers -o custom-columns=:.metadata.name,\
        :.status.currentHealthy,:.status.desiredHealthy | xargs";
    let at_rest = |workers| {
        format!("lab-login 0 0 lab-worker {workers} {workers} solo-login 0 0 solo-worker 1 1")
    };
    s.until_prints(budgets, &at_rest(1));
    assert_budget_keeps(s, "lab-worker-cpu-0");
    s.sh("kubectl scale slurmnodeset cpu --replicas 2");
    s.until_nodes("cpu-0 idle, cpu-1 idle");
    assert_budget_keeps(s, "lab-worker-cpu-1");
    s.until_prints(budgets, &at_rest(2));
    assert_budget_keeps(s, "lab-worker-cpu-1");

    let alerts = objects(s, "examples/openshift/alerts.yaml").remove(0);
    let dropped = text(&alerts["spec"]["configs"][0]["regex"]);
    let warnings = "kubectl get pdb -o name | sed 's|.*/|PodDisruptionBudgetAtLimit;hpc;|'";
    assert_eq!(s.sh(&format!("{warnings} | grep -Ecx '{dropped}'")), "4");
}

#[test]
fn openshifts_scc_admits_baseline_and_nothing_less_does() {
    let s = Story::new("scc");
    s.enforce("baseline");
    s.sh("kubectl annotate namespace $NS \
         openshift.io/sa.scc.{uid-range,supplemental-groups}=1000720000/10000");
    // OpenShift would add this to the pods, from the SCC.
    let template = |container: &str| {
        json!({
            "spec": {
                "containers": [{
                    "name": container,
                    "securityContext": { "allowPrivilegeEscalation": false }
                }]
            }
        })
    };
    for mut object in objects(&s, "examples/openshift/baseline.yaml") {
        match text(&object["kind"]) {
            "SlurmCluster" => object["spec"]["login"]["podTemplate"] = template("login"),
            "SlurmNodeSet" => object["spec"]["podTemplate"] = template("slurmd"),
            "PersistentVolumeClaim" => object["spec"]["storageClassName"] = "shared".into(),
            _ => {}
        }
        s.apply(&object.to_string());
    }
    s.sh("kubectl apply -f examples/openshift/restricted.yaml");
    let scc = objects(&s, "examples/openshift/scc.yaml").remove(0);
    validate(&s, "openshift-scc-crd-4.22.yaml", std::slice::from_ref(&scc));
    s.start(&s.user("ada", 2001, ""));
    s.until_ready("slurmuser/ada");
    s.trust_login();
    assert_eq!(
        s.ssh("ada", "srun sh -c 'id -u; grep NoNewPrivs /proc/self/status' | xargs"),
        "2001 NoNewPrivs: 1"
    );
    assert_eq!(s.in_pod("solo-login-0", "srun id -u"), "1000720000");

    budgets_raise_no_critical_alert(&s);

    s.sh(
        "(kubectl get namespace $NS -o json; kubectl get pods,serviceaccounts,roles,rolebindings \
        -o json) > $DIR/objects.json",
    );
    assert_eq!(refused_by(&s, &scc), "");
    let mut narrower = Vec::new();
    for list in ["allowedCapabilities", "volumes"] {
        for index in 0..scc[list].as_array().unwrap().len() {
            let mut without = scc.clone();
            without[list].as_array_mut().unwrap().remove(index);
            narrower.push(without);
        }
    }
    narrower.push(scc.clone());
    narrower.last_mut().unwrap()["runAsUser"]["type"] = json!("MustRunAsNonRoot");
    for scc in narrower {
        assert_eq!(refused_by(&s, &scc), "lab-login-0 lab-worker-cpu-0 lab-worker-cpu-1", "{scc}");
    }
}
