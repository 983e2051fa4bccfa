//! Jobs in containers, as in the examples.

use slurmyard_e2e::{ON_SHARED_STORAGE, Story, assert_has, node_set, resource};

/// Packs a few of the login pod's programs as an image, and unpacks that as the manual says.
const MAKE_AN_IMAGE: &str = r"
mkdir -p root/{dev,etc,proc,sys,tmp}
touch root/etc/{passwd,group}
echo ID=tiny > root/etc/os-release
for program in /bin/{sh,cat,id}; do
    cp --parents $program $(ldd $program | grep -o '/[^ ]*') root; done
tar -C root -czf image.tar.gz .
ch-convert image.tar.gz ./image
apptainer --silent build image.sif root";

#[test]
fn a_users_job_sees_its_containers_root_where_seccomp_allows() {
    let s = Story::new("containers");
    s.sh(&format!("{ON_SHARED_STORAGE} examples/containers.yaml | kubectl apply -f -"));
    s.start(
        &(node_set("plain", "replicas: 1")
            + &resource("SlurmUser", "ada", "cluster: lab, uid: 2001")),
    );
    assert_eq!(s.sh("kubectl get pods -o jsonpath={..privileged}"), "");
    let as_ada = |script: &str| s.try_with("slurmyard shell ada", &format!("set -e\n{script}"));
    s.until("ada's home", || as_ada("test $PWD = /home/ada"));
    as_ada(MAKE_AN_IMAGE).unwrap();

    let look = "sh -ec 'cat /etc/os-release; id -u; test ! -e /usr/sbin/slurmd'";
    assert_eq!(
        as_ada(&format!("srun -p containers ch-run ./image -- {look}")).unwrap(),
        "ID=tiny\n2001"
    );
    let home = "srun -p containers ch-run --write-fake --home ./image -- cat \
        /home/ada/root/etc/os-release";
    assert_eq!(as_ada(home).unwrap(), "ID=tiny");
    let refused = as_ada(&format!("srun -p plain ch-run ./image -- {look}")).unwrap_err();
    assert_has(&refused, &["can't init user+mount namespaces"]);

    let work = format!("exec image.sif {look}");
    assert_eq!(
        as_ada(&format!("srun -p containers apptainer --silent {work}")).unwrap(),
        "ID=tiny\n2001"
    );
    let at_home = "srun -p containers singularity --silent exec image.sif \
        sh -c 'echo $SLURM_JOB_PARTITION > result'; cat result";
    assert_eq!(as_ada(at_home).unwrap(), "containers");
    let refused = as_ada(&format!("srun -p plain apptainer {work}")).unwrap_err();
    assert_has(&refused, &["on a node set with `allowContainers: true`"]);
}

/// Its image holds packages that Debian lacks, so this is as far as the sandbox goes.
#[test]
fn the_api_server_accepts_the_pyxis_example() {
    let s = Story::new("pyxis");
    let accepted =
        s.sh("kubectl apply --dry-run=server --validate=strict -o name -f examples/pyxis.yaml");
    assert_eq!(accepted, "slurmcluster.slurmyard.dev/gpulab\nslurmnodeset.slurmyard.dev/gpu");
}
