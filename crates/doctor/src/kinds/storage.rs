//! Claims, volumes and their classes.

use super::meta::ObjectRef;
use crate::view::{List, Map, Text, views};

views! {
    Claim {
        class: Text = "spec"."storageClassName",
        volume_name: Text = "spec"."volumeName",
    }
    PersistentVolume {
        reclaim_policy: Text = "spec"."persistentVolumeReclaimPolicy",
        driver: Text = "spec"."csi"."driver",
        csi: Map<ObjectRef> = "spec"."csi",
    }
    CsiNode {
        drivers: List<ObjectRef> = "spec"."drivers",
    }
    StorageClass {
        provisioner: Text = "provisioner",
        binding_mode: Text = "volumeBindingMode",
    }
}
