//! README.md, run as it is written.

use slurmyard_e2e::{SLURM_24_11, Story, assert_has, cluster, shared_claim, sorted};

use crate::support::installation::{forget_images, on_every_node, without_slurmyard};
use crate::support::markdown::{self, words};

const README: &str = include_str!("../../README.md");
const REGISTRY: &str = "registry.example.com/hpc";

/// The blocks that the tests below run, by their heading and kind.
const INSTALL: (&str, &str) = ("Install on your own cluster", "sh");
const MANIFEST: (&str, &str) = ("What you write", "yaml");
const COMMANDS: (&str, &str) = ("The command", "sh");
const STATUS: (&str, &str) = ("The command", "text");

/// The sandbox has no cargo. These are tested from outside it, by the file beside each.
const ELSEWHERE: [(&str, &str); 5] = [
    ("cargo xtask demo", "xtask/src/checks/demo.rs"),
    ("cargo xtask images --registry registry.example.com/hpc", "xtask/src/checks/registry.rs"),
    ("cargo install --locked --path crates/slurmyard", "xtask/src/checks/cargo_install.rs"),
    ("cargo xtask test", ".ci/run"),
    ("cargo xtask e2e NAME", "xtask/src/checks/e2e.rs"),
];
/// What the README says that those run.
const MENTIONS: [&str; 1] = ["srun -N2 hostname"];

fn block(wanted: (&str, &str)) -> &'static str {
    let found =
        markdown::blocks(README).into_iter().find(|block| (block.section, block.kind) == wanted);
    found.unwrap_or_else(|| panic!("README.md has no block {wanted:?}")).text
}

fn is_run_here(command: &&str) -> bool {
    !ELSEWHERE.iter().any(|(tested, _)| tested == command) && !MENTIONS.contains(command)
}

#[test]
fn has_no_block_that_no_test_covers() {
    let mut unclaimed = vec![INSTALL, MANIFEST, COMMANDS, STATUS];
    for block in markdown::blocks(README) {
        if let Some(index) =
            unclaimed.iter().position(|known| *known == (block.section, block.kind))
        {
            unclaimed.remove(index);
        } else if let Some(line) = block.text.lines().find(is_run_here) {
            panic!(
                "no test covers `{line}` under {:?} in README.md: add it to this story",
                block.section
            );
        }
    }
    assert_eq!(unclaimed, [], "README.md no longer has these blocks");

    let s = Story::new("readme");
    for (command, test) in ELSEWHERE {
        assert!(README.contains(command), "README.md no longer has `{command}`");
        s.sh(&format!("test -f {test}"));
        if let Some(task) = command.strip_prefix("cargo xtask ") {
            s.sh(&format!("xtask {task} --help"));
        }
    }
}

#[test]
fn alone_installs_and_its_commands_work() {
    let s = without_slurmyard("readme");
    // In the place of `cargo xtask images`, the nodes get the sandbox's images under the registry's
    // names.
    forget_images(&s, REGISTRY);
    let tag = s.sh("grep -oP '\"tag\": \"\\K[^\"]*' $SLURMYARD_SANDBOX_VALUES");
    s.sh(&on_every_node(&format!(
        "ctr images tag localhost/slurmyard-operator:{tag} {REGISTRY}/slurmyard-operator:{}
         ctr images tag {SLURM_24_11} {REGISTRY}/slurmyard-slurm:24.11",
        env!("CARGO_PKG_VERSION")
    )));
    let installed = run(&s, block(INSTALL).lines());
    assert_eq!(sorted(installed.last().unwrap()), "cpu-0 cpu-1");
    assert_has(
        &run(&s, markdown::inline_commands(README).into_iter()).concat(),
        &["slurmcluster", "lab"],
    );

    std::fs::write(s.folder().join("lab.yaml"), manifest(&s)).unwrap();
    let printed = run(&s, block(COMMANDS).lines()).concat();
    assert_has(&printed, &["uid=2001(ada)", "+MaxArraySize=10000"]);

    // The default StorageClass has only disks, and status gives the line to add.
    s.until_has("slurmyard status", &["Degraded", "homes: {storageClassName: CLASS}"]);
    s.apply(&cluster("lab", ""));
    s.until_login("grep -c ' /home ' /proc/mounts", "1");
    s.settle();

    // The sample's figures are another cluster's, so it is compared by its labels and its tables'
    // headings.
    let (command, sample) =
        block(STATUS).strip_prefix("$ ").and_then(|text| text.split_once('\n')).unwrap();
    s.hold_job("-N2");
    s.sh("kubectl scale slurmnodeset/cpu --replicas=1");
    s.until("the status to look like the sample", || {
        s.try_sh(command)
            .and_then(|status| if labels(&status) == labels(sample) { Ok(()) } else { Err(status) })
    });
}

#[test]
fn its_manifest_makes_a_cluster() {
    let s = Story::new("readme");
    let manifest = manifest(&s);
    s.try_with("kubectl apply --dry-run=server -f -", &manifest).unwrap();
    // The sandbox has no room for such workers.
    let small = manifest
        .replace("replicas: 8", "replicas: 1")
        .replace("resources: {limits:", "resources: {requests: {cpu: 0.01, memory: 16Mi}, limits:");
    s.start(&(shared_claim("home") + "---\n" + &small));
    s.until_ready("slurmuser/ada");
    assert_eq!(s.sh("slurmyard ssh ada -i $DIR/ada srun printenv SLURM_JOB_PARTITION"), "batch");
    assert_eq!(s.setting("MaxArraySize"), "10000");
}

fn manifest(s: &Story) -> String {
    block(MANIFEST).replace("ssh-ed25519 AAAA…", &s.public_key("ada"))
}

/// Runs each command in a folder with the charts and examples, and returns what each printed.
/// ssh-agent has any key of Ada's, and a command that reads its input is given `id`.
fn run(s: &Story, commands: impl Iterator<Item = &'static str>) -> Vec<String> {
    s.public_key("ada");
    s.sh("ln -sf $PWD/charts $PWD/examples $DIR");
    let run_one = |command: &str| {
        let script = format!("ssh-add -q ada\n{}\n", command.replace("CHART", "charts/slurmyard"));
        std::fs::write(s.folder().join("command"), script).expect("a folder to write in");
        match s.try_with("cd $DIR; ssh-agent bash -euo pipefail command", "id\n") {
            Ok(output) => output,
            // That is how it says that something would change.
            Err(output)
                if command.starts_with("slurmyard diff") && output.ends_with("status: 1)") =>
            {
                output
            }
            Err(output) => panic!("this failed:\n{command}\n{output}"),
        }
    };
    commands.filter(is_run_here).map(run_one).collect()
}

/// A table's heading whole, and the first word of each other line that starts with a capital.
fn labels(screen: &str) -> Vec<String> {
    let label = |line: String| match line.split_once(' ') {
        Some((first, _)) if line.contains(char::is_lowercase) => first.to_owned(),
        _ => line,
    };
    let lines = Vec::from_iter(screen.lines().filter(|line| line.starts_with(char::is_uppercase)))
        .join("\n");
    let mut labels = Vec::from_iter(words(&lines).into_iter().map(label));
    labels.dedup();
    labels
}
