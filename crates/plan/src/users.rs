//! The cluster's users: who is in effect, and the ConfigMap that tells every pod.

mod admission;
pub mod sign_in;
pub mod tokens;

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::ByteString;
use serde_json::{Value, json};
use slurmyard_api::cluster::Security;
use slurmyard_api::{SlurmUser, labels};
use slurmyard_protocol::identities::{Identities, PIECES, User, piece_name};
use slurmyard_protocol::{Status, key};

use self::admission::{Taken, has_private_group};
use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Invalid, Kind, ParsedList};
use crate::manifests::metadata::{MAX_BYTES, owned};
use crate::output::{Object, Reason};
use crate::revision::revision;
use crate::sets::Sets;

#[derive(Default)]
pub struct Users<'a> {
    /// Those in effect, each with what of their spec is not.
    pub accepted: Vec<(&'a SlurmUser, Vec<Reason>)>,
    pub refused: Vec<(&'a SlurmUser, Reason)>,
    /// They stay as they were.
    pub unreadable: Vec<&'a Invalid>,
    /// By subject: why somebody who has signed in gets no user.
    pub refused_people: BTreeMap<String, String>,
    pub identities: Identities,
    /// Whether the ConfigMaps hold just those.
    are_stored: bool,
}

pub fn resolve<'a>(cx: &Context<'a>, sets: &Sets) -> (Users<'a>, Effects) {
    let (all, mut taken) = (&cx.observed.users, Taken::default());
    let (refused_people, effects) = sign_in::plan(cx);
    let mut users =
        Users { unreadable: all.invalid().collect(), refused_people, ..Users::default() };
    let mut valid = Vec::from_iter(all.valid());
    valid.sort_by_key(|user| (&user.metadata.creation_timestamp, user.name()));
    let stored = stored_identities(cx);
    let by_name = BTreeMap::from_iter(stored.users.iter().map(|user| (user.name.as_str(), user)));
    for invalid in &users.unreadable {
        if let Some(old) = by_name.get(&*invalid.slurm_name).filter(|old| !taken.has(old)) {
            taken.add(&invalid.key.name, old, true);
            users.identities.users.push((*old).clone());
        }
    }
    let mut held = BTreeMap::new();
    for user in &valid {
        let is_theirs = |old: &&&User| {
            i64::from(old.uid) == user.spec.uid || cx.spec.security == Security::Restricted
        };
        if let Some(old) =
            by_name.get(user.slurm_name()).filter(is_theirs).filter(|old| !taken.has(old))
        {
            taken.add(user.name(), old, has_private_group(user));
            held.insert(user.name(), *old);
        }
    }
    for user in valid {
        let old = held.get(user.name()).copied();
        old.into_iter().for_each(|old| taken.remove(user.name(), old));
        match admission::admit(cx, user, old, &taken) {
            Err(reason) => {
                let subject = sign_in::person(user).map(|it| (it.subject, reason.to_string()));
                users.refused_people.extend(subject);
                users.refused.push((user, reason));
            }
            Ok((entry, mut warnings)) => {
                taken.add(user.name(), &entry, has_private_group(user));
                warnings.extend(cx.homes.fault(&entry.home));
                users.identities.users.push(entry);
                users.accepted.push((user, warnings));
            }
        }
    }
    users.identities.users.sort_by(|a, b| a.name.cmp(&b.name));
    let groups = cx.observed.accounts.valid().flat_map(|account| &account.spec.members.groups);
    users.identities.watched_groups = BTreeSet::from_iter(groups).into_iter().cloned().collect();
    if cx.spec.ssh_to_workers {
        users.identities.ssh_hosts = sets.active.keys().map(|set| format!("{set}-*")).collect();
    }
    let authority = cx.sign_in().and(cx.owned(&Kind::Secret.named(cx.names.ssh_authority())));
    let public = authority.and_then(|secret| secret.entry(key::SSH_HOST_PUBLIC));
    users.identities.ssh_authority = public.map(|it| String::from_utf8_lossy(it).trim().into());
    // A new revision makes kubelets look at all of a pod's volumes, so it also hurries a changed
    // sssd.conf along.
    let sssd = cx
        .spec
        .directory
        .as_ref()
        .and_then(|it| cx.observed.sources.get(&Kind::Secret.named(&it.secret))?.as_ref().ok());
    users.identities.revision =
        revision(json!({ "identities": users.identities, "sssd": sssd.map(AsRef::as_ref) }));
    users.are_stored = stored.revision == users.identities.revision;
    (users, effects)
}

impl Users<'_> {
    pub fn have_reached(&self, agent: &Status) -> bool {
        agent.identities.as_ref() == Some(&self.identities.revision)
    }

    /// One with plain JSON, or as many as it takes to hold that packed.
    pub fn config_maps(&self, cx: &Context) -> Vec<Object> {
        let piece = |index, mut content: Value| {
            content["metadata"] =
                json!({ "annotations": { labels::REVISION: self.identities.revision } });
            owned(cx, Kind::ConfigMap.named(cx.names.identities_piece(index)), content)
        };
        // Packing is dear, and would change nothing.
        let first = cx.owned(&Kind::ConfigMap.named(cx.names.identities()));
        if self.are_stored && first.is_some_and(|it| it.entry(&piece_name(0)).is_some()) {
            let pieces = (0..PIECES).map(|index| piece(index, json!({})));
            return pieces
                .enumerate()
                .take_while(|(index, it)| *index == 0 || cx.owned(&it.key).is_some())
                .map(|(_, it)| it)
                .collect();
        }
        let plain = serde_json::to_string(&self.identities).unwrap_or_default();
        if plain.len() <= MAX_BYTES * 9 / 10 {
            return vec![piece(0, json!({ "data": { key::IDENTITIES: plain } }))];
        }
        let packed = self.identities.pack();
        let content = |index, bytes: &[u8]| {
            json!({
                "binaryData": { piece_name(index): ByteString(bytes.to_vec()) }
            })
        };
        packed
            .chunks(MAX_BYTES)
            .enumerate()
            .map(|(index, bytes)| piece(index, content(index, bytes)))
            .collect()
    }
}

fn stored_identities(cx: &Context) -> Identities {
    let pieces = (0..PIECES)
        .filter_map(|index| cx.owned(&Kind::ConfigMap.named(cx.names.identities_piece(index))));
    Identities::read(&pieces.flat_map(|piece| piece.data.clone()).collect()).unwrap_or_default()
}
