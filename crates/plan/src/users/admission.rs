//! Which users are in effect, and with what. Nobody's edit takes anything from another.
//!
//! What a user has been given is theirs until they give it up. Of two who ask for what is free, the
//! older gets it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use slurmyard_api::SlurmUser;
use slurmyard_api::cluster::Security;
use slurmyard_protocol::identities::{PIECES, User, keeps_whole_key, pack_key, split_key};

use super::sign_in;
use crate::context::Context;
use crate::manifests::metadata::MAX_BYTES;
use crate::output::Reason;

/// What all users may take up once they are packed.
const ROOM: usize = PIECES * MAX_BYTES * 9 / 10;

/// What users have, each with the name of the object.
#[derive(Default)]
pub struct Taken<'a> {
    names: BTreeMap<String, &'a str>,
    uids: BTreeMap<u32, &'a str>,
    homes: BTreeMap<String, BTreeSet<&'a str>>,
    /// By name, and then by each member's object.
    groups: BTreeMap<String, BTreeMap<&'a str, u32>>,
    /// By ID: those who are in the group.
    members: BTreeMap<u32, BTreeSet<&'a str>>,
    /// The groups that users have to themselves.
    private: BTreeMap<u32, &'a str>,
    bytes: usize,
}

/// No less than it takes up when it is packed.
fn size(user: &User) -> usize {
    let key = |line: &String| match line.split_once(" AAAA").filter(|_| !keeps_whole_key(line)) {
        Some((before, _)) => 36 + before.rfind(' ').unwrap_or(0),
        None if line.contains(" SHA256:") => 36 + line.rfind(' ').unwrap_or(0),
        None => line.len(),
    };
    let groups =
        user.groups.iter().filter(|(name, _)| *name != user.name).map(|(name, _)| name.len() + 4);
    let home = if user.home.ends_with(&user.name) { 0 } else { user.home.len() };
    let person = user.person.as_ref().map_or(0, |it| it.subject.len() + it.groups.concat().len());
    24 + user.name.len()
        + home
        + person
        + groups.sum::<usize>()
        + user.keys.iter().map(key).sum::<usize>()
}

fn gids(user: &User) -> impl Iterator<Item = u32> {
    user.groups.iter().map(|(_, gid)| *gid).chain([user.gid])
}

impl<'a> Taken<'a> {
    /// `is_private` says whether the group of the user's own name is for nobody else.
    pub fn add(&mut self, object: &'a str, user: &User, is_private: bool) {
        self.names.insert(user.name.clone(), object);
        self.uids.insert(user.uid, object);
        self.homes.entry(user.home.clone()).or_default().insert(object);
        user.groups.iter().for_each(|(name, gid)| {
            _ = self.groups.entry(name.clone()).or_default().insert(object, *gid)
        });
        gids(user).for_each(|gid| _ = self.members.entry(gid).or_default().insert(object));
        self.private.extend((is_private && user.gid == user.uid).then_some((user.gid, object)));
        self.bytes += size(user);
    }

    pub fn remove(&mut self, object: &str, user: &User) {
        self.names.remove(&user.name);
        self.uids.remove(&user.uid);
        self.homes.get_mut(&user.home).map(|owners| owners.remove(object));
        user.groups.iter().for_each(|(name, _)| {
            _ = self.groups.get_mut(name).map(|members| members.remove(object))
        });
        gids(user)
            .for_each(|gid| _ = self.members.get_mut(&gid).map(|members| members.remove(object)));
        if self.private.get(&user.gid) == Some(&object) {
            self.private.remove(&user.gid);
        }
        self.bytes -= size(user);
    }

    pub fn has(&self, user: &User) -> bool {
        self.names.contains_key(&user.name) || self.uids.contains_key(&user.uid)
    }

    /// Whoever has this home, one above it or one beneath it.
    fn near_home(&self, home: &str) -> Option<&'a str> {
        let above = Path::new(home).ancestors().filter_map(|path| self.homes.get(path.to_str()?));
        let inside = format!("{home}/");
        let beneath =
            self.homes.range(inside.clone()..).take_while(|(path, _)| path.starts_with(&inside));
        above.chain(beneath.map(|(_, owners)| owners)).flatten().next().copied()
    }
}

pub fn has_private_group(user: &SlurmUser) -> bool {
    let spec = &user.spec;
    spec.gid.is_none_or(|gid| gid == spec.uid)
        && !spec.groups.iter().any(|group| group.gid == spec.uid || group.name == user.slurm_name())
}

/// The user's entry, and what of their spec is not in it. `old` is the entry that they have had.
pub fn admit(
    cx: &Context,
    user: &SlurmUser,
    old: Option<&User>,
    taken: &Taken,
) -> Result<(User, Vec<Reason>), Reason> {
    let (spec, name, mut warnings) = (&user.spec, user.slurm_name(), Vec::new());
    let mut entry = User {
        name: name.to_owned(),
        uid: spec.uid as u32,
        gid: spec.gid.unwrap_or(spec.uid) as u32,
        groups: Vec::new(),
        home: spec.home.clone().unwrap_or_else(|| format!("/home/{name}")),
        shell: spec.shell.clone().unwrap_or_else(|| "/bin/bash".into()),
        keys: Vec::new(),
        sudo: spec.sudo,
        has_token: spec.token,
        locked: sign_in::why_locked(cx, user).is_some(),
        person: sign_in::person(user),
    };
    let mut is_private = has_private_group(user);
    if cx.spec.security == Security::Restricted {
        (entry.uid, entry.gid, entry.sudo, is_private) =
            (cx.identity.uid as u32, cx.identity.gid as u32, false, false);
        warnings.extend(
            spec.sudo.then(|| "there is no root in a Restricted cluster: remove sudo".to_owned()),
        );
    }
    check_identity(cx, &entry, taken)?;

    let had = |gid: u32| old.is_some_and(|old| gids(old).any(|own| own == gid));
    let owner_of = |gid: u32| taken.private.get(&gid).copied().filter(|_| !had(gid));
    let sharer = taken
        .members
        .get(&entry.gid)
        .and_then(|it| it.first().copied())
        .filter(|_| is_private && !had(entry.gid));
    let neighbour =
        taken.near_home(&entry.home).filter(|_| old.is_none_or(|old| old.home != entry.home));
    let gid = owner_of(entry.gid).or(sharer).map(|by| (format!("the group ID {}", entry.gid), by));
    let home =
        neighbour.map(|by| (format!("the home {}, or one above or beneath it", entry.home), by));
    for (is_home, (what, by)) in
        [(false, gid), (true, home)].into_iter().filter_map(|(is_home, it)| Some((is_home, it?)))
    {
        let Some(old) = old else { return Err(Reason::UserTaken { what, by: by.to_owned() }) };
        warnings.push(format!(
            "SlurmUser {by} has {what}, so this user keeps the one from before: write another"
        ));
        if is_home { entry.home = old.home.clone() } else { entry.gid = old.gid }
    }

    let own_group = (is_private && entry.gid == entry.uid).then_some((name, entry.gid));
    for (group, gid) in
        own_group.into_iter().chain(spec.groups.iter().map(|it| (&*it.name, it.gid as u32)))
    {
        let others = taken.groups.get(group).and_then(|members| members.first_key_value());
        match (others.filter(|(_, theirs)| **theirs != gid), owner_of(gid)) {
            (Some((by, theirs)), _) => warnings.push(format!(
                "the user is not in the group {group}, to which SlurmUser {by} gives the ID \
                 {theirs}: write the same"
            )),
            (None, Some(by)) => warnings.push(format!(
                "the user is not in the group {group}, as {gid} is the ID of SlurmUser {by}'s own: \
                 to share that, list it in both"
            )),
            (None, None) => entry.groups.push((group.to_owned(), gid)),
        }
    }

    for (line, number) in spec.ssh_keys.iter().map(|line| line.trim()).zip(1..) {
        match split_key(line) {
            Some(_) => entry.keys.push(line.to_owned()),
            None => warnings.push(format!(
                "key {number} of sshKeys is cut off or damaged: copy it again from its .pub file"
            )),
        }
    }
    if taken.bytes + size(&entry) > ROOM {
        let full = "the cluster's users and their keys fill its ConfigMaps; for this many, \
            use spec.directory";
        let old = old.ok_or(Reason::UserRefused(full.into()))?;
        // A key that has been taken out goes all the same.
        entry.keys.retain(|key| old.keys.iter().any(|known| pack_key(known) == pack_key(key)));
        entry.groups.retain(|group| old.groups.contains(group));
        entry.home = old.home.clone();
        warnings.push(format!("nothing is added for this user: {full}"));
    }
    Ok((entry, warnings.into_iter().map(Reason::UserIncomplete).collect()))
}

fn check_identity(cx: &Context, entry: &User, taken: &Taken) -> Result<(), Reason> {
    let is_restricted = cx.spec.security == Security::Restricted;
    let by = |what: String, by: &str| Err(Reason::UserTaken { what, by: by.to_owned() });
    match (taken.names.get(&*entry.name), taken.uids.get(&entry.uid)) {
        (_, Some(first)) if is_restricted => Err(Reason::UserRefused(format!(
            "a Restricted cluster has one user, and that is {first}; for several, \
             make a cluster with security: Baseline"
        ))),
        (Some(older), _) => by(format!("the login name {}", entry.name), older),
        (_, Some(older)) => by(format!("UID {}", entry.uid), older),
        _ if !is_restricted && i64::from(entry.uid) == cx.identity.uid => Err(Reason::UserRefused(
            format!("UID {} is Slurm's own; make the user again with another", entry.uid),
        )),
        _ => Ok(()),
    }
}
