//! From something that is stuck to the workloads that it depends on, and what they say.

use std::net::IpAddr;

use super::item::Item;
use super::log::is_complaint;
use super::selector::service_selects;
use super::trouble::Trouble;
use super::world::World;
use crate::kinds::Service;

/// Those that can be names of objects or of hosts.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-.".contains(c));
    words.map(|word| word.trim_matches('.')).filter(|word| !word.is_empty())
}

impl<'a> World<'a> {
    /// The Services that a line names, by any form of their name or by their address.
    pub fn services_in(&self, line: &str, namespace: &'a str) -> Vec<Item<'a>> {
        let hosts = Vec::from_iter(words(line).map(|word| Vec::from_iter(word.split('.'))));
        let addresses = Vec::from_iter(words(line).filter(|word| word.parse::<IpAddr>().is_ok()));
        let is_named = |service: &&Item<'a>| {
            let (name, is_near) = (service.name(), service.namespace == namespace);
            hosts.iter().any(|parts| {
                parts.windows(2).any(|pair| pair == [name, service.namespace])
                    || (is_near && parts.len() < 3 && parts.last() == Some(&name))
            }) || addresses.iter().any(|it| service.view::<Service>().cluster_ip() == *it)
        };
        let is_plain = addresses.is_empty() && hosts.iter().all(|parts| parts.len() == 1);
        match is_plain {
            true => self.live.within("Service", namespace).filter(is_named).copied().collect(),
            false => self.live.of("Service").filter(is_named).copied().collect(),
        }
    }

    /// The workloads that a resource's controller complains of calling.
    fn called_for(&self, trouble: &Trouble<'a>) -> Vec<Item<'a>> {
        let lines = trouble.logged.iter().take(1);
        let services = lines.flat_map(|(who, line)| self.services_in(line, who.namespace));
        let servers = services.flat_map(|service| self.servers_of(&service));
        servers.filter(|it| !trouble.controllers.iter().any(|own| own.is(it))).collect()
    }

    /// For a workload whose init container does not end: those of the same resource that are ready.
    fn siblings(&self, trouble: &Trouble<'a>) -> Vec<Item<'a>> {
        let item = &trouble.item;
        let Some(owner) = self.owner(item).filter(|_| self.waits_in_init(trouble)) else {
            return Vec::new();
        };
        let is_sibling = |it: &&Item<'a>| self.owner(it).is_some_and(|it| it.is(owner));
        let all = self.workloads_in(&self.live, item.namespace).filter(is_sibling);
        all.filter(|it| !it.is(item) && it.counts().2 > 0).take(2).copied().collect()
    }

    pub fn waits_in_init(&self, trouble: &Trouble<'a>) -> bool {
        let failing = trouble.pods.first().and_then(|pod| self.failing_container(pod));
        failing.is_some_and(|it| it.is_init && !it.has_ended(self))
    }

    /// The workloads that run well, and whose logs may tell why something else is stuck.
    pub fn witnesses(&self, trouble: &Trouble<'a>) -> Vec<Item<'a>> {
        match trouble.item.kind() {
            "PersistentVolumeClaim" => self.provisioners(&trouble.item),
            "Node" => self.network_plugins(&trouble.item),
            _ => [self.called_for(trouble), self.siblings(trouble)].concat(),
        }
    }

    /// For a Node that has no network: the DaemonSets that are meant to give it one.
    pub fn network_plugins(&self, node: &Item<'a>) -> Vec<Item<'a>> {
        let is_one =
            |it: &&Item| it.pod().spec().volumes().iter().any(|it| it.host_path().contains("/cni"));
        self.live.of("DaemonSet").filter(|it| node.lacks_network() && is_one(it)).copied().collect()
    }

    /// The lines of the current logs of a workload's pods, each log's last line first.
    pub fn latest_lines(&self, workload: &Item<'a>) -> impl Iterator<Item = &'a String> {
        let logs = self.troubles().pods(workload).iter().flat_map(|pod| self.logs_of(pod));
        logs.filter(|log| !log.previous).flat_map(|log| log.lines.iter().rev())
    }

    /// Evidence: what the siblings of a workload that waits have said last.
    pub fn words_of_siblings(&self, trouble: &Trouble<'a>) -> Vec<String> {
        let of = |sibling: Item<'a>| {
            let last = self.latest_lines(&sibling).take(2);
            Vec::from_iter(last.map(|line| format!("{sibling}, beside it, logs: {line}")))
        };
        self.siblings(trouble).into_iter().flat_map(of).collect()
    }

    /// Evidence: what the workloads that a controller calls complain of in their turn.
    pub fn words_of_called(&self, trouble: &Trouble<'a>) -> Vec<String> {
        let of = |server: Item<'a>| {
            let line = self.latest_lines(&server).find(|line| is_complaint(line))?;
            Some(format!("{server}, which it calls, logs: {line}"))
        };
        self.called_for(trouble).into_iter().filter_map(of).take(2).collect()
    }

    pub fn servers_of(&self, service: &Item<'a>) -> Vec<Item<'a>> {
        let all = self.workloads_in(&self.live, service.namespace);
        all.filter(|it| service_selects(service, it.pod().metadata().labels())).copied().collect()
    }
}
