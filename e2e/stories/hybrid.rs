//! Slurm's daemons on a host of somebody else's. That host is a plain pod with a slurm.key, and has
//! no agent.

use slurmyard_e2e::{SLURM_24_11, SLURM_26_05, Story, assert_has, cluster, node_set, resource};

const KEYS: &str = "keys: {auth: {secret: site}, jwt: {secret: site}}";

/// Starts the host `site`, with the keys in /etc/slurm. `beside` is a further container.
fn start_site(s: &Story, image: &str, beside: &str) {
    s.sh("cd $DIR; head -c 1024 /dev/urandom > slurm.key; head -c 32 /dev/urandom > jwt_hs256.key
          kubectl create secret generic site --from-file slurm.key,jwt_hs256.key");
    s.apply(&format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: site, labels: {{app: site}}}}, spec: {{
            terminationGracePeriodSeconds: 0, shareProcessNamespace: true, enableServiceLinks: \
                false,
            dnsConfig: {{searches: [lab-hosts.{}.svc.sandbox.test]}},
            volumes: [{{name: keys, secret: {{secretName: site}}}}],
            containers: [{{name: host, image: '{image}', command: [sleep, infinity], volumeMounts: \
                [{{name: keys, mountPath: /keys}}]}}, {beside}]}}}}",
        s.namespace
    ));
    s.sh("kubectl create service clusterip site --tcp 7817,7819; kubectl wait pod/site --for \
        condition=Ready --timeout 110s");
    s.in_pod(
        "site",
        "install -o slurm -m 600 /keys/* /etc/slurm/; install -d -o slurm \
        /var/spool/slurmctld /run/slurmdbd /run/slurmctld",
    );
}

const SITE_CONTROLLER: &str = "
cat > /etc/slurm/slurm.conf <<END
ClusterName=campus
SlurmctldHost=site
SlurmctldPort=7817
SlurmUser=slurm
StateSaveLocation=/var/spool/slurmctld
SlurmctldPidFile=/tmp/slurmctld.pid
AuthType=auth/slurm
CredType=cred/slurm
AuthAltTypes=auth/jwt
AuthAltParameters=jwt_key=/etc/slurm/jwt_hs256.key
SlurmctldParameters=enable_configless
SlurmdParameters=config_overrides
MaxNodeCount=64
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
PartitionName=all Nodes=ALL Default=YES
END
echo CgroupPlugin=disabled > /etc/slurm/cgroup.conf
slurmctld -D > /tmp/slurmctld.log 2>&1 &
slurmd -D -Z -N cpu-1 --conf Feature=nodeset_cpu --instance-id node-9/1234 > /tmp/slurmd.log 2>&1 \
    &";

fn joins_an_outside_controller(name: &str, image: &str) {
    let s = Story::new(name);
    start_site(&s, image, "");
    // Its own node looks just like a worker of another Slurmyard cluster.
    s.in_pod("site", SITE_CONTROLLER);
    let record = || {
        s.try_in(
            "site",
            "scontrol show node cpu-1 | grep -o -e 'State=[^ ]*' -e 'Reason=.*' -e 'NodeAddr=[^ \
             ]*' | xargs",
        )
    };
    let before = s.until("the site's own node to register", record);
    let external =
        format!("image: '{image}', controller: {{external: {{hosts: [site], port: 7817}}}}");
    assert_has(
        &s.try_apply(&cluster("lab", &external)).expect_err("a refusal"),
        &["keys.auth and keys.jwt"],
    );
    let with_settings = cluster("lab", &format!("{external}, {KEYS}, settings: {{KillWait: 1}}"));
    assert_has(
        &s.try_apply(&with_settings).expect_err("a refusal"),
        &["remove settings, and set it there"],
    );

    s.apply(&(cluster("lab", &format!("{external}, {KEYS}")) + &node_set("cpu", "replicas: 2")));
    s.until_condition("slurmnodeset/cpu", "Degraded", &["True Conflict", "the Slurm node cpu-1"]);
    s.until_nodes("cpu-0 idle, cpu-1 idle");
    assert_eq!(s.login("srun -N2 hostname | sort | xargs"), "cpu-0 site");
    assert_eq!(s.in_pod("site", "cd /; srun -w cpu-0 hostname"), "cpu-0");
    assert_eq!(
        s.sh("kubectl get statefulsets,pvc -o name | xargs"),
        "statefulset.apps/lab-login persistentvolumeclaim/lab-homes"
    );
    assert_has(&s.sh("slurmyard status"), &["cpu-[0-1]"]);
    assert_has(
        &s.try_apply(&cluster("lab", "")).expect_err("a refusal"),
        &["cannot be added or removed"],
    );

    let job = s.hold_job("-w cpu-0");
    s.sh("kubectl delete slurmnodeset cpu");
    s.until_nodes("cpu-0 draining, cpu-1 idle");
    s.release(&job);
    s.until_nodes("cpu-1 idle");
    assert_eq!(record(), Ok(before));
}

#[test]
fn joins_an_outside_controller_of_24_11() {
    joins_an_outside_controller("outside", SLURM_24_11);
}

#[test]
fn joins_an_outside_controller_of_26_05() {
    joins_an_outside_controller("outside-new", SLURM_26_05);
}

const MARIADB: &str = r#"{name: db, image: 'localhost/slurmyard-mariadb:11.8',
    securityContext: {runAsUser: 65534},
    readinessProbe: {tcpSocket: {port: 3306}, periodSeconds: 1}, command: [sh, -ec,
    "mariadb-install-db --no-defaults --datadir=/tmp/data --skip-test-db;
     exec mariadbd --no-defaults --datadir=/tmp/data --socket=/tmp/socket
     --skip-grant-tables --bind-address=0.0.0.0"]}"#;

const SITE_ACCOUNTING: &str = "
install -o slurm -m 600 /dev/stdin /etc/slurm/slurmdbd.conf <<END
DbdHost=localhost
DbdPort=7819
SlurmUser=slurm
PidFile=/tmp/slurmdbd.pid
AuthType=auth/slurm
AuthInfo=use_client_ids
AuthAltTypes=auth/jwt
AuthAltParameters=jwt_key=/etc/slurm/jwt_hs256.key
StorageType=accounting_storage/mysql
StorageHost=127.0.0.1
END
# Its first start makes the database, and dies of that.
until slurmdbd -D; do sleep 1; done > /tmp/slurmdbd.log 2>&1 &";

/// As the docs have it.
const JOIN: &str = "mkdir -p /run/slurmyard && touch /run/slurmyard/gres.conf
slurmd -D -Z --conf-server lab-controller --conf Feature=campus > /tmp/slurmd.log 2>&1 &";

#[test]
fn uses_an_outside_slurmdbd_and_takes_in_an_outside_machine() {
    let s = Story::new("host");
    start_site(&s, SLURM_24_11, MARIADB);
    s.in_pod("site", SITE_ACCOUNTING);
    let spec = "accounting: {external: {host: site, port: 7819}}, partitions: {all: {nodeSets: \
        [cpu], features: [campus]}}";
    let account = resource("SlurmAccount", "physics", "cluster: lab");
    s.start(
        &(cluster("lab", &format!("{KEYS}, {spec}")) + &node_set("cpu", "replicas: 1") + &account),
    );
    s.until_ready("slurmaccount/physics");
    assert_eq!(s.sh("kubectl get pods -o name | grep -c -e accounting -e database || true"), "0");

    s.in_pod("site", &format!("export SLURM_SACK_KEY=/etc/slurm/slurm.key\n{JOIN}"));
    s.until_nodes("cpu-0 idle, site idle");
    assert_eq!(s.login("srun -N2 -J both hostname | sort | xargs"), "cpu-0 site");
    s.until_login("sacct -nXP --name both -o state,nnodes", "COMPLETED|2");
    assert_has(&s.login("sacctmgr -nP show account"), &["physics"]);

    s.login("scontrol update nodename=site state=drain reason='slurmyard: not really'");
    s.start(&node_set("cpu", "replicas: 0"));
    s.until_nodes("site drained");
}
