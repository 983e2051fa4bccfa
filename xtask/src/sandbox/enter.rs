//! Finding the running sandbox, and running commands inside it.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use nix::unistd::Pid;

use super::layout::{hub_address, kubeconfig, log, state, values_file};
use super::presence;
use crate::cargo;
use crate::process::command;

pub struct Sandbox {
    pub(super) init: Pid,
}

impl Sandbox {
    pub fn running() -> Result<Option<Self>> {
        Ok(presence::find()?.map(|init| Self { init }))
    }

    pub fn find() -> Result<Self> {
        Self::running()?
            .context("the sandbox is not running: start it with `cargo xtask sandbox up`")
    }

    /// A line of words to run inside, in the workspace's root.
    pub fn command(&self, line: &str) -> Command {
        let mut inside = self.enter(&cargo::workspace_root());
        inside.args(line.split_whitespace());
        inside
    }

    /// A command whose further arguments are a program to run inside, in `folder`.
    pub fn enter(&self, folder: &Path) -> Command {
        let mut inside =
            command(&format!("nsenter --target {} --net --mount --pid --uts", self.init));
        // nsenter's own --wd opens the folder outside, which leaves it with no path inside.
        inside.args(["env", "--chdir"]).arg(folder).arg("--");

        cargo::forget_package(&mut inside);
        for (name, _) in std::env::vars_os() {
            if leads_elsewhere(&name.to_string_lossy()) {
                inside.env_remove(name);
            }
        }
        let mut path = OsString::from(state("bin:"));
        path.push(std::env::var_os("PATH").unwrap_or_default());
        inside.env("PATH", path).envs([
            ("KUBECONFIG", kubeconfig("admin")),
            ("KUBECACHEDIR", state("kubectl-cache")),
            ("KUBERC", "off".into()),
            ("HELM_CACHE_HOME", state("helm/cache")),
            ("HELM_CONFIG_HOME", state("helm/config")),
            ("HELM_DATA_HOME", state("helm/data")),
            ("SLURMYARD_SANDBOX_ADDRESS", hub_address().into()),
            ("SLURMYARD_SANDBOX_AUDIT_LOG", log("audit")),
            ("SLURMYARD_SANDBOX_NODE_TOOLS", crate::tools::path("node-tools")),
            ("SLURMYARD_SANDBOX_PYTHON", crate::tools::path(crate::tools::PYTHON)),
            ("SLURMYARD_SANDBOX_VALUES", values_file()),
        ]);
        inside
    }
}

/// Whether a variable of the user's would point a client at another cluster, or at a proxy.
fn leads_elsewhere(variable: &str) -> bool {
    variable.starts_with("HELM_")
        || variable.starts_with("KUBERNETES_")
        || ["http_proxy", "https_proxy", "all_proxy"]
            .iter()
            .any(|proxy| variable.eq_ignore_ascii_case(proxy))
}
