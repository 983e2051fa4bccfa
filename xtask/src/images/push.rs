//! `cargo xtask images`: building the images and pushing them to a registry.

use anyhow::{Result, ensure};

use super::buildah::Buildah;
use super::{DEFAULT_SLURM, build_on, names, slurm_argument};
use crate::cargo::{self, Profile};
use crate::host;
use crate::process::Run;
use crate::progress::step;

#[derive(clap::Args)]
pub struct Options {
    /// Where to push, such as registry.example.com/hpc
    #[arg(long, value_parser = names::parse_registry)]
    registry: String,
    /// The version of Slurm: 24.11 or 26.05, or whichever your base image offers
    #[arg(
        long, value_name = "VERSION", default_value = DEFAULT_SLURM,
        value_parser = parse_version
    )]
    slurm: String,
    /// Install Slurm on this image, whose apt sources must offer that version, instead of on Debian
    #[arg(long, value_name = "IMAGE")]
    base_image: Option<String>,
    /// Let the registry speak plain HTTP, or show a certificate that cannot be verified
    #[arg(long)]
    plain_http: bool,
    /// Build our binaries without optimizations, for tests
    #[arg(long)]
    debug: bool,
}

impl Options {
    fn slurm_name(&self) -> String {
        names::slurm(&self.registry, &self.slurm)
    }

    /// `--plain-http` covers our registry alone, and not another that a base image comes from.
    fn tls_flag(&self, image: &str) -> String {
        let host = |name: &str| name.split('/').next().map(str::to_owned);
        format!("--tls-verify={}", !self.plain_http || host(image) != host(&self.registry))
    }
}

pub fn run(options: &Options) -> Result<()> {
    host::require_root()?;
    push(options)?;
    if options.slurm != DEFAULT_SLURM {
        println!("\nIn each SlurmCluster, set `spec.image: {}`.", options.slurm_name());
    }
    println!(
        "\nInstall with:\n  helm install slurmyard charts/slurmyard --namespace slurmyard-system \
         --create-namespace --set image.registry={},image.architecture={}",
        options.registry,
        names::ARCHITECTURE
    );
    Ok(())
}

/// Pushes the images. Slurm's goes first, so that a wrong flag or login shows before a long build.
fn push(options: &Options) -> Result<()> {
    host::install(host::FOR_IMAGES)?;
    let buildah = Buildah::new()?;
    let push = |image: &str, name: &str| {
        step(&format!("Pushing {name}"), || {
            let mut push = buildah.command(&format!("push --quiet {}", options.tls_flag(name)));
            push.arg(image).arg(format!("docker://{name}")).run().map_err(|error| {
                error
                    .context("check the address, log in with `buildah login`, or give --plain-http")
            })
        })
    };

    let name = options.slurm_name();
    let slurm = match &options.base_image {
        // Never cached: the base's tag may have moved.
        Some(base) => step(&format!("Building {name} on {base}"), || {
            let base =
                buildah.command("pull --quiet").arg(options.tls_flag(base)).arg(base).read()?;
            build_on(&buildah, &base, "slurm", &name, &[slurm_argument(&options.slurm)])?;
            Ok(name.clone())
        })?,
        None => buildah.load(&super::slurm(&options.slurm)?.archive)?,
    };
    push(&slurm, &name)?;
    push(&buildah.load(&super::mariadb()?.archive)?, &names::mariadb(&options.registry))?;
    let built = cargo::build_binaries(Profile::optimized_if(!options.debug))?;
    push(&buildah.load(&super::cli(&built)?.archive)?, &names::cli(&options.registry))?;
    push(&buildah.load(&super::operator(&built)?.archive)?, &names::operator(&options.registry))
}

fn parse_version(text: &str) -> Result<String> {
    let two_digits = |part: &str| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_digit());
    ensure!(
        text.split_once('.').is_some_and(|(year, month)| two_digits(year) && two_digits(month)),
        "write a release of Slurm, such as {DEFAULT_SLURM}"
    );
    Ok(text.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_does_not_reach_to_other_registries() {
        let registry = "localhost:5000/hpc".into();
        let options = Options {
            registry,
            slurm: DEFAULT_SLURM.into(),
            base_image: None,
            plain_http: true,
            debug: false,
        };
        assert_eq!(options.tls_flag("localhost:5000/base:1"), "--tls-verify=false");
        assert_eq!(options.tls_flag("example.com/base:1"), "--tls-verify=true");
    }
}
