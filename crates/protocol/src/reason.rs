//! The reasons that Slurmyard gives to nodes in Slurm.

/// Starts every reason that Slurmyard gives a Slurm node. Any other reason is somebody else's.
pub const REASON_PREFIX: &str = "slurmyard: ";

/// The reason with which a worker first registers, so that it gets no job before the operator has
/// seen it.
pub const REASON_STARTING: &str = "slurmyard: starting";

/// The reason of a worker whose pod makes way for somebody else's.
pub const REASON_LENDING: &str = "slurmyard: being lent to a pod";
pub const REASON_RETURNING: &str = "slurmyard: coming back from a loan";

/// Starts the reason of a worker whose pod is ending or gone.
pub const REASON_POD: &str = "slurmyard: its pod ";

/// Accounting keeps the reason, so a job's owner can learn later which Node it has lost. `fate` is
/// `ending` or `gone`.
pub fn pod_reason(node: Option<&str>, fate: &str) -> String {
    let place = node.map(|node| format!("on Node {node} ")).unwrap_or_default();
    format!("{REASON_POD}{place}is {fate}")
}
