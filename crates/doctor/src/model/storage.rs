//! From a pod to its claims, and from a claim to its class and driver.

use super::Answer;
use super::item::Item;
use super::world::World;
use crate::kinds::{Claim, CsiNode, PersistentVolume, StorageClass};

impl<'a> World<'a> {
    pub fn claims_of(&self, pod: &Item<'a>) -> impl Iterator<Item = Item<'a>> + use<'_, 'a> {
        let (volumes, namespace) = (pod.object.pod().spec().volumes().iter(), pod.namespace);
        volumes.filter_map(move |it| {
            self.live.get("PersistentVolumeClaim", namespace, it.claim_name().filled()?).copied()
        })
    }

    /// The workloads that seem to be the driver of a claim's class.
    pub fn provisioners(&self, claim: &Item<'a>) -> Vec<Item<'a>> {
        let class = self.live.get("StorageClass", "", claim.object.view::<Claim>().class());
        let Some(driver) =
            class.and_then(|it| it.object.view::<StorageClass>().provisioner().filled())
        else {
            return Vec::new();
        };
        self.workloads_of_driver(driver)
    }

    pub fn workloads_of_driver(&self, driver: &str) -> Vec<Item<'a>> {
        let is_common = |word: &&str| {
            ["csi", "com", "io", "k8s", "org", "dev", "storage", "driver", "kubernetes", "example"]
                .contains(word)
        };
        let own_words = driver.split(['.', '/']).filter(|word| !is_common(word));
        let is_driver = |workload: &&Item| {
            let mut folders = workload.pod().spec().volumes().iter().map(|it| it.host_path());
            workload.flags().iter().any(|(_, value, _)| *value == driver)
                || folders.any(|path| path.split('/').any(|it| it == driver))
                || (["csi", "provisioner", "-dra-"]
                    .iter()
                    .any(|word| workload.name().contains(word))
                    && own_words.clone().any(|word| {
                        workload.name().contains(word) || workload.namespace.contains(word)
                    }))
        };
        self.workloads(&self.live).filter(is_driver).copied().collect()
    }

    /// The CSI driver of one of a pod's volumes, where its Node lists that driver as absent.
    pub fn absent_driver(&self, pod: &Item<'a>) -> Option<&'a str> {
        let spec = pod.object.pod().spec();
        let node = self.live.get("CSINode", "", spec.node_name())?.object.view::<CsiNode>();
        let bound = self.claims_of(pod).filter_map(|claim| {
            self.live.get("PersistentVolume", "", claim.object.view::<Claim>().volume_name())
        });
        let drivers = bound.map(|it| it.object.view::<PersistentVolume>().driver());
        let drivers = drivers.chain(spec.volumes().iter().map(|it| it.driver()));
        let is_absent = |driver: &&str| !node.drivers().iter().any(|it| it.name() == *driver);
        drivers.filter_map(|it| it.filled()).find(is_absent)
    }

    /// The volumes whose driver is given this Secret.
    pub fn volumes_using(&self, secret: &Item<'a>) -> impl Iterator<Item = &Item<'a>> {
        self.live.of("PersistentVolume").filter(|volume| {
            volume.view::<PersistentVolume>().csi().entries().any(|(_, it)| {
                secret.kind() == "Secret"
                    && it.name() == secret.name()
                    && it.namespace() == secret.namespace
            })
        })
    }

    /// Whether a claim names a class that is known not to exist, or names none where none is the
    /// default.
    pub fn lacks_class(&self, claim: &Item<'a>) -> bool {
        let view = claim.object.view::<Claim>();
        view.volume_name().is_empty()
            && view
                .class()
                .filled()
                .is_none_or(|class| self.exists("StorageClass", "", class) == Answer::No)
    }
}
