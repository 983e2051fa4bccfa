//! The loop that every role shares.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use nix::sys::signal::Signal;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGUSR2};
use signal_hook::iterator::Signals;
use slurmyard_agent::{Role, Task, env, path};

use crate::controller::Controller;
use crate::daemon::Daemon;
use crate::disk::Mount;
use crate::files::Files;
use crate::identity::Identity;
use crate::login::Login;
use crate::rest::Rest;
use crate::status::{self, Board};
use crate::worker::Worker;
use crate::{controller, log, setup};

/// Looks after one kind of daemon.
pub trait Keeper {
    fn daemon(&mut self) -> &mut Daemon;

    /// Does whatever is due, and posts the outcome. An error ends the container.
    fn tick(&mut self, board: &Board) -> Result<()>;

    /// The pod is ending.
    fn shut_down(&mut self) {
        self.daemon().stop(Duration::from_secs(5));
    }
}

pub fn run(task: &Task) -> Result<()> {
    status::resolve_without_modules();
    let (sender, signals) = mpsc::channel();
    let mut incoming = Signals::new([SIGHUP, SIGINT, SIGTERM, SIGUSR2])?;
    thread::spawn(move || incoming.forever().try_for_each(|signal| sender.send(signal)));

    setup::folders()?;
    Identity::of_slurm(task).register()?;
    let (mut keeper, period): (Box<dyn Keeper>, _) = match &task.role {
        Role::Trial => return controller::trial(),
        Role::Controller => (Box::new(Controller::new()?), 100),
        Role::Login => (Box::new(Login::new(task)?), 250),
        Role::Rest { cluster } => (Box::new(Rest::new(task, cluster)?), 250),
        Role::Worker(registration) => (Box::new(Worker::new(task, registration)?), 250),
    };

    let board = Board::default();
    board.update(|status| status.pod_uid = std::env::var(env::POD_UID).unwrap_or_default());
    board.serve()?;
    let (mut mount, mut files) = (Mount::new(path::FILES_MOUNT), Files::default());
    loop {
        if let Some(secret) = mount.changed() {
            let errors = files.apply(&secret);
            errors.iter().for_each(|error| log!("{error}"));
            board.update(|status| status.file_errors = errors);
        }
        keeper.tick(&board)?;
        match signals.recv_timeout(Duration::from_millis(period)) {
            Ok(SIGTERM | SIGINT) => break,
            Ok(other) => keeper.daemon().signal(Signal::try_from(other)?),
            Err(_) => {}
        }
    }
    board.update(|status| status.ready = false);
    keeper.shut_down();
    Ok(())
}
