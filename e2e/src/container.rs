//! Looking into the login pod's container from the Node. `kubectl exec` costs twenty times as much, which is too
//! dear for a question that is asked again and again. What a user does still goes by `kubectl exec` or `ssh`, as
//! only they bring the container's seccomp profile and capabilities.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use crate::Story;

impl Story {
    /// Runs a script in `lab-login-0`, with its container's files, network, user and environment.
    pub fn try_ask_login(&self, script: &str) -> Result<String, String> {
        let (agent, environment) = self.find_login_agent().ok_or("lab-login-0 is not running")?;
        let owner = fs::metadata(&agent).map_err(|error| error.to_string())?;
        let mut enter = self.timed("nsenter");
        enter.arg("--target").arg(agent.file_name().unwrap_or_default());
        enter.args(["--mount", "--uts", "--ipc", "--net", "--pid", "--root", "--wd"]);
        enter.args([format!("--setuid={}", owner.uid()), format!("--setgid={}", owner.gid())]);
        enter.args(["/usr/bin/env", "-i"]).args(entries(&environment).map(OsStr::from_bytes));
        enter.args(["bash", "-eo", "pipefail", "-c", script]);
        self.finish(enter, script, "")
    }

    /// The folder in /proc of the container's first process, and its environment.
    fn find_login_agent(&self) -> Option<(PathBuf, Vec<u8>)> {
        let has = |process: &Path, file: &str, part: &str| {
            fs::read_to_string(process.join(file)).is_ok_and(|text| text.contains(part))
        };
        let search_path = format!("lab-hosts.{}.", self.namespace);
        fs::read_dir("/proc").ok()?.flatten().map(|entry| entry.path()).find_map(|process| {
            let is_ours = has(&process, "cmdline", r#""role":"login""#)
                && has(&process, "root/etc/resolv.conf", &search_path)
                && has(&process, "status", "\t1\nNSpgid");
            let environment = fs::read(is_ours.then(|| process.join("environ"))?).ok()?;
            let is_first = entries(&environment).any(|entry| entry == b"HOSTNAME=lab-login-0");
            is_first.then_some((process, environment))
        })
    }
}

fn entries(environment: &[u8]) -> impl Iterator<Item = &[u8]> {
    environment.split(|byte| *byte == 0).filter(|entry| !entry.is_empty())
}
