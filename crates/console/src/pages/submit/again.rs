//! The form, filled in from an earlier job.

use anyhow::Result;
use slurmyard_jobs::inquiry::{self, Slurm, words};
use slurmyard_jobs::units::time_option;

use super::request::Request;
use crate::slurm::As;

/// The options of `sbatch` that take no value, or take it only after `=`.
const FLAGS: &str = "-H -k -O -Q -s -v -W --contiguous --exclusive --get-user-env --hold \
    --ignore-pbs --nice --no-kill --no-requeue --overcommit --oversubscribe --parsable --propagate \
    --quiet --reboot --requeue --spread-job --use-min-nodes --verbose --wait";
/// Those that the form sets itself, or that were about that one time.
const DROPPED: &str = "-D -H -J -Q -W -b -d --begin --chdir --dependency --hold --job-name \
    --parsable --quiet --wait";

/// With a note for its reader.
pub async fn request(slurm: &As, id: &str) -> Result<(Request, Option<String>)> {
    let job = inquiry::report(slurm, id).await?.job;
    let number = job.number.to_string();
    let mut script =
        slurm.run(words(&["scontrol", "write", "batch_script", &number, "-"])).await.ok();
    if !script.as_ref().is_some_and(|it| it.starts_with("#!")) {
        let stored = slurm.run(words(&["sacct", "--batch-script", "--jobs", &number])).await;
        script = stored.ok().and_then(|it| Some(it[it.find("\n#!")? + 1..].to_owned()));
    }
    let mut note = match &script {
        Some(_) => format!("This is job {id} again. Check it before you submit it."),
        None => format!("Slurm no longer has the script of job {id}, so paste it here."),
    };
    let script = script.unwrap_or_default().trim_end().to_owned();
    let mut request = Request {
        script,
        name: job.name.clone(),
        folder: job.folder.clone(),
        ..Request::default()
    };
    if job.submit_line.is_empty() {
        let all = job.resources;
        note += " Without accounting, its options are not known, so these are its resources.";
        request.options = format!("--nodes={}", all.workers);
        (request.cpus, request.memory) =
            ((all.cpus / all.workers).to_string(), format!("{}M", all.memory_on_each()));
        (request.gpus, request.partition) = (all.gpus.to_string(), job.partition);
        request.time = job.time_limit.map(time_option).unwrap_or_default();
    } else {
        note +=
            &format!(" Slurm keeps no quotes of its command line, which was: {}", job.submit_line);
        let line = job.submit_line.replace(&format!("--job-name={}", job.name), "");
        (request.options, request.arguments) = take_apart(&line);
    }
    Ok((request, Some(note)))
}

/// The options of a command line, and the script's arguments.
fn take_apart(line: &str) -> (String, String) {
    let is_among = |list: &str, name: &str| list.split(' ').any(|it| it == name);
    let (mut words, mut options) = (line.split_whitespace().skip(1), Vec::new());
    while let Some(word) = words.next().filter(|word| word.starts_with('-')) {
        let name = if word.starts_with("--") { word.split('=').next() } else { word.get(..2) };
        let name = name.unwrap_or(word);
        if name == "--wrap" {
            // The command is in the script, and where it ended cannot be told.
            words.by_ref().for_each(drop);
            break;
        }
        let value = (name == word && !is_among(FLAGS, name)).then(|| words.next()).flatten();
        if !is_among(DROPPED, name) {
            options.extend([word].into_iter().chain(value));
        }
    }
    let join =
        |words: Vec<&str>| shlex::Quoter::new().allow_nul(true).join(words).unwrap_or_default();
    (join(options), join(words.collect()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn options_end_at_the_script() {
        for (line, options, arguments) in [
            (
                "sbatch -N2 --mem 1G -W --exclusive -J x -d afterok:4 run.sh -v a",
                "-N2 --mem 1G --exclusive",
                "-v a",
            ),
            ("/usr/bin/sbatch --parsable -c 2 --wrap python3 -u a.py", "-c 2", ""),
            ("sbatch run.sh", "", ""),
        ] {
            assert_eq!(super::take_apart(line), (options.into(), arguments.into()), "{line}");
        }
    }
}
