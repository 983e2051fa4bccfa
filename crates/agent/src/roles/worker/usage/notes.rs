//! What the agent's other threads tell the one that samples, and hear from it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;

static NOTES: Mutex<Vec<(u32, String)>> = Mutex::new(Vec::new());
static IS_PENDING: AtomicBool = AtomicBool::new(false);
static IS_LAST: AtomicBool = AtomicBool::new(false);

/// Has a few words kept in a job's summary.
pub fn add(job: u32, note: &str) {
    NOTES.lock().push((job, note.to_owned()));
}

pub(super) fn take() -> Vec<(u32, String)> {
    std::mem::take(&mut NOTES.lock())
}

/// Whether a summary may have yet to be stored.
pub(super) fn is_pending() -> bool {
    IS_PENDING.load(Relaxed) || !NOTES.lock().is_empty()
}

pub(super) fn set_pending(is_pending: bool) {
    IS_PENDING.store(is_pending, Relaxed);
}

/// Whether the pod is ending.
pub(super) fn is_last() -> bool {
    IS_LAST.load(Relaxed)
}

pub(super) fn begin_last() {
    IS_LAST.store(true, Relaxed);
}
