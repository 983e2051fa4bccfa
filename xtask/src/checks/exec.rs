//! A test of `sandbox exec`: it passes on the folder, stdin and the exit status, and spares the
//! user's files.

use anyhow::{Result, ensure};

use crate::files;
use crate::process::{self, Run, command};
use crate::progress::step;

/// Any client that read this would fail.
const KUBECONFIG: &str = "{ not a kubeconfig";

pub fn run() -> Result<()> {
    step("Testing `sandbox exec`", || {
        let scratch = tempfile::Builder::new().prefix("a home ").tempdir()?;
        let home = scratch.path().canonicalize()?;
        let kubeconfig = home.join(".kube/config");
        files::write(&kubeconfig, KUBECONFIG)?;
        let exec = |script: &str| {
            let mut xtask = process::xtask("sandbox exec -- sh -ec");
            xtask.arg(script).current_dir(&home);
            xtask
                .env("HOME", &home)
                .env("KUBECONFIG", &kubeconfig)
                .env("HELM_KUBECONTEXT", "production");
            xtask
        };

        let folder = exec("pwd -P").read()?;
        ensure!(home.as_os_str() == &*folder, "it ran in {folder}, and not in {}", home.display());
        let echoed = exec("cat").input("hello")?.read()?;
        ensure!(echoed == "hello", "`cat` was given \"hello\" and printed {echoed:?}");
        let status = exec("exit 42").status()?;
        ensure!(status.code() == Some(42), "`exit 42` ended with {status}");

        exec("kubectl get node node-1; helm list; helm3 list").run()?;
        ensure!(files::read(&kubeconfig)? == KUBECONFIG, "the user's kubeconfig was changed");
        let found = command("find . -mindepth 1").current_dir(&home).read()?;
        ensure!(found == "./.kube\n./.kube/config", "the user's home was written to:\n{found}");
        Ok(())
    })
}
