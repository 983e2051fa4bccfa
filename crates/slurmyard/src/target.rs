//! Which Kubernetes cluster and namespace a command is about, chosen as kubectl does.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kube::config::{Config, KubeConfigOptions, Kubeconfig};
use slurmyard_operator::kubernetes::Kubernetes;

#[derive(clap::Args)]
#[command(next_help_heading = "Kubernetes options")]
pub struct Target {
    /// The namespace of objects that name none [default: the context's]
    #[arg(short, long, global = true)]
    pub namespace: Option<String>,
    /// The kubeconfig context to use
    #[arg(long, global = true)]
    context: Option<String>,
    /// The kubeconfig file to use
    #[arg(long, global = true, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
}

impl Target {
    /// Returns the client and the namespace.
    pub async fn connect(&self) -> Result<(Kubernetes, String)> {
        let options = KubeConfigOptions { context: self.context.clone(), ..KubeConfigOptions::default() };
        let config = async {
            anyhow::Ok(match (&self.kubeconfig, &self.context) {
                (Some(file), _) => {
                    Config::from_custom_kubeconfig(Kubeconfig::read_from(file)?, &options).await?
                }
                (None, Some(_)) => Config::from_kubeconfig(&options).await?,
                (None, None) => Config::infer().await?,
            })
        };
        let config = config.await.map_err(|error| anyhow::anyhow!("{}", error.root_cause()));
        let config =
            config.context("cannot find a Kubernetes cluster, so set KUBECONFIG or pass --kubeconfig")?;
        let namespace = self.namespace.clone().unwrap_or_else(|| config.default_namespace.clone());
        Ok((Kubernetes::connect(config)?, namespace))
    }
}
