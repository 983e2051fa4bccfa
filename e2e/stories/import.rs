//! `slurmyard import` makes manifests that the API server accepts and that run jobs, and lists what
//! it leaves.

use std::path::Path;

use slurmyard_e2e::{Story, assert_has};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/stories/import");
const REAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/manifests/faulty");

/// Returns the list of what was left. The result is in `$DIR/result`.
#[track_caller]
fn import(s: &Story, arguments: &str) -> String {
    let list = s.sh(&format!(
        "KUBECONFIG=/nonexistent slurmyard import -n $NS -f {arguments} 2>&1 >$DIR/result"
    ));
    assert_has(
        &s.sh("kubectl apply --dry-run=server --validate=strict -f $DIR/result"),
        &["slurmcluster."],
    );
    list
}

#[test]
fn the_api_server_accepts_every_kind_of_input() {
    let s = Story::new("import");
    for file in [
        "slinky.yaml",
        "slinky-values.yaml",
        "slinky-0.3-values.yaml",
        "soperator.yaml",
        "slurm.conf",
    ] {
        import(&s, &format!("{FIXTURES}/{file}"));
        import(&s, &format!("- --privileged --keep-images --name other < {FIXTURES}/{file}"));
    }
    import(&s, &format!("{FIXTURES}/slinky.yaml {FIXTURES}/soperator.yaml"));

    let values = "controller:\n  persistence:\n    storageClassName: {storageClassName: fast}\n";
    let refusal = s
        .try_with("cd $DIR; cat > values.yaml; slurmyard import -f values.yaml", values)
        .unwrap_err();
    assert_has(
        &refusal,
        &["values.yaml:3: controller.persistence", "write `storageClassName: fast`", "status: 2"],
    );
    assert!(!refusal.contains("kind:"), "{refusal}");

    if !Path::new(REAL).is_dir() {
        // Straight to the stream, as the harness hides what a passing test prints.
        let note =
            b"import: there is no ../shared, so Slinky's and Soperator's own manifests were not \
                tried\n";
        return std::io::Write::write_all(&mut std::io::stderr(), note).unwrap();
    }
    let list = import(&s, &format!("{REAL}/slinky-slurm-1.0.0.yaml"));
    assert_has(
        &list,
        &["Controller/slurm.spec.logfile", "Secret/slurm-auth-slurm", "Secret mariadb-password"],
    );
    for version in ["base", "head", "dangling-DERIVED"] {
        let list = import(&s, &format!("{REAL}/soperator-slurm-cluster-pr2228-{version}.yaml"));
        assert_has(
            &list,
            &["spec.populateJail", "sshRootPublicKeys", "PersistentVolumeClaim jail-pvc"],
        );
    }
    for version in ["0.4.1", "1.0.0"] {
        let refusal =
            s.try_sh(&format!("slurmyard import -f {REAL}/slinky-slurm-operator-{version}.yaml"));
        assert_has(&refusal.unwrap_err(), &["there is no cluster in the input"]);
    }
}

#[test]
fn a_cluster_from_slinkys_values_runs_a_job() {
    let s = Story::new("import-values");
    s.enforce("baseline");
    let list = import(&s, &format!("{FIXTURES}/slinky-values.yaml"));
    assert_has(
        &list,
        &["slinky-values.yaml:21: controller.slurmctld.args", "nodesets.cpu.extraConf Weight"],
    );
    s.start(&s.sh("cat $DIR/result"));

    let job = "echo $SLURM_JOB_PARTITION $(hostname) $(cat /scratch/mark) $(squeue -h -j \
        $SLURM_JOB_ID -o %k)";
    assert_eq!(s.login(&format!("srun -C fast sh -c '{job}'")), "short cpu-0 prolog seen by Lua");
    assert_eq!(s.login("sinfo -h -p short -o '%l %c'"), "30:00 2");
    assert_eq!(s.setting("MaxArraySize"), "77");
}

#[test]
fn a_cluster_from_a_slurm_conf_runs_a_job() {
    let s = Story::new("import-conf");
    let list = import(&s, &format!("{FIXTURES}/slurm.conf"));
    assert_has(&list, &["slurm.conf:14: Epilog", "The node set node-2 stands for 3 hosts"]);
    // The sandbox is smaller than the machines were.
    let smaller = "s/replicas: 3/replicas: 0/; s/^  resources:$/&\\n    requests: {cpu: 50m}/";
    s.start(&s.sh(&format!("sed '{smaller}' $DIR/result")));
    assert_eq!(
        s.login("srun -C old -c2 sh -c 'echo $SLURM_JOB_PARTITION $(hostname)'"),
        "debug node-0"
    );
    assert_eq!(s.login("sinfo -h -p batch -n a100-1 -o '%l %G'"), "1-00:00:00 gpu:a100:2");
}

#[test]
fn a_cluster_from_an_older_sites_slurm_conf_runs_a_job() {
    let s = Story::new("import-older");
    import(&s, &format!("{FIXTURES}/older-site.conf --name lab"));
    let smaller = "s/replicas: 2/replicas: 1/; s/^  resources:$/&\\n    requests: {cpu: 50m}/";
    s.start(&s.sh(&format!("sed '{smaller}' $DIR/result")));
    assert_eq!(s.login("srun --mem=100 sh -c 'echo $SLURM_JOB_PARTITION $(hostname)'"), "work n-0");
}
