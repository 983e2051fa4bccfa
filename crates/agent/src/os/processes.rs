//! The pod's processes, and whose each is. A user chooses a process's name, so none is known by its
//! name alone.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, geteuid, setfsgid, setfsuid};
use slurmyard_protocol::path;

use super::disk;

const INIT: Pid = Pid::from_raw(1);

#[derive(Clone, Debug, PartialEq)]
pub struct Process {
    pub id: Pid,
    pub parent: Pid,
    /// The saved IDs, which slurmstepd keeps while it acts as a user.
    pub uid: u32,
    pub gid: u32,
    pub name: String,
    pub is_stopped: bool,
    /// Anonymous and shared memory in bytes, in which a page counts for every process that has it.
    pub resident: u64,
    folder: PathBuf,
}

/// A slurmstepd, and all that descends from it.
pub struct Step<'a> {
    pub daemon: &'a Process,
    pub job: u32,
    pub is_batch: bool,
    pub tasks: Vec<&'a Process>,
}

impl Step<'_> {
    /// The CPU time of its tasks, also those that have ended, in hundredths of a second.
    pub fn cpu_ticks(&self) -> u64 {
        // In `stat`: a process's own time in user and kernel mode, and then its children's.
        let times = |process: &Process, skip: usize| -> u64 {
            let stat = fs::read(format!("/proc/{}/stat", process.id)).unwrap_or_default();
            let stat = String::from_utf8_lossy(&stat);
            let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
            fields.take(15).skip(11 + skip).flat_map(str::parse::<u64>).sum()
        };
        times(self.daemon, 2) + self.tasks.iter().map(|task| times(task, 0)).sum::<u64>()
    }

    /// Each file that is a task's standard output or error, or that slurmstepd writes those to,
    /// with the position in it. No file system is asked, as it may be what hangs.
    pub fn outputs(&self) -> Vec<(PathBuf, String)> {
        let state = |folder: &Path, number: &OsStr| {
            let file = fs::read_link(folder.join("fd").join(number)).ok()?;
            let is_special = ["/dev", "/proc", "/sys"].iter().any(|it| file.starts_with(it));
            let info = disk::text(folder.join("fdinfo").join(number));
            (file.is_absolute() && !is_special).then_some((file, info.lines().next()?.to_owned()))
        };
        let of_tasks = self.tasks.iter().flat_map(|task| {
            task.look(|folder| ["1", "2"].map(|number| state(folder, number.as_ref())))
        });
        let folder = &self.daemon.folder;
        let of_daemon = disk::entries(folder.join("fd")).map(|it| state(folder, &it.file_name()));
        of_tasks.chain(of_daemon).flatten().collect()
    }
}

pub struct Table(Vec<Process>);

/// Whether any step has its socket, which is cheap to ask. That of a step which was killed may
/// stay.
pub fn has_steps() -> bool {
    use std::os::unix::fs::FileTypeExt;
    let mut spool = disk::entries(path::SLURMD_SPOOL);
    spool.any(|entry| entry.file_type().is_ok_and(|kind| kind.is_socket()))
}

pub fn is_busy() -> bool {
    has_steps() && !Table::read().steps().is_empty()
}

pub fn tasks_of<'a>(steps: &[Step<'a>], job: u32) -> Vec<&'a Process> {
    steps.iter().filter(|step| step.job == job).flat_map(|step| step.tasks.clone()).collect()
}

pub fn signal<'a>(processes: impl IntoIterator<Item = &'a Process>, signal: Signal) {
    processes.into_iter().for_each(|process| _ = kill(process.id, signal));
}

/// Kills those that are chosen, and whatever they start meanwhile.
pub fn kill_all(choose: impl Fn(&Table) -> Vec<&Process>) {
    let mut killed = BTreeSet::new();
    for _ in 0..100 {
        let table = Table::read();
        let new =
            Vec::from_iter(choose(&table).into_iter().filter(|process| killed.insert(process.id)));
        if new.is_empty() {
            return;
        }
        signal(new, Signal::SIGKILL);
    }
}

impl Table {
    pub fn read() -> Self {
        let entries = disk::entries("/proc");
        let numbered =
            entries.filter(|entry| entry.file_name().as_encoded_bytes()[0].is_ascii_digit());
        Self(numbered.filter_map(|entry| Process::read(&entry.path())).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Process> {
        self.0.iter()
    }

    /// Each of these with its descendants, which follow it.
    pub fn families<'a>(
        &'a self,
        heads: impl IntoIterator<Item = &'a Process>,
    ) -> Vec<Vec<&'a Process>> {
        let mut children = BTreeMap::<_, Vec<_>>::new();
        self.iter().for_each(|process| children.entry(process.parent).or_default().push(process));
        let family = |head| {
            let (mut family, mut next): (Vec<&Process>, _) = (vec![head], 0);
            while let Some(member) = family.get(next) {
                family.extend(children.remove(&member.id).unwrap_or_default());
                next += 1;
            }
            family
        };
        heads.into_iter().map(family).collect()
    }

    pub fn steps(&self) -> Vec<Step<'_>> {
        let own = geteuid().as_raw();
        let daemons = self
            .iter()
            .filter(|it| it.uid == own && it.is_orphan() && it.name.starts_with("slurmstepd"));
        let step = |mut tasks| {
            let daemon: &Process = Vec::remove(&mut tasks, 0);
            let (job, is_batch) = step_in(&daemon.title())?;
            Some(Step { daemon, job, is_batch, tasks })
        };
        self.families(daemons).into_iter().filter_map(step).collect()
    }

    /// The SSH sessions that have logged in, with all that they run.
    pub fn sessions(&self) -> Vec<&Process> {
        let heads = self
            .iter()
            .filter(|it| it.uid != 0 && it.name.starts_with("sshd") && is_session(&it.title()));
        self.families(heads).concat()
    }
}

/// From a title such as `slurmstepd: [12.batch]`: the job, and whether this is its script.
fn step_in(title: &str) -> Option<(u32, bool)> {
    let (job, step) = title.split_once('[')?.1.split_once('.')?;
    Some((job.parse().ok()?, step.starts_with("batch")))
}

/// sshd names such a process after its user. Those that are still logging in have a word in
/// brackets.
fn is_session(title: &str) -> bool {
    ["sshd: ", "sshd-session: "].iter().any(|prefix| title.starts_with(prefix))
        && !title.contains('[')
}

impl Process {
    /// `None` for one that has ended. One whose first thread has ended lives on in the others.
    fn read(folder: &Path) -> Option<Self> {
        let of = |folder: &Path| Self::parse(&fs::read(folder.join("status")).ok()?, folder);
        of(folder).or_else(|| {
            fs::read_dir(folder.join("task")).ok()?.flatten().find_map(|it| of(&it.path()))
        })
    }

    fn parse(status: &[u8], folder: &Path) -> Option<Self> {
        let status = String::from_utf8_lossy(status);
        let line =
            |name: &str| status.split('\n').find_map(|line| line.strip_prefix(name)).map(str::trim);
        let number = |name, index| line(name)?.split_whitespace().nth(index)?.parse::<u32>().ok();
        let bytes = |name| {
            line(name)?.split(' ').next()?.parse::<u64>().ok().map(|kibibytes| kibibytes << 10)
        };
        let state = line("State:").filter(|state| !state.starts_with(['Z', 'X']))?;
        Some(Self {
            id: Pid::from_raw(number("Tgid:", 0)?.cast_signed()),
            parent: Pid::from_raw(number("PPid:", 0)?.cast_signed()),
            uid: number("Uid:", 2)?,
            gid: number("Gid:", 2)?,
            name: line("Name:")?.to_owned(),
            is_stopped: state.starts_with(['T', 't']),
            resident: bytes("RssAnon:").unwrap_or(0) + bytes("RssShmem:").unwrap_or(0),
            folder: folder.to_owned(),
        })
    }

    /// As it is by now.
    pub fn again(&self) -> Option<Self> {
        Self::read(&Path::new("/proc").join(self.id.to_string()))
    }

    pub fn is_orphan(&self) -> bool {
        self.parent == INIT
    }

    /// Its command line, which Slurm and sshd overwrite with what it is for.
    fn title(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.folder.join("cmdline")).unwrap_or_default())
            .into_owned()
    }

    /// Root without `SYS_PTRACE` may look into another user's process only under that user's IDs.
    fn look<T>(&self, look: impl FnOnce(&Path) -> T) -> T {
        let (gid, uid) = (setfsgid(self.gid.into()), setfsuid(self.uid.into()));
        let found = look(&self.folder);
        setfsuid(uid);
        setfsgid(gid);
        found
    }

    /// `None` if it has ended, or has closed itself to its own user.
    pub fn file(&self, name: &str) -> Option<String> {
        self.look(|folder| {
            Some(String::from_utf8_lossy(&fs::read(folder.join(name)).ok()?).into_owned())
        })
    }

    /// Of the environment that it started with.
    pub fn variable(&self, name: &str) -> Option<String> {
        let all = self.file("environ")?;
        all.split('\0')
            .find_map(|variable| Some(variable.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
    }

    /// The files that it has open or mapped.
    pub fn files_in_use(&self) -> Vec<PathBuf> {
        let maps = self.file("maps").unwrap_or_default();
        let mapped = maps.lines().filter_map(|line| Some(PathBuf::from(&line[line.find('/')?..])));
        self.look(|folder| {
            let open = disk::entries(folder.join("fd"));
            open.filter_map(|entry| fs::read_link(entry.path()).ok()).chain(mapped).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn status(name: &[u8], state: &str) -> Option<Process> {
        let rest = format!(
            "\nState:\t{state}\nTgid:\t41\nPPid:\t1\nUid:\t5\t5\t2001\t5\nGid:\t7\t7\t7\t7\n\
             RssAnon:\t  2 kB\nRssShmem:\t1 kB\n"
        );
        Process::parse(&[b"Name:\t", name, rest.as_bytes()].concat(), Path::new("/proc/41"))
    }

    #[test]
    fn a_name_that_is_not_text_hides_no_process() {
        let process = status(b"a\xff", "S (sleeping)").unwrap();
        assert_eq!((process.id.as_raw(), process.uid, process.resident), (41, 2001, 3072));
        assert_eq!(status(b"sleep", "Z (zombie)"), None);
    }

    #[test]
    fn a_family_has_every_descendant_whatever_its_name() {
        let member = |id, parent| Process {
            id: Pid::from_raw(id),
            parent: Pid::from_raw(parent),
            ..status(b"slurmstepd", "S").unwrap()
        };
        let table = Table(vec![member(9, 7), member(5, 1), member(7, 5), member(8, 1)]);
        let family = table.families([&table.0[1]]).concat();
        assert_eq!(Vec::from_iter(family.iter().map(|it| it.id.as_raw())), [5, 7, 9]);
    }

    #[test]
    fn titles_tell_steps_and_sessions() {
        assert_eq!(step_in("slurmstepd: [12.batch]\0"), Some((12, true)));
        assert_eq!(step_in("slurmstepd: [12.0]"), Some((12, false)));
        assert_eq!(step_in("/usr/sbin/slurmstepd\0spank\0prolog"), None);
        assert!(is_session("sshd-session: ada@pts/0") && !is_session("sshd-session: ada [priv]"));
    }
}
