//! Gives the pod the cluster's users, groups and sudo rights, and takes away those that were
//! dropped.

pub mod entries;
mod groups;
pub mod home;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use nix::sys::signal::Signal;
use nix::unistd::{Gid, setgid, setgroups, setuid};
use parking_lot::Mutex;
use slurmyard_protocol::identities::{Identities, User};
use slurmyard_protocol::{Role, path};

use self::groups::Watcher;
use super::shared_root::links::{self, EXTRA, SUDOERS};
use super::{shared_root, ssh, sssd};
use crate::os::disk::{self, Mount};
use crate::os::identity::Identity;
use crate::os::process;
use crate::os::processes::{self, Process, Table};
use crate::status::SharedStatus;

/// The users that the pod has, for the agent's other processes.
const ACCEPTED: &str = "/run/slurmyard/users.json";
/// The key that signs certificates, or nothing.
pub const AUTHORITY: &str = "/run/slurmyard/ssh-authority.pub";
/// The names of those whom the last change has added.
const NEW: &str = "/run/slurmyard/new-users";
const NEW_FOR: Duration = Duration::from_secs(30);
const ETC: [&str; 2] = ["/etc/passwd", "/etc/group"];

pub struct Users {
    mount: Mount,
    current: Option<Identities>,
    /// Whether people have sessions and jobs here, and do not merely have to resolve.
    hosts_people: bool,
    is_login: bool,
    watcher: Option<Watcher>,
    warnings: BTreeMap<String, String>,
    removed: BTreeSet<u32>,
    /// Those who have just been locked.
    locked: BTreeSet<u32>,
}

impl Users {
    pub fn new(role: &Role, shared: &SharedStatus) -> Self {
        Self {
            mount: Mount::new(path::IDENTITIES_MOUNT),
            current: None,
            hosts_people: matches!(role, Role::Login | Role::Worker(_)),
            is_login: *role == Role::Login,
            watcher: matches!(role, Role::Accounting | Role::Rest { external_port: Some(_), .. })
                .then(|| Watcher::start(shared.clone())),
            warnings: BTreeMap::new(),
            removed: BTreeSet::new(),
            locked: BTreeSet::new(),
        }
    }

    /// New `files` may have replaced what the users were written to.
    pub fn tick(&mut self, shared: &SharedStatus, files_changed: bool) {
        let new = self.mount.changed().and_then(|files| Identities::read(&files));
        if let Some((old, new)) =
            self.current.as_ref().zip(new.as_ref()).filter(|_| self.hosts_people)
        {
            self.removed = &uids(old, |_| true) - &uids(new, |_| true);
            self.locked = &uids(new, |it| it.locked) - &uids(old, |it| it.locked);
            let known = BTreeSet::from_iter(old.users.iter().map(|user| &user.name));
            let added =
                new.users.iter().filter(|user| self.is_login && !known.contains(&user.name));
            let _ = disk::put(NEW, Vec::from_iter(added.map(|it| &*it.name)).join("\n"), 0o600);
        }
        let is_due = new.is_some() || files_changed;
        if let Some(identities) = new.or(self.current.take()) {
            if is_due {
                let outcome = self.apply(&identities, shared);
                shared.post_part("users", outcome.err());
            }
            self.current = Some(identities);
        }
        // Only now, when they can no longer log in again.
        for uid in std::mem::take(&mut self.removed) {
            end_sessions(uid, self.is_login);
        }
        // They may be back in a minute, so what they have left running in `tmux` stays.
        std::mem::take(&mut self.locked).into_iter().for_each(|uid| end_sessions(uid, false));
        if self.is_login {
            let warnings = self.warnings.clone().into_iter().chain(home::failures()).collect();
            shared.update(|status| status.user_warnings = warnings);
        }
    }

    fn apply(&mut self, identities: &Identities, shared: &SharedStatus) -> Result<()> {
        let [passwd, group] = ETC.map(|file| entries::of_image(&disk::text(file)));
        let (mut users, mut refused) = (Vec::new(), BTreeMap::new());
        for user in &identities.users {
            match entries::clash(&passwd, user) {
                Some(clash) => _ = refused.insert(user.name.clone(), clash),
                None => users.push(user.clone()),
            }
        }
        self.warnings.clear();
        if self.hosts_people {
            users.iter_mut().for_each(|user| self.furnish(user, &group));
        }

        let [passwd, group] = if shared_root::is_mounted() { EXTRA } else { ETC }.map(links::local);
        disk::edit(&passwd, |old| entries::passwd(old, &users))
            .context("cannot write the users")?;
        disk::edit(&group, |old| entries::group(old, &users)).context("cannot write the groups")?;
        disk::put(ACCEPTED, serde_json::to_vec(&users)?, 0o600)?;
        disk::put(AUTHORITY, identities.ssh_authority.as_deref().unwrap_or_default(), 0o600)?;
        if self.hosts_people && Identity::is_root() {
            let sudoers = users.iter().filter(|user| user.sudo);
            let rules: String = sudoers
                .map(|user| format!("#{} ALL=(ALL:ALL) NOPASSWD: ALL\n", user.uid))
                .collect();
            disk::put(links::local(SUDOERS), rules, 0o440).context("cannot write sudo's rules")?;
            ssh::configure_client(&identities.ssh_hosts).context("cannot configure ssh")?;
        }
        if self.is_login {
            home::forget_failures();
            home::ensure_in_background(users.iter().filter(|user| user.has_token));
        } else if self.hosts_people {
            // A job finds the home that a login pod made only if it is on a volume.
            let volumes = home::volumes();
            home::ensure_in_background(
                users.iter().filter(|user| home::is_on_own_disk(user, &volumes)),
            );
        }
        if let Some(watcher) = &self.watcher {
            watcher.watch(identities.watched_groups.clone());
        }
        shared.update(|status| {
            (status.identities, status.refused_users) = (Some(identities.revision.clone()), refused)
        });
        Ok(())
    }

    /// Makes do where the pod lacks what a user's spec asks for, and notes it.
    fn furnish(&mut self, user: &mut User, groups: &str) {
        let mut warnings = Vec::from_iter(entries::group_clashes(groups, user));
        if !Path::new(&user.shell).is_file() {
            warnings.push(format!("the image has no {}, so the shell is /bin/sh", user.shell));
            user.shell = "/bin/sh".into();
        }
        if user.sudo && process::find("sudo").is_err() {
            warnings.push("the image has no sudo".into());
        }
        // Without root, a home can be made only on a volume.
        if let Some(error) = (!Identity::is_root()).then(|| home::ensure(user).err()).flatten() {
            warnings.push(format!("{error:#}; until then the home is /tmp"));
            user.home = "/tmp".into();
        }
        if !warnings.is_empty() {
            self.warnings.insert(user.name.clone(), warnings.join("; "));
        }
    }
}

fn uids(all: &Identities, which: fn(&&User) -> bool) -> BTreeSet<u32> {
    all.users.iter().filter(which).map(|user| user.uid).collect()
}

/// Their jobs go on. In `Restricted` the UID is also that of the daemons.
fn end_sessions(uid: u32, with_detached: bool) {
    let ends_all = with_detached && uid != Identity::current().uid;
    let choose: &dyn Fn(&Table) -> Vec<&Process> = &|table| {
        let all = if ends_all { table.iter().collect() } else { table.sessions() };
        table.families(all.into_iter().filter(|process| process.uid == uid)).concat()
    };
    // `salloc` and `srun` give their allocations back on this.
    processes::signal(choose(&Table::read()), Signal::SIGHUP);
    process::wait_until(Duration::from_secs(1), || choose(&Table::read()).is_empty());
    processes::kill_all(choose);
}

pub fn is_new(name: &str) -> bool {
    let is_recent = fs::metadata(NEW)
        .and_then(|it| it.modified())
        .is_ok_and(|it| it.elapsed().is_ok_and(|age| age < NEW_FOR));
    is_recent && fs::read_to_string(NEW).is_ok_and(|names| names.lines().any(|new| new == name))
}

/// Login names, or the number where a UID has none.
pub fn names_of(uids: &BTreeSet<u32>) -> Vec<String> {
    static KNOWN: Mutex<BTreeMap<u32, String>> = Mutex::new(BTreeMap::new());
    let look_up = |uid: u32| {
        let line = process::run("getent", &["passwd", &uid.to_string()], Duration::from_secs(1))
            .unwrap_or_default();
        entries::parse(&line).map_or(uid.to_string(), |user| user.name)
    };
    let mut known = KNOWN.lock();
    known.retain(|uid, _| uids.contains(uid));
    uids.iter().map(|uid| known.entry(*uid).or_insert_with(|| look_up(*uid)).clone()).collect()
}

/// One of the cluster's users or of its directory's, and never one of the image's or one who is
/// locked.
pub fn find(name: &str) -> Result<User> {
    let users: Vec<User> =
        serde_json::from_slice(&fs::read(ACCEPTED).context("cannot read the users")?)?;
    if let Some(user) = users.into_iter().find(|user| user.name == name) {
        ensure!(!user.locked, "the user {name} is locked");
        return Ok(user);
    }
    let look_up = |source| {
        process::run("getent", &["-s", source, "--", "passwd", name], Duration::from_secs(20))
    };
    // A name that the image has too means the image's user.
    if sssd::is_on()
        && look_up("files").is_err()
        && let Some(user) = look_up("sss").ok().and_then(|line| entries::parse(&line))
    {
        return Ok(user);
    }
    bail!("this cluster has no user {name}")
}

/// For good. Without root, this process is the pod's one user already.
pub fn become_user(user: &User) -> Result<()> {
    if Identity::is_root() {
        let groups = process::run("id", &["-G", "--", &user.name], Duration::from_secs(20))?;
        let groups = groups.split_whitespace().flat_map(str::parse).map(Gid::from_raw);
        setgroups(&Vec::from_iter(groups))?;
        setgid(user.gid.into()).and_then(|()| setuid(user.uid.into()))?;
    }
    Ok(())
}
