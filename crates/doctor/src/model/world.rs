//! The input, indexed: the cluster as it is, and as it would be with the manifests applied.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;

use super::Answer;
use super::callee::Hook;
use super::coverage::Coverage;
use super::grant::Rbac;
use super::helm::Outcome;
use super::index::Index;
use super::item::{Item, is_cluster_scoped};
use super::log::{ContainerLog, Logs};
use super::symptom::Symptoms;
use super::texts::Texts;
use super::trouble::Troubles;
use crate::kinds::{Binding, Event, Lease, Survey, WebhookConfiguration};
use crate::load::{Input, Problem};
use crate::object::{LOG_KIND, Object, SURVEY_KIND, is_built_in};
use crate::options::Options;
use crate::view::{Text, Time, View};

pub struct World<'a> {
    pub manifests: Index<'a>,
    pub live: Index<'a>,
    /// The manifests over the cluster.
    pub after: Index<'a>,
    pub has_cluster: bool,
    pub coverage: Coverage<'a>,
    /// What a live survey learnt beyond objects.
    pub survey: &'a Survey,
    /// Each with whether it is in a manifest.
    pub problems: Vec<(&'a Problem, bool)>,
    pub openshift: bool,
    pub now: Timestamp,
    /// The latest moment that the cluster's state shows, which for an old dump is not now.
    pub as_of: Timestamp,
    /// By which to tell how long something has lasted: the present, if the input has no heartbeat
    /// to say when it was taken.
    pub clock: Timestamp,
    pub logs: &'a Logs,
    texts: &'a Texts,
    crds: HashMap<(&'a str, &'a str), &'a str>,
    pub(super) crd_names: HashMap<String, &'a str>,
    pub(super) hooks: OnceCell<Vec<Hook<'a>>>,
    pub(super) rbac: OnceCell<Rbac<'a>>,
    pub(super) symptoms: OnceCell<Symptoms<'a>>,
    pub(super) troubles: OnceCell<Troubles<'a>>,
}

impl<'a> World<'a> {
    pub fn new(
        manifests: Option<&'a Input>,
        cluster: Option<&'a Input>,
        texts: &'a Texts,
        options: &'a Options,
    ) -> Self {
        let objects = |input: Option<&'a Input>| input.into_iter().flat_map(|input| &input.objects);
        let everything = || objects(cluster).chain(objects(manifests));
        let definitions = everything().filter(|object| object.kind() == "CustomResourceDefinition");
        let definitions: HashMap<_, _> = definitions
            .map(|crd| ((crd.crd().group().text(), crd.crd().names().kind().text()), crd))
            .collect();

        let place = |input: Option<&'a Input>, is_live: bool| {
            let default =
                options.namespace.as_deref().unwrap_or_else(|| guess_namespace(objects(input)));
            Index::new(
                objects(input)
                    .filter(|object| ![SURVEY_KIND, LOG_KIND].contains(&object.kind()))
                    .map(|object| {
                        let (crd, named) = (
                            definitions.get(&(object.group(), object.kind())),
                            object.metadata().namespace().filled(),
                        );
                        let is_namespaced = match crd {
                            Some(crd) => crd.crd().scope() != "Cluster",
                            None if !is_built_in(object.group())
                                && object.metadata().uid().is_set() =>
                            {
                                named.is_some()
                            }
                            None => {
                                !is_cluster_scoped(object.kind())
                                    || (named.is_some() && !is_built_in(object.group()))
                            }
                        };
                        let namespace = if is_namespaced { named.unwrap_or(default) } else { "" };
                        Item {
                            object,
                            namespace,
                            is_live,
                            declared_plural: crd
                                .and_then(|crd| crd.crd().names().plural().filled()),
                        }
                    }),
            )
        };
        let (applied, live) = (place(manifests, false), place(cluster, true));
        let survey = objects(cluster)
            .find(|object| object.kind() == SURVEY_KIND)
            .map_or(View::null(), Object::view::<Survey>);

        let now = options.now.unwrap_or_else(Timestamp::now);
        let times = live.all.iter().flat_map(|item| {
            [
                item.metadata().creation_timestamp(),
                item.view::<Event>().last_timestamp(),
                item.view::<Lease>().renew_time(),
                item.condition("Ready").last_heartbeat(),
            ]
        });
        let logs = objects(cluster).filter(|object| object.kind() == LOG_KIND);
        let times = times.chain(logs.map(|log| log.metadata().creation_timestamp()));
        let as_of =
            survey.time().time().or_else(|| times.filter_map(Time::time).max()).unwrap_or(now);
        let has_heartbeat = survey.time().is_set()
            || live.of("Node").any(|node| node.condition("Ready").last_heartbeat().is_set())
            || live.of("Lease").any(|lease| lease.view::<Lease>().renew_time().is_set());
        let shows_openshift = |object: &Object| {
            object.annotation("openshift.io/sa.scc.uid-range").is_set()
                || object.name() == "securitycontextconstraints.security.openshift.io"
        };
        let problems = |input: Option<&'a Input>, flag| {
            input.into_iter().flat_map(|input| &input.problems).map(move |problem| (problem, flag))
        };
        Self {
            after: Index::new(live.all.iter().chain(&applied.all).copied()),
            has_cluster: cluster.is_some(),
            coverage: Coverage::new(&live, cluster, survey),
            survey,
            problems: problems(manifests, true).chain(problems(cluster, false)).collect(),
            // A chart may carry an SCC in case it meets OpenShift, so only a cluster's SCCs tell.
            openshift: options.openshift
                || everything().any(shows_openshift)
                || objects(cluster).any(|object| object.group().ends_with(".openshift.io")),
            now,
            as_of,
            clock: if has_heartbeat { as_of } else { as_of.max(now) },
            logs: &texts.logs,
            texts,
            crd_names: definitions
                .values()
                .map(|crd| (crd.name().to_owned(), crd.name()))
                .collect(),
            crds: definitions.into_iter().map(|(key, crd)| (key, crd.name())).collect(),
            manifests: applied,
            live,
            hooks: OnceCell::new(),
            rbac: OnceCell::new(),
            symptoms: OnceCell::new(),
            troubles: OnceCell::new(),
        }
    }

    /// Whether an object will be there once the manifests are applied.
    pub fn exists(&self, kind: &'a str, namespace: &'a str, name: &'a str) -> Answer {
        match self.after.get(kind, namespace, name) {
            Some(_) => Answer::Yes,
            None if self.coverage.has_all(kind, namespace) => Answer::No,
            None => Answer::Maybe,
        }
    }

    pub fn crd_of(&self, object: &'a Object) -> Option<&Item<'a>> {
        self.after.get(
            "CustomResourceDefinition",
            "",
            self.crds.get(&(object.group(), object.kind()))?,
        )
    }

    /// The live object that controls this one. A dump that lacks a pod's ReplicaSet still shows
    /// its Deployment, by the name.
    pub fn owner(&self, item: &Item<'a>) -> Option<&Item<'a>> {
        let owners = item.object.metadata().owner_references().iter();
        let owner = owners.clone().find(|owner| owner.controller().is_true()).or(owners.last())?;
        self.live.referred(owner, item.namespace).or_else(|| {
            let (name, _) =
                owner.name().rsplit_once('-').filter(|_| owner.kind() == "ReplicaSet")?;
            self.live.get("Deployment", item.namespace, name)
        })
    }

    pub fn logs_of(&self, pod: &Item) -> &'a [ContainerLog] {
        self.logs.of_pod(pod.namespace, pod.name())
    }

    /// The newest record of each Helm release.
    pub fn releases(&self) -> impl Iterator<Item = &Item<'a>> {
        let secrets = self.live.of("Secret");
        let mut records =
            Vec::from_iter(secrets.filter_map(|it| Some((it, it.object.helm_record()?))));
        records.sort_by_key(|(_, record)| record.revision());
        let by_release =
            records.into_iter().map(|(it, record)| ((it.namespace, record.release()), it));
        BTreeMap::from_iter(by_release).into_values()
    }

    /// That of an operation which has failed, or is under way.
    pub fn outcome_of(&self, record: &Item) -> Option<&'a Outcome> {
        self.recorded_in(record).filter(|_| record.labels()["status"] != "deployed")
    }

    pub fn recorded_in(&self, record: &Item) -> Option<&'a Outcome> {
        self.texts.outcomes.get(&(record.namespace.to_owned(), record.name().to_owned()))
    }

    /// A label of a namespace. `None` if the namespace is not in the input.
    pub fn namespace_label(&self, namespace: &'a str, key: &str) -> Option<Option<&'a str>> {
        if key == "kubernetes.io/metadata.name" {
            return Some(Some(namespace));
        }
        // Applying a namespace leaves the labels that it already has.
        let versions = [&self.manifests, &self.live]
            .map(|index| index.get("Namespace", "", namespace).map(|item| item.object));
        versions.iter().any(Option::is_some).then(|| {
            versions.into_iter().flatten().find_map(|object| object.labels()[key].as_text())
        })
    }
}

/// Helm leaves the namespace out of most objects, but has to write it where one refers to another.
fn guess_namespace<'a>(objects: impl Iterator<Item = &'a Object> + Clone) -> &'a str {
    let is_unplaced = |kind: &str, name: &Text| {
        objects.clone().any(|object| {
            object.kind() == kind
                && object.metadata().name() == name
                && object.metadata().namespace().is_null()
        })
    };
    if !objects.clone().any(|object| {
        object.metadata().namespace().is_null()
            && matches!(object.kind(), "Service" | "ServiceAccount")
    }) {
        return "default";
    }
    let references = objects.clone().flat_map(|object| {
        let hooks = object.view::<WebhookConfiguration>().webhooks().iter();
        let services = hooks
            .map(|hook| hook.client_config().service())
            .map(|service| ("Service", service.name(), service.namespace()));
        let subjects = object.view::<Binding>().subjects().iter();
        services.chain(
            subjects.map(|subject| (subject.kind().text(), subject.name(), subject.namespace())),
        )
    });
    let mut references = references.take(200).filter(|(kind, name, _)| is_unplaced(kind, name));
    references.find_map(|(.., namespace)| namespace.filled()).unwrap_or("default")
}
