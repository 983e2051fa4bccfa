//! A binding names a role that is not there.

use super::rule::Rule;
use super::shared::{not_found, similar};
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::{Binding, ObjectRef};
use crate::model::Answer;
use crate::model::rbac::is_built_in_role;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "role-missing",
    summary: "A binding names a role that is not there.",
    page: r"Kubernetes accepts the binding, and it grants nothing. Built-in roles are known.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for binding in world.after.of("ClusterRoleBinding").chain(world.after.of("RoleBinding")) {
        let reference = binding.object.view::<Binding>().role_ref();
        let (kind, name) = (reference.kind().text(), reference.name().text());
        let namespace = if kind == "Role" { binding.namespace } else { "" };
        let is_absent = world.exists(kind, namespace, name) == Answer::No;
        if world.bound_role(binding).is_some()
            || is_built_in_role(name)
            || is_built_in_role(binding.name())
            || (binding.is_live && !is_absent)
        {
            continue;
        }
        let fix = similar(world, kind, namespace, name).map_or_else(
            || "add the role, or correct roleRef".to_owned(),
            |meant| format!("name {meant} in roleRef"),
        );
        // Any cluster that has lived a while has some of these, to no harm.
        let is_in_use = |subject: &ObjectRef| {
            world.workloads(&world.after).any(|workload| {
                subject.name() == workload.service_account()
                    && subject.namespace() == workload.namespace
            })
        };
        let severity =
            if !binding.is_live || binding.view::<Binding>().subjects().iter().any(is_in_use) {
                Severity::Warning
            } else {
                Severity::Note
            };
        out.add(
            Finding::new(
                severity,
                binding,
                reference.name(),
                format!("it binds the {kind} {name}, which {}", not_found(is_absent)),
            )
            .fix(Fix::new(fix)),
        );
    }
}

#[test]
fn example() {
    use super::fixture::*;
    Case::apply([BINDING, &role("").replace("{name: op}", "{name: acme-op}")])
        .assert_cured_by(&RULE, "acme-op", "op");
}
