//! What ties a placeholder job to its pods: its comment, which is
//! `NAMESPACE/NAME:GROUP:SIZE:NODES`. The last three are hashes of the pods' terms, of what each
//! needs, and of the excluded workers.

use std::collections::BTreeMap;

use serde_json::json;
use slurmyard_slurm::model::{Allocation, Job, PLACEHOLDER, Phase};

use crate::input::{QueuedPod, Terms};
use crate::revision::revision;

/// The pods that wait, oldest first, by [`group_key`].
pub type Groups<'a> = BTreeMap<String, (Terms, Vec<&'a QueuedPod>)>;

pub fn group_key(pod: &QueuedPod, terms: &Terms) -> String {
    format!("{}/{}:{}", pod.id.namespace, terms.name, revision(json!(terms)))
}

/// Each worker must be large enough for any of the pods.
pub fn request(group: &str, terms: &Terms, pods: &[&QueuedPod], excluded: &str) -> Allocation {
    let most = |of: fn(&QueuedPod) -> u64| pods.iter().copied().map(of).max().unwrap_or(0);
    let sizes =
        [most(|it| it.size.cpus), most(|it| it.size.memory), most(|it| it.size.gpus.iter().sum())];
    let ([cpus, memory, gpus], size) = (sizes, revision(json!(sizes)));
    Allocation {
        name: terms.name.clone(),
        comment: format!("{PLACEHOLDER}{group}:{size}:{}", revision(json!(excluded))),
        account: terms.account.clone(),
        partition: terms.partition.clone(),
        qos: terms.qos.clone(),
        minutes: terms.minutes,
        nodes: pods.len(),
        cpus,
        memory,
        gpus,
        excluded: excluded.to_owned(),
    }
}

pub fn comment(job: &Job) -> &str {
    job.placeholder.as_deref().unwrap_or_default()
}

pub fn namespace(job: &Job) -> &str {
    comment(job).split('/').next().unwrap_or_default()
}

pub fn group(job: &Job) -> &str {
    without_last(without_last(comment(job)))
}

/// A comment without its last hash.
pub fn without_last(comment: &str) -> &str {
    comment.rsplit_once(':').map_or(comment, |(rest, _)| rest)
}

/// One that waits for elastic workers to come up counts too.
pub fn is_pending(job: &Job) -> bool {
    job.phase == Phase::Pending || job.state == "CONFIGURING"
}
