//! A controller was refused a right, and still lacks it.

use regex::Regex;
use serde_json::json;

use super::rule::Rule;
use crate::finding::{Finding, Severity};
use crate::findings::Findings;
use crate::fix::Fix;
use crate::kinds::Role;
use crate::model::Answer;
use crate::model::rbac::{self, Account};
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "rbac-forbidden",
    summary: "A controller was refused a right, and still lacks it.",
    page: r"The refusal is read from an event, a condition or a container's last words, and
checked against the roles. That includes a controller that makes a Role with a right which it does
not hold itself. The fix grants exactly what the refusal lists.",
    check,
};

fn check(world: &World, out: &mut Findings) {
    let mut refusals = world
        .symptoms()
        .all()
        .filter(|symptom| symptom.message.contains("system:serviceaccount:"))
        .peekable();
    if refusals.peek().is_none() {
        return;
    }
    let patterns = [
        r#"[Uu]ser "system:serviceaccount:([^:"]+):([^"]+)""#,
        r#"cannot (\w+) resource "([^"]+)" in API group "([^"]*)"(?: in the namespace "([^"]+)")?"#,
        concat!(
            r#"\{APIGroups:\[([^\]]*)\], Resources:\[([^\]]*)\],"#,
            r#"(?: ResourceNames:\[[^\]]*\],)? Verbs:\[([^\]]*)\]\}"#
        ),
    ];
    let [Ok(user), Ok(direct), Ok(escalation)] = patterns.map(Regex::new) else { return };
    let words = |list: &str| Vec::from_iter(list.split('"').skip(1).step_by(2).map(str::to_owned));

    for symptom in refusals {
        let message = symptom.message.replace("\\\"", "\"");
        let Some((_, [namespace, name])) =
            user.captures(&message).map(|captures| captures.extract())
        else {
            continue;
        };
        let account = Account { namespace, name };
        let mut rules: Vec<_> = escalation
            .captures_iter(&message)
            .map(|rule| [words(&rule[1]), words(&rule[2]), words(&rule[3])])
            .collect();
        let mut scope =
            if message.contains("clusterrole") { "" } else { symptom.subject.namespace };
        if let Some(refusal) = direct.captures(&message) {
            rules.push([3, 2, 1].map(|part| vec![refusal[part].to_owned()]));
            scope = refusal.get(4).map_or("", |namespace| namespace.as_str());
        }
        let is_lacking = |[groups, resources, verbs]: &[Vec<String>; 3]| {
            groups.iter().any(|group| {
                resources.iter().any(|resource| {
                    verbs
                        .iter()
                        .any(|verb| world.may(account, verb, group, resource, scope) != Answer::Yes)
                })
            })
        };
        let operator = world
            .workloads(&world.after)
            .find(|workload| workload.namespace == namespace && workload.service_account() == name);
        for [groups, resources, verbs] in rules.into_iter().filter(is_lacking) {
            let (rule, role) = (
                json!({ "apiGroups": groups, "resources": resources, "verbs": verbs }),
                world.role_to_extend(account, scope),
            );
            let place = if scope.is_empty() {
                "across the cluster".to_owned()
            } else {
                format!("in namespace {scope}")
            };
            let fix = role.map_or_else(
                || Fix::new(format!("bind {account} to a role with this rule, {place}: {rule}")),
                |role| rbac::grant(&role, &rule),
            );
            let first = |list: &[String]| list.first().cloned().unwrap_or_default();
            let misdirected = world.misdirected_binding(
                account,
                &first(&verbs),
                &first(&groups),
                &first(&resources),
            );
            let (role, fix) =
                misdirected.map_or((role, fix), |(binding, fix)| (Some(binding), fix));
            let own_account = world
                .after
                .of("ServiceAccount")
                .find(|item| item.namespace == namespace && item.name() == name);
            let cause = role.as_ref().or(own_account).or(operator).unwrap_or(&symptom.subject);
            let message =
                format!("{account} may not {} {} {place}", verbs.join(", "), resources.join(", "));
            let is_certain = symptom.is_current || world.coverage.has_all("ClusterRoleBinding", "");
            out.add(
                Finding::new(
                    Severity::error_if(is_certain),
                    cause,
                    cause.view::<Role>().rules(),
                    message,
                )
                .because([symptom])
                .affects(operator.into_iter().chain([&symptom.subject]))
                .fix(fix),
            );
        }
    }
}

#[test]
fn example() {
    use super::fixture::*;
    let widget = failing_widget(concat!(
        r#"roles "r" is forbidden: user "system:serviceaccount:op:op" is attempting to"#,
        r#" grant RBAC permissions not currently held:"#,
        r#" {APIGroups:[""], Resources:["secrets"], Verbs:["get" "list"]}"#
    ));
    Case::dump([
        &server(1),
        BINDING,
        &role("{apiGroups: [''], resources: [pods], verbs: ['*']}"),
        &widget,
    ])
    .assert_cured_by(&RULE, "[pods]", "[secrets]");
}
