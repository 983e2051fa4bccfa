//! Which of Slurm's plugins can work in pods.

/// Each key that names plugins, with those that are carried. The others need hardware, a file
/// system or a daemon of the old machines, or are no longer part of Slurm.
const WORKING: [(&str, &str); 24] = [
    ("AcctGatherEnergyType", "none"),
    ("AcctGatherFilesystemType", "none"),
    ("AcctGatherInfinibandType", ""),
    ("AcctGatherInterconnectType", "none"),
    ("AcctGatherProfileType", "none influxdb"),
    ("BurstBufferType", "lua"),
    ("CertmgrType", ""),
    ("CliFilterPlugins", "lua syslog user_defaults"),
    ("HashPlugin", "k12 sha3"),
    ("JobAcctGatherType", "none linux cgroup"),
    ("JobContainerType", "none"),
    (
        "JobSubmitPlugins",
        "all_partitions defaults logging lua partition pbs require_timelimit throttle",
    ),
    ("LaunchType", ""),
    ("MCSPlugin", "none account group label user"),
    ("MpiDefault", "none pmi2 pmix"),
    ("NodeFeaturesPlugins", ""),
    ("PreemptType", "none partition_prio qos"),
    ("PrEpPlugins", "script"),
    ("PrioritySiteFactorPlugin", "none"),
    ("PriorityType", "basic multifactor"),
    ("SchedulerType", "backfill builtin"),
    ("SwitchType", "none"),
    ("TaskPlugin", "none affinity cgroup"),
    ("TLSType", ""),
];

/// False if a setting names a plugin that would not load.
pub fn work(key: &str, value: &str) -> bool {
    let known = WORKING.iter().find(|(known, _)| known.eq_ignore_ascii_case(key));
    let mut names = value.split(',').filter_map(|name| name.trim().rsplit('/').next());
    known.is_none_or(|(_, working)| {
        names.all(|name| name.is_empty() || working.split(' ').any(|it| it == name))
    })
}
