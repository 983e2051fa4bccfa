//! Slurm's releases, and which of them can follow which.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the two releases of a year, by the major number of its protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Release(pub u16);

/// The protocol of 24.05, from which on there has been a release every May and November.
const OF_2024: u16 = 41;
/// slurmctld and slurmdbd read what this many releases before them wrote.
const REACH: u16 = 3;

impl Release {
    /// From a version such as `24.11.5`, which may follow a program's name.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split_whitespace().last()?.split('.').map(str::parse::<u8>);
        let (year, month) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
        (OF_2024 + u16::from(year) * 2 + u16::from(month > 6)).checked_sub(24 * 2).map(Self)
    }

    /// Why Slurm cannot go from this release to that one.
    pub fn obstacle_to(self, next: Self) -> Option<String> {
        let furthest = Self(self.0 + REACH);
        match () {
            () if next < self => Some(format!("Slurm cannot go back from {self} to {next}")),
            () if next > furthest => Some(format!(
                "Slurm cannot go from {self} to {next} in one step, only as far as {furthest}"
            )),
            () => None,
        }
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let half_years = (self.0 + 24 * 2).saturating_sub(OF_2024);
        write!(f, "{}.{}", half_years / 2, if half_years.is_multiple_of(2) { "05" } else { "11" })
    }
}

/// What a trial pod leaves as its last words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub release: Option<Release>,
    /// Why its slurmctld will not have the cluster's configuration.
    pub complaint: Option<String>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releases_have_the_numbers_of_their_protocols() {
        for (text, protocol) in [("24.11", 42), ("25.05", 43), ("25.11", 44), ("26.05", 45)] {
            assert_eq!(Release::parse(&format!("slurm-wlm {text}.3\n")), Some(Release(protocol)));
            assert_eq!(Release(protocol).to_string(), text);
        }
        assert_eq!(Release::parse("slurm"), None);
    }

    #[test]
    fn slurm_goes_forward_by_three_at_most() {
        let obstacle = |to| Release(42).obstacle_to(Release(to));
        assert_eq!((obstacle(42), obstacle(45)), (None, None));
        assert_eq!(obstacle(41).unwrap(), "Slurm cannot go back from 24.11 to 24.05");
        assert!(obstacle(46).unwrap().ends_with("to 26.11 in one step, only as far as 26.05"));
    }
}
