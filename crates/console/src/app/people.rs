//! Those who have signed in, with the tokens by which the provider is asked about them again. They
//! are kept on the console's volume, so that a restart loses sight of nobody.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use slurmyard_protocol::console::{Arrival, Person};
use slurmyard_protocol::identities::Identities;
use slurmyard_protocol::path;

const FILE: &str = "people.json";
/// For how many seconds a newcomer's user is asked for.
const AWAITED: i64 = 600;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Known {
    pub name: String,
    pub person: Person,
    pub refresh_token: Option<String>,
    /// The issuer and the client that it is of.
    pub client: String,
    pub signed_in: i64,
    /// Sessions from before this are over.
    pub refused_at: i64,
    /// Since they last signed in. A user whom an administrator then deletes is not made again.
    pub has_had_user: bool,
}

#[derive(Default)]
pub struct People {
    /// By subject.
    pub all: Mutex<BTreeMap<String, Known>>,
    /// Whether the provider has been found to give no refresh token unless it asks for consent.
    pub needs_consent: AtomicBool,
    /// By part: what is amiss with signing in, for the cluster's status.
    pub faults: Mutex<BTreeMap<String, String>>,
}

impl People {
    pub fn load() -> Result<Self> {
        let all = match std::fs::read(Path::new(path::STATE).join(FILE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => BTreeMap::new(),
            bytes => serde_json::from_slice(&bytes?).context("cannot read the list of people")?,
        };
        Ok(Self { all: Mutex::new(all), ..Self::default() })
    }

    pub fn save(&self) {
        let (all, folder) = (self.all.lock(), Path::new(path::STATE));
        let (new, mut options) = (folder.join("new"), std::fs::OpenOptions::new());
        let written = options.write(true).create(true).truncate(true).mode(0o600).open(&new);
        let written = written.and_then(|mut file| {
            file.write_all(serde_json::json!(*all).to_string().as_bytes())?;
            file.sync_all().and_then(|()| std::fs::rename(&new, folder.join(FILE)))
        });
        self.post("the console's volume", written.err().map(|error| error.to_string()));
    }

    pub fn post(&self, part: &str, fault: Option<String>) {
        match fault {
            Some(fault) => _ = self.faults.lock().insert(part.into(), fault),
            None => _ = self.faults.lock().remove(part),
        }
    }

    /// Those whose users are not as the provider describes them.
    pub fn arrivals(&self, identities: &Identities, now: i64) -> Vec<Arrival> {
        let stored = identities.users.iter().filter_map(|user| user.person.as_ref());
        let stored = BTreeMap::from_iter(stored.map(|person| (&person.subject, person)));
        let news = |known: &mut Known| {
            let user = stored.get(&known.person.subject);
            known.has_had_user |= user.is_some();
            let is_awaited = !known.has_had_user && now < known.signed_in + AWAITED;
            user.map_or(is_awaited, |stored| **stored != known.person)
                .then(|| Arrival { name: known.name.clone(), person: known.person.clone() })
        };
        self.all.lock().values_mut().filter_map(news).collect()
    }
}

#[cfg(test)]
mod tests {
    use slurmyard_protocol::identities::User;

    use super::*;

    #[test]
    fn a_deleted_user_is_not_made_again_and_a_departure_is_told_until_it_is_stored() {
        let (people, person) =
            (People::default(), Person { subject: "s".into(), ..Person::default() });
        people.all.lock().insert("s".into(), Known { person: person.clone(), ..Known::default() });
        let user = User { person: Some(person), ..User::default() };
        let (without, with) =
            (Identities::default(), Identities { users: vec![user], ..Default::default() });
        let told = [&without, &with, &without].map(|it| people.arrivals(it, 1).len());
        assert_eq!(told, [1, 0, 0]);
        people.all.lock().get_mut("s").unwrap().person.refused = true;
        assert!(people.arrivals(&with, 1 << 30)[0].person.refused);
    }
}
