//! What the sandbox's processes cost, by the kernel's count.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use slurmyard_e2e::{OPERATOR, Story};

/// `USER_HZ`, which is the same on every Linux.
const TICKS_A_SECOND: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct Process(u32);

impl Process {
    /// Those of a pod whose command line has this text.
    pub fn in_pod(s: &Story, pod: &str, command: &str) -> Vec<Self> {
        let uid = s.sh(&format!("kubectl get pod {pod} -o jsonpath={{.metadata.uid}}"));
        let all = fs::read_dir("/proc").expect("/proc").flatten();
        let all = all.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).map(Self);
        let found = all.filter(|it| {
            it.read("cmdline").contains(command) && it.read("mountinfo").contains(&uid)
        });
        let found = Vec::from_iter(found);
        assert!(!uid.is_empty() && !found.is_empty(), "{command} does not run in {pod}");
        found
    }

    pub fn operator(s: &Story) -> Self {
        Self::in_pod(s, &format!("{} -n slurmyard-system", s.leader()), "--agent-image")[0]
    }

    pub fn read(self, file: &str) -> String {
        String::from_utf8_lossy(&fs::read(format!("/proc/{}/{file}", self.0)).unwrap_or_default())
            .into_owned()
    }

    pub fn kill(self) {
        kill(Pid::from_raw(self.0.cast_signed()), Signal::SIGKILL).expect("a process");
    }

    /// Runs a command, and returns its peak memory. `getrusage` would count this process's too.
    pub fn peak_of(command: &mut Command) -> f64 {
        let (mut child, mut peak) = (command.spawn().expect("a program"), None);
        while let Some(so_far) = Self(child.id()).mebibytes("status", "VmHWM:") {
            peak = Some(so_far);
            sleep(Duration::from_millis(2));
        }
        child.wait().expect("its end");
        peak.expect("a size")
    }

    /// `None` once it has ended.
    fn mebibytes(self, file: &str, key: &str) -> Option<f64> {
        let text = self.read(file);
        let value = text.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next());
        Some(value?.parse::<f64>().expect("a number") / 1024.0)
    }

    pub fn resident(self) -> f64 {
        self.mebibytes("status", "VmRSS:").expect("a size")
    }

    pub fn peak(self) -> f64 {
        self.mebibytes("status", "VmHWM:").expect("a size")
    }

    /// Resident, with a shared page split among those who share it.
    pub fn proportional(self) -> f64 {
        self.mebibytes("smaps_rollup", "Pss:").expect("a size")
    }

    pub fn cpu_seconds(self) -> f64 {
        let stat = self.read("stat");
        let fields = stat.rsplit_once(')').expect("a process").1.split_whitespace();
        fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().expect("a number")).sum::<f64>()
            / TICKS_A_SECOND
    }
}

/// Returns once there is just so many, and any that there is leads.
pub fn scale_operator(s: &Story, replicas: usize) {
    s.sh(&format!("kubectl -n slurmyard-system scale deploy/slurmyard --replicas {replicas}"));
    s.until_prints(&format!("kubectl get pods {OPERATOR} -o name | wc -l"), &replicas.to_string());
    if replicas > 0 {
        let pod = s.sh(&format!("kubectl get pods {OPERATOR} -o jsonpath={{..metadata.name}}"));
        s.until("the operator to lead", || {
            Some(s.leader()).filter(|it| *it == pod).ok_or(pod.clone())
        });
    }
}

pub fn restart_operator(s: &Story) -> Process {
    [0, 1].into_iter().for_each(|replicas| scale_operator(s, replicas));
    Process::operator(s)
}
