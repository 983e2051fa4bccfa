//! `cargo xtask e2e`: choosing among the end-to-end tests, and bringing up the sandbox for them.

use anyhow::{Result, ensure};

use super::{arm64, demo, registry, release, stories, ubuntu};
use crate::sandbox::{Sandbox, up};
use crate::{host, tools};

/// These live in xtask and not among the stories, because they test its own commands.
const DEMO: &str = "demo";
const WITHOUT_SANDBOX: [(&str, Check); 4] = [
    ("arm64", arm64::run),
    ("registry", registry::run),
    ("release", release::run),
    ("ubuntu", ubuntu::run),
];

type Check = fn() -> Result<()>;

#[derive(clap::Args)]
pub struct Options {
    /// The story in e2e/stories/NAME.rs, or `demo`, `arm64`, `registry`, `release` or `ubuntu`
    /// [default: every story]
    name: Option<String>,
    /// Leave out the tests whose name has this text; may be repeated
    #[arg(long, value_name = "TEXT")]
    skip: Vec<String>,
    /// The version of Kubernetes, as for `sandbox up`
    #[arg(
        long, value_name = "VERSION", value_parser = tools::parse_kubernetes_version,
        conflicts_with = "no_up"
    )]
    kubernetes: Option<&'static str>,
    /// Use the running sandbox as it is
    #[arg(long)]
    no_up: bool,
    /// Give the sandbox what the stories need, and run none
    #[arg(long)]
    no_run: bool,
}

pub fn run(options: &Options) -> Result<()> {
    host::require_root()?;
    let name = options.name.as_deref();
    if let Some((name, check)) = WITHOUT_SANDBOX.iter().find(|(it, _)| Some(*it) == name) {
        ensure!(!options.no_run, "{name} needs nothing of the sandbox: leave out --no-run");
        return check();
    }
    if let Some(name) = name.filter(|name| *name != DEMO) {
        let known = stories::names()?;
        ensure!(
            known.iter().any(|story| story == name),
            "there is no story named {name}: choose from {}, {DEMO}, {}",
            known.join(", "),
            WITHOUT_SANDBOX.map(|(name, _)| name).join(", ")
        );
    }
    let wanted = up::Options::for_stories().on_kubernetes(options.kubernetes);
    let sandbox = if options.no_up { Sandbox::find()? } else { up::run(&wanted)? };
    stories::equip(&sandbox, name)?;
    match name {
        _ if options.no_run => Ok(()),
        Some(DEMO) => demo::run(&sandbox),
        _ => stories::run_rounds(
            &sandbox,
            &stories::build()?,
            &stories::Round::both(name, &options.skip)?,
        ),
    }
}
