//! A webhook server for the doctor's stories to run in a pod. Like a policy engine, it denies any
//! resource that is not in its cache, which is the output of `kubectl api-resources -o name` on its
//! standard input.

use std::net::TcpListener;
use std::{fs, io};

fn main() -> io::Result<()> {
    let known = io::read_to_string(io::stdin())?;
    let identity = (fs::read_to_string("/tls/tls.crt")?, fs::read_to_string("/tls/tls.key")?);
    slurmyard_e2e::webhook::serve(&TcpListener::bind("0.0.0.0:9443")?, identity, |request| {
        let [group, version, resource] = ["group", "version", "resource"]
            .map(|part| request["resource"][part].as_str().unwrap_or_default());
        let is_known =
            known.lines().any(|line| line == format!("{resource}.{group}").trim_end_matches('.'));
        (!is_known).then(|| format!("resource {resource} not found in group {group}/{version}"))
    });
    Ok(())
}
