//! The loop that every role shares.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use nix::sys::signal::Signal;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGUSR2};
use signal_hook::iterator::Signals;
use slurmyard_protocol::{CRASH, Role, Task, env};

use super::accounting::Accounting;
use super::controller::{self, Controller};
use super::database::Database;
use super::directory::Directory;
use super::login::Login;
use super::rest::Rest;
use super::worker::Worker;
use super::worker::stand_in::StandIn;
use crate::http::server;
use crate::pod::surroundings::Surroundings;
use crate::pod::{shared_root, sssd};
use crate::status::SharedStatus;
use crate::supervision::supervisor::Supervisor;

/// How long a crash stays in the status.
const SHOW_CRASH: Duration = Duration::from_secs(600);

pub fn run(task: &Task) -> Result<()> {
    slurmyard_protocol::resolver::use_no_modules();
    let shared = SharedStatus::default();
    match &task.role {
        Role::SharedRoot { folder, fill } => shared_root::prepare(task, folder, *fill),
        Role::Directory => keep(&mut Directory::new()?, &signals()?, 250, &shared, |_| Ok(())),
        Role::Trial => {
            let mut surroundings = Surroundings::new(task, &shared)?;
            surroundings.keys.copy()?;
            surroundings.tick(&shared);
            controller::trial::run()
        }
        Role::Probe { daemon } => crate::os::process::find(daemon).map(drop),
        Role::Controller => serve(task, &shared, 100, || Controller::new(task, &shared)),
        Role::Login => serve(task, &shared, 100, || Login::new(task)),
        Role::Rest { cluster, accounting, external_port } => serve(task, &shared, 250, || {
            Rest::new(task, cluster, accounting.as_deref(), *external_port)
        }),
        Role::Worker(registration) if registration.stands_in => {
            serve(task, &shared, 250, || StandIn::new(task, registration))
        }
        Role::Worker(registration) => {
            serve(task, &shared, 250, || Worker::new(task, registration, &shared))
        }
        Role::Accounting => serve(task, &shared, 250, Accounting::new),
        Role::Database { cache } => serve(task, &shared, 250, || Database::new(*cache)),
    }
}

/// Runs a pod's main container, with a tick every so many milliseconds.
fn serve<K: Supervisor>(
    task: &Task,
    shared: &SharedStatus,
    period: u64,
    new: impl FnOnce() -> Result<K>,
) -> Result<()> {
    let signals = signals()?;
    let mut surroundings = Surroundings::new(task, shared)?;
    let mut supervisor = new()?;
    shared.update(|status| status.pod_uid = std::env::var(env::POD_UID).unwrap_or_default());
    if matches!(task.role, Role::Login | Role::Worker(_)) {
        crate::pod::setup::offer_commands();
        let has_pmix = crate::pod::conf::has_pmix();
        shared.update(|status| status.has_pmix = has_pmix);
    }
    server::start(shared.clone(), matches!(task.role, Role::Rest { .. }))?;
    sssd::await_sssd();
    keep(&mut supervisor, &signals, period, shared, |supervisor| {
        surroundings.tick(shared);
        surroundings.keys.tick(supervisor, shared)
    })
}

fn signals() -> Result<Receiver<i32>> {
    let (sender, signals) = mpsc::channel();
    let mut incoming = Signals::new([SIGHUP, SIGINT, SIGTERM, SIGUSR2])?;
    thread::spawn(move || incoming.forever().try_for_each(|signal| sender.send(signal)));
    Ok(signals)
}

fn keep(
    supervisor: &mut dyn Supervisor,
    signals: &Receiver<i32>,
    milliseconds: u64,
    shared: &SharedStatus,
    mut before_each: impl FnMut(&mut dyn Supervisor) -> Result<()>,
) -> Result<()> {
    let mut crashed_at = None;
    loop {
        before_each(supervisor)?;
        let was_serving = shared.update(|status| status.ready);
        supervisor.tick(shared)?;
        // One that died of a configuration, or of yielding to the other controller, is accounted
        // for.
        let is_explained = shared.update(|status| status.rejected.is_some() || status.standby);
        if let Some(crash) =
            supervisor.daemon().crash.take().filter(|_| was_serving && !is_explained)
        {
            shared.post_part(CRASH, Some(format!("it was started again after {crash}")));
            crashed_at = Some(Instant::now());
            supervisor.has_crashed();
        } else if crashed_at.take_if(|when| is_explained || when.elapsed() > SHOW_CRASH).is_some() {
            shared.post_part(CRASH, None::<&str>);
        }
        match signals.recv_timeout(Duration::from_millis(milliseconds)) {
            Ok(SIGTERM | SIGINT) => break,
            Ok(other) => supervisor.daemon().signal(Signal::try_from(other)?),
            Err(_) => {}
        }
    }
    shared.update(|status| (status.ready, status.standby) = (false, false));
    supervisor.shut_down();
    Ok(())
}
