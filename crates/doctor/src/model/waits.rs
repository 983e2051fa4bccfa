//! What one object in trouble waits for, among the others.

use std::collections::HashMap;

use super::item::Item;
use super::peers::words;
use super::reference;
use super::release::{RELEASE_NAME, RELEASE_NAMESPACE};
use super::sign::Sign;
use super::trouble::{Trouble, Weight};
use super::world::World;
use crate::kinds::{Application, Certificate, HelmRelease, Synced};
use crate::node::Node;
use crate::object::is_built_in;
use crate::view::View;

/// The troubles by name, as a message or a reference may give no more than that.
pub struct Candidates<'t, 'a> {
    pub all: &'t [Trouble<'a>],
    by_name: HashMap<&'a str, Vec<Item<'a>>>,
    /// Those of Helm releases.
    records: Vec<Item<'a>>,
}

impl<'t, 'a> Candidates<'t, 'a> {
    pub fn new(all: &'t [Trouble<'a>]) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        all.iter().for_each(|it| by_name.entry(it.item.object.name()).or_default().push(it.item));
        let records =
            all.iter().map(|it| it.item).filter(|it| it.helm_record().is_some()).collect();
        Self { all, by_name, records }
    }

    fn named(&self, name: &str) -> impl Iterator<Item = Item<'a>> + Clone + use<'_, 'a> {
        self.by_name.get(name).into_iter().flatten().copied()
    }

    fn that(&self, holds: impl Fn(&Trouble<'a>) -> bool) -> Vec<Item<'a>> {
        self.all.iter().filter(|it| holds(it)).map(|it| it.item).collect()
    }
}

impl<'a> World<'a> {
    /// Those that wait for it because they own or have installed it.
    pub(super) fn holders(
        &self,
        trouble: &Trouble<'a>,
        others: &Candidates<'_, 'a>,
    ) -> Vec<Item<'a>> {
        let item = &trouble.item;
        let owners = std::iter::successors(self.owner(item), |owner| self.owner(owner)).take(8);
        let mut holders = Vec::from_iter(owners.clone().copied());
        for part in [item].into_iter().chain(owners) {
            let labels = part.labels();
            for (tool, kind) in [("helm", "HelmRelease"), ("kustomize", "Kustomization")] {
                let label = |key| labels[&format!("{tool}.toolkit.fluxcd.io/{key}")].text();
                let named = others.named(label("name"));
                holders.extend(
                    named.filter(|it| it.kind() == kind && it.namespace == label("namespace")),
                );
            }
            let tracked = part
                .annotation("argocd.argoproj.io/tracking-id")
                .split(':')
                .next()
                .unwrap_or_default();
            let named =
                others.named(tracked).chain(others.named(&labels["app.kubernetes.io/instance"]));
            holders.extend(named.filter(|it| it.kind() == "Application"));
            if part.release().is_some() || part.is_hook() {
                holders
                    .extend(others.records.iter().filter(|record| self.is_part_of(part, record)));
            }
        }
        if item.is_deleted() {
            let outer = [self.live.get("Namespace", "", item.namespace), self.crd_of(item.object)];
            holders.extend(outer.into_iter().flatten().filter(|it| it.is_deleted()));
        }
        holders
    }

    fn is_part_of(&self, part: &Item<'a>, record: &Item<'a>) -> bool {
        let name = record.labels()["name"].text();
        let is_removal = record.labels()["status"] == "uninstalling";
        match part.annotation("helm.sh/hook").filled() {
            Some(events) => {
                events.contains("delete") == is_removal && self.is_hook_of(part, record)
            }
            None => {
                let namespace =
                    part.annotation(RELEASE_NAMESPACE).filled().unwrap_or(part.namespace);
                (part.annotation(RELEASE_NAME) == name || part.release() == Some(name))
                    && namespace == record.namespace
                    && (!is_removal || part.is_deleted())
            }
        }
    }

    /// Those that it refers to, or complains of. `said` is all that it has said.
    pub(super) fn needs(
        &self,
        trouble: &Trouble<'a>,
        said: &[String],
        others: &Candidates<'_, 'a>,
    ) -> Vec<Item<'a>> {
        let item = &trouble.item;
        let mut needs = Vec::new();
        if item.is_workload() || !is_built_in(item.group()) {
            for secret in reference::within(item).iter().filter(|it| it.kind == "Secret") {
                let makes_it = |it: &Trouble| {
                    let made = it
                        .item
                        .view::<Certificate>()
                        .secret_name()
                        .or(View::of(&it.item.spec()["target"]["name"]));
                    !is_built_in(it.item.group())
                        && it.item.namespace == secret.namespace
                        && made.filled().or(it
                            .item
                            .kind()
                            .ends_with("Secret")
                            .then(|| it.item.name()))
                            == Some(secret.name)
                };
                if self.live.get("Secret", secret.namespace, secret.name).is_none() {
                    needs.extend(others.that(makes_it));
                }
            }
        }
        match item.kind() {
            _ if item.is_workload() => needs.extend(self.needs_of_pods(trouble, said, others)),
            "PersistentVolumeClaim" if item.is_deleted() => needs.extend(others.that(|it| {
                it.pods.iter().any(|pod| self.claims_of(pod).any(|claim| claim.is(item)))
            })),
            "Node" => needs.extend(self.network_plugins(item)),
            "PersistentVolumeClaim" => needs.extend(self.provisioners(item)),
            "Service" => needs.extend(others.that(|it| {
                it.item.is_workload()
                    && [
                        "metallb",
                        "load-balancer",
                        "loadbalancer",
                        "cloud-controller",
                        "kube-vip",
                        "svclb",
                    ]
                    .iter()
                    .any(|word| it.item.name().contains(word))
            })),
            _ if is_built_in(item.group()) => {}
            kind => {
                let is_near = |it: &Item| {
                    it.namespace == item.namespace
                        || it.namespace.is_empty()
                        || item.namespace.is_empty()
                };
                let is_named = |line: &str, it: &Item| {
                    let names_kind =
                        line.to_ascii_lowercase().contains(&it.kind().to_ascii_lowercase());
                    (is_near(it) && it.name() != item.name())
                        || names_kind
                        || line.contains(&format!("{}/{}", it.namespace, it.name()))
                            && it.name() != item.name()
                };
                for line in said {
                    needs.extend(
                        words(line)
                            .flat_map(|word| others.named(word))
                            .filter(|it| is_named(line, it)),
                    );
                }
                // An operator's resource may name its parts by a word alone, and not own them.
                let is_part = |it: &Trouble| {
                    let part = it.item.name().rsplit('-').next().unwrap_or_default();
                    let is_beside = trouble
                        .controllers
                        .iter()
                        .any(|own| own.namespace == it.item.namespace && !own.is(&it.item));
                    it.item.is_workload()
                        && it.weight != Weight::IfAwaited
                        && is_beside
                        && words(&trouble.words).any(|word| word == part)
                };
                needs.extend(others.that(is_part));
                referred(item.object.spec(), "", &mut |kind, namespace, name| {
                    let is_it = |it: &Item| {
                        !is_built_in(it.group())
                            && kind.is_none_or(|kind| it.kind() == kind)
                            && namespace.map_or(is_near(it), |namespace| it.namespace == namespace)
                    };
                    needs.extend(others.named(name).filter(is_it));
                });
                if kind == "Application" {
                    let all = item
                        .view::<Application>()
                        .resources()
                        .iter()
                        .chain(item.status().operation_state().results().iter());
                    // An Ingress holds up its health alone, and a site may have told it not to.
                    let waits_for_health = trouble.words.contains("Progressing")
                        || trouble.words.contains("waiting for healthy state");
                    let is_awaited = |part: &&Synced| {
                        part.kind() != "Ingress" || (waits_for_health && part.health() != "Healthy")
                    };
                    for part in all.filter(is_awaited) {
                        needs.extend(others.named(part.name()).filter(|it| {
                            part.kind() == it.kind() && part.namespace().text() == it.namespace
                        }));
                    }
                } else if kind == "HelmRelease" {
                    needs
                        .extend(others.records.iter().filter(|record| is_release_of(record, item)));
                }
            }
        }
        needs
    }

    fn needs_of_pods(
        &self,
        trouble: &Trouble<'a>,
        said: &[String],
        others: &Candidates<'_, 'a>,
    ) -> Vec<Item<'a>> {
        let mut needs = Vec::new();
        for pod in trouble.pods.iter().take(3) {
            needs.extend(self.claims_of(pod).filter(|claim| !self.waits_for_a_pod(claim, said)));
            let spec = pod.object.pod().spec();
            let node = self.live.get("Node", "", spec.node_name());
            needs.extend(node.filter(|it| !(it.lacks_network() && spec.host_network().is_true())));
            // Newer schedulers do not name the taint.
            let is_for_readiness = |line: &String| {
                line.contains("node.kubernetes.io/not-ready")
                    || line.contains("taint") && self.live.of("Node").all(|it| it.lacks_network())
            };
            // One on the host's network could run there, and only lacks a toleration.
            if !spec.host_network().is_true() && said.iter().any(is_for_readiness) {
                needs.extend(self.live.of("Node").filter(|it| it.lacks_network()));
            }
            let Some(failing) =
                self.failing_container(pod).filter(|it| it.end().reason() != "OOMKilled")
            else {
                continue;
            };
            let waiter = failing
                .spec
                .command()
                .texts()
                .chain(failing.spec.args().texts())
                .filter(|_| failing.is_init)
                .map(str::to_owned);
            let lines = failing.words(self);
            let sign = Sign::among(lines.iter().map(String::as_str));
            let blames_itself = sign.as_ref().is_some_and(|it| !it.is_of_a_peer());
            // An operator names the Services that it makes after their resource.
            if let Some(host) = sign.as_ref().and_then(Sign::unresolved) {
                let stems = host.match_indices(['-', '.']).map(|(end, _)| &host[..end]);
                let named = stems.chain([host]).flat_map(|stem| others.named(stem));
                needs.extend(
                    named.filter(|it| it.namespace == pod.namespace && self.is_unanswered(it)),
                );
            }
            for line in lines.into_iter().chain(waiter).filter(|_| !blames_itself) {
                needs.extend(
                    self.services_in(&line, pod.namespace)
                        .iter()
                        .flat_map(|it| self.servers_of(it))
                        .filter(|it| it.counts().2 == 0),
                );
            }
        }
        needs
    }

    /// For a workload whose init container does not end: the pods of the completed Jobs that came
    /// with it, by their release or else by their name.
    pub fn preparations(&self, trouble: &Trouble<'a>) -> Vec<Item<'a>> {
        let item = &trouble.item;
        if !self.waits_in_init(trouble) {
            return Vec::new();
        }
        let came_with_it = |job: &&Item<'a>| match (job.release(), item.release()) {
            (Some(own), Some(other)) => own == other,
            _ => job.name().split('-').next() == item.name().split('-').next(),
        };
        let jobs = self.live.within("Job", item.namespace).filter(came_with_it);
        let pods = jobs.flat_map(|job| self.troubles().pods(job));
        pods.filter(|pod| pod.status().phase() == "Succeeded").copied().collect()
    }

    /// Such a claim is made once its pod has a Node, and so is not why that has none.
    fn waits_for_a_pod(&self, claim: &Item<'a>, said: &[String]) -> bool {
        let is_blamed = said.iter().any(|line| {
            line.contains("PersistentVolumeClaim")
                || line.contains("persistent volumes")
                || line.contains("VolumeBinding")
        });
        !is_blamed
            && claim.annotation("volume.kubernetes.io/selected-node").is_null()
            && !self.lacks_class(claim)
            && said.iter().any(|line| line.contains("nodes are available"))
    }
}

fn is_release_of(record: &Item, release: &Item) -> bool {
    let spec = release.view::<HelmRelease>();
    let prefixed = spec.target_namespace().filled().map(|it| format!("{it}-{}", release.name()));
    let name = spec.release_name().filled().or(prefixed.as_deref()).unwrap_or(release.name());
    record.labels()["name"] == name
        && record.namespace == spec.storage_namespace().filled().unwrap_or(release.namespace)
}

/// Calls `found` with the kind, namespace and name of each reference in a spec.
fn referred<'a>(
    node: &'a Node,
    key: &str,
    found: &mut impl FnMut(Option<&'a str>, Option<&'a str>, &'a str),
) {
    node.items().for_each(|item| referred(item, key, found));
    let is_reference = key.ends_with("Ref") || key.ends_with("Refs") || key == "dependsOn";
    match node["name"].filled().filter(|_| is_reference) {
        Some(name) => found(node["kind"].filled(), node["namespace"].filled(), name),
        None => node
            .entries()
            .filter(|(key, _)| *key != "values")
            .for_each(|(key, value)| referred(value, key, found)),
    }
}
