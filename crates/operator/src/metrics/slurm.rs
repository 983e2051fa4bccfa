//! Slurm's figures, as metrics.

use slurmyard_slurm::usage::{
    Diagnostics, JOB_STATES, NODE_STATES, Tally, USES, Usage, WAIT_REASONS,
};

use super::page::{Name, Page};

pub fn write(usage: &Usage, page: &mut Page) {
    let (whole, node_states, uses) =
        (&usage.whole, ("state", &NODE_STATES[..]), ("state", &USES[..]));
    for (name, label, tally) in [
        (("slurm_nodes", "Nodes."), node_states, &whole.nodes),
        (("slurm_cpus", "CPUs."), uses, &whole.cpus),
        (("slurm_gpus", "GPUs."), uses, &whole.gpus),
        (("slurm_memory_bytes", "Memory."), uses, &whole.memory_bytes),
    ] {
        counts(name, &[], label, tally, page);
    }
    for (partition, figures) in &usage.partitions {
        let (labels, capacity, queue) =
            ([("partition", &**partition)], &figures.capacity, &figures.queue);
        for (name, label, tally) in [
            (("slurm_partition_nodes", "A partition's nodes."), node_states, &capacity.nodes),
            (("slurm_partition_cpus", "A partition's CPUs."), uses, &capacity.cpus),
            (("slurm_partition_gpus", "A partition's GPUs."), uses, &capacity.gpus),
            (
                ("slurm_partition_memory_bytes", "A partition's memory."),
                uses,
                &capacity.memory_bytes,
            ),
            (
                ("slurm_jobs", "Jobs that slurmctld remembers."),
                ("state", &JOB_STATES[..]),
                &queue.jobs,
            ),
            (
                ("slurm_pending_jobs", "Why jobs are pending."),
                ("reason", &WAIT_REASONS[..]),
                &queue.pending,
            ),
        ] {
            counts(name, &labels, label, tally, page);
        }
        let name = (
            "slurm_longest_wait_seconds",
            "The longest that a job which is free to start has waited.",
        );
        page.gauge(name, &labels, queue.longest_wait as f64);
    }
    controller(&usage.diagnostics, page);
}

/// With a zero for each value that counts nothing, so that a series does not come and go.
fn counts(
    name: Name,
    labels: &[(&'static str, &str)],
    (key, values): (&'static str, &[&str]),
    tally: &Tally,
    page: &mut Page,
) {
    for value in values {
        let count = tally.get(value).copied().unwrap_or_default();
        page.gauge(name, &[labels, &[(key, value)]].concat(), count as f64);
    }
}

fn controller(diag: &Diagnostics, page: &mut Page) {
    for (scheduler, cycles, busy, last) in [
        ("main", diag.schedule_cycle_total, diag.schedule_cycle_sum, diag.schedule_cycle_last),
        ("backfill", diag.bf_cycle_counter, diag.bf_cycle_sum, diag.bf_cycle_last),
    ] {
        let (labels, [busy, last]) =
            ([("scheduler", scheduler)], [busy, last].map(|micros| micros as f64 / 1e6));
        page.counter(("slurm_scheduler_cycles", "Scheduling cycles."), &labels, cycles as f64);
        page.counter(
            ("slurm_scheduler_busy_seconds", "Time spent in scheduling cycles."),
            &labels,
            busy,
        );
        page.gauge(
            ("slurm_scheduler_last_cycle_seconds", "How long the last cycle took."),
            &labels,
            last,
        );
    }
    for (event, count) in [
        ("submitted", diag.jobs_submitted),
        ("started", diag.jobs_started),
        ("completed", diag.jobs_completed),
        ("cancelled", diag.jobs_canceled),
        ("failed", diag.jobs_failed),
    ] {
        page.counter(
            ("slurm_job_events", "Jobs, as sdiag counts them."),
            &[("event", event)],
            count as f64,
        );
    }
    for (name, count) in [
        (
            ("slurm_controller_threads", "slurmctld's threads that serve requests."),
            diag.server_thread_count,
        ),
        (
            ("slurm_outgoing_queue_length", "Requests that slurmctld has yet to send."),
            diag.agent_queue_size,
        ),
        (
            ("slurm_accounting_queue_length", "Records that wait for slurmdbd."),
            diag.dbd_agent_queue_size,
        ),
    ] {
        page.gauge(name, &[], count as f64);
    }
}
