//! Why Slurm's database is not as wanted.

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr)]
pub enum Problem {
    #[error("waiting for slurmctld to register the cluster with slurmdbd")]
    #[strum(serialize = "AccountingStarting")]
    NotRegistered,
    #[error("{}", bad_name(.kind, .name))]
    #[strum(serialize = "InvalidName")]
    BadName { kind: &'static str, name: String },
    #[error(
        "the older SlurmAccount {by} is already called {slurm_name} in Slurm: \
         make this one again with another slurmName"
    )]
    NameTaken { slurm_name: String, by: String },
    /// An account or QOS of a wanted name, which we did not make.
    #[error(
        "the {kind} {name} was made with sacctmgr or for another cluster, \
         so its settings are left alone: choose another name, or delete it with sacctmgr"
    )]
    #[strum(serialize = "Conflict")]
    Foreign { kind: &'static str, name: String },
    #[error("there is no parent account {0}: make a SlurmAccount of that name, or correct parent")]
    UnknownParent(String),
    #[error("the account would be its own ancestor ({}): change one parent", .0.join(" under "))]
    ParentCycle(Vec<String>),
    /// An account that has a SlurmAccount, but is not in Slurm.
    #[error("the account {0} is not in Slurm yet: the status of its SlurmAccount says why")]
    AccountPending(String),
    #[error("there is no account {0}: make a SlurmAccount of that name, or correct accounts")]
    UnknownAccount(String),
    #[error("the SlurmAccount of {0} cannot be read, so it takes no new member: correct it")]
    #[strum(serialize = "AccountInvalid")]
    UnreadableAccount(String),
    #[error(
        "{named_by} names the QOS {name}, which does not exist: add it to the cluster's \
         accounting.qos"
    )]
    #[strum(serialize = "UnknownQOS")]
    UnknownQos { name: String, named_by: String },
    #[error(
        "the QOS {qos} cannot preempt {victim}, as it would then preempt itself: \
         change one preempt list"
    )]
    PreemptCycle { qos: String, victim: String },
    #[error(
        "the limit of {named_by} on {name} has no effect, as Slurm tracks no such resource: \
         correct the name, or add it to the setting AccountingStorageTRES"
    )]
    #[strum(serialize = "UnknownTRES")]
    UnknownTres { name: String, named_by: String },
    #[error(
        "the limit of {named_by} on mem has no effect, as {amount} is less than 1Mi: write Mi or Gi"
    )]
    #[strum(serialize = "Invalid")]
    TinyMemory { amount: String, named_by: String },
    #[error(
        "there is no group {0}, and no member is removed until there is: correct members.groups"
    )]
    UnknownGroup(String),
    #[error("the members of the group {0} are not known just now")]
    GroupPending(String),
    #[error("{what} is removed once its jobs have ended ({})", first_few(.jobs))]
    WaitingForJobs { what: String, jobs: Vec<u32> },
    /// Something of ours that is no longer wanted, and cannot go until somebody acts.
    #[error("{what} is not removed, because {why}")]
    #[strum(serialize = "RemovalBlocked")]
    Kept { what: String, why: String },
    /// The same, where what is in the way is ours and will go too.
    #[error("{what} is not removed yet, because {why}")]
    #[strum(serialize = "Removing")]
    Queued { what: String, why: String },
}

impl Problem {
    /// The `reason` of a condition or event.
    pub fn code(&self) -> &'static str {
        self.into()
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

fn bad_name(kind: &str, name: &str) -> String {
    match kind {
        "user" => {
            format!("{name:?} is left out: a login name may have only letters, digits and -_.@")
        }
        _ => format!(
            "Slurm cannot call its {kind} {name:?}: choose a word of lower-case letters, \
             digits and -_. that does not read as a number or as yes or no"
        ),
    }
}

fn first_few(jobs: &[u32]) -> String {
    let shown = Vec::from_iter(jobs.iter().take(5).map(u32::to_string));
    shown.join(", ") + if jobs.len() > shown.len() { " and more" } else { "" }
}
