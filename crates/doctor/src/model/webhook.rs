//! Admission webhooks: which requests each is sent, and who suffers when it fails.

use super::callee::{Backend, Hook, ServiceRef};
use super::item::Item;
use super::request::Request;
use super::symptom::Symptom;
use super::world::World;
use super::{Answer, conditions, selector};
use crate::finding::Severity;
use crate::kinds::{WebhookConfiguration, WebhookRule};
use crate::view::{List, Text};

pub const KINDS: [&str; 2] = ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];

impl<'a> World<'a> {
    /// Every webhook that there will be once the manifests are applied. One without rules is never
    /// called.
    pub fn hooks(&self) -> &[Hook<'a>] {
        self.hooks.get_or_init(|| {
            let hooks = KINDS.into_iter().flat_map(|kind| self.after.of(kind)).flat_map(|config| {
                config
                    .object
                    .view::<WebhookConfiguration>()
                    .webhooks()
                    .iter()
                    .enumerate()
                    .filter(|(_, node)| !node.rules().is_empty())
                    .map(|(index, node)| Hook {
                        config: *config,
                        index,
                        node,
                        name: node.name().text(),
                        fails_closed: node
                            .failure_policy()
                            .filled()
                            .map_or(config.group_version().1 == "v1", |policy| policy == "Fail"),
                        backend: ServiceRef::parse(node.client_config().service())
                            .map(|reference| self.backend(reference)),
                    })
            });
            hooks.collect()
        })
    }

    /// The webhooks that call a Service, each with it.
    pub fn served_hooks(&self) -> impl Iterator<Item = (&Hook<'a>, &Backend<'a>)> + Clone {
        self.hooks().iter().filter_map(|hook| Some((hook, hook.backend.as_ref()?)))
    }

    /// Whether a mutating webhook may change the object before anything judges it.
    pub fn may_be_mutated(&self, request: &Request<'a>) -> bool {
        self.hooks()
            .iter()
            .any(|hook| hook.config.kind() == KINDS[0] && hook.matches(self, request) != Answer::No)
    }

    /// The request that applying a manifest's object makes.
    pub fn applying(&self, item: &Item<'a>) -> Request<'a> {
        Request::new(if self.live.twin(item).is_some() { "UPDATE" } else { "CREATE" }, item)
    }
}

impl<'a> Hook<'a> {
    pub fn matches(&self, world: &World<'a>, request: &Request<'a>) -> Answer {
        let (metadata, wanted) = (request.object.metadata(), self.node.namespace_selector());
        let own_label = |key: &str| {
            if key == "kubernetes.io/metadata.name" {
                metadata.name()
            } else {
                &metadata.labels()[key]
            }
            .as_text()
        };
        let by_namespace = match (request.kind, request.namespace) {
            ("Namespace", _) => selector::evaluate(wanted, |key| Some(own_label(key))),
            (_, "") => Answer::Yes,
            (_, namespace) => {
                selector::evaluate(wanted, |key| world.namespace_label(namespace, key))
            }
        };
        if by_namespace == Answer::No {
            Answer::No
        } else {
            by_namespace.min(self.matches_apart_from_namespace(world, request))
        }
    }

    pub fn matches_apart_from_namespace(&self, world: &World<'a>, request: &Request<'a>) -> Answer {
        // Kubernetes never sends webhook configurations, so that a broken one can be removed.
        let is_sent = !KINDS.contains(&request.kind)
            && self.node.rules().iter().any(|rule| self.rule_covers(world, rule, request))
            && selector::selects(self.node.object_selector(), request.object.metadata().labels());
        if is_sent { conditions::hold(self.node.match_conditions(), request) } else { Answer::No }
    }

    fn rule_covers(&self, world: &World<'a>, rule: &WebhookRule, request: &Request) -> bool {
        let (group, version) = request.group_version;
        let in_scope = match rule.scope().text() {
            "Cluster" => request.namespace.is_empty(),
            "Namespaced" => !request.namespace.is_empty(),
            _ => true,
        };
        let is_equivalent = || {
            let converts = self
                .node
                .match_policy()
                .filled()
                .map_or(self.config.group_version().1 == "v1", |policy| policy == "Equivalent");
            let crd = world.crd_named(group, &request.resource);
            converts
                && crd.is_some_and(|crd| {
                    crd.served_versions().any(|served| rule.api_versions().admits(served))
                })
        };
        in_scope
            && rule.operations().admits(request.operation)
            && rule.api_groups().admits(group)
            && rule.resources().texts().any(|resource| {
                ["*", &request.resource].contains(&resource.strip_suffix("/*").unwrap_or(resource))
            })
            && (rule.api_versions().admits(version) || is_equivalent())
    }

    /// What objects say went wrong in calling it. A denial is not among these.
    pub fn failures<'s>(
        &self,
        world: &'s World<'a>,
    ) -> impl Iterator<Item = &'s Symptom<'a>> + Clone + use<'s, 'a> {
        world
            .symptoms()
            .naming_webhook(self.name)
            .filter(|symptom| symptom.message.contains("failed calling"))
    }

    /// What it stops, or would stop, by failing.
    pub fn victims(&self, world: &World<'a>) -> Vec<Item<'a>> {
        if !self.fails_closed {
            return Vec::new();
        }
        let hits = |request: Request<'a>| self.matches(world, &request) == Answer::Yes;
        let mut victims: Vec<_> = self.failures(world).map(|symptom| symptom.subject).collect();
        victims.extend(
            world
                .symptoms()
                .stuck_workloads
                .iter()
                .filter(|workload| hits(Request::pod_of(workload))),
        );
        victims.extend(
            world.symptoms().being_deleted.iter().filter(|item| hits(Request::new("UPDATE", item))),
        );
        // The kubelet's last request for a pod that has ended is a DELETE.
        let overdue = world.live.of("Pod").filter(|pod| {
            pod.metadata().deletion_timestamp().time().is_some_and(|end| end < world.clock)
        });
        victims.extend(
            overdue.filter(|pod| hits(Request::new("DELETE", pod))).map(|pod| world.top(pod)),
        );
        victims.extend(world.manifests.all.iter().filter(|item| {
            hits(world.applying(item)) || (item.is_workload() && hits(Request::pod_of(item)))
        }));
        victims
    }

    /// How bad a fault in it is. One that fails open lets requests through, unchecked.
    pub fn severity(&self, certain: bool) -> Severity {
        Severity::error_if(certain && self.fails_closed)
    }

    /// What it is sent, in words.
    pub fn describe(&self) -> String {
        let list = |field: fn(&WebhookRule) -> &List<Text>| {
            let words: std::collections::BTreeSet<_> =
                self.node.rules().iter().flat_map(|rule| field(rule).texts()).collect();
            Vec::from_iter(words.into_iter().take(6)).join(", ")
        };
        let policy = if self.fails_closed {
            "refuses them if the call fails"
        } else {
            "lets them through unchecked if the call fails"
        };
        format!(
            "webhook {} is sent {} of {}, and {policy}",
            self.name,
            list(WebhookRule::operations),
            list(WebhookRule::resources)
        )
    }
}
