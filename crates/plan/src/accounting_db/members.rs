//! Putting users in accounts, choosing their default, and taking them out.
//!
//! A user takes one step a round: join, change the default, open, close or limit associations,
//! leave. An association is closed to new jobs before it is removed, so that none can slip in after
//! the jobs were read.

use std::collections::{BTreeMap, BTreeSet};

use slurmyard_api::account::ROOT;
use slurmyard_slurm::accounting::{AccountingDb, Association, Edit, Limits};
use slurmyard_slurm::model::Job;

use super::association::{is_closed, is_closed_by_us, with_door, with_limits};
use super::limits;
use super::outcome::{Outcome, Standing};
use super::sql::lookalike;
use super::tree::Tree;
use super::wanted::{MARK, Wanted};
use crate::output::Problem;

/// How many users one edit takes, so that it ends in a few seconds and holds up no other user.
/// slurmrestd adds users together, but changes them one by one, and deleting a record is a request
/// of its own.
const ADDED_AT_ONCE: usize = 500;
const CHANGED_AT_ONCE: usize = 100;
const FORGOTTEN_AT_ONCE: usize = 20;

#[derive(Default)]
struct Person<'a> {
    /// As it was written. Slurm compares names without regard to case.
    name: &'a str,
    is_object: bool,
    /// Whether their SlurmUser names any account, be it one that does not exist.
    names_accounts: bool,
    wants: BTreeSet<&'a str>,
    /// Those that their SlurmUser names, in order.
    prefers: Vec<&'a str>,
    limits: Option<Limits>,
    has: Vec<&'a Association>,
}

#[derive(Default)]
struct Roster<'a> {
    people: BTreeMap<String, Person<'a>>,
    /// Accounts of which not every member is known.
    uncertain: BTreeSet<&'a str>,
}

enum Step<'a> {
    Join { accounts: Vec<&'a str>, default: Option<&'a str> },
    Change(Vec<Association>),
    Leave(Vec<&'a Association>),
}

pub fn plan<'a>(
    wanted: &Wanted<'a>,
    accounting_db: &'a AccountingDb,
    tree: &Tree<'a>,
    outcome: &mut Outcome,
) {
    let Roster { people, uncertain } = Roster::new(wanted, accounting_db, tree, outcome);
    let mut edits = BTreeMap::new();
    for mut person in people.into_values() {
        let is_unreadable = wanted.is_unreadable(person.name);
        let is_held = |it: &Association| it.comment != MARK || uncertain.contains(&*it.account);
        let has_account = person.names_accounts
            || !person.wants.is_empty()
            || person.has.iter().any(|it| is_held(it));
        if person.is_object && !has_account {
            person.wants.insert(ROOT);
        }
        let (staying, leaving): (Vec<_>, Vec<_>) = person
            .has
            .iter()
            .copied()
            .partition(|it| is_held(it) || person.wants.contains(&*it.account));
        let step = (!is_unreadable).then(|| person.step(&staying, &leaving, wanted, tree, outcome));
        let mut subjects = Vec::new();
        for edit in step.map(|step| person.edits(step, accounting_db)).unwrap_or_default() {
            subjects.push(edit.subject());
            merge(&mut edits, edit);
        }
        person.report(subjects, tree, outcome);
    }
    for edit in edits.into_values() {
        let accounts = match &edit {
            Edit::AddMembers { accounts, .. } => accounts.as_slice(),
            Edit::SetMembers { account, .. } | Edit::RemoveMembers { account, .. } => {
                std::slice::from_ref(account)
            }
            _ => &[],
        };
        for account in accounts {
            if let Some(standing) = standing_of(account, tree, outcome) {
                standing.subjects.push(edit.subject());
            }
        }
        outcome.edits.push(edit);
    }
}

impl<'a> Roster<'a> {
    fn new(
        wanted: &Wanted<'a>,
        accounting_db: &'a AccountingDb,
        tree: &Tree<'a>,
        outcome: &mut Outcome,
    ) -> Self {
        let mut roster = Self::default();
        for (name, accounts) in &wanted.users {
            let standing = outcome.users.entry(name.to_string()).or_default();
            roster.add_user(name, accounts.unwrap_or_default(), tree, &mut standing.problems);
            roster.person(name).limits = wanted.user_limits.get(name).map(|own| {
                let named_by = format!("the user {name}");
                limits::convert(
                    &limits::of_user(own),
                    &named_by,
                    accounting_db,
                    &mut standing.problems,
                )
            });
        }
        for account in tree.claims.keys() {
            match standing_of(account, tree, outcome) {
                Some(standing) => roster.add_members(account, wanted, tree, standing),
                None => _ = roster.uncertain.insert(account),
            }
        }
        for association in accounting_db.associations.iter().filter(|it| !it.user.is_empty()) {
            roster.person(&association.user).has.push(association);
        }
        roster
    }

    fn person(&mut self, name: &'a str) -> &mut Person<'a> {
        self.people
            .entry(name.to_lowercase())
            .or_insert_with(|| Person { name, ..Person::default() })
    }

    fn add_user(
        &mut self,
        name: &'a str,
        accounts: &'a [String],
        tree: &Tree<'a>,
        problems: &mut Vec<Problem>,
    ) {
        let person = self.person(name);
        (person.is_object, person.names_accounts) = (true, !accounts.is_empty());
        for written in accounts {
            match tree.resolve(written) {
                Some(account) => {
                    person.wants.insert(account);
                    person.prefers.push(account);
                }
                None => problems.push(Problem::UnknownAccount(written.clone())),
            }
        }
    }

    fn add_members(
        &mut self,
        account: &'a str,
        wanted: &Wanted<'a>,
        tree: &Tree<'a>,
        standing: &mut Standing,
    ) {
        let Some(members) = tree.account(account).map(|it| &it.spec.members) else { return };
        let mut names: BTreeSet<_> = members.users.iter().map(String::as_str).collect();
        names.extend(wanted.user_of_pods.filter(|_| !members.namespaces.is_empty()));
        for group in &members.groups {
            match wanted.groups.get(group.as_str()) {
                Some(Some(members)) => names.extend(members),
                known => {
                    let problem =
                        if known.is_some() { Problem::UnknownGroup } else { Problem::GroupPending };
                    standing.problems.push(problem(group.clone()));
                    standing.settled = false;
                    self.uncertain.insert(account);
                }
            }
        }
        for name in names {
            // Slurm puts names into SQL as they are, and a directory may hold anything.
            if !name.is_empty()
                && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.@".contains(c))
            {
                self.person(name).wants.insert(account);
            } else {
                standing.problems.push(Problem::BadName { kind: "user", name: name.to_owned() });
            }
        }
    }
}

impl<'a> Person<'a> {
    fn is_in(&self, account: &str) -> bool {
        self.has.iter().any(|it| it.account == account && it.partition.is_empty())
    }

    fn step(
        &self,
        staying: &[&'a Association],
        leaving: &[&'a Association],
        wanted: &Wanted,
        tree: &Tree<'a>,
        outcome: &mut Outcome,
    ) -> Step<'a> {
        let may_join = |account: &&str| {
            !self.is_in(account) && tree.is_steady(account) && !tree.is_unreadable(account)
        };
        let joining: Vec<_> = self.wants.iter().copied().filter(may_join).collect();
        let preferred =
            self.prefers.iter().copied().find(|it| self.is_in(it) || joining.contains(it));
        let present = staying.iter().find(|it| it.is_default).or(staying.first());
        let default =
            preferred.or(present.map(|it| it.account.as_str())).or(joining.first().copied());
        if !joining.is_empty() {
            return Step::Join {
                default: default.filter(|it| joining.contains(it)),
                accounts: joining,
            };
        }

        let is_steady = |it: &&Association| tree.is_steady(&it.account);
        let chosen = || staying.iter().copied().filter(|it| Some(it.account.as_str()) == default);
        // Where nothing of ours is involved, the default is the administrator's to choose.
        let is_ours_to_choose = preferred.is_some() || self.has.iter().any(|it| it.comment == MARK);
        if let Some(chosen) =
            chosen().next().filter(|_| is_ours_to_choose && !chosen().any(|it| it.is_default))
        {
            let changed = Some(chosen)
                .filter(is_steady)
                .map(|it| Association { is_default: true, ..it.clone() });
            return Step::Change(changed.into_iter().collect());
        }

        let is_back = |it: &&Association| {
            is_closed_by_us(it)
                && self.wants.contains(&*it.account)
                && !tree.is_unreadable(&it.account)
        };
        let opened =
            staying.iter().copied().filter(is_steady).filter(is_back).map(|it| with_door(it, None));
        let open = leaving.iter().copied().filter(is_steady).filter(|it| !is_closed(it));
        let ours = staying.iter().copied().filter(|it| it.comment == MARK && !is_closed_by_us(it));
        let limited = ours.filter(is_steady).filter_map(|it| with_limits(it, self.limits.as_ref()));
        let changed: Vec<_> =
            opened.chain(open.map(|it| with_door(it, Some(0)))).chain(limited).collect();
        if !changed.is_empty() {
            outcome.wants_jobs |= !leaving.is_empty();
            return Step::Change(changed);
        }

        let mut may_go = |it: &&Association| {
            let what = format!("the membership of {} in {}", it.user, it.account);
            // Slurm lets the default go only last.
            outcome.is_unused(wanted, what, |job| may_charge(job, it))
                && (!it.is_default || self.has.len() == 1)
        };
        Step::Leave(leaving.iter().copied().filter(is_steady).filter(&mut may_go).collect())
    }

    fn edits(&self, step: Step, accounting_db: &AccountingDb) -> Vec<Edit> {
        match step {
            Step::Join { accounts, default } => vec![Edit::AddMembers {
                accounts: accounts.into_iter().map(str::to_owned).collect(),
                default: default.map(str::to_owned),
                users: vec![self.name.to_owned()],
                comment: MARK.to_owned(),
            }],
            Step::Change(changed) => {
                let edit = |it: Association| Edit::SetMembers {
                    account: it.account.clone(),
                    associations: vec![it],
                };
                changed.into_iter().map(edit).collect()
            }
            Step::Leave(gone) => {
                // slurmctld would take the next user with this UID for the one whose record is
                // left.
                let is_last = |user: &&String| {
                    self.has.len() == 1
                        && !accounting_db.is_shared
                        && accounting_db.users.get(*user) == Some(&false)
                        && lookalike(user, accounting_db.users.keys().map(String::as_str)).is_none()
                };
                let edit = |it: &Association| Edit::RemoveMembers {
                    account: it.account.clone(),
                    users: vec![it.user.clone()],
                    forget: Some(&it.user).filter(is_last).into_iter().cloned().collect(),
                };
                gone.into_iter().map(edit).collect()
            }
        }
    }

    fn report(&self, subjects: Vec<String>, tree: &Tree, outcome: &mut Outcome) {
        let open: BTreeSet<_> = self
            .has
            .iter()
            .filter(|it| !is_closed_by_us(it))
            .map(|it| it.account.as_str())
            .collect();
        for account in open.union(&self.wants) {
            if let Some(standing) = standing_of(account, tree, outcome) {
                standing.members += usize::from(open.contains(account));
                standing.settled &= open.contains(account);
            }
        }
        let Some(standing) = outcome.users.get_mut(self.name) else { return };
        (standing.settled, standing.subjects) = (!open.is_empty(), subjects);
        for account in self.wants.difference(&open) {
            if tree.is_unreadable(account) {
                standing.problems.push(Problem::UnreadableAccount(account.to_string()));
            } else if !tree.stored.contains_key(account) {
                standing.problems.push(Problem::AccountPending(account.to_string()));
            }
        }
    }
}

fn standing_of<'o>(
    account: &str,
    tree: &Tree,
    outcome: &'o mut Outcome,
) -> Option<&'o mut Standing> {
    outcome.accounts.get_mut(tree.account(account)?.name())
}

/// Makes one request of all that have the same subject. Who does not fit waits for the next round.
fn merge(edits: &mut BTreeMap<String, Edit>, edit: Edit) {
    match (edits.get_mut(&edit.subject()), edit) {
        (Some(Edit::AddMembers { users: all, .. }), Edit::AddMembers { users, .. }) => {
            all.extend(users);
            all.truncate(ADDED_AT_ONCE);
        }
        (
            Some(Edit::SetMembers { associations: all, .. }),
            Edit::SetMembers { associations, .. },
        ) => {
            all.extend(associations);
            all.truncate(CHANGED_AT_ONCE);
        }
        (
            Some(Edit::RemoveMembers { users: all, forget: records, .. }),
            Edit::RemoveMembers { users, forget, .. },
        ) => {
            if all.len() < CHANGED_AT_ONCE && records.len() + forget.len() <= FORGOTTEN_AT_ONCE {
                all.extend(users);
                records.extend(forget);
            }
        }
        (_, edit) => _ = edits.insert(edit.subject(), edit),
    }
}

fn may_charge(job: &Job, association: &Association) -> bool {
    let is_nameless = job.user == "nobody" || job.user.parse::<u32>().is_ok();
    job.account == association.account
        && (is_nameless || job.user.eq_ignore_ascii_case(&association.user))
}
