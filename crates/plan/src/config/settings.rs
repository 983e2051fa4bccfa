//! The settings of slurm.conf: the user's, what the pods depend on, and defaults that suit pods.

use std::collections::BTreeSet;

use jiff::SignedDuration;
use slurmyard_api::cluster::Security;
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_protocol::{ENABLE_IPV6, SLURM_USER, Status, key, path, port};
use slurmyard_slurm::conf::Pairs;

use crate::context::Context;
use crate::effects::Effects;
use crate::input::{Pod, Timer};
use crate::manifests::worker::{DEFAULT_GRACE, GRACE_MARGIN};
use crate::sets::{Set, Sets};

pub fn of(cx: &Context, sets: &Sets) -> Pairs {
    let mut conf = Pairs::default();
    let (names, security) = (cx.names, cx.spec.security);
    for (key, value) in &cx.spec.settings {
        conf.set(key, value);
    }

    conf.set("ClusterName", names.cluster);
    conf.set(
        "SlurmctldHost",
        format!(
            "{}({})",
            names.replica(Component::Controller, 0),
            names.component(Component::Controller)
        ),
    );
    if cx.names_backup() {
        let backup =
            format!("{}({})", names.replica(Component::Controller, 1), names.backup_controller());
        conf.repeat("SlurmctldHost", backup);
    }
    conf.set("SlurmctldPort", port::SLURMCTLD);
    conf.set("SlurmdPort", port::SLURMD);
    conf.set("SlurmUser", SLURM_USER);
    conf.set("SlurmdUser", if security == Security::Restricted { SLURM_USER } else { "root" });
    conf.set("StateSaveLocation", path::SLURMCTLD_STATE);
    conf.set("SlurmdSpoolDir", path::SLURMD_SPOOL);
    conf.set("SlurmctldPidFile", format!("{}/slurmctld.pid", path::RUN));
    conf.set("SlurmdPidFile", format!("{}/slurmd.pid", path::RUN));
    conf.set("AuthType", "auth/slurm");
    conf.set("CredType", "cred/slurm");
    conf.set("AuthAltTypes", "auth/jwt");
    // The only plugin that takes dynamic nodes.
    conf.set("SelectType", "select/cons_tres");
    conf.include("AuthInfo", "use_client_ids");
    conf.include("AuthAltParameters", &format!("jwt_key={}/{}", path::KEYS, key::JWT));
    conf.include("AuthAltParameters", "disable_token_creation");
    conf.include("SlurmctldParameters", "enable_configless");
    if cx.is_ipv6() {
        conf.include("CommunicationParameters", ENABLE_IPV6);
    }
    // A pod sees all of its Node's hardware, and may use only its share.
    conf.include("SlurmdParameters", "config_overrides");

    if security == Security::Privileged {
        conf.set("ProctrackType", "proctrack/cgroup");
        conf.or_set("TaskPlugin", "task/cgroup");
        conf.or_set("JobAcctGatherType", "jobacct_gather/cgroup");
    } else {
        conf.set("ProctrackType", "proctrack/linuxproc");
        conf.or_set("TaskPlugin", "task/none");
        conf.or_set("JobAcctGatherType", "jobacct_gather/linux");
        leave_memory_to_agents(&mut conf);
        conf.or_set("JobAcctGatherFrequency", "task=5");
    }
    // Also with no GPU worker: without it, Slurm drops the GPUs from the requests of queued jobs.
    conf.include("GresTypes", "gpu");
    conf.or_set(
        "MpiDefault",
        if images_without_pmix(cx, sets).is_empty() { "pmix" } else { "pmi2" },
    );
    conf.or_set("SelectTypeParameters", "CR_CPU_Memory");
    conf.or_set("MaxNodeCount", max_node_count(cx, sets));
    // With 2, a registering slurmd would undo an administrator's DOWN.
    conf.or_set("ReturnToService", 1);
    conf.or_set("ScronParameters", "enable");
    conf.or_include("SchedulerParameters", "batch_sched_delay=1");
    // The limits of a login pod say nothing of a worker's.
    if conf.get("PropagateResourceLimitsExcept").is_none() {
        conf.or_set("PropagateResourceLimits", "NONE");
    }
    // The time between a job's SIGTERM and its SIGKILL, which is what it has to checkpoint when its
    // pod ends.
    let grace = sets.blueprints().map(|blueprint| blueprint.grace).max();
    conf.or_set(
        "KillWait",
        (grace.unwrap_or(DEFAULT_GRACE).max(DEFAULT_GRACE) - GRACE_MARGIN).min(65_533),
    );
    for (file, setting) in
        [("job_submit.lua", "JobSubmitPlugins"), ("cli_filter.lua", "CliFilterPlugins")]
    {
        if cx.spec.config_files.contains_key(file) {
            conf.or_set(setting, "lua");
        }
    }
    conf
}

/// Slurm takes no more dynamic nodes than this. It never shrinks, as records outlive their pods.
fn max_node_count(cx: &Context, sets: &Sets) -> usize {
    let most = |set: &Set| match &set.object.spec {
        spec if spec.per_node.is_some() => cx.observed.nodes.len(),
        spec => {
            spec.elastic.as_ref().map_or(spec.replicas.unwrap_or(1), |it| it.max).max(0) as usize
        }
    };
    let wanted = sets.active.values().map(most).sum::<usize>().next_power_of_two();
    let conf = cx.stored_config().and_then(|it| str::from_utf8(it.entry("slurm.conf")?).ok());
    let mut lines = conf.unwrap_or_default().lines();
    let stored = lines.find_map(|line| line.strip_prefix("MaxNodeCount=")?.parse().ok());
    wanted.max(stored.unwrap_or(0)).clamp(8192, 65_536)
}

/// With no cgroup of its own, a greedy job has to be found by polling. Slurm's own poll would
/// charge a job for pages that it shares or that are a file's, so `OverMemoryKill` becomes a
/// comment, which the agents read.
fn leave_memory_to_agents(conf: &mut Pairs) {
    const KEY: &str = "JobAcctGatherParams";
    const KILL: &str = "OverMemoryKill";
    let asked = conf.get(KEY).unwrap_or(KILL).to_owned();
    let (kill, others): (Vec<_>, Vec<_>) =
        asked.split(',').partition(|it| it.trim().eq_ignore_ascii_case(KILL));
    if !kill.is_empty() {
        conf.set(KEY, if others.is_empty() { "UsePss".to_owned() } else { others.join(",") });
        conf.repeat(&format!("# The agents see to {KEY}"), KILL);
    }
}

/// The images whose workers must take no job yet, as Slurm is about to stop using PMIx for their
/// sake. A configuration that is rejected holds them up for only so long.
pub fn images_awaiting_mpi<'a>(cx: &Context<'a>, sets: &'a Sets) -> (BTreeSet<&'a str>, Effects) {
    const PATIENCE: SignedDuration = SignedDuration::from_secs(60);
    let (mut images, mut effects) = (images_without_pmix(cx, sets), Effects::default());
    let is_unwritten =
        cx.stored_config().is_some_and(|it| it.meta.annotation(labels::WITHOUT_PMIX).is_empty());
    let is_behind = |agent: &Status| {
        agent
            .active
            .as_deref()
            .is_some_and(|own| Some(own) != cx.stored_config().map(|it| it.meta.revision()))
    };
    let is_on_its_way = cx.observed.memory.started(Timer::Mpi, "").is_some()
        && (!cx.config_is_active() || cx.agents_of(Component::Login).any(is_behind));
    let is_changing = !images.is_empty() && (is_unwritten || is_on_its_way);
    if !is_changing || effects.run_timer(cx, Timer::Mpi, "") > PATIENCE {
        images.clear();
    }
    effects.hurry_if(!images.is_empty());
    (images, effects)
}

/// One such image makes `srun` fail wherever PMIx is the default. Each is remembered for as long as
/// it is in use, as an elastic set may have no pod to ask.
pub fn images_without_pmix<'a>(cx: &Context<'a>, sets: &'a Sets) -> BTreeSet<&'a str> {
    let hosts_people = |pod: &Pod| pod.component.is_some_and(Component::hosts_people);
    let saying = |answer| {
        let asked = cx.observed.agents.keys().filter_map(|name| cx.observed.pods.get(name));
        let pods = asked.filter(|pod| {
            hosts_people(pod) && cx.agent(pod).is_some_and(|agent| agent.has_pmix == answer)
        });
        BTreeSet::from_iter(pods.map(|pod| pod.image.as_str()))
    };
    let (having, mut lacking) = (saying(true), saying(false));
    let is_in_use = |image: &str| {
        sets.active.values().any(|set| cx.image(Component::Worker, &set.object.spec.pod) == image)
            || cx.scope.pods.iter().any(|pod| hosts_people(pod) && pod.image == image)
    };
    let known = cx
        .stored_config()
        .map_or("", |it| it.meta.annotation(labels::WITHOUT_PMIX))
        .split_whitespace();
    lacking.extend(known.filter(|image| !having.contains(image) && is_in_use(image)));
    lacking
}
