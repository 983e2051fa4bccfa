//! PID 1 of every Slurm container.

mod commands;
mod http;
mod log;
mod os;
mod pod;
mod roles;
mod slurm_cli;
mod status;
mod supervision;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use slurmyard_jobs::notebook;
use slurmyard_protocol::console::TAIL;
use slurmyard_protocol::hook::{AFTER_JOB, AWAIT_WORKERS, BEFORE_JOB, MAIL, NOTIFY};
use slurmyard_protocol::sentinel;

use crate::http::{notifications, orders};
use crate::log::log;
use crate::os::{init, process};
use crate::pod::{authorized_keys, hook, setup, users};
use crate::roles::{controller, run, worker};

/// The kubelet puts this file in the pod's status, where the operator finds it.
const LAST_WORDS: &str = "/dev/termination-log";

fn main() -> ExitCode {
    let args = Vec::from_iter(std::env::args_os().skip(1));
    // A task's arguments are any bytes at all.
    if let [verb, program, arguments @ ..] = &args[..]
        && verb == "task"
    {
        return worker::task::run(program.as_ref(), arguments.to_vec());
    }
    let args = Vec::from_iter(args.iter().map(|word| word.to_string_lossy().into_owned()));
    if let Some(outcome) = commands::run_if_called(&args) {
        return outcome;
    }
    dispatch(&args.iter().map(String::as_str).collect::<Vec<_>>()).unwrap_or_else(|error| {
        log!("{error:#}");
        if args
            .first()
            .is_none_or(|verb| ["install", "lend", "run", "supervise"].contains(&verb.as_str()))
        {
            let _ = std::fs::write(LAST_WORDS, format!("{error:#}"));
        }
        ExitCode::FAILURE
    })
}

fn dispatch(args: &[&str]) -> Result<ExitCode> {
    match args {
        ["install"] => setup::install()?,
        ["install", MAIL] => setup::install_with_mailer()?,
        ["lend"] => setup::lend_commands()?,
        [sentinel::END] => {}
        [sentinel::STAY] => loop {
            std::thread::park();
        },
        ["run", task] => return init::run(&["supervise", task]),
        ["supervise", task] => {
            run::run(&serde_json::from_str(task).context("cannot read the task")?)?
        }
        ["isolate", program, args @ ..] => process::exec_without_network(program, args)?,
        ["home", user] => users::home::ensure(&users::find(user)?)?,
        ["keys", user, kind, key, worker @ ..] => {
            authorized_keys::print_keys(user, &format!("{kind} {key}"), worker.first().copied())?
        }
        ["login-environment", user] => worker::login_environment::fetch(user)?,
        [worker::login_environment::PRINT] => worker::login_environment::print()?,
        [NOTIFY, arguments @ ..] => notifications::send_for_slurm(arguments.get(1).unwrap_or(&"")),
        [MAIL, _script, "-s", subject, recipients] => controller::mail::post(subject, recipients)?,
        [orders::CARRY_OUT] => commands::order::carry_out()?,
        [TAIL, file] => commands::tail::print(file)?,
        [notebook::SERVE, kind] => return commands::notebook::serve(kind),
        [hook @ (AWAIT_WORKERS | BEFORE_JOB | AFTER_JOB), ..] => hook::call(hook),
        _ => bail!("this program is started by the Slurmyard operator, as `install` or `run TASK`"),
    }
    Ok(ExitCode::SUCCESS)
}
