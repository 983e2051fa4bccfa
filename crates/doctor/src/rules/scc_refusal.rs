//! On OpenShift, no security context constraint admits a workload's pods.

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::Scc;
use crate::model::rbac::Account;
use crate::model::scc::{self, Need};
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "scc-refusal",
    summary: "On OpenShift, no security context constraint admits a workload's pods.",
    page: r"A pod needs one SCC, of those open to its ServiceAccount, that allows all it asks for.
Where the input has no SCCs, OpenShift's own are assumed. Drop a fixed UID or group, which
OpenShift assigns. For anything else, make an SCC that differs from `restricted-v2` by just that.
Do not grant `privileged`.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    for workload in world
        .workloads(&world.after)
        .filter(|workload| !(workload.is_live && workload.kind() == "Pod"))
    {
        let seen = world
            .symptoms()
            .of(workload)
            .find(|symptom| symptom.message.contains("security context constraint"));
        // Admission by SCC is off in the platform's own namespaces.
        let is_exempt = ["default", "kube-system", "kube-public", "openshift"]
            .contains(&workload.namespace)
            && workload.metadata().namespace().is_set()
            || world
                .namespace_label(workload.namespace, "openshift.io/run-level")
                .flatten()
                .is_some_and(|level| !level.is_empty());
        if seen.is_none()
            && (!world.openshift || is_exempt || (workload.is_live && !workload.lacks_pods()))
        {
            continue;
        }
        let account = Account::from(workload);
        let (constraints, is_complete) = scc::open_to(world, account);
        let verdicts = constraints.iter().map(Scc::of).map(|constraint| {
            (constraint.metadata().name().text(), scc::unmet(world, workload, constraint))
        });
        let Some((nearest, needs)) =
            verdicts.min_by_key(|(_, needs)| needs.len()).filter(|(_, needs)| !needs.is_empty())
        else {
            continue;
        };
        if !is_complete && seen.is_none() {
            out.not_checked(format!("{account} may use an SCC that is not in the input"));
            continue;
        }

        let against_restricted = scc::unmet(
            world,
            workload,
            Scc::of(&scc::built_in("restricted-v2").unwrap_or_default()),
        );
        let fix = if against_restricted.iter().all(|need| need.is_fixed_id) {
            Fix::new(
                "remove the fixed runAsUser and fsGroup from the pod, so that OpenShift assigns \
                 them",
            )
        } else {
            Fix::new(format!(
                "give {account} an SCC that differs from restricted-v2 by no more than that"
            ))
            .create(scc::narrowest(account, &against_restricted))
        };
        let is_certain = seen.is_some()
            || (world.coverage.has_all(scc::KIND, "")
                && world.coverage.has_all("ClusterRoleBinding", ""));
        let finding = Finding::new(
            Severity::error_if(is_certain),
            workload,
            needs[0].at,
            format!("no SCC that is open to {account} admits its pods"),
        )
        .because(
            needs
                .iter()
                .map(|Need { what, .. }| format!("{nearest}, the nearest, does not allow {what}")),
        )
        .because(seen);
        out.add(finding.fix(fix));
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let namespace = NAMESPACE.replace(
        "{name: op}",
        "{name: op, annotations: {openshift.io/sa.scc.uid-range: 1000710000/10000}}",
    );
    let tuned = server(1).replace(
        "args: []",
        "securityContext: {runAsUser: 1000710001, capabilities: {add: [SYS_NICE]}}",
    );
    Case::new([&tuned], [&namespace]).assert_cured_by(&RULE, "SYS_NICE", "NET_BIND_SERVICE");
}
