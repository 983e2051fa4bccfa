//! `cargo xtask demo`: from nothing to a Slurm job on two workers, a user who logs in by SSH, and
//! their console.

use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result};

use crate::process::{Run, command};
use crate::progress::{heading, step};
use crate::sandbox::{Sandbox, relay, up};
use crate::{cache, files, host};

const JOB: &str = "srun -N2 hostname";
const USER: &str = "ada";

pub fn run() -> Result<()> {
    let sandbox = up::run(&up::Options::default())?;
    let kubectl =
        |arguments: &str| sandbox.command(&format!("kubectl --namespace default {arguments}"));

    step("Applying examples/minimal.yaml", || {
        kubectl("apply --filename examples/minimal.yaml").run()
    })?;
    step("Adding the console, and putting homes on the StorageClass `shared`", || {
        let patch = r#"{"spec":{"console":{},"homes":{"storageClassName":"shared"}}}"#;
        kubectl(&format!("patch slurmcluster/lab --type merge --patch {patch}")).run()
    })?;
    for (title, condition) in [
        ("Waiting for the cluster", "condition=Ready slurmcluster/lab"),
        ("Waiting for two workers", "jsonpath={.status.readyReplicas}=2 slurmnodeset/cpu"),
        ("Waiting for the console", "condition=Available deployment/lab-console"),
    ] {
        step(title, || {
            kubectl(&format!("wait --timeout=3m --for={condition}"))
                .run()
                .with_context(|| describe(&sandbox))
        })?;
    }

    heading(JOB);
    kubectl(&format!("exec lab-login-0 -- {JOB}")).show()?;

    let key = key()?;
    step(&format!("Adding the user {USER}"), || {
        sandbox.command(&format!("slurmyard user add {USER} --cluster lab --key {key}.pub")).run()
    })?;
    let ssh = format!("slurmyard ssh {USER} --cluster lab -i {key}");
    heading(&format!("{ssh} id"));
    sandbox.command(&format!("{ssh} id")).stdin(Stdio::null()).show()?;
    let console = relay::open(&sandbox, &format!("--cluster lab --user {USER}"))?;
    println!(
        "\nLook around:  cargo xtask sandbox exec -- slurmyard status\
         \nTear down:    cargo xtask sandbox down\
         \nLog in:       cargo xtask sandbox exec -- {ssh}\
         \nConsole:      {console}"
    );
    Ok(())
}

/// The path of a private key that serves the demo alone. It is kept, so that a second run finds the
/// same user.
fn key() -> Result<String> {
    host::install(&[("ssh", "openssh-client")])?;
    let folder = format!("{}/demo", cache::ROOT);
    let key = format!("{folder}/id_ed25519");
    if !Path::new(&key).exists() {
        files::create_folder(&folder)?;
        command(&format!("ssh-keygen -q -t ed25519 -C {USER}@demo -f {key} -N")).arg("").run()?;
    }
    Ok(key)
}

fn describe(sandbox: &Sandbox) -> String {
    let view = "kubectl --namespace default get slurmclusters,slurmnodesets,pods --output wide";
    match sandbox.command(view).read() {
        Ok(objects) => format!("the cluster is in this state:\n{objects}"),
        Err(error) => format!("the cluster's state is unknown: {error}"),
    }
}
