//! An Ingress gets no address, and Argo CD waits for one.

use super::cause::{self, change, finding};
use super::rule::Rule;
use crate::finding::Finding;
use crate::kinds::Ingress;
use crate::model::trouble::Trouble;
use crate::model::world::World;

pub const RULE: Rule = Rule {
    name: "ingress-pending",
    summary: "An Ingress gets no address, and Argo CD waits for one.",
    page: r"An Application stays `Progressing` until each of its Ingresses has an address. The
Ingress may name no class where none is the default, or one that does not exist; or its controller
may serve it and not publish an address. An Ingress that nothing waits for is not reported.",
    check: |world, out| cause::report(world, out, |trouble| explain(world, trouble)),
};

fn explain<'a>(world: &World<'a>, trouble: &Trouble<'a>) -> Option<Finding> {
    let item = Some(&trouble.item).filter(|it| it.kind() == "Ingress" && !it.is_deleted())?;
    let named = item.view::<Ingress>().class().filled();
    let class = world.live.of("IngressClass").find(|it| match named {
        Some(name) => it.name() == name,
        None => it.annotation("ingressclass.kubernetes.io/is-default-class") == "true",
    });
    let choose = "set its ingressClassName to the class of the controller that is to serve it, \
        or install one";
    let (why, what) = match (world.troubles().events(item).first(), class, named) {
        (Some(event), ..) => {
            (event.message().to_string(), "give its controller what it asks for there")
        }
        (None, Some(class), _) => (
            format!("the controller of the class {} has not published one", class.name()),
            "have that controller publish its Service's address in the status of Ingresses, and \
             see that the Service has one",
        ),
        (None, None, Some(name)) => (format!("the input has no IngressClass {name}"), choose),
        (None, None, None) => ("it names no class, and none is the default".to_owned(), choose),
    };
    let others = world.live.of("IngressClass").filter(|_| class.is_none());
    Some(
        finding(trouble, format!("it has no address: {why}"))
            .because(others.take(5).map(|it| format!("there is {it}")))
            .fix(change(world, item, what)),
    )
}

#[test]
fn example() {
    use super::fixture::*;
    let application = "{apiVersion: argoproj.io/v1alpha1, kind: Application,
 metadata: {name: shop, namespace: argocd},
 status: {health: {status: Progressing, lastTransitionTime: '2020-01-01T00:00:00Z'},
  resources: [{kind: Ingress, namespace: op, name: shop}]}}";
    let ingress = "{apiVersion: networking.k8s.io/v1, kind: Ingress,
 metadata: {name: shop, namespace: op}, status: {loadBalancer: {}}}";
    let class = "{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: edge}}";
    Case::dump([application, ingress, class]).assert_cured_by(
        &RULE,
        "loadBalancer: {}",
        "loadBalancer: {ingress: [{ip: 192.0.2.1}]}",
    );
}
