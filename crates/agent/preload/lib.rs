//! Loaded into slurmd and slurmstepd by `LD_PRELOAD`, where it stands in for what a pod may not do,
//! and into slurmdbd and slurmrestd. Jobs never have it.
//!
//! It links to nothing and names no version of a symbol, so that it loads in any image. It decides
//! nothing: what needs thought is left to the agent.

#![no_std]

use core::ffi::{CStr, c_char, c_int, c_uint, c_ulong, c_void};
use core::mem::transmute;
use core::ptr::null;
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

const AGENT: &CStr = c"/slurmyard/bin/slurmyard-agent";
/// Where GKE mounts NVIDIA's programs. A login pod's `PATH`, by which Slurm looks, lacks it.
const DRIVER_PROGRAM: &CStr = c"/usr/local/nvidia/bin/%s";
/// The agent makes this file for a slurmstepd whose tasks are killed for their memory.
const OUT_OF_MEMORY: &CStr = c"/run/slurmyard/out-of-memory/%d";
/// The agent closes a connection to this once it has taken note of what an ended task has left.
const TASK_ENDS: &[u8] = b"/run/slurmyard/task-ends";
/// Slurm's own status for a task that the kernel has killed for its memory.
const SIG_OOM: c_int = 253;

const AF_UNIX: u16 = 1;
const SOCK_STREAM: c_int = 1;
const O_CLOEXEC: c_int = 0o2_000_000;
const MFD_CLOEXEC: c_uint = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;
const RTLD_NEXT: *mut c_void = usize::MAX as *mut c_void;
const RTLD_LAZY_NOLOAD: c_int = 1 | 4;
const MYSQL_OPT_SSL_VERIFY_SERVER_CERT: c_int = 21;
const X_OK: c_int = 1;

type Text = *const c_char;
type Texts = *const Text;

/// C's `sockaddr_un`.
#[repr(C)]
struct Address(u16, [u8; 108]);

unsafe extern "C" {
    static program_invocation_short_name: Text;
    fn _exit(status: c_int) -> !;
    fn access(path: Text, mode: c_int) -> c_int;
    fn atoi(text: Text) -> c_int;
    fn calloc(count: usize, size: usize) -> *mut Text;
    fn close(file: c_int) -> c_int;
    fn connect(socket: c_int, address: *const Address, length: c_uint) -> c_int;
    fn dlopen(name: Text, flags: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: Text) -> *mut c_void;
    fn dup2(old: c_int, new: c_int) -> c_int;
    fn execv(path: Text, arguments: Texts) -> c_int;
    fn fclose(file: *mut c_void) -> c_int;
    fn fdopen(file: c_int, mode: Text) -> *mut c_void;
    fn fork() -> c_int;
    fn fscanf(file: *mut c_void, format: Text, ...) -> c_int;
    fn geteuid() -> c_uint;
    fn getpid() -> c_int;
    fn getuid() -> c_uint;
    fn memfd_create(name: Text, flags: c_uint) -> c_int;
    fn open(path: Text, flags: c_int, ...) -> c_int;
    fn pipe2(ends: *mut c_int, flags: c_int) -> c_int;
    fn prctl(option: c_int, ...) -> c_int;
    fn pwrite(file: c_int, bytes: *const u8, count: usize, offset: i64) -> isize;
    fn read(file: c_int, bytes: *mut u8, count: usize) -> isize;
    fn setfsgid(gid: c_uint) -> c_int;
    fn setfsuid(uid: c_uint) -> c_int;
    fn snprintf(text: *mut c_char, size: usize, format: Text, ...) -> c_int;
    fn socket(domain: c_int, kind: c_int, protocol: c_int) -> c_int;
    fn sscanf(text: Text, format: Text, ...) -> c_int;
    fn waitpid(id: c_int, status: *mut c_int, options: c_int) -> c_int;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: it only ends the process.
    unsafe { _exit(127) }
}

type Fopen = unsafe extern "C" fn(Text, Text) -> *mut c_void;

/// The function that one of these stands in for, with the type that C gives it.
macro_rules! real {
    ($name:literal as $kind:ty) => {
        transmute::<*mut c_void, $kind>(dlsym(RTLD_NEXT, $name.as_ptr()))
    };
}

/// Noted at the start, as slurmstepd soon writes over its own name.
static IS_STEP: AtomicBool = AtomicBool::new(false);

#[used]
#[unsafe(link_section = ".init_array")]
static START: extern "C" fn() = adopt_orphans;

/// Without cgroups, a step's processes are its descendants. So one that detaches must not be given
/// to PID 1.
extern "C" fn adopt_orphans() {
    // SAFETY: libc sets it to a string before any library starts.
    if unsafe { CStr::from_ptr(program_invocation_short_name) }
        .to_bytes()
        .starts_with(b"slurmstepd")
    {
        IS_STEP.store(true, Relaxed);
        // SAFETY: it takes only numbers.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    }
}

/// Slurm's own fetches a login environment in new namespaces, and ends slurmd when seccomp refuses
/// them. It also wants root.
///
/// # Safety
/// `user` is a string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn env_array_user_default(user: Text) -> Texts {
    // SAFETY: each buffer is as long as stated, and the child only executes another program.
    unsafe {
        let (mut pipe, mut name, mut status) = ([0; 2], [0; 16], 1);
        let from_file =
            real!(c"env_array_from_file" as Option<unsafe extern "C" fn(Text) -> Texts>);
        let Some(from_file) = from_file.filter(|_| pipe2(pipe.as_mut_ptr(), O_CLOEXEC) == 0) else {
            return null();
        };
        let child = fork();
        if child == 0 {
            dup2(pipe[1], 1);
            execv(
                AGENT.as_ptr(),
                [AGENT.as_ptr(), c"login-environment".as_ptr(), user, null()].as_ptr(),
            );
            _exit(127);
        }
        close(pipe[1]);
        // A number is taken for a file that is open, which it reads to the end and closes.
        snprintf(name.as_mut_ptr(), name.len(), c"%d".as_ptr(), pipe[0]);
        let variables = from_file(name.as_ptr());
        if child > 0 && waitpid(child, &raw mut status, 0) == child && status == 0 {
            variables
        } else {
            null()
        }
    }
}

/// Starts each task by way of the agent. Slurm itself reports a program that cannot be run, and a
/// task in a container of its own has no agent.
///
/// # Safety
/// As for libc's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn execve(path: Text, arguments: Texts, variables: Texts) -> c_int {
    // SAFETY: both lists end in a null, and the new one has room for three more.
    unsafe {
        let execve = real!(c"execve" as unsafe extern "C" fn(Text, Texts, Texts) -> c_int);
        let each = |list: Texts| {
            (0..).map(move |index| *list.add(index)).take_while(|text| !text.is_null())
        };
        let names_this = |variable: Text| {
            let id = CStr::from_ptr(variable).to_bytes().strip_prefix(b"SLURM_TASK_PID=");
            id.is_some_and(|id| atoi(id.as_ptr().cast()) == getpid())
        };
        let is_task =
            IS_STEP.load(Relaxed) && !variables.is_null() && each(variables).any(names_this);
        let mut drivers = [0; 128];
        snprintf(drivers.as_mut_ptr(), drivers.len(), DRIVER_PROGRAM.as_ptr(), path);
        let mut programs = [path, drivers.as_ptr()].into_iter();
        if is_task && let Some(path) = programs.find(|it| access(*it, X_OK) == 0) {
            let all = calloc(each(arguments).count() + 4, size_of::<Text>());
            if !all.is_null() {
                let words =
                    [AGENT.as_ptr(), c"task".as_ptr(), path].into_iter().chain(each(arguments));
                words.enumerate().for_each(|(index, word)| *all.add(index) = word);
                execve(AGENT.as_ptr(), all, variables);
            }
        }
        execve(path, arguments, variables)
    }
}

/// Has Slurm record `OUT_OF_MEMORY` for a step that was killed for its memory, as it would with
/// cgroups of its own. Slurm hears of a task's end only after the agent.
///
/// # Safety
/// As for libc's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wait3(status: *mut c_int, options: c_int, usage: *mut c_void) -> c_int {
    // SAFETY: the buffer is as long as stated, and `status` is written only if it is there.
    unsafe {
        let wait3 =
            real!(c"wait3" as unsafe extern "C" fn(*mut c_int, c_int, *mut c_void) -> c_int);
        let (child, mut mark) = (wait3(status, options, usage), [0; 64]);
        if child > 0 && !status.is_null() {
            announce_end();
            snprintf(mark.as_mut_ptr(), mark.len(), OUT_OF_MEMORY.as_ptr(), getpid());
            if access(mark.as_ptr(), 0) == 0 {
                *status = SIG_OOM;
            }
        }
        child
    }
}

fn announce_end() {
    let mut address = Address(AF_UNIX, [0; 108]);
    address.1.iter_mut().zip(TASK_ENDS).for_each(|(to, from)| *to = *from);
    // SAFETY: each buffer is as long as stated.
    unsafe {
        let agent = socket(AF_UNIX.into(), SOCK_STREAM | O_CLOEXEC, 0);
        if connect(agent, &raw const address, size_of::<Address>() as c_uint) == 0 {
            read(agent, &mut 0, 1);
        }
        close(agent);
    }
}

/// Lets Slurm measure users' processes. Root without `SYS_PTRACE` may read these files only under
/// their owner's IDs.
///
/// # Safety
/// As for libc's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fopen(path: Text, mode: Text) -> *mut c_void {
    // SAFETY: each buffer is as long as stated. The IDs are this thread's alone, and are put back.
    unsafe {
        let (fopen, mut id, mut name) = (real!(c"fopen" as Fopen), 0, [0_u8; 16]);
        if path.is_null()
            || sscanf(path, c"/proc/%d/%15s".as_ptr(), &raw mut id, name.as_mut_ptr()) != 2
        {
            return fopen(path, mode);
        }
        let (is_io, is_memory) = (name.starts_with(b"io\0"), name.starts_with(b"smaps"));
        if !is_io && !is_memory {
            return fopen(path, mode);
        }
        let before =
            owner(id).filter(|_| geteuid() == 0).map(|(uid, gid)| (setfsgid(gid), setfsuid(uid)));
        let file = if is_io { copy(path) } else { open(path, O_CLOEXEC) };
        if let Some((gid, uid)) = before {
            setfsuid(uid.cast_unsigned());
            setfsgid(gid.cast_unsigned());
        }
        match file {
            // Slurm then counts what is resident, where a failure would make it forget the process.
            ..0 if is_memory => fopen(c"/dev/null".as_ptr(), mode),
            ..0 => core::ptr::null_mut(),
            _ => fdopen(file, mode),
        }
    }
}

fn owner(id: c_int) -> Option<(c_uint, c_uint)> {
    // SAFETY: the buffer is as long as stated, and the format has a place for each number.
    unsafe {
        let (mut path, mut uid, mut gid) = ([0; 32], 0, 0);
        snprintf(path.as_mut_ptr(), path.len(), c"/proc/%d/status".as_ptr(), id);
        let file = real!(c"fopen" as Fopen)(path.as_ptr(), c"re".as_ptr());
        let mut found = if file.is_null() { return None } else { 0 };
        while found == 0 && fscanf(file, c"%*[^\n] ".as_ptr()) == 0 {
            found =
                fscanf(file, c"Uid: %u %*u %*u %*u Gid: %u".as_ptr(), &raw mut uid, &raw mut gid);
        }
        fclose(file);
        (found == 2).then_some((uid, gid))
    }
}

/// The kernel checks who is asking for `io` at each read, and not only when it is opened.
unsafe fn copy(path: Text) -> c_int {
    // SAFETY: the buffer is as long as stated.
    unsafe {
        let (file, mut bytes) = (open(path, O_CLOEXEC), [0; 512]);
        let count = read(file, bytes.as_mut_ptr(), bytes.len());
        close(file);
        let copy = if count > 0 { memfd_create(c"io".as_ptr(), MFD_CLOEXEC) } else { return -1 };
        pwrite(copy, bytes.as_ptr(), count.unsigned_abs(), 0);
        copy
    }
}

/// `sbcast` fails on the refusal, though with one user there are no groups to change.
///
/// # Safety
/// As for libc's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn setgroups(count: usize, groups: *const c_uint) -> c_int {
    // SAFETY: the arguments are passed on as they came.
    unsafe {
        let setgroups = real!(c"setgroups" as unsafe extern "C" fn(usize, *const c_uint) -> c_int);
        if getuid() == 0 || geteuid() == 0 { setgroups(count, groups) } else { 0 }
    }
}

/// slurmdbd names an authority and never asks that the server be checked against it, and not every
/// build of MariaDB's client does that unasked.
///
/// # Safety
/// As for the client's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mysql_ssl_set(
    connection: *mut c_void,
    key: Text,
    certificate: Text,
    authority: Text,
    folder: Text,
    cipher: Text,
) -> c_int {
    type Set = unsafe extern "C" fn(*mut c_void, Text, Text, Text, Text, Text) -> c_int;
    type Options = unsafe extern "C" fn(*mut c_void, c_int, *const bool) -> c_int;
    // SAFETY: the types are those of `mysql.h`. A plugin's libraries are not searched by
    // `RTLD_NEXT`.
    unsafe {
        let loaded =
            |name: &CStr| Some(dlopen(name.as_ptr(), RTLD_LAZY_NOLOAD)).filter(|it| !it.is_null());
        let mariadb = loaded(c"libmariadb.so.3");
        let mysql =
            || [c"libmysqlclient.so.21", c"libmysqlclient.so.24"].into_iter().find_map(loaded);
        let library = mariadb.or_else(mysql).unwrap_or(RTLD_NEXT);
        if mariadb.is_some() && !(authority.is_null() && folder.is_null()) {
            let options =
                transmute::<*mut c_void, Options>(dlsym(library, c"mysql_options".as_ptr()));
            options(connection, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &true);
        }
        // With a client that is not known here, to connect without TLS would be worse than to stop.
        let set = transmute::<*mut c_void, Option<Set>>(dlsym(library, c"mysql_ssl_set".as_ptr()));
        match set {
            Some(set) => set(connection, key, certificate, authority, folder, cipher),
            None => _exit(127),
        }
    }
}

/// slurmrestd would wait here until the job had its nodes, and the job would end with slurmrestd.
/// Slurm's other call leaves it in the queue, with nobody waiting. Further arguments differ between
/// releases, and are not needed.
///
/// # Safety
/// As for Slurm's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn slurm_allocate_resources_blocking(job: *mut c_void) -> *mut c_void {
    type Allocate = unsafe extern "C" fn(*mut c_void, *mut *mut c_void) -> c_int;
    let mut answer = core::ptr::null_mut();
    // SAFETY: the job is Slurm's own, and a failure leaves the answer null.
    unsafe { real!(c"slurm_allocate_resources" as Allocate)(job, &raw mut answer) };
    answer
}
