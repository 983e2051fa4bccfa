//! Running a script in the login pod's container from the Node, at a twentieth of the cost of
//! `kubectl exec`.
//!
//! The script has the container's files, network, user, capabilities and environment, but not its
//! seccomp profile. What depends on that goes by `ssh`, or by [`Story::in_pod`].

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use crate::story::Story;

/// The first process of a container.
struct Agent {
    id: String,
    /// Its file `status` in /proc.
    status: String,
    environment: Vec<u8>,
}

impl Story {
    pub fn try_login(&self, script: &str) -> Result<String, String> {
        let mut processes = fs::read_dir("/proc").expect("/proc").flatten();
        let agent =
            processes.find_map(|process| Agent::of_login_pod(&process.path(), &self.namespace));
        let agent = agent.ok_or("lab-login-0 is not running")?;
        let mut enter = self.timed("nsenter");
        enter.args([
            "--target", &agent.id, "--mount", "--uts", "--ipc", "--net", "--pid", "--root", "--wd",
        ]);
        enter.arg("/usr/bin/setpriv").args(agent.privileges());
        enter.args(["/usr/bin/env", "-i"]).args(agent.variables().map(OsStr::from_bytes));
        // On no command line, where a `pgrep -f` of its own would find it.
        enter.args(["bash", "-c", "eval \"$(cat)\""]);
        self.finish(enter, script, &format!("set -eo pipefail\n{script}"))
    }
}

impl Agent {
    fn of_login_pod(process: &Path, namespace: &str) -> Option<Self> {
        let with = |file: &str, part: &str| {
            fs::read_to_string(process.join(file)).ok().filter(|it| it.contains(part))
        };
        with("cmdline", r#""role":"login""#)?;
        with("root/etc/resolv.conf", &format!("lab-hosts.{namespace}."))?;
        let agent = Self {
            id: process.file_name()?.to_str()?.to_owned(),
            status: with("status", "\t1\nNSpgid")?,
            environment: fs::read(process.join("environ")).ok()?,
        };
        let is_first_pod = agent.variables().any(|variable| variable == b"HOSTNAME=lab-login-0");
        is_first_pod.then_some(agent)
    }

    fn variables(&self) -> impl Iterator<Item = &[u8]> {
        self.environment.split(|byte| *byte == 0).filter(|variable| !variable.is_empty())
    }

    /// The options with which `setpriv` gives a program this one's.
    fn privileges(&self) -> [String; 4] {
        let field = |name: &str| {
            let line = self.status.lines().find_map(|line| line.strip_prefix(name));
            Vec::from_iter(line.expect("a field that Linux always has").split_whitespace())
        };
        let allowed = u64::from_str_radix(field("CapBnd:")[0], 16).expect("a mask");
        let capabilities =
            (0..64).filter(|bit| allowed >> bit & 1 == 1).map(|bit| format!(",+cap_{bit}"));
        let groups = [&field("Gid:")[..1], &field("Groups:")].concat();
        [
            format!("--reuid={}", field("Uid:")[0]),
            format!("--regid={}", groups[0]),
            format!("--groups={}", groups.join(",")),
            format!("--bounding-set=-all{}", String::from_iter(capabilities)),
        ]
    }
}
