//! Claims and their classes.

use crate::view::{Text, views};

views! {
    Claim {
        class: Text = "spec"."storageClassName",
        volume_name: Text = "spec"."volumeName",
    }
    StorageClass {
        provisioner: Text = "provisioner",
        binding_mode: Text = "volumeBindingMode",
    }
}
