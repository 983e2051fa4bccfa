//! The ports of the daemons and of the agent.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

pub const SLURMCTLD: u16 = 6817;
pub const SLURMD: u16 = 6818;
pub const SLURMDBD: u16 = 6819;
/// The slurmrestd that the operator reads nodes and jobs from. It depends on slurmctld alone.
pub const SLURMRESTD: u16 = 6820;
/// The slurmrestd for users and for the accounting database, which may be slow and holds up no
/// drain.
pub const USERS_SLURMRESTD: u16 = 6822;
/// The same in every security mode, and free on a Node whose network a worker shares.
pub const SSH: u16 = 2222;
pub const DATABASE: u16 = 3306;
/// The agent's own: `GET /status` and `GET /ready`.
///
/// On the controller, `POST /notify/WORKERS` asks for the operator's attention, and
/// `GET /notifications/N` answers with the count of such requests once it is not N.
/// `POST /registration-delay` answers with the milliseconds that a new worker is to wait.
///
/// On the REST pod, `GET /jobs`, `/jobs/ID` and `/job-states` read the queue. On a worker,
/// `GET /usage/JOB` tells what a job has used there, and `GET /listeners/PORT` who listens on a
/// port. On a login pod, `POST /order` runs a command for the console.
pub const AGENT: u16 = 6821;
pub const CONSOLE: u16 = 8080;

/// The addresses to try, in order, to listen on a port. The first takes IPv4 too, and fails only
/// where the kernel has no IPv6.
pub fn on_any_address(port: u16) -> [SocketAddr; 2] {
    [(Ipv6Addr::UNSPECIFIED, port).into(), (Ipv4Addr::UNSPECIFIED, port).into()]
}
