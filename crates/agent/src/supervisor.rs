//! The loop that every role shares.

mod surroundings;

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use nix::sys::signal::Signal;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGUSR2};
use signal_hook::iterator::Signals;
use slurmyard_agent::CRASH;
use slurmyard_agent::{Role, Task, env};

use self::surroundings::Surroundings;
use crate::accounting::Accounting;
use crate::controller::Controller;
use crate::daemon::Daemon;
use crate::database::Database;
use crate::directory::{self, Directory};
use crate::login::Login;
use crate::rest::Rest;
use crate::server;
use crate::status::{self, Board};
use crate::worker::Worker;
use crate::{controller, shared_root};

/// How long a crash stays in the status.
const SHOW_CRASH: Duration = Duration::from_secs(600);

/// Looks after one kind of daemon.
pub trait Keeper {
    fn daemon(&mut self) -> &mut Daemon;

    /// Does whatever is due, and posts the outcome. An error ends the container.
    fn tick(&mut self, board: &Board) -> Result<()>;

    /// Has the daemon read its keys again.
    fn reload(&mut self) {
        self.daemon().signal(Signal::SIGHUP);
    }

    /// The daemon has failed while it was serving, and the status says so.
    fn has_crashed(&mut self) {}

    /// The pod is ending.
    fn shut_down(&mut self) {
        self.daemon().stop(Duration::from_secs(5));
    }
}

pub fn run(task: &Task) -> Result<()> {
    status::resolve_without_modules();
    let board = Board::default();
    match &task.role {
        Role::SharedRoot { folder, fill } => shared_root::prepare(task, folder, *fill),
        Role::Directory => keep(&mut Directory::new()?, &signals()?, 250, &board, |_| Ok(())),
        Role::Trial => {
            let mut surroundings = Surroundings::new(task, &board)?;
            surroundings.keys.copy()?;
            surroundings.tick(&board);
            controller::trial::run()
        }
        Role::Probe { daemon } => crate::process::find(daemon).map(drop),
        Role::Controller => serve(task, &board, 100, || Controller::new(task, &board)),
        Role::Login => serve(task, &board, 100, || Login::new(task)),
        Role::Rest { cluster, accounting, external_port } => {
            serve(task, &board, 250, || Rest::new(task, cluster, accounting.as_deref(), *external_port))
        }
        Role::Worker(registration) => serve(task, &board, 250, || Worker::new(task, registration, &board)),
        Role::Accounting => serve(task, &board, 250, Accounting::new),
        Role::Database { cache } => serve(task, &board, 250, || Database::new(*cache)),
    }
}

/// Runs a pod's main container, with a tick every so many milliseconds.
fn serve<K: Keeper>(task: &Task, board: &Board, period: u64, new: impl FnOnce() -> Result<K>) -> Result<()> {
    let signals = signals()?;
    let mut surroundings = Surroundings::new(task, board)?;
    let mut keeper = new()?;
    board.update(|status| status.pod_uid = std::env::var(env::POD_UID).unwrap_or_default());
    if matches!(task.role, Role::Login | Role::Worker(_)) {
        let has_pmix = crate::conf::has_pmix();
        board.update(|status| status.has_pmix = has_pmix);
    }
    server::start(board.clone(), matches!(task.role, Role::Rest { .. }))?;
    directory::await_sssd();
    keep(&mut keeper, &signals, period, board, |keeper| {
        surroundings.tick(board);
        surroundings.keys.tick(keeper, board)
    })
}

fn signals() -> Result<Receiver<i32>> {
    let (sender, signals) = mpsc::channel();
    let mut incoming = Signals::new([SIGHUP, SIGINT, SIGTERM, SIGUSR2])?;
    thread::spawn(move || incoming.forever().try_for_each(|signal| sender.send(signal)));
    Ok(signals)
}

fn keep(
    keeper: &mut dyn Keeper,
    signals: &Receiver<i32>,
    milliseconds: u64,
    board: &Board,
    mut before_each: impl FnMut(&mut dyn Keeper) -> Result<()>,
) -> Result<()> {
    let mut crashed_at = None;
    loop {
        before_each(keeper)?;
        let was_serving = board.update(|status| status.ready);
        keeper.tick(board)?;
        // One that died of a configuration, or of yielding to the other controller, is accounted for.
        let is_explained = board.update(|status| status.rejected.is_some() || status.standby);
        if let Some(crash) = keeper.daemon().crash.take().filter(|_| was_serving && !is_explained) {
            board.post_part(CRASH, Some(format!("it was started again after {crash}")));
            crashed_at = Some(Instant::now());
            keeper.has_crashed();
        } else if crashed_at.take_if(|when| is_explained || when.elapsed() > SHOW_CRASH).is_some() {
            board.post_part(CRASH, None);
        }
        match signals.recv_timeout(Duration::from_millis(milliseconds)) {
            Ok(SIGTERM | SIGINT) => break,
            Ok(other) => keeper.daemon().signal(Signal::try_from(other)?),
            Err(_) => {}
        }
    }
    board.update(|status| (status.ready, status.standby) = (false, false));
    keeper.shut_down();
    Ok(())
}
