//! Workers' records in Slurm, through `scontrol`.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::os::process;

pub const PATIENCE: Duration = Duration::from_secs(4);

pub fn scontrol(args: &[&str]) -> Result<String> {
    process::run("scontrol", args, PATIENCE)
}

pub struct Record(String);

impl Record {
    pub fn read(name: &str) -> Result<Self> {
        scontrol(&["--oneliner", "show", "node", name]).map(Self)
    }

    /// Those of a host list that exist, or with an empty one all.
    pub fn read_many(workers: &str) -> Result<Vec<Self>> {
        let mut command = process::command("scontrol")?;
        command.args(["--oneliner", "show", "node"]).args((!workers.is_empty()).then_some(workers));
        let (status, output, complaint) = process::attempt(&mut command, PATIENCE * 3)?;
        ensure!(status.success() || output.contains("not found"), "scontrol failed: {complaint}");
        let records = output.lines().filter(|line| line.starts_with("NodeName="));
        Ok(records.map(|line| Self(line.to_owned())).collect())
    }

    /// A field that is one word.
    pub fn field(&self, key: &str) -> &str {
        self.0
            .split_whitespace()
            .find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
            .unwrap_or_default()
    }

    /// The reason or the comment.
    pub fn text(&self, key: &str) -> &str {
        let rest = self.0.split_once(&format!(" {key}=")).map_or("", |(_, rest)| rest);
        let later = [
            " Comment=",
            " Extra=",
            " InstanceId=",
            " InstanceType=",
            " ReservationName=",
            " TLSCert",
            " Topology=",
        ];
        rest[..later.iter().filter_map(|key| rest.find(key)).min().unwrap_or(rest.len())].trim_end()
    }

    /// Without the author and the time, which `scontrol` adds in brackets.
    pub fn reason(&self) -> &str {
        let reason = self.text("Reason");
        reason.rsplit_once(" [").map_or(reason, |(reason, _)| reason)
    }

    pub fn name(&self) -> &str {
        self.field("NodeName")
    }

    pub fn is_of(&self, instance: &str) -> bool {
        self.field("InstanceId") == instance
    }

    pub fn is(&self, states: &[&str]) -> bool {
        self.field("State").split('+').any(|state| states.contains(&state))
    }

    pub fn is_closed(&self) -> bool {
        self.is(&["DRAIN", "DOWN", "FAIL"])
    }

    pub fn is_off(&self) -> bool {
        self.is(&["POWERED_DOWN", "POWERING_DOWN", "POWERING_UP"])
    }
}

/// Makes the record name this pod. Slurm 26.05 takes that from slurmd only for a new record or
/// after a reboot.
pub fn claim(name: &str, instance: &str) -> Result<()> {
    if !Record::read(name)?.is_of(instance) {
        scontrol(&["update", &format!("NodeName={name}"), &format!("InstanceId={instance}")])?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_ends_where_the_next_field_starts() {
        let line = "NodeName=a-0 State=IDLE+CLOUD+DRAIN Reason=no State=good [root@now] \
            Comment=two words InstanceId=n/1";
        let record = Record(line.into());
        assert_eq!(
            (record.text("Reason"), record.text("Comment")),
            ("no State=good [root@now]", "two words")
        );
        assert!(record.is_closed() && record.is_of("n/1") && !record.is_off());
    }
}
