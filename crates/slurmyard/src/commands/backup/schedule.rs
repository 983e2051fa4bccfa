//! A CronJob that runs `slurmyard backup`, with rights of its own so that the operator needs none.

use std::num::NonZeroUsize;

use anyhow::{Context, Result, ensure};
use http::Method;
use serde_json::{Value, json};
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_client::kubernetes::{Error, collection, path, resource, resource_of};
use slurmyard_plan::input::{Kind, agent_image, items, text};

use super::recipients::{self, Recipients};
use super::{objects, pod};
use crate::commands::install::release;
use crate::support::cluster::Cluster;
use crate::support::output;

/// Annotation of the CronJob: an image with a shell, with which `restore` reads the claim.
pub const READER_IMAGE: &str = "slurmyard.dev/reader-image";
const DEFAULT_KEEP: usize = 7;
/// A backup that hangs would hold up all later ones.
const DEADLINE_SECONDS: u32 = 12 * 3600;

#[derive(clap::Args)]
#[command(next_help_heading = "Schedule options")]
pub struct Options {
    /// Take no backup now, but make a CronJob that does, as in "0 3 * * *"
    #[arg(long, value_name = "CRON", requires = "claim", conflicts_with = "place")]
    pub schedule: Option<String>,
    /// A PersistentVolumeClaim of yours for its backups
    #[arg(long, value_name = "NAME", requires = "schedule")]
    claim: Option<String>,
    /// The image with this command [default: slurmyard-cli, beside the operator's image]
    #[arg(long, requires = "schedule")]
    image: Option<String>,
    /// Print its manifests, and apply nothing
    #[arg(long, requires = "schedule")]
    print: bool,
}

pub async fn run(
    cluster: &Cluster,
    options: &Options,
    keep: Option<NonZeroUsize>,
    encryption: &recipients::Options,
) -> Result<()> {
    let (claim, keep) =
        (options.claim.as_deref().unwrap_or_default(), keep.map_or(DEFAULT_KEEP, usize::from));
    let live = cluster
        .kubernetes
        .get(&path(&cluster.namespace, &Kind::PersistentVolumeClaim.named(claim)))
        .await?;
    ensure!(
        live.is_some() || options.print,
        "there is no PersistentVolumeClaim {claim} in the namespace {}: make one with room for {} \
         backups",
        cluster.namespace,
        keep + 1
    );
    ensure!(
        live.is_none_or(|live| live["metadata"]["labels"][labels::CLUSTER].is_null()),
        "the claim {claim} is a cluster's own, and backups on it would be lost with it: \
         make another"
    );
    let current = current(cluster, options).await?;
    let scheduled =
        &current["spec"]["jobTemplate"]["spec"]["template"]["spec"]["containers"][0]["args"];
    let recipients =
        encryption.or_scheduled(&Vec::from_iter(items(scheduled).iter().map(text))).choose()?;
    recipients.warn(cluster);
    let objects = manifests(cluster, options, claim, keep, &recipients).await?;
    if options.print {
        let document =
            |object| anyhow::Ok(format!("---\n{}", output::Format::Yaml.render(object)?));
        return output::print(&objects.iter().map(document).collect::<Result<String>>()?);
    }

    for object in &objects {
        let (path, what) = (release::path(object), release::describe(object));
        let live = cluster.kubernetes.get(&path).await?;
        ensure!(
            live.is_none_or(|live| live["metadata"]["labels"][pod::LABEL] == *cluster.name),
            "{what} exists, and is not this cluster's schedule: delete it, \
             or rename what --print gives"
        );
    }
    // The CronJob alone can be tried beforehand: the API server takes no binding to a Role that it
    // lacks.
    for job in objects.iter().filter(|object| object["kind"] == "CronJob") {
        let trial = format!("{}?dryRun=All&fieldManager=slurmyard&force=true", release::path(job));
        let tried = cluster
            .kubernetes
            .send(Method::PATCH, &trial, "application/apply-patch+yaml", Some(job))
            .await;
        tried.context("nothing was scheduled")?;
    }
    for object in &objects {
        let applied = cluster.kubernetes.apply(&release::path(object), object).await;
        applied.with_context(|| format!("cannot apply {}", release::describe(object)))?;
    }
    if let Recipients::Held { keys, .. } = &recipients {
        keys.iter().for_each(|key| {
            output::note(format_args!("The backups open with the private key of {key}"))
        });
    }
    let Cluster { name, namespace, .. } = cluster;
    output::print(&format!(
        "CronJob {name}-backup keeps the newest {keep} backups on the claim {claim}. To try it \
         now:\n  kubectl -n {namespace} create job --from cronjob/{name}-backup {name}-backup-now\n"
    ))
}

/// The CronJob that is there already, or null.
async fn current(cluster: &Cluster, options: &Options) -> Result<Value> {
    let cron_jobs = collection(&resource("batch/v1", "CronJob"), Some(&cluster.namespace));
    match cluster.kubernetes.get(&format!("{cron_jobs}/{}-backup", cluster.name)).await {
        // Somebody who only prints manifests for Git needs no right on CronJobs.
        Err(Error { code: Some(403), .. }) if options.print => Ok(Value::Null),
        current => Ok(current?.unwrap_or_default()),
    }
}

async fn manifests(
    cluster: &Cluster,
    options: &Options,
    claim: &str,
    keep: usize,
    recipients: &Recipients,
) -> Result<Vec<Value>> {
    let (name, labels) = (format!("{}-backup", cluster.name), json!({ pod::LABEL: cluster.name }));
    let object = |api_version: &str, kind: &str, mut object: Value| {
        (object["apiVersion"], object["kind"]) = (json!(api_version), json!(kind));
        object["metadata"] =
            json!({ "name": name, "namespace": cluster.namespace, "labels": labels });
        object
    };
    let model = model(cluster).await?;
    let image = match &options.image {
        Some(image) => image.clone(),
        None => beside(agent_image(&model)),
    };
    let arguments = ["backup", "--cluster", &cluster.name, "--keep", &keep.to_string(), pod::MOUNT]
        .map(String::from);
    let arguments = [arguments.to_vec(), recipients.arguments()].concat();
    let container = json!({
        "name": "backup",
        "image": image,
        "args": arguments,
        "resources": {
            "requests": { "cpu": "100m", "memory": "64Mi" },
            "limits": { "cpu": "1", "memory": "512Mi" }
        },
        "terminationMessagePolicy": "FallbackToLogsOnError",
    });
    let mut spec = pod::like(&model, claim, container);
    spec["serviceAccountName"] = json!(name);
    let incomplete =
        json!({ "action": "FailJob", "onExitCodes": { "operator": "In", "values": [INCOMPLETE] } });
    let job = json!({
        "activeDeadlineSeconds": DEADLINE_SECONDS,
        "backoffLimit": 3,
        "podFailurePolicy": { "rules": [incomplete] },
        "template": { "metadata": { "labels": labels }, "spec": spec },
    });
    let spec = json!({
        "schedule": options.schedule,
        "concurrencyPolicy": "Forbid",
        "jobTemplate": { "metadata": { "labels": labels }, "spec": job },
    });
    let mut cron_job = object("batch/v1", "CronJob", json!({ "spec": spec }));
    cron_job["metadata"]["annotations"] = json!({ READER_IMAGE: pod::image(&model) });

    let binding = json!({
        "roleRef": { "apiGroup": "rbac.authorization.k8s.io", "kind": "Role", "name": name },
        "subjects": [{ "kind": "ServiceAccount", "name": name, "namespace": cluster.namespace }],
    });
    Ok(vec![
        object("v1", "ServiceAccount", json!({})),
        object("rbac.authorization.k8s.io/v1", "Role", json!({ "rules": rules(cluster).await? })),
        object("rbac.authorization.k8s.io/v1", "RoleBinding", binding),
        cron_job,
    ])
}

/// The spec of a pod of the control plane.
async fn model(cluster: &Cluster) -> Result<Value> {
    for component in [Component::Controller, Component::Rest] {
        for pod in cluster.pods(Some(component)).await? {
            if let Some(pod) = cluster
                .kubernetes
                .get(&path(&cluster.namespace, &Kind::Pod.named(pod.name)))
                .await?
            {
                return Ok(pod["spec"].clone());
            }
        }
    }
    anyhow::bail!(cluster.not_ready(
        "the schedule takes its user and registry from the controller's pod, and there is none"
    ))
}

/// This release's image of the command, in the registry of the operator's.
fn beside(operator: &str) -> String {
    let registry = operator.rfind('/').map_or("", |slash| &operator[..=slash]);
    format!("{registry}slurmyard-cli:{}", env!("CARGO_PKG_VERSION"))
}

async fn rules(cluster: &Cluster) -> Result<Vec<Value>> {
    let mut named = objects::references(&objects::resources(cluster).await?);
    named.extend(objects::keys(cluster.names()));
    let pods = Vec::from_iter(
        pod::SOURCES.map(|(part, index)| cluster.names().replica(part.component(), index)),
    );
    let rule = |resource: &str, names: Vec<String>, verbs: &[&str]| {
        // With no names, a rule would cover every object.
        (!names.is_empty()).then(|| {
            json!({
                "apiGroups": [""],
                "resources": [resource],
                "resourceNames": names,
                "verbs": verbs
            })
        })
    };
    let of_kind =
        |kind| named.iter().filter(|key| key.kind == kind).map(|key| key.name.clone()).collect();
    let ours = Kind::CUSTOM.map(resource_of);
    let rules = [
        Some(json!({
            "apiGroups": [ours[0].group],
            "resources": ours.each_ref().map(|it| &it.plural),
            "verbs": ["list"]
        })),
        rule("configmaps", of_kind(Kind::ConfigMap), &["get"]),
        rule("secrets", of_kind(Kind::Secret), &["get"]),
        rule("pods", pods.clone(), &["get"]),
        rule("pods/exec", pods, &["get", "create"]),
    ];
    Ok(rules.into_iter().flatten().collect())
}

/// The exit status when a backup was written, and lacks an object.
pub const INCOMPLETE: u8 = 1;
