//! Stops a job that is filling the worker's temporary folders, before the kubelet evicts the worker
//! with all of its jobs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use nix::sys::signal::Signal;
use nix::sys::statvfs::statvfs;
use slurmyard_protocol::{Registration, path};

use crate::os::disk;
use crate::os::processes::{self, Process, Table, tasks_of};
use crate::slurm_cli::queue;

/// More than a job can write in a second.
const FILL_RATE: u64 = 4 << 30;
const POLL: Duration = Duration::from_secs(1);

/// In bytes.
#[derive(Clone, Copy, Debug)]
struct Space {
    /// By the files in the folders.
    used: u64,
    limit: Option<u64>,
    /// These two are of the Node's disk.
    free: u64,
    size: u64,
}

impl Space {
    /// How much more may be written before a job has to go. By default a kubelet evicts at a tenth
    /// free. Files that take little of the disk are not the cause of that.
    fn room(&self) -> u64 {
        let on_node = self.free.saturating_sub(self.size / 10 + self.size / 200);
        let on_node = on_node.max((self.size / 20).saturating_sub(self.used));
        self.limit.map_or(on_node, |it| (it - it / 20).saturating_sub(self.used).min(on_node))
    }
}

/// What is known of a job that may be the cause.
#[derive(Clone, Copy, Debug)]
struct Suspect {
    job: u32,
    uid: u32,
    /// The size of the largest file in the folders that it has open.
    open: u64,
    /// To any disk.
    written: u64,
}

/// One user's files, in bytes.
#[derive(Clone, Copy, Debug, Default)]
struct Share {
    size: u64,
    /// Since they were last counted.
    growth: u64,
    /// How much of it a job has been stopped for already.
    blamed: u64,
}

/// A job of the user whose files grow fastest, among those who have a twentieth of them all.
fn culprit(shares: &BTreeMap<u32, Share>, suspects: &[Suspect]) -> Option<Suspect> {
    let least = shares.values().map(|it| it.size).sum::<u64>() / 20;
    let growing = shares.iter().filter(|(_, it)| it.growth > 0 && it.size - it.blamed >= least);
    let (uid, _) = growing.max_by_key(|(_, it)| it.growth)?;
    let theirs = suspects.iter().filter(|suspect| suspect.uid == *uid);
    theirs.max_by_key(|suspect| (suspect.open, suspect.written)).copied()
}

struct Watch {
    folders: Vec<PathBuf>,
    limit: Option<u64>,
    /// By UID, at the last count.
    shares: BTreeMap<u32, Share>,
    /// What was free then.
    free: u64,
    next_count: Instant,
    next_sum: Instant,
}

/// Returns the thread, which sleeps while there is no step.
pub fn watch(registration: &Registration) -> Option<Thread> {
    let on_disk = registration.scratch.iter().filter(|folder| !folder.starts_with("/dev/"));
    let mut folders = Vec::from_iter(on_disk.map(PathBuf::from).filter(|it| disk::is_on_disk(it)));
    let (_, free) = size_and_free(folders.first()?)?;
    // The kubelet counts these too.
    folders.extend([path::BIN, "/run"].map(PathBuf::from));
    let limit = registration.disk_limit;
    let (next_count, next_sum) = (Instant::now(), Instant::now());
    let mut watch = Watch { folders, limit, shares: BTreeMap::new(), free, next_count, next_sum };
    let looks = move || {
        loop {
            thread::park();
            while processes::has_steps() {
                thread::sleep(watch.look().unwrap_or(POLL));
            }
        }
    };
    Some(thread::spawn(looks).thread().clone())
}

fn size_and_free(folder: &Path) -> Option<(u64, u64)> {
    let disk = statvfs(folder).ok()?;
    Some((disk.blocks() * disk.fragment_size(), disk.blocks_available() * disk.fragment_size()))
}

impl Watch {
    /// Returns how long to rest. Counting files is dear, so between counts they are taken to have
    /// grown by as much as the disk has filled.
    fn look(&mut self) -> Option<Duration> {
        let ((size, free), began) = (size_and_free(&self.folders[0])?, Instant::now());
        let used = self.used() + self.free.saturating_sub(free);
        let mut space = Space { used, limit: self.limit, free, size };
        // What other pods delete meanwhile hides that growth, so few files are added up each time.
        if self.limit.is_some() && began >= self.next_sum {
            space.used = self.files().map(|(_, size)| size).sum();
            self.next_sum = began + began.elapsed() * 100;
        }
        let may_run_out = self.limit.is_some() || free < size / 5;
        if space.room() == 0 || (may_run_out && began >= self.next_count) {
            self.count();
            let cost = began.elapsed();
            (self.free, space.used) = (free, self.used());
            self.next_count = began + (POLL * 10).max(cost * 100);
            if space.room() == 0 {
                self.stop_culprit();
                return Some((POLL / 10).max(cost * 10));
            }
        }
        Some(Duration::from_millis((space.room() / (FILL_RATE / 1000)).clamp(10, 1000)))
    }

    fn used(&self) -> u64 {
        self.shares.values().map(|share| share.size).sum()
    }

    /// The owner and the size of each.
    fn files(&self) -> impl Iterator<Item = (u32, u64)> {
        self.folders.iter().flat_map(|folder| disk::walk(folder)).map(|(_, file)| {
            let names = if file.is_dir() { 1 } else { file.nlink().max(1) };
            (file.uid(), file.blocks() * 512 / names)
        })
    }

    fn count(&mut self) {
        let mut shares = BTreeMap::<u32, Share>::new();
        self.files().for_each(|(uid, size)| shares.entry(uid).or_default().size += size);
        let before = std::mem::replace(&mut self.shares, shares);
        for (uid, share) in &mut self.shares {
            let old = before.get(uid).copied().unwrap_or_default();
            share.growth = share.size.saturating_sub(old.size);
            share.blamed = old.blamed.min(share.size);
        }
    }

    fn suspect(&self, job: u32, tasks: &[&Process]) -> Option<Suspect> {
        let written = |task: &&Process| {
            let io = task.file("io")?;
            io.lines().find_map(|line| line.strip_prefix("write_bytes: ")?.parse::<u64>().ok())
        };
        let open = tasks.iter().flat_map(|task| task.files_in_use());
        let here = open.filter(|file| self.folders.iter().any(|folder| file.starts_with(folder)));
        Some(Suspect {
            job,
            uid: tasks.first()?.uid,
            open: here.flat_map(fs::metadata).map(|it| it.blocks() * 512).max().unwrap_or(0),
            written: tasks.iter().filter_map(written).sum(),
        })
    }

    fn stop_culprit(&mut self) {
        if self.shares.values().all(|share| share.growth == 0) {
            return;
        }
        let table = Table::read();
        let steps = table.steps();
        let jobs = BTreeSet::from_iter(steps.iter().map(|step| step.job));
        let suspects = jobs.into_iter().filter_map(|job| self.suspect(job, &tasks_of(&steps, job)));
        let Some(Suspect { job, uid, .. }) = culprit(&self.shares, &Vec::from_iter(suspects))
        else {
            return;
        };
        processes::signal(tasks_of(&steps, job), Signal::SIGSTOP);
        let size = self.shares[&uid].size >> 20;
        queue::announce_kill(job, &format!("is filling the worker's disk ({size} MiB in /tmp)"));
        processes::kill_all(|table| tasks_of(&table.steps(), job));
        self.count();
        self.shares.entry(uid).and_modify(|share| share.blamed = share.size);
    }
}

/// What a node line lacks for `sbatch --tmp` to find this worker: the size of `/tmp`.
pub fn in_node_line(line: &str) -> String {
    let disk = nix::sys::statvfs::statvfs("/tmp").ok().filter(|_| !line.contains("TmpDisk="));
    let mebibytes = disk.map(|it| ((it.blocks() * it.fragment_size()) >> 20).max(1));
    mebibytes.map(|size| format!(" TmpDisk={size}")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn room_ends_short_of_the_limit_and_of_a_full_node_that_these_files_have_filled() {
        let room = |used, limit, free| Space { used, limit, free, size: 1000 }.room();
        assert_eq!([room(50, Some(100), 900), room(95, Some(100), 900)], [45, 0]);
        assert_eq!([room(300, None, 205), room(300, None, 105)], [100, 0]);
        assert_eq!(room(10, None, 20), 40, "others have filled the Node");
    }

    #[test]
    fn only_a_job_whose_users_files_are_large_and_growing_is_stopped() {
        let job = |job, uid, open, written| Suspect { job, uid, open, written };
        let jobs = [job(1, 7, 900, 900), job(2, 8, 0, 5000), job(3, 8, 40, 40)];
        let beside_900 = |uid, size, growth, blamed| {
            let idle = Share { size: 900, ..Share::default() };
            culprit(&[(7, idle), (uid, Share { size, growth, blamed })].into(), &jobs)
                .map(|it| it.job)
        };
        assert_eq!(beside_900(8, 60, 10, 0), Some(3));
        assert_eq!(beside_900(8, 60, 0, 0), None, "nothing grows");
        assert_eq!(beside_900(8, 10, 10, 0), None, "it has little");
        assert_eq!(beside_900(8, 500, 10, 490), None, "a job that was stopped has left most of it");
        assert_eq!(beside_900(9, 500, 10, 0), None, "it is no job");
    }
}
