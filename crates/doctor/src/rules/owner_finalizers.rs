//! An operator may not set `blockOwnerDeletion` on what it makes.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::kinds::Role;
use crate::model::Answer;
use crate::model::crd::CRD;
use crate::model::item::Item;
use crate::model::rbac::{self, Account};
use crate::model::symptom::Symptom;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "owner-finalizers",
    summary: "An operator may not set `blockOwnerDeletion` on what it makes.",
    page: r"OpenShift lets a client set that on an owner reference only with `update` on the
owner's `finalizers` subresource, and controller-runtime sets it on every child. The right is
needed on the owner, which is the custom resource. Granting it on the children does nothing.

It is an error where the refusal has been seen. On OpenShift it is a warning for an operator that
updates its custom resources, makes other objects, and lacks the right.",
    check,
};

const REFUSAL: &str = "cannot set blockOwnerDeletion";

fn check(world: &World, out: &mut Findings) {
    let seen: Vec<_> =
        world.symptoms().all().filter(|symptom| symptom.message.contains(REFUSAL)).collect();
    if !world.openshift && seen.is_empty() {
        return;
    }
    let mut by_group: BTreeMap<_, Vec<&Item>> = BTreeMap::new();
    for crd in world.after.of(CRD) {
        by_group.entry(crd.crd().group().text()).or_default().push(crd);
    }
    for operator in world
        .workloads(&world.after)
        .filter(|workload| matches!(workload.kind(), "Deployment" | "StatefulSet"))
    {
        let account = Account::from(operator);
        let has = |verb, group, resource: &str| world.granting_role(account, verb, group, resource);
        let children = [
            ("", "pods"),
            ("", "services"),
            ("", "configmaps"),
            ("", "secrets"),
            ("apps", "deployments"),
            ("apps", "statefulsets"),
            ("batch", "jobs"),
        ];
        let makes_children =
            children.iter().any(|(group, resource)| has("create", group, resource).is_some());
        let mut by_role: BTreeMap<_, (Item, Vec<_>, Vec<&Symptom>)> = BTreeMap::new();
        // An operator names its own API group. What has rights on every group is some other kind of
        // tool.
        let rules = world
            .grants(account, None)
            .into_iter()
            .flat_map(|grant| &grant.roles)
            .flat_map(|role| role.view::<Role>().rules().iter());
        let groups: BTreeSet<_> = rules.flat_map(|rule| rule.api_groups().texts()).collect();
        for crd in groups.iter().filter_map(|group| by_group.get(group)).flatten() {
            let (group, plural) =
                (crd.object.crd().group().text(), crd.object.crd().names().plural().text());
            let Some(role) = has("watch", group, plural) else { continue };
            let of_kind: Vec<_> = seen
                .iter()
                .filter(|symptom| {
                    symptom.subject.is(operator)
                        || world.crd_of(symptom.subject.object).is_some_and(|own| own.is(crd))
                })
                .copied()
                .collect();
            // What it makes itself, and then only patches, is a child and no owner.
            let patches =
                has("patch", group, plural).filter(|_| has("create", group, plural).is_none());
            let updates = has("update", group, plural).or(patches);
            let is_its_controller = updates.is_some()
                || (!of_kind.is_empty()
                    && ["update", "patch"]
                        .iter()
                        .any(|verb| has(verb, group, &format!("{plural}/status")).is_some()));
            let finalizers = format!("{plural}/finalizers");
            let lacks = has("update", group, &finalizers).is_none()
                && world.may(account, "update", group, &finalizers, operator.namespace)
                    == Answer::No;
            if is_its_controller
                && lacks
                && (!of_kind.is_empty() || (world.openshift && makes_children))
            {
                let role = updates.unwrap_or(role);
                let entry =
                    by_role.entry((role.id(), group)).or_insert((role, Vec::new(), Vec::new()));
                entry.1.push(finalizers);
                entry.2.extend(of_kind);
            }
        }
        for ((_, group), (role, resources, symptoms)) in by_role {
            let is_certain = symptoms.iter().any(|symptom| symptom.is_current);
            let finding = Finding::new(
                Severity::error_if(is_certain),
                &role,
                role.view::<Role>().rules(),
                format!(
                    "it does not allow update on {}, so {operator} cannot make objects that they \
                     own",
                    resources.join(", ")
                ),
            )
            .because([format!(
                "{operator} runs as {account}, and none of its roles has that right"
            )])
            .because(symptoms.first())
            .affects(symptoms.iter().map(|symptom| &symptom.subject));
            out.add(
                finding.fix(
                    rbac::grant(
                        &role,
                        &json!({
                            "apiGroups": [group],
                            "resources": resources,
                            "verbs": ["update"]
                        }),
                    )
                    .safe_if(is_certain),
                ),
            );
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let whole = "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: \
        op}, aggregationRule: {clusterRoleSelectors: [{matchLabels: {part: op}}]}}";
    let part =
        role("{apiGroups: [example.com], resources: [widgets, widgets/status], verbs: ['*']}")
            .replace("{name: op}", "{name: widgets, labels: {part: op}}");
    let widget = failing_widget(
        "services is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a \
         resource",
    );
    Case::dump([CRD_V1, &server(1), BINDING, whole, &part, &widget]).assert_cured_by(
        &RULE,
        "widgets/status",
        "'*/finalizers'",
    );
}
