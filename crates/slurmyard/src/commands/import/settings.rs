//! Which of Slurm's settings mean the same in pods.

use serde_json::{Map, Value};
use slurmyard_api::settings::Owned;

use super::conf::{self, Pair};

pub const NEEDS_CGROUPS: &str =
    "It goes with cgroups, which only privileged workers have: pass --privileged";
pub const TOPOLOGY: &str = "Topology comes from the Nodes' labels: write spec.topology";
pub const HEALTH: &str = "Health checks are objects of their own: write a SlurmHealthCheck";

/// Keys that are never carried. A `*` stands for any start or end.
const LEFT: &[(&str, &str)] = &[
    ("*logfile", "Daemons log to their pods' output, which `slurmyard logs` prints"),
    (
        "prolog epilog prologslurmctld epilogslurmctld",
        "It names a script that the new pods lack: put the script in spec.scripts",
    ),
    ("healthcheck*", HEALTH),
    ("topologyplugin topologyparam routeplugin", TOPOLOGY),
    (
        "suspend* resumeprogram resumefailprogram resumerate resumetimeout",
        "Power saving is a node set's `elastic`",
    ),
    ("*pass", "It is a password or a socket of the old machines"),
    (
        "accountingstoragehost accountingstoragebackuphost accountingstorageport \
         accountingstorageuser dbdbackuphost",
        "The cluster has a slurmdbd of its own",
    ),
    (
        "jobcomp*",
        "Its store is outside the cluster: write it in spec.settings once the controller can reach \
         that",
    ),
    ("authinfo jobcredential* plugindir", "It describes the old installation of Slurm"),
    ("allocnodes", "It names hosts of the old cluster"),
    (
        "fastschedule cachegroups cryptotype checkpointtype schedulerport memlimitenforce \
         accountingstorageloc accountingstorejobcomment",
        "Slurm 24.11 no longer has it",
    ),
];

/// What else the cluster has, which some settings need.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub is_privileged: bool,
    pub has_accounting: bool,
    pub config_files: &'a Value,
}

pub fn carry(pairs: &[Pair], owned: &[Owned], setup: Setup) -> Value {
    let mut settings = Map::new();
    for (index, pair) in pairs.iter().enumerate() {
        let owner = owned.iter().find(|owned| owned.keys.iter().any(|key| pair.is(key)));
        if let Some(why) = obstacle(pair, setup).filter(|_| owner.is_none()) {
            pair.field.leave(why);
        } else if owner.is_some() {
            pair.field.leave("Slurmyard sets it, to suit its pods");
        } else if conf::find(&pairs[index + 1..], &[&pair.key]).is_some() {
            pair.field.leave("It is set again later, and Slurm takes the last");
        } else if !pair.take().is_empty() {
            let number =
                pair.value.parse::<i32>().ok().filter(|number| number.to_string() == pair.value);
            settings.insert(
                pair.key.clone(),
                number.map_or_else(|| pair.value.as_str().into(), Value::from),
            );
        }
    }
    settings.into()
}

fn obstacle(pair: &Pair, setup: Setup) -> Option<&'static str> {
    let (key, value) = (pair.key.to_ascii_lowercase(), pair.value.to_ascii_lowercase());
    let is = |keys: &str| {
        keys.split_whitespace().any(|it| match (it.strip_prefix('*'), it.strip_suffix('*')) {
            (Some(end), _) => key.ends_with(end),
            (_, Some(start)) => key.starts_with(start),
            _ => key == it,
        })
    };
    let has = |words: &str| words.split(' ').any(|word| value.contains(word));
    let lacks = |file: &str| has("lua") && setup.config_files[file].is_null();
    let needs_cgroups = is("taskplugin* jobacctgather* jobcontainertype namespacetype")
        || (is("prologflags") && has("contain x11 runinjob"));
    Some(if let Some((_, why)) = LEFT.iter().find(|(keys, _)| is(keys)) {
        why
    } else if !conf::is_key(&key) || value.contains(|c: char| c == '"' || c.is_control()) {
        "slurm.conf has no way to write it"
    } else if value.starts_with('/') || has("=/") {
        "It names a path of the old machines: provide that by spec.files or a volume, \
         and then set it again"
    } else if needs_cgroups && !setup.is_privileged {
        NEEDS_CGROUPS
    } else if is("accountingstor*") && !setup.has_accounting {
        "The cluster has no accounting"
    } else if is("selecttypeparameters") && !has("cr_cpu cr_core cr_socket") {
        "Slurmyard uses select/cons_tres, which needs CR_CPU, CR_Core or CR_Socket"
    } else if (is("jobsubmitplugins") && lacks("job_submit.lua"))
        || (is("clifilterplugins") && lacks("cli_filter.lua"))
    {
        "Its Lua script is not in the input: add that file"
    } else {
        return None;
    })
}
