//! The SlurmCluster that a command is about, and what belongs to it.
//!
//! Objects stay JSON, so that one which this release cannot parse can still be looked at.

use anyhow::{Context, Result, bail, ensure};
use kube::Api;
use serde_json::Value;
use slurmyard_api::names::{Component, MAX_LENGTH, Names};
use slurmyard_api::{API_VERSION, labels};
use slurmyard_client::kubernetes::{Error, Kubernetes, collection, path, resource};
use slurmyard_plan::input::{Kind, Pod, data, text};
use slurmyard_slurm::hostlist;
use slurmyard_view::object::{is_active, name};

use super::output;
use super::target::{Target, program};

#[derive(Clone, clap::Args)]
pub struct Choice {
    /// The SlurmCluster [default: the only one in the namespace]
    #[arg(short = 'M', long, env = "SLURMYARD_CLUSTER", value_name = "NAME")]
    pub cluster: Option<String>,
}

pub struct Cluster {
    pub kubernetes: Kubernetes,
    pub namespace: String,
    pub name: String,
    pub object: Value,
    /// The options by which the user chose it.
    options: Vec<String>,
}

impl Choice {
    pub async fn find(&self, target: &Target) -> Result<Cluster> {
        let (kubernetes, namespace) = target.connect().await?;
        let wanted = self.cluster.as_deref().filter(|name| !name.is_empty());
        let all = match kubernetes.list(&custom("SlurmCluster", &namespace)).await {
            Err(Error { code: Some(404), .. }) => {
                bail!(
                    "Slurmyard is not installed here: run `{} install`, or choose another \
                     --context",
                    program()
                )
            }
            all => all.context("cannot look for Slurm clusters")?,
        };
        let names = Vec::from_iter(all.iter().map(name)).join(", ");
        ensure!(
            !all.is_empty(),
            "there is no SlurmCluster in the namespace {namespace}: name another with -n (see \
             `kubectl get slurmclusters -A`), or make one with `{} init | kubectl apply -f -`",
            program()
        );
        ensure!(
            wanted.is_some() || all.len() == 1,
            "the namespace {namespace} has several clusters: choose from {names} with --cluster or \
             SLURMYARD_CLUSTER"
        );
        let object =
            all.into_iter().find(|object| wanted.is_none_or(|wanted| wanted == name(object)));
        let object = object.with_context(|| {
            let wanted = wanted.unwrap_or_default();
            format!(
                "there is no SlurmCluster {wanted} in the namespace {namespace}: \
                choose from {names}"
            )
        })?;
        let mut options = target.options();
        options
            .extend(wanted.into_iter().flat_map(|name| ["--cluster".to_owned(), name.to_owned()]));
        Ok(Cluster { kubernetes, namespace, name: name(&object).to_owned(), object, options })
    }
}

impl Cluster {
    pub fn names(&self) -> Names<'_> {
        Names { cluster: &self.name }
    }

    pub fn is_restricted(&self) -> bool {
        self.object["spec"]["security"] == "Restricted"
    }

    /// The component in whose pods Slurm's commands run as its administrator.
    pub fn command_post(&self) -> Component {
        if self.object["spec"]["controller"]["external"].is_object() {
            Component::Login
        } else {
            Component::Controller
        }
    }

    /// What the user would type to run a verb on this cluster.
    pub fn command(&self, verb: &str) -> String {
        let options = output::quoted(self.options.iter().map(String::as_str));
        format!("{} {verb} {options}", program()).trim_end().to_owned()
    }

    pub async fn refresh(&mut self) -> Result<()> {
        let key = Kind::SlurmCluster.named(&self.name);
        let object = self.kubernetes.get(&path(&self.namespace, &key)).await?;
        self.object = object.with_context(|| format!("{key} has been deleted"))?;
        Ok(())
    }

    /// The objects of one of Slurmyard's kinds in the namespace, whichever their cluster.
    pub async fn list(&self, kind: &str) -> Result<Vec<Value>> {
        match self.kubernetes.list(&custom(kind, &self.namespace)).await {
            // An older operator has fewer kinds.
            Err(Error { code: Some(404), .. }) => Ok(Vec::new()),
            objects => objects.with_context(|| format!("cannot list {kind}s")),
        }
    }

    pub fn has(&self, object: &Value) -> bool {
        object["spec"]["cluster"] == *self.name
    }

    /// The objects of a kind that name this cluster, the oldest first.
    pub async fn members(&self, kind: &str) -> Result<Vec<Value>> {
        let mut objects = self.list(kind).await?;
        objects.retain(|object| self.has(object));
        objects
            .sort_by_cached_key(|object| text(&object["metadata"]["creationTimestamp"]).to_owned());
        Ok(objects)
    }

    pub async fn secret(&self, name: &str, key: &str) -> Result<Option<Vec<u8>>, Error> {
        let secret = self.kubernetes.get(&path(&self.namespace, &Kind::Secret.named(name))).await?;
        Ok(secret.and_then(|secret| data(&secret).remove(key)))
    }

    pub fn pod_api(&self) -> Api<k8s_openapi::api::core::v1::Pod> {
        Api::namespaced(self.kubernetes.client.clone(), &self.namespace)
    }

    /// The pods of one component, or of all.
    pub async fn pods(&self, component: Option<Component>) -> Result<Vec<Pod>> {
        let only = component
            .map(|component| format!(",{}={component}", labels::COMPONENT))
            .unwrap_or_default();
        let pods = collection(&resource("v1", "Pod"), Some(&self.namespace));
        let query = format!("{pods}?labelSelector={}={}{only}", labels::CLUSTER, self.name);
        Ok(self
            .kubernetes
            .list(&query)
            .await
            .context("cannot list pods")?
            .iter()
            .map(Pod::from)
            .collect())
    }

    /// A pod that serves, if there is one. It is the same for as long as it does, so that people
    /// find their `tmux` again.
    pub async fn ready(&self, component: Component) -> Result<Option<Pod>> {
        Ok(self.pods(Some(component)).await?.into_iter().find(is_active))
    }

    pub async fn login_pod(&self) -> Result<Pod> {
        ensure!(
            self.object["spec"]["login"]["replicas"] != 0,
            "SlurmCluster {} has no login pod: raise its spec.login.replicas",
            self.name
        );
        self.ready(Component::Login).await?.with_context(|| self.not_ready("no login pod is ready"))
    }

    /// The pods that a component, a worker's name in Slurm, a host list of those, or a pod's name
    /// stands for.
    pub async fn pods_called(&self, what: &str) -> Result<Vec<Pod>> {
        if let Some(component) = Component::every().find(|component| component.as_str() == what) {
            let pods = self.pods(Some(component)).await?;
            ensure!(!pods.is_empty(), self.not_ready(&format!("there is no {component} pod")));
            return Ok(pods);
        }
        let pods = self.pods(None).await?;
        let names = hostlist::expand(what).ok().filter(|names| !names.is_empty());
        let find = |name: &String| {
            let pod = pods.iter().find(|pod| pod.worker == *name || pod.name == *name);
            pod.cloned().with_context(|| {
                let components =
                    Component::every().filter(|c| pods.iter().any(|pod| pod.component == Some(*c)));
                let workers = pods.iter().map(|pod| &*pod.worker).filter(|name| !name.is_empty());
                let mut known = Vec::from_iter(components.map(|component| component.to_string()));
                known.push(hostlist::compress(workers));
                let known = known.join(", ");
                format!(
                    "{name:?} is no component, worker or pod of {}: choose from {known}",
                    self.name
                )
            })
        };
        match names {
            Some(names) => names.iter().map(find).collect(),
            None => bail!("{what:?} is not a name: write a component, or workers as in cpu-[0-3]"),
        }
    }

    /// One running pod of [`Self::pods_called`], a ready one if there is one.
    pub async fn pod_called(&self, what: &str) -> Result<Pod> {
        let pods = self.pods_called(what).await?;
        ensure!(
            pods.len() == 1 || Component::every().any(|component| component.as_str() == what),
            "{what} is several pods: name one"
        );
        let pod = pods.into_iter().filter(|pod| pod.running).min_by_key(|pod| !is_active(pod));
        pod.with_context(|| self.not_ready(&format!("{what} is not running")))
    }

    pub fn not_ready(&self, lack: &str) -> String {
        format!(
            "{lack}: `{}` shows what the cluster has, and what it waits for",
            self.command("status")
        )
    }
}

/// Checks a name that the user gives to a new cluster.
pub fn new_name(name: &str) -> Result<String, String> {
    let is_valid = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
        && !name.ends_with('-')
        && name.len() <= MAX_LENGTH;
    is_valid.then(|| name.to_owned()).ok_or(format!(
        "write up to {MAX_LENGTH} lower-case letters, digits and '-', starting with a letter and \
         not ending with '-'"
    ))
}

/// The path of a collection of Slurmyard's.
pub fn custom(kind: &str, namespace: &str) -> String {
    collection(&resource(API_VERSION, kind), Some(namespace))
}

/// The container that a pod is for.
pub fn container(pod: &Pod) -> Option<String> {
    pod.component.map(|component| component.container().to_owned())
}
