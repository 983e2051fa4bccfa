//! The namespace that is restored into, and the short-lived pods through which its volumes are
//! reached.

use std::cell::RefCell;
use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use http::Method;
use serde_json::{Value, json};
use slurmyard_api::time::Duration;
use slurmyard_client::kubernetes::{Error, Kubernetes, collection, path, resource_of};
use slurmyard_doctor::printable::printable;
use slurmyard_plan::input::{Key, Kind, Pod, Trouble, main_container};

use crate::commands::backup::objects::pick;
use crate::commands::backup::pod;
use crate::support::output;
use crate::support::progress::Wait;
use crate::support::remote::Shell;
use crate::support::target::Target;

/// It ends by itself after a day, should this command be killed.
const IDLE: &str = "trap exit TERM; sleep 86400 & wait";

pub struct Site {
    pub kubernetes: Kubernetes,
    pub namespace: String,
    timeout: Duration,
    helpers: RefCell<Vec<Key>>,
}

impl Site {
    pub async fn connect(target: &Target, timeout: Duration) -> Result<Self> {
        let (kubernetes, namespace) = target.connect().await?;
        Ok(Self { kubernetes, namespace, timeout, helpers: RefCell::default() })
    }

    pub fn wait(&self) -> Wait {
        Wait::new(Some(self.timeout))
    }

    pub fn path(&self, key: &Key) -> String {
        path(&self.namespace, key)
    }

    pub fn collection(&self, kind: Kind) -> String {
        collection(&resource_of(kind), Some(&self.namespace))
    }

    pub async fn get(&self, key: &Key) -> Result<Option<Value>> {
        self.kubernetes.get(&self.path(key)).await.with_context(|| format!("cannot read {key}"))
    }

    pub async fn create(&self, key: &Key, object: &Value) -> Result<Value> {
        self.kubernetes
            .create(&self.collection(key.kind), object)
            .await
            .with_context(|| format!("cannot make {key}"))
    }

    /// What the API server would make of it.
    pub async fn try_out(&self, key: &Key, object: &Value) -> Result<Value> {
        let uri = format!("{}?dryRun=All&fieldValidation=Strict", self.collection(key.kind));
        match self.kubernetes.send(Method::POST, &uri, "application/json", Some(object)).await {
            Err(Error { code: Some(404), .. }) => bail!(
                "Kubernetes has no place for {key}: install Slurmyard, and make the namespace {}",
                self.namespace
            ),
            tried => tried.with_context(|| {
                format!("{key} would be refused; mend the cause, or give another with -f")
            }),
        }
    }

    /// OpenShift names there the UID that pods must have.
    pub async fn annotations(&self) -> Result<BTreeMap<String, String>> {
        let namespace =
            match self.kubernetes.get(&format!("/api/v1/namespaces/{}", self.namespace)).await {
                Err(Error { code: Some(403), .. }) => None,
                namespace => namespace?,
            };
        Ok(serde_json::from_value(namespace.unwrap_or_default()["metadata"]["annotations"].take())
            .unwrap_or_default())
    }

    pub fn shell<'a>(&'a self, pod: &'a Pod) -> Shell<'a> {
        Shell { kubernetes: &self.kubernetes, namespace: &self.namespace, pod }
    }

    /// Starts a pod like `model` that has the claim, and does nothing by itself.
    pub async fn open(&self, claim: &str, model: &Value) -> Result<Key> {
        let key = Kind::Pod.named(format!("{claim}-restore"));
        // One that an interrupted restore left may still be writing.
        self.remove(&key).await?;
        let mut container = pick(main_container(model), &["image", "imagePullPolicy", "resources"]);
        (container["name"], container["command"]) = (json!("restore"), json!(["sh", "-c", IDLE]));
        let mut spec = pod::like(model, claim, container);
        spec["automountServiceAccountToken"] = json!(false);
        let metadata = json!({ "name": key.name, "labels": { pod::LABEL: "restore" } });
        self.helpers.borrow_mut().push(key.clone());
        self.create(
            &key,
            &json!({ "apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec }),
        )
        .await?;
        Ok(key)
    }

    pub async fn until_running(&self, key: &Key) -> Result<Pod> {
        let wait = self.wait();
        loop {
            let object = self.get(key).await?.with_context(|| format!("{key} has been deleted"))?;
            let pod = Pod::from(&object);
            let cause = match &pod.trouble {
                _ if object["status"]["phase"] == "Running" => return Ok(pod),
                _ if let Some(exit) = &pod.exit => {
                    bail!("{key} has failed: {}", printable(&exit.message))
                }
                Some(
                    Trouble::Unschedulable(why)
                    | Trouble::Container(why)
                    | Trouble::Image { message: why, .. },
                ) => {
                    format!(" ({})", printable(why))
                }
                None => String::new(),
            };
            let advice =
                "to choose another image, StorageClass or placement, give the SlurmCluster with -f";
            wait.pause(&format!("{key} to start{cause}"), advice).await?;
        }
    }

    /// Ends the pods that [`Self::open`] made, and so frees their volumes.
    pub async fn close(&self) -> Result<()> {
        let helpers = self.helpers.borrow().clone();
        futures::future::try_join_all(helpers.iter().map(|key| self.remove(key))).await?;
        self.helpers.borrow_mut().clear();
        Ok(())
    }

    /// The same without waiting, for when something has gone wrong.
    pub async fn abandon(&self) {
        for key in self.helpers.take() {
            if let Err(error) = self.delete(&key).await {
                output::warn(format_args!("{error:#}"));
            }
        }
    }

    async fn remove(&self, key: &Key) -> Result<()> {
        let wait = self.wait();
        while self.delete(key).await? {
            wait.pause(&format!("{key} to end"), "see whether its Node is up").await?;
        }
        Ok(())
    }

    /// Returns whether the pod was still there.
    async fn delete(&self, key: &Key) -> Result<bool> {
        let Some(pod) = self.get(key).await? else { return Ok(false) };
        ensure!(
            pod["metadata"]["labels"][pod::LABEL].is_string(),
            "{key} is in the way, and is not Slurmyard's"
        );
        match self.kubernetes.delete(&self.path(key), &json!({})).await {
            Err(Error { code: Some(404), .. }) => Ok(false),
            deleted => deleted.map(|_| true).with_context(|| format!("cannot delete {key}")),
        }
    }
}
