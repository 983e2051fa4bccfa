//! The planner's input: one cluster, seen whole. Each object is parsed once, into a typed view.

mod children;
mod failure;
mod installation;
mod json;
mod key;
mod limit_range;
mod lookups;
mod memory;
mod meta;
mod node;
mod observed;
mod pod;
mod queued_pod;
mod reading;
mod resource;
mod settled;

pub use self::children::{Child, Children, Claim, Workload, put};
pub use self::failure::{Failure, Subject};
pub use self::installation::Installation;
pub use self::json::{
    AGENT_CONTAINER, Data, agent_image, data, items, main_container, owner, text,
};
pub use self::key::{Key, Kind};
pub use self::limit_range::LimitRange;
pub(crate) use self::memory::Timer;
pub use self::memory::{Memory, Needs};
pub use self::meta::Meta;
pub use self::node::{Node, Taint};
pub use self::observed::Observed;
pub use self::pod::{Exit, Pod, Trouble};
pub use self::queued_pod::{PodId, QueuedPod, Size, Terms};
pub use self::reading::{FRESH, PartialRead, Reading, Slurm};
pub use self::resource::{Invalid, Parsed, ParsedList, was_ready};
pub(crate) use self::settled::Settled;
