//! From the files of `cargo xtask dist`, and nothing else, to a job.

use slurmyard_e2e::{Story, assert_has, sorted};

use crate::support::installation::{self, forget_images, on_every_node, state, without_slurmyard};

/// As xtask/src/checks/stories.rs gives it to `dist`. Nothing can be pulled from there.
const REGISTRY: &str = "packaged.invalid/hpc";
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[test]
fn alone_the_chart_the_command_and_the_manifest_each_install() {
    let s = without_slurmyard("package");
    // The manifest has to bring its namespace, which takes a while to go.
    s.sh("kubectl delete namespace slurmyard-system --wait=false");
    verify_and_load(&s);

    offline(&s, &format!("helm install slurmyard slurmyard-{VERSION}.tgz --wait"));
    offline(
        &s,
        &format!(
            "helm install chart slurmyard-cluster-{VERSION}.tgz --set nodeSets.cpu.replicas=2"
        ),
    );
    run_a_job(&s, "chart");
    installation::remove(&s);

    install_by_command(&s, "./slurmyard");
    installation::remove(&s);

    s.until_prints("kubectl get namespace slurmyard-system --ignore-not-found -o name", "");
    let applied = offline(&s, "kubectl apply -f install.yaml 2>&1");
    assert!(applied.lines().all(|line| line.ends_with(" created")), "{applied}");
    offline(&s, "kubectl -n slurmyard-system rollout status deployment/slurmyard");
    offline(&s, "./slurmyard init manifest | kubectl apply -f -");
    run_a_job(&s, "manifest");
    assert_has(&offline(&s, "./slurmyard uninstall"), &["The operator is removed"]);
}

#[test]
#[ignore = "it needs a build of its own: run `cargo xtask cargo-install` or `test --full`"]
fn alone_the_command_from_cargo_install_installs() {
    let s = without_slurmyard("cargo");
    verify_and_load(&s);
    install_by_command(&s, &state("cargo-install/bin/slurmyard").display().to_string());
}

/// Runs a script among the release's files, with an empty folder mounted over the checkout.
#[track_caller]
fn offline(s: &Story, script: &str) -> String {
    let hidden = format!(
        "unshare --mount bash -euo pipefail -c 'mount -t tmpfs none \"$PWD\"; cd {}; \
         eval \"$(cat)\"'",
        state("package").display()
    );
    match s.try_with(&hidden, script) {
        Ok(output) => output,
        Err(output) => panic!("this failed:\n{script}\n{output}"),
    }
}

fn verify_and_load(s: &Story) {
    let verified = offline(s, "sha256sum --check --strict SHA256SUMS | cut -d: -f1");
    assert_eq!(sorted(&verified), sorted(&offline(s, "ls -A | grep -vx SHA256SUMS")));

    forget_images(s, REGISTRY);
    offline(s, &on_every_node("for archive in *.tar; do ctr images import $archive; done"));
    let listed =
        format!("ctr images list --quiet | grep ^{REGISTRY}/ | sort | diff - <(sort images.txt)");
    offline(s, &on_every_node(&listed));
    // No cluster here has a database or a backup schedule, so their images are only named.
    assert_has(&offline(s, "cat images.txt"), &[&format!("{REGISTRY}/slurmyard-cli:{VERSION}")]);
    offline(s, "grep -oP -- '-image=\\K.*' install.yaml | grep mariadb | grep -xFf images.txt");
}

fn install_by_command(s: &Story, command: &str) {
    assert_eq!(offline(s, &format!("{command} --version")), format!("slurmyard {VERSION}"));
    assert_has(
        &offline(s, &format!("{command} install -n $NS --registry {REGISTRY}")),
        &["Slurmyard is ready"],
    );
    offline(s, &format!("{command} init command | kubectl apply -f -"));
    run_a_job(s, "command");
}

/// Each cluster has a name of its own, so that it finds no key or claim of the last.
fn run_a_job(s: &Story, cluster: &str) {
    s.settle();
    let hosts = offline(s, &format!("./slurmyard exec --cluster {cluster} -- srun -N2 hostname"));
    assert_eq!(sorted(&hosts), "cpu-0 cpu-1");
    let images = s.sh("kubectl get pods --all-namespaces -l app.kubernetes.io/name=slurmyard -o \
         jsonpath='{.items[*].spec..image} ' > $DIR/images
         kubectl get pods -o jsonpath={.items[*].spec..image} >> $DIR/images
         xargs -n1 < $DIR/images | sort -u");
    assert_eq!(
        images,
        format!("{REGISTRY}/slurmyard-operator:{VERSION}\n{REGISTRY}/slurmyard-slurm:24.11")
    );
}
