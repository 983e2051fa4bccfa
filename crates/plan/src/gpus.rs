//! From a worker's resources to Slurm's GRES.
//!
//! Each worker writes down its own devices, in a file that the cluster's gres.conf includes. So
//! gres.conf is the same however many workers there are, and through an update that changes how
//! many GPUs they have.

use std::collections::BTreeSet;

use serde_json::Value;
use slurmyard_api::SlurmNodeSet;
use slurmyard_api::names::Component;
use slurmyard_api::pod::Resources;
use slurmyard_protocol::{Gpus, Vendor, path};
use slurmyard_slurm::conf::Pairs;

use crate::config::{self, source};
use crate::context::Context;
use crate::observed::text;
use crate::reason::Reason;
use crate::sets::Sets;

pub const FILE: &str = "gres.conf";
const RESOURCES: [(&str, Vendor, &str); 2] =
    [("nvidia.com/gpu", Vendor::Nvidia, "nvidia"), ("amd.com/gpu", Vendor::Amd, "amd")];
/// The labels by which vendors and clouds name a Node's GPUs.
const MODEL_LABELS: [&str; 5] = [
    "nvidia.com/gpu.product",
    "amd.com/gpu.product-name",
    "cloud.google.com/gke-accelerator",
    "karpenter.k8s.aws/instance-gpu-name",
    "k8s.amazonaws.com/accelerator",
];

pub fn of(
    cx: &Context,
    set: &SlurmNodeSet,
    resources: &Resources,
    pod_spec: &Value,
) -> Result<Option<Gpus>, Reason> {
    let counted = RESOURCES.iter().filter_map(|(resource, vendor, name)| {
        Some((resources.amount(resource)?.value() as usize, *vendor, *name))
    });
    let (count, vendor, name) = match Vec::from_iter(counted.filter(|(count, ..)| *count > 0))[..] {
        _ if are_users_own(cx) => return Ok(None),
        [] => return Ok(None),
        [only] => only,
        _ => {
            return Err(Reason::Invalid(
                "resources has GPUs of two vendors: make a node set for each".into(),
            ));
        }
    };
    let selected = MODEL_LABELS.iter().find_map(|label| pod_spec["nodeSelector"][label].as_str());
    // Slurm would read a type that starts with a digit as a count.
    let selected = selected
        .filter(|model| model.starts_with(|c: char| c.is_ascii_alphabetic()))
        .map(str::to_lowercase);
    Ok(Some(Gpus {
        vendor,
        count,
        model: set.spec.gpu_type.clone().or(selected).unwrap_or(name.to_owned()),
    }))
}

/// Whether the user's own gres.conf deals with GPUs, which are then left to it.
fn are_users_own(cx: &Context) -> bool {
    let own = cx
        .spec
        .config_files
        .get(FILE)
        .and_then(|file| source::text(cx, file, FILE).ok())
        .unwrap_or_default();
    let mut words = own
        .lines()
        .flat_map(|line| line.split('#').next())
        .flat_map(str::split_whitespace)
        .map(str::to_lowercase);
    words.any(|word| {
        word == "name=gpu" || (word.starts_with("autodetect=") && word != "autodetect=off")
    })
}

/// Whether a resource is a network device that pins memory.
pub fn has_rdma(resources: &Resources) -> bool {
    let mut names = resources.limits.keys().chain(resources.requests.keys());
    names.any(|name| ["rdma", "/efa", "/mlnx", "/hostdev"].iter().any(|sign| name.contains(sign)))
}

/// The types that sets ask for, and that workers on their way out still have.
pub fn models<'a>(cx: &Context<'a>, sets: &'a Sets) -> BTreeSet<&'a str> {
    let wanted =
        sets.active.values().flat_map(|set| &set.blueprint).flat_map(|blueprint| &blueprint.gpus);
    let running = cx
        .observed
        .pods_of(Component::Worker)
        .flat_map(|pod| &pod.registration)
        .flat_map(|it| &it.gpus);
    wanted.chain(running).map(|gpus| gpus.model.as_str()).collect()
}

/// Adds to slurm.conf and gres.conf. It comes after accounting's settings.
pub fn configure(models: &BTreeSet<&str>, conf: &mut Pairs, gres_conf: &mut String) {
    if conf.get("AccountingStorageType").is_some() {
        conf.include("AccountingStorageTRES", "gres/gpu");
        models
            .iter()
            .for_each(|model| conf.include("AccountingStorageTRES", &format!("gres/gpu:{model}")));
    }
    *gres_conf = format!("AutoDetect=off\n{gres_conf}\nInclude {}\n", path::GRES_CONF);
}

/// Whether slurmctld knows of GPUs. A worker that registered before that would have none for good.
pub fn are_configured(cx: &Context) -> bool {
    let has_them = |config: &Value| text(&config["data"][FILE]).contains(path::GRES_CONF);
    let is_proven = || {
        cx.slurm
            .iter()
            .flat_map(|reading| &reading.nodes)
            .any(|record| record.gres.starts_with("gpu:"))
    };
    cx.observed.has_external_controller()
        || config::stored(cx)
            .is_some_and(|stored| has_them(stored) && (config::stored_is_active(cx) || is_proven()))
}
