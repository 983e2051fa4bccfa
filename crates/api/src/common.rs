//! What several kinds and parts of a spec have.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(crate) const OBJECT_NAME: &str = "^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$";

/// A text, written in place or kept in a ConfigMap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    /// The content itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// A ConfigMap in this namespace that has the content. Editing it is enough to apply a change.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 253), pattern(OBJECT_NAME))]
    pub config_map: Option<String>,
    /// The key that has the content. Default: the only key, or else the file's own name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

/// One entry of a Secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct KeyOf {
    /// A Secret in this namespace.
    #[schemars(length(min = 1, max = 253), pattern(OBJECT_NAME))]
    pub secret: String,
    /// The key that has the content, if the Secret has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

/// What the name of an account or a QOS looks like. Slurm stores both in lower case.
pub const NAME_PATTERN: &str = "^[a-z0-9][-_.a-z0-9]{0,62}$";
