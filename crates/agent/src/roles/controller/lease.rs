//! Which of two controllers may run slurmctld, decided on the volume that they share.
//!
//! Each term is a file, which only one pod can create. Its holder keeps changing it, and stops
//! slurmctld well before the other would take it for abandoned. Each goes by its own clock alone.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::os::disk;

/// How long a term holds after a renewal began.
const VALID: Duration = Duration::from_secs(10);
/// How long a term must be seen unchanged before the next begins.
const ABANDONED: Duration = Duration::from_secs(14);
/// How long the standby's word counts that it can reach the rest of the cluster.
const OFFER: Duration = Duration::from_secs(3);
const RELEASED: &str = "released";
/// A stale listing must not find the name of an old term free again.
const KEEP_TERMS: u64 = 16;

pub struct Lease {
    folder: PathBuf,
    pod_uid: String,
    beat: u64,
    /// The term, and when it lapses.
    held: Option<(u64, Instant)>,
    newest: Sighting,
    offer: Sighting,
}

/// What a file was last seen to hold, and since when.
#[derive(Default)]
struct Sighting(Option<(String, Instant)>);

impl Sighting {
    fn unchanged_for(&mut self, content: String, now: Instant) -> Duration {
        self.0.take_if(|(old, _)| *old != content);
        now - self.0.get_or_insert((content, now)).1
    }
}

impl Lease {
    pub fn new(folder: PathBuf, pod_uid: String) -> Self {
        Self {
            folder,
            pod_uid,
            beat: 0,
            held: None,
            newest: Sighting::default(),
            offer: Sighting::default(),
        }
    }

    pub fn valid_until(&self) -> Option<Instant> {
        self.held.map(|(_, until)| until)
    }

    fn term(&self, number: u64) -> PathBuf {
        self.folder.join(number.to_string())
    }

    /// In place, because on NFS only opening a file that is known to exist is sure to show its
    /// newest content.
    fn write(&mut self, file: PathBuf, word: Option<&str>) -> io::Result<()> {
        self.beat += 1;
        let line = format!(
            "{:<80}\n",
            word.map_or(format!("{} {}", self.pod_uid, self.beat), str::to_owned)
        );
        let mut file = OpenOptions::new().write(true).create(true).truncate(false).open(file)?;
        file.write_all(line.as_bytes())?;
        file.sync_data()
    }

    /// Renews the term. Returns whether a standby that is well connected is waiting.
    pub fn renew(&mut self, clock: impl Fn() -> Instant) -> io::Result<bool> {
        let (Some((term, until)), began) = (self.held, clock()) else { return Ok(false) };
        if began >= until || self.term(term + 1).exists() {
            self.held = None;
            return Ok(false);
        }
        self.write(self.term(term), None)?;
        self.held = (clock() < until).then_some((term, began + VALID));
        let offer = disk::text(self.folder.join("standby"));
        Ok(!offer.is_empty() && self.offer.unchanged_for(offer, clock()) < OFFER)
    }

    /// Begins a term if the last is over. No slurmctld may be running in this pod.
    pub fn contend(&mut self, is_connected: bool, clock: impl Fn() -> Instant) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        if is_connected {
            self.write(self.folder.join("standby"), None)?;
        }
        let terms = fs::read_dir(&self.folder)?
            .flatten()
            .filter_map(|file| file.file_name().to_str()?.parse().ok());
        let newest: Option<u64> = terms.max();
        if let Some(term) = newest {
            let content = fs::read_to_string(self.term(term))?;
            let is_free =
                content.starts_with(RELEASED) || content.starts_with(&format!("{} ", self.pod_uid));
            let is_abandoned =
                self.newest.unchanged_for(format!("{term} {content}"), clock()) >= ABANDONED;
            if !(is_abandoned || (is_free && is_connected)) {
                return Ok(());
            }
        }
        let (term, began) = (newest.map_or(0, |term| term + 1), clock());
        match OpenOptions::new().write(true).create_new(true).open(self.term(term)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(()),
            other => other?,
        };
        self.held = Some((term, began + VALID));
        term.checked_sub(KEEP_TERMS)
            .into_iter()
            .for_each(|old| _ = fs::remove_file(self.term(old)));
        self.renew(clock).map(drop)
    }

    /// Lets the other take over at once. No slurmctld may be running in this pod.
    pub fn release(&mut self) -> io::Result<()> {
        self.held.take().map_or(Ok(()), |(term, _)| self.write(self.term(term), Some(RELEASED)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pair() -> (tempfile::TempDir, Lease, Lease) {
        let folder = tempfile::tempdir().unwrap();
        let [a, b] = ["a", "b"].map(|pod| Lease::new(folder.path().into(), pod.into()));
        (folder, a, b)
    }

    #[test]
    fn a_term_has_lapsed_before_the_next_begins_and_its_holder_does_not_come_back() {
        let ((_folder, mut a, mut b), start) = (pair(), Instant::now());
        let at = |second| move || start + Duration::from_secs(second);
        a.contend(true, at(0)).unwrap();
        for second in 0..60 {
            if second < 20 {
                a.renew(at(second)).unwrap();
            }
            if b.valid_until().is_none() {
                b.contend(true, at(second)).unwrap();
            }
            b.renew(at(second)).unwrap();
            let holds = [&a, &b].map(|it| it.valid_until() > Some(at(second)()));
            assert_eq!(holds, [second < 29, second >= 33], "at {second}");
        }
        // As if its clock had stood still.
        a.renew(at(20)).unwrap();
        a.contend(true, at(21)).unwrap();
        assert_eq!(a.valid_until(), None);
    }

    #[test]
    fn a_released_term_goes_to_one_that_is_connected() {
        let ((_folder, mut a, mut b), start) = (pair(), Instant::now());
        let at = |second| move || start + Duration::from_secs(second);
        a.contend(true, at(0)).unwrap();
        b.contend(false, at(5)).unwrap();
        assert!(!a.renew(at(5)).unwrap());
        b.contend(true, at(6)).unwrap();
        assert!(a.renew(at(6)).unwrap());
        a.release().unwrap();
        a.contend(false, at(7)).unwrap();
        b.contend(true, at(7)).unwrap();
        assert_eq!([a, b].map(|it| it.valid_until().is_some()), [false, true]);
    }
}
