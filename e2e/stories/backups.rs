//! A cluster that is deleted, or lost with its volumes and Secrets, comes back with its queue and
//! its history.

use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set};

const WORKER: &str = "replicas: 1, resources: {requests: {cpu: 0.1}, limits: {cpu: 4}}";
const KEYS: &str = "kubectl get secrets lab-{auth,jwt,ssh-host}-key -o jsonpath={..data}";
const KEY_FILE: &str = "${XDG_CONFIG_HOME:-$HOME/.config}/slurmyard/backup-key.txt";
/// Runs the command as on a machine that has no key.
const ELSEWHERE: &str = "XDG_CONFIG_HOME=$DIR/elsewhere slurmyard";
const BACKUPS: &str = "---\napiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: \
    backups}\n\
                       spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: \
                       1Gi}}}\n";

/// Submits a held job, and waits until slurmctld has saved it.
fn queue(s: &Story, script: &str) -> String {
    let job = s.login(&format!(
        "sbatch --parsable --hold -J waiting-its-turn -o /home/out --wrap '{script}'"
    ));
    let saved = "grep -qa waiting-its-turn /slurmyard/state/slurmctld/job_state";
    s.until("the job to be saved", || s.try_in("lab-controller-0", saved));
    job
}

fn runs_with_its_script(s: &Story, job: &str, expected: &str) {
    s.login(&format!("scontrol release {job}"));
    s.until_job(job, "COMPLETED 0");
    assert_eq!(s.login("cat /home/out"), expected);
}

fn lose_everything(s: &Story) {
    s.sh("kubectl delete slurmyard --all; kubectl delete secrets,pvc -l slurmyard.dev/cluster=lab");
}

#[track_caller]
fn refused(s: &Story, script: &str, parts: &[&str]) {
    assert_has(&s.try_sh(&format!("cd $DIR; {script}")).expect_err("a refusal"), parts);
}

#[test]
fn a_lost_cluster_comes_back_with_its_queue_and_history() {
    let s = Story::new("restore");
    s.enforce("baseline");
    s.sh("kubectl create configmap site --from-literal motd=welcome");
    // This Slurm is the strict one about a state that is too young to have all of its files.
    let files = "files: [{path: /etc/motd, configMap: site}]";
    let lab = cluster("lab", &format!("image: '{SLURM_26_05}', accounting: {{}}, {files}"));
    s.start(&(lab + &node_set("cpu", WORKER) + &s.user("ada", 2001, "")));
    let done = s.login("sbatch --parsable --wrap true");
    s.until_recorded(&done);
    let (running, queued) = (s.hold_job(""), queue(&s, "echo still here"));
    let id = |s: &Story| s.in_pod("lab-controller-0", "cat /slurmyard/state/slurmctld/clustername");
    let (keys, cluster_id) = (s.sh(KEYS), id(&s));

    let said = s.sh("cd $DIR; exec 2>&1; slurmyard backup --no-encrypt plain.tar.gz &
                     XDG_CONFIG_HOME=$DIR/lost slurmyard backup lab.tar.gz; wait $!");
    assert_has(&said, &["lost/slurmyard/backup-key.txt. Copy that file to a safe place"]);
    s.sh("cd $DIR; mv lost/slurmyard/backup-key.txt kept.txt");
    assert_eq!(
        s.sh("cd $DIR; stat -c %a lab.tar.gz kept.txt; head -1 lab.tar.gz"),
        "600\n600\nage-encryption.org/v1"
    );
    assert_has(&s.sh("tar -xOzf $DIR/plain.tar.gz database.sql"), &["INSERT INTO `lab_job_table`"]);
    let by_stock_age = s.sh("age -d -i $DIR/kept.txt $DIR/lab.tar.gz | tar -xOz database.sql");
    assert_has(&by_stock_age, &["INSERT INTO `lab_job_table`"]);
    assert_has(
        &s.sh("slurmyard restore --check $DIR/plain.tar.gz"),
        &["is whole", "It is not encrypted"],
    );
    s.sh("slurmyard backup --print-cluster-key > $DIR/cluster.txt");
    refused(&s, "slurmyard backup lab.tar.gz", &["lab.tar.gz exists"]);
    // While the cluster's Secrets are there, they open it.
    refused(&s, "slurmyard restore lab.tar.gz", &["a living cluster is never overwritten"]);

    lose_everything(&s);
    s.sh("kubectl delete configmap site");
    let public = s.sh("grep -o 'age1.*' $DIR/kept.txt");
    let causes = ["there is no key file", "the cluster's key is gone", "--identity", &public];
    refused(&s, &format!("{ELSEWHERE} restore lab.tar.gz"), &causes);
    assert_has(
        &s.sh("cd $DIR; slurmyard restore --check lab.tar.gz -i cluster.txt"),
        &["is whole"],
    );
    refused(&s, "head -c -1 lab.tar.gz | slurmyard restore - -i kept.txt", &["damaged"]);
    refused(&s, "slurmyard restore lab.tar.gz -i kept.txt --skip database", &["--first-job-id"]);
    assert_eq!(s.sh("kubectl get slurmyard,pvc,secrets -o name"), "");

    // Killed with one volume filled and the other begun, it is simply run again.
    s.sh("cd $DIR; mkfifo said; slurmyard restore lab.tar.gz -i kept.txt 2> said & exec 3< said
          grep -q '^Restoring the accounting database' <&3; kill -KILL $!");
    let said = s.sh("slurmyard restore $DIR/lab.tar.gz -i $DIR/kept.txt 2>&1");
    assert_has(
        &said,
        &[
            "lab-controller-state has the controller's state from this backup already",
            "restored and Ready",
        ],
    );

    assert_eq!((s.sh(KEYS), id(&s)), (keys, cluster_id));
    s.until_recorded(&done);
    runs_with_its_script(&s, &queued, "still here");
    s.until_recorded(&queued);
    s.until_running(&running, 1);
    s.until_ready("slurmuser/ada");
    s.trust_login();
    s.login(&format!("scancel {running}"));
    assert_eq!(
        s.ssh("ada", "cat /etc/motd; sbatch --parsable -o /dev/null --wrap true"),
        "welcome4"
    );
    assert_eq!(s.sh("kubectl get pods -l slurmyard.dev/backups-of -o name"), "");
}

#[test]
fn a_schedule_keeps_the_newest_and_its_claim_restores() {
    let s = Story::new("schedule");
    s.enforce("restricted");
    let lab = |image: &str| {
        cluster("lab", &format!("security: Restricted, runAsUser: 4711, image: '{image}'"))
    };
    s.start(&(lab(SLURM_26_05) + &node_set("cpu", WORKER) + BACKUPS));
    let schedule = "slurmyard backup --keep 1 --schedule";
    refused(
        &s,
        &format!("{schedule} '0 3 * * *' --claim nosuch"),
        &["no PersistentVolumeClaim nosuch"],
    );
    refused(
        &s,
        &format!("{schedule} '0 3 * * *' --claim lab-controller-state"),
        &["a cluster's own"],
    );
    refused(
        &s,
        &format!("{schedule} nightly --claim backups"),
        &["nothing was scheduled", "nightly"],
    );
    // The 30th of February never comes, so only the story starts backups.
    s.sh(&format!(
        "{schedule} '0 3 30 2 *' --claim backups --print | kubectl apply --dry-run=server -f -"
    ));
    assert_eq!(s.sh("kubectl get cronjobs,roles -o name"), "");
    s.sh(&format!("{schedule} '0 3 30 2 *' --claim backups"));
    let may = "for right in 'get secret/lab-jwt-key' 'get secret/other' 'list secrets' 'get \
        configmaps' 'create pods'; do
                   kubectl auth can-i --as system:serviceaccount:$NS:lab-backup $right || true
               done | xargs";
    s.until_prints(may, "yes no no no no");

    let run = |job: &str, outcome: &str| {
        s.sh(&format!("kubectl create job --from cronjob/lab-backup {job}"));
        s.sh(&format!(
            "kubectl wait job/{job} --for condition={outcome} --timeout 110s > \
            /dev/null; kubectl logs job/{job}"
        ))
    };
    // A CronJob that names no key, as those of 0.1.0 do, encrypts to the cluster's.
    s.sh(r#"kubectl patch cronjob lab-backup --type json -p '[{"op": "replace",
        "path": "/spec/jobTemplate/spec/template/spec/containers/0/args",
        "value": ["backup", "--cluster", "lab", "--keep", "1", "/volume"]}]'"#);
    assert_has(&run("first", "Complete"), &["the cluster's key alone", ".tar.gz.age"]);
    assert_has(&s.sh(&format!("{ELSEWHERE} restore --claim backups --check")), &["is whole"]);
    // It gets the user's public key, and keeps it when somebody else schedules it again.
    s.sh(&format!("{schedule} '0 3 30 2 *' --claim backups"));
    s.sh(&format!(
        "{ELSEWHERE} backup --keep 1 --schedule '0 3 30 2 *' --claim backups; \
         [ ! -e $DIR/elsewhere ]"
    ));
    let cron_job = s.sh("kubectl get cronjob lab-backup -o yaml");
    assert_has(&cron_job, &[&s.sh(&format!("grep -o 'age1.*' {KEY_FILE}"))]);
    assert!(!cron_job.contains("AGE-SECRET-KEY"), "{cron_job}");
    let queued = queue(&s, "id -u");
    // A reference that is newer than the schedule fails the Job, and the rest is saved.
    s.sh("kubectl create secret generic later --from-literal a=b");
    s.apply(&node_set(
        "spare",
        "replicas: 0, podTemplate: {spec: {imagePullSecrets: [{name: later}]}}",
    ));
    assert_has(&run("second", "Failed"), &["Saved", "Deleted /volume/lab-", "lacks Secret later"]);

    lose_everything(&s);
    std::fs::write(s.folder().join("older.yaml"), lab(SLURM_24_11)).unwrap();
    refused(
        &s,
        "slurmyard restore --claim backups -f older.yaml",
        &["cannot read the state of 26.05"],
    );
    let said = s.sh("slurmyard restore --claim backups 2>&1");
    let listed = said.lines().find(|line| line.starts_with("The claim has")).unwrap();
    assert_eq!(listed.matches(".tar.gz").count(), 1, "{listed}");
    runs_with_its_script(&s, &queued, "4711");

    s.sh("kubectl delete cronjob lab-backup");
    std::fs::write(s.folder().join("lab.yaml"), lab(SLURM_26_05)).unwrap();
    refused(&s, "slurmyard restore --claim backups --check", &["--image"]);
    assert_has(
        &s.sh("slurmyard restore --claim backups --check -f $DIR/lab.yaml"),
        &["is whole", "SlurmNodeSet spare"],
    );
}

#[test]
fn a_copy_in_another_namespace_leaves_the_original_alone() {
    let (s, copy) = (Story::new("original"), Story::new("copy"));
    s.start(&(cluster("lab", "") + &node_set("cpu", WORKER)));
    let job = s.hold_job("");
    s.sh("slurmyard drain cpu-0 -r fan");
    s.until_prints("kubectl get slurmnodeset cpu -o jsonpath={.status.holds[0].reason}", "fan");
    // As if the operator's default had been another when the cluster first ran. Only the copy will
    // run it.
    s.sh(&format!(
        "kubectl patch slurmcluster lab --type merge -p '{{\"spec\": {{\"paused\": true}}}}'
         kubectl wait slurmcluster lab --for jsonpath={{.status.observedGeneration}}=2 --timeout \
             100s
         kubectl patch slurmcluster lab --subresource status --type merge -p '{{\"status\": \
             {{\"defaultImage\": \"{SLURM_26_05}\"}}}}'"
    ));

    let pipe = format!(
        "slurmyard backup - | slurmyard restore - -n {} --first-job-id 500 2>&1",
        copy.namespace
    );
    assert_has(&s.sh(&pipe), &["lab-auth-key is made anew", "It has spec.paused"]);
    assert_eq!(
        copy.sh("kubectl get slurmnodeset cpu -o jsonpath={.status.holds[0].reason}"),
        "fan"
    );
    copy.sh("kubectl patch slurmcluster lab --type merge -p '{\"spec\": {\"paused\": false}}'");
    copy.until_login("squeue -h -o %i", &job);
    assert_has(&copy.login("sinfo -V"), &["26.05"]);
    assert_eq!(copy.login("sbatch --parsable --hold --wrap true"), "500");
    let key = |s: &Story, name: &str| s.get(&format!("secret lab-{name}-key"))["data"].clone();
    assert_eq!(key(&s, "jwt"), key(&copy, "jwt"));
    assert_ne!(key(&s, "auth"), key(&copy, "auth"));
    copy.until_condition("slurmnodeset/cpu", "Degraded", &["True", "fan"]);
    copy.until_prints(
        "kubectl get pods -l slurmyard.dev/worker=cpu-0 -o name",
        "pod/lab-worker-cpu-0",
    );
    s.release(&job);
}

#[test]
fn a_deleted_cluster_finds_its_queue_history_and_keys_and_a_restore_keeps_what_survived() {
    let s = Story::new("again");
    let lab = cluster("lab", "accounting: {}") + &node_set("cpu", WORKER);
    s.start(&lab);
    s.sh("slurmyard backup $DIR/early.tar.gz");
    let done = s.login("sbatch --parsable --wrap true");
    s.until_recorded(&done);
    let (queued, keys) = (queue(&s, "echo kept"), s.sh(KEYS));

    s.sh("kubectl delete slurmcluster lab");
    refused(
        &s,
        "slurmyard restore early.tar.gz",
        &["lab-controller-state holds data", "--skip state"],
    );
    s.start(&lab);
    assert_eq!(s.sh(KEYS), keys);
    s.until_recorded(&done);
    runs_with_its_script(&s, &queued, "kept");

    // Only the controller's volume is lost, and the database is ahead of the backup.
    s.sh("kubectl delete slurmcluster/lab pvc/lab-controller-state");
    s.sh("slurmyard restore $DIR/early.tar.gz --skip database --first-job-id 100");
    s.until_recorded(&done);
    assert_eq!(s.login("sbatch --parsable --wrap true"), "100");
    s.until_recorded("100");
}
