//! `slurmyard install` and `uninstall`, for people without Helm.

use slurmyard_e2e::{OPERATOR, Story, assert_has, cluster, helm_install, node_set};

#[test]
fn alone_checks_installs_and_leaves_the_clusters() {
    let s = Story::alone_in_a_clean_sandbox("install");
    let tag = s
        .sh("kubectl -n slurmyard-system get deploy/slurmyard -o jsonpath={..image} | cut -d: -f2");
    let arch = s.sh("kubectl get node node-1 -o jsonpath={.status.nodeInfo.architecture}");
    let install =
        format!("slurmyard install --registry localhost --tag {tag} --architecture {arch}");
    assert_has(&s.try_sh(&install).unwrap_err(), &["use Helm"]);
    assert_has(&s.try_sh("slurmyard uninstall").unwrap_err(), &["use Helm"]);

    s.afterwards(&helm_install("helm", "--force-conflicts"));
    s.afterwards(
        "slurmyard uninstall; kubectl delete validatingwebhookconfiguration $NS --ignore-not-found",
    );
    s.sh("helm uninstall slurmyard -n slurmyard-system --wait");
    s.sh("kubectl apply -f - <<END
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: $NS}
webhooks:
  - name: leftover.example.com
    clientConfig: {service: {namespace: $NS, name: gone}}
    rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
    sideEffects: None
    admissionReviewVersions: [v1]
END");
    assert_has(
        &s.try_sh(&install).unwrap_err(),
        &["webhook-service-missing", "Nothing was installed"],
    );
    assert_eq!(s.sh("kubectl get -n slurmyard-system deploy/slurmyard --ignore-not-found"), "");

    s.sh("cd $DIR; slurmyard doctor --fix --yes");
    for _ in 0..2 {
        assert_has(&s.sh(&install), &["Slurmyard is ready"]);
    }
    s.start(&(cluster("lab", "") + &node_set("cpu", "replicas: 1")));
    for pod in [OPERATOR, "-l slurmyard.dev/worker"] {
        let pods = s.kubectl_get(&format!("pods {pod}"));
        assert_eq!(pods["items"][0]["spec"]["nodeSelector"]["kubernetes.io/arch"], arch, "{pod}");
    }
    let job = s.hold_job("");
    s.sh("slurmyard uninstall");
    s.until_prints(
        "kubectl -n slurmyard-system get deploy,pods -o name; kubectl get clusterroles \
        -o name | grep slurmyard.dev || true",
        "",
    );
    s.release(&job);
}
