//! What is wanted, beside a small slurmdbd that panics at whatever the real one would refuse or
//! mishandle.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use slurmyard_api::{SlurmAccount, accounting as api};
use slurmyard_slurm::accounting::{AccountingDb, Association, Edit, NORMAL, Qos};
use slurmyard_slurm::model::{Job, Phase};

use crate::accounting_db::diff;
use crate::accounting_db::outcome::Outcome;
use crate::accounting_db::wanted::{MARK, Wanted};
use crate::input::{Kind, Parsed};

pub struct World {
    pub qos: BTreeMap<String, api::Qos>,
    pub partition_qos: BTreeSet<String>,
    /// Specs by the object's name, the oldest first.
    pub accounts: Vec<(String, Value)>,
    pub users: BTreeMap<String, Option<Vec<String>>>,
    pub groups: BTreeMap<String, Option<Vec<String>>>,
    pub jobs: Option<Vec<Job>>,
    pub accounting_db: AccountingDb,
    pub random: fastrand::Rng,
}

pub fn names(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

impl World {
    pub fn new(seed: u64) -> Self {
        let normal = Qos { description: "Normal QOS default".into(), ..Qos::default() };
        let accounting_db = AccountingDb {
            is_registered: true,
            tres: names("cpu mem node").into_iter().collect(),
            qos: [(NORMAL.into(), normal)].into(),
            ..AccountingDb::default()
        };
        let mut world = Self {
            qos: BTreeMap::new(),
            partition_qos: BTreeSet::new(),
            accounts: Vec::new(),
            users: BTreeMap::new(),
            groups: BTreeMap::new(),
            jobs: Some(Vec::new()),
            accounting_db,
            random: fastrand::Rng::with_seed(seed),
        };
        world.by_hand("root", "", "").qos.insert(NORMAL.into());
        world.by_hand("root", "root", "");
        world
    }

    /// Sets an account's spec, which is YAML's flow style without its braces.
    pub fn account(&mut self, name: &str, spec: &str) {
        let spec = serde_saphyr::from_str(&format!("{{cluster: lab, {spec}}}")).unwrap();
        match self.accounts.iter_mut().find(|(object, _)| object == name) {
            Some((_, old)) => *old = spec,
            None => self.accounts.push((name.into(), spec)),
        }
    }

    pub fn delete(&mut self, account: &str) {
        self.accounts.retain(|(name, _)| name != account);
    }

    pub fn user(&mut self, name: &str, accounts: &str) {
        self.users.insert(name.into(), Some(names(accounts)));
    }

    pub fn set_qos(&mut self, all: &str) {
        self.qos = serde_saphyr::from_str(&format!("{{{all}}}")).unwrap();
    }

    pub fn run(&mut self, user: &str, account: &str, qos: &str) {
        let (user, account, qos) = (user.into(), account.into(), names(qos));
        self.jobs.get_or_insert_default().push(Job { id: 7, user, account, qos, ..Job::default() });
    }

    /// Adds an association as sacctmgr would.
    pub fn by_hand(&mut self, account: &str, user: &str, parent: &str) -> &mut Association {
        if user.is_empty() {
            self.accounting_db.accounts.entry(account.into()).or_default();
        } else {
            self.accounting_db.users.entry(user.into()).or_default();
        }
        let is_default = !user.is_empty() && self.of(user).is_empty();
        let (account, user, parent) = (account.into(), user.into(), parent.into());
        let new =
            Association { account, user, parent, is_default, shares: 1, ..Association::default() };
        self.accounting_db.associations.push_mut(new)
    }

    pub fn find(&mut self, account: &str, user: &str) -> Option<&mut Association> {
        self.accounting_db
            .associations
            .iter_mut()
            .find(|it| it.account == account && it.user == user)
    }

    /// A user's accounts, with `*` after the default and `!` after those that take no job.
    pub fn of(&self, user: &str) -> String {
        let show = |it: &Association| {
            let closed = if it.limits.grp_submit_jobs == Some(0) { "!" } else { "" };
            format!("{}{}{closed}", it.account, if it.is_default { "*" } else { "" })
        };
        let all: BTreeSet<_> =
            self.accounting_db.associations.iter().filter(|it| it.user == user).map(show).collect();
        Vec::from_iter(all).join(" ")
    }

    pub fn diff(&self) -> Outcome {
        let object = |(age, (name, spec)): (usize, &(String, Value))| {
            let metadata =
                json!({ "name": name, "creationTimestamp": format!("2026-01-01T00:00:{age:02}Z") });
            Parsed::<SlurmAccount>::new(
                Kind::SlurmNodeSet,
                json!({ "metadata": metadata, "spec": spec }),
            )
        };
        let accounts: Vec<_> = self.accounts.iter().enumerate().map(object).collect();
        let groups = self.groups.iter().map(|(name, members)| {
            (
                name.as_str(),
                members.as_ref().map(|members| members.iter().map(String::as_str).collect()),
            )
        });
        let wanted = Wanted {
            user_of_pods: Some("slurm"),
            user_limits: Default::default(),
            cluster: "lab",
            qos: &self.qos,
            partition_qos: self.partition_qos.clone(),
            accounts: &accounts,
            users: self
                .users
                .iter()
                .map(|(name, accounts)| (name.as_str(), accounts.as_deref()))
                .collect(),
            groups: groups.collect(),
            jobs: self.jobs.as_deref(),
        };
        diff(&wanted, &self.accounting_db)
    }

    /// Plans once, and carries the edits out in any order.
    pub fn round(&mut self) -> Outcome {
        let outcome = self.diff();
        let subjects: BTreeSet<_> = outcome.edits.iter().map(Edit::subject).collect();
        assert_eq!(
            subjects.len(),
            outcome.edits.len(),
            "two edits of one subject: {:?}",
            outcome.edits
        );
        let mut edits = outcome.edits.clone();
        self.random.shuffle(&mut edits);
        for edit in edits {
            self.apply(edit);
        }
        outcome
    }

    /// The outcome once there is nothing to do.
    pub fn settle(&mut self) -> Outcome {
        let settled = (0..30).map(|_| self.round()).find(|outcome| outcome.edits.is_empty());
        settled.unwrap_or_else(|| panic!("still planning {:?}", self.diff().edits))
    }

    fn is_used(&self, uses: impl Fn(&Job) -> bool) -> bool {
        self.jobs
            .as_ref()
            .is_none_or(|jobs| jobs.iter().any(|job| job.phase != Phase::Over && uses(job)))
    }

    fn preempts(&self, from: &str, to: &str) -> bool {
        self.accounting_db.qos[from]
            .preempt
            .iter()
            .any(|next| next == to || self.preempts(next, to))
    }

    fn make_default(&mut self, account: &str, user: &str) {
        for it in self.accounting_db.associations.iter_mut().filter(|it| it.user == user) {
            it.is_default = it.account == account;
        }
    }

    fn remove(&mut self, account: &str, user: &str) -> Association {
        let gone = self
            .accounting_db
            .associations
            .extract_if(.., |it| it.account == account && it.user == user)
            .next()
            .unwrap();
        assert_eq!(gone.comment, MARK);
        assert!(
            !self.is_used(|job| job.account == gone.account
                && (gone.user.is_empty() || job.user == gone.user))
        );
        gone
    }

    fn set_account(&mut self, new: Association) {
        assert!(new.qos.iter().all(|name| self.accounting_db.qos.contains_key(name)));
        assert!(new.default_qos.iter().all(|name| new.qos.contains(name)));
        let mut above = new.parent.clone();
        while above != "root" {
            assert_ne!(above, new.account, "a cycle");
            above = self.find(&above, "").unwrap().parent.clone();
        }
        let old = self.find(&new.account, "").unwrap();
        assert!(old.comment == MARK && (old.qos.is_empty() || !new.qos.is_empty()));
        *old = new;
    }

    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::SetQos { name, qos, .. } => {
                assert!(
                    qos.preempt
                        .iter()
                        .all(|victim| *victim != name && !self.preempts(victim, &name))
                );
                let is_empty = qos.preempt.is_empty();
                assert!(
                    self.accounting_db
                        .qos
                        .insert(name, *qos)
                        .is_none_or(|old| old.preempt.is_empty() || !is_empty)
                );
            }
            Edit::RemoveQos(name) => {
                assert!(!self.is_used(|job| job.qos.contains(&name)));
                assert!(!self.accounting_db.associations.iter().any(|it| it.qos.contains(&name)));
                assert!(!self.accounting_db.qos.values().any(|it| it.preempt.contains(&name)));
                assert!(
                    self.accounting_db.qos.remove(&name).unwrap().description.starts_with(MARK)
                );
            }
            Edit::AddAccount { association, description } => {
                assert!(self.find(&association.account, "").is_none());
                self.accounting_db
                    .accounts
                    .entry(association.account.clone())
                    .or_insert(description);
                self.by_hand(&association.account, "", "root").comment =
                    association.comment.clone();
                self.set_account(*association);
            }
            Edit::SetAccount { association, .. } => self.set_account(*association),
            Edit::RemoveAccount(name) => {
                self.remove(&name, "");
                assert!(
                    !self
                        .accounting_db
                        .associations
                        .iter()
                        .any(|it| it.account == name || it.parent == name)
                );
            }
            Edit::ForgetAccount(name) => {
                assert!(self.find(&name, "").is_none() && !self.accounting_db.is_shared);
                assert!(self.accounting_db.accounts.remove(&name).unwrap().starts_with(MARK));
            }
            Edit::AddMembers { accounts, default, users, comment } => {
                for user in &users {
                    for account in &accounts {
                        assert!(
                            self.find(account, "").is_some() && self.find(account, user).is_none()
                        );
                        self.by_hand(account, user, "").comment = comment.clone();
                    }
                    default.iter().for_each(|account| self.make_default(account, user));
                }
            }
            Edit::SetMembers { associations, .. } => {
                for new in associations {
                    let old = self.find(&new.account, &new.user).unwrap();
                    assert!(old.comment == MARK || old.limits == new.limits);
                    *old = new.clone();
                    if new.is_default {
                        self.make_default(&new.account, &new.user);
                    }
                }
            }
            Edit::RemoveMembers { account, users, forget } => {
                for user in users {
                    let gone = self.remove(&account, &user);
                    assert_eq!(gone.limits.grp_submit_jobs, Some(0), "a job could have slipped in");
                    assert!(!gone.is_default || self.of(&gone.user).is_empty());
                }
                for user in forget {
                    assert!(self.of(&user).is_empty() && !self.accounting_db.is_shared);
                    assert_eq!(self.accounting_db.users.remove(&user), Some(false));
                }
            }
        }
    }
}
