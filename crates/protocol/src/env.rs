//! Variables that the kubelet fills in.

pub const POD_UID: &str = "SLURMYARD_POD_UID";
pub const NODE: &str = "SLURMYARD_NODE";
