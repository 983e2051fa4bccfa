//! A controller elects a leader, and may not use Leases.

use serde_json::json;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::kinds::{Binding, Lease, Role};
use crate::model::Answer;
use crate::model::rbac::Account;
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "lease-rights",
    summary: "A controller elects a leader, and may not use Leases.",
    page: r"It runs, passes its probes, and does nothing. Only its log says so. Older controllers
locked a ConfigMap, so a role that was not updated with the image is the usual cause.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for workload in world
        .workloads(&world.after)
        .filter(|workload| matches!(workload.kind(), "Deployment" | "StatefulSet"))
    {
        let flags = workload.flags();
        let switch = flags.iter().find(|(name, ..)| {
            name.ends_with("leader-elect")
                || (name.ends_with("leader-election") && !name.contains("disable"))
        });
        let Some((.., at)) = switch.filter(|(_, value, _)| ["", "true"].contains(value)) else {
            continue;
        };
        let elsewhere = flags.iter().find(|(name, value, _)| {
            name.contains("leader-elect") && name.ends_with("namespace") && !value.contains('$')
        });
        let (account, namespace) =
            (Account::from(workload), elsewhere.map_or(workload.namespace, |(_, value, _)| value));
        let lacking: Vec<_> = ["get", "create", "update"]
            .into_iter()
            .filter(|verb| {
                world.may(account, verb, "coordination.k8s.io", "leases", namespace) == Answer::No
            })
            .collect();
        let leads = || {
            workload.is_live
                && world.live.of("Lease").any(|lease| {
                    lease
                        .view::<Lease>()
                        .holder_identity()
                        .starts_with(&format!("{}-", workload.name()))
                })
        };
        let role = world.role_to_extend(account, namespace);
        if lacking.is_empty() || leads() || out.is_explained(workload) {
            continue;
        }
        if let Some((binding, fix)) =
            world.misdirected_binding(account, lacking[0], "coordination.k8s.io", "leases")
        {
            let message = format!(
                "it names {account} in another namespace, so {workload} may not use Leases and can \
                 never lead"
            );
            out.add(
                Finding::new(
                    Severity::Warning,
                    &binding,
                    binding.view::<Binding>().subjects(),
                    message,
                )
                .affects([workload])
                .fix(fix),
            );
            continue;
        }
        if role.is_none() && !world.coverage.has_all("RoleBinding", namespace) {
            out.not_checked(format!("the roles of {account} are not in the input"));
            continue;
        }
        let rule = json!({
            "apiGroups": ["coordination.k8s.io"],
            "resources": ["leases"],
            "verbs": lacking
        });
        let fix = world.grant_only(account, namespace, &rule);
        let (cause, at) = role
            .as_ref()
            .map_or((workload, at.node()), |role| (role, role.view::<Role>().rules().node()));
        let finding = Finding::new(
            Severity::Warning,
            cause,
            at,
            format!(
                "{workload} elects a leader, and may not {} Leases in {namespace}",
                lacking.join(", ")
            ),
        );
        out.add(
            finding
                .because([format!("it runs as {account}, and none of its roles has that right")])
                .affects([workload])
                .fix(fix),
        );
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let rights = role("{apiGroups: ['*'], resources: [configmaps], verbs: [get, create, update]}");
    Case::apply([&server(1).replace("args: []", "args: [--leader-elect]"), BINDING, &rights])
        .assert_cured_by(&RULE, "configmaps", "leases");
}
