//! What has to be unpacked or redacted before the rules can quote it.

use std::collections::HashMap;

use super::helm::Outcome;
use super::log::Logs;
use crate::load::Input;

#[derive(Default)]
pub struct Texts {
    pub logs: Logs,
    /// By the namespace and name of Helm's record.
    pub outcomes: HashMap<(String, String), Outcome>,
}

impl Texts {
    pub fn of(cluster: &Input) -> Self {
        let outcomes = cluster.objects.iter().filter_map(|object| {
            let outcome = object.helm_record()?.outcome()?;
            Some(((object.metadata().namespace().to_string(), object.name().to_owned()), outcome))
        });
        Self { logs: Logs::of(cluster), outcomes: outcomes.collect() }
    }
}
