//! What the status of an object of any kind says, judged by the words that controllers use.

use crate::kinds::Condition;
use crate::node::Node;
use crate::object::Object;
use crate::view::View;

/// A condition that ends in one of these should be true.
const GOOD: &str = "ready available healthy established accepted synced reconciled succeeded \
    success successful valid validated installed deployed released programmed resolved \
    resolvedrefs initialized provisioned bound admitted created applied connected configured \
    registered launched scheduled uptodate";
/// Those that speak for the whole object.
const OVERALL: [&str; 6] = ["Ready", "Available", "Healthy", "Succeeded", "Complete", "Completed"];
/// A condition, reason or phase that has one of these tells of a failure.
const BAD: &str = "fail err stall degraded invalid unhealthy notready unavailable unreachable \
    missing notfound blocked denied rejected refused forbidden conflict unsupported unschedulable \
    unrecoverable crash backoff exceeded timeout timedout stuck unable cannot";
/// A phase that has one of these should pass.
const PASSING: &str = "pending progress inprogress creating initializ installing deploying \
    provisioning \
    starting waiting updating upgrading reconciling applying expanding requiresapproval setting \
    connecting replacing rolling";
/// A phase that is one of these is the goal.
const SETTLED: &str = "ready running healthy available active succeeded success successful \
    completed complete deployed installed operational green bound";
/// A reason or phase that has one of these says that nothing is wanted.
const RESTING: &str = "completed suspend paused disabled hibernat stopped halted scaledtozero \
    notconfigured notenabled notneeded notrequired notrequested notapplicable skipped noerror \
    asexpected";

/// A reason or a phase is a word or a few.
const MAX_BYTES: usize = 100;

fn plain(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether a word of a text, in any style of case, begins with one of these. `Installed` has no
/// `stall`.
fn has(text: &str, words: &str) -> bool {
    let text = &text[..text.floor_char_boundary(MAX_BYTES)];
    let begins_word = |(at, letter): &(usize, char)| {
        let before = text[..*at].chars().next_back();
        before.is_none_or(|it| {
            !it.is_alphabetic()
                || (it.is_lowercase() && letter.is_uppercase())
                || text[*at..]
                    .chars()
                    .nth(1)
                    .is_some_and(|next| letter.is_uppercase() && next.is_lowercase())
        })
    };
    let mut tails = text.char_indices().filter(begins_word).map(|(at, _)| plain(&text[at..]));
    tails.any(|tail| words.split(' ').any(|word| tail.starts_with(word)))
}

/// Whether a condition's type, a reason or a phase names a failure.
pub fn sounds_bad(word: &str) -> bool {
    has(word, BAD) && !has(word, "failover noerror notdegraded")
}

fn bad_parts(part: &Node, found: &mut Vec<String>) {
    let state = ["status", "state", "phase", "health"].iter().find_map(|key| part[*key].filled());
    if let Some(state) = state.filter(|it| sounds_bad(it) || has(it, "notpresent notsatisfied")) {
        let words =
            ["kind", "name", "message", "reason"].iter().filter_map(|key| part[*key].filled());
        found.push(format!("{} ({state})", Vec::from_iter(words).join(" ")));
    }
    part.items().chain(part.entries().map(|(_, it)| it)).for_each(|it| bad_parts(it, found));
}

impl Condition {
    pub(crate) fn is_bad(&self) -> bool {
        let kind = plain(self.kind());
        // As in `NoErrors`.
        let is_negated =
            self.kind().strip_prefix("No").is_some_and(|rest| rest.starts_with(char::is_uppercase));
        let should_be_false = sounds_bad(self.kind()) && !is_negated;
        let should_be_true = !should_be_false
            && !kind.starts_with("un")
            && GOOD.split(' ').any(|word| kind.ends_with(word));
        match self.status().text() {
            _ if has(self.reason(), RESTING) && !sounds_bad(self.reason()) => false,
            // Argo CD's conditions have no status.
            "True" | "" if should_be_false => true,
            "False" if should_be_true => true,
            "Unknown" if OVERALL[..2].contains(&self.kind().text()) => true,
            _ => !should_be_false && !should_be_true && sounds_bad(self.reason()),
        }
    }

    /// Whether it tells of a failure, and not only of something that has yet to happen.
    pub(crate) fn is_failure(&self) -> bool {
        sounds_bad(self.kind())
            || (sounds_bad(self.reason())
                && !has(self.reason(), "notready unavailable notfound missing"))
    }

    pub(crate) fn blames_the_spec(&self) -> bool {
        has(self.reason(), "invalid rejected conflict unsupported missing notfound")
    }

    pub(crate) fn words(&self) -> String {
        let reason = self.reason().filled().map(|it| format!(" ({it})")).unwrap_or_default();
        let message = self.message().filled().map(|it| format!(": {it}")).unwrap_or_default();
        // Those of OLM have no type.
        let kind = self.kind().filled().unwrap_or("a condition");
        format!("{kind} is {}{reason}{message}", self.status().filled().unwrap_or("set"))
    }
}

impl Object {
    pub(crate) fn bad_conditions(&self) -> impl Iterator<Item = &Condition> + Clone {
        self.status().conditions().iter().filter(|condition| {
            condition.is_bad() || (self.kind() == "Namespace" && condition.status() == "True")
        })
    }

    /// The one word for its state, under whichever name its controller keeps that.
    pub(crate) fn phase(&self) -> Option<&str> {
        let fields = self.status().node().entries();
        let phases = fields.filter(|(key, _)| {
            let key = plain(key);
            ["phase", "state", "status", "progress"].iter().any(|end| key.ends_with(end))
                && !key.starts_with("last")
                && !key.starts_with("previous")
        });
        let rank = |key: &str| ["phase", "state", "status"].iter().position(|it| *it == key);
        let phases =
            phases.filter_map(|(key, value)| Some((rank(key).unwrap_or(3), value.filled()?)));
        phases.min().map(|(_, phase)| phase)
    }

    /// A phase that is not the goal, with whether it is a failure.
    pub(crate) fn bad_phase(&self) -> Option<(&str, bool)> {
        let phase = self.phase().filter(|phase| !has(phase, RESTING))?;
        (sounds_bad(phase) || has(phase, PASSING)).then_some((phase, sounds_bad(phase)))
    }

    /// What it says beside its phase.
    pub(crate) fn status_messages(&self) -> impl Iterator<Item = &str> + Clone {
        let fields = self.status().node().entries().filter(|(key, _)| {
            ["message", "messages", "reason", "error", "errors"]
                .iter()
                .any(|end| plain(key).ends_with(end))
        });
        fields.flat_map(|(_, value)| value.filled().into_iter().chain(value.texts()))
    }

    /// The parts that its status lists as failed or lacking, such as members or requirements.
    pub(crate) fn bad_parts(&self) -> Vec<String> {
        let mut found = Vec::new();
        let own = self
            .status()
            .node()
            .entries()
            .filter(|(key, _)| !["conditions", "history", "operationState"].contains(key));
        own.for_each(|(_, part)| bad_parts(part, &mut found));
        found
    }

    /// Whether it says that it works, whatever else it says.
    pub(crate) fn says_it_works(&self) -> bool {
        let overall = OVERALL.iter().map(|kind| self.condition(kind)).find(|it| it.is_set());
        let is_done = OVERALL[3..].iter().any(|kind| self.condition(kind).status() == "True");
        is_done
            || overall.map_or_else(
                || {
                    self.phase()
                        .is_some_and(|phase| SETTLED.split(' ').any(|it| it == plain(phase)))
                },
                |overall| overall.status() == "True",
            )
    }

    /// Whether it has been told to stop.
    pub(crate) fn is_resting(&self) -> bool {
        self.suspend().is_true()
            || self.phase().is_some_and(|it| has(it, RESTING) && !sounds_bad(it))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_condition_is_judged_by_its_words_whoever_wrote_it() {
        let is_bad = |text: &&str| {
            let words = Vec::from_iter(text.split(' '));
            let condition = json!({ "type": words[0], "status": words[1], "reason": words.get(2) });
            Condition::of(&Node::from(&condition)).is_bad()
        };
        let bad = [
            "Ready False",
            "Ready Unknown",
            "BrokersAvailable False",
            "NotReady True",
            "ResolutionFailed True",
            "CatalogSourcesUnhealthy True",
            "Progressing False RolloutTimedOut",
            "Reconciling True ReconcileError",
            "NoWarnings False InvalidSpec",
        ];
        let good = [
            "Ready True",
            "Installed True InstallSucceeded",
            "Degraded False",
            "Progressing False",
            "CatalogSourcesUnhealthy False",
            "Error False NoError",
            "BackupReady False NotConfigured",
            "Ready False Suspended",
            "NoWarnings True",
            "Paused False",
            "FailoverReady True",
            "Stalled False RetriesExceeded",
        ];
        assert_eq!(Vec::from_iter(bad.into_iter().filter(|it| !is_bad(it))), [""; 0]);
        assert_eq!(Vec::from_iter(good.into_iter().filter(is_bad)), [""; 0]);
    }
}
