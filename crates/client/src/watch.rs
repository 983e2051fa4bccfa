//! The watches that fill the cache.

use std::collections::HashSet;
use std::pin::pin;
use std::sync::Arc;

use futures::{Stream, StreamExt, future};
use kube::api::{Api, ApiResource, DynamicObject, TypeMeta};
use kube::runtime::WatchStreamExt;
use kube::runtime::watcher::{Config, Error, Event, watcher};
use serde_json::{Value, json};

use crate::cache::{Cache, Feed, object_id, resource_version};
use crate::kubernetes::{Kubernetes, root_cause};

/// Objects in one page of a listing, which is what bounds memory while it is read.
const PAGE: u32 = 100;

pub fn start(kubernetes: &Kubernetes, cache: &Arc<Cache>, namespaces: &[String]) {
    let everywhere = [String::new()];
    let scopes = if namespaces.is_empty() { &everywhere } else { namespaces };
    let namespaced =
        scopes.iter().flat_map(|scope| Feed::namespaced().map(move |feed| (feed, scope.clone())));
    for (feed, scope) in
        Feed::CLUSTER_WIDE.map(|feed| (feed, String::new())).into_iter().chain(namespaced)
    {
        tokio::spawn(follow(kubernetes.clone(), Arc::clone(cache), feed, scope));
    }
}

async fn follow(kubernetes: Kubernetes, cache: Arc<Cache>, feed: Feed, scope: String) {
    let config = Config::default().labels(feed.label_selector()).page_size(PAGE);
    let mut events = pin!(events(&kubernetes, feed.resource(), &scope, config));
    let mut listed = HashSet::new();
    while let Some(event) = events.next().await {
        match event {
            Event::Init => listed.clear(),
            Event::InitApply(object) => {
                listed.insert(object_id(&object));
                cache.insert(feed, object);
            }
            Event::InitDone => cache.finish_listing(feed, &scope, &std::mem::take(&mut listed)),
            Event::Apply(object) => cache.insert(feed, object),
            Event::Delete(object) => {
                cache.remove(feed, &object_id(&object), resource_version(&object))
            }
        }
    }
}

/// An endless watch of one namespace, or of all if it is empty. It logs its errors and tries again.
pub fn events(
    kubernetes: &Kubernetes,
    resource: ApiResource,
    namespace: &str,
    config: Config,
) -> impl Stream<Item = Event<Value>> + use<> {
    results(kubernetes, resource, namespace, config).filter_map(|it| future::ready(it.ok()))
}

/// The same, with its errors.
pub fn results(
    kubernetes: &Kubernetes,
    resource: ApiResource,
    namespace: &str,
    config: Config,
) -> impl Stream<Item = Result<Event<Value>, String>> + use<> {
    let client = kubernetes.client.clone();
    let api: Api<DynamicObject> = match namespace {
        "" => Api::all_with(client, &resource),
        namespace => Api::namespaced_with(client, namespace, &resource),
    };
    watcher(api, config).default_backoff().map(move |event| {
        let to_json = |mut object: DynamicObject| {
            object.metadata.managed_fields = None;
            // The items of a listing do not say what they are.
            object.types = Some(TypeMeta {
                api_version: resource.api_version.clone(),
                kind: resource.kind.clone(),
            });
            json!(object)
        };
        match event {
            Ok(Event::Init) => Ok(Event::Init),
            Ok(Event::InitApply(object)) => Ok(Event::InitApply(to_json(object))),
            Ok(Event::InitDone) => Ok(Event::InitDone),
            Ok(Event::Apply(object)) => Ok(Event::Apply(to_json(object))),
            Ok(Event::Delete(object)) => Ok(Event::Delete(to_json(object))),
            Err(error) => {
                tracing::warn!("cannot watch {}: {error}", resource.plural);
                match error {
                    // Where another tool owns the CRDs, one may be missing. It then has no objects.
                    Error::InitialListFailed(kube::Error::Api(status)) if status.code == 404 => {
                        Ok(Event::InitDone)
                    }
                    Error::InitialListFailed(kube::Error::Api(status)) => Err(status.message),
                    other => Err(root_cause(&other)),
                }
            }
        }
    })
}
