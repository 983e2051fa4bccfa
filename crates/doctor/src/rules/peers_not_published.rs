//! Members look for each other through a Service that lists only those that are ready.

use super::cause::{self, change, container};
use super::rule::Rule;
use crate::finding::Finding;
use crate::kinds::Service;
use crate::model::item::Item;
use crate::model::selector::service_selects;
use crate::model::sign::Sign;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "peers-not-published",
    summary: "Members look for each other through a Service that lists only those that are ready.",
    page: r"A member that is ready only once it has found the others then waits for ever. It is
reported where no pod of a workload is ready, and its log has no fault of its own and names a
headless Service that selects it and lacks `publishNotReadyAddresses`.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

const SEEKING: [&str; 8] =
    ["discover", "peer", "member", "seed", "join", "resolv", "lookup", "unknownhost"];

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let failing = container(world, trouble).filter(|_| trouble.item.counts().2 == 0)?;
    let said = failing.words(world);
    if Sign::among(said.iter().map(String::as_str)).is_some_and(|it| !it.is_of_a_peer()) {
        return None;
    }
    let hides_it = |service: &Item| {
        let view = service.view::<Service>();
        view.cluster_ip() == "None"
            && !view.publishes_not_ready().is_true()
            && service.namespace == failing.pod.namespace
            && service_selects(service, failing.pod.labels())
    };
    let logs = failing.logs(world);
    let lines = logs.iter().flat_map(|log| &log.lines);
    let mut lines = lines.filter(|it| SEEKING.iter().any(|word| it.to_lowercase().contains(word)));
    let (line, service) = lines.find_map(|line| {
        Some((line, world.services_in(line, failing.pod.namespace).into_iter().find(hides_it)?))
    })?;
    let message = format!(
        "it lists only ready pods, and those of {} need it to find each other before they are",
        trouble.item
    );
    let fix = change(world, &service, "set publishNotReadyAddresses: true")
        .patch(&service, serde_json::json!({ "spec": { "publishNotReadyAddresses": true } }));
    Some(
        Finding::new(trouble.severity(), &service, service.spec(), message)
            .because(failing.quote(world, Some(line)))
            .affects([&trouble.item])
            .fix(fix),
    )
}

#[test]
fn example() {
    use super::fixture::*;
    let service = SERVICE.replace("spec: {", "spec: {clusterIP: None, ");
    let server = failing_server("", "state: {running: {}}")
        .replace("server-1, ", "server-1, labels: {app: server}, ");
    Case::dump([&service, &server, &log("no member is found at hooks.op.svc")]).assert_cured_by(
        &RULE,
        "clusterIP: None",
        "clusterIP: None, publishNotReadyAddresses: true",
    );
}
