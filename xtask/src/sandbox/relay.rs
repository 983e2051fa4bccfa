//! Lets this machine's browser reach a cluster's console, though the sandbox has a network of its
//! own. The socket is opened outside, and is served by a process inside, which ends with the
//! sandbox.

use std::io::{self, BufRead, BufReader};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result, ensure};

use super::enter::Sandbox;
use crate::process::command;

/// Returns the link that `slurmyard console` prints with these options, as it is good outside.
pub fn open(sandbox: &Sandbox, options: &str) -> Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let mut relay = sandbox.command(&format!("xtask sandbox relay -- {options}"));
    first_line(relay.stdin(OwnedFd::from(listener)).stderr(Stdio::null()))
        .with_context(|| format!("`slurmyard console {options}` has failed in the sandbox"))
}

fn first_line(command: &mut Command) -> Result<String> {
    let output = command.stdout(Stdio::piped()).spawn()?.stdout.context("it has no output")?;
    let mut line = String::new();
    ensure!(BufReader::new(output).read_line(&mut line)? > 0, "it has printed nothing");
    Ok(line.trim().to_owned())
}

/// Inside, with the socket as its standard input.
pub fn run(options: &[String]) -> Result<()> {
    let listener = TcpListener::from(io::stdin().as_fd().try_clone_to_owned()?);
    let link =
        first_line(command("slurmyard console --port 0").args(options).stdin(Stdio::null()))?;
    let (inner, path) = link.trim_start_matches("http://").split_once('/').context("no link")?;
    println!("http://{}/{path}", listener.local_addr()?);
    for outside in listener.incoming() {
        let (outside, inside) = (outside?, TcpStream::connect(inner)?);
        for (mut from, mut to) in [(outside.try_clone()?, inside.try_clone()?), (inside, outside)] {
            thread::spawn(move || {
                let _ = io::copy(&mut from, &mut to);
                to.shutdown(Shutdown::Both)
            });
        }
    }
    Ok(())
}
