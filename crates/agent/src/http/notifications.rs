//! Notifications to the controller's agent, by which Slurm and workers get the operator to look at
//! once.
//!
//! A notification only says where to look, so one that is forged or lost costs only a look or a few
//! seconds.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use slurmyard_slurm::hostlist;
use ureq::http::Method;

use super::client;

/// How long a listener is kept waiting, which is less than any proxy or the operator allows.
const LISTEN_FOR: Duration = Duration::from_secs(20);
const REMEMBER_FOR: Duration = Duration::from_secs(20);
const MAX_CALLERS: usize = 8192;
const MAX_NAME: usize = 63;
const MAX_LISTENERS: usize = 8;
/// So many fit in a request, however they are named.
const NAMES_AT_ONCE: usize = 100;

#[derive(Default)]
pub struct Notifications {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    count: u64,
    callers: BTreeMap<String, Instant>,
    listeners: usize,
}

/// Notifies the agent on `host`, for a host list of workers.
pub fn send(host: &str, workers: &str) {
    client::request(Method::POST, host, &format!("/notify/{workers}"));
}

/// In the controller's own pod, for the workers that Slurm has given a hook.
pub fn send_for_slurm(workers: &str) {
    for some in hostlist::expand(workers).unwrap_or_default().chunks(NAMES_AT_ONCE) {
        send("127.0.0.1", &hostlist::compress(some.iter()));
    }
}

/// Whether a host list is cheap to expand: no name in it is long, and none has two ranges.
fn is_modest(list: &str) -> bool {
    let mut stems = list.split([',', '[', ']']);
    stems.all(|stem| stem.len() <= MAX_NAME)
        && list.split(']').skip(1).all(|rest| rest.is_empty() || rest.starts_with(','))
}

impl Notifications {
    pub fn add(&self, workers: &str) {
        let names = Some(workers)
            .filter(|list| is_modest(list))
            .and_then(|list| hostlist::expand(list).ok());
        let mut state = self.state.lock();
        let room = MAX_CALLERS - state.callers.len();
        let names = names.into_iter().flatten().filter(|name| name.len() <= MAX_NAME).take(room);
        state.callers.extend(names.map(|name| (name, Instant::now())));
        state.count += 1;
        self.changed.notify_all();
    }

    pub fn callers(&self) -> Vec<String> {
        let mut state = self.state.lock();
        state.callers.retain(|_, sent| sent.elapsed() < REMEMBER_FOR);
        state.callers.keys().cloned().collect()
    }

    /// Takes one of the few places for a listener, which `listen` gives back.
    pub fn admit(&self) -> bool {
        let mut state = self.state.lock();
        let has_room = state.listeners < MAX_LISTENERS;
        state.listeners += usize::from(has_room);
        has_room
    }

    /// The count of notifications, once it is not `known` or some time has passed.
    pub fn listen(&self, known: u64) -> u64 {
        let mut state = self.state.lock();
        self.changed.wait_while_for(&mut state, |state| state.count == known, LISTEN_FOR);
        state.listeners -= 1;
        state.count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listener_hears_a_notification_and_there_is_room_for_only_a_few() {
        let notifications = Notifications::default();
        assert_eq!((0..20).filter(|_| notifications.admit()).count(), MAX_LISTENERS);
        std::thread::scope(|scope| {
            let heard = scope.spawn(|| notifications.listen(0));
            notifications.add("gpu-0");
            assert_eq!(heard.join().unwrap(), 1);
        });
        notifications.add("");
        notifications.add("cpu-[1-2],big-3");
        notifications.add("a[1-2]b[1-2]");
        assert!(notifications.admit());
        assert_eq!(notifications.callers(), ["big-3", "cpu-1", "cpu-2", "gpu-0"]);
    }
}
