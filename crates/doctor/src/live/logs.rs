//! Reads the logs of failing containers, and of the controllers of resources that are stuck.

use std::collections::{BTreeSet, HashSet};

use futures::{StreamExt, stream};
use http::Method;

use super::api::{Api, CONCURRENCY};
use crate::kinds::Pod;
use crate::load::Input;
use crate::load::logs::{self, MAX_LINES};
use crate::model::item::Item;
use crate::model::texts::Texts;
use crate::model::world::World;
use crate::object::Object;
use crate::options::Options;
use crate::view::View;

const MAX_LOGS: usize = 100;
const PODS_OF_A_WORKLOAD: usize = 3;
/// What a pod that is ready said longer ago than this is over.
const RECENT_SECONDS: u32 = 1800;
const MAX_BYTES: u32 = 2 << 20;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Target {
    /// The failing ones sort first.
    is_ready: bool,
    namespace: String,
    pod: String,
    container: String,
    previous: bool,
}

/// Adds the logs to the input. What the first say leads to more: an operator names the server that
/// does not answer it.
pub async fn gather(api: &Api<'_>, input: &mut Input, options: &Options, gaps: &mut Vec<String>) {
    let mut wanted = BTreeSet::new();
    for _ in 0..2 {
        let found = targets(&World::new(None, Some(input), &Texts::of(input), options));
        let room = MAX_LOGS.saturating_sub(wanted.len());
        let new = Vec::from_iter(found.into_iter().filter(|it| wanted.insert(it.clone())));
        if new.is_empty() {
            break;
        }
        let logs = stream::iter(new).take(room).map(|it| read(api, it)).buffered(CONCURRENCY);
        for log in logs.collect::<Vec<_>>().await {
            match log {
                Ok(log) => input.objects.extend(log),
                Err(gap) => gaps.push(gap),
            }
        }
    }
    if wanted.len() > MAX_LOGS {
        gaps.push(format!("only {MAX_LOGS} of {} logs were read", wanted.len()));
    }
}

fn targets<'a>(world: &World<'a>) -> BTreeSet<Target> {
    let (troubles, mut targets) = (world.troubles(), BTreeSet::new());
    let mut add = |pod: &Item, container: &str, previous, is_ready| {
        let (namespace, pod, container) =
            (pod.namespace.into(), pod.name().into(), container.into());
        targets.insert(Target { is_ready, namespace, pod, container, previous });
    };
    let pods = troubles.all().flat_map(|trouble| trouble.pods.iter().take(PODS_OF_A_WORKLOAD));
    for failing in pods.filter_map(|pod| world.failing_container(pod)) {
        let (has_run, has_ended) =
            (failing.status.waiting().is_null(), failing.status.last_terminated().is_set());
        for previous in [has_run.then_some(false), has_ended.then_some(true)].into_iter().flatten()
        {
            add(&failing.pod, failing.name(), previous, false);
        }
    }
    for pod in troubles.causes().flat_map(|trouble| world.preparations(trouble)) {
        for container in pod.view::<Pod>().container_statuses().iter() {
            add(&pod, container.name(), false, false);
        }
    }
    let mut kinds = HashSet::new();
    let unanswered =
        world.live.all.iter().filter(|it| world.is_unanswered(it) && world.has_status(it));
    let unanswered = unanswered.filter(|it| kinds.insert((it.object.group(), it.object.kind())));
    let controllers = troubles.all().flat_map(|trouble| trouble.controllers.clone());
    let controllers = controllers.chain(troubles.causes().flat_map(|it| world.witnesses(it)));
    let running =
        troubles.all().filter(|it| it.item.kind() == "Job" && it.pods.is_empty()).map(|it| it.item);
    for workload in
        controllers.chain(unanswered.flat_map(|it| world.controllers_of(it))).chain(running)
    {
        let ready = troubles.pods(&workload).iter().filter(|pod| !world.is_failing_pod(pod));
        for pod in ready.take(PODS_OF_A_WORKLOAD) {
            let containers =
                pod.view::<Pod>().container_statuses().iter().filter(|it| it.running().is_set());
            containers.for_each(|container| add(pod, container.name(), false, true));
        }
    }
    targets
}

/// `None` if the container has no such log.
async fn read(api: &Api<'_>, target: Target) -> Result<Option<Object>, String> {
    let Target { is_ready, namespace, pod, container, previous } = target;
    let since = if is_ready { format!("&sinceSeconds={RECENT_SECONDS}") } else { String::new() };
    let uri = format!(
        "/api/v1/namespaces/{namespace}/pods/{pod}/log?container={container}&previous={previous}\
         &tailLines={MAX_LINES}&limitBytes={MAX_BYTES}{since}"
    );
    let gap = |error| format!("cannot read the log of Pod {namespace}/{pod}: {error}");
    let reply = api.call(Method::GET, &uri, &[], None).await.map_err(gap)?;
    match reply.code {
        200 if reply.body.starts_with("unable to retrieve container logs") => Ok(None),
        200 => Ok(Some(logs::object(&namespace, &pod, &container, previous, &reply.body))),
        400 | 404 => Ok(None),
        code => Err(gap(reply.refusal().unwrap_or_else(|| format!("HTTP status {code}")))),
    }
}
