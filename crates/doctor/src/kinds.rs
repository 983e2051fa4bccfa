//! The fields of each kind that the doctor reads, as [views](crate::view).

mod core;
mod extension;
mod gitops;
mod meta;
mod network;
mod pod;
mod rbac;
mod storage;
mod survey;

pub use self::core::*;
pub use self::extension::*;
pub use self::gitops::*;
pub use self::meta::*;
pub use self::network::*;
pub use self::pod::*;
pub use self::rbac::*;
pub use self::storage::*;
pub use self::survey::*;
