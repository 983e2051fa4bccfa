//! A Service's selector misses the pods that serve its port.

use std::collections::BTreeSet;

use super::cause::{self, change, container};
use super::rule::Rule;
use crate::finding::Finding;
use crate::kinds::Service;
use crate::model::item::Item;
use crate::model::selector::service_selects;
use crate::model::sign::Sign;
use crate::model::trouble::Trouble;
use crate::model::world::World;
use crate::view::View;

pub const RULE: Rule = Rule {
    name: "service-selects-nothing",
    summary: "A Service's selector misses the pods that serve its port.",
    page: r"A chart or an overlay changes a Service's selector, and not the labels of its pods.
Every pod is ready, and calls to the Service are refused. It is reported where something that is
stuck complains of that Service, and a ready pod has its port and only some of its labels.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let mut said = world.said_of(trouble);
    said.extend(container(world, trouble).into_iter().flat_map(|it| it.words(world)));
    let sign = Sign::among(said.iter().map(String::as_str)).filter(Sign::is_of_a_peer)?;
    let services = world.services_in(sign.line, trouble.item.namespace);
    let (service, pod) = services.iter().find_map(|it| Some((it, near_miss(world, it)?)))?;
    let selector = service.object.view::<Service>().selector();
    let lacking = selector.entries().filter(|(key, value)| pod.labels()[*key] != **value);
    let lacking = Vec::from_iter(lacking.map(|(key, value)| format!("{key}={value}"))).join(", ");
    let message = format!("its selector has {lacking}, which {} does not carry", world.top(&pod));
    let what = "make its selector and those pods' labels agree. If a controller is meant to set \
        that label, as on a primary, see why it has not";
    Some(
        Finding::new(trouble.severity(), service, selector, message)
            .because([format!("{} cannot reach it: {}", trouble.item, sign.line)])
            .affects([&trouble.item])
            .fix(change(world, service, what)),
    )
}

/// The ready pod that a Service which selects none comes nearest to.
fn near_miss<'a>(world: &World<'a>, service: &Item<'a>) -> Option<Item<'a>> {
    let pods = || world.live.within("Pod", service.namespace);
    let selects_any = pods().any(|pod| service_selects(service, pod.labels()));
    if selects_any || !world.servers_of(service).is_empty() {
        return None;
    }
    let view = service.object.view::<Service>();
    let ports = BTreeSet::from_iter(view.ports().iter().map(|it| it.target_port().to_string()));
    let serves = |pod: &&Item| {
        let declared = pod.containers().flat_map(|it| it.ports().iter());
        let mut names = declared.flat_map(|it| [it.name().node(), it.container_port().node()]);
        pod.counts().2 > 0 && names.any(|it| it.is_set() && ports.contains(&it.to_string()))
    };
    let shared = |pod: &&Item| {
        view.selector().entries().filter(|(key, value)| pod.labels()[*key] == **value).count()
    };
    pods().filter(serves).max_by_key(shared).filter(|pod| shared(pod) > 0).copied()
}

#[test]
fn example() {
    use super::fixture::*;
    let service = "{apiVersion: v1, kind: Service, metadata: {name: db, namespace: op},
 spec: {selector: {app: db, tier: old}, ports: [{port: 5432}]}}";
    let pod =
        "{apiVersion: v1, kind: Pod, metadata: {name: db-0, namespace: op, labels: {app: db}},
 spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]},
 status: {conditions: [{type: Ready, status: 'True'}]}}";
    let log = log("dial tcp db.op.svc:5432: connect: connection refused");
    Case::dump([service, pod, &failing_server("", CRASHING), &log]).assert_cured_by(
        &RULE,
        ", tier: old",
        "",
    );
}
