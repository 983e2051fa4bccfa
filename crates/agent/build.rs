//! Builds the library that the agent has slurmd load. Cargo cannot: it links everything here
//! statically.

use std::env;
use std::process::{Command, ExitCode};

/// Only so that rustfmt finds it.
#[cfg(any())]
#[path = "preload/lib.rs"]
mod preload;

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=preload/lib.rs");
    // Under `cargo clippy` the wrapper is clippy.
    let wrapper = env::var("RUSTC_WORKSPACE_WRAPPER").ok().filter(|wrapper| !wrapper.is_empty());
    let compiler = Vec::from_iter(wrapper.into_iter().chain([env::var("RUSTC")?]));
    let status = Command::new(&compiler[0])
        .args(&compiler[1..])
        .args([
            "preload/lib.rs",
            "--edition=2024",
            "--crate-type=cdylib",
            "--target",
            &env::var("TARGET")?,
        ])
        .args([
            "-Copt-level=s",
            "-Clto",
            "-Cpanic=abort",
            "-Cstrip=symbols",
            "-Clink-arg=-nostdlib",
        ])
        .args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .args(["-o", &format!("{}/preload.so", env::var("OUT_DIR")?)])
        .status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
