//! The configuration of a cluster: slurm.conf, its companions, and the ConfigMap that carries them.

pub mod accounting;
pub mod cloud;
pub mod files;
pub mod gpus;
mod mail;
pub mod partitions;
mod scripts;
mod settings;

use std::collections::BTreeMap;

use serde_json::json;
use slurmyard_api::cluster::Security;
use slurmyard_api::labels;
use slurmyard_protocol::REVISION_HEADER;
use slurmyard_slurm::conf::Pairs;

use self::accounting::Stage;
use self::files::ForAgents;
pub use self::settings::images_awaiting_mpi;
use crate::checks::Checks;
use crate::context::{Context, source};
use crate::effects::Effects;
use crate::input::Kind;
use crate::manifests::merge::merge;
use crate::manifests::metadata::{MAX_BYTES, owned};
use crate::manifests::worker::Blueprint;
use crate::output::{Object, Reason};
use crate::revision::revision;
use crate::sets::{Set, Sets};
use crate::topology::Layout;
use crate::{loans, topology, upgrade};

#[derive(Default)]
pub struct Config {
    /// An error leaves the ConfigMap as it is. An external controller has none.
    pub object: Option<Result<Object, Reason>>,
    pub revision: Option<String>,
    pub files: BTreeMap<String, String>,
    /// Faults that do not stop the configuration.
    pub warnings: Vec<Reason>,

    pub for_agents: ForAgents,
}

/// `is_enforceable` says that enforcing accounts would lock nobody out.
pub fn plan(
    cx: &Context,
    sets: &Sets,
    checks: &Checks,
    is_enforceable: bool,
    layout: &Layout,
) -> (Config, Effects) {
    let mut config = Config::default();
    (config.for_agents.checks, config.for_agents.dump) =
        (checks.for_agents.clone(), upgrade::dump_name(cx));
    if cx.observed.has_external_controller() {
        return (config, Effects::default());
    }
    let stage = Stage::of(cx, is_enforceable);
    let (mut partitions, mut warnings) = partitions::wanted(cx, sets);
    let effects = partitions::retire(cx, sets, &mut partitions);
    warnings.extend(partitions::withhold_missing_qos(cx, &mut partitions));
    // Jobs run without it.
    config.for_agents.mail =
        mail::relay(cx).map_err(|reason| warnings.push(reason)).unwrap_or(None);
    let (models, topology) = (gpus::models(cx, sets), topology::render(cx, layout));
    let (has_gpus, lends) = (!models.is_empty(), loans::wants_hooks(cx));
    warnings.extend(topology.as_ref().and_then(|topology| topology.warning.clone()));
    let add = |conf: &mut Pairs, files: &mut BTreeMap<String, String>| {
        stage.configure(cx, conf);
        cloud::configure(cx, sets, conf, files);
        checks.configure(lends, conf, files);
        mail::configure(cx, conf, files);
        if has_gpus {
            gpus::configure(&models, conf, files.entry(gpus::FILE.into()).or_default());
        }
        if let Some(topology) = topology {
            conf.set("TopologyPlugin", topology.plugin);
            files.insert(topology::FILE.into(), topology.text);
        }
    };
    let rendered = render(cx, sets, add, &partitions::render(&partitions));
    (config.warnings, config.for_agents.cloud) = (warnings, cloud::plan(cx, sets));
    let mut files = match rendered {
        Ok(files) => files,
        Err(reason) => return (Config { object: Some(Err(reason)), ..config }, effects),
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
            labels::LENDS: lends.then_some("true"),
            labels::WITHOUT_PMIX: Vec::from_iter(settings::images_without_pmix(cx, sets)).join(" ")
        }),
    );
    let content = json!({ "metadata": { "annotations": annotations }, "data": files });
    let object = owned(cx, Kind::ConfigMap.named(cx.names.config()), content);
    (Config { object: Some(Ok(object)), revision: Some(revision), files, ..config }, effects)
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
    scripts::configure(cx, &mut settings, &mut files)?;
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
