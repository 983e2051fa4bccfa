//! One of two controllers' part in the lease: keeping it, noticing that the pod is cut off, and
//! ending slurmctld in time.
//!
//! Each has a thread of its own, as a hung volume or a silent network must not delay the others.

use std::net::ToSocketAddrs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use parking_lot::Mutex;
use slurmyard_protocol::port;

use super::lease::Lease;
use crate::http::client;
use crate::log::log;
use crate::os::process;
use crate::status::SharedStatus;

/// Once it exists every controller uses it, so that going back to one is as safe as any other
/// change.
pub const FOLDER: &str = "/slurmyard/state/lease";
const BEAT: Duration = Duration::from_millis(500);
/// A pod that has reached neither the other controller nor Kubernetes' API for this long is cut
/// off.
const CUT_OFF: Duration = Duration::from_secs(8);

#[derive(Clone)]
pub struct Failover(Arc<Mutex<State>>);

struct State {
    valid_until: Option<Instant>,
    /// Unset with no other controller to go by.
    connected_at: Option<Instant>,
    should_yield: bool,
    /// Whether the main thread has begun to act as the controller, and has not said that it has
    /// stopped.
    is_taken: bool,
    /// Whether the term is to be released.
    is_vacated: bool,
    is_leaving: bool,
    slurmctld: Option<Pid>,
}

impl State {
    fn is_valid(&self) -> bool {
        self.valid_until > Some(Instant::now())
    }
}

impl Failover {
    pub fn new(other: Option<String>, shared: &SharedStatus) -> Self {
        let failover = Self(Arc::new(Mutex::new(State {
            valid_until: None,
            connected_at: other.as_ref().map(|_| Instant::now()),
            should_yield: false,
            is_taken: false,
            is_vacated: false,
            is_leaving: false,
            slurmctld: None,
        })));
        let ([supervisor, watchdog, prober], shared) =
            ([(); 3].map(|()| failover.clone()), shared.clone());
        thread::spawn(move || supervisor.keep(&shared));
        thread::spawn(move || watchdog.watch());
        if let Some(other) = other {
            thread::spawn(move || prober.probe(&other));
        }
        failover
    }

    /// Whether this pod is to be the controller. Once it is told no, it must stop slurmctld and
    /// `vacate`.
    pub fn take(&self) -> bool {
        let mut state = self.0.lock();
        let may = state.is_valid() && !state.should_yield && !state.is_vacated;
        state.is_taken |= may;
        may
    }

    /// Names the process to kill if the term lapses.
    pub fn guard(&self, slurmctld: Option<Pid>) {
        self.0.lock().slurmctld = slurmctld;
    }

    pub fn vacate(&self) {
        let mut state = self.0.lock();
        (state.is_taken, state.is_vacated, state.slurmctld) = (false, true, None);
    }

    /// For good.
    pub fn leave(&self) {
        self.0.lock().is_leaving = true;
        self.vacate();
        process::wait_until(BEAT * 6, || !self.0.lock().is_vacated);
    }

    fn keep(&self, shared: &SharedStatus) {
        let pod_uid = env::var(slurmyard_protocol::env::POD_UID).unwrap_or_default();
        let mut lease = Lease::new(Path::new(FOLDER).into(), pod_uid);
        loop {
            let state = self.0.lock();
            let (is_vacated, may_contend) =
                (state.is_vacated, !state.is_taken && !state.is_leaving);
            let is_connected = state.connected_at.is_none_or(|when| when.elapsed() < CUT_OFF);
            drop(state);
            let is_awaited = match lease.valid_until() {
                _ if is_vacated => lease.release().map(|()| false),
                Some(_) => lease.renew(Instant::now),
                None if may_contend => lease.contend(is_connected, Instant::now).map(|()| false),
                None => Ok(false),
            };
            let mut state = self.0.lock();
            state.should_yield =
                !is_connected && is_awaited.as_ref().is_ok_and(|is_awaited| *is_awaited);
            state.valid_until = lease.valid_until();
            state.is_vacated =
                (state.is_vacated && !is_vacated) || (state.should_yield && !state.is_taken);
            drop(state);
            shared.post_part("the controllers' lease", is_awaited.err());
            thread::sleep(BEAT);
        }
    }

    fn watch(&self) {
        loop {
            let mut state = self.0.lock();
            if !state.is_valid()
                && let Some(slurmctld) = state.slurmctld.take()
            {
                let _ = kill(slurmctld, Signal::SIGKILL);
                log!("this controller's term has lapsed, so slurmctld is killed");
            }
            drop(state);
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// The API server is only the witness of which side is cut off: a connection is opened, and
    /// nothing is sent.
    fn probe(&self, other: &str) {
        let variable = |name| env::var(name).unwrap_or_default();
        let (api, api_port) =
            (variable("KUBERNETES_SERVICE_HOST"), variable("KUBERNETES_SERVICE_PORT").parse());
        // A Service keeps its address, and DNS may be on the other side.
        let mut address = None;
        loop {
            address =
                address.or_else(|| Some((other, port::AGENT).to_socket_addrs().ok()?.next()?.ip()));
            if address.is_some_and(|address| client::of_agent(&address.to_string()).is_some())
                || client::reach(&api, api_port.clone().unwrap_or(443)).is_ok()
            {
                self.0.lock().connected_at = Some(Instant::now());
            }
            thread::sleep(BEAT * 2);
        }
    }
}
