//! What a ServiceAccount may do, through bindings, aggregation and wildcards.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::grant::{Grant, Rbac};
use super::item::Item;
use super::world::World;
use super::{Answer, selector};
use crate::fix::Fix;
use crate::kinds::{Binding, ObjectRef, PolicyRule, Role};
use crate::view::View;

#[derive(Clone, Copy)]
pub struct Account<'a> {
    pub namespace: &'a str,
    pub name: &'a str,
}

impl Account<'_> {
    /// The user and the groups that it is.
    pub fn identities(&self) -> [String; 4] {
        let Self { namespace, name } = self;
        [
            format!("system:serviceaccount:{namespace}:{name}"),
            format!("system:serviceaccounts:{namespace}"),
            "system:serviceaccounts".into(),
            "system:authenticated".into(),
        ]
    }
}

impl<'a> From<&Item<'a>> for Account<'a> {
    fn from(workload: &Item<'a>) -> Self {
        Self { namespace: workload.namespace, name: workload.object.service_account() }
    }
}

impl std::fmt::Display for Account<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "ServiceAccount {}/{}", self.namespace, self.name)
    }
}

impl<'a> Rbac<'a> {
    fn gather(world: &World<'a>) -> Self {
        let (mut rbac, mut resolved) = (Self::default(), HashMap::new());
        let mut by_label = ByLabel::new();
        for role in world.after.of("ClusterRole") {
            role.object.labels().entries().for_each(|(key, value)| {
                by_label.entry((key, value.text())).or_default().push(*role)
            });
        }
        for binding in world.after.of("ClusterRoleBinding").chain(world.after.of("RoleBinding")) {
            let role = world.bound_role(binding);
            let roles = role.map(|role| {
                resolved
                    .entry(role.id())
                    .or_insert_with(|| aggregate(world, &by_label, role))
                    .clone()
            });
            let grant = Grant {
                namespace: binding.namespace,
                role_name: binding.object.view::<Binding>().role_ref().name().text(),
                roles: roles.unwrap_or_default(),
            };
            for subject in binding.view::<Binding>().subjects().iter() {
                let namespace = subject.namespace().filled().unwrap_or(binding.namespace);
                let name = if subject.kind() == "ServiceAccount" {
                    format!("system:serviceaccount:{namespace}:{}", subject.name())
                } else {
                    subject.name().to_string()
                };
                rbac.grants.entry(name).or_default().push(grant.clone());
            }
        }
        rbac
    }
}

/// ClusterRoles by each of their labels and its value.
type ByLabel<'a> = HashMap<(&'a str, &'a str), Vec<Item<'a>>>;

/// A role's parts come first, as the controller overwrites whatever is added to the aggregate
/// itself.
fn aggregate<'a>(world: &World<'a>, by_label: &ByLabel<'a>, role: &Item<'a>) -> Vec<Item<'a>> {
    let (mut roles, mut next) = (vec![*role], 0);
    while let Some(current) = roles.get(next).copied() {
        for selector in current.object.view::<Role>().aggregated().iter() {
            let candidates: Vec<_> = match selector.match_labels().entries().next() {
                Some((key, value)) => {
                    by_label.get(&(key, value.text())).into_iter().flatten().collect()
                }
                None => world.after.of("ClusterRole").collect(),
            };
            let parts =
                candidates.into_iter().filter(|part| selector::selects(selector, part.labels()));
            let new: Vec<_> =
                parts.filter(|part| !roles.iter().any(|known| known.is(part))).copied().collect();
            roles.extend(new);
        }
        next += 1;
    }
    roles.rotate_left(1);
    roles
}

/// Names are not held against a rule unless `name` is given: a lock or a Secret may well be the one
/// that it lists.
pub fn rule_allows(
    rule: &PolicyRule,
    verb: &str,
    group: &str,
    resource: &str,
    name: Option<&str>,
) -> bool {
    let any_parent = resource.split_once('/').map(|(_, subresource)| format!("*/{subresource}"));
    let has_name = |name| {
        rule.resource_names().is_empty()
            || rule.resource_names().texts().any(|listed| listed == name)
    };
    rule.verbs().admits(verb)
        && rule.api_groups().admits(group)
        && (rule.resources().admits(resource)
            || any_parent.is_some_and(|pattern| rule.resources().admits(&pattern)))
        && name.is_none_or(has_name)
}

impl<'a> World<'a> {
    pub fn bound_role(&self, binding: &Item<'a>) -> Option<&Item<'a>> {
        let reference = binding.object.view::<Binding>().role_ref();
        self.after.get(
            reference.kind().text(),
            if reference.kind() == "Role" { binding.namespace } else { "" },
            reference.name().text(),
        )
    }

    /// The bindings that count in a namespace, or with `None` anywhere.
    pub fn grants(&self, account: Account<'_>, namespace: Option<&str>) -> Vec<&Grant<'a>> {
        let rbac = self.rbac.get_or_init(|| Rbac::gather(self));
        let all = account
            .identities()
            .into_iter()
            .filter_map(|identity| rbac.grants.get(&identity))
            .flatten();
        all.filter(|grant| {
            grant.namespace.is_empty()
                || namespace.is_none_or(|namespace| namespace == grant.namespace)
        })
        .collect()
    }

    /// The role through which it may do this somewhere.
    pub fn granting_role(
        &self,
        account: Account<'_>,
        verb: &str,
        group: &str,
        resource: &str,
    ) -> Option<Item<'a>> {
        let mut roles = self.grants(account, None).into_iter().flat_map(|grant| &grant.roles);
        roles
            .find(|role| {
                role.view::<Role>()
                    .rules()
                    .iter()
                    .any(|rule| rule_allows(rule, verb, group, resource, None))
            })
            .copied()
    }

    /// `No` means that no binding in the input allows it, and that all their roles are there too.
    pub fn may<'b>(
        &self,
        account: impl Into<Account<'b>>,
        verb: &str,
        group: &str,
        resource: &str,
        namespace: &str,
    ) -> Answer {
        self.may_on(account, (verb, group, resource, None), namespace)
    }

    /// The same for the object of one name. An empty one stands for the whole collection.
    pub fn may_on<'b>(
        &self,
        account: impl Into<Account<'b>>,
        (verb, group, resource, name): (&str, &str, &str, Option<&str>),
        namespace: &str,
    ) -> Answer {
        let answers = self.grants(account.into(), Some(namespace)).into_iter().map(|grant| {
            match grant.role_name {
                _ if !grant.roles.is_empty() => grant
                    .roles
                    .iter()
                    .flat_map(|role| role.view::<Role>().rules().iter())
                    .any(|rule| rule_allows(rule, verb, group, resource, name))
                    .into(),
                "cluster-admin" => Answer::Yes,
                // These are built in, and allow no write to anything that a rule asks about.
                "view" | "system:auth-delegator" | "extension-apiserver-authentication-reader" => {
                    if ["get", "list", "watch"].contains(&verb) {
                        Answer::Maybe
                    } else {
                        Answer::No
                    }
                }
                _ if self.coverage.has_all("ClusterRole", "") && self.survey.is_set() => Answer::No,
                _ => Answer::Maybe,
            }
        });
        answers.max().unwrap_or(Answer::No)
    }

    /// A binding that would grant the right, had its subject's namespace been the account's; with
    /// the fix.
    pub fn misdirected_binding(
        &self,
        account: Account<'_>,
        verb: &str,
        group: &str,
        resource: &str,
    ) -> Option<(Item<'a>, Fix)> {
        self.after.of("RoleBinding").chain(self.after.of("ClusterRoleBinding")).find_map(
            |binding| {
                let is_stray = |subject: &'a ObjectRef| {
                    let namespace = subject.namespace().filled().unwrap_or(binding.namespace);
                    subject.name() == account.name
                        && namespace != account.namespace
                        && self
                            .after
                            .get("ServiceAccount", namespace, subject.name().text())
                            .is_none()
                };
                let subjects = binding.object.view::<Binding>().subjects().iter();
                let (index, stray) = subjects.enumerate().find(|(_, it)| is_stray(it))?;
                let old = stray.namespace().filled().unwrap_or(binding.namespace);
                self.bound_role(binding)?
                    .view::<Role>()
                    .rules()
                    .iter()
                    .find(|rule| rule_allows(rule, verb, group, resource, None))?;
                let patch = json!([{
                    "op": "add",
                    "path": format!("/subjects/{index}/namespace"),
                    "value": account.namespace
                }]);
                Some((
                    *binding,
                    Fix::new(format!(
                        "change its subject's namespace from {old} to {}",
                        account.namespace
                    ))
                    .patch(binding, patch),
                ))
            },
        )
    }

    /// The role to which a missing right is best added: one that is the account's own, and as
    /// narrow as will do.
    pub fn role_to_extend(&self, account: Account<'_>, namespace: &str) -> Option<Item<'a>> {
        let rbac = self.rbac.get_or_init(|| Rbac::gather(self));
        let own = rbac
            .grants
            .get(&account.identities()[0])?
            .iter()
            .filter(|grant| grant.namespace.is_empty() || grant.namespace == namespace);
        let own = own.filter(|grant| !is_built_in_role(grant.role_name) && !grant.roles.is_empty());
        own.max_by_key(|grant| {
            (!grant.namespace.is_empty(), grant.roles[0].view::<Role>().rules().len())
        })
        .map(|grant| grant.roles[0])
    }

    /// Gives one account one rule, in a namespace unless that is empty. A role is extended only if
    /// it grants to nobody else and nowhere else. Otherwise the rule gets a role of its own.
    pub fn grant_only(&self, account: Account<'_>, namespace: &str, rule: &Value) -> Fix {
        let [user, ..] = account.identities();
        let is_only_its = |role: &Item| {
            let all = self.rbac.get_or_init(|| Rbac::gather(self)).grants.iter();
            let mut holders =
                all.flat_map(|(who, grants)| grants.iter().map(move |grant| (who, grant)));
            holders.all(|(who, grant)| {
                !grant.roles.iter().any(|it| it.is(role))
                    || (*who == user && grant.namespace == namespace)
            })
        };
        if let Some(role) = self.role_to_extend(account, namespace).filter(is_only_its) {
            return grant(&role, rule);
        }
        let first = |key: &str| rule[key][0].as_str().unwrap_or_default().replace('/', "-");
        let parts = [
            account.namespace.into(),
            account.name.into(),
            first("verbs"),
            first("resources"),
            first("resourceNames"),
        ];
        let name = parts.join(":").trim_end_matches(':').to_owned();
        let (kind, metadata, place) = match namespace {
            "" => ("ClusterRole", json!({ "name": name }), "across the cluster".to_owned()),
            _ => {
                ("Role", json!({ "name": name, "namespace": namespace }), format!("in {namespace}"))
            }
        };
        let group = "rbac.authorization.k8s.io";
        let object = |kind: &str| {
            json!({
                "apiVersion": format!("{group}/v1"),
                "kind": kind,
                "metadata": metadata
            })
        };
        let (mut role, mut binding) = (object(kind), object(&format!("{kind}Binding")));
        role["rules"] = json!([rule]);
        binding["roleRef"] = json!({ "apiGroup": group, "kind": kind, "name": name });
        binding["subjects"] = json!([{
            "kind": "ServiceAccount",
            "namespace": account.namespace,
            "name": account.name
        }]);
        Fix::new(format!("bind {account} to a {kind} with this rule alone, {place}: {rule}"))
            .create(role)
            .create(binding)
    }
}

pub fn is_built_in_role(name: &str) -> bool {
    name.starts_with("system:")
        || [
            "cluster-admin",
            "admin",
            "edit",
            "view",
            "extension-apiserver-authentication-reader",
            "cluster-reader",
            "cluster-monitoring-view",
        ]
        .contains(&name)
}

/// Adds one rule to a role.
pub fn grant(role: &Item, rule: &Value) -> Fix {
    let patch = match role.view::<Role>().rules().is_set() {
        true => json!([{ "op": "add", "path": "/rules/-", "value": rule }]),
        false => json!({ "rules": [rule] }),
    };
    Fix::new(format!("add this rule to {role}: {rule}")).patch(role, patch)
}
