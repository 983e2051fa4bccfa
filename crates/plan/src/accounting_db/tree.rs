//! The tree of accounts, as it is wanted and as Slurm has it.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use slurmyard_api::SlurmAccount;
use slurmyard_api::account::ROOT;
use slurmyard_slurm::accounting::{AccountingDb, Association};

use super::wanted::{MARK, Wanted};
use crate::input::Parsed;

/// The oldest object that asks for a name in Slurm.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub object: &'a str,
    /// `None` if it cannot be read.
    pub account: Option<&'a SlurmAccount>,
}

pub struct Tree<'a> {
    /// By the name in Slurm.
    pub claims: BTreeMap<&'a str, Claim<'a>>,
    /// Each account's own association.
    pub stored: BTreeMap<&'a str, &'a Association>,
    /// Accounts that this round gives another parent.
    pub moving: BTreeSet<&'a str>,
    slurm_names: BTreeMap<&'a str, &'a str>,
}

impl<'a> Tree<'a> {
    pub fn new(wanted: &Wanted<'a>, accounting_db: &'a AccountingDb) -> Self {
        let mut all: Vec<_> = wanted.accounts.iter().map(claim).collect();
        all.sort_by_key(|(created, _, claim)| (*created, claim.object));
        let accounts = accounting_db.associations.iter().filter(|it| it.user.is_empty());
        Self {
            claims: all.iter().rev().map(|(_, name, claim)| (*name, *claim)).collect(),
            stored: accounts.map(|it| (it.account.as_str(), it)).collect(),
            moving: BTreeSet::new(),
            slurm_names: all.iter().map(|(_, name, claim)| (claim.object, *name)).collect(),
        }
    }

    /// What Slurm calls the account that a spec means by this name.
    pub fn resolve(&self, name: &'a str) -> Option<&'a str> {
        let is_known = self.claims.contains_key(name) || self.is_foreign(name);
        self.slurm_names.get(name).copied().or(is_known.then_some(name))
    }

    pub fn is_foreign(&self, name: &str) -> bool {
        self.stored.get(name).is_some_and(|it| it.comment != MARK)
    }

    pub fn is_unreadable(&self, name: &str) -> bool {
        self.claims.get(name).is_some_and(|claim| claim.account.is_none())
    }

    /// The valid SlurmAccount that has this name in Slurm.
    pub fn account(&self, name: &str) -> Option<&'a SlurmAccount> {
        self.claims.get(name)?.account
    }

    /// The parent that an account is to have in the end.
    pub fn final_parent(&self, name: &str) -> Option<&'a str> {
        match self.account(name).filter(|_| !self.is_foreign(name)) {
            Some(account) => {
                account.spec.parent.as_deref().map_or(Some(ROOT), |parent| self.resolve(parent))
            }
            None => self.stored.get(name).map(|it| it.parent.as_str()),
        }
    }

    /// An account and those above it, as Slurm has them.
    pub fn lineage(&self, name: &str) -> impl Iterator<Item = &'a Association> {
        let parent = |it: &&'a Association| self.stored.get(it.parent.as_str()).copied();
        successors(self.stored.get(name).copied(), parent).take(self.stored.len())
    }

    pub fn is_under(&self, name: &str, ancestor: &str) -> bool {
        self.lineage(name).any(|it| it.account == ancestor)
    }

    /// Whether the account is in Slurm and stays in its place this round. A move rewrites every row
    /// beneath it, so nothing there is edited at the same time.
    pub fn is_steady(&self, name: &str) -> bool {
        self.stored.contains_key(name)
            && !self.moving.iter().any(|moving| self.is_under(name, moving))
    }
}

fn claim(account: &Parsed<SlurmAccount>) -> (&Option<Time>, &str, Claim<'_>) {
    match account {
        Parsed::Valid(account) => (
            &account.metadata.creation_timestamp,
            account.slurm_name(),
            Claim { object: account.name(), account: Some(account) },
        ),
        Parsed::Invalid(invalid) => (
            &invalid.metadata.creation_timestamp,
            &invalid.slurm_name,
            Claim { object: &invalid.key.name, account: None },
        ),
    }
}
