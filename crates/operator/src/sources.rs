//! Follows the ConfigMaps and Secrets that a cluster refers to. Each has a watch by name, so that
//! it needs no label and nobody else's is ever read.

use std::collections::{BTreeMap, BTreeSet};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures::StreamExt;
use kube::runtime::watcher::{Config, Event};
use slurmyard_client::kubernetes::{Kubernetes, resource_of};
use slurmyard_plan::observed::{Data, Key, data};
use tokio::sync::{Notify, watch};
use tokio::task::JoinHandle;

const FIRST_READ: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Sources(BTreeMap<Key, Source>);

struct Source {
    content: watch::Receiver<Content>,
    task: JoinHandle<()>,
}

#[derive(Clone)]
enum Content {
    Unread,
    Absent,
    Present(Arc<Data>),
}

impl Drop for Source {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Sources {
    /// The content of those of `wanted` that exist. `wake` is told of later changes.
    pub async fn read(
        &mut self,
        kubernetes: &Kubernetes,
        namespace: &str,
        wanted: BTreeSet<Key>,
        wake: &Arc<Notify>,
    ) -> Result<BTreeMap<Key, Arc<Data>>> {
        self.0.retain(|key, _| wanted.contains(key));
        let mut found = BTreeMap::new();
        for key in wanted {
            let source = self
                .0
                .entry(key.clone())
                .or_insert_with(|| follow(kubernetes, namespace, &key, Arc::clone(wake)));
            let read = source.content.wait_for(|content| !matches!(content, Content::Unread));
            let content = tokio::time::timeout(FIRST_READ, read)
                .await
                .with_context(|| format!("cannot read {key}"))??;
            if let Content::Present(data) = &*content {
                found.insert(key, Arc::clone(data));
            }
        }
        Ok(found)
    }
}

fn follow(kubernetes: &Kubernetes, namespace: &str, key: &Key, wake: Arc<Notify>) -> Source {
    let config = Config::default().fields(&format!("metadata.name={}", key.name));
    let events =
        slurmyard_client::watch::events(kubernetes, resource_of(key.kind), namespace, config);
    let (sender, content) = watch::channel(Content::Unread);
    let task = tokio::spawn(async move {
        let (mut events, mut current) = (pin!(events), Content::Absent);
        while let Some(event) = events.next().await {
            match &event {
                Event::Init | Event::Delete(_) => current = Content::Absent,
                Event::InitApply(object) | Event::Apply(object) => {
                    current = Content::Present(Arc::new(data(object)))
                }
                Event::InitDone => {}
            }
            if !matches!(event, Event::Init | Event::InitApply(_)) {
                sender.send_replace(current.clone());
                wake.notify_one();
            }
        }
    });
    Source { content, task }
}
