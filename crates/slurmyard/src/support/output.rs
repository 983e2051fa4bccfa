//! Printing a command's result, for people or for programs.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::os::fd::AsFd;

use anyhow::{Context, Result};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use serde::Serialize;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Yaml,
}

impl Format {
    pub fn print(self, result: &(impl Display + Serialize)) -> Result<()> {
        print(&self.render(result)?)
    }

    pub fn render(self, result: &(impl Display + Serialize)) -> Result<String> {
        Ok(match self {
            Self::Text => result.to_string(),
            Self::Json => serde_json::to_string_pretty(result)? + "\n",
            // A key or a token stays on one line.
            Self::Yaml => serde_saphyr::to_string_with_options(
                result,
                serde_saphyr::ser_options! { folded_wrap_chars: 1 << 20 },
            )?,
        })
    }
}

/// A reader that has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> Result<()> {
    write(text.as_bytes()).map(drop)
}

/// Returns whether anybody is still reading.
pub fn write(bytes: &[u8]) -> Result<bool> {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot write the output"),
    }
}

/// Whether standard output is a pipe that nobody reads any more.
pub fn is_abandoned() -> bool {
    let stdout = std::io::stdout();
    let mut watched = [PollFd::new(stdout.as_fd(), PollFlags::empty())];
    poll(&mut watched, PollTimeout::ZERO).is_ok_and(|troubled| troubled > 0)
}

/// A line on standard error. Unlike `eprintln!`, it outlives a closed pipe.
pub fn note(line: impl Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

pub fn warn(line: impl Display) {
    note(format_args!("{} {line}", console::style("warning:").for_stderr().yellow().bold()));
}

/// Words as a shell would take them.
pub fn quoted<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    // Only a zero byte cannot be quoted, and no argument has one.
    shlex::Quoter::new().allow_nul(true).join(words).unwrap_or_default()
}
