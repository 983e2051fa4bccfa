//! Tells the operator who is in the groups that accounts name. Only a pod can ask the directory.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::os::process;
use crate::status::SharedStatus;

const ASK_EVERY: Duration = Duration::from_secs(5);
/// getent's exit status for a name that no source has.
const NOT_FOUND: i32 = 2;

pub struct Watcher(Sender<Vec<String>>);

impl Watcher {
    pub fn start(shared: SharedStatus) -> Self {
        let (sender, news) = mpsc::channel();
        thread::spawn(move || {
            let mut names: Vec<String> = Vec::new();
            loop {
                match news.recv_timeout(ASK_EVERY) {
                    Ok(new) => names = new,
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                let groups =
                    names.iter().filter_map(|name| Some((name.clone(), members(name)?))).collect();
                shared.update(|status| status.groups = groups);
            }
        });
        Self(sender)
    }

    pub fn watch(&self, groups: Vec<String>) {
        let _ = self.0.send(groups);
    }
}

/// `None` if it cannot be told just now.
fn members(group: &str) -> Option<Option<Vec<String>>> {
    let mut getent = process::command("getent").ok()?;
    let (status, line, _) =
        process::attempt(getent.args(["--", "group", group]), Duration::from_secs(60)).ok()?;
    if status.code() == Some(NOT_FOUND) {
        return Some(None);
    }
    let members = line.trim_end().splitn(4, ':').nth(3).filter(|_| status.success())?;
    Some(Some(members.split(',').filter(|name| !name.is_empty()).map(str::to_owned).collect()))
}
