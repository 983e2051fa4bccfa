//! The resources of Flux and Argo CD.

use super::meta::Synced;
use crate::view::{List, Text, Time, views};

views! {
    Application {
        resources: List<Synced> = "status"."resources",
        health_since: Time = "status"."health"."lastTransitionTime",
    }
    HelmRelease {
        release_name: Text = "spec"."releaseName",
        target_namespace: Text = "spec"."targetNamespace",
        storage_namespace: Text = "spec"."storageNamespace",
    }
}
