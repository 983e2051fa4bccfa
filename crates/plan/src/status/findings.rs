//! What the stages of one plan have found.

use crate::accounts::Accounts;
use crate::checks::{Checks, Tallies};
use crate::config::Config;
use crate::output::Outlook;
use crate::sets::Sets;
use crate::users::Users;
use crate::{control_plane, workers};

pub struct Findings<'a> {
    pub sets: &'a Sets<'a>,
    pub users: Users<'a>,
    pub checks: Checks<'a>,
    pub tallies: Tallies<'a>,
    pub accounts: Accounts,
    pub config: Config,
    pub control: control_plane::Report,
    pub workers: Vec<workers::Report<'a>>,
}

impl Findings<'_> {
    /// Adds to what the stages have said of where the cluster is heading.
    pub fn complete(self, mut outlook: Outlook) -> Outlook {
        let of_sets = self.workers.iter().flat_map(|report| &report.blockers);
        let reasons = (self.control.blockers.iter().chain(&self.config.warnings).chain(of_sets))
            .chain(self.sets.shadowed.iter().map(|(_, reason)| reason));
        outlook.problems.splice(0..0, reasons.filter(|it| it.is_about_spec()).cloned());
        outlook.problems.extend(self.users.refused.into_iter().map(|(_, reason)| reason));
        outlook.problems.extend(self.checks.refused.into_iter().map(|(_, reason)| reason));
        let sizes =
            self.workers.iter().filter_map(|it| Some((it.set?.name().to_owned(), it.wanted)));
        Outlook { config: self.config.files, sizes: sizes.collect(), ..outlook }
    }
}
