//! Storage that login pods and workers share.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::common::OBJECT_NAME;
use crate::pod::Fragment;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Volume {
    /// Where it is mounted.
    #[schemars(length(max = 1024))]
    pub path: String,
    /// A PersistentVolumeClaim of yours in this namespace, `ReadWriteMany` unless there is only one
    /// Node.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 253), pattern(OBJECT_NAME))]
    pub claim: Option<String>,
    /// Instead of `claim`: a volume as in a pod, without its name, such as `{nfs: {…}}` or
    /// `{emptyDir: {}}`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Fragment>,
    /// The folder of the volume to mount. Default: all of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 1024))]
    pub sub_path: Option<String>,
    /// Whether it is mounted read-only.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub read_only: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SharedRoot {
    /// A `ReadWriteMany` PersistentVolumeClaim of yours in this namespace, on storage that does not
    /// squash root.
    #[schemars(length(min = 1, max = 253), pattern(OBJECT_NAME))]
    pub claim: String,
    /// Each number is a folder of the volume, filled once from the login pods' image. Raise it to
    /// start again from the image; the old folder stays, and lowering it goes back. Default: 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1))]
    pub generation: Option<i32>,
}
