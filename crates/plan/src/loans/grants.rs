//! Which pods may wait in the queue, and under which account.

use std::collections::BTreeMap;

use slurmyard_api::SlurmAccount;

use super::notices::Wait;
use crate::context::Context;
use crate::input::{ParsedList, QueuedPod, Terms};

pub struct Grants<'a> {
    cx: &'a Context<'a>,
    /// By namespace.
    accounts: BTreeMap<&'a str, Vec<&'a SlurmAccount>>,
    /// A setting under which no worker can be lent.
    obstacle: Option<&'static str>,
}

/// Whether the configuration is to have the hooks for lent workers. Once it has them they stay, so
/// that no later pod waits for a reconfigure.
pub fn wants_hooks(cx: &Context) -> bool {
    let observed = cx.observed;
    observed.lends()
        || observed.accounts.valid().any(|account| !account.spec.members.namespaces.is_empty())
        || observed.queued_pods.iter().any(|pod| pod.id.namespace == observed.namespace)
}

impl<'a> Grants<'a> {
    pub fn new(cx: &'a Context<'a>) -> Self {
        let mut accounts = BTreeMap::<_, Vec<_>>::new();
        for account in cx.observed.accounts.valid() {
            for namespace in &account.spec.members.namespaces {
                accounts.entry(namespace.as_str()).or_default().push(account);
            }
        }
        Self { cx, accounts, obstacle: obstacle(cx) }
    }

    /// Whoever can make a pod in the cluster's own namespace can read its keys anyway.
    pub fn knows(&self, namespace: &str) -> bool {
        self.accounts.contains_key(namespace) || namespace == self.cx.observed.namespace
    }

    /// The pod's terms, with the account as Slurm calls it.
    pub fn admit(&self, pod: &QueuedPod) -> Result<Terms, Wait> {
        if !pod.is_gated {
            return Err(Wait::NoGate);
        }
        let terms = pod.terms.clone().map_err(Wait::Invalid)?;
        let namespace = &pod.id.namespace;
        let granted = self.accounts.get(namespace.as_str()).map_or(&[][..], Vec::as_slice);
        let refusal = || Wait::NotGranted { namespace: namespace.clone() };
        let account = match (terms.account.as_deref(), granted) {
            (Some(name), _) => {
                let is_named = |it: &&&SlurmAccount| [it.name(), it.slurm_name()].contains(&name);
                Some(granted.iter().find(is_named).ok_or_else(refusal)?)
            }
            (None, [only]) => Some(only),
            (None, []) if self.knows(namespace) && self.cx.spec.accounting.is_none() => None,
            (None, []) => return Err(refusal()),
            (None, several) => {
                let names = Vec::from_iter(several.iter().map(|it| it.name()));
                return Err(Wait::WhichAccount(names.join(", ")));
            }
        };
        match (self.obstacle, pod.other_gates.first()) {
            (Some(obstacle), _) => Err(Wait::CannotLend(obstacle)),
            (_, Some(gate)) => Err(Wait::OtherGate(gate.clone())),
            _ => Ok(Terms { account: account.map(|it| it.slurm_name().to_owned()), ..terms }),
        }
    }
}

/// Under each of these, Slurm could start a job on a worker that is lent.
fn obstacle(cx: &Context) -> Option<&'static str> {
    let of_partitions = cx.spec.partitions.values().flat_map(|partition| &partition.settings);
    let has = |setting: &str, word: &str| {
        let mut all = cx.spec.settings.iter().chain(of_partitions.clone());
        all.any(|(key, value)| {
            key.eq_ignore_ascii_case(setting) && value.to_string().to_lowercase().contains(word)
        })
    };
    [
        (cx.observed.has_external_controller(), "an external controller"),
        (has("PreemptMode", "gang"), "PreemptMode=GANG"),
        (has("OverSubscribe", "force"), "OverSubscribe=FORCE"),
        (has("PrologFlags", "runinjob"), "PrologFlags=RunInJob"),
    ]
    .into_iter()
    .find_map(|(is_set, what)| is_set.then_some(what))
}
