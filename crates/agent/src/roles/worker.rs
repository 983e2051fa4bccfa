//! Keeps slurmd running, on its last good configuration if a new one kills it.

mod allocation;
mod batch;
mod cgroup;
mod checks;
mod confinement;
mod disk_space;
mod disks;
mod fence;
mod fetched;
mod gpus;
pub mod leftovers;
mod limits;
pub mod login_environment;
mod memory;
mod out_of_memory;
mod settings;
mod slurmd;
pub mod stand_in;
mod steps;
pub mod task;
mod termination;
mod usage;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use slurmyard_protocol::{
    REASON_STARTING, Registration, Rejection, SHARED_MEMORY, Task, key, path,
};

use self::batch::Concern;
use self::checks::Checks;
use self::confinement::Confinement;
use self::fence::Fence;
use self::fetched::Fetched;
use self::leftovers::Sweeper;
use crate::log::log;
use crate::os::{disk, process};
use crate::pod::conf::Conf;
use crate::pod::controllers::Controllers;
use crate::slurm_cli::record::{self, Record};
use crate::status::SharedStatus;
use crate::supervision::daemon::{Daemon, Exit};
use crate::supervision::sack;
use crate::supervision::supervisor::Supervisor;

/// How long slurmd must live on a configuration for it to count as good.
const PROVEN: Duration = Duration::from_secs(3);
/// How often a worker on an old configuration asks whether there is a new one.
const ASK_EVERY: Duration = Duration::from_secs(2);
/// How long Slurm is given to take note of a boot, before it is told again.
const BOOT_NOTICED: Duration = Duration::from_secs(5);

/// How long after it has woken a worker looks, at each reconfigure, for a job that was lost on its
/// way there.
const NEWLY_AWAKE: Duration = Duration::from_secs(3600);

pub struct Worker {
    daemon: Daemon,
    program: PathBuf,
    registration: Registration,
    instance: String,
    controllers: Controllers,
    /// Where slurmd keeps what the controller sends it.
    cache: PathBuf,
    good: Option<(Conf, SystemTime)>,
    /// The slurm.conf by which the running slurmd opened its sockets.
    opened_with: Option<Conf>,
    /// Set while slurmd runs on `good` and not on the controller's configuration.
    rejected: Option<Rejection>,
    asked: Instant,
    fetched: Fetched,
    /// When slurmd may first start.
    not_before: Option<Instant>,
    /// Done once, so that a pod which comes back from a lost Node does not displace its successor.
    has_claimed: bool,
    /// Whether Slurm has yet to hear that this worker has powered up.
    must_boot: bool,
    checks: Checks,
    fence: Fence,
    /// Why the pod is not fit to register.
    unfit: Option<String>,
    memory_warning: Option<String>,
    follow_up: Sender<Concern>,
    sampler: std::thread::Thread,
    born: Instant,
}

impl Worker {
    pub fn new(task: &Task, registration: &Registration, shared: &SharedStatus) -> Result<Self> {
        let program = process::find("slurmd")?;
        process::find("scontrol")?;
        prefer_jobs_for_oom_kills();
        let confinement = cgroup::prepare().map(|container| {
            Arc::new(Confinement::new(registration.name.clone(), registration.cpus(), container))
        });
        shared.update(|status| status.has_cgroups = confinement.is_some());
        disks::open_fresh(&registration.disks);
        crate::os::preload::install()?;
        let instance = slurmd::instance();
        let (controllers, name) = (Controllers::new(task), &registration.name);
        let follow_up = batch::follow(name.clone(), instance.clone());
        let owns_shared_memory = registration.scratch.iter().any(|folder| folder == SHARED_MEMORY);
        let mut watchers = memory::watch(name, owns_shared_memory, confinement.clone());
        let sampler = usage::watch(registration, shared);
        watchers.extend(disk_space::watch(registration));
        watchers.push(sampler.clone());
        steps::watch(
            Sweeper::new(name.clone(), registration.scratch.clone()),
            follow_up.clone(),
            watchers,
            confinement,
        )?;
        Ok(Self {
            follow_up,
            sampler,
            born: Instant::now(),
            daemon: Daemon::new("slurmd"),
            program,
            registration: registration.clone(),
            fence: Fence::new(&registration.name, &instance, controllers.clone()),
            instance,
            cache: Path::new(path::SLURMD_SPOOL).join("conf-cache"),
            good: None,
            opened_with: None,
            rejected: None,
            asked: Instant::now(),
            fetched: Fetched::default(),
            not_before: None,
            has_claimed: false,
            must_boot: registration.wakes,
            checks: Checks::new(registration, controllers.clone(), shared)?,
            controllers,
            unfit: None,
            memory_warning: limits::raise().filter(|_| registration.has_rdma),
        })
    }

    fn start(&mut self) -> Result<()> {
        let Registration { name, conf, instance_type, gpus, .. } = &self.registration;
        self.unfit = gpus
            .as_ref()
            .and_then(|gpus| gpus::lay_out(gpus).err())
            .map(|error| format!("{error:#}"));
        if self.unfit.is_some() || (self.must_boot && !may_boot()) {
            return Ok(());
        }
        let conf = format!("{conf}{}", disk_space::in_node_line(conf));
        let mut command = slurmd::command(&self.program, name, &conf, REASON_STARTING);
        if self.must_boot {
            command.arg("-b");
        } else {
            command.args(["--instance-id", &self.instance, "--instance-type", instance_type]);
        }
        match &self.good {
            Some((good, _)) if self.rejected.is_some() => {
                // Into the cache, because that is where running jobs read it.
                good.write(&self.cache)?;
                command.env("SLURM_CONF", self.cache.join("slurm.conf"));
            }
            // Started before the controller, slurmd would sleep for ten seconds.
            _ => match self.controllers.find() {
                Some(found)
                    if *self.not_before.get_or_insert_with(|| found.book_registration())
                        <= Instant::now() =>
                {
                    command.args(["--conf-server", &found.servers]);
                    self.fetched = Fetched(found.active);
                }
                _ => return Ok(()),
            },
        }
        let _ = fs::remove_file(sack::SACK_SOCKET);
        self.opened_with = None;
        self.daemon.start(command)
    }

    /// Slurm ignores a waking worker until its slurmd reports a boot. But a later report of that
    /// boot, if it is held up for a moment, looks like a reboot and kills jobs. So that slurmd
    /// makes way for a plain one at once.
    fn boot(&mut self) -> Result<()> {
        let (name, serves) =
            (self.registration.name.clone(), || Path::new(sack::SACK_SOCKET).exists());
        let is_noticed = || serves() && Record::read(&name).is_ok_and(|record| !record.is_off());
        self.must_boot = !process::wait_until(BOOT_NOTICED, is_noticed);
        if self.daemon.check().is_none() {
            self.daemon.stop(Duration::ZERO);
        }
        if !self.must_boot {
            self.start()?;
            process::wait_until(BOOT_NOTICED, serves);
        }
        Ok(())
    }

    /// The controller cannot vet what only slurmd loads. Without slurmd the node would go down, and
    /// its jobs with it.
    fn fall_back(&mut self, exit: Exit) {
        let (Some((good, _)), Some(current)) = (&self.good, Conf::read(&self.cache)) else {
            return;
        };
        if exit.own_fault && current.revision() != good.revision() {
            log!("going back to configuration {}", good.revision());
            self.rejected = Some(Rejection {
                revision: current.revision().to_owned(),
                complaint: exit.complaint,
            });
            self.daemon.hurry();
        }
    }

    /// Only a new slurmd fetches: SIGHUP has it read its cache again.
    fn catch_up(&mut self) {
        let is_in_doubt = self.fetched.is_in_doubt(self.daemon.uptime());
        if !is_in_doubt || !self.has_claimed || self.asked.elapsed() < ASK_EVERY {
            return;
        }
        self.asked = Instant::now();
        let active = self.controllers.find().and_then(|found| found.active);
        let own = || Conf::read(&self.cache).map(|own| own.revision().to_owned());
        if self.fetched.has_missed(active.as_deref(), own) {
            log!("restarting slurmd, as the configuration changed while it was starting");
            self.daemon.stop(PROVEN);
            let _ = self.follow_up.send(Concern::Any);
        }
    }

    fn follow_configuration(&mut self) {
        if let Some(rejected) = &self.rejected {
            if self.asked.elapsed() > ASK_EVERY {
                self.asked = Instant::now();
                let active = self.controllers.find().and_then(|found| found.active);
                if active.is_some_and(|active| active != rejected.revision) {
                    self.rejected = None;
                    self.daemon.stop(PROVEN);
                }
            }
            return;
        }
        if self.opened_with.is_none() && Path::new(sack::SACK_SOCKET).exists() {
            let main = fs::read_to_string(self.cache.join("slurm.conf")).ok();
            self.opened_with = main.map(|text| Conf::default().with_main(text));
        }
        let Ok(written) =
            fs::metadata(self.cache.join("slurm.conf")).and_then(|file| file.modified())
        else {
            return;
        };
        let proven = self.daemon.uptime().min(written.elapsed().ok()) > Some(PROVEN);
        if !proven || self.good.as_ref().is_some_and(|(_, time)| *time == written) {
            return;
        }
        let Some(current) = Conf::read(&self.cache) else { return };
        if self.opened_with.as_ref().is_some_and(|first| current.needs_restart_after(first)) {
            log!("restarting slurmd for configuration {}", current.revision());
            self.daemon.stop(PROVEN);
        }
        // slurmd removes the other files that were dropped, but not scripts.
        let is_dropped = |name: &String| {
            !name.contains('.')
                && !current.main().lines().any(|line| line.ends_with(&format!("={name}")))
        };
        for name in current.0.keys().filter(|name| is_dropped(name)) {
            let _ = fs::remove_file(self.cache.join(name));
        }
        // A job whose wait for its workers ends during a reconfigure is saved as running, and never
        // launched.
        if self.registration.wakes && self.born.elapsed() < NEWLY_AWAKE {
            let _ = self.follow_up.send(Concern::Any);
        } else if current.main().to_lowercase().contains("prologslurmctld=") {
            let _ = self.follow_up.send(Concern::Everywhere);
        }
        self.daemon.forget_complaints();
        self.good = Some((current, written));
    }
}

impl Supervisor for Worker {
    fn daemon(&mut self) -> &mut Daemon {
        &mut self.daemon
    }

    fn tick(&mut self, shared: &SharedStatus) -> Result<()> {
        if let Some(exit) = self.daemon.check() {
            self.fall_back(exit);
            let _ = self.follow_up.send(Concern::Any);
        }
        self.fence.tick();
        self.catch_up();
        self.follow_configuration();
        let may_start = self.checks.tick(self.has_claimed);
        if self.daemon.is_due()
            && may_start
            && self.not_before.is_none_or(|time| time <= Instant::now())
        {
            self.start()?;
        }
        if self.must_boot && self.daemon.uptime().is_some() {
            self.boot()?;
        }
        sack::post(&self.daemon, shared);
        if !self.has_claimed && shared.update(|status| status.ready) {
            self.has_claimed = record::claim(&self.registration.name, &self.instance).is_ok();
        }
        shared.post_part("the limit on locked memory", self.memory_warning.clone());
        shared.update(|status| {
            status.problem = self.unfit.clone().or(status.problem.take());
            status.active = self.good.as_ref().map(|(good, _)| good.revision().to_owned());
            status.rejected = self.rejected.clone();
        });
        Ok(())
    }

    fn has_crashed(&mut self) {
        self.controllers.notify(&self.registration.name);
    }

    fn shut_down(&mut self) {
        self.fence.look();
        if self.daemon.uptime().is_some() {
            termination::release_jobs(&self.registration.name, &self.instance);
            steps::wait_for_a_look(PROVEN);
            batch::finish(&self.follow_up);
            usage::finish(&self.sampler);
        }
        self.daemon.stop(Duration::from_secs(1));
    }
}

/// A pod that Kubernetes still shows as pending can be evicted, whatever its budget says.
fn may_boot() -> bool {
    !disk::text(Path::new(path::BOOT_MOUNT).join(key::MAY_BOOT)).is_empty()
}

/// The kubelet gives a pod a high OOM score and Slurm resets its jobs' to 0, which would make
/// slurmstepd the first victim of a greedy job and leave that job running for ever in Slurm's eyes.
/// Where the score cannot be lowered, Slurm cannot lower the jobs' either.
fn prefer_jobs_for_oom_kills() {
    for file in ["/proc/1/oom_score_adj", "/proc/self/oom_score_adj"] {
        if fs::read_to_string(file).is_ok_and(|score| !score.starts_with('-')) {
            let _ = fs::write(file, "0");
        }
    }
}
