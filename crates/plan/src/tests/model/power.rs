//! The model's power saving: Slurm's part, and that of the controller's agent.

use slurmyard_protocol::{
    Declaration, REASON_STARTING, Registration, Replacement, field_of, record_mark,
};
use slurmyard_slurm::hostlist;
use slurmyard_slurm::model::{Node as Record, Power};

use super::Model;

/// In MiB, which a slurmd reports when it is told no other size.
const NODE_MEMORY: u64 = 16384;

impl Model {
    /// What slurmctld and its agent do next.
    pub fn advance_power(&mut self) {
        for record in self.records.values_mut() {
            let is_allocated = self.jobs.iter().any(|(job, _)| job.nodes.contains(&record.name));
            record.last_busy = is_allocated.then_some(self.now).or(record.last_busy);
            record.power = match record.power {
                Power::PoweringDown => {
                    (record.instance_id, record.instance_type, record.address) = Default::default();
                    Power::Asleep
                }
                Power::PowerUpRequested => Power::Waking,
                Power::Asleep if is_allocated => Power::Waking,
                other => other,
            };
        }
        for wanted in self.cloud.iter().flat_map(|cloud| &cloud.missing) {
            for name in hostlist::expand(&wanted.workers).unwrap() {
                self.records.entry(name.clone()).or_insert_with(|| declared(name, wanted));
            }
        }
        for Replacement { new, instance_type, old } in
            self.cloud.iter().flat_map(|cloud| &cloud.replacements)
        {
            let is_meant = |it: &&mut Record| {
                record_mark(&it.instance_id, &it.instance_type, it.cpus, it.memory, &it.gres)
                    == *old
                    && (it.is_closed() || it.power == Power::Asleep)
                    && self.jobs.iter().all(|(job, _)| !job.nodes.contains(&it.name))
                    && self.placeholders.iter().all(|(job, _)| !job.nodes.contains(&it.name))
            };
            if let Some(record) = self.records.get_mut(&new.workers).filter(is_meant) {
                let is_theirs =
                    record.drain && !record.reason.starts_with(slurmyard_protocol::REASON_PREFIX);
                let hold = is_theirs.then(|| record.reason.clone()).or(new.hold.clone());
                let new = &Declaration { hold, ..new.clone() };
                *record = declared(new.workers.clone(), new);
                if let Some(kind) = instance_type {
                    (record.power, record.is_cloud, record.instance_type) =
                        (Power::On, false, kind.clone());
                    (record.down, record.drain) = (true, true);
                    record.reason = new.hold.clone().unwrap_or(REASON_STARTING.into());
                }
            }
        }
        self.launch_jobs();
    }

    /// Whether Slurm takes no notice of this slurmd.
    pub(super) fn ignores(&self, task: &Registration) -> bool {
        let power = self.records.get(&task.name).map(|record| record.power);
        power == Some(Power::PoweringDown) || (power == Some(Power::Waking) && !task.wakes)
    }

    pub(super) fn launch_jobs(&mut self) {
        for (job, uids) in &mut self.jobs {
            let records =
                Vec::from_iter(job.nodes.iter().filter_map(|worker| self.records.get(worker)));
            if records.iter().all(|record| record.power == Power::On)
                && self.waiting.remove(&job.id)
            {
                uids.extend(records.iter().map(|record| record.address.clone()));
                if uids.iter().any(|uid| self.deleted_by_operator.contains(uid)) {
                    self.breach = Some(format!(
                        "a job started on {:?}, whose pod the operator had deleted",
                        job.nodes
                    ));
                }
            }
        }
        for (job, _) in self.jobs.iter().filter(|(job, _)| self.waiting.contains(&job.id)) {
            for record in self
                .records
                .values_mut()
                .filter(|it| it.power == Power::Asleep && job.nodes.contains(&it.name))
            {
                record.power = Power::PowerUpRequested;
            }
        }
    }

    /// What a drain does to a worker that is not up. It would end an `srun`, so the operator needs
    /// good cause.
    pub(super) fn requeue_waiting(&mut self, worker: &str, reason: &str) {
        if self.records[worker].power == Power::On {
            return;
        }
        let has_cause = !reason.starts_with(slurmyard_protocol::REASON_PREFIX)
            || reason.contains("cannot start");
        if self.jobs.extract_if(.., |(job, _)| job.nodes.iter().any(|node| node == worker)).count()
            > 0
            && !has_cause
        {
            self.breach = Some(format!("a job that waited for {worker} was requeued ({reason})"));
        }
    }
}

pub(super) fn declared(name: String, wanted: &Declaration) -> Record {
    let field = |key: &str| field_of(&wanted.conf, key).unwrap_or_default();
    Record {
        name,
        power: Power::Asleep,
        is_cloud: true,
        in_partition: true,
        cpus: field("CPUs=").parse().unwrap(),
        memory: field("RealMemory=").parse().unwrap_or(NODE_MEMORY),
        disk: field("TmpDisk=").parse().unwrap_or_default(),
        gres: field("Gres=").into(),
        weight: field("Weight=").parse().unwrap_or_default(),
        features: field("Feature=").split(',').map(str::to_owned).collect(),
        drain: wanted.hold.is_some(),
        reason: wanted.hold.clone().unwrap_or_default(),
        ..Record::default()
    }
}
