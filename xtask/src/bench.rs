//! `cargo xtask bench`: the benchmarks in `e2e/bench`, on an optimized build in the sandbox.

use anyhow::Result;

use crate::cargo::{self, workspace_root};
use crate::checks::stories;
use crate::process::Run;
use crate::sandbox::up;

#[derive(clap::Args)]
pub struct Options {
    /// The benchmarks to run; by default, all
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Print the results, with every sample, as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let sandbox = up::run(&up::Options::for_benchmarks())?;
    if options.names.is_empty() || options.names.iter().any(|name| name == "console") {
        stories::equip_for_a_browser()?;
    }
    let built = cargo::build("build --workspace --release --bin bench")?;
    let mut bench = sandbox.enter(&workspace_root());
    bench
        .arg(built.get("bench")?)
        .args(&options.names)
        .args(options.json.then_some("--json"))
        .show()
}
