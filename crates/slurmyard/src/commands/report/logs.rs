//! Choosing and reading the logs for a report.

use std::time::Duration;

use anyhow::{Context, Result};
use futures::{AsyncReadExt, StreamExt, stream};
use kube::Api;
use kube::api::LogParams;
use serde_json::Value;
use slurmyard_api::names::Component;
use slurmyard_plan::input::{Pod, items, text};
use slurmyard_view::object::{is_serving, name};

use super::bundle::Bundle;
use crate::support::cluster::Cluster;
use crate::support::failure;

/// A silent Node's kubelet never answers.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub struct Limits {
    /// How many of each log's last lines to take
    #[arg(long, value_name = "LINES", default_value_t = 2000)]
    tail: u32,
    /// How many workers' logs to take, those that are not ready first
    #[arg(long, value_name = "COUNT", default_value_t = 20)]
    workers: usize,
    /// Take logs even if you may not read the Secrets, whose values then cannot be looked for in
    /// them
    #[arg(long)]
    pub unchecked_logs: bool,
}

/// One run of a container.
struct Run<'a> {
    pod: &'a Value,
    container: &'a str,
    previous: bool,
}

/// The files still have their secrets.
pub async fn read(
    cluster: &Cluster,
    limits: &Limits,
    pods: &[Value],
    operators: &[Value],
) -> Bundle {
    let Bundle { mut files, mut missing } = Bundle::default();
    let (mut workers, mut pods): (Vec<_>, Vec<_>) =
        pods.iter().partition(|pod| Pod::from(*pod).component == Some(Component::Worker));
    workers.sort_by_cached_key(|pod| is_serving(&Pod::from(*pod)));
    if workers.len() > limits.workers {
        let more = workers.len() - limits.workers;
        missing.push(format!("the logs of {more} of {} workers: raise --workers", workers.len()));
    }
    pods.extend(workers.into_iter().take(limits.workers));

    let folders = pods
        .into_iter()
        .map(|pod| ("logs", pod))
        .chain(operators.iter().map(|pod| ("operator", pod)));
    let mut wanted = Vec::new();
    for (folder, pod) in folders {
        wanted.extend(runs(pod, &mut missing).into_iter().map(|run| (folder, run)));
    }
    let logs = stream::iter(wanted).map(async |(folder, run)| {
        let ending = if run.previous { "previous.log" } else { "log" };
        (
            format!("{folder}/{}/{}.{ending}", name(run.pod), run.container),
            log(cluster, run, limits.tail).await,
        )
    });
    for (file, log) in logs.buffered(16).collect::<Vec<_>>().await {
        match log {
            Ok(log) if file.starts_with("operator/") => {
                _ = files.insert(file, own_lines(&log, &cluster.namespace))
            }
            Ok(log) => _ = files.insert(file, log),
            Err(error) => missing.push(format!("{file}: {error:#}")),
        }
    }
    Bundle { files, missing }
}

/// Those that have a log. A container with none is added to `missing`.
fn runs<'a>(pod: &'a Value, missing: &mut Vec<String>) -> Vec<Run<'a>> {
    let mut runs = Vec::new();
    for status in ["initContainerStatuses", "containerStatuses"]
        .iter()
        .flat_map(|it| items(&pod["status"][it]))
    {
        let (container, waiting) = (text(&status["name"]), &status["state"]["waiting"]);
        runs.extend(waiting.is_null().then_some(Run { pod, container, previous: false }));
        if status["lastState"]["terminated"].is_object() {
            runs.push(Run { pod, container, previous: true });
        } else if waiting.is_object() && !runs.is_empty() {
            let why = text(&waiting["reason"]);
            missing.push(format!("the log of {container} in {}: it waits, with {why}", name(pod)));
        }
    }
    if runs.is_empty() {
        missing.push(format!("the logs of {}: none of its containers has started", name(pod)));
    }
    runs
}

async fn log(cluster: &Cluster, run: Run<'_>, tail: u32) -> Result<String> {
    let Run { pod, container, previous } = run;
    let namespace = text(&pod["metadata"]["namespace"]);
    let pods = Api::<k8s_openapi::api::core::v1::Pod>::namespaced(
        cluster.kubernetes.client.clone(),
        namespace,
    );
    let (container, tail_lines) = (Some(container.to_owned()), Some(tail.into()));
    let options =
        LogParams { container, previous, tail_lines, timestamps: true, ..LogParams::default() };
    let read = async {
        let (mut bytes, log) = (Vec::new(), pods.log_stream(name(pod), &options).await);
        Box::pin(log.map_err(failure::of_request)?).read_to_end(&mut bytes).await?;
        Ok(console::strip_ansi_codes(&String::from_utf8_lossy(&bytes)).into_owned())
    };
    tokio::time::timeout(PATIENCE, read).await.context("its Node did not answer")?
}

/// The operator's lines about other namespaces may quote their secrets, which are not known here.
fn own_lines(log: &str, namespace: &str) -> String {
    let marks = [format!("namespace=\"{namespace}\""), format!("\"namespace\":\"{namespace}\"")];
    let is_own =
        |line: &&str| marks.iter().any(|mark| line.contains(mark)) || !line.contains("namespace");
    log.split_inclusive('\n').filter(is_own).collect()
}

#[cfg(test)]
mod tests {
    use super::own_lines;

    #[test]
    fn a_cluster_elsewhere_that_is_named_like_the_namespace_is_left_out() {
        let own = r#"INFO leading
WARN cluster{namespace="lab" name="a"}: ours
{"message":"ours","span":{"cluster":"a","namespace":"lab"}}
"#;
        let others = r#"WARN cluster{namespace="b" name="lab"}: theirs
{"message":"theirs","span":{"cluster":"lab","namespace":"b"}}
"#;
        assert_eq!(own_lines(&format!("{others}{own}"), "lab"), own);
    }
}
