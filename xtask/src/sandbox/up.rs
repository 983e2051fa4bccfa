//! `cargo xtask sandbox up`: starting the sandbox, or bringing a running one up to date.

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;

use super::chart;
use super::enter::Sandbox;
use super::layout::{self, state};
use super::start::{self, Kind};
use crate::cargo::{self, Profile};
use crate::images::{self, DEFAULT_SLURM, SLURM_VERSIONS};
use crate::progress::step;
use crate::{files, host, tools};

#[derive(clap::Args, Default)]
pub struct Options {
    #[command(flatten)]
    kind: Kind,
    /// Load this version of Slurm too, beside 24.11; may be repeated
    #[arg(long, value_name = "VERSION", value_parser = PossibleValuesParser::new(SLURM_VERSIONS))]
    slurm: Vec<String>,
    /// Load the image of the stories' fixtures too
    #[arg(long)]
    fixtures: bool,
    /// Build the operator and the agent with optimizations, for benchmarks
    #[arg(long)]
    release: bool,
    /// Stop at Kubernetes and the images of Slurm and MariaDB: build no code and install no chart
    #[arg(long, conflicts_with = "release")]
    no_install: bool,
}

impl Options {
    pub fn for_benchmarks() -> Self {
        Self { slurm: SLURM_VERSIONS.map(String::from).into(), release: true, ..Self::default() }
    }

    pub fn for_stories() -> Self {
        Self { fixtures: true, ..Self::for_lone_stories() }
    }

    pub fn for_lone_stories() -> Self {
        let kind = Kind { lean: true, ..Kind::default() };
        Self { kind, slurm: SLURM_VERSIONS.map(String::from).into(), ..Self::default() }
    }

    pub fn with_only_ipv6(self) -> Self {
        Self { kind: Kind { ipv6: true, ..self.kind }, ..self }
    }

    pub fn on_kubernetes(self, kubernetes: Option<&'static str>) -> Self {
        Self { kind: Kind { kubernetes, ..self.kind }, ..self }
    }
}

pub fn run(options: &Options) -> Result<Sandbox> {
    host::require_root()?;
    tools::install()?;
    host::install(&[host::FOR_IMAGES, host::FOR_SANDBOX, host::FOR_STORIES].concat())?;
    let mut wanted = vec![images::pause()?, images::mariadb()?];
    for version in std::iter::once(DEFAULT_SLURM).chain(options.slurm.iter().map(String::as_str)) {
        wanted.push(images::slurm(version)?);
    }
    wanted.extend(options.fixtures.then(images::fixtures).transpose()?);

    let _lock = layout::lock()?;
    let sandbox = start::unless_running(&options.kind)?;
    ensure!(
        !(options.release && layout::is_lean()),
        "the sandbox is lean, which would change a benchmark's figures: end it first, with \
         `cargo xtask sandbox down`"
    );
    wanted.iter().try_for_each(|image| sandbox.load(image))?;
    // A story may be running the old copy, so it is replaced and not overwritten.
    files::copy("/proc/self/exe", state("xtask.new"))?;
    std::fs::rename(state("xtask.new"), state("bin/xtask"))
        .context("cannot put xtask on the sandbox's PATH")?;
    if options.no_install {
        return Ok(sandbox);
    }

    let built = cargo::build_binaries(Profile::optimized_if(options.release))?;
    for name in ["slurmyard", "kubectl-slurm"] {
        layout::put_on_path(name, built.get("slurmyard")?)?;
    }
    sandbox.load(&images::cli(&built)?)?;
    let operator = images::operator(&built)?;
    sandbox.load(&operator)?;
    step("Installing the chart", || chart::install(&sandbox, &operator))?;
    Ok(sandbox)
}
