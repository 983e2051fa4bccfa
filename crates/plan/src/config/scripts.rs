//! The user's prologs and epilogs.

use std::collections::BTreeMap;

use slurmyard_protocol::path::in_conf;
use slurmyard_slurm::conf::Pairs;

use super::cloud::AWAIT;
use crate::context::{Context, source};
use crate::output::Reason;

/// Adds to slurm.conf and its companions, after all else that may name a script.
pub fn configure(
    cx: &Context,
    conf: &mut Pairs,
    files: &mut BTreeMap<String, String>,
) -> Result<(), Reason> {
    for (setting, scripts) in cx.spec.scripts.by_setting() {
        // Slurm sends a script to the workers only if its path is relative.
        let on_controller = setting.ends_with("Slurmctld");
        for (index, source) in scripts.iter().enumerate() {
            let name = format!("{}-{index}", setting.to_lowercase());
            let script =
                source::script(cx, source, &name, &format!("script {} of {setting}", index + 1))?;
            conf.repeat(setting, if on_controller { in_conf(&name) } else { name.clone() });
            files.insert(name, script);
        }
        if on_controller {
            join(setting, conf, files)?;
        }
    }
    Ok(())
}

/// Makes one script of several. slurmctld would run them side by side, and go on with the job as
/// soon as the first had ended.
fn join(
    setting: &str,
    conf: &mut Pairs,
    files: &mut BTreeMap<String, String>,
) -> Result<(), Reason> {
    let mut programs = Vec::from_iter(conf.all(setting));
    if programs.len() < 2 {
        return Ok(());
    }
    // The agent picks the moment at which that one ends, and with it the job's launch.
    programs.sort_by_key(|program| *program == in_conf(AWAIT));
    let on_failure = if setting.starts_with("Prolog") { "exit" } else { "status=$?" };
    let mut script = String::from("#!/bin/sh\nstatus=0\n");
    for program in programs {
        let word = shlex::try_quote(program)
            .map_err(|error| Reason::Invalid(format!("{setting}: {error}")))?;
        script.push_str(&format!("{word} || {on_failure}\n"));
    }
    let name = format!("slurmyard-{}", setting.to_lowercase());
    conf.remove(setting);
    conf.set(setting, in_conf(&name));
    files.insert(name, script + "exit $status\n");
    Ok(())
}
