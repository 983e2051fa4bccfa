//! The objects of the operator's chart, with its default values.

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use slurmyard_client::kubernetes::{Kubernetes, resource};
use slurmyard_doctor::live::collection;
use slurmyard_doctor::load::Input;
use slurmyard_plan::input::text;

const DEFAULT_NAMESPACE: &str = "slurmyard-system";
/// Rendered with words that stand for the namespace, the registry and the tag.
const CHART: &str = include_str!("chart.yaml");
pub const MANAGED_BY: &str = "app.kubernetes.io/managed-by";

pub struct Release {
    pub namespace: String,
    /// In the order in which they are applied.
    pub objects: Vec<Value>,
}

impl Release {
    pub fn new(namespace: Option<&str>, registry: &str, tag: &str) -> Result<Self> {
        let (namespace, registry) =
            (namespace.unwrap_or(DEFAULT_NAMESPACE), registry.trim_end_matches('/'));
        for (what, value, marks) in
            [("namespace", namespace, "-"), ("registry", registry, "-_./:"), ("tag", tag, "-_.")]
        {
            let is_valid = !value.is_empty()
                && !value.contains("://")
                && value.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c));
            ensure!(
                is_valid,
                "{value:?} is not a {what}: write letters, digits and any of {marks}, \
                 with no https://"
            );
        }
        let rendered = CHART
            .replace("the-namespace", namespace)
            .replace("the-registry", registry)
            .replace("the-tag", tag)
            // The priority class outlives an uninstall, and a later Helm would not adopt it.
            .replace(".chart.slurmyard.dev", ".slurmyard.dev");
        let mut chart = Input::default();
        chart.add(
            "the chart",
            rendered
                .replace(&format!("{MANAGED_BY}: Helm"), &format!("{MANAGED_BY}: slurmyard"))
                .into_bytes(),
        );

        let mut objects = vec![
            json!({ "apiVersion": "v1", "kind": "Namespace", "metadata": { "name": namespace } }),
        ];
        objects.extend(
            slurmyard_api::crd::all()
                .into_iter()
                .chain(chart.objects.iter().map(|object| object.to_json())),
        );
        Ok(Self { namespace: namespace.to_owned(), objects })
    }

    /// Does what the chart's `image.architecture` does.
    pub fn keep_to(&mut self, architecture: &str) {
        for deployment in self.objects.iter_mut().filter(|object| object["kind"] == "Deployment") {
            let pod = &mut deployment["spec"]["template"]["spec"];
            pod["nodeSelector"]["kubernetes.io/arch"] = json!(architecture);
            if let Some(arguments) = pod["containers"][0]["args"].as_array_mut() {
                arguments.push(json!(format!("--architecture={architecture}")));
            }
        }
    }

    /// The path of the operator's Deployment.
    pub fn deployment(&self) -> String {
        self.objects
            .iter()
            .find(|object| object["kind"] == "Deployment")
            .map(path)
            .unwrap_or_default()
    }

    pub async fn refuse_if_helms(&self, kubernetes: &Kubernetes) -> Result<()> {
        let live = kubernetes.get(&self.deployment()).await?.unwrap_or_default();
        ensure!(
            live["metadata"]["labels"][MANAGED_BY] != "Helm",
            "Slurmyard in {} was installed from its chart: use Helm, or whatever applied that",
            self.namespace
        );
        Ok(())
    }
}

pub fn path(object: &Value) -> String {
    let (api_version, metadata) = (text(&object["apiVersion"]), &object["metadata"]);
    let plural = resource(api_version, text(&object["kind"])).plural;
    format!(
        "{}/{}",
        collection(api_version, text(&metadata["namespace"]), &plural),
        text(&metadata["name"])
    )
}

pub fn describe(object: &Value) -> String {
    format!("{} {}", text(&object["kind"]), text(&object["metadata"]["name"]))
}
