//! The rules. Each file has one, with its page and its example.

mod api_service_down;
mod ca_injection;
mod called_too_early;
mod cause;
pub(crate) mod chain;
mod claim_in_use;
mod claim_pending;
mod container_failed;
mod crd_conversion;
mod crd_missing;
mod crd_outdated;
mod crd_stored_version;
mod dangling_reference;
mod drain_blocked;
#[cfg(test)]
pub(crate) mod fixture;
mod gitops_prunes;
mod gitops_stalled;
mod helm_ownership;
mod helm_release_stuck;
mod hook_gone;
mod hook_sidecar;
mod hook_too_late;
mod image_pull;
mod immutable_field;
mod ingress_pending;
mod input;
mod invalid_name;
mod job_hid_failure;
mod kind_not_served;
mod lease_rights;
mod load_balancer_pending;
mod not_ready;
mod not_watched;
mod ordered_start;
mod out_of_memory;
mod owner_finalizers;
mod peers_not_published;
mod plugin_runs_nowhere;
mod pod_not_adopted;
mod pod_not_ending;
mod pod_not_starting;
mod pod_refused;
mod pod_security;
mod probe_failing;
mod rbac_forbidden;
mod refused;
mod removed_api;
mod renamed_workload;
mod role_missing;
mod rule;
mod scc_refusal;
mod schema_mismatch;
mod service_selects_nothing;
mod service_selects_strangers;
mod service_variable;
mod shared;
mod stale_discovery;
mod stuck_finalizer;
mod too_large_to_apply;
mod two_operators;
mod unschedulable;
mod volume_locked;
mod volume_not_writable;
mod webhook_before_server;
mod webhook_blocks_system;
mod webhook_deadlock;
mod webhook_leftover;
mod webhook_network_policy;
mod webhook_no_endpoints;
mod webhook_no_readiness;
mod webhook_path_gone;
mod webhook_service_missing;
mod webhook_tls;
mod webhook_unreachable;

pub use self::rule::Rule;

/// In the order in which they run, which puts causes before their effects: a rule leaves out what
/// an earlier one has explained.
pub const ALL: &[Rule] = &[
    input::RULE,
    removed_api::RULE,
    invalid_name::RULE,
    webhook_deadlock::RULE,
    webhook_blocks_system::RULE,
    webhook_service_missing::RULE,
    webhook_leftover::RULE,
    pod_security::RULE,
    scc_refusal::RULE,
    gitops_prunes::RULE,
    dangling_reference::RULE,
    image_pull::RULE,
    hook_sidecar::RULE,
    out_of_memory::RULE,
    owner_finalizers::RULE,
    rbac_forbidden::RULE,
    kind_not_served::RULE,
    claim_in_use::RULE,
    claim_pending::RULE,
    pod_not_adopted::RULE,
    plugin_runs_nowhere::RULE,
    unschedulable::RULE,
    pod_not_ending::RULE,
    pod_not_starting::RULE,
    drain_blocked::RULE,
    hook_too_late::RULE,
    service_selects_nothing::RULE,
    ordered_start::RULE,
    peers_not_published::RULE,
    called_too_early::RULE,
    job_hid_failure::RULE,
    volume_locked::RULE,
    volume_not_writable::RULE,
    service_variable::RULE,
    probe_failing::RULE,
    container_failed::RULE,
    load_balancer_pending::RULE,
    ingress_pending::RULE,
    service_selects_strangers::RULE,
    webhook_network_policy::RULE,
    ca_injection::RULE,
    webhook_no_endpoints::RULE,
    webhook_tls::RULE,
    webhook_path_gone::RULE,
    webhook_unreachable::RULE,
    stale_discovery::RULE,
    api_service_down::RULE,
    crd_conversion::RULE,
    crd_stored_version::RULE,
    too_large_to_apply::RULE,
    crd_outdated::RULE,
    crd_missing::RULE,
    schema_mismatch::RULE,
    webhook_before_server::RULE,
    webhook_no_readiness::RULE,
    lease_rights::RULE,
    role_missing::RULE,
    stuck_finalizer::RULE,
    renamed_workload::RULE,
    immutable_field::RULE,
    helm_ownership::RULE,
    pod_refused::RULE,
    two_operators::RULE,
    not_watched::RULE,
    hook_gone::RULE,
    helm_release_stuck::RULE,
    gitops_stalled::RULE,
    refused::RULE,
    not_ready::RULE,
];

pub fn named(name: &str) -> Option<&'static Rule> {
    ALL.iter().find(|rule| rule.name == name)
}
