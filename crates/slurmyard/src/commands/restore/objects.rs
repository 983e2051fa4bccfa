//! Making a backup's objects again. One that exists is never changed.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use slurmyard_doctor::printable::printable;
use slurmyard_plan::input::{Key, Kind, data, text};
use slurmyard_view::object::{condition, is_observed, name, slurm_name};

use super::site::Site;
use crate::commands::backup::format::Manifest;
use crate::commands::backup::objects::{pick, portable};
use crate::commands::install::release::describe;
use crate::support::output;

/// Annotation: the backup that a SlurmCluster is paused for, until its restore is complete.
pub const RESTORING: &str = "slurmyard.dev/restoring";

pub struct Objects {
    /// With its status.
    pub cluster: Value,
    pub others: Vec<(Key, Value)>,
}

/// The fields of a status that the operator cannot work out again.
pub fn kept_status(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::SlurmCluster => &["defaultImage", "defaultDatabaseImage"],
        Kind::SlurmNodeSet => &["holds", "pins"],
        _ => &[],
    }
}

impl Objects {
    /// Each of `replacements` takes the place of the saved object of its kind and name.
    pub fn new(manifest: &Manifest, saved: &[Value], replacements: &[Value]) -> Result<Self> {
        let mut objects = saved.to_vec();
        for replacement in replacements {
            let what = printable(describe(replacement));
            let Some(object) =
                objects.iter_mut().find(|object| describe(object) == describe(replacement))
            else {
                let cluster = &manifest.cluster;
                ensure!(
                    replacement["kind"] != "SlurmCluster",
                    "-f has {what}, and Slurm's state is tied to the name {cluster}"
                );
                output::warn(format_args!(
                    "{what} of -f is not in the backup, and is left for you to apply"
                ));
                continue;
            };
            let status = object["status"].take();
            *object = portable(replacement.clone());
            object["status"] = status;
        }
        let (mut cluster, mut others) = (None, Vec::new());
        for object in objects {
            let mut kinds = Kind::CUSTOM.into_iter().chain([Kind::ConfigMap, Kind::Secret]);
            let kind =
                kinds.find(|kind| object["kind"] == kind.to_string()).with_context(|| {
                    printable(format!(
                        "the backup has {}: use Slurmyard {} or later",
                        describe(&object),
                        manifest.written_by
                    ))
                })?;
            match kind {
                Kind::SlurmCluster => cluster = Some(object),
                _ => others.push((kind.named(name(&object)), object)),
            }
        }
        let cluster = cluster.filter(|cluster| name(cluster) == manifest.cluster);
        let mut cluster = cluster.context("the backup lacks its SlurmCluster: use another")?;
        for map in ["/metadata/annotations", "/spec", "/spec/settings", "/status"] {
            ensure!(
                cluster.pointer(map).is_none_or(|it| it.is_object() || it.is_null()),
                "the SlurmCluster's {} must be a map: give a corrected one with -f",
                map[1..].replace('/', ".")
            );
        }
        // The operator's own default may be older than what wrote the data.
        let defaults = [
            ("defaultImage", "/spec/image", &manifest.state),
            ("defaultDatabaseImage", "/spec/accounting/mariadb/image", &manifest.database),
        ];
        for (default, named, origin) in defaults {
            if let Some(origin) = origin.as_ref().filter(|_| {
                cluster.pointer(named).is_none() && cluster["status"][default].is_null()
            }) {
                cluster["status"][default] = json!(origin.image);
            }
        }
        Ok(Self { cluster, others })
    }

    pub fn set_first_job_id(&mut self, id: u32) {
        let settings = &mut self.cluster["spec"]["settings"];
        if let Some(settings) = settings.as_object_mut() {
            settings.retain(|key, _| !key.eq_ignore_ascii_case("FirstJobId"));
        }
        settings["FirstJobId"] = json!(id);
    }

    /// The SlurmCluster as it is first made: it starts nothing until its status is back.
    pub fn paused_cluster(&self, manifest: &Manifest) -> Value {
        let mut cluster = body(&self.cluster);
        cluster["spec"]["paused"] = json!(true);
        cluster["metadata"]["annotations"][RESTORING] = json!(manifest.id());
        cluster
    }

    /// Those that the namespace lacks, each of which the API server would accept.
    pub async fn missing(&self, site: &Site) -> Result<Vec<&(Key, Value)>> {
        let mut missing = Vec::new();
        for entry @ (key, object) in &self.others {
            let Some(live) = site.get(key).await? else {
                site.try_out(key, &body(object)).await?;
                missing.push(entry);
                continue;
            };
            ensure!(
                live["metadata"]["deletionTimestamp"].is_null(),
                "{key} is being deleted: wait until it is gone"
            );
            ensure!(
                live["spec"]["cluster"] == object["spec"]["cluster"],
                "{key} exists, and belongs to the cluster {}: restore into another namespace",
                text(&live["spec"]["cluster"])
            );
            if live["spec"] != object["spec"] || data(&live) != data(object) {
                output::warn(format_args!("{key} is not as in the backup, and stays as it is"));
            }
        }
        Ok(missing)
    }

    /// Gives the objects back what their statuses held, where they have nothing newer.
    pub async fn restore_statuses(&self, site: &Site) -> Result<()> {
        let cluster = (Kind::SlurmCluster.named(name(&self.cluster)), self.cluster.clone());
        for (key, object) in self.others.iter().chain([&cluster]) {
            let (kept, wait) = (kept_status(key.kind), site.wait());
            let saved =
                Vec::from_iter(kept.iter().copied().filter(|it| !object["status"][it].is_null()));
            while !saved.is_empty() {
                let live =
                    site.get(key).await?.with_context(|| format!("{key} has been deleted"))?;
                // The operator writes a status whole, so it must have had its say, and this must be
                // seen to stay.
                if is_observed(&live) && condition(&live, "Ready")["reason"] != "NoSuchCluster" {
                    let lacking = Vec::from_iter(
                        saved.iter().copied().filter(|it| live["status"][it].is_null()),
                    );
                    if lacking.is_empty() {
                        break;
                    }
                    let patch = json!({ "status": pick(&object["status"], &lacking) });
                    site.kubernetes.patch(&format!("{}/status", site.path(key)), &patch).await?;
                }
                let advice = "see that it runs and watches this namespace, and run this again";
                wait.pause(&format!("the operator to take up {key}"), advice).await?;
            }
        }
        Ok(())
    }
}

fn body(object: &Value) -> Value {
    let mut body = object.clone();
    body.as_object_mut().map(|fields| fields.remove("status"));
    body
}

pub async fn create(site: &Site, objects: &[&(Key, Value)]) -> Result<()> {
    let mut taken = BTreeSet::new();
    for (key, object) in objects {
        // Of two that claim one name or UID the older wins, and Kubernetes counts age in seconds.
        let claims = [
            Some(slurm_name(object).to_owned()),
            object["spec"]["uid"].as_i64().map(|uid| uid.to_string()),
        ];
        if claims
            .into_iter()
            .flatten()
            .filter(|claim| !taken.insert((key.kind, claim.clone())))
            .count()
            > 0
        {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        site.create(key, &body(object)).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::backup::format::Origin;

    fn cluster(name: &str, spec: Value) -> Value {
        json!({ "kind": "SlurmCluster", "metadata": { "name": name }, "spec": spec })
    }

    fn manifest() -> Manifest {
        let state = Some(Origin { image: "slurm:26.05".into(), ..Origin::default() });
        Manifest { cluster: "lab".into(), state, ..Manifest::default() }
    }

    #[test]
    fn a_replacement_that_names_no_image_gets_the_one_that_wrote_the_state() {
        let (saved, new) = (
            cluster("lab", json!({ "image": "slurm:26.05" })),
            json!({ "settings": { "firstjobid": 5 } }),
        );
        let mut objects = Objects::new(&manifest(), &[saved], &[cluster("lab", new)]).unwrap();
        objects.set_first_job_id(70);
        assert_eq!(objects.cluster["spec"], json!({ "settings": { "FirstJobId": 70 } }));
        assert_eq!(objects.cluster["status"], json!({ "defaultImage": "slurm:26.05" }));
    }

    #[test]
    fn another_name_and_other_kinds_are_refused() {
        let saved = [
            cluster("lab", json!({})),
            json!({ "kind": "RoleBinding", "metadata": { "name": "x" } }),
        ];
        let refusal = |saved, new| Objects::new(&manifest(), saved, new).err().unwrap().to_string();
        assert!(refusal(&saved, &[]).contains("RoleBinding x"));
        assert!(
            refusal(&saved[..1], &[cluster("other", json!({}))]).contains("tied to the name lab")
        );
    }

    #[test]
    fn a_replacement_with_no_map_where_one_is_written_to_is_refused() {
        let mut annotated = cluster("lab", json!({}));
        annotated["metadata"]["annotations"] = json!(["a=b"]);
        for (new, field) in [
            (cluster("lab", json!("paused")), "spec"),
            (cluster("lab", json!({ "settings": ["MinJobAge=5"] })), "spec.settings"),
            (annotated, "metadata.annotations"),
        ] {
            let refusal =
                Objects::new(&manifest(), &[cluster("lab", json!({}))], &[new]).err().unwrap();
            assert!(refusal.to_string().contains(&format!("{field} must be a map")), "{refusal}");
        }
    }
}
