//! What several kinds and parts of a spec have.

macro_rules_attribute::attribute_alias! {
    // Makes a struct a part of a custom resource. A field that is empty is not written, so a new
    // one changes no revision while it is unset.
    #[apply(part!)] =
        #[serde_with::apply(
            Option => #[serde(skip_serializing_if = "Option::is_none")],
            Vec => #[serde(default, skip_serializing_if = "Vec::is_empty")],
            BTreeMap => #[serde(default, skip_serializing_if = "BTreeMap::is_empty")],
            Settings => #[serde(default, skip_serializing_if = "BTreeMap::is_empty")],
            Tres => #[serde(default, skip_serializing_if = "BTreeMap::is_empty")],
            bool => #[serde(default, skip_serializing_if = "std::ops::Not::not")],
        )]
        #[derive(Clone, Debug, PartialEq)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "camelCase")];
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(crate) const OBJECT_NAME: &str = "^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$";

/// Either `text` or `configMap`.
#[apply(part!)]
#[derive(Default)]
pub struct Source {
    /// The content itself.
    pub text: Option<String>,
    /// A ConfigMap that has it. An edit there is applied.
    #[schemars(length(min = 1, max = 253), pattern(OBJECT_NAME))]
    pub config_map: Option<String>,
    /// Its key. Default: the only one, or else the file's name.
    pub key: Option<String>,
}

/// One entry of a Secret.
#[apply(part!)]
#[derive(Default)]
pub struct KeyOf {
    /// A Secret in this namespace.
    #[schemars(length(min = 1, max = 253), pattern(OBJECT_NAME))]
    pub secret: String,
    /// Its key, if it has several.
    pub key: Option<String>,
}

/// What the name of an account or a QOS looks like. Slurm stores both in lower case.
pub const NAME_PATTERN: &str = "^[a-z0-9][-_.a-z0-9]{0,62}$";
