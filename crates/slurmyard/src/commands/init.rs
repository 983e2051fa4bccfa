//! `slurmyard init`: a starter file. It needs no Kubernetes.

use std::process::ExitCode;

use anyhow::{Result, anyhow};

use crate::support::target::Target;
use crate::support::{cluster, output};

const STARTER: &str = include_str!("starter.yaml");

#[derive(clap::Args)]
pub struct Args {
    /// The cluster's name
    #[arg(default_value = "lab")]
    name: String,
}

pub fn run(target: &Target, Args { name }: &Args) -> Result<ExitCode> {
    cluster::new_name(name)
        .map_err(|advice| anyhow!("{name:?} cannot name a cluster: {advice}"))?;
    // Quotes keep a name such as `no` from being read as a boolean.
    let scalar = |text: &str| anyhow::Ok(serde_saphyr::to_string(&text)?.trim_end().to_owned());
    let namespace = target.namespace.as_deref().map(scalar).transpose()?;
    let namespace =
        namespace.map(|namespace| format!(", namespace: {namespace}")).unwrap_or_default();
    output::print(&STARTER.replace("$CLUSTER", &scalar(name)?).replace("$NAMESPACE", &namespace))?;
    Ok(ExitCode::SUCCESS)
}
