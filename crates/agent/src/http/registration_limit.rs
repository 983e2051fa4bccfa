//! Limits how many workers register at once, so that a mass start cannot swamp slurmctld. Each asks
//! the controller's agent how long to wait.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use ureq::http::Method;

use super::client;

const APART: Duration = Duration::from_millis(20);
/// So many may go at once after a lull.
const BURST: u32 = 100;
/// Enough for 9,000 workers. It bounds the harm of anybody who asks without being a worker.
const LONGEST_WAIT: Duration = Duration::from_secs(180);

/// Holds the time by which all who have asked would have registered, had there been no burst.
#[derive(Default)]
pub struct RegistrationLimit(Mutex<Option<Instant>>);

impl RegistrationLimit {
    /// How long the next worker is to wait.
    pub fn next(&self, now: Instant) -> Duration {
        let mut booked = self.0.lock();
        let backlog =
            booked.map_or(Duration::ZERO, |booked| booked.saturating_duration_since(now)) + APART;
        *booked = Some(now + backlog.min(LONGEST_WAIT));
        backlog.saturating_sub(APART * BURST)
    }
}

/// Asks the agent on `host` when this worker may register. With no answer, that is now.
pub fn book(host: &str) -> Instant {
    let wait = client::request(Method::POST, host, "/registration-delay")
        .and_then(|milliseconds| milliseconds.parse().ok());
    Instant::now() + Duration::from_millis(wait.unwrap_or(0)).min(LONGEST_WAIT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hundred_go_at_once_and_then_fifty_a_second() {
        let (limit, now) = (RegistrationLimit::default(), Instant::now());
        let waits = Vec::from_iter((0..20_000).map(|_| limit.next(now).as_millis()));
        assert_eq!([waits[99], waits[100], waits[149], waits[4999]], [0, 20, 1000, 98_000]);
        assert!(waits[19_999] <= LONGEST_WAIT.as_millis());
        assert_eq!(limit.next(now + LONGEST_WAIT), Duration::ZERO);
    }
}
