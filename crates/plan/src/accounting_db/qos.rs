//! Making, changing and removing QOS.

use std::collections::BTreeSet;

use slurmyard_api::accounting as api;
use slurmyard_slurm::accounting::{AccountingDb, Association, Edit, NORMAL, Qos};

use super::limits;
use super::outcome::Outcome;
use super::sql::is_name;
use super::wanted::{MARK, Wanted};
use crate::output::Problem;

/// A QOS that nobody may use. The REST API cannot empty a list of those to preempt, but can leave
/// only this.
pub const NOTHING: &str = "slurmyard-nothing";
/// How Slurm describes `normal`.
const STOCK: &str = "Normal QOS default";

pub fn plan(wanted: &Wanted, accounting_db: &AccountingDb, outcome: &mut Outcome) {
    let mut planner = Planner { wanted, accounting_db, outcome, needs_nothing: false };
    for (name, spec) in wanted.qos {
        if is_usable(name) {
            planner.set(name, spec, wanted.description());
        } else {
            planner.outcome.problems.push(Problem::BadName { kind: "QOS", name: name.clone() });
        }
    }
    let unwanted = |name: &&String| {
        !wanted.qos.contains_key(*name)
            && accounting_db.qos[*name].description == wanted.description()
    };
    let (normal, others): (Vec<_>, Vec<_>) =
        accounting_db.qos.keys().filter(unwanted).partition(|name| *name == NORMAL);
    if !normal.is_empty() {
        planner.set(NORMAL, &api::Qos::default(), STOCK.to_owned());
    }
    if planner.needs_nothing && !accounting_db.qos.contains_key(NOTHING) {
        planner.set(NOTHING, &api::Qos::default(), wanted.description());
    }
    for name in others {
        planner.remove(name);
    }
}

/// slurmrestd guesses the type of a QOS's name, and takes a number for an ID.
pub fn is_usable(name: &str) -> bool {
    const WORDS: [&str; 11] =
        ["null", "true", "t", "yes", "y", "on", "false", "f", "no", "n", "off"];
    is_name(name) && name.parse::<f64>().is_err() && !WORDS.contains(&name)
}

struct Planner<'a> {
    wanted: &'a Wanted<'a>,
    accounting_db: &'a AccountingDb,
    outcome: &'a mut Outcome,
    needs_nothing: bool,
}

impl Planner<'_> {
    fn may_write(&self, name: &str) -> bool {
        self.accounting_db.qos.get(name).is_none_or(|qos| {
            qos.description == self.wanted.description()
                || name == NORMAL && !qos.description.starts_with(MARK)
        })
    }

    fn set(&mut self, name: &str, spec: &api::Qos, description: String) {
        let old = self.accounting_db.qos.get(name).cloned().unwrap_or_default();
        let mut qos = Qos {
            description,
            priority: spec.priority.map_or(0, limits::count),
            preempt: self.victims(name, spec, &old),
            limits: limits::convert(
                &spec.limits,
                &format!("the QOS {name}"),
                self.accounting_db,
                &mut self.outcome.problems,
            ),
            ..old.clone()
        };
        if !self.may_write(name) {
            let mut theirs = Qos { description: qos.description.clone(), ..old.clone() };
            theirs.preempt.remove(NOTHING);
            // Clusters that share a database may all ask for the same.
            if !old.description.starts_with(MARK) || theirs != qos {
                self.outcome.problems.push(Problem::Foreign { kind: "QOS", name: name.to_owned() });
            }
            return;
        }
        if qos.preempt.is_empty() && !old.preempt.is_empty() {
            self.needs_nothing = true;
            if !self.accounting_db.qos.contains_key(NOTHING) {
                return;
            }
            qos.preempt.insert(NOTHING.to_owned());
        }
        if qos != old {
            self.outcome.edits.push(Edit::SetQos {
                name: name.to_owned(),
                qos: qos.into(),
                old: old.limits,
            });
        }
    }

    /// Those to preempt that Slurm accepts now, in whatever order the edits arrive.
    fn victims(&mut self, name: &str, spec: &api::Qos, old: &Qos) -> BTreeSet<String> {
        let mut victims = BTreeSet::new();
        for victim in &spec.preempt {
            let exists = self.accounting_db.qos.contains_key(victim);
            if !exists && !self.wanted.qos.contains_key(victim) {
                let named_by = format!("the QOS {name}");
                self.outcome.problems.push(Problem::UnknownQos { name: victim.clone(), named_by });
            } else if old.preempt.contains(victim) || exists && !self.reaches(victim, name, true) {
                victims.insert(victim.clone());
            } else if self.reaches(victim, name, false) {
                self.outcome
                    .problems
                    .push(Problem::PreemptCycle { qos: name.to_owned(), victim: victim.clone() });
            }
        }
        victims
    }

    /// Whether a chain of preemptions leads from one QOS to another in the end, or also
    /// `meanwhile`.
    fn reaches(&self, from: &str, to: &str, meanwhile: bool) -> bool {
        let (mut seen, mut next) = (BTreeSet::new(), vec![from]);
        while let Some(name) = next.pop() {
            if seen.insert(name) {
                let spec = self.wanted.qos.get(name).filter(|_| self.may_write(name));
                let stored =
                    self.accounting_db.qos.get(name).filter(|_| meanwhile || spec.is_none());
                next.extend(spec.iter().flat_map(|spec| &spec.preempt).map(String::as_str));
                next.extend(stored.iter().flat_map(|qos| &qos.preempt).map(String::as_str));
            }
        }
        seen.contains(to)
    }

    fn remove(&mut self, name: &String) {
        let what = format!("the QOS {name}");
        let obstacle = self.obstacle(name, &what);
        if name == NOTHING && (self.needs_nothing || obstacle.is_some()) {
            return;
        }
        if let Some(problem) = obstacle {
            self.outcome.problems.push(problem);
        } else if self.outcome.is_unused(self.wanted, what, |job| job.qos.contains(name)) {
            // No association allows it any more, so no job can have been submitted since.
            self.outcome.edits.push(Edit::RemoveQos(name.clone()));
        }
    }

    fn obstacle(&self, name: &String, what: &str) -> Option<Problem> {
        let (wanted, accounting_db, what) = (self.wanted, self.accounting_db, what.to_owned());
        let asked = wanted.qos.iter().find(|(_, qos)| qos.preempt.contains(name)).map(|(by, _)| by);
        let stored =
            accounting_db.qos.iter().find(|(_, qos)| qos.preempt.contains(name)).map(|(by, _)| by);
        let allows =
            |it: &&Association| it.qos.contains(name) || it.default_qos.as_ref() == Some(name);
        let (why, will_pass) = if wanted.partition_qos.contains(name) {
            ("a partition's settings name it".to_owned(), false)
        } else if let Some(account) =
            wanted.valid_accounts().find(|account| account.spec.qos.contains(name))
        {
            (format!("the SlurmAccount {} names it", account.name()), false)
        } else if let Some(it) = accounting_db.associations.iter().find(allows) {
            let user = if it.user.is_empty() { String::new() } else { format!("{} in ", it.user) };
            (
                format!("{user}the account {} may use it", it.account),
                it.comment == MARK && it.user.is_empty(),
            )
        } else if let Some(by) = asked.or(stored) {
            (format!("the QOS {by} preempts it"), asked.is_none() && self.may_write(by))
        } else if accounting_db.is_shared {
            (
                "the database's other clusters may use it: delete it with sacctmgr if they do not"
                    .to_owned(),
                false,
            )
        } else {
            return None;
        };
        Some(if will_pass { Problem::Queued { what, why } } else { Problem::Kept { what, why } })
    }
}
