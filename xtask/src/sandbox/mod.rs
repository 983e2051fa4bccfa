//! A real two-node Kubernetes in namespaces of its own. docs/internals/sandbox.md describes it.

mod cgroup;
mod chart;
mod control_plane;
mod disk;
pub mod down;
mod enter;
mod init;
pub mod layout;
mod load;
mod mounts;
mod network;
pub mod node;
mod policies;
mod presence;
mod provisioner;
pub mod relay;
mod start;
mod supervisor;
pub mod up;

use std::ffi::OsString;
use std::os::unix::process::CommandExt;

use anyhow::{Context, Result};

pub use self::enter::Sandbox;
use crate::host;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Start Kubernetes, load the images and install the chart; or bring a running sandbox up to
    /// date
    Up(up::Options),
    /// Stop the sandbox, delete its state, and check that nothing is left
    Down,
    /// Run a command inside, with kubectl, helm and slurmyard on PATH
    Exec {
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        command: Vec<OsString>,
    },
    /// Inside `exec`: enforce a namespace's ingress NetworkPolicies on the pods that run now
    EnforcePolicies { namespace: String },
    /// Only Kubernetes, with no image
    #[command(hide = true)]
    Start,
    /// PID 1 of the sandbox
    #[command(hide = true)]
    Init,
    /// One of its nodes
    #[command(hide = true)]
    Node { name: String },
    /// The way from outside to `slurmyard console`
    #[command(hide = true)]
    Relay { options: Vec<String> },
    /// Its volume provisioner
    #[command(hide = true)]
    Provisioner,
    /// A node's driver for disks, which its kubelet calls
    #[command(hide = true)]
    Disk { node: String, call: Vec<String> },
}

pub fn run(task: Task) -> Result<()> {
    host::require_root()?;
    match task {
        Task::Up(options) => {
            up::run(&options)?;
            eprintln!("The sandbox is up. Try `cargo xtask sandbox exec -- kubectl get nodes`.");
            Ok(())
        }
        Task::Down => down::run(),
        Task::Exec { command } => {
            let folder = std::env::current_dir().context("cannot find the current folder")?;
            Err(Sandbox::find()?.enter(&folder).args(command).exec())
                .context("cannot start nsenter")
        }
        Task::EnforcePolicies { namespace } => policies::enforce(&namespace),
        Task::Start => start::unless_running(&start::Kind::default()).map(drop),
        Task::Init => init::run(),
        Task::Node { name } => node::run(layout::Node::named(&name)?),
        Task::Relay { options } => relay::run(&options),
        Task::Provisioner => provisioner::run(),
        Task::Disk { node, call } => disk::answer(&node, &call),
    }
}
