//! What the stories of the manual and of the release's files share.

pub mod batch;
pub mod eviction;
pub mod installation;
pub mod markdown;
