//! `cargo xtask cgroup-v2`: the operator's own pods in an emulated machine with cgroup v2, which
//! the sandbox may lack.

mod bundle;
mod machine;
mod plan;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;

use self::machine::Machine;
use crate::cargo::{self, Profile, workspace_root};
use crate::images::{self, DEFAULT_SLURM, SLURM_VERSIONS, archive};
use crate::process::{Run, command, tail};
use crate::progress::step;
use crate::sandbox::{Sandbox, up};
use crate::{cache, files, host, tools};

#[derive(clap::Args)]
pub struct Options {
    /// The version of Slurm in the machine
    #[arg(
        long, value_name = "VERSION", default_value = DEFAULT_SLURM,
        value_parser = PossibleValuesParser::new(SLURM_VERSIONS)
    )]
    slurm: String,
    /// Use the running sandbox's operator as it is
    #[arg(long)]
    no_up: bool,
}

pub fn run(options: &Options) -> Result<()> {
    host::require_root()?;

    let sandbox =
        if options.no_up { Sandbox::find()? } else { up::run(&up::Options::for_stories())? };
    check(&sandbox, &options.slurm)
}

pub fn check(sandbox: &Sandbox, slurm: &str) -> Result<()> {
    host::install(&[("mkfs.ext4", "e2fsprogs")])?;
    let machine = Machine::fetch()?;
    let (built, image) = (cargo::build_binaries(Profile::Dev)?, images::slurm(slurm)?);
    let objects =
        step("Having the operator plan two clusters", || plan::objects(sandbox, &image.name))?;

    let scratch = cache::scratch()?;
    let (root, disk) = (scratch.path().join("root"), scratch.path().join("disk"));
    step("Making the machine's disk", || {
        let image_config = archive::unpack_root(&image.archive, &root)?;
        let guest = root.join("guest");
        machine.equip(&guest)?;
        files::copy(tools::path("kubernetes/bin/runc"), guest.join("runc"))?;
        files::copy(built.get("slurmyard-agent")?, root.join("slurmyard-agent"))?;
        for script in ["node.sh", "checks.sh"] {
            files::copy(
                workspace_root().join("xtask/src/cgroup_v2").join(script),
                guest.join(script),
            )?;
        }
        for pod in plan::PODS {
            bundle::write(&objects, pod, &image_config, &guest.join("pods").join(pod))?;
        }
        command("mkfs.ext4 -q -O ^has_journal -d").args([&root, &disk]).arg("2G").run()
    })?;

    let log = format!("{}/cgroup-v2.log", cache::ROOT);
    let title = format!("Running Slurm {slurm} on cgroup v2, with the console in {log}");
    let console = step(&title, || machine.boot(&disk, "/guest/checks.sh", &log))?;
    results(&console).for_each(|result| println!("{result}"));
    judge(&console).with_context(|| format!("the checks on cgroup v2 failed: see {log}"))
}

fn results(console: &str) -> impl Iterator<Item = &str> {
    console.lines().filter_map(|line| line.trim_end().strip_prefix("RESULT "))
}

fn judge(console: &str) -> Result<()> {
    ensure!(console.contains("CHECKS ENDED"), "the machine stopped early:\n{}", tail(console));
    let failed = results(console).filter(|result| !result.starts_with("ok")).count();
    ensure!(failed == 0, "{failed} of {} did not hold", results(console).count());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_run_with_no_failure_passes() {
        judge("RESULT ok      a\r\nnoise\r\nCHECKS ENDED\r\n").unwrap();
        let refusal = |console| judge(console).unwrap_err().to_string();
        assert_eq!(
            refusal("RESULT ok      a\nRESULT FAILED  b\nCHECKS ENDED"),
            "1 of 2 did not hold"
        );
        assert!(refusal("RESULT ok      a\nKernel panic").ends_with("Kernel panic"));
    }
}
