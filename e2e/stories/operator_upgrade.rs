//! Upgrading the operator from the last release ends no job and no session. Its pods are replaced
//! as for any update.

use std::path::Path;

use slurmyard_e2e::{
    OPERATOR, SLURM_26_05, Story, cluster, helm_install, node_set, resource, sandbox_variable,
};

const LAB: &str = "settings: {MaxArraySize: 5}, files: [{path: /etc/motd, text: hello}]";
const CPU: &str =
    "replicas: 2, pinToNode: true, volumeClaims: [{name: scratch, path: /scratch, size: 1Gi}]";

#[test]
fn alone_loses_no_job_and_no_session() {
    // Filled by xtask/src/checks/earlier.rs.
    let earlier =
        Path::new(&sandbox_variable("SLURMYARD_SANDBOX_VALUES")).with_file_name("earlier");
    let tag = std::fs::read_to_string(earlier.join("tag"))
        .expect("run `cargo xtask e2e operator_upgrade`");

    let s = Story::alone("upgrade");
    let revision = s.sh("helm status slurmyard -n slurmyard-system | sed -n 's/^REVISION: //p'");
    let back =
        format!("helm rollback slurmyard {revision} -n slurmyard-system --force-conflicts --wait");
    let back = format!("{back} || {{ {} && {back}; }}", helm_install("helm", "--force-conflicts"));
    let installation = || {
        s.sh("helm get manifest slurmyard -n slurmyard-system; kubectl get -f \
            charts/slurmyard/files/crds -o jsonpath={.items[*].spec}")
    };
    let found = installation();
    s.afterwards(&format!("[ -e $DIR/restored ] || {back}"));

    // The old operator is kept away from clusters that it would not understand.
    let only_here = "--set watchNamespaces={$NS}";
    let old_chart = format!("{}/charts/slurmyard", earlier.display());
    // Another story's `slurmyard install` may share the CRDs' fields with Helm.
    let old = helm_install(
        "helm",
        &format!("{only_here} --force-conflicts --set-string image.tag={tag}"),
    );
    change_operator(&s, &old.replace("charts/slurmyard", &old_chart));
    let other =
        resource("SlurmCluster", "other", &format!("security: Restricted, image: '{SLURM_26_05}'"))
            + &resource("SlurmNodeSet", "other-cpu", "cluster: other");
    let lab = resource("SlurmCluster", "lab", LAB);
    s.start_with_users(&(lab + &node_set("cpu", CPU) + &other), &["ada"]);
    s.ssh("ada", "echo mine > thesis; nohup sleep 4321 &> /dev/null &");
    let agent_of = |pod: &str| {
        s.sh(&format!("kubectl get pod {pod} -o jsonpath={{.spec.initContainers[0].image}}"))
    };
    assert!(agent_of("lab-worker-cpu-0").ends_with(&tag));
    let job = s.hold_job("-w cpu-1");
    let (busy, login) = (s.uid("pod/lab-worker-cpu-1"), s.uid("pod/lab-login-0"));

    // The old values lack every newer one.
    s.sh(&helm_install("helm", "--reuse-values --dry-run=server"));
    change_operator(&s, &helm_install("helm", only_here));
    s.apply(&cluster("lab", LAB));
    s.until_condition(
        "slurmnodeset/cpu",
        "Progressing",
        &["draining cpu-1", &format!("job {job}")],
    );
    s.until_condition(
        "slurmcluster/lab",
        "Degraded",
        &["LoginUnknown", "kubectl delete pod lab-login-0"],
    );
    assert_eq!((s.uid("pod/lab-worker-cpu-1"), s.uid("pod/lab-login-0")), (busy, login));
    assert_eq!(s.login("pgrep -cu ada sleep"), "1");
    s.release(&job);

    // Old pods still get new users, and the old login pod can use new workers.
    s.apply(&s.user("bo", 2002, ""));
    s.until("a new worker", || s.try_in("lab-worker-cpu-1", "test -e /run/slurmyard/preload.so"));
    s.until_ssh("bo", "srun -Q -w cpu-1 pwd", "/home/bo");
    // The changelog's steps.
    s.sh("kubectl exec lab-login-0 -c login -- sh -c 'cd /home && tar -c --numeric-owner -- *' > \
        $DIR/homes.tar");
    s.sh("kubectl delete pod lab-login-0");

    s.until("no pod of the old agent", || {
        let agents = s.sh("kubectl get pods -o jsonpath={.items[*].spec.initContainers[0].image}");
        if agents.contains(&tag) { Err(agents) } else { Ok(()) }
    });
    s.settle();
    s.sh(
        "kubectl exec lab-login-0 -c login -- grep ' /home ' /proc/mounts
          kubectl exec -i lab-login-0 -c login -- tar -x --numeric-owner -C /home < $DIR/homes.tar",
    );
    s.until_ssh("ada", "srun -Q cat thesis", "mine");
    s.until_ssh("ada", "echo shared > note; srun -Q -N2 cat note | xargs", "shared shared");
    assert_eq!(s.in_pod("other-login-0", "srun hostname"), "other-cpu-0");

    change_operator(&s, &back);
    s.sh("touch $DIR/restored");
    assert!(installation() == found, "the release or the CRDs are not as they were");
}

/// Runs Helm, and waits until the operator's only pod leads.
fn change_operator(s: &Story, helm: &str) {
    s.sh(helm);
    s.sh("kubectl -n slurmyard-system rollout status deploy/slurmyard");
    s.until("the new operator to lead", || {
        let pods =
            s.sh(&format!("kubectl get pods {OPERATOR} -o jsonpath={{.items[*].metadata.name}}"));
        if pods == s.leader() { Ok(()) } else { Err(pods) }
    });
}
