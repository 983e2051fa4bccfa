//! Which of Slurm's settings mean the same in pods.

use serde_json::{Map, Value};
use slurmyard_api::settings::Owned;

use super::conf::{self, Pair};
use super::{keys, plugins};

pub const NEEDS_CGROUPS: &str =
    "It goes with cgroups, which only privileged workers have: pass --privileged";
pub const TOPOLOGY: &str = "Topology comes from the Nodes' labels: write spec.topology";
pub const NO_PLUGIN: &str =
    "Its plugin needs hardware or a service of the old machines, or is no longer in Slurm";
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
        "*program *prog *prolog *epilog *script usepam",
        "It needs a program or a PAM setup of the old machines",
    ),
    ("cpufreq* gpufreqdef powerdownonidle", "A pod cannot set its Node's clock speed or power"),
    ("debugflags", "Slurm refuses a flag that it has since removed: set those again that you need"),
    ("accountingstorageexternalhost", "It names hosts of the old cluster"),
    (
        "qos defaultqos",
        "Slurm does not start with a QOS that it lacks: write spec.accounting.qos, \
         and then set it again",
    ),
];

/// What else the cluster has, which some settings need.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub is_privileged: bool,
    pub has_accounting: bool,
    pub config_files: &'a Value,
}

/// `known` has the keys that Slurm takes in that place.
pub fn carry(pairs: &[Pair], owned: &[Owned], known: &str, setup: Setup) -> Value {
    let (mut settings, preemption) = (Map::new(), conf::find(pairs, &["PreemptType"]));
    for (index, pair) in pairs.iter().enumerate() {
        let owner = owned.iter().find(|owned| owned.keys.iter().any(|key| pair.is(key)));
        if let Some(why) = obstacle(pair, setup).filter(|_| owner.is_none()) {
            pair.field.leave(why);
        } else if owner.is_some() {
            pair.field.leave("Slurmyard sets it, to suit its pods");
        } else if is_among(pair, keys::NEWER) {
            pair.field.leave("Slurm 24.11 does not have it yet: with a newer image, set it again");
        } else if !is_among(pair, known) {
            pair.field.leave("Slurm has no such setting, or no longer has it");
        } else if conf::find(&pairs[index + 1..], &[&pair.key]).is_some() {
            pair.field.leave("It is set again later, and Slurm takes the last");
        } else if pair.is("PreemptMode")
            && preemption.is_some_and(|it| obstacle(it, setup).is_some())
        {
            pair.field.leave("It needs the PreemptType, which is not carried");
        } else if pair.is("SelectTypeParameters")
            && !pair.value.to_ascii_lowercase().contains("_memory")
        {
            pair.field.remark(
                "Memory is scheduled too, as otherwise one job could use up a worker's and end the \
                 others: a job that needs more than its CPUs' share must say --mem",
            );
            settings.insert(pair.key.clone(), with_memory(pair.take()).into());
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

fn is_among(pair: &Pair, keys: &str) -> bool {
    keys.split(' ').any(|key| pair.is(key))
}

fn with_memory(parameters: &str) -> String {
    let is_unit = |word: &str| {
        ["CR_CPU", "CR_Core", "CR_Socket"].iter().any(|it| it.eq_ignore_ascii_case(word))
    };
    let words = parameters
        .split(',')
        .map(|it| if is_unit(it) { format!("{it}_Memory") } else { it.to_owned() });
    Vec::from_iter(words).join(",")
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
    } else if !plugins::work(&key, &value) {
        NO_PLUGIN
    } else if has("cloud_dns noinaddrany noctldinaddrany") {
        "It goes by the old machines' addresses: set the rest of it again"
    } else if has("influxdb") && setup.config_files["acct_gather.conf"].is_null() {
        "It needs an acct_gather.conf with InfluxDB's settings alone: add that file"
    } else if !setup.has_accounting
        && (is("accountingstor*")
            || has("preempt/qos")
            || (is("priorityweighttres tresbillingweights") && has("/")))
    {
        "The cluster has no accounting"
    } else if is("selecttypeparameters")
        && !value
            .split(',')
            .any(|it| ["cr_cpu", "cr_core", "cr_socket"].contains(&it.trim_end_matches("_memory")))
    {
        "Slurmyard uses select/cons_tres, which needs CR_CPU, CR_Core or CR_Socket"
    } else if (is("jobsubmitplugins") && lacks("job_submit.lua"))
        || (is("clifilterplugins") && lacks("cli_filter.lua"))
        || (is("burstbuffertype") && lacks("burst_buffer.lua"))
    {
        "Its Lua script is not in the input: add that file"
    } else {
        return None;
    })
}
