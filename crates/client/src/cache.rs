//! What the watches have shown, filed by the cluster that it belongs to.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use kube::api::ApiResource;
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde_json::Value;
use slurmyard_api::{
    SlurmAccount, SlurmCluster, SlurmHealthCheck, SlurmNodeSet, SlurmUser, labels,
};
use slurmyard_plan::Observed;
use slurmyard_plan::input::{
    Children, Installation, Kind, LimitRange, Node, Parsed, Pod, QueuedPod, put, text,
};
use tokio::sync::{Notify, watch};

use crate::kubernetes::{resource, resource_of};

/// Something that is watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feed {
    Nodes,
    StorageClasses,
    LimitRanges,
    /// Others' pods that name a cluster's queue.
    QueuedPods,
    Namespaced(Kind),
}

impl Feed {
    pub const CLUSTER_WIDE: [Self; 2] = [Self::Nodes, Self::StorageClasses];

    pub fn namespaced() -> impl Iterator<Item = Self> {
        let kinds = Kind::CUSTOM.into_iter().chain([Kind::Pod]).chain(Kind::CHILDREN);
        kinds.map(Self::Namespaced).chain([Self::LimitRanges, Self::QueuedPods])
    }

    pub fn resource(self) -> ApiResource {
        match self {
            Self::Nodes => resource("v1", "Node"),
            Self::StorageClasses => resource("storage.k8s.io/v1", "StorageClass"),
            Self::LimitRanges => resource("v1", "LimitRange"),
            Self::QueuedPods => resource_of(Kind::Pod),
            Self::Namespaced(kind) => resource_of(kind),
        }
    }

    /// Of the kinds that the operator makes, only what carries a cluster's label is ever read.
    pub fn label_selector(self) -> &'static str {
        match self {
            Self::Namespaced(kind) if !Kind::CUSTOM.contains(&kind) => labels::CLUSTER,
            Self::QueuedPods => labels::queued::QUEUE,
            _ => "",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClusterId {
    pub namespace: String,
    pub name: String,
}

/// An object's namespace and name.
pub type ObjectId = (String, String);

pub fn object_id(object: &Value) -> ObjectId {
    (
        text(&object["metadata"]["namespace"]).to_owned(),
        text(&object["metadata"]["name"]).to_owned(),
    )
}

pub fn resource_version(object: &Value) -> u64 {
    text(&object["metadata"]["resourceVersion"]).parse().unwrap_or_default()
}

pub struct Cache {
    installation: Arc<Installation>,
    /// Each has its own watches. The empty one stands for all namespaces.
    scopes: Vec<String>,
    state: Mutex<State>,
    changed: watch::Sender<()>,
}

#[derive(Default)]
struct State {
    clusters: BTreeMap<ClusterId, Cluster>,
    /// The cluster that each object is filed under, which is the nameless one for what all share.
    filed: HashMap<Feed, HashMap<ObjectId, ClusterId>>,
    nodes: Arc<BTreeMap<String, Node>>,
    silent_nodes: BTreeSet<String>,
    storage_classes: BTreeMap<String, bool>,
    limit_ranges: BTreeMap<ObjectId, LimitRange>,
    /// By feed and scope.
    synced: HashSet<(Feed, String)>,
    versions: HashMap<(Feed, String), u64>,
}

#[derive(Default)]
struct Cluster {
    cluster: Option<Parsed<SlurmCluster>>,
    node_sets: BTreeMap<String, Parsed<SlurmNodeSet>>,
    users: BTreeMap<String, Parsed<SlurmUser>>,
    accounts: BTreeMap<String, Parsed<SlurmAccount>>,
    checks: BTreeMap<String, Parsed<SlurmHealthCheck>>,
    children: Children,
    pods: BTreeMap<String, Arc<Pod>>,
    queued_pods: BTreeMap<ObjectId, Arc<QueuedPod>>,
    wake: Arc<Notify>,
}

impl Cluster {
    fn put(&mut self, kind: Kind, name: String, object: Option<Value>) {
        match kind {
            Kind::SlurmCluster => self.cluster = parse(kind, object),
            Kind::SlurmNodeSet => put(&mut self.node_sets, name, parse(kind, object)),
            Kind::SlurmUser => put(&mut self.users, name, parse(kind, object)),
            Kind::SlurmAccount => put(&mut self.accounts, name, parse(kind, object)),
            Kind::SlurmHealthCheck => put(&mut self.checks, name, parse(kind, object)),
            Kind::Pod => put(&mut self.pods, name, object.map(|it| Pod::from(&it).into())),
            _ => self.children.set(kind.named(name), object),
        }
    }

    fn has_resources(&self) -> bool {
        self.cluster.is_some()
            || !(self.node_sets.is_empty()
                && self.users.is_empty()
                && self.accounts.is_empty()
                && self.checks.is_empty()
                && self.queued_pods.is_empty())
    }

    fn is_empty(&self) -> bool {
        !self.has_resources() && self.children.is_empty() && self.pods.is_empty()
    }
}

impl Cache {
    pub fn new(installation: Installation, namespaces: &[String]) -> Self {
        let scopes = if namespaces.is_empty() { vec![String::new()] } else { namespaces.to_vec() };
        Self {
            installation: Arc::new(installation),
            scopes,
            state: Mutex::default(),
            changed: watch::Sender::new(()),
        }
    }

    fn scope(&self, namespace: &str) -> String {
        self.scopes.iter().find(|scope| *scope == namespace).cloned().unwrap_or_default()
    }

    pub fn insert(&self, feed: Feed, object: Value) {
        let (id, version) = (object_id(&object), resource_version(&object));
        self.record(feed, &id, version, Some(object));
    }

    pub fn remove(&self, feed: Feed, id: &ObjectId, version: u64) {
        self.record(feed, id, version, None);
    }

    fn record(&self, feed: Feed, id: &ObjectId, version: u64, object: Option<Value>) {
        let mut state = self.state.lock();
        let newest = state.versions.entry((feed, self.scope(&id.0))).or_default();
        *newest = version.max(*newest);
        match feed {
            Feed::Namespaced(_) | Feed::QueuedPods => state.file(feed, id, object),
            Feed::Nodes | Feed::StorageClasses | Feed::LimitRanges => state.share(feed, id, object),
        }
        self.changed.send_replace(());
    }

    pub fn set_silent_nodes(&self, nodes: BTreeSet<String>) {
        let mut state = self.state.lock();
        if state.silent_nodes != nodes {
            state.silent_nodes = nodes;
            state.clusters.values().for_each(|cluster| cluster.wake.notify_one());
        }
    }

    /// Ends a full listing of a scope: what it did not show is gone.
    pub fn finish_listing(&self, feed: Feed, scope: &str, listed: &HashSet<ObjectId>) {
        let known = self
            .state
            .lock()
            .filed
            .get(&feed)
            .map(|filed| Vec::from_iter(filed.keys().cloned()))
            .unwrap_or_default();
        for id in
            known.iter().filter(|id| (scope.is_empty() || id.0 == scope) && !listed.contains(*id))
        {
            self.remove(feed, id, 0);
        }
        self.state.lock().synced.insert((feed, scope.to_owned()));
        self.changed.send_replace(());
    }

    async fn until<T>(&self, check: impl Fn(&State) -> Option<T>) -> T {
        let mut changed = self.changed.subscribe();
        loop {
            if let Some(found) = check(&self.state.lock()) {
                return found;
            }
            let _ = changed.changed().await;
        }
    }

    /// One namespace that cannot be read does not hold up the others.
    pub async fn until_any_synced(&self) {
        self.until(|state| self.scopes.iter().any(|scope| state.is_synced(scope)).then_some(()))
            .await;
    }

    /// Waits for the watch to show a write of the operator's own.
    pub async fn until_seen(&self, feed: Feed, namespace: &str, version: u64) {
        let key = (feed, self.scope(namespace));
        self.until(|state| (state.versions.get(&key) >= Some(&version)).then_some(())).await;
    }

    /// Waits for a cluster with custom resources that is not among `known`.
    pub async fn next_cluster(&self, known: &BTreeSet<ClusterId>) -> ClusterId {
        self.until(|state| {
            let mut new = state
                .clusters
                .iter()
                .filter(|(id, cluster)| cluster.has_resources() && !known.contains(*id));
            // A pod may name a cluster in a namespace that is not watched, and is told so.
            let is_known = |id: &ClusterId| {
                let scope = self.scope(&id.namespace);
                state.is_synced(&scope) || !self.scopes.contains(&scope)
            };
            new.find(|(id, _)| is_known(id)).map(|(id, _)| id.clone())
        })
        .await
    }

    /// The watched part of an observation, and what signals its next change. `None` when the
    /// cluster has no custom resource left.
    pub fn snapshot(&self, id: &ClusterId) -> Option<(Observed, Arc<Notify>)> {
        let state = self.state.lock();
        let cluster = state.clusters.get(id).filter(|cluster| cluster.has_resources())?;
        let observed = Observed {
            namespace: id.namespace.clone(),
            name: id.name.clone(),
            installation: Arc::clone(&self.installation),
            cluster: cluster.cluster.clone(),
            node_sets: cluster.node_sets.values().cloned().collect(),
            users: cluster.users.values().cloned().collect(),
            accounts: cluster.accounts.values().cloned().collect(),
            checks: cluster.checks.values().cloned().collect(),
            children: cluster.children.clone(),
            pods: cluster.pods.clone(),
            queued_pods: cluster.queued_pods.values().cloned().collect(),
            unlisted_namespaces: (self.scopes.iter())
                .filter(|scope| !state.synced.contains(&(Feed::QueuedPods, scope.to_string())))
                .cloned()
                .collect(),
            nodes: Arc::clone(&state.nodes),
            silent_nodes: state.silent_nodes.clone(),
            storage_classes: state.storage_classes.clone(),
            limit_range: (state.limit_ranges.range((id.namespace.clone(), String::new())..))
                .take_while(|((namespace, _), _)| *namespace == id.namespace)
                .map(|(_, range)| range)
                .collect(),
            ..Observed::default()
        };
        Some((observed, Arc::clone(&cluster.wake)))
    }
}

impl State {
    fn is_synced(&self, scope: &str) -> bool {
        let has = |feed, scope: &str| self.synced.contains(&(feed, scope.to_owned()));
        Feed::CLUSTER_WIDE.into_iter().all(|feed| has(feed, ""))
            && Feed::namespaced().all(|feed| has(feed, scope))
    }

    fn file(&mut self, feed: Feed, id: &ObjectId, object: Option<Value>) {
        let cluster = object.as_ref().and_then(|object| cluster_of(feed, object));
        let filed = self.filed.entry(feed).or_default();
        let before = match &cluster {
            Some(cluster) => filed.insert(id.clone(), cluster.clone()),
            None => filed.remove(id),
        };
        if let Some(before) = before.filter(|before| Some(before) != cluster.as_ref()) {
            self.put(before, feed, id, None);
        }
        if let Some(cluster) = cluster {
            self.put(cluster, feed, id, object);
        }
    }

    fn put(&mut self, key: ClusterId, feed: Feed, id: &ObjectId, object: Option<Value>) {
        let cluster = self.clusters.entry(key.clone()).or_default();
        if let Feed::Namespaced(kind) = feed {
            cluster.put(kind, id.1.clone(), object);
        } else {
            put(&mut cluster.queued_pods, id.clone(), object.map(|it| QueuedPod::from(&it).into()));
        }
        cluster.wake.notify_one();
        if cluster.is_empty() {
            self.clusters.remove(&key);
        }
    }

    fn share(&mut self, feed: Feed, id: &ObjectId, object: Option<Value>) {
        let filed = self.filed.entry(feed).or_default();
        let _ = if object.is_some() {
            filed.insert(id.clone(), ClusterId::default())
        } else {
            filed.remove(id)
        };
        if feed == Feed::Nodes {
            let node = object.as_ref().map(Node::from);
            // Most changes to a Node are heartbeats.
            if self.nodes.get(&id.1) == node.as_ref() {
                return;
            }
            put(Arc::make_mut(&mut self.nodes), id.1.clone(), node);
        } else if feed == Feed::LimitRanges {
            put(&mut self.limit_ranges, id.clone(), object.as_ref().map(LimitRange::from));
        } else {
            let is_default = |class: Value| {
                class["metadata"]["annotations"]["storageclass.kubernetes.io/is-default-class"]
                    == "true"
            };
            put(&mut self.storage_classes, id.1.clone(), object.map(is_default));
        }
        self.clusters.values().for_each(|cluster| cluster.wake.notify_one());
    }
}

/// A queued pod that has ended belongs to none.
fn cluster_of(feed: Feed, object: &Value) -> Option<ClusterId> {
    let meta = &object["metadata"];
    let beside = |name| (text(&meta["namespace"]), text(name));
    let (namespace, name) = match feed {
        Feed::QueuedPods => QueuedPod::cluster(object)?,
        Feed::Namespaced(Kind::SlurmCluster) => beside(&meta["name"]),
        Feed::Namespaced(kind) if Kind::CUSTOM.contains(&kind) => {
            beside(&object["spec"]["cluster"])
        }
        _ => beside(&meta["labels"][labels::CLUSTER]),
    };
    Some(ClusterId { namespace: namespace.into(), name: name.into() })
}

fn parse<T: DeserializeOwned>(kind: Kind, object: Option<Value>) -> Option<Parsed<T>> {
    object.map(|object| Parsed::new(kind, object))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn lab() -> ClusterId {
        ClusterId { namespace: "ns".into(), name: "lab".into() }
    }

    fn node_set(name: &str, replicas: Value) -> Value {
        json!({
            "metadata": { "namespace": "ns", "name": name },
            "spec": { "cluster": "lab", "replicas": replicas }
        })
    }

    #[test]
    fn a_malformed_node_set_is_kept_beside_the_others() {
        let cache = Cache::new(Installation::default(), &[]);
        cache.insert(Feed::Namespaced(Kind::SlurmNodeSet), node_set("bad", json!("two")));
        cache.insert(Feed::Namespaced(Kind::SlurmNodeSet), node_set("good", json!(2)));
        let sets = cache.snapshot(&lab()).unwrap().0.node_sets;
        assert!(matches!(
            &sets[..],
            [Parsed::Invalid(bad), Parsed::Valid(_)] if bad.error.starts_with("spec.replicas")
        ));
    }

    #[test]
    fn a_new_listing_drops_what_was_deleted_in_its_own_namespace_only() {
        let (cache, feed) =
            (Cache::new(Installation::default(), &[]), Feed::Namespaced(Kind::SlurmNodeSet));
        cache.insert(feed, node_set("cpu", json!(1)));
        cache.finish_listing(feed, "other", &HashSet::new());
        assert!(cache.snapshot(&lab()).is_some());
        cache.finish_listing(feed, "ns", &HashSet::new());
        assert!(cache.snapshot(&lab()).is_none());
    }
}
