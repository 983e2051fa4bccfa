//! The planner's output: actions, statuses, and the reasons that both rest on.

mod action;
mod plan;
mod problem;
mod reason;

pub use self::action::{Action, Event, KeyKind, Object, PodChange, PodEvent, Step, living_pod};
pub use self::plan::{Departure, Leave, Outlook, Plan, StatusWrite};
pub use self::problem::Problem;
pub use self::reason::{Reason, UpdateWait};
