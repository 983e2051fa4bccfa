//! Printing a command's result, for people or for programs.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use anyhow::Result;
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
        print(&match self {
            Self::Text => result.to_string(),
            Self::Json => serde_json::to_string_pretty(result)? + "\n",
            Self::Yaml => serde_saphyr::to_string(result)?,
        })
    }
}

/// A reader that has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
