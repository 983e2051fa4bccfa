//! `cargo xtask demo`: from nothing to a Slurm job on two workers.

use anyhow::{Context, Result};

use crate::process::Run;
use crate::progress::{heading, step};
use crate::sandbox::{Sandbox, up};

const JOB: &str = "srun -N2 hostname";

pub fn run() -> Result<()> {
    let sandbox = up::run(&up::Options::default())?;
    let kubectl = |arguments: &str| sandbox.command(&format!("kubectl --namespace default {arguments}"));

    step("Applying examples/minimal.yaml", || kubectl("apply --filename examples/minimal.yaml").run())?;
    for (title, condition) in [
        ("Waiting for the cluster", "condition=Ready slurmcluster/lab"),
        ("Waiting for two workers", "jsonpath={.status.readyReplicas}=2 slurmnodeset/cpu"),
    ] {
        step(title, || {
            kubectl(&format!("wait --timeout=3m --for={condition}")).run().with_context(|| describe(&sandbox))
        })?;
    }

    heading(JOB);
    kubectl(&format!("exec lab-login-0 -- {JOB}")).show()?;
    println!(
        "\nGet a shell:  cargo xtask sandbox exec -- kubectl exec -it lab-login-0 -- bash\
         \nTear down:    cargo xtask sandbox down"
    );
    Ok(())
}

fn describe(sandbox: &Sandbox) -> String {
    let view = "kubectl --namespace default get slurmclusters,slurmnodesets,pods --output wide";
    match sandbox.command(view).read() {
        Ok(objects) => format!("the cluster is in this state:\n{objects}"),
        Err(error) => format!("the cluster's state is unknown: {error}"),
    }
}
