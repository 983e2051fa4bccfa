//! Making, changing, moving and removing accounts.

use std::iter::successors;

use slurmyard_api::SlurmAccount;
use slurmyard_slurm::accounting::{AccountingDb, Association, Edit, Limits, NORMAL};

use super::outcome::{Outcome, Standing};
use super::sql::{is_name, lookalike};
use super::tree::Tree;
use super::wanted::{MARK, Wanted};
use super::{limits, qos};
use crate::output::Problem;

pub fn plan<'a>(
    wanted: &Wanted<'a>,
    accounting_db: &AccountingDb,
    tree: &mut Tree<'a>,
    outcome: &mut Outcome,
) {
    let mut goals = Vec::new();
    for account in wanted.valid_accounts() {
        let mut standing = Standing::default();
        goals.extend(
            goal(account, wanted, accounting_db, tree, &mut standing.problems)
                .map(|goal| (account, goal)),
        );
        outcome.accounts.insert(account.name().to_owned(), standing);
    }
    goals.sort_by_key(|(account, _)| account.slurm_name());
    for (account, goal) in &goals {
        if may_move(tree, goal) {
            tree.moving.insert(account.slurm_name());
        }
    }
    for (account, goal) in goals {
        let standing = outcome.accounts.entry(account.name().to_owned()).or_default();
        let name = account.slurm_name();
        standing.settled = tree.stored.get(name) == Some(&&goal);
        let edit = match tree.stored.get(name) {
            None => tree.is_steady(&goal.parent).then(|| Edit::AddAccount {
                association: goal.into(),
                description: wanted.description(),
            }),
            Some(_) if tree.moving.contains(name) => {
                Some(Edit::SetAccount { association: goal.into(), reload: true })
            }
            Some(stored) => {
                let in_place = Association { parent: stored.parent.clone(), ..goal };
                // On 24.11, a change reaches only the account's own users, and only those whose
                // path is current.
                let is_missed = |it: &Association| {
                    it.parent == name
                        || it.account == name && !it.lineage.starts_with(&stored.lineage)
                };
                let reload = heritage(&in_place) != heritage(stored)
                    && accounting_db.associations.iter().any(is_missed);
                (in_place != **stored && tree.is_steady(name))
                    .then(|| Edit::SetAccount { association: in_place.into(), reload })
            }
        };
        standing.subjects.extend(edit.iter().map(Edit::subject));
        outcome.edits.extend(edit);
    }
    remove(wanted, accounting_db, tree, outcome);
}

/// The association that an account should have. Without one, what Slurm has is left as it is.
fn goal<'a>(
    account: &'a SlurmAccount,
    wanted: &Wanted,
    accounting_db: &AccountingDb,
    tree: &Tree<'a>,
    problems: &mut Vec<Problem>,
) -> Option<Association> {
    let (name, spec) = (account.slurm_name(), &account.spec);
    let parent = place(account, tree).map_err(|problem| problems.push(problem)).ok()?;
    let named_by = format!("the account {name}");
    let limits = limits::convert(&spec.limits, &named_by, accounting_db, problems);
    let missing: Vec<_> =
        spec.qos.iter().filter(|qos| !accounting_db.qos.contains_key(*qos)).collect();
    for qos in missing.iter().filter(|qos| !(wanted.qos.contains_key(**qos) && qos::is_usable(qos)))
    {
        problems.push(Problem::UnknownQos { name: qos.to_string(), named_by: named_by.clone() });
    }
    if !tree.stored.contains_key(parent) {
        problems.push(Problem::AccountPending(parent.to_owned()));
    }
    let mut goal = Association {
        account: name.to_owned(),
        parent: parent.to_owned(),
        comment: MARK.to_owned(),
        shares: spec.fair_share.map_or(1, limits::count),
        default_qos: spec.qos.first().cloned(),
        limits,
        ..tree.stored.get(name).copied().cloned().unwrap_or_default()
    };
    if !spec.qos.is_empty() {
        goal.qos = spec.qos.iter().cloned().collect();
    } else if !goal.qos.is_empty() {
        copy_qos(tree, &mut goal);
    }
    missing.is_empty().then_some(goal)
}

/// The account's parent, if it can have a place in the tree.
fn place<'a>(account: &'a SlurmAccount, tree: &Tree<'a>) -> Result<&'a str, Problem> {
    let name = account.slurm_name();
    if let Some(older) = tree.claims.get(name).filter(|claim| claim.object != account.name()) {
        return Err(Problem::NameTaken {
            slurm_name: name.to_owned(),
            by: older.object.to_owned(),
        });
    } else if !is_name(name) {
        return Err(Problem::BadName { kind: "account", name: name.to_owned() });
    } else if tree.is_foreign(name) {
        return Err(Problem::Foreign { kind: "account", name: name.to_owned() });
    }
    let unknown = || Problem::UnknownParent(account.spec.parent.clone().unwrap_or_default());
    let parent = tree.final_parent(name).ok_or_else(unknown)?;
    let mut chain = vec![name.to_owned()];
    for above in successors(Some(parent), |it| tree.final_parent(it))
        .take(tree.claims.len() + tree.stored.len())
    {
        chain.push(above.to_owned());
        if above == name {
            return Err(Problem::ParentCycle(chain));
        }
    }
    Ok(parent)
}

/// A list of QOS cannot be emptied so as to be inherited again, so it is kept equal to the
/// parent's.
fn copy_qos(tree: &Tree, goal: &mut Association) {
    let parent = goal.parent.clone();
    if let Some(above) = tree.lineage(&parent).find(|it| !it.qos.is_empty()) {
        goal.qos = above.qos.clone();
    }
    // With a default of its own, it never stands in the way of a change to the parent's.
    let inherited =
        tree.lineage(&parent).find_map(|it| it.default_qos.as_deref()).unwrap_or(NORMAL);
    goal.default_qos = goal.qos.get(inherited).or(goal.qos.first()).cloned();
}

/// What those beneath an account inherit from it.
fn heritage(it: &Association) -> impl PartialEq {
    let Limits { max_jobs_per_user, max_submit_jobs_per_user, max_wall, max_tres_per_job, .. } =
        &it.limits;
    (
        &it.qos,
        &it.default_qos,
        max_jobs_per_user,
        max_submit_jobs_per_user,
        max_wall,
        max_tres_per_job,
    )
}

/// Whether the account is to move, and can do so now beside those that already do.
fn may_move(tree: &Tree, goal: &Association) -> bool {
    let (name, parent) = (goal.account.as_str(), goal.parent.as_str());
    let is_involved = |other: &&str| {
        tree.is_under(other, name)
            || tree.final_parent(other).is_some_and(|target| tree.is_under(target, name))
    };
    tree.stored.get(name).is_some_and(|stored| stored.parent != parent)
        && tree.is_steady(name)
        && tree.is_steady(parent)
        && !tree.is_under(parent, name)
        && !tree.moving.iter().any(is_involved)
}

fn remove(wanted: &Wanted, accounting_db: &AccountingDb, tree: &Tree, outcome: &mut Outcome) {
    let twin = |name| lookalike(name, accounting_db.accounts.keys().map(String::as_str));
    for name in tree.stored.keys() {
        if tree.claims.contains_key(name) || tree.is_foreign(name) {
            continue;
        }
        let what = format!("the account {name}");
        let beneath: Vec<_> = accounting_db
            .associations
            .iter()
            .filter(|it| it.parent == *name || it.account == *name && !it.user.is_empty())
            .collect();
        let stays = |it: &&&Association| {
            it.comment != MARK || it.user.is_empty() && tree.claims.contains_key(&*it.account)
        };
        let why = match (beneath.iter().find(stays), twin(name)) {
            (Some(it), _) if it.user.is_empty() => {
                format!("the account {} is beneath it: move or delete that", it.account)
            }
            (Some(it), _) => {
                format!("{} was added to it with sacctmgr: remove them the same way", it.user)
            }
            (None, Some(twin)) => {
                format!("Slurm would take its name for a pattern, and remove {twin} too")
            }
            (None, None) => {
                let is_bare = beneath.is_empty() && tree.is_steady(name);
                if is_bare && outcome.is_unused(wanted, what, |job| job.account == *name) {
                    outcome.edits.push(Edit::RemoveAccount(name.to_string()));
                }
                continue;
            }
        };
        outcome.problems.push(Problem::Kept { what, why });
    }
    for (name, description) in accounting_db.accounts.iter().filter(|_| !accounting_db.is_shared) {
        let is_bare =
            !tree.stored.contains_key(name.as_str()) && !tree.claims.contains_key(name.as_str());
        if is_bare && *description == wanted.description() && !is_in_a_path(name, accounting_db) {
            outcome.edits.push(Edit::ForgetAccount(name.clone()));
        }
    }
}

/// Whether Slurm would delete some association along with the record of this account.
fn is_in_a_path(name: &str, accounting_db: &AccountingDb) -> bool {
    let steps = accounting_db.associations.iter().flat_map(|it| it.lineage.split('/'));
    steps.clone().any(|step| step == name) || lookalike(name, steps).is_some()
}
