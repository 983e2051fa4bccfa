//! Claims, volumes and their classes.

use super::meta::ObjectRef;
use crate::view::{Map, Text, views};

views! {
    Claim {
        class: Text = "spec"."storageClassName",
        volume_name: Text = "spec"."volumeName",
    }
    PersistentVolume {
        reclaim_policy: Text = "spec"."persistentVolumeReclaimPolicy",
        csi: Map<ObjectRef> = "spec"."csi",
    }
    StorageClass {
        provisioner: Text = "provisioner",
        binding_mode: Text = "volumeBindingMode",
    }
}
