//! Each security mode, in a namespace that enforces its Pod Security level.

use slurmyard_e2e::{
    SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set, resource, shared_claim,
};

const AS_RESEARCHER: &str = "setpriv --reuid 2001 --regid 2001 --clear-groups";

fn enforcing(name: &str, level: &str) -> Story {
    let s = Story::new(name);
    s.enforce(level);
    s
}

#[test]
fn restricted_as_any_uid() {
    let s = enforcing("restricted", "restricted");
    let lab = format!(
        "security: Restricted, runAsUser: 1000710000, runAsGroup: 0, image: '{SLURM_26_05}', \
         accounting: {{}}, sshToWorkers: true, volumes: [{{path: /home, claim: home}}]"
    );
    s.start(&(shared_claim("home") + &cluster("lab", &lab) + &node_set("cpu", "replicas: 2")));
    assert_eq!(s.login("srun -N2 sh -c 'echo $(id -u):$(id -g)'"), "1000710000:0\n1000710000:0");
    s.login("sbatch --wait -N2 --wrap 'srun hostname'");
    assert_ne!(s.in_pod("deploy/lab-rest", "id -g"), "0");

    s.apply(&s.user("ada", 2001, ""));
    s.until_ready("slurmuser/ada");
    s.until_workers_know("ada");
    s.trust_login();
    assert_eq!(
        s.ssh("ada", "echo kept > notes; srun sh -c 'echo $(id -un):$(id -u):$PWD:$(cat notes)'"),
        "ada:1000710000:/home/ada:kept"
    );
    s.sh("scp -F $DIR/ssh ada@lab:notes $DIR/notes && grep -q kept $DIR/notes");
    let job = s.hold_job("-w cpu-1");
    assert_eq!(s.sh("ssh -F $DIR/ssh -J ada@lab -p 2222 ada@cpu-1 hostname"), "cpu-1");
    // In another account, bo is added while slurmctld still has ada under the same UID.
    s.apply(&resource("SlurmAccount", "physics", "cluster: lab"));
    s.apply(&s.user("bo", 2002, "accounts: [physics]"));
    s.until_condition(
        "slurmuser/bo",
        "Ready",
        &["False UserRefused", "has one user, and that is ada"],
    );
    s.until_locked_out("bo");

    s.release(&job);
    s.sh("kubectl delete slurmuser ada");
    s.until_ssh("bo", "srun id -un && sacct -nXP -o user | tail -n 1", "bo\nbo");
}

#[test]
fn restricted_inside_openshifts_range() {
    let s = enforcing("openshift", "restricted");
    s.sh("kubectl annotate namespace $NS \
         openshift.io/sa.scc.{uid-range,supplemental-groups}=1000710000/10000");
    s.start(&(cluster("lab", "security: Restricted") + &node_set("cpu", "replicas: 2")));
    assert_eq!(s.login("srun -N2 sh -c 'echo $(id -u):$(id -g)'"), "1000710000:0\n1000710000:0");
    let ids =
        s.sh("kubectl get pods -o jsonpath='{..runAsUser} {..fsGroup} {..supplementalGroups[*]}'");
    assert_eq!(ids.split_whitespace().count(), 10);
    assert!(
        ids.split_whitespace()
            .all(|id| (1_000_710_000..1_000_720_000).contains(&id.parse::<u32>().unwrap())),
        "{ids}"
    );
    assert_eq!(
        s.sh("kubectl get all,cm,secret,pdb -o json | grep -c 'kind\": \"SlurmCluster' || true"),
        "18"
    );
    assert_eq!(
        s.sh("kubectl get svc,sts,deploy,cm,secret,pdb -o jsonpath={..blockOwnerDeletion}"),
        ""
    );
}

#[test]
fn baseline_keeps_the_key_from_jobs() {
    let s = enforcing("baseline", "baseline");
    // `fsGroup` makes mounted Secrets readable by that group.
    let cpu = "replicas: 2, podTemplate: {spec: {securityContext: {fsGroup: 2001}}}";
    s.start(&(cluster("lab", "") + &node_set("cpu", cpu)));
    s.login("useradd --uid 2001 --user-group researcher");
    assert_eq!(s.login(&format!("{AS_RESEARCHER} srun -N2 id -u")), "2001\n2001");

    let search = "grep -rls '\"kty\"' /slurmyard/private /run /etc /tmp || true";
    assert_has(&s.in_pod("lab-worker-cpu-0", search), &["/run/slurmyard/keys/slurm.jwks"]);
    s.login(&format!("cat > /tmp/search <<'END'\n{search}\nEND"));
    assert_eq!(s.login(&format!("{AS_RESEARCHER} srun -w cpu-0 bash < /tmp/search")), "");
    assert_eq!(
        s.login(&format!("{AS_RESEARCHER} bash < /tmp/search | grep -v /tmp/search || true")),
        ""
    );
    assert!(
        s.try_login(&format!("{AS_RESEARCHER} scontrol token")).is_err(),
        "a user minted a token"
    );

    // Slurm itself cannot measure a user's processes here.
    let greedy = "srun --mem 50M sh -c '{ head -c 150M /dev/zero; sleep 100; } | tail'";
    assert!(s.try_login(&format!("{AS_RESEARCHER} {greedy}")).is_err());
    s.until_has(
        "kubectl logs -l app.kubernetes.io/component=worker --tail 100",
        &["exceeded memory limit"],
    );

    for pod in ["lab-worker-cpu-0", "lab-login-0", "deploy/lab-rest"] {
        assert_eq!(s.in_pod(pod, "find /slurmyard /run -name 'jwt*' -o -name token"), "", "{pod}");
    }
}

#[test]
fn privileged_kills_a_job_at_its_memory_and_spares_its_neighbour() {
    for image in [SLURM_24_11, SLURM_26_05] {
        let s = enforcing("privileged", "privileged");
        let cpu = "replicas: 1, resources: {requests: {cpu: 0.1}, limits: {cpu: 2, memory: 1Gi}}";
        let lab = cluster("lab", &format!("security: Privileged, image: '{image}'"));
        s.start(&(lab + &node_set("cpu", cpu) + &s.user("ada", 2001, "")));
        s.until_ready("slurmuser/ada");
        s.trust_login();
        assert_eq!(s.ssh("ada", "srun --chdir / --mem 100M id -un"), "ada");
        assert_eq!(s.sh("kubectl get pods -o jsonpath={..privileged}"), "true");

        let neighbour = s.hold_job("--mem 100M");
        s.login("sbatch --wait --mem 100M --wrap 'head -c 40M /dev/zero | tail > /dev/null'");
        let greedy = s.login(
            "sbatch --parsable --mem 100M --wrap 'head -c 400M /dev/zero | tail > /dev/null'",
        );
        s.until_job(&greedy, "OUT_OF_MEMORY 0");
        s.release(&neighbour);
    }
}
