//! A custom resource, which the API server may hold though this release cannot read it.

use std::sync::Arc;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{Condition, ObjectMeta};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::key::{Key, Kind};

#[derive(Clone, Debug)]
pub enum Parsed<T> {
    Valid(Arc<T>),
    Invalid(Arc<Invalid>),
}

#[derive(Clone, Debug)]
pub struct Invalid {
    pub key: Key,
    pub slurm_name: String,
    pub metadata: ObjectMeta,
    pub status: Value,
    pub error: String,
}

impl<T: DeserializeOwned> Parsed<T> {
    pub fn new(kind: Kind, object: Value) -> Self {
        match serde_path_to_error::deserialize(&object) {
            Ok(valid) => Self::Valid(Arc::new(valid)),
            Err(error) => {
                let metadata = ObjectMeta::deserialize(&object["metadata"]).unwrap_or_default();
                let name = metadata.name.as_deref().unwrap_or_default();
                Self::Invalid(Arc::new(Invalid {
                    key: kind.named(name),
                    slurm_name: object["spec"]["slurmName"].as_str().unwrap_or(name).to_owned(),
                    metadata,
                    status: object["status"].clone(),
                    error: error.to_string(),
                }))
            }
        }
    }
}

/// The custom resources of one kind.
pub trait ParsedList<T: 'static> {
    fn valid(&self) -> impl Iterator<Item = &T>;
    fn invalid(&self) -> impl Iterator<Item = &Invalid>;
}

impl<T: 'static> ParsedList<T> for [Parsed<T>] {
    fn valid(&self) -> impl Iterator<Item = &T> {
        self.iter().filter_map(Parsed::valid)
    }

    fn invalid(&self) -> impl Iterator<Item = &Invalid> {
        self.iter().filter_map(|parsed| match parsed {
            Parsed::Valid(_) => None,
            Parsed::Invalid(invalid) => Some(invalid.as_ref()),
        })
    }
}

impl<T> Parsed<T> {
    pub fn valid(&self) -> Option<&T> {
        match self {
            Self::Valid(valid) => Some(valid),
            Self::Invalid(_) => None,
        }
    }
}

/// Whether an object has been Ready with the spec that it has now.
pub fn was_ready(conditions: &[Condition], metadata: &ObjectMeta) -> bool {
    let is_current = |condition: &&Condition| {
        condition.observed_generation == Some(metadata.generation.unwrap_or_default())
    };
    conditions
        .iter()
        .filter(is_current)
        .any(|condition| condition.type_ == "Ready" && condition.status == "True")
}
