//! From a worker's resources to Slurm's GRES.

use slurmyard_api::SlurmNodeSet;
use slurmyard_api::pod::Resources;
use slurmyard_protocol::{Gpus, Vendor};

use super::placement::Placement;
use crate::context::{Context, source};
use crate::output::Reason;

pub const FILE: &str = "gres.conf";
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
    placement: &Placement,
) -> Result<Option<Gpus>, Reason> {
    let counted = (Vendor::ALL.into_iter())
        .filter_map(|vendor| Some((resources.amount(vendor.resource())?.value() as usize, vendor)));
    let (count, vendor) = match Vec::from_iter(counted.filter(|(count, _)| *count > 0))[..] {
        _ if are_users_own(cx) => return Ok(None),
        [] => return Ok(None),
        [only] => only,
        _ => {
            return Err(Reason::Invalid(
                "resources has GPUs of two vendors: make a node set for each".into(),
            ));
        }
    };
    let selected = MODEL_LABELS.iter().find_map(|label| placement.node_selector.get(*label));
    // Slurm would read a type that starts with a digit as a count.
    let selected = selected
        .filter(|model| model.starts_with(|c: char| c.is_ascii_alphabetic()))
        .map(|model| model.to_lowercase());
    Ok(Some(Gpus {
        vendor,
        count,
        model: set.spec.gpu_type.clone().or(selected).unwrap_or(vendor.name().to_owned()),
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
