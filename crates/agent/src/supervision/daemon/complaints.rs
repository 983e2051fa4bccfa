//! What in a daemon's log is worth keeping, and worth quoting.

use std::collections::VecDeque;

/// slurmrestd logs each of the operator's polls, at a level that can be changed only for a
/// terminal.
pub fn is_noise(line: &str) -> bool {
    line.contains("attempting token authentication pass through")
        || (line.contains("operations_router") && line.contains("] GET /slurm"))
}

/// What a healthy Slurm logs as errors at its start, and would only distract from a real complaint.
const ROUTINE: [&str; 4] = [
    "gathered, but not stored",
    "Trying backup state save file",
    "GPU detection failed",
    "not recommended values",
];

/// The last few errors in the log of Slurm, MariaDB or SSSD.
#[derive(Default)]
pub struct Complaints(VecDeque<String>);

impl Complaints {
    pub fn note(&mut self, line: &str) {
        let Some(start) = ["error: ", "fatal: ", "[ERROR] ", "(0x0010): "]
            .iter()
            .filter_map(|level| line.find(level))
            .min()
        else {
            return;
        };
        let complaint: String = line[start..].trim_end().chars().take(300).collect();
        if !self.0.contains(&complaint)
            && !ROUTINE.iter().any(|routine| complaint.contains(routine))
        {
            self.0.push_back(complaint);
        }
        if self.0.len() > 5 {
            self.0.pop_front();
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl std::fmt::Display for Complaints {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Vec::from(self.0.clone()).join("; "))
    }
}
