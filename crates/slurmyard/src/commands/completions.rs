//! `slurmyard completions`: a script for a shell, and answers for kubectl's completion of its
//! plugins.

use std::process::ExitCode;

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;

use crate::support::{output, target};

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(mut command: Command, args: &Args) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "slurmyard", &mut script);
    output::write(&script)?;
    Ok(ExitCode::SUCCESS)
}

pub fn is_asked_by_kubectl() -> bool {
    target::is_called("kubectl_complete-slurm")
}

/// kubectl passes the words after `kubectl slurm`, of which the last is being typed.
pub fn answer_kubectl(mut root: Command) -> Result<ExitCode> {
    root.build();
    let mut words =
        Vec::from_iter(std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()));
    let typed = words.pop().unwrap_or_default();
    let verb = words.iter().fold(&root, |verb, word| verb.find_subcommand(word).unwrap_or(verb));
    let candidates: Vec<_> = if typed.starts_with('-') {
        let options = verb.get_arguments().filter(|option| !option.is_hide_set());
        options.filter_map(|option| Some(format!("--{}", option.get_long()?))).collect()
    } else {
        verb.get_subcommands().map(|verb| verb.get_name().to_owned()).collect()
    };
    let lines =
        candidates.into_iter().filter(|word| word.starts_with(&typed)).map(|word| word + "\n");
    // The last line lets the shell offer files if nothing matched.
    output::print(&(lines.collect::<String>() + ":0\n"))?;
    Ok(ExitCode::SUCCESS)
}
