//! From a name or an address in a complaint to the workloads that would answer there.

use std::net::IpAddr;

use super::item::Item;
use super::selector::service_selects;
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

    pub fn servers_of(&self, service: &Item<'a>) -> Vec<Item<'a>> {
        let all = self.workloads_in(&self.live, service.namespace);
        all.filter(|it| service_selects(service, it.pod().metadata().labels())).copied().collect()
    }
}
