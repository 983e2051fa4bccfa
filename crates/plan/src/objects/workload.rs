//! The workloads of the control plane. Kubernetes keeps their pods running, also without the
//! operator.

use serde_json::{Value, json};
use slurmyard_api::accounting::Accounting;
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_api::pod::PodOptions;
use slurmyard_protocol::Role;

use super::merge::merge;
use super::{owned, pod, revision, selector};
use crate::action::Object;
use crate::config;
use crate::context::Context;
use crate::observed::{Kind, task};
use crate::reason::Reason;

/// InnoDB's buffer pool in MiB, where the database's `resources` name no memory.
const DATABASE_CACHE: u64 = 256;

pub fn controller(cx: &Context) -> Result<Object, Reason> {
    let template = template(
        cx,
        Component::Controller,
        &leading(cx, &cx.spec.controller.pod),
        Role::Controller,
    )?;
    let mut workload = stateful_set(cx, Component::Controller, 1, "RollingUpdate", template);
    // A second pod must not start beside one that takes no lease.
    let is_ready_for_two = cx.owned(&workload.key).is_none_or(|existing| {
        let knows = task(&existing["spec"]["template"]).is_some_and(|task| task.backup.is_some());
        let first = cx.observed.pods.get(&cx.names.replica(Component::Controller, 0));
        knows && (existing["spec"]["replicas"] == 2 || first.is_some_and(|pod| pod.is_paired))
    });
    workload.body["spec"]["replicas"] = json!(1 + i32::from(cx.is_paired && is_ready_for_two));
    Ok(workload)
}

/// The options of a component that is upgraded ahead of the others.
fn leading(cx: &Context, options: &PodOptions) -> PodOptions {
    PodOptions {
        image: options.image.clone().or(Some(cx.wanted_image().to_owned())),
        ..options.clone()
    }
}

/// A StatefulSet, because slurmctld must be able to resolve the host name of every `srun`. The
/// operator replaces its pods, as only it knows whether a job hangs on one.
pub fn login(cx: &Context) -> Result<Object, Reason> {
    let mut template = template(cx, Component::Login, &cx.spec.login.pod, Role::Login)?;
    pod::outlast_kubelet(&mut template);
    Ok(stateful_set(
        cx,
        Component::Login,
        cx.spec.login.replicas.unwrap_or(1),
        "OnDelete",
        template,
    ))
}

pub fn rest(cx: &Context) -> Result<Object, Reason> {
    let (accounting, port) = config::accounting::address(cx).unzip();
    let external_port = port.filter(|_| !cx.has(Component::Accounting));
    let role = Role::Rest { cluster: cx.names.cluster.to_owned(), accounting, external_port };
    let mut template = template(cx, Component::Rest, &cx.spec.rest.pod, role)?;
    // The workers of a lost Node are dealt with through slurmrestd, so it cannot wait the usual
    // five minutes.
    let mut tolerations = crate::observed::items(&template["spec"]["tolerations"]).to_vec();
    tolerations.extend(["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"].map(
        |key| {
            json!({
                "key": key,
                "operator": "Exists",
                "effect": "NoExecute",
                "tolerationSeconds": 5
            })
        },
    ));
    template["spec"]["tolerations"] = json!(tolerations);
    Ok(workload(
        cx,
        Kind::Deployment,
        Component::Rest,
        json!({ "replicas": 1, "revisionHistoryLimit": 2, "template": template }),
    ))
}

pub fn accounting(cx: &Context, wanted: &Accounting) -> Result<Object, Reason> {
    let template =
        template(cx, Component::Accounting, &leading(cx, &wanted.pod), Role::Accounting)?;
    Ok(stateful_set(cx, Component::Accounting, 1, "RollingUpdate", template))
}

pub fn database(cx: &Context, wanted: &Accounting) -> Result<Object, Reason> {
    let mut options = wanted.mariadb.clone().unwrap_or_default().pod;
    options.image.get_or_insert_with(|| cx.default_database_image().to_owned());
    let memory = options.resources.as_ref().and_then(|resources| resources.amount("memory"));
    let cache = memory.map_or(DATABASE_CACHE, |memory| (memory.mebibytes() / 2).max(32));
    let template = template(cx, Component::Database, &options, Role::Database { cache })?;
    Ok(stateful_set(cx, Component::Database, 1, "RollingUpdate", template))
}

/// The level of the agent in the pods that a workload would make.
pub fn agent_level(workload: &Value) -> u32 {
    super::annotation(&workload["spec"]["template"], labels::AGENT_LEVEL)
        .parse()
        .unwrap_or_default()
}

/// The controller's pod without its volume, which checks itself and exits.
pub fn controller_trial(cx: &Context, controller: &Object) -> Object {
    let mut trial = controller.body["spec"]["template"].clone();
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
    pod::assign(cx, &mut trial, Role::Trial);
    owned(cx, Kind::Pod.named(cx.names.controller_trial()), trial)
}

fn template(
    cx: &Context,
    component: Component,
    options: &PodOptions,
    role: Role,
) -> Result<Value, Reason> {
    let mut template = pod::base(cx, component, options);
    merge(&mut template, &json!({ "spec": cx.spec.control_plane.clone().unwrap_or_default() }));
    if component == Component::Controller && cx.is_paired {
        let apart = json!({
            "topologyKey": "kubernetes.io/hostname",
            "labelSelector": { "matchLabels": selector(cx, component) }
        });
        let required = &mut template["spec"]["affinity"]["podAntiAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"];
        *required = crate::observed::items(required).iter().cloned().chain([apart]).collect();
    }
    if let Some(users) = &options.pod_template {
        template = pod::customize(cx, component, template, users)?;
    }
    pod::check_memory(&template)?;
    pod::assign(cx, &mut template, role);
    pod::size_agent_like_main(&mut template);
    let mut input = pod::user_input(cx, component, options);
    input["accounting"] = json!(component == Component::Rest && cx.has(Component::Accounting));
    let external = cx.spec.accounting.as_ref().and_then(|accounting| accounting.external.as_ref());
    input["externalAccounting"] = json!(external.filter(|_| component == Component::Rest));
    input["paired"] = json!(cx.is_paired && !Component::OPTIONAL.contains(&component));
    input["archive"] =
        json!(component == Component::Accounting && config::accounting::has_archive(cx));
    input["controlPlane"] = json!(cx.spec.control_plane);
    pod::set_revision(&mut template, &revision(input));
    Ok(template)
}

fn stateful_set(
    cx: &Context,
    component: Component,
    replicas: i32,
    strategy: &str,
    template: Value,
) -> Object {
    let spec = json!({
        "replicas": replicas,
        "serviceName": cx.names.hosts(),
        // With the ordered policy, a pod that never became ready would never be replaced.
        "podManagementPolicy": "Parallel",
        "updateStrategy": { "type": strategy },
        "revisionHistoryLimit": 2,
        "template": template,
    });
    workload(cx, Kind::StatefulSet, component, spec)
}

fn workload(cx: &Context, kind: Kind, component: Component, mut spec: Value) -> Object {
    spec["selector"] = json!({ "matchLabels": selector(cx, component) });
    let annotations = json!({
        labels::REVISION: super::annotation(&spec["template"], labels::REVISION),
        labels::TEMPLATE: revision(spec["template"].clone())
    });
    let content = json!({
        "metadata": { "labels": selector(cx, component), "annotations": annotations },
        "spec": spec
    });
    owned(cx, kind.named(cx.names.component(component)), content)
}
