//! Makes a SlurmUser of each person who signs in, and keeps it as the provider describes them.
//!
//! A UID is written to a ConfigMap that outlives the cluster before any user has it. So somebody
//! who comes back gets their own again, and nobody else ever does.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::json;
use slurmyard_api::SlurmUser;
use slurmyard_api::cluster::Security;
use slurmyard_api::names::Component;
use slurmyard_api::user::{SYSTEM_NAMES, is_login_name};
use slurmyard_protocol::console::{Arrival, Person};

use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Child, Kind, ParsedList};
use crate::manifests::metadata::kept;
use crate::output::Action;

const FIRST_UID: i64 = 100_000;

/// An entry of the ConfigMap, whose key is the UID.
#[derive(Serialize, Deserialize)]
struct Holder {
    name: String,
    subject: String,
}

pub fn person(user: &SlurmUser) -> Option<Person> {
    let known = user.spec.sign_in.clone()?;
    Some(Person { subject: known.subject?, groups: known.groups, refused: known.refused })
}

pub fn why_locked(cx: &Context, user: &SlurmUser) -> Option<&'static str> {
    match person(user).zip(cx.sign_in()) {
        _ if user.spec.locked => Some("spec.locked is true"),
        Some((person, _)) if person.refused => {
            Some("the OpenID provider has stopped vouching for them, until they sign in again")
        }
        Some((person, wanted))
            if !person.groups.iter().any(|it| wanted.groups.contains_key(it)) =>
        {
            Some("they are in none of the groups of the cluster's console.signIn")
        }
        _ => None,
    }
}

/// Those of their spec, and then those of their groups.
pub fn accounts(cx: &Context, user: &SlurmUser) -> Vec<String> {
    let groups = user.spec.sign_in.iter().flat_map(|known| &known.groups);
    let of_groups = groups.filter_map(|name| cx.sign_in()?.groups.get(name));
    user.spec.accounts.iter().chain(of_groups.flat_map(|it| &it.accounts)).cloned().collect()
}

/// Returns by subject why a person gets no user.
pub fn plan(cx: &Context) -> (BTreeMap<String, String>, Effects) {
    let (mut refusals, mut effects) = (BTreeMap::new(), Effects::default());
    let arrivals = cx.agents_of(Component::Console).flat_map(|console| &console.arrivals);
    let mut is_reserving = false;
    for arrival in arrivals.filter(|_| cx.sign_in().is_some()) {
        match welcome(cx, arrival) {
            // Each rests on the version of the ConfigMap that the last has left.
            Ok(Some(Step::Reserve(_))) if is_reserving => {}
            Ok(Some(step)) => {
                is_reserving |= matches!(step, Step::Reserve(_));
                let (Step::Reserve(action) | Step::Write(action)) = step;
                match cx.failure(&action.subject()) {
                    Some(why) => {
                        _ = refusals.insert(arrival.person.subject.clone(), why.to_string())
                    }
                    None => effects.hurry_if(true),
                }
                effects.push(action);
            }
            Ok(None) => {}
            Err(why) => _ = refusals.insert(arrival.person.subject.clone(), why),
        }
    }
    (refusals, effects)
}

enum Step {
    Reserve(Action),
    Write(Action),
}

fn welcome(cx: &Context, Arrival { name, person }: &Arrival) -> Result<Option<Step>, String> {
    let (users, subject) = (&cx.observed.users, &person.subject);
    let sign_in = json!({ "subject": subject, "groups": person.groups, "refused": person.refused });
    let update = |user: &SlurmUser| {
        Step::Write(Action::Patch {
            key: Kind::SlurmUser.named(user.name()),
            uid: user.metadata.uid.clone().unwrap_or_default(),
            patch: json!({
                "metadata": { "resourceVersion": user.metadata.resource_version },
                "spec": { "signIn": sign_in }
            }),
        })
    };
    let subject_of = |user: &SlurmUser| user.spec.sign_in.as_ref().map(|it| it.subject.clone());
    if let Some(user) = users.valid().find(|it| subject_of(it) == Some(Some(subject.clone()))) {
        return Ok((self::person(user).as_ref() != Some(person)).then(|| update(user)));
    }
    if person.refused || person.groups.is_empty() {
        return Ok(None);
    }
    let uids = cx.observed.children.others.get(&Kind::ConfigMap.named(cx.names.uids()));
    let uids = uids.map(AsRef::as_ref);
    let holders = holders(uids);
    let own = holders.iter().find(|(_, holder)| holder.subject == *subject);
    let name = own.map_or(name, |(_, holder)| &holder.name);
    let advice =
        format!("an administrator can write `signIn: {{subject: {subject:?}}}` in a SlurmUser");
    match users.valid().find(|user| user.slurm_name() == name) {
        Some(user) if subject_of(user) == Some(None) => return Ok(Some(update(user))),
        None if users.invalid().all(|it| it.slurm_name != *name) => {}
        _ => return Err(format!("the login name {name} is another user's: {advice}")),
    }
    if cx.spec.security == Security::Restricted && !users.is_empty() {
        return Err(format!("a Restricted cluster has only one user: {advice}"));
    }
    if let Some((uid, _)) = own {
        let spec = json!({
            "cluster": cx.names.cluster, "slurmName": name, "uid": uid, "signIn": sign_in
        });
        let key = Kind::SlurmUser.named(format!("{}-{uid}", cx.names.cluster));
        return Ok(Some(Step::Write(Action::Create(kept(cx, key, json!({ "spec": spec }))))));
    }
    if !is_login_name(name) || SYSTEM_NAMES.contains(&name.as_str()) {
        return Err(format!("{name:?} cannot be a login name: {advice}"));
    }
    if holders.values().any(|holder| holder.name == *name) {
        return Err(format!("the login name {name} has been another person's: {advice}"));
    }
    let holder = json!(Holder { name: name.clone(), subject: subject.clone() }).to_string();
    let data = json!({ next_uid(cx, &holders).to_string(): holder });
    Ok(Some(Step::Reserve(match uids {
        Some(Child { meta, .. }) => {
            meta.patch(json!({ "metadata": { "resourceVersion": meta.version }, "data": data }))
        }
        None => Action::Create(kept(
            cx,
            Kind::ConfigMap.named(cx.names.uids()),
            json!({ "data": data }),
        )),
    })))
}

/// An entry that cannot be read still holds its UID.
fn holders(uids: Option<&Child>) -> BTreeMap<i64, Holder> {
    let nobody = || Holder { name: String::new(), subject: String::new() };
    let entries = uids.into_iter().flat_map(|it| &it.data).filter_map(|(uid, holder)| {
        Some((uid.parse().ok()?, serde_json::from_slice(holder).unwrap_or_else(|_| nobody())))
    });
    entries.collect()
}

fn next_uid(cx: &Context, holders: &BTreeMap<i64, Holder>) -> i64 {
    let first = cx.sign_in().and_then(|it| it.first_uid).unwrap_or(FIRST_UID);
    // The UID is also the ID of the user's own group.
    let ids = cx.observed.users.valid().map(|user| &user.spec).flat_map(|spec| {
        spec.groups.iter().map(|group| group.gid).chain(spec.gid).chain([spec.uid])
    });
    let taken = BTreeSet::from_iter(ids.chain(holders.keys().copied()).chain([cx.identity.uid]));
    (first..).find(|uid| !taken.contains(uid)).unwrap_or(first)
}
