//! Running other programs, with errors that quote the command and what it said.

use std::io::{Seek, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// A command from a line of words. An argument that may hold a space goes in by `arg` instead.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// This very program. By way of /proc, as a build may have replaced its file.
pub fn xtask(arguments: &str) -> Command {
    command(&format!("/proc/{}/exe {arguments}", std::process::id()))
}

/// The ways in which a task runs a command. Each fails unless the command succeeds.
pub trait Run {
    /// Runs with its output on the user's terminal.
    fn show(&mut self) -> Result<()>;
    /// Runs quietly, and returns its standard output, trimmed.
    fn read(&mut self) -> Result<String>;
    /// Runs quietly.
    fn run(&mut self) -> Result<()> {
        self.read().map(drop)
    }
    /// Gives the command this text as its standard input.
    fn input(&mut self, text: &str) -> Result<&mut Self>;
}

impl Run for Command {
    fn show(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start `{}`", describe(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().with_context(|| format!("cannot start `{}`", describe(self)))?;
        let stdout = String::from_utf8_lossy(&output.stdout);
        if !output.status.success() {
            let said = [tail(&stdout), tail(&String::from_utf8_lossy(&output.stderr))].join("\n");
            anyhow::bail!("`{}` failed ({}):\n{}", describe(self), output.status, said.trim());
        }
        Ok(stdout.trim().to_owned())
    }

    fn input(&mut self, text: &str) -> Result<&mut Self> {
        // A file, unlike a pipe, needs no thread to fill it.
        let mut file = tempfile::tempfile().context("cannot create a temporary file")?;
        file.write_all(text.as_bytes())?;
        file.rewind()?;
        Ok(self.stdin(Stdio::from(file)))
    }
}

fn describe(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// The last lines of a log, which is where a program says why it failed.
pub fn tail(text: &str) -> String {
    const LINES: usize = 20;
    let lines: Vec<_> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(LINES)..].join("\n")
}

/// Whether a program of this name is on `PATH`.
pub fn on_path(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_quotes_the_command_and_the_end_of_its_output() {
        let error =
            command("sh -c").arg("seq 100; echo broken >&2; exit 3").run().unwrap_err().to_string();
        assert!(error.starts_with("`sh -c seq 100;"), "{error}");
        assert!(error.contains("exit status: 3):\n81\n"), "{error}");
        assert!(error.ends_with("100\nbroken"), "{error}");
    }

    #[test]
    fn input_may_exceed_a_pipe() {
        assert_eq!(
            command("wc -c").input(&"x".repeat(1 << 20)).unwrap().read().unwrap(),
            "1048576"
        );
    }
}
