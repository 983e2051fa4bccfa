//! A test of `cargo xtask demo`: what it prints, and the commands that it suggests next.

use anyhow::{Result, ensure};

use crate::process::{self, Run};
use crate::progress::step;
use crate::sandbox::Sandbox;

pub fn run(sandbox: &Sandbox) -> Result<()> {
    step("Testing `cargo xtask demo`", || {
        remove_cluster(sandbox)?;
        check()?;
        remove_cluster(sandbox)
    })
}

fn check() -> Result<()> {
    let said = process::xtask("demo").read()?;
    for start in ["cpu-0", "cpu-1", "uid=2001(ada)"] {
        ensure!(
            said.lines().any(|line| line.starts_with(start)),
            "no line starts with {start} in:\n{said}"
        );
    }
    for (label, input, expected) in
        [("Look around:", "", "default/lab: Ready"), ("Log in:", "id\n", "uid=2001(ada)")]
    {
        let suggestion = said
            .lines()
            .find_map(|line| line.strip_prefix(label)?.trim().strip_prefix("cargo xtask "));
        let Some(arguments) = suggestion else {
            anyhow::bail!("no command follows {label:?} in:\n{said}")
        };
        let printed = process::xtask(arguments).input(input)?.read()?;
        ensure!(
            printed.contains(expected),
            "`cargo xtask {arguments}` printed no {expected:?}:\n{printed}"
        );
    }
    let link = said.lines().last().and_then(|line| line.strip_prefix("Console:"));
    let curl = format!("curl -sSL --noproxy * --cookie none {}", link.unwrap_or_default());
    let page = process::command(&curl).read()?;
    ensure!(page.contains("You have no job"), "the console's link leads to:\n{page}");
    Ok(())
}

fn remove_cluster(sandbox: &Sandbox) -> Result<()> {
    let delete = |what: &str| {
        sandbox
            .command(&format!("kubectl --namespace default delete --ignore-not-found {what}"))
            .run()
    };
    delete("slurmcluster/lab slurmnodeset/cpu slurmuser/ada")?;
    delete(
        "statefulsets,deployments,pods,secrets,persistentvolumeclaims --selector \
         slurmyard.dev/cluster=lab --timeout=2m",
    )
}
