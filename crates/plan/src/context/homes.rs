//! Where users' homes are: on a volume of the user's choosing, on one of ours, or nowhere that
//! lasts.

use std::path::Path;

use serde_json::json;
use slurmyard_api::{SlurmClusterSpec, labels};

use crate::input::{Failure, Kind, Observed, Subject, items, text};
use crate::output::Reason;

pub const PATH: &str = "/home";

pub struct Homes {
    pub place: Place,
    /// Where the spec has the login pods mount something.
    mounted: Vec<String>,
}

#[derive(PartialEq)]
pub enum Place {
    UsersOwn,
    /// On our claim, until that has been refused.
    Shared,
    /// With the cause.
    NotShared(String),
}

impl Homes {
    pub fn of(observed: &Observed, spec: &SlurmClusterSpec) -> Self {
        let template = json!(spec.login.pod.pod_template);
        let mounts =
            items(&template["spec"]["containers"]).iter().flat_map(|it| items(&it["volumeMounts"]));
        let mounted = mounts.map(|it| text(&it["mountPath"]).to_owned());
        let mounted = Vec::from_iter(mounted.chain(spec.volumes.iter().map(|it| it.path.clone())));

        let key = Kind::PersistentVolumeClaim.named(observed.names().homes_claim());
        let failure = observed.failures.get(&Subject::Object(key.clone()));
        let place = match (observed.children.claims.get(&key.name), failure) {
            _ if mounted.iter().any(|path| Path::new(path) == Path::new(PATH)) => Place::UsersOwn,
            (Some(claim), _) => match claim.meta.annotation(labels::NO_VOLUME) {
                why if why.is_empty() || claim.is_bound => Place::Shared,
                why => Place::NotShared(why.to_owned()),
            },
            (None, Some(Failure::Forbidden(why) | Failure::Invalid(why))) => {
                Place::NotShared(why.clone())
            }
            (None, Some(Failure::Conflict)) => {
                Place::NotShared(format!("{key} exists and is not this cluster's"))
            }
            (None, _) => Place::Shared,
        };
        Self { place, mounted }
    }

    /// What is to be said of a home before anybody writes there.
    pub fn fault(&self, home: &str) -> Option<Reason> {
        match &self.place {
            _ if self.mounted.iter().any(|path| Path::new(home).starts_with(path)) => None,
            _ if !Path::new(home).starts_with(PATH) => Some(Reason::HomeNotShared(home.to_owned())),
            Place::NotShared(why) => Some(Reason::HomesNotShared(why.clone())),
            Place::Shared | Place::UsersOwn => None,
        }
    }
}
