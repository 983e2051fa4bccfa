//! The two Helm charts.

use slurmyard_e2e::{Story, assert_has, cluster, helm_install, node_set};

#[test]
fn render_the_same_every_time_and_refuse_unknown_values() {
    let s = Story::new("render");
    let rendered = s.sh("helm template x charts/slurmyard");
    assert_eq!(s.sh("helm template x charts/slurmyard"), rendered);
    assert_eq!(
        s.sh("helm3 template x charts/slurmyard | grep ."),
        s.sh("helm template x charts/slurmyard | grep .")
    );
    assert_eq!(rendered.matches("kind: CustomResourceDefinition").count(), 5);
    for never in ["Webhook", "kind: Secret", "apiVersion: slurmyard.dev", "'*'", "\"*\""] {
        assert!(!rendered.contains(never), "{never}");
    }
    assert!(
        !s.sh("helm template x charts/slurmyard --set crds.install=false")
            .contains("CustomResourceDefinition")
    );
    // Client-side apply keeps a copy of the object in an annotation, whose size the API server
    // limits.
    s.sh("kubectl apply --dry-run=server -f charts/slurmyard/files/crds");

    for helm in ["helm", "helm3"] {
        let refusal = |arguments| s.try_sh(&format!("{helm} template x {arguments}")).unwrap_err();
        assert_has(&refusal("charts/slurmyard --set image.registy=x"), &["registy"]);
        assert_has(
            &refusal("charts/slurmyard-cluster --set nodeSets.cpu.replicsa=1"),
            &["replicsa"],
        );
    }
}

#[test]
fn a_cluster_installs_by_helm() {
    let s = Story::new("by-helm");
    s.sh("helm3 install lab charts/slurmyard-cluster --set cluster.settings.MaxArraySize=1000000 \
        --set nodeSets.cpu.replicas=2 --set users.ada_l.uid=2001");
    s.settle();
    s.until_login("id -u ada_l", "2001");
    assert_eq!(s.login("srun -N2 true; sinfo -h -o %N"), "cpu-[0-1]");
    assert_eq!(s.setting("MaxArraySize"), "1000000");
    s.sh("helm upgrade lab charts/slurmyard-cluster --set nodeSets.cpu.replicas=0");
    s.settle();
    s.until_prints("kubectl get pods -l slurmyard.dev/nodeset -o name", "");
    s.sh("helm uninstall lab");
    s.until_prints("kubectl get pods -o name", "");
}

#[test]
fn alone_listed_namespaces_under_restricted_with_a_registry_of_ones_own() {
    let s = Story::alone("listed");
    s.afterwards("kubectl label namespace slurmyard-system pod-security.kubernetes.io/enforce-");
    s.sh("kubectl label namespace slurmyard-system pod-security.kubernetes.io/enforce=restricted");
    s.reconfigure_operator("--set watchNamespaces={$NS} --set imagePullSecrets[0].name=pull");
    s.start(&(cluster("lab", "imagePullSecrets: [{name: own}]") + &node_set("cpu", "replicas: 1")));
    assert_eq!(s.login("srun hostname"), "cpu-0");
    assert_eq!(
        s.sh("kubectl get pod lab-worker-cpu-0 -o jsonpath={.spec.imagePullSecrets[*].name}"),
        "own pull"
    );

    let may = |what: &str| {
        s.try_sh(&format!(
            "kubectl auth can-i {what} --as system:serviceaccount:slurmyard-system:slurmyard"
        ))
        .is_ok()
    };
    assert!(may("list secrets") && may("list nodes") && may("list storageclasses"));
    for what in [
        "list secrets -n default",
        "get namespace/default -n default",
        "patch nodes",
        "create pods --subresource exec",
        "create roles",
    ] {
        assert!(!may(what), "{what}");
    }

    let elsewhere = s.sh("helm template x charts/slurmyard --set image.registry=example.com/hpc");
    assert_has(
        &elsewhere,
        &[
            "image: \"example.com/hpc/slurmyard-operator:",
            "--agent-image=example.com/hpc/",
            "--slurm-image=example.com/hpc/",
        ],
    );
}

#[test]
fn alone_crds_are_upgraded_and_never_removed() {
    let s = Story::alone("crds");
    s.afterwards(&helm_install("helm", ""));
    let (crd, description) = (
        "crd slurmclusters.slurmyard.dev",
        "{.spec.versions[0].schema.openAPIV3Schema.description}",
    );
    let uid = || s.sh(&format!("kubectl get {crd} -o jsonpath={{.metadata.uid}}"));
    let before = uid();
    s.sh(
        "cp -r charts/slurmyard $DIR/next; sed -i 's/A Slurm cluster, run by Slurmyard./The next \
        release./' $DIR/next/files/crds/*",
    );
    s.sh(&helm_install("helm", "").replace("charts/slurmyard", "$DIR/next"));
    assert_eq!(s.sh(&format!("kubectl get {crd} -o jsonpath={description}")), "The next release.");
    s.sh(&helm_install("helm", "--set crds.install=false"));
    assert_eq!(uid(), before);
}
