//! Storage that login pods and workers share.

use crate::common::{OBJECT_NAME, part};
use crate::pod::Fragment;

#[apply(part!)]
#[derive(Default)]
pub struct Volume {
    /// Where it is mounted.
    #[schemars(length(max = 1024))]
    pub path: String,
    /// A PersistentVolumeClaim of yours in this namespace, `ReadWriteMany` unless there is only one
    /// Node.
    #[schemars(length(min = 1, max = 253), pattern(OBJECT_NAME))]
    pub claim: Option<String>,
    /// Instead of `claim`: a volume as in a pod, without its name, such as `{nfs: {…}}` or
    /// `{emptyDir: {}}`.
    pub source: Option<Fragment>,
    /// The folder of the volume to mount. Default: all of it.
    #[schemars(length(min = 1, max = 1024))]
    pub sub_path: Option<String>,
    /// Whether it is mounted read-only.
    pub read_only: bool,
}

#[apply(part!)]
#[derive(Default)]
pub struct SharedRoot {
    /// A `ReadWriteMany` PersistentVolumeClaim of yours in this namespace, on storage that does not
    /// squash root.
    #[schemars(length(min = 1, max = 253), pattern(OBJECT_NAME))]
    pub claim: String,
    /// Each number is a folder of the volume, filled once from the login pods' image. Raise it to
    /// start again from the image; the old folder stays, and lowering it goes back. Default: 1.
    #[schemars(range(min = 1))]
    pub generation: Option<i32>,
}
