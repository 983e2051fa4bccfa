//! Somebody else's pod that asks for its place in Slurm's queue.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use slurmyard_api::labels::queued;
use slurmyard_api::quantity::Quantity;
use slurmyard_api::time::Duration;
use slurmyard_protocol::Vendor;

use super::json::{items, text};

const JOB_SET: &str = "jobset.sigs.k8s.io/jobset-name";
const LARGEST_GROUP: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct QueuedPod {
    pub id: PodId,
    pub version: String,
    pub created: Timestamp,
    /// Or what is wrong with its labels or annotations.
    pub terms: Result<Terms, String>,
    pub size: Size,
    /// The parts of its spec that say where it may run.
    pub placement: Value,
    pub is_gated: bool,
    pub other_gates: Vec<String>,
    /// The job and the worker that it has been given.
    pub assignment: Option<(u32, String)>,
    pub node: Option<String>,
    pub unschedulable: Option<String>,
    pub terminating: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PodId {
    pub namespace: String,
    pub name: String,
    pub uid: String,
}

/// What the pods of one job have in common.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Terms {
    /// What the job is called.
    pub name: String,
    /// Tells its group from the others in its namespace.
    pub group: String,
    pub group_size: usize,
    pub account: Option<String>,
    pub partition: Option<String>,
    pub qos: Option<String>,
    pub minutes: Option<u32>,
}

/// What the scheduler counts for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Size {
    pub cpus: u64,
    /// In MiB.
    pub memory: u64,
    /// In the order of [`Vendor::ALL`].
    pub gpus: [u64; 2],
}

impl QueuedPod {
    /// The namespace and the name of the cluster that a pod names, unless the pod has ended.
    pub fn cluster(pod: &Value) -> Option<(&str, &str)> {
        let (meta, phase) = (&pod["metadata"], text(&pod["status"]["phase"]));
        let queue = meta["labels"][queued::QUEUE].as_str()?;
        let (name, namespace) = queue.split_once('.').unwrap_or((queue, text(&meta["namespace"])));
        (!["Succeeded", "Failed"].contains(&phase)).then_some((namespace, name))
    }
}

impl From<&Value> for QueuedPod {
    fn from(pod: &Value) -> Self {
        let (meta, spec) = (&pod["metadata"], &pod["spec"]);
        let own = |field: &str| text(&meta[field]).to_owned();
        let annotation = |key| meta["annotations"][key].as_str();
        let gates = items(&spec["schedulingGates"]).iter().map(|gate| text(&gate["name"]));
        let unschedulable = items(&pod["status"]["conditions"])
            .iter()
            .find(|it| it["type"] == "PodScheduled" && it["reason"] == "Unschedulable");
        let job = annotation(queued::JOB).and_then(|job| job.parse().ok());
        Self {
            id: PodId { namespace: own("namespace"), name: own("name"), uid: own("uid") },
            version: own("resourceVersion"),
            created: own("creationTimestamp").parse().unwrap_or_default(),
            terms: terms(meta),
            size: size(spec),
            placement: json!({
                "nodeSelector": spec["nodeSelector"],
                "affinity": { "nodeAffinity": spec["affinity"]["nodeAffinity"] },
                "tolerations": spec["tolerations"],
            }),
            is_gated: gates.clone().any(|gate| gate == queued::QUEUE),
            other_gates: gates.filter(|gate| *gate != queued::QUEUE).map(Into::into).collect(),
            assignment: job.zip(annotation(queued::WORKER).map(Into::into)),
            node: spec["nodeName"].as_str().map(Into::into),
            unschedulable: unschedulable.map(|it| text(&it["message"]).to_owned()),
            terminating: meta["deletionTimestamp"].is_string(),
        }
    }
}

fn terms(meta: &Value) -> Result<Terms, String> {
    // Which of these is a label is easily forgotten.
    let given = |key: &str| {
        let value = meta["labels"][key].as_str().or(meta["annotations"][key].as_str());
        value.map(str::trim).filter(|value| !value.is_empty())
    };
    let wrong = |key: &str, advice: &str| {
        format!("{key} is {:.80}: {advice}", format!("{:?}", given(key).unwrap_or_default()))
    };
    let word = |key: &str| {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.,".contains(c);
        match given(key) {
            Some(word) if word.len() > 253 || !word.chars().all(is_plain) => {
                Err(wrong(key, "write a name, of letters, digits and - _ ."))
            }
            word => Ok(word.map(str::to_owned)),
        }
    };
    let group_size = given(queued::GROUP_SIZE).map_or(Some(1), |size| size.parse().ok());
    let group_size =
        group_size.filter(|size| (1..=LARGEST_GROUP).contains(size)).ok_or_else(|| {
            wrong(queued::GROUP_SIZE, &format!("write a number from 1 to {LARGEST_GROUP}"))
        })?;
    let minutes = given(queued::TIME_LIMIT).map(|limit| {
        // Slurm's `1:30` is ninety seconds, and the usual one ninety minutes.
        let limit = limit.parse::<Duration>().ok().filter(|_| !limit.contains(':'));
        let seconds = limit.and_then(|it| u32::try_from(it.0.as_secs()).ok()).filter(|it| *it > 0);
        let advice = "write hours and minutes, such as 48h or 1h30m";
        seconds.map(|it| it.div_ceil(60)).ok_or_else(|| wrong(queued::TIME_LIMIT, advice))
    });

    let owner = items(&meta["ownerReferences"]).iter().find(|it| it["controller"] == true);
    let (named, job_set) = (word(queued::GROUP)?, meta["labels"][JOB_SET].as_str());
    let name = named.as_deref().or(job_set).unwrap_or_else(|| {
        // A Deployment's pods are a ReplicaSet's, whose name ends in this.
        let hash = format!("-{}", text(&meta["labels"]["pod-template-hash"]));
        let name = text(&owner.unwrap_or(meta)["name"]);
        name.strip_suffix(&hash).unwrap_or(name)
    });
    let group = match (named.as_deref().or(job_set), owner) {
        _ if group_size == 1 => text(&meta["uid"]),
        (Some(name), _) => name,
        (None, Some(owner)) => text(&owner["uid"]),
        (None, None) => {
            return Err(format!("a pod with no owner must name its group in {}", queued::GROUP));
        }
    };
    Ok(Terms {
        name: name.to_owned(),
        group: group.to_owned(),
        group_size,
        account: word(queued::ACCOUNT)?,
        partition: word(queued::PARTITION)?,
        qos: word(queued::QOS)?,
        minutes: minutes.transpose()?,
    })
}

/// The API server has filled in the requests from the limits.
fn size(spec: &Value) -> Size {
    let amount = |list: &Value, resource: &str| {
        let all = BTreeMap::<String, Quantity>::deserialize(list).unwrap_or_default();
        all.get(resource).map(Quantity::value)
    };
    let total = |resource: &str| {
        let of = |it: &Value| amount(&it["resources"]["requests"], resource);
        let (mut sidecars, mut at_start) = (0.0, 0.0_f64);
        for container in items(&spec["initContainers"]) {
            let own = of(container).unwrap_or(0.0);
            at_start = at_start.max(sidecars + own);
            sidecars += if container["restartPolicy"] == "Always" { own } else { 0.0 };
        }
        let running = sidecars + items(&spec["containers"]).iter().filter_map(of).sum::<f64>();
        of(spec).unwrap_or(at_start.max(running))
            + amount(&spec["overhead"], resource).unwrap_or(0.0)
    };
    // Thousandths that add up to a whole one may come out a little over.
    let whole = |amount: f64| (amount - 1e-6).ceil() as u64;
    Size {
        cpus: whole(total("cpu")).max(1),
        memory: whole(total("memory") / f64::from(1 << 20)),
        gpus: Vendor::ALL.map(|vendor| whole(total(vendor.resource()))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asking(key: &str, value: &str) -> Result<Terms, String> {
        terms(&json!({ "name": "p", "uid": "u", "annotations": { key: value } }))
    }

    #[test]
    fn a_size_counts_sidecars_and_the_largest_init_container() {
        let with = |requests: Value| json!({ "resources": { "requests": requests } });
        let mut sidecar = with(json!({ "cpu": "100m", "memory": "1Gi" }));
        sidecar["restartPolicy"] = json!("Always");
        let spec = json!({
            "initContainers": [sidecar, with(json!({ "memory": "4Gi" }))],
            "containers": [
                with(json!({ "cpu": "1700m", "memory": "1G", "amd.com/gpu": "2" })),
                with(json!({ "cpu": "200m" })),
            ],
        });
        assert_eq!(size(&spec), Size { cpus: 2, memory: 5120, gpus: [0, 2] });
        assert_eq!(size(&json!({})), Size { cpus: 1, memory: 0, gpus: [0, 0] });
    }

    #[test]
    fn a_job_has_the_name_of_what_its_author_made() {
        let name = |labels: Value, owner: &str| {
            let owners = json!([{ "controller": true, "name": owner, "uid": "o" }]);
            terms(&json!({ "name": "p", "labels": labels, "ownerReferences": owners }))
                .unwrap()
                .name
        };
        assert_eq!(name(json!({}), "hello"), "hello");
        assert_eq!(name(json!({ "pod-template-hash": "5d" }), "serve-5d"), "serve");
        assert_eq!(name(json!({ JOB_SET: "train" }), "train-workers-0"), "train");
    }

    #[test]
    fn the_jobs_of_a_job_set_are_one_group() {
        let group = |labels: Value, job: &str| {
            let owners = json!([{ "controller": true, "name": job, "uid": job }]);
            let annotations = json!({ queued::GROUP_SIZE: "2" });
            let meta =
                json!({ "labels": labels, "annotations": annotations, "ownerReferences": owners });
            terms(&meta).unwrap().group
        };
        let jobs = ["leader", "workers"];
        assert_eq!(jobs.map(|job| group(json!({ JOB_SET: "train" }), job)), ["train"; 2]);
        assert_eq!(jobs.map(|job| group(json!({}), job)), jobs);
    }

    #[test]
    fn a_mistyped_annotation_is_named() {
        assert_eq!(asking(queued::TIME_LIMIT, " 1h30m1s\n").unwrap().minutes, Some(91));
        for (key, value) in [
            (queued::TIME_LIMIT, "01:30:00"),
            (queued::TIME_LIMIT, "90"),
            (queued::TIME_LIMIT, "-5m"),
            (queued::GROUP_SIZE, "0"),
            (queued::GROUP_SIZE, "two"),
            (queued::QOS, "a' or 1"),
        ] {
            assert!(asking(key, value).unwrap_err().starts_with(key), "{key}: {value}");
        }
        assert!(asking(queued::GROUP_SIZE, "2").unwrap_err().contains("name its group"));
    }
}
