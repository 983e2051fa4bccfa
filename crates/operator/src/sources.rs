//! Follows the ConfigMaps and Secrets that a cluster refers to. Each has a watch by name, so that
//! it needs no label and nobody else's is ever read.

use std::collections::{BTreeMap, BTreeSet};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use kube::runtime::watcher::{Config, Event};
use slurmyard_client::kubernetes::{Kubernetes, resource_of};
use slurmyard_plan::input::{Data, Key, data};
use tokio::sync::{Notify, watch};
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

const FIRST_READ: Duration = Duration::from_secs(10);

/// `None` for an object that does not exist.
type Content = Option<Result<Arc<Data>, String>>;

#[derive(Default)]
pub struct Sources(BTreeMap<Key, (watch::Receiver<Content>, AbortOnDropHandle<()>)>);

impl Sources {
    /// `wake` is told of later changes.
    pub async fn read(
        &mut self,
        kubernetes: &Kubernetes,
        namespace: &str,
        wanted: BTreeSet<Key>,
        wake: &Arc<Notify>,
    ) -> BTreeMap<Key, Result<Arc<Data>, String>> {
        self.0.retain(|key, _| wanted.contains(key));
        for key in Vec::from_iter(wanted.into_iter().filter(|key| !self.0.contains_key(key))) {
            let (sender, mut content) =
                watch::channel(Some(Err("the API server has not answered".into())));
            let task = tokio::spawn(follow(
                kubernetes.clone(),
                namespace.to_owned(),
                key.clone(),
                sender,
                Arc::clone(wake),
            ));
            let _ = timeout(FIRST_READ, content.changed()).await;
            self.0.insert(key, (content, AbortOnDropHandle::new(task)));
        }
        self.0
            .iter()
            .filter_map(|(key, (it, _))| Some((key.clone(), it.borrow().clone()?)))
            .collect()
    }
}

async fn follow(
    kubernetes: Kubernetes,
    namespace: String,
    key: Key,
    sender: watch::Sender<Content>,
    wake: Arc<Notify>,
) {
    let config = Config::default().fields(&format!("metadata.name={}", key.name));
    let mut events = pin!(slurmyard_client::watch::results(
        &kubernetes,
        resource_of(key.kind),
        &namespace,
        config
    ));
    let mut listed = None;
    while let Some(event) = events.next().await {
        let content = match event {
            Ok(Event::Init) => {
                listed = None;
                continue;
            }
            Ok(Event::InitApply(object)) => {
                listed = Some(Ok(Arc::new(data(&object))));
                continue;
            }
            Ok(Event::InitDone) => listed.take(),
            Ok(Event::Apply(object)) => Some(Ok(Arc::new(data(&object)))),
            Ok(Event::Delete(_)) => None,
            Err(error) if matches!(*sender.borrow(), Some(Err(_))) => Some(Err(error)),
            // What was read stands while the watch is broken.
            Err(_) => continue,
        };
        sender.send_replace(content);
        wake.notify_one();
    }
}
