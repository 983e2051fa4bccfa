//! The names that a release's images have in a registry, which are those that the chart looks for.

use anyhow::{Result, ensure};

use crate::cargo::VERSION;

pub const MARIADB_VERSION: &str = "11.8";

/// This machine's, and so the images', as Kubernetes names it.
pub const ARCHITECTURE: &str = if cfg!(target_arch = "aarch64") { "arm64" } else { "amd64" };

pub fn operator(registry: &str) -> String {
    format!("{registry}/slurmyard-operator:{VERSION}")
}

pub fn cli(registry: &str) -> String {
    format!("{registry}/slurmyard-cli:{VERSION}")
}

pub fn slurm(registry: &str, version: &str) -> String {
    format!("{registry}/slurmyard-slurm:{version}")
}

pub fn mariadb(registry: &str) -> String {
    format!("{registry}/slurmyard-mariadb:{MARIADB_VERSION}")
}

pub fn parse_registry(text: &str) -> Result<String> {
    let registry = text.trim_end_matches('/');
    let allowed = |c: char| c.is_ascii_alphanumeric() || "._-:/[]".contains(c);
    ensure!(
        !registry.is_empty() && !registry.contains("://") && registry.chars().all(allowed),
        "write a host and an optional path, with no scheme, such as registry.example.com/hpc"
    );
    Ok(registry.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_registry_has_no_scheme() {
        assert_eq!(parse_registry("localhost:5000/hpc/").unwrap(), "localhost:5000/hpc");
        for bad in ["", "/", "https://example.com", "example.com/a b"] {
            assert!(parse_registry(bad).is_err(), "{bad}");
        }
    }
}
