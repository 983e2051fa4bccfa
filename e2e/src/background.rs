//! A program that runs beside a story, and ends with it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::story::{Story, sandbox_variable};

pub struct Background {
    child: Child,
    output: BufReader<ChildStdout>,
    command: String,
}

impl Story {
    /// One command, with what [`Story::sh`] gives a script.
    pub fn background(&self, command: &str) -> Background {
        let mut shell = Command::new("bash");
        self.point(&mut shell).args(["-c", &format!("exec timeout 20m {command}")]);
        shell.env("NODE_PATH", sandbox_variable("SLURMYARD_SANDBOX_NODE_TOOLS") + "/node_modules");
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("bash");
        let output = BufReader::new(child.stdout.take().expect("a pipe"));
        Background { child, output, command: command.to_owned() }
    }
}

impl Background {
    pub fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().expect("a pipe"), "{line}").expect("a reader");
    }

    /// The rest of its next line that has this, from there on.
    #[track_caller]
    pub fn line_from(&mut self, start: &str) -> String {
        let mut seen = String::new();
        loop {
            let before = seen.len();
            let has_ended = self.output.read_line(&mut seen).expect("text") == 0;
            assert!(!has_ended, "`{}` has ended without {start:?}:\n{seen}", self.command);
            if let Some(at) = seen[before..].find(start) {
                return seen[before + at..].trim_end().to_owned();
            }
        }
    }
}

impl Drop for Background {
    /// `timeout` passes the signal on.
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let _ = Command::new("kill").arg(self.child.id().to_string()).status();
        let _ = self.child.wait();
    }
}
