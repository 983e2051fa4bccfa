//! Which release an object belongs to, as far as Helm's metadata and the recommended labels tell.

use crate::object::{Object, is_in_crds_folder};
use crate::view::View;

pub const RELEASE_NAME: &str = "meta.helm.sh/release-name";
pub const RELEASE_NAMESPACE: &str = "meta.helm.sh/release-namespace";

impl Object {
    pub(crate) fn release(&self) -> Option<&str> {
        let labels = self.labels();
        self.annotation(RELEASE_NAME)
            .filled()
            .or(labels["app.kubernetes.io/instance"].filled())
            .or(labels["release"].filled())
    }

    pub(crate) fn is_from_helm(&self) -> bool {
        let labels = self.labels();
        self.template.is_some()
            || labels["app.kubernetes.io/managed-by"] == "Helm"
            || labels["heritage"] == "Helm"
            || self.annotation(RELEASE_NAME).is_set()
    }

    /// A hook is made and deleted at its own time, outside the release.
    pub(crate) fn is_hook(&self) -> bool {
        self.annotation("helm.sh/hook").is_set()
            || self.annotation("argocd.argoproj.io/hook").is_set()
    }

    /// Whether it is in a chart's `crds/`, which Helm installs first, and never upgrades.
    pub(crate) fn is_in_crds_folder(&self) -> bool {
        self.template.as_deref().is_some_and(is_in_crds_folder)
    }

    pub(crate) fn app_version(&self) -> Option<&str> {
        self.labels()["app.kubernetes.io/version"].filled()
    }

    pub(crate) fn chart(&self) -> Option<&str> {
        self.labels()["helm.sh/chart"].filled().or(self.labels()["chart"].filled())
    }

    /// Its version and the other's, if both are labelled with one and this one's is the older.
    pub(crate) fn lags_behind<'a>(&'a self, other: &'a Self) -> Option<(&'a str, &'a str)> {
        let pairs = [self.app_version().zip(other.app_version()), self.chart().zip(other.chart())];
        pairs.into_iter().flatten().find(|(own, other)| {
            numbers(own).zip(numbers(other)).is_some_and(|(own, other)| own < other)
        })
    }
}

/// The first `major.minor[.patch]` in a text.
pub fn numbers(text: &str) -> Option<Vec<u64>> {
    let candidates = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    candidates
        .filter_map(|word| {
            word.split('.').map(|part| part.parse().ok()).collect::<Option<Vec<_>>>()
        })
        .find(|parts| parts.len() > 1)
}
