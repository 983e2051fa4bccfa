//! A pod, reduced to what is planned by, so that thousands are cheap to hold.

use jiff::Timestamp;
use serde_json::Value;
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_api::time::Duration;
use slurmyard_protocol::{Registration, Role, Task, path};

use super::json::{agent_image, items, main_container, owner, text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pod {
    pub name: String,
    pub uid: String,
    pub owner: Option<String>,
    pub created: Timestamp,
    pub component: Option<Component>,
    pub node_set: String,
    pub login_set: String,
    pub worker: String,
    pub revision: String,
    pub image: String,
    pub agent_image: String,
    /// Of the first container that is waiting to start.
    pub awaited_image: String,

    /// For a worker: how it presents itself to Slurm.
    pub registration: Option<Registration>,
    /// For slurmrestd: whether it was told of slurmdbd.
    pub knows_accounting: bool,
    /// For a controller: whether it knows that there are two.
    pub is_paired: bool,
    /// Where it runs, or else the Node that it was made for.
    pub node: Option<String>,
    /// The Nodes that it was made to keep off.
    pub avoids: Vec<String>,
    pub ip: Option<String>,
    pub terminating: bool,
    /// Whether the main container runs.
    pub running: bool,
    /// Whether some container has yet to start. No budget keeps such a pod from being evicted.
    pub pending: bool,
    pub ready: bool,
    /// Set once the main container has ended and will not be started again.
    pub exit: Option<Exit>,
    pub trouble: Option<Trouble>,
    pub drain_timeout: Option<Duration>,
    /// For a login pod: whether it can be told to take no new logins, and then says who is left.
    pub can_close: bool,
    /// For a login pod that takes no new logins.
    pub closes_at: Option<Timestamp>,
    pub may_boot: bool,
    pub inherited_hold: bool,
    pub state_label: String,
    pub files: String,
    pub identities: String,
    pub refreshed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    pub success: bool,
    pub message: String,
}

/// What Kubernetes says keeps a pod from running.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Unschedulable(String),
    Image { image: String, message: String },
    Container(String),
}

impl From<&Value> for Pod {
    fn from(pod: &Value) -> Self {
        let (meta, status) = (&pod["metadata"], &pod["status"]);
        let label = |key: &str| text(&meta["labels"][key]).to_owned();
        let annotation = |key: &str| text(&meta["annotations"][key]).to_owned();
        let condition = |kind: &str| {
            items(&status["conditions"]).iter().find(|condition| condition["type"] == kind)
        };
        let component =
            Component::every().find(|component| component.as_str() == label(labels::COMPONENT));
        let container = main_container(&pod["spec"]);
        let main = items(&status["containerStatuses"])
            .iter()
            .find(|status| status["name"] == container["name"]);
        let main = main.unwrap_or(&Value::Null);
        let all = || {
            items(&status["initContainerStatuses"])
                .iter()
                .chain(items(&status["containerStatuses"]))
        };

        let ended = &main["state"]["terminated"];
        let exit = if ended.is_object() && pod["spec"]["restartPolicy"] == "Never" {
            Some(Exit { success: ended["exitCode"] == 0, message: last_words(main, ended) })
        } else if status["phase"] == "Failed" {
            let failed = all().find(|status| {
                status["state"]["terminated"]["exitCode"].as_i64().unwrap_or(0) != 0
            });
            let words = failed.map(|status| last_words(status, &status["state"]["terminated"]));
            Some(Exit {
                success: false,
                message: words.unwrap_or_else(|| text(&status["message"]).to_owned()),
            })
        } else {
            None
        };
        let unschedulable =
            condition("PodScheduled").filter(|condition| condition["status"] == "False");
        let unschedulable = unschedulable
            .map(|condition| Trouble::Unschedulable(text(&condition["message"]).to_owned()));

        let (role, backup) = task(pod).map(|task| (task.role, task.backup)).unzip();

        Self {
            name: text(&meta["name"]).to_owned(),
            uid: text(&meta["uid"]).to_owned(),
            owner: owner(pod).map(str::to_owned),
            created: text(&meta["creationTimestamp"]).parse().unwrap_or_default(),
            component,
            node_set: label(labels::NODE_SET),
            login_set: label(labels::LOGIN_SET),
            worker: label(labels::WORKER),
            revision: annotation(labels::REVISION),
            node: pod["spec"]["nodeName"]
                .as_str()
                .or(meta["annotations"][labels::NODE].as_str())
                .map(str::to_owned),
            avoids: annotation(labels::AVOIDS).split_whitespace().map(str::to_owned).collect(),
            image: text(&container["image"]).to_owned(),
            agent_image: agent_image(&pod["spec"]).to_owned(),
            awaited_image: all()
                .find(|it| it["state"]["waiting"].is_object())
                .map_or("", |it| text(&it["image"]))
                .to_owned(),

            knows_accounting: matches!(role, Some(Role::Rest { accounting: Some(_), .. })),
            is_paired: backup.flatten().is_some(),
            registration: if let Some(Role::Worker(registration)) = role {
                Some(registration)
            } else {
                None
            },
            ip: status["podIP"].as_str().map(str::to_owned),
            terminating: meta["deletionTimestamp"].is_string(),
            running: main["state"]["running"].is_object() && exit.is_none(),
            pending: status["phase"] == "Pending",
            ready: condition("Ready").is_some_and(|condition| condition["status"] == "True"),
            exit,
            trouble: unschedulable.or_else(|| all().find_map(trouble)),
            drain_timeout: annotation(labels::DRAIN_TIMEOUT).parse().ok(),
            can_close: items(&container["volumeMounts"])
                .iter()
                .any(|mount| mount["mountPath"] == path::CLOSING_MOUNT),
            closes_at: annotation(labels::CLOSES_AT).parse().ok(),
            may_boot: !annotation(labels::MAY_BOOT).is_empty(),
            inherited_hold: !annotation(labels::INHERITED_HOLD).is_empty(),
            state_label: label(labels::STATE),
            files: annotation(labels::FILES),
            identities: annotation(labels::IDENTITIES),
            refreshed: annotation(labels::REFRESHED),
        }
    }
}

impl Pod {
    /// Whether it runs, and has not been told to end.
    pub fn is_up(&self) -> bool {
        self.running && !self.terminating
    }

    /// Whether it runs, and its budget would refuse an eviction.
    pub fn is_protected(&self) -> bool {
        self.running && !self.pending
    }

    /// Whether it only answers Slurm for a worker that is lent.
    pub fn stands_in(&self) -> bool {
        self.registration.as_ref().is_some_and(|it| it.stands_in)
    }
}

/// What the agent of a pod or a pod template is told to do.
pub fn task(pod: &Value) -> Option<Task> {
    serde_json::from_str(main_container(&pod["spec"])["args"][0].as_str()?).ok()
}

fn trouble(container: &Value) -> Option<Trouble> {
    let waiting = &container["state"]["waiting"];
    let message = text(&waiting["message"]).to_owned();
    match waiting["reason"].as_str()? {
        "ContainerCreating" | "PodInitializing" => None,
        "CrashLoopBackOff" => {
            Some(Trouble::Container(last_words(container, &container["lastState"]["terminated"])))
        }
        reason if reason.contains("Image") => {
            Some(Trouble::Image { image: text(&container["image"]).to_owned(), message })
        }
        reason => Some(Trouble::Container(format!("{reason}: {message}"))),
    }
}

fn last_words(container: &Value, ended: &Value) -> String {
    let (name, reason, code) =
        (text(&container["name"]), text(&ended["reason"]), &ended["exitCode"]);
    match text(&ended["message"]).trim() {
        "" => format!("its container {name} ended ({reason}, exit code {code})"),
        message => message.to_owned(),
    }
}
