//! A sandbox that has never seen Slurmyard, nor the images of a registry.

use std::path::PathBuf;

use slurmyard_e2e::{Story, helm_install, sandbox_variable};

/// Removes the operator, however it was installed, and the CRDs. A Lease that is left would keep
/// the next waiting.
const REMOVE: &str = r#"
    crds=$(kubectl get crds -o name | grep '\.slurmyard\.dev$' || true)
    [ -z "$crds" ] || kubectl delete $(cut -d/ -f2 <<< "$crds" | paste -sd,) --all --all-namespaces
    rights=serviceaccounts,roles,rolebindings,clusterroles,clusterrolebindings
    kubectl delete deployments,services,$rights \
        --all-namespaces -l app.kubernetes.io/name=slurmyard,app.kubernetes.io/instance=slurmyard
    kubectl delete pods --all-namespaces \
        -l app.kubernetes.io/name=slurmyard,app.kubernetes.io/instance=slurmyard
    kubectl delete secrets --all-namespaces -l owner=helm,name=slurmyard
    kubectl delete leases --all-namespaces --field-selector metadata.name=slurmyard-leader
        kubectl get priorityclasses -o name | sed -n '/slurmyard\.dev$/p' |
            xargs --no-run-if-empty kubectl delete
    [ -z "$crds" ] || kubectl delete $crds"#;

/// A file or folder in the sandbox's state.
pub fn state(name: &str) -> PathBuf {
    PathBuf::from(sandbox_variable("SLURMYARD_SANDBOX_VALUES")).with_file_name(name)
}

/// A story that starts with no operator, CRD or Slurm cluster, and ends by installing the sandbox's
/// own release.
pub fn without_slurmyard(name: &str) -> Story {
    let s = Story::alone_in_a_clean_sandbox(name);
    s.afterwards(&helm_install("helm", ""));
    s.afterwards(REMOVE);
    remove(&s);
    s
}

pub fn remove(s: &Story) {
    s.sh(REMOVE);
    assert_eq!(s.sh("kubectl get crds,clusterroles -o name | grep 'slurmyard\\.dev$' || true"), "");
}

/// Makes a script run for all nodes at once, with `ctr` meaning each node's.
pub fn on_every_node(script: &str) -> String {
    format!(
        "pids=()
         for socket in {}/node-*/containerd.sock; do
             (export CONTAINERD_ADDRESS=$socket CONTAINERD_NAMESPACE=k8s.io; {script}) & pids+=($!)
         done
         for pid in ${{pids[@]}}; do wait $pid; done",
        state(".").display()
    )
}

/// Sees that no node has an image of this registry, now and once the story has ended.
pub fn forget_images(s: &Story, registry: &str) {
    let list = format!("ctr images list --quiet | sed -n '\\|^{registry}/|p'");
    let forget = on_every_node(&format!("{list} | xargs --no-run-if-empty ctr images remove"));
    s.afterwards(&forget);
    s.sh(&forget);
    assert_eq!(s.sh(&on_every_node(&list)), "");
}
