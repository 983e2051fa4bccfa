//! What the stories of the manual and of the release's files share.

pub mod batch;
pub mod installation;
pub mod markdown;
