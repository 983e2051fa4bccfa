//! GPUs in slurm.conf and gres.conf.
//!
//! Each worker writes down its own devices, in a file that the cluster's gres.conf includes. So
//! gres.conf is the same however many workers there are, and through an update that changes how
//! many GPUs they have.

use std::collections::BTreeSet;

use slurmyard_protocol::path;
use slurmyard_slurm::conf::Pairs;

use crate::context::Context;
pub use crate::manifests::gpus::FILE;
use crate::sets::Sets;

/// The types that sets ask for, and that workers on their way out still have.
pub fn models<'a>(cx: &Context<'a>, sets: &'a Sets) -> BTreeSet<&'a str> {
    let wanted = sets.blueprints().flat_map(|blueprint| &blueprint.gpus);
    let running = cx.scope.workers().flat_map(|pod| &pod.registration).flat_map(|it| &it.gpus);
    wanted.chain(running).map(|gpus| gpus.model.as_str()).collect()
}

/// Adds to slurm.conf and gres.conf. It comes after accounting's settings.
pub fn configure(models: &BTreeSet<&str>, conf: &mut Pairs, gres_conf: &mut String) {
    if conf.get("AccountingStorageType").is_some() {
        conf.include("AccountingStorageTRES", "gres/gpu");
        models
            .iter()
            .for_each(|model| conf.include("AccountingStorageTRES", &format!("gres/gpu:{model}")));
    }
    *gres_conf = format!("AutoDetect=off\n{gres_conf}\nInclude {}\n", path::GRES_CONF);
}

/// Whether slurmctld knows of GPUs. A worker that registered before that would have none for good.
pub fn are_configured(cx: &Context) -> bool {
    let stored = cx.stored_config().and_then(|config| config.entry(FILE)).unwrap_or_default();
    let mut records = cx.records();
    cx.observed.has_external_controller()
        || (String::from_utf8_lossy(stored).contains(path::GRES_CONF)
            && (cx.config_is_active() || records.any(|record| record.gres.starts_with("gpu:"))))
}
