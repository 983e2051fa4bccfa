//! Which Kubernetes cluster and namespace a command is about, chosen as kubectl does.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kube::config::{Config, KubeConfigOptions, Kubeconfig};
use slurmyard_client::kubernetes::Kubernetes;

#[derive(clap::Args)]
#[command(next_help_heading = "Kubernetes options")]
pub struct Target {
    /// The namespace, for objects that name none too [default: the context's]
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
        let options =
            KubeConfigOptions { context: self.context.clone(), ..KubeConfigOptions::default() };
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
        let config = config
            .context("cannot find a Kubernetes cluster, so set KUBECONFIG or pass --kubeconfig")?;
        let namespace = self.namespace.clone().unwrap_or_else(|| config.default_namespace.clone());
        Ok((Kubernetes::connect(config)?, namespace))
    }

    /// The options as they were given, for a command that the user is told to run.
    pub fn options(&self) -> Vec<String> {
        let kubeconfig = self.kubeconfig.as_ref().map(|file| file.display().to_string());
        [("-n", &self.namespace), ("--context", &self.context), ("--kubeconfig", &kubeconfig)]
            .into_iter()
            .filter_map(|(option, value)| Some([option.to_owned(), value.clone()?]))
            .flatten()
            .collect()
    }

    /// The start of a command line that runs this program against this Kubernetes cluster, from any
    /// folder and environment, and whichever context has since become the current one.
    pub fn pinned_command(&self) -> Result<Vec<String>> {
        let (files, config) = match &self.kubeconfig {
            Some(file) => (vec![file.clone()], Kubeconfig::read_from(file)),
            None => {
                let variable = std::env::var_os("KUBECONFIG").unwrap_or_default();
                (std::env::split_paths(&variable).collect(), Kubeconfig::read())
            }
        };
        let files = Vec::from_iter(files.iter().filter_map(|file| std::path::absolute(file).ok()));
        let mut words = Vec::new();
        if !files.is_empty() {
            words.extend([
                "env".into(),
                format!("KUBECONFIG={}", std::env::join_paths(files)?.display()),
            ]);
        }
        words.push(
            std::env::current_exe()
                .context("cannot find this program's file")?
                .display()
                .to_string(),
        );
        if let Some(context) = self.context.clone().or_else(|| config.ok()?.current_context) {
            words.extend(["--context".into(), context]);
        }
        Ok(words)
    }
}

/// Whether this program was started through a file of this name.
pub fn is_called(name: &str) -> bool {
    std::env::args_os().next().is_some_and(|path| Path::new(&path).ends_with(name))
}

/// What the user types to run this program.
pub fn program() -> &'static str {
    if is_called("kubectl-slurm") { "kubectl slurm" } else { "slurmyard" }
}
