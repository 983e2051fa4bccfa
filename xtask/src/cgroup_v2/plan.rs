//! The pods, ConfigMaps and Secrets that the sandbox's operator makes for a cluster in each mode.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::json::{items, text};
use crate::process::Run;
use crate::sandbox::Sandbox;
use crate::wait;

pub const PODS: [&str; 4] = [
    "baseline-controller-0",
    "baseline-worker-baseline-0",
    "privileged-controller-0",
    "privileged-worker-privileged-0",
];

pub struct Objects(Value);

impl Objects {
    pub fn get(&self, kind: &str, name: &str) -> Result<&Value> {
        let is_it = |object: &&Value| object["kind"] == kind && object["metadata"]["name"] == name;
        items(&self.0["items"])
            .iter()
            .find(is_it)
            .with_context(|| format!("there is no {kind} {name}"))
    }
}

/// The workers select no Node, as only their specs are wanted. The machine has one CPU, which two
/// jobs must share.
fn cluster(mode: &str, image: &str, limits: &str) -> String {
    let name = mode.to_lowercase();
    let object = |kind: &str, spec: &str| {
        format!(
            "---\n{{apiVersion: slurmyard.dev/v1, kind: {kind}, metadata: {{name: {name}}}, spec: \
             {{{spec}}}}}\n"
        )
    };
    let partitions = "{all: {settings: {OverSubscribe: 'FORCE:2'}}}";
    let nowhere = "{spec: {nodeSelector: {example.com/emulated: 'true'}}}";
    let resources = format!("{{limits: {{cpu: 1, memory: 512Mi, {limits}}}}}");
    [
        object(
            "SlurmCluster",
            &format!(
                "security: {mode}, image: '{image}', login: {{replicas: 0}}, partitions: \
                {partitions}"
            ),
        ),
        object(
            "SlurmNodeSet",
            &format!(
                "cluster: {name}, slurmName: cpu, resources: {resources}, podTemplate: {nowhere}"
            ),
        ),
        object("SlurmUser", &format!("cluster: {name}, slurmName: ada, uid: 2001")),
    ]
    .concat()
}

pub fn objects(sandbox: &Sandbox, image: &str) -> Result<Objects> {
    let namespace = format!("cgroup-v2-{}", std::process::id());
    let kubectl =
        |arguments: &str| sandbox.command(&format!("kubectl --namespace {namespace} {arguments}"));
    let read = || {
        let objects = Objects(serde_json::from_str(
            &kubectl("get pods,configmaps,secrets --output json").read()?,
        )?);
        for pod in PODS {
            objects.get("Pod", pod)?;
        }
        for name in ["baseline-identities", "privileged-identities"] {
            let users = text(&objects.get("ConfigMap", name)?["data"]["identities.json"]);
            ensure!(users.contains("\"ada\""), "{name} lacks the user");
        }
        Ok(objects)
    };
    kubectl(&format!("create namespace {namespace}")).run()?;
    let manifest =
        cluster("Baseline", image, "") + &cluster("Privileged", image, "nvidia.com/gpu: 2");
    let objects = kubectl("apply --filename -")
        .input(&manifest)
        .and_then(Run::run)
        .and_then(|()| wait::until("the workers' pods", 300, read));
    kubectl(&format!("delete namespace {namespace} --wait=false")).run()?;
    objects
}
