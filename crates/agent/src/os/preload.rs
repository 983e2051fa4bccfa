//! Puts the library in `preload/lib.rs` where a daemon can load it.

use std::env;

use anyhow::Result;

const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/preload.so"));
const PATH: &str = "/run/slurmyard/preload.so";

pub fn install() -> Result<()> {
    crate::os::disk::put(PATH, LIBRARY, 0o644)?;
    Ok(())
}

/// The variable that loads it, ahead of what the image preloads.
pub fn variable() -> [(&'static str, String); 1] {
    [("LD_PRELOAD", format!("{PATH} {}", env::var("LD_PRELOAD").unwrap_or_default()))]
}
