//! The stories that failed and their panic messages, in few enough lines to be seen at the end of a
//! log.

use std::fmt::Display;

use anyhow::{Result, ensure};

/// What the summary may take, unless more stories fail than that.
const LINES: usize = 27;
const MAX_LINES_OF_A_MESSAGE: usize = 7;
const WIDTH: usize = 200;
/// What may follow a panic's message: Rust's hints, then `e2e/src/describe.sh`, then the list of
/// failures.
const AFTER_A_MESSAGE: [&str; 6] =
    ["note: run with", "stack backtrace:", "thread '", "NAME  ", "--- ", "failures:"];

pub struct Failure {
    title: String,
    message: Vec<String>,
}

/// The failures in the output of a test binary that ended badly. There is always one.
pub fn find(output: &str, status: impl Display) -> Vec<Failure> {
    let failure = |section: &str| {
        let (name, captured) = section.split_once(" stdout ----\n")?;
        let panic =
            captured.split_once(" panicked at ").and_then(|(_, panic)| panic.split_once(":\n"));
        let (title, message) = panic.map_or((name.into(), captured), |(place, message)| {
            (format!("{name} at {place}"), message)
        });
        let lines = message
            .lines()
            .take_while(|line| !AFTER_A_MESSAGE.iter().any(|end| line.starts_with(end)));
        let lines = lines.map(str::trim).filter(|line| !line.is_empty());
        Some(Failure {
            title,
            message: lines.map(|line| line.chars().take(WIDTH).collect()).collect(),
        })
    };
    let mut failures = Vec::from_iter(output.split("\n---- ").skip(1).filter_map(failure));
    if failures.is_empty() {
        let title = format!("the stories ended with no report ({status})");
        failures.push(Failure {
            title,
            message: Vec::from_iter(output.lines().last().map(String::from)),
        });
    }
    failures
}

/// The more stories have failed, the less is said of each.
pub fn summarize(failures: &[Failure]) -> String {
    let room = (LINES / failures.len().max(1)).saturating_sub(1).min(MAX_LINES_OF_A_MESSAGE);
    let describe = |Failure { title, message }: &Failure| {
        let Some(first) = message.first() else { return format!("FAILED {title}") };
        if room < 2 {
            return format!(
                "FAILED {title}: {first} … {}",
                message.last().filter(|last| *last != first).map_or("", |last| last)
            );
        }
        // A message begins with what was tried, and ends with what came of it.
        let mut lines = message.clone();
        if lines.len() > room {
            lines.drain(room / 2..lines.len() - room.div_ceil(2));
            lines[room / 2].insert_str(0, "… ");
        }
        format!("FAILED {title}\n    {}", lines.join("\n    "))
    };
    Vec::from_iter(failures.iter().map(describe)).join("\n")
}

/// Fails with every one of the failures.
pub fn all_of<const N: usize>(outcomes: [Result<()>; N]) -> Result<()> {
    let failures = outcomes.into_iter().filter_map(Result::err).map(|error| format!("{error:#}"));
    let failures = Vec::from_iter(failures);
    ensure!(failures.is_empty(), failures.join("\n"));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(stories: usize, message: &str) -> String {
        let section = |number| {
            format!(
                "\n---- mpi::runs_{number} stdout ----\n\n\
                 thread 'mpi::runs_{number}' (7) panicked at \
                 e2e/stories/mpi.rs:9:5:\n{message}\nNAME    READY\npod/lab-login-0   1/1\n\
                 --- the operator\n"
            )
        };
        format!(
            "running\n\nfailures:\n{}\nfailures:\n    mpi::runs_0\n",
            String::from_iter((0..stories).map(section))
        )
    }

    #[test]
    fn a_long_message_keeps_both_ends_and_not_the_state_of_the_cluster() {
        let summary = summarize(&find(&report(1, "1\n2\n3\n4\n5\n6\n7\n8\n9"), 101));
        let expected = "FAILED mpi::runs_0 at e2e/stories/mpi.rs:9:5\n1\n2\n3\n… 6\n7\n8\n9";
        assert_eq!(summary, expected.replace('\n', "\n    "));
    }

    #[test]
    fn every_story_is_named_with_its_message_in_the_lines_that_there_are() {
        for stories in 1..=LINES {
            let summary = summarize(&find(
                &report(stories, &format!("tried{}\ncause", "\nmore".repeat(20))),
                101,
            ));
            assert!(summary.lines().count() <= LINES, "{summary}");
            for part in ["FAILED mpi::runs_", "tried", "cause"] {
                assert_eq!(summary.matches(part).count(), stories, "{summary}");
            }
        }
    }

    #[test]
    fn a_crash_is_a_failure_too() {
        let summary = summarize(&find("running 2 tests\ntest mpi::runs ... ", "signal: 9"));
        assert_eq!(
            summary,
            "FAILED the stories ended with no report (signal: 9)\n    test mpi::runs ... "
        );
    }
}
