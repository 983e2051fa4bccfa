//! The claims and pods that the operator would give a cluster, by asking its planner.
//!
//! So a restored volume has the class, the zone and the owner that the cluster's own pods will
//! need.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;
use serde_json::{Value, json};
use slurmyard_api::API_VERSION;
use slurmyard_api::names::Names;
use slurmyard_plan::input::{Installation, Key, Kind, Parsed};
use slurmyard_plan::{Action, Observed};
use slurmyard_protocol::key;
use slurmyard_view::object::has_managed_database;

use crate::commands::backup::format::{Manifest, Part};
use crate::commands::backup::objects::pick;

/// Keys come first, then what is made from them, and then workloads.
const PASSES: usize = 4;
/// What shapes those claims and pods. A fault in any other field must not keep them from being
/// planned.
const SHAPING: [&str; 8] = [
    "controlPlane",
    "controller",
    "image",
    "imagePullSecrets",
    "priorityClassName",
    "runAsGroup",
    "runAsUser",
    "security",
];

pub struct Blueprint {
    cluster: String,
    objects: BTreeMap<Key, Value>,
}

pub struct Volume<'a> {
    pub key: Key,
    pub claim: &'a Value,
    /// The spec of the pod that will use it.
    pub pod: &'a Value,
}

impl Blueprint {
    pub fn new(
        manifest: &Manifest,
        cluster: &Value,
        namespace: &str,
        annotations: BTreeMap<String, String>,
    ) -> Self {
        let mut spec = pick(&cluster["spec"], &SHAPING);
        if has_managed_database(&cluster["spec"]) {
            spec["accounting"] = pick(&cluster["spec"]["accounting"], &["mariadb"]);
        }
        let cluster = json!({
            "apiVersion": API_VERSION,
            "kind": "SlurmCluster",
            "metadata": { "name": manifest.cluster, "uid": "planned" },
            "spec": spec,
            "status": pick(&cluster["status"], super::objects::kept_status(Kind::SlurmCluster)),
        });
        let [state, database] =
            Part::ALL.map(|part| manifest.origin(part).cloned().unwrap_or_default());
        let mut observed = Observed {
            namespace: namespace.into(),
            name: manifest.cluster.clone(),
            installation: Arc::new(Installation {
                slurm_image: state.image,
                database_image: database.image,
                pull_secrets: state.pull_secrets,
                ..Installation::default()
            }),
            cluster: Some(Parsed::new(Kind::SlurmCluster, cluster)),
            namespace_annotations: annotations,
            ..Observed::default()
        };
        let mut objects = BTreeMap::new();
        for _ in 0..PASSES {
            for step in slurmyard_plan::plan(&observed, Timestamp::now()).steps {
                let object = match step.action {
                    Action::Apply(object) | Action::Create(object) => object,
                    Action::CreateKey(mut secret, _) => {
                        secret.body["data"] = json!({ key::PASSWORD: "eA==" });
                        secret
                    }
                    _ => continue,
                };
                observed.children.set(object.key.clone(), Some(object.body.clone()));
                objects.insert(object.key, object.body);
            }
        }
        Self { cluster: observed.name, objects }
    }

    pub fn volume(&self, part: Part) -> Option<Volume<'_>> {
        let names = Names { cluster: &self.cluster };
        let key = Kind::PersistentVolumeClaim.named(match part {
            Part::State => names.state_claim(),
            Part::Database => names.database_claim(),
        });
        let workload =
            self.objects.get(&Kind::StatefulSet.named(names.component(part.component())))?;
        Some(Volume {
            claim: self.objects.get(&key)?,
            key,
            pod: &workload["spec"]["template"]["spec"],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::backup::pod;

    #[test]
    fn volumes_follow_the_spec_the_recorded_images_and_the_namespace() {
        let cluster = json!({
            "spec": {
                "controlPlane": { "nodeSelector": { "zone": "a" } },
                "accounting": { "mariadb": { "storage": { "storageClassName": "fast" } } },
                "configFiles": { "gres.conf": { "configMap": "not-there-yet" } },
            },
            "status": { "defaultImage": "slurm:old", "defaultDatabaseImage": "mariadb:old" },
        });
        let manifest = Manifest { cluster: "lab".into(), ..Manifest::default() };
        let openshift = [("openshift.io/sa.scc.uid-range".into(), "1000710000/10000".into())];
        let blueprint = Blueprint::new(&manifest, &cluster, "hpc", openshift.into());

        let [state, database] = Part::ALL.map(|part| blueprint.volume(part).unwrap());
        assert_eq!([pod::image(state.pod), pod::image(database.pod)], ["slurm:old", "mariadb:old"]);
        assert_eq!(state.pod["securityContext"]["runAsUser"], 1_000_710_000);
        assert_eq!(database.pod["nodeSelector"]["zone"], "a");
        assert_eq!(database.claim["spec"]["storageClassName"], "fast");
    }
}
