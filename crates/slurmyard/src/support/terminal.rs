//! The user's terminal, while a program in a pod has it.

use std::io::{IsTerminal, stderr, stdin, stdout};

use anyhow::{Context, Result};
use nix::sys::termios::{SetArg, Termios, cfmakeraw, tcgetattr, tcsetattr};

/// Whether a person is at the other end of all three streams. A terminal in the pod merges the two
/// outputs.
pub fn is_attached() -> bool {
    stdin().is_terminal() && stdout().is_terminal() && stderr().is_terminal()
}

/// Rows and columns, if standard output is a terminal that knows them.
pub fn size() -> Option<(u16, u16)> {
    console::Term::stdout().size_checked()
}

/// The value of `TERM` for a pod, whose image knows only the common kinds.
pub fn kind() -> &'static str {
    let own = std::env::var("TERM").unwrap_or_default();
    let common = ["dumb", "linux", "screen", "tmux", "vt100", "xterm"];
    common.into_iter().find(|kind| *kind == own).unwrap_or("xterm-256color")
}

/// While this lives, every key goes to the program as it is typed.
pub struct Raw(Termios);

impl Raw {
    pub fn begin() -> Result<Self> {
        let before = tcgetattr(stdin()).context("cannot read the terminal's settings")?;
        let mut raw = before.clone();
        cfmakeraw(&mut raw);
        tcsetattr(stdin(), SetArg::TCSADRAIN, &raw).context("cannot set up the terminal")?;
        Ok(Self(before))
    }
}

impl Drop for Raw {
    fn drop(&mut self) {
        let _ = tcsetattr(stdin(), SetArg::TCSADRAIN, &self.0);
    }
}
