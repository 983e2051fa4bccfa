//! The resources of Flux and Argo CD.

use super::meta::Synced;
use crate::view::{List, Text, views};

views! {
    Application {
        resources: List<Synced> = "status"."resources",
    }
    HelmRelease {
        release_name: Text = "spec"."releaseName",
        target_namespace: Text = "spec"."targetNamespace",
        storage_namespace: Text = "spec"."storageNamespace",
    }
}
