//! Telling the user that a command failed, and what to do next.

use std::process::ExitCode;

use console::style;
use slurmyard_client::kubernetes::{Error, root_cause};

use super::output;

/// The exit status of a command that could not do its work. Status 1 is for what a command found.
const COULD_NOT_RUN: u8 = 2;

pub fn report(error: &anyhow::Error) -> ExitCode {
    output::note(format_args!("{} {}", style("error:").for_stderr().red().bold(), describe(error)));
    ExitCode::from(COULD_NOT_RUN)
}

/// The whole chain, with the way out of those failures that any request may have.
pub fn describe(error: &anyhow::Error) -> String {
    let advice = match error.downcast_ref::<Error>().map(|error| error.code) {
        Some(Some(401)) => "\nLog in to Kubernetes again, or choose another --context.",
        Some(Some(403)) if format!("{error:#}").contains(" cannot ") => {
            "\nAsk an administrator of Kubernetes for that right, or choose another --context."
        }
        Some(None) => {
            "\nSee whether `kubectl cluster-info` reaches it, or choose another --context."
        }
        _ => "",
    };
    format!("{error:#}{advice}")
}

/// An error of kube's own client, in the form of all other requests'.
pub fn of_request(error: kube::Error) -> Error {
    match error {
        kube::Error::Api(status) => Error { code: Some(status.code), message: status.message },
        error => Error {
            code: None,
            message: format!("cannot reach the API server: {}", root_cause(&error)),
        },
    }
}
