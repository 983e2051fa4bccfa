//! slurmdbd and its database: turned on late, down for a while, and one's own.

use slurmyard_e2e::{FITS_NOWHERE, SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set};

const WORKER: &str = "replicas: 1, resources: {requests: {cpu: 0.1}, limits: {cpu: 4}}";

fn comes_late_and_rides_out_its_database(name: &str, image: &str) {
    let s = Story::new(name);
    s.enforce("baseline");
    let lab = |more: &str| cluster("lab", &format!("image: '{image}', {more}"));
    s.start(&(lab("") + &node_set("cpu", WORKER) + &s.user("ada", 2001, "")));
    s.until_ready("slurmuser/ada");
    s.trust_login();
    let (early, queued) =
        (s.hold_job(""), s.ssh("ada", "sbatch --parsable --hold -o /dev/null --wrap true"));
    let lives = |s: &Story| {
        [s.uid("pod/lab-controller-0"), s.uid("pod/lab-login-0"), s.uid("pod/lab-worker-cpu-0")]
    };
    let before = lives(&s);

    s.start(&lab("accounting: {}"));
    s.until_login(
        "scontrol show config | grep -c '^AccountingStorageEnforce *= associations'",
        "1",
    );
    s.release(&early);
    s.until_recorded(&early);
    s.login(&format!("scontrol release {queued}"));
    s.until_recorded(&queued);
    assert_eq!(lives(&s), before);

    let database = s.uid("pod/lab-database-0");
    s.apply(&lab("accounting: {mariadb: {image: 'localhost/nosuch:1'}}"));
    s.until_condition(
        "slurmcluster/lab",
        "Degraded",
        &["True TryingPod", "cannot pull localhost/nosuch:1"],
    );
    assert_eq!(s.uid("pod/lab-database-0"), database);
    s.apply(&lab("accounting: {mariadb: {resources: {requests: {cpu: 1000}}}}"));
    s.until_condition("slurmcluster/lab", "Degraded", &["True TryingPod", "Insufficient cpu"]);
    assert_eq!(s.uid("pod/lab-database-0"), database);
    s.apply(&lab(&format!("accounting: {{mariadb: {{{FITS_NOWHERE}}}}}")));
    s.until_condition("slurmcluster/lab", "Degraded", &["True", "lab-database-0 fits on no Node"]);
    let meanwhile = s.ssh("ada", "sbatch --parsable --wait -o /dev/null --wrap true");
    // A controller that starts now has only its cache to go by.
    s.sh("kubectl delete pod lab-controller-0");
    s.until_ssh("ada", "srun --chdir / id -un", "ada");
    s.until_ready("slurmcluster/lab");

    s.apply(&lab("accounting: {}"));
    s.until_recorded(&meanwhile);
    s.until_condition("slurmcluster/lab", "Degraded", &["False"]);

    s.login("sbatch -Q --wait --comment 'run 7' -o /dev/null --wrap true");
    s.until_login("sacct -anXP -o Comment | grep run", "run 7");
    an_archived_job_outlives_the_pod(&s);

    // As if it were killed before it had first saved everything.
    s.in_pod(
        "lab-controller-0",
        "pkill -STOP -x slurmctld; rm /slurmyard/state/slurmctld/assoc_usage*; \
         pkill -KILL -x slurmctld",
    );
    s.until_ssh("ada", "srun --chdir / id -un", "ada");

    let dump = "kubectl exec lab-database-0 -- mariadb-dump --user slurm --single-transaction \
        slurm_acct_db";
    assert_has(&s.sh(dump), &["INSERT INTO `lab_job_table`"]);
    let slurmdbd = || s.try_in("lab-accounting-0", "pgrep -x slurmdbd");
    let before = slurmdbd();
    s.sh("kubectl delete secret lab-database-password");
    s.until("slurmdbd to take the new password", || {
        slurmdbd().and_then(|now| if Ok(&now) == before.as_ref() { Err(now) } else { Ok(()) })
    });
    s.until_recorded(&s.login("sbatch --parsable --wrap true"));

    let running = s.hold_job("");
    s.start(&lab(""));
    s.until_prints(
        "kubectl get pods,services -o name | grep -c -e accounting -e database || true",
        "0",
    );
    s.release(&running);
    s.start(&lab("accounting: {}"));
    s.until_recorded(&early);
}

fn an_archived_job_outlives_the_pod(s: &Story) {
    let job = s.login("sacct -anXP -o JobID,Comment | sed -n 's/|run 7//p'");
    s.until_recorded(&job);
    let older = ["submit", "eligible", "start", "end"]
        .map(|it| format!("time_{it} = time_{it} - 90000"))
        .join(", ");
    let update = format!("update lab_job_table set {older} where id_job = {job}");
    s.in_pod("lab-database-0", &format!("mariadb --user slurm slurm_acct_db -e '{update}'"));
    let find = format!("sacct -anXP -S now-3days -j {job} -o Comment");
    s.login("sacctmgr -i archive dump Jobs PurgeJobAfter=2hours");
    s.until_login(&find, "");

    s.sh("kubectl delete pod lab-accounting-0");
    let file = s.until("the archive", || {
        s.try_in("lab-accounting-0", "ls /slurmyard/state/*job_table_archive*")
    });
    s.until("slurmdbd to load it", || {
        s.try_login(&format!("sacctmgr -i archive load file={file}"))
    });
    s.until_login(&find, "run 7");
}

#[test]
fn comes_late_on_24_11() {
    comes_late_and_rides_out_its_database("books", SLURM_24_11);
}

#[test]
fn comes_late_on_26_05() {
    comes_late_and_rides_out_its_database("books-new", SLURM_26_05);
}

const OWN_DATABASE: &str = r#"
apiVersion: v1
kind: Pod
metadata: {name: db, labels: {app: db}}
spec:
  terminationGracePeriodSeconds: 0
  securityContext: {runAsUser: 65534}
  volumes: [{name: tls, secret: {secretName: db-tls}}]
  containers:
    - name: db
      image: localhost/slurmyard-mariadb:11.8
      volumeMounts: [{name: tls, mountPath: /tls}]
      readinessProbe: {tcpSocket: {port: 3307}, periodSeconds: 1}
      command:
        - sh
        - -ec
        - |
          mariadb-install-db --no-defaults --auth-root-socket-user=nobody \
              --datadir=/tmp/data --skip-test-db
          printf '%s;\n' "CREATE USER books IDENTIFIED BY 'pass #word' REQUIRE X509" \
              'GRANT ALL ON ledger.* TO books' > /tmp/init
          exec mariadbd --no-defaults --datadir=/tmp/data --socket=/tmp/socket \
              --port=3307 --init-file=/tmp/init --skip-name-resolve --require-secure-transport \
              --ssl-ca=/tls/ca.crt --ssl-cert=/tls/db.crt --ssl-key=/tls/db.key
---
apiVersion: v1
kind: Service
metadata: {name: db}
spec: {selector: {app: db}, ports: [{port: 3307}]}
"#;

#[test]
fn uses_ones_own_database_over_tls() {
    let s = Story::new("own-db");
    s.sh(
        "cd $DIR; new='openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2'
          for ca in ca other; do $new -subj /CN=$ca -keyout $ca.key -out $ca.crt; done
          for leaf in db tls; do
              $new -subj /CN=$leaf -addext subjectAltName=DNS:$leaf -addext \
                  basicConstraints=CA:FALSE -CA ca.crt -CAkey ca.key -keyout $leaf.key -out \
                  $leaf.crt
          done
          kubectl create secret generic db-tls --from-file=ca.crt,db.crt,db.key
          kubectl create secret tls client --cert tls.crt --key tls.key
          kubectl create configmap authority --from-file ca.crt=other.crt",
    );
    s.apply(OWN_DATABASE);
    let database = "host: db, port: 3307, name: ledger, user: books, password: {secret: \
        db-password}, tls: {ca: {configMap: authority}, clientSecret: client}";
    s.apply(
        &(cluster("lab", &format!("accounting: {{database: {{{database}}}}}"))
            + &node_set("cpu", "replicas: 1")),
    );
    s.until_condition("slurmcluster/lab", "Ready", &["False SourceMissing", "db-password"]);

    let replace = "--dry-run=client -o yaml | kubectl apply -f -";
    s.sh(&format!(
        "kubectl create secret generic db-password --from-literal password=wrong {replace}"
    ));
    s.until_condition("slurmcluster/lab", "Ready", &["False PodFailing", "TLS/SSL error"]);
    s.sh(&format!("kubectl create configmap authority --from-file $DIR/ca.crt {replace}"));
    s.until_condition("slurmcluster/lab", "Ready", &["False PodFailing", "Access denied"]);
    s.sh(&format!(
        "echo 'pass #word' | kubectl create secret generic db-password --from-file \
        password=/dev/stdin {replace}"
    ));
    s.settle();

    s.until_recorded(&s.login("sbatch --parsable --wrap true"));
    assert_eq!(s.sh("kubectl get statefulsets,pvc -o name | grep -c database || true"), "0");
}
