//! A program takes the variable that Kubernetes makes of a Service for its own.

use super::cause::{self, change, container, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::kinds::Service;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "service-variable",
    summary: "A program takes the variable that Kubernetes makes of a Service for its own.",
    page: r"For a Service `db`, each new pod in the namespace gets `DB_PORT=tcp://10.0.0.7:5432`. A
program that reads a variable of that name expects a number. So a chart can fail under one release
name, and work under any other.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let failing = container(world, trouble).filter(|it| it.has_ended(world))?;
    let is_of_parsing = |line: &String| {
        let line = line.to_ascii_lowercase();
        ["invalid", "pars", "convert", "number", "integer"].iter().any(|it| line.contains(it))
    };
    let lines = Vec::from_iter(failing.words(world).into_iter().filter(is_of_parsing));
    let (service, line) = world.live.within("Service", failing.pod.namespace).find_map(|it| {
        let value = format!("tcp://{}:", it.view::<Service>().cluster_ip().filled()?);
        Some((it, lines.iter().find(|line| line.contains(&value))?))
    })?;
    let variable = format!("{}_PORT", service.name().to_ascii_uppercase().replace('-', "_"));
    let message = format!(
        "its container {} cannot read {variable}, which Kubernetes sets to the address of \
         {service}",
        failing.name()
    );
    let fix = format!("set enableServiceLinks: false on the pod, or set {variable} yourself");
    let found = finding(trouble, message).because(failing.quote(world, Some(line)));
    Some(found.fix(change(world, &trouble.item, fix)))
}

#[test]
fn example() {
    use super::fixture::*;
    let service = "{apiVersion: v1, kind: Service, metadata: {name: my-db, namespace: op},
 spec: {clusterIP: 10.0.0.7}}";
    let log = log("invalid port: tcp://10.0.0.7:5432");
    Case::dump([&failing_server("", CRASHING), service, &log]).assert_cured_by(
        &RULE,
        CRASHING,
        "ready: true",
    );
}
