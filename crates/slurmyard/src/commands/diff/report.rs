//! What `diff` found, as data and as text.

use std::collections::BTreeSet;
use std::fmt;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;
use similar::TextDiff;
use slurmyard_api::names::{Component, Names};
use slurmyard_plan::input::{Key, Kind, Slurm};
use slurmyard_plan::output::Reason;
use slurmyard_plan::{Action, Observed, Plan};

#[derive(Default, Serialize)]
pub struct Diff {
    pub clusters: Vec<ClusterDiff>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ClusterDiff {
    namespace: String,
    name: String,
    created: bool,
    paused: bool,
    /// Unified diffs of slurm.conf and its companions.
    config: Vec<FileDiff>,
    /// The components whose `files` change. Their content may be secret, and is not shown.
    files: Vec<Component>,
    node_sets: Vec<Size>,
    pods: Vec<PodChange>,
    /// Users and accounts.
    pub members: Vec<Member>,
    pub problems: Vec<String>,
    /// Why the jobs are unknown, if they are.
    slurm_error: Option<String>,
}

#[derive(Serialize)]
struct FileDiff {
    file: String,
    diff: String,
}

#[derive(Serialize)]
pub struct Member {
    kind: String,
    name: String,
    /// `add` or `change`.
    change: &'static str,
    /// The fields of the spec that change.
    fields: Vec<String>,
}

impl Member {
    /// `None` if the spec stays as it is.
    pub fn between(key: &Key, old: Option<&Value>, new: &Value) -> Option<Self> {
        let member = |change, fields| Self {
            kind: key.kind.to_string(),
            name: key.name.clone(),
            change,
            fields,
        };
        let Some(old) = old else { return Some(member("add", Vec::new())) };
        let specs = [old, new].into_iter().filter_map(|object| object["spec"].as_object());
        let fields = BTreeSet::from_iter(specs.flat_map(|spec| spec.keys().cloned()));
        let changed = Vec::from_iter(
            fields.into_iter().filter(|field| old["spec"][field] != new["spec"][field]),
        );
        (!changed.is_empty()).then(|| member("change", changed))
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:7} {} {}", self.change, self.kind, self.name)?;
        if self.fields.is_empty() { Ok(()) } else { write!(f, " ({})", self.fields.join(", ")) }
    }
}

#[derive(Serialize)]
struct Size {
    name: String,
    from: usize,
    to: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PodChange {
    name: String,
    /// `replace` or `remove`.
    change: &'static str,
    reason: String,
    waits_for: Vec<Job>,
    /// Who is logged in there.
    users: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Job {
    job: u32,
    user: String,
    ends_by: Option<Timestamp>,
}

impl ClusterDiff {
    pub fn new(observed: &Observed, plan: &Plan, exists: bool, paused: bool) -> Self {
        let (outlook, names) = (&plan.outlook, Names { cluster: &observed.name });
        let is_applied = |key| {
            plan.steps
                .iter()
                .any(|step| matches!(&step.action, Action::Apply(object) if object.key == key))
        };
        let sizes = outlook.sizes.iter().map(|(name, to)| {
            let pods = observed
                .pods_of(Component::Worker)
                .filter(|pod| pod.node_set == *name && !pod.terminating);
            Size { name: name.clone(), from: pods.count(), to: *to }
        });
        let pods = outlook.departures.iter().map(|departure| PodChange {
            name: departure.pod.clone(),
            change: if departure.comes_back { "replace" } else { "remove" },
            reason: departure.why.to_string(),
            users: departure.users.clone(),
            waits_for: departure
                .jobs
                .iter()
                .map(|job| Job { job: job.id, user: job.user.clone(), ends_by: job.ends_by })
                .collect(),
        });
        let no_cluster =
            observed.cluster.is_none().then(|| Reason::NoSuchCluster(observed.name.clone()));
        Self {
            namespace: observed.namespace.clone(),
            name: observed.name.clone(),
            created: !exists && observed.cluster.is_some(),
            paused,
            config: config(observed, plan),
            files: Component::ALL
                .into_iter()
                .filter(|c| exists && is_applied(Kind::Secret.named(names.files(*c))))
                .collect(),
            node_sets: sizes.filter(|size| size.from != size.to).collect(),
            pods: pods.collect(),
            members: Vec::new(),
            problems: outlook
                .problems
                .iter()
                .chain(&no_cluster)
                .map(Reason::to_string)
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect(),
            slurm_error: match &observed.slurm {
                Slurm::Read(_) => None,
                Slurm::Failed(error) => Some(error.clone()),
                Slurm::NotAsked => exists.then(|| "slurmrestd is not running".to_owned()),
            },
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.created
            && self.config.len()
                + self.files.len()
                + self.node_sets.len()
                + self.pods.len()
                + self.members.len()
                + self.problems.len()
                == 0
    }
}

fn config(observed: &Observed, plan: &Plan) -> Vec<FileDiff> {
    let stored = observed
        .children
        .others
        .get(&Kind::ConfigMap.named(Names { cluster: &observed.name }.config()));
    let (old, new) = (stored.map(|stored| &stored.data), &plan.outlook.config);
    let files: BTreeSet<_> = new.keys().chain(old.into_iter().flat_map(|old| old.keys())).collect();
    let diffs = files.into_iter().filter(|_| !new.is_empty()).map(|file| {
        // The first line of slurm.conf is its revision.
        let body = |content: &str| {
            content
                .split_inclusive('\n')
                .skip(usize::from(file == "slurm.conf"))
                .collect::<String>()
        };
        let (old, new) = (
            body(&String::from_utf8_lossy(
                old.and_then(|old| old.get(file)).map_or(&[], Vec::as_slice),
            )),
            body(new.get(file).map_or("", String::as_str)),
        );
        let diff = TextDiff::from_lines(&old, &new)
            .unified_diff()
            .context_radius(1)
            .header(file, file)
            .to_string();
        FileDiff { file: file.clone(), diff }
    });
    diffs.filter(|file| !file.diff.is_empty()).collect()
}

impl fmt::Display for Diff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.clusters.is_empty() {
            return writeln!(f, "No SlurmCluster refers to these objects.");
        }
        self.clusters.iter().try_for_each(|cluster| cluster.fmt(f))
    }
}

impl fmt::Display for ClusterDiff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self {
            _ if self.is_empty() => "applying this would change nothing",
            Self { created: true, .. } => "it would be created",
            Self { paused: true, .. } => "it is paused; when it no longer is, this would change",
            _ => "this would change",
        };
        writeln!(f, "SlurmCluster {}/{}: {verdict}", self.namespace, self.name)?;
        for problem in &self.problems {
            writeln!(f, "\nProblem: {problem}")?;
        }
        for file in &self.config {
            write!(f, "\n{}", file.diff)?;
        }
        section(
            f,
            "Files, with no restart",
            self.files.iter().map(|component| format!("on the {component} pods")),
        )?;
        section(
            f,
            "Workers",
            self.node_sets.iter().map(|Size { name, from, to }| format!("{name}: {from} to {to}")),
        )?;
        section(
            f,
            "Users and accounts, with no restart",
            self.members.iter().map(Member::to_string),
        )?;
        section(f, "Pods", self.pods.iter().map(PodChange::to_string))?;
        match &self.slurm_error {
            Some(error) if !self.pods.is_empty() => {
                writeln!(f, "\nWhich jobs would be waited for is unknown: {error}")
            }
            _ => Ok(()),
        }
    }
}

fn section(
    f: &mut fmt::Formatter<'_>,
    title: &str,
    mut lines: impl ExactSizeIterator<Item = String>,
) -> fmt::Result {
    if lines.len() > 0 {
        writeln!(f, "\n{title}:")?;
    }
    lines.try_for_each(|line| writeln!(f, "  {line}"))
}

impl fmt::Display for PodChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:7} {} ({})", self.change, self.name, self.reason)?;
        if !self.users.is_empty() {
            write!(
                f,
                "\n            after these have logged out, or at login.drainTimeout: {}",
                self.users.join(", ")
            )?;
        }
        self.waits_for.iter().try_for_each(|Job { job, user, ends_by }| match ends_by {
            Some(end) => {
                write!(f, "\n            after job {job} of {user}, whose time limit ends {end}")
            }
            None => write!(f, "\n            after job {job} of {user}, which has no time limit"),
        })
    }
}
