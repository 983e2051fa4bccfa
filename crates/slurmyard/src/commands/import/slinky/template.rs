//! The pod of one of Slinky's components: a `template` in a resource, and `metadata` and `podSpec`
//! in values.

use serde_json::{Value, json};
use slurmyard_api::names::Component;

use crate::commands::import::edit::{append, put};
use crate::commands::import::field::Field;
use crate::commands::import::options::Options;
use crate::commands::import::pod::{self, AGENT_RUNS, Pod, SECURITY};

pub fn of(component: Component, spec: &Field, options: &Options) -> Value {
    let (mut pod, is_worker) = (Pod::new(component), component == Component::Worker);
    let metadata = spec.get("template.metadata").or(&spec.get("metadata"));
    for (key, label) in metadata.get("labels").entries() {
        if key.starts_with("app.kubernetes.io/") || key.starts_with("helm.sh/") {
            label.leave("It describes the old object, and the tool that manages that");
        } else {
            pod.fields["podTemplate"]["metadata"]["labels"][key] =
                label.text().unwrap_or_default().into();
        }
    }
    put(&mut pod.fields, "podTemplate.metadata.annotations", metadata.get("annotations").strings());

    // The main containers have the same names in both operators.
    let mut main = spec.get(component.container());
    let pod_spec = spec.get("template.spec").or(&spec.get("podSpec"));
    for (key, field) in pod_spec.entries() {
        match key {
            "containers" => {
                for container in field.items() {
                    if container.get("name").text().as_deref() == Some(component.container()) {
                        main = container.over(&main);
                    } else {
                        append(
                            &mut pod.fields,
                            "podTemplate.spec.containers",
                            &json!([container.take()]),
                        );
                    }
                }
            }
            "hostNetwork" if is_worker => {
                put(&mut pod.fields, key, field.flag().filter(|is_on| *is_on))
            }
            "securityContext" => field.leave(SECURITY),
            "resources" | "hostname" => {}
            _ => pod.carry(key, field),
        }
    }

    let resources = main.get("resources").over(&pod_spec.get("resources"));
    for key in ["requests", "limits"] {
        put(&mut pod.fields, &format!("resources.{key}"), pod::quantities(&resources.get(key)));
    }
    put(&mut pod.fields, "resources.claims", resources.get("claims").objects());
    if options.keep_images {
        put(&mut pod.fields, "image", image(&main.get("image")));
    } else {
        main.get("image")
            .leave("The cluster runs Slurmyard's image: pass --image or --keep-images");
    }
    // Kubernetes' own default, which the chart writes everywhere.
    put(
        &mut pod.container,
        "imagePullPolicy",
        main.get("imagePullPolicy").text().filter(|it| it != "IfNotPresent"),
    );
    for key in ["env", "envFrom", "volumeDevices"] {
        put(&mut pod.container, key, main.get(key).objects());
    }
    main.leave_each(
        "args command ports lifecycle livenessProbe readinessProbe startupProbe",
        AGENT_RUNS,
    );
    main.get("securityContext").leave(SECURITY);

    let (claims, retention) =
        (spec.get("volumeClaimTemplates"), spec.get("persistentVolumeClaimRetentionPolicy"));
    for mount in main.get("volumeMounts").items() {
        let name = mount.get("name").text().unwrap_or_default();
        match claims
            .items()
            .iter()
            .find(|claim| is_worker && claim.get("metadata.name").peek() == name)
        {
            Some(claim) => {
                claim.get("metadata.name").take();
                let claim = Pod::claim(&name, mount, &claim.get("spec"), &retention);
                append(&mut pod.fields, "volumeClaims", &json!([claim]));
            }
            None => append(&mut pod.container, "volumeMounts", &json!([mount.take()])),
        }
    }
    pod.finish()
}

/// A reference, or in values its parts.
fn image(image: &Field) -> Option<String> {
    if !image.peek().is_empty() {
        return image.text();
    }
    let Some(repository) = image.get("repository").text() else {
        image.leave(
            "It lacks the chart's default repository: import what `helm get values --all` prints",
        );
        return None;
    };
    let tag = image.get("tag").text().map(|tag| format!(":{tag}")).unwrap_or_default();
    let digest = image.get("digest").text().map(|digest| format!("@{digest}")).unwrap_or_default();
    Some(format!("{repository}{tag}{digest}"))
}
