//! The workloads of the control plane. Kubernetes keeps their pods running, also without the
//! operator.

use serde_json::{Value, json};
use slurmyard_api::accounting::Accounting;
use slurmyard_api::console::Console;
use slurmyard_api::labels;
use slurmyard_api::login::LoginSet;
use slurmyard_api::names::Component;
use slurmyard_api::pod::{Fragment, PodOptions, Resources};
use slurmyard_api::quantity::Quantity;
use slurmyard_protocol::Role;

use super::merge::{append, merge};
use super::metadata::{owned, selector, set_revision};
use super::{agent, pod, sharing};
use crate::context::Context;
use crate::input::{Key, Kind, Pod, text};
use crate::output::{Object, Reason};
use crate::revision::revision;

/// InnoDB's buffer pool in MiB, where the database's `resources` name no memory.
const DATABASE_CACHE: u64 = 256;

/// A StatefulSet or a Deployment, as it is wanted.
pub struct Wanted {
    pub component: Component,
    pub key: Key,
    /// Empty but for a login set.
    pub login_set: String,
    pub replicas: usize,
    pub revision: String,
    pub image: String,
    template: Value,
}

pub fn controller(cx: &Context) -> Result<Wanted, Reason> {
    let options = leading(cx, &cx.spec.controller.pod);
    // A second pod must not start beside one that takes no lease.
    let is_ready_for_two = cx.workload(Component::Controller).is_none_or(|existing| {
        let knows = existing.task.as_ref().is_some_and(|task| task.backup.is_some());
        let first = cx.observed.pods.get(&cx.names.replica(Component::Controller, 0));
        knows && (existing.replicas == 2 || first.is_some_and(|pod| pod.is_paired))
    });
    let replicas = 1 + usize::from(cx.is_paired && is_ready_for_two);
    Ok(Wanted {
        replicas,
        ..Wanted::new(cx, Component::Controller, &options, Some(Role::Controller))?
    })
}

/// The options of a component that is upgraded ahead of the others.
fn leading(cx: &Context, options: &PodOptions) -> PodOptions {
    PodOptions {
        image: options.image.clone().or(Some(cx.wanted_image().to_owned())),
        ..options.clone()
    }
}

/// `kept_image` takes the place of the spec's.
pub fn login(cx: &Context, kept_image: Option<&str>) -> Result<Wanted, Reason> {
    let mut options = cx.spec.login.pod.clone();
    options.image = kept_image.map(str::to_owned).or(options.image);
    let mut login = Wanted::new(cx, Component::Login, &options, Some(Role::Login))?;
    pod::outlast_kubelet(&mut login.template);
    login.replicas = cx.spec.login.replicas.unwrap_or(1).unsigned_abs() as usize;
    Ok(login)
}

/// `kept_image` takes the place of the cluster's.
pub fn login_set(
    cx: &Context,
    name: &str,
    set: &LoginSet,
    kept_image: Option<&str>,
) -> Result<Wanted, Reason> {
    let component = Component::LoginSet;
    let mut template = json!(set.pod.pod_template.clone().unwrap_or_default());
    for wanted in &set.volumes {
        let (volume, mount) = sharing::mounted(cx, wanted, &set.volumes);
        let main = json!({ "name": component.container(), "volumeMounts": [mount] });
        merge(&mut template, &json!({ "spec": { "volumes": [volume], "containers": [main] } }));
    }
    merge(&mut template, &json!({ "metadata": { "labels": { labels::LOGIN_SET: name } } }));
    let options = PodOptions {
        image: set.pod.image.clone().or(kept_image.map(str::to_owned)),
        pod_template: template.as_object().cloned().map(Fragment),
        ..set.pod.clone()
    };
    let mut wanted = Wanted {
        key: Kind::StatefulSet.named(cx.names.login_set(name)),
        login_set: name.to_owned(),
        replicas: set.replicas.unwrap_or(1).unsigned_abs() as usize,
        ..Wanted::new(cx, component, &options, Some(Role::Login))?
    };
    pod::outlast_kubelet(&mut wanted.template);
    Ok(wanted)
}

/// Unlike the others it follows the operator's image, as nothing is lost with its pod.
pub fn console(cx: &Context, wanted: &Console) -> Result<Wanted, Reason> {
    let options = PodOptions {
        image: Some(cx.observed.installation.agent_image.clone()),
        resources: wanted.resources.clone(),
        pod_template: wanted.pod_template.clone(),
    };
    Wanted::new(cx, Component::Console, &options, None)
}

pub fn rest(cx: &Context) -> Result<Wanted, Reason> {
    let (accounting, port) = cx.slurmdbd().unzip();
    let external_port = port.filter(|_| !cx.has(Component::Accounting));
    let role = Role::Rest { cluster: cx.names.cluster.to_owned(), accounting, external_port };
    let mut rest = Wanted::new(cx, Component::Rest, &cx.spec.rest.pod, Some(role))?;
    // The workers of a lost Node are dealt with through slurmrestd, so it cannot wait the usual
    // five minutes.
    let brief = pod::SILENT_NODE.map(|key| {
        json!({ "key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 5 })
    });
    append(&mut rest.template["spec"]["tolerations"], brief);
    Ok(rest)
}

pub fn accounting(cx: &Context, wanted: &Accounting) -> Result<Wanted, Reason> {
    Wanted::new(cx, Component::Accounting, &leading(cx, &wanted.pod), Some(Role::Accounting))
}

pub fn database(cx: &Context, wanted: &Accounting) -> Result<Wanted, Reason> {
    let mut options = wanted.mariadb.clone().unwrap_or_default().pod;
    options.image.get_or_insert_with(|| cx.default_database_image().to_owned());
    let mut resources = options.resources.clone().unwrap_or_default();
    cx.observed.limit_range.fill(&mut resources);
    let memory = resources.amount("memory");
    let cache = memory.map_or(DATABASE_CACHE, |memory| (memory.mebibytes() / 2).max(32));
    Wanted::new(cx, Component::Database, &options, Some(Role::Database { cache }))
}

/// A pod that requests nothing is the first to be evicted from a Node that is short of memory, and
/// gets next to no CPU beside a busy worker.
fn complete(cx: &Context, component: Component, resources: &mut Resources) {
    let range = &cx.observed.limit_range;
    range.fill(resources);
    let (millicores, mebibytes) = match component {
        Component::Controller => (100, 128),
        Component::Database => (25, 512),
        Component::Console | Component::Login | Component::LoginSet => (25, 128),
        Component::Accounting | Component::Rest | Component::Worker => (25, 64),
    };
    for (name, least) in [
        ("cpu", Quantity::from_millicores(millicores)),
        ("memory", Quantity::from_mebibytes(mebibytes)),
    ] {
        if resources.amount(name).is_none() {
            resources.requests.insert(name.into(), range.nearest(name, least));
        }
    }
}

impl Wanted {
    fn new(
        cx: &Context,
        component: Component,
        options: &PodOptions,
        role: Option<Role>,
    ) -> Result<Self, Reason> {
        let mut template = pod::base(cx, component, options);
        merge(&mut template, &json!({ "spec": cx.spec.control_plane.clone().unwrap_or_default() }));
        // Moving one of these stops all scheduling or accounting until its disk has followed.
        if component == Component::Database || (component == Component::Controller && !cx.is_paired)
        {
            let marks = Value::from_iter(labels::DO_NOT_DISRUPT);
            merge(&mut template, &json!({ "metadata": { "annotations": marks } }));
        }
        if component == Component::Controller && cx.is_paired {
            let apart = json!({
                "topologyKey": "kubernetes.io/hostname",
                "labelSelector": { "matchLabels": selector(cx, component) }
            });
            let anti_affinity = &mut template["spec"]["affinity"]["podAntiAffinity"];
            append(&mut anti_affinity["requiredDuringSchedulingIgnoredDuringExecution"], [apart]);
        }
        if let Some(users) = &options.pod_template {
            template = pod::customize(cx, component, template, users)?;
        }
        let mut resources = pod::resources(&template).unwrap_or_default();
        pod::check_memory(&resources)?;
        complete(cx, component, &mut resources);
        let main = json!({ "name": component.container(), "resources": resources });
        merge(&mut template["spec"], &json!({ "containers": [main] }));
        role.into_iter().for_each(|role| agent::assign(cx, &mut template, role));
        pod::size_agent_like_main(&mut template);
        let mut input = pod::user_input(cx, component, options);
        input["accounting"] = json!(component == Component::Rest && cx.has(Component::Accounting));
        let external =
            cx.spec.accounting.as_ref().and_then(|accounting| accounting.external.as_ref());
        input["externalAccounting"] = json!(external.filter(|_| component == Component::Rest));
        input["paired"] = json!(cx.is_paired && !Component::OPTIONAL.contains(&component));
        input["archive"] = json!(component == Component::Accounting && cx.has_archive());
        input["signIn"] = json!(component == Component::Console && cx.sign_in().is_some());
        input["controlPlane"] = json!(cx.spec.control_plane);
        let (key, revision) = (Key::of_workload(cx.names, component), revision(input));
        set_revision(&mut template, &revision);
        let image = text(&template["spec"]["containers"][0]["image"]).to_owned();
        Ok(Self {
            component,
            key,
            login_set: String::new(),
            replicas: 1,
            revision,
            image,
            template,
        })
    }

    pub fn pods<'a>(&self, cx: &Context<'a>) -> impl Iterator<Item = &'a Pod> {
        cx.pods_of(self.component).filter(|pod| pod.login_set == self.login_set)
    }

    /// Unlike the revision, this covers the operator's own settings too.
    pub fn template_hash(&self) -> String {
        revision(self.template.clone())
    }

    pub fn object(&self, cx: &Context) -> Object {
        let mut selector = selector(cx, self.component);
        if self.component == Component::LoginSet {
            selector[labels::LOGIN_SET] = json!(self.login_set);
        }
        let mut spec = json!({
            "replicas": self.replicas,
            "revisionHistoryLimit": 2,
            "selector": { "matchLabels": selector },
            "template": self.template,
        });
        if self.key.kind == Kind::StatefulSet {
            // Login pods are of one too, as slurmctld must be able to resolve the host of an
            // `srun`.
            spec["serviceName"] = json!(cx.names.hosts());
            // With the ordered policy, a pod that never became ready would never be replaced.
            spec["podManagementPolicy"] = json!("Parallel");
            // Only the operator knows whether somebody is on a login pod.
            let is_login = self.component.is_login();
            spec["updateStrategy"]["type"] =
                json!(if is_login { "OnDelete" } else { "RollingUpdate" });
        }
        if self.component == Component::Console {
            // Its volume may be one that only one pod can have.
            spec["strategy"] = json!({ "rollingUpdate": { "maxSurge": 0, "maxUnavailable": 1 } });
        }
        let annotations =
            json!({ labels::REVISION: self.revision, labels::TEMPLATE: self.template_hash() });
        let metadata = json!({ "labels": selector, "annotations": annotations });
        owned(cx, self.key.clone(), json!({ "metadata": metadata, "spec": spec }))
    }

    /// The first pod that it would make.
    pub fn pod(&self, cx: &Context) -> Object {
        owned(cx, Kind::Pod.named(format!("{}-0", self.key.name)), self.template.clone())
    }

    /// The controller's pod without its volume, which checks itself and exits.
    pub fn controller_trial(&self, cx: &Context) -> Object {
        let mut trial = self.template.clone();
        let changes = json!({
            "metadata": { "labels": { labels::COMPONENT: "trial" } },
            "spec": {
                "restartPolicy": "Never",
                "volumes": [{ "name": pod::STATE_VOLUME, "emptyDir": {} }]
            },
        });
        merge(&mut trial, &changes);
        if cx.is_paired {
            merge(&mut trial, &json!({ "spec": { "affinity": { "podAntiAffinity": null } } }));
        }
        agent::assign(cx, &mut trial, Role::Trial);
        owned(cx, Kind::Pod.named(cx.names.controller_trial()), trial)
    }
}
