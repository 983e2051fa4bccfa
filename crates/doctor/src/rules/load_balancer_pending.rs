//! A Service of the type LoadBalancer gets no address.

use super::cause::{self, change, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::kinds::Service;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "load-balancer-pending",
    summary: "A Service of the type LoadBalancer gets no address.",
    page: r"`helm --wait`, Flux and Argo CD wait for that address, though every pod is ready. With
no event about the Service, nothing in the cluster implements load balancers, or not its class.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let item = Some(&trouble.item)
        .filter(|it| it.kind() == "Service" && it.lacks_address() && !it.is_deleted())?;
    let class = item
        .view::<Service>()
        .load_balancer_class()
        .filled()
        .map(|it| format!(" of the class {it}"));
    let (why, what) = match world.troubles().events(item).first() {
        Some(event) => (
            event.message().to_string(),
            "give the load balancer's controller what it asks for there",
        ),
        None => (
            format!("no controller has answered for a load balancer{}", class.unwrap_or_default()),
            "install a load balancer's controller, such as MetalLB, with a pool of addresses; \
             or set \
             the Service's type to ClusterIP, and reach it another way",
        ),
    };
    Some(
        finding(trouble, format!("it is a LoadBalancer, and it has no address: {why}"))
            .fix(change(world, item, what)),
    )
}

#[test]
fn example() {
    use super::fixture::*;
    let service =
        SERVICE.replace("spec: {", "status: {loadBalancer: {}}, spec: {type: LoadBalancer, ");
    Case::dump([&service]).assert_cured_by(
        &RULE,
        "loadBalancer: {}",
        "loadBalancer: {ingress: [{ip: 192.0.2.1}]}",
    );
}
