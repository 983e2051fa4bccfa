//! Why Slurm's database is not as wanted.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    NotRegistered,
    BadName {
        kind: &'static str,
        name: String,
    },
    NameTaken {
        slurm_name: String,
        by: String,
    },
    /// An account or QOS of a wanted name, which we did not make.
    Foreign {
        kind: &'static str,
        name: String,
    },
    UnknownParent(String),
    ParentCycle(Vec<String>),
    /// An account that has a SlurmAccount, but is not in Slurm.
    AccountPending(String),
    UnknownAccount(String),
    UnreadableAccount(String),
    UnknownQos {
        name: String,
        named_by: String,
    },
    PreemptCycle {
        qos: String,
        victim: String,
    },
    UnknownTres {
        name: String,
        named_by: String,
    },
    TinyMemory {
        amount: String,
        named_by: String,
    },
    UnknownGroup(String),
    GroupPending(String),
    WaitingForJobs {
        what: String,
        jobs: Vec<u32>,
    },
    /// Something of ours that is no longer wanted, and cannot go until somebody acts.
    Kept {
        what: String,
        why: String,
    },
    /// The same, where what is in the way is ours and will go too.
    Queued {
        what: String,
        why: String,
    },
}

impl Problem {
    /// The `reason` of a condition or event.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotRegistered => "AccountingStarting",
            Self::BadName { .. } => "InvalidName",
            Self::NameTaken { .. } => "NameTaken",
            Self::Foreign { .. } => "Conflict",
            Self::UnknownParent(_) => "UnknownParent",
            Self::ParentCycle(_) => "ParentCycle",
            Self::AccountPending(_) => "AccountPending",
            Self::UnknownAccount(_) => "UnknownAccount",
            Self::UnreadableAccount(_) => "AccountInvalid",
            Self::UnknownQos { .. } => "UnknownQOS",
            Self::PreemptCycle { .. } => "PreemptCycle",
            Self::UnknownTres { .. } => "UnknownTRES",
            Self::TinyMemory { .. } => "Invalid",
            Self::UnknownGroup(_) => "UnknownGroup",
            Self::GroupPending(_) => "GroupPending",
            Self::WaitingForJobs { .. } => "WaitingForJobs",
            Self::Kept { .. } => "RemovalBlocked",
            Self::Queued { .. } => "Removing",
        }
    }

    /// Whether part of a spec has no effect until somebody acts.
    pub fn is_fault(&self) -> bool {
        !matches!(
            self,
            Self::NotRegistered
                | Self::AccountPending(_)
                | Self::GroupPending(_)
                | Self::WaitingForJobs { .. }
                | Self::Queued { .. }
        )
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotRegistered => {
                write!(f, "waiting for slurmctld to register the cluster with slurmdbd")
            }
            Self::BadName { kind: "user", name } => {
                write!(
                    f,
                    "{name:?} is left out: a login name may have only letters, digits and -_.@"
                )
            }
            Self::BadName { kind, name } => write!(
                f,
                "Slurm cannot call its {kind} {name:?}: choose a word of lower-case letters, \
                 digits and -_. \
                 that does not read as a number or as yes or no"
            ),
            Self::NameTaken { slurm_name, by } => write!(
                f,
                "the older SlurmAccount {by} is already called {slurm_name} in Slurm: \
                 make this one again with \
                 another slurmName"
            ),
            Self::Foreign { kind, name } => write!(
                f,
                "the {kind} {name} was made with sacctmgr or for another cluster, \
                 so its settings are left \
                 alone: choose another name, or delete it with sacctmgr"
            ),
            Self::UnknownParent(name) => {
                write!(
                    f,
                    "there is no parent account {name}: make a SlurmAccount of that name, \
                     or correct parent"
                )
            }
            Self::ParentCycle(names) => {
                write!(
                    f,
                    "the account would be its own ancestor ({}): change one parent",
                    names.join(" under ")
                )
            }
            Self::AccountPending(name) => {
                write!(
                    f,
                    "the account {name} is not in Slurm yet: the status of its SlurmAccount says \
                     why"
                )
            }
            Self::UnknownAccount(name) => {
                write!(
                    f,
                    "there is no account {name}: make a SlurmAccount of that name, \
                     or correct accounts"
                )
            }
            Self::UnreadableAccount(name) => {
                write!(
                    f,
                    "the SlurmAccount of {name} cannot be read, so it takes no new member: \
                     correct it"
                )
            }
            Self::UnknownQos { name, named_by } => write!(
                f,
                "{named_by} names the QOS {name}, which does not exist: add it to the cluster's \
                 accounting.qos"
            ),
            Self::PreemptCycle { qos, victim } => write!(
                f,
                "the QOS {qos} cannot preempt {victim}, as it would then preempt itself: \
                 change one preempt list"
            ),
            Self::UnknownTres { name, named_by } => write!(
                f,
                "the limit of {named_by} on {name} has no effect, as Slurm tracks no such \
                 resource: correct \
                 the name, or add it to the setting AccountingStorageTRES"
            ),
            Self::TinyMemory { amount, named_by } => {
                write!(
                    f,
                    "the limit of {named_by} on mem has no effect, as {amount} is less than 1Mi: \
                     write Mi or Gi"
                )
            }
            Self::UnknownGroup(name) => write!(
                f,
                "there is no group {name}, and no member is removed until there is: \
                 correct members.groups"
            ),
            Self::GroupPending(name) => {
                write!(f, "the members of the group {name} are not known just now")
            }
            Self::WaitingForJobs { what, jobs } => {
                let shown: Vec<_> = jobs.iter().take(5).map(u32::to_string).collect();
                let more = if jobs.len() > shown.len() { " and more" } else { "" };
                write!(f, "{what} is removed once its jobs have ended ({}{more})", shown.join(", "))
            }
            Self::Queued { what, why } => write!(f, "{what} is not removed yet, because {why}"),
            Self::Kept { what, why } => write!(f, "{what} is not removed, because {why}"),
        }
    }
}
