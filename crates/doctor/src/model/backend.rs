//! From a reference to a Service, to the pods that would answer.

use super::callee::{Backend, ServiceRef};
use super::item::Item;
use super::world::World;
use super::{Answer, certificate, selector};
use crate::kinds::{EndpointSlice, Endpoints, Probe, Service, ServicePort};
use crate::node::Node;
use crate::view::View;

impl<'a> World<'a> {
    pub fn backend(&self, reference: ServiceRef<'a>) -> Backend<'a> {
        let ServiceRef { namespace, name, .. } = reference;
        let service = self.after.get("Service", namespace, name).copied();
        let serves = |workload: &&Item<'a>| match &service {
            Some(service) => selector::service_selects(service, workload.pod().metadata().labels()),
            None => {
                !matches!(workload.kind(), "Job" | "CronJob")
                    && self.is_meant_for(workload, &reference)
            }
        };
        let servers = self.workloads_in(&self.after, namespace).filter(serves).copied().collect();
        Backend {
            reference,
            exists: self.exists("Service", namespace, name),
            service,
            servers,
            is_up: self.is_up(&reference),
        }
    }

    /// It holds the Service's certificate, is told its name, or has the right to register webhooks.
    fn is_meant_for(&self, workload: &Item<'a>, reference: &ServiceRef) -> bool {
        certificate::mounted(self, workload).any(|(_, chain)| chain[0].covers(&reference.host()))
            || workload.flags().iter().any(|(_, value, _)| *value == reference.name)
            || ["mutatingwebhookconfigurations", "validatingwebhookconfigurations"].iter().any(
                |resource| {
                    self.may(workload, "create", "admissionregistration.k8s.io", resource, "")
                        == Answer::Yes
                },
            )
    }

    fn is_up(&self, &ServiceRef { namespace, name, .. }: &ServiceRef<'a>) -> Answer {
        let Some(service) = self.live.get("Service", namespace, name) else {
            return if self.coverage.has_all("Service", namespace) {
                Answer::No
            } else {
                Answer::Maybe
            };
        };
        let mut slices = self
            .live
            .within("EndpointSlice", namespace)
            .filter(|slice| slice.labels()["kubernetes.io/service-name"] == name)
            .peekable();
        if slices.peek().is_some() {
            return slices
                .any(|slice| {
                    slice
                        .view::<EndpointSlice>()
                        .endpoints()
                        .iter()
                        .any(|endpoint| !endpoint.ready().is_false())
                })
                .into();
        }
        if let Some(endpoints) = self.live.get("Endpoints", namespace, name) {
            return endpoints
                .view::<Endpoints>()
                .subsets()
                .iter()
                .any(|subset| !subset.addresses().is_empty())
                .into();
        }
        let selected = self.workloads_in(&self.live, namespace).filter(|workload| {
            selector::service_selects(service, workload.pod().metadata().labels())
        });
        let answers = selected.map(|workload| {
            if workload.status().is_null() {
                Answer::Maybe
            } else {
                (workload.counts().2 > 0).into()
            }
        });
        let knows_pods = self.coverage.has_all("Pod", namespace)
            && service.view::<Service>().selector().is_set();
        answers.max().unwrap_or(if knows_pods { Answer::No } else { Answer::Maybe })
    }

    /// What a live survey's call to this path met.
    pub fn probe(&self, reference: &ServiceRef) -> &'a Probe {
        let is_it = |probe: &&Probe| {
            probe.namespace() == reference.namespace
                && probe.service() == reference.name
                && probe.path() == reference.path
                && probe.port().int() == Some(reference.port)
        };
        self.survey.probes().iter().find(is_it).unwrap_or(View::null())
    }
}

impl<'a> Backend<'a> {
    /// The Service's entry for the port that is called.
    pub fn port(&self) -> Option<&'a ServicePort> {
        self.service?
            .object
            .view::<Service>()
            .ports()
            .iter()
            .find(|port| port.port().int() == Some(self.reference.port))
    }

    /// The number, and the name if it has one, of the port that a server must listen on.
    pub fn target_port(&self, server: &Item<'a>) -> Option<(i64, &'a str)> {
        let target = self.port()?.target_port();
        let mut declared =
            server.object.containers().flat_map(|container| container.ports().iter());
        match declared.find(|declared| {
            [declared.name().node(), declared.container_port().node()].contains(&target)
        }) {
            Some(declared) => Some((declared.container_port().int()?, declared.name().text())),
            None => Some((target.int()?, "")),
        }
    }

    /// Why the Service, which exists, can lead nowhere whatever its pods do.
    pub fn dead_end(&self) -> Option<(&'a Node, String)> {
        let (service, port) = (self.service?.object, self.reference.port);
        if service.view::<Service>().kind() == "ExternalName" {
            return None;
        }
        let Some(entry) = self.port() else {
            let ports = Vec::from_iter(
                service.view::<Service>().ports().iter().map(|port| port.port().to_string()),
            )
            .join(", ");
            return Some((
                service.view::<Service>().ports().node(),
                format!("has no port {port}, only: {ports}"),
            ));
        };
        let is_unknown = !self.servers.is_empty()
            && self.servers.iter().all(|server| self.target_port(server).is_none());
        is_unknown.then(|| {
            (
                entry.target_port(),
                format!(
                    "sends port {port} to one named {}, which its pods do not have",
                    entry.target_port()
                ),
            )
        })
    }
}
