//! The configuration of a cluster: slurm.conf, its companions, and the ConfigMap that carries them.

pub(crate) mod accounting;
pub(crate) mod files;
mod partitions;
mod settings;
pub(crate) mod source;

use std::collections::BTreeMap;
use std::collections::BTreeSet;

use serde_json::{Value, json};
use slurmyard_api::cluster::Security;
use slurmyard_api::labels;
use slurmyard_api::names::Component;
use slurmyard_protocol::checks::Check;
use slurmyard_protocol::{Cloud, REVISION_HEADER};
use slurmyard_slurm::conf::Pairs;

use self::accounting::Stage;
pub use self::partitions::partition_qos;
use crate::action::{Object, Plan};
use crate::checks::Checks;
use crate::context::Context;
use crate::objects::merge::merge;
use crate::objects::worker::Blueprint;
use crate::objects::{annotation, owned, revision};
use crate::observed::Kind;
use crate::reason::Reason;
use crate::sets::Set;
use crate::sets::Sets;
use crate::topology::Layout;
use crate::{cloud, gpus, topology};

/// The API server's limit on a ConfigMap or Secret, with room for its keys.
pub(crate) const MAX_BYTES: usize = 1_000_000;

#[derive(Default)]
pub(crate) struct Config {
    /// An error leaves the ConfigMap as it is. An external controller has none.
    pub object: Option<Result<Object, Reason>>,
    pub revision: Option<String>,
    pub files: BTreeMap<String, String>,
    /// Faults that do not stop the configuration.
    pub warnings: Vec<Reason>,

    /// These two reach their pods beside the `files`.
    pub cloud: Option<Cloud>,
    pub checks: Vec<Check>,
}

/// The ConfigMap as it is.
pub(crate) fn stored<'a>(cx: &Context<'a>) -> Option<&'a Value> {
    cx.owned(&Kind::ConfigMap.named(cx.names.config()))
}

/// Whether slurmctld is known to run what the ConfigMap has.
pub(crate) fn stored_is_active(cx: &Context) -> bool {
    let active = cx.controller().and_then(|pod| cx.agent(pod)?.active.as_deref());
    stored(cx).is_some_and(|stored| active == Some(annotation(stored, labels::REVISION)))
}

pub(crate) fn plan(
    cx: &Context,
    sets: &Sets,
    checks: &Checks,
    stage: Stage,
    layout: &Layout,
    plan: &mut Plan,
) -> Config {
    if cx.observed.has_external_controller() {
        return Config { checks: checks.for_agents.clone(), ..Config::default() };
    }
    let (mut partitions, mut warnings) = partitions::plan(cx, sets, plan);
    warnings.extend(partitions::withhold_missing_qos(cx, &mut partitions));
    let (models, topology) = (gpus::models(cx, sets), topology::render(cx, layout));
    let has_gpus = !models.is_empty();
    warnings.extend(topology.as_ref().and_then(|topology| topology.warning.clone()));
    let add = |conf: &mut Pairs, files: &mut BTreeMap<String, String>| {
        stage.configure(cx, conf);
        cloud::configure(cx, sets, conf, files);
        checks.configure(conf, files);
        if has_gpus {
            gpus::configure(&models, conf, files.entry(gpus::FILE.into()).or_default());
        }
        if let Some(topology) = topology {
            conf.set("TopologyPlugin", topology.plugin);
            files.insert(topology::FILE.into(), topology.text);
        }
    };
    let rendered = render(cx, sets, add, &partitions::render(&partitions));
    let (cloud, checks) = (cloud::plan(cx, sets), checks.for_agents.clone());
    let mut files = match rendered {
        Ok(files) => files,
        Err(reason) => {
            return Config {
                object: Some(Err(reason)),
                warnings,
                cloud,
                checks,
                ..Config::default()
            };
        }
    };
    let revision = revision(json!(files));
    files
        .entry("slurm.conf".into())
        .or_default()
        .insert_str(0, &format!("{REVISION_HEADER}{revision}\n"));
    let mut annotations =
        json!({ labels::REVISION: revision, labels::PARTITIONS: json!(partitions).to_string() });
    merge(
        &mut annotations,
        &json!({
            labels::ACCOUNTING: stage.annotation(), labels::TOPOLOGY: layout.annotation(),
            labels::WITHOUT_PMIX: Vec::from_iter(images_without_pmix(cx, sets)).join(" ")
        }),
    );
    let content = json!({ "metadata": { "annotations": annotations }, "data": files });
    Config {
        object: Some(Ok(owned(cx, Kind::ConfigMap.named(cx.names.config()), content))),
        revision: Some(revision),
        files,
        warnings,
        cloud,
        checks,
    }
}

/// One such image makes `srun` fail wherever PMIx is the default. Each is remembered for as long as
/// it is in use, as an elastic set may have no pod to ask.
fn images_without_pmix<'a>(cx: &Context<'a>, sets: &'a Sets) -> BTreeSet<&'a str> {
    let pods = || {
        cx.observed.pods.values().filter(|pod| pod.component.is_some_and(Component::hosts_people))
    };
    let saying = |answer| {
        let pods = pods().filter(|pod| cx.agent(pod).is_some_and(|agent| agent.has_pmix == answer));
        BTreeSet::from_iter(pods.map(|pod| pod.image.as_str()))
    };
    let (having, mut lacking) = (saying(true), saying(false));
    let is_in_use = |image: &str| {
        sets.active.values().any(|set| cx.image(&set.object.spec.pod) == image)
            || pods().any(|pod| pod.image == image)
    };
    let known = stored(cx)
        .into_iter()
        .flat_map(|it| annotation(it, labels::WITHOUT_PMIX).split_whitespace());
    lacking.extend(known.filter(|image| !having.contains(image) && is_in_use(image)));
    lacking
}

/// `add` puts in what optional features need.
fn render(
    cx: &Context,
    sets: &Sets,
    add: impl FnOnce(&mut Pairs, &mut BTreeMap<String, String>),
    partitions: &str,
) -> Result<BTreeMap<String, String>, Reason> {
    let mut files = BTreeMap::new();
    for (name, source) in &cx.spec.config_files {
        files.insert(name.clone(), source::text(cx, source, name)?);
    }
    let cgroup = files.entry("cgroup.conf".into()).or_default();
    // Slurm binds jobs to the Node's first cores, which are a worker's own only if it has the Node
    // to itself.
    let is_whole = |set: &Set| set.blueprint.as_ref().is_ok_and(Blueprint::has_whole_node);
    *cgroup = cgroup_conf(
        cx.spec.security,
        !sets.active.is_empty() && sets.active.values().all(is_whole),
        cgroup,
    );

    let mut settings = settings::of(cx, sets);
    add(&mut settings, &mut files);
    for (setting, scripts) in cx.spec.scripts.by_setting() {
        for (index, source) in scripts.iter().enumerate() {
            let name = format!("{}-{index}", setting.to_lowercase());
            let script =
                source::script(cx, source, &name, &format!("script {} of {setting}", index + 1))?;
            // Slurm sends a script to the workers only if its path is relative.
            let on_controller = setting.ends_with("Slurmctld");
            settings.repeat(
                setting,
                if on_controller {
                    format!("{}/{name}", slurmyard_protocol::path::CONF)
                } else {
                    name.clone()
                },
            );
            files.insert(name, script);
        }
    }
    files.insert("slurm.conf".into(), format!("{}\n{partitions}", settings.join("\n")));
    if files.values().map(String::len).sum::<usize>() > MAX_BYTES {
        return Err(Reason::Invalid(
            "the configuration and its scripts are over 1 MB: put the large ones in the image"
                .into(),
        ));
    }
    Ok(files)
}

/// The user's cgroup.conf, after the lines of the security mode that it does not set itself.
fn cgroup_conf(security: Security, binds_cores: bool, users: &str) -> String {
    let ours: &[&str] = match security {
        Security::Restricted | Security::Baseline => &["CgroupPlugin=disabled"],
        Security::Privileged => &[
            "CgroupPlugin=autodetect",
            "IgnoreSystemd=yes",
            if binds_cores { "ConstrainCores=yes" } else { "ConstrainCores=no" },
            "ConstrainDevices=yes",
            "ConstrainRAMSpace=yes",
            "ConstrainSwapSpace=yes",
        ],
    };
    let key = |line: &str| line.split('=').next().unwrap_or_default().trim().to_ascii_lowercase();
    let unset = ours.iter().filter(|line| !users.lines().any(|user| key(user) == key(line)));
    unset.map(|line| format!("{line}\n")).chain([users.to_owned()]).collect()
}
