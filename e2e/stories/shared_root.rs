//! One /usr and /etc for all login pods and workers, and what stays each pod's own.

use slurmyard_e2e::{SLURM_26_05, Story, cluster, node_set, shared_claim};

const WORKER: &str = "lab-worker-cpu-0";
const GPU_WORKER: &str = "lab-worker-gpu-0";

/// A container runtime mounts a GPU's driver file by file, which this does with a stand-in.
const WITH_DRIVER: &str = "replicas: 1, podTemplate: {spec: {volumes: [{name: driver, configMap: \
    {name: driver}}], containers: [{name: slurmd, volumeMounts: [{name: driver, subPath: library, \
    mountPath: /usr/lib/libdriver.so.1.2}]}]}}";

fn lab(files: &str) -> String {
    cluster("lab", &format!("sharedRoot: {{claim: root}}, files: [{files}]"))
}

#[test]
fn shares_packages_and_nothing_that_is_a_pods_own() {
    let s = Story::new("root");
    s.enforce("baseline");
    s.sh("kubectl apply -f images/fixtures/apt.yaml");
    s.apply(&(shared_claim("root") + &lab("")));
    survives_an_interrupted_filling(&s);
    s.start(&(node_set("cpu", "replicas: 1") + &s.user("ada", 2001, "")));
    assert_eq!(s.in_pod("lab-controller-0", "grep -c ' /usr ' /proc/mounts || true"), "0");

    s.login(
        "echo 'int version(void) { return 12; }' | gcc -x c -shared -fPIC \
        -Wl,-soname,libdriver.so.1 -o /tmp/library -",
    );
    s.sh("kubectl exec lab-login-0 -- cat /tmp/library > $DIR/library; kubectl create configmap \
        driver --from-file $DIR/library");
    s.start(&node_set("gpu", WITH_DRIVER));

    // These bring a library, a system user, and a run of ldconfig.
    s.login(
        "echo 'deb [trusted=yes] http://apt ./' > /etc/apt/sources.list; rm -f \
         /etc/apt/sources.list.d/*
             apt-get update; apt-get install -y jq vnstat",
    );
    assert_eq!(
        s.login("srun -N2 sh -c 'jq -n 6*7; id -un vnstat; id -u ada' | sort | uniq -c | xargs"),
        "2 2001 2 42 2 vnstat"
    );
    assert_eq!(s.login("grep -c ^ada: /etc/passwd || true"), "0");
    let cache = "ldconfig -p | grep -o -e libdriver.so.1 -e libjq.so.1 | sort -u | xargs";
    for (pod, expected) in [(GPU_WORKER, "libdriver.so.1 libjq.so.1"), (WORKER, "libjq.so.1")] {
        s.until(&format!("the linker's cache of {pod}"), || {
            s.try_in(pod, cache)
                .and_then(|found| if found == expected { Ok(()) } else { Err(found) })
        });
    }

    slurm_is_each_pods_own(&s);
    files_are_each_pods_own(&s);

    s.apply(&node_set("new", &format!("replicas: 1, image: '{SLURM_26_05}'")));
    s.until_condition(
        "slurmnodeset/new",
        "Ready",
        &["False PodFailing", "filled from debian 13", "raise sharedRoot.generation"],
    );
    s.sh("kubectl delete slurmnodesets new gpu; kubectl delete pod lab-login-0");
    s.until_login("jq -n 6*7", "42");

    let second = cluster("lab", "sharedRoot: {claim: root, generation: 2}");
    for (manifest, script, expected) in
        [(second, "sh -c 'command -v jq || echo gone'", "gone"), (lab(""), "jq -n 6*7", "42")]
    {
        s.apply(&manifest);
        // The workers follow the login pods.
        s.until_login(script, expected);
        s.settle();
        assert_eq!(s.login(&format!("srun {script}")), expected);
    }
}

fn survives_an_interrupted_filling(s: &Story) {
    let log = "kubectl logs lab-login-0 -c slurmyard-root";
    s.sh("until kubectl get pod lab-login-0 > /dev/null 2>&1; do sleep 0.2; done
          uid=$(kubectl get pod lab-login-0 -o jsonpath={.metadata.uid})
          while sleep 0.05; do
              for copy in $(pgrep -f '^/usr/bin/cp -a /usr/'); do
                  if grep -qs $uid /proc/$copy/mountinfo; then kill -KILL $copy; exit; fi
              done
          done");
    s.until_prints(&format!("{log} | grep -c 'clearing away a filling that was interrupted'"), "1");
}

fn slurm_is_each_pods_own(s: &Story) {
    let daemon = "readlink /proc/$(pgrep -x slurmd)/exe; grep -o '/[^ \
        ]*/\\(auth_slurm\\|libhwloc\\).so' /proc/$(pgrep -x slurmd)/maps | cut -d/ -f2,3 | uniq";
    assert_eq!(s.in_pod(WORKER, daemon), "/slurmyard/slurm/usr/sbin/slurmd\nslurmyard/slurm");
    assert_eq!(s.login("readlink -f $(command -v srun)"), "/slurmyard/slurm/usr/bin/srun");
}

fn files_are_each_pods_own(s: &Story) {
    let original = s.login("cat /etc/issue");
    s.apply(&lab(
        "{path: /etc/issue, text: own, components: [login]}, {path: /etc/site/key, text: \
        secret, components: [login]}",
    ));
    s.until_login("cat /etc/issue /etc/site/key", "ownsecret");
    s.until("the worker to see the shared file", || s.try_in(WORKER, "cat /etc/issue"));
    assert_eq!(
        s.in_pod(WORKER, "cat /etc/issue; cat /etc/site/key 2> /dev/null || true"),
        original
    );
    s.apply(&lab(""));
    s.until_login("ls /etc/site; test ! -L /etc/issue; cat /etc/issue", &original);
}
