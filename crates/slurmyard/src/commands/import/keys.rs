//! The keys that Slurm takes. It refuses a whole file for one that it does not know.

/// Those of slurm.conf that both 24.11 and 26.05 have.
pub const OF_CLUSTER: &str = "\
    AccountingStorageBackupHost AccountingStorageEnforce AccountingStorageExternalHost \
    AccountingStorageHost AccountingStorageParameters AccountingStoragePass \
    AccountingStoragePort AccountingStorageTRES AccountingStorageType AccountingStoreFlags \
    AcctGatherEnergyType AcctGatherFilesystemType AcctGatherInfinibandType \
    AcctGatherInterconnectType AcctGatherNodeFreq AcctGatherProfileType AllowSpecResourcesUsage \
    AuthAltParameters AuthAltTypes AuthInfo AuthType BackupAddr BackupController \
    BatchStartTimeout BcastExclude BcastParameters BurstBufferParameters BurstBufferType \
    CertmgrParameters CertmgrType CliFilterPlugins ClusterName CommunicationParameters \
    CompleteWait ControlAddr ControlMachine CpuFreqDef CpuFreqGovernors CredType \
    DataParserParameters DebugFlags DefMemPerCPU DefMemPerNode DependencyParameters \
    DisableRootJobs DownNodes EioTimeout EnforcePartLimits Epilog EpilogMsgTime EpilogSlurmctld \
    FairShareDampeningFactor FederationParameters FirstJobId GpuFreqDef GresTypes \
    GroupUpdateForce GroupUpdateTime HashPlugin HealthCheckInterval HealthCheckNodeState \
    HealthCheckProgram InactiveLimit InteractiveStepOptions JobAcctGatherFrequency \
    JobAcctGatherParams JobAcctGatherType JobCompHost JobCompLoc JobCompParams JobCompPass \
    JobCompPort JobCompType JobCompUser JobContainerType JobFileAppend JobRequeue \
    JobSubmitPlugins KeepAliveTime KillOnBadExit KillWait LaunchParameters LaunchType Licenses \
    LogTimeFormat MailDomain MailProg MaxArraySize MaxBatchRequeue MaxDBDMsgs MaxJobCount \
    MaxJobId MaxMemPerCPU MaxMemPerNode MaxNodeCount MaxStepCount MaxTasksPerNode MCSParameters \
    MCSPlugin MessageTimeout MinJobAge MpiDefault MpiParams NodeFeaturesPlugins NodeName NodeSet \
    OverTimeLimit PartitionName PluginDir PlugStackConfig PreemptExemptTime PreemptMode \
    PreemptParameters PreemptType PrEpParameters PrEpPlugins PriorityCalcPeriod \
    PriorityDecayHalfLife PriorityFavorSmall PriorityFlags PriorityMaxAge PriorityParameters \
    PrioritySiteFactorParameters PrioritySiteFactorPlugin PriorityType PriorityUsageResetPeriod \
    PriorityWeightAge PriorityWeightAssoc PriorityWeightFairshare PriorityWeightJobSize \
    PriorityWeightPartition PriorityWeightQOS PriorityWeightTRES PrivateData ProctrackType \
    Prolog PrologEpilogTimeout PrologFlags PrologSlurmctld PropagatePrioProcess \
    PropagateResourceLimits PropagateResourceLimitsExcept RebootProgram ReconfigFlags \
    RequeueExit RequeueExitHold ResumeFailProgram ResumeProgram ResumeRate ResumeTimeout \
    ResvEpilog ResvOverRun ResvProlog ReturnToService RoutePlugin SbcastParameters \
    SchedulerParameters SchedulerTimeSlice SchedulerType ScronParameters SelectType \
    SelectTypeParameters SlurmctldAddr SlurmctldDebug SlurmctldHost SlurmctldLogFile \
    SlurmctldParameters SlurmctldPidFile SlurmctldPort SlurmctldPrimaryOffProg \
    SlurmctldPrimaryOnProg SlurmctldSyslogDebug SlurmctldTimeout SlurmdDebug SlurmdLogFile \
    SlurmdParameters SlurmdPidFile SlurmdPort SlurmdSpoolDir SlurmdSyslogDebug SlurmdTimeout \
    SlurmdUser SlurmSchedLogFile SlurmSchedLogLevel SlurmUser SrunEpilog SrunPortRange \
    SrunProlog StateSaveLocation SuspendExcNodes SuspendExcParts SuspendExcStates SuspendProgram \
    SuspendRate SuspendTime SuspendTimeout SwitchParameters SwitchType TaskEpilog TaskPlugin \
    TaskPluginParam TaskProlog TCPTimeout TLSParameters TLSType TmpFS TopologyParam \
    TopologyPlugin TrackWCKey TreeWidth UnkillableStepProgram UnkillableStepTimeout UsePAM \
    VSizeFactor WaitTime X11Parameters";

/// Those of slurm.conf that have come since 24.11.
pub const NEWER: &str = "\
    CertgenParameters CertgenType CliFilterParameters EpilogTimeout HealthCheckTimeout \
    HttpParserType JobCompPassScript LicenseParameters MetricsAuthUsers MetricsParameters \
    MetricsType NamespaceType PowerAction PrologTimeout SlurmctldHttpAuthParameters \
    SlurmdHttpAuthParameters UrlParserType";

/// Those of a partition's line.
pub const OF_PARTITION: &str = "\
    AllocNodes AllowAccounts AllowGroups AllowQos Alternate CpuBind Default DefaultTime \
    DefCPUPerGPU DefMemPerCPU DefMemPerGPU DefMemPerNode DenyAccounts DenyQos DisableRootJobs \
    ExclusiveTopo ExclusiveUser GraceTime Hidden LLN MaxCPUsPerNode MaxCPUsPerSocket \
    MaxMemPerCPU MaxMemPerNode MaxNodes MaxTime MinNodes Nodes OverSubscribe OverTimeLimit \
    PowerDownOnIdle PreemptMode Priority PriorityJobFactor PriorityTier QOS ReqResv \
    ResumeTimeout RootOnly SelectTypeParameters Shared State SuspendTime SuspendTimeout \
    TRESBillingWeights";

/// Those of slurmdbd.conf.
pub const OF_ACCOUNTING: &str = "\
    AllowNoDefAcct AllResourcesAbsolute ArchiveDir ArchiveEvents ArchiveJobs ArchiveResvs \
    ArchiveScript ArchiveSteps ArchiveSuspend ArchiveTXN ArchiveUsage AuthAltParameters \
    AuthAltTypes AuthInfo AuthType CommitDelay CommunicationParameters DbdAddr DbdBackupHost \
    DbdHost DbdPort DebugFlags DebugLevel DebugLevelSyslog DefaultQOS DisableCoordDBD HashPlugin \
    JobPurge LogFile LogTimeFormat MaxQueryTimeRange MessageTimeout Parameters PidFile PluginDir \
    PrivateData PurgeEventAfter PurgeEventMonths PurgeJobAfter PurgeJobMonths PurgeResvAfter \
    PurgeStepAfter PurgeStepMonths PurgeSuspendAfter PurgeSuspendMonths PurgeTXNAfter \
    PurgeTXNMonths PurgeUsageAfter PurgeUsageMonths SlurmUser StepPurge StorageBackupHost \
    StorageHost StorageLoc StorageParameters StoragePass StoragePort StorageType StorageUser \
    TCPTimeout TLSParameters TLSType TrackSlurmctldDown TrackWCKey";
