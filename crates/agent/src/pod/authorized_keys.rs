//! Answers sshd's question: with which keys may this user log in here, just now?

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use slurmyard_protocol::identities::{self, User};
use slurmyard_protocol::{FileIndex, Members, key, path};

use super::conf::{self, Conf};
use super::users::{self, home};
use super::{sssd, visitors};
use crate::os::{disk, process};
use crate::slurm_cli::queue;
use crate::slurm_cli::record::scontrol;

const PATIENCE: Duration = Duration::from_secs(10);

/// `offered` is the key that the client has, with its type.
pub fn print_keys(name: &str, offered: &str, worker: Option<&str>) -> Result<()> {
    let user = users::find(name)?;
    if let Some(worker) = worker {
        let jobs = queue::list(&[
            "--states=RUNNING,SUSPENDED",
            "--user",
            &user.uid.to_string(),
            "--nodelist",
            worker,
        ])?;
        ensure!(!jobs.is_empty(), "{name} has no job on {worker}");
        visitors::note_visitor(user.uid);
    } else {
        ensure!(is_member(&user), "{name} is not among the users and groups of this login set");
        await_account(name);
    }
    // Somebody with no home can still log in, and their status says why they have none.
    let _ = home::ensure(&user);
    let mut keys =
        Vec::from_iter(user.keys.iter().filter_map(|key| identities::unpack_key(key, offered)));
    if sssd::is_on() {
        keys.extend(process::run("sss_ssh_authorizedkeys", &["--", name], PATIENCE));
    }
    let authority = disk::text(users::AUTHORITY);
    let signs_in = user.person.is_some() && !authority.is_empty();
    keys.extend(signs_in.then(|| format!("cert-authority,principals=\"{name}\" {authority}")));
    // A key of their own would outlast their place at the provider.
    if !signs_in || worker.is_some() {
        keys.extend(own_keys(&user));
    }
    keys.iter().for_each(|key| println!("{}", key.trim_end()));
    Ok(())
}

/// Only the pods of login sets are told of members.
fn is_member(user: &User) -> bool {
    let index = disk::text(Path::new(path::FILES_MOUNT).join(key::FILE_INDEX));
    let Ok(FileIndex { members, .. }) = serde_json::from_str(&index) else { return false };
    let Some(sets) = members else { return true };
    let host = nix::unistd::gethostname().unwrap_or_default().to_string_lossy().into_owned();
    let set = host.split('.').next().and_then(|pod| sets.get(pod.rsplit_once('-')?.0));
    let Some(Members { users, groups }) = set else { return false };
    let is_in = |group: &String| {
        let entry = || process::run("getent", &["--", "group", group], PATIENCE).ok();
        let gid = || entry()?.split(':').nth(2).map(str::to_owned);
        let own = process::run("id", &["-G", "--", &user.name], PATIENCE).unwrap_or_default();
        user.person.iter().any(|person| person.groups.contains(group))
            || gid().is_some_and(|gid| own.split_whitespace().any(|it| it == gid))
    };
    (users.is_empty() && groups.is_empty())
        || users.contains(&user.name)
        || groups.iter().any(is_in)
}

/// A new user gets their account a moment after their key, and until then `sbatch` would refuse
/// them.
pub fn await_account(name: &str) {
    if !users::is_new(name) {
        return;
    }
    let conf = Conf::read(Path::new(path::CONF)).unwrap_or_default();
    if conf.main().lines().any(|line| conf::key(line) == "accountingstorageenforce") {
        let ask = || scontrol(&["show", "assoc_mgr", "flags=users", &format!("users={name}")]);
        let has_account =
            |shown: String| shown.contains(" DefAccount=") && !shown.contains(" DefAccount=(null)");
        process::wait_until(PATIENCE, || ask().is_ok_and(has_account));
    }
}

/// ~/.ssh/authorized_keys, if nobody else can have written it. It is read as the user, for storage
/// that squashes root, and so that a link in its place leads to nothing that they could not read.
fn own_keys(user: &User) -> Option<String> {
    let paths = ["", "/.ssh", "/.ssh/authorized_keys"].map(|part| format!("{}{part}", user.home));
    let [home, folder, file] = paths.each_ref().map(String::as_str);
    let owners =
        home::run_as(user, "stat", &["-L", "-c", "%u %a", "--", home, folder, file]).ok()?;
    owners
        .lines()
        .all(|line| is_private(line, user.uid))
        .then(|| home::run_as(user, "cat", &["--", file]).ok())?
}

fn is_private(owner_and_mode: &str, uid: u32) -> bool {
    owner_and_mode.split_once(' ').is_some_and(|(owner, mode)| {
        owner.parse() == Ok(uid) && u32::from_str_radix(mode, 8).is_ok_and(|mode| mode & 0o022 == 0)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn keys_count_only_where_their_user_alone_can_write() {
        for (line, counts) in [
            ("2001 700", true),
            ("2001 2755", true),
            ("2001 775", false),
            ("2002 700", false),
            ("", false),
        ] {
            assert_eq!(super::is_private(line, 2001), counts, "{line}");
        }
    }
}
