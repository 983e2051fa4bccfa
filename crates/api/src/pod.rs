//! The parts of a spec that shape pods and their storage.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::common::part;
use crate::quantity::Quantity;

/// What every component and node set takes.
#[apply(part!)]
#[derive(Default)]
pub struct PodOptions {
    /// The main container's image. Default: the cluster's.
    #[schemars(length(min = 1))]
    pub image: Option<String>,
    /// Requests and limits of the main container.
    pub resources: Option<Resources>,
    /// A partial pod, merged over Slurmyard's as `kubectl patch` would.
    pub pod_template: Option<Fragment>,
}

#[apply(part!)]
#[derive(Default)]
pub struct Resources {
    /// As in a container.
    pub requests: BTreeMap<String, Quantity>,
    /// As in a container.
    pub limits: BTreeMap<String, Quantity>,
    /// As in a container.
    pub claims: Vec<Fragment>,
}

impl Resources {
    /// The limit, or else the request.
    pub fn amount(&self, resource: &str) -> Option<&Quantity> {
        self.limits.get(resource).or_else(|| self.requests.get(resource))
    }
}

/// A piece of a Kubernetes object, passed on as written. The API server checks it when the pod is
/// made, which keeps the CRDs small and lets through fields that are newer than Slurmyard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fragment(pub serde_json::Map<String, serde_json::Value>);

impl JsonSchema for Fragment {
    fn schema_name() -> Cow<'static, str> {
        "Fragment".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "object", "x-kubernetes-preserve-unknown-fields": true })
    }
}

#[apply(part!)]
#[derive(Default)]
pub struct Storage {
    /// Default: 4Gi. Raising it grows the volume where its StorageClass can.
    pub size: Option<Quantity>,
    /// Default: the default StorageClass. A change has no effect on a claim that is bound.
    // Unknown fields are kept so that a map here is refused as not a string, and not as an unknown
    // field.
    #[schemars(extend("x-kubernetes-preserve-unknown-fields" = true))]
    pub storage_class_name: Option<String>,
}

impl Storage {
    pub fn size(&self) -> Quantity {
        self.size.clone().unwrap_or_else(|| Quantity::from_mebibytes(4096))
    }
}
